#include "engine/rules/effects/zone_shapes.h"

#include "engine/dice/rng.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/targets.h"
#include "engine/rules/path/scratch.h"

/* All that a zone's squares hang on. A kept shape is checked against this, never against a count of changes,
 * so it is right in any world: an earlier trial's, an undone one, or one that a player imagines. */
typedef struct {
    Box bearer;
    Point at, aim;
    int32_t node, spell, level, count, shortened_by;
    uint64_t doors; /* a digest of the open ones */
} ShapeKey;

enum { KEPT_SHAPES = 16, KEPT_HEIGHTS = 8, NO_HEIGHT = UNDERGROUND - 1 };

typedef struct {
    int heights[KEPT_HEIGHTS];
    Squares squares[KEPT_HEIGHTS];
} Slices;

typedef struct {
    int serial;
    ShapeKey key;
    ZoneShape shape;
    Slices held, reached;
} KeptShape;

typedef struct ZoneShapes {
    KeptShape kept[KEPT_SHAPES];
} ZoneShapes;

Region zone_region_around(const Fight *fight, const Effect *zone, Box bearer)
{
    const Lasting *lasting = lasting_of(fight, zone);
    Area area = area_of_casting(fight, lasting->area, &zone->casting);
    Ground ground = ground_of(fight);
    Region region = zone->bearer ? region_from(area, bearer, point_plus(corner_of(bearer), zone->aim))
                                 : region_at(&ground, area, zone->at);
    region.facing = zone->aim;
    if (lasting->object || is_flagged(lasting, LASTING_FLAMMABLE))
        region.gaps = zone->count;
    region.long_diagonals = fight->settings.long_diagonals;
    return region;
}

static NEVER_INLINE void work_out_shape(const Fight *fight, const Effect *zone, ZoneShape *shape)
{
    shape->region = zone_region_around(fight, zone, creature(fight, zone->bearer)->box);
    shape->extent = region_extent(&shape->region);
}

static uint64_t digest_of_doors(const Fight *fight)
{
    Ground ground = ground_of(fight);
    uint64_t digest = 0;
    for (int i = 0; i < ground.open_door_count; i++) {
        int square = ground.open_doors[i].x + ground.open_doors[i].y * MAX_BOARD_SIDE;
        digest += rng_mix(1 + (uint64_t)square);
    }
    return digest;
}

static ALWAYS_INLINE bool is_same_key(const ShapeKey *a, const ShapeKey *b)
{
    return a->node == b->node && a->spell == b->spell && a->level == b->level && a->count == b->count &&
           a->shortened_by == b->shortened_by && same_point(a->at, b->at) && same_point(a->aim, b->aim) &&
           a->doors == b->doors && same_point(corner_of(a->bearer), corner_of(b->bearer)) &&
           a->bearer.span == b->bearer.span;
}

/* A zone has two slots that it may take, and would rather not push out one that is still there. */
static NEVER_INLINE KeptShape *claim_slot(const Fight *fight, ZoneShapes *shapes, int serial)
{
    KeptShape *first = &shapes->kept[serial % KEPT_SHAPES],
              *second = &shapes->kept[(serial + 1) % KEPT_SHAPES];
    if (second->serial == serial)
        return second;
    const Effect *holder = find_effect(fight->world, first->serial);
    KeptShape *slot = holder && is_zone(holder) ? second : first;
    slot->serial = serial;
    return slot;
}

/* NULL if nothing can be kept. */
static KeptShape *kept_shape(const Fight *fight, const Effect *zone)
{
    PathSearch *memory = fight->search;
    if (RARELY(!memory || fight->short_cuts_off))
        return NULL;
    if (RARELY(!memory->zone_shapes) && !(memory->zone_shapes = allocate_zeroed(1, sizeof(ZoneShapes))))
        return NULL;
    KeptShape *kept = &memory->zone_shapes->kept[(unsigned)zone->serial % KEPT_SHAPES];
    if (RARELY(kept->serial != zone->serial))
        kept = claim_slot(fight, memory->zone_shapes, zone->serial);
    ShapeKey key = {.at = zone->at,
                    .aim = zone->aim,
                    .node = zone->node,
                    .spell = zone->casting.spell,
                    .level = zone->casting.level,
                    .count = zone->count,
                    .shortened_by = zone->casting.shortened_by,
                    .doors =
                        RARELY(fight->world->sections[SECTION_DOORS].count) ? digest_of_doors(fight) : 0};
    if (zone->bearer)
        key.bearer = creature(fight, zone->bearer)->box;
    if (RARELY(!is_same_key(&key, &kept->key))) {
        kept->key = key;
        work_out_shape(fight, zone, &kept->shape);
        for (int i = 0; i < KEPT_HEIGHTS; i++)
            kept->held.heights[i] = kept->reached.heights[i] = NO_HEIGHT;
    }
    return kept;
}

const ZoneShape *shape_of_zone(const Fight *fight, const Effect *zone, ZoneShape *spare)
{
    const KeptShape *kept = kept_shape(fight, zone);
    if (kept)
        return &kept->shape;
    work_out_shape(fight, zone, spare);
    return spare;
}

Region zone_region(const Fight *fight, const Effect *zone)
{
    ZoneShape spare;
    return shape_of_zone(fight, zone, &spare)->region;
}

Extent zone_extent(const Fight *fight, const Effect *zone)
{
    ZoneShape spare;
    return shape_of_zone(fight, zone, &spare)->extent;
}

bool zone_reaches(const Fight *fight, const Effect *zone, Box box)
{
    ZoneShape spare;
    const ZoneShape *shape = shape_of_zone(fight, zone, &spare);
    if (!extents_meet(shape->extent, extent_around(box, 0)))
        return false;
    Ground ground = ground_of(fight);
    return region_reaches(&ground, &shape->region, box);
}

static const Squares *slice_of(const Fight *fight, const Effect *zone, int height, bool needs_lines)
{
    KeptShape *kept = kept_shape(fight, zone);
    if (!kept)
        return NULL;
    Slices *slices = needs_lines ? &kept->reached : &kept->held;
    unsigned at = (unsigned)height % KEPT_HEIGHTS;
    if (slices->heights[at] != height) {
        Ground ground = ground_of(fight);
        bool fits = needs_lines
                        ? region_squares_reached(&ground, &kept->shape.region, height, &slices->squares[at])
                        : region_squares(fight->board, &kept->shape.region, height, &slices->squares[at]);
        if (!fits)
            return NULL;
        slices->heights[at] = height;
    }
    return &slices->squares[at];
}

const Squares *squares_held(const Fight *fight, const Effect *zone, int height)
{
    return slice_of(fight, zone, height, false);
}

const Squares *squares_reached(const Fight *fight, const Effect *zone, int height)
{
    return slice_of(fight, zone, height, true);
}

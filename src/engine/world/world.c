#include "engine/world/world.h"

#include <string.h>

#include "engine/world/last_seen.h"
#include "engine/world/roster_update.h"

const size_t row_sizes[SECTIONS] = {
    [SECTION_CREATURES] = sizeof(Creature),   [SECTION_EFFECTS] = sizeof(Effect),
    [SECTION_SPENT_USES] = sizeof(SpentUses), [SECTION_DOORS] = sizeof(Point),
    [SECTION_LAST_SEEN] = sizeof(LastSeen),   [SECTION_FACTS] = sizeof(Fact),
    [SECTION_LATCHES] = sizeof(int32_t),      [SECTION_HOST] = 1,
    [SECTION_ROSTER] = sizeof(RosterPage),    [SECTION_THINGS] = sizeof(Thing),
};

static World *allocate_world(World header)
{
    size_t size = offsetof(World, creatures);
    header.sections[SECTION_ROSTER].capacity =
        header.sections[SECTION_CREATURES].capacity / ROSTER_PAGE_SIZE + 1;
    for (int i = 0; i < SECTIONS; i++) {
        if (i >= SECTION_HOST) /* these hold wider types, a game's own among them */
            size += -size % _Alignof(max_align_t);
        header.sections[i].offset = (int32_t)size;
        size += (size_t)header.sections[i].capacity * row_sizes[i];
    }
    header.size = (int32_t)size;
    World *world = allocate_zeroed(1, size);
    if (world)
        *world = header;
    return world;
}

World *world_new(int creatures)
{
    World header = {.winner = NO_SIDE};
    for (int i = 0; i < SECTION_LAST_SEEN; i++)
        header.sections[i].capacity = 2;
    header.sections[SECTION_CREATURES] = (Section){.count = 1, .capacity = creatures + 1};
    World *world = allocate_world(header);
    if (world)
        world->creatures[NOBODY] = (Creature){.box.span = 1, .side = NO_SIDE, .status = STATUS_FLED};
    return world;
}

World *world_clone(const World *world)
{
    World *clone = NULL;
    return world_assign(&clone, world) ? clone : NULL;
}

static bool resize_like(World **to, const World *from)
{
    if (*to && (*to)->size == from->size)
        return true;
    World *resized = reallocate(*to, (size_t)from->size);
    if (resized)
        *to = resized;
    return resized;
}

bool world_assign(World **to, const World *from)
{
    if (!resize_like(to, from))
        return false;
    memcpy(*to, from, (size_t)from->size);
    return true;
}

bool world_assign_empty(World **to, const World *from)
{
    if (!resize_like(to, from))
        return false;
    memset(*to, 0, (size_t)from->size);
    memcpy(*to, from, sizeof *from);
    for (int section = 0; section < SECTIONS; section++) {
        if (section != SECTION_ROSTER)
            (*to)->sections[section].count = 0;
    }
    return true;
}

bool world_grow(World **world, SectionKind section)
{
    enum { MOST_ROWS = 1 << 18 };
    World header = **world;
    int capacity = max_of(2, 2 * header.sections[section].capacity);
    if (capacity > (section == SECTION_HOST ? MAX_HOST_BYTES : MOST_ROWS))
        return false;
    header.sections[section].capacity = capacity;
    World *larger = allocate_world(header);
    if (!larger)
        return false;
    for (int i = 0; i < SECTIONS; i++)
        memcpy(writable_rows(larger, (SectionKind)i), section_rows(*world, (SectionKind)i),
               (size_t)header.sections[i].count * row_sizes[i]);
    deallocate(*world);
    *world = larger;
    return true;
}

void world_index(World *world)
{
    world->zone_count = 0;
    FOR_EFFECTS (effect, world) {
        world->zone_count += is_zone(effect);
        world->effect_kinds |= BIT(effect->kind);
    }
    FOR_CREATURES (id, world)
        update_roster(world, id);
}

bool world_equal(const World *a, const World *b)
{
    for (int i = 0; i < SECTION_ROSTER; i++) {
        if (a->sections[i].count != b->sections[i].count ||
            memcmp(section_rows(a, (SectionKind)i), section_rows(b, (SectionKind)i),
                   (size_t)a->sections[i].count * row_sizes[i]) != 0)
            return false;
    }
    return memcmp(&a->time, &b->time, offsetof(World, creatures) - offsetof(World, time)) == 0;
}

/* Effects lie in the order of their serials. */
const Effect *first_effect_from(const World *world, int serial)
{
    const Effect *rows = section_rows(world, SECTION_EFFECTS);
    int low = 0;
    for (int high = effect_count(world); low < high;) {
        int middle = (low + high) / 2;
        if (rows[middle].serial < serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low < effect_count(world) ? rows + low : NULL;
}

const Effect *find_effect(const World *world, int serial)
{
    const Effect *effect = first_effect_from(world, serial);
    return effect && effect->serial == serial ? effect : NULL;
}

const SpentUses *find_spent_uses(const World *world, CreatureId who, FeatureRef feature)
{
    const SpentUses *tallies = section_rows(world, SECTION_SPENT_USES);
    for (int i = 0; i < world->sections[SECTION_SPENT_USES].count; i++) {
        if (tallies[i].who == who && tallies[i].feature == feature)
            return &tallies[i];
    }
    return NULL;
}

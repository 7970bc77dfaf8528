#include "engine/rules/effects/breaches.h"

#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/effects/summons.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

/* The pieces of a region on the ground under `box`, as a set. */
static int pieces_under(const Region *region, Box box)
{
    int pieces = 0;
    for (int y = box.y; y < box.y + box.span; y++) {
        for (int x = box.x; x < box.x + box.span; x++) {
            Point square = {x, y, 0};
            if (region_holds(region, square) && piece_at(region, square) >= 0)
                pieces |= BIT(piece_at(region, square));
        }
    }
    return pieces;
}

static void remove_pieces(Fight *fight, const Effect *zone, int pieces)
{
    if (zone && pieces)
        set_count(fight, zone, zone->count | pieces);
}

void run_breach(Fight *fight, Scope *scope, const Node *step)
{
    const Effect *own = zone_of(fight, scope);
    NodeRef laid_by = own ? own->node : 0;
    FOR_EFFECTS (zone, fight->world) {
        if (!laid_by || zone->node != laid_by || zone->source != scope->source)
            continue;
        Region region = zone_region(fight, zone);
        remove_pieces(fight, zone, pieces_under(&region, creature(fight, scope->target)->box));
    }
}

static bool meets_a_wall(const Fight *fight, const Region *region, Point from, Point way)
{
    Ground ground = ground_of(fight);
    for (Point at = from; on_board(fight->board, box_at(at, 1)); at = point_plus(at, way)) {
        if (cell_at(&ground, at.x, at.y) & CELL_SOLID)
            return true;
        if (!region_holds(region, at))
            break;
    }
    return false;
}

bool lies_between_walls(const Fight *fight, const Effect *zone)
{
    Region region = zone_region(fight, zone);
    if (fight->board->roofed && fight->board->ceiling * FEET_PER_SQUARE <= region.area.size)
        return true;
    for (int i = 0; i < COMPASS_DIRECTIONS / 2; i++) {
        if (meets_a_wall(fight, &region, zone->at, direction_steps[i]) &&
            meets_a_wall(fight, &region, zone->at, direction_steps[i + COMPASS_DIRECTIONS / 2]))
            return true;
    }
    return false;
}

static int pieces_reached_by(const Fight *fight, const Region *fire, const Region *region, Point centre)
{
    Ground ground = ground_of(fight);
    int side = region->area.size / FEET_PER_SQUARE, pieces = 0;
    for (int y = centre.y - side; y < centre.y + side; y++) {
        for (int x = centre.x - side; x < centre.x + side; x++) {
            Box square = {.x = x, .y = y, .span = 1};
            if (region_reaches(&ground, fire, square))
                pieces |= pieces_under(region, square);
        }
    }
    return pieces;
}

/* Runs the zone's `on_burning` with each of those pieces as the point. */
static void set_alight(Fight *fight, const Effect *zone, const Region *region, int pieces)
{
    int side = region->area.size / FEET_PER_SQUARE;
    for (int y = zone->at.y - side; y < zone->at.y + side; y++) {
        for (int x = zone->at.x - side; x < zone->at.x + side; x++) {
            Point square = {x, y, 0};
            if (!(pieces_under(region, box_at(square, 1)) & pieces))
                continue;
            Command there = {.actor = zone->source, .point = {.at = square, .given = true}};
            MomentDetails now = {.feature = zone->feature};
            Scope scope = effect_scope(zone, zone->source, NOBODY, &now);
            scope.command = &there;
            run_in_scope(fight, scope, lasting_of(fight, zone)->on_burning);
        }
    }
}

/* Where a creature stands, the zone's own triggers say what fire does. */
void burn_zones(Fight *fight, const Region *fire)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (!is_flagged(lasting_of(fight, row), LASTING_FLAMMABLE))
            continue;
        Effect zone = *row;
        Region region = zone_region(fight, &zone);
        int burnt = pieces_reached_by(fight, fire, &region, zone.at);
        FOR_CREATURES (id, fight->world) {
            if (is_present(creature(fight, id)))
                burnt &= ~pieces_under(&region, creature(fight, id)->box);
        }
        remove_pieces(fight, row, burnt);
        set_alight(fight, &zone, &region, burnt);
    }
}

/* Each section of a wall that can be broken is an object, which stands on the section's first square. */
void create_wall_sections(Fight *fight, const Scope *scope, const Effect *zone)
{
    Region region = zone_region(fight, zone);
    int created = 0;
    for (int y = 0; y < fight->board->height; y++) {
        for (int x = 0; x < fight->board->width; x++) {
            Point square = {x, y, 0};
            int piece = pieces_under(&region, box_at(square, 1)) & ~created;
            if (piece)
                create_object_for(fight, scope, zone, square, piece);
            created |= piece;
        }
    }
    Point keystone = {zone->at.x, zone->at.y, roof_level(&region)};
    if (region.area.roofed && on_board(fight->board, box_at(keystone, 1)))
        create_object_for(fight, scope, zone, keystone, BIT(ROOF_PIECE));
}

static int sections_at(const Fight *fight, const Effect *zone, Point at)
{
    if (!is_zone(zone) || !lasting_of(fight, zone)->object)
        return 0;
    Region region = zone_region(fight, zone);
    return pieces_under(&region, box_at(at, 1));
}

bool has_section_at(const Fight *fight, Point at)
{
    FOR_EFFECTS (zone, fight->world) {
        if (sections_at(fight, zone, at))
            return true;
    }
    return false;
}

void break_sections_at(Fight *fight, Point at, NodeRef names)
{
    FOR_EFFECTS_SO_FAR (tie, fight->world) {
        if (tie->kind != EFFECT_SUMMONED || !tie->choice)
            continue;
        const Effect *zone = find_effect(fight->world, tie->choice);
        if (zone && effect_is_named(fight, zone, names) && (sections_at(fight, zone, at) & tie->count))
            end_effect(fight, tie->serial);
    }
}

/* An object is gone, and so is what it stood for: a whole effect, or one piece of a zone. */
void lose_object(Fight *fight, const Effect *tie)
{
    if (!tie->choice)
        return;
    if (tie->count)
        remove_pieces(fight, find_effect(fight->world, tie->choice), tie->count);
    else
        end_effect(fight, tie->choice);
}

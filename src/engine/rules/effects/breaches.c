#include "engine/rules/effects/breaches.h"

#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/summons.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

/* The pieces on the ground under `box`. */
static int pieces_under(const Region *region, Box box)
{
    int pieces = 0;
    for (int i = 0; i < box.span * box.span; i++) {
        Point square = {box.x + i % box.span, box.y + i / box.span, 0};
        pieces |=
            region_holds(region, square) && piece_at(region, square) >= 0 ? BIT(piece_at(region, square)) : 0;
    }
    return pieces;
}

static void break_out(Fight *fight, const Effect *zone, int pieces)
{
    if (zone && pieces)
        set_count(fight, zone, zone->count | pieces);
}

void run_breach(Fight *fight, Scope *scope, const Node *step)
{
    const Effect *zone = zone_of(fight, scope);
    if (!zone)
        return;
    Region region = zone_region(fight, zone);
    break_out(fight, zone, pieces_under(&region, creature(fight, scope->target)->box));
}

/* Where a creature stands, the zone's own triggers say what fire does. */
void burn_zones(Fight *fight, const Region *fire)
{
    Ground ground = ground_of(fight);
    FOR_EFFECTS (zone, fight->world) {
        if (!is_flagged(lasting_of(fight, zone), LASTING_FLAMMABLE))
            continue;
        Region region = zone_region(fight, zone);
        int side = region.area.size / FEET_PER_SQUARE, burnt = 0;
        for (int i = 0; i < 4 * side * side; i++) {
            Box square = {zone->at.x - side + i % (2 * side), zone->at.y - side + i / (2 * side), 0, 1};
            burnt |= region_reaches(&ground, fire, square) ? pieces_under(&region, square) : 0;
        }
        FOR_CREATURES (id, fight->world)
            burnt &= is_present(creature(fight, id)) ? ~pieces_under(&region, creature(fight, id)->box) : ~0;
        break_out(fight, zone, burnt);
    }
}

void create_wall_sections(Fight *fight, const Scope *scope, const Effect *zone)
{
    Region region = zone_region(fight, zone);
    int raised = 0;
    for (int i = 0; i < fight->board->width * fight->board->height; i++) {
        Point square = {i % fight->board->width, i / fight->board->width, 0};
        int piece = pieces_under(&region, box_at(square, 1)) & ~raised;
        if (piece)
            create_object_for(fight, scope, zone, square, piece);
        raised |= piece;
    }
}

void lose_object(Fight *fight, const Effect *tie)
{
    if (!tie->choice)
        return;
    if (tie->count)
        break_out(fight, find_effect(fight->world, tie->choice), tie->count);
    else
        end_effect(fight, tie->choice);
}

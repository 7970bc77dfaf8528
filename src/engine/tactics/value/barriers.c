#include "engine/tactics/value/barriers.h"

static bool lies_between(const Region *region, Box from, Box to)
{
    Point start = corner_of(from), way = point_minus(corner_of(to), start);
    if (!extents_meet(region_extent(region), extent_between(from, to, 0)))
        return false;
    for (int step = 0; step <= longest_axis(way); step++) {
        if (region_holds(region, square_along(start, way, step)))
            return true;
    }
    return false;
}

/* What a creature loses where it can neither see its opponent nor be seen. Blows fall as before, since the
 * two cancel, but most spells need sight. */
static float share_lost_unseeing(const Combatant *who)
{
    return 0.6F * who->by_magic + (fights_in_melee(who) ? 0.05F : 0.15F);
}

static float worth_of_screen(const Estimate *estimate, const Lasting *lasting, const Region *region,
                             float rounds)
{
    const Situation *situation = estimate->situation;
    bool blinds = lasting->obscured == OBSCURED_HEAVILY || is_flagged(lasting, LASTING_DARKNESS) ||
                  (lasting->blocks & BIT(BARS_SIGHT));
    bool stops_missiles = lasting->blocks & BIT(BARS_MISSILES);
    float total = 0;
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        if (!who->in_play || !who->nearest ||
            !lies_between(region, who->seen.box, situation->all[who->nearest].seen.box))
            continue;
        float share = blinds ? share_lost_unseeing(who) : 0;
        if (stops_missiles && !fights_in_melee(who))
            share += 0.6F * (1 - who->by_magic);
        float lost = share * who->turn_worth * lesser(rounds, 2);
        total += who->seen.foe ? lost * situation->weights->barrier : -lost * situation->weights->zone_in_way;
    }
    return total;
}

/* A ring is centred on a corner, and stands just outside its radius. */
static bool is_within_ring(const Region *ring, Box box)
{
    int radius = ring->area.size / FEET_PER_SQUARE;
    return box.x >= ring->aim.x - radius && box.x + box.span <= ring->aim.x + radius &&
           box.y >= ring->aim.y - radius && box.y + box.span <= ring->aim.y + radius;
}

static bool is_cut_off(const Estimate *estimate, const Lasting *lasting, const Region *region,
                       const Combatant *who)
{
    Box own = estimate->situation->self->seen.box;
    Estimate at_it = turned_to(estimate, who->id);
    if (!view_zone_would_take(estimate->view, &at_it.use, lasting))
        return false;
    if (region->area.shape == SHAPE_RING)
        return is_within_ring(region, own) != is_within_ring(region, who->seen.box);
    if (region->area.shape == SHAPE_WALL)
        return lies_between(region, own, who->seen.box) &&
               !(who->seen.foe && region_holds(region, nearest_square(who->seen.box, corner_of(own))));
    bool inside = region_holds(region, corner_of(who->seen.box));
    if (inside && who->seen.box.span > 1)
        inside = region_holds(region, point_plus(corner_of(who->seen.box),
                                                 (Point){who->seen.box.span - 1, who->seen.box.span - 1, 0}));
    return inside != region_holds(region, corner_of(own)) && (!inside || (lasting->blocks & BIT(BARS_EXIT)));
}

/* The turns that it takes to go round a wall. One that spans the board has no way round. */
static float turns_to_get_past(const Estimate *estimate, const Lasting *lasting, const Region *region,
                               const Combatant *who)
{
    enum { TURNS_TO_BREAK_THROUGH = 2 };
    const Board *board = view_board(estimate->view);
    float turns = MAX_ROUNDS;
    if (region->area.shape == SHAPE_WALL) {
        int half = region->area.size / FEET_PER_SQUARE / 2,
            side = region->facing.x ? board->height : board->width;
        int centre = region->facing.x ? region->aim.y : region->aim.x;
        if (centre - half > 0 || centre + half < side)
            turns = (float)(half * FEET_PER_SQUARE) / (float)max_of(FEET_PER_SQUARE, who->speed_feet);
    }
    bool is_open_above =
        region->area.shape == SHAPE_WALL || (region->area.shape == SHAPE_RING && !region->area.roofed);
    if (is_open_above && who->seen.flies &&
        region->area.height / FEET_PER_SQUARE + who->seen.box.span <= board->ceiling)
        turns = 0.3F;
    return lasting->object ? lesser(turns, TURNS_TO_BREAK_THROUGH) : turns;
}

/* A wall is worth the time that it gives to beat the foes on this side of it. Shutting out all of them only
 * puts the fight off, and leaves its friends with nothing to do. */
static float worth_of_wall(const Estimate *estimate, const Lasting *lasting, const Region *region,
                           float rounds)
{
    const Situation *situation = estimate->situation;
    float hp_left_here = 0, total = 0;
    bool cut_off[MAX_CREATURES + 1];
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        cut_off[id] = who->in_play && is_cut_off(estimate, lasting, region, who);
        hp_left_here += who->in_play && who->seen.foe && !cut_off[id] ? who->hp : 0;
    }
    float useful = lesser(rounds, hp_left_here / situation->friends.threat);
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        if (!cut_off[id])
            continue;
        float turns = turns_to_get_past(estimate, lasting, region, who);
        float stopped = lasting->blocks & BIT(BARS_EFFECTS) ? 1 : 1 - who->ranged / who->threat;
        if (!who->seen.foe)
            total -= who->turn_worth * lesser(rounds, turns) * 2 * situation->weights->zone_in_way;
        else if (!who->nearest || !cut_off[who->nearest])
            total += who->turn_worth * stopped * lesser(useful, turns) * situation->weights->barrier;
    }
    for (int i = 0; hp_left_here <= 0 && i < situation->friends.count; i++)
        total -= situation->friends.members[i]->turn_worth;
    return total;
}

float worth_of_barrier(const Estimate *estimate, const Lasting *lasting, const Region *region, float rounds)
{
    if (lasting->blocks & (BIT(BARS_ENTRY) | BIT(BARS_EXIT)))
        return worth_of_wall(estimate, lasting, region, rounds);
    if (lasting->obscured == OBSCURED_HEAVILY || is_flagged(lasting, LASTING_DARKNESS) ||
        (lasting->blocks & (BIT(BARS_SIGHT) | BIT(BARS_MISSILES))))
        return worth_of_screen(estimate, lasting, region, rounds);
    return 0;
}

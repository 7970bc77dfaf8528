#include "engine/rules/effects/free_space.h"

#include <string.h>

#include "engine/rules/effects/barriers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"

/* The search spreads from square to square, so that it never gets across a wall. */
enum { SEARCH_RADIUS = 31, SEARCH_SIDE = 2 * SEARCH_RADIUS + 1 };

typedef struct {
    const Fight *fight;
    CreatureId who;
    Box wanted;
    bool minds_barriers;
    uint64_t reached[SEARCH_SIDE], edge[SEARCH_SIDE]; /* rows of bits, with the wanted square in the middle */
} Search;

static Point square_of(const Search *search, int column, int row)
{
    return (Point){search->wanted.x + column - SEARCH_RADIUS, search->wanted.y + row - SEARCH_RADIUS,
                   search->wanted.z};
}

/* From inside a wall or off the map, every way is open, so the nearest way out is found. */
static bool can_spread(const Search *search, Point from, Point step)
{
    const Fight *fight = search->fight;
    Ground ground = ground_of(fight);
    Box here = box_at(from, 1), there = box_at(point_plus(from, step), 1);
    if (!on_board(fight->board, here) || !box_fits(&ground, here, CELL_SOLID))
        return true;
    return on_board(fight->board, there) && box_can_step(&ground, here, step, CELL_SOLID) &&
           !(search->minds_barriers &&
             is_barred(fight, BIT(BARS_ENTRY) | BIT(BARS_EXIT), search->who, here, there, 0));
}

/* Moves the edge, which is within `distance` of the middle, one step out. Returns false if it cannot. */
static bool spread(Search *search, int distance)
{
    uint64_t next[SEARCH_SIDE] = {0};
    bool has_spread = false;
    for (int row = SEARCH_RADIUS - distance; row <= SEARCH_RADIUS + distance; row++) {
        for (uint64_t left = search->edge[row]; left; left &= left - 1) {
            int column = __builtin_ctzll(left);
            for (int i = 0; i < COMPASS_DIRECTIONS; i++) {
                Point step = direction_steps[i];
                uint64_t bit = UINT64_C(1) << (column + step.x);
                if ((search->reached[row + step.y] & bit) ||
                    !can_spread(search, square_of(search, column, row), step))
                    continue;
                search->reached[row + step.y] |= bit;
                next[row + step.y] |= bit;
                has_spread = true;
            }
        }
    }
    memcpy(search->edge, next, sizeof next);
    return has_spread;
}

/* A space that another creature lets others into is not a free one. */
static bool is_free(const Search *search, Box box)
{
    const Fight *fight = search->fight;
    if (check_standing_room(fight, search->who, box, NOBODY) != ACCEPTED)
        return false;
    FOR_CREATURES (id, fight->world) {
        const Creature *other = creature(fight, id);
        if (id != search->who && is_present(other) && has_rule(other, RULE_SHARES_SPACES) &&
            boxes_overlap(other->box, box))
            return false;
    }
    return true;
}

static bool has_room_on_edge(const Search *search, int distance, Point *found)
{
    for (int row = SEARCH_RADIUS - distance; row <= SEARCH_RADIUS + distance; row++) {
        for (uint64_t left = search->edge[row]; left; left &= left - 1) {
            *found = square_of(search, __builtin_ctzll(left), row);
            if (is_free(search, box_at(*found, search->wanted.span)))
                return true;
        }
    }
    return false;
}

bool find_room(const Fight *fight, CreatureId who, Box wanted, Point *found)
{
    wanted.z = clamp(wanted.z, 0, max_of(0, fight->board->ceiling - wanted.span));
    *found = corner_of(wanted);
    if (check_standing_room(fight, who, wanted, NOBODY) == ACCEPTED)
        return true;

    /* One that a barrier has just cut through may come out on either side. */
    Search search = {.fight = fight,
                     .who = who,
                     .wanted = wanted,
                     .minds_barriers = !is_cut_by_barrier(fight, who, wanted)};
    search.reached[SEARCH_RADIUS] = search.edge[SEARCH_RADIUS] = UINT64_C(1) << SEARCH_RADIUS;
    for (int distance = 0; distance < SEARCH_RADIUS && spread(&search, distance); distance++) {
        if (has_room_on_edge(&search, distance + 1, found))
            return true;
    }
    return false;
}

/* Moves a creature that no longer fits where it is to the nearest space where it does. */
void make_room(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (!is_present(who) || block_of(fight, id)->object || who->mount || who->box.z < 0 ||
        who->derived.plane >= PLANE_AWAY)
        return;
    Point to;
    if (!find_room(fight, id, who->box, &to) || same_point(to, corner_of(who->box)))
        return;
    Mode mode = resting_mode(fight, block_of(fight, id), box_at(to, who->box.span));
    relocate(fight, id, (Stride){.to = to, .mode = mode}, MOTION_FORCED);
}

void run_make_room(Fight *fight, Scope *scope, const Node *step)
{
    make_room(fight, scope->target);
}

void push_out_of_barrier(Fight *fight, CreatureId id, Point way)
{
    const Creature *who = creature(fight, id);
    if (!is_present(who) || block_of(fight, id)->object || who->mount ||
        !is_cut_by_barrier(fight, id, who->box))
        return;
    Ground ground = ground_of(fight);
    for (Box box = who->box; longest_axis(way) && box_can_step(&ground, box, way, CELL_SOLID);) {
        box = box_at(point_plus(corner_of(box), way), box.span);
        if (!on_board(fight->board, box))
            return;
        if (is_cut_by_barrier(fight, id, box))
            continue;
        Point to;
        if (find_room(fight, id, box, &to))
            relocate(
                fight, id,
                (Stride){.to = to, .mode = resting_mode(fight, block_of(fight, id), box_at(to, box.span))},
                MOTION_FORCED);
        return;
    }
}

static Search search_around(const Fight *fight, CreatureId id, bool minds_barriers)
{
    Search search = {
        .fight = fight, .who = id, .wanted = creature(fight, id)->box, .minds_barriers = minds_barriers};
    search.reached[SEARCH_RADIUS] = search.edge[SEARCH_RADIUS] = UINT64_C(1) << SEARCH_RADIUS;
    return search;
}

/* Spreads as far as a creature could go, and returns whether that is nowhere far. */
static bool is_hemmed_in(Search *search)
{
    enum { WIDEST_ENCLOSURE = 6 };
    for (int distance = 0; distance < WIDEST_ENCLOSURE; distance++) {
        if (!spread(search, distance))
            return true;
    }
    return false;
}

bool is_enclosed(const Fight *fight, CreatureId id)
{
    Search inside = search_around(fight, id, true);
    return is_hemmed_in(&inside);
}

void run_slip_out(Fight *fight, Scope *scope, const Node *step)
{
    CreatureId id = scope->target;
    const Creature *who = creature(fight, id);
    Search inside = search_around(fight, id, true), way = search_around(fight, id, false);
    if (!is_hemmed_in(&inside) || who->mount)
        return;
    int squares = min_of(best_speed(who) / FEET_PER_SQUARE, SEARCH_RADIUS - 1);
    for (int distance = 0; distance < squares && spread(&way, distance); distance++) {
        Search outside = way;
        for (int row = 0; row < SEARCH_SIDE; row++)
            outside.edge[row] &= ~inside.reached[row];
        Point to;
        if (has_room_on_edge(&outside, distance + 1, &to)) {
            relocate(fight, id,
                     (Stride){.to = to,
                              .mode = resting_mode(fight, block_of(fight, id), box_at(to, who->box.span))},
                     MOTION_FORCED);
            return;
        }
    }
}

/* The map's walls reach the ceiling and cannot be broken, so neither a creature nor a line leaves the room
 * that they enclose. Doors and arrow slits count as open, and walls that spells raise do not count at all. */
#include "odds/stalemate/walls.h"

#include "odds/stalemate/powers.h"

enum { UNCLAIMED = 0 };

/* Each side claims all the squares that are joined to those of its members. */
typedef struct {
    Ground ground;
    bool squeezes; /* A large creature can squeeze past a corner, or stand astride a thin wall. */
    int *claims;   /* by square: one more than the side */
    Point *queue;
    int queued;
    bool sides_meet;
} Rooms;

static void claim(Rooms *rooms, int x, int y, int claimant)
{
    const Board *board = rooms->ground.board;
    if (x < 0 || y < 0 || x >= board->width || y >= board->height ||
        (cell_at(&rooms->ground, x, y) & CELL_WALL))
        return;
    int *owner = &rooms->claims[y * board->width + x];
    if (*owner == UNCLAIMED) {
        *owner = claimant;
        rooms->queue[rooms->queued++] = (Point){.x = x, .y = y};
    } else if (*owner != claimant) {
        rooms->sides_meet = true;
    }
}

static void claim_neighbours(Rooms *rooms, Point at)
{
    int claimant = rooms->claims[at.y * rooms->ground.board->width + at.x];
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            bool shares_an_edge = abs(dx) + abs(dy) == 1;
            if (rooms->squeezes || (shares_an_edge && !thin_wall_between(&rooms->ground, at.x, at.y, dx, dy)))
                claim(rooms, at.x + dx, at.y + dy, claimant);
        }
    }
}

static void claim_space(Rooms *rooms, const Creature *who)
{
    for (int y = who->box.y; y < who->box.y + who->box.span; y++) {
        for (int x = who->box.x; x < who->box.x + who->box.span; x++)
            claim(rooms, x, y, who->side + 1);
    }
}

/* Returns false if memory ran out. */
static bool find_rooms(const fray_scenario *scenario, bool squeezes, bool *apart)
{
    size_t squares = (size_t)scenario->board.width * (size_t)scenario->board.height;
    Rooms rooms = {.ground = {.board = &scenario->board},
                   .squeezes = squeezes,
                   .claims = allocate_zeroed(squares, sizeof(int)),
                   .queue = allocate(squares * sizeof(Point))};
    bool has_memory = rooms.claims && rooms.queue;
    if (has_memory) {
        FOR_CREATURES (id, scenario->start)
            claim_space(&rooms, &scenario->start->creatures[id]);
        for (int i = 0; i < rooms.queued && !rooms.sides_meet; i++)
            claim_neighbours(&rooms, rooms.queue[i]);
    }
    *apart = has_memory && !rooms.sides_meet;
    deallocate(rooms.claims);
    deallocate(rooms.queue);
    return has_memory;
}

/* One who may die, fall, run away or strike a friend can lose a fight for its side with no help from a foe.
 */
static bool is_safe_alone(const Member *member, const Creature *who)
{
    return who->status == STATUS_UP && !who->conditions && who->box.z == 0 &&
           member->style.flight == FLEE_NEVER && member->style.tactics != TACTICS_RANDOM;
}

static bool is_quiet(const fray_scenario *scenario)
{
    if (scenario->story.triggers.count || scenario->story.producers.count || scenario->board.flooded)
        return false;
    for (int i = 0; i < scenario->members.count; i++) {
        if (!is_safe_alone(&scenario->members.items[i], &scenario->start->creatures[i + 1]))
            return false;
    }
    return true;
}

bool prove_walled_off(const fray_scenario *scenario, bool *walled_off)
{
    *walled_off = false;
    if (!(scenario->board.kinds & (CELL_WALL | CELL_THIN_WALLS)) || !is_quiet(scenario))
        return true;
    bool apart;
    if (!find_rooms(scenario, false, &apart))
        return false;
    if (!apart)
        return true;
    Powers powers;
    if (!find_powers(scenario, &powers))
        return false;
    if (powers.crosses_walls || powers.harms_unprompted)
        return true;
    if (powers.may_be_large)
        return find_rooms(scenario, true, walled_off);
    *walled_off = true;
    return true;
}

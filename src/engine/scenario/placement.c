/* Checks the squares that a scenario states, and finds squares for the other members: each side in a line,
 * the stated distance from its foes, on ground from which they can reach each other. */
#include <limits.h>

#include "engine/scenario/scenario.h"

enum { FAR = 4 * MAX_BOARD_SIDE, WALLS = CELL_SOLID | CELL_THIN_WALLS };
/* Each member takes the free square that costs least. */
enum {
    DEPTH_COST = 4,        /* for each square behind its side's line */
    BAD_GROUND_COST = 6,   /* for Difficult Terrain, water or a low obstacle */
    AHEAD_COST = 100,      /* for each square in front of its side's line */
    CUT_OFF_COST = 10000,  /* for ground from which the others cannot be reached */
    TOO_NEAR_COST = 100000 /* for each square nearer a foe than the stated distance */
};

typedef struct {
    int foe_distance; /* in squares, to the nearest placed member of another side */
    int region;
    bool taken;
} Square;

typedef struct {
    fray_scenario *scenario;
    Ground ground;
    int width, height, distance, main_region;
    Square *squares;
} Field;

static Box box_of(const fray_scenario *scenario, const Member *member)
{
    return box_at(member->at.at, span_of_member(scenario, member));
}

static int distance_in_squares(const fray_scenario *scenario)
{
    return max_of(1, (scenario->distance + FEET_PER_SQUARE - 1) / FEET_PER_SQUARE);
}

void size_open_field(const fray_scenario *scenario, int *width, int *height)
{
    enum { MARGIN = 10, FIELD_SQUARES_PER_BODY_SQUARE = 4 };
    int area = 0, across = 1, sides_across = 1, distance = distance_in_squares(scenario);
    *width = *height = DEFAULT_FIELD_SQUARES;
    for (int i = 0; i < scenario->members.count; i++) {
        const Member *member = &scenario->members.items[i];
        Box box = box_of(scenario, member);
        area += box.span * box.span;
        *width = max_of(*width, member->at.given ? box.x + box.span + MARGIN : distance + 2 * MARGIN);
        *height = max_of(*height, box.y + box.span + MARGIN);
    }
    while (across * across < FIELD_SQUARES_PER_BODY_SQUARE * area)
        across++;
    while (scenario->sides.count > 2 && sides_across * sides_across < 2 * scenario->sides.count)
        sides_across++;
    int least = across + (sides_across - 1) * (distance + 2);
    *width = min_of(max_of(*width, least + (across > DEFAULT_FIELD_SQUARES ? distance : 0)), MAX_BOARD_SIDE);
    *height = min_of(max_of(*height, least), MAX_BOARD_SIDE);
}

static bool check_stated_square(const fray_scenario *scenario, const Member *member, fray_error *error)
{
    const Board *board = &scenario->board;
    const char *id = text_of(content_of(scenario), member->id);
    Box box = box_of(scenario, member), floor = {box.x, box.y, 0, box.span};
    const char *space = box.span > 1 ? "; its space runs east and south from there" : "";
    if (!on_board(board, floor))
        return bad_input(error, "%s at [%d, %d] is off the map, whose squares run from [0, 0] to [%d, %d]%s",
                         id, box.x, box.y, board->width - 1, board->height - 1, space);
    if (!on_board(board, box))
        return bad_input(error, "%s at height %d is through the ceiling; put it lower", id, box.z);
    if (box.z < 0 && !content_block(content_of(scenario), member->block)->speeds[MODE_BURROW])
        return bad_input(error, "%s is underground, but has no burrow speed", id);
    if (!box_fits(&(Ground){.board = board}, box, WALLS))
        return bad_input(error, "%s at [%d, %d] is inside a wall or door; move it to open floor%s", id, box.x,
                         box.y, space);
    return true;
}

static int flood_region(Field *field, int start, int *queue)
{
    int count = 0;
    queue[count++] = start;
    field->squares[start].region = start + 1;
    for (int next = 0; next < count; next++) {
        Box box = {queue[next] % field->width, queue[next] / field->width, 0, 1};
        for (int i = 0; i < COMPASS_DIRECTIONS; i += 2) { /* Every other direction is a diagonal. */
            int index = queue[next] + direction_steps[i].y * field->width + direction_steps[i].x;
            if (box_can_step(&field->ground, box, direction_steps[i], WALLS & ~CELL_DOOR) &&
                !field->squares[index].region) {
                field->squares[index].region = start + 1;
                queue[count++] = index;
            }
        }
    }
    return count;
}

/* The main region holds the first member with a stated square, or else is the largest. */
static bool find_regions(Field *field)
{
    int *queue = allocate_zeroed((size_t)field->width * (size_t)field->height, sizeof *queue), largest = 0;
    if (!queue)
        return false;
    for (int i = 0; i < field->width * field->height; i++) {
        if (field->squares[i].region)
            continue;
        int size = flood_region(field, i, queue);
        if (size > largest) {
            field->main_region = i + 1;
            largest = size;
        }
    }
    deallocate(queue);
    for (int i = field->scenario->members.count - 1; i >= 0; i--) {
        MaybePoint at = field->scenario->members.items[i].at;
        if (at.given)
            field->main_region = field->squares[at.at.y * field->width + at.at.x].region;
    }
    return true;
}

static void take_squares(Field *field, const Member *member, bool foe)
{
    Box box = box_of(field->scenario, member);
    for (int i = 0; i < box.span * box.span; i++) {
        Square *square = &field->squares[(box.y + i / box.span) * field->width + box.x + i % box.span];
        square->taken = true;
        if (foe)
            square->foe_distance = 0;
    }
}

/* Two sweeps, each passing distances on from the neighbours that it has already been to. */
static void measure_from_foes(Field *field, int side)
{
    int count = field->width * field->height;
    for (int i = 0; i < count; i++)
        field->squares[i].foe_distance = FAR;
    for (int i = 0; i < field->scenario->members.count; i++) {
        const Member *member = &field->scenario->members.items[i];
        if (member->at.given)
            take_squares(field, member, member->side != side);
    }
    for (int sweep = 0; sweep < 2 * count; sweep++) {
        int i = sweep < count ? sweep : 2 * count - 1 - sweep;
        for (int direction = 0; direction < COMPASS_DIRECTIONS; direction++) {
            int x = i % field->width + direction_steps[direction].x,
                y = i / field->width + direction_steps[direction].y;
            if (on_board(field->ground.board, (Box){x, y, 0, 1}))
                field->squares[i].foe_distance = min_of(
                    field->squares[i].foe_distance, field->squares[y * field->width + x].foe_distance + 1);
        }
    }
}

/* The first two sides face each other along the map's length, and the rest stand around them. */
static int cost_of_formation(const Field *field, int side, Box box, bool foes_placed)
{
    static const Point bearings[] = {{-1, 0, 0},  {1, 0, 0}, {0, -1, 0}, {0, 1, 0},
                                     {-1, -1, 0}, {1, 1, 0}, {1, -1, 0}, {-1, 1, 0}};
    bool tall = field->height > field->width;
    int length = tall ? field->height : field->width, breadth = tall ? field->width : field->height;
    Point bearing = bearings[side % COUNT_OF(bearings)];
    int reach = side < 2 ? field->distance : 2 * field->distance;
    /* In half squares, from the anchor to the box's centre. */
    int along = 2 * (tall ? box.y : box.x) + box.span - (length + bearing.x * (reach + box.span - 1));
    int aside = 2 * (tall ? box.x : box.y) + box.span - (breadth + bearing.y * reach);
    if (foes_placed)
        return (abs(along) + abs(aside)) / 2;
    return abs(aside) / 2 + (along * bearing.x < 0 ? AHEAD_COST : DEPTH_COST) * abs(along) / 2;
}

static int cost_of_place(const Field *field, const Member *member, Box box, int to_beat)
{
    int nearest = FAR, cost = 0;
    for (int i = 0; i < box.span * box.span; i++) {
        const Square *square = &field->squares[(box.y + i / box.span) * field->width + box.x + i % box.span];
        if (square->taken)
            return INT_MAX;
        nearest = min_of(nearest, square->foe_distance);
        if (square->region != field->main_region)
            cost = CUT_OFF_COST;
    }
    if (nearest < field->distance)
        cost += TOO_NEAR_COST * (field->distance - nearest);
    else if (nearest < FAR)
        cost += DEPTH_COST * (nearest - field->distance);
    if (cost < to_beat)
        cost += cost_of_formation(field, member->side, box, nearest < FAR);
    if (cost >= to_beat || !box_fits(&field->ground, box, WALLS))
        return INT_MAX;
    if (cells_under(&field->ground, box) & (CELL_DIFFICULT | CELL_WATER | CELL_LOW))
        cost += BAD_GROUND_COST;
    return cost;
}

static bool place_member(Field *field, Member *member, fray_error *error)
{
    int span = span_of_member(field->scenario, member), least = INT_MAX;
    for (int y = 0; y + span <= field->height; y++) {
        for (int x = 0; x + span <= field->width; x++) {
            int cost = cost_of_place(field, member, (Box){x, y, 0, span}, least);
            if (cost < least) {
                member->at.at = (Point){x, y, 0};
                least = cost;
            }
        }
    }
    const char *id = text_of(content_of(field->scenario), member->id);
    if (least == INT_MAX)
        return bad_input(error, "the map has no room for %s; make it larger", id);
    if (least >= TOO_NEAR_COST && field->scenario->distance_stated)
        return bad_input(
            error,
            "the map has no room for %s at %d feet from its foes; make it larger, or lower \"distance\"", id,
            field->scenario->distance);
    member->at.given = true;
    take_squares(field, member, false);
    return true;
}

static bool place_the_rest(Field *field, ScenarioError *problem)
{
    Member *members = field->scenario->members.items;
    int measured = NO_SIDE;
    for (int i = 0; i < field->scenario->members.count; i++) {
        if (members[i].at.given || members[i].mount)
            continue;
        if (measured != members[i].side) {
            measured = members[i].side;
            measure_from_foes(field, measured);
        }
        problem->member = i + 1;
        if (!place_member(field, &members[i], &problem->error))
            return false;
    }
    for (int i = 0; i < field->scenario->members.count; i++) {
        if (members[i].mount)
            members[i].at = members[members[i].mount - 1].at;
    }
    return true;
}

bool place_members(fray_scenario *scenario, ScenarioError *problem)
{
    for (int i = 0; i < scenario->members.count; i++) {
        problem->member = i + 1;
        if (scenario->members.items[i].at.given &&
            !check_stated_square(scenario, &scenario->members.items[i], &problem->error))
            return false;
    }
    const Board *board = &scenario->board;
    Field field = {.scenario = scenario,
                   .ground = {.board = board},
                   .width = board->width,
                   .height = board->height,
                   .distance = distance_in_squares(scenario)};
    field.squares = allocate_zeroed((size_t)field.width * (size_t)field.height, sizeof *field.squares);
    bool placed;
    if (field.squares && find_regions(&field))
        placed = place_the_rest(&field, problem);
    else
        placed = out_of_memory(&problem->error);
    deallocate(field.squares);
    return placed;
}

/* Universal VTT maps. Their walls run anywhere, and fray's run between squares: two squares are parted when a
 * wall crosses the line between their centres, so a room that is closed stays closed. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/board/board.h"
#include "formats/import/import.h"

typedef enum { EDGE_OPEN, EDGE_WALL, EDGE_DOOR, EDGE_WINDOW } Edge;
enum { WEST, NORTH, SIDES };

typedef struct {
    double along[SIDES]; /* x and y, in squares */
} Place;

typedef struct {
    int size[SIDES];
    Place origin;
    unsigned char edges[SIDES][MAX_BOARD_SIDE + 1]
                       [MAX_BOARD_SIDE + 1]; /* by grid line, then by place on it */
    char rows[MAX_BOARD_SIDE][MAX_BOARD_SIDE + 1];
} Plan;

/* The nudge keeps a wall from running exactly through a centre. */
static Place place_of(const Plan *plan, const json_t *point)
{
    const double far = 1e6;
    return (Place){
        {fmax(-far, fmin(far, json_number_value(at(point, "x")) - plan->origin.along[0])) - 0.00011,
         fmax(-far, fmin(far, json_number_value(at(point, "y")) - plan->origin.along[1])) - 0.00027}};
}

static void draw(Plan *plan, Place from, Place to, Edge edge)
{
    for (int side = 0; side < SIDES; side++) {
        int other = 1 - side;
        for (int i = 0; i < plan->size[other]; i++) {
            double start = from.along[other] - (i + 0.5), end = to.along[other] - (i + 0.5);
            if ((start < 0) == (end < 0))
                continue;
            double line =
                round(from.along[side] + (to.along[side] - from.along[side]) * start / (start - end));
            if (line > 0 && line < plan->size[side])
                plan->edges[side][(int)line][i] = (unsigned char)edge;
        }
    }
}

static void draw_walls(Plan *plan, const json_t *lines)
{
    FOR_VALUES (line, lines) {
        for (size_t i = 1; i < json_array_size(line); i++)
            draw(plan, place_of(plan, json_array_get(line, i - 1)), place_of(plan, json_array_get(line, i)),
                 EDGE_WALL);
    }
}

/* A portal narrower than a square is widened to one, or the walls beside it would close it. One
 * that is not `closed` lets light through, and is a window. */
static void draw_portal(Plan *plan, const json_t *portal)
{
    Place from = place_of(plan, at(portal, "bounds.0")),
          to = place_of(plan, json_array_get(at(portal, "bounds"), 1));
    double span = fmax(fabs(to.along[0] - from.along[0]), fabs(to.along[1] - from.along[1]));
    for (int side = 0; span > 0 && span < 1 && side < SIDES; side++) {
        double more = (to.along[side] - from.along[side]) * (1 / span - 1) / 2;
        from.along[side] -= more;
        to.along[side] += more;
    }
    draw(plan, from, to, json_is_false(at(portal, "closed")) ? EDGE_WINDOW : EDGE_DOOR);
}

static int walls_around(const Plan *plan, int x, int y)
{
    return (plan->edges[WEST][x][y] == EDGE_WALL) + (plan->edges[WEST][x + 1][y] == EDGE_WALL) +
           (plan->edges[NORTH][y][x] == EDGE_WALL) + (plan->edges[NORTH][y + 1][x] == EDGE_WALL);
}

/* A door fills a square: the one east or south of its edge. A square that is walled in is a pillar. */
static int paint_rows(Plan *plan)
{
    int doors = 0;
    for (int y = 0; y < plan->size[NORTH]; y++) {
        for (int x = 0; x < plan->size[WEST]; x++) {
            bool door = plan->edges[WEST][x][y] == EDGE_DOOR || plan->edges[NORTH][y][x] == EDGE_DOOR;
            plan->rows[y][x] = (char)(door ? '+' : walls_around(plan, x, y) == 4 ? '#' : '.');
            doors += door;
        }
    }
    return doors;
}

/* How much is in the way if this square is filled. */
static int crowding(const Plan *plan, int x, int y)
{
    enum { BY_A_DOOR = 10 };
    const unsigned char edges[] = {plan->edges[WEST][x][y], plan->edges[WEST][x + 1][y],
                                   plan->edges[NORTH][y][x], plan->edges[NORTH][y + 1][x]};
    return walls_around(plan, x, y) + (memchr(edges, EDGE_DOOR, sizeof edges) ? BY_A_DOOR : 0);
}

/* A window is an arrow slit, which fills a square too: the one on its more open side. Between two doorways it
 * is left a wall. */
static bool paint_window(Plan *plan, int side, int line, int place)
{
    int x = side == WEST ? line : place, y = side == WEST ? place : line;
    int back_x = x - (side == WEST), back_y = y - (side == NORTH);
    bool goes_back = crowding(plan, back_x, back_y) < crowding(plan, x, y);
    char *square = goes_back ? &plan->rows[back_y][back_x] : &plan->rows[y][x];
    if (*square == '+') {
        plan->edges[side][line][place] = EDGE_WALL;
        return false;
    }
    *square = '%';
    return true;
}

static int paint_windows(Plan *plan)
{
    int windows = 0;
    for (int side = 0; side < SIDES; side++) {
        for (int line = 1; line < plan->size[side]; line++) {
            for (int place = 0; place < plan->size[1 - side]; place++)
                windows +=
                    plan->edges[side][line][place] == EDGE_WINDOW && paint_window(plan, side, line, place);
        }
    }
    return windows;
}

static void list_walls(Job *job, const Plan *plan, int side, json_t *walls)
{
    for (int line = 1; line < plan->size[side]; line++) {
        for (int start = 0, end; start < plan->size[1 - side]; start = end + 1) {
            for (end = start; plan->edges[side][line][end] == EDGE_WALL;)
                end++;
            if (end > start)
                add(job, walls,
                    pooled(job, side == WEST ? json_pack("[[ii][ii]]", line, start, line, end)
                                             : json_pack("[[ii][ii]]", start, line, end, line)));
        }
    }
}

/* A light's range is all that it reaches; the nearer half is Bright Light. */
static void list_lights(Job *job, const Plan *plan, const json_t *lights, json_t *listed)
{
    FOR_VALUES (light, lights) {
        Place place = place_of(plan, at(light, "position"));
        double x = floor(place.along[0] + 0.001), y = floor(place.along[1] + 0.001);
        int squares = (int)round(fmax(0, fmin(MAX_BOARD_SIDE, json_number_value(at(light, "range")))));
        if (squares && x >= 0 && y >= 0 && x < plan->size[WEST] && y < plan->size[NORTH])
            add(job, listed,
                pooled(job, json_pack("{s[ii] si si}", "at", (int)x, (int)y, "bright",
                                      squares / 2 * FEET_PER_SQUARE, "dim",
                                      (squares - squares / 2) * FEET_PER_SQUARE)));
    }
}

/* By the strongest of red, green and blue in a colour written AARRGGBB. */
static const char *ambient_light(Job *job, const json_t *root)
{
    Match colour =
        find(job, text_at(root, "environment.ambient_light"), "([0-9a-f]{2})([0-9a-f]{2})([0-9a-f]{2})$");
    int strongest = colour.found ? 0 : 255;
    for (int i = 1; i <= 3; i++)
        strongest = max_of(strongest, (int)strtol(colour.group[i], NULL, 16));
    return strongest >= 170 ? "bright" : strongest >= 85 ? "dim" : "dark";
}

json_t *read_uvtt(Job *job, const json_t *root, json_t *summary, fray_error *error)
{
    double width = ceil(json_number_value(at(root, "resolution.map_size.x"))),
           height = ceil(json_number_value(at(root, "resolution.map_size.y")));
    if (width < 1 || height < 1 || width > MAX_BOARD_SIDE || height > MAX_BOARD_SIDE) {
        bad_input(error, "%s: resolution.map_size is %g by %g, and a map is 1 to %d squares each way",
                  job->name, width, height, MAX_BOARD_SIDE);
        return NULL;
    }
    Plan *plan = allocate_zeroed(1, sizeof *plan);
    job->out_of_memory |= !plan;
    if (!plan)
        return NULL;
    plan->size[WEST] = (int)width;
    plan->size[NORTH] = (int)height;
    plan->origin = (Place){{json_number_value(at(root, "resolution.map_origin.x")),
                            json_number_value(at(root, "resolution.map_origin.y"))}};
    draw_walls(plan, at(root, "line_of_sight"));
    draw_walls(plan, at(root, "objects_line_of_sight"));
    FOR_VALUES (portal, at(root, "portals")) {
        if (json_array_size(at(portal, "bounds")) == 2)
            draw_portal(plan, portal);
    }
    json_t *map = new_map(job), *walls = new_list(job), *lights = new_list(job);
    int doors = paint_rows(plan), windows = paint_windows(plan);
    set_text(job, map, "light", ambient_light(job, root));
    for (int y = 0; y < plan->size[NORTH]; y++)
        add_text_to(job, list_at(job, map, "rows"), plan->rows[y]);
    list_walls(job, plan, WEST, walls);
    list_walls(job, plan, NORTH, walls);
    list_lights(job, plan, at(root, "lights"), lights);
    deallocate(plan);
    set(job, map, "walls", at(walls, "0") ? walls : NULL);
    set(job, map, "lights", at(lights, "0") ? lights : NULL);
    json_object_update(summary,
                       pooled(job, json_pack("{si si si si si}", "width", (int)width, "height", (int)height,
                                             "walls", (int)json_array_size(walls), "doors", doors, "lights",
                                             (int)json_array_size(lights))));
    if (windows)
        add_text_to(
            job, job->notes,
            "Each window is an arrow slit, \"%\" in the rows: it is seen through, and not walked through.");
    if (!at(walls, "0"))
        add_text_to(job, job->notes,
                    "The map has no walls. Its picture is not read, so draw any obstacles in its rows.");
    return map;
}

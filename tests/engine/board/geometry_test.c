/* Lines, cover and areas do not depend on which way the map lies, and paths are the cheapest there are. */
#include "engine/board/area.h"
#include "engine/board/lines.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "support.h"

enum { SIDE = 11, SYMMETRIES = 8, MAPS = 300 };

/* The three bits of `symmetry` mirror x, mirror y and swap them, which gives every rotation and reflection.
 */
static Box turned(Box box, int symmetry)
{
    int x = symmetry & 1 ? SIDE - box.span - box.x : box.x,
        y = symmetry & 2 ? SIDE - box.span - box.y : box.y;
    return symmetry & 4 ? (Box){y, x, box.z, box.span} : (Box){x, y, box.z, box.span};
}

static Point turned_square(Point square, int symmetry)
{
    return corner_of(turned(box_at(square, 1), symmetry));
}

/* A corner of the grid is a box of no size. */
static Point turned_corner(Point corner, int symmetry)
{
    return corner_of(turned(box_at(corner, 0), symmetry));
}

static void draw_rows(fray_rng *rng, const char *palette, char rows[SIDE][SIDE + 1])
{
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            rows[y][x] = palette[rng_roll(rng, (int)strlen(palette)) - 1];
        rows[y][SIDE] = '\0';
    }
}

static Box clear_a_space(fray_rng *rng, char rows[SIDE][SIDE + 1], int span)
{
    Box box = {rng_roll(rng, SIDE - span + 1) - 1, rng_roll(rng, SIDE - span + 1) - 1, 0, span};
    for (int i = 0; i < span * span; i++)
        rows[box.y + i / span][box.x + i % span] = '.';
    return box;
}

static void paint(Board *board, char rows[SIDE][SIDE + 1], int symmetry)
{
    assert_true(board_init(board, SIDE, SIDE, LIGHT_BRIGHT));
    for (int i = 0; i < SIDE * SIDE; i++) {
        Point at = turned_square((Point){i % SIDE, i / SIDE, 0}, symmetry);
        board_paint(board, at.x, at.y, 0, cell_of_symbol(rows[i / SIDE][i % SIDE]));
    }
}

TEST(lines_and_cover_are_unchanged_by_turning_the_map)
{
    fray_rng rng = {1};
    int covers_seen = 0;
    for (int map = 0; map < 10 * MAPS; map++) {
        char rows[SIDE][SIDE + 1];
        draw_rows(&rng, "..............##o%", rows);
        Box a = clear_a_space(&rng, rows, rng_roll(&rng, 2)),
            b = clear_a_space(&rng, rows, rng_roll(&rng, 2));
        Box body = clear_a_space(&rng, rows, 1);
        Board plain = {0}, other = {0};
        int symmetry = rng_roll(&rng, SYMMETRIES - 1);
        paint(&plain, rows, 0);
        paint(&other, rows, symmetry);
        Ground here = {.board = &plain}, there = {.board = &other};
        Box far_a = turned(a, symmetry), far_b = turned(b, symmetry);
        assert_int_equal(line_between(&here, a, b, NULL), line_between(&here, b, a, NULL));
        assert_int_equal(line_between(&here, a, b, NULL), line_between(&there, far_a, far_b, NULL));
        assert_int_equal(terrain_cover(&here, a, b), terrain_cover(&there, far_a, far_b));
        assert_int_equal(box_is_between(a, b, body), box_is_between(far_a, far_b, turned(body, symmetry)));
        covers_seen |= BIT(terrain_cover(&here, a, b));
        board_free(&plain);
        board_free(&other);
    }
    assert_int_equal(covers_seen, BIT(COVER_TOTAL + 1) - 1);
}

TEST(a_line_from_beyond_the_edge_comes_to_an_end)
{
    char rows[SIDE][SIDE + 1];
    fray_rng rng = {1};
    Board board = {0};
    draw_rows(&rng, ".", rows);
    for (int x = 0; x < SIDE; x++)
        rows[3][x] = '#';
    rows[1][0] = '#';
    paint(&board, rows, 0);
    Ground ground = {.board = &board};
    for (int x = -3; x < SIDE; x++) {
        Box outside = box_at((Point){x, -2, 0}, 1);
        assert_true(line_between(&ground, outside, box_at((Point){4, 1, 0}, 1), NULL));
        assert_false(line_between(&ground, outside, box_at((Point){4, 5, 0}, 1), NULL));
    }
    board_free(&board);
}

TEST(areas_are_unchanged_by_turning_the_map)
{
    const Area areas[] = {
        {.shape = SHAPE_CONE, .size = 30},   {.shape = SHAPE_LINE, .size = 40, .width = 5},
        {.shape = SHAPE_CUBE, .size = 15},   {.shape = SHAPE_EMANATION, .size = 10},
        {.shape = SHAPE_SPHERE, .size = 20}, {.shape = SHAPE_CYLINDER, .size = 10, .height = 20}};
    fray_rng rng = {2};
    int reached = 0;
    for (int map = 0; map < 5 * MAPS; map++) {
        char rows[SIDE][SIDE + 1];
        draw_rows(&rng, "...........#", rows);
        Area area = areas[map % COUNT_OF(areas)];
        bool centred = area.shape == SHAPE_SPHERE || area.shape == SHAPE_CYLINDER;
        Box user = clear_a_space(&rng, rows, 1), spot = clear_a_space(&rng, rows, 2);
        Point aim = {spot.x + 1, spot.y + 1, 0};
        if (boxes_overlap(user, spot))
            continue;
        int symmetry = rng_roll(&rng, SYMMETRIES - 1);
        Board plain = {0}, other = {0};
        paint(&plain, rows, 0);
        paint(&other, rows, symmetry);
        Region here =
            centred ? region_at(&(Ground){.board = &plain}, area, aim) : region_from(area, user, aim);
        Region there = centred ? region_at(&(Ground){.board = &other}, area, turned_corner(aim, symmetry))
                               : region_from(area, turned(user, symmetry), turned_square(aim, symmetry));
        for (int i = 0; i < SIDE * SIDE; i++) {
            Box square = {i % SIDE, i / SIDE, 0, 1};
            bool reaches = region_reaches(&(Ground){.board = &plain}, &here, square);
            if (reaches != region_reaches(&(Ground){.board = &other}, &there, turned(square, symmetry)))
                fail_msg("map %d, a %s, square %d", map, shape_words.words[area.shape], i);
            reached += reaches;
        }
        board_free(&plain);
        board_free(&other);
    }
    assert_true(reached > 10000);
}

static Region random_region(fray_rng *rng, const Ground *ground, Box user)
{
    static const Point facings[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    Area area = {.shape = rng_roll(rng, SHAPE_PATCH + 1) - 1,
                 .size = FEET_PER_SQUARE * rng_roll(rng, 7),
                 .width = FEET_PER_SQUARE * rng_roll(rng, 2),
                 .height = FEET_PER_SQUARE * rng_roll(rng, 3),
                 .margin = FEET_PER_SQUARE * (rng_roll(rng, 2) - 1)};
    Point aim = {rng_roll(rng, SIDE) - 1, rng_roll(rng, SIDE) - 1, rng_roll(rng, 3) - 1};
    Region region = rng_roll(rng, 2) == 1 ? region_from(area, user, aim) : region_at(ground, area, aim);
    region.facing = facings[rng_roll(rng, COUNT_OF(facings)) - 1];
    region.long_diagonals = rng_roll(rng, 4) == 1;
    region.gaps = rng_roll(rng, 4) == 1 ? rng_roll(rng, 255) : 0;
    return region;
}

static bool reaches_square(const Ground *ground, const Region *region, Point square)
{
    return region_holds(region, square) && (region->area.shape >= SHAPE_WALL ||
                                            line_between(ground, region->origin, box_at(square, 1), NULL));
}

TEST(an_area_reaches_a_body_or_has_a_bit_just_where_its_squares_say)
{
    fray_rng rng = {4};
    int reached = 0;
    for (int map = 0; map < 10 * MAPS; map++) {
        char rows[SIDE][SIDE + 1];
        draw_rows(&rng, "...........#", rows);
        Box user = clear_a_space(&rng, rows, rng_roll(&rng, 3)),
            body = clear_a_space(&rng, rows, rng_roll(&rng, 4));
        body.z = rng_roll(&rng, 4) - 1;
        Board board = {0};
        paint(&board, rows, 0);
        Ground ground = {.board = &board};
        Region region = random_region(&rng, &ground, user);
        bool reaches = false, overlaps = false;
        for (int i = 0; i < body.span * body.span * body.span; i++) {
            Point square = {body.x + i % body.span, body.y + i / body.span % body.span,
                            body.z + i / body.span / body.span};
            reaches |= reaches_square(&ground, &region, square);
            overlaps |= square.z == body.z && region_holds(&region, square);
        }
        assert_int_equal(region_reaches(&ground, &region, body), reaches);
        assert_int_equal(region_overlaps(&region, body), overlaps);
        Squares squares;
        assert_true(region_squares_reached(&ground, &region, body.z, &squares));
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_int_equal(squares_hold(&squares, i % SIDE, i / SIDE),
                             reaches_square(&ground, &region, (Point){i % SIDE, i / SIDE, body.z}));
        reached += reaches;
        board_free(&board);
    }
    assert_true(reached > MAPS);
}

static bool is_foggy(const void *context, int x, int y)
{
    const char(*rows)[SIDE + 1] = context;
    return rows[y][x] == ':';
}

/* The memo is kept from map to map, as it is while a fog comes and goes. */
TEST(a_line_past_a_set_of_squares_is_the_one_traced_square_by_square)
{
    static LineMemo memo;
    fray_rng rng = {6};
    char rows[SIDE][SIDE + 1], fog[SIDE][SIDE + 1];
    draw_rows(&rng, "...............#", rows);
    Board board = {0};
    paint(&board, rows, 0);
    board_paint(&board, 5, 5, 0, CELL_WALL_WEST);
    Ground ground = {.board = &board, .memo = &memo};
    int lines = 0, tries = 30 * MAPS;
    for (int i = 0; i < tries; i++) {
        draw_rows(&rng, "....:", fog);
        Box a = clear_a_space(&rng, fog, rng_roll(&rng, 2)), b = clear_a_space(&rng, fog, rng_roll(&rng, 3));
        Squares screen;
        assert_true(start_screen(&screen, &board, a, b));
        for (int y = screen.extent.north; y <= screen.extent.south; y++) {
            for (int x = screen.extent.west; x <= screen.extent.east; x++)
                screen.rows[y - screen.extent.north] |= (uint64_t)is_foggy(fog, x, y)
                                                        << (x - screen.extent.west);
        }
        bool has_line = line_between(&ground, a, b, &(Screen){.stops = is_foggy, .context = fog});
        assert_int_equal(line_past(&ground, a, b, &screen), has_line);
        assert_int_equal(line_between(&ground, a, b, NULL),
                         line_between(&ground, a, b, &(Screen){.stops = is_foggy, .context = rows}));
        lines += has_line;
    }
    assert_in_range(lines, tries / 4, tries - tries / 20);
    board_free(&board);
}

static fray_scenario *maze_scenario(char rows[SIDE][SIDE + 1], Box walker, Box foe)
{
    Writer out = {0};
    write_text(&out, "order: [walker, foe]\nmap:\n  rows:\n");
    for (int y = 0; y < SIDE; y++)
        write_text(&out, "  - '%s'\n", rows[y]);
    write_text(&out, "sides:\n- [{creature: guard, id: walker, speed: 45, at: [%d, %d]}]\n", walker.x,
               walker.y);
    write_text(&out, "- [{creature: guard, id: foe, at: [%d, %d]}]\n", foe.x, foe.y);
    char *text = writer_finish(&out);
    fray_scenario *scenario = scenario_of(text);
    free(text);
    return scenario;
}

static bool is_wall(char rows[SIDE][SIDE + 1], int x, int y)
{
    return x < 0 || y < 0 || x >= SIDE || y >= SIDE || rows[y][x] == '#';
}

/* Relaxes every step over and over, from the rows alone. */
static void plain_search(char rows[SIDE][SIDE + 1], Box from, Box foe, int feet[SIDE * SIDE])
{
    for (int i = 0; i < SIDE * SIDE; i++)
        feet[i] = i == from.y * SIDE + from.x ? 0 : UNLIMITED_FEET;
    for (int i = 0; i < SIDE * SIDE * 9 * 10; i++) {
        int square = i / 9 % (SIDE * SIDE), x = square % SIDE, y = square / SIDE;
        int to_x = x + i % 3 - 1, to_y = y + i / 3 % 3 - 1;
        if (is_wall(rows, to_x, to_y) || is_wall(rows, to_x, y) || is_wall(rows, x, to_y) ||
            (to_x == foe.x && to_y == foe.y))
            continue;
        int *best = &feet[to_y * SIDE + to_x];
        *best = min_of(*best, feet[square] + (rows[to_y][to_x] == '.' ? 5 : 10));
    }
}

TEST(paths_agree_with_a_plain_search)
{
    const char *palettes[] = {".", "....#", "......##::~"};
    fray_rng rng = {3};
    int found = 0;
    for (int map = 0; map < MAPS; map++) {
        char rows[SIDE][SIDE + 1];
        int feet[SIDE * SIDE];
        draw_rows(&rng, palettes[map % COUNT_OF(palettes)], rows);
        Box walker = clear_a_space(&rng, rows, 1), foe = clear_a_space(&rng, rows, 1);
        if (boxes_overlap(walker, foe))
            continue;
        plain_search(rows, walker, foe, feet);
        fray_scenario *scenario = maze_scenario(rows, walker, foe);
        fray_encounter *encounter = begun(scenario, 1, 0);
        for (int i = 0; i < SIDE * SIDE; i++) {
            Command move = {.verb = VERB_MOVE, .actor = 1, .point = {{i % SIDE, i / SIDE, 0}, true}};
            Path path;
            bool legal = check_move(&encounter->fight, &encounter->question, &move, &path) == ACCEPTED;
            assert_int_equal(legal, feet[i] > 0 && feet[i] <= 45);
            int cost = 0;
            for (int stride = 0; legal && stride < path.length; stride++)
                cost += path.strides[stride].feet;
            assert_int_equal(cost, legal ? feet[i] : 0);
            found += legal;
        }
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
    assert_true(found > 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_cover_are_unchanged_by_turning_the_map),
        cmocka_unit_test(a_line_from_beyond_the_edge_comes_to_an_end),
        cmocka_unit_test(areas_are_unchanged_by_turning_the_map),
        cmocka_unit_test(an_area_reaches_a_body_or_has_a_bit_just_where_its_squares_say),
        cmocka_unit_test(a_line_past_a_set_of_squares_is_the_one_traced_square_by_square),
        cmocka_unit_test(paths_agree_with_a_plain_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

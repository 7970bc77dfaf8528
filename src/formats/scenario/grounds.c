#include "formats/scenario/grounds.h"

#include <string.h>

extern const char grounds_text[];

VOCABULARY(ground, "ground", "room", "hall", "corridor", "cavern", "forest", "field");

/* Every gap in a picture is PICTURE_GAP squares wide, or wider. */
enum { PICTURE_GAP = 2, FLOOR_PER_BODY_SQUARE = 4 };

/* What the members take up, in squares. */
typedef struct {
    int widest, area, largest_side_area;
    int east, south, top; /* how far those with a stated square reach */
    bool all_are_placed;
} LineUp;

static int divide_up(int number, int divisor)
{
    return (number + divisor - 1) / divisor;
}

static LineUp measure_line_up(const fray_scenario *scenario)
{
    LineUp line_up = {.widest = 1, .all_are_placed = true};
    int side = 0, side_area = 0;
    for (int i = 0; i < scenario->members.count; i++) {
        const Member *member = &scenario->members.items[i];
        int span = span_of_member(scenario, member);
        if (member->side != side)
            side_area = 0;
        side = member->side;
        side_area += span * span;
        line_up.area += span * span;
        line_up.largest_side_area = max_of(line_up.largest_side_area, side_area);
        line_up.widest = max_of(line_up.widest, span);
        line_up.all_are_placed &= member->at.given || member->mount;
        if (member->at.given) {
            line_up.east = max_of(line_up.east, member->at.at.x + span);
            line_up.south = max_of(line_up.south, member->at.at.y + span);
            line_up.top = max_of(line_up.top, member->at.at.z + span);
        }
    }
    return line_up;
}

/* How deep a side stands, with a rank to spare, since creatures of several sizes do not pack. */
static int depth_of_a_side(const LineUp *line_up, int breadth)
{
    int usable = breadth - breadth % line_up->widest;
    return divide_up(line_up->largest_side_area, max_of(1, usable)) + line_up->widest;
}

/* The first two sides face each other across the middle, and any others stand beyond them. */
static int length_needed(const NamedGround *ground, const LineUp *line_up, const fray_scenario *scenario)
{
    int distance = divide_up(scenario->distance, FEET_PER_SQUARE);
    int depth = depth_of_a_side(line_up, ground->height);
    if (ground->rows)
        depth *= 2; /* Some of its squares are rock or trees. */
    if (line_up->all_are_placed)
        return line_up->east;
    int others = max_of(0, scenario->sides.count - 2);
    return max_of(depth, line_up->east) + distance + depth + others * (distance + depth);
}

static void fit_ground(NamedGround *ground, bool is_narrow, const fray_scenario *scenario)
{
    LineUp line_up = measure_line_up(scenario);
    if (ground->rows && line_up.widest > PICTURE_GAP) {
        ground->width = divide_up(ground->width * line_up.widest, PICTURE_GAP);
        ground->height = divide_up(ground->height * line_up.widest, PICTURE_GAP);
    }
    int abreast = is_narrow ? 1 : 3;
    ground->height = max_of(ground->height, max_of(line_up.south, abreast * line_up.widest));
    while (!is_narrow && ground->width * ground->height < FLOOR_PER_BODY_SQUARE * line_up.area) {
        ground->width++;
        ground->height++;
    }
    while (length_needed(ground, &line_up, scenario) > MAX_BOARD_SIDE && ground->height < MAX_BOARD_SIDE &&
           depth_of_a_side(&line_up, ground->height) > 2 * line_up.widest)
        ground->height++;
    int length = max_of(length_needed(ground, &line_up, scenario), ground->height);
    ground->width = min_of(max_of(ground->width, length), MAX_BOARD_SIDE);
    ground->height = min_of(ground->height, MAX_BOARD_SIDE);
    if (ground->ceiling)
        ground->ceiling = max_of(ground->ceiling, max_of(line_up.widest, line_up.top));
}

bool open_ground(NamedGround *ground, const char *name, fray_scenario *scenario)
{
    *ground = (NamedGround){0};
    if (!document_parse(&ground->document, "grounds.yaml", grounds_text, strlen(grounds_text), NULL))
        return false;
    fray_error error;
    Reader reader = {.file = "grounds.yaml", .error = &error};
    const Item *entry = item_at(ground->document.root, name), *size = item_at(entry, "size");
    if (!scenario->distance_stated)
        scenario->distance = read_feet(&reader, item_at(entry, "distance"));
    if (item_at(entry, "ceiling"))
        ground->ceiling = read_feet(&reader, item_at(entry, "ceiling")) / FEET_PER_SQUARE;
    ground->rows = item_at(entry, "rows");
    if (ground->rows) {
        ground->width = (int)strlen(ground->rows->first->text);
        ground->height = ground->rows->count;
    } else if (size) {
        ground->width = read_number(&reader, size->first, 1, MAX_BOARD_SIDE);
        ground->height = read_number(&reader, size->first->next, 1, MAX_BOARD_SIDE);
    }
    if (ground->width)
        fit_ground(ground, item_at(entry, "narrow") != NULL, scenario);
    else
        size_open_field(scenario, &ground->width, &ground->height);
    return true;
}

void close_ground(NamedGround *ground)
{
    document_free(&ground->document);
}

static void note_stated_squares(const fray_scenario *scenario, bool *is_clear)
{
    const Board *board = &scenario->board;
    for (int i = 0; i < scenario->members.count; i++) {
        const Member *member = &scenario->members.items[i];
        Box box = {.x = member->at.at.x, .y = member->at.at.y, .span = span_of_member(scenario, member)};
        for (int k = 0; member->at.given && on_board(board, box) && k < box.span * box.span; k++)
            is_clear[(box.y + k / box.span) * board->width + box.x + k % box.span] = true;
    }
}

void paint_ground(const NamedGround *ground, fray_scenario *scenario)
{
    Board *board = &scenario->board;
    if (!ground->rows)
        return;
    bool *is_clear = allocate_zeroed((size_t)board->width * (size_t)board->height, sizeof *is_clear);
    if (!is_clear) {
        scenario->builder.failed = true;
        return;
    }
    note_stated_squares(scenario, is_clear);
    int y = 0, rows_passed = 0;
    FOR_ITEMS (row, ground->rows) {
        int length = (int)strlen(row->text);
        rows_passed++;
        for (; y * ground->rows->count < rows_passed * board->height; y++) {
            for (int x = 0; x < board->width; x++) {
                if (!is_clear[y * board->width + x])
                    board_paint(board, x, y, 0, cell_of_symbol(row->text[x * length / board->width]));
            }
        }
    }
    deallocate(is_clear);
}

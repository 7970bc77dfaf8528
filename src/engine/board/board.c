#include "engine/board/board.h"

static const struct {
    char symbol;
    int cell;
} symbols[] = {{'#', CELL_WALL},      {'+', CELL_DOOR},  {'%', CELL_SLIT}, {'o', CELL_LOW},
               {':', CELL_DIFFICULT}, {'~', CELL_WATER}, {'.', 0}};

static const int marked_cells[MARKS] = {[MARKS_WALLS] = CELL_WALL | CELL_SLIT,
                                        [MARKS_DOORS] = CELL_DOOR,
                                        [MARKS_ROUGH] = CELL_DIFFICULT | CELL_LOW,
                                        [MARKS_WATER] = CELL_WATER,
                                        [MARKS_WEST_WALLS] = CELL_WALL_WEST,
                                        [MARKS_NORTH_WALLS] = CELL_WALL_NORTH,
                                        [MARKS_TERRAIN] = CELL_TERRAIN,
                                        [MARKS_OPAQUE] = CELL_OPAQUE,
                                        [MARKS_OBSTACLES] = CELL_LOW | CELL_SLIT,
                                        [MARKS_FOG] = CELL_FOG};

int cell_of_symbol(char symbol)
{
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i].symbol == symbol)
            return symbols[i].cell;
    }
    return -1;
}

char symbol_of_cell(int cell)
{
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i].cell & cell)
            return symbols[i].symbol;
    }
    return '.';
}

bool board_init(Board *board, int width, int height, Light light)
{
    uint16_t *cells = allocate_zeroed((size_t)width * (size_t)height, sizeof *cells);
    MarkedRow *rows = allocate_zeroed((size_t)height, sizeof *rows);
    if (!cells || !rows) {
        deallocate(cells);
        deallocate(rows);
        return false;
    }
    Board bare = {.width = width,
                  .height = height,
                  .ceiling = OPEN_SKY_SQUARES,
                  .light = light,
                  .cells = cells,
                  .rows = rows};
    for (int i = 0; i < width * height; i++)
        board_paint(&bare, i % width, i / width, 0, (int)light << CELL_LIGHT_SHIFT);
    board_free(board);
    *board = bare;
    return true;
}

void board_paint(Board *board, int x, int y, int clear, int set)
{
    uint16_t *cell = &board->cells[y * board->width + x];
    *cell = (uint16_t)((*cell & ~clear) | set);
    board->kinds |= set;
    for (int marks = 0; ((clear | set) & (CELL_TERRAIN | CELL_FOG)) && marks < MARKS; marks++) {
        uint64_t *word = &board->rows[y][marks][1 + x / 64], bit = UINT64_C(1) << x % 64;
        *word = *cell & marked_cells[marks] ? *word | bit : *word & ~bit;
    }
}

void board_free(Board *board)
{
    deallocate(board->cells);
    deallocate(board->rows);
    deallocate(board->objects.items);
}

bool any_marked(const Board *board, Marks marks, Extent squares)
{
    int east = min_of(board->width - 1, squares.east), south = min_of(board->height - 1, squares.south);
    for (int x = max_of(0, squares.west); x <= east; x += 64) {
        uint64_t any = 0;
        for (int y = max_of(0, squares.north); y <= south; y++)
            any |= marks_in_row(board, marks, x, y);
        if (any << max_of(0, 63 - (east - x)))
            return true;
    }
    return false;
}

bool door_is_open(const Ground *ground, int x, int y)
{
    for (int i = 0; i < ground->open_door_count; i++) {
        if (ground->open_doors[i].x == x && ground->open_doors[i].y == y)
            return true;
    }
    return false;
}

static int cells_in(const Ground *ground, int x, int y, int width, int height)
{
    int cells = 0;
    for (int row = y; row < y + height; row++) {
        for (int column = x; column < x + width; column++)
            cells |= cell_at(ground, column, row);
    }
    return cells;
}

int cells_under(const Ground *ground, Box box)
{
    return cells_in(ground, box.x, box.y, box.span, box.span);
}

bool all_cells_have(const Ground *ground, Box box, int bit)
{
    for (int i = 0; i < box.span * box.span; i++) {
        if (!(cell_at(ground, box.x + i % box.span, box.y + i / box.span) & bit))
            return false;
    }
    return true;
}

bool thin_wall_between(const Ground *ground, int x, int y, int dx, int dy)
{
    return cell_at(ground, x + (dx > 0), y + (dy > 0)) & (dx ? CELL_WALL_WEST : CELL_WALL_NORTH);
}

static bool rectangle_is_clear(const Ground *ground, int x, int y, int width, int height, int solid)
{
    if (cells_in(ground, x, y, width, height) & solid & CELL_SOLID)
        return false;
    return !(ground->board->kinds & solid & CELL_THIN_WALLS) ||
           !((cells_in(ground, x + 1, y, width - 1, height) & CELL_WALL_WEST) ||
             (cells_in(ground, x, y + 1, width, height - 1) & CELL_WALL_NORTH));
}

bool box_fits(const Ground *ground, Box box, int solid)
{
    return on_board(ground->board, box) &&
           rectangle_is_clear(ground, box.x, box.y, box.span, box.span, solid);
}

bool box_can_step(const Ground *ground, Box from, Point step, int solid)
{
    Box to = box_at(point_plus(corner_of(from), step), from.span);
    return on_board(ground->board, to) &&
           rectangle_is_clear(ground, min_of(from.x, to.x), min_of(from.y, to.y), from.span + abs(step.x),
                              from.span + abs(step.y), solid);
}

/* Is there a wall along the side of `box` that faces (dx, dy)? */
static bool side_is_walled(const Ground *ground, Box box, int dx, int dy)
{
    for (int i = 0; i < box.span; i++) {
        int x = box.x + (dx ? (dx > 0) * (box.span - 1) : i),
            y = box.y + (dy ? (dy > 0) * (box.span - 1) : i);
        if ((cell_at(ground, x + dx, y + dy) & CELL_SOLID) || thin_wall_between(ground, x, y, dx, dy))
            return true;
    }
    return false;
}

bool box_touches_wall(const Ground *ground, Box box)
{
    return side_is_walled(ground, box, 1, 0) || side_is_walled(ground, box, -1, 0) ||
           side_is_walled(ground, box, 0, 1) || side_is_walled(ground, box, 0, -1);
}

/* The narrowed bodies that `box` can take: any when it fits whole, else those that lie in an opening. */
static int narrowed_bodies(const Ground *ground, Box box, int solid, int narrow_span, Box *bodies)
{
    bool whole = box_fits(ground, box, solid);
    int count = 0, slack = box.span - narrow_span + 1;
    for (int i = 0; i < slack * slack; i++) {
        Box body = {box.x + i % slack, box.y + i / slack, box.z, narrow_span};
        bool walled[4] = {side_is_walled(ground, body, 1, 0), side_is_walled(ground, body, -1, 0),
                          side_is_walled(ground, body, 0, 1), side_is_walled(ground, body, 0, -1)};
        if (box_fits(ground, body, solid) && (whole || (walled[0] && walled[1]) || (walled[2] && walled[3])))
            bodies[count++] = body;
    }
    return count;
}

bool box_can_squeeze(const Ground *ground, Box from, Point step, int solid, int narrow_span)
{
    Box to = box_at(point_plus(corner_of(from), step), from.span);
    if (narrow_span < 1 || !on_board(ground->board, to) || (step.x && step.y))
        return false;
    Box before[16], after[16];
    int before_count = narrowed_bodies(ground, from, solid, narrow_span, before);
    int after_count = narrowed_bodies(ground, to, solid, narrow_span, after);
    for (int i = 0; i < before_count; i++) {
        for (int j = 0; j < after_count; j++) {
            Point shift = point_minus(corner_of(after[j]), corner_of(before[i]));
            if (longest_axis(shift) <= 1 && box_can_step(ground, before[i], shift, solid))
                return true;
        }
    }
    return false;
}

const MapObject *object_at(const Board *board, int x, int y)
{
    for (int i = 0; i < board->objects.count; i++) {
        if (board->objects.items[i].at.x == x && board->objects.items[i].at.y == y)
            return &board->objects.items[i];
    }
    return NULL;
}

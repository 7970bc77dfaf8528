/* Straight lines over the board: what they cross, and the cover that this gives. docs/rulings.md draws it. */
#ifndef BOARD_LINES_H
#define BOARD_LINES_H

#include "engine/board/board.h"
#include "engine/board/squares.h"

typedef enum { COVER_NONE, COVER_HALF, COVER_THREE_QUARTERS, COVER_TOTAL } Cover;

/* Something beside walls that stops a line, such as fog for sight. */
typedef struct {
    bool (*stops)(const void *context, int x, int y);
    const void *context;
} Screen;

/* Does any line join the two spaces? The same both ways. `screen` may be NULL. */
bool line_between(const Ground *ground, Box a, Box b, const Screen *screen);

/* The same question, more quickly, of a screen that is a set of squares. start_screen makes that set empty,
 * over the ground between the two spaces, or returns false if they need line_between. line_past uses the set
 * up. */
bool start_screen(Squares *screen, const Board *board, Box a, Box b);
bool line_past(const Ground *ground, Box a, Box b, Squares *screen);

Cover terrain_cover(const Ground *ground, Box from, Box target);

/* Does the line between the centres of two spaces pass through the inside of a third? */
bool box_is_between(Box from, Box to, Box between);

#endif

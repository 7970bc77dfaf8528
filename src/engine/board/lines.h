/* Straight lines over the board: what they cross, and the cover that this gives. docs/rulings.md draws it. */
#ifndef BOARD_LINES_H
#define BOARD_LINES_H

#include "engine/board/board.h"

typedef enum { COVER_NONE, COVER_HALF, COVER_THREE_QUARTERS, COVER_TOTAL } Cover;

/* Something beside walls that stops a line, such as fog for sight. */
typedef struct {
    bool (*stops)(const void *context, int x, int y);
    const void *context;
} Screen;

/* Does any line join the two spaces? The same both ways. `screen` may be NULL. */
bool line_between(const Ground *ground, Box a, Box b, const Screen *screen);

Cover terrain_cover(const Ground *ground, Box from, Box target);

/* Does the line between the centres of two spaces pass through the inside of a third? */
bool box_is_between(Box from, Box to, Box between);

#endif

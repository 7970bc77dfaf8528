/* The ground around a mover as rows of bits, with the mover at its centre. A bit is a place for the mover's
 * north-west square. */
#ifndef RULES_WINDOW_H
#define RULES_WINDOW_H

#include "rules/movement.h"

/* The margin leaves room for the largest body, and for a foe's reach at the edge. */
enum { CENTRE = 30, WIDEST_RADIUS = CENTRE - 2, ROWS = 64 };

typedef struct {
    const Mover *mover;
    int radius, top, bottom; /* the rows that are both within the radius and on the board */
    bool uneven;             /* it has walls, or squares that cost double */
    uint64_t fits[ROWS];     /* between the walls */
    uint64_t open[ROWS];     /* and no one blocks it */
    uint64_t rough[ROWS], taken[ROWS], watched[ROWS], wanted[ROWS];
} Window;

/* Returns false if the ground has something that rows of bits do not tell. */
bool open_window(Window *window, const Mover *mover, const Goal *goal, int radius);

#endif

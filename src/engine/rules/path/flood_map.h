/* The ground around a mover as rows of bits, with the mover at its centre. A bit is a place for the mover's
 * north-west square. */
#ifndef RULES_WINDOW_H
#define RULES_WINDOW_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"

/* Rows are worked on in bands. The margin leaves room for one of them, or for the largest body. */
enum { BAND = 4, CENTRE = 31, WIDEST_RADIUS = CENTRE - BAND, ROWS = 64 };

typedef struct {
    const Mover *mover;
    int radius, top, bottom; /* the rows that are both within the radius and on the board */
    bool uneven;             /* it has walls, or squares that cost double */
    bool has_room;           /* some place is still wanted, once those that are not free are left out */
    uint64_t fits[ROWS];     /* between the walls */
    uint64_t open[ROWS];     /* and no one blocks it */
    uint64_t rough[ROWS], taken[ROWS], watched[ROWS], wanted[ROWS];
    uint64_t foes[ROWS], alert[ROWS]; /* the ordinary ones; and those of them whose reach is to be avoided */
} Window;

typedef struct {
    const Window *window;
    const Goal *goal;
    bool careful;                             /* it enters a foe's reach, but never goes on from there */
    uint64_t layers[WIDEST_RADIUS + 1][ROWS]; /* layer k has the places that cost k squares or fewer */
    uint64_t wading[ROWS];                    /* rough places that the next layer will have */
} Flood;

static inline int top_of(const Flood *flood, int layer)
{
    return max_of(flood->window->top, CENTRE - layer);
}

static inline int bottom_of(const Flood *flood, int layer)
{
    return min_of(flood->window->bottom, CENTRE + layer);
}

/* window.c. Returns false if the ground has something that rows of bits do not tell. */
bool open_window(Window *window, const Mover *mover, const Goal *goal, int radius);

/* bands.c */
void clear_window(Window *window);

/* Until now `open` has held the places that are blocked. */
void finish_window(Window *window, bool wants_any_foe);

/* Makes the layers from `first` on. Returns the first that has a new wanted place; -1 if every place that can
 * be reached has been; or else `most` plus one. */
int spread(Flood *flood, int first, int most);

#endif

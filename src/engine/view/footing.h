/* The part of a view that knows the ground: where its creature can go, and what a square would be like. */
#ifndef VIEW_FOOTING_H
#define VIEW_FOOTING_H

#include "engine/board/area.h"
#include "engine/board/reach.h"
#include "engine/view/view.h"

const Board *view_board(const View *view);
int view_feet_between(const View *view, Box a, Box b);
bool view_has_line(const View *view, Box a, Box b);
Cover view_cover(const View *view, Box from,
                 Box target); /* from the terrain, and walls that spells have raised */
bool view_could_stand(const View *view, Box box);
bool view_is_underfoot(const View *view); /* it is in another's space, and may not stop there */
bool view_region_reaches(const View *view, const Region *region, Box box);

int view_count_solid_around(const View *view, Box box); /* squares beside it that are walls, or off the map */
bool view_is_obstacle(const View *view, int x, int y);
bool view_could_have_cover(const View *view); /* anywhere */

/* Up to `most` squares within so many of the space that could give cover, from the nearest rows. Returns how
 * many. */
int view_list_obstacles(const View *view, Box box, int squares, Point *list, int most);

/* A known zone that does something to those in it, within so many feet. */
bool view_has_a_zone_near(const View *view, int feet);

/* The creature whose legs take it places: itself, or the mount that it controls. */
const Creature *view_legs(const View *view, const Question *question);
CreatureId view_legs_id(const View *view, const Question *question);
int view_feet_left(const View *view, const Question *question);

/* With more feet than it has left, as if it had Dashed. It may leave out places that are awkward to get to.
 */
void view_find_reach(const View *view, const Question *question, int feet, int height, Reach *reach);

typedef enum { ALL_THE_WAY, TOWARD_IT, TOWARD_ANY_FOE } Approach;

/* A command that takes it, or the mount that it controls, toward being within `feet` of `box`: a move, or
 * opening a door on the way. For TOWARD_ANY_FOE, `box` is the nearest foe's. */
bool view_approach(const View *view, const Question *question, Box box, int feet, Approach how,
                   Command *command);

/* The foes that could make an Opportunity Attack on its way to that space. */
void view_list_strikers(const View *view, const Question *question, Box box, CreatureList *list);

/* The squares of the way that it would take to that space, with a Dash if `feet` are more than it has left.
 * Returns how many, up to `most`, or 0 if there is none. */
int view_list_way(const View *view, const Question *question, int feet, Box box, Point *squares, int most);

/* Room for a view from another square. Zero is an empty one. */
typedef struct {
    struct Fight *fight;
    World *world;
    bool is_current; /* the world is that of this decision */
    bool failed;     /* for want of memory */
} Elsewhere;

/* The view that it would have from that space, good until the next call. */
View view_from(const View *view, Box box, Elsewhere *room);
void free_elsewhere(Elsewhere *room);

#endif

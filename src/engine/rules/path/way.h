/* What all the methods of finding a way must agree on. */
#ifndef RULES_WAY_H
#define RULES_WAY_H

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"

/* What a short cut comes back with. */
typedef enum { WAY_FOUND, WAY_NONE, WAY_UNSURE } WayOutcome;

/* The heights that a way may pass through, ends included. */
typedef struct {
    int lowest, highest;
} Heights;

Heights heights_for(const Mover *mover, const Goal *goal);

/* It is on dry ground and cannot fly. */
static inline bool is_earthbound(const Mover *mover)
{
    return mover->self->box.z == 0 && mover->feet_left[MODE_FLY] < 0 && !mover->ground.board->flooded;
}

static inline Box body_at(const Mover *mover, Point at)
{
    return box_at(at, mover->self->box.span);
}

static inline int beyond(int offset, int spare)
{
    return offset - clamp(offset, -spare, spare);
}

/* The squares that are left to go along each axis, from `at` to within range of the goal's box. */
static ALWAYS_INLINE Point squares_to_go(const Mover *mover, const Goal *goal, Point at)
{
    if (goal->exact)
        return point_minus(corner_of(goal->box), at);
    Point offset = box_offset(body_at(mover, at), goal->box);
    int spare = goal->feet / FEET_PER_SQUARE;
    return (Point){beyond(offset.x, spare), beyond(offset.y, spare), beyond(offset.z, spare)};
}

/* No way from `at` to the goal has fewer steps. */
int fewest_steps(const Mover *mover, const Goal *goal, Point at);

/* Steps are ranked by their move in height, then east or west, then north or south. Along each axis the best
 * move is toward the goal, and the worst is away from it. */
enum { MOVES_ON_AN_AXIS = 3, STEP_RANKS = 27 };

static inline const int *moves_by_rank(int squares_left)
{
    static const int moves[][MOVES_ON_AN_AXIS] = {{-1, 0, 1}, {0, -1, 1}, {1, 0, -1}};
    return moves[1 + sign_of(squares_left)];
}

/* Might this creature make an Opportunity Attack, as far as the mover knows? */
bool is_threat(const Mover *mover, CreatureId other);

/* Will the mover leave that creature's reach whichever way it goes? Then no way is worse for doing so. With
 * no goal, it never need. */
bool must_leave_reach(const Mover *mover, const Goal *goal, CreatureId other);

/* Does a step leave a reach that it need not? `goal` may be NULL. */
bool step_provokes(const Mover *mover, const Goal *goal, Point from, Point to);

#endif

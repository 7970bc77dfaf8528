/* Tries the methods of finding a way, from the quickest to the most general. */
#include "engine/rules/path/path.h"

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/flood.h"
#include "engine/rules/path/search.h"
#include "engine/rules/path/straight.h"
#include "engine/rules/path/way.h"
#include "engine/rules/senses/senses.h"

static bool is_in_range(const Fight *fight, Box from, Box to, int feet)
{
    return feet_between(fight, from, to) <= feet && has_line_to(fight, from, to);
}

bool is_at_goal(const Mover *mover, const Goal *goal, Point at)
{
    const Fight *fight = mover->fight;
    Box body = body_at(mover, at);
    if (goal->exact)
        return same_point(at, corner_of(goal->box));
    if (is_in_range(fight, body, goal->box, goal->feet))
        return true;
    if (!goal->any_foe)
        return false;
    Extent in_range = extent_around(body, goal->feet / FEET_PER_SQUARE);
    FOR_FOES_OVER (id, fight->world, mover->self->side, in_range) {
        if (is_open_foe(fight, mover->id, id) &&
            is_in_range(fight, body, creature(fight, id)->box, goal->feet))
            return true;
    }
    return false;
}

/* It spares a search that could only fail, after trying every square. */
static bool is_plainly_out_of_reach(const Mover *mover, const Goal *goal, Heights heights)
{
    if (goal->any_foe)
        return false;
    Point highest = {mover->self->box.x, mover->self->box.y, heights.highest};
    if (squares_to_go(mover, goal, highest).z > 0)
        return true;
    if (!goal->exact)
        return false;
    Crowd crowd = crowd_at(mover, goal->box);
    return crowd.taken || crowd.blocks;
}

static WayOutcome try_short_cuts(const Mover *mover, const Goal *goal, int steps, Path *path)
{
    if (find_straight_way(mover, goal, steps, path))
        return WAY_FOUND;
    Heights heights = heights_for(mover, goal);
    if (is_plainly_out_of_reach(mover, goal, heights))
        return WAY_NONE;
    return flood_way(mover, goal, steps, heights, path);
}

bool find_path(const Mover *mover, const Goal *goal, Path *path)
{
    Point start = corner_of(mover->self->box);
    int steps = fewest_steps(mover, goal, start);
    path->length = 0;
    path->cut = path->on_foot = false;
    if (!steps && is_at_goal(mover, goal, start))
        return true;
    if (steps * mover->step_feet > mover->most_feet)
        return false;
    WayOutcome outcome = mover->fight->short_cuts_off ? WAY_UNSURE : try_short_cuts(mover, goal, steps, path);
    if (outcome == WAY_UNSURE)
        return search_way(mover, goal, path);
    return outcome == WAY_FOUND;
}

#include "engine/rules/path/way.h"

#include "engine/rules/actions/reactions.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"

static bool is_above_the_ground(const Mover *mover, const Goal *goal)
{
    Point ground = {mover->self->box.x, mover->self->box.y, 0};
    return squares_to_go(mover, goal, ground).z > 0;
}

Heights heights_for(const Mover *mover, const Goal *goal)
{
    enum { HEADROOM_SQUARES = 4 };
    const Board *board = mover->ground.board;
    Box own = mover->self->box;
    Heights heights = {.lowest = min_of(0, own.z), .highest = 0};
    if (mover->feet_left[MODE_BURROW] >= 0)
        heights.lowest = min_of(heights.lowest, goal->box.z);

    bool floats = mover->feet_left[MODE_FLY] >= 0 || board->flooded;
    bool has_a_climb = (board->kinds & (CELL_SOLID | CELL_THIN_WALLS)) || board->roofed;
    if (!floats && own.z <= 0 && !(has_a_climb && is_above_the_ground(mover, goal)))
        return heights;
    int top = max_of(0, max_of(own.z, goal->box.z));
    heights.highest = top + HEADROOM_SQUARES;
    if (top > 0 && board->roofed && has_rule(mover->self, RULE_CLIMBS_CEILINGS))
        heights.highest = board->ceiling;
    heights.highest = clamp(board->ceiling - own.span, 0, heights.highest);
    return heights;
}

int fewest_steps(const Mover *mover, const Goal *goal, Point at)
{
    int steps = longest_axis(squares_to_go(mover, goal, at));
    if (!goal->any_foe || !steps)
        return steps;
    const Fight *fight = mover->fight;
    Box body = body_at(mover, at);
    int spare = goal->feet / FEET_PER_SQUARE;
    Extent nearer = extent_around(body, steps + spare - 1);
    FOR_FOES_OVER (id, fight->world, mover->self->side, nearer) {
        if (is_open_foe(fight, mover->id, id))
            steps = min_of(steps, max_of(0, squares_between(body, creature(fight, id)->box) - spare));
    }
    return steps;
}

bool is_threat(const Mover *mover, CreatureId other)
{
    const Fight *fight = mover->fight;
    const Creature *foe = creature(fight, other);
    return mover->provokes && are_enemies(fight, other, mover->id) && can_take_opportunity(foe) &&
           foe->box.z != UNDERGROUND && knows_of(fight, mover->id, other) &&
           can_touch(fight, other, mover->id) && !block_of(fight, other)->object &&
           !(has_condition(foe, GRAPPLED) && is_holding(fight, mover->id, other));
}

bool must_leave_reach(const Mover *mover, const Goal *goal, CreatureId other)
{
    const Fight *fight = mover->fight;
    const Creature *foe = creature(fight, other);
    if (!goal || feet_apart(fight, other, mover->id) > foe->derived.reach)
        return false;
    return !goal->exact || feet_between(fight, foe->box, goal->box) > foe->derived.reach;
}

bool step_provokes(const Mover *mover, const Goal *goal, Point from, Point to)
{
    const Fight *fight = mover->fight;
    Extent near = extent_threatening(fight, body_at(mover, from));
    FOR_FOES_OVER (id, fight->world, mover->self->side, near) {
        if (leaves_reach(fight, id, body_at(mover, from), body_at(mover, to)) && is_threat(mover, id) &&
            !must_leave_reach(mover, goal, id))
            return true;
    }
    return false;
}

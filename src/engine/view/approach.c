/* The part of a view that finds the way toward something. */
#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/movement/hindrances.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/way.h"
#include "engine/view/footing.h"
#include "engine/view/means.h"

/* How many strides of a longer way it can take now and still stop. */
static int affordable_strides(const Mover *mover, const Path *path)
{
    Point at = corner_of(mover->self->box);
    int feet = 0, diagonals = mover->self->diagonals, length = 0;
    bool as_planned = path->on_foot && !(mover->ground.board->kinds & CELL_DOOR);
    for (int i = 0; i < path->length; i++) {
        Stride stride = path->strides[i];
        Point step = point_minus(stride.to, at);
        if (as_planned ? feet + stride.feet > mover->feet_left[MODE_WALK]
                       : check_stride(mover, at, step, feet, diagonals, &stride) != ACCEPTED)
            break;
        feet += stride.feet;
        diagonals += as_planned ? 0 : diagonal_steps(step);
        at = stride.to;
        if (stride.can_stop)
            length = i + 1;
    }
    return length;
}

static bool open_door_near(const View *view, const Question *question, Box next, Command *command)
{
    Ground ground = ground_of(view->fight);
    *command = (Command){.verb = VERB_USE, .actor = view->self};
    command->with = find_feature(view->fight->content, view_own_block(view), known_key(NAME_UTILIZE));
    for (int y = next.y - 1; y <= next.y + next.span; y++) {
        for (int x = next.x - 1; x <= next.x + next.span; x++) {
            command->point = (MaybePoint){{x, y, 0}, true};
            if ((cell_at(&ground, x, y) & CELL_DOOR) && view_accepts(view, question, command))
                return true;
        }
    }
    return false;
}

static bool goes_through_a_hazard(const Path *path)
{
    bool any = false;
    for (int i = 0; i < path->length; i++)
        any |= path->strides[i].hazardous;
    return any && !path->strides[path->length - 1].hazardous;
}

/* If the ground between is open, only a crowd can be in the way, and a long way round one is not worth the
 * search. Nor is the far end of a long way, which will have changed before it gets there. */
static bool plan_beyond_this_turn(const Mover *mover, Goal goal, Path *path)
{
    enum { DETOUR_FEET = 30, FARTHEST_PLANNED = 100, MARGIN_SQUARES = DETOUR_FEET / FEET_PER_SQUARE / 2 };
    Box own = mover->self->box;
    Mover tireless = *mover;
    lift_limits(&tireless);
    tireless.solid &= ~CELL_DOOR;
    bool is_open = mover->plain || is_open_ground(mover, extent_between(own, goal.box, MARGIN_SQUARES));
    int feet = feet_between(mover->fight, own, goal.box);
    if (is_open && feet > FARTHEST_PLANNED + goal.feet && goal.box.z == own.z) {
        goal = (Goal){.box = goal.box, .feet = feet - FARTHEST_PLANNED};
        feet = FARTHEST_PLANNED;
    }
    Mover direct = tireless;
    limit_feet(&direct, feet / FEET_PER_SQUARE * mover->step_feet + DETOUR_FEET);
    bool found = find_path(&direct, &goal, path);
    if (is_open || (found && !goes_through_a_hazard(path)))
        return found;
    return find_path(&tireless, &goal, path);
}

bool view_approach(const View *view, const Question *question, Box box, int feet, Approach how,
                   Command *command)
{
    if (!view_feet_left(view, question))
        return false;
    Mover mover;
    start_mover(&mover, view->fight, question, view_legs_id(view, question));
    mover.wary = true;
    Goal goal = {.box = box, .feet = feet, .any_foe = how == TOWARD_ANY_FOE};
    bool must_arrive = how == ALL_THE_WAY;
    Path path;
    if (!(must_arrive ? find_path(&mover, &goal, &path) : plan_beyond_this_turn(&mover, goal, &path)) ||
        !path.length)
        return false;
    int length = must_arrive ? path.length : affordable_strides(&mover, &path);
    if (!length)
        return (view->fight->board->kinds & CELL_DOOR) &&
               open_door_near(view, question, box_at(path.strides[0].to, mover.self->box.span), command);
    *command = (Command){.verb = VERB_MOVE, .actor = mover.id, .point = {path.strides[length - 1].to, true}};
    /* The rules find the way again, and on foot they are sure to. */
    return (path.on_foot && !question->toward_enemy) || view_accepts(view, question, command);
}

static bool path_leaves_reach(const Mover *mover, const Path *path, CreatureId foe)
{
    Box from = mover->self->box;
    for (int i = 0; i < path->length; i++) {
        Box to = body_at(mover, path->strides[i].to);
        if (leaves_reach(mover->fight, foe, from, to))
            return true;
        from = to;
    }
    return false;
}

void view_list_strikers(const View *view, const Question *question, Box box, CreatureList *list)
{
    Mover mover;
    Path path;
    list->count = 0;
    start_mover(&mover, view->fight, question, view_legs_id(view, question));
    if (!mover.provokes || !find_path(&mover, &(Goal){.box = box, .exact = true}, &path))
        return;
    FOR_FOES (id, view) {
        if (is_threat(&mover, id) && path_leaves_reach(&mover, &path, id))
            list->ids[list->count++] = id;
    }
}

int view_list_way(const View *view, const Question *question, int feet, Box box, Point *squares, int most)
{
    Mover mover;
    Path path;
    start_mover(&mover, view->fight, question, view_legs_id(view, question));
    if (feet > view_feet_left(view, question))
        add_dash(&mover);
    if (!find_path(&mover, &(Goal){.box = box, .exact = true}, &path))
        return 0;
    int count = min_of(most, path.length);
    for (int i = 0; i < count; i++)
        squares[i] = path.strides[i].to;
    return count;
}

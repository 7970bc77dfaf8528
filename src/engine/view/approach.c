/* The part of a view that finds the way toward something. */
#include "engine/base/names.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/view/view.h"

static CreatureId legs_of(const View *view, const Question *question)
{
    CreatureId mount = view_self(view)->mount;
    return question->kind == ASK_TURN && creature(view->fight, mount)->controlled ? mount : view->self;
}

int view_feet_left(const View *view, const Question *question)
{
    const Creature *legs = creature(view->fight, legs_of(view, question));
    return legs->mount ? 0 : question->kind == ASK_TURN ? movement_left(legs) : question->feet;
}

/* How many strides of a longer way it can take now and still stop. */
static int affordable_strides(const Mover *mover, const Path *path)
{
    Point at = corner_of(mover->self->box);
    int feet = 0, diagonals = mover->self->diagonals, length = 0;
    bool as_planned = path->flooded && !(mover->ground.board->kinds & CELL_DOOR);
    for (int i = 0; i < path->length; i++) {
        Stride stride = path->strides[i];
        Point step = point_minus(stride.to, at);
        if (as_planned ? feet + stride.feet > mover->feet_left[MODE_WALK]
                       : check_stride(mover, at, step, feet, diagonals, &stride) != ACCEPTED)
            break;
        feet += stride.feet;
        diagonals += as_planned ? 0 : diagonal_steps(step);
        at = stride.to;
        length = stride.can_stop ? i + 1 : length;
    }
    return length;
}

static bool open_door_near(const View *view, const Question *question, Box next, Command *command)
{
    Ground ground = ground_of(view->fight);
    *command = (Command){.verb = VERB_USE, .actor = view->self};
    command->with = find_feature(view->fight->content, view_own_block(view), id_key("utilize"));
    for (int y = next.y - 1; y <= next.y + next.span; y++) {
        for (int x = next.x - 1; x <= next.x + next.span; x++) {
            command->point = (MaybePoint){{x, y, 0}, true};
            if ((cell_at(&ground, x, y) & CELL_DOOR) && view_accepts(view, question, command))
                return true;
        }
    }
    return false;
}

/* On open ground only a crowd can be in the way, and a long way round one is not worth the search. Nor is the
 * far end of a long way, which will have changed before it gets there. */
static bool plan_beyond_this_turn(const Mover *mover, Goal goal, Path *path)
{
    enum { DETOUR_FEET = 30, FARTHEST_PLANNED = 100 };
    Mover tireless = *mover;
    lift_limits(&tireless);
    tireless.solid &= ~CELL_DOOR;
    if (mover->plain) {
        int feet = feet_between(mover->fight, mover->self->box, goal.box);
        if (feet > FARTHEST_PLANNED + goal.feet && goal.box.z == mover->self->box.z) {
            goal = (Goal){.box = goal.box, .feet = feet - FARTHEST_PLANNED};
            feet = FARTHEST_PLANNED;
        }
        tireless.most_feet = feet * (1 + mover->extra_feet / FEET_PER_SQUARE) + DETOUR_FEET;
    }
    return find_path(&tireless, &goal, path);
}

bool view_approach(const View *view, const Question *question, Box box, int feet, Approach how,
                   Command *command)
{
    if (!view_feet_left(view, question))
        return false;
    Mover mover;
    start_mover(&mover, view->fight, question, legs_of(view, question));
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
    /* The rules find the way again, and on the level with one speed they are sure to. */
    bool walks_only = max_of(mover.feet_left[MODE_FLY],
                             max_of(mover.feet_left[MODE_SWIM], mover.feet_left[MODE_CLIMB])) < 0;
    bool sure = !mover.hindered && !question->toward_enemy && !(mover.self->box.z | command->point.at.z) &&
                !path.cut && (mover.plain || walks_only) && !view->fight->settings.long_diagonals;
    return sure || view_accepts(view, question, command);
}

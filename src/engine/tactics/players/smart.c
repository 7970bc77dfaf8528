/* `smart`: the plan that is worth most. */
#include "engine/tactics/plan/habits.h"
#include "engine/tactics/plan/turn.h"
#include "engine/tactics/players/players.h"

static bool take_turn(Planner *planner, Command *command)
{
    Thought *thought = &planner->thought;
    const Creature *self = view_self(thought->view);
    if (!is_able(self))
        return false;
    if (!would_lose_action_by_moving(thought->view) && try_standing(thought, command))
        return true;
    if (thought->style->flight && wants_to_flee(thought)) {
        if (try_fleeing(thought, command))
            return true;
        if (!view_has_an_action(thought->view))
            return false;
    }
    return (thought->style->finishes_dying && try_finishing(thought, command)) || plan_turn(planner, command);
}

void decide_smart(Planner *planner, Command *command)
{
    const Question *question = planner->thought.question;
    bool decided;
    if (question->kind == ASK_TURN)
        decided = take_turn(planner, command);
    else
        decided = question->feet ? plan_granted_move(planner, command) : plan_choice(planner, command);
    if (!decided) {
        planner->chosen = NULL;
        give_up(&planner->thought, command);
    }
}

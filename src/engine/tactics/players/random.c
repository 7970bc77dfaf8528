/* `random`: a verb by chance, then any legal command with it, so that many squares do not drown one attack.
 */
#include "engine/dice/rng.h"
#include "engine/tactics/players/players.h"

typedef struct {
    const Content *content;
    fray_rng *rng;
    Command *chosen;
    int seen;
} Draw;

static bool keep_by_chance(void *context, const Command *option)
{
    Draw *draw = context;
    const Feature *feature = content_feature(draw->content, option->with);
    bool flees = feature->cost == COST_FREE && feature->steps &&
                 content_node(draw->content, feature->steps)->kind == STEP_leave;
    if (!flees && !is_passed_over(feature) && rng_roll(draw->rng, ++draw->seen) == 1)
        *draw->chosen = *option;
    return true;
}

void decide_random(Planner *planner, fray_rng *rng, Command *command)
{
    const View *view = planner->thought.view;
    const Question *question = planner->thought.question;
    static const int verbs[] = {BIT(VERB_MOVE), BIT(VERB_ATTACK), BIT(VERB_USE), BIT(VERB_CAST),
                                BIT(VERB_END_TURN) | BIT(VERB_PASS)};
    Draw draw = {view_content(view), rng, command, 0};
    while (!draw.seen)
        view_options(view, question, verbs[rng_roll(rng, COUNT_OF(verbs)) - 1], keep_by_chance, &draw);
}

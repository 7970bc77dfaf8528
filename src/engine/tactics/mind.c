#include "engine/tactics/mind.h"

#include "engine/tactics/explain.h"
#include "engine/tactics/players/players.h"
#include "engine/tactics/players/search.h"
#include "engine/view/orders.h"

typedef struct Scratch {
    Planner planner;
    ProfileTable profiles;
    Weights casual;
    Lookout lookout;
} Scratch;

static const Weights *weights_for(Mind *mind, const Orders *orders)
{
    if (RARELY(mind->side_weights))
        return &mind->side_weights[orders->side != 0];
    return orders->style->tactics == TACTICS_CASUAL ? &mind->scratch->casual : &smart_weights;
}

static void start_thought(Mind *mind, const View *view, const Question *question)
{
    enum { PERCENT_KEPT_SPARINGLY = 50 };
    Planner *planner = &mind->scratch->planner;
    Thought *thought = &planner->thought;
    Orders orders = view_orders(view, mind->scenario);
    int kept = orders.style->spending ? PERCENT_KEPT_SPARINGLY : 0;
    thought->view = view;
    thought->question = question;
    thought->style = orders.style;
    thought->weights = weights_for(mind, &orders);
    thought->profiles = &mind->scratch->profiles;
    thought->seed = mind->rng.state;
    thought->kept = max_of(kept, orders.side ? 0 : mind->kept);
    thought->kept_short = max_of(kept, orders.side ? 0 : mind->kept_short);
    thought->why = NULL;
    thought->is_sized_up = thought->is_mapped = thought->knows_concentration = false;
    thought->outlook = (Outlook){0};
    thought->kept_zones = 0;
    planner->count = 0;
    planner->chosen = NULL;
    planner->elsewhere.is_current = planner->elsewhere.failed = false;
}

/* With `search` played as `smart`. */
static bool decide_at_once(void *context, const View *view, const Question *question, Command *command)
{
    Mind *mind = context;
    Planner *planner = &mind->scratch->planner;
    start_thought(mind, view, question);
    if (planner->thought.style->tactics == TACTICS_SIMPLE)
        decide_simple(planner, command);
    else if (planner->thought.style->tactics == TACTICS_RANDOM)
        decide_random(planner, &mind->rng, command);
    else
        decide_smart(planner, command);
    return !planner->elsewhere.failed;
}

static bool prepare(Mind *mind, const View *view)
{
    if (RARELY(!mind->scratch)) {
        mind->scratch = calloc(1, sizeof *mind->scratch);
        if (!mind->scratch)
            return false;
        mind->scratch->casual = casual_weights(&smart_weights);
    }
    return prepare_profiles(&mind->scratch->profiles, view_content(view));
}

bool decide(Mind *mind, const struct Fight *fight, const Question *question, Command *command)
{
    const View view = {fight, question->actor};
    if (!prepare(mind, &view) || !decide_at_once(mind, &view, question, command))
        return false;
    Planner *planner = &mind->scratch->planner;
    int rollouts = 0;
    if (RARELY(planner->thought.style->tactics == TACTICS_SEARCH) && question->kind == ASK_TURN) {
        Lookout *lookout = &mind->scratch->lookout;
        lookout->context = mind;
        lookout->decide = decide_at_once;
        rollouts = look_ahead(planner, lookout, &mind->rng, command);
    }
    if (RARELY(mind->reasons) && rollouts > 0)
        explain_search(mind->reasons, &view, command, rollouts);
    else if (RARELY(mind->reasons) && !rollouts)
        explain_plan(mind->reasons, planner, command);
    return rollouts >= 0;
}

void mind_free(Mind *mind)
{
    Scratch *scratch = mind->scratch;
    if (scratch) {
        free_profiles(&scratch->profiles);
        free_elsewhere(&scratch->planner.elsewhere);
        free(scratch->lookout.sample);
        free(scratch->lookout.world);
    }
    free(scratch);
}

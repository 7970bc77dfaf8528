#include "engine/tactics/mind.h"

#include "engine/tactics/explain.h"
#include "engine/tactics/plan/shortlist.h"
#include "engine/tactics/players/players.h"
#include "engine/tactics/players/search.h"
#include "engine/view/orders.h"

typedef struct Scratch {
    Planner planner;
    ProfileTable profiles;
    RepertoireTable repertoires;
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
    thought->slot_promises = NULL;
    thought->gift = NULL;
    thought->is_sized_up = thought->is_mapped = thought->knows_concentration = false;
    thought->outlook = (Outlook){0};
    thought->kept_zones = thought->kept_catches = 0;
    planner->count = 0;
    planner->chosen = NULL;
    planner->repertoire = NULL;
    planner->realism = 1;
    planner->occasions = (Occasions){0};
    planner->next_promise[MAIN_CHOICES] = planner->next_promise[EXTRA_CHOICES] = INT32_MAX;
    thought->is_foreseeing = planner->stays_put = false;
    planner->elsewhere.is_current = planner->elsewhere.failed = false;
}

/* By the usual weights and settings, so that it is the same however the creature is played. */
static bool foresee(Mind *mind, const View *view, Repertoire *repertoire)
{
    static const Style usual;
    Planner *planner = &mind->scratch->planner;
    const Question question = {.kind = ASK_USE, .actor = view->self};
    const View at_start = view_at_start(view, mind->scenario, &planner->elsewhere);
    if (planner->elsewhere.failed)
        return false;
    start_thought(mind, &at_start, &question);
    planner->thought.style = &usual;
    planner->thought.weights = &smart_weights;
    repertoire->made = make_repertoire(planner, repertoire);
    return repertoire->made;
}

/* `*found` is NULL for a creature that has none in its present form. False if memory ran out. */
static bool find_repertoire(Mind *mind, const View *view, const Repertoire **found)
{
    RepertoireTable *table = &mind->scratch->repertoires;
    const World *start = start_of(mind->scenario);
    if (table->start != start) {
        free_repertoires(table);
        table->repertoires = allocate_zeroed((size_t)creature_end(start), sizeof *table->repertoires);
        if (!table->repertoires)
            return false;
        table->start = start;
        table->count = creature_end(start);
    }
    if (view->self >= table->count)
        return true;
    Repertoire *repertoire = &table->repertoires[view->self];
    if (!repertoire->made && !foresee(mind, view, repertoire))
        return false;
    *found = repertoire->block == view_self(view)->block ? repertoire : NULL;
    return true;
}

static NEVER_INLINE bool think(Mind *mind, const View *view, const Question *question, Command *command)
{
    Planner *planner = &mind->scratch->planner;
    const Repertoire *repertoire = NULL;
    if (has_much_to_choose_from(view_own_block(view)) && !find_repertoire(mind, view, &repertoire))
        return false;
    start_thought(mind, view, question);
    planner->repertoire = planner->thought.style->open_with || question->kind != ASK_TURN ? NULL : repertoire;
    planner->thought.slot_promises = repertoire ? &repertoire->slots : NULL;
    if (planner->thought.style->tactics == TACTICS_SIMPLE)
        decide_simple(planner, command);
    else if (planner->thought.style->tactics == TACTICS_RANDOM)
        decide_random(planner, &mind->rng, command);
    else
        decide_smart(planner, command);
    return !planner->elsewhere.failed;
}

/* A brawler is spared the start of a whole thought. */
static ALWAYS_INLINE bool try_without_thinking(Mind *mind, const View *view, const Question *question,
                                               Command *command)
{
    Planner *planner = &mind->scratch->planner;
    Thought *thought = &planner->thought;
    const Style *style = view_orders(view, mind->scenario).style;
    if (style->tactics == TACTICS_SIMPLE || style->tactics == TACTICS_RANDOM)
        return false;
    thought->view = view;
    thought->question = question;
    thought->style = style;
    thought->profiles = &mind->scratch->profiles;
    planner->count = 0;
    planner->chosen = NULL;
    return try_brawling(thought, command);
}

/* With `search` played as `smart`. */
static ALWAYS_INLINE bool decide_at_once(Mind *mind, const View *view, const Question *question,
                                         Command *command)
{
    return try_without_thinking(mind, view, question, command) || think(mind, view, question, command);
}

static bool decide_in_a_rollout(void *mind, const View *view, const Question *question, Command *command)
{
    return decide_at_once(mind, view, question, command);
}

static bool prepare(Mind *mind, const View *view)
{
    if (RARELY(!mind->scratch)) {
        mind->scratch = allocate_zeroed(1, sizeof *mind->scratch);
        if (!mind->scratch)
            return false;
        mind->scratch->casual = casual_weights(&smart_weights);
    }
    return prepare_profiles(&mind->scratch->profiles, view_content(view));
}

/* Searches beyond the choice, or explains it, or both. */
static NEVER_INLINE bool follow_up(Mind *mind, const View *view, const Question *question, Command *command)
{
    Planner *planner = &mind->scratch->planner;
    int rollouts = 0;
    if (planner->thought.style->tactics == TACTICS_SEARCH && question->kind == ASK_TURN) {
        Lookout *lookout = &mind->scratch->lookout;
        lookout->context = mind;
        lookout->decide = decide_in_a_rollout;
        rollouts = look_ahead(planner, lookout, &mind->rng, command);
    }
    if (mind->reasons && rollouts > 0)
        explain_search(mind->reasons, view, command, rollouts);
    else if (mind->reasons && !rollouts)
        explain_plan(mind->reasons, planner, command);
    return rollouts >= 0;
}

bool decide(Mind *mind, const struct Fight *fight, const Question *question, Command *command)
{
    const View view = {fight, question->actor};
    if (RARELY(!prepare(mind, &view) || !decide_at_once(mind, &view, question, command)))
        return false;
    if (RARELY(mind->reasons || mind->scratch->planner.thought.style->tactics == TACTICS_SEARCH))
        return follow_up(mind, &view, question, command);
    return true;
}

void mind_free(Mind *mind)
{
    Scratch *scratch = mind->scratch;
    if (scratch) {
        free_profiles(&scratch->profiles);
        free_repertoires(&scratch->repertoires);
        free_elsewhere(&scratch->planner.elsewhere);
        deallocate(scratch->lookout.sample);
        deallocate(scratch->lookout.world);
    }
    deallocate(scratch);
}

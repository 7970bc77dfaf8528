#include "engine/tactics/plan/ordering.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/assess/harm.h"
#include "engine/tactics/plan/listing.h"
#include "engine/tactics/plan/openers.h"
#include "engine/tactics/plan/placing.h"
#include "engine/tactics/value/uses.h"

/* What it could add to a hit this turn with a Bonus Action, if it keeps that. */
static float worth_of_keeping_bonus(Planner *planner, const Choice *main)
{
    static const float HITS_ONCE = 0.8F;
    Situation *situation = &planner->thought.situation;
    if (!main || !feature_of(planner, main)->attack.reach_feet || !main->command.target)
        return 0;
    return HITS_ONCE * worth_of_hurting(situation, combatant(situation, main->command.target),
                                        bonus_damage_on_a_hit(planner->thought.view));
}

static bool compete(const Planner *planner, const Choice *main, const Choice *extra)
{
    return (main->expense.slot && extra->expense.slot) || (feature_of(planner, main)->spell.concentration &&
                                                           feature_of(planner, extra)->spell.concentration);
}

static bool cures_itself(const Planner *planner, const Choice *extra)
{
    const Combatant *self = planner->thought.situation.self;
    CreatureId target = named_target(&extra->command, 0);
    if (target && target != self->id)
        return false;
    const Content *content = view_content(planner->thought.view);
    NodeRef steps = feature_of(planner, extra)->steps;
    if (self->vigour < 1 &&
        (find_step(content, steps, STEP_remove) || find_step(content, steps, STEP_escape)))
        return true;
    return is_near_death(self) && find_step(content, steps, STEP_heal);
}

/* Would it be worth less once the action is spent? */
static bool helps_the_action(Planner *planner, const Choice *extra)
{
    static const float NOTICEABLY = 1.1F;
    Estimate estimate;
    if (cures_itself(planner, extra))
        return true;
    if (!feature_of(planner, extra)->derived.lays_effect || feature_of(planner, extra)->derived.rolls_attack)
        return false;
    if (feature_of(planner, extra)->derived.hostile || extra->command.target_count)
        return true;
    start_estimate(&estimate, &planner->thought, planner->thought.question, &extra->command);
    float before = worth_of_use(&estimate);
    estimate.offense = 0;
    return before > NOTICEABLY * worth_of_use(&estimate) || feature_of(planner, extra)->limits.uses;
}

/* Help for the fallen and what makes the action better come before it. Anything else can wait until after,
 * and then be weighed against the attacks that a Bonus Action could make. */
static bool goes_first(Planner *planner, const Choice *main, const Choice *extra)
{
    bool rescues = is_a_rescue(&planner->thought, extra);
    if (is_an_opener(&planner->thought, extra) && extra->score > main->score)
        return true;
    if (extra->needs_move)
        return rescues && extra->score > main->score / 2;
    return rescues || helps_the_action(planner, extra);
}

bool is_a_trifle(const Planner *planner, const Choice *choice)
{
    const Thought *thought = &planner->thought;
    const Combatant *self = thought->situation.self;
    float exchange = thought->situation.foes.count ? thought->situation.exchange : 1;
    float at_will = greater(self->profile->melee.damage, self->profile->ranged.damage) * exchange;
    bool is_a_gift =
        choice->expense.uses_left && (choice->expense.cost == COST_ACTION || !thought->situation.foes.count);
    return (feature_of(planner, choice)->kind == KIND_SPELL || is_a_gift) &&
           choice->score < thought->weights->restlessness * at_will;
}

/* The better extra would have to wait, and one that helps the action cannot. */
static const Choice *nearly_as_good_from_here(Planner *planner, const Choice *main, const Choice *extra)
{
    float bar = extra->score / 2;
    const Choice *here = best_choice(planner, EXTRA_CHOICES, (Exclusions){.moves = true});
    return here && here->score > bar && !compete(planner, main, here) ? here : NULL;
}

const Choice *first_of(Planner *planner, const Choice *main)
{
    const Choice *extra = best_choice(planner, EXTRA_CHOICES, (Exclusions){0});
    if (extra && is_a_trifle(planner, extra))
        extra = NULL;
    if (!main || !extra)
        return main ? main : extra;
    if (extra->expense.cost == COST_BONUS && has_rule(view_self(planner->thought.view), RULE_ACTION_OR_BONUS))
        return extra->score > main->score &&
                       (is_a_rescue(&planner->thought, extra) || !helps_the_action(planner, extra))
                   ? extra
                   : main;
    float bar = extra->expense.cost == COST_BONUS ? worth_of_keeping_bonus(planner, main) : 0;
    if (compete(planner, main, extra)) {
        const Choice *instead =
            best_choice(planner, MAIN_CHOICES,
                        (Exclusions){.slots = extra->expense.slot,
                                     .concentration = feature_of(planner, extra)->spell.concentration});
        if (extra->score > bar + main->score - (instead ? instead->score : 0))
            return extra;
        extra = best_choice(planner, EXTRA_CHOICES,
                            (Exclusions){.slots = main->expense.slot,
                                         .concentration = feature_of(planner, main)->spell.concentration});
    }
    if (extra && extra->needs_move && !main->needs_move && !goes_first(planner, main, extra))
        extra = nearly_as_good_from_here(planner, main, extra);
    return extra && extra->score > bar && goes_first(planner, main, extra) ? extra : main;
}

/* `simple`: the nearest foe, the attack that deals the most, and never a step back. */
#include "engine/tactics/tactics.h"

enum { USUAL_CHANCE = 60 };

/* The attack or cantrip that deals the most over the whole action; with `from_here`, of those that reach
 * `foe` now. */
static FeatureRef best_attack(const View *view, const Question *question, CreatureId foe, bool from_here,
                              Command *command)
{
    const Content *content = view_content(view);
    FeatureRef best = 0;
    int64_t most = -1;
    FOR_USABLE (ref, view) {
        const Feature *feature = content_feature(content, ref);
        Command attack = {.verb = verb_for(feature), .actor = view->self, .target = foe, .with = ref};
        bool cantrip = never_runs_out(feature) && feature->derived.harmful && feature->cost == COST_ACTION &&
                       feature->aiming.kind == AIM_OTHER;
        if ((!feature->attack.kind && !cantrip) ||
            !(from_here ? view_accepts(view, question, &attack)
                        : view_can_use(view, question, &attack) && view_could_target(view, ref, foe)))
            continue;
        int attacks = question->kind == ASK_TURN ? 1 + max_of(0, view_attacks_left_after(view, ref)) : 1;
        Supposition use;
        Sighting sighting = view_sighting(view, foe);
        view_suppose(view, question, &attack, &use);
        int64_t damage = cantrip ? (int64_t)damage_of_cantrip(view, &use, feature) * USUAL_CHANCE *
                                           (feature->aiming.may_repeat ? view_most_targets(view, &use) : 1) -
                                       1
                                 : (int64_t)attacks * mean_damage(view, &use, feature->attack.damage) *
                                       view_forecast_attack(view, &use, &sighting, NULL, from_here).hit;
        if (damage > most) {
            most = damage;
            best = ref;
            *command = attack;
        }
    }
    return best;
}

static bool attack_anyone(const View *view, const Question *question, Command *command)
{
    FOR_FOES (foe, view) {
        if (best_attack(view, question, foe, true, command))
            return true;
    }
    return false;
}

static bool take_turn(const View *view, const Question *question, Command *command)
{
    CreatureId foe = wanted_foe(view);
    const Style *style = view->intent->style;
    if (try_standing(view, question, command) ||
        (style->flight && wants_to_flee(view) && try_fleeing(view, question, command)) ||
        (style->finishes_dying && try_finishing(view, question, command)))
        return true;
    if (!foe)
        return try_seeking(view, question, command);
    FeatureRef wanted = best_attack(view, question, foe, false, command);
    int feet = wanted ? best_feet(content_feature(view_content(view), wanted)) : FEET_PER_SQUARE;
    if (wanted && try_closing_in(view, question, foe, feet, command))
        return true;
    if (best_attack(view, question, foe, true, command) || attack_anyone(view, question, command))
        return because(view, "it is its most damaging attack on the nearest foe");
    if (wanted)
        return try_standard(view, question, view->self, "escape", command) ||
               try_dashing(view, question, foe, feet, command);
    return view_self(view)->dashes &&
           try_closing_in(view, question, foe, view_own_block(view)->derived.reach_feet, command);
}

void decide_simple(const View *view, const Question *question, fray_rng *rng, Command *command)
{
    if (question->kind != ASK_TURN)
        decide_smart(view, question, rng, command);
    else if (!is_able(view_self(view)) || !take_turn(view, question, command))
        give_up(view, question, command);
}

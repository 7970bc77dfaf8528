/* `simple`: the nearest foe, the attack that deals the most, and never a step back. */
#include "engine/tactics/plan/habits.h"
#include "engine/tactics/plan/hands.h"
#include "engine/tactics/plan/turn.h"
#include "engine/tactics/players/players.h"
#include "engine/tactics/value/uses.h"

static const float LEAST_DAMAGE = 0.5F;

static float mean_damage(const View *view, const Supposition *use, NodeRef parts)
{
    float total = 0;
    FOR_NODES (node, view_content(view), parts) {
        float share =
            node->part.type == DAMAGE_SAME ? 1 : view_damage_share(view, use->target, node->part.type);
        total += share * greater(LEAST_DAMAGE, view_mean(view, use, node->part.amount));
    }
    return total;
}

static bool is_cantrip(const Feature *feature)
{
    return feature->kind == KIND_SPELL && !feature->limits.uses &&
           (!feature->spell.level || feature->spell.slotless) && feature->derived.harmful &&
           feature->cost == COST_ACTION && feature->aiming.kind == AIM_OTHER;
}

static float damage_of_action(const Thought *thought, const Command *attack, bool from_here)
{
    const View *view = thought->view;
    const Feature *feature = view_feature(view, attack->with);
    Supposition use;
    view_suppose(view, thought->question, attack, &use);
    if (feature->attack.kind)
        return (float)(1 + max_of(0, view_attacks_left_after(view, attack->with))) *
               mean_damage(view, &use, feature->attack.damage) *
               view_forecast_attack(view, &use, NULL, from_here).hit;
    const Node *first = content_node(view_content(view), feature->steps);
    if (first->kind != STEP_spell_attack && first->kind != STEP_save)
        return -1;
    int shots = feature->aiming.may_repeat ? view_most_targets(view, &use) : 1;
    return mean_damage(view, &use, first->test.damage) * USUAL_HIT_CHANCE * (float)shots - TOKEN_WORTH / 10;
}

/* The attack or cantrip that deals the most over the whole action; with `from_here`, of those that reach
 * `foe` now. */
static FeatureRef best_attack(const Thought *thought, CreatureId foe, bool from_here, Command *command)
{
    const View *view = thought->view;
    const Question *question = thought->question;
    FeatureRef best = 0;
    float most = -TOKEN_WORTH / 100;
    FOR_USABLE (ref, view) {
        const Feature *feature = view_feature(view, ref);
        Command attack = {.verb = verb_for(feature), .actor = view->self, .target = foe, .with = ref};
        if ((!feature->attack.kind && !is_cantrip(feature)) ||
            (thought->style->never && view_feature_is_among(view, thought->style->never, ref)))
            continue;
        if (from_here ? !view_accepts(view, question, &attack)
                      : !view_can_use(view, question, &attack) || !view_could_target(view, ref, foe))
            continue;
        float damage = damage_of_action(thought, &attack, from_here);
        if (damage > most) {
            most = damage;
            best = ref;
            *command = attack;
        }
    }
    return best;
}

static bool attack_anyone(const Thought *thought, Command *command)
{
    FOR_FOES (foe, thought->view) {
        if (best_attack(thought, foe, true, command))
            return true;
    }
    return false;
}

static bool take_turn(Planner *planner, Command *command)
{
    Thought *thought = &planner->thought;
    const View *view = thought->view;
    const Style *style = thought->style;
    CreatureId prey = style->prey || style->marked ? situation_of(thought)->prey : NOBODY;
    CreatureId foe = prey ? prey : view_nearest_foe(view);
    if (try_standing(thought, command) ||
        (style->flight && wants_to_flee(thought) && try_fleeing(thought, command)) ||
        (style->finishes_dying && try_finishing(thought, command)) || try_regaining_weapon(thought, command))
        return true;
    if (!foe)
        return try_seeking(thought, command);
    if (style->open_with && plan_opening(planner, command))
        return true;
    FeatureRef wanted = best_attack(thought, foe, false, command);
    int feet = wanted ? best_feet(view_feature(view, wanted)) : FEET_PER_SQUARE;
    if (wanted && try_closing_in(thought, foe, feet, prey, command))
        return true;
    if (best_attack(thought, foe, true, command) || attack_anyone(thought, command))
        return because(thought, "it is its most damaging attack on the nearest foe");
    if (wanted)
        return try_standard(thought, view->self, "escape", command) ||
               try_making_room_to_shoot(thought, command) || try_dashing(thought, foe, feet, command);
    return view_self(view)->dashes &&
           try_closing_in(thought, foe, view_own_block(view)->derived.reach_feet, prey, command);
}

void decide_simple(Planner *planner, Command *command)
{
    Thought *thought = &planner->thought;
    if (thought->question->kind != ASK_TURN)
        decide_smart(planner, command);
    else if (!is_able(view_self(thought->view)) || !take_turn(planner, command))
        give_up(thought, command);
}

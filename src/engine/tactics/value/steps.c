#include "engine/tactics/value/steps.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/assess/harm.h"
#include "engine/tactics/value/lasting.h"
#include "engine/tactics/value/moments.h"
#include "engine/tactics/value/movement.h"
#include "engine/tactics/value/prices.h"
#include "engine/tactics/value/uses.h"
#include "engine/tactics/value/zones.h"

/* Of one branch, which leaves the estimate as it was. */
static float worth_of_branch(const Estimate *estimate, NodeRef steps)
{
    if (!steps)
        return 0;
    Estimate branch = *estimate;
    return worth_of_steps(&branch, steps);
}

static float worth_of_if(Estimate *estimate, const Node *step)
{
    float chance = chance_that(estimate, step->branch.test);
    if (chance >= 1 || chance <= 0)
        return worth_of_steps(estimate, chance > 0 ? step->branch.then : step->branch.otherwise);
    return chance * worth_of_branch(estimate, step->branch.then) +
           (1 - chance) * worth_of_branch(estimate, step->branch.otherwise);
}

static float worth_of_to(const Estimate *estimate, const Node *step)
{
    const Supposition *use = &estimate->use;
    const CreatureId roles[] = {[ROLE_TARGET] = use->target,
                                [ROLE_SELF] = use->self,
                                [ROLE_SOURCE] = use->source,
                                [ROLE_OTHER] = use->question->third};
    if (!roles[step->branch.value])
        return 0;
    Estimate turned = turned_to(estimate, roles[step->branch.value]);
    return worth_of_steps(&turned, step->branch.then);
}

static float worth_of_each(const Estimate *estimate, const Node *step)
{
    Command there = *estimate->use.command;
    Estimate around = *estimate;
    if (step->branch.around == AROUND_TARGET) {
        there.point = (MaybePoint){corner_of(estimate->target->seen.box), true};
        around.use.self = estimate->use.target;
    }
    around.use.command = &there;
    CreatureList caught;
    view_list_area(estimate->view, &around.use, step->branch.value, step->branch.test, &caught);
    around.use.self = estimate->use.self;
    float total = 0;
    if (step->branch.around == AROUND_TARGET && view_holds(estimate->view, &estimate->use, step->branch.test))
        total += worth_of_branch(estimate, step->branch.then);
    FOR_LISTED (id, &caught) {
        Estimate each = turned_to(&around, id);
        if (step->branch.around != AROUND_TARGET || id != estimate->use.target)
            total += worth_of_steps(&each, step->branch.then);
    }
    return total;
}

static float worth_of_each_under(const Estimate *estimate, const Node *step)
{
    const View *view = estimate->view;
    float total = 0;
    for (const Effect *effect = NULL; (effect = view_next_known_effect(view, effect));) {
        if (effect->source != view->self || !effect->bearer ||
            !view_effect_is_named(view, effect, step->branch.value))
            continue;
        Estimate each = turned_to(estimate, effect->bearer);
        total += worth_of_steps(&each, step->branch.then);
    }
    return total;
}

/* A row holds from its number up to the next row's. The target's Hit Points lie about their guess. Any other
 * amount is taken to be one die: a d6 if it hangs on what is yet to be. */
static float worth_of_table(const Estimate *estimate, const Node *step)
{
    float least = 0.6F * estimate->target->hp, most = 1 + 1.4F * estimate->target->hp, total = 0;
    if (node_of(estimate, step->branch.value)->amount.of != BIT(OF_HP)) {
        float mean = mean_of(estimate, step->branch.value);
        least = 1;
        most = mean > 0 ? greater(2, 2 * mean) : 7;
    }
    FOR_NODES (row, content_in(estimate), step->branch.then) {
        float end = row->next ? (float)node_of(estimate, row->next)->row.from : most;
        float chance = greater(0, lesser(end, most) - greater(least, (float)row->row.from)) / (most - least);
        total += chance * worth_of_branch(estimate, row->row.value);
    }
    return total;
}

static float worth_of_outcome(const Estimate *estimate, float damage, WordSet types, NodeRef steps)
{
    Estimate after = *estimate;
    after.dealt += damage;
    return worth_of_harm(estimate, damage, types) + worth_of_steps(&after, steps);
}

static float damage_with_bonus(const Estimate *estimate, NodeRef parts)
{
    float damage = damage_of(estimate, parts);
    return damage > 0 && !estimate->later ? damage + view_damage_bonus(estimate->view, &estimate->use)
                                          : damage;
}

/* One round is enough to show that spells slide off a foe. */
static bool slides_off(const Estimate *estimate)
{
    const Combatant *target = estimate->target;
    return estimate->use.casting.spell && target->seen.foe && !target->profile &&
           RARELY(profile_of(estimate->situation->profiles, target->seen.kind)->ignores_spells) &&
           view_round(estimate->view) > 1;
}

static float chance_to_fail(const Estimate *estimate, const Node *save)
{
    const View *view = estimate->view;
    if (slides_off(estimate))
        return 0;
    if (save->test.succeeds && view_holds(view, &estimate->use, save->test.succeeds))
        return 0;
    if (save->test.fails && view_holds(view, &estimate->use, save->test.fails))
        return 1;
    float chance = view_chance_to_fail(view, &estimate->use, save->test.with,
                                       (int)mean_of(estimate, save->test.dc), save->test.conditions);
    if (save->test.advantage && view_holds(view, &estimate->use, save->test.advantage))
        return chance * chance;
    if (save->test.disadvantage && view_holds(view, &estimate->use, save->test.disadvantage))
        return chance * (2 - chance);
    return chance;
}

/* A foe that can turn a failure into a success does so against what matters. Each time leaves it one fewer.
 */
static float share_not_shrugged(const Estimate *estimate)
{
    const Combatant *target = estimate->target;
    bool shrugs = target->profile ? target->profile->shrugs > 0 : target->seen.legendary;
    if (!shrugs || !target->seen.foe)
        return 1;
    return lesser(0.8F, 0.1F + 0.1F * (float)view_round(estimate->view));
}

static float worth_of_save(Estimate *estimate, const Node *step)
{
    float fails = chance_to_fail(estimate, step), damage = damage_with_bonus(estimate, step->test.damage);
    WordSet types = types_of(estimate, step->test.damage);
    Estimate failed = *estimate;
    failed.fails = fails;
    failed.dealt += damage;
    float on_failure = worth_of_harm(estimate, damage, types);
    if (step->test.fail && fails > 0)
        on_failure += share_not_shrugged(estimate) * worth_of_steps(&failed, step->test.fail);
    float lesser_damage = step->test.half ? damage / 2 : 0;
    float on_success = worth_of_outcome(estimate, lesser_damage, types, step->test.success);
    estimate->dealt += fails * damage + (1 - fails) * lesser_damage;
    return fails * on_failure + (1 - fails) * on_success;
}

static float worth_of_attack_roll(const Estimate *estimate, const Node *step)
{
    if (slides_off(estimate))
        return 0;
    Forecast forecast = view_forecast_attack(estimate->view, &estimate->use, step, estimate->exact);
    float damage = damage_with_bonus(estimate, step->test.damage);
    WordSet types = types_of(estimate, step->test.damage);
    float on_hit = worth_of_outcome(estimate, damage, types, step->test.success) +
                   worth_of_riders(estimate, &forecast, damage);
    on_hit *= share_kept_after_backlash(estimate, &forecast);
    return forecast.hit * on_hit + forecast.critical * worth_of_harm(estimate, damage, 0) * 0.8F +
           (1 - forecast.hit) *
               worth_of_outcome(estimate, step->test.half ? damage / 2 : 0, types, step->test.fail);
}

static float worth_of_attacking_again(const Estimate *estimate)
{
    static const float WITHOUT_ITS_MODIFIER = 0.6F;
    const Combatant *self = estimate->situation->self;
    NodeRef damage = content_feature(content_in(estimate), estimate->use.question->cause)->attack.damage;
    if (types_of(estimate, damage) & estimate->target->suspected.proven)
        return 0;
    return worth_of_harm(estimate, WITHOUT_ITS_MODIFIER * self->threat / self->attacks, 0);
}

static float worth_of_dealing(Estimate *estimate, float damage, WordSet types)
{
    float worth = worth_of_harm(estimate, damage, types);
    estimate->dealt += damage;
    return worth;
}

static float worth_of_heal(const Estimate *estimate, const Node *step)
{
    const Creature *friend = view_ally(estimate->view, estimate->use.target);
    float amount = mean_of(estimate, step->plain.value);
    if (!friend)
        return for_us(estimate, amount * estimate->target->hp_worth);
    if (has_rule(friend, RULE_NO_HEALING) || friend->status >= STATUS_DEAD)
        return 0;
    float missing = (float)(friend->max_hp - friend->hp);
    if (step->plain.flag & BIT(HEALS_TO_HALF))
        missing = (float)max_of(0, friend->max_hp / 2 - friend->hp);
    if (estimate->later)
        missing = greater(missing, amount / 2);
    if (step->plain.detail)
        amount = lesser(amount,
                        (float)view_uses_left_in(estimate->view, estimate->use.feature, step->plain.detail));
    amount = lesser(amount, missing);
    float drawn = step->plain.detail ? 0.1F * amount * estimate->target->hp_worth : 0;
    return worth_of_healing(estimate->situation, estimate->target, amount) - drawn;
}

static float worth_of_temp_hp(const Estimate *estimate, const Node *step)
{
    const Creature *friend = view_ally(estimate->view, estimate->use.target);
    float amount = mean_of(estimate, step->value);
    if (!friend)
        return for_us(estimate, amount * estimate->target->hp_worth);
    static const float FOR_AN_ACTION = 0.25F; /* An action is better spent on ending the fight. */
    if (!friend->hp)
        return 0;
    if (feature_in(estimate)->cost == COST_ACTION && !estimate->later)
        amount *= FOR_AN_ACTION;
    return worth_of_healing(estimate->situation, estimate->target,
                            amount - (estimate->later ? 0 : (float)friend->temp_hp));
}

static float worth_of_felling(const Estimate *estimate)
{
    const Combatant *target = estimate->target;
    if (target->seen.lies_at_zero)
        return -worth_of_turns(estimate, 2);
    return worth_of_harm(estimate, 2 * greater(1, target->hp), 0);
}

static float worth_of_reviving(const Estimate *estimate)
{
    const Combatant *target = estimate->target;
    float worth = price_of_dropping(estimate->situation, target) + target->turn_worth;
    return target->seen.foe ? -worth : target->seen.status == STATUS_DEAD ? worth : 0;
}

static bool is_wounded_each_turn(const Estimate *estimate)
{
    const Content *content = content_in(estimate);
    for (const Effect *effect = NULL;
         (effect = view_next_effect(estimate->view, estimate->use.target, effect));) {
        NodeRef triggers = node_of(estimate, effect->node)->lasting.triggers;
        if (effect->node && !is_zone(effect) && triggers_deal_damage(content, triggers) &&
            (trigger_moments(content, triggers, false) & (BIT64(WHEN_TURN_START) | BIT64(WHEN_TURN_END))))
            return true;
    }
    return false;
}

static float worth_of_stabilizing(const Estimate *estimate)
{
    const Creature *friend = view_ally(estimate->view, estimate->use.target);
    if (!friend || friend->status != STATUS_DYING || is_wounded_each_turn(estimate))
        return 0;
    return worth_of_averting_death(estimate->situation, estimate->target) *
           chance_to_live_on(estimate->situation);
}

/* A second action is a second round of attacks, once those of the first are made and if a foe is near enough.
 */
static float worth_of_regaining(const Estimate *estimate, WordSet resources)
{
    const Creature *friend = view_ally(estimate->view, estimate->use.target);
    const Combatant *who = estimate->target;
    if (!friend || !(friend->paid & BIT(COST_ACTION)) || estimate->offense > 0)
        return 0;
    find_contacts(estimate->situation);
    if (!(resources & BIT(RESOURCE_ACTION)) ||
        who->nearest_feet > fighting_feet(who) + movement_left(friend) / 2)
        return 0;
    if (who == estimate->situation->self && !could_get_at_a_foe(estimate))
        return 0;
    return lesser(who->turn_worth, estimate->situation->foes.hp * estimate->situation->exchange);
}

static float turns_lost_to(Compulsion compulsion)
{
    switch (compulsion) {
    case COMPEL_RECOIL:
        return 0.2F;
    case COMPEL_APPROACH:
    case COMPEL_BEELINE:
    case COMPEL_MARCH:
        return 0.3F;
    case COMPEL_RETREAT:
        return 0.6F;
    default:
        return 1;
    }
}

/* A turn can be lost only once, so later steps have that much less of it to take. */
static float worth_of_compulsion(Estimate *estimate, Compulsion compulsion)
{
    const Combatant *target = estimate->target;
    float turns = turns_lost_to(compulsion);
    float worth = worth_of_turns(estimate, -turns * target->vigour);
    if (estimate->later)
        estimate->offense = greater(0, estimate->offense - turns);
    return is_inflicted_on_a_friend(estimate) ? worth * estimate->situation->weights->friendly_fire : worth;
}

/* A brawler that is lifted off the ground loses a turn, or if a spell keeps it there, those that it takes to
 * beat the others. An archer shoots on, out of its opponents' reach. */
static float worth_of_lifting(const Estimate *estimate, float feet)
{
    enum { OUT_OF_REACH_FEET = 20 };
    const Combatant *who = estimate->target;
    if (feet <= 0 || who->seen.box.z || who->seen.flies)
        return 0;
    float share = lesser(1, feet / OUT_OF_REACH_FEET);
    float turns = 1;
    if (who->seen.foe && estimate->use.casting.spell && estimate->use.casting.concentration)
        turns += lesser(3, (estimate->situation->foes.hp - who->hp) / estimate->situation->friends.threat);
    if (fights_in_melee(who))
        return worth_of_turns(estimate, -share * turns * who->vigour * (1 - who->ranged / who->threat));
    return who->seen.foe
               ? worth_of_turns(estimate, share * estimate->situation->friends.melee_share * who->rounds)
               : 0;
}

/* A cure may be only for what some kinds of thing have laid, and does nothing for being inside a creature. */
static WordSet curable_by(const Estimate *estimate, const Node *step)
{
    WordSet conditions = step->plain.value;
    for (const Effect *effect = NULL;
         (conditions & estimate->target->seen.conditions) &&
         (effect = view_next_effect(estimate->view, estimate->use.target, effect));) {
        if (is_flagged(&node_of(estimate, effect->node)->lasting, LASTING_CARRIED) &&
            !(step->plain.value & BIT(GRAPPLED)))
            conditions &= ~effect->conditions;
        Supposition giver;
        view_suppose_effect(estimate->view, effect, &giver);
        if ((effect->conditions & conditions) && !view_holds(estimate->view, &giver, step->plain.detail))
            conditions &= ~effect->conditions;
    }
    return conditions;
}

/* Changing one shape for another ends nothing. */
static float worth_of_end_effect(const Estimate *estimate, const Node *step)
{
    const Node *next = node_of(estimate, step->next);
    bool renewed =
        step->next && next->kind == STEP_effect && next->lasting.name &&
        names_include(content_in(estimate), step->value, node_of(estimate, next->lasting.name)->name.key);
    return renewed ? 0 : worth_of_ending(estimate, step->value);
}

/* Every kind has a case and there is no default, so that the compiler asks for the worth of a new step. */
static float worth_of_step(Estimate *estimate, const Node *step)
{
    switch ((StepKind)step->kind) {
    case STEP_if:
        return worth_of_if(estimate, step);
    case STEP_to:
        return worth_of_to(estimate, step);
    case STEP_each:
        return worth_of_each(estimate, step);
    case STEP_each_inside:
        return worth_of_each_inside(estimate, step);
    case STEP_each_under:
        return worth_of_each_under(estimate, step);
    case STEP_each_named:
        return worth_of_steps(estimate, step->branch.then);
    case STEP_table:
        return worth_of_table(estimate, step);
    case STEP_run:
        return worth_of_steps(estimate, content_feature(content_in(estimate), step->value)->steps);
    case STEP_save:
        return worth_of_save(estimate, step);
    case STEP_check:
        return (worth_of_outcome(estimate, damage_of(estimate, step->test.damage), 0, step->test.fail) +
                worth_of_branch(estimate, step->test.success)) /
               2;
    case STEP_attack_roll:
    case STEP_spell_attack:
        return worth_of_attack_roll(estimate, step);
    case STEP_attack_again:
        return worth_of_attacking_again(estimate);
    case STEP_damage:
        return worth_of_dealing(estimate, damage_of(estimate, step->value), types_of(estimate, step->value));
    case STEP_lose_hp:
        return worth_of_dealing(estimate, mean_of(estimate, step->value), 0);
    case STEP_lower_max_hp:
        return for_us(estimate, -TOKEN_WORTH);
    case STEP_heal:
        return worth_of_heal(estimate, step);
    case STEP_temp_hp:
        return worth_of_temp_hp(estimate, step);
    case STEP_drop:
    case STEP_kill:
    case STEP_destroy:
    case STEP_leave:
        return worth_of_felling(estimate);
    case STEP_revive:
        return worth_of_reviving(estimate);
    case STEP_stabilize:
        return worth_of_stabilizing(estimate);
    case STEP_exhaust:
        return worth_of_turns(estimate,
                              -0.15F * greater(0, mean_of(estimate, step->value)) * estimate->target->rounds);
    case STEP_summon:
        return worth_of_summons(estimate, step);
    case STEP_split:
        return estimate->situation->self->turn_worth;
    case STEP_condition:
    case STEP_effect:
    case STEP_grapple:
        return worth_of_lasting(estimate, step);
    case STEP_zone:
        return worth_of_zone_step(estimate, step);
    case STEP_move_zone:
        return worth_of_moving_zone(estimate);
    case STEP_remove:
        return worth_of_removing(estimate, curable_by(estimate, step));
    case STEP_dispel:
        return worth_of_ending(estimate, 0);
    case STEP_end_effect:
        return worth_of_end_effect(estimate, step);
    case STEP_break_concentration:
        if (estimate->target == estimate->situation->self)
            return -worth_of_concentration(estimate->thought);
        return estimate->target->seen.concentrates ? worth_of_turns(estimate, -1) : 0;
    case STEP_raise_ac:
        return worth_of_raising_ac(estimate, mean_of(estimate, step->value));
    case STEP_add_to_roll:
        return worth_of_adding_to_roll(estimate, mean_of(estimate, step->value));
    case STEP_reroll:
        return worth_of_rerolling(estimate, step);
    case STEP_succeed:
        return worth_of_succeeding(estimate);
    case STEP_extra_damage:
        return worth_of_extra_damage(estimate, 0, step->value) +
               (estimate->target->profile ? 0 : TOKEN_WORTH);
    case STEP_reroll_damage:
    case STEP_reroll_die:
        return worth_of_extra_damage(estimate, 1.5F, 0) + TOKEN_WORTH;
    case STEP_reroll_dice:
        return worth_of_rerolling_dice(estimate, mean_of(estimate, step->value));
    case STEP_reduce_damage:
        return worth_of_less_damage(estimate, mean_of(estimate, step->plain.value));
    case STEP_halve_damage:
        return worth_of_half_damage(estimate);
    case STEP_spend_pact_slot:
        return -price_of_a_pact_slot(estimate->thought);
    case STEP_cancel:
    case STEP_counter:
    case STEP_absorb:
    case STEP_reflect:
    case STEP_turn_back:
        return worth_of_cancelling(estimate);
    case STEP_disarm: /* A weapon at its feet is soon picked up. */
        return step->plain.flag ? worth_of_turns(estimate, -estimate->target->vigour *
                                                               (1 - estimate->target->by_magic) / 2)
                                : 0;
    case STEP_drop_held:
        return is_inflicted_on_a_friend(estimate)
                   ? -estimate->target->turn_worth * (1 - estimate->target->by_magic) / 2
                   : 0;
    case STEP_intercept:
    case STEP_retarget:
        return worth_of_cancelling(estimate) / 3;
    case STEP_redirect:
        return worth_of_redirecting(estimate);
    case STEP_survive:
        return worth_of_surviving(estimate);
    case STEP_slots:
        return worth_of_new_slots(estimate, (int)mean_of(estimate, step->plain.value),
                                  (int)mean_of(estimate, step->plain.detail));
    case STEP_push:
        return worth_of_push(estimate, (int)mean_of(estimate, step->value));
    case STEP_pull:
        return worth_of_push(estimate, -(int)mean_of(estimate, step->value));
    case STEP_rise:
        return worth_of_lifting(estimate, mean_of(estimate, step->value));
    case STEP_compel:
        return worth_of_compulsion(estimate, (Compulsion)step->value);
    case STEP_spend:
        return worth_of_turns(estimate,
                              step->value & BIT(RESOURCE_ACTION) ? -estimate->target->vigour : -0.05F);
    case STEP_regain:
        return worth_of_regaining(estimate, step->value);
    case STEP_teleport:
        return worth_of_teleport(estimate);
    case STEP_leap:
        return feature_in(estimate)->derived.hostile ? worth_of_teleport(estimate) : worth_of_leap(estimate);
    case STEP_move:
        return worth_of_granted_move(estimate, step);
    case STEP_dash:
        return worth_of_more_movement(estimate, best_speed(view_self(estimate->view)), false);
    case STEP_use:
        return worth_of_granted(estimate, step->grant.value, estimate->extra_feet);

    /* Bookkeeping, what matters only between fights, and the standard actions that are chosen by habit. */
    case STEP_restore_max_hp:
    case STEP_revert:
    case STEP_breach:
    case STEP_open_wall:
    case STEP_close_wall:
    case STEP_tunnel:
    case STEP_store_spell:
    case STEP_impact:
    case STEP_drift:
    case STEP_end_zones:
    case STEP_count:
    case STEP_end_spell:
    case STEP_end:
    case STEP_save_again:
    case STEP_ward_named:
    case STEP_grow_immune:
    case STEP_take_half:
    case STEP_expend:
    case STEP_recover_slots:
    case STEP_recover_pact_slots:
    case STEP_rest:
    case STEP_as_if_rested:
    case STEP_swap_initiative:
    case STEP_send:
    case STEP_spend_feet:
    case STEP_make_room:
    case STEP_gamble:
    case STEP_shrug_off:
    case STEP_hold_ground:
    case STEP_send_weapon:
    case STEP_recall_weapon:
    case STEP_weapon_attack:
    case STEP_slip_out:
    case STEP_call_across:
    case STEP_stand:
    case STEP_jump:
    case STEP_hide:
    case STEP_search:
    case STEP_escape:
    case STEP_release:
    case STEP_handle:
    case STEP_reveal:
    case STEP_casting_check:
    case STEP_work_door:
    case STEP_mount:
    case STEP_dismount:
    case STEP_ready:
    case STEP_chosen_check:
    case STEP_stop_concentrating:
    case STEP_KINDS:
        break;
    }
    return 0;
}

float worth_of_steps(Estimate *estimate, NodeRef steps)
{
    if (!steps || estimate->depth >= DEEPEST_ESTIMATE ||
        (RARELY(estimate->target->seen.body) && is_sheltered_from(estimate)))
        return 0;
    float total = 0;
    estimate->depth++;
    FOR_NODES (step, content_in(estimate), steps)
        total += worth_of_step(estimate, step);
    estimate->depth--;
    return total;
}

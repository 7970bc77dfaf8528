#include "engine/tactics/value/lasting.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/assess/harm.h"
#include "engine/tactics/value/duration.h"
#include "engine/tactics/value/movement.h"
#include "engine/tactics/value/steps.h"
#include "engine/tactics/value/triggers.h"
#include "engine/tactics/value/zones.h"

static float threat_of_form(const Estimate *estimate, BlockRef form, const Force *opponents)
{
    const Profile *profile = profile_of(estimate->situation->profiles, form);
    const Routine *melee = &profile->melee, *ranged = &profile->ranged;
    return profile->burst + greater(melee->damage * usual_hit_chance(melee->to_hit, opponents->ac),
                                    ranged->damage * usual_hit_chance(ranged->to_hit, opponents->ac));
}

/* Beside what a friend takes now. */
static float exposure_in_form(const Estimate *estimate, const Block *form)
{
    const Force *foes = &estimate->situation->foes;
    const Combatant *bearer = estimate->target;
    int to_hit = foes->count ? foes->members[0]->to_hit : 0;
    float resisted = form->resistances & BIT(DAMAGE_SLASHING) ? 0.5F : 1;
    return resisted * usual_hit_chance(to_hit, (float)form->ac) /
           (view_exposure_of(estimate->view, bearer->id) * usual_hit_chance(to_hit, bearer->ac));
}

/* In another form it fights as that form does, behind whatever Hit Points the form brings. */
static float worth_of_form(const Estimate *estimate, const Lasting *lasting, BlockRef form, Duration duration)
{
    const Combatant *bearer = estimate->target;
    const Block *block = content_block(content_in(estimate), form);
    if (!form || !block->hp)
        return 0;
    float threat = threat_of_form(estimate, form, opponents_of(estimate->situation, bearer));
    float padding = is_flagged(lasting, LASTING_FORM_HP) ? (float)block->hp : 0;
    Leverage leverage = {.offense = threat / bearer->threat, .exposure = 1, .mobility = 1};
    if (bearer->seen.foe)
        return worth_of_leverage(estimate, leverage, duration) - padding * bearer->hp_worth;
    /* One who kept its distance would have to close in, and gives up whatever else it could do. */
    leverage.offense *= fights_in_melee(bearer) ? 0.9F : 0.7F;
    if (max_of(block->speeds[MODE_WALK], block->speeds[MODE_FLY]) < bearer->speed_feet / 2 &&
        !view_board(estimate->view)->flooded)
        leverage.offense /= 2;
    if (padding <= 0)
        leverage.exposure = exposure_in_form(estimate, block);
    return worth_of_leverage(estimate, leverage, duration) +
           worth_of_healing(estimate->situation, bearer, padding);
}

/* So that it does not change from one shape or stance to another for ever. */
static bool has_another_option(const Estimate *estimate)
{
    const Feature *feature = feature_in(estimate);
    if (feature->options.count < 2 || feature->timing.moments || estimate->later)
        return false;
    for (const Effect *effect = NULL;
         (effect = view_next_effect(estimate->view, estimate->target->id, effect));) {
        if (content_feature(content_in(estimate), effect->feature)->key == feature->key &&
            effect->source == estimate->view->self)
            return true;
    }
    return false;
}

static bool would_change_nothing(const Estimate *estimate, const Node *step, WordSet conditions)
{
    const Lasting *lasting = &step->lasting;
    const View *view = estimate->view;
    CreatureId bearer = estimate->target->id;
    bool adds_up = is_flagged(lasting, LASTING_STACKS) && lasting->count;
    const Creature *friend = view_ally(view, bearer);
    const Sighting *seen = &estimate->target->seen;
    bool is_down = seen->foe && (seen->lies_at_zero || (step->kind == STEP_grapple && !seen->can_act));
    if (RARELY(lasting->while_true) && friend && !best_speed(friend) &&
        asks_for(content_in(estimate), lasting->while_true, PREDICATE_can_move))
        return true;
    return !estimate->target->seen.fighting || is_down || (!adds_up && view_is_under(view, bearer, step)) ||
           (conditions && !(conditions & ~immunities_in(estimate))) || has_another_option(estimate) ||
           (lasting->become && friend && has_rule(friend, RULE_NO_SHAPESHIFT));
}

/* What comes when it ends, or when the save against it is failed again. */
static float worth_of_sequels(const Estimate *estimate, const Lasting *lasting, Duration duration)
{
    Estimate then = *estimate;
    float worth = 0;
    then.later = true;
    then.offense = 0;
    if (lasting->repeat_fail) {
        float reached =
            lasting->saves_needed ? estimate->fails * estimate->fails * estimate->fails : estimate->fails;
        worth += reached * 0.7F * worth_of_steps(&then, lasting->repeat_fail);
    }
    if (lasting->on_end && duration.turns > 0)
        worth += 0.3F * worth_of_steps(&then, lasting->on_end);
    return worth;
}

static bool is_for_this_round(const Lasting *lasting)
{
    return lasting->until && lasting->until != UNTIL_SOURCE_TURN_END &&
           lasting->until != UNTIL_TARGET_TURN_END;
}

static float worth_of_bearing(const Estimate *estimate, const Lasting *lasting, WordSet conditions,
                              bool running)
{
    const Combatant *bearer = estimate->target;
    Leverage leverage = leverage_of(estimate, conditions, lasting->become ? 0 : lasting->modifiers, running);
    bool defeats = is_flagged(lasting, LASTING_DEFEATS);
    Duration duration = duration_of(estimate, lasting, !defeats && (leverage.is_away || lasting->become));
    float worth = 0;
    if (defeats)
        return worth_of_harm(estimate, 2 * bearer->hp, 0) * rounds_of_upkeep(estimate, lasting) /
               estimate->situation->rounds;
    /* What hinders it now may end before this does. */
    if (!running && bearer->vigour < 1)
        duration.turns *= duration.turns > 1 ? 0.15F + 0.85F * bearer->vigour : bearer->vigour;
    if (bearer->id == estimate->view->self && !running && !estimate->later && is_for_this_round(lasting))
        worth += worth_on_the_map(estimate, &leverage, duration);
    worth += worth_of_leverage(estimate, leverage, duration);
    if (lasting->become && !running)
        worth += worth_of_form(estimate, lasting,
                               view_block_named(estimate->view, &estimate->use, lasting->become), duration);
    else if (lasting->become)
        worth +=
            estimate->by_foe ? -bearer->turn_worth * duration.turns : bearer->turn_worth * duration.turns;
    if (lasting->max_hp && !running && !bearer->seen.foe)
        worth += worth_of_healing(estimate->situation, bearer, mean_of(estimate, lasting->max_hp));
    if (lasting->triggers)
        worth += worth_of_triggers(estimate, lasting, duration);
    if (lasting->action_count && !bearer->seen.foe)
        worth += worth_of_lent_features(estimate, lasting, duration);
    return worth + worth_of_sequels(estimate, lasting, duration);
}

/* With every limb busy, it lets one go to try for another. A sure hold is given up for a chance of one. */
static float price_of_letting_go(const Estimate *estimate)
{
    enum { TIMES_A_CHANCE = 2 };
    const Effect *held = NULL;
    int busy = 0;
    for (const Effect *hold = NULL; (hold = view_next_known_effect(estimate->view, hold));) {
        if (hold->kind == EFFECT_GRAPPLE && hold->source == estimate->view->self &&
            hold->feature == estimate->use.feature && hold->bearer != estimate->target->id) {
            held = hold;
            busy++;
        }
    }
    if (!held || busy < feature_in(estimate)->attack.limbs)
        return 0;
    return TIMES_A_CHANCE *
           greater(estimate->situation->self->turn_worth / 4, worth_of_effect(estimate->thought, held));
}

float worth_of_lasting(const Estimate *estimate, const Node *step)
{
    const Lasting *lasting = &step->lasting;
    WordSet conditions = step->kind == STEP_grapple ? BIT(GRAPPLED) : lasting->conditions;
    if (would_change_nothing(estimate, step, conditions))
        return 0;
    conditions = (conditions | lasting->also) & ~immunities_in(estimate);
    float worth = worth_of_bearing(estimate, lasting, conditions, false);
    if (step->kind == STEP_grapple && !estimate->later)
        worth -= price_of_letting_go(estimate);
    /* Nobody knocks a friend down for its own good. */
    if ((conditions & BIT(PRONE)) && is_inflicted_on_a_friend(estimate) && !lasting->modifiers)
        worth = lesser(worth, -estimate->target->turn_worth / 4);
    return lasting->name ? worth + worth_of_name(estimate, step) : worth;
}

/* A foe that only this effect keeps beaten would have to be fought all over again. */
static float worth_of_keeping_out(const Estimate *estimate, const Effect *effect)
{
    const Combatant *bearer = estimate->target;
    const Situation *situation = estimate->situation;
    if (!bearer->seen.foe || !is_flagged(&node_of(estimate, effect->node)->lasting, LASTING_DEFEATS))
        return 0;
    return bearer->hp * situation->exchange + bearer->turn_worth * situation->rounds;
}

float worth_of_effect(Thought *thought, const Effect *effect)
{
    Estimate estimate;
    if (effect->kind == EFFECT_CASTING || effect->kind == EFFECT_READIED)
        return 2 * situation_of(thought)->self->turn_worth;
    if (!effect->node)
        return 0;
    start_effect_estimate(&estimate, thought, effect);
    if (is_zone(effect))
        return worth_of_running_zone(&estimate, effect);
    if (!view_knows(thought->view, effect->bearer))
        return 0;
    if (!estimate.target->seen.fighting)
        return worth_of_keeping_out(&estimate, effect);
    if (effect->kind == EFFECT_SUMMONED)
        return worth_of_turns(&estimate, estimate.situation->rounds / 2);
    estimate.fails = effect->save_abilities
                         ? view_chance_to_fail(thought->view, &estimate.use, effect->save_abilities,
                                               effect->dc, effect->conditions)
                         : estimate.fails;
    return worth_of_bearing(&estimate, &node_of(&estimate, effect->node)->lasting, effect->conditions, true);
}

/* A spell of a higher level takes a check. */
static float chance_to_dispel(const Estimate *estimate, const Effect *effect)
{
    static const float CHECK_SUCCEEDS = 0.4F;
    return effect->casting.level > estimate->use.casting.level ? CHECK_SUCCEEDS : 1;
}

float worth_of_ending(const Estimate *estimate, NodeRef names)
{
    float total = 0;
    if (estimate->later)
        return 0;
    for (const Effect *effect = NULL;
         (effect = view_next_effect(estimate->view, estimate->use.target, effect));) {
        if (names && view_effect_is_named(estimate->view, effect, names))
            total -= worth_of_effect(estimate->thought, effect);
        else if (!names && effect->casting.rounds > 1 && !effect->until &&
                 !is_flagged(&node_of(estimate, effect->node)->lasting, LASTING_FIRM))
            total -= chance_to_dispel(estimate, effect) * worth_of_effect(estimate->thought, effect);
    }
    return total;
}

float worth_of_removing(const Estimate *estimate, WordSet conditions)
{
    conditions &= estimate->target->seen.conditions;
    if (!conditions || !estimate->target->seen.fighting)
        return 0;
    for (const Effect *effect = NULL;
         (effect = view_next_effect(estimate->view, estimate->target->id, effect));) {
        WordSet hung_on = effect->conditions & ~node_of(estimate, effect->node)->lasting.also;
        if (effect->node && hung_on && !(hung_on & ~conditions))
            conditions |= effect->conditions;
    }
    float rounds = rounds_kept(0.6F, estimate->situation->rounds);
    Estimate undone = *estimate;
    undone.by_foe = true;
    return -worth_of_leverage(&undone, leverage_of(&undone, conditions, 0, true), (Duration){rounds, rounds});
}

/* One who lives by its weapon and can reach a foe holds the line: while it casts, the foe walks past. */
static bool is_needed_in_melee(Situation *situation)
{
    find_contacts(situation);
    const Combatant *self = situation->self;
    return self->nearest && self->melee > self->ranged &&
           self->nearest_feet <= self->speed_feet + self->reach_feet;
}

/* A summoned creature fights until the foes have spent the blows on it that it takes. */
float worth_of_summons(const Estimate *estimate, const Node *step)
{
    const Lasting *lasting = &step->lasting;
    const Situation *situation = estimate->situation;
    BlockRef block = view_block_named(estimate->view, &estimate->use, lasting->summon);
    float hp = lasting->max_hp ? mean_of(estimate, lasting->max_hp)
                               : (float)content_block(content_in(estimate), block)->hp;
    if (!block || hp <= 0 || view_has_summoned(estimate->view, estimate->use.feature, step))
        return 0;
    if (feature_in(estimate)->spell.level && is_needed_in_melee(estimate->situation))
        return 0;
    float number = lasting->number ? mean_of(estimate, lasting->number) : 1;
    float attention = situation->foes.threat / ((float)situation->friends.count + number);
    float rounds = lesser(rounds_of_upkeep(estimate, lasting), 0.5F + hp / attention);
    Estimate own = turned_to(estimate, estimate->view->self);
    float able = between(leverage_of(&own, 0, lasting->modifiers, true).offense, 0, 1);
    float dealt =
        able * threat_of_form(estimate, block, &situation->foes) * situation->exchange * 0.7F * rounds;
    float absorbed =
        0.5F * lesser(hp, attention * rounds) * price_of_a_hit_point(situation, situation->self) * able;
    return situation->weights->summons * number * (dealt + absorbed);
}

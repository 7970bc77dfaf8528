#include "engine/tactics/value/estimate.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/assess/harm.h"
#include "engine/tactics/value/duration.h"
#include "engine/tactics/value/lasting.h"

static void begin(Estimate *estimate, Thought *thought)
{
    estimate->thought = thought;
    estimate->situation = situation_of(thought);
    estimate->view = thought->view;
    estimate->aimed_at = NULL;
    estimate->exact = estimate->by_foe = estimate->later = estimate->zones_are_laid = false;
    estimate->depth = estimate->extra_feet = 0;
    estimate->offense = thought->outlook.offense;
    estimate->fails = 0.5F;
    estimate->blow = 0;
    estimate->zone = estimate->supposed = NULL;
}

void start_estimate(Estimate *estimate, Thought *thought, const Question *question, const Command *command)
{
    begin(estimate, thought);
    view_suppose(thought->view, question, command, &estimate->use);
    turn_to(estimate, estimate->use.target);
}

void start_effect_estimate(Estimate *estimate, Thought *thought, const Effect *effect)
{
    begin(estimate, thought);
    view_suppose_effect(thought->view, effect, &estimate->use);
    estimate->by_foe = !effect->source || !view_ally(thought->view, effect->source);
    estimate->later = true;
    estimate->offense = 0;
    turn_to(estimate, estimate->use.target);
}

/* Damage that is passed on from a blow yet to come is taken to be a part of a usual blow. */
static float mean_of_part(const Estimate *estimate, const Node *part)
{
    static const float PASSED_ON = 0.3F;
    if (estimate->later &&
        (node_of(estimate, part->part.amount)->amount.of & (BIT(OF_DAMAGE) | BIT(OF_DEALT))))
        return PASSED_ON * estimate->blow;
    return greater(0, mean_of(estimate, part->part.amount));
}

bool shrugs_off_the_cause(const Estimate *estimate)
{
    WordSet types =
        content_feature(content_in(estimate), estimate->use.question->cause)->derived.damage_types;
    return types && !(types & ~estimate->target->suspected.immune);
}

static float share_of_damage(const Estimate *estimate, int type)
{
    static const float IF_LIKELY_IMMUNE = 0.15F;
    const Suspicions *suspected = &estimate->target->suspected;
    if (type == DAMAGE_SAME)
        return shrugs_off_the_cause(estimate) ? 0 : 1;
    if (RARELY(suspected->proven & BIT(type)) &&
        (profile_of(estimate->situation->profiles, estimate->target->seen.kind)->healed_by & BIT(type)))
        return -1;
    float share = view_damage_share(estimate->view, estimate->use.target, type);
    if (!RARELY((suspected->immune | suspected->resistant) & BIT(type)) || share != 1)
        return share;
    if (suspected->proven & BIT(type))
        return 0;
    return suspected->immune & BIT(type) ? IF_LIKELY_IMMUNE : IF_RESISTANT;
}

float damage_of(const Estimate *estimate, NodeRef parts)
{
    float total = 0;
    FOR_NODES (node, content_in(estimate), parts)
        total += share_of_damage(estimate, node->part.type) * mean_of_part(estimate, node);
    return greater(0, total);
}

WordSet types_of(const Estimate *estimate, NodeRef parts)
{
    WordSet types = 0;
    FOR_NODES (node, content_in(estimate), parts)
        types |= BIT(node->part.type);
    return types;
}

/* Damage that stops a foe's regeneration is worth a round of that, and is the only end to one that lies at 0.
 * Other damage gains little on one that has no more left than it regains. */
static float worth_on_one_that_heals(const Estimate *estimate, float plain_worth, float damage, WordSet types)
{
    static const float SOON_UNDONE = 0.25F;
    const Combatant *foe = estimate->target;
    const Profile *profile = regeneration_of(estimate->situation, foe);
    if (!profile || view_is_under(estimate->view, foe->id, profile->stopped_by))
        return plain_worth;
    if (!(types & profile->stops_regeneration)) {
        bool rises_again = profile->stops_regeneration && foe->hp <= profile->regeneration;
        return rises_again && estimate->situation->foes.count > 1 ? SOON_UNDONE * plain_worth : plain_worth;
    }
    float worth = profile->regeneration * greater(foe->hp_worth, estimate->situation->exchange / 2);
    if (foe->seen.lies_at_zero)
        return plain_worth + 2 * (worth + foe->turn_worth);
    return plain_worth + worth + 2 * chance_to_drop(damage, foe->hp) * foe->turn_worth;
}

/* At once, or by a save that the damage allows. */
static bool may_end_at_damage(const Content *content, const Lasting *lasting)
{
    FOR_NODES (trigger, content, lasting->triggers) {
        NodeRef steps = trigger->trigger.steps;
        if (has_moment(trigger->trigger.moments, WHEN_DAMAGED) &&
            (find_step(content, steps, STEP_end) || find_step(content, steps, STEP_end_spell)))
            return true;
    }
    return has_moment(lasting->ends_on | lasting->repeat_save, WHEN_DAMAGED);
}

static const Effect *next_ended_by_damage(const Estimate *estimate, CreatureId bearer, const Effect *effect)
{
    while ((effect = view_next_effect(estimate->view, bearer, effect))) {
        if (effect->node &&
            may_end_at_damage(content_in(estimate), &node_of(estimate, effect->node)->lasting))
            break;
    }
    return effect;
}

bool is_only_cowed(const Combatant *foe)
{
    return foe->seen.can_act && (foe->seen.conditions & BIT(FRIGHTENED));
}

static bool is_any_foe_awake(const Estimate *estimate)
{
    const Force *foes = &estimate->situation->foes;
    for (int i = 0; i < foes->count; i++) {
        if (!next_ended_by_damage(estimate, foes->members[i]->id, NULL))
            return true;
    }
    return false;
}

static bool is_struck_alone(const Estimate *estimate)
{
    const FeatureAiming *aiming = &feature_in(estimate)->aiming;
    return estimate->aimed_at && !aiming->leaps && (!aiming->most_targets || aiming->may_repeat);
}

/* When all the foes are under one, someone has to be woken, but one at a time. */
float price_of_waking(const Estimate *estimate)
{
    const Force *foes = &estimate->situation->foes;
    float price = 0;
    for (const Effect *effect = NULL;
         (effect = next_ended_by_damage(estimate, estimate->target->id, effect));)
        price += worth_of_effect(estimate->thought, effect);
    if (price < 0 || !next_ended_by_damage(estimate, estimate->target->id, NULL))
        return 0;
    if (is_any_foe_awake(estimate))
        return is_only_cowed(estimate->target) ? price : greater(2 * price, estimate->target->turn_worth / 2);
    /* The first is woken by an action's blows, and not by one that is left over. */
    bool has_blows = view_has_an_action(estimate->view) || view_is_attacking(estimate->view);
    if (!foes->count || (estimate->target == foes->members[0] && has_blows))
        return 0;
    if (estimate->target == foes->members[0] && !is_only_cowed(estimate->target))
        return estimate->target->turn_worth;
    if (!estimate->target->seen.can_act) /* It would sleep on while the first was fought. */
        price = greater(price, 2 * estimate->target->turn_worth);
    return is_struck_alone(estimate) ? price / 8 : price;
}

/* A foe that is only cowed fights on, and is better struck than nobody. A sleeper is left alone while others
 * are up, unless the blow is likely to finish it. */
static float worth_after_waking(const Estimate *estimate, float worth, float drops)
{
    float price = price_of_waking(estimate), woken = worth - price * (1 - drops);
    if (price <= 0)
        return worth;
    if (is_only_cowed(estimate->target))
        return estimate->aimed_at == estimate->target ? greater(woken, worth / 8) : woken;
    if (!is_any_foe_awake(estimate) && is_struck_alone(estimate))
        return woken;
    return lesser(woken, (2 * drops - 1) * worth);
}

bool is_sheltered_from(const Estimate *estimate)
{
    return estimate->target->seen.body &&
           !asks_for(content_in(estimate), feature_in(estimate)->aiming.test, PREDICATE_type);
}

/* At a helpless target, in blows like this one. Those from beside it are Critical Hits. */
static float blows_to_come(const Estimate *estimate)
{
    static const float IF_CRITICAL = 1.6F;
    const Feature *feature = feature_in(estimate);
    if (!feature->attack.reach_feet || !(estimate->target->seen.conditions & BIT(UNCONSCIOUS)))
        return 1;
    return IF_CRITICAL * (view_has_an_action(estimate->view) ? estimate->situation->self->attacks : 1);
}

/* Fire clears away what a friend has laid to hold the target. */
static float price_of_burning_it_free(const Estimate *estimate, float damage)
{
    const View *view = estimate->view;
    const Combatant *foe = estimate->target;
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        if (!is_flagged(&node_of(estimate, zone->node)->lasting, LASTING_FLAMMABLE) || !zone->source ||
            !view_ally(view, zone->source))
            continue;
        if (view_zone_reaches(view, zone, foe->seen.box))
            return 2 * foe->turn_worth * (1 - chance_to_drop(damage, foe->hp));
    }
    return 0;
}

/* Once it has seen that such damage only makes two of the foe. */
static float price_of_splitting(const Estimate *estimate, WordSet types)
{
    const Combatant *foe = estimate->target;
    bool splits = RARELY(types & foe->suspected.proven) && foe->seen.size > SIZE_SMALL &&
                  profile_of(estimate->situation->profiles, foe->seen.kind)->splits;
    return splits ? foe->turn_worth : 0;
}

float worth_of_harm(const Estimate *estimate, float damage, WordSet types)
{
    const Situation *situation = estimate->situation;
    const Combatant *target = estimate->target;
    bool burns = (types & BIT(DAMAGE_FIRE)) && target->seen.foe && !estimate->later && estimate->dealt <= 0;
    float freeing = burns ? price_of_burning_it_free(estimate, damage) : 0;
    if (damage <= 0)
        return -price_of_splitting(estimate, types) - freeing;
    float worth = worth_of_damage(situation, target, estimate->dealt + damage);
    if (estimate->dealt > 0)
        worth -= worth_of_damage(situation, target, estimate->dealt);
    if (!target->seen.foe)
        return estimate->by_foe ? worth / situation->weights->friendly_fire : worth;
    if (RARELY(target->seen.host) && view_ally(estimate->view, target->seen.host)) {
        const Combatant *host = &situation->all[target->seen.host];
        float shared =
            (worth + worth_of_damage(situation, host, damage) / situation->weights->friendly_fire) / 2;
        /* It has to be fought all the same, while the friend can bear that. */
        return host->hp > 2 * damage ? greater(shared, worth / 8) : shared;
    }
    worth -= freeing;
    if (RARELY(target->seen.regenerates) && target->seen.fighting)
        worth = worth_on_one_that_heals(estimate, worth, damage, types);
    if (!RARELY(target->seen.conditions) || estimate->later || estimate->dealt > 0)
        return worth;
    static const float IF_IT_GUESSES_LOW = 2;
    float hp = target->profile ? target->hp : IF_IT_GUESSES_LOW * target->hp;
    return worth_after_waking(estimate, worth, chance_to_drop(damage * blows_to_come(estimate), hp));
}

static bool is_named(const Estimate *estimate, NodeRef names, const Lasting *effect)
{
    const Content *content = content_in(estimate);
    if (effect->name && names_include(content, names, node_of(estimate, effect->name)->name.key))
        return true;
    FOR_NODES (tag, content, effect->tags) {
        if (names_include(content, names, tag->name.key))
            return true;
    }
    return false;
}

static bool joins_others(const Node *predicate)
{
    return predicate->kind == PREDICATE_all || predicate->kind == PREDICATE_any ||
           predicate->kind == PREDICATE_not || predicate->kind == PREDICATE_self;
}

bool asks_about(const Estimate *estimate, NodeRef predicates, PredicateKind kind, const Lasting *effect)
{
    FOR_NODES (node, content_in(estimate), predicates) {
        if (node->kind == (int32_t)kind && is_named(estimate, node->value, effect))
            return true;
        if (joins_others(node) && asks_about(estimate, node->value, kind, effect))
            return true;
    }
    return false;
}

/* The rules judge whatever they can. Two things they cannot: an effect that is only supposed, and a foe's Hit
 * Points, which the tactics guess at better. */
static bool needs_judgement(const Estimate *estimate, const Node *predicate)
{
    if (predicate->kind == PREDICATE_hp_at_most)
        return estimate->target->seen.foe;
    if (!estimate->supposed)
        return false;
    if (predicate->kind == PREDICATE_under)
        return is_named(estimate, predicate->value, &estimate->supposed->lasting);
    return joins_others(predicate) &&
           asks_about(estimate, predicate->value, PREDICATE_under, &estimate->supposed->lasting);
}

static float chance_of_one(const Estimate *estimate, const Node *predicate)
{
    if (!needs_judgement(estimate, predicate))
        return view_holds_one(estimate->view, &estimate->use, predicate) ? 1 : 0;
    float none = 1;
    switch (predicate->kind) {
    case PREDICATE_hp_at_most: {
        float left = estimate->target->hp - estimate->dealt, most = (float)predicate->value;
        if (estimate->target->profile || most < 1)
            return left <= most ? 1 : 0;
        /* A table waits to see a great foe Bloodied. */
        bool looks_hale = !estimate->target->seen.bloodied && estimate->target->seen.size > SIZE_MEDIUM;
        return between(1.5F - left / most, 0, 1) / (looks_hale ? 3.0F : 1);
    }
    case PREDICATE_under:
        return estimate->use.target == estimate->view->self ? 1 : 0;
    case PREDICATE_not:
        return 1 - chance_that(estimate, predicate->value);
    case PREDICATE_self: {
        Estimate own = turned_to(estimate, estimate->use.self);
        return chance_that(&own, predicate->value);
    }
    case PREDICATE_any:
        FOR_NODES (part, content_in(estimate), predicate->value)
            none *= 1 - chance_of_one(estimate, part);
        return 1 - none;
    default:
        return chance_that(estimate, predicate->value);
    }
}

float chance_that(const Estimate *estimate, NodeRef predicates)
{
    float chance = 1;
    FOR_NODES (node, content_in(estimate), predicates) {
        chance *= chance_of_one(estimate, node);
        if (chance <= 0)
            break;
    }
    return chance;
}

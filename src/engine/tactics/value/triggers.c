#include "engine/tactics/value/triggers.h"

#include "engine/tactics/assess/harm.h"
#include "engine/tactics/value/duration.h"
#include "engine/tactics/value/steps.h"
#include "engine/tactics/value/uses.h"

typedef enum { ALONE, AS_ATTACKER, AS_TARGET } Part;

static Moment first_moment(MomentSet moments)
{
    return (Moment)__builtin_ctzll((uint64_t)moments);
}

static Part part_at(Moment moment)
{
    switch (moment) {
    case WHEN_HITS:
    case WHEN_HITTING:
    case WHEN_DEALS_DAMAGE:
    case WHEN_ATTACKS:
    case WHEN_AIMING:
        return AS_ATTACKER;
    case WHEN_HIT:
    case WHEN_STRUCK:
    case WHEN_DAMAGED:
    case WHEN_TAKING_DAMAGE:
    case WHEN_ATTACKED:
    case WHEN_TARGETED:
        return AS_TARGET;
    default:
        return ALONE;
    }
}

/* The creature that the bearer is taken to meet at its moments. What is aimed at someone is meant for that
 * one. */
static const Combatant *opponent_for(const Estimate *estimate, Part part)
{
    Situation *situation = estimate->situation;
    const Combatant *bearer = estimate->target;
    const Force *opponents = opponents_of(situation, bearer);
    if (part == AS_ATTACKER && estimate->aimed_at && estimate->aimed_at != bearer)
        return estimate->aimed_at;
    if (!opponents->count)
        return NULL;
    find_contacts(situation);
    return bearer->nearest && (part == AS_TARGET || fights_in_melee(bearer))
               ? &situation->all[bearer->nearest]
               : opponents->members[0];
}

/* How often the moment comes in that time. */
static float times_of(const Estimate *estimate, Moment moment, Duration duration)
{
    const Combatant *bearer = estimate->target;
    Part part = part_at(moment);
    bool any_roll =
        moment == WHEN_ATTACKS || moment == WHEN_AIMING || moment == WHEN_ATTACKED || moment == WHEN_TARGETED;
    if (part == AS_ATTACKER && is_cowering(estimate->situation, bearer))
        return 0;
    if (part == AS_ATTACKER)
        return duration.turns * bearer->attacks * (1 - 0.5F * bearer->by_magic) *
               (any_roll ? 1 : USUAL_HIT_CHANCE);
    if (part == AS_TARGET) {
        const Combatant *attacker = opponent_for(estimate, part);
        float hits =
            attacker ? lesser(duration.rounds * bearer->incoming, 1.5F * bearer->hp) / blow_of(attacker) : 0;
        bool is_in_the_fray = fights_in_melee(bearer) || bearer->nearest_feet <= 2 * FEET_PER_SQUARE;
        hits = lesser(hits, duration.rounds * (is_in_the_fray ? 2.5F : 0.6F));
        return any_roll ? hits / USUAL_HIT_CHANCE : hits;
    }
    switch (moment) {
    case WHEN_TURN_START:
    case WHEN_TURN_END:
    case WHEN_MOVED:
    case WHEN_USES:
        return duration.turns;
    case WHEN_SOURCE_TURN_START:
    case WHEN_SOURCE_TURN_END:
        return greater(0, duration.rounds - (moment == WHEN_SOURCE_TURN_START ? 0.5F : 0));
    case WHEN_STEPS:
        return 2 * duration.turns;
    case WHEN_CASTING:
    case WHEN_CASTS:
        return bearer->by_magic * duration.turns;
    case WHEN_DROPPING:
        find_contacts(estimate->situation);
        return 0.5F * chance_to_drop(duration.rounds * bearer->incoming, bearer->hp);
    case WHEN_FAILS_ROLL:
        return lesser(1, duration.turns);
    default:
        return 0;
    }
}

/* Whether a trigger's test will hold cannot be known yet, but for what it says of the creatures. */
static float chance_of_test(const Estimate *then, NodeRef test)
{
    static const float A_FLIER_STAYS_DOWN = 0.2F;
    float chance = 1;
    FOR_NODES (node, content_in(then), test) {
        switch (node->kind) {
        case PREDICATE_type:
        case PREDICATE_option:
        case PREDICATE_ally:
        case PREDICATE_enemy:
        case PREDICATE_size_at_most:
            chance *= view_holds_one(then->view, &then->use, node) ? 1 : 0;
            break;
        case PREDICATE_on_ground:
            if (!view_holds_one(then->view, &then->use, node))
                chance = 0;
            else if (then->target->seen.flies)
                chance *= A_FLIER_STAYS_DOWN;
            break;
        case PREDICATE_put_under:
            break;
        case PREDICATE_using:
        case PREDICATE_damage_type:
        case PREDICATE_critical:
        case PREDICATE_tag:
            chance *= 0.1F;
            break;
        case PREDICATE_school:
            chance *= 0.01F;
            break;
        default:
            chance *= 0.85F;
        }
    }
    return chance;
}

float worth_of_running(const Estimate *estimate, const Node *trigger, Moment moment)
{
    Part part = trigger->trigger.others == WHOSE_OTHERS ? AS_TARGET : part_at(moment);
    const Combatant *bearer = estimate->target,
                    *other = part == ALONE ? bearer : opponent_for(estimate, part);
    if (!other)
        return 0;
    Estimate then = turned_to(estimate, other->id);
    then.use.self = bearer->id;
    then.use.moment = moment;
    then.exact = false;
    then.later = true;
    then.offense = moment == WHEN_TURN_START ? 1 : 0;
    then.blow = blow_of(part == AS_TARGET ? other : bearer);
    float chance = chance_of_test(&then, trigger->trigger.test);
    return chance > 0 ? chance * worth_of_steps(&then, trigger->trigger.steps) : 0;
}

/* Does it lay the very effect that its test rules out? */
static bool runs_only_once(const Estimate *estimate, NodeRef test, NodeRef steps)
{
    FOR_NODES (step, content_in(estimate), steps) {
        if (step->kind == STEP_effect && !step->lasting.until &&
            asks_about(estimate, test, PREDICATE_under, &step->lasting))
            return true;
        if (step->kind == STEP_to && runs_only_once(estimate, test, step->branch.then))
            return true;
    }
    return false;
}

float worth_of_triggers(const Estimate *estimate, const Lasting *lasting, Duration duration)
{
    float total = 0;
    FOR_NODES (trigger, content_in(estimate), lasting->triggers) {
        Moment moment = first_moment(trigger->trigger.moments);
        float times = times_of(estimate, moment, duration);
        if (lasting->count && lasting->while_true && part_at(moment) == AS_TARGET)
            times = lesser(times, greater(1, mean_of(estimate, lasting->count)) * 1.3F);
        NodeRef test = trigger->trigger.test, steps = trigger->trigger.steps;
        if (times > 1 && (has_an_end(estimate, steps) || (test && runs_only_once(estimate, test, steps))))
            times = 1;
        if (times > 0 && trigger->trigger.others != WHOSE_OTHERS)
            total += times * worth_of_running(estimate, trigger, moment);
    }
    /* A mark is wasted on a foe that it is not about to attack. */
    CreatureId intended = estimate->thought->outlook.target;
    bool misplaced = estimate->aimed_at && estimate->aimed_at->seen.foe && !estimate->target->seen.foe &&
                     intended && intended != estimate->aimed_at->id;
    return misplaced ? 0 : total;
}

/* One round of what a lent feature lets its bearer do, less what its cost would have bought. */
static float worth_of_lent_feature(const Estimate *estimate, FeatureRef ref, bool this_turn_only)
{
    enum { LIKELY_FEET = 30 };
    const Feature *lent = content_feature(content_in(estimate), ref);
    const Combatant *bearer = estimate->target;
    if (lent->grants && lent->cost != COST_FREE)
        return 0.03F * bearer->turn_worth;
    if (lent->grants && this_turn_only)
        return (float)max_of(1, lent->limits.uses) * worth_of_granted(estimate, lent->grants, 0);
    if (lent->grants)
        return bearer->turn_worth * (1 - bearer->by_magic) / bearer->attacks * 0.85F;
    if (lent->timing.moments) {
        Estimate then = *estimate;
        then.later = true;
        then.use.self = bearer->id;
        then.use.moment = first_moment(lent->timing.moments);
        return 0.5F * worth_of_steps(&then, lent->steps);
    }
    float worth = worth_of_best_use(estimate, ref, LIKELY_FEET);
    if (lent->derived.hostile && best_feet(lent) <= FEET_PER_SQUARE && !lent->aiming.area &&
        !lent->aiming.from_zone && !this_turn_only && !fights_in_melee(bearer))
        worth /= 4; /* It would seldom care to come so near. */
    if (lent->cost == COST_ACTION)
        return 0.75F * worth - bearer->turn_worth * (1 - 0.6F * bearer->by_magic);
    return lent->cost == COST_BONUS ? 0.85F * worth : worth;
}

/* A part of a gift may be only for one who has some further trait. */
static bool is_withheld(const Estimate *estimate, const Feature *lent)
{
    NodeRef requirement = parent_feature(lent)->requirement;
    return requirement && node_of(estimate, requirement)->kind == PREDICATE_carries &&
           !view_holds(estimate->view, &estimate->use, requirement);
}

int top_of_a_long_menu(const Estimate *estimate, const Lasting *lasting)
{
    enum { A_LONG_MENU = 16 };
    int highest = 0;
    for (int i = 0; lasting->action_count >= A_LONG_MENU && i < lasting->action_count; i++) {
        const Feature *lent = content_feature(content_in(estimate), lasting->first_action + i);
        if (lent->spell.level > highest && !is_withheld(estimate, lent))
            highest = lent->spell.level;
    }
    return highest;
}

float worth_of_lent_features(const Estimate *estimate, const Lasting *lasting, Duration duration)
{
    bool this_turn_only = lasting->until == UNTIL_THIS_TURN_ENDS;
    float best = 0;
    /* Of spells that cost the same, those of the highest level say what the choice is worth. */
    int least_level = top_of_a_long_menu(estimate, lasting);
    for (FeatureRef ref = lasting->first_action; ref < lasting->first_action + lasting->action_count; ref++) {
        const Feature *lent = content_feature(content_in(estimate), ref);
        if ((lent->spell.parent_distance && lent->spell.level < least_level) || is_withheld(estimate, lent))
            continue;
        float turns = this_turn_only ? 1 : duration.turns;
        if (has_an_end(estimate, lent->steps))
            turns = lesser(turns, 1);
        else if (lent->timing.moments)
            turns = lesser(turns, 1.5F);
        else if (lent->cost == feature_in(estimate)->cost && !this_turn_only && !estimate->later)
            turns = greater(0, turns - estimate->offense);
        if (turns > 0)
            best = greater(best, turns * worth_of_lent_feature(estimate, ref, this_turn_only));
    }
    return best;
}

/* A shape or a stance that some attacks need, or that bars them. */
static float worth_of_unlocking(const Estimate *estimate, const Node *step)
{
    const View *view = estimate->view;
    float unlocked = 0, locked = 0;
    FOR_USABLE (ref, view) {
        const Feature *feature = content_feature(content_in(estimate), ref);
        if (!feature->derived.hostile || feature->key == feature_in(estimate)->key ||
            !asks_about(estimate, feature->requirement, PREDICATE_under, &step->lasting))
            continue;
        bool forbids = node_of(estimate, feature->requirement)->kind == PREDICATE_not;
        bool holds = view_holds(view, &estimate->use, feature->requirement);
        unlocked += !forbids && !holds ? 1 : 0;
        locked += forbids && holds && feature->derived.rolls_attack ? 1 : 0;
    }
    if (unlocked > 0)
        return worth_of_turns(estimate, 1 + unlocked / 10);
    return locked > 0 ? -worth_of_turns(estimate, estimate->situation->rounds) : 0;
}

/* A choice made in the middle of a hit, which a trait of its own acts on once the hit has landed. */
static float worth_of_signal(const Estimate *estimate, const Node *step)
{
    CreatureId victim = estimate->use.question->other;
    float total = 0;
    if (!victim || estimate->supposed)
        return 0;
    FOR_OWN_GROUP (ref, estimate->view, FEATURES_WITH_TRIGGERS) {
        FOR_NODES (trigger, content_in(estimate), content_feature(content_in(estimate), ref)->triggers) {
            if (!has_moment(trigger->trigger.moments, WHEN_HITS) ||
                !asks_about(estimate, trigger->trigger.test, PREDICATE_under, &step->lasting))
                continue;
            Estimate then = turned_to(estimate, victim);
            then.dealt = (float)estimate->use.question->damage;
            then.use.feature = ref;
            then.depth = 1;
            float without = worth_of_steps(&then, trigger->trigger.steps);
            then.supposed = step;
            total += worth_of_steps(&then, trigger->trigger.steps) - without;
        }
    }
    return total;
}

/* A choice made as it casts, for which a trait of its own makes it pay once the spell is cast. */
static float worth_of_backlash(const Estimate *estimate, const Node *step)
{
    enum { FOR_WHAT_IS_YET_TO_STACK = 2, USUAL_SLOT = 3 };
    float total = 0;
    FOR_OWN_GROUP (ref, estimate->view, FEATURES_WITH_TRIGGERS) {
        FOR_NODES (trigger, content_in(estimate), content_feature(content_in(estimate), ref)->triggers) {
            if (!has_moment(trigger->trigger.moments, WHEN_CASTS) ||
                !asks_about(estimate, trigger->trigger.test, PREDICATE_under, &step->lasting))
                continue;
            Estimate then = turned_to(estimate, estimate->view->self);
            then.later = true;
            then.use.casting = (Casting){
                .spell = estimate->use.question->cause, .caster = estimate->view->self, .level = USUAL_SLOT};
            total += FOR_WHAT_IS_YET_TO_STACK * lesser(0, worth_of_steps(&then, trigger->trigger.steps));
        }
    }
    return total;
}

/* A mark on a foe, which an effect on the marker turns into damage. */
static float worth_of_mark(const Estimate *estimate, const Node *step)
{
    const View *view = estimate->view;
    float total = 0;
    for (const Effect *effect = NULL; (effect = view_next_effect(view, view->self, effect));) {
        const Lasting *lasting = &node_of(estimate, effect->node)->lasting;
        bool waits_for_it = false;
        if (!effect->node || estimate->later)
            continue;
        FOR_NODES (trigger, content_in(estimate), lasting->triggers)
            waits_for_it |= asks_about(estimate, trigger->trigger.test, PREDICATE_put_under, &step->lasting);
        if (!waits_for_it)
            continue;
        Estimate marker = turned_to(estimate, view->self);
        marker.aimed_at = estimate->target;
        float turns = estimate->offense + greater(0, estimate->target->rounds - 1);
        total += worth_of_triggers(&marker, lasting, (Duration){turns, 0});
    }
    return total;
}

float worth_of_name(const Estimate *estimate, const Node *step)
{
    if (estimate->target->id != estimate->view->self)
        return worth_of_mark(estimate, step);
    if (estimate->later)
        return 0;
    if (estimate->use.question->moment == WHEN_CASTING && estimate->use.question->kind == ASK_FEATURE)
        return worth_of_backlash(estimate, step);
    if (estimate->use.casting.spell)
        return 0;
    return estimate->use.question->kind == ASK_FEATURE ? worth_of_signal(estimate, step)
                                                       : worth_of_unlocking(estimate, step);
}

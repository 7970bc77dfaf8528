#include "engine/tactics/value/uses.h"

#include "engine/tactics/assess/harm.h"
#include "engine/tactics/value/movement.h"
#include "engine/tactics/value/steps.h"
#include "engine/tactics/value/zones.h"

static float worth_of_hit_triggers(const Estimate *hit, NodeRef triggers)
{
    float total = 0;
    FOR_NODES (trigger, content_in(hit), triggers) {
        if (!has_moment(trigger->trigger.moments, WHEN_HITTING) ||
            !view_holds(hit->view, &hit->use, trigger->trigger.test))
            continue;
        Estimate then = *hit;
        total += worth_of_steps(&then, trigger->trigger.steps);
    }
    return total;
}

/* What it can choose once in a turn is worth no more for several attacks, so that is given apart. */
typedef struct {
    float each_hit, once;
} Riders;

static Riders riders_on(const Estimate *estimate, const Forecast *forecast, float damage)
{
    const View *view = estimate->view;
    Riders riders = {0};
    if (estimate->later || !has_moment(view_self(view)->derived.hooks, WHEN_HITTING))
        return riders;
    Estimate hit = *estimate;
    hit.use.moment = WHEN_HITTING;
    hit.use.attack = forecast;
    hit.dealt += damage;
    hit.later = true;
    if (!estimate->exact) {
        riders.once = worth_of_harm(&hit, estimate->situation->self->profile->rider_damage, 0);
        return riders;
    }
    float best_chosen = 0;
    FOR_OWN_GROUP (ref, view, FEATURES_WITH_TRIGGERS) {
        const Feature *rider = content_feature(content_in(estimate), ref);
        if (!has_moment(rider->derived.own_moments, WHEN_HITTING) || rider->options.index ||
            !view_has_a_use_of(view, ref))
            continue;
        float worth = worth_of_hit_triggers(&hit, rider->triggers);
        if (rider->limits.once_a_turn)
            riders.once += worth;
        else
            riders.each_hit += worth;
        bool is_free = rider->cost == COST_FREE && !rider->limits.pool && !rider->limits.uses;
        if (is_free && has_moment(rider->timing.moments, WHEN_HITTING) &&
            view_holds(view, &hit.use, rider->aiming.test)) {
            Estimate then = hit;
            best_chosen = greater(best_chosen, worth_of_steps(&then, rider->steps));
        }
    }
    riders.once += best_chosen;
    for (const Effect *effect = NULL; (effect = view_next_effect(view, view->self, effect));) {
        if (effect->node && !is_zone(effect))
            riders.each_hit += worth_of_hit_triggers(&hit, node_of(estimate, effect->node)->lasting.triggers);
    }
    return riders;
}

float worth_of_riders(const Estimate *estimate, const Forecast *forecast, float damage)
{
    Riders riders = riders_on(estimate, forecast, damage);
    return riders.each_hit + riders.once;
}

/* Attacks beyond those that fell the target go to another foe, for less. */
static float worth_of_several(const Estimate *estimate, float worth_of_one, float damage_of_one, int count)
{
    static const float ON_ANOTHER = 0.6F;
    const Combatant *target = estimate->target;
    if (count == 1 || damage_of_one <= 0 || worth_of_one <= 0)
        return worth_of_one * (float)count;
    float needed = between(target->hp / damage_of_one, 1, (float)count);
    float beyond_the_first =
        worth_of_harm(estimate, needed * damage_of_one, 0) - worth_of_harm(estimate, damage_of_one, 0);
    float each = lesser(worth_of_one, damage_of_one * estimate->situation->exchange);
    float spare = estimate->situation->foes.count > 1 ? ON_ANOTHER * each * ((float)count - needed) : 0;
    return greater(needed * worth_of_one * 0.8F, worth_of_one + beyond_the_first) + spare;
}

/* Once a foe has been wounded, a table knows whether it burns those who strike it. That is borne, but for the
 * risk of dropping from it. */
float share_kept_after_backlash(const Estimate *estimate, const Forecast *forecast)
{
    const Situation *situation = estimate->situation;
    const Combatant *foe = estimate->target, *self = situation->self;
    if (!self->seen.bloodied || !forecast->melee || estimate->later ||
        !(foe->profile || foe->seen.damage_seen || view_round(estimate->view) > 1))
        return 1;
    float damage = profile_of(situation->profiles, foe->seen.kind)->backlash;
    return damage > 0 ? greater(0.01F, 1 - 2 * chance_to_drop(damage, self->hp)) : 1;
}

static float worth_of_weapon_attacks(Estimate *estimate, const Feature *feature, int count)
{
    if (RARELY(estimate->target->seen.body))
        return 0;
    Forecast forecast = view_forecast_attack(estimate->view, &estimate->use, NULL, estimate->exact);
    Estimate hit = *estimate;
    hit.use.attack = &forecast;
    float damage = damage_of(&hit, feature->attack.damage);
    /* A character's weapon is no use against a foe that ignores it, whatever would ride on a hit. */
    if (RARELY(damage <= 0) && feature->attack.damage && view_own_block(hit.view)->character)
        return 0;
    if (damage > 0)
        damage =
            greater(0.5F, damage + (float)feature->gear.magic_bonus + view_damage_bonus(hit.view, &hit.use));
    Riders riders = riders_on(&hit, &forecast, damage);
    float on_hit = worth_of_harm(&hit, damage, feature->derived.damage_types) + riders.each_hit;
    hit.dealt += damage;
    float critical = forecast.critical * worth_of_harm(&hit, 0.65F * damage, 0);
    float dealt_before = hit.dealt, besides = worth_of_steps(&hit, feature->attack.on_hit);
    if (besides < 0 && on_hit > 0) /* What comes with its only blow is no cause to hold that back. */
        on_hit = greater(on_hit / 4, on_hit + besides);
    else if (hit.dealt > dealt_before || besides < 0)
        on_hit += besides;
    else /* What a hit lays on its target, a second hit does not add to. */
        riders.once += besides;
    float one = forecast.hit * on_hit + critical + worth_of_steps(estimate, feature->steps);
    float all_miss = 1;
    for (int i = 0; i < count; i++)
        all_miss *= 1 - forecast.hit;
    float worth =
        worth_of_several(estimate, one, forecast.hit * damage, count) + (1 - all_miss) * riders.once;
    /* A later blow and a rider may each count on felling a foe that falls only once. */
    if (riders.once + riders.each_hit > 0 && 2 * (float)count * damage > estimate->target->hp)
        worth = lesser(worth, 0.7F * (1 - all_miss) * worth_of_harm(estimate, 2 * estimate->target->hp, 0) +
                                  one / 2);
    return worth * share_kept_after_backlash(estimate, &forecast);
}

static void aim(Estimate *estimate)
{
    const Command *command = estimate->use.command;
    turn_to(estimate, command->target ? command->target : estimate->use.target);
    estimate->aimed_at = command->target ? estimate->target : NULL;
    estimate->zone = NULL;
    estimate->extra_feet = 0;
}

float worth_of_attacks(Estimate *estimate, int count)
{
    const Feature *feature = feature_in(estimate);
    aim(estimate);
    if (feature->attack.kind)
        return worth_of_weapon_attacks(estimate, feature, count);
    float one = worth_of_steps(estimate, feature->steps);
    estimate->dealt = 0;
    return worth_of_several(estimate, one, one / greater(TOKEN_WORTH, estimate->target->hp_worth), count);
}

static const Node *grant_of_a_use(const Estimate *estimate, NodeRef steps)
{
    FOR_NODES (step, content_in(estimate), steps) {
        if (step->kind == STEP_use)
            return step;
    }
    return NULL;
}

static float work_out_worth_in_area(const Estimate *estimate, CreatureId target)
{
    Estimate each = turned_to(estimate, target);
    each.zones_are_laid = true;
    return worth_of_steps(&each, feature_in(estimate)->steps);
}

/* It is the same wherever the area is put, so within a decision it is worked out once. */
float worth_in_area(const Estimate *estimate, CreatureId target)
{
    if (estimate->later || estimate->depth || feature_in(estimate)->derived.rolls_attack)
        return work_out_worth_in_area(estimate, target);
    Thought *thought = estimate->thought;
    FeatureRef with = estimate->use.feature;
    int level = estimate->use.casting.spell ? estimate->use.casting.level : 0;
    unsigned at = (unsigned)(13 * (with + level) + target) % KEPT_CATCHES;
    struct KeptCatch *kept = &thought->catches[at];
    if (!(thought->kept_catches >> at & 1) || kept->with != with || kept->who != target ||
        kept->level != level) {
        *kept = (struct KeptCatch){with, target, level, work_out_worth_in_area(estimate, target)};
        thought->kept_catches |= UINT64_C(1) << at;
    }
    return kept->worth;
}

/* It is Bloodied, and one more ordinary turn would bring it down. */
static bool is_failing(const Situation *situation, const Combatant *foe)
{
    return foe->seen.bloodied && foe->hp * (float)situation->friends.count < situation->friends.threat &&
           situation->friends.count > 1;
}

static float worth_of_area(const Estimate *estimate, const Feature *feature)
{
    CreatureList caught;
    view_list_area(estimate->view, &estimate->use, feature->aiming.area,
                   feature->timing.moments ? feature->aiming.target_test : feature->aiming.test, &caught);
    caught.count = min_of(caught.count, view_most_targets(estimate->view, &estimate->use));
    float total = 0, to_comrades = 0, comrades = 0;
    FOR_LISTED (id, &caught) {
        float worth = worth_in_area(estimate, id);
        const Creature *friend = worth < 0 ? view_ally(estimate->view, id) : NULL;
        if (friend && (friend->player ||
                       2 * estimate->situation->all[id].threat >= estimate->situation->self->threat)) {
            to_comrades += worth;
            comrades++;
        } else {
            total += worth;
        }
    }
    /* A table does not care to spend a great blast on one foe that is failing already. */
    bool is_overkill = caught.count == 1 && feature->spell.level && feature->derived.harmful &&
                       is_failing(estimate->situation, &estimate->situation->all[caught.ids[0]]);
    if (is_overkill && total > 0)
        total *= 0.6F;
    /* A game master breathes on a party that stands together. */
    if (feature->limits.recharge && caught.count - (int)comrades >= 3 && total > 0)
        total *= 1.3F;
    /* It may let one of its own bear a blast. It does not burn half of the party. Minions are another
     * matter. */
    return total + comrades * (comrades + 1) * to_comrades;
}

float worth_of_use(Estimate *estimate)
{
    const Feature *feature = feature_in(estimate);
    aim(estimate);
    if (feature->attack.kind)
        return worth_of_weapon_attacks(estimate, feature, 1);
    if (feature->aiming.area)
        return worth_of_zones_of(estimate, feature) + worth_of_area(estimate, feature);
    Estimate once = *estimate;
    const Node *grant = grant_of_a_use(estimate, feature->steps);
    if (!grant)
        return worth_of_steps(&once, feature->steps);
    once.offense = 1 / estimate->situation->self->attacks;
    float worth = worth_of_steps(&once, feature->steps);
    /* What only sharpens an attack is worth nothing without one. */
    bool may_be_empty =
        feature->kind == KIND_SPELL && worth > 0 && 4 * worth < estimate->situation->self->turn_worth;
    return may_be_empty && worth_of_granted(&once, grant->grant.value, once.extra_feet) <= 0 ? 0 : worth;
}

static float worth_against(const Estimate *estimate, FeatureRef with, const Combatant *target)
{
    static const float CAUGHT_IN_AN_AREA = 1.6F;
    const Feature *feature = content_feature(content_in(estimate), with);
    Command command = {
        .verb = verb_for(feature), .actor = estimate->view->self, .with = with, .target = target->id};
    Estimate use = *estimate;
    command.point = (MaybePoint){corner_of(target->seen.box), feature->aiming.kind == AIM_POINT};
    use.use.command = &command;
    use.use.feature = with;
    use.use.self = estimate->view->self;
    use.exact = false;
    use.later = true;
    use.depth++;
    if (feature->kind == KIND_SPELL)
        view_suppose(use.view, estimate->use.question, &command, &use.use);
    if (feature->aiming.area)
        return worth_in_area(&use, target->id) *
               lesser(CAUGHT_IN_AN_AREA, (float)estimate->situation->foes.count);
    if (feature->aiming.may_repeat)
        return worth_of_attacks(&use, view_most_targets(use.view, &use.use));
    return worth_of_use(&use);
}

static bool is_left_to_sleep(const Estimate *estimate, const Combatant *foe)
{
    if (!RARELY(foe->seen.conditions) || is_only_cowed(foe))
        return false;
    Estimate on_foe = turned_to(estimate, foe->id);
    return price_of_waking(&on_foe) > 0;
}

float worth_of_best_use(const Estimate *estimate, FeatureRef with, int extra_feet)
{
    enum { FOES_TRIED = 2 };
    const Feature *feature = content_feature(content_in(estimate), with);
    const Situation *situation = estimate->situation;
    const Combatant *user = estimate->target->seen.foe ? situation->self : estimate->target;
    if (!feature->derived.usable || is_passed_over(feature) || estimate->depth >= DEEPEST_ESTIMATE / 2)
        return 0;
    bool is_at_once = !estimate->later && !estimate->thought->is_foreseeing;
    if (is_at_once && feature->spell.concentration && view_self(estimate->view)->concentrating &&
        worth_of_concentration(estimate->thought) > 0)
        return 0;
    bool on_itself =
        feature->aiming.kind == AIM_SELF || (feature->aiming.kind == AIM_ANY && !feature->derived.hostile);
    if (on_itself && !feature->aiming.area)
        return greater(0, worth_against(estimate, with, user));
    int feet = best_feet(feature) + feature->aiming.remote_feet + extra_feet +
               node_of(estimate, feature->aiming.area)->area.size;
    float best = 0;
    for (int i = 0, tried = 0; i < situation->foes.count && tried < FOES_TRIED; i++) {
        const Combatant *foe = situation->foes.members[i];
        if (FEET_PER_SQUARE * squares_between(user->seen.box, foe->seen.box) > feet &&
            !feature->aiming.from_zone && !estimate->thought->is_foreseeing)
            continue;
        if (!estimate->later && !extra_feet && !estimate->thought->is_foreseeing &&
            view_cover(estimate->view, user->seen.box, foe->seen.box) == COVER_TOTAL)
            continue;
        if (!estimate->later && extra_feet && feature->attack.reach_feet &&
            estimate->thought->question->kind == ASK_LEGENDARY &&
            !could_move_to_strike(estimate, foe, feature->attack.reach_feet, extra_feet))
            continue;
        if (is_at_once && user == situation->self && RARELY(user->seen.conditions & BIT(CHARMED)) &&
            !view_could_target(estimate->view, with, foe->id))
            continue;
        Supposition on_foe = estimate->use;
        on_foe.self = user->id;
        on_foe.target = foe->id;
        if (!view_holds(estimate->view, &on_foe, feature->aiming.test) || is_left_to_sleep(estimate, foe))
            continue;
        best = greater(best, worth_against(estimate, with, foe));
        tried++;
    }
    return best;
}

float worth_of_granted(const Estimate *estimate, NodeRef names, int extra_feet)
{
    Estimate own = turned_to(estimate, estimate->view->self);
    float best = 0;
    for (FeatureRef ref = 0; (ref = view_next_granted(estimate->view, estimate->use.feature, names, ref));)
        best = greater(best, worth_of_best_use(&own, ref, extra_feet));
    return best;
}

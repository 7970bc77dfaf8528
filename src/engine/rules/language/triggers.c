#include "engine/rules/language/triggers.h"

#include "engine/content/node_lists.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/turns/turns.h"

/* Once one thing has kept a creature from dropping, no other is spent on that. */
static bool is_left_standing(Moment moment, const MomentDetails *now)
{
    return moment == WHEN_DROPPING && now->survives_with;
}

static bool is_set_off(const Fight *fight, const Scope *scope, Moment moment, const Node *trigger,
                       bool of_others)
{
    bool ended = scope->effect && !find_effect(fight->world, scope->effect);
    return !ended && (trigger->trigger.moments & BIT64(moment)) && !is_left_standing(moment, scope->now) &&
           hears(trigger->trigger.others, of_others) && holds(fight, scope, trigger->trigger.test) &&
           !is_foiled_by_antimagic(fight, scope) &&
           !is_immune_to(fight, scope->target, scope->source, scope->feature);
}

void run_triggers(Fight *fight, Scope scope, Moment moment, NodeRef triggers, bool of_others)
{
    FOR_NODES (node, fight->content, triggers) {
        scope.now->moment = (uint8_t)moment;
        if (is_set_off(fight, &scope, moment, node, of_others))
            run_in_scope(fight, scope, node->trigger.steps);
    }
}

/* With `saves_needed`, the count holds the successes, and the failures in tens. */
static void repeat_save(Fight *fight, const Effect *effect, Scope scope, const Lasting *lasting)
{
    enum { FAILURE = 10 };
    D20Test test = {.who = effect->bearer,
                    .other = effect->source,
                    .cause = effect->feature,
                    .roll = ROLL_SAVE,
                    .abilities = effect->save_abilities,
                    .dc = effect->dc,
                    .conditions = effect->conditions};
    bool success = roll_test(fight, &test, NULL).success;
    int count = effect->count + (success ? 1 : FAILURE);
    if (lasting->saves_needed && max_of(count % FAILURE, count / FAILURE) < lasting->saves_needed) {
        set_count(fight, effect, count);
        return;
    }
    if (success || lasting->repeat_fail)
        end_effect(fight, effect->serial);
    scope.target = effect->bearer;
    scope.save_abilities = effect->save_abilities;
    scope.dc = effect->dc;
    if (!success)
        run_in_scope(fight, scope, lasting->repeat_fail);
}

static Scope bearer_scope(const Fight *fight, const Effect *effect, CreatureId other, MomentDetails *now)
{
    Scope scope = effect_scope(effect, effect->bearer, other ? other : effect->bearer, now);
    scope.origin = creature(fight, effect->bearer)->box;
    return scope;
}

void run_effect_triggers(Fight *fight, const Effect *effect, Moment moment, CreatureId other,
                         MomentDetails *now)
{
    const Lasting *lasting = lasting_of(fight, effect);
    Scope scope = bearer_scope(fight, effect, other, now);
    if (!is_dormant(fight, effect, effect->bearer))
        run_triggers(fight, scope, moment, lasting->triggers, false);
    if (lasting->ends_on & BIT64(moment))
        end_effect(fight, effect->serial);
    if ((lasting->repeat_save & BIT64(moment)) && effect->save_abilities &&
        find_effect(fight->world, effect->serial) && !is_decided(fight))
        repeat_save(fight, effect, scope, lasting);
}

/* One creature hearing of a moment: its own, or that of `other`. */
typedef struct {
    Moment moment;
    CreatureId self, other;
    bool of_others;
    MomentDetails *now;
} Hearing;

static Scope trait_scope(const Fight *fight, FeatureRef ref, const Hearing *hearing)
{
    hearing->now->moment = (uint8_t)hearing->moment;
    return (Scope){.self = hearing->self,
                   .target = hearing->other ? hearing->other : hearing->self,
                   .source = hearing->self,
                   .feature = ref,
                   .now = hearing->now,
                   .origin = creature(fight, hearing->self)->box};
}

static bool is_among_moments(const Fight *fight, const Hearing *hearing, MomentSet own, MomentSet of_others)
{
    return ((hearing->of_others ? of_others : own) & BIT64(hearing->moment)) || fight->short_cuts_off;
}

static bool may_a_feature_listen(const Fight *fight, const Hearing *hearing)
{
    const BlockDerived *derived = &block_of(fight, hearing->self)->derived;
    return is_among_moments(fight, hearing, derived->own_moments, derived->others_moments) ||
           may_borrow_from(fight, hearing->self, FEATURES_WITH_TRIGGERS);
}

static void fire_traits(Fight *fight, const Hearing *hearing)
{
    FOR_OWN_IN (ref, fight, hearing->self, FEATURES_WITH_TRIGGERS) {
        const FeatureDerived *derived = &feature_at(fight, ref)->derived;
        if (!is_among_moments(fight, hearing, derived->own_moments, derived->others_moments))
            continue;
        FOR_NODES (trigger, fight->content, feature_at(fight, ref)->triggers) {
            if (!(trigger->trigger.moments & BIT64(hearing->moment)) ||
                check_available(fight, hearing->self, ref) != ACCEPTED)
                continue;
            Scope scope = trait_scope(fight, ref, hearing);
            if (trigger->trigger.others == WHOSE_ANYONE && !hearing->of_others)
                scope.target = hearing->self;
            if (!is_set_off(fight, &scope, hearing->moment, trigger, hearing->of_others))
                continue;
            if (!feature_at(fight, ref)->derived.usable && !feature_at(fight, ref)->timing.moments)
                spend_use(fight, hearing->self, ref);
            run_in_scope(fight, scope, trigger->trigger.steps);
        }
    }
}

/* Has an earlier reaction already done all that a later one could? */
static bool is_past_changing(Moment moment, const MomentDetails *now)
{
    return now->cancelled || now->redirected || is_left_standing(moment, now) ||
           (moment == WHEN_HIT && now->missed) ||
           ((moment == WHEN_FAILS_SAVE || moment == WHEN_FAILS_ROLL) && now->succeeded);
}

/* A bit for each option whose `if` holds. The check of the answer cannot test that, as it lacks the moment.
 */
static int fitting_options(const Fight *fight, const Scope *scope, const Feature *feature)
{
    int options = 0;
    for (int i = 0; i < feature->options.count; i++) {
        if (holds(fight, scope, feature[i].aiming.test))
            options |= BIT(i);
    }
    return options;
}

static void offer_features(Fight *fight, const Hearing *hearing)
{
    MomentDetails *now = hearing->now;
    FOR_OWN_IN (ref, fight, hearing->self, FEATURES_WITH_TRIGGERS) {
        const Feature *feature = feature_at(fight, ref);
        if (!(feature->timing.moments & BIT64(hearing->moment)) ||
            !hears((int)feature->timing.whose, hearing->of_others) || feature->options.index ||
            !is_present(creature(fight, hearing->self)) || is_past_changing(hearing->moment, now))
            continue;
        Scope scope = trait_scope(fight, ref, hearing);
        bind_lender(fight, &scope);
        if (feature->timing.whose == WHOSE_ANYONE && !hearing->of_others)
            scope.target = hearing->self;
        int options = fitting_options(fight, &scope, feature);
        if (!options || is_immune_to(fight, hearing->other, hearing->self, ref) || is_decided(fight))
            continue;
        Question question = {.kind = ASK_FEATURE,
                             .actor = hearing->self,
                             .other = feature->timing.whose == WHOSE_ANYONE ? scope.target : hearing->other,
                             .third = now->other,
                             .feature = ref,
                             .options = options,
                             .moment = hearing->moment,
                             .margin = now->margin,
                             .conditions = now->conditions,
                             .critical = now->critical,
                             .cause = now->feature,
                             .damage = damage_total(now->damage, 0)};
        offer(fight, &question, now);
    }
}

static void fire_effects(Fight *fight, const Hearing *hearing, int last)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (row->bearer != hearing->self || is_zone(row) || row->serial > last)
            continue;
        const Lasting *lasting = lasting_of(fight, row);
        MomentSet heard = trigger_moments(fight->content, lasting->triggers, hearing->of_others) |
                          lasting->ends_on | lasting->repeat_save;
        if (!(heard & BIT64(hearing->moment)))
            continue;
        Effect effect = *row;
        if (!hearing->of_others)
            run_effect_triggers(fight, &effect, hearing->moment, hearing->other, hearing->now);
        else if (!is_dormant(fight, &effect, effect.bearer))
            run_triggers(fight, bearer_scope(fight, &effect, hearing->other, hearing->now), hearing->moment,
                         lasting_of(fight, &effect)->triggers, true);
    }
}

static void hear(Fight *fight, const Hearing *hearing)
{
    const Creature *who = creature(fight, hearing->self);
    int last = hearing->now->since ? hearing->now->since - 1 : fight->world->last_serial;
    bool listens = (hearing->of_others ? who->derived.watches : who->derived.hooks) & BIT64(hearing->moment);
    listens |= fight->short_cuts_off;
    if (listens && may_a_feature_listen(fight, hearing))
        fire_traits(fight, hearing);
    if (listens)
        fire_effects(fight, hearing, last);
    if ((fight->zones.moments & BIT64(hearing->moment)) && !hearing->of_others)
        fire_zones(fight, hearing->moment, hearing->self, hearing->now);
    if (listens && may_a_feature_listen(fight, hearing) &&
        (hearing->of_others || !hearing->now->choices_wait))
        offer_features(fight, hearing);
}

void offer_choices(Fight *fight, Moment moment, CreatureId self, MomentDetails *now)
{
    offer_features(fight, &(Hearing){.moment = moment, .self = self, .other = now->other, .now = now});
}

void fire_listeners(Fight *fight, Moment moment, CreatureId self, CreatureId other, MomentDetails *now)
{
    if (!self || (!is_present(creature(fight, self)) && moment != WHEN_DIES))
        return;
    now->other = other;
    hear(fight, &(Hearing){.moment = moment, .self = self, .other = other, .now = now});
    if (!(fight->world->watches & BIT64(moment)))
        return;
    FOR_GROUP (id, fight->world, GROUP_WATCHING) {
        bool of_a_turn = moment == WHEN_TURN_START || moment == WHEN_TURN_END;
        if (id != self && is_present(creature(fight, id)) &&
            (!of_a_turn || (is_present(creature(fight, self)) && !is_decided(fight))))
            hear(fight,
                 &(Hearing){.moment = moment, .self = id, .other = self, .of_others = true, .now = now});
    }
}

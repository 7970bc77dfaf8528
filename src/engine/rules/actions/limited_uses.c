#include "engine/rules/actions/limited_uses.h"

#include "engine/rules/actions/lent_features.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

enum { D6 = 6 };

FeatureRef pool_named(const Fight *fight, CreatureId who, NodeRef name, FeatureRef otherwise)
{
    if (!name)
        return otherwise - feature_at(fight, otherwise)->options.index;
    FOR_OWN_IN (ref, fight, who, FEATURES_LIMITED) {
        const Feature *feature = feature_at(fight, ref);
        if (is_limited(feature) && names_include(fight->content, name, feature->key))
            return ref;
    }
    return 0;
}

static int spent_of(const Fight *fight, CreatureId who, FeatureRef pool)
{
    const SpentUses *used = find_spent_uses(fight->world, who, pool);
    return used ? used->spent : 0;
}

int uses_left(const Fight *fight, CreatureId who, FeatureRef pool)
{
    return feature_at(fight, pool)->limits.uses - spent_of(fight, who, pool);
}

void expend(Fight *fight, CreatureId who, FeatureRef pool, int uses)
{
    const SpentUses *used = find_spent_uses(fight->world, who, pool);
    int before = used ? used->spent : 0;
    int spent = clamp(before + uses, 0, feature_at(fight, pool)->limits.uses);
    if (spent != before)
        EMIT(fight, tally, .who = who, .with = pool,
             .tally = {.spent = spent, .recharging = used && used->recharging});
}

void run_expend(Fight *fight, Scope *scope, const Node *step)
{
    expend(fight, scope->source, pool_named(fight, scope->source, step->plain.detail, scope->feature),
           roll_amount(fight, scope, step->plain.value, false, 0));
}

/* A spell draws on the limits of the feature that casts it, unless that one is used in its own right. */
static FeatureRef drawn_on(const Fight *fight, FeatureRef ref)
{
    FeatureRef parent = ref - feature_at(fight, ref)->spell.parent_distance;
    return parent == ref || feature_at(fight, parent)->steps ? 0 : parent;
}

static Refusal check_uses(const Fight *fight, CreatureId who, FeatureRef ref, int wanted)
{
    if (!ref)
        return REFUSED_no_uses;
    const Feature *feature = feature_at(fight, ref);
    const SpentUses *used = find_spent_uses(fight->world, who, ref - feature->options.index);
    int spent = used ? used->spent : 0;
    if (feature->limits.uses && spent + wanted > feature->limits.uses)
        return REFUSED_no_uses;
    return used && used->recharging ? REFUSED_recharging : ACCEPTED;
}

Refusal check_available(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    const FeatureLimits *limits = &feature->limits;
    Refusal refusal = ACCEPTED;
    if (is_limited(feature))
        refusal = check_uses(fight, who, ref, 1);
    if (refusal == ACCEPTED && limits->pool)
        refusal = check_uses(fight, who, pool_named(fight, who, limits->pool, 0), limits->pool_points);
    if (refusal != ACCEPTED)
        return refusal;
    if (has_rule(creature(fight, who), RULE_ANTIMAGIC) && feature->magical)
        return REFUSED_cannot_act;
    if (feature->requirement && !holds_for(fight, who, who, ref, feature->requirement))
        return REFUSED_requirement;
    if (feature->spell.parent_distance && drawn_on(fight, ref))
        return check_available(fight, who, drawn_on(fight, ref));
    return ACCEPTED;
}

static void count_use(Fight *fight, CreatureId who, FeatureRef ref, int uses)
{
    const Feature *feature = feature_at(fight, ref);
    if (!is_limited(feature) || !uses)
        return;
    bool recharges = feature->limits.recharge || feature->limits.once_a_round || feature->limits.once_a_turn;
    EMIT(fight, tally, .who = who, .with = ref,
         .tally = {.spent = spent_of(fight, who, ref) + uses, .recharging = recharges});
}

static bool keeps_charges(Fight *fight, CreatureId who)
{
    return has_rule(creature(fight, who), RULE_SPARES_CHARGES) && roll_die(fight, D6) == D6;
}

void spend_use(Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    if (feature->spell.parent_distance)
        spend_use(fight, who, drawn_on(fight, ref));
    if (feature->limits.pool) {
        FeatureRef pool = pool_named(fight, who, feature->limits.pool, 0);
        if (!feature_at(fight, pool)->of_item || !keeps_charges(fight, who))
            count_use(fight, who, pool, feature->limits.pool_points);
    }
    if (!RARELY(feature->limits.are_charges) || !keeps_charges(fight, who))
        count_use(fight, who, ref - feature->options.index, 1);
}

void recharge_features(Fight *fight, CreatureId who)
{
    const SpentUses *rows = section_rows(fight->world, SECTION_SPENT_USES);
    for (int i = 0; i < fight->world->sections[SECTION_SPENT_USES].count; i++) {
        const SpentUses *used = &rows[i];
        if (!used->recharging)
            continue;
        const FeatureLimits *limits = &feature_at(fight, used->feature)->limits;
        if (used->who != who && !limits->once_a_turn)
            continue;
        if (!limits->recharge || roll_one_die(fight, who, used->feature, D6, 0) >= limits->recharge)
            EMIT(fight, tally, .who = used->who, .with = used->feature, .tally = {.spent = used->spent});
    }
}

#include "engine/rules/actions/limited_uses.h"

#include "engine/rules/actions/lent_features.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

FeatureRef pool_named(const Fight *fight, CreatureId who, NodeRef name, FeatureRef otherwise)
{
    if (!name)
        return otherwise - feature_at(fight, otherwise)->options.index;
    FOR_OWN_IN (ref, fight, who, FEATURES_LIMITED) {
        if (is_limited(feature_at(fight, ref)) &&
            names_include(fight->content, name, feature_at(fight, ref)->key))
            return ref;
    }
    return 0;
}

static int spent_of(const Fight *fight, CreatureId who, FeatureRef pool)
{
    const SpentUses *tally = find_spent_uses(fight->world, who, pool);
    return tally ? tally->spent : 0;
}

int uses_left(const Fight *fight, CreatureId who, FeatureRef pool)
{
    return feature_at(fight, pool)->limits.uses - spent_of(fight, who, pool);
}

void expend(Fight *fight, CreatureId who, FeatureRef pool, int uses)
{
    const SpentUses *tally = find_spent_uses(fight->world, who, pool);
    int before = tally ? tally->spent : 0,
        spent = clamp(before + uses, 0, feature_at(fight, pool)->limits.uses);
    if (spent != before)
        EMIT(fight, tally, .who = who, .with = pool, .tally = {spent, tally && tally->recharging});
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
    const Feature *feature = feature_at(fight, ref);
    const SpentUses *tally = find_spent_uses(fight->world, who, ref - feature->options.index);
    if (!ref || (feature->limits.uses && (tally ? tally->spent : 0) + wanted > feature->limits.uses))
        return REFUSED_no_uses;
    return tally && tally->recharging ? REFUSED_recharging : ACCEPTED;
}

Refusal check_available(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    Refusal refusal = is_limited(feature) ? check_uses(fight, who, ref, 1) : ACCEPTED;
    if (refusal == ACCEPTED && feature->limits.pool)
        refusal = check_uses(fight, who, pool_named(fight, who, feature->limits.pool, 0),
                             feature->limits.pool_points);
    if (refusal == ACCEPTED && feature->requirement && !holds_for(fight, who, who, ref, feature->requirement))
        return REFUSED_requirement;
    return refusal == ACCEPTED && feature->spell.parent_distance && drawn_on(fight, ref)
               ? check_available(fight, who, drawn_on(fight, ref))
               : refusal;
}

static void count_use(Fight *fight, CreatureId who, FeatureRef ref, int uses)
{
    const Feature *feature = feature_at(fight, ref);
    if (is_limited(feature) && uses)
        EMIT(fight, tally, .who = who, .with = ref,
             .tally = {spent_of(fight, who, ref) + uses, feature->limits.recharge ||
                                                             feature->limits.once_a_round ||
                                                             feature->limits.once_a_turn});
}

void spend_use(Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    if (feature->spell.parent_distance)
        spend_use(fight, who, drawn_on(fight, ref));
    bool spared = feature->limits.pool &&
                  feature_at(fight, pool_named(fight, who, feature->limits.pool, 0))->of_item &&
                  has_rule(creature(fight, who), RULE_SPARES_CHARGES) && roll_die(fight, 6) == 6;
    if (feature->limits.pool && !spared)
        count_use(fight, who, pool_named(fight, who, feature->limits.pool, 0), feature->limits.pool_points);
    count_use(fight, who, ref - feature->options.index, 1);
}

void recharge_features(Fight *fight, CreatureId who)
{
    const SpentUses *tallies = section_rows(fight->world, SECTION_SPENT_USES);
    for (const SpentUses *tally = tallies; tally < tallies + fight->world->sections[SECTION_SPENT_USES].count;
         tally++) {
        FeatureRef ref = tally->feature;
        if (!tally->recharging || (tally->who != who && !feature_at(fight, ref)->limits.once_a_turn))
            continue;
        int needed = feature_at(fight, ref)->limits.recharge;
        uint16_t face = needed ? (uint16_t)roll_die(fight, 6) : 0;
        if (needed)
            EMIT_NOTE(fight, dice, .who = who, .with = ref, .faces = {&face, 1},
                      .dice = {{1, 1, 6, 0, 0}, 0, face, 0});
        if (face >= needed)
            EMIT(fight, tally, .who = tally->who, .with = ref, .tally = {tally->spent, false});
    }
}

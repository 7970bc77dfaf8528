#include "engine/rules/actions/lent_features.h"

#include "engine/rules/actions/things.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"

static bool lends_to(const Fight *fight, const Effect *effect, CreatureId who)
{
    CreatureId borrower =
        is_zone(effect) || effect->kind == EFFECT_SUMMONED ? effect->source : effect->bearer;
    return borrower == who && lasting_of(fight, effect)->action_count && !is_dormant(fight, effect, who);
}

static FeatureRef earlier_of(FeatureRef best, FeatureRef next)
{
    return next && (!best || next < best) ? next : best;
}

/* Only a Humanoid form can wield a character's weapons. */
static bool is_usable_gear(const Fight *fight, CreatureId id, const Feature *feature)
{
    if (!is_a_weapon(feature))
        return feature->of_item;
    return true_block_of(fight, id)->character && block_of(fight, id)->type == TYPE_HUMANOID;
}

/* The next of the features of its true form that a creature keeps in another, or 0. */
static FeatureRef kept_feature_after(const Fight *fight, CreatureId id, FeatureRef ref, FeatureGroup group)
{
    const Creature *who = creature(fight, id);
    bool keeps_spells = has_rule(who, RULE_KEEPS_SPELLS), keeps_features = has_rule(who, RULE_KEEPS_FEATURES);
    bool keeps_gear = has_rule(who, RULE_KEEPS_GEAR);
    if (who->block == who->true_block || !(keeps_spells || keeps_features || keeps_gear))
        return 0;
    const Block *own = true_block_of(fight, id);
    while ((ref = next_in_range(fight, ref, own->first_feature, own->feature_count, group))) {
        const Feature *feature = feature_at(fight, ref);
        if (keeps_gear && is_usable_gear(fight, id, feature))
            return ref;
        if (feature->kind == KIND_SPELL && keeps_spells && !feature->of_item)
            return ref;
        if (feature->kind != KIND_SPELL && keeps_features && feature->kept_in_other_forms)
            return ref;
    }
    return 0;
}

FeatureRef lent_feature_after(const Fight *fight, CreatureId id, FeatureRef ref, FeatureGroup group)
{
    const Block *block = block_of(fight, id);
    FeatureRef next = next_in_range(fight, ref, block->first_feature, block->feature_count, group);
    if (next && ref + 1 >= block->first_feature)
        return next; /* Nothing lies between two of its stat block's features but others of them. */
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer != id && effect->source != id)
            continue;
        const Lasting *lasting = lasting_of(fight, effect);
        if (effect->kind == EFFECT_STORED && effect->bearer == id) {
            int options = feature_at(fight, effect->feature)->options.count;
            next = earlier_of(next, next_in_range(fight, ref, effect->feature, options, group));
        }
        if (!lasting->action_count)
            continue;
        FeatureRef lent =
            earlier_of(next, next_in_range(fight, ref, lasting->first_action, lasting->action_count, group));
        if (lent != next && lends_to(fight, effect, id))
            next = lent;
    }
    return earlier_of(next, kept_feature_after(fight, id, ref, group));
}

static bool range_has_named(const Fight *fight, FeatureRef first, int count, NodeRef names)
{
    FOR_NODES (name, fight->content, names) {
        for (FeatureRef ref = first; ref < first + count; ref++) {
            if (feature_at(fight, ref)->key == name->name.key)
                return true;
        }
    }
    return false;
}

bool has_feature_named(const Fight *fight, CreatureId id, NodeRef names)
{
    const Block *block = block_of(fight, id);
    if (range_has_named(fight, block->first_feature, block->feature_count, names))
        return true;
    if (!creature(fight, id)->derived.borrows)
        return false;
    FOR_EFFECTS (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        if (effect->kind == EFFECT_STORED && effect->bearer == id &&
            range_has_named(fight, effect->feature, feature_at(fight, effect->feature)->options.count, names))
            return true;
        if (lends_to(fight, effect, id) &&
            range_has_named(fight, lasting->first_action, lasting->action_count, names))
            return true;
    }
    for (FeatureRef ref = 0; (ref = kept_feature_after(fight, id, ref, FEATURES_ALL));) {
        if (range_has_named(fight, ref, 1, names))
            return true;
    }
    return false;
}

const Effect *lending_effect(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Effect *newest = NULL;
    FOR_EFFECTS (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        if (ref >= lasting->first_action && ref < lasting->first_action + lasting->action_count &&
            lends_to(fight, effect, who))
            newest = effect;
    }
    return newest;
}

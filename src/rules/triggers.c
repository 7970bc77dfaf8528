/* Tells a creature's traits, effects and reactions that a moment has come. */
#include "rules/actions.h"

void run_triggers(Fight *fight, Scene scene, Moment moment, NodeRef triggers)
{
    FOR_NODES (node, fight->content, triggers) {
        bool ended = scene.effect && !find_effect(fight->world, scene.effect);
        if (!ended && (node->trigger.moments & BIT(moment)) && holds(fight, &scene, node->trigger.test) &&
            !is_immune_to(fight, scene.target, scene.source, scene.feature))
            run_scene(fight, scene, node->trigger.steps);
    }
}

static void repeat_save(Fight *fight, const Effect *effect, Scene scene, const Lasting *lasting)
{
    Test test = {.who = effect->bearer,
                 .other = effect->source,
                 .cause = effect->feature,
                 .roll = ROLL_SAVE,
                 .abilities = effect->save_abilities,
                 .dc = effect->dc};
    bool success = roll_test(fight, &test, NULL).success;
    if (success || lasting->repeat_fail)
        end_effect(fight, effect->serial);
    scene.target = effect->bearer;
    scene.save_abilities = effect->save_abilities;
    scene.dc = effect->dc;
    if (!success)
        run_scene(fight, scene, lasting->repeat_fail);
}

void run_effect_triggers(Fight *fight, const Effect *effect, Moment moment, CreatureId other, Occasion *now)
{
    const Lasting *lasting = &node_at(fight, effect->node)->lasting;
    Scene scene = {.self = effect->bearer,
                   .target = other ? other : effect->bearer,
                   .source = effect->source,
                   .feature = effect->feature,
                   .effect = effect->serial,
                   .now = now,
                   .origin = creature(fight, effect->bearer)->box};
    run_triggers(fight, scene, moment, lasting->triggers);
    if (lasting->ends_on & BIT(moment))
        end_effect(fight, effect->serial);
    if ((lasting->repeat_save & BIT(moment)) && effect->save_abilities &&
        find_effect(fight->world, effect->serial) && !is_decided(fight))
        repeat_save(fight, effect, scene, lasting);
}

static Scene trait_scene(const Fight *fight, FeatureRef ref, CreatureId self, CreatureId other, Occasion *now)
{
    return (Scene){.self = self,
                   .target = other ? other : self,
                   .source = self,
                   .feature = ref,
                   .now = now,
                   .origin = creature(fight, self)->box};
}

static void fire_traits(Fight *fight, Moment moment, CreatureId self, CreatureId other, Occasion *now)
{
    FOR_FEATURES (ref, block_of(fight, self)) {
        const Feature *feature = feature_at(fight, ref);
        if (feature->triggers && (feature->hooks & BIT(moment)) &&
            holds_for(fight, self, self, ref, feature->requires))
            run_triggers(fight, trait_scene(fight, ref, self, other, now), moment, feature->triggers);
    }
}

static void offer_features(Fight *fight, Moment moment, CreatureId self, CreatureId other, Occasion *now)
{
    FOR_FEATURES (ref, block_of(fight, self)) {
        const Feature *feature = feature_at(fight, ref);
        if (!(feature->moments & BIT(moment)) || !is_present(creature(fight, self)) ||
            (moment == WHEN_HIT && now->missed) || (moment == WHEN_FAILS_SAVE && now->succeeded))
            continue;
        Scene scene = trait_scene(fight, ref, self, other, now);
        if (!holds(fight, &scene, feature->test) || is_immune_to(fight, other, self, ref) ||
            is_decided(fight))
            continue;
        Question question = {.kind = ASK_FEATURE,
                             .actor = self,
                             .other = other,
                             .feature = ref,
                             .moment = moment,
                             .margin = now->margin,
                             .critical = now->critical};
        offer(fight, &question, now);
    }
}

void fire_listeners(Fight *fight, Moment moment, CreatureId self, CreatureId other, Occasion *now)
{
    if (!self || (!is_present(creature(fight, self)) && moment != WHEN_DIES))
        return;
    bool in_block = block_of(fight, self)->hooks & BIT(moment);
    if (in_block)
        fire_traits(fight, moment, self, other, now);
    Effect effect = {0};
    for (int last = fight->world->last_serial;
         (creature(fight, self)->wiring.hooks & BIT(moment)) && effect_after(fight->world, &effect, last);) {
        if (effect.bearer == self && !is_zone(&effect))
            run_effect_triggers(fight, &effect, moment, other, now);
    }
    if (fight->world->zone_count)
        fire_zones(fight, moment, self, now);
    if (in_block)
        offer_features(fight, moment, self, other, now);
}

/* Tells a creature's traits, effects and reactions that a moment has come. */
#include "rules/actions.h"

static bool is_set_off(const Fight *fight, const Scene *scene, Moment moment, const Node *trigger,
                       bool of_others)
{
    bool ended = scene->effect && !find_effect(fight->world, scene->effect);
    return !ended && (trigger->trigger.moments & BIT(moment)) && hears(trigger->trigger.others, of_others) &&
           holds(fight, scene, trigger->trigger.test) &&
           !is_immune_to(fight, scene->target, scene->source, scene->feature);
}

void run_triggers(Fight *fight, Scene scene, Moment moment, NodeRef triggers, bool of_others)
{
    FOR_NODES (node, fight->content, triggers) {
        scene.now->moment = (uint8_t)moment;
        if (is_set_off(fight, &scene, moment, node, of_others))
            run_scene(fight, scene, node->trigger.steps);
    }
}

/* With `saves_needed`, the count holds the successes, and the failures in tens. */
static void repeat_save(Fight *fight, const Effect *effect, Scene scene, const Lasting *lasting)
{
    enum { FAILURE = 10 };
    Test test = {.who = effect->bearer,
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
    scene.target = effect->bearer;
    scene.save_abilities = effect->save_abilities;
    scene.dc = effect->dc;
    if (!success)
        run_scene(fight, scene, lasting->repeat_fail);
}

static Scene bearer_scene(const Fight *fight, const Effect *effect, CreatureId other, Occasion *now)
{
    Scene scene = effect_scene(effect, effect->bearer, other ? other : effect->bearer, now);
    scene.origin = creature(fight, effect->bearer)->box;
    return scene;
}

void run_effect_triggers(Fight *fight, const Effect *effect, Moment moment, CreatureId other, Occasion *now)
{
    const Lasting *lasting = lasting_of(fight, effect);
    Scene scene = bearer_scene(fight, effect, other, now);
    if (!is_dormant(fight, effect, effect->bearer))
        run_triggers(fight, scene, moment, lasting->triggers, false);
    if (lasting->ends_on & BIT(moment))
        end_effect(fight, effect->serial);
    if ((lasting->repeat_save & BIT(moment)) && effect->save_abilities &&
        find_effect(fight->world, effect->serial) && !is_decided(fight))
        repeat_save(fight, effect, scene, lasting);
}

/* One creature hearing of a moment: its own, or that of `other`. */
typedef struct {
    Moment moment;
    CreatureId self, other;
    bool of_others;
    Occasion *now;
} Hearing;

static Scene trait_scene(const Fight *fight, FeatureRef ref, const Hearing *hearing)
{
    hearing->now->moment = (uint8_t)hearing->moment;
    return (Scene){.self = hearing->self,
                   .target = hearing->other ? hearing->other : hearing->self,
                   .source = hearing->self,
                   .feature = ref,
                   .now = hearing->now,
                   .origin = creature(fight, hearing->self)->box};
}

static void fire_traits(Fight *fight, const Hearing *hearing)
{
    FOR_SORT (ref, fight, hearing->self, SORT_HEARS) {
        FOR_NODES (trigger, fight->content, feature_at(fight, ref)->triggers) {
            if (!(trigger->trigger.moments & BIT(hearing->moment)) ||
                check_available(fight, hearing->self, ref) != ACCEPTED)
                continue;
            Scene scene = trait_scene(fight, ref, hearing);
            scene.target =
                trigger->trigger.others == WHOSE_ANYONE && !hearing->of_others ? hearing->self : scene.target;
            if (!is_set_off(fight, &scene, hearing->moment, trigger, hearing->of_others))
                continue;
            if (!feature_at(fight, ref)->usable && !feature_at(fight, ref)->moments)
                spend_use(fight, hearing->self, ref);
            run_scene(fight, scene, trigger->trigger.steps);
        }
    }
}

static bool is_past_changing(Moment moment, const Occasion *now)
{
    return now->cancelled || now->redirected || (moment == WHEN_HIT && now->missed) ||
           ((moment == WHEN_FAILS_SAVE || moment == WHEN_FAILS_ROLL) && now->succeeded);
}

/* The options of a feature can each have their own `if`, which the check of the answer does not see. */
static bool is_wanted(const Fight *fight, const Scene *scene, const Feature *feature, int *options)
{
    *options = 0;
    for (int i = 0; i < feature->variants; i++)
        *options |= holds(fight, scene, feature[i].test) ? BIT(i) : 0;
    return *options;
}

static void offer_features(Fight *fight, const Hearing *hearing)
{
    Occasion *now = hearing->now;
    FOR_SORT (ref, fight, hearing->self, SORT_HEARS) {
        const Feature *feature = feature_at(fight, ref);
        if (!(feature->moments & BIT(hearing->moment)) || !hears(feature->others, hearing->of_others) ||
            feature->variant || !is_present(creature(fight, hearing->self)) ||
            is_past_changing(hearing->moment, now))
            continue;
        Scene scene = trait_scene(fight, ref, hearing);
        bind_lender(fight, &scene);
        scene.target = feature->others == WHOSE_ANYONE && !hearing->of_others ? hearing->self : scene.target;
        int options;
        if (!is_wanted(fight, &scene, feature, &options) ||
            is_immune_to(fight, hearing->other, hearing->self, ref) || is_decided(fight))
            continue;
        Question question = {.kind = ASK_FEATURE,
                             .actor = hearing->self,
                             .other = feature->others == WHOSE_ANYONE ? scene.target : hearing->other,
                             .third = now->other,
                             .feature = ref,
                             .options = options,
                             .moment = hearing->moment,
                             .margin = now->margin,
                             .critical = now->critical,
                             .cause = now->feature,
                             .damage = harm_total(now->harm, 0)};
        offer(fight, &question, now);
    }
}

static void fire_effects(Fight *fight, const Hearing *hearing, int last)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (row->bearer != hearing->self || is_zone(row) || row->serial > last)
            continue;
        const Lasting *lasting = lasting_of(fight, row);
        if (!lasting->triggers && !((lasting->ends_on | lasting->repeat_save) & BIT(hearing->moment)))
            continue;
        Effect effect = *row;
        if (!hearing->of_others)
            run_effect_triggers(fight, &effect, hearing->moment, hearing->other, hearing->now);
        else if (!is_dormant(fight, &effect, effect.bearer))
            run_triggers(fight, bearer_scene(fight, &effect, hearing->other, hearing->now), hearing->moment,
                         lasting_of(fight, &effect)->triggers, true);
    }
}

static void hear(Fight *fight, const Hearing *hearing)
{
    const Creature *who = creature(fight, hearing->self);
    int last = hearing->now->since ? hearing->now->since - 1 : fight->world->last_serial;
    bool listens = (hearing->of_others ? who->wiring.watches : who->wiring.hooks) & BIT(hearing->moment);
    if (listens) {
        fire_traits(fight, hearing);
        fire_effects(fight, hearing, last);
    }
    if (fight->world->zone_count && !hearing->of_others)
        fire_zones(fight, hearing->moment, hearing->self, hearing->now);
    if (listens)
        offer_features(fight, hearing);
}

void fire_listeners(Fight *fight, Moment moment, CreatureId self, CreatureId other, Occasion *now)
{
    if (!self || (!is_present(creature(fight, self)) && moment != WHEN_DIES))
        return;
    now->other = other;
    hear(fight, &(Hearing){moment, self, other, false, now});
    if (!(fight->world->watches & BIT(moment)))
        return;
    FOR_GROUP (id, fight->world, GROUP_WATCHING) {
        bool of_a_turn = moment == WHEN_TURN_START || moment == WHEN_TURN_END;
        if (id != self && is_present(creature(fight, id)) &&
            (!of_a_turn || (is_present(creature(fight, self)) && !is_decided(fight))))
            hear(fight, &(Hearing){moment, id, self, true, now});
    }
}

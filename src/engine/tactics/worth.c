/* What a use of a feature is worth, from its mechanics alone, so that homebrew is played like the rest. */
#include "engine/tactics/estimate.h"

enum { PREY_SHARE = 400 };

int mean_damage(const View *view, const Supposition *use, NodeRef parts)
{
    int total = 0;
    FOR_NODES (node, view_content(view), parts) {
        int share = use->target && node->part.type != DAMAGE_SAME
                        ? view_damage_share(view, use->target, node->part.type)
                        : 100;
        total = sum(total, percent(share, max_of(TOKEN_WORTH, view_mean(view, use, node->part.amount))));
    }
    return total;
}

int damage_of(const Estimate *estimate, NodeRef parts)
{
    return mean_damage(estimate->view, &estimate->use, parts);
}

int with_bonus(const Estimate *estimate, NodeRef parts)
{
    int damage = damage_of(estimate, parts);
    return damage && (view_self(estimate->view)->derived.modifier_kinds & BIT64(MODIFIER_bonus))
               ? max_of(TOKEN_WORTH, damage + 100 * view_damage_bonus(estimate->view, &estimate->use))
               : damage;
}

/* An object is worth breaking if it holds one of us. */
int harm(const Estimate *estimate, int amount)
{
    const Sighting *sighting = &estimate->sighting;
    if (sighting->binds)
        return view_ally(estimate->view, sighting->binds) ? amount : 0;
    if (estimate->use.target == estimate->view->intent->prey)
        amount = percent(PREY_SHARE, amount);
    return -help(estimate, harm_against(sighting->hp, amount));
}

Estimate turned_to(const Estimate *estimate, CreatureId target)
{
    Estimate turned = *estimate;
    turned.use.target = target;
    turned.sighting = view_sighting(estimate->view, target);
    return turned;
}

/* What steps would do to one creature is much the same wherever their area is put, so within a decision it is
 * worked out once. */
int recalled(Estimate *estimate, NodeRef steps, int (*work_out)(Estimate *, NodeRef))
{
    Memo *memo = estimate->view->intent->memo;
    const Supposition *use = &estimate->use;
    uint64_t key = (uint64_t)steps << 42 | (uint64_t)use->command->with << 20 | (uint64_t)use->target << 10 |
                   (uint64_t)(use->command->slot << 4 | estimate->depth);
    struct CacheEntry *entry = &memo->entries[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - MEMO_BITS)];
    if (entry->key != key || entry->decision != memo->decision) {
        int worth = work_out(estimate, steps);
        *entry = (struct CacheEntry){key, memo->decision, worth};
    }
    return entry->worth;
}

int worth_over_area(const Estimate *estimate, NodeRef area, NodeRef test, NodeRef steps, int most)
{
    int total = 0;
    Estimate each = *estimate;
    CreatureList list;
    view_list_area(estimate->view, &estimate->use, area, test, &list);
    for (int i = 0; i < min_of(most, list.count); i++) {
        each.use.target = list.ids[i];
        each.sighting = view_sighting(estimate->view, list.ids[i]);
        total = sum(total, recalled(&each, steps, worth_of_steps));
    }
    return total;
}

static bool is_casting(const View *view, FeatureRef spell)
{
    for (const Effect *effect = NULL; (effect = view_next_effect(view, view->self, effect));) {
        if (effect->kind == EFFECT_CASTING && effect->feature == spell)
            return true;
    }
    return false;
}

/* What it could add to a hit at no cost, which is how a rogue comes to pick a flanked foe. */
static int worth_of_riders(const Estimate *estimate)
{
    const View *view = estimate->view;
    Estimate hit = *estimate;
    int best = 0;
    hit.use.moment = WHEN_HITTING;
    FOR_OWN_SORT (ref, view, FEATURES_WITH_TRIGGERS) {
        const Feature *rider = content_feature(view_content(view), ref);
        if ((rider->timing.moments & BIT64(WHEN_HITTING)) && rider->cost == COST_FREE &&
            !rider->options.index && !rider->limits.pool && !rider->limits.uses &&
            view_has_a_use_of(view, ref) && view_holds(view, &hit.use, rider->aiming.test))
            best = max_of(best, worth_of_steps(&hit, rider->steps));
    }
    return best;
}

static int worth_of_area(Estimate *estimate, const Feature *feature)
{
    int total = 0;
    FOR_NODES (step, view_content(estimate->view), feature->steps) /* a zone is laid once, whoever is there */
        total = sum(total, step->kind == STEP_zone && !is_flagged(&step->lasting, LASTING_ON_TARGET)
                               ? worth_zone(estimate, step)
                               : 0);
    return sum(total,
               worth_over_area(estimate, feature->aiming.area,
                               feature->timing.moments ? feature->aiming.target_test : feature->aiming.test,
                               feature->steps, view_most_targets(estimate->view, &estimate->use)));
}

static int worth_of_feature(Estimate *estimate)
{
    const View *view = estimate->view;
    const Feature *feature = content_feature(view_content(view), estimate->use.command->with);
    if ((feature->spell.concentration || feature->spell.casting_rounds) && view_self(view)->concentrating)
        return is_casting(view, estimate->use.command->with) ? RESCUE_WORTH : 0;
    if (!feature->attack.kind)
        return (feature->aiming.area && (estimate->from_here || !estimate->use.command->target)
                    ? worth_of_area(estimate, feature)
                    : worth_of_steps(estimate, feature->steps)) /
               max_of(1, feature->spell.casting_rounds);
    Forecast forecast =
        view_forecast_attack(view, &estimate->use, &estimate->sighting, NULL, estimate->from_here);
    estimate->use.attack = &forecast;
    int damage = harm(estimate, with_bonus(estimate, feature->attack.damage));
    damage += view_self(view)->derived.hooks & BIT64(WHEN_HITTING) ? worth_of_riders(estimate) : 0;
    int worth = percent(forecast.hit + forecast.critical / 2,
                        damage + worth_of_steps(estimate, feature->attack.on_hit)) +
                worth_of_steps(estimate, feature->steps);
    estimate->use.attack = NULL;
    return worth;
}

int worth_of_best_use(const Estimate *estimate, FeatureRef with, int extra_feet)
{
    const View *view = estimate->view;
    const Feature *feature = content_feature(view_content(view), with);
    int best = 0, range = best_feet(feature) + feature->aiming.remote_feet + extra_feet;
    bool nearest_will_do =
        feature->aiming.kind == AIM_SELF || feature->aiming.kind == AIM_POINT || feature->kind == KIND_SPELL;
    if (!feature->derived.usable || is_passed_over(feature) || estimate->depth >= DEEPEST / 2)
        return 0;
    for (CreatureId id = nearest_will_do ? nearest_foe(view) : view_next_foe(view, NOBODY); id;
         id = nearest_will_do ? NOBODY : view_next_foe(view, id)) {
        Command use = {.verb = VERB_USE, .actor = view->self, .with = with};
        Estimate each = turned_to(estimate, feature->aiming.kind == AIM_SELF ? view->self : id);
        use.point = (MaybePoint){corner_of(view_box(view, id)), true};
        each.use.command = &use;
        each.use.self = view->self;
        each.from_here = false;
        each.depth++;
        if (feature->kind == KIND_SPELL) {
            view_suppose(view, estimate->use.question, &use, &each.use);
            each.use.target = feature->aiming.kind == AIM_SELF ||
                                      (feature->aiming.kind == AIM_ANY && !feature->derived.hostile)
                                  ? view->self
                                  : id;
            each.sighting = view_sighting(view, each.use.target);
        }
        bool aimed =
            feature->aiming.kind == AIM_OTHER || (feature->aiming.kind == AIM_ANY && each.use.target == id);
        if (!aimed || (view_feet_to(view, id) <= range && view_could_target(view, with, id)))
            best = max_of(best, worth_of_feature(&each) *
                                    (feature->aiming.may_repeat ? view_most_targets(view, &each.use) : 1));
    }
    return best;
}

void start_estimate(Estimate *estimate, const View *view, const Question *question, const Command *command)
{
    estimate->view = view;
    estimate->depth = 0;
    view_suppose(view, question, command, &estimate->use);
}

int worth_of_use(Estimate *estimate, bool from_here)
{
    const View *view = estimate->view;
    const Command *command = estimate->use.command;
    const Feature *feature = content_feature(view_content(view), command->with);
    Swing swing;
    Blow blow;
    if (feature->derived.plain && command->target != view->intent->prey &&
        view_is_open_foe(view, command->target) && view_suppose_plain(view, feature, from_here, &swing) &&
        view_forecast_plain(view, &swing, command->target, &blow))
        return worth_of_blow(&blow);
    if (command->target)
        estimate->use.target = command->target;
    estimate->sighting = view_sighting(estimate->view, estimate->use.target);
    estimate->zone = NULL;
    estimate->from_here = from_here;
    estimate->extra_feet = estimate->spent_rolls = 0;
    return worth_of_feature(estimate);
}

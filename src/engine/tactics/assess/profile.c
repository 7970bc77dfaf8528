#include "engine/tactics/assess/profile.h"

#include <stdlib.h>

#include "engine/base/names.h"
#include "engine/content/offense.h"

enum { SURE_TO_HIT = 30, MOST_ATTACKS = 20, DEEPEST_STEP = 6 };

typedef struct {
    const Content *content;
    const Block *block;
    const Feature *feature;
} Paper;

static float mean_on_paper(const Paper *paper, NodeRef amount)
{
    return (float)block_amount(paper->content, paper->block, paper->feature, amount) / 100;
}

static float parts_on_paper(const Paper *paper, NodeRef parts)
{
    float total = 0;
    FOR_NODES (part, paper->content, parts)
        total += greater(0, mean_on_paper(paper, part->part.amount));
    return total;
}

/* A condition that takes a turn away counts as the damage that a creature of this rank deals. */
static float conditions_on_paper(const Paper *paper, WordSet conditions)
{
    enum {
        DISABLING = BIT(INCAPACITATED) | BIT(PARALYZED) | BIT(STUNNED) | BIT(UNCONSCIOUS) | BIT(PETRIFIED)
    };
    float turn = 6 + 2 * (float)block_rank(paper->block) / CR_SCALE;
    if (conditions & DISABLING)
        return turn;
    return conditions ? turn / 6 : 0;
}

static float steps_on_paper(const Paper *paper, NodeRef steps, int depth)
{
    float total = 0;
    if (depth > DEEPEST_STEP)
        return 0;
    FOR_NODES (step, paper->content, steps) {
        switch (step->kind) {
        case STEP_damage:
        case STEP_extra_damage:
            total += parts_on_paper(paper, step->value);
            break;
        case STEP_save:
            total += parts_on_paper(paper, step->test.damage) * (step->test.half ? 0.8F : USUAL_HIT_CHANCE) +
                     USUAL_HIT_CHANCE * steps_on_paper(paper, step->test.fail, depth + 1);
            break;
        case STEP_spell_attack:
        case STEP_attack_roll:
            total += USUAL_HIT_CHANCE * (parts_on_paper(paper, step->test.damage) +
                                         steps_on_paper(paper, step->test.success, depth + 1));
            break;
        case STEP_if:
            total += (steps_on_paper(paper, step->branch.then, depth + 1) +
                      steps_on_paper(paper, step->branch.otherwise, depth + 1)) /
                     2;
            break;
        case STEP_condition:
        case STEP_effect:
        case STEP_grapple:
            total += conditions_on_paper(paper, step->lasting.conditions | step->lasting.also);
            break;
        default:
            break;
        }
    }
    return total;
}

float damage_on_paper(const Content *content, const Block *block, const Feature *feature)
{
    const Paper paper = {content, block, feature};
    float damage = steps_on_paper(&paper, feature->steps, 0);
    if (feature->attack.kind)
        damage += parts_on_paper(&paper, feature->attack.damage) + (float)feature->gear.magic_bonus +
                  steps_on_paper(&paper, feature->attack.on_hit, 0);
    if (feature->aiming.may_repeat)
        damage *= greater(1, mean_on_paper(&paper, feature->aiming.most_targets));
    return damage;
}

static bool never_runs_out(const Feature *feature)
{
    return !feature->limits.uses && !feature->limits.recharge && !feature->limits.pool &&
           !is_limited(parent_feature(feature)) &&
           (feature->kind != KIND_SPELL || !feature->spell.level || feature->spell.slotless);
}

static bool is_melee(const Feature *feature)
{
    return feature->attack.kind ? feature->attack.reach_feet : feature->aiming.range_feet <= FEET_PER_SQUARE;
}

/* The best attack of its own that could fill one part of a Multiattack beside `lead`. */
static float best_for_share(const Paper *lead, const Node *share)
{
    float best = 0;
    FOR_FEATURES (ref, lead->block) {
        const Feature *other = content_feature(lead->content, ref);
        bool fits = share->share.names ? names_include(lead->content, share->share.names, other->key)
                                       : other == lead->feature;
        if (fits && other->derived.usable && (is_melee(lead->feature) || other->aiming.range_feet))
            best = greater(best, damage_on_paper(lead->content, lead->block, other));
    }
    return best;
}

static void add_multiattack(const Paper *lead, Routine *routine)
{
    const Feature *multiattack = content_feature(lead->content, lead->block->derived.multiattack);
    FOR_NODES (plan, lead->content, multiattack->multiattack_plans) {
        float damage = 0, attacks = 0;
        bool includes_lead = false;
        FOR_NODES (share, lead->content, plan->plan.shares) {
            float count = between(mean_on_paper(lead, share->share.count), 1, MOST_ATTACKS);
            float each = best_for_share(lead, share);
            includes_lead |=
                !share->share.names || names_include(lead->content, share->share.names, lead->feature->key);
            damage += count * each;
            attacks += each > 0 ? count : 0;
        }
        if (includes_lead && damage > routine->damage) {
            routine->damage = damage;
            routine->attacks = attacks;
        }
    }
}

static Routine routine_with(const Paper *paper)
{
    const Feature *feature = paper->feature;
    Routine routine = {.damage = damage_on_paper(paper->content, paper->block, feature),
                       .attacks = 1,
                       .by_spell = feature->kind == KIND_SPELL};
    if (!feature->attack.kind) {
        routine.to_hit = paper->block->derived.casting_to_hit;
        routine.damage /= USUAL_HIT_CHANCE;
        if (feature->aiming.may_repeat)
            routine.attacks = greater(1, mean_on_paper(paper, feature->aiming.most_targets));
        return routine;
    }
    routine.to_hit = feature->attack.to_hit == ALWAYS_HITS
                         ? SURE_TO_HIT
                         : (int)mean_on_paper(paper, feature->attack.to_hit) + feature->gear.magic_bonus;
    add_multiattack(paper, &routine);
    return routine;
}

static float expected_of(const Routine *routine)
{
    return routine->damage * usual_hit_chance(routine->to_hit, USUAL_AC);
}

static void note_routine(const Paper *paper, Profile *profile)
{
    const Feature *feature = paper->feature;
    Routine routine = routine_with(paper);
    profile->damage_types |= feature->derived.damage_types;
    if (is_melee(feature) && expected_of(&routine) > expected_of(&profile->melee)) {
        profile->melee = routine;
        profile->melee.feet = max_of(FEET_PER_SQUARE, feature->attack.reach_feet);
    }
    if (feature->aiming.range_feet > FEET_PER_SQUARE &&
        expected_of(&routine) > expected_of(&profile->ranged)) {
        profile->ranged = routine;
        profile->ranged.feet = feature->aiming.range_feet;
    }
}

static bool is_met_by_advantage(const Content *content, NodeRef predicates)
{
    FOR_NODES (node, content, predicates) {
        bool joins_others = node->kind == PREDICATE_any || node->kind == PREDICATE_all;
        if (node->kind == PREDICATE_had_advantage ||
            (joins_others && is_met_by_advantage(content, node->value)))
            return true;
    }
    return false;
}

/* What it adds to a round of attacks without its action: riders on a hit, and further attacks. */
static void add_extras(const Paper *paper, Profile *profile, Routine *routine)
{
    float once = 0, each_hit = 0, more_attacks = 0;
    if (routine->attacks == 0 || routine->by_spell)
        return;
    FOR_FEATURES (ref, paper->block) {
        const Feature *feature = content_feature(paper->content, ref);
        const Paper own = {paper->content, paper->block, feature};
        if (has_moment(feature->timing.moments, WHEN_HITTING) && feature->cost == COST_FREE &&
            !feature->limits.uses) {
            once = greater(once, steps_on_paper(&own, feature->steps, 0));
            profile->rider_needs_an_edge |= is_met_by_advantage(paper->content, feature->aiming.test);
        }
        FOR_NODES (trigger, paper->content, feature->triggers) {
            if (has_moment(trigger->trigger.moments, WHEN_HITTING))
                each_hit += steps_on_paper(&own, trigger->trigger.steps, 0);
        }
        if (feature->cost == COST_BONUS && routine->feet <= 2 * FEET_PER_SQUARE && !feature->grants_test &&
            names_include(paper->content, feature->grants, id_key("unarmed-strike")))
            more_attacks = 1.5F;
    }
    routine->damage += more_attacks * routine->damage / routine->attacks;
    routine->attacks += more_attacks;
    profile->strikes_on_the_side |= more_attacks > 0;
    routine->damage += once + each_hit * routine->attacks;
    profile->rider_damage = once + each_hit;
}

/* Its best limited action beside its routine, for the share of rounds in which it has that, and then its
 * Legendary Actions and bonus attacks. */
static void add_burst(const Paper *paper, Profile *profile)
{
    enum { CAUGHT_IN_AN_AREA = 2 };
    float routine = greater(expected_of(&profile->melee), expected_of(&profile->ranged));
    float legendary = 0, bonus = 0;
    FOR_FEATURES (ref, paper->block) {
        const Feature *feature = content_feature(paper->content, ref);
        if (!feature->derived.usable || !feature->derived.hostile)
            continue;
        float damage = damage_on_paper(paper->content, paper->block, feature);
        damage *= feature->attack.kind ? USUAL_HIT_CHANCE : 1;
        damage *= feature->aiming.area ? CAUGHT_IN_AN_AREA : 1;
        profile->has_area |= feature->aiming.area && feature->derived.harmful;
        float share = never_runs_out(feature) ? 1 : 0.5F;
        if (feature->cost == COST_LEGENDARY) {
            legendary = greater(legendary, damage / (feature->limits.once_a_round ? 2.0F : 1.0F));
        } else if (feature->cost == COST_BONUS) {
            bonus = greater(bonus, share * damage);
        } else if (share * (damage - routine) > profile->burst) {
            profile->burst = share * (damage - routine);
            profile->burst_feet =
                feature->aiming.range_feet + content_node(paper->content, feature->aiming.area)->area.size;
        }
    }
    float one_attack = routine / greater(1, greater(profile->melee.attacks, profile->ranged.attacks));
    profile->burst += bonus + (float)paper->block->legendary_uses * greater(legendary, one_attack) * 0.7F;
}

static const Node *first_step_of(const Content *content, NodeRef steps, StepKind kind, int depth)
{
    FOR_NODES (step, content, steps) {
        if (step->kind == (int32_t)kind)
            return step;
        if ((step->kind != STEP_if && step->kind != STEP_to) || depth > DEEPEST_STEP)
            continue;
        const Node *found = first_step_of(content, step->branch.then, kind, depth + 1);
        if (!found)
            found = first_step_of(content, step->branch.otherwise, kind, depth + 1);
        if (found)
            return found;
    }
    return NULL;
}

/* A trait regenerates if it heals at the start of a turn. The first kind of damage that leaves an effect on
 * its owner is taken to stop that. */
static void note_regeneration(const Paper *paper, Profile *profile)
{
    float healing = 0;
    WordSet types = 0;
    const Node *effect = NULL;
    FOR_NODES (trigger, paper->content, paper->feature->triggers) {
        const Node *heal = first_step_of(paper->content, trigger->trigger.steps, STEP_heal, 0);
        const Node *test = content_node(paper->content, trigger->trigger.test);
        if (heal && has_moment(trigger->trigger.moments, WHEN_TURN_START))
            healing = mean_on_paper(paper, heal->plain.value);
        if (!effect && has_moment(trigger->trigger.moments, WHEN_DAMAGED) && trigger->trigger.test &&
            test->kind == PREDICATE_damage_type) {
            effect = first_step_of(paper->content, trigger->trigger.steps, STEP_effect, 0);
            types = test->value;
        }
    }
    if (healing > profile->regeneration) {
        profile->regeneration = healing;
        profile->stopped_by = effect;
        profile->stops_regeneration = effect ? types : 0;
    }
}

static void note_absorption(const Paper *paper, Profile *profile)
{
    FOR_NODES (trigger, paper->content, paper->feature->triggers) {
        const Node *test = content_node(paper->content, trigger->trigger.test);
        if (has_moment(trigger->trigger.moments, WHEN_TAKING_DAMAGE) && trigger->trigger.test &&
            test->kind == PREDICATE_damage_type &&
            first_step_of(paper->content, trigger->trigger.steps, STEP_heal, 0))
            profile->healed_by |= test->value;
    }
    profile->splits |= first_step_of(paper->content, paper->feature->steps, STEP_split, 0) != NULL;
}

static void note_backlash(const Paper *paper, Profile *profile)
{
    FOR_NODES (trigger, paper->content, paper->feature->triggers) {
        if (has_moment(trigger->trigger.moments, WHEN_HIT) ||
            has_moment(trigger->trigger.moments, WHEN_STRUCK))
            profile->backlash += steps_on_paper(paper, trigger->trigger.steps, 0);
    }
}

static bool makes_spells_miss(const Paper *paper)
{
    FOR_NODES (node, paper->content, paper->feature->modifiers) {
        if (node->kind == MODIFIER_fails && (node->modifier.rolls & BIT(ROLL_ATTACKED)) &&
            node->modifier.test && content_node(paper->content, node->modifier.test)->kind == PREDICATE_spell)
            return true;
    }
    return false;
}

static bool has_only_attacks(const Content *content, const Block *block)
{
    int melee_attacks = 0;
    bool all_plain = true;
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content, ref);
        if (feature->grants || feature->aura)
            return false;
        if (!feature->derived.usable)
            continue;
        if (!feature->attack.kind || feature->cost != COST_ACTION || !never_runs_out(feature))
            return false;
        melee_attacks += feature->attack.reach_feet > 0;
        all_plain &= feature->derived.plain || !feature->attack.reach_feet;
    }
    return melee_attacks == 1 || (melee_attacks > 1 && all_plain);
}

static void note_only_blow(const Content *content, const Block *block, Profile *profile)
{
    FeatureRef found = 0;
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content, ref);
        if (!feature->derived.usable || !feature->attack.reach_feet)
            continue;
        if (found)
            return;
        found = ref;
    }
    profile->only_blow = found;
    profile->blow_damage = found ? damage_on_paper(content, block, content_feature(content, found)) : 0;
}

void make_profile(const Content *content, const Block *block, Profile *profile)
{
    *profile = (Profile){.made = true};
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content, ref);
        const Paper paper = {content, block, feature};
        if (feature->derived.usable && feature->derived.harmful && feature->cost == COST_ACTION &&
            never_runs_out(feature) && !feature->aiming.area)
            note_routine(&paper, profile);
        note_regeneration(&paper, profile);
        note_absorption(&paper, profile);
        note_backlash(&paper, profile);
        profile->ignores_spells |= makes_spells_miss(&paper);
        if (has_moment(feature->timing.moments, WHEN_FAILS_SAVE) &&
            first_step_of(content, feature->steps, STEP_succeed, 0))
            profile->shrugs += feature->limits.uses;
        profile->disengages_cheaply |=
            feature->cost == COST_BONUS && names_include(content, feature->grants, id_key("disengage"));
        profile->has_healing_spell |= feature->spell.level && feature->aiming.kind == AIM_ANY &&
                                      !feature->spell.casting_rounds &&
                                      first_step_of(content, feature->steps, STEP_heal, 0);
        profile->hides_cheaply |=
            feature->cost == COST_BONUS && names_include(content, feature->grants, id_key("hide"));
    }
    const Paper paper = {.content = content, .block = block};
    add_extras(&paper, profile, &profile->melee);
    add_extras(&paper, profile, &profile->ranged);
    add_burst(&paper, profile);
    for (int level = 1; level <= SLOT_LEVELS; level++) {
        if (block->slots[level - 1] && block->derived.has_spells)
            profile->top_slot = level;
    }
    note_only_blow(content, block, profile);
    profile->prefers_melee =
        expected_of(&profile->melee) > expected_of(&profile->ranged) || profile->ranged.feet < LONG_SHOT_FEET;
    profile->brawls = !block->player && !block->speeds[MODE_FLY] && profile->prefers_melee &&
                      has_only_attacks(content, block);
}

bool prepare_profiles(ProfileTable *table, const Content *content)
{
    if (table->content == content && table->count == content->block_count)
        return true;
    free_profiles(table);
    table->profiles = allocate_zeroed((size_t)content->block_count, sizeof *table->profiles);
    if (!table->profiles)
        return false;
    table->content = content;
    table->count = content->block_count;
    return true;
}

void free_profiles(ProfileTable *table)
{
    deallocate(table->profiles);
    *table = (ProfileTable){0};
}

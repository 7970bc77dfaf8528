#include "engine/rules/turns/rests.h"

#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/combat/healing.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"

enum { ROUNDS_AN_HOUR = 600, HOURS_OF_A_LONG_REST = 8, HIGHEST_SLOT_RECOVERED = 5 };

static int slots_spent(const Fight *fight, CreatureId who, int level)
{
    return true_block_of(fight, who)->slots[level - 1] - creature(fight, who)->slots[level - 1];
}

/* Each digit of the `amount` of the rest's command asks for one slot of that level. */
static int slots_wanted(int amount, int level)
{
    enum { DIGITS = 10 };
    if (!amount)
        return INT32_MAX;
    int count = 0;
    for (; amount; amount /= DIGITS)
        count += amount % DIGITS == level;
    return count;
}

/* A feature that recovers nothing is not used up. */
void run_recover_slots(Fight *fight, Scope *scope, const Node *step)
{
    int allowed = fixed_amount(fight, scope, step->value), levels = allowed;
    for (int level = HIGHEST_SLOT_RECOVERED; level > 0; level--) {
        int count = clamp(slots_spent(fight, scope->source, level), 0, max_of(0, levels) / level);
        count = min_of(count, slots_wanted(scope->now->amount, level));
        change_slots(fight, scope->source, level, count);
        levels -= count * level;
    }
    if (levels == allowed)
        expend(fight, scope->source, pool_named(fight, scope->source, 0, scope->feature), -1);
}

static void recover_pact_slots(Fight *fight, CreatureId who, int count)
{
    change_slots_of_kind(fight, who, true_block_of(fight, who)->spellcasting.pact_level, max_of(0, count),
                         SLOT_PACT);
}

void run_recover_pact_slots(Fight *fight, Scope *scope, const Node *step)
{
    recover_pact_slots(fight, scope->source, fixed_amount(fight, scope, step->value));
}

/* It spends a die while it lacks at least what one gives on average. */
static void spend_hit_dice(Fight *fight, CreatureId id, FeatureRef pool)
{
    const Creature *who = creature(fight, id);
    int sides = feature_at(fight, pool)->limits.hit_die, bonus = modifier_of(fight, id, CON);
    while (uses_left(fight, id, pool) > 0 && who->max_hp - who->hp >= max_of(1, sides / 2 + bonus)) {
        int rolled = roll_one_die(fight, id, pool, sides, bonus);
        if (is_modified(fight, id, MODIFIER_highest, ROLL_HIT_DICE, pool, 0))
            rolled = sides + bonus;
        expend(fight, id, pool, 1);
        int times = is_modified(fight, id, MODIFIER_doubles, ROLL_HIT_DICE, pool, 0) ? 2 : 1;
        heal(fight, id, max_of(1, rolled) * times, NULL);
    }
}

static bool is_or_serves(const Fight *fight, CreatureId id, CreatureId master)
{
    while (id && id != master)
        id = creature(fight, id)->master;
    return id == master;
}

/* What it has laid on an ally runs out in that ally's time. */
static bool is_in_the_time_of(const Fight *fight, const Effect *effect, CreatureId who)
{
    CreatureId holder = bearer_or_source(effect);
    return is_or_serves(fight, holder, who) || (effect->source == who && are_enemies(fight, who, holder));
}

void let_time_pass(Fight *fight, CreatureId who, int rounds)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        bool runs_out = effect->expires && effect->expires <= time_after(fight, fight->world->time, rounds);
        if (runs_out && is_in_the_time_of(fight, effect, who) && !becomes_permanent(fight, effect))
            end_effect(fight, effect->serial);
    }
    FOR_CREATURES (id, fight->world) {
        if (is_or_serves(fight, id, who))
            EMIT(fight, waits, .who = id, .round = {.number = rounds, .time = time_after(fight, 0, rounds)});
    }
}

int rounds_of_rest(bool is_long)
{
    return ROUNDS_AN_HOUR * (is_long ? HOURS_OF_A_LONG_REST : 1);
}

/* Ends what a creature would soon shake off, and what a Long Rest ends. */
static void shake_off(Fight *fight, CreatureId who, bool is_long)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        bool passing = effect->until || lasting->repeat_save || lasting->escape ||
                       (effect->conditions & (BIT(PRONE) | BIT(GRAPPLED)));
        bool lasts_a_day =
            is_long && names_include(fight->content, lasting->tags, known_key(NAME_UNTIL_LONG_REST));
        if ((effect->bearer == who || effect->source == who) && (passing || lasts_a_day))
            end_effect(fight, effect->serial);
    }
}

static void wake_refreshed(Fight *fight, Scope *scope)
{
    const Creature *who = creature(fight, scope->self);
    if (!has_rule(who, RULE_MAX_HP_STAYS_LOW))
        run_restore_max_hp(fight, scope, NULL);
    heal(fight, scope->self, who->max_hp, NULL);
    if (who->temp_hp)
        EMIT(fight, temp_hp, .who = scope->self);
    if (who->exhaustion)
        EMIT(fight, exhaustion, .who = scope->self, .value = who->exhaustion - 1);
    recover_pact_slots(fight, scope->self, true_block_of(fight, scope->self)->spellcasting.pact_slots);
    for (int level = 1; level <= SLOT_LEVELS; level++)
        change_slots_of_kind(fight, scope->self, level, slots_spent(fight, scope->self, level),
                             SLOT_ORDINARY);
    update_derived(fight, scope->self);
}

static void recover_uses(Fight *fight, CreatureId id, FeatureRef ref, bool is_long)
{
    const FeatureLimits *limits = &feature_at(fight, ref)->limits;
    const SpentUses *used = find_spent_uses(fight->world, id, ref);
    if (!used || limits->recovers == RECOVERS_NEVER)
        return;
    if (!is_long && limits->recovers == RECOVERS_LONG && !limits->recharge)
        return;
    int still_spent = 0;
    if (!is_long && limits->recovers == RECOVERS_ONE)
        still_spent = max_of(0, used->spent - 1);
    EMIT(fight, tally, .who = id, .with = ref, .tally = {.spent = still_spent});
}

static void recover(Fight *fight, Scope *scope, CreatureId id, bool is_long)
{
    const Block *block = true_block_of(fight, id);
    if (has_rule(creature(fight, id), is_long ? RULE_NO_LONG_REST : RULE_NO_SHORT_REST))
        return;
    FOR_FEATURES (ref, block) {
        recover_uses(fight, id, ref, is_long);
        if (feature_at(fight, ref)->limits.hit_die && !is_long)
            spend_hit_dice(fight, id, ref);
    }
    if (is_long)
        wake_refreshed(fight, scope);
    else
        recover_pact_slots(fight, id, block->spellcasting.pact_slots);
}

void run_rest(Fight *fight, Scope *scope, const Node *step)
{
    bool is_long = step->value == RECOVERS_LONG;
    shake_off(fight, scope->self, is_long);
    if (!creature(fight, scope->self)->master) /* A summons keeps its master's time. */
        let_time_pass(fight, scope->self, rounds_of_rest(is_long));
    gather_weapons(fight, scope->self);
    recover(fight, scope, scope->self, is_long);
}

/* No time passes, but what comes of finishing a Short Rest hears of one. */
void run_as_if_rested(Fight *fight, Scope *scope, const Node *step)
{
    recover(fight, scope, scope->target, false);
    FeatureRef rest =
        find_feature(fight->content, block_of(fight, scope->target), known_key(NAME_SHORT_REST));
    fire(fight, WHEN_USES, scope->target, NOBODY, &(MomentDetails){.feature = rest});
}

#include "engine/rules/combat/dying.h"

#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/combat/healing.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/effects/zone_steps.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/senses/hiding.h"
#include "engine/rules/turns/turns.h"

static void set_status(Fight *fight, CreatureId who, Status status)
{
    EMIT(fight, status, .who = who, .value = (int32_t)status);
    update_derived(fight, who);
}

void end_effects_on(Fight *fight, CreatureId who)
{
    for (int last = 0; last != fight->world->last_serial;) { /* Ending one effect may begin another. */
        last = fight->world->last_serial;
        FOR_EFFECTS_SO_FAR (effect, fight->world) {
            if (effect->bearer == who)
                end_effect(fight, effect->serial);
        }
    }
    const Creature *bearer = creature(fight, who);
    if (bearer->conditions || bearer->derived.modifier_kinds || bearer->concentrating)
        update_derived(fight, who);
}

/* Those due at one tick act together, so one that falls or dies before its turn takes that turn first.
 * Returns whether that is so of this creature. */
static bool defer_fate(Fight *fight, CreatureId id, Status fate, CreatureId cause)
{
    const Creature *who = creature(fight, id);
    if (!fight->world->ticking || who->status != STATUS_UP || who->acting || who->due != fight->world->time)
        return false;
    if (who->fate != STATUS_DEAD)
        EMIT(fight, doomed, .who = id, .other = cause, .value = (int32_t)fate);
    return true;
}

static void fall_dying(Fight *fight, CreatureId who, CreatureId cause)
{
    if (defer_fate(fight, who, STATUS_DYING, cause))
        return;
    reveal(fight, who, NOBODY);
    set_status(fight, who, STATUS_DYING);
}

void apply_deferred_fate(Fight *fight, CreatureId id)
{
    Creature was = *creature(fight, id);
    EMIT(fight, doomed, .who = id);
    if (was.fate == STATUS_DEAD)
        kill_creature(fight, id, was.fate_by);
    else if (!was.hp && was.status == STATUS_UP)
        fall_dying(fight, id, was.fate_by);
}

void kill_creature(Fight *fight, CreatureId who, CreatureId killer)
{
    if (!is_present(creature(fight, who)) || defer_fate(fight, who, STATUS_DEAD, killer))
        return;
    EMIT(fight, status, .who = who, .value = STATUS_DEAD);
    TELL_STORY(fight, FRAY_AT_DEATH, .who = who, .by = killer);
    fire_without_details(fight, WHEN_DIES, who, killer);
    end_effects_on(fight, who);
    fire_without_details(fight, WHEN_SLAIN, killer == who ? NOBODY : killer, who);
}

void leave_fight(Fight *fight, CreatureId who)
{
    if (!is_present(creature(fight, who)))
        return;
    EMIT(fight, status, .who = who, .value = STATUS_FLED);
    end_effects_on(fight, who);
}

void run_destroy(Fight *fight, Scope *scope, const Node *step)
{
    run_kill(fight, scope, step);
    if (creature(fight, scope->target)->status == STATUS_DEAD ||
        creature(fight, scope->target)->fate == STATUS_DEAD)
        EMIT(fight, bodiless, .who = scope->target);
}

/* It takes its old place in the order. */
void run_revive(Fight *fight, Scope *scope, const Node *step)
{
    CreatureId id = scope->target;
    const Creature *who = creature(fight, id);
    if (who->status != STATUS_DEAD || !who->max_hp)
        return;
    int hp = clamp(roll_amount(fight, scope, step->value, false, 0), 1, who->max_hp);
    if (who->exhaustion)
        EMIT(fight, exhaustion, .who = id, .value = who->exhaustion - 1);
    EMIT(fight, hp, .who = id, .value = hp);
    set_status(fight, id, STATUS_UP);
    EMIT(fight, scheduled, .who = id,
         .scheduled = {
             .initiative = who->initiative, .rank = who->rank, .due = due_on_joining(fight, id, who->rank)});
    knock_prone(fight, id);
    make_room(fight, id);
    begin_auras(fight, id);
}

static void leave_standing(Fight *fight, CreatureId who, int hp)
{
    EMIT(fight, hp, .who = who, .value = min_of(hp, creature(fight, who)->max_hp));
}

static void knock_out(Fight *fight, const Scope *scope)
{
    Scope own = *scope;
    own.casting = NULL;
    own.feature = find_shared(fight->content, KIND_TRAIT, known_key(NAME_KNOCKED_OUT));
    leave_standing(fight, scope->target, 1);
    run_in_scope(fight, own, feature_at(fight, own.feature)->steps);
}

void drop_to_zero(Fight *fight, const Scope *scope, MomentDetails *now, int left_over)
{
    CreatureId id = scope->target;
    const Creature *who = creature(fight, id);
    if (now->melee && scope->command && scope->command->knock_out) {
        knock_out(fight, scope);
        return;
    }
    now->outright = left_over >= who->max_hp;
    fire(fight, WHEN_DROPPING, id, scope->source, now);
    if (who->hp > 0 || who->status != STATUS_UP)
        return;
    if (now->survives_with) {
        leave_standing(fight, id, now->survives_with);
    } else if (has_rule(who, RULE_LINGERS)) {
        update_derived(fight, id);
    } else if (!who->player || left_over >= who->max_hp) {
        kill_creature(fight, id, scope->source);
    } else {
        fall_dying(fight, id, scope->source);
    }
}

static void count_death_saves(Fight *fight, CreatureId id, int successes, int failures)
{
    const Creature *who = creature(fight, id);
    EMIT(fight, death_saves, .who = id,
         .death_saves = {.successes = who->successes + successes,
                         .failures = min_of(who->failures + failures, DEATH_SAVES_NEEDED)});
    if (who->failures == DEATH_SAVES_NEEDED)
        kill_creature(fight, id, NOBODY);
    else if (who->successes == DEATH_SAVES_NEEDED)
        set_status(fight, id, STATUS_STABLE);
}

void suffer_at_zero(Fight *fight, CreatureId who, int damage, bool critical)
{
    if (damage >= creature(fight, who)->max_hp) {
        kill_creature(fight, who, NOBODY);
        return;
    }
    if (creature(fight, who)->status == STATUS_STABLE)
        set_status(fight, who, STATUS_DYING);
    count_death_saves(fight, who, 0, critical ? 2 : 1);
}

static int lowest_face_that_revives(const Fight *fight, CreatureId who)
{
    enum { NATURAL_20 = 20 };
    MomentDetails now = {0};
    ModifierQuery query = {
        .bearer = who, .other = who, .kinds = BIT64(MODIFIER_death_save_from), .now = &now};
    Modifiers found = {0};
    gather(fight, &query, &found);
    return found.critical_from ? found.critical_from : NATURAL_20;
}

void roll_death_save(Fight *fight, CreatureId who)
{
    int face;
    bool success =
        roll_test(fight, &(D20Test){.who = who, .roll = ROLL_DEATH_SAVE, .dc = DEATH_SAVE_DC}, &face).success;
    if (face >= lowest_face_that_revives(fight, who) && !has_rule(creature(fight, who), RULE_NO_HEALING))
        heal(fight, who, 1, NULL);
    else if (face == 1 && !success)
        count_death_saves(fight, who, 0, 2);
    else
        count_death_saves(fight, who, success, !success);
}

/* Not damage, so no defense or Temporary Hit Point stops it. */
void lose_hp(Fight *fight, const Scope *scope, int amount)
{
    const Creature *who = creature(fight, scope->target);
    if (amount <= 0 || !who->hp)
        return;
    EMIT(fight, damage, .who = scope->target, .other = scope->source, .with = scope->feature,
         .damage = {
             .amount = amount, .rolled = amount, .hp = max_of(0, who->hp - amount), .temp_hp = who->temp_hp});
    if (!who->hp)
        drop_to_zero(fight, scope, &(MomentDetails){.feature = scope->feature}, 0);
    TELL_STORY(fight, FRAY_AT_DAMAGE, .who = scope->target, .by = scope->source, .amount = amount);
}

void run_lose_hp(Fight *fight, Scope *scope, const Node *step)
{
    lose_hp(fight, scope, roll_amount(fight, scope, step->value, false, 0));
}

void run_drop(Fight *fight, Scope *scope, const Node *step)
{
    lose_hp(fight, scope, creature(fight, scope->target)->hp);
}

/* A ward against death is spent in its place. */
void run_kill(Fight *fight, Scope *scope, const Node *step)
{
    const Effect *ward = rule_giver(fight, scope->target, RULE_WARDS_DEATH);
    if (ward && creature(fight, scope->target)->hp)
        end_effect(fight, ward->serial);
    else
        kill_creature(fight, scope->target, scope->source);
}

void run_stabilize(Fight *fight, Scope *scope, const Node *step)
{
    if (creature(fight, scope->target)->status == STATUS_DYING)
        set_status(fight, scope->target, STATUS_STABLE);
}

static void exhaust(Fight *fight, CreatureId id, int levels, CreatureId cause)
{
    const Creature *who = creature(fight, id);
    int level = clamp(who->exhaustion + levels, 0, DEADLY_EXHAUSTION);
    if (level == who->exhaustion || (levels > 0 && (who->derived.condition_immunities & BIT(EXHAUSTION))))
        return;
    EMIT(fight, exhaustion, .who = id, .value = level);
    if (level == DEADLY_EXHAUSTION)
        kill_creature(fight, id, cause);
    update_derived(fight, id);
}

void run_exhaust(Fight *fight, Scope *scope, const Node *step)
{
    exhaust(fight, scope->target, fixed_amount(fight, scope, step->value), scope->source);
}

/* On a flooded map, everyone took a last breath as the fight began. */
void hold_breath(Fight *fight, CreatureId id)
{
    enum { ROUNDS_A_MINUTE = 10 };
    int rounds = max_of(ROUNDS_A_MINUTE / 2, ROUNDS_A_MINUTE * (1 + modifier_of(fight, id, CON)));
    if (fight->world->round > rounds && is_present(creature(fight, id)) &&
        !has_rule(creature(fight, id), RULE_BREATHES_WATER))
        exhaust(fight, id, 1, NOBODY);
}

void run_survive(Fight *fight, Scope *scope, const Node *step)
{
    scope->now->survives_with = max_of(1, roll_amount(fight, scope, step->value, false, 0));
}

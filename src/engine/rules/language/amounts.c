#include "engine/rules/language/amounts.h"

#include <string.h>

#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/language/scope.h"

int damage_total(const DamageByType *damage, int types)
{
    if (!damage)
        return 0;
    int counted = types ? damage->types & types : damage->types, total = 0;
    FOR_BITS (type, counted)
        total += damage->amounts[type];
    return total;
}

/* A summoned creature's numbers come from the casting that called it. */
static Casting casting_outside_a_spell(const Fight *fight, const Scope *scope)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == EFFECT_SUMMONED && effect->bearer == scope->source && effect->casting.spell)
            return effect->casting;
    }
    Casting casting = casting_of(fight, scope->source, scope->feature, 0);
    if (scope->now && scope->now->level)
        casting.level = scope->now->level;
    return casting;
}

/* How many times a cantrip has grown by this level of its caster. */
static int cantrip_tier(int level)
{
    enum { SECOND_TIER = 5, THIRD_TIER = 11, FOURTH_TIER = 17 };
    return (level >= SECOND_TIER) + (level >= THIRD_TIER) + (level >= FOURTH_TIER);
}

static int spell_quantity(const Fight *fight, const Scope *scope, Variable variable)
{
    Casting called;
    const Casting *casting = scope->casting;
    if (!casting) {
        called = casting_outside_a_spell(fight, scope);
        casting = &called;
    }
    switch (variable) {
    case OF_SPELL_MOD:
        return casting->modifier;
    case OF_SPELL_DC:
        return casting->dc;
    case OF_SPELL_ATTACK:
        return casting->to_hit;
    case OF_SLOT:
        return casting->level;
    case OF_UPCAST:
        return casting->level - feature_at(fight, casting->spell)->spell.level;
    default:
        return cantrip_tier(block_rank(true_block_of(fight, casting->caster)) / CR_SCALE);
    }
}

/* The count of the named effect, on the creature itself or else on its target; or of the running one. */
static int count_in(const Fight *fight, const Scope *scope, NodeRef name)
{
    const Effect *effect = name ? named_effect(fight, scope->self, name) : running_effect(fight, scope);
    if (name && !effect)
        effect = named_effect(fight, scope->target, name);
    return effect ? effect->count : 0;
}

/* To a knower, a foe's Hit Points are a guess. */
static int hit_points(const Fight *fight, const Scope *scope, Variable variable)
{
    enum { GUESSED_HP = 60, GUESSED_BLOODIED_HP = 20 };
    const Creature *it = creature(fight, scope->target);
    int hp = it->hp, max_hp = it->max_hp;
    if (scope->knower && are_enemies(fight, scope->knower, scope->target)) {
        hp = is_bloodied(it) ? GUESSED_BLOODIED_HP : GUESSED_HP;
        max_hp = GUESSED_HP;
    }
    if (variable == OF_HP)
        return hp;
    return variable == OF_MAX_HP ? max_hp : max_hp - hp;
}

static int quantity(const Fight *fight, const Scope *scope, const Amount *amount, Variable variable)
{
    const Creature *self = creature(fight, scope->self);
    int ability;
    switch (variable) {
    case OF_PROFICIENCY:
        return block_proficiency(true_block_of(fight, scope->source));
    case OF_LEVEL:
        return block_rank(true_block_of(fight, scope->source)) / CR_SCALE;
    case OF_EXHAUSTION:
        return self->exhaustion;
    case OF_SPEED:
        return self->stats.speeds[MODE_WALK];
    case OF_DAMAGE:
        return damage_total(scope->now->damage, amount->types);
    case OF_DEALT:
        return damage_total(scope->dealt, amount->types);
    case OF_COUNT:
        return count_in(fight, scope, amount->counter);
    case OF_HP:
    case OF_MAX_HP:
    case OF_MISSING_HP:
        return hit_points(fight, scope, variable);
    case OF_ATTACK_MOD:
        ability = attack_ability(fight, scope->self, scope->now);
        return ability == NO_ABILITY ? 0 : modifier_of(fight, scope->self, ability);
    case OF_DEX_SCORE:
        return score_of(fight, scope->target, DEX);
    case OF_HEIGHT:
        return creature(fight, scope->target)->box.z * FEET_PER_SQUARE;
    case OF_HEALING:
    case OF_SHUNTED:
        return scope->now->margin;
    case OF_LEFT:
        return uses_left(fight, scope->source,
                         pool_named(fight, scope->source, amount->counter, scope->feature));
    case OF_CLASS_LEVEL:
        return amount->class_level ? amount->class_level : true_block_of(fight, scope->source)->level;
    case OF_ROUND:
        return fight->world->round;
    case OF_STR_SCORE:
        return score_of(fight, scope->target, STR);
    case OF_ARMOR_AC:
        return feature_at(fight, block_of(fight, scope->target)->armor)->gear.armor_ac;
    default:
        if (variable >= OF_SPELL_MOD)
            return spell_quantity(fight, scope, variable);
        return modifier_of(fight, scope->source, (int)variable); /* The first variables are the abilities. */
    }
}

/* The flat part and the quantities. */
static int without_dice(const Fight *fight, const Scope *scope, const Amount *amount)
{
    int sum = 0;
    FOR_BITS (variable, amount->of)
        sum += quantity(fight, scope, amount, (Variable)variable);
    FOR_BITS (variable, amount->less)
        sum -= quantity(fight, scope, amount, (Variable)variable);
    sum = clamp(sum, -MAX_HP, MAX_HP) * amount->times;
    if (amount->round_up)
        sum += amount->over - 1;
    if (amount->over != 1)
        sum /= amount->over;
    return clamp(amount->flat + sum, -MAX_HP, MAX_HP);
}

NodeRef row_for(const Fight *fight, NodeRef rows, int number)
{
    NodeRef found = 0;
    FOR_NODES (row, fight->content, rows) {
        if (row->row.from <= number)
            found = row->row.value;
    }
    return found;
}

static int times_each(const Fight *fight, const Scope *scope, const Amount *amount)
{
    enum { MOST_TIMES = 100 };
    return amount->each ? clamp(fixed_amount(fight, scope, amount->per), 0, MOST_TIMES) : 0;
}

static NodeRef chosen_row(const Fight *fight, const Scope *scope, const Amount *amount)
{
    return amount->by ? row_for(fight, amount->rows, fixed_amount(fight, scope, amount->by)) : 0;
}

/* If the bounds cross, the lower wins. `value` is in units of 1 / `scale`. */
static int within_bounds(const Fight *fight, const Scope *scope, const Amount *amount, int64_t value,
                         int scale)
{
    int low = amount->at_least ? fixed_amount(fight, scope, amount->at_least) : -MAX_HP;
    int high = amount->at_most ? fixed_amount(fight, scope, amount->at_most) : MAX_AMOUNT;
    if (value > high * scale)
        return max_of(low, high) * scale;
    if (value < low * scale)
        return low * scale;
    return (int)value;
}

int mean_amount(const Fight *fight, const Scope *scope, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    if (!amount->varies)
        return amount->mean;
    int64_t mean = amount->mean + HUNDREDTHS * (without_dice(fight, scope, amount) - amount->flat);
    if (amount->each)
        mean += (int64_t)times_each(fight, scope, amount) * mean_amount(fight, scope, amount->each);
    if (amount->by)
        mean += mean_amount(fight, scope, chosen_row(fight, scope, amount));
    return within_bounds(fight, scope, amount, mean, HUNDREDTHS);
}

int fixed_amount(const Fight *fight, const Scope *scope, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    return amount->varies ? mean_amount(fight, scope, ref) / HUNDREDTHS : amount->flat;
}

int highest_amount(const Fight *fight, const Scope *scope, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    int64_t total = amount->varies ? without_dice(fight, scope, amount) : amount->flat;
    FOR_NODES (node, fight->content, amount->dice)
        total += (int64_t)term_kept(node->term) * (node->term.sign < 0 ? -1 : node->term.sides);
    if (amount->each)
        total += (int64_t)times_each(fight, scope, amount) * highest_amount(fight, scope, amount->each);
    if (amount->by)
        total += highest_amount(fight, scope, chosen_row(fight, scope, amount));
    return within_bounds(fight, scope, amount, total, 1);
}

typedef struct {
    Fight *fight;
    const Scope *scope;
    DiceHandling handling;
    int damage_types, explosions_left;
    bool seen[MAX_SIDES + 1]; /* kept only for a feature that leaps on doubles */
    bool minds_doubles;
} Rolling;

/* Twice the distance of a face below the die's average. */
static int shortfall(int face, int sides)
{
    return sides + 1 - 2 * face;
}

static int draw_for_term(void *context, int sides)
{
    Rolling *rolling = context;
    DiceHandling *handling = &rolling->handling;
    int face = sides;
    if (!handling->highest)
        face = roll_die(rolling->fight, sides);
    if (handling->rerolls > 0 && 3 * face <= sides) { /* A face in the lowest third is worth a reroll. */
        handling->rerolls--;
        face = roll_die(rolling->fight, sides);
    }
    face = max_of(face, min_of(handling->least_face, sides));
    if (rolling->damage_types) {
        MomentDetails *now = rolling->scope->now;
        int worst = now->low_face ? shortfall(now->low_face, now->low_sides) : 0;
        if (shortfall(face, sides) > worst) {
            now->low_face = face;
            now->low_sides = sides;
        }
    }
    return face;
}

static void note_doubles(Rolling *rolling, const Faces *faces)
{
    for (int i = 0; i < faces->count; i++) {
        rolling->scope->now->doubles |= rolling->seen[faces->faces[i]];
        rolling->seen[faces->faces[i]] = true;
    }
}

/* Rolls a term and tells of it. `bonus` is only told with it, and is not in the total that is returned. */
static int roll_noted(Rolling *rolling, Term term, int bonus)
{
    Faces faces;
    int total = roll_term(term, draw_for_term, rolling, &faces);
    EMIT_NOTE(rolling->fight, dice, .who = rolling->scope->source, .with = rolling->scope->feature,
              .faces = {faces.faces, faces.count},
              .dice = {.term = term, .bonus = bonus, .total = total + bonus, .types = rolling->damage_types});
    if (rolling->minds_doubles)
        note_doubles(rolling, &faces);
    if (!rolling->explosions_left)
        return total;

    /* Each die that shows its highest face adds another. */
    int highest = 0;
    for (int i = 0; i < faces.count; i++) {
        if (faces.faces[i] == term.sides)
            highest++;
    }
    term.count = min_of(highest, rolling->explosions_left);
    rolling->explosions_left -= term.count;
    if (term.count)
        total += roll_noted(rolling, term, 0);
    return total;
}

static int roll_times(Rolling *rolling, NodeRef ref, int times)
{
    const Fight *fight = rolling->fight;
    const Amount *amount = &node_at(fight, ref)->amount;
    int fixed = times * (amount->varies ? without_dice(fight, rolling->scope, amount) : amount->flat);
    int64_t total = fixed;
    FOR_NODES (node, fight->content, amount->dice) {
        Term term = node->term;
        int rolls = rolling->handling.twice ? 2 * times : times;
        if (!term.keep && rolls * term.count <= MAX_DICE) {
            term.count *= rolls;
            rolls = 1;
        }
        for (int i = 1; i <= rolls; i++) {
            bool last = i == rolls && !node->next;
            total += roll_noted(rolling, term, last ? fixed : 0);
        }
    }
    if (!amount->varies)
        return (int)total;
    int each = times_each(fight, rolling->scope, amount);
    NodeRef row = chosen_row(fight, rolling->scope, amount);
    if (row)
        total += roll_times(rolling, row, times);
    if (each)
        total += roll_times(rolling, amount->each, min_of(each * times, MAX_DICE));
    return within_bounds(fight, rolling->scope, amount, total, 1);
}

int roll_amount(Fight *fight, const Scope *scope, NodeRef ref, bool twice, int damage_types)
{
    return roll_handled(fight, scope, ref, (DiceHandling){.twice = twice}, damage_types);
}

int roll_handled(Fight *fight, const Scope *scope, NodeRef ref, DiceHandling handling, int damage_types)
{
    Rolling rolling;
    rolling.fight = fight;
    rolling.scope = scope;
    rolling.handling = handling;
    rolling.damage_types = damage_types;
    rolling.explosions_left =
        clamp(fixed_amount(fight, scope, node_at(fight, ref)->amount.explodes), 0, MAX_DEPTH);
    rolling.minds_doubles = damage_types && feature_at(fight, scope->feature)->aiming.leaps;
    if (rolling.minds_doubles)
        memset(rolling.seen, 0, sizeof rolling.seen);
    return roll_times(&rolling, ref, 1);
}

int *shared_roll(Fight *fight, const Scope *scope, NodeRef key, bool *fresh)
{
    SharedRolls *shared = scope->shared;
    int at = 0;
    while (at < shared->count && shared->rolls[at].part != key)
        at++;
    if (at == COUNT_OF(shared->rolls))
        fight_stop(fight, STOP_TOO_DEEP);
    *fresh = at == shared->count;
    if (*fresh)
        shared->count++;
    shared->rolls[at].part = key;
    return &shared->rolls[at].amount;
}

int roll_one_die(Fight *fight, CreatureId who, FeatureRef with, int sides, int bonus)
{
    uint16_t face = (uint16_t)roll_die(fight, sides);
    EMIT_NOTE(
        fight, dice, .who = who, .with = with, .faces = {&face, 1},
        .dice = {.term = {.sign = 1, .count = 1, .sides = sides}, .bonus = bonus, .total = face + bonus});
    return face + bonus;
}

int roll_shared(Fight *fight, const Scope *scope, NodeRef ref)
{
    if (!scope->shared || !node_at(fight, ref)->amount.dice)
        return roll_amount(fight, scope, ref, false, 0);
    bool fresh;
    int *amount = shared_roll(fight, scope, ref, &fresh);
    if (fresh)
        *amount = roll_amount(fight, scope, ref, false, 0);
    return *amount;
}

/* Rolls the amounts of the effect language and tells of the dice, some of which may be rolled again. */
#include <string.h>

#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/triggers.h"

/* Dice that no creature rolls are told only to those who see whom they fall on. */
static CreatureId seen_to_roll(const Scope *scope)
{
    return scope->source ? scope->source : scope->target;
}

typedef struct {
    Fight *fight;
    const Scope *scope;
    DiceHandling handling;
    int damage_types, explosions_left;
    int untold;               /* fixed parts, which are told with the next dice */
    int64_t told;             /* the sum of the totals that have been told */
    bool seen[MAX_SIDES + 1]; /* kept only for a feature that leaps on doubles */
    bool minds_doubles, has_rolled;
} Rolling;

/* Twice the distance of a face below the die's average. */
static int shortfall(int face, int sides)
{
    return sides + 1 - 2 * face;
}

static void note_if_fair(LowDice *low, int face, int sides)
{
    if (face == sides ||
        (low->fair.sides && shortfall(face, sides) <= shortfall(low->fair.face, low->fair.sides)))
        return;
    low->fair.face = (uint16_t)face;
    low->fair.sides = (uint16_t)sides;
}

static void note_if_low(LowDice *low, int face, int sides)
{
    int place = low->count, lack = shortfall(face, sides);
    while (place && lack > shortfall(low->dice[place - 1].face, low->dice[place - 1].sides))
        place--;
    if (place == MAX_LOW_DICE)
        return;
    low->count = min_of(low->count + 1, MAX_LOW_DICE);
    for (int i = low->count - 1; i > place; i--)
        low->dice[i] = low->dice[i - 1];
    low->dice[place].face = (uint16_t)face;
    low->dice[place].sides = (uint16_t)sides;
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
    return max_of(face, min_of(handling->least_face, sides));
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
    EMIT_NOTE(rolling->fight, dice, .who = seen_to_roll(rolling->scope), .with = rolling->scope->feature,
              .faces = {faces.faces, faces.count},
              .dice = {.term = term,
                       .bonus = bonus,
                       .total = total + bonus,
                       .types = rolling->damage_types,
                       .extra = rolling->handling.extra});
    rolling->told += total + bonus;
    rolling->has_rolled = true;
    if (RARELY(rolling->handling.low) && term.sign > 0 && !term.keep && !term.reroll_below) {
        for (int i = 0; i < faces.count; i++) {
            if (shortfall(faces.faces[i], term.sides) > 0 && !rolling->handling.is_bonus)
                note_if_low(rolling->handling.low, faces.faces[i], term.sides);
            else
                note_if_fair(rolling->handling.low, faces.faces[i], term.sides);
        }
    }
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
    rolling->untold += fixed;
    FOR_NODES (node, fight->content, amount->dice) {
        Term term = node->term;
        int rolls = rolling->handling.twice ? 2 * times : times;
        if (!term.keep && rolls * term.count <= MAX_DICE) {
            term.count *= rolls;
            rolls = 1;
        }
        for (int i = 1; i <= rolls; i++) {
            bool last = i == rolls && !node->next;
            total += roll_noted(rolling, term, last ? rolling->untold : 0);
        }
    }
    if (amount->dice)
        rolling->untold = 0;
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

void tell_addition(Fight *fight, const Scope *scope, int amount, int damage_types)
{
    if (amount)
        EMIT_NOTE(fight, dice, .who = seen_to_roll(scope), .with = scope->feature,
                  .dice = {.bonus = amount, .total = amount, .types = damage_types, .extra = true});
}

/* Its dice take much stack, which must be free again before a feature answers the roll. */
static NEVER_INLINE int roll_and_tell(Fight *fight, const Scope *scope, NodeRef ref,
                                      const DiceHandling *handling, int damage_types)
{
    Rolling rolling;
    rolling.fight = fight;
    rolling.scope = scope;
    rolling.handling = *handling;
    rolling.damage_types = damage_types;
    rolling.untold = handling->bonus;
    rolling.told = 0;
    rolling.has_rolled = false;
    NodeRef explodes = node_at(fight, ref)->amount.explodes;
    rolling.explosions_left = explodes ? clamp(fixed_amount(fight, scope, explodes), 0, MAX_DEPTH) : 0;
    rolling.minds_doubles = damage_types && feature_at(fight, scope->feature)->aiming.leaps;
    if (rolling.minds_doubles)
        memset(rolling.seen, 0, sizeof rolling.seen);
    int total = roll_times(&rolling, ref, 1) + handling->bonus;

    /* What is left is an amount with no dice, or what a bound has changed. */
    if (RARELY(fight->host.listen) && (damage_types || rolling.has_rolled))
        tell_addition(fight, scope, (int)(total - rolling.told), damage_types);
    return total;
}

static NEVER_INLINE int roll_with_a_second_chance(Fight *fight, const Scope *scope, NodeRef ref,
                                                  DiceHandling handling, int damage_types, CreatureId roller)
{
    LowDice low = {.least_face = handling.least_face};
    handling.low = &low;
    int total = roll_and_tell(fight, scope, ref, &handling, damage_types);
    MomentDetails now = {.feature = scope->feature, .low = &low};
    DamageByType damage = {.types = damage_types};
    if (damage_types) {
        damage.first_type = lowest_bit(damage_types);
        damage.amounts[damage.first_type] = total;
        now.damage = &damage;
    }
    if (low.count || low.fair.sides)
        fire_listeners(fight, WHEN_ROLLS_DICE, roller, scope->target, &now);
    return total + low.gained;
}

int roll_handled(Fight *fight, const Scope *scope, NodeRef ref, DiceHandling handling, int damage_types)
{
    /* What an effect does to its bearer, other than damage, the bearer rolls. */
    CreatureId roller = scope->effect && !damage_types ? scope->self : scope->source;
    if (has_listeners(fight, WHEN_ROLLS_DICE, roller) && !handling.low && fight->world->round)
        return roll_with_a_second_chance(fight, scope, ref, handling, damage_types, roller);
    return roll_and_tell(fight, scope, ref, &handling, damage_types);
}

int roll_amount(Fight *fight, const Scope *scope, NodeRef ref, bool twice, int damage_types)
{
    return roll_handled(fight, scope, ref, (DiceHandling){.twice = twice}, damage_types);
}

void reroll_low_dice(Fight *fight, const Scope *scope, int most)
{
    LowDice *low = scope->now->low;
    int count = clamp(most, 0, low->count);
    for (int i = 0; i < count; i++) {
        int old = low->dice[i].face, sides = low->dice[i].sides;
        uint16_t face = (uint16_t)max_of(roll_die(fight, sides), min_of(low->least_face, sides));
        low->gained += face - old;
        EMIT_NOTE(fight, dice, .who = scope->self, .with = scope->feature, .faces = {&face, 1},
                  .dice = {.term = {.sign = 1, .count = 1, .sides = sides},
                           .total = face - old,
                           .types = scope->now->damage ? scope->now->damage->types : 0,
                           .extra = true,
                           .replaces = old});
    }
    low->count -= count;
    memmove(low->dice, low->dice + count, (size_t)low->count * sizeof *low->dice);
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
    if (!scope->shared || !has_dice(fight, ref))
        return roll_amount(fight, scope, ref, false, 0);
    bool fresh;
    int *amount = shared_roll(fight, scope, ref, &fresh);
    if (fresh)
        *amount = roll_amount(fight, scope, ref, false, 0);
    return *amount;
}

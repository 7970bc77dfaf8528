#include "engine/rules/language/amounts.h"

#include <string.h>

#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/language/scope.h"

int damage_total(const DamageByType *damage, int types)
{
    int total = 0;
    FOR_BITS (type, damage ? damage->types & (types ? types : ALL_DAMAGE) : 0)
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
    casting.level = scope->now && scope->now->level ? scope->now->level : casting.level;
    return casting;
}

static int spell_quantity(const Fight *fight, const Scope *scope, Variable variable)
{
    Casting called;
    const Casting *casting = scope->casting;
    if (!casting) {
        called = casting_outside_a_spell(fight, scope);
        casting = &called;
    }
    int level;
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
        level = block_rank(true_block_of(fight, casting->caster)) / CR_SCALE;
        return (level >= 5) + (level >= 11) + (level >= 17);
    }
}

static int count_in(const Fight *fight, const Scope *scope, NodeRef name)
{
    const Effect *effect = name ? named_effect(fight, scope->self, name) : running_effect(fight, scope);
    effect = effect || !name ? effect : named_effect(fight, scope->target, name);
    return effect ? effect->count : 0;
}

/* To a knower, a foe's Hit Points are a guess. */
static int hit_points(const Fight *fight, const Scope *scope, Variable variable)
{
    enum { GUESS = 60 };
    const Creature *it = creature(fight, scope->target);
    bool secret = scope->knower && are_enemies(fight, scope->knower, scope->target);
    int hp = !secret ? it->hp : is_bloodied(it) ? GUESS / 3 : GUESS, most = secret ? GUESS : it->max_hp;
    return variable == OF_HP ? hp : variable == OF_MAX_HP ? most : most - hp;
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
        ability = attack_ability(fight, scope->self, scope->now->feature);
        return ability < 0 ? 0 : modifier_of(fight, scope->self, ability);
    case OF_DEX_SCORE:
        return block_of(fight, scope->target)->abilities[DEX];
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
        return block_of(fight, scope->target)->abilities[STR] +
               creature(fight, scope->target)->derived.str_change;
    case OF_ARMOR_AC:
        return feature_at(fight, block_of(fight, scope->target)->armor)->gear.armor_ac;
    default:
        return variable >= OF_SPELL_MOD ? spell_quantity(fight, scope, variable)
                                        : modifier_of(fight, scope->source, (int)variable);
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
    sum = clamp(sum, -MAX_HP, MAX_HP) * amount->times + (amount->round_up ? amount->over - 1 : 0);
    return clamp(amount->flat + (amount->over == 1 ? sum : sum / amount->over), -MAX_HP, MAX_HP);
}

NodeRef row_for(const Fight *fight, NodeRef rows, int number)
{
    NodeRef found = 0;
    FOR_NODES (row, fight->content, rows)
        found = row->row.from <= number ? row->row.value : found;
    return found;
}

static int times_each(const Fight *fight, const Scope *scope, const Amount *amount)
{
    enum { MOST = 100 };
    return amount->each ? clamp(fixed_amount(fight, scope, amount->per), 0, MOST) : 0;
}

static NodeRef chosen_row(const Fight *fight, const Scope *scope, const Amount *amount)
{
    return amount->by ? row_for(fight, amount->rows, fixed_amount(fight, scope, amount->by)) : 0;
}

static int within_bounds(const Fight *fight, const Scope *scope, const Amount *amount, int64_t value,
                         int scale)
{
    int low = amount->at_least ? fixed_amount(fight, scope, amount->at_least) : -MAX_HP;
    int high = amount->at_most ? fixed_amount(fight, scope, amount->at_most) : 2 * MAX_HP;
    return value > high * scale ? max_of(low, high) * scale : value < low * scale ? low * scale : (int)value;
}

int mean_amount(const Fight *fight, const Scope *scope, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    if (!amount->varies)
        return amount->mean;
    int64_t mean = amount->mean + 100 * (without_dice(fight, scope, amount) - amount->flat);
    if (amount->each)
        mean += (int64_t)times_each(fight, scope, amount) * mean_amount(fight, scope, amount->each);
    if (amount->by)
        mean += mean_amount(fight, scope, chosen_row(fight, scope, amount));
    return within_bounds(fight, scope, amount, mean, 100);
}

int fixed_amount(const Fight *fight, const Scope *scope, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    return amount->varies ? mean_amount(fight, scope, ref) / 100 : amount->flat;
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

/* A die in the lower third is worth a reroll. */
static int draw_for_term(void *context, int sides)
{
    Rolling *rolling = context;
    DiceHandling *handling = &rolling->handling;
    int face = handling->highest ? sides : roll_die(rolling->fight, sides);
    if (handling->rerolls > 0 && 3 * face <= sides) {
        handling->rerolls--;
        face = roll_die(rolling->fight, sides);
    }
    face = max_of(face, min_of(handling->least_face, sides));
    MomentDetails *now = rolling->scope->now;
    if (rolling->damage_types &&
        sides - 2 * face + 1 > (now->low_face ? now->low_sides - 2 * now->low_face + 1 : 0)) {
        now->low_face = face;
        now->low_sides = sides;
    }
    return face;
}

static int roll_noted(Rolling *rolling, Term term, int bonus)
{
    Faces faces;
    int total = roll_term(term, draw_for_term, rolling, &faces), highest = 0;
    EMIT_NOTE(rolling->fight, dice, .who = rolling->scope->source, .with = rolling->scope->feature,
              .faces = {faces.faces, faces.count},
              .dice = {term, bonus, total + bonus, rolling->damage_types});
    for (int i = 0; (rolling->minds_doubles || rolling->explosions_left) && i < faces.count; i++) {
        highest += faces.faces[i] == term.sides;
        if (rolling->minds_doubles) {
            rolling->scope->now->doubles |= rolling->seen[faces.faces[i]];
            rolling->seen[faces.faces[i]] = true;
        }
    }
    term.count = min_of(highest, rolling->explosions_left);
    rolling->explosions_left -= term.count;
    return total + (term.count ? roll_noted(rolling, term, 0) : 0);
}

static int roll_times(Rolling *rolling, NodeRef ref, int times)
{
    const Fight *fight = rolling->fight;
    const Amount *amount = &node_at(fight, ref)->amount;
    int fixed = times * (amount->varies ? without_dice(fight, rolling->scope, amount) : amount->flat);
    int64_t total = fixed;
    FOR_NODES (node, fight->content, amount->dice) {
        Term term = node->term;
        int rolls = times * (1 + rolling->handling.twice);
        if (!term.keep && rolls * term.count <= MAX_DICE) {
            term.count *= rolls;
            rolls = 1;
        }
        while (rolls--)
            total += roll_noted(rolling, term, node->next || rolls ? 0 : fixed);
    }
    if (!amount->varies)
        return (int)total;
    int each = times_each(fight, rolling->scope, amount);
    NodeRef row = chosen_row(fight, rolling->scope, amount);
    total += row ? roll_times(rolling, row, times) : 0;
    total += each ? roll_times(rolling, amount->each, min_of(each * times, MAX_DICE)) : 0;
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
    shared->count += *fresh;
    shared->rolls[at].part = key;
    return &shared->rolls[at].amount;
}

int roll_shared(Fight *fight, const Scope *scope, NodeRef ref)
{
    bool fresh = true;
    int own, *amount = scope->shared && node_at(fight, ref)->amount.dice
                           ? shared_roll(fight, scope, ref, &fresh)
                           : &own;
    if (fresh)
        *amount = roll_amount(fight, scope, ref, false, 0);
    return *amount;
}

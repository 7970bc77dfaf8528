#include "engine/rules/language/amounts.h"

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

int without_dice(const Fight *fight, const Scope *scope, const Amount *amount)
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

int times_each(const Fight *fight, const Scope *scope, const Amount *amount)
{
    return amount->each ? clamp(fixed_amount(fight, scope, amount->per), 0, MAX_TIMES_EACH) : 0;
}

NodeRef chosen_row(const Fight *fight, const Scope *scope, const Amount *amount)
{
    return amount->by ? row_for(fight, amount->rows, fixed_amount(fight, scope, amount->by)) : 0;
}

int within_bounds(const Fight *fight, const Scope *scope, const Amount *amount, int64_t value, int scale)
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

bool has_dice(const Fight *fight, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    if (amount->dice || !amount->varies)
        return amount->dice;
    FOR_NODES (row, fight->content, amount->rows) {
        if (has_dice(fight, row->row.value))
            return true;
    }
    return amount->each && has_dice(fight, amount->each);
}

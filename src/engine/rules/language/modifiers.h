/* Gathers the modifiers on a creature, in order: its traits, its conditions, its effects, then zones. */
#ifndef RULES_MODIFIERS_H
#define RULES_MODIFIERS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

typedef enum { ALL_BONUSES, FIXED_BONUSES, ROLLED_BONUSES } WhichBonuses;

/* Asks for the modifiers of `bearer`, of these kinds and to these rolls, against `other`. With a `knower`,
 * only those that it knows of count. */
typedef struct {
    CreatureId bearer, other, knower;
    ModifierSet kinds;
    int rolls;
    MomentDetails *now;
    Fight *roller; /* rolls the dice of bonuses; without it they count as their mean */
    WhichBonuses bonuses;
} ModifierQuery;

/* What modifiers do to the numbers that a creature carries around: its AC, speeds, size and senses. */
typedef struct {
    RuleSet rules;
    int type; /* plus one */
    int ac, base_ac, least_ac, speed, size, str_change, reactions;
    int gained_speeds[MODES], lost_speeds, speeds_like_walking, senses[SENSES];
} BodyModifiers;

typedef struct {
    ModifierSet kinds; /* that applied */
    int bonus, critical_from, long_jump, high_jump;
    int resistant, vulnerable, immune, condition_immunities, least, least_total;
    bool left_out_dice; /* of a bonus, where only fixed ones were asked for */
    NodeRef weapon_dice;
    int attack_abilities; /* those that an attack can use instead of its own */
    bool must_change_ability;
    int ignored_cover;
    int damage_as;       /* a type, plus one */
    BodyModifiers *body; /* takes the modifiers that only `derive` asks for */

    int depends_on; /* a set of DEPENDS_ON_, for the predicates that were tested */
} Modifiers;

static inline bool was_found(const Modifiers *found, ModifierKind kind)
{
    return found->kinds & BIT64(kind);
}

void gather_modifiers(const Fight *fight, const ModifierQuery *query, Modifiers *found);

static inline bool has_modifiers(const Fight *fight, CreatureId who, ModifierSet kinds)
{
    return RARELY(creature(fight, who)->derived.modifier_kinds & kinds);
}

/* Adds to `found`, at the cost of one test for a creature that has none of those kinds. */
static inline void gather(const Fight *fight, const ModifierQuery *query, Modifiers *found)
{
    const Derived *derived = &creature(fight, query->bearer)->derived;
    ModifierSet kinds = derived->modifier_kinds & query->kinds;
    bool may_apply = RARELY(kinds) && (kinds != BIT64(MODIFIER_bonus) ||
                                       (derived->bonus_rolls & (query->rolls ? query->rolls : ~0)));
    if (RARELY(may_apply || fight->short_cuts_off))
        gather_modifiers(fight, query, found);
}

static inline int rolled_bonus(Fight *fight, CreatureId bearer, CreatureId other, Roll roll,
                               MomentDetails *now)
{
    if (!RARELY(creature(fight, bearer)->derived.bonus_rolls & BIT(roll)))
        return 0;
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = bearer,
                            .other = other,
                            .kinds = BIT64(MODIFIER_bonus),
                            .rolls = BIT(roll),
                            .now = now,
                            .roller = fight},
           &found);
    return found.bonus;
}

bool find_modifier_on(const Fight *fight, CreatureId who, ModifierKind kind, Roll roll, FeatureRef with,
                      int level);

/* Does a modifier of this kind bear on that number of a spell or another feature? `with` may be 0. */
static inline bool is_modified(const Fight *fight, CreatureId who, ModifierKind kind, Roll roll,
                               FeatureRef with, int level)
{
    return has_modifiers(fight, who, BIT64(kind)) && find_modifier_on(fight, who, kind, roll, with, level);
}

/* What a creature's bonuses add to one of the numbers of a spell or another feature. */
int spell_bonus(const Fight *fight, CreatureId who, FeatureRef with, int level, Roll roll);

/* A magic item adds nothing to its bearer's attack on a creature in antimagic. */
static inline bool is_foiled_by_antimagic(const Fight *fight, const Scope *scope)
{
    return has_rule(creature(fight, scope->target), RULE_ANTIMAGIC) && scope->now->attacker == scope->self &&
           feature_at(fight, scope->feature)->of_item;
}

bool list_has_rule(const Fight *fight, NodeRef modifiers, Rule rule);

/* Is `rule` laid on `bearer` by something that `source` did? */
bool has_rule_from(const Fight *fight, CreatureId bearer, Rule rule, CreatureId source);

/* The newest effect that lays this rule on the bearer, or NULL. */
const Effect *rule_giver(const Fight *fight, CreatureId bearer, Rule rule);

/* Is it magic that antimagic keeps from working on `who`? */
bool is_suppressed(const Fight *fight, const Effect *effect, CreatureId who);

/* Suppressed by antimagic or with the conditions that it hangs on, or outranked by the same spell from
 * another caster. */
bool is_dormant(const Fight *fight, const Effect *effect, CreatureId who);

#endif

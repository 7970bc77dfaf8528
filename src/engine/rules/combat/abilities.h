/* A creature's ability modifiers, saves and skills as they now stand: in another form, drained, or without
 * its magic items. */
#ifndef RULES_ABILITIES_H
#define RULES_ABILITIES_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

enum { NO_ABILITY = -1 };

int score_of(const Fight *fight, CreatureId who, int ability);
int modifier_of(const Fight *fight, CreatureId who, int ability);
int save_of(const Fight *fight, CreatureId who, int ability);
int skill_of(const Fight *fight, CreatureId who, int skill);

int casting_ability(const Fight *fight, CreatureId who, FeatureRef spell);

/* The ability that the attack at hand uses, or NO_ABILITY. */
int attack_ability(const Fight *fight, CreatureId who, const MomentDetails *now);

int work_out_ability_correction(const Fight *fight, CreatureId who, const MomentDetails *now, NodeRef ref);

/* A stat block's numbers have an ability in them. This is what `amount` gains, now that the ability has
 * changed or another has taken its place. */
static inline int ability_correction(const Fight *fight, CreatureId who, const MomentDetails *now,
                                     NodeRef amount)
{
    const Derived *derived = &creature(fight, who)->derived;
    if (!RARELY(derived->str_change || (derived->modifier_kinds & BIT64(MODIFIER_attack_ability))))
        return 0;
    return work_out_ability_correction(fight, who, now, amount);
}

/* What a magic weapon adds to its attack and damage rolls. */
static inline int weapon_bonus(const Fight *fight, CreatureId who, FeatureRef weapon, CreatureId target)
{
    int bonus = feature_at(fight, weapon)->gear.magic_bonus;
    if (RARELY(bonus) &&
        (has_rule(creature(fight, who), RULE_ANTIMAGIC) || has_rule(creature(fight, target), RULE_ANTIMAGIC)))
        return 0;
    return bonus;
}

/* The Resistances that it has with no modifier. */
static inline WordSet resistances_of(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    const Block *block = block_of(fight, id);
    WordSet resistances = block->resistances;
    if (has_rule(who, RULE_ANTIMAGIC))
        resistances &= ~block->magic.resistances;
    if (has_rule(who, RULE_KEEPS_FEATURES))
        resistances |= true_block_of(fight, id)->kept.resistances;
    if (has_rule(who, RULE_KEEPS_GEAR) && !has_rule(who, RULE_ANTIMAGIC))
        resistances |= true_block_of(fight, id)->magic.resistances;
    return resistances;
}

#endif

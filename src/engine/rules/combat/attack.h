/* An attack roll, from its odds to all that a hit or a miss sets off. */
#ifndef RULES_ATTACK_H
#define RULES_ATTACK_H

#include "engine/board/lines.h"
#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

typedef struct {
    fray_edge edge;
    int modifier, critical_from;
    Cover cover;
    bool melee, misses, always_critical, never_critical, hindered;
} AttackOdds;

/* The commonest roll of all is a melee attack on an adjacent creature, on bare ground, between two who have
 * no modifiers. These tests spot it, so that nothing needs to be gathered for it. */
static inline bool is_simple_attacker(const Fight *fight, CreatureId attacker, const Feature *attack)
{
    const Creature *who = creature(fight, attacker);
    return attack->attack.reach_feet && !(attack->attack.advantage_test | who->derived.modifier_kinds |
                                          who->box.z | any_zone_screens(fight) | fight->board->kinds |
                                          fight->board->flooded | fight->settings.flanking);
}

static inline bool is_simple_target(const Creature *attacker, const Creature *target)
{
    return !(target->derived.modifier_kinds | target->box.z) &&
           squares_across(attacker->box, target->box) == 1;
}

static inline bool is_simple_melee_attack(const Fight *fight, CreatureId attacker, const Feature *attack,
                                          CreatureId target)
{
    return !fight->short_cuts_off && is_simple_attacker(fight, attacker, attack) && target &&
           is_simple_target(creature(fight, attacker), creature(fight, target));
}

AttackOdds assess_attack(const Fight *fight, Scope scope, NodeRef to_hit, bool melee_spell);
/* Makes the attack of the scope's command. It leaves dangling pointers in `scope`, which must not be used
 * again. */
void make_attack(Fight *fight, Scope *scope);

#endif

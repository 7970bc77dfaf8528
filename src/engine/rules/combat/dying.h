/* Dropping to 0 Hit Points, dying, and coming back. */
#ifndef RULES_DYING_H
#define RULES_DYING_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

enum { DEATH_SAVE_DC = 10, DEATH_SAVES_NEEDED = 3, DEADLY_EXHAUSTION = 6 };

void drop_to_zero(Fight *fight, const Scope *scope, MomentDetails *now, int left_over);
void suffer_at_zero(Fight *fight, CreatureId who, int damage, bool critical);
void lose_hp(Fight *fight, const Scope *scope, int amount);

void kill_creature(Fight *fight, CreatureId who, CreatureId killer);

/* A creature that fell or died before its turn of a tick does so now. */
void apply_deferred_fate(Fight *fight, CreatureId who);

void end_effects_on(Fight *fight, CreatureId who);
void leave_fight(Fight *fight, CreatureId who);
void hold_breath(Fight *fight, CreatureId who);
void roll_death_save(Fight *fight, CreatureId who);

#endif

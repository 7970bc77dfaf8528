/* Conditions and other effects that last: how they begin, and what follows when they end. */
#ifndef RULES_EFFECTS_H
#define RULES_EFFECTS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

/* Returns the new effect's serial. */
int begin_effect(Fight *fight, Effect effect);

/* The objects that stand for one effect stand for the one that takes its place. */
void move_objects_to(Fight *fight, int old_serial, int serial);

void end_effect(Fight *fight, int serial);
void finish_effect(Fight *fight, int serial, bool expired);
void set_duration(const Fight *fight, Effect *effect, Until until, int rounds);

/* Begins what a step leaves behind. Returns its serial, or 0 if its Concentration cannot be kept. */
int begin_lasting(Fight *fight, const Scope *scope, const Node *step, Effect effect);

void set_count(Fight *fight, const Effect *effect, int count);

/* Takes off its Hit Point maximum what antimagic now suppresses, or gives it back. */
void update_suppressed_hp(Fight *fight, CreatureId who);

void knock_prone(Fight *fight, CreatureId who);

bool is_immune_to(const Fight *fight, CreatureId who, CreatureId source, FeatureRef feature);

bool is_shape(const Fight *fight, const Effect *effect);

#endif

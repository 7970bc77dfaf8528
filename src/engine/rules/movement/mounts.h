/* Mounted combat. A rider shares its mount's space, and a controlled mount shares its rider's turn. */
#ifndef RULES_MOUNTS_H
#define RULES_MOUNTS_H

#include "engine/rules/fight.h"

Refusal check_mount(const Fight *fight, CreatureId rider, CreatureId mount);
void begin_riding(Fight *fight, CreatureId rider, CreatureId mount);
void unseat(Fight *fight, CreatureId rider, bool prone);
void save_or_fall_off(Fight *fight, CreatureId rider);

#endif

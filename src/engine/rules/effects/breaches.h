/* Zones that lose pieces: walls that are broken, and what burns away. The zone's count holds its gaps. */
#ifndef RULES_BREACHES_H
#define RULES_BREACHES_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

void create_wall_sections(Fight *fight, const Scope *scope, const Effect *zone);
bool has_section_at(const Fight *fight, Point at);
void break_sections_at(Fight *fight, Point at, NodeRef names); /* of the zones with those names */
void lose_object(Fight *fight, const Effect *tie);
void burn_zones(Fight *fight, const Region *fire);

/* Has it walls on opposite sides, or the floor and the ceiling? */
bool lies_between_walls(const Fight *fight, const Effect *zone);

#endif

/* Light, sight and the other senses. */
#ifndef RULES_SENSES_H
#define RULES_SENSES_H

#include "engine/board/lines.h"
#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/fight.h"

bool can_see(const Fight *fight, CreatureId viewer, CreatureId target);
bool can_see_space(const Fight *fight, CreatureId viewer, Box space);

/* Could it see something bright in its own space? Fog, magical Darkness and blindness prevent that. */
bool sees_around(const Fight *fight, CreatureId viewer);

/* Does nothing block its sight of that space, however dark it is there? */
bool has_line_of_sight(const Fight *fight, CreatureId viewer, Box space);
bool would_see_unhidden(const Fight *fight, CreatureId viewer, CreatureId target);
bool in_sense_range(const Fight *fight, CreatureId viewer, Sense sense, Box space);
bool feels_tremors(const Fight *fight, CreatureId viewer, CreatureId target);
bool sees_poorly(const Fight *fight, CreatureId viewer, Box space);
Light light_on(const Fight *fight, Box space, bool *magical_darkness);
bool in_dim_sunlight(const Fight *fight, Box space);
bool is_underwater(const Fight *fight, CreatureId who);
bool trace_line(const Fight *fight, Box from, Box to);

static inline bool has_line_to(const Fight *fight, Box from, Box to)
{
    bool in_the_open = !(fight->board->kinds & CELL_OPAQUE) && !any_zone_blocks(fight, BIT(BARS_EFFECTS)) &&
                       (from.z | to.z) >= 0;
    return in_the_open || trace_line(fight, from, to);
}

#endif

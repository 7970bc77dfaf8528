/* Keeps the world's record of what each side last saw (world/last_seen.h). No one looks at a creature until
 * it is about to change, and not even then where nothing could block a view. */
#ifndef RULES_WATCHING_H
#define RULES_WATCHING_H

#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/fight.h"
#include "engine/world/last_seen.h"

/* Could anyone fail to see anyone? If not, every side sees all, and no line of sight is traced. */
static inline bool sight_can_fail(const Fight *fight)
{
    return (fight->board->kinds & (CELL_OPAQUE | CELL_FOG | CELL_LIGHT)) || any_zone_screens(fight) ||
           anyone_in(fight->world, GROUP_UNSIGHTED);
}

/* Does any creature that fights for `side` see it now? */
bool side_sees(const Fight *fight, int side, CreatureId who);

/* Once all have taken their places: a foe that starts out of sight is assumed to look as usual. */
void take_first_look(Fight *fight);

/* Before a command, the actor catches up on the foes that it sees again, and they catch up on it. */
void look_around(Fight *fight, CreatureId actor);

/* Each side that does not see the creature remembers it as it has been until now. */
void look_before_change(Fight *fight, CreatureId who);

#endif

/* Quick answers for the thick of a melee. Each says no more than the slower question that it spares. */
#ifndef VIEW_GLIMPSE_H
#define VIEW_GLIMPSE_H

#include "engine/view/view.h"

/* Of a foe in plain sight, whose stat block and defenses are unknown: fills in its kind, size, AC,
 * conditions, wounds and deeds, and nothing else. False for any other creature, which needs view_sight. */
bool view_glimpse(const View *view, CreatureId foe, Sighting *seen);

/* Is the fight without a story and without a zone, so that it has no goal to seek and no place to shun? */
bool view_is_uneventful(const View *view);

/* Is a foe sure to be in its reach? False only says that view_has_a_foe_in_reach must be asked. */
bool view_is_toe_to_toe(const View *view);

#endif

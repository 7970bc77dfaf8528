/* Effects that give no condition, but take their bearer's turn from it as that begins. */
#ifndef TACTICS_ASSESS_COMPULSION_H
#define TACTICS_ASSESS_COMPULSION_H

#include "engine/view/view.h"

bool will_lose_its_turn(const View *view, CreatureId id);

#endif

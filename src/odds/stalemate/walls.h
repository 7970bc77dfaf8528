/* The proof, before any trial, that walls keep the sides apart for good. */
#ifndef STALEMATE_WALLS_H
#define STALEMATE_WALLS_H

#include "engine/scenario/scenario.h"

/* Sets `*walled_off` if no side can ever touch another, and nothing else could end the fight. When in doubt
 * it does not. Returns false if memory ran out. */
bool prove_walled_off(const fray_scenario *scenario, bool *walled_off);

#endif

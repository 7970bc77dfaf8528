/* Some foes' numbers from their looks and deeds alone, for a creature that does not size up the whole fight.
 */
#ifndef TACTICS_ASSESS_GLANCE_H
#define TACTICS_ASSESS_GLANCE_H

#include "engine/tactics/assess/profile.h"
#include "engine/view/view.h"

enum { MOST_GLANCES = 16 };

typedef struct {
    CreatureId id;
    float hp, threat;
    float ease;  /* of hitting it, beside a usual foe */
    float share; /* of the attack's damage that gets through its known defenses */
} Glance;

/* Each comes with its `id`. They are judged together, since one foe's wounds and deeds tell of its like. */
void glance_at(const View *view, ProfileTable *profiles, const Feature *attack, Glance *foes, int count);

#endif

/* One foe's numbers from its looks and deeds alone, for a creature that does not size up the whole fight. */
#ifndef TACTICS_ASSESS_GLANCE_H
#define TACTICS_ASSESS_GLANCE_H

#include "engine/tactics/assess/profile.h"
#include "engine/view/view.h"

typedef struct {
    float hp, threat;
    float ease;  /* of hitting it, beside a usual foe */
    float share; /* of the attack's damage that gets through its known defenses */
} Glance;

Glance glance_at(const View *view, ProfileTable *profiles, CreatureId foe, const Feature *attack);

#endif

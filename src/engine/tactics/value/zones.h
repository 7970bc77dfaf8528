/* The worth of zones: of laying one, of moving one, and of being in one. */
#ifndef TACTICS_VALUE_ZONES_H
#define TACTICS_VALUE_ZONES_H

#include "engine/tactics/value/estimate.h"

float worth_of_zone_step(Estimate *estimate, const Node *step);

/* Of the zones that a feature with an area lays once, whoever is in that area. */
float worth_of_zones_of(const Estimate *estimate, const Feature *feature);

float worth_of_running_zone(const Estimate *estimate, const Effect *zone);
float worth_of_moving_zone(const Estimate *estimate);
float worth_of_each_inside(const Estimate *estimate, const Node *step);

/* What the zone would do to one creature that is in it, in its first round. */
float worth_of_being_inside(const Estimate *estimate, const Lasting *lasting, CreatureId who);

void add_zones_to_map(Thought *thought, DangerMap *map);

#endif

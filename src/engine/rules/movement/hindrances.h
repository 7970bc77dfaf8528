/* What zones do to those who move through them. */
#ifndef RULES_HINDRANCES_H
#define RULES_HINDRANCES_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/stride.h"

typedef struct {
    bool rough;        /* on the ground, so that it does not slow a flier */
    bool tight;        /* it slows a flier too */
    bool headwind;     /* a step toward the zone's maker costs double */
    bool hazardous;    /* a way goes round it if it can */
    int least_squares; /* that each square of it costs */
} Hindrance;

/* False for a zone that can make no difference to anyone's step. */
bool may_hinder(const Fight *fight, const Effect *zone);

/* What a zone does to this mover where it affects it, as far as the mover knows. */
Hindrance hindrance_of(const Mover *mover, const Effect *zone);

/* Are these squares bare floor, with no zone on them that the mover knows might hinder it? */
bool is_open_ground(const Mover *mover, Extent squares);

#endif

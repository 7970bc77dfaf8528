/* The search for a creature's best choice, as far as it has got. */
#ifndef TACTICS_AIMS_H
#define TACTICS_AIMS_H

#include "engine/tactics/estimate.h"

typedef struct {
    const View *view;
    const Question *question;
    Choice *best;
    int feet_left;    /* above 0 to weigh only what needs a move first */
    int attacks_left; /* in the action, after the feature being weighed */
    int best_attack;  /* the worth of one, for the rest of a Multiattack that something else opens */
    bool any_usable;
    bool engaged;      /* so that the only move worth making is into a foe's space */
    Choice first;      /* the best that costs no action and is no attack, which would help one that follows */
    int improvements;  /* to `best` and `first` so far */
    Command command;   /* that is being weighed */
    Estimate estimate; /* of it */
} Search;

/* Each returns whether the creature can pay. The first makes that use the one being weighed; the second also
 * weighs it against every target or point. */
bool take_up(Search *search, FeatureRef ref, int slot);
bool consider_aims(Search *search, FeatureRef ref, int slot);

#endif

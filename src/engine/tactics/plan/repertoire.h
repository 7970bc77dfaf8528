/* How much each of a creature's features promises, worked out once for a scenario by valuing them all as it
 * starts. In a fight they are then weighed in that order, and only while one could still win. */
#ifndef TACTICS_PLAN_REPERTOIRE_H
#define TACTICS_PLAN_REPERTOIRE_H

#include "engine/tactics/value/thought.h"

/* What makes a feature worth a look, whatever it promised at the start. */
enum { FOR_WOUNDS = 1, FOR_THE_DEAD = 2, FOR_AFFLICTIONS = 4, FOR_WEAKNESSES = 8, FOR_ANY_TIME = 16 };

typedef struct {
    FeatureRef with;
    int occasions;
    float promise;
} Promise;

typedef struct {
    bool made;
    BlockRef block;         /* 0 if the creature has none */
    float exchange, stakes; /* the scales of worth at the start: of damage, and of a foe's turns */
    int count;
    Promise *promises; /* of its usable features but attacks; one for a spell whose options are alike */
} Repertoire;

/* By creature. Those who join in mid-fight have none. */
typedef struct {
    const World *start;
    int count;
    Repertoire *repertoires;
} RepertoireTable;

void free_repertoires(RepertoireTable *table);

/* The threat that control could deny, as a scale for what features promise. */
float stakes_of(const Situation *situation);
int occasions_of(const Content *content, const Feature *feature);
int occasions_now(const Situation *situation);

#endif

/* How much each of a creature's features promises, worked out once for a scenario by valuing them all as it
 * starts. In a fight they are then weighed in that order, and only while one could still win. */
#ifndef TACTICS_PLAN_REPERTOIRE_H
#define TACTICS_PLAN_REPERTOIRE_H

#include "engine/tactics/value/thought.h"

/* What makes a feature worth a look, whatever it promised at the start. */
enum { FOR_WOUNDS = 1, FOR_THE_DEAD = 2, FOR_AFFLICTIONS = 4, FOR_CLOSE_QUARTERS = 8, FOR_ANY_TIME = 16 };

typedef struct {
    int kinds;
    WordSet damage_types; /* that it deals; or to which some foe is weak */
} Occasions;

typedef struct {
    FeatureRef with;
    Cost cost;
    Occasions occasions;
    float promise;
    float realism; /* the share of its hope at a point that it is likely to make good */
    bool controls; /* it hinders foes and does not harm them */
} Promise;

static inline bool is_timely(const Promise *promise, Occasions now)
{
    return (promise->occasions.kinds & now.kinds) || (promise->occasions.damage_types & now.damage_types);
}

static inline bool has_much_to_choose_from(const Block *block)
{
    return block->derived.has_spells || block->character;
}

typedef struct {
    bool made;
    BlockRef block;         /* 0 if the creature has none */
    float exchange, stakes; /* the scales of worth at the start: of damage, and of a foe's turns */
    SlotPromises slots;
    int count;
    Promise *promises; /* of its usable features; one for a spell whose options are alike */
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
Occasions occasions_of(const Content *content, const Feature *feature);
Occasions occasions_now(const Situation *situation);

#endif

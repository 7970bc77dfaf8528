/* Quick tests by which a list of options passes over commands that are sure to be refused. None makes a
 * command legal or illegal: that is for check_command, and tests hold the list to be the same without them.
 */
#ifndef RULES_SIFTING_H
#define RULES_SIFTING_H

#include "engine/rules/fight.h"
#include "engine/rules/movement/stride.h"

/* What is known of an actor while its standard actions are listed. */
typedef struct {
    const Fight *fight;
    CreatureId actor;
    bool has_company;  /* another creature may be within 5 feet */
    bool is_any_held;  /* some creature is under something that can be escaped */
    bool holds_any;    /* it has some creature Grappled */
    bool lacks_action; /* one standard action has been refused for that, so the rest would be */
} Sieve;

Sieve sieve_for(const Fight *fight, const Question *question);

/* Tells the sieve why check_feature has refused a feature. */
void note_refusal(Sieve *sieve, FeatureRef with, Refusal refusal);

/* Would every use of this standard action be refused? */
bool is_sifted_out(const Sieve *sieve, const Feature *action);

/* Would a step up or down be refused, because it has nothing to fly, dig or climb by? */
bool is_bound_to_the_floor(const Mover *mover);

bool is_ordinary_jump(const Fight *fight, FeatureRef with);

/* Of the roster's page that starts at `base`, those who may be in range of the command's feature. */
uint64_t possible_targets(const Fight *fight, const Question *question, const Command *command,
                          CreatureId base);

#endif

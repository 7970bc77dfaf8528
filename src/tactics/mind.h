/* The one way in to the built-in players, for the simulator and the host alike. */
#ifndef TACTICS_MIND_H
#define TACTICS_MIND_H

#include "base/writer.h"
#include "encounter/scenario.h"

/* No turn of sane content takes this many commands. */
enum { MOST_COMMANDS_A_TURN = 5000 };

/* What tactics keep beside the fold. Only `rng` outlasts a decision, so a copy or a save needs no more. */
typedef struct {
    const fray_scenario *scenario;
    fray_rng rng;
    int fights_to_come; /* before the first side's next Long Rest */
    Writer *reasons;    /* NULL, or where each choice is explained */
    struct Scratch *scratch;
} Mind;

void decide(Mind *mind, const Fight *fight, const Question *question, Command *command);
void mind_free(Mind *mind);

#endif

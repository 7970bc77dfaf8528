/* The one way in to the built-in players, for the simulator and the host alike. */
#ifndef TACTICS_MIND_H
#define TACTICS_MIND_H

#include "engine/base/writer.h"
#include "engine/view/view.h"
#include "fray/dice.h"
#include "fray/scenario.h"

/* No turn of sane content takes this many commands. */
enum { MOST_COMMANDS_A_TURN = 5000 };

/* What tactics keep beside the fold. Only `rng` outlasts a decision, so a copy or a save needs no more. */
typedef struct {
    const fray_scenario *scenario;
    fray_rng rng;
    int kept, kept_short;               /* what the first side holds back for later fights, as in a Thought */
    const struct Weights *side_weights; /* for tuning: NULL, or those of the first side and of the others */
    Writer *reasons;                    /* NULL, or where each choice is explained */
    struct Scratch *scratch;            /* made at the first decision */
} Mind;

/* Returns false if memory ran out. */
bool decide(Mind *mind, const struct Fight *fight, const Question *question, Command *command);
void mind_free(Mind *mind);

#endif

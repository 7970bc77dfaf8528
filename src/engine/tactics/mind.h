/* The one way in to the built-in players, for the simulator and the host alike. */
#ifndef TACTICS_MIND_H
#define TACTICS_MIND_H

#include "engine/base/writer.h"
#include "engine/scenario/scenario.h"
#include "engine/tactics/memo.h"
#include "engine/view/view.h"

/* No turn of sane content takes this many commands. */
enum { MOST_COMMANDS_A_TURN = 5000 };

typedef struct Scratch {
    Memo memo;
    World *imagined, *world; /* for `search` */
} Scratch;

/* What tactics keep beside the fold. Only `rng` outlasts a decision, so a copy or a save needs no more. */
typedef struct {
    const fray_scenario *scenario;
    fray_rng rng;
    int kept, kept_short; /* what the first side holds back for later fights, as in an Intent */
    Writer *reasons;      /* NULL, or where each choice is explained */
    Scratch *scratch;     /* made at the first decision */
} Mind;

/* Returns false if memory ran out. */
bool decide(Mind *mind, const Fight *fight, const Question *question, Command *command);

/* The same with `search` played as `smart`, and with nothing explained. */
void decide_at_once(Mind *mind, const Fight *fight, const Question *question, Command *command);

/* search.c: may replace `command`, which is what `smart` would do. Returns the rollouts that it played. */
int look_ahead(Mind *mind, const View *view, const Question *question, Command *command);
void mind_free(Mind *mind);

#endif

/* The edits to a scenario that are worth trying. None is measured here. */
#ifndef ADVICE_EDITS_H
#define ADVICE_EDITS_H

#include "formats/json/values.h"
#include "odds/sim/counter.h"

enum { MOST_FEATURE_EDITS = 4 };

typedef struct {
    const fray_scenario *scenario;
    json_t *source;
    json_t *list;    /* each a `kind`, a `text`, and a `patch` of top-level keys to lay over the source */
    json_t *untried; /* each a `text` and a `reason` */
    bool failed;     /* memory ran out */
} Edits;

/* All but the boss's features, which only fights can tell. Free them even if they have failed. */
Edits list_edits(const fray_scenario *scenario);
void edits_free(Edits *edits);

/* `harm` is the first side's, as a report ranks it. Each edit also names the `creature` and the `feature`. */
void list_boss_edits(Edits *edits, const json_t *harm, const Counter *usage);

void note_untried(Edits *edits, const char *text, const char *reason);

#endif

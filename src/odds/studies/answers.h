/* What the questions share: scenarios as JSON that can be edited and read again. */
#ifndef ANSWERS_ANSWERS_H
#define ANSWERS_ANSWERS_H

#include "fray/answers.h"
#include "odds/sim/series.h"
#include "odds/sim/simulate.h"
#include "odds/sim/statistics.h"
#include "odds/studies/answer.h"
#include "odds/studies/source.h"

/* Takes the reference. With no value, it is memory that ran out unless `sound` is false. */
static inline char *finish_answer(json_t *value, bool sound, fray_error *error)
{
    char *line = dump_line(value);
    if (sound && line)
        return line;
    free(line);
    if (sound)
        out_of_memory(error);
    return NULL;
}

/* foes.c: the other sides, made more or fewer and then tougher or frailer. */
typedef struct {
    int side, place; /* in the source */
    int count, hp, xp;
    bool fixed;
    const char *id;
} Group;

typedef struct {
    json_t *source;
    const fray_scenario *scenario;
    LIST_OF(Group) groups;
} Foes;

bool foes_init(Foes *foes, const fray_scenario *scenario);
void foes_free(Foes *foes);
void range_of_numbers(const Foes *foes, int *fewest,
                      int *most); /* how many can be added; `fewest` is 0 or less */
int foes_hp(const Foes *foes, int added);

/* With `hp` 0, each keeps its own. `changes` may be NULL. */
json_t *changed_source(const Foes *foes, int added, int hp, json_t **changes);

/* balance.c */
typedef struct {
    bool of_death;
    double chance, tolerance;
} Target;

bool read_goal(const fray_goal *given, fray_goal *goal, Target *target, fray_error *error);
json_t *balanced_json(const fray_scenario *scenario, Target target, const fray_sim_options *options,
                      fray_error *error);

#endif

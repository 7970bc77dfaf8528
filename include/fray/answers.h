/* Questions that take many simulations. docs/answers.md has the JSON of each. Every `char *` is one line for
 * the caller to fray_free, or NULL on failure. Cancelling fails with the code "cancelled".
 *
 * Each call that reads a path has a twin that takes text and reads no file. Its `name` stands for the text in
 * messages. */
#ifndef FRAY_ANSWERS_H
#define FRAY_ANSWERS_H

#include "sim.h"

/* Start from FRAY_GOAL_INIT, whose `size` lets later versions add fields. */
typedef struct {
    size_t size;
    double win, death;       /* the first side's chance; set one of them, or else `difficulty` */
    const char *difficulty;  /* "low", "moderate" or "high" */
    const char *type, *boss; /* for proposals: of creature, and one that each must hold */
    int proposals;
    const char *const *keep; /* foes whose count stays as it is, by id or by creature; it ends with NULL */
    bool multiply;           /* lets a lone foe be multiplied, unless it is legendary or named */
} fray_goal;

#define FRAY_GOAL_INIT                                                                                       \
    {                                                                                                        \
        sizeof(fray_goal), 0, 0, 0, 0, 0, 3, 0, 0                                                            \
    }

/* The same for a language with no macros. `size` is that of the caller's struct. */
FRAY_API void fray_goal_init(fray_goal *goal, size_t size);

/* Changes the foes' numbers and then their Hit Points, and adds minions if those are not enough.
 * `options->trials` is the most for one estimate. */
FRAY_API char *fray_balance_json(const fray_scenario *scenario, const fray_goal *goal,
                                 const fray_sim_options *options, fray_error *error);

/* Encounters from the bestiary for a scenario's first side. A file that is loaded as a party needs no other.
 */
FRAY_API fray_scenario *fray_party_load(const char *path, fray_error *error);
FRAY_API fray_scenario *fray_party_parse(const char *name, const char *text, size_t size, fray_error *error);
FRAY_API char *fray_propose_json(const fray_scenario *scenario, const fray_goal *goal,
                                 const fray_sim_options *options, fray_error *error);

/* For an editor: {"source", "map", "creatures", "unmodelled"}. The source's keys are spelled one way, and
 * each creature says where it stands and which entry of the source it comes from. */
FRAY_API char *fray_scenario_layout_json(const fray_scenario *scenario, fray_error *error);

/* A new scenario with one value changed, such as "ogre.count" to "3". The value is YAML. */
FRAY_API fray_scenario *fray_scenario_vary(const fray_scenario *scenario, const char *path, const char *value,
                                           fray_error *error);

/* The same trials of each, with their differences from the first. */
FRAY_API char *fray_compare_json(const fray_scenario *const *scenarios, const char *const *labels, int count,
                                 const fray_sim_options *options, fray_error *error);

/* The edits that move the risk most, and the moment that decides defeats; docs/reports.md has the JSON. It
 * plays `options->trials` for each edit. The scenario must come from a file or from text. */
FRAY_API char *fray_advise_json(const fray_scenario *scenario, const fray_sim_options *options,
                                fray_error *error);

/* Several fights with rests between them. */
FRAY_API char *fray_day_json(const char *path, const fray_sim_options *options, fray_error *error);
FRAY_API char *fray_day_text_json(const char *name, const char *text, size_t size,
                                  const fray_sim_options *options, fray_error *error);

/* A day that has been read, to be balanced or compared as a scenario is. To win a day is to win all its
 * fights. `fray_file_is_day` says which kind to load, and is false of a file that cannot be read. */
typedef struct fray_day fray_day;
FRAY_API bool fray_file_is_day(const char *path);
FRAY_API fray_day *fray_day_load(const char *path, fray_error *error);
FRAY_API fray_day *fray_day_parse(const char *name, const char *text, size_t size, fray_error *error);
FRAY_API void fray_day_free(fray_day *day);
FRAY_API const fray_scenario *fray_day_fight(const fray_day *day, int index); /* NULL after the last */
FRAY_API fray_day *fray_day_vary(const fray_day *day, const char *path, const char *value, fray_error *error);
FRAY_API char *fray_day_balance_json(const fray_day *day, const fray_goal *goal,
                                     const fray_sim_options *options, fray_error *error);
FRAY_API char *fray_day_compare_json(const fray_day *const *days, const char *const *labels, int count,
                                     const fray_sim_options *options, fray_error *error);

/* One shard's counts, and the report of all the shards in those files, which end with NULL.
 * Merging gives back the title, for the caller to fray_free. */
FRAY_API char *fray_report_shard_json(const fray_report *report, const char *title);
FRAY_API char *fray_merge_json(const char *const *paths, char **title, fray_error *error);
FRAY_API char *fray_merge_texts_json(const char *const *names, const char *const *texts, char **title,
                                     fray_error *error);

#endif

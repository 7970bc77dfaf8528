/* All of a report, as numbers and words. docs/reports.md explains each under the same name in its JSON.
 *
 * Set `size` to the struct's sizeof before asking for one. Sides, creatures and the rest count from 0, and a
 * call returns false after the last. Text lasts as long as the summary, and is NULL where the JSON has null.
 */
#ifndef FRAY_SUMMARY_H
#define FRAY_SUMMARY_H

#include "sim.h"
#include "world.h"

typedef struct fray_summary fray_summary;

/* It does not need the report or its scenario afterwards. Returns NULL on failure. */
FRAY_API fray_summary *fray_report_summary(const fray_report *report, fray_error *error);
FRAY_API void fray_summary_free(fray_summary *summary);

typedef struct {
    size_t size;
    const char *name;
    uint64_t seed, trials, typical_trial, best_trial, worst_trial;
    bool cancelled, lacks_magic_items;
    fray_chance draw, stalemate;
    const char *stalemate_cause;
    double mean_rounds;
    int round_limit;
    const char *knowledge;
    int likely_to_matter;
    int64_t xp;
    const char *xp_rating;
    const char *ground, *light;
    int width, height, ceiling, distance; /* the first two in squares; a `ceiling` of 0 is none */
    bool ground_is_assumed, ground_is_open, underwater;
} fray_overview;

typedef struct {
    size_t size;
    const char *name;
    fray_chance win, any_down, all_down, any_death;
    double hp_lost; /* a mean */
    int hp;
} fray_side_odds;

typedef struct {
    size_t size;
    const char *id, *name, *side, *creature, *tactics, *main_attack, *at_zero;
    fray_square at;
    int ac, hp, max_hp;
    bool death_saves;
    double damage_dealt, damage_taken;
    fray_chance drop, death;
} fray_creature_odds;

/* What a creature spends in a fight: its slots of one level, or else a feature's uses. */
typedef struct {
    size_t size;
    int slot_level;
    const char *id, *name;
    double mean;
    int of;
} fray_use;

typedef struct {
    size_t size;
    const char *side, *creature, *with, *creature_name, *with_name;
    double mean, share;
} fray_harm;

typedef struct {
    size_t size;
    fray_square at;
    uint64_t count;
} fray_fall;

/* One bar of a histogram. */
typedef struct {
    size_t size;
    int from, to;
    uint64_t fights;
} fray_bar;

/* The same trials with other play, or last of all in a room. */
typedef struct {
    size_t size;
    const char *play; /* "worse", "better", "foes_worse" or "room" */
    const char *tactics;
    uint64_t trials;
    fray_chance win, any_death, all_down;
    fray_chance change; /* in `win` */
} fray_variant;

FRAY_API bool fray_summary_overview(const fray_summary *summary, fray_overview *overview);
FRAY_API bool fray_summary_side(const fray_summary *summary, int side, fray_side_odds *odds);
FRAY_API bool fray_summary_harm(const fray_summary *summary, int side, int index, fray_harm *harm);
FRAY_API bool fray_summary_fall(const fray_summary *summary, int side, int index, fray_fall *fall);
FRAY_API bool fray_summary_hp_lost(const fray_summary *summary, int side, int index, fray_bar *bar);
FRAY_API bool fray_summary_rounds(const fray_summary *summary, int index, fray_bar *bar);
FRAY_API bool fray_summary_creature(const fray_summary *summary, int creature, fray_creature_odds *odds);
FRAY_API bool fray_summary_use(const fray_summary *summary, int creature, int index, fray_use *use);
FRAY_API bool fray_summary_variant(const fray_summary *summary, int index, fray_variant *variant);
FRAY_API bool fray_summary_fact(const fray_summary *summary, int fact, fray_chance *holds);

typedef enum { FRAY_VERDICT, FRAY_UNMODELLED, FRAY_HOUSE_RULES, FRAY_NO_WORKING_ATTACK } fray_lines;

/* These give NULL after the last. */
FRAY_API const char *fray_summary_line(const fray_summary *summary, fray_lines lines, int index);
FRAY_API const char *fray_summary_precast(const fray_summary *summary, int creature, int index);
FRAY_API const char *fray_summary_fact_term(const fray_summary *summary, int fact, int position);

#endif

/* The foes of a scenario, and how far balancing may change them. */
#ifndef BALANCE_FOES_H
#define BALANCE_FOES_H

#include "formats/json/values.h"

enum { LEAST_HP_PERCENT = 50, USUAL_HP_PERCENT = 100, MOST_HP_PERCENT = 150 };

/* One entry in a side's list of members. */
typedef struct {
    int side, place; /* in the source */
    const Member *first;
    const Block *block;
    int count, least_count;
    int least_hp, most_hp; /* that are believable for one of them */
    bool is_named;         /* It is one creature, with an id or a name of its own. */
    bool is_kept;          /* Its count stays as it is. */
} Group;

typedef struct {
    const char *const *keep; /* names, ending with NULL; or NULL */
    bool multiplies_lone_foe;
    bool keeps_the_lineup; /* No kind of foe goes altogether, and no new kind comes. */
} FoeLimits;

typedef struct {
    const fray_scenario *scenario;
    json_t *source;
    LIST_OF(Group) groups;
    int fewest_added, most_added; /* The first is 0 or less. */
    const Block *minion;          /* NULL if none fits */
    int minion_side, most_minions;
} Foes;

/* One way to change them. */
typedef struct {
    int added; /* to the groups that are not kept, which stay in proportion */
    int minions;
    int hp_percent; /* for all but the minions, each within its believable range */
} Adjustment;

/* Free them whether or not they are read. */
bool foes_read(Foes *foes, const fray_scenario *scenario, FoeLimits limits, fray_error *error);
void foes_free(Foes *foes);

/* Whether `--keep` would find a foe by that name. If not, `refuse_to_keep` says so, and returns false. */
bool has_foe_named(const Foes *foes, const char *name);
bool refuse_to_keep(const Foes *foes, const char *name, fray_error *error);

const Group *strongest_group(const Foes *foes);

/* Fills in a count for each group. */
void count_groups(const Foes *foes, int added, int counts[MAX_CREATURES]);
int hp_in_group(const Group *group, int percent);

/* Its creature's id, or its own if it is named. */
const char *group_id(const Foes *foes, const Group *group);

#endif

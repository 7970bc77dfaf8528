/* The parts of the scenario reader. docs/scenarios.md has the format. */
#ifndef SCENARIO_SCENARIO_FILE_H
#define SCENARIO_SCENARIO_FILE_H

#include "engine/scenario/scenario.h"
#include "formats/scenario/keys.h"
#include "formats/yaml/reader.h"

typedef struct {
    Reader reader;
    fray_scenario *scenario;

    /* The latest map among the includes, and the file that it lies in. */
    const Item *map;
    bool map_is_included;
    Document map_document;
    char *map_path;

    const Item *members[MAX_CREATURES + 1]; /* where each creature was written */

    /* After a mistake, what hangs on it is not checked. A member that could not be read has a stand-in. */
    bool is_stand_in[MAX_CREATURES + 1];
    bool ids_are_unsure, ground_is_unsure;
} ScenarioFile;

/* Only a scenario that comes from a file may include other files. */
typedef enum { FROM_A_FILE, FROM_TEXT, FROM_A_SAVE } ScenarioOrigin;

fray_scenario *read_scenario_root(const char *file_name, const Item *root, ScenarioOrigin origin,
                                  fray_error *error);

typedef enum {
    READ_FIGHT,
    READ_CONTENT,    /* a file that others include; the scenario is left unfinished */
    READ_DEFINITIONS /* those of any kind of file, and its fight too if it is a scenario */
} ScenarioExtent;

/* Reads a scenario that is some or all of the file that `outer` is reading. NULL if that has then failed. */
fray_scenario *read_scenario_within(Reader *outer, const Item *root, ScenarioExtent extent);

/* includes.c. Each included file's contents take the place of its name in `*source`. */
struct json_t;
void read_format(Reader *reader, const Item *root);
void read_content_file(Reader *reader, const Item *root); /* all but its map */
void read_includes(ScenarioFile *file, const Item *includes, struct json_t **source);

/* Why a key of the other timing is refused. */
static inline const char *wrong_timing(const Settings *settings)
{
    return settings->by_cooldown ? "no Initiative is rolled under timing: cooldown"
                                 : "this needs timing: cooldown";
}

Point read_square(Reader *reader, const Item *item);
CreatureId read_member_id(ScenarioFile *file, const Item *item);
void read_wear(ScenarioFile *file, CreatureId id);
void read_precasts(ScenarioFile *file, CreatureId caster, const Item *list);
int read_side_name(ScenarioFile *file, const Item *item);

/* standing.c. The second writes that of one member, and returns NULL if memory ran out. */
void read_standing(ScenarioFile *file, CreatureId id, const Item *member);
struct json_t *standing_json(const Standings *standings);

/* map.c. Comes after the sides, whose number sizes a field and whose names traps use. */
void read_map(ScenarioFile *file, const Item *map);

typedef struct {
    Point at;
    int width, height;
} Patch;

#define PATCH_KEYS {.name = "at", .type = KEY_OWN_READER, .required = true}, OWN_READER(size)
Patch read_patch(ScenarioFile *file, const Item *map);

/* story_file.c. Triggers come last, since they are checked against the finished scenario. */
void read_facts(ScenarioFile *file, const Item *list);
void read_triggers(ScenarioFile *file, const Item *root);

/* style.c. Lays what a side or a member says under `tactics` over `style`. */
void read_style(ScenarioFile *file, const Item *owner, Style *style);
void read_style_ties(ScenarioFile *file, const Item *side, CreatureId id); /* once every member has its id */

/* members.c. `member` has what its side says of all its members. */
void read_member(ScenarioFile *file, const Item *map, Member member);
void refuse_keys_that_do_not_apply(ScenarioFile *file, const Item *map, const Member *member);

/* sides.c */
bool read_sides(ScenarioFile *file, const Item *sides); /* returns whether there are enough to place */
void read_order(ScenarioFile *file, const Item *order);

#endif

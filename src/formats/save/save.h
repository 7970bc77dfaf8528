/* Saves. A world is written field by field, with words and names in place of the numbers that stand for them,
 * so that it outlives changes to the structs and the content. docs/saves.md has the format. */
#ifndef SAVE_SAVE_H
#define SAVE_SAVE_H

#include "formats/json/values.h"
#include "formats/scenario/scenario_file.h"

#define SAVE_FORMAT "fray-save"
enum { SAVE_VERSION = 1 };

typedef enum {
    SAVED_NUMBER,
    SAVED_WORD,
    SAVED_WORDS,
    SAVED_RULES,
    SAVED_CREATURE,
    SAVED_SIDE,
    SAVED_TEXT,
    SAVED_BLOCK,
    SAVED_FEATURE,
    SAVED_STEP
} SaveFieldType;

/* A field of a row: `count` whole numbers. One that is all zero is left out. */
typedef struct {
    const char *name;
    SaveFieldType type;
    size_t offset, size;
    int count, low, high;
    const Vocabulary *words;
} SaveField;

/* slots.c. Each ends at one with no name. */
extern const SaveField world_fields[], creature_fields[], effect_fields[], tally_fields[], strike_fields[],
    last_seen_fields[], command_fields[];

/* A readied action keeps a feature in `choice`. */
static inline SaveFieldType type_in(const SaveField *field, const SaveField *fields, const void *row)
{
    bool readies = fields == effect_fields && field->offset == offsetof(Effect, choice) &&
                   ((const Effect *)row)->kind == EFFECT_READIED;
    return readies ? SAVED_FEATURE : field->type;
}

/* names.c. Finding returns 0 when there is no such thing. */
void write_reference(Writer *out, const fray_scenario *scenario, SaveFieldType type, int32_t ref);
int32_t find_reference(const fray_scenario *scenario, SaveFieldType type, const char *name);

/* write.c: the scenario as JSON, however it was made. */
json_t *source_json(const fray_scenario *scenario);

/* read.c */
const Item *scenario_in_save(Reader *reader, const Item *root); /* NULL if it is no save */
void read_saved_fight(Reader *reader, const Item *root, fray_scenario *scenario);

#endif

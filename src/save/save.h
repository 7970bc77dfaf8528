/* Saves. A world is written field by field, with words and names in place of the numbers that stand for them,
 * so that it outlives changes to the structs and the content. docs/saves.md has the format. */
#ifndef SAVE_SAVE_H
#define SAVE_SAVE_H

#include "scenario/scenario_file.h"
#include "json/values.h"

#define SAVE_FORMAT "fray-save"
enum { SAVE_VERSION = 1 };

typedef enum {
    SLOT_NUMBER,
    SLOT_WORD,
    SLOT_WORDS,
    SLOT_RULES,
    SLOT_CREATURE,
    SLOT_SIDE,
    SLOT_TEXT,
    SLOT_BLOCK,
    SLOT_FEATURE,
    SLOT_STEP
} SlotType;

/* A field of a row: `count` whole numbers. One that is all zero is left out. */
typedef struct {
    const char *name;
    SlotType type;
    size_t offset;
    int count, low, high;
    const Vocabulary *words;
} Slot;

/* slots.c. Each ends at one with no name. */
extern const Slot world_slots[], creature_slots[], effect_slots[], tally_slots[], strike_slots[],
    command_slots[];

/* A readied action keeps a feature in `choice`. */
static inline SlotType type_in(const Slot *slot, const Slot *slots, const void *row)
{
    bool readies = slots == effect_slots && slot->offset == offsetof(Effect, choice) &&
                   ((const Effect *)row)->kind == EFFECT_READIED;
    return readies ? SLOT_FEATURE : slot->type;
}

/* names.c. Finding returns 0 when there is no such thing. */
void write_reference(Writer *out, const fray_scenario *scenario, SlotType type, int32_t ref);
int32_t find_reference(const fray_scenario *scenario, SlotType type, const char *name);

/* write.c: the scenario as JSON, however it was made. */
json_t *source_json(const fray_scenario *scenario);

/* read.c */
const Item *scenario_in_save(Reader *reader, const Item *root); /* NULL if it is no save */
void read_saved_fight(Reader *reader, const Item *root, fray_scenario *scenario);

#endif

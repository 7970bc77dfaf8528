/* Typed values out of a document. After a complaint, later reads do nothing and say nothing, so readers go
 * straight down the page and one mistake does not bring on others. What does not depend on it is read as a
 * part of its own, so that all of a file's mistakes are found in one go. */
#ifndef YAML_READER_H
#define YAML_READER_H

#include "engine/content/builder.h"
#include "engine/content/schema.h"
#include "formats/yaml/mistakes.h"

typedef struct {
    const char *file;
    Builder *builder;
    fray_error *error;
    Mistakes *mistakes; /* if NULL, the first complaint goes to `error` and ends the reading */
    bool failed;
    bool reads_no_files;
    const char *chosen; /* the option being read, which the word `chosen` stands for */
    bool in_spell, upcasts;
    bool in_save;
    const Block *owner; /* whose features are being read */
    int class_level;
    const Item *sides; /* of the scenario being read, which may say what gear its characters have */
    struct Rulebook
        *book; /* if set, it is opened once for all the characters read, and its owner closes it */
} Reader;

/* Returns 0, so that a reader can `return complain(...)`. */
int complain(Reader *reader, const Item *item, const char *format, ...) PRINTF_LIKE(3);

/* Reads that do not depend on each other. Call next_part between them, and end_parts after the last: only
 * then does the reader count as failed. If it had failed before they began, it stays so throughout. */
typedef struct {
    Reader *reader;
    bool were_skipped, any_failed;
} Parts;

Parts begin_parts(Reader *reader);
bool next_part(Parts *parts); /* returns whether the part that has just ended was sound */
void end_parts(Parts *parts);

/* A definition with mistakes is noted by its "id" and "name". Whatever uses it then fails in silence. */
void note_broken_definition(Reader *reader, const Item *map);
bool fail_if_broken(Reader *reader, const char *name);
bool fail_if_lost(Reader *reader); /* for an unknown name, when some definitions could not be read at all */

/* Reads a document with `read`, and returns whether it was sound. Otherwise `error` lists its mistakes. */
typedef void ReadRoot(Reader *reader, const Item *root, void *result);
bool read_source(Source source, ReadRoot *read, void *result, fray_error *error);

bool expect_kind(Reader *reader, const Item *item, ItemKind kind, const char *example);
const char *read_text(Reader *reader, const Item *item);
const char *read_name(Reader *reader, const Item *item);
bool read_flag(Reader *reader, const Item *item);
int read_number(Reader *reader, const Item *item, int low, int high);
int read_feet(Reader *reader, const Item *item);
int read_word(Reader *reader, const Item *item, const Vocabulary *vocabulary);
int read_words(Reader *reader, const Item *item, const Vocabulary *vocabulary);
WideSet read_wide_words(Reader *reader, const Item *item, const Vocabulary *vocabulary); /* such as moments */

/* Visits a list's items, or one item that stands for a list of itself. `many` may be NULL. */
static inline const Item *first_of_many(const Item *many)
{
    if (!many || many->kind == ITEM_NULL)
        return NULL;
    return many->kind == ITEM_LIST ? many->first : many;
}

static inline const Item *next_of_many(const Item *many, const Item *item)
{
    return item == many ? NULL : item->next;
}
#define FOR_MANY(item, many)                                                                                 \
    for (const Item *item = first_of_many(many); item; item = next_of_many(many, item))

const Key *find_key(const Key *keys, const char *name);

/* Fills `owner` from a map. A key in neither table is an error; those of `other_keys`, which may be NULL,
 * are left for another call. Returns whether it is a map with no unknown key; a key that seems to be missing
 * from any other map may only be misspelt. */
bool read_keys(Reader *reader, const Item *map, const Key *keys, const Key *other_keys, void *owner);

/* Complains of each key of `map` that is in none of the tables, which end with NULL. */
bool check_keys(Reader *reader, const Item *map, const Key *const *tables);

/* A copy of a map without those keys. Its entries lie in `entries`. */
enum { MOST_KEYS = 128 };
Item without_keys(const Item *map, const Key *keys, Item entries[MOST_KEYS]);

/* Complains if `map` has `key`, which belongs to a part of the game that the engine does not run. */
void refuse_key(Reader *reader, const Item *map, const char *key, const char *why);

/* language.c: any value of the effect language, stored at `field`. */
void read_value(Reader *reader, const Item *item, const Key *key, void *field);
NodeRef read_steps(Reader *reader, const Item *item);
NodeRef read_plans(Reader *reader, const Item *item);

/* stats.c */
void read_range(Reader *reader, const Item *item, int32_t *range);
void read_number_by_word(Reader *reader, const Item *map, const Key *key, int32_t *numbers);
void read_speeds(Reader *reader, const Item *item, int32_t *speeds);
void read_slots(Reader *reader, const Item *list, int32_t *slots);
int read_recharge(Reader *reader, const Item *item); /* the lowest face that recharges */
int read_cr(Reader *reader, const Item *item);

/* amounts.c */
NodeRef read_amount(Reader *reader, const Item *item, bool dice_allowed);
NodeRef read_damage(Reader *reader, const Item *item);
NodeRef read_area(Reader *reader, const Item *item);
NodeRef amount_of(Reader *reader, int flat, int quantities);
int read_duration(Reader *reader, const Item *item); /* in rounds */
int read_owners_number(Reader *reader, const Item *item, int low, int high);
const char *read_chosen_name(Reader *reader, const Item *item); /* `chosen` stands for the option */

/* features.c. Features wait in a list, since reading one can add others to the content. */
typedef LIST_OF(Feature) Features;

FeatureRef read_shared_name(Reader *reader, const Item *item, FeatureKind kind);
void name_both_ways(Reader *reader, const Item *id, const Item *name, TextRef *id_text, TextRef *name_text);
void keep_feature(Reader *reader, const Item *place, Feature feature, Features *into);
void read_feature(Reader *reader, const Item *item, FeatureKind kind, Features *into);
void read_known_spell(Reader *reader, const Item *item, int parent, Features *into); /* -1 for no parent */
void read_weapon(Reader *reader, const Item *item, Features *into);
FeatureRange add_features(Reader *reader, Features *features); /* and empties the list */
FeatureRange read_granted(Reader *reader, const Item *items);

/* blocks.c */
void check_block_names(Reader *reader, NodeRef first_node);

BlockRef read_block_over(Reader *reader, const Item *map, Block block, const Key *other_keys);

/* Finds the mistakes in stat block keys that have no sound block to be laid over. */
void check_block_keys(Reader *reader, const Item *map, const Key *other_keys);

/* The block of a member: `base` itself, or a copy with the member's stat block keys laid over it. */
BlockRef read_variation(Reader *reader, const Item *member, BlockRef base, const Key *member_keys);

#endif

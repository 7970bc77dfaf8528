/* Builds a character's stat block from its choices and the rules in content/characters. */
#ifndef CHARACTER_CHARACTER_H
#define CHARACTER_CHARACTER_H

#include "engine/base/writer.h"
#include "formats/yaml/reader.h"

enum { MOST_RULE_FILES = 48 };

/* A file is parsed when its index says that it has what is looked for. Zero is a closed book. */
typedef struct Rulebook {
    const Content *content;
    NodeRef texts[MOST_RULE_FILES];
    Document files[MOST_RULE_FILES];
    int count;
    bool failed; /* for want of memory */
} Rulebook;

extern const Vocabulary gear_words;

/* The lists that a rulebook has, and the keys that choose a character. */
extern const Key rulebook_keys[], character_keys[];
extern const Key custom_keys[], custom_class_keys[], custom_casting_keys[]; /* of {custom: NAME} */

void write_index_line(Writer *index, const char *list, const char *name);
void open_rulebook(Rulebook *book, const Content *content);
void close_rulebook(Rulebook *book);

/* The entries of one list, such as "classes", in all files. Start from NULL. */
const Item *next_entry(Rulebook *book, const char *list, const Item *after);
#define FOR_ENTRIES(entry, book, list)                                                                       \
    for (const Item *entry = next_entry(book, list, NULL); entry; entry = next_entry(book, list, entry))

/* An entry's name; a bare word is its own. */
const char *name_of(const Item *entry);

/* Adds the block. `block` has its id and name, if the character has its own. Other keys of a stat block in
 * `map` are laid over the result. */
BlockRef read_character(Reader *reader, const Item *map, Block block, const Key *other_keys);

#endif

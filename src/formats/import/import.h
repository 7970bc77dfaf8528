/* Each format's reader makes printed blocks, and one converter turns those into creatures.
 *
 * A printed block is a map of text as a book would print it: name, kind ("Large fiend (demon)"), ac,
 * initiative, hp, speed, saves, skills, senses, resistances, vulnerabilities, immunities,
 * condition_immunities, cr and legendary (the words before the Legendary Actions). Beside them are
 * `abilities`, a map of scores; `line`, where it starts; and `entries`, a list of {section, name, text}. One
 * with `finished` holds a whole creature there. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "formats/import/job.h"

#define SIZES "tiny|small|medium|large|huge|gargantuan"
#define ATTACK_START "(?:melee|ranged)(?: or (?:melee|ranged))?(?: \\w+){0,3} attack(?: roll)?"
/* Capitalised words with small ones between, as a feature is named. */
#define TITLE                                                                                                \
    "(?-i:[\\p{Lu}\\d][\\p{L}\\d'/&,+-]*(?: (?:(?:of|the|and|or|in|to|with|a|an|from|on|for|by|at|as|into|"  \
    "through|without|is|&|/) )*[\\p{Lu}][\\p{L}\\d'/&,+-]*){0,6})"

/* markup.c. Plain text has straight quotes, hyphens for dashes, single spaces and no HTML or Markdown. In
 * marked text, a line that was a heading starts with HEADING, and bold words that start one end with
 * BOLD_END. */
#define HEADING "\x01"
#define BOLD_END "\x02"
const char *marked_text(Job *job, const char *text); /* keeps the lines of `text`; its own breaks are \r */
const char *plain_text(Job *job, const char *text);

/* formats/. Each adds to `blocks`. */
void add_entry(Job *job, json_t *block, const char *section, const char *name, const char *text);
void read_text_blocks(Job *job, const char *text, json_t *blocks);
void read_header(Job *job, const char *header, json_t *block);
bool starts_with_label(Job *job, const char *line);
bool is_label(Job *job, const char *words);
json_t *read_open5e(Job *job, const json_t *monster);
json_t *read_5e_bits(Job *job, const json_t *monster);
json_t *read_foundry_actor(Job *job, const json_t *actor);
json_t *read_uvtt(Job *job, const json_t *root, json_t *summary, fray_error *error); /* a scenario's `map` */
const char *cr_text(Job *job, const json_t *cr);

/* numbers.c. Returns what is wrong, or NULL. Defenses that hold only sometimes join the block's entries. */
const char *read_numbers(Job *job, json_t *block, json_t *creature);

/* creature.c. NULL, with a line in the job's `skipped`, for a block that cannot be read. */
typedef struct Grammar Grammar;
json_t *convert_block(Job *job, Grammar *grammar, json_t *block);

/* check.c. What the ordinary loader says is wrong with a creature, or NULL; `entry` gets how it is listed. */
const char *check_creature(Job *job, json_t *creature, json_t **entry);

#endif

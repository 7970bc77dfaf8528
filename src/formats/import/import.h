/* Each format's reader makes printed blocks, and one converter turns those into creatures.
 *
 * A printed block is a map of plain text, as a book would print it. Only name, ac, hp and abilities are
 * needed. name, kind            "Bog Hag"; "Large fiend (demon), chaotic evil" ac, hp, speed         "15
 * (chain shirt)"; "22 (5d8)"; "30 ft., fly 60 ft. (hover)" initiative, cr        "+2"; "1/2 (100 XP)" saves,
 * skills         "Dex +5, Wis +3"; "Stealth +6" senses, gear          "darkvision 60 ft., passive Perception
 * 12"; "Shield, Spear" resistances, vulnerabilities, immunities, condition_immunities "cold; bludgeoning,
 * piercing, and slashing from nonmagical attacks" legendary             the words before the Legendary
 * Actions Beside them are `abilities`, a map of scores from str to cha; `line`, where it starts; and
 * `entries`, which add_entry makes. A block with `finished` holds a whole creature there instead, and one
 * with `problem` is skipped. The converter notes whatever it leaves out of a field, so a reader should pass
 * on the text whole. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "formats/import/job.h"

enum { MOST_BLOCKS = 5000 };

#define SIZES "tiny|small|medium|large|huge|gargantuan"
#define ATTACK_START                                                                                         \
    "(?:(?:melee|ranged?)(?:(?: or |/)(?:melee|ranged))?(?: \\w+){0,3}|weapon|spell) attack(?: roll)?"
#define USES                                                                                                 \
    "(?:recharges?\\b|(?:\\d+ ?/ ?|(?:\\d+|once|twice) per )(?:day|turn|round|rest|short|long)\\b|costs "    \
    "\\d)"
#define ANNOUNCES_OPTIONS "\\b(?:following|these|below|either|options|shares?|chooses?|picks?|selects?)\\b"
/* Capitalised words with small ones between, as a feature is named. */
#define TITLE                                                                                                \
    "(?-i:[\\p{Lu}\\d][\\p{L}\\d'/&,+-]*(?: (?:(?:of|the|and|or|in|to|with|a|an|from|on|for|by|at|as|into|"  \
    "through|without|is|&|/) )*[\\p{Lu}][\\p{L}\\d'/&,+-]*){0,6})"

/* markup.c. Plain text has straight quotes, hyphens for dashes, single spaces and no HTML or Markdown. In
 * marked text, a line may start with HEADING, QUOTED or BULLET, and bold words that start one end with
 * BOLD_END. */
#define HEADING "\x01"
#define BOLD_END "\x02"
#define QUOTED "\x03"
#define BULLET "\x04"
#define ANY_MARK "[\\x01-\\x04]"
const char *marked_text(Job *job, const char *text); /* keeps the lines of `text`; its own breaks are \r */
const char *plain_text(Job *job, const char *text);

/* entries.c. `section` is traits, actions, bonus_actions, reactions, legendary_actions or lair_actions.
 * `name` may end in limits, as in "Spit (Recharge 5-6)". `text` is plain. */
void add_entry(Job *job, json_t *block, const char *section, const char *name, const char *text);
const char *with_limit_in_parentheses(Job *job, const char *text); /* "Spit, Recharge 6" and its like */
void check_entries(Job *job, const json_t *block);                 /* notes what looks wrong in them */

/* references.c. An entry that says "As the orc" gets the text of that block's entry of the same name. */
void follow_references(Job *job, const json_t *blocks);

/* Adds a line to the job's notes, under the block's name. */
void note_on(Job *job, const json_t *block, const char *format, ...) PRINTF_LIKE(3);

/* formats/. Each adds to `blocks`, or returns one. */
void read_text_blocks(Job *job, const char *text, json_t *blocks);
void read_header(Job *job, const char *header, json_t *block);
bool starts_with_label(Job *job, const char *line);
bool is_label(Job *job, const char *words);
json_t *read_open5e(Job *job, const json_t *monster);
json_t *read_5e_bits(Job *job, const json_t *monster);
json_t *read_improved_initiative(Job *job, const json_t *monster);
json_t *improved_initiative_backup(Job *job, json_t *root); /* its stat blocks; NULL for what is no backup */
json_t *read_tetra_cube(Job *job, const json_t *monster);
json_t *read_fantasy_statblock(Job *job, const json_t *monster);
void read_obsidian_note(Job *job, const char *text, json_t *blocks);
bool read_fight_club(Job *job, const char *xml, json_t *blocks, fray_error *error);
bool is_5etools(const json_t *root);
void read_5etools(Job *job, json_t *root, json_t *blocks);
json_t *read_foundry_actor(Job *job, const json_t *actor);
json_t *read_beyond_character(Job *job, const json_t *root);
json_t *read_uvtt(Job *job, const json_t *root, json_t *summary, fray_error *error); /* a scenario's `map` */
const char *cr_text(Job *job, const json_t *cr);

/* unread.c. Each names a format that fray does not read and says what to do instead, or returns NULL. */
const char *advice_on_bytes(const char *bytes, size_t size);
const char *advice_on_text(Job *job, const char *text); /* in which no stat block was found */

/* fields/. Returns what is wrong, or NULL. Defenses and senses that have terms join the block's entries. */
const char *read_fields(Job *job, json_t *block, json_t *creature);

/* creature.c. NULL, with a line in the job's `skipped`, for a block that cannot be read. `listing` gets how
 * the creature is listed. */
typedef struct Grammar Grammar;
json_t *convert_block(Job *job, Grammar *grammar, json_t *block, json_t **listing);

/* check.c. What the ordinary loader says is wrong with a creature, or NULL. `listing` may be NULL. */
const char *check_creature(Job *job, json_t *creature, json_t **listing);
size_t items_in(json_t *value); /* as the loader counts them */

#endif

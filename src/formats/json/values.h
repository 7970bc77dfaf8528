/* The engine's values as JSON. Each function returns a new reference, or NULL when memory runs out. */
#ifndef JSON_VALUES_H
#define JSON_VALUES_H

#include "engine/encounter/encounter.h"
#include "formats/json/helpers.h"

json_t *text_json(const Content *content, TextRef text);
json_t *word_json(const Vocabulary *vocabulary, int word);
json_t *words_json(const Vocabulary *vocabulary, WideSet set);
json_t *point_json(Point at);
json_t *creature_json(const NameTable *name_table, CreatureId id); /* null for nobody */
json_t *name_json(const NameTable *name_table, CreatureId id);
json_t *side_json(const NameTable *name_table, int side); /* null for no side */
json_t *numbers_json(const int32_t *numbers, int count);
json_t *count_json(uint64_t count);
json_t *seed_json(uint64_t seed); /* text, since it may not fit a double */
bool point_from_json(const json_t *value, Point *at);

/* story_values.c. Terms end with NULL. What these return is the caller's to free, or NULL if it is wrong. */
json_t *fact_json(const char *text, int size);
json_t *facts_json(const World *world);
char **terms_from_json(const json_t *list, fray_error *error);
void free_terms(char **terms);
bool fact_from_json(const json_t *list, Fact *fact, fray_error *error);
json_t *bytes_json(const void *bytes, int size);
char *bytes_from_json(const json_t *json, int *size);

/* catalog.c */
json_t *creature_entry(const Content *content, const Block *block);

/* characters.c: the entries of one of `rulebook_lists`, whose singulars are `rulebook_kinds`. */
extern const Vocabulary rulebook_lists, rulebook_kinds;
json_t *rulebook_json(const Content *content, int list);

/* What a magic item gives its owner, as it is written. NULL if there is no such item, or memory ran out. */
json_t *item_feature_json(const Content *content, const char *item);
void describe_rulebook_entry(Writer *out, json_t *entry);

#define bad_request(error, ...) (set_error(error, FRAY_BAD_INPUT, "bad_request", __VA_ARGS__), NULL)

/* state.c */
json_t *state_json(const NameTable *name_table);
json_t *view_json(const fray_encounter *encounter, CreatureId viewer);

/* events.c: those of the latest command that `viewer` perceived. */
json_t *events_json(const fray_encounter *encounter, CreatureId viewer);
json_t *logged_events_json(const fray_encounter *encounter); /* all, with who missed them and with no text */

/* commands.c. A parsed command borrows its text from `request`. */
json_t *command_json(const fray_command *command);
bool command_from_json(json_t *request, NamedCommand *named, fray_error *error);

#endif

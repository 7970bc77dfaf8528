/* One import. Its text and JSON values belong to a pool, so the readers free nothing. When memory runs out
 * they get "" or NULL, which Jansson passes over, and the import fails at its end. */
#ifndef IMPORT_JOB_H
#define IMPORT_JOB_H

#define PCRE2_CODE_UNIT_WIDTH 8
#include <jansson.h>
#include <pcre2.h>

#include "engine/base/error.h"
#include "engine/base/util.h"
#include "formats/json/helpers.h"

typedef struct Patterns Patterns;

typedef struct {
    const char *name;
    bool out_of_memory;
    bool search_failed; /* PCRE2 gave up on some text, so what was read from it cannot be trusted */
    json_t *pool, *notes, *skipped;
    Patterns *patterns;
} Job;

Job start_job(const char *name);
void end_job(Job *job);

/* Takes the reference. The value lasts until a release, or for as long as another value holds it. */
json_t *pooled(Job *job, json_t *value);
size_t pool_mark(const Job *job);
void release_to(Job *job, size_t mark);

json_t *new_list(Job *job);
json_t *new_map(Job *job);
json_t *new_text(Job *job, const char *text);
json_t *new_number(Job *job, int number);
const char *text_from(Job *job, const char *format, ...) PRINTF_LIKE(2);
const char *slice(Job *job, const char *text, size_t length);
const char *id_from(Job *job, const char *name);
const char *joined(Job *job, const json_t *texts, const char *between);
int number_in(const char *text); /* at its start; 0 for none */

int number_at(const json_t *value, const char *path); /* written as a number or as text; 0 for none */

void set(Job *job, json_t *map, const char *key, json_t *value); /* does nothing with NULL */
void set_text(Job *job, json_t *map, const char *key, const char *text);
void set_number(Job *job, json_t *map, const char *key, int number);
void add(Job *job, json_t *list, json_t *value); /* does nothing with NULL */
void add_text_to(Job *job, json_t *list, const char *text);
json_t *list_at(Job *job, json_t *map, const char *key); /* made if it is not there */
json_t *map_at(Job *job, json_t *map, const char *key);

/* patterns.c. Patterns ignore case unless they say (?-i). */
enum { MOST_GROUPS = 8 };
typedef struct {
    bool found;
    size_t start, end;
    const char *group[MOST_GROUPS]; /* "" for one that took no part */
} Match;

Match find(Job *job, const char *text, const char *pattern);
bool has(Job *job, const char *text, const char *pattern);

/* Each row is a pattern and what it means. NULL if the text has none of them. */
const char *first_meaning(Job *job, const char *text, const char *const rows[][2], int count);
const char *replaced(Job *job, const char *text, const char *pattern, const char *replacement);
json_t *split(Job *job, const char *text, const char *pattern); /* trimmed, with no empty pieces */

typedef const char *Replacer(Job *job, const Match *match, void *context);
const char *replaced_each(Job *job, const char *text, const char *pattern, Replacer *replacer, void *context);

typedef struct {
    const char *pattern, *replacement;
} Rewrite;

const char *rewritten(Job *job, const char *text, const Rewrite *rewrites, int count); /* by each in turn */

/* For a caller that keeps a pattern, and so spares looking it up. It lasts as long as the job. */
typedef struct {
    const char *text;
    pcre2_code *code;
    int uses;
    bool is_machine_code;
} Pattern;

Pattern *compiled_pattern(Job *job, const char *text);
const char *replaced_by(Job *job, const char *text, Pattern *pattern, const char *replacement);
/* As pcre2_match; text that `is_valid` is not checked as UTF-8. A pattern that is run much becomes machine
 * code. */
int run_pattern(Pattern *pattern, const char *text, size_t length, size_t from, bool is_valid,
                pcre2_match_data *data, pcre2_match_context *context);

/* What PCRE2's own calls are to be given, so that their memory is the library's. */
pcre2_general_context *pattern_memory(const Job *job);
pcre2_compile_context *pattern_compiler(const Job *job);

Patterns *new_patterns(void);
void free_patterns(Patterns *patterns);

#endif

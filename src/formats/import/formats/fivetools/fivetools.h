/* The bestiaries of 5etools, and homebrew in their format. */
#ifndef IMPORT_FORMATS_FIVETOOLS_H
#define IMPORT_FORMATS_FIVETOOLS_H

#include "formats/import/formats/values.h"

/* entries.c. Markdown for text with {@tags}, or for nested entries of it. */
const char *entries_text(Job *job, const json_t *entries);
const char *entries_line(Job *job, const json_t *entries); /* plain, with commas between a list's items */
const char *line_at(Job *job, const json_t *value, const char *path); /* the same, for a field */

/* top.c */
void read_5etools_top(Job *job, const json_t *monster, json_t *block);

/* copy.c */
typedef struct {
    json_t *things; /* by kind, such as "monster", and then by name and source */
    size_t work;    /* bytes copied and changed so far, since a small file can ask for a great many */
} Library;

void shelve(Job *job, Library *library, const char *kind, const json_t *list);
json_t *look_up(Job *job, const Library *library, const char *kind, const json_t *reference);

/* A monster that is being made from another. */
typedef struct {
    Job *job;
    Library *library;
    json_t *monster;
    const char *problem; /* the first, or NULL */
} Copy;

bool resolve_copy(Copy *copy, const char *kind); /* leaves in `monster` one that has no _copy */
void fail_copy(Copy *copy, const char *problem);
bool afford(Copy *copy, size_t bytes);
const char *rating_of(Job *job, const json_t *monster);

/* Changes, in place, each text within a list or a map. */
typedef const char *TextChange(Copy *copy, const char *text, void *context);
void change_texts(Copy *copy, json_t *container, TextChange *change, void *context);

/* mods.c */
void apply_mod(Copy *copy, const char *path, json_t *mod);
json_t *as_list(Job *job, json_t *value);

/* One of the changes under _mod, and the field that it is for. */
typedef struct {
    Job *job;
    Copy *copy;
    json_t *mod;
    json_t *holder; /* the map that has the field */
    const char *key;
} Change;

/* text_mods.c */
void replace_text(const Change *change);
void replace_names(const Change *change);
void add_to_hits(const Change *change);
void add_to_dcs(const Change *change);
size_t index_matching(const Change *change, const json_t *list,
                      const json_t *wanted); /* or the list's size */

#endif

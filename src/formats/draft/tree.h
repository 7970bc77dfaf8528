/* A member or a draft is the JSON of a file, which typed calls fill in and the ordinary reader then reads. */
#ifndef DRAFT_TREE_H
#define DRAFT_TREE_H

#include "engine/base/util.h"
#include "formats/json/helpers.h"
#include "fray/party.h"

typedef struct {
    json_t *root;
    fray_fields *handles; /* all that have been given out */
    fray_error problem;   /* the first, once it has a status */
} Tree;

struct fray_fields {
    Tree *tree;
    json_t *map; /* a reference of its own */
    fray_fields *next;
};

/* Its root has the `member`, as an entry of a side, and the files to `include` for it. */
struct fray_member {
    Tree tree;
    fray_fields *entry;
};

/* tree.c. Each takes the reference to its JSON, where NULL is a failure to make it. */
void tree_release(Tree *tree);
fray_fields *fields_of(Tree *tree, json_t *map);
void set_value(fray_fields *fields, const char *key, json_t *value);
void insert_value(fray_fields *fields, const char *key, json_t *value, bool in_front);

/* Notes a mistake in a call, unless the tree has one already. */
#define spoil(tree, ...) ((tree)->problem.status ? false : bad_input(&(tree)->problem, __VA_ARGS__))
bool is_sound(const Tree *tree, fray_error *error);

/* members.c. Takes the references. */
fray_member *member_from(json_t *entry, json_t *includes, fray_error *error);

/* Adds a file to a list, of which the later win, and takes out an earlier copy. */
bool include_once(json_t *includes, json_t *file);

/* lasting.c. Writes down the gear that a character has by default, so that a new level or a find does not
 * replace it. */
bool keep_gear(json_t *entry, const char *defaults, const char *choices);

#endif

/* The mistakes that are found while a file and its includes are read. */
#ifndef YAML_MISTAKES_H
#define YAML_MISTAKES_H

#include "formats/yaml/document.h"
#include "fray/check.h"

typedef struct {
    fray_mistake shown;
    ItemKind kind; /* of the item at its place, since a map starts where its first key does */
    bool is_located;
} Mistake;

/* Zero is an empty list. */
struct fray_mistakes {
    LIST_OF(Mistake) list;

    /* The keys of names whose definitions have mistakes, so that using them is not held against the file. */
    LIST_OF(int32_t) broken_names;
    bool lost_definitions; /* some were not read at all, so any unknown name may be one of them */

    bool out_of_memory;
};

/* A mistake that is there already is not added again, since days and tests read shared parts many times. */
void add_mistake(Mistakes *mistakes, const char *file, const Item *place, const char *message);
bool has_mistake_at(const Mistakes *mistakes, const char *file, const Item *place);
bool can_take_more(const Mistakes *mistakes);

/* Finds the paths of those that lie in this document. */
void locate_mistakes(Mistakes *mistakes, const Document *document);

/* Returns whether there are none. Otherwise `error` lists as many as it holds, one on each line. */
bool report_mistakes(const Mistakes *mistakes, fray_error *error);
void release_mistakes(Mistakes *mistakes);

/* For a document that was never text. Numbering gives each item a line of its own before it is read, and its
 * mistakes are then told by their paths, as in "draft.sides[1].members[0].creature". */
void number_items(Document *document);
bool report_mistakes_by_path(Mistakes *mistakes, const Document *document, fray_error *error);

#endif

/* What the makers of edits share. Each call notes a lack of memory in the edits, and takes NULL for one. */
#ifndef ADVICE_DRAFTS_H
#define ADVICE_DRAFTS_H

#include "odds/advice/edits.h"

/* One entry in a side's list of members. */
typedef struct {
    const Member *first; /* NULL after the last entry */
    const Block *block;
    int place, count;
} SideEntry;

SideEntry first_side_entry(const fray_scenario *scenario);
SideEntry next_side_entry(const fray_scenario *scenario, SideEntry entry);

/* A copy of the source's sides to change, and the parts of it that an entry stands for. */
json_t *copy_sides(const Edits *edits);
json_t *side_of_entry(const json_t *sides, SideEntry entry);
json_t *row_of_entry(const json_t *sides, SideEntry entry);

/* Both take the reference to `value`. */
void set_key(Edits *edits, json_t *map, const char *key, json_t *value);
void append_item(Edits *edits, json_t *list, json_t *value);

/* A new list of what a file gives as a list, as one value or not at all. */
json_t *copy_as_list(const json_t *many);

/* Lists the edit that sets the top-level `key`, and returns it. Takes `value`, and empties `text`. */
json_t *add_edit(Edits *edits, const char *kind, Writer *text, const char *key, json_t *value);

#endif

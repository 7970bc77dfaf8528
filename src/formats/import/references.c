/* Entries that a book prints once and then points to: "As the young drake, except the save DC is 19." */
#include <string.h>

#include "formats/import/import.h"

enum { MOST_HOPS = 4 };

/* What may follow "except", and the words of the other entry that it replaces. */
static const struct {
    const char *change, *old_words, *new_words;
} exceptions[] = {
    {"^(?:the )?(?:save )?DC is (\\d+)$", "\\bDC \\d+", "DC %s"},
    {"^it is an? (\\d+)-foot cone$", "\\b\\d+-foot cone", "%s-foot cone"},
    {"^it affects creatures within (\\d+) feet of the \\w+$", "\\bwithin \\d+ feet", "within %s feet"},
};

static bool says_one_thing(Job *job, const char *text, const char *pattern)
{
    Match first = find(job, text, pattern);
    for (Match next = first; next.found; next = find(job, text += next.end, pattern)) {
        if (strcmp(next.group[0], first.group[0]) != 0)
            return false;
    }
    return first.found;
}

/* NULL unless it is clear which words the change is about. */
static const char *with_change(Job *job, const char *text, const char *change)
{
    for (int i = 0; i < COUNT_OF(exceptions); i++) {
        Match value = find(job, change, exceptions[i].change);
        if (value.found && says_one_thing(job, text, exceptions[i].old_words))
            return replaced(job, text, exceptions[i].old_words,
                            replaced(job, exceptions[i].new_words, "%s", value.group[1]));
    }
    return NULL;
}

static json_t *entry_named(const json_t *block, const char *name)
{
    FOR_VALUES (entry, at(block, "entries")) {
        if (is_at(entry, "name", name))
            return entry;
    }
    return NULL;
}

static void follow_reference(Job *job, const json_t *by_id, json_t *entry, int hops)
{
    if (strncmp(text_at(entry, "text"), "As ", strlen("As ")) != 0 || hops > MOST_HOPS)
        return;
    Match reference =
        find(job, text_at(entry, "text"), "^As (?:the |an? )?([^,.]+?)(?:,? (?:except|but) ([^.]+))?\\.?$");
    json_t *other =
        entry_named(json_object_get(by_id, id_from(job, reference.group[1])), text_at(entry, "name"));
    if (!other || other == entry)
        return;
    follow_reference(job, by_id, other, hops + 1);
    const char *text = text_at(other, "text");
    json_t *changes = split(job, reference.group[2], ",? and |, ");
    FOR_VALUES (change, changes)
        text = text ? with_change(job, text, text_at(change, "")) : NULL;
    if (text)
        set_text(job, entry, "text", text);
}

void follow_references(Job *job, const json_t *blocks)
{
    size_t mark = pool_mark(job);
    json_t *by_id = new_map(job);
    FOR_VALUES (block, blocks) {
        const char *id = id_from(job, text_at(block, "name"));
        if (*id && !json_object_get(by_id, id))
            set(job, by_id, id, block);
    }
    FOR_VALUES (block, blocks) {
        FOR_VALUES (entry, at(block, "entries"))
            follow_reference(job, by_id, entry, 0);
    }
    release_to(job, mark);
}

/* Reads a day. Each fight is put together as a scenario from the file's own items, so mistakes keep their
 * places. */
#include <string.h>

#include "engine/base/names.h"
#include "formats/scenario/scenario_file.h"
#include "odds/studies/day.h"

void day_free(Day *day)
{
    for (int i = 0; i < day->count; i++)
        fray_scenario_free(day->fights[i]);
    free(day->name);
}

static bool is_one_of(const Item *item, const char *const *keys)
{
    while (*keys && !same_name(item->key->text, *keys))
        keys++;
    return *keys;
}

static void append(Item *parent, Item *room, const Item *item)
{
    room[parent->count] = *item;
    room[parent->count].next = NULL;
    *(parent->count ? &room[parent->count - 1].next : &parent->first) = &room[parent->count];
    parent->count++;
}

/* A fight's own keys win over the day's. The day's facts are set only at dawn. */
static fray_scenario *read_fight(Reader *reader, const Item *root, const Item *fight, bool first)
{
    static const Item sides_key = {.kind = ITEM_TEXT, .text = "sides"};
    const Item *foes = item_at(fight, "foes"), *others = item_at(fight, "sides");
    if (!foes == !others || fight->count + root->count >= MOST_KEYS ||
        (others && (others->kind != ITEM_LIST || others->count >= MOST_KEYS))) {
        complain(
            reader, fight,
            "a fight needs \"foes\", which is one side, or \"sides\", a list of those against the party");
        return NULL;
    }
    Item entries[MOST_KEYS], listed[MOST_KEYS],
        scenario = {.kind = ITEM_MAP, .line = fight->line, .column = fight->column}, sides = scenario;
    sides.kind = ITEM_LIST;
    sides.key = &sides_key;
    append(&sides, listed, item_at(root, "party"));
    for (const Item *side = foes ? foes : others->first; side; side = foes ? NULL : side->next)
        append(&sides, listed, side);
    append(&scenario, entries, &sides);
    FOR_ITEMS (item, fight) {
        if (!is_one_of(item, (const char *[]){"foes", "sides", NULL}))
            append(&scenario, entries, item);
    }
    FOR_ITEMS (item, root) {
        if (!is_one_of(item, (const char *[]){"party", "fights", "name", first ? NULL : "facts", NULL}) &&
            !item_at(fight, item->key->text))
            append(&scenario, entries, item);
    }
    if (first && item_at(root, "facts"))
        refuse_key(reader, fight, "facts",
                   "the day has facts of its own; put those of the first fight with them");
    fray_scenario *read = reader->failed ? NULL : scenario_from_item(reader->file, &scenario, reader->error);
    reader->failed |= !read;
    return read;
}

static void read_day(Reader *reader, const Item *root, Day *day)
{
    static const char *const rests[] = {"short", "long"};
    const Item *fights = item_at(root, "fights"), *name = item_at(root, "name");
    if (!item_at(root, "party") || !fights || fights->kind != ITEM_LIST || item_at(root, "sides")) {
        complain(reader, root, "a day has a \"party\", which is one side, and a list of \"fights\"");
        return;
    }
    day->name = strdup(name ? read_text(reader, name) : "");
    for (const Item *item = fights->first; item && !reader->failed; item = item->next) {
        const Item *rest = item_at(item, "rest");
        if (rest && (item->count > 1 || !day->count || day->rests[day->count - 1]))
            complain(reader, item, "a rest stands alone after a fight, as in {rest: short}");
        else if (rest)
            day->rests[day->count - 1] =
                (Rest)(1 + read_word(reader, rest, &(Vocabulary){"kind of rest", COUNT_OF(rests), rests}));
        else if (day->count == MAX_FIGHTS)
            complain(reader, item, "a day holds %d fights at most", MAX_FIGHTS);
        else if ((day->fights[day->count] = read_fight(reader, root, item, !day->count)))
            day->count++;
    }
    if (!day->count)
        complain(reader, fights, "a day needs a fight");
    for (int i = 0; !reader->failed && day->count && !day->fights[0]->members.items[i].side; i++)
        day->party++;
    for (int i = 1; !reader->failed && i < day->count; i++) {
        for (int member = 0; member < day->party; member++) {
            const fray_scenario *a = day->fights[0], *b = day->fights[i];
            const Block *first = content_block(content_of(a), a->members.items[member].block),
                        *later = content_block(content_of(b), b->members.items[member].block);
            if (first->feature_count != later->feature_count || first->hp != later->hp)
                complain(reader, fights,
                         "fight %d defines a member of the party differently; define it once, for the day",
                         i + 1);
        }
    }
}

bool day_load(Day *day, const char *path, fray_error *error)
{
    Document document;
    *day = (Day){0};
    Reader reader = {.file = path, .error = error, .failed = !document_load(&document, path, error)};
    if (!reader.failed)
        read_day(&reader, document.root, day);
    document_free(&document);
    return !reader.failed && (day->name || out_of_memory(error));
}

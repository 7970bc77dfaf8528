#include "odds/advice/drafts.h"

static SideEntry entry_from(const fray_scenario *scenario, const Member *first, int place)
{
    const Member *end = scenario->members.items + scenario->members.count;
    SideEntry entry = {.first = first,
                       .block = content_block(content_of(scenario), first->block),
                       .place = place,
                       .count = 1};
    while (first + entry.count < end && first[entry.count].entry == first->entry)
        entry.count++;
    return entry;
}

SideEntry first_side_entry(const fray_scenario *scenario)
{
    return entry_from(scenario, scenario->members.items, 0);
}

SideEntry next_side_entry(const fray_scenario *scenario, SideEntry entry)
{
    const Member *next = entry.first + entry.count;
    if (next == scenario->members.items + scenario->members.count)
        return (SideEntry){0};
    return entry_from(scenario, next, next->side == entry.first->side ? entry.place + 1 : 0);
}

json_t *copy_sides(const Edits *edits)
{
    return json_deep_copy(at(edits->source, "sides"));
}

json_t *side_of_entry(const json_t *sides, SideEntry entry)
{
    return json_array_get(sides, (size_t)entry.first->side);
}

json_t *row_of_entry(const json_t *sides, SideEntry entry)
{
    return json_array_get(json_object_get(side_of_entry(sides, entry), "members"), (size_t)entry.place);
}

void set_key(Edits *edits, json_t *map, const char *key, json_t *value)
{
    edits->failed |= json_object_set_new(map, key, value) != 0;
}

void append_item(Edits *edits, json_t *list, json_t *value)
{
    edits->failed |= json_array_append_new(list, value) != 0;
}

json_t *copy_as_list(const json_t *many)
{
    if (json_is_array(many))
        return json_deep_copy(many);
    if (!many || json_is_null(many))
        return json_array();
    return json_pack("[o]", json_deep_copy(many));
}

json_t *add_edit(Edits *edits, const char *kind, Writer *text, const char *key, json_t *value)
{
    json_t *patch = json_object();
    put(&patch, key, value);
    json_t *edit = json_pack("{ss ss}", "kind", kind, "text", text->failed ? NULL : text->text);
    put(&edit, "patch", patch);
    deallocate(text->text);
    *text = (Writer){0};
    append_item(edits, edits->list, edit);
    return edits->failed ? NULL : edit;
}

void note_untried(Edits *edits, const char *text, const char *reason)
{
    append_item(edits, edits->untried, json_pack("{ss ss}", "text", text, "reason", reason));
}

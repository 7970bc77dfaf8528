#include "odds/advice/edits.h"

#include <string.h>

#include "engine/base/names.h"
#include "formats/save/source.h"
#include "odds/advice/drafts.h"
#include "odds/studies/source.h"

enum { MOST_KINDS_OF_FOE = 6 };

static const char *name_of_entry(const Edits *edits, SideEntry entry)
{
    return text_of(content_of(edits->scenario), entry.block->name);
}

static bool is_an_individual(const Edits *edits, SideEntry entry)
{
    const json_t *row = row_of_entry(at(edits->source, "sides"), entry);
    return entry.count == 1 && (at(row, "name") || entry.block->legendary_uses);
}

static void list_one_fewer(Edits *edits, SideEntry entry)
{
    json_t *sides = copy_sides(edits);
    json_t *members = json_object_get(side_of_entry(sides, entry), "members");
    if (entry.count > 1) {
        json_t *row = row_of_entry(sides, entry);
        set_key(edits, row, "count", json_integer(entry.count - 1));
        json_array_remove(json_object_get(row, "at"), (size_t)entry.count - 1);
    } else if (json_array_size(members) == 1) {
        json_decref(sides);
        return;
    } else {
        json_array_remove(members, (size_t)entry.place);
    }
    Writer text = {0};
    write_text(&text, "Take out %s%s", is_an_individual(edits, entry) ? "" : "one ",
               name_of_entry(edits, entry));
    add_edit(edits, "fewer", &text, "sides", sides);
}

/* A group with squares of its own keeps them, and the newcomer is a row for fray to place. */
static void list_one_more(Edits *edits, SideEntry entry)
{
    json_t *sides = copy_sides(edits);
    json_t *row = row_of_entry(sides, entry);
    if (json_object_get(row, "at") || json_object_get(row, "id")) {
        json_t *newcomer = json_copy(row);
        json_object_del(newcomer, "at");
        json_object_del(newcomer, "id");
        json_object_del(newcomer, "count");
        append_item(edits, json_object_get(side_of_entry(sides, entry), "members"), newcomer);
    } else {
        set_key(edits, row, "count", json_integer(entry.count + 1));
    }
    Writer text = {0};
    write_text(&text, "Add one more %s", name_of_entry(edits, entry));
    add_edit(edits, "more", &text, "sides", sides);
}

static bool is_among_names(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0)
            return true;
    }
    return false;
}

static void list_counts(Edits *edits)
{
    const fray_scenario *scenario = edits->scenario;
    const char *tried[MOST_KINDS_OF_FOE];
    int count = 0;
    for (SideEntry entry = first_side_entry(scenario); entry.first;
         entry = next_side_entry(scenario, entry)) {
        const char *name = name_of_entry(edits, entry);
        if (entry.first->side == 0 || is_among_names(tried, count, name))
            continue;
        if (count == MOST_KINDS_OF_FOE) {
            note_untried(edits, "Change the number of the other foes", "only the first six kinds are tried");
            return;
        }
        tried[count++] = name;
        list_one_fewer(edits, entry);
        if (!is_an_individual(edits, entry))
            list_one_more(edits, entry);
    }
}

static bool states_squares(const Edits *edits)
{
    FOR_VALUES (side, at(edits->source, "sides")) {
        FOR_VALUES (row, at(side, "members")) {
            if (at(row, "at"))
                return true;
        }
    }
    return false;
}

static void list_distance(Edits *edits, int squares)
{
    int feet = max_of(1, squares) * FEET_PER_SQUARE;
    if (feet == edits->scenario->distance)
        return;
    Writer text = {0};
    write_text(&text, "Start the sides %d feet apart", feet);
    add_edit(edits, "distance", &text, "distance", json_integer(feet));
}

/* The map that counts is the last one. NULL if there is none. */
static json_t *stated_map(const Edits *edits)
{
    json_t *map = NULL, *file;
    for (size_t i = 0; (file = defining_file(edits->source, i)); i++) {
        if (value_at(file, "map"))
            map = value_at(file, "map");
    }
    return map;
}

static bool is_bare(json_t *map)
{
    const char *key;
    json_t *value;
    json_object_foreach (map, key, value) {
        if (!same_name(key, "ground") && !same_name(key, "light") && !same_name(key, "size") &&
            !same_name(key, "ceiling"))
            return false;
    }
    return true;
}

static void list_grounds(Edits *edits)
{
    static const char *const grounds[] = {"room", "corridor", "forest", "field"};
    const fray_scenario *scenario = edits->scenario;
    json_t *map = stated_map(edits);
    if (!is_bare(map)) {
        note_untried(edits, "Move the fight to other ground", "the map has features of its own");
        return;
    }
    const char *present = map ? text_of(content_of(scenario), scenario->ground) : "field";
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        if (strcmp(grounds[i], present) == 0)
            continue;
        json_t *moved = json_pack("{ss}", "ground", grounds[i]);
        if (value_at(map, "light"))
            put(&moved, "light", json_incref(value_at(map, "light")));
        Writer text = {0};
        write_text(&text, "Move the fight to a %s", grounds[i]);
        add_edit(edits, "ground", &text, "map", moved);
    }
}

static void list_settings(Edits *edits)
{
    if (states_squares(edits)) {
        note_untried(edits, "Change the distance or the ground",
                     "creatures are placed on squares of this map");
        return;
    }
    int squares = edits->scenario->distance / FEET_PER_SQUARE;
    list_distance(edits, squares / 2);
    list_distance(edits, squares * 2);
    list_grounds(edits);
}

static bool is_all_surprised(const fray_scenario *scenario, int side)
{
    for (int i = 0; i < scenario->members.count; i++) {
        const Member *member = &scenario->members.items[i];
        if (member->side == side && !member->initiative_setup.surprised)
            return false;
    }
    return true;
}

static const char *side_name(const Edits *edits, int side)
{
    return text_of(content_of(edits->scenario), edits->scenario->sides.items[side]);
}

static void list_surprise(Edits *edits, int side)
{
    bool surprised = !is_all_surprised(edits->scenario, side);
    json_t *sides = copy_sides(edits);
    json_t *changed = json_array_get(sides, (size_t)side);
    set_key(edits, changed, "surprised", json_boolean(surprised));
    FOR_VALUES (row, json_object_get(changed, "members"))
        json_object_del(row, "surprised");
    Writer text = {0};
    write_text(&text, surprised ? "Have %s start surprised" : "Do not have %s start surprised",
               side_name(edits, side));
    add_edit(edits, "surprise", &text, "sides", sides);
}

static void list_surprises(Edits *edits)
{
    if (at(edits->source, "order") || edits->scenario->settings.by_cooldown) {
        note_untried(edits, "Surprise a side", "no one rolls Initiative");
        return;
    }
    list_surprise(edits, 0);
    list_surprise(edits, 1);
}

/* It is a feature and not one of `items`, which a stat block cannot have and which would replace typical
 * gear. */
static void give_potion(Edits *edits, json_t *row)
{
    static const char name[] = "Spare Potion of Healing";
    json_t *gains = copy_as_list(json_object_get(row, "gains"));
    json_t *potion = NULL;
    FOR_VALUES (gained, gains) {
        if (is_at(gained, "name", name))
            potion = gained;
    }
    if (potion) {
        set_key(edits, potion, "uses", json_integer(json_integer_value(at(potion, "uses")) + 1));
    } else {
        potion = item_feature_json(content_of(edits->scenario), "Potion of Healing");
        put(&potion, "name", json_string(name));
        append_item(edits, gains, potion);
    }
    set_key(edits, row, "gains", gains);
}

/* Where there are players, their mounts and hirelings go without. */
static void list_potions(Edits *edits)
{
    const fray_scenario *scenario = edits->scenario;
    bool has_players = false;
    for (SideEntry entry = first_side_entry(scenario); entry.first; entry = next_side_entry(scenario, entry))
        has_players |= entry.first->side == 0 && entry.block->player;
    json_t *sides = copy_sides(edits);
    for (SideEntry entry = first_side_entry(scenario); entry.first;
         entry = next_side_entry(scenario, entry)) {
        if (entry.first->side == 0 && (entry.block->player || !has_players))
            give_potion(edits, row_of_entry(sides, entry));
    }
    Writer text = {0};
    write_text(&text, "Give each %s of %s a Potion of Healing", has_players ? "character" : "member",
               side_name(edits, 0));
    add_edit(edits, "potions", &text, "sides", sides);
}

Edits list_edits(const fray_scenario *scenario)
{
    Edits edits = {.scenario = scenario,
                   .source = editable_source(scenario),
                   .list = json_array(),
                   .untried = json_array()};
    edits.failed = !edits.source || !edits.list || !edits.untried;
    if (edits.failed)
        return edits;
    list_counts(&edits);
    list_settings(&edits);
    list_surprises(&edits);
    list_potions(&edits);
    return edits;
}

void edits_free(Edits *edits)
{
    json_decref(edits->source);
    json_decref(edits->list);
    json_decref(edits->untried);
}

/* Reads the fight in a save, once its scenario has been read. */
#include <errno.h>
#include <string.h>

#include "engine/world/effectors.h"
#include "formats/json/documents.h"
#include "formats/json/values.h"
#include "formats/save/names.h"
#include "formats/save/rows.h"
#include "formats/save/save.h"
#include "formats/scenario/scenario_file.h"

const Item *required_part(Reader *reader, const Item *map, const char *key, ItemKind kind)
{
    static const Item nothing = {.text = ""};
    const Item *item = item_at(map, key);
    if (!item || item->kind != kind)
        complain(reader, item ? item : map,
                 "this save is damaged: its \"%s\" is missing or of the wrong kind", key);
    return reader->failed ? &nothing : item;
}

/* Returns zeroed rows, or NULL. */
static void *add_rows(SaveFile *file, SectionKind section, int count)
{
    World **world = &file->scenario->saved.world;
    while (!file->reader->failed &&
           (*world)->sections[section].count + count > (*world)->sections[section].capacity) {
        if (!world_grow(world, section))
            file->reader->failed = file->reader->builder->failed = true;
    }
    if (file->reader->failed)
        return NULL;
    (*world)->sections[section].count += count;
    return (char *)writable_rows(*world, section) +
           (size_t)((*world)->sections[section].count - count) * row_sizes[section];
}

static char *read_bytes(Reader *reader, const Item *item, int *size)
{
    json_t *hex = json_string(item->kind == ITEM_TEXT ? item->text : "");
    char *bytes = bytes_from_json(hex, size);
    json_decref(hex);
    if (!bytes)
        complain(reader, item, "expected bytes in hexadecimal");
    return bytes;
}

static void read_story(SaveFile *file, const Item *map)
{
    Reader *reader = file->reader;
    fray_error problem;
    FOR_ITEMS (item, required_part(reader, map, "facts", ITEM_LIST)) {
        json_t *terms = item_json(item);
        Fact *fact = add_rows(file, SECTION_FACTS, 1);
        if (fact && !fact_from_json(terms, fact, &problem))
            complain(reader, item, "%s", problem.message);
        else if (fact)
            index_last_fact(writable_rows(file->scenario->saved.world, SECTION_FACTS),
                            file->scenario->saved.world->sections[SECTION_FACTS].count);
        json_decref(terms);
    }
    const Item *latches = required_part(reader, map, "triggers", ITEM_LIST);
    int32_t *rows = add_rows(file, SECTION_LATCHES, latches->count);
    read_integers(reader, latches, rows, file->scenario->story.triggers.count, 0,
                  BIT(LATCH_HELD) | BIT(LATCH_SPENT));
    int size = 0;
    char *bytes = read_bytes(reader, required_part(reader, map, "game_state", ITEM_TEXT), &size);
    char *state = add_rows(file, SECTION_HOST, size);
    if (bytes && state)
        memcpy(state, bytes, (size_t)size);
    deallocate(bytes);
}

static bool has_a_place(const Board *board, Box box)
{
    Box on_the_ground = {.x = box.x, .y = box.y, .span = box.span};
    return box.span && on_board(board, on_the_ground) && box.z >= UNDERGROUND && box.z <= MAX_FEET;
}

static bool rides_soundly(const World *world, CreatureId id)
{
    const Creature *who = &world->creatures[id], *mount = &world->creatures[who->mount];
    if (who->mount && (mount->rider != id || mount->mount))
        return false;
    return who->rider ? world->creatures[who->rider].mount == id : !who->controlled;
}

static bool creature_is_sound(const fray_scenario *scenario, const World *world, CreatureId id)
{
    const Creature *who = &world->creatures[id];
    bool is_named = who->id && who->block && who->true_block;
    bool has_a_side = who->side != NO_SIDE && who->home_side != NO_SIDE;
    bool has_an_origin = who->master < id && (id <= scenario->members.count || who->master);
    return is_named && has_a_side && has_an_origin && has_a_place(&scenario->board, who->box) &&
           rides_soundly(world, id);
}

/* The rules take these things for granted. */
static bool world_is_sound(const fray_scenario *scenario, const World *world)
{
    int serial = 0;
    FOR_EFFECTS (effect, world) {
        if (effect->serial <= serial || effect->serial > world->last_serial)
            return false;
        if (is_zone(effect) && !content_node(content_of(scenario), effect->node)->lasting.area)
            return false;
        serial = effect->serial;
    }
    FOR_THINGS(thing, world)
    {
        if (!thing->owner || thing->carrier == thing->owner ||
            !has_a_place(&scenario->board, box_at(thing->at, 1)))
            return false;
    }
    FOR_CREATURES (id, world) {
        if (!creature_is_sound(scenario, world, id))
            return false;
    }
    return world->over || world->creatures[world->turn].acting;
}

static void read_rows(SaveFile *file, const Item *list, const Field *fields, SectionKind section)
{
    FOR_ITEMS (item, list) {
        void *row = add_rows(file, section, 1);
        if (row)
            read_row(file, item, fields, row);
    }
}

/* For a list that older saves lack. */
static void read_added_rows(SaveFile *file, const Item *map, const char *key, const Field *fields,
                            SectionKind section)
{
    if (item_at(map, key))
        read_rows(file, required_part(file->reader, map, key, ITEM_LIST), fields, section);
}

static void read_spent_uses(SaveFile *file, const Item *list)
{
    FOR_ITEMS (item, list) {
        SpentUses *row = add_rows(file, SECTION_SPENT_USES, 1);
        if (!row)
            return;
        read_row(file, item, tally_fields, row);
        row->feature = limited_namesake(content_of(file->scenario), row->feature);
    }
}

static void read_world(SaveFile *file, const Item *map)
{
    Reader *reader = file->reader;
    Saved *saved = &file->scenario->saved;
    const Item *creatures = required_part(reader, map, "creatures", ITEM_LIST),
               *strikes = required_part(reader, map, "strikes", ITEM_LIST);
    file->creatures = creatures->count;
    if (creatures->count < file->scenario->members.count || creatures->count > MAX_CREATURES ||
        strikes->count > MAX_NAMED_ATTACKS)
        complain(reader, creatures, "this save is damaged: its creatures are not those of its scenario");
    saved->world = reader->failed ? NULL : world_new(creatures->count);
    if (!saved->world) {
        reader->builder->failed |= !reader->failed;
        return;
    }
    saved->world->winner = 0;
    read_row(file, required_part(reader, map, "clock", ITEM_MAP), world_fields, saved->world);
    FOR_ITEMS (item, strikes)
        read_row(file, item, strike_fields,
                 &saved->world->attacks_made.made[saved->world->attacks_made.kinds++]);
    read_rows(file, creatures, creature_fields, SECTION_CREATURES);
    read_rows(file, required_part(reader, map, "effects", ITEM_LIST), effect_fields, SECTION_EFFECTS);
    read_spent_uses(file, required_part(reader, map, "tallies", ITEM_LIST));
    read_added_rows(file, map, "last_seen", last_seen_fields, SECTION_LAST_SEEN);
    read_added_rows(file, map, "things", thing_fields, SECTION_THINGS);
    FOR_ITEMS (item, required_part(reader, map, "open_doors", ITEM_LIST)) {
        Point *door = add_rows(file, SECTION_DOORS, 1);
        if (door)
            *door = read_square(reader, item);
    }
    read_story(file, map);
    world_index(saved->world);
    if (!reader->failed && !world_is_sound(file->scenario, saved->world))
        complain(reader, map, "this save is damaged: its creatures and effects do not fit together");
}

static void read_command(SaveFile *file, const Item *map)
{
    Reader *reader = file->reader;
    Command command = {0};
    const Item *targets = required_part(reader, map, "targets", ITEM_LIST),
               *points = required_part(reader, map, "more_points", ITEM_LIST);
    read_row(file, required_part(reader, map, "command", ITEM_MAP), command_fields, &command);
    command.knock_out = read_flag(reader, required_part(reader, map, "knock_out", ITEM_TEXT));
    if (targets->count > MAX_TARGETS || points->count >= MAX_POINTS || (targets->count && points->count))
        complain(reader, map, "this save is damaged: a command has too many targets");
    command.names_spared = item_at(map, "spare");
    FOR_ITEMS (item, item_at(map, "spare")) {
        if (command.spared_count < MAX_SPARED)
            command.spared[command.spared_count++] = (uint16_t)read_number(reader, item, 1, MAX_CREATURES);
    }
    for (const Item *item = targets->first; item && !reader->failed; item = item->next)
        command.targets[command.target_count++] = (uint16_t)read_number(reader, item, 1, MAX_CREATURES);
    for (const Item *item = points->first; item && !reader->failed;
         item = item->next, command.point_count++) {
        Point at = read_square(reader, item);
        command.more_points[command.point_count].x = (int16_t)at.x;
        command.more_points[command.point_count].y = (int16_t)at.y;
        command.more_points[command.point_count].z = (int16_t)at.z;
    }
    reader->builder->failed |= !list_add(&file->scenario->saved.commands, command);
}

static void read_under_way(SaveFile *file, const Item *map)
{
    Reader *reader = file->reader;
    Saved *saved = &file->scenario->saved;
    FOR_ITEMS (item, required_part(reader, map, "commands", ITEM_LIST))
        read_command(file, item);
    FOR_ITEMS (item, required_part(reader, map, "rolled", ITEM_LIST)) {
        int32_t die[2] = {1, 1};
        read_integers(reader, item, die, 2, 1, MAX_SIDES);
        reader->builder->failed |= !list_add(&saved->rolled, ((Die){die[0], min_of(die[0], die[1])}));
    }
    FOR_ITEMS (item, required_part(reader, map, "statements", ITEM_LIST)) {
        int size = 0;
        char *bytes = item->count == 2 ? read_bytes(reader, item->first->next, &size) : NULL;
        if (bytes)
            fray_statements_add(&saved->batch, read_text(reader, item->first), bytes, (size_t)size);
        else
            complain(reader, item, "expected a statement's kind and its bytes");
        deallocate(bytes);
    }
    reader->builder->failed |= saved->batch.failed;
}

static uint64_t read_large(Reader *reader, const Item *map, const char *key)
{
    const Item *item = required_part(reader, map, key, ITEM_TEXT);
    char *end;
    errno = 0;
    uint64_t number = strtoull(item->text, &end, 10);
    if (errno || *end || end == item->text)
        complain(reader, item, "expected a whole number");
    return number;
}

void read_saved_fight(Reader *reader, const Item *root, fray_scenario *scenario)
{
    SaveFile file = {.reader = reader, .scenario = scenario};
    Saved *saved = &scenario->saved;
    saved->present = true;
    saved->seed = read_large(reader, root, "seed");
    saved->trial = read_large(reader, root, "trial");
    saved->dice.state = read_large(reader, root, "dice");
    saved->tactics.state = read_large(reader, root, "tactics");
    if (item_at(root, "world") || !item_at(root, "under_way"))
        read_world(&file, required_part(reader, root, "world", ITEM_MAP));
    if (item_at(root, "under_way"))
        read_under_way(&file, required_part(reader, root, "under_way", ITEM_MAP));
}

/* Reads the fight in a save, once its scenario has been read. */
#include <errno.h>
#include <string.h>

#include "engine/base/names.h"
#include "formats/json/documents.h"
#include "formats/save/save.h"

typedef struct {
    Reader *reader;
    fray_scenario *scenario;
    int creatures;
} SaveFile;

/* An empty one stands in for what is missing, after the complaint. */
static const Item *part(Reader *reader, const Item *map, const char *key, ItemKind kind)
{
    static const Item nothing = {.text = ""};
    const Item *item = item_at(map, key);
    if (!item || item->kind != kind)
        complain(reader, item ? item : map,
                 "this save is damaged: its \"%s\" is missing or of the wrong kind", key);
    return reader->failed ? &nothing : item;
}

const Item *scenario_in_save(Reader *reader, const Item *root)
{
    const Item *format = item_at(root, "format");
    if (!format || format->kind != ITEM_TEXT || strcmp(format->text, SAVE_FORMAT) != 0)
        return NULL;
    const Item *version = part(reader, root, "version", ITEM_TEXT);
    if (read_number(reader, version, 1, MAX_FLAT) > SAVE_VERSION)
        complain(reader, version, "this save is version %s, and this fray reads version %d; use a newer fray",
                 version->text, SAVE_VERSION);
    return part(reader, root, "scenario", ITEM_MAP);
}

static void read_numbers(Reader *reader, const Item *list, int32_t *numbers, int count, int low, int high)
{
    if (list->kind != ITEM_LIST || list->count > count)
        complain(reader, list, "expected a list of up to %d numbers", count);
    for (const Item *item = list->first; item && numbers && !reader->failed; item = item->next)
        *numbers++ = read_number(reader, item, low, high);
}

static int32_t read_single(SaveFile *file, const Item *item, const SaveField *field, SaveFieldType type)
{
    Reader *reader = file->reader;
    switch (type) {
    case SAVED_NUMBER:
        return read_number(reader, item, field->low, field->high);
    case SAVED_CREATURE:
        return read_number(reader, item, 0, file->creatures);
    case SAVED_SIDE:
        return read_number(reader, item, NO_SIDE, file->scenario->sides.count - 1);
    case SAVED_WORD:
        return read_word(reader, item, field->words);
    default: {
        int32_t ref = find_reference(file->scenario, type, read_text(reader, item));
        return ref ? ref
                   : complain(reader, item, "the save names \"%s\", which its scenario does not hold",
                              read_text(reader, item));
    }
    }
}

static void read_row(SaveFile *file, const Item *map, const SaveField *fields, void *row)
{
    expect_kind(file->reader, map, ITEM_MAP, "a map");
    for (const SaveField *field = fields; field->name && !file->reader->failed; field++) {
        const Item *item = item_at(map, field->name);
        int32_t *value = (int32_t *)row + field->offset / sizeof(int32_t);
        if (item && field->type == SAVED_RULES) {
            FOR_MANY (word, item) {
                int rule = read_word(file->reader, word, &rule_words);
                value[rule / 32] |= BIT(rule % 32);
            }
        } else if (item && field->type == SAVED_WORDS) {
            store_number(value, field->size, read_wide_words(file->reader, item, field->words));
        } else if (item && field->count > 1) {
            read_numbers(file->reader, item, value, field->count, field->low, field->high);
        } else if (item) {
            *value = read_single(file, item, field, type_in(field, fields, row));
        }
    }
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
    FOR_ITEMS (item, part(reader, map, "facts", ITEM_LIST)) {
        json_t *terms = item_json(item);
        Fact *fact = add_rows(file, SECTION_FACTS, 1);
        if (fact && !fact_from_json(terms, fact, &problem))
            complain(reader, item, "%s", problem.message);
        else if (fact)
            index_last_fact(writable_rows(file->scenario->saved.world, SECTION_FACTS),
                            file->scenario->saved.world->sections[SECTION_FACTS].count);
        json_decref(terms);
    }
    const Item *latches = part(reader, map, "triggers", ITEM_LIST);
    int32_t *rows = add_rows(file, SECTION_LATCHES, latches->count);
    read_numbers(reader, latches, rows, file->scenario->story.triggers.count, 0,
                 BIT(LATCH_HELD) | BIT(LATCH_SPENT));
    int size = 0;
    char *bytes = read_bytes(reader, part(reader, map, "game_state", ITEM_TEXT), &size),
         *state = add_rows(file, SECTION_HOST, size);
    if (bytes && state)
        memcpy(state, bytes, (size_t)size);
    free(bytes);
}

static bool creature_is_sound(const fray_scenario *scenario, const World *world, CreatureId id)
{
    const Creature *who = &world->creatures[id], *mount = &world->creatures[who->mount];
    return who->id && who->block && who->true_block && who->box.span && who->side != NO_SIDE &&
           who->home_side != NO_SIDE && who->master < id && (id <= scenario->members.count || who->master) &&
           on_board(&scenario->board, (Box){who->box.x, who->box.y, 0, who->box.span}) &&
           who->box.z >= UNDERGROUND && who->box.z <= MAX_FEET &&
           (!who->mount || (mount->rider == id && !mount->mount)) &&
           (!who->rider || world->creatures[who->rider].mount == id) && (!who->controlled || who->rider);
}

static void read_rows(SaveFile *file, const Item *list, const SaveField *fields, SectionKind section)
{
    FOR_ITEMS (item, list) {
        void *row = add_rows(file, section, 1);
        if (row)
            read_row(file, item, fields, row);
    }
}

static void read_world(SaveFile *file, const Item *map)
{
    Reader *reader = file->reader;
    Saved *saved = &file->scenario->saved;
    const Item *creatures = part(reader, map, "creatures", ITEM_LIST),
               *strikes = part(reader, map, "strikes", ITEM_LIST);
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
    read_row(file, part(reader, map, "clock", ITEM_MAP), world_fields, saved->world);
    FOR_ITEMS (item, strikes)
        read_row(file, item, strike_fields,
                 &saved->world->attacks_made.made[saved->world->attacks_made.kinds++]);
    read_rows(file, creatures, creature_fields, SECTION_CREATURES);
    read_rows(file, part(reader, map, "effects", ITEM_LIST), effect_fields, SECTION_EFFECTS);
    read_rows(file, part(reader, map, "tallies", ITEM_LIST), tally_fields, SECTION_SPENT_USES);
    if (item_at(map, "last_seen")) /* 0.1.0 kept none */
        read_rows(file, part(reader, map, "last_seen", ITEM_LIST), last_seen_fields, SECTION_LAST_SEEN);
    FOR_ITEMS (item, part(reader, map, "open_doors", ITEM_LIST)) {
        Point *door = add_rows(file, SECTION_DOORS, 1);
        if (door)
            *door = read_square(reader, item);
    }
    read_story(file, map);
    bool sound = saved->world->over || saved->world->creatures[saved->world->turn].acting;
    int serial = 0;
    world_index(saved->world);
    FOR_EFFECTS (effect, saved->world) {
        sound &= effect->serial > serial && effect->serial <= saved->world->last_serial &&
                 (!is_zone(effect) || content_node(content_of(file->scenario), effect->node)->lasting.area);
        serial = effect->serial;
    }
    FOR_CREATURES (id, saved->world)
        sound &= creature_is_sound(file->scenario, saved->world, id);
    if (!sound)
        complain(reader, map, "this save is damaged: its creatures and effects do not fit together");
}

static void read_command(SaveFile *file, const Item *map)
{
    Reader *reader = file->reader;
    Command command = {0};
    const Item *targets = part(reader, map, "targets", ITEM_LIST),
               *points = part(reader, map, "more_points", ITEM_LIST);
    read_row(file, part(reader, map, "command", ITEM_MAP), command_fields, &command);
    command.knock_out = read_flag(reader, part(reader, map, "knock_out", ITEM_TEXT));
    if (targets->count > MAX_TARGETS || points->count >= MAX_POINTS || (targets->count && points->count))
        complain(reader, map, "this save is damaged: a command has too many targets");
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
    FOR_ITEMS (item, part(reader, map, "commands", ITEM_LIST))
        read_command(file, item);
    FOR_ITEMS (item, part(reader, map, "rolled", ITEM_LIST)) {
        int32_t die[2] = {1, 1};
        read_numbers(reader, item, die, 2, 1, MAX_SIDES);
        reader->builder->failed |= !list_add(&saved->rolled, ((Die){die[0], min_of(die[0], die[1])}));
    }
    FOR_ITEMS (item, part(reader, map, "statements", ITEM_LIST)) {
        int size = 0;
        char *bytes = item->count == 2 ? read_bytes(reader, item->first->next, &size) : NULL;
        if (bytes)
            fray_statements_add(&saved->batch, read_text(reader, item->first), bytes, (size_t)size);
        else
            complain(reader, item, "expected a statement's kind and its bytes");
        free(bytes);
    }
    reader->builder->failed |= saved->batch.failed;
}

static uint64_t read_large(Reader *reader, const Item *map, const char *key)
{
    const Item *item = part(reader, map, key, ITEM_TEXT);
    char *end;
    errno = 0;
    uint64_t number = strtoull(item->text, &end, 10);
    if (errno || *end || end == item->text)
        complain(reader, item, "expected a whole number");
    return number;
}

void read_saved_fight(Reader *reader, const Item *root, fray_scenario *scenario)
{
    SaveFile file = {reader, scenario, 0};
    Saved *saved = &scenario->saved;
    saved->present = true;
    saved->seed = read_large(reader, root, "seed");
    saved->trial = read_large(reader, root, "trial");
    saved->dice.state = read_large(reader, root, "dice");
    saved->tactics.state = read_large(reader, root, "tactics");
    if (item_at(root, "world") || !item_at(root, "under_way"))
        read_world(&file, part(reader, root, "world", ITEM_MAP));
    if (item_at(root, "under_way"))
        read_under_way(&file, part(reader, root, "under_way", ITEM_MAP));
}

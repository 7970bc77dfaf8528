/* An encounter as a save. */
#include "formats/json/documents.h"
#include "formats/save/save.h"
#include "fray/json.h"

static json_t *reference_json(const fray_scenario *scenario, SaveFieldType type, int32_t ref)
{
    Writer out = {0};
    write_reference(&out, scenario, type, ref);
    json_t *name = out.failed ? NULL : json_string(out.text);
    free(out.text);
    return name;
}

static json_t *numbers_json(const int32_t *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        push(&list, json_integer(numbers[i]));
    return list;
}

static json_t *rules_json(const RuleSet *rules)
{
    json_t *list = json_array();
    for (int rule = 0; rule < RULES; rule++) {
        if (rule_in(rules, (Rule)rule))
            push(&list, word_json(&rule_words, rule));
    }
    return list;
}

static json_t *slot_json(const fray_scenario *scenario, const SaveField *field, SaveFieldType type,
                         const int32_t *value)
{
    switch (type) {
    case SAVED_NUMBER:
    case SAVED_CREATURE:
    case SAVED_SIDE:
        return field->count > 1 ? numbers_json(value, field->count) : json_integer(*value);
    case SAVED_WORD:
        return word_json(field->words, *value);
    case SAVED_WORDS:
        return words_json(field->words, load_number(value, field->size));
    case SAVED_RULES:
        return rules_json((const RuleSet *)value);
    default:
        return reference_json(scenario, type, *value);
    }
}

static json_t *row_json(const fray_scenario *scenario, const SaveField *fields, const void *row)
{
    json_t *json = json_object();
    for (const SaveField *field = fields; field->name; field++) {
        const int32_t *value = (const int32_t *)row + field->offset / sizeof(int32_t);
        bool told = field->type == SAVED_WORD || field->type == SAVED_RULES;
        for (int i = 0; i < field->count; i++)
            told |= value[i] != 0;
        if (field->type == SAVED_WORDS)
            told = load_number(value, field->size) != 0;
        if (told)
            put(&json, field->name, slot_json(scenario, field, type_in(field, fields, row), value));
    }
    return json;
}

static json_t *rows_json(const fray_scenario *scenario, const SaveField *fields, const void *rows,
                         size_t size, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        push(&list, row_json(scenario, fields, (const char *)rows + (size_t)i * size));
    return list;
}

static json_t *section_json(const fray_scenario *scenario, const SaveField *fields, const World *world,
                            SectionKind section)
{
    return rows_json(scenario, fields, section_rows(world, section), row_sizes[section],
                     world->sections[section].count);
}

static json_t *world_json(const fray_scenario *scenario, const World *world)
{
    json_t *doors = json_array();
    for (int i = 0; i < world->sections[SECTION_DOORS].count; i++)
        push(&doors, point_json(((const Point *)section_rows(world, SECTION_DOORS))[i]));
    return json_pack(
        "{so so so so so so so so so so}", "clock", row_json(scenario, world_fields, world), "strikes",
        rows_json(scenario, strike_fields, world->attacks_made.made, sizeof(Strikes),
                  world->attacks_made.kinds),
        "creatures",
        rows_json(scenario, creature_fields, world->creatures + 1, sizeof(Creature), creature_end(world) - 1),
        "effects", section_json(scenario, effect_fields, world, SECTION_EFFECTS), "tallies",
        section_json(scenario, tally_fields, world, SECTION_SPENT_USES), "last_seen",
        section_json(scenario, last_seen_fields, world, SECTION_LAST_SEEN), "open_doors", doors, "facts",
        facts_json(world), "triggers",
        numbers_json(section_rows(world, SECTION_LATCHES), world->sections[SECTION_LATCHES].count),
        "game_state", bytes_json(section_rows(world, SECTION_HOST), world->sections[SECTION_HOST].count));
}

static json_t *saved_command_json(const fray_scenario *scenario, const Command *command)
{
    json_t *targets = json_array(), *points = json_array();
    for (int i = 0; i < command->target_count; i++)
        push(&targets, json_integer(command->targets[i]));
    for (int i = 0; i < command->point_count; i++)
        push(&points, point_json(point_at(command, i + 1)));
    return json_pack("{so so so sb}", "command", row_json(scenario, command_fields, command), "targets",
                     targets, "more_points", points, "knock_out", command->knock_out);
}

static json_t *under_way_json(const fray_encounter *encounter)
{
    json_t *commands = json_array(), *rolled = json_array(), *batch = json_array();
    if (!encounter->beginning && !encounter->batch.count)
        push(&commands, saved_command_json(encounter->scenario, &encounter->command));
    for (int i = 0; i < encounter->taped_answers.count; i++)
        push(&commands, saved_command_json(encounter->scenario, &encounter->taped_answers.items[i]));
    for (int i = 0; i < encounter->taped_dice.count; i++)
        push(&rolled,
             json_pack("[ii]", encounter->taped_dice.items[i].sides, encounter->taped_dice.items[i].face));
    for (int i = 0; i < encounter->batch.count; i++) {
        const Statement *statement = &encounter->batch.items[i];
        push(&batch, json_pack("[s o]", statement->kind, bytes_json(statement->data, statement->size)));
    }
    return json_pack("{so so so}", "statements", batch, "commands", commands, "rolled", rolled);
}

static json_t *member_json(const fray_scenario *scenario, const Member *member)
{
    const Content *content = content_of(scenario);
    const Block *block = content_block(content, member->block);
    json_t *json =
        json_pack("{so so so}", block->character ? "class" : "creature", text_json(content, block->id), "id",
                  text_json(content, member->id), "at", point_json(member->at.at));
    if (block->character)
        put(&json, "level", json_integer(block->level));
    return json;
}

json_t *source_json(const fray_scenario *scenario)
{
    if (scenario->source)
        return json_loads(scenario->source, 0, NULL);
    json_t *sides = json_array();
    for (int side = 0, i = 0; side < scenario->sides.count; side++) {
        json_t *members = json_array();
        for (; i < scenario->members.count && scenario->members.items[i].side == side; i++)
            push(&members, member_json(scenario, &scenario->members.items[i]));
        push(&sides,
             json_pack("{so so}", "name", text_json(content_of(scenario), scenario->sides.items[side]),
                       "members", members));
    }
    return json_pack("{s{s[ii]} so}", "map", "size", scenario->board.width, scenario->board.height, "sides",
                     sides);
}

char *fray_encounter_save(const fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return NULL;
    if (!is_playable(encounter, error))
        return NULL;
    const fray_scenario *scenario = encounter->scenario;
    bool under_way = encounter->question.kind > ASK_TURN;
    json_t *save =
        json_pack("{ss si ss so so so so so}", "format", SAVE_FORMAT, "version", SAVE_VERSION, "fray",
                  fray_version(), "scenario", source_json(scenario), "seed", seed_json(encounter->seed),
                  "trial", seed_json(encounter->trial), "dice", seed_json(encounter->fight.dice.state),
                  "tactics", seed_json(encounter->mind.rng.state));
    if (!under_way || !encounter->beginning)
        put(&save, "world", world_json(scenario, under_way ? encounter->kept : encounter->visible));
    if (under_way)
        put(&save, "under_way", under_way_json(encounter));
    char *text = ascii_json(save);
    json_decref(save);
    if (!text)
        out_of_memory(error);
    return text;
}

/* An encounter as a save. */
#include "formats/json/documents.h"
#include "formats/save/rows.h"
#include "formats/save/save.h"
#include "formats/save/source.h"
#include "fray/json.h"

static json_t *rows_json(const fray_scenario *scenario, const Field *fields, const void *rows, size_t size,
                         int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        push(&list, row_json(scenario, fields, (const char *)rows + (size_t)i * size));
    return list;
}

static json_t *section_json(const fray_scenario *scenario, const Field *fields, const World *world,
                            SectionKind section)
{
    return rows_json(scenario, fields, section_rows(world, section), row_sizes[section],
                     world->sections[section].count);
}

static json_t *doors_json(const World *world)
{
    const Point *doors = section_rows(world, SECTION_DOORS);
    json_t *list = json_array();
    for (int i = 0; i < world->sections[SECTION_DOORS].count; i++)
        push(&list, point_json(doors[i]));
    return list;
}

static json_t *world_json(const fray_scenario *scenario, const World *world)
{
    const AttacksMade *attacks = &world->attacks_made;
    json_t *json = json_object();
    put(&json, "clock", row_json(scenario, world_fields, world));
    put(&json, "strikes",
        rows_json(scenario, strike_fields, attacks->made, sizeof *attacks->made, attacks->kinds));
    put(&json, "creatures",
        rows_json(scenario, creature_fields, world->creatures + 1, sizeof(Creature),
                  creature_end(world) - 1));
    put(&json, "effects", section_json(scenario, effect_fields, world, SECTION_EFFECTS));
    put(&json, "tallies", section_json(scenario, tally_fields, world, SECTION_SPENT_USES));
    put(&json, "last_seen", section_json(scenario, last_seen_fields, world, SECTION_LAST_SEEN));
    put(&json, "things", section_json(scenario, thing_fields, world, SECTION_THINGS));
    put(&json, "open_doors", doors_json(world));
    put(&json, "facts", facts_json(world));
    put(&json, "triggers",
        numbers_json(section_rows(world, SECTION_LATCHES), world->sections[SECTION_LATCHES].count));
    put(&json, "game_state",
        bytes_json(section_rows(world, SECTION_HOST), world->sections[SECTION_HOST].count));
    return json;
}

static json_t *saved_command_json(const fray_scenario *scenario, const Command *command)
{
    json_t *targets = json_array(), *points = json_array();
    for (int i = 0; i < command->target_count; i++)
        push(&targets, json_integer(command->targets[i]));
    for (int i = 0; i < command->point_count; i++)
        push(&points, point_json(point_at(command, i + 1)));
    json_t *json = json_pack("{so so so sb}", "command", row_json(scenario, command_fields, command),
                             "targets", targets, "more_points", points, "knock_out", command->knock_out);
    if (command->names_spared) {
        json_t *spared = json_array();
        for (int i = 0; i < command->spared_count; i++)
            push(&spared, json_integer(command->spared[i]));
        put(&json, "spare", spared);
    }
    return json;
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

/* In the middle of a command, the world is the one from before it. As the fight begins there is none yet. */
static json_t *fight_json(const fray_encounter *encounter)
{
    bool under_way = encounter->question.kind > ASK_TURN;
    json_t *json = json_object();
    put(&json, "seed", seed_json(encounter->seed));
    put(&json, "trial", seed_json(encounter->trial));
    put(&json, "dice", seed_json(encounter->fight.dice.state));
    put(&json, "tactics", seed_json(encounter->mind.rng.state));
    if (!under_way)
        put(&json, "world", world_json(encounter->scenario, encounter->visible));
    else if (!encounter->beginning)
        put(&json, "world", world_json(encounter->scenario, encounter->kept));
    if (under_way)
        put(&json, "under_way", under_way_json(encounter));
    return json;
}

char *fray_encounter_save(const fray_encounter *encounter, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return NULL;
    if (!is_playable(encounter, error))
        return NULL;
    json_t *fight = fight_json(encounter);
    json_t *save = json_pack("{ss si ss so}", "format", SAVE_FORMAT, "version", SAVE_VERSION, "fray",
                             fray_version(), "scenario", embedded_source_json(encounter->scenario, fight));
    char *text = json_object_update(save, fight) == 0 ? ascii_json(save) : NULL;
    json_decref(save);
    json_decref(fight);
    if (!text) {
        out_of_memory(error);
    } else if (strlen(text) >= MAX_SAVE_BYTES) {
        bad_input(error, "this fight and the content that it uses pass the limit for a save, %d MB",
                  MAX_SAVE_MEGABYTES);
        deallocate(text);
        return NULL;
    }
    return text;
}

#include "protocol/pipe/ground.h"

#include "engine/encounter/screen/screen.h"

static json_t *squares_json(const fray_square *squares, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        push(&list, point_json((Point){squares[i].x, squares[i].y, squares[i].z}));
    return list;
}

json_t *sight_json(const fray_world *world)
{
    json_t *rows = json_array();
    int width = fray_world_width(world);
    for (int y = 0; y < fray_world_height(world); y++) {
        char row[MAX_BOARD_SIDE];
        for (int x = 0; x < width; x++)
            row[x] = fray_world_sees(world, (fray_square){x, y, 0}) ? '1' : '0';
        push(&rows, json_stringn(row, (size_t)width));
    }
    return rows;
}

json_t *zones_json(const fray_world *world)
{
    int room = fray_world_width(world) * fray_world_height(world);
    fray_square *squares = allocate((size_t)room * sizeof *squares);
    json_t *zones = squares ? json_array() : NULL;
    fray_zone zone = {.size = sizeof zone};
    for (int i = 0; zones && fray_world_zone(world, i, &zone); i++)
        push(&zones, json_pack("{ss ss ss? ss? sb so}", "id", zone.id, "name", zone.name, "source",
                               zone.source, "around", zone.around, "trap", zone.is_trap, "squares",
                               squares_json(squares, fray_world_zone_squares(world, i, squares, room))));
    deallocate(squares);
    return zones;
}

json_t *reach_json(const fray_encounter *encounter, CreatureId actor, int height)
{
    int room = encounter->fight.board->width * encounter->fight.board->height;
    fray_square *squares = allocate((size_t)room * sizeof *squares);
    if (!squares)
        return NULL;
    const char *id = creature_id(&encounter->name_table, actor);
    json_t *reach = squares_json(squares, fray_encounter_reach(encounter, id, height, squares, room));
    deallocate(squares);
    return reach;
}

static json_t *prospect_json(const fray_prospect *prospect)
{
    return json_pack("{ss ss sb sb sf si sf sf}", "id", prospect->id, "roll", prospect->roll, "seen",
                     prospect->seen, "guessed", prospect->guessed, "chance", prospect->chance, "dc",
                     prospect->dc, "damage", prospect->damage, "healing", prospect->healing);
}

/* JSON's null unless the command rolls to hit one creature. */
static json_t *attack_json(const ForecastRoom *room)
{
    const Prospect *only = room->targets.items;
    if (room->targets.count != 1 || strcmp(only->told.roll, "attack") != 0)
        return json_null();
    return json_pack("{si so so si sb sf}", "bonus", only->attack.modifier, "edge",
                     word_json(&edge_words, (int)only->attack.edge), "cover",
                     word_json(&cover_words, (int)only->attack.cover), "ac", only->ac, "guessed",
                     only->told.guessed, "chance", only->told.chance);
}

json_t *preview_json(fray_encounter *encounter, const fray_command *command, int supposed_ac,
                     fray_error *error)
{
    const ForecastRoom *room = forecast_command(encounter, command, supposed_ac, error);
    if (!room)
        return NULL;
    const fray_forecast *told = &room->told;
    json_t *caught = json_array(), *targets = json_array(), *provokes = json_array();
    for (int i = 0; i < told->target_count; i++) {
        push(&targets, prospect_json(fray_forecast_target(told, i)));
        if (room->has_area)
            push(&caught, json_string(fray_forecast_target(told, i)->id));
    }
    for (int i = 0; i < told->provoke_count; i++)
        push(&provokes, json_string(told->provokes[i]));
    json_t *preview = json_pack("{ss si ss? si sb sb si}", "cost", told->cost, "slot", told->slot, "resource",
                                told->resource, "resource_amount", told->resource_amount, "harms",
                                told->harms, "helps", told->helps, "feet", told->feet);
    put(&preview, "path", squares_json(told->path, told->path_length));
    put(&preview, "provokes", provokes);
    put(&preview, "squares", squares_json(told->area, told->area_size));
    put(&preview, "creatures", caught);
    put(&preview, "targets", targets);
    put(&preview, "attack", attack_json(room));
    return preview;
}

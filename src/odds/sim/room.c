#include "odds/sim/room.h"

#include "formats/json/documents.h"
#include "formats/json/helpers.h"
#include "formats/save/source.h"
#include "formats/scenario/scenario_file.h"

/* The map that counts is the last one, and it keeps its light and its other keys. */
static bool name_the_room(json_t *source)
{
    json_t *map = NULL, *file;
    for (size_t i = 0; (file = defining_file(source, i)); i++) {
        if (value_at(file, "map"))
            map = value_at(file, "map");
    }
    if (json_is_object(map))
        return json_object_set_new(map, "ground", json_string("room")) == 0;
    return json_object_set_new(source, "map", json_string("room")) == 0;
}

bool move_into_a_room(const fray_scenario *scenario, fray_scenario **room)
{
    *room = NULL;
    if (scenario->map_stated || !scenario->source || scenario->story.extended)
        return true;
    json_t *source = source_json(scenario);
    if (!source || !name_the_room(source)) {
        json_decref(source);
        return false;
    }
    fray_error error = {0};
    Document document;
    if (document_from_json(&document, "", source, &error))
        *room = read_scenario_root("", document.root, FROM_TEXT, &error);
    document_free(&document);
    json_decref(source);
    if (!*room)
        return error.status == FRAY_BAD_INPUT;
    if ((*room)->board.width >= DEFAULT_FIELD_SQUARES) {
        fray_scenario_free(*room);
        *room = NULL;
    }
    return true;
}

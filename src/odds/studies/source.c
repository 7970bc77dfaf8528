#include "odds/studies/source.h"

#include <string.h>

#include "formats/json/documents.h"
#include "formats/save/source.h"
#include "formats/scenario/scenario_file.h"

/* A lone member may be written without its list. */
static json_t *editable_members(json_t *given)
{
    if (!json_is_array(given))
        return json_pack("[o]", with_plain_keys(given));
    json_t *members = json_array();
    size_t index;
    json_t *member;
    json_array_foreach (given, index, member)
        push(&members, with_plain_keys(member));
    return members;
}

/* A side may be written as only its list of members. */
static json_t *editable_side(json_t *given)
{
    if (json_is_array(given))
        return json_pack("{so}", "members", editable_members(given));
    json_t *side = with_plain_keys(given);
    put(&side, "members", editable_members(json_object_get(side, "members")));
    return side;
}

json_t *editable_source(const fray_scenario *scenario)
{
    json_t *given = source_json(scenario);
    if (!given)
        return NULL;
    json_t *source = with_plain_keys(given);
    json_t *sides = json_array();
    size_t index;
    json_t *side;
    json_array_foreach (json_object_get(source, "sides"), index, side)
        push(&sides, editable_side(side));
    put(&source, "sides", sides);
    json_decref(given);
    return source;
}

/* A line and a column in text that the user never saw would only mislead. */
void blame_edit(const char *name, const fray_error *problem, fray_error *error)
{
    const char *cause = problem->message + strspn(problem->message, ":0123456789 ");
    set_error(error, problem->status, problem->code, "%s: %s", name, cause);
}

fray_scenario *scenario_from_json(const char *name, const json_t *source, fray_error *error)
{
    fray_error problem;
    Document document;
    fray_scenario *scenario = NULL;
    if (document_from_json(&document, "", source, &problem))
        scenario = read_scenario_root("", document.root, FROM_TEXT, &problem);
    document_free(&document);
    if (!scenario)
        blame_edit(name, &problem, error);
    return scenario;
}

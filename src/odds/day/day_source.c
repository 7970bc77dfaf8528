#include "odds/day/day_source.h"

#include "formats/json/documents.h"
#include "formats/save/source.h"
#include "fray/answers.h"
#include "odds/studies/source.h"
#include "odds/studies/vary.h"

/* The first of a scenario's sides is the party, which a fight does not list. */
static json_t *fight_source(json_t *written, const json_t *scenario)
{
    const json_t *sides = json_object_get(scenario, "sides");
    json_t *fight = with_plain_keys(written);
    if (json_object_get(fight, "include"))
        put(&fight, "include", json_incref(json_object_get(scenario, "include")));
    if (json_object_get(fight, "foes")) {
        put(&fight, "foes", json_incref(json_array_get(sides, 1)));
        return fight;
    }
    json_t *foes = json_array();
    for (size_t i = 1; i < json_array_size(sides); i++)
        push(&foes, json_incref(json_array_get(sides, i)));
    put(&fight, "sides", foes);
    return fight;
}

static json_t *merged_source(json_t *written, const json_t *scenarios)
{
    json_t *source = with_plain_keys(written);
    json_t *fights = json_array();
    json_t *shared_includes = NULL;
    size_t next = 0;
    FOR_VALUES (entry, value_at(written, "fights")) {
        if (value_at(entry, "rest")) {
            push(&fights, json_incref(entry));
            continue;
        }
        const json_t *scenario = json_array_get(scenarios, next++);
        push(&fights, fight_source(entry, scenario));
        if (!value_at(entry, "include"))
            shared_includes = json_object_get(scenario, "include");
    }
    if (shared_includes)
        put(&source, "include", json_incref(shared_includes));
    put(&source, "party", json_incref(at(scenarios, "0.sides.0")));
    put(&source, "fights", fights);
    return source;
}

json_t *day_source_with(const Day *day, json_t *scenarios)
{
    json_t *written = json_loads(day->source, 0, NULL);
    json_t *source = written && scenarios ? merged_source(written, scenarios) : NULL;
    json_decref(written);
    json_decref(scenarios);
    return source;
}

static bool read_edited_day(const Item *root, Day *day, fray_error *error)
{
    Mistakes mistakes = {0};
    Reader reader = {.file = "", .error = error, .mistakes = &mistakes, .reads_no_files = true};
    read_day(&reader, root, day);
    bool is_sound = !reader.failed && !mistakes.out_of_memory;
    report_mistakes(&mistakes, error);
    release_mistakes(&mistakes);
    return is_sound;
}

Day *day_from_json(const char *name, const json_t *source, fray_error *error)
{
    Day *day = allocate_zeroed(1, sizeof *day);
    if (!day) {
        out_of_memory(error);
        return NULL;
    }
    fray_error problem = {0};
    Document document;
    bool is_read =
        document_from_json(&document, "", source, &problem) && read_edited_day(document.root, day, &problem);
    document_free(&document);
    if (is_read)
        return day;
    blame_edit(name, &problem, error);
    fray_day_free(day);
    return NULL;
}

fray_day *fray_day_vary(const fray_day *day, const char *path, const char *value, fray_error *error)
{
    if (IS_MISSING(day, error) || IS_MISSING(path, error) || IS_MISSING(value, error))
        return NULL;
    json_t *scenarios = json_array();
    for (int i = 0; i < day->fight_count; i++)
        push(&scenarios, editable_source(day->fights[i]));
    json_t *source = day_source_with(day, scenarios);
    char *name = vary_source(source, path, value, error);
    Day *varied = name ? day_from_json(name, source, error) : NULL;
    json_decref(source);
    deallocate(name);
    return varied;
}

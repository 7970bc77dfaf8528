/* Opens a file that is a scenario or a save. */
#include <errno.h>
#include <string.h>

#include "formats/json/documents.h"
#include "formats/save/migrate.h"
#include "formats/save/save.h"
#include "formats/scenario/scenario_file.h"
#include "fray/content.h"
#include "platform/input.h"

/* The format's name comes first in all that fray writes. */
static bool starts_as_a_save(const char *text, size_t size)
{
    enum { OPENING_BYTES = 64 };
    char opening[OPENING_BYTES] = "";
    memcpy(opening, text, size < sizeof opening ? size : sizeof opening - 1);
    return strstr(opening, "\"" SAVE_FORMAT "\"") != NULL;
}

static bool is_a_save(const Item *root)
{
    const Item *format = item_at(root, "format");
    return format && strcmp(format->text, SAVE_FORMAT) == 0;
}

/* Returns 0 on failure. */
static int read_version(const Document *save, fray_error *error)
{
    Reader reader = {.file = save->name, .error = error};
    const Item *item = required_part(&reader, save->root, "version", ITEM_TEXT);
    int version = read_number(&reader, item, 1, MAX_FLAT);
    if (version > SAVE_VERSION)
        complain(&reader, item, "this save is version %d, and this fray reads version %d; use a newer fray",
                 version, SAVE_VERSION);
    return reader.failed ? 0 : version;
}

/* Gives each item the line and column that it had before, or else those of what holds it. */
static void keep_places(Item *item, const Item *before)
{
    item->line = before->line;
    item->column = before->column;
    const Item *in_order = before->kind == ITEM_LIST ? before->first : NULL;
    for (Item *child = item->first; child; child = child->next) {
        const Item *same = child->key ? item_at(before, child->key->text) : in_order;
        const Item holder = {.line = before->line, .column = before->column};
        keep_places(child, same ? same : &holder);
        if (child->key)
            keep_places((Item *)child->key, same && same->key ? same->key : &holder);
        in_order = in_order ? in_order->next : NULL;
    }
}

/* Puts `json` in the place of what the document held. */
static bool replace_document(Document *document, const json_t *json, fray_error *error)
{
    Document before = *document;
    bool replaced = document_from_json(document, before.name, json, error);
    if (replaced && before.root)
        keep_places((Item *)document->root, before.root);
    document_free(&before);
    return replaced;
}

static bool bring_up_to_date(Document *save, fray_error *error)
{
    int version = read_version(save, error);
    if (!version || version == SAVE_VERSION)
        return version != 0;
    json_t *json = item_json(save->root);
    bool migrated = json && migrate_save(json, version);
    bool replaced = migrated ? replace_document(save, json, error) : out_of_memory(error);
    json_decref(json);
    return replaced;
}

static fray_scenario *read_save(const Document *save, fray_error *error)
{
    Reader reader = {.file = save->name, .error = error};
    const Item *source = required_part(&reader, save->root, "scenario", ITEM_MAP);
    fray_scenario *scenario =
        reader.failed ? NULL : read_scenario_root(save->name, source, FROM_A_SAVE, error);
    if (!scenario)
        return NULL;
    reader.builder = &scenario->builder;
    read_saved_fight(&reader, save->root, scenario);
    if (scenario->builder.failed)
        out_of_memory(error);
    if (!reader.failed && !scenario->builder.failed)
        return scenario;
    fray_scenario_free(scenario);
    return NULL;
}

/* A save holds its scenario, all that this includes, and a fight, so it can pass the limits of one YAML file.
 * JSON also allows a few characters that YAML does not. If this fails, `error` keeps the YAML reader's
 * complaint, which has a line and a column. */
static bool parse_as_json(Document *document, const char *text, size_t size, fray_error *error)
{
    if (size > MAX_SAVE_BYTES)
        return bad_input(error, "%s: larger than the limit for a save, %d MB", document->name,
                         MAX_SAVE_MEGABYTES);
    json_error_t problem;
    json_t *json = json_loadb(text, size, JSON_REJECT_DUPLICATES, &problem);
    if (!json && size > MAX_FILE_BYTES)
        return bad_input(error, "%s:%d:%d: this save is damaged: %s", document->name, problem.line,
                         problem.column, problem.text);
    bool parsed = json && replace_document(document, json, error) && is_a_save(document->root);
    json_decref(json);
    return parsed;
}

static fray_scenario *open_text(Source source, ScenarioOrigin origin, ScenarioExtent extent,
                                fray_error *error)
{
    Document document;
    Mistakes mistakes = {0};
    Reader reader = {
        .file = source.name, .error = error, .mistakes = &mistakes, .reads_no_files = origin != FROM_A_FILE};
    fray_scenario *scenario = NULL;
    bool parsed = document_open(&document, source, &mistakes);
    if (parsed && !is_a_save(document.root))
        scenario = read_scenario_within(&reader, document.root, extent);
    fray_error complaint = {0};
    bool is_sound = report_mistakes(&mistakes, &complaint);
    if (!parsed && !mistakes.out_of_memory && starts_as_a_save(source.text, source.size))
        is_sound = parse_as_json(&document, source.text, source.size, &complaint);
    if (!is_sound && error)
        *error = complaint;
    if (!is_sound) {
        fray_scenario_free(scenario);
        scenario = NULL;
    } else if (is_a_save(document.root) && bring_up_to_date(&document, error)) {
        scenario = read_save(&document, error);
    }
    release_mistakes(&mistakes);
    document_free(&document);
    return scenario;
}

/* Reads one byte past the limit at most, for the parser to refuse. Returns NULL if memory ran out. */
static char *read_to_the_limit(FILE *file, size_t *size)
{
    char *text = allocate(MAX_FILE_BYTES + 1);
    *size = text ? fread(text, 1, MAX_FILE_BYTES + 1, file) : 0;
    if (*size <= MAX_FILE_BYTES || !starts_as_a_save(text, *size))
        return text;
    char *longer = reallocate(text, MAX_SAVE_BYTES + 1);
    if (longer)
        *size += fread(longer + *size, 1, MAX_SAVE_BYTES + 1 - *size, file);
    else
        deallocate(text);
    return longer;
}

static fray_scenario *open_file(const char *path, ScenarioExtent extent, fray_error *error)
{
    FILE *file = open_input(path, error);
    if (!file)
        return NULL;
    size_t size;
    char *text = read_to_the_limit(file, &size);
    fray_scenario *scenario = NULL;
    if (!text)
        out_of_memory(error);
    else if (ferror(file))
        bad_input(error, "%s: cannot read: %s", path, strerror(errno));
    else
        scenario = open_text(text_source(path, text, size), FROM_A_FILE, extent, error);
    fclose(file);
    deallocate(text);
    return scenario;
}

fray_scenario *fray_scenario_load(const char *path, fray_error *error)
{
    return IS_MISSING(path, error) ? NULL : open_file(path, READ_FIGHT, error);
}

fray_scenario *fray_scenario_parse(const char *name, const char *text, size_t size, fray_error *error)
{
    return IS_MISSING(text, error) ? NULL
                                   : open_text(text_source(name, text, size), FROM_TEXT, READ_FIGHT, error);
}

fray_scenario *fray_content_load(const char *path, fray_error *error)
{
    return IS_MISSING(path, error) ? NULL : open_file(path, READ_DEFINITIONS, error);
}

fray_scenario *fray_content_parse(const char *name, const char *text, size_t size, fray_error *error)
{
    return IS_MISSING(text, error)
               ? NULL
               : open_text(text_source(name, text, size), FROM_TEXT, READ_DEFINITIONS, error);
}

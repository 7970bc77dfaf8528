/* Tells what kind of file it has been given, and hands it to that kind's reader. */
#include "fray/check.h"

#include <stdlib.h>
#include <string.h>

#include "formats/json/characters.h"
#include "formats/json/values.h"
#include "formats/log/log.h"
#include "formats/save/save.h"
#include "formats/scenario/scenario_file.h"
#include "fray/json.h"
#include "odds/day/day_file.h"
#include "odds/studies/shards.h"
#include "protocol/script/script.h"

static bool has_format(const Item *root, const char *format)
{
    return item_at(root, "format") && strcmp(item_at(root, "format")->text, format) == 0;
}

static bool holds_only_content(const Item *root)
{
    if (root->kind != ITEM_MAP || !root->first)
        return false;
    FOR_ITEMS (item, root) {
        if (!find_key(content_file_keys, item->key->text))
            return false;
    }
    return true;
}

static void read_by_kind(Reader *reader, Source source, const Item *root)
{
    if (item_at(root, "tests")) {
        json_decref(run_test_file(reader, root));
    } else if (looks_like_a_day(root)) {
        Day day = {0};
        read_day(reader, root, &day);
        day_free(&day);
    } else if (item_at(root, "class")) {
        json_decref(read_character_file(reader, root));
    } else if (has_format(root, SHARD_FORMAT)) {
        reader->failed = !check_shard(source, reader->error);
    } else {
        fray_scenario_free(
            read_scenario_within(reader, root, holds_only_content(root) ? READ_CONTENT : READ_FIGHT));
    }
}

/* Returns whether the file is a log. */
static bool read_as_log(Reader *reader, Source source)
{
    fray_replay *replay = source.text ? fray_replay_parse(source.name, source.text, source.size, NULL)
                                      : fray_replay_open(source.name, NULL);
    if (!replay)
        return false;
    release_mistakes(reader->mistakes);
    const fray_event *event = NULL;
    do {
        reader->failed = !fray_replay_next(replay, &event, reader->error);
    } while (!reader->failed && event);
    fray_replay_free(replay);
    return true;
}

/* Returns whether the file is taken for a save. One that is not YAML may be a sound save all the same. */
static bool read_as_save(Reader *reader, Source source, bool is_yaml)
{
    fray_scenario *scenario = source.text
                                  ? fray_scenario_parse(source.name, source.text, source.size, reader->error)
                                  : fray_scenario_load(source.name, reader->error);
    bool is_sound = scenario != NULL;
    fray_scenario_free(scenario);
    if (!is_sound && !is_yaml)
        return false;
    release_mistakes(reader->mistakes);
    reader->failed = !is_sound;
    return true;
}

/* A file that is too large for YAML has no text to go by. */
static bool may_have_format(const Document *document, bool parsed, const char *format)
{
    if (parsed)
        return has_format(document->root, format);
    return !document->text || strstr(document->text, format) != NULL;
}

/* What fray wrote itself is read up to its first damage. The error starts with the file's name and perhaps a
 * place. */
static void keep_as_mistake(Mistakes *mistakes, const char *file, const char *message)
{
    Item place = {0};
    size_t length = strlen(file);
    char *rest = (char *)message;
    if (strncmp(message, file, length) == 0 && message[length] == ':') {
        place.line = (int)strtol(message + length + 1, &rest, 10);
        place.column = place.line && *rest == ':' ? max_of(1, (int)strtol(rest + 1, &rest, 10)) : 0;
    }
    add_mistake(mistakes, file, &place, rest + strspn(rest, ": "));
}

static fray_mistakes *check(Source source, fray_error *error)
{
    Mistakes *mistakes = allocate_zeroed(1, sizeof *mistakes);
    if (!mistakes) {
        out_of_memory(error);
        return NULL;
    }
    fray_error problem = {0};
    Reader reader = {
        .file = source.name, .error = &problem, .mistakes = mistakes, .reads_no_files = source.text != NULL};
    Document document;
    bool parsed = document_open(&document, source, mistakes);
    bool is_read = may_have_format(&document, parsed, LOG_FORMAT) && read_as_log(&reader, source);
    if (!is_read && may_have_format(&document, parsed, SAVE_FORMAT))
        is_read = read_as_save(&reader, source, parsed);
    if (!is_read && parsed)
        read_by_kind(&reader, source, document.root);
    if (reader.failed && problem.status == FRAY_BAD_INPUT && !mistakes->list.count)
        keep_as_mistake(mistakes, source.name, problem.message);
    locate_mistakes(mistakes, &document);
    document_free(&document);
    if (mistakes->out_of_memory)
        out_of_memory(&problem);
    if (problem.status != FRAY_FAILED)
        return mistakes;
    set_error(error, problem.status, problem.code, "%s", problem.message);
    fray_mistakes_free(mistakes);
    return NULL;
}

fray_mistakes *fray_check_file(const char *path, fray_error *error)
{
    if (IS_MISSING(path, error))
        return NULL;
    return check((Source){.name = path}, error);
}

fray_mistakes *fray_check_text(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(text, error))
        return NULL;
    return check(text_source(name, text, size), error);
}

void fray_mistakes_free(fray_mistakes *mistakes)
{
    if (mistakes)
        release_mistakes(mistakes);
    deallocate(mistakes);
}

int fray_mistakes_count(const fray_mistakes *mistakes)
{
    return mistakes ? mistakes->list.count : 0;
}

const fray_mistake *fray_mistakes_at(const fray_mistakes *mistakes, int index)
{
    return index >= 0 && index < fray_mistakes_count(mistakes) ? &mistakes->list.items[index].shown : NULL;
}

static json_t *mistake_json(const fray_mistake *mistake)
{
    json_t *path = json_array();
    for (int i = 0; i < mistake->path_length; i++) {
        fray_path_step step = mistake->path[i];
        push(&path, step.key ? json_string(step.key) : json_integer(step.index));
    }
    return json_pack("{ss si si ss so}", "file", mistake->file, "line", mistake->line, "column",
                     mistake->column, "message", mistake->message, "path", path);
}

char *fray_mistakes_json(const fray_mistakes *mistakes)
{
    json_t *list = mistakes ? json_array() : NULL;
    for (int i = 0; i < fray_mistakes_count(mistakes); i++)
        push(&list, mistake_json(fray_mistakes_at(mistakes, i)));
    return dump_line(list);
}

/* Runs every test in a file. */
#include "engine/base/names.h"
#include "formats/scenario/scenario_file.h"
#include "fray/json.h"
#include "protocol/script/script.h"

enum { MOST_SCENARIO_KEYS = 512 };

typedef struct {
    Reader reader;
    const Item *root;
    ScenarioOrigin origin;
} TestFile;

/* Copies into `scenario` the keys of `map` that it lacks, but for the one named. */
static void inherit_keys(Item *scenario, Item entries[MOST_SCENARIO_KEYS], const Item *map,
                         const char *except)
{
    FOR_ITEMS (item, map) {
        if (same_name(item->key->text, except) || item_at(scenario, item->key->text))
            continue;
        Item *entry = &entries[scenario->count++];
        *entry = *item;
        entry->next = scenario->first;
        scenario->first = entry;
    }
}

static void order_as_listed(fray_scenario *scenario)
{
    for (int i = 0; i < scenario->members.count; i++)
        scenario->initiative_setups[i + 1].place = i + 1;
}

/* A test's scenario is its own keys, and the file's where it has none. */
static fray_scenario *scenario_of_test(TestFile *file, const Item *test)
{
    Item entries[MOST_SCENARIO_KEYS];
    Item whole = *test;
    whole.first = NULL;
    whole.count = 0;
    inherit_keys(&whole, entries, test, "script");
    inherit_keys(&whole, entries, file->root, "tests");
    fray_scenario *scenario = read_scenario_root(file->reader.file, &whole, file->origin, file->reader.error);
    if (scenario && !item_at(&whole, "order") && !item_at(&whole, "initiative"))
        order_as_listed(scenario);
    return scenario;
}

static json_t *run_test(TestFile *file, const Item *test)
{
    Reader *reader = &file->reader;
    const Item *name = item_at(test, "name");
    const Item *steps = item_at(test, "script");
    if (!name || !steps) {
        complain(reader, test, "a test needs a \"name\" and a \"script\"");
        return NULL;
    }
    fray_error problem;
    Script script = {.reader = reader, .verdict = {.file = reader->file, .error = &problem}};
    fray_scenario *scenario = scenario_of_test(file, test);
    if (scenario)
        script.encounter = fray_encounter_new(scenario, 1, 0, reader->error);
    if (script.encounter)
        play_script(&script, steps);
    else
        reader->failed = true;
    fray_encounter_free(script.encounter);
    fray_scenario_free(scenario);
    return json_pack("{ss sb ss*}", "name", name->text, "passed", !script.verdict.failed, "problem",
                     script.verdict.failed ? problem.message : NULL);
}

static char *run_tests(const Document *document, ScenarioOrigin origin, fray_error *error)
{
    TestFile file = {
        .reader = {.file = document->name, .error = error}, .root = document->root, .origin = origin};
    const Item *tests = item_at(file.root, "tests");
    if (!tests || tests->kind != ITEM_LIST || !tests->first) {
        complain(&file.reader, tests ? tests : file.root,
                 "a test file needs \"tests\", a list of one or more");
        return NULL;
    }
    json_t *results = json_array();
    for (const Item *test = tests->first; test && !file.reader.failed; test = test->next)
        push(&results, run_test(&file, test));
    if (file.reader.failed) {
        json_decref(results);
        return NULL;
    }
    char *text = dump_line(results);
    if (!text)
        out_of_memory(error);
    return text;
}

char *fray_test_file_json(const char *path, fray_error *error)
{
    if (IS_MISSING(path, error))
        return NULL;
    Document document;
    char *results = document_load(&document, path, error) ? run_tests(&document, FROM_A_FILE, error) : NULL;
    document_free(&document);
    return results;
}

char *fray_test_text_json(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(name, error) || IS_MISSING(text, error))
        return NULL;
    Document document;
    char *results =
        document_parse(&document, name, text, size, error) ? run_tests(&document, FROM_TEXT, error) : NULL;
    document_free(&document);
    return results;
}

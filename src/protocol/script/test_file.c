/* Runs every test in a file. */
#include "engine/base/names.h"
#include "formats/scenario/scenario_file.h"
#include "fray/json.h"
#include "protocol/script/script.h"

enum { MOST_SCENARIO_KEYS = 512 };

typedef struct {
    Reader *reader;
    const Item *root;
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
    fray_scenario *scenario = read_scenario_within(file->reader, &whole, READ_FIGHT);
    if (scenario && !item_at(&whole, "order") && !item_at(&whole, "initiative"))
        order_as_listed(scenario);
    return scenario;
}

static json_t *run_test(TestFile *file, const Item *test)
{
    Reader *reader = file->reader;
    const Item *name = item_at(test, "name");
    const Item *steps = item_at(test, "script");
    if (!name || !steps) {
        complain(reader, test, "a test needs a \"name\" and a \"script\"");
        return NULL;
    }
    fray_error problem;
    Script script = {.reader = reader, .verdict = {.file = reader->file, .error = &problem}};
    Parts parts = begin_parts(reader);
    check_script(reader, steps);
    next_part(&parts);
    fray_scenario *scenario = scenario_of_test(file, test);
    end_parts(&parts);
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

json_t *run_test_file(Reader *reader, const Item *root)
{
    TestFile file = {.reader = reader, .root = root};
    const Item *tests = item_at(root, "tests");
    if (!tests || tests->kind != ITEM_LIST || !tests->first) {
        complain(reader, tests ? tests : root, "a test file needs \"tests\", a list of one or more");
        return NULL;
    }
    json_t *results = json_array();
    Parts parts = begin_parts(reader);
    for (const Item *test = tests->first; test && !reader->failed; test = test->next) {
        push(&results, run_test(&file, test));
        next_part(&parts);
    }
    end_parts(&parts);
    return results;
}

static void read_root(Reader *reader, const Item *root, void *results)
{
    *(json_t **)results = run_test_file(reader, root);
}

static char *run_tests(Source source, fray_error *error)
{
    json_t *results = NULL;
    if (!read_source(source, read_root, (void *)&results, error)) {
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
    return run_tests((Source){.name = path}, error);
}

char *fray_test_text_json(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(name, error) || IS_MISSING(text, error))
        return NULL;
    return run_tests(text_source(name, text, size), error);
}

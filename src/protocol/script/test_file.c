/* Runs every test in a file. */
#include "engine/base/names.h"
#include "formats/scenario/scenario_file.h"
#include "fray/json.h"
#include "protocol/script/script.h"

enum { MOST_SCENARIO_KEYS = 512 };

/* A test's scenario is its own keys, and the file's where it has none. */
static Item scenario_item(const Item *root, const Item *test, Item entries[MOST_SCENARIO_KEYS])
{
    Item scenario = *test;
    scenario.first = NULL;
    scenario.count = 0;
    const Item *maps[] = {test, root};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        FOR_ITEMS (item, maps[i]) {
            if (same_name(item->key->text, i ? "tests" : "script") || item_at(&scenario, item->key->text))
                continue;
            Item *entry = &entries[scenario.count++];
            *entry = *item;
            entry->next = scenario.first;
            scenario.first = entry;
        }
    }
    return scenario;
}

static void order_as_listed(fray_scenario *scenario)
{
    for (int i = 0; i < scenario->members.count; i++)
        scenario->initiative_setups[i + 1].place = i + 1;
}

static json_t *run_test(Reader *reader, const Item *root, const Item *test)
{
    const Item *name = item_at(test, "name"), *steps = item_at(test, "script");
    if (!name || !steps) {
        complain(reader, test, "a test needs a \"name\" and a \"script\"");
        return NULL;
    }
    Item entries[MOST_SCENARIO_KEYS], whole = scenario_item(root, test, entries);
    fray_scenario *scenario = scenario_from_item(reader->file, &whole, reader->error);
    if (scenario && !item_at(&whole, "order") && !item_at(&whole, "initiative"))
        order_as_listed(scenario);
    fray_error problem;
    Script script = {reader,
                     {.file = reader->file, .error = &problem},
                     scenario ? fray_encounter_new(scenario, 1, 0, reader->error) : NULL,
                     0};
    reader->failed |= !script.encounter;
    if (script.encounter)
        play_script(&script, steps);
    fray_encounter_free(script.encounter);
    fray_scenario_free(scenario);
    return json_pack("{ss sb ss*}", "name", name->text, "passed", !script.verdict.failed, "problem",
                     script.verdict.failed ? problem.message : NULL);
}

char *fray_test_file_json(const char *path, fray_error *error)
{
    if (IS_MISSING(path, error))
        return NULL;
    Document document;
    Reader reader = {.file = path, .error = error, .failed = !document_load(&document, path, error)};
    const Item *tests = reader.failed ? NULL : item_at(document.root, "tests");
    json_t *results = json_array();
    if (!reader.failed && (!tests || tests->kind != ITEM_LIST || !tests->first))
        complain(&reader, tests ? tests : document.root,
                 "a test file needs \"tests\", a list of one or more");
    for (const Item *test = tests ? tests->first : NULL; test && !reader.failed; test = test->next)
        push(&results, run_test(&reader, document.root, test));
    document_free(&document);
    char *text = dump_line(results);
    if (!reader.failed && !text)
        out_of_memory(error);
    if (!reader.failed)
        return text;
    free(text);
    return NULL;
}

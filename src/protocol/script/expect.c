/* Compares what a test expects with the state of its fight. */
#include <string.h>

#include "formats/json/helpers.h"
#include "protocol/script/script.h"

static void report_difference(Script *script, const Item *wanted, const json_t *actual)
{
    json_t *json = item_json(wanted);
    char *expected = json_text(json, JSON_ENCODE_ANY), *found = json_text(actual, JSON_ENCODE_ANY);
    complain(&script->verdict, wanted, "%s is %s, not %s", wanted->key->text, found ? found : "absent",
             expected ? expected : "");
    json_decref(json);
    deallocate(expected);
    deallocate(found);
}

/* A misspelt name would be lacking for ever, so it is an error. */
static bool is_known_name(const Script *script, const char *word)
{
    const Content *content = script->encounter->name_table.content;
    for (FeatureRef ref = 1; ref < content->feature_count; ref++) {
        if (strcmp(feature_id(content, ref), word) == 0)
            return true;
    }
    return false;
}

static void check_presence(Script *script, const Item *names, const json_t *creature, bool wanted)
{
    FOR_MANY (name, names) {
        script->checks++;
        bool found = lists(json_object_get(creature, "conditions"), name->text) ||
                     lists(json_object_get(creature, "effects"), name->text);
        if (!is_known_name(script, name->text))
            complain(script->reader, name, "no condition, feature or spell has the id \"%s\"", name->text);
        else if (found != wanted)
            complain(&script->verdict, name, "it %s %s", found ? "has" : "lacks", name->text);
    }
}

/* A map is compared on the keys that it names, and anything else whole. Null stands for absent too. */
static void compare(Script *script, const Item *wanted, const json_t *actual)
{
    if (wanted->kind != ITEM_MAP || !json_is_object(actual)) {
        json_t *json = item_json(wanted);
        script->checks++;
        if (!json_equal(json, actual ? actual : json_null()))
            report_difference(script, wanted, actual);
        json_decref(json);
        return;
    }
    FOR_ITEMS (item, wanted) {
        bool has = strcmp(item->key->text, "has") == 0;
        if (has || strcmp(item->key->text, "lacks") == 0)
            check_presence(script, item, actual, has);
        else
            compare(script, item, json_object_get(actual, item->key->text));
    }
}

static void check_view(Script *script, const Item *wanted)
{
    fray_error error;
    CreatureId viewer = resolve_creature(script->encounter, wanted->key->text, &error);
    if (!viewer) {
        complain(script->reader, wanted->key, "%s", error.message);
        return;
    }
    json_t *view = view_json(script->encounter, viewer);
    compare(script, wanted, json_object_get(view, "creatures"));
    json_decref(view);
}

void check_expectations(Script *script, const Item *step)
{
    const Item *creatures = item_at(step, "expect"), *whole = item_at(step, "state"),
               *views = item_at(step, "view");
    json_t *state = state_json(&script->encounter->name_table);
    if (creatures)
        compare(script, creatures, json_object_get(state, "creatures"));
    if (whole)
        compare(script, whole, state);
    json_decref(state);
    if (views && expect_kind(script->reader, views, ITEM_MAP, "a map of viewers")) {
        FOR_ITEMS (view, views)
            check_view(script, view);
    }
}

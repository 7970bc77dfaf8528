/* The routes that an editor uses. */
#include <jansson.h>

#include "support.h"

/* Takes the body. */
static json_t *ask(const char *route, json_t *body)
{
    fray_service *service = fray_service_new(NULL);
    char *text = json_dumps(body, 0);
    char *line = fray_request(service, route, text, strlen(text), NULL, NULL, NULL);
    json_t *reply = json_loads(line, 0, NULL);
    fray_free(line);
    free(text);
    json_decref(body);
    fray_service_free(service);
    return reply;
}

static void assert_reply(const char *route, const char *body, const char *part)
{
    json_t *reply = ask(route, json_loads(body, 0, NULL));
    char *text = json_dumps(reply, JSON_COMPACT);
    assert_contains(text, part);
    free(text);
    json_decref(reply);
}

TEST(a_check_gives_the_path_to_each_mistake)
{
    const char *two =
        "{\"file\": {\"sides\": [[{\"creature\": \"orge\"}], [{\"creature\": \"wolf\", \"hp\": 0}]]}}";
    assert_reply("check", two, "\"path\":[\"sides\",0,0,\"creature\"]");
    assert_reply("check", two, "\"path\":[\"sides\",1,0,\"hp\"]");
    assert_reply("check", "{\"file\": \"name: a\\nsides: ]\"}", "\"line\":2");
    assert_reply("check", "{\"file\": \"sides: [[{creature: ogre}], [{creature: wolf}]]\"}",
                 "\"mistakes\":[]");
    assert_reply("check", "{}", "bad_request");
}

TEST(no_mistake_in_json_has_a_line_and_a_column)
{
    const char *two = "{\"scenario\": {\"sides\": [[{\"creature\": \"orge\"}], [{\"creature\": \"wolv\"}]]}}";
    assert_reply("layout", two, "\"no creature named \\\"orge");
    assert_reply("layout", two, "?\\nno creature named \\\"wolv");
}

TEST(the_words_are_the_engines)
{
    assert_reply("words", "{}", "\"sizes\":[\"tiny\",");
}

TEST(only_a_built_in_creature_has_a_definition)
{
    assert_reply("definition", "{\"id\": \"Goblin Warrior\"}", "\"name\":\"Goblin Warrior\"");
    assert_reply("definition", "{\"id\": \"orge\"}", "unknown_creature");
}

TEST(each_creature_reads_the_same_from_its_definition)
{
    json_t *listed = ask("list", json_pack("{ss}", "kind", "creatures"));
    json_t *creatures = json_object_get(listed, "list");
    assert_true(json_array_size(creatures) > 300);
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const char *id = json_string_value(json_object_get(json_array_get(creatures, i), "id"));
        json_t *definition = ask("definition", json_pack("{ss}", "id", id));
        json_t *scenario =
            json_pack("{s[O] s[[{ss}][{ss}]]}", "creatures", json_object_get(definition, "creature"), "sides",
                      "creature", id, "creature", "rat");
        json_t *own = ask("show", json_pack("{ss so}", "id", id, "scenario", scenario));
        json_t *built_in = ask("show", json_pack("{ss}", "id", id));
        if (!json_is_true(json_object_get(own, "ok")) || !json_equal(own, built_in))
            fail_msg("%s differs: %s", id, json_dumps(own, 0));
        json_decref(built_in);
        json_decref(own);
        json_decref(definition);
    }
    json_decref(listed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_gives_the_path_to_each_mistake),
        cmocka_unit_test(no_mistake_in_json_has_a_line_and_a_column),
        cmocka_unit_test(the_words_are_the_engines),
        cmocka_unit_test(only_a_built_in_creature_has_a_definition),
        cmocka_unit_test(each_creature_reads_the_same_from_its_definition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Saves and shards hold what their fight needs, and outlive changes to the content and the rules. */
#include <stdio.h>
#include <unistd.h>

#include "engine/rules/turns/turns.h"
#include "formats/json/values.h"
#include "formats/save/migrate.h"
#include "formats/save/steps.h"
#include "support.h"

enum { PATH_BYTES = 64, LINE_BYTES = 2048 };

static json_t *save_of(const char *text, uint64_t seed)
{
    fray_scenario *scenario = scenario_of(text);
    fray_encounter *encounter = begun(scenario, seed, 0);
    assert_reopens_the_same(encounter);
    char *save = fray_encounter_save(encounter, NULL);
    json_t *json = json_loads(save, 0, NULL);
    fray_free(save);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    return json;
}

static json_t *stored(const char *path)
{
    json_t *json = json_load_file(path, 0, NULL);
    assert_non_null(json);
    return json;
}

static fray_scenario *scenario_from(const json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    fray_scenario *scenario = scenario_of(text);
    free(text);
    return scenario;
}

static json_t *under(const json_t *json, const char *outer, const char *inner)
{
    return json_object_get(json_object_get(json, outer), inner);
}

static void assert_ids(const json_t *definitions, const char *expected)
{
    Writer ids = {0};
    for (size_t i = 0; i < json_array_size(definitions); i++)
        write_text(&ids, "%s%s", i ? " " : "",
                   json_string_value(json_object_get(json_array_get(definitions, i), "id")));
    assert_same_text(writer_finish(&ids), strdup(expected));
}

static const char bestiary[] =
    "spells:\n"
    "- {id: call-imp, level: 1, range: 30, target: point, do: {summon: ash-imp}}\n"
    "- {id: never-cast, level: 1, range: 30, target: point, do: {summon: stranger}}\n"
    "creatures:\n"
    "- {id: stranger, ac: 10, hp: 5, cr: 0, actions: [{id: zap, attack: melee, to_hit: 1, damage: 1 fire}]}\n"
    "- {id: ash-imp, ac: 10, hp: 5}\n"
    "- {id: moss-cat, type: beast, cr: 1/4, ac: 12, hp: 30}\n"
    "- {id: moss-bear, type: beast, cr: 5, ac: 12, hp: 90}\n"
    "- {id: witch, ac: 10, hp: 40, slots: [2], spells: [call-imp],\n"
    "   actions: [{id: zap, attack: melee, to_hit: 5, damage: 2d6 fire}]}\n"
    "sides: [[{class: druid, level: 2}], [{creature: witch}]]\n";

TEST(a_save_holds_only_what_its_fight_can_use)
{
    json_t *save = save_of(bestiary, 1);
    assert_ids(under(save, "scenario", "creatures"), "ash-imp moss-cat witch");
    assert_ids(under(save, "scenario", "spells"), "call-imp");
    json_decref(save);
}

static void write_to_scratch(char path[PATH_BYTES], const char *text)
{
    snprintf(path, PATH_BYTES, "/tmp/fray-test-XXXXXX");
    close(mkstemp(path));
    assert_true(fray_write_file(path, text, true, NULL));
}

TEST(so_does_a_shard_and_it_merges_to_the_same_report)
{
    fray_scenario *scenario = scenario_of(bestiary);
    fray_report *report = simulated(scenario, 20, 1);
    char path[PATH_BYTES], *shard = fray_report_shard_json(report, "title");
    assert_null(strstr(shard, "stranger"));
    write_to_scratch(path, shard);
    char *merged = fray_merge_json((const char *[]){path, NULL}, NULL, NULL);
    remove(path);
    assert_contains(merged, "zap");
    assert_same_text(merged, fray_report_json(report));
    fray_free(shard);
    fray_report_free(report);
    fray_scenario_free(scenario);
}

/* 0.1.0 put every included creature in a save, and then refused it for its size. */
TEST(a_save_past_the_limits_of_a_scenario_opens)
{
    enum { CREATURES = 1100, TEXT_BYTES = 8000 };
    static char ruling[TEXT_BYTES];
    memset(ruling, 'a', sizeof ruling - 1);
    json_t *save = stored("stored/0.1.0/opportunity-attack.save"), *creatures = json_array();
    for (int i = 0; i < CREATURES; i++)
        push(&creatures, json_pack("{so si si s[{ss ss}]}", "id", json_sprintf("extra-%d", i), "ac", 10, "hp",
                                   5, "traits", "id", "lore", "ruling", ruling));
    json_object_set_new(json_object_get(save, "scenario"), "include",
                        json_pack("[{so}]", "creatures", creatures));
    char path[PATH_BYTES], *text = json_dumps(save, JSON_COMPACT);
    assert_true(strlen(text) > 8 << 20);
    write_to_scratch(path, text);
    fray_scenario *scenario = scenario_at(path);
    remove(path);
    fray_encounter *encounter = fray_encounter_start(scenario, 0, NULL);
    assert_string_equal(fray_encounter_waiting(encounter), "ogre");
    char *again = fray_encounter_save(encounter, NULL);
    assert_in_range(strlen(again), 1, 4000);
    fray_free(again);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    free(text);
    json_decref(save);
}

TEST(any_character_of_a_name_is_read_back)
{
    static const char text[] =
        "name: \"a\\x7F\\x85\\u2028\\U0001F409\"\nsides: [[{creature: rat}], [{creature: cat}]]";
    json_t *save = save_of(text, 1);
    assert_string_equal(json_string_value(under(save, "scenario", "name")),
                        "a\x7F\xC2\x85\xE2\x80\xA8\xF0\x9F\x90\x89");
    json_decref(save);
    fray_scenario *scenario = scenario_of(text);
    fray_scenario_free(scenario_of(fray_scenario_source(scenario)));
    fray_scenario_free(scenario);
    fray_error error = {0};
    fray_scenario_free(fray_scenario_load("stored/0.1.0/delete-in-a-name.save", &error));
    assert_string_equal(error.message, "");
    static const char json[] = "{\"name\": \"a\x7F\"}";
    assert_same_text(fray_text_as_yaml("", json, strlen(json), NULL), strdup("name: \"a\\x7F\"\n"));
}

static const char *choices_of_first(const fray_scenario *scenario)
{
    const Content *content = content_of(scenario);
    return text_of(content, content_block(content, scenario->members.items[0].block)->choices);
}

TEST(a_character_is_built_from_the_defaults_in_its_save)
{
    json_t *save =
        save_of("sides: [[{class: wizard, level: 1, count: 2}, {class: bard}], [{creature: rat}]]", 1);
    json_t *members = json_array_get(under(save, "scenario", "sides"), 0);
    json_t *defaults = json_object_get(json_array_get(members, 0), "defaults");
    assert_string_equal(json_string_value(under(json_array_get(members, 1), "defaults", "class")), "bard");
    assert_true(json_array_size(under(defaults, "class_spells", "wizard")) > 0);
    json_object_set_new(defaults, "class_spells", json_pack("{s[s]}", "wizard", "grease"));
    json_object_set_new(defaults, "weapons", json_pack("[s]", "sling"));
    fray_scenario *scenario = scenario_from(json_object_get(save, "scenario"));
    assert_contains(choices_of_first(scenario), "spells: [grease");
    assert_contains(choices_of_first(scenario), "weapons: [sling");
    fray_scenario *older = fray_scenario_vary(scenario, "wizard.level", "2", NULL);
    assert_null(strstr(choices_of_first(older), "sling"));
    fray_scenario_free(older);
    fray_scenario_free(scenario);
    json_decref(save);
}

static fray_scenario *built_as_in_version_1(const char *character)
{
    char text[2 * LINE_BYTES];
    snprintf(text, sizeof text, "sides: [[%s], [{creature: rat}]]", character);
    char *line = fray_text_as_json("", text, strlen(text), NULL);
    json_t *source = json_loads(line, 0, NULL);
    assert_true(keep_version_1_builds(source));
    fray_scenario *scenario = scenario_from(source);
    json_decref(source);
    fray_free(line);
    return scenario;
}

/* In builds.txt, "=" starts a character, and "+" one that differs from the last only in the lines given. */
TEST(saves_of_version_1_keep_its_builds_at_every_level)
{
    FILE *file = fopen("stored/0.1.0/builds.txt", "r");
    assert_non_null(file);
    char line[LINE_BYTES], character[LINE_BYTES];
    assert_non_null(fgets(line, sizeof line, file));
    snprintf(character, sizeof character, "%s", line + 2);
    json_t *expected = json_object(), *choice;
    const char *key;
    for (bool more = true; more;) {
        more = fgets(line, sizeof line, file) != NULL;
        if (more && line[0] == ' ') {
            json_object_setn_new(expected, line, strcspn(line, ":"), json_string(line + 2));
            continue;
        }
        fray_scenario *scenario = built_as_in_version_1(character);
        json_object_foreach (expected, key, choice) {
            if (!strstr(choices_of_first(scenario), json_string_value(choice)))
                fail_msg("%shad %sand has:\n%s", character, json_string_value(choice),
                         choices_of_first(scenario));
        }
        fray_scenario_free(scenario);
        if (line[0] == '=')
            json_object_clear(expected);
        snprintf(character, sizeof character, "%s", line + 2);
    }
    json_decref(expected);
    fclose(file);
}

TEST(every_step_that_version_1_could_name_is_still_found)
{
    json_t *labels = stored("../src/formats/save/version_1/steps.json"), *label;
    fray_scenario *scenario = scenario_of("sides: [[{creature: rat}], [{creature: cat}]]");
    json_t *effects = json_array(), *effect;
    const char *name;
    json_object_foreach (labels, name, label) {
        if (strncmp(name, "own:", strlen("own:")) != 0)
            push(&effects, json_pack("{ss}", "step", name));
    }
    json_t *save = json_pack("{s{so}}", "world", "effects", effects);
    assert_true(migrate_save(save, 1));
    size_t index;
    int lost = 0;
    json_array_foreach (effects, index, effect) {
        name = json_string_value(json_object_get(effect, "step"));
        label = json_object_get(effect, "label");
        NodeRef step = name ? find_saved_step(scenario, name, json_string_value(label)) : 0;
        json_t *found = step_label_json(content_of(scenario), step);
        if (name && (!step || (json_string_length(label) && !json_equal(found, label)))) {
            print_error(
                "%s (%s) is gone: in src/formats/save/version_1/renamed.json, map it to its name now, or "
                "to null\n",
                name, label ? json_string_value(label) : "");
            lost++;
        }
        json_decref(found);
    }
    assert_int_equal(lost, 0);
    json_decref(save);
    json_decref(labels);
    fray_scenario_free(scenario);
}

TEST(an_effect_finds_its_step_after_another_is_put_before_it)
{
    json_t *save = save_of(
        "spells: [{id: ward, level: 1, target: self, duration: 1 hour,\n"
        "          do: [{effect: warded, modifiers: {ac: 3}}]}]\n"
        "sides: [[{creature: guard, slots: [1], spells: [ward], precast: [ward]}], [{creature: rat}]]",
        1);
    json_t *steps = json_object_get(json_array_get(under(save, "scenario", "spells"), 0), "do");
    json_array_insert_new(steps, 0, json_pack("{ss}", "effect", "glowing"));
    fray_scenario *scenario = scenario_from(save);
    const Effect *effect = section_rows(scenario->saved.world, SECTION_EFFECTS);
    json_t *label = step_label_json(content_of(scenario), effect->node);
    assert_string_equal(json_string_value(label), "warded");
    json_decref(label);
    fray_scenario_free(scenario);
    json_decref(save);
}

TEST(damage_in_an_old_save_is_placed)
{
    json_t *save = stored("stored/0.1.0/opportunity-attack.save");
    json_object_set_new(save, "seed", json_string("x"));
    char *text = json_dumps(save, JSON_INDENT(1) | JSON_SORT_KEYS);
    int line = 1;
    for (const char *letter = text; letter < strstr(text, "\"seed\""); letter++)
        line += *letter == '\n';
    char place[PATH_BYTES];
    snprintf(place, sizeof place, "old:%d:10: ", line);
    fray_error error;
    assert_null(fray_scenario_parse("old", text, strlen(text), &error));
    assert_contains(error.message, place);
    free(text);
    json_decref(save);
}

TEST(a_migration_renames_and_removes)
{
    json_t *save = json_loads(
        "{\"world\": {\"tallies\": [{\"who\": 1, \"feature\": \"own:bo/luck\"},"
        "{\"who\": 1, \"feature\": \"own:bo/grit\"}], \"effects\": ["
        "{\"step\": \"fog@zone\", \"kind\": \"zone\"}, {\"step\": \"hex@effect\", \"label\": \"x\"},"
        "{\"step\": \"nap@effect\", \"serial\": 3}]}}",
        0, NULL);
    json_t *renamed = json_pack("{ss sn sn ss sn}", "luck", "fortune", "grit", "fog@zone", "hex@effect",
                                "hex#1@effect", "nap@effect");
    assert_true(rename_in_save(save, renamed));
    assert_same_text(json_dumps(json_object_get(save, "world"), JSON_COMPACT),
                     strdup("{\"tallies\":[{\"who\":1,\"feature\":\"own:bo/fortune\"}],"
                            "\"effects\":[{\"step\":\"hex#1@effect\"},{\"serial\":3}]}"));
    json_decref(renamed);
    json_decref(save);
}

/* The guard walks away from the ogre, which is asked whether it strikes. */
TEST(an_answer_to_a_question_that_is_no_longer_asked_is_passed_over)
{
    json_t *save = stored("stored/0.1.0/opportunity-attack.save"),
           *commands = under(save, "under_way", "commands");
    json_t *pass = json_deep_copy(json_array_get(commands, 0)), *end_turn = json_deep_copy(pass);
    json_t *unasked = json_deep_copy(pass);
    json_object_set_new(unasked, "command", json_pack("{ss si}", "do", "pass", "actor", 1));
    json_object_set_new(pass, "command", json_pack("{ss si}", "do", "pass", "actor", 2));
    json_object_set_new(end_turn, "command", json_pack("{ss si}", "do", "end_turn", "actor", 1));
    json_array_append_new(commands, unasked);
    json_array_append_new(commands, pass);
    json_array_append_new(commands, end_turn); /* An answer is never taken for a turn's command. */
    fray_scenario *scenario = scenario_from(save);
    fray_encounter *encounter = fray_encounter_start(scenario, 0, NULL);
    assert_string_equal(fray_encounter_waiting(encounter), "guard");
    assert_int_equal(encounter->visible->creatures[1].box.y, 3);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    json_decref(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_holds_only_what_its_fight_can_use),
        cmocka_unit_test(so_does_a_shard_and_it_merges_to_the_same_report),
        cmocka_unit_test(a_save_past_the_limits_of_a_scenario_opens),
        cmocka_unit_test(any_character_of_a_name_is_read_back),
        cmocka_unit_test(a_character_is_built_from_the_defaults_in_its_save),
        cmocka_unit_test(saves_of_version_1_keep_its_builds_at_every_level),
        cmocka_unit_test(every_step_that_version_1_could_name_is_still_found),
        cmocka_unit_test(an_effect_finds_its_step_after_another_is_put_before_it),
        cmocka_unit_test(damage_in_an_old_save_is_placed),
        cmocka_unit_test(a_migration_renames_and_removes),
        cmocka_unit_test(an_answer_to_a_question_that_is_no_longer_asked_is_passed_over)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

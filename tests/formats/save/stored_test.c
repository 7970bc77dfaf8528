/* What released versions wrote still opens. Beside each file in stored/ is what its own version showed of it.
 * None of them is ever written again: when one stops opening, add a migration, as docs/saves.md describes. */
#include <glob.h>
#include <jansson.h>
#include <stdio.h>

#include "support.h"

enum { PATH_BYTES = 512 };

/* Keys that have been added since are ignored. */
static void assert_holds(const char *place, json_t *expected, const json_t *found)
{
    char inner[PATH_BYTES];
    const char *key;
    size_t index;
    json_t *part;
    if (json_is_object(expected) && json_is_object(found)) {
        json_object_foreach (expected, key, part) {
            snprintf(inner, sizeof inner, "%.400s/%.100s", place, key);
            assert_holds(inner, part, json_object_get(found, key));
        }
    } else if (json_is_array(expected) && json_is_array(found) &&
               json_array_size(expected) == json_array_size(found)) {
        json_array_foreach (expected, index, part)
            assert_holds(place, part, json_array_get(found, index));
    } else if (!json_equal(expected, found)) {
        fail_msg("%s was %s, and is now %s", place, json_dumps(expected, JSON_ENCODE_ANY),
                 found ? json_dumps(found, JSON_ENCODE_ANY) : "missing");
    }
}

static json_t *take_json(char *text)
{
    assert_non_null(text);
    json_t *json = json_loads(text, 0, NULL);
    fray_free(text);
    return json;
}

/* Takes over `found`. */
static void assert_as_recorded(const char *path, json_t *found)
{
    char name[PATH_BYTES];
    snprintf(name, sizeof name, "%s.state", path);
    json_t *expected = json_load_file(name, 0, NULL);
    assert_true(json_object_size(expected) > 0);
    assert_holds(path, expected, found);
    json_decref(expected);
    json_decref(found);
}

static void open_and_finish(const char *path)
{
    fray_error error;
    fray_scenario *scenario = scenario_at(path);
    fray_encounter *encounter = fray_encounter_start(scenario, 0, &error);
    if (!encounter)
        fail_msg("%s: %s", path, error.message);
    json_t *found = take_json(fray_pipe_progress(encounter));
    json_object_set_new(found, "state", take_json(fray_encounter_state_json(encounter)));
    assert_as_recorded(path, found);
    if (!fray_encounter_run(encounter, NULL, NULL, &error))
        fail_msg("%s: %s", path, error.message);
    assert_null(fray_encounter_waiting(encounter));
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

static void replay_to_the_end(const char *path)
{
    fray_error error;
    fray_replay *replay = fray_replay_open(path, &error);
    const fray_event *event = NULL;
    do {
        if (!replay || !fray_replay_next(replay, &event, &error))
            fail_msg("%s", error.message);
    } while (event);
    assert_true(fray_replay_is_over(replay));
    assert_as_recorded(path, json_pack("{so}", "state", take_json(fray_replay_state_json(replay))));
    fray_replay_free(replay);
}

static void for_each_file(const char *pattern, void (*check)(const char *path))
{
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        check(files.gl_pathv[i]);
    globfree(&files);
}

TEST(saves_open_as_they_were_and_play_to_the_end)
{
    for_each_file("stored/*/*.save", open_and_finish);
}

TEST(logs_replay_to_the_same_end)
{
    for_each_file("stored/*/*.log", replay_to_the_end);
}

TEST(a_written_character_and_an_imported_bestiary_fight)
{
    for_each_file("stored/*/written.yaml", open_and_finish);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(saves_open_as_they_were_and_play_to_the_end),
                                       cmocka_unit_test(logs_replay_to_the_same_end),
                                       cmocka_unit_test(a_written_character_and_an_imported_bestiary_fight)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

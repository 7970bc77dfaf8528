/* Two worlds that differ only in what a side does not see tell its player the same, by every route. The
 * program's own routes are in secrets.sh, and tactics' decisions in knowledge_test.c. */
#include <stdio.h>
#include <unistd.h>

#include "engine/rules/senses/watching.h"
#include "support.h"

static void add_told(Writer *told, char *text)
{
    assert_non_null(text);
    write_text(told, "%s\n", text);
    fray_free(text);
}

static char *reply_to(fray_encounter *fight, const char *request)
{
    return fray_pipe_reply(fight, request, strlen(request));
}

static void add_answer(Writer *told, fray_encounter *fight, const char *topic, const char *viewer)
{
    char request[256];
    snprintf(request, sizeof request, "{\"ask\": \"%s\", \"actor\": \"%s\"}", topic, viewer);
    add_told(told, reply_to(fight, request));
}

static void add_views(Writer *told, fray_encounter *fight, const char *viewer)
{
    add_answer(told, fight, "view", viewer);
    add_answer(told, fight, "zones", viewer);
    add_told(told, fray_encounter_view_json(fight, viewer, NULL));
    const fray_world *world = fray_encounter_view(fight, viewer, NULL);
    for (int i = 0; i < fray_world_creature_count(world); i++) {
        fray_creature who = {.size = sizeof who};
        if (!fray_world_creature(world, i, &who))
            continue;
        write_text(told, "%s %s %s %d,%d %d %d %d %d %d", who.id, who.creature, who.status, who.at.x,
                   who.at.y, who.span, who.seen, who.bloodied, who.hp, who.ac);
        for (int n = 0; fray_world_condition(world, who.id, n); n++)
            write_text(told, " %s", fray_world_condition(world, who.id, n));
    }
}

static void add_event(Writer *told, const fray_event *event, const char *viewer)
{
    char *json = fray_event_json(event, viewer), *line = fray_event_narrate(event, viewer);
    if (strcmp(json, "null") != 0)
        write_text(told, "%s\n", json);
    write_text(told, "%s", line);
    fray_free(json);
    fray_free(line);
}

static void play(fray_encounter *fight, const char *request)
{
    char *reply = reply_to(fight, request);
    assert_contains(reply, "\"ok\":true");
    fray_free(reply);
}

/* A guard on one side of a wall. `foes` are members on the other side, the first of them with the id `foe`.
 */
static fray_scenario *walled_off(const char *foes, char *text, size_t size)
{
    snprintf(
        text, size,
        "{house_rules: {rolled_hp: true}, map: {rows: ['..#.......', '..#.......', '..#.......']}, sides: ["
        "{name: us, members: [{creature: guard, at: [0, 0], initiative_roll: 0}]}, {name: them, members: "
        "[%s]}]}",
        foes);
    return scenario_of(text);
}

static char *replayed_for(const char *log, const char *viewer)
{
    char path[] = "/tmp/fray-log-XXXXXX";
    close(mkstemp(path));
    assert_true(fray_write_file(path, log, true, NULL));
    fray_replay *replay = fray_replay_open(path, NULL);
    Writer told = {0};
    const fray_event *event = NULL;
    while (fray_replay_next(replay, &event, NULL) && event)
        add_event(&told, event, viewer);
    fray_replay_free(replay);
    remove(path);
    return writer_finish(&told);
}

/* All that the guard is told while the foes follow `requests`, which end with NULL. */
static char *told_to_the_guard(const char *foes, const char *const *requests)
{
    char text[1024];
    fray_scenario *scenario = walled_off(foes, text, sizeof text);
    fray_encounter *fight = fray_encounter_new(scenario, 1, 0, NULL);
    assert_true(fray_encounter_force(fight, 8, (int[]){4, 4}, 2, NULL) && fray_encounter_begin(fight, NULL));
    Writer told = {0}, events = {0}, log = {0};
    add_told(&log, fray_log_header(fight));
    for (int next = 0;; next++) {
        for (int i = 0; i < fray_encounter_event_count(fight); i++)
            add_event(&events, fray_encounter_event(fight, i), "guard");
        add_told(&log, fray_log_entry(fight));
        add_answer(&told, fight, "events", "guard");
        add_views(&told, fight, "guard");
        if (!requests[next])
            break;
        play(fight, requests[next]);
    }
    assert_string_equal(fray_encounter_waiting(fight), "guard");
    add_answer(&told, fight, "options", "guard");
    add_answer(&told, fight, "reach", "guard");
    add_answer(&told, fight, "sight", "guard");
    add_told(&told, strdup(events.text));
    assert_same_text(writer_finish(&events), replayed_for(log.text, "guard"));
    free(log.text);
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
    return writer_finish(&told);
}

#define FOE(keys) "{\"actor\": \"foe\", " keys "}"

TEST(a_foe_behind_a_wall_gives_away_neither_its_state_nor_its_deeds)
{
    const char *idles[] = {FOE("\"do\": \"use\", \"with\": \"dodge\""),
                           FOE("\"do\": \"use\", \"with\": \"check\", \"skill\": \"stealth\""),
                           "{\"tell\": []}", FOE("\"do\": \"end_turn\""), NULL};
    const char *conjures[] = {FOE("\"do\": \"cast\", \"with\": \"fog-cloud\", \"point\": [9, 1]"),
                              FOE("\"do\": \"use\", \"with\": \"drop-prone\""),
                              "{\"tell\": [[\"damage\", \"foe\", \"3\", \"fire\"]]}",
                              FOE("\"do\": \"end_turn\""), NULL};
    char *told = told_to_the_guard("{creature: mage, id: foe, at: [4, 1], initiative_bonus: 5}", idles);
    assert_contains(told, "Foe's turn");
    assert_same_text(
        told, told_to_the_guard("{creature: mage, id: foe, at: [4, 1], initiative_bonus: 30, current_hp: 9,"
                                " conditions: [poisoned], exhaustion: 1, spells: [fog-cloud], slots: [1],"
                                " spellcasting: {ability: int, dc: 14, to_hit: 6}}",
                                conjures));
}

static char *opened_on_the_page(const char *foes)
{
    char scenario[1024], body[1100];
    fray_scenario_free(walled_off(foes, scenario, sizeof scenario));
    snprintf(body, sizeof body, "{\"side\": \"us\", \"seed\": \"1\", \"scenario\": \"%s\"}", scenario);
    fray_service *service = fray_service_new(NULL);
    char *reply = fray_request(service, "open", body, strlen(body), NULL, NULL, NULL);
    fray_service_free(service);
    return reply;
}

TEST(nor_on_the_page)
{
    char *reply = opened_on_the_page("{creature: ogre, id: foe, at: [4, 1], speed: 0, initiative_roll: 9}");
    assert_contains(reply, "Foe's turn");
    assert_same_text(reply,
                     opened_on_the_page("{creature: ogre, id: foe, at: [4, 1], speed: 0, initiative_roll: 20,"
                                        " current_hp: 1, conditions: [poisoned]}"));
}

static bool looks_bloodied(fray_encounter *fight, const char *viewer)
{
    fray_creature foe = {.size = sizeof foe};
    assert_true(fray_world_find(fray_encounter_view(fight, viewer, NULL), "foe", &foe));
    return foe.bloodied;
}

TEST(each_side_remembers_a_foe_as_it_last_saw_it_and_a_save_does_too)
{
    fray_scenario *scenario = scenario_of(
        "{order: [foe, guard, scout], map: {rows: ['.......', '..#....', '..#....', '..#....']}, sides: ["
        "[{creature: guard, at: [0, 0]}], [{creature: scout, at: [6, 3]}],"
        " [{creature: bandit, id: foe, at: [3, 0], hp: 20, speed: 60}]]}");
    fray_encounter *fight = begun(scenario, 1, 0);
    play(fight, FOE("\"do\": \"move\", \"to\": [3, 3]"));
    play(fight, "{\"tell\": [[\"damage\", \"foe\", \"15\", \"fire\"]]}");
    assert_false(looks_bloodied(fight, "guard"));
    assert_true(looks_bloodied(fight, "scout"));

    play(fight, FOE("\"do\": \"move\", \"to\": [3, 0]"));
    assert_true(looks_bloodied(fight, "guard"));
    play(fight, FOE("\"do\": \"move\", \"to\": [3, 3]"));
    play(fight, "{\"tell\": [[\"heal\", \"foe\", \"15\"]]}");
    assert_true(looks_bloodied(fight, "guard"));
    assert_false(looks_bloodied(fight, "scout"));

    char *save = fray_encounter_save(fight, NULL);
    fray_scenario *saved = scenario_of(save);
    fray_encounter *resumed = fray_encounter_start(saved, 0, NULL);
    assert_true(looks_bloodied(resumed, "guard"));
    fray_encounter_free(resumed);
    fray_scenario_free(saved);
    fray_free(save);
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

TEST(a_fight_in_the_open_keeps_no_memories_and_tells_no_rolled_hit_points)
{
    fray_scenario *scenario =
        scenario_of("{house_rules: {rolled_hp: true}, sides: [[{creature: wolf}], [{creature: zombie}]]}");
    fray_encounter *fight = begun(scenario, 1, 0);
    Writer told = {0};
    add_answer(&told, fight, "events", "wolf");
    assert_contains(told.text, "\"event\":\"dice\",\"who\":\"wolf\"");
    assert_null(strstr(told.text, "\"event\":\"dice\",\"who\":\"zombie\""));
    free(told.text);
    for (; fray_encounter_waiting(fight); step(fight))
        assert_false(sight_can_fail(&fight->fight) || last_seen_count(fight->visible));
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

static int foes_changed;

static void wound_the_unseen(Fight *fight, void *side)
{
    FOR_GROUP (id, fight->world, GROUP_FIGHTING) {
        const Creature *foe = creature(fight, id);
        if (side_sees(fight, *(int *)side, id))
            continue;
        int hp = is_bloodied(foe) ? foe->max_hp : 1;
        EMIT(fight, damage, .who = id, .damage = {.amount = 1, .resistant = 1, .hp = hp});
        EMIT(fight, conditions, .who = id,
             .conditions = {.gained = ~foe->conditions & BIT(POISONED),
                            .lost = foe->conditions & BIT(POISONED)});
        EMIT(fight, shape, .who = id, .shape = {.block = creature(fight, 1)->block, .size = foe->size});
        foes_changed++;
    }
}

static char *views_of(fray_encounter *fight)
{
    Writer told = {0};
    add_views(&told, fight, fray_encounter_waiting(fight));
    return writer_finish(&told);
}

TEST(what_befalls_the_unseen_in_whole_fights_changes_no_view)
{
    for (uint64_t trial = 0; trial < 2 || (trial < 10 && foes_changed < 100); trial++) {
        fray_scenario *scenario = scenario_at(trial % 2 ? "fights/dungeon.yaml" : "fights/cave.yaml");
        fray_encounter *fight = begun(scenario, 1, trial);
        for (; fray_encounter_waiting(fight); step(fight)) {
            fray_encounter *other = fray_encounter_copy(fight, NULL);
            int side = fight->visible->creatures[fight->question.actor].home_side;
            other->fight.host.listen = NULL;
            assert_true(world_assign(&other->kept, other->visible));
            assert_int_equal(
                run_with_room(&other->fight, &other->kept, &other->visible, wound_the_unseen, &side),
                STOP_NONE);
            point_at_self(other);
            assert_same_text(views_of(fight), views_of(other));
            fray_encounter_free(other);
        }
        fray_encounter_free(fight);
        fray_scenario_free(scenario);
    }
    assert_in_range(foes_changed, 100, INT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_foe_behind_a_wall_gives_away_neither_its_state_nor_its_deeds),
        cmocka_unit_test(nor_on_the_page),
        cmocka_unit_test(each_side_remembers_a_foe_as_it_last_saw_it_and_a_save_does_too),
        cmocka_unit_test(a_fight_in_the_open_keeps_no_memories_and_tells_no_rolled_hit_points),
        cmocka_unit_test(what_befalls_the_unseen_in_whole_fights_changes_no_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

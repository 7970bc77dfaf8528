/* The library as a game uses it: facts, statements, callbacks and the host's dice. */
#include <jansson.h>
#include <stdio.h>

#include "support.h"

static const char duel[] = "order: [guard, ogre]\nsides: [{name: us, members: [{creature: guard, at: [0, "
                           "0]}]}, [{creature: ogre, at: [1, 0]}]]";

TEST(facts_are_a_set_with_patterns_and_negation)
{
    fray_facts *facts = fray_facts_new(NULL, NULL);
    assert_true(fray_facts_add(facts, FRAY_TERMS("ada", "gold", "12"), NULL));
    assert_true(fray_facts_add(facts, FRAY_TERMS("Ada", "gold", "012"), NULL));
    assert_true(fray_facts_add(facts, FRAY_TERMS("bo", "gold", "3"), NULL));
    assert_int_equal(fray_facts_count(facts), 2);
    assert_true(fray_facts_holds(facts, FRAY_TERMS("not", "not", "ada", "gold", "_")));
    assert_false(fray_facts_holds(facts, FRAY_TERMS("not", "not", "not", "ada", "gold", "12")));
    assert_string_equal(fray_facts_term(facts, fray_facts_match(facts, FRAY_TERMS("_", "gold", "3"), 0), 0),
                        "bo");
    assert_string_equal(fray_facts_choose(facts, FRAY_TERMS("cy", "gold", "_"), "rich", "poor"), "poor");
    assert_true(fray_facts_remove(facts, FRAY_TERMS("_", "gold", "_"), NULL));
    assert_int_equal(fray_facts_count(facts), 0);
    fray_facts_free(facts);
}

static void add_one(void *state, const void *data, size_t size)
{
    *(int *)state += 1;
}

static void add_ten(void *state, const void *data, size_t size)
{
    *(int *)state += 10;
}

static fray_game *counting_game(void)
{
    fray_effectors *base = fray_effectors_new(NULL), *level = fray_effectors_new(NULL);
    fray_effectors_add(base, "bump", add_one, NULL);
    fray_effectors_add(base, "nudge", add_one, NULL);
    fray_effectors_add(level, "bump", add_ten, NULL);
    assert_true(fray_effectors_merge(base, level, NULL));
    fray_game *game = fray_game_new(&(int){0}, sizeof(int), base, NULL);
    fray_effectors_free(base);
    fray_effectors_free(level);
    return game;
}

TEST(the_later_effector_wins_and_the_set_is_closed)
{
    fray_error error;
    fray_game *game = counting_game();
    fray_statements *batch = fray_statements_new(NULL);
    fray_statements_add(batch, "bump", NULL, 0);
    fray_statements_add(batch, "", NULL, 0);
    fray_statements_add(batch, "nudge", NULL, 0);
    fray_statements_append(batch, batch);
    assert_int_equal(fray_statements_count(batch), 4);
    assert_true(fray_game_apply(game, batch, NULL));
    fray_statements_add(batch, "levitate", NULL, 0);
    assert_false(fray_game_apply(game, batch, &error));
    assert_contains(error.message, "levitate");
    assert_int_equal(*(const int *)fray_world_state(fray_game_world(game)), 22);
    fray_statements_free(batch);
    fray_game_free(game);
}

static void say_each_turn(void *kind, const fray_world *world, const fray_occasion *occasion,
                          fray_statements *out)
{
    fray_statements_add(out, kind, NULL, 0);
}

static fray_scenario *extended(const char *text, const char *kind)
{
    fray_scenario *scenario = scenario_of(text);
    fray_game *game = counting_game();
    assert_true(fray_game_on(game, FRAY_AT_TURN_START, say_each_turn, (void *)kind, NULL));
    assert_true(fray_scenario_extend(scenario, game, NULL));
    fray_game_free(game);
    return scenario;
}

static int count_in(fray_encounter *encounter)
{
    return *(const int *)fray_world_state(fray_encounter_view(encounter, NULL, NULL));
}

TEST(a_games_state_and_facts_are_saved_with_the_fight)
{
    fray_error error;
    fray_scenario *scenario = extended(duel, "nudge");
    fray_encounter *encounter = begun(scenario, 1, 0);
    fray_statements *batch = fray_statements_new(NULL);
    fray_statements_add(batch, "bump", NULL, 0);
    fray_statements_say(batch, "add_fact", FRAY_TERMS("gate", "open"));
    assert_true(fray_encounter_apply(encounter, batch, NULL));
    assert_int_equal(count_in(encounter), 11);
    char *save = fray_encounter_save(encounter, NULL);
    fray_scenario *bare = scenario_of(save), *reread = extended(save, "nudge");
    assert_null(fray_encounter_start(bare, 0, &error));
    assert_contains(error.message, "the game that made it");
    fray_encounter *resumed = fray_encounter_start(reread, 0, NULL);
    assert_int_equal(count_in(resumed), 11);
    assert_true(fray_facts_holds(fray_world_facts(fray_encounter_view(resumed, NULL, NULL)),
                                 FRAY_TERMS("gate", "open")));
    assert_null(fray_world_state(fray_encounter_view(resumed, "guard", NULL)));
    fray_free(save);
    fray_statements_free(batch);
    fray_encounter_free(encounter);
    fray_encounter_free(resumed);
    fray_scenario_free(scenario);
    fray_scenario_free(bare);
    fray_scenario_free(reread);
}

TEST(a_producers_unknown_statement_is_named)
{
    fray_error error;
    fray_scenario *scenario = extended(duel, "levitate");
    assert_null(fray_encounter_start(scenario, 1, &error));
    assert_contains(error.message, "levitate");
    assert_null(fray_simulate(scenario, NULL, &error));
    assert_contains(error.message, "levitate");
    fray_scenario_free(scenario);
}

static int highest_face(void *extra, int sides)
{
    return sides + *(int *)extra;
}

static const fray_command *thrust_once(void *done, fray_encounter *encounter)
{
    static const fray_command thrust = {
        .size = sizeof thrust, .verb = "attack", .actor = "guard", .with = "spear", .target = "ogre"};
    return (*(int *)done)++ ? NULL : &thrust;
}

static void sum_damage(void *sum, const fray_event *event)
{
    if (strcmp(fray_event_kind(event), "damage") == 0 && strcmp(fray_event_word(event, "who"), "ogre") == 0)
        *(int *)sum += fray_event_number(event, "amount");
}

TEST(callbacks_decide_and_the_host_rolls)
{
    fray_error error;
    int done = 0, damage = 0, extra = 0;
    fray_scenario *scenario = scenario_of(duel);
    fray_encounter *encounter = fray_encounter_new(scenario, 1, 0, NULL);
    fray_encounter_set_dice(encounter, highest_face, &extra);
    assert_true(fray_encounter_control(encounter, "us", thrust_once, NULL, &done, NULL));
    assert_true(fray_encounter_run(encounter, sum_damage, &damage, NULL));
    assert_int_equal(damage, 6 + 6 + 1);
    fray_creature ogre = {.size = sizeof ogre};
    assert_true(fray_world_find(fray_encounter_view(encounter, "guard", NULL), "ogre", &ogre));
    assert_true(!ogre.known && !ogre.hp);
    done = 0;
    assert_false(fray_encounter_run(encounter, NULL, NULL, &error));
    assert_string_equal(error.code, "no_action");
    extra = 1;
    assert_true(fray_encounter_control(encounter, NULL, NULL, NULL, NULL, NULL));
    assert_false(fray_encounter_run(encounter, NULL, NULL, &error));
    assert_string_equal(error.code, "bad_die");
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

TEST(cooldowns_of_86_and_144_end_at_tick_720)
{
    fray_scenario *scenario =
        scenario_of("timing: cooldown\nsides:\n"
                    "- [{creature: guard, id: a, at: [0, 0], hp: 45, cooldown: 86, actions: [{id: hit, "
                    "attack: melee, to_hit: always, damage: 6 slashing}]}]\n"
                    "- [{creature: guard, id: b, at: [1, 0], hp: 160, cooldown: 144, actions: [{id: hit, "
                    "attack: melee, to_hit: always, damage: 10 slashing}]}]");
    fray_encounter *encounter = begun(scenario, 1, 0);
    assert_true(fray_encounter_run(encounter, NULL, NULL, NULL));
    const Creature *a = &encounter->visible->creatures[1], *b = a + 1;
    assert_int_equal(fray_world_time(fray_encounter_view(encounter, NULL, NULL)), 720);
    assert_int_equal(a->status, STATUS_DEAD);
    assert_int_equal(b->hp, 112);
    assert_int_equal(a->due - 720, 54);
    assert_int_equal(b->due - 720, 144);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

TEST(a_fight_built_in_code_can_be_saved)
{
    fray_scenario *scenario = fray_scenario_new(NULL);
    assert_true(fray_scenario_set_field(scenario, 9, 7, NULL) &&
                fray_scenario_add_side(scenario, "us", NULL) &&
                fray_scenario_add_character(scenario, "wizard", 3, NULL) &&
                fray_scenario_place(scenario, 2, 3, NULL) && fray_scenario_add_side(scenario, "them", NULL) &&
                fray_scenario_add_members(scenario, "wolf", 2, NULL) && fray_scenario_finish(scenario, NULL));
    fray_encounter *encounter = begun(scenario, 1, 0);
    for (int i = 0; i < 6; i++)
        step(encounter);
    char *save = fray_encounter_save(encounter, NULL);
    fray_scenario *reread = scenario_of(save);
    fray_encounter *resumed = fray_encounter_start(reread, 0, NULL);
    assert_same_text(fray_encounter_state_json(encounter), fray_encounter_state_json(resumed));
    fray_free(save);
    fray_encounter_free(encounter);
    fray_encounter_free(resumed);
    fray_scenario_free(scenario);
    fray_scenario_free(reread);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(facts_are_a_set_with_patterns_and_negation),
                                       cmocka_unit_test(the_later_effector_wins_and_the_set_is_closed),
                                       cmocka_unit_test(a_games_state_and_facts_are_saved_with_the_fight),
                                       cmocka_unit_test(a_producers_unknown_statement_is_named),
                                       cmocka_unit_test(callbacks_decide_and_the_host_rolls),
                                       cmocka_unit_test(cooldowns_of_86_and_144_end_at_tick_720),
                                       cmocka_unit_test(a_fight_built_in_code_can_be_saved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What a screen is told, through the public calls alone. Forecasts are held against what then happens. */
#include <stdio.h>

#include "support.h"

static fray_command command_of(const char *verb, const char *with, const char *target)
{
    fray_command command = FRAY_COMMAND_INIT;
    command.verb = verb;
    command.actor = "hero";
    command.with = with;
    command.target = target;
    return command;
}

static fray_scenario *duel(const char *hero, const char *foe, const char *more)
{
    char text[1024];
    snprintf(text, sizeof text,
             "{order: [hero, pal, foe], %s sides: [[{id: hero, at: [5, 5], %s}, {id: pal, creature: guard, "
             "at: [7, 5], "
             "current_hp: 1}], [{id: foe, creature: ogre, size: medium, at: [6, 5], hp: 900, %s}]]}",
             more, hero, foe);
    return scenario_of(text);
}

static const fray_forecast *forecast_of(fray_encounter *fight, const fray_command *command)
{
    fray_error error;
    const fray_forecast *forecast = fray_encounter_forecast(fight, command, &error);
    if (!forecast)
        fail_msg("%s", error.message);
    return forecast;
}

/* It takes what is offered for nothing, as a forecast supposes. */
static void play_out(fray_encounter *fight, const fray_command *command)
{
    assert_true(fray_encounter_submit(fight, command, NULL));
    while (fray_encounter_is_choice(fight)) {
        fray_command answer = command_of("use", "sneak-attack", NULL);
        if (fray_encounter_submit(fight, &answer, NULL))
            continue;
        answer.with = "graze";
        if (fray_encounter_submit(fight, &answer, NULL))
            continue;
        answer = command_of("pass", NULL, NULL);
        answer.actor = fray_encounter_waiting(fight);
        assert_true(fray_encounter_submit(fight, &answer, NULL));
    }
}

TEST(mean_damage_is_what_play_gives)
{
    enum { TRIES = 3000 };
    static const struct {
        const char *hero, *foe, *verb, *with, *first;
    } cases[] = {
        {"creature: guard", "", "attack", "spear", NULL},
        {"creature: guard", "resistances: piercing, conditions: paralyzed", "attack", "spear", NULL},
        {"creature: wyvern, size: medium", "", "attack", "sting", NULL},
        {"class: rogue, level: 3, weapons: rapier", "", "attack", "rapier", NULL},
        {"class: fighter, level: 4, weapons: greatsword, shield: false, masteries: greatsword, feats: "
         "[alert, defense]",
         "ac: 19", "attack", "greatsword", NULL},
        {"class: ranger, level: 2, weapons: shortsword", "", "attack", "shortsword", "hunters-mark"},
        {"class: barbarian, level: 1, weapons: greataxe", "", "attack", "greataxe", "rage"},
        {"creature: guard, spells: magic-missile, slots: [1]", "", "cast", "magic-missile", NULL},
        {"creature: guard, spells: scorching-ray, slots: [0, 1]", "vulnerabilities: fire", "cast",
         "scorching-ray", NULL},
        {"creature: guard, spells: inflict-wounds, slots: [1]", "", "cast", "inflict-wounds", NULL},
        {"class: wizard, level: 5, spells: fire-bolt", "", "cast", "fire-bolt", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fray_scenario *scenario = duel(cases[i].hero, cases[i].foe, "knowledge: stat_blocks,");
        fray_command command = command_of(cases[i].verb, cases[i].with, "foe");
        double foreseen = 0, dealt = 0;
        for (uint64_t trial = 0; trial < TRIES; trial++) {
            fray_encounter *fight = begun(scenario, 1, trial);
            if (cases[i].first) {
                bool is_rage = strcmp(cases[i].first, "rage") == 0;
                fray_command first =
                    command_of(is_rage ? "use" : "cast", cases[i].first, is_rage ? NULL : "foe");
                play_out(fight, &first);
            }
            if (trial == 0)
                foreseen = fray_forecast_target(forecast_of(fight, &command), 0)->damage;
            play_out(fight, &command);
            dealt += 900 - fight->visible->creatures[3].hp;
            fray_encounter_free(fight);
        }
        dealt /= TRIES;
        if (foreseen < 0.95 * dealt || foreseen > 1.05 * dealt)
            fail_msg("%s with %s: %.2f foreseen and %.2f dealt", cases[i].hero, cases[i].with, foreseen,
                     dealt);
        fray_scenario_free(scenario);
    }
}

TEST(a_forecast_has_cost_intent_area_and_path)
{
    fray_scenario *scenario =
        duel("class: cleric, level: 5, spells: [healing-word, spirit-guardians, bless]", "", "");
    fray_encounter *fight = begun(scenario, 1, 0);
    fray_command command = command_of("cast", "healing-word", "pal");
    const fray_forecast *forecast = forecast_of(fight, &command);
    assert_string_equal(forecast->cost, "bonus");
    assert_true(forecast->slot == 1 && forecast->helps && !forecast->harms);
    assert_true(fray_forecast_target(forecast, 0)->healing == 10); /* all that it lacks */

    command = command_of("cast", "spirit-guardians", NULL);
    forecast = forecast_of(fight, &command);
    assert_true(forecast->harms && forecast->slot == 3 && forecast->area_size >= 24);

    command = command_of("attack", "unarmed-strike", "foe");
    const fray_prospect *foe = fray_forecast_target(forecast_of(fight, &command), 0);
    assert_string_equal(foe->roll, "attack");
    assert_true(foe->guessed && foe->chance > 0 && foe->chance < 1);

    command = command_of("move", NULL, NULL);
    command.has_point = true;
    command.point = (fray_square){2, 5, 0};
    forecast = forecast_of(fight, &command);
    assert_true(forecast->path_length == 3 && forecast->feet == 15 && forecast->path[2].x == 2);
    assert_int_equal(forecast->provoke_count, 1);
    assert_string_equal(forecast->provokes[0], "foe");

    assert_true(fray_encounter_submit(fight, &command, NULL));
    fray_question question = {.size = sizeof question};
    assert_true(fray_encounter_question(fight, &question));
    assert_string_equal(question.why, "Hero is leaving the reach of Foe.");
    fray_error error;
    assert_null(fray_encounter_forecast(fight, &command, &error));
    assert_string_equal(error.code, "not_your_turn");
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

static fray_resource resource_named(const fray_world *world, const char *id)
{
    fray_resource resource = {.size = sizeof resource};
    for (int i = 0; fray_world_resource(world, "hero", i, &resource); i++) {
        if (strcmp(resource.id, id) == 0)
            return resource;
    }
    return (fray_resource){0};
}

TEST(a_sheet_is_for_its_own_side)
{
    fray_scenario *scenario = duel("class: wizard, level: 3, spells: [shield], precast: [], current_slots: "
                                   "[3, 0], items: potion-of-healing",
                                   "", "");
    fray_encounter *fight = begun(scenario, 1, 0);
    const fray_world *world = fray_encounter_view(fight, "pal", NULL);
    fray_sheet sheet = {.size = sizeof sheet};
    assert_false(fray_world_sheet(world, "foe", &sheet));
    assert_null(fray_world_describe(world, "foe"));
    assert_true(fray_world_sheet(world, "hero", &sheet) && sheet.level == 3 && sheet.has_reaction);
    assert_true(resource_named(world, "slots-1").left == 3 && resource_named(world, "slots-1").most == 4);
    assert_true(resource_named(world, "slots-2").left == 0 && resource_named(world, "slots-2").most == 2);
    assert_string_equal(resource_named(world, "potion-of-healing").recovers, "never");
    const char *order[2];
    assert_int_equal(fray_world_order(world, order, 2), 3);
    assert_string_equal(order[1], "pal");

    fray_command command = command_of("move", NULL, NULL);
    command.direction = "w";
    assert_true(fray_encounter_submit(fight, &command, NULL) &&
                fray_encounter_force(fight, 20, (int[]){12}, 1, NULL));
    command = command_of("attack", "greatclub", "hero");
    command.actor = "foe";
    assert_true(fray_encounter_submit(fight, &command, NULL));
    fray_question question = {.size = sizeof question};
    assert_true(fray_encounter_question(fight, &question));
    assert_string_equal(question.with, "shield");
    assert_string_equal(question.why, "Foe hits Hero with Greatclub.");
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mean_damage_is_what_play_gives),
        cmocka_unit_test(a_forecast_has_cost_intent_area_and_path),
        cmocka_unit_test(a_sheet_is_for_its_own_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Characters as players write them: loose names, and things that the SRD lacks. */
#include <stdio.h>

#include "engine/base/writer.h"
#include "support.h"

static fray_scenario *fight_of(const char *keys, fray_error *error)
{
    char text[1024];
    snprintf(text, sizeof text,
             "spells: [{name: Frost Lance, level: 1, range: 30, do: {damage: 2d6 cold}}]\n"
             "creatures: [{name: Ada, %s}]\nsides: [[{creature: ada}], [{creature: wolf}]]",
             keys);
    return fray_scenario_parse("test.yaml", text, strlen(text), error);
}

static fray_scenario *sound_fight_of(const char *keys)
{
    fray_error error;
    fray_scenario *scenario = fight_of(keys, &error);
    if (!scenario)
        fail_msg("%s", error.message);
    return scenario;
}

static char *sheet_of(const char *keys)
{
    fray_scenario *scenario = sound_fight_of(keys);
    char *sheet = fray_content_describe(scenario, "ada", NULL);
    fray_scenario_free(scenario);
    return sheet;
}

/* The lines about custom things that are not run. */
static char *not_run_for(const char *keys)
{
    fray_scenario *scenario = sound_fight_of(keys);
    Writer out = {0};
    for (int i = 0; i < fray_scenario_unmodelled_count(scenario); i++) {
        if (strstr(fray_scenario_unmodelled(scenario, i), "custom"))
            write_text(&out, "%s;", fray_scenario_unmodelled(scenario, i));
    }
    fray_scenario_free(scenario);
    return writer_finish(&out);
}

#define FIGHTER "class: fighter, level: 4, "

TEST(names_are_understood_as_players_write_them)
{
    const char *same[][2] = {
        {FIGHTER "species: wood elf", FIGHTER "species: elf, choices: {elven-lineage: wood-elf}"},
        {FIGHTER "species: Elf (Wood)", FIGHTER "species: elf, choices: {elven-lineage: wood-elf}"},
        {FIGHTER "species: Drow", FIGHTER "species: elf, choices: {elven-lineage: drow}"},
        {FIGHTER "species: Hill Dwarf", FIGHTER "species: dwarf"},
        {FIGHTER "species: Blue Dragonborn",
         FIGHTER "species: dragonborn, choices: {draconic-ancestry: blue}"},
        {FIGHTER "armor: splint", FIGHTER "armor: splint-armor"},
        {FIGHTER "armor: +1 half plate", FIGHTER "armor: half-plate-armor +1"},
        {FIGHTER "armor: chainmail", FIGHTER "armor: chain-mail"},
        {FIGHTER "armor: Plate Mail", FIGHTER "armor: plate-armor"},
        {FIGHTER "weapons: [+1 long sword, 'Crossbow, light', javelins]",
         FIGHTER "weapons: [longsword +1, light-crossbow, javelin]"},
        {FIGHTER "items: [Potion of Greater Healing, healing potion]",
         FIGHTER "items: [potion-of-healing-greater, potion-of-healing]"},
        {FIGHTER "feats: ['Fighting Style: Defense', ASI, Magic Initiate (Druid)]", FIGHTER
         "feats: [defense, ability-score-improvement, magic-initiate], choices: {magic-initiate: druid}"},
        {FIGHTER "abilities: {Strength: 12}", FIGHTER "abilities: {str: 12}"},
        {"class: {fighter: 1, cleric: 3}, subclass: Life Domain", "class: {fighter: 1, cleric: 3}"},
        {"class: monk, level: 3, subclass: Way of the Open Hand", "class: monk, level: 3"},
        {"class: wizard, level: 3, subclass: evocation, spells: [Someone's Acid Arrow]",
         "class: wizard, level: 3, spells: [acid-arrow]"},
    };
    for (int i = 0; i < COUNT_OF(same); i++)
        assert_same_text(sheet_of(same[i][0]), sheet_of(same[i][1]));
}

TEST(a_name_that_may_mean_something_else_is_not_guessed)
{
    const char *unclear[] = {
        FIGHTER "species: half-elf",
        FIGHTER "species: sea elf",
        FIGHTER "weapons: [crossbow]",
        FIGHTER "items: [belt of giant strength]",
        FIGHTER "species: wood elf, choices: {elven-lineage: drow}",
        "class: druid, level: 3, subclass: Circle of the Moon",
    };
    for (int i = 0; i < COUNT_OF(unclear); i++)
        assert_null(fight_of(unclear[i], NULL));
}

TEST(a_species_a_background_and_a_class_can_be_custom)
{
    const char *keys =
        "class: {custom: Tinker, hit_die: 10, saves: [con, int], casting: {ability: int, progression: half}},"
        " level: 5, species: {custom: Catfolk}, background: {custom: Sailor}, speed: 35,"
        " abilities: {con: 14, int: 18}, spells: [fire-bolt, cure-wounds, web]";
    char *sheet = sheet_of(keys);
    assert_contains(sheet, "Tinker 5, Catfolk Sailor");
    assert_contains(sheet, "HP 44 =");
    assert_contains(sheet, "Slots from level 1: 4, 2");
    assert_contains(sheet, "DC 15 =");
    assert_contains(sheet, "Web");
    fray_free(sheet);
    assert_same_text(
        not_run_for(keys),
        strdup("Ada: Tinker (a custom class) is not run;Ada: Catfolk (a custom species) is not run;"));
}

TEST(a_custom_subclass_grants_any_spell_that_there_is_a_slot_for)
{
    char *sheet = sheet_of("class: cleric, level: 5, subclass: {custom: Sun}, spells: [fireball]");
    assert_contains(sheet, "Fireball");
    fray_free(sheet);
    assert_null(fight_of("class: cleric, level: 5, spells: [fireball]", NULL));
    assert_null(fight_of("class: cleric, level: 3, subclass: {custom: Sun}, spells: [fireball]", NULL));
}

#define GAIN(name) "{name: " name ", modifiers: {ac: 1}}"

TEST(what_the_user_has_written_is_not_listed_as_not_run)
{
    const char *cases[][2] = {
        {FIGHTER "feats: [{custom: Guard}], gains: [" GAIN("Guard") "]", ""},
        {FIGHTER "feats: [{custom: Guard}], gains: [" GAIN("Trip") "]",
         "Ada: Guard (a custom feat) is not run;"},
        {FIGHTER "subclass: {custom: Duelist}, gains: [" GAIN("Trip") "]", ""},
        {FIGHTER "subclass: {custom: Duelist}, feats: [{custom: Guard}], gains: [" GAIN("Guard") "]",
         "Ada: Duelist (a custom subclass) is not run;"},
        {FIGHTER "subclass: {custom: Duelist}, species: {custom: Catfolk}, gains: [" GAIN("Trip") "]",
         "Ada: Catfolk (a custom species) is not run;"},
        {FIGHTER "species: {custom: Catfolk, written: true}", ""},
        {"class: wizard, spells: [{custom: Frost Lance}, {custom: Sleet}]",
         "Ada: Sleet (a custom spell) is not run;"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_same_text(not_run_for(cases[i][0]), strdup(cases[i][1]));
}

TEST(a_member_can_write_what_its_character_left_custom)
{
    fray_scenario *scenario =
        scenario_of("creatures: [{name: Ada, class: fighter, feats: [{custom: Guard}]}]\n"
                    "sides: [[{creature: ada, gains: [" GAIN("Guard") "]}], [{creature: wolf}]]");
    assert_int_equal(fray_scenario_unmodelled_count(scenario), 0);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_understood_as_players_write_them),
        cmocka_unit_test(a_name_that_may_mean_something_else_is_not_guessed),
        cmocka_unit_test(a_species_a_background_and_a_class_can_be_custom),
        cmocka_unit_test(a_custom_subclass_grants_any_spell_that_there_is_a_slot_for),
        cmocka_unit_test(what_the_user_has_written_is_not_listed_as_not_run),
        cmocka_unit_test(a_member_can_write_what_its_character_left_custom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

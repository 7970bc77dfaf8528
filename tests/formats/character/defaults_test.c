/* What a character takes where its user made no choice. */
#include <stdio.h>

#include "support.h"

enum { TEXT_BYTES = 2048 };

/* The first member, as the fight starts. */
static Creature first_member_of(const char *text)
{
    fray_scenario *scenario = scenario_of(text);
    fray_encounter *encounter = begun(scenario, 1, 0);
    Creature member = encounter->fight.world->creatures[1];
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    return member;
}

static Creature member_with(const char *keys)
{
    char text[TEXT_BYTES];
    snprintf(text, sizeof text, "sides: [[{%s}], [{creature: wolf}]]", keys);
    return first_member_of(text);
}

static Creature defined_with(const char *keys, const char *side_keys, const char *member_keys)
{
    char text[TEXT_BYTES];
    snprintf(text, sizeof text,
             "creatures: [{name: Ada, %s}]\nsides: [{%s members: [{%s creature: ada}]}, [{creature: wolf}]]",
             keys, side_keys, member_keys);
    return first_member_of(text);
}

static void assert_ac_and_slots(Creature who, int ac, int first_level_slots)
{
    assert_int_equal(who.stats.ac, ac);
    assert_int_equal(who.slots[0], first_level_slots);
}

static void assert_sheet_has(const char *keys, const char *part)
{
    char *made = fray_character_json("", keys, strlen(keys), NULL);
    assert_non_null(made);
    assert_contains(made, part);
    fray_free(made);
}

static void assert_refused(const char *text, const char *part)
{
    fray_error error;
    assert_null(fray_scenario_parse("test.yaml", text, strlen(text), &error));
    assert_contains(error.message, part);
}

#define WIZARD "class: wizard, level: 3"
#define EVERY_CHOICE                                                                                         \
    WIZARD                                                                                                   \
    ", armor: none, shield: false, species: human, background: sage, feats: [], abilities: {dex: 13}, "      \
    "skills: [], expertise: [], weapons: [dagger], masteries: [], spells: [mage-armor]"

TEST(mage_armor_is_cast_and_paid_for_once)
{
    assert_ac_and_slots(member_with(WIZARD), 14, 3);
    assert_ac_and_slots(member_with(WIZARD ", precast: [mage-armor]"), 14, 3);
    assert_ac_and_slots(member_with(WIZARD ", spells: [mage-armor]"), 14, 3);
    assert_ac_and_slots(defined_with(WIZARD, "", ""), 14, 3);
}

TEST(an_empty_precast_turns_it_off)
{
    assert_ac_and_slots(member_with(WIZARD ", precast: []"), 11, 4);
    assert_ac_and_slots(defined_with(WIZARD ", precast: []", "", ""), 11, 4);
    assert_ac_and_slots(defined_with(WIZARD, "", "precast: [],"), 11, 4);
}

TEST(one_who_cannot_cast_it_does_without)
{
    assert_ac_and_slots(member_with(WIZARD ", current_slots: [0]"), 11, 0);
    assert_ac_and_slots(member_with(WIZARD ", armor: leather"), 12, 4);
    assert_ac_and_slots(member_with(WIZARD ", spells: [shield]"), 11, 4);
}

TEST(a_sheet_that_makes_every_choice_has_cast_only_what_it_says)
{
    assert_ac_and_slots(defined_with(EVERY_CHOICE, "", ""), 11, 4);
    assert_ac_and_slots(defined_with(EVERY_CHOICE ", precast: [mage-armor]", "", ""), 14, 3);
    assert_sheet_has("{" WIZARD "}", "precast: [mage-armor]");
    assert_refused("creatures: [{name: Ada, " WIZARD
                   ", precast: [aid]}]\nsides: [[{creature: ada}], [{creature: wolf}]]",
                   "no spell named \"aid\"");
}

TEST(the_report_says_what_is_cast_and_that_there_are_no_magic_items)
{
    fray_scenario *scenario = scenario_of("sides: [[{" WIZARD "}], [{creature: rat}]]");
    fray_report *report = simulated(scenario, 1, 1);
    char *text = fray_report_json(report);
    assert_contains(text, "\"ac\":14,\"precast\":[\"Mage Armor\"]");
    assert_contains(text, "They have no magic items");
    fray_free(text);
    fray_report_free(report);
    fray_scenario_free(scenario);
}

TEST(a_fighting_style_fits_the_weapon)
{
    assert_sheet_has("{class: fighter}", "Feats: savage-attacker, defense,");
    assert_sheet_has("{class: fighter, weapons: [longbow]}", "Feats: savage-attacker, archery,");
    assert_sheet_has("{class: paladin, level: 2, weapons: [maul]}",
                     "Feats: savage-attacker, great-weapon-fighting,");
    assert_sheet_has("{class: ranger, level: 2}", "Feats: alert, archery,");
    assert_sheet_has("{class: ranger, level: 2, weapons: [scimitar, scimitar]}",
                     "Feats: alert, two-weapon-fighting,");
    assert_sheet_has("{class: ranger, level: 2, weapons: [scimitar]}", "Feats: alert, defense,");
}

TEST(typical_gear_follows_the_level)
{
    assert_sheet_has("{class: fighter, level: 2, gear: typical}", "Potion of Healing");
    assert_sheet_has("{class: fighter, level: 5, gear: typical}", "magic +1");
    assert_sheet_has("{class: fighter, level: 11, gear: typical}", "magic +2");
    assert_sheet_has("{class: fighter, level: 17, gear: typical, weapons: [longsword +1]}", "magic +1");
    assert_sheet_has("{class: monk, level: 17, gear: typical}", "Bracers of Defense");
    assert_sheet_has("{class: wizard, level: 17, gear: typical}", "Wand of the War Mage +3");
    int plain = member_with("class: fighter, level: 17").stats.ac;
    assert_int_equal(member_with("class: fighter, level: 17, gear: typical").stats.ac, plain + 3);
}

TEST(gear_is_given_by_a_side_a_character_or_a_member)
{
    static const char *const wizard = "class: wizard, level: 5";
    assert_int_equal(defined_with(wizard, "", "").stats.ac, 14);
    assert_int_equal(defined_with(wizard, "gear: typical,", "").stats.ac, 15);
    assert_int_equal(defined_with(wizard, "", "gear: typical,").stats.ac, 15);
    assert_int_equal(defined_with(wizard, "gear: typical,", "gear: none,").stats.ac, 14);
    assert_int_equal(
        first_member_of("sides: [{gear: typical, members: [{class: wizard, level: 5}]}, [{creature: wolf}]]")
            .stats.ac,
        15);
    assert_refused("sides: [[{class: monk}], [{creature: wolf, gear: typical}]]", "only a character");
    assert_refused("sides: [[{class: monk, gear: typcal}], [{creature: wolf}]]", "did you mean \"typical\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mage_armor_is_cast_and_paid_for_once),
        cmocka_unit_test(an_empty_precast_turns_it_off),
        cmocka_unit_test(one_who_cannot_cast_it_does_without),
        cmocka_unit_test(a_sheet_that_makes_every_choice_has_cast_only_what_it_says),
        cmocka_unit_test(the_report_says_what_is_cast_and_that_there_are_no_magic_items),
        cmocka_unit_test(a_fighting_style_fits_the_weapon),
        cmocka_unit_test(typical_gear_follows_the_level),
        cmocka_unit_test(gear_is_given_by_a_side_a_character_or_a_member)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

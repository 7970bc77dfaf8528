/* All of a file's mistakes are found at once, each with its place, and none brings on others. */
#include <stdio.h>

#include "engine/base/writer.h"
#include "support.h"

/* `paths` has the path of each mistake in order, joined by spaces, as in "sides.0.1.hp order.2". */
static void assert_mistakes(const char *text, const char *paths)
{
    fray_mistakes *mistakes = fray_check_text("test.yaml", text, strlen(text), NULL);
    assert_non_null(mistakes);
    Writer found = {0};
    for (int i = 0; i < fray_mistakes_count(mistakes); i++) {
        const fray_mistake *mistake = fray_mistakes_at(mistakes, i);
        write_text(&found, "%s%s", i ? " " : "", mistake->path_length ? "" : "top");
        for (int step = 0; step < mistake->path_length; step++) {
            if (mistake->path[step].key)
                write_text(&found, "%s%s", step ? "." : "", mistake->path[step].key);
            else
                write_text(&found, "%s%d", step ? "." : "", mistake->path[step].index);
        }
    }
    char *all = writer_finish(&found), *json = fray_mistakes_json(mistakes);
    if (strcmp(all, paths) != 0)
        fail_msg("found %s\nwanted %s\n%s", all, paths, json);
    fray_free(json);
    free(all);
    fray_mistakes_free(mistakes);
}

#define WOLF "- [{creature: wolf}]\n"

TEST(a_scenario_has_all_its_mistakes_listed)
{
    assert_mistakes(
        "round_limit: 0\n"
        "name: a\n"
        "name: b\n"
        "map:\n"
        "  light: dusk\n"
        "  size: [9, 9]\n"
        "  hazards: [{at: [20, 1], do: {damage: 1d6 fire}}, {at: [1, 1], do: {damage: 1d6 fier}}]\n"
        "creatures:\n"
        "- id: a\n"
        "  ac: high\n"
        "  resistances: [fier, cold, colt]\n"
        "  actions: [{id: b, attack: mele, to_hit: x, damage: 1d6 fire}, {id: c, do: [hael, {push: far}]}]\n"
        "sides:\n"
        "- [{creature: orge, hp: -1}, {creature: guard, id: g, conditions: [pron, blind]}]\n"
        "- {members: {creature: wolf}, tactics: clever}\n"
        "facts: [[not, a], b]\n"
        "triggers: [{when: {round: 0}, then: [{add_fact: [a]}]}, {when: {round: 1}}]\n",
        "round_limit top map.light map.hazards.0.at map.hazards.1.do.damage creatures.0 creatures.0.ac "
        "creatures.0.resistances.0 creatures.0.resistances.2 creatures.0.actions.0.attack "
        "creatures.0.actions.0.to_hit creatures.0.actions.1.do.0 creatures.0.actions.1.do.1.push "
        "sides.0.0.creature sides.0.0.hp sides.0.1.conditions.0 sides.0.1.conditions.1 "
        "sides.1.tactics facts.0 facts.1 triggers.0.when.round triggers.1");
}

TEST(every_member_that_is_badly_placed_is_listed)
{
    assert_mistakes("map: {rows: ['#.......', '#.......']}\nsides:\n"
                    "- [{creature: guard, at: [0, 0]}, {creature: guard, at: [0, 1]}, {creature: orge}]\n"
                    "- [{creature: wolf, at: [40, 1]}]\n",
                    "sides.0.0.at sides.0.1.at sides.0.2.creature sides.1.0.at");
}

TEST(one_mistake_brings_on_no_others)
{
    const char *cases[][2] = {
        {"sdies: []\n", "sdies"},
        {"creatrues: [{id: a}]\nsides:\n- [{creature: a}]\n" WOLF, "creatrues"},
        {"creatures: [{id: a, ac: 9, hpp: 9}]\nsides:\n- [{creature: a, current_hp: 5, ac: 3}]\n" WOLF,
         "creatures.0.hpp"},
        {"creatures: [{id: a, ac: 9, hp: 9, multiattack: {b: 2}, actoins: [{id: b}]}]\n",
         "creatures.0.actoins"},
        {"spells: [{id: zap, level: x}]\nsides:\n- [{class: wizard, spells: [zap]}, {creature: mage, spells: "
         "[zap]}]\n" WOLF,
         "spells.0.level"},
        {"include: [a.yaml]\nsides:\n- [{creature: ada, at: [50, 50]}]\n" WOLF, "include.0"},
        {"order: [ogre, wolf]\ntriggers: [{when: {dies: ogre}, then: {damage: [ogre, 1]}}]\nsides:\n- "
         "[{creature: orge}]\n" WOLF,
         "sides.0.0.creature"},
        {"order: [ogre-1, ogre-2, wolf]\nsides:\n- [{creature: ogre, cuont: 2, at: [[1, 1], [5, 5]]}]\n" WOLF,
         "sides.0.0.cuont"},
        {"order: [orge, wolf]\nsides:\n- [{creature: ogre}]\n" WOLF, "order.0"},
        {"sides:\n- [{craeture: ogre}]\n" WOLF, "sides.0.0.craeture"},
        {"sides:\n- {membres: [{creature: ogre}]}\n" WOLF, "sides.0.membres"},
        {"map: {rows: ['...', '....', '....'], lights: {at: [3, 0], dim: 5}}\nsides:\n" WOLF WOLF,
         "map.rows.0"},
        {"map: {size: [500, 40], regions: {at: [35, 35]}}\nsides:\n- [{creature: ogre, at: [90, 1]}]\n" WOLF,
         "map.size.0"},
        {"{class: wizzard, level: 5, subclass: evoker, spells: [fireball], feats: [alert], skills: [arcana]}",
         "class"},
        {"{class: wizard, level: five, subclass: evoker, spells: [fireball]}", "level"},
        {"{class: wizard, levle: 5, subclass: evoker, spells: [fireball]}", "levle"},
        {"{class: wizard, species: humna, background: sage, feats: [magic-initiate, alert]}", "species"},
        {"{class: rogue, skills: [staelth], expertise: [stealth]}", "skills.0"},
        {"creatures: [{name: a, calss: cleric, species: dwarf, armor: +1 plate}]", "creatures.0.calss"},
        {"{class: {cusotm: Tinker, hit_die: 8, saves: [con]}, level: 3, subclass: smith}", "class.cusotm"},
        {"{class: cleric, level: 5, subclass: {cusotm: Sun}, spells: [fireball]}", "subclass.cusotm"},
        {"sides: [\n", "top"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_mistakes(cases[i][0], cases[i][1]);
}

TEST(a_character_has_its_unknown_names_and_broken_rules_listed_together)
{
    assert_mistakes(
        "{class: cleric, level: 3, armor: splnt, weapons: [mase, club, axe +7], abilities: {wis: 24, lck: 3},"
        " spells: [bles, fireball, flame-strike], items: [ring of protecton], speed: fast,"
        " choices: {divine-order: guardian}}",
        "armor weapons.0 weapons.2 abilities abilities.lck spells.0 spells.1 spells.2 items.0 speed "
        "choices.divine-order");
    assert_mistakes(
        "{class: cleric, level: 3, feats: [alert, boon-of-fate], spells: [bles, fireball, flame-strike]}",
        "feats.1 spells.0 spells.1 spells.2");
}

TEST(days_and_tests_list_a_shared_mistake_once)
{
    assert_mistakes("party: [{class: fighter, armor: plaet}]\nfights:\n"
                    "- {foes: [{creature: orge}]}\n- {rest: nap}\n- {foes: [{creature: wolf, count: 0}]}\n",
                    "party.0.armor fights.0.foes.0.creature fights.1.rest fights.2.foes.0.count");
    assert_mistakes("sides: [[{creature: orge}], [{creature: wolf}]]\ntests:\n"
                    "- {name: a, script: [{expct: {}}]}\n- {name: b}\n- {name: c, script: 3}\n",
                    "sides.0.0.creature tests.0.script.0.expct tests.1 tests.2.script");
}

TEST(a_mistake_has_its_place_and_loading_names_them_all)
{
    const char *text = "sides:\n- [{creature: orge}]\n- [{creature: wolf, \"h\\np\": 1}]\n";
    fray_mistakes *mistakes = fray_check_text("a.yaml", text, strlen(text), NULL);
    char *json = fray_mistakes_json(mistakes);
    assert_contains(json, "{\"file\":\"a.yaml\",\"line\":2,\"column\":15,\"message\":\"no creature named");
    assert_contains(json, "\"path\":[\"sides\",0,0,\"creature\"]}");
    assert_null(strchr(fray_mistakes_at(mistakes, 1)->message, '\n'));
    assert_null(fray_mistakes_at(mistakes, 2));
    fray_free(json);
    fray_mistakes_free(mistakes);
    fray_error error;
    assert_null(fray_scenario_parse("a.yaml", text, strlen(text), &error));
    assert_contains(error.message, "\"ogre\"?\na.yaml:3:21: unknown key");
}

TEST(reading_stops_at_the_limit_of_mistakes)
{
    Writer out = {0};
    write_text(&out, "creatures:\n");
    for (int i = 0; i < 2 * FRAY_MAX_MISTAKES; i++)
        write_text(&out, "- {id: a%d, ac: x, hp: 1}\n", i);
    fray_mistakes *mistakes = fray_check_text("a.yaml", out.text, (size_t)out.length, NULL);
    assert_int_equal(fray_mistakes_count(mistakes), FRAY_MAX_MISTAKES);
    fray_mistakes_free(mistakes);
    fray_error error;
    assert_null(fray_content_parse("a.yaml", out.text, (size_t)out.length, &error));
    assert_contains(error.message, "more, which `fray check` lists");
    free(out.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scenario_has_all_its_mistakes_listed),
        cmocka_unit_test(every_member_that_is_badly_placed_is_listed),
        cmocka_unit_test(one_mistake_brings_on_no_others),
        cmocka_unit_test(a_character_has_its_unknown_names_and_broken_rules_listed_together),
        cmocka_unit_test(days_and_tests_list_a_shared_mistake_once),
        cmocka_unit_test(a_mistake_has_its_place_and_loading_names_them_all),
        cmocka_unit_test(reading_stops_at_the_limit_of_mistakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

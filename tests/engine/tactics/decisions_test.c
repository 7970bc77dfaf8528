/* Fights with one plainly right way to play them. The first side is the one that is judged. */
#include <stdio.h>

#include "watching.h"

TEST(a_mark_goes_on_a_foe)
{
    const char *text =
        BLOCKS "sides: [[{class: ranger, level: 3, spells: [cure-wounds]}, {creature: champion}],"
               " [{creature: dummy, hp: 150}]]";
    assert_never(text, EVENT_casts, .with = "hunters-mark", .other = "champion");
    assert_mostly(text, EVENT_casts, .with = "hunters-mark", .other = "dummy", .by_round = 2);
}

TEST(the_greater_threat_is_struck_and_held_first)
{
    const char *text =
        BLOCKS "knowledge: stat_blocks\n"
               "sides: [[{creature: champion, at: [4, 4]},"
               " {creature: caster, at: [0, 4], spells: [fire-bolt, hold-person], slots: [0, 1]}],"
               " [{creature: dummy, at: [5, 4]}, {creature: reaver, hp: 110, at: [5, 5]}]]";
    assert_never(text, EVENT_attack_roll, .who = "champion", .other = "dummy", .by_round = 1);
    assert_never(text, EVENT_casts, .with = "hold-person", .other = "dummy", .by_round = 2);
    assert_mostly(text, EVENT_casts, .with = "hold-person", .other = "reaver");
}

TEST(an_unknown_foe_is_judged_by_what_it_does)
{
    const char *text = BLOCKS "order: [dummy, reaver, champion]\n"
                              "sides: [[{creature: champion, hp: 400, ac: 5, at: [4, 4]}],"
                              " [{creature: dummy, at: [5, 4]}, {creature: reaver, at: [5, 5]}]]";
    assert_never(text, EVENT_attack_roll, .who = "champion", .other = "dummy", .by_round = 1);
}

TEST(an_area_spares_a_friend_who_stands_by_the_foes)
{
    const char *text =
        BLOCKS "map: {size: [20, 9]}\n"
               "sides: [[{creature: caster, at: [0, 4], spells: [fire-bolt, fireball], slots: [0, 0, 2]},"
               " {creature: champion, at: [9, 4]}],"
               " [{creature: reaver, count: 3, speed: 0, at: [[10, 3], [10, 4], [10, 5]]}]]";
    assert_mostly(text, EVENT_casts, .with = "fireball", .by_round = 1);
    assert_never(text, EVENT_damage, .who = "champion", .other = "caster");
}

TEST(a_flier_with_the_longer_reach_stays_aloft)
{
    const char *text = BLOCKS "sides: [[{creature: young-green-dragon}], [{creature: champion, count: 3}]]";
    assert_mostly(text, EVENT_attack_roll, .who = "young-green-dragon", .aloft = true);
    assert_in_range(play(text, (Sought){0}).won, FIGHTS - 1, FIGHTS);
}

TEST(a_metallic_dragon_uses_its_second_breath)
{
    assert_sometimes(BLOCKS
                     "map: {size: [12, 8], ceiling: 15}\n"
                     "sides: [[{creature: young-brass-dragon}], [{creature: champion, count: 4, hp: 90}]]",
                     EVENT_uses, .with = "sleep-breath");
}

/* A command that the rules refuse stops the fight, and so fails the test. */
TEST(no_further_area_is_put_where_it_cannot_go)
{
    assert_mostly(BLOCKS
                  "map: hall\nround_limit: 3\n"
                  "sides: [[{creature: caster, count: 3, slots: [0, 0, 0, 0, 0, 3], spells: [wall-of-ice]},"
                  " {creature: reaver}], [{creature: champion, count: 5}]]",
                  EVENT_casts, .with = "wall-of-ice");
}

TEST(an_archer_does_not_charge_a_crowd)
{
    assert_never("map: {size: [24, 24]}\norder: [rogue, fighter, gnoll-warrior-1, gnoll-warrior-2, "
                 "gnoll-warrior-3, gnoll-warrior-4]\n"
                 "sides: [[{class: rogue, level: 3}, {class: fighter, level: 3}], [{creature: gnoll-warrior, "
                 "count: 4}]]",
                 EVENT_attack_roll, .who = "rogue", .with = "shortsword", .by_round = 1);
}

TEST(a_troll_that_is_down_is_burned)
{
    const char *text =
        BLOCKS "sides: [[{creature: champion, count: 3},"
               " {creature: caster, spells: [ray-of-frost, fire-bolt]}], [{creature: troll, hp: 40}]]";
    Results results = play(text, (Sought){0});
    assert_in_range(results.won, FIGHTS - 2, FIGHTS);
    assert_in_range(results.rounds, FIGHTS, 7 * FIGHTS);
}

TEST(a_banished_foe_is_let_back_and_not_searched_for)
{
    const char *text =
        BLOCKS "sides: [[{creature: champion, count: 3}, {creature: caster, spells: [fire-bolt, banishment],"
               " slots: [0, 0, 0, 1], tactics: {open_with: [banishment]}}],"
               " [{creature: reaver, count: 2, abilities: {cha: 1}}]]";
    assert_never(text, EVENT_uses, .with = "search");
    assert_sometimes(text, EVENT_uses, .with = "stop-concentrating");
    assert_in_range(play(text, (Sought){0}).rounds, FIGHTS, 8 * FIGHTS);
}

TEST(a_wall_that_shuts_the_foe_out_is_broken)
{
    const char *text = BLOCKS
        "map: {size: [14, 4], ceiling: 10}\n"
        "sides: [[{creature: champion, count: 2, at: [[0, 1], [0, 2]]}],"
        " [{creature: caster, at: [13, 1], tactics: cower, slots: [0, 0, 0, 0, 0, 1], spells: [wall-of-ice],"
        " precast: [{spell: wall-of-ice, point: [7, 2]}]}]]";
    assert_in_range(play(text, (Sought){0}).won, FIGHTS - 2, FIGHTS);
}

TEST(a_dying_friend_is_picked_up)
{
    assert_mostly(
        BLOCKS
        "sides: [[{class: bard, level: 3, at: [0, 0]}, {creature: champion, current_hp: 0, at: [3, 0]}],"
        " [{creature: reaver, at: [25, 0]}]]",
        EVENT_heals, .who = "champion", .by_round = 1);
}

TEST(no_turn_ends_in_a_fire)
{
    assert_never(BLOCKS
                 "map: {size: [8, 8], hazards: [{name: Coals, at: [3, 3], when: [turn_end], do: {damage: 2d6 "
                 "fire}}]}\n"
                 "sides: [[{creature: reaver, at: [3, 3]}], [{creature: dummy, speed: 0, at: [4, 3]}]]",
                 EVENT_damage, .who = "reaver", .with = "coals");
}

TEST(an_attack_is_readied_for_a_foe_that_must_come)
{
    assert_mostly(BLOCKS
                  "map: {size: [30, 3]}\n"
                  "sides: [[{creature: champion, speed: 0, at: [0, 1]}], [{creature: dummy, at: [20, 1]}]]",
                  EVENT_uses, .who = "champion", .with = "ready");
}

TEST(killers_go_for_their_objective)
{
    const char *text =
        BLOCKS "sides:\n"
               "- {objective: {dies: dummy}, members: [{creature: reaver, count: 2}]}\n"
               "- {tactics: simple, members: [{creature: champion, count: 3, hp: 200}, {creature: dummy}]}";
    assert_in_range(play(text, (Sought){0}).won, 3 * FIGHTS / 4, FIGHTS);
}

TEST(a_lever_that_an_objective_needs_is_pulled)
{
    const char *text =
        BLOCKS "facts: [[gate, shut]]\n"
               "map: {size: [20, 8], objects: [{name: lever, at: [0, 7]}]}\n"
               "triggers: [{when: {uses: lever}, then: [{remove_fact: [gate, shut]}]}]\n"
               "sides:\n"
               "- {objective: {fact: [not, gate, shut]}, members: [{creature: champion, at: [9, 0]}]}\n"
               "- [{creature: dummy, hp: 5000, at: [19, 0]}]";
    Results results = play(text, (Sought){0});
    assert_int_equal(results.won, FIGHTS);
    assert_in_range(results.rounds, FIGHTS, 2 * FIGHTS);
}

TEST(a_rogue_uses_cunning_strike)
{
    assert_sometimes(
        BLOCKS
        "knowledge: stat_blocks\n"
        "sides: [[{class: rogue, level: 7}, {creature: champion, count: 3}], [{creature: reaver, hp: 400}]]",
        EVENT_test, .who = "reaver");
}

TEST(a_sorcerer_makes_slots_when_it_runs_out)
{
    assert_mostly(BLOCKS "sides: [[{class: sorcerer, level: 6, current_slots: [0, 0, 0], precast: []}, "
                         "{creature: champion, count: 2}],"
                         " [{creature: dummy, count: 4, hp: 120}]]",
                  EVENT_uses, .with = "create-spell-slot");
}

TEST(a_monk_keeps_its_focus_until_a_foe_is_near)
{
    assert_never(
        BLOCKS "map: {size: [60, 4]}\ndistance: 250\nsides: [[{class: monk, level: 5}], [{creature: dummy}]]",
        EVENT_uses, .with = "flurry-of-blows", .by_round = 1);
}

TEST(casual_play_is_between_simple_and_smart)
{
    const char *party =
        "members: [{class: fighter, level: 5}, {class: cleric, level: 5}, {class: wizard, level: 5}]";
    char text[512];
    snprintf(text, sizeof text, "sides: [{tactics: casual, %s}, {tactics: simple, %s}]", party, party);
    assert_in_range(play(text, (Sought){0}).won, 3 * FIGHTS / 4, FIGHTS);
    snprintf(text, sizeof text, "sides: [{tactics: smart, %s}, {tactics: casual, %s}]", party, party);
    assert_in_range(play(text, (Sought){0}).won, FIGHTS / 2, FIGHTS);
}

TEST(a_brawler_keeps_to_the_foe_that_it_has_worn_down)
{
    const char *text = BLOCKS
        "order: [reaver, first, second]\n"
        "sides: [[{creature: reaver, at: [4, 4]}], [{creature: dummy, id: first, hp: 400, ac: 1, at: [5, 4]},"
        " {creature: dummy, id: second, hp: 400, ac: 1, at: [5, 5]}]]";
    assert_never(text, EVENT_attack_roll, .who = "reaver", .other = "second", .by_round = 5);
}

TEST(a_thrower_makes_all_its_attacks)
{
    const char *text =
        BLOCKS "round_limit: 1\nmap: {size: [20, 5]}\n"
               "sides: [[{creature: fire-giant, at: [0, 0]}], [{creature: dummy, hp: 400, at: [14, 0]}]]";
    assert_int_equal(play(text, (Sought){EVENT_attack_roll, .who = "fire-giant"}).times, 2 * FIGHTS);
}

TEST(a_barbarian_with_a_foe_in_reach_throws_nothing)
{
    const char *text = BLOCKS
        "knowledge: stat_blocks\n"
        "sides: [[{class: barbarian, level: 5, at: [0, 0]}],"
        " [{creature: reaver, hp: 90, speed: 0, at: [1, 0]}, {creature: reaver, speed: 0, at: [5, 0]}]]";
    assert_never(text, EVENT_attack_roll, .with = "javelin", .by_round = 1);
}

TEST(no_one_takes_to_the_air_against_fliers)
{
    const char *text = BLOCKS
        "sides: [[{creature: caster, spells: [fire-bolt, fly], slots: [0, 0, 1]}, {creature: champion}],"
        " [{creature: griffon, count: 2}]]";
    assert_never(text, EVENT_casts, .with = "fly");
}

TEST(a_spell_for_the_weak_is_not_spent_on_the_strong)
{
    const char *text = BLOCKS "knowledge: stat_blocks\n"
                              "sides: [[{creature: caster, spells: [fire-bolt, divine-word], slots: [0, 0, "
                              "0, 0, 0, 0, 1], at: [0, 0]}],"
                              " [{creature: reaver, hp: 400, at: [3, 0]}]]";
    assert_never(text, EVENT_casts, .with = "divine-word", .by_round = 2);
}

TEST(a_spell_that_ends_its_last_casting_is_cast_once)
{
    const char *text =
        BLOCKS "sides: [[{creature: caster, spells: [fire-bolt, magic-weapon], slots: [0, 0, 3]},"
               " {class: fighter, level: 11, count: 2}], [{creature: reaver, hp: 400}]]";
    Results results = play(text, (Sought){EVENT_casts, .with = "magic-weapon"});
    assert_in_range(results.found, 1, FIGHTS);
    /* A fight that outgrows its world starts again, and so is heard twice. */
    assert_true(2 * results.times < 3 * results.found);
}

TEST(a_foe_that_passes_its_wounds_to_a_friend_is_not_the_first_choice)
{
    const char *text = BLOCKS
        "sides: [[{creature: caster, ac: 1, hp: 45, speed: 0, at: [4, 4]},"
        " {creature: scout, hp: 200, at: [0, 0]}],"
        " [{creature: cloaker, at: [5, 4], initiative_roll: 20}, {creature: dummy, hp: 200, at: [9, 9]}]]";
    assert_in_range(
        play(text, (Sought){EVENT_attack_roll, .who = "scout", .other = "cloaker", .by_round = 1}).found, 0,
        FIGHTS / 4);
}

TEST(a_ward_is_not_laid_against_those_whom_it_lets_through)
{
    const char *text = BLOCKS "sides: [[{class: cleric, level: 12}, {creature: champion, count: 3}], "
                              "[{creature: clay-golem, count: 3}]]";
    assert_never(text, EVENT_casts, .with = "magic-circle");
}

TEST(a_wizard_does_not_burn_itself_out_for_a_little_damage)
{
    const char *text = BLOCKS
        "sides: [[{class: wizard, level: 14, spells: [fireball]}], [{creature: dummy, hp: 600, speed: 0}]]";
    assert_never(text, EVENT_damage, .who = "wizard", .with = "overchannel-backlash");
}

TEST(a_paladin_stops_dealing_what_its_foe_ignores)
{
    const char *text = BLOCKS "sides: [[{class: paladin, level: 9, tactics: {open_with: sacred-weapon}}], "
                              "[{creature: dummy, hp: 100, damage_immunities: [radiant]}]]";
    assert_in_range(play(text, (Sought){.kind = EVENT_casts}).rounds, FIGHTS, 12 * FIGHTS);
}

TEST(a_paladin_in_melee_strikes_and_summons_nothing)
{
    const char *text =
        "sides: [[{class: paladin, level: 5, at: [4, 4]}, {class: wizard, level: 5, at: [0, 4]}], "
        "[{creature: clay-golem, at: [7, 4]}]]";
    assert_never(text, EVENT_casts, .with = "find-steed");
    assert_mostly(text, EVENT_attack_roll, .who = "paladin");
}

TEST(what_a_foe_plainly_shrugs_off_is_not_tried)
{
    const char *flames =
        BLOCKS "sides: [[{creature: caster, slots: [0, 0, 2], spells: [fireball, magic-missile]}, "
               "{creature: champion}], [{creature: fire-elemental, count: 4}]]";
    assert_never(flames, EVENT_casts, .with = "fireball");
    assert_sometimes(flames, EVENT_casts, .with = "magic-missile");
    const char *spirits = BLOCKS "sides: [[{creature: caster, slots: [0, 2], spells: [web, fire-bolt]}, "
                                 "{creature: champion}], [{creature: specter, count: 4}]]";
    assert_never(spirits, EVENT_casts, .with = "web");
}

TEST(a_save_that_a_foe_keeps_making_is_given_up)
{
    const char *text =
        BLOCKS "sides: [[{creature: caster, hp: 300, slots: [9], spells: [command, fire-bolt]}, "
               "{creature: champion, hp: 300}], [{creature: reaver, hp: 200, saves: {wis: 20}}]]";
    assert_in_range(play(text, (Sought){.kind = EVENT_casts, .with = "command"}).times, FIGHTS, 4 * FIGHTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_goes_on_a_foe),
        cmocka_unit_test(a_save_that_a_foe_keeps_making_is_given_up),
        cmocka_unit_test(what_a_foe_plainly_shrugs_off_is_not_tried),
        cmocka_unit_test(a_paladin_in_melee_strikes_and_summons_nothing),
        cmocka_unit_test(a_paladin_stops_dealing_what_its_foe_ignores),
        cmocka_unit_test(a_wizard_does_not_burn_itself_out_for_a_little_damage),
        cmocka_unit_test(a_ward_is_not_laid_against_those_whom_it_lets_through),
        cmocka_unit_test(a_spell_that_ends_its_last_casting_is_cast_once),
        cmocka_unit_test(a_foe_that_passes_its_wounds_to_a_friend_is_not_the_first_choice),
        cmocka_unit_test(the_greater_threat_is_struck_and_held_first),
        cmocka_unit_test(an_unknown_foe_is_judged_by_what_it_does),
        cmocka_unit_test(an_area_spares_a_friend_who_stands_by_the_foes),
        cmocka_unit_test(a_flier_with_the_longer_reach_stays_aloft),
        cmocka_unit_test(a_metallic_dragon_uses_its_second_breath),
        cmocka_unit_test(no_further_area_is_put_where_it_cannot_go),
        cmocka_unit_test(an_archer_does_not_charge_a_crowd),
        cmocka_unit_test(a_troll_that_is_down_is_burned),
        cmocka_unit_test(a_banished_foe_is_let_back_and_not_searched_for),
        cmocka_unit_test(a_wall_that_shuts_the_foe_out_is_broken),
        cmocka_unit_test(a_dying_friend_is_picked_up),
        cmocka_unit_test(no_turn_ends_in_a_fire),
        cmocka_unit_test(an_attack_is_readied_for_a_foe_that_must_come),
        cmocka_unit_test(killers_go_for_their_objective),
        cmocka_unit_test(a_lever_that_an_objective_needs_is_pulled),
        cmocka_unit_test(a_rogue_uses_cunning_strike),
        cmocka_unit_test(a_sorcerer_makes_slots_when_it_runs_out),
        cmocka_unit_test(a_monk_keeps_its_focus_until_a_foe_is_near),
        cmocka_unit_test(casual_play_is_between_simple_and_smart),
        cmocka_unit_test(a_brawler_keeps_to_the_foe_that_it_has_worn_down),
        cmocka_unit_test(a_thrower_makes_all_its_attacks),
        cmocka_unit_test(a_barbarian_with_a_foe_in_reach_throws_nothing),
        cmocka_unit_test(no_one_takes_to_the_air_against_fliers),
        cmocka_unit_test(a_spell_for_the_weak_is_not_spent_on_the_strong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

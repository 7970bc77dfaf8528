/* Moves that look good alone, and that what comes next would undo. The first side is the one that is judged.
 */
#include "watching.h"

TEST(one_who_can_cure_itself_does_so_before_it_strikes)
{
    const char *text =
        BLOCKS "map: {size: [2, 1]}\n"
               "sides: [[{creature: champion, at: [0, 0], initiative_roll: 20, conditions: [blinded],"
               " bonus_actions: [{id: blink-hard, do: {remove: blinded}}],"
               " traits: [{id: tell, triggers: {when: attacks, if: {self: {has: blinded}},"
               " do: {to: self, do: {damage: 1 cold}}}}]}],"
               " [{creature: dummy, hp: 200, at: [1, 0]}]]";
    assert_mostly(text, EVENT_uses, .who = "champion", .with = "blink-hard", .by_round = 1);
    assert_never(text, EVENT_damage, .who = "champion", .with = "tell");
}

TEST(life_is_not_preserved_in_one_who_has_half_of_it)
{
    const char *text =
        BLOCKS "sides: [[{class: cleric, level: 5, spells: [], at: [0, 0], initiative_roll: 20},"
               " {creature: champion, current_hp: 25, at: [1, 0], initiative_roll: 1}],"
               " [{creature: reaver, count: 2, initiative_roll: 2}]]";
    assert_never(text, EVENT_uses, .who = "cleric", .with = "preserve-life", .by_round = 1);
}

TEST(a_foe_is_not_blasted_out_of_a_web)
{
    const char *text = BLOCKS "order: [warlock, reaver]\n"
                              "sides: [[{class: warlock, level: 5, at: [0, 4], tactics: {spend: nothing}}],"
                              " [{creature: reaver, hp: 300, conditions: [restrained], at: [8, 4]}]]";
    assert_mostly(text, EVENT_attack_roll, .who = "warlock", .with = "eldritch-blast", .by_round = 1);
    assert_never(text, EVENT_uses, .who = "warlock", .with = "repelling-blast", .by_round = 1);
}

TEST(fliers_are_not_entranced_where_the_fall_would_wake_them)
{
    const char *text = BLOCKS
        "order: [caster, reaver-1, reaver-2, reaver-3]\n"
        "sides: [[{creature: caster, slots: [0, 0, 1], spells: [hypnotic-pattern, fire-bolt], at: [0, 4]}],"
        " [{creature: reaver, count: 3, speed: {fly: 60}, at: [[12, 4, 4], [12, 5, 4], [12, 6, 4]]}]]";
    assert_never(text, EVENT_casts, .who = "caster", .with = "hypnotic-pattern", .by_round = 1);
}

TEST(a_leap_is_not_made_past_blows_for_nothing)
{
    const char *text =
        BLOCKS "sides: [[{creature: lamia, current_hp: 23, at: [5, 5], initiative_roll: 20}],"
               " [{creature: reaver, count: 3, at: [[4, 5], [7, 5], [5, 7]], initiative_roll: 1}]]";
    assert_never(text, EVENT_uses, .who = "lamia", .with = "leap", .by_round = 1);
}

TEST(legendary_resistance_halves_a_great_blast)
{
    const char *text = BLOCKS "order: [caster, ancient-bronze-dragon, champion-1, champion-2, champion-3]\n"
                              "sides: [[{creature: ancient-bronze-dragon, saves: {dex: -10}, at: [20, 4]}],"
                              " [{creature: caster, hp: 400, slots: [0, 0, 0, 0, 0, 0, 0, 0, 1], spells: "
                              "[meteor-swarm], at: [0, 4],"
                              " tactics: {open_with: meteor-swarm}}, {creature: champion, hp: 400, count: 3, "
                              "at: [[0, 5], [0, 6], [0, 7]]}]]";
    assert_mostly(text, EVENT_uses, .who = "ancient", .with = "legendary-resistance", .by_round = 1);
}

TEST(a_roper_reels_in_what_it_has_caught)
{
    const char *text = BLOCKS "map: {size: [14, 2]}\n"
                              "sides: [[{creature: roper, at: [0, 0], initiative_roll: 20}],"
                              " [{creature: reaver, ac: 1, at: [12, 0], initiative_roll: 1}]]";
    assert_mostly(text, EVENT_uses, .who = "roper", .with = "reel", .by_round = 1);
}

TEST(a_thrower_strikes_the_foe_beside_it_and_does_not_aim_far_past_it)
{
    const char *text = BLOCKS "knowledge: stat_blocks\n"
                              "sides: [[{creature: bugbear-stalker, at: [25, 4], initiative_roll: 20}],"
                              " [{creature: champion, hp: 300, at: [24, 4], initiative_roll: 1},"
                              " {creature: reaver, ac: 10, current_hp: 9, at: [4, 4], initiative_roll: 1}]]";
    assert_never(text, EVENT_attack_roll, .who = "bugbear", .other = "reaver", .by_round = 1);
}

TEST(a_foe_in_a_friends_web_is_not_burned_free)
{
    const char *text =
        BLOCKS "order: [spinner, caster, reaver-1, reaver-2]\n"
               "sides: [[{creature: caster, id: spinner, slots: [0, 1], spells: [web], at: [0, 3], tactics: "
               "{open_with: web}},"
               " {creature: caster, slots: [0, 0, 1], spells: [fireball, ray-of-frost], at: [0, 4]}],"
               " [{creature: reaver, count: 2, hp: 200, saves: {dex: 8}, at: [[10, 4], [10, 5]]}]]";
    assert_never(text, EVENT_casts, .who = "caster", .with = "fireball", .by_round = 1);
}

TEST(one_who_would_drop_from_it_does_not_strike_a_foe_that_burns)
{
    const char *text =
        BLOCKS "knowledge: stat_blocks\n"
               "sides: [[{class: monk, level: 5, current_hp: 3, at: [4, 4], initiative_roll: 20}],"
               " [{creature: black-pudding, at: [8, 4], initiative_roll: 1}]]";
    assert_never(text, EVENT_damage, .who = "monk", .with = "corrosive-form", .by_round = 1);
}

TEST(a_flier_with_a_shot_keeps_out_of_a_friends_whirlwind)
{
    const char *text =
        BLOCKS "sides: [[{creature: djinni, id: maker, at: [0, 0], initiative_roll: 20, tactics: {open_with: "
               "create-whirlwind}},"
               " {creature: djinni, at: [0, 9], initiative_roll: 15, tactics: {never: [create-whirlwind]}}],"
               " [{class: fighter, level: 12, at: [10, 9], initiative_roll: 1}]]";
    assert_never(text, EVENT_test, .who = "djinni", .with = "create-whirlwind", .by_round = 1);
}

TEST(a_chain_devil_meets_a_foes_eye)
{
    const char *text =
        BLOCKS "sides: [[{creature: chain-devil, at: [0, 0]}], [{creature: reaver, at: [3, 0]}]]";
    assert_mostly(text, EVENT_uses, .who = "chain-devil", .with = "unnerving-gaze");
}

TEST(a_cure_for_magic_is_not_spent_on_what_is_not)
{
    const char *text =
        BLOCKS "order: [ghoul, caster, champion]\n"
               "sides: [[{creature: caster, slots: [0, 0, 0, 1], spells: [freedom-of-movement, fire-bolt], "
               "at: [3, 4]},"
               " {creature: champion, ac: 1, hp: 300, saves: {con: -20}, at: [4, 4]}],"
               " [{creature: ghoul, hp: 300, at: [5, 4], tactics: {open_with: claw, focus: champion}}]]";
    assert_never(text, EVENT_casts, .who = "caster", .with = "freedom-of-movement", .by_round = 1);
}

TEST(a_fiend_that_would_not_come_back_is_left_banished)
{
    const char *text = BLOCKS
        "order: [caster, champion, reaver, vrock, dummy]\n"
        "sides: [[{creature: caster, hp: 400, slots: [0, 0, 0, 0, 1], spells: [banishment], at: [4, 4],"
        " tactics: {open_with: banishment}}, {creature: champion, at: [3, 4]}],"
        " [{creature: reaver, saves: {cha: -20}, at: [8, 4]}, {creature: vrock, saves: {cha: -20}, at: [8, "
        "6]},"
        " {creature: dummy, hp: 1, at: [2, 4]}]]";
    assert_never(text, EVENT_uses, .who = "caster", .with = "stop-concentrating");
}

TEST(a_paladin_at_deaths_door_lays_hands_on_itself)
{
    const char *text =
        BLOCKS "sides: [[{class: paladin, level: 6, current_hp: 11, at: [1, 1], initiative_roll: 20},"
               " {class: bard, level: 6, at: [4, 1], initiative_roll: 1}],"
               " [{creature: shambling-mound, at: [1, 2], initiative_roll: 1}]]";
    assert_mostly(text, EVENT_uses, .who = "paladin", .with = "lay-on-hands", .by_round = 1);
}

TEST(a_barbarian_that_is_restrained_has_nothing_to_lose_by_recklessness)
{
    const char *text =
        BLOCKS "sides: [[{class: barbarian, level: 9, current_hp: 50, conditions: [restrained], at: [1, 1], "
               "initiative_roll: 20}],"
               " [{creature: reaver, count: 3, hp: 150, at: [[1, 2], [2, 2], [2, 1]], initiative_roll: 1}]]";
    assert_mostly(text, EVENT_uses, .who = "barbarian", .with = "reckless-attack", .by_round = 1);
}

TEST(legendary_resistance_is_not_spent_on_what_could_not_touch_it)
{
    const char *text =
        BLOCKS "sides: [[{creature: kraken, saves: {wis: -20}, at: [8, 4], initiative_roll: 1}],"
               " [{creature: caster, hp: 400, slots: [0, 0, 0, 0, 1], spells: [hold-monster], at: [0, 4], "
               "initiative_roll: 20,"
               " tactics: {open_with: hold-monster}}]]";
    assert_mostly(text, EVENT_casts, .who = "caster", .with = "hold-monster");
    assert_never(text, EVENT_uses, .who = "kraken", .with = "legendary-resistance");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_can_cure_itself_does_so_before_it_strikes),
        cmocka_unit_test(life_is_not_preserved_in_one_who_has_half_of_it),
        cmocka_unit_test(a_foe_is_not_blasted_out_of_a_web),
        cmocka_unit_test(fliers_are_not_entranced_where_the_fall_would_wake_them),
        cmocka_unit_test(a_leap_is_not_made_past_blows_for_nothing),
        cmocka_unit_test(legendary_resistance_halves_a_great_blast),
        cmocka_unit_test(a_roper_reels_in_what_it_has_caught),
        cmocka_unit_test(a_thrower_strikes_the_foe_beside_it_and_does_not_aim_far_past_it),
        cmocka_unit_test(a_foe_in_a_friends_web_is_not_burned_free),
        cmocka_unit_test(one_who_would_drop_from_it_does_not_strike_a_foe_that_burns),
        cmocka_unit_test(a_flier_with_a_shot_keeps_out_of_a_friends_whirlwind),
        cmocka_unit_test(a_chain_devil_meets_a_foes_eye),
        cmocka_unit_test(a_cure_for_magic_is_not_spent_on_what_is_not),
        cmocka_unit_test(a_fiend_that_would_not_come_back_is_left_banished),
        cmocka_unit_test(a_paladin_at_deaths_door_lays_hands_on_itself),
        cmocka_unit_test(a_barbarian_that_is_restrained_has_nothing_to_lose_by_recklessness),
        cmocka_unit_test(legendary_resistance_is_not_spent_on_what_could_not_touch_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

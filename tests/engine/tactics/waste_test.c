/* Fights in which a turn, a spell or a friend's work could be thrown away. The first side is the one that is
 * judged. */
#include "watching.h"

TEST(a_commanded_foe_is_not_commanded_again_before_its_turn)
{
    const char *text = BLOCKS
        "order: [first, second, champion, reaver]\n"
        "sides: [[{creature: caster, id: first, slots: [4], spells: [command, fire-bolt]},"
        " {creature: caster, id: second, slots: [4], spells: [command, fire-bolt]}, {creature: champion}],"
        " [{creature: reaver, hp: 200, saves: {wis: -10}}]]";
    assert_mostly(text, EVENT_casts, .who = "first", .with = "command", .by_round = 1);
    assert_never(text, EVENT_casts, .who = "second", .with = "command", .by_round = 1);
}

TEST(a_barbarian_who_pounces_goes_on_to_swing)
{
    const char *text = BLOCKS "map: {size: [20, 5]}\n"
                              "sides: [[{class: barbarian, level: 8, at: [0, 2], initiative_roll: 20}],"
                              " [{creature: reaver, hp: 200, at: [10, 2], initiative_roll: 1}]]";
    assert_never(text, EVENT_attack_roll, .who = "barbarian", .with = "javelin", .by_round = 1);
    assert_mostly(text, EVENT_attack_roll, .who = "barbarian", .with = "greataxe", .by_round = 1);
}

TEST(a_fighter_whose_sword_does_nothing_uses_its_fists)
{
    const char *text = BLOCKS "sides: [[{class: fighter, level: 9, tactics: {never: javelin}}],"
                              " [{creature: dummy, hp: 5, count: 6, damage_immunities: [slashing]}]]";
    Results slashes = play(text, (Sought){.kind = EVENT_attack_roll, .who = "fighter", .with = "longsword"});
    assert_in_range(slashes.times, FIGHTS, 3 * FIGHTS);
    assert_int_equal(slashes.won, FIGHTS);
}

TEST(one_foe_at_least_is_left_unbanished)
{
    const char *text = BLOCKS "sides: [[{creature: caster, slots: [0, 0, 0, 0, 2], spells: [banishment, "
                              "fire-bolt], initiative_roll: 20},"
                              " {creature: champion, count: 2}], [{creature: reaver, count: 2, saves: {cha: "
                              "-10}, initiative_roll: 1}]]";
    assert_mostly(text, EVENT_casts, .with = "banishment", .by_round = 1);
    assert_in_range(
        play(text, (Sought){.kind = EVENT_test, .who = "reaver", .with = "banishment", .by_round = 1}).times,
        1, FIGHTS);
}

TEST(a_foe_that_was_talked_into_leaving_is_left_alone)
{
    const char *text = BLOCKS
        "order: [talker, blaster, gullible, other]\n"
        "sides: [[{creature: caster, id: talker, slots: [0, 3], spells: [suggestion], at: [2, 4]},"
        " {creature: caster, id: blaster, slots: [0, 0, 3], spells: [fireball, fire-bolt], at: [0, 4]}],"
        " [{creature: reaver, id: gullible, hp: 200, saves: {wis: -10}, at: [8, 4]}, {creature: reaver, id: "
        "other, hp: 200, at: [9, 4]}]]";
    assert_mostly(text, EVENT_casts, .with = "suggestion", .other = "gullible", .by_round = 1);
    assert_never(text, EVENT_damage, .who = "gullible", .by_round = 1);
}

TEST(a_possessed_friend_is_struck_down_to_drive_the_ghost_out)
{
    const char *text =
        BLOCKS "sides: [[{creature: dummy, id: host, type: humanoid, hp: 20, saves: {cha: -10}, at: [4, 4]},"
               " {creature: champion, type: giant, hp: 200, at: [2, 4], initiative_roll: 1}],"
               " [{creature: ghost, at: [5, 4], initiative_roll: 20, tactics: {open_with: possession}}]]";
    assert_mostly(text, EVENT_attack_roll, .who = "champion", .other = "host");
    assert_in_range(play(text, (Sought){0}).won, 3 * FIGHTS / 4, FIGHTS);
}

TEST(spells_are_not_thrown_for_ever_at_a_foe_that_they_slide_off)
{
    const char *text = BLOCKS
        "sides: [[{creature: caster, hp: 200, spells: [fire-bolt]}, {creature: champion, hp: 200, count: 3}],"
        " [{creature: rakshasa}]]";
    assert_in_range(play(text, (Sought){.kind = EVENT_casts, .with = "fire-bolt"}).times, 1, 2 * FIGHTS);
}

TEST(a_beam_is_not_dragged_over_a_friend)
{
    const char *text = BLOCKS
        "map: {size: [24, 9]}\nknowledge: stat_blocks\n"
        "sides: [[{creature: caster, slots: [0, 1], spells: [moonbeam], at: [12, 0], speed: 0},"
        " {creature: champion, hp: 12, speed: 0, at: [12, 4]}],"
        " [{creature: dummy, hp: 5, speed: 0, at: [7, 4]}, {creature: dummy, hp: 5, speed: 0, at: [17, 4]}]]";
    assert_mostly(text, EVENT_casts, .with = "moonbeam");
    assert_never(text, EVENT_damage, .who = "champion");
}

TEST(an_intervention_is_not_lost_to_a_lesser_spell)
{
    const char *text =
        BLOCKS "sides: [[{class: cleric, level: 15, spells: [spiritual-weapon], initiative_roll: 20},"
               " {creature: champion, count: 3}], [{creature: adult-red-dragon, initiative_roll: 1}]]";
    int asked = play(text, (Sought){.kind = EVENT_uses, .with = "divine-intervention", .by_round = 1}).times;
    int before_the_fight =
        play(text, (Sought){.kind = EVENT_casts, .with = "death-ward", .by_round = 1}).times;
    int on_the_side =
        play(text, (Sought){.kind = EVENT_casts, .with = "spiritual-weapon", .by_round = 1}).times;
    assert_int_equal(asked, FIGHTS);
    assert_int_equal(play(text, (Sought){.kind = EVENT_casts, .who = "cleric", .by_round = 1}).times,
                     before_the_fight + on_the_side + asked);
}

TEST(one_who_may_move_or_act_acts)
{
    const char *text = BLOCKS "- {id: chiller, ac: 10, hp: 300, speed: 0, actions: [{id: chill, range: 120, "
                              "do: {effect: chilled, modifiers: {rule: action_or_move}}}]}\n"
                              "order: [chiller, archer]\n"
                              "sides: [[{creature: scout, id: archer, hp: 200, at: [5, 4], conditions: "
                              "[prone]}], [{creature: chiller, at: [20, 4], tactics: {open_with: chill}}]]";
    assert_mostly(text, EVENT_attack_roll, .who = "archer", .by_round = 1);
}

TEST(a_hale_creature_does_not_give_up_its_attack_to_slip_away)
{
    const char *text = BLOCKS
        "sides: [[{creature: giant-eagle, at: [4, 4], initiative_roll: 20}, {creature: champion, count: 3}],"
        " [{creature: reaver, ac: 25, at: [6, 4], initiative_roll: 1}, {creature: reaver, ac: 25, at: [3, "
        "4], initiative_roll: 1}]]\nknowledge: stat_blocks";
    assert_never(text, EVENT_uses, .who = "giant-eagle", .with = "disengage", .by_round = 1);
    assert_mostly(text, EVENT_attack_roll, .who = "giant-eagle", .by_round = 1);
}

TEST(no_devil_breaks_a_wall_of_its_own_side)
{
    const char *text = "map: hall\n"
                       "sides: [[{creature: ice-devil, count: 4}], [{class: fighter, level: 18}, {class: "
                       "warlock, level: 18}, {class: paladin, level: 18}, {class: rogue, level: 18}]]";
    assert_never(text, EVENT_attack_roll, .who = "ice-devil", .other = "ice-section");
}

TEST(a_druid_leaves_a_shape_that_is_weaker_than_its_spells)
{
    const char *text =
        BLOCKS "sides: [[{class: druid, level: 12, hp: 1}], [{creature: dummy, hp: 600, count: 2}]]";
    assert_sometimes(text, EVENT_uses, .with = "leave-wild-shape");
}

TEST(a_weapon_that_is_sacred_is_not_made_so_again)
{
    const char *text = BLOCKS "sides: [[{class: paladin, level: 4, at: [0, 0]}], [{creature: reaver, ac: 20, "
                              "hp: 200, at: [1, 0]}]]";
    Results results = play(text, (Sought){.kind = EVENT_uses, .with = "sacred-weapon"});
    assert_true(results.found > 0);
    assert_int_equal(results.times, results.found);
}

TEST(an_ogre_keeps_to_its_club_against_a_rage)
{
    const char *text = "sides: [[{class: barbarian, level: 1, hp: 90, at: [0, 0], initiative_roll: 20}], "
                       "[{creature: ogre, at: [1, 0], initiative_roll: 1}]]";
    assert_never(text, EVENT_attack_roll, .who = "ogre", .with = "javelin");
    assert_mostly(text, EVENT_attack_roll, .who = "ogre", .with = "greatclub");
}

TEST(a_ranger_shoots_the_foe_that_it_has_marked)
{
    const char *text =
        "map: hall\nsides: [[{class: ranger, level: 6, initiative_roll: 20, tactics: {open_with: "
        "hunters-mark}}], [{creature: ghost, count: 4, initiative_roll: 1}]]";
    assert_mostly(text, EVENT_attack_roll, .who = "ranger", .other = "ghost-1", .by_round = 1);
    assert_never(text, EVENT_attack_roll, .who = "ranger", .other = "ghost-2", .by_round = 1);
}

TEST(the_enchanter_is_struck_and_not_the_friend_that_it_rules)
{
    const char *text =
        BLOCKS "sides: [[{creature: champion, condition_immunities: charmed, at: [1, 0]}, {class: barbarian, "
               "level: 5, at: [1, 1]}], [{creature: succubus, hp: 150, at: [2, 0], initiative_roll: 20}]]";
    assert_sometimes(text, EVENT_attack_roll, .who = "barbarian", .other = "champion");
    Results friend = play(text, (Sought){.kind = EVENT_attack_roll, .who = "champion", .other = "barbarian"});
    Results all = play(text, (Sought){.kind = EVENT_attack_roll, .who = "champion"});
    assert_true(10 * friend.times < all.times);
}

TEST(a_roper_in_reach_is_struck_and_not_its_tentacles)
{
    const char *text = "map: room\nsides: [[{class: barbarian, level: 7, hp: 200, at: [5, 5]}], [{creature: "
                       "roper, hp: 150, at: [6, 5]}]]";
    Results tentacles =
        play(text, (Sought){.kind = EVENT_attack_roll, .who = "barbarian", .other = "roper-tentacle"});
    Results all = play(text, (Sought){.kind = EVENT_attack_roll, .who = "barbarian"});
    assert_true(3 * tentacles.times < all.times);
}

TEST(one_who_is_slowed_does_not_spend_its_turn_on_getting_ready)
{
    const char *text =
        "map: room\nsides: [[{class: monk, level: 8, hp: 400}], [{creature: stone-golem, hp: 900}]]";
    int flurries = play(text, (Sought){.kind = EVENT_uses, .with = "flurry-of-blows"}).times;
    assert_true(flurries > 0);
    assert_int_equal(play(text, (Sought){.kind = EVENT_uses, .who = "monk", .with = "draw"}).times, 0);
}

TEST(nobody_walks_into_a_cube_to_get_past_it)
{
    const char *text = "map: {size: [14, 2]}\nsides: [[{class: wizard, level: 4, hp: 90, at: [7, 0]}, "
                       "{class: cleric, level: 4, hp: 90, at: [7, 1]}], [{creature: gelatinous-cube, at: [5, "
                       "0], tactics: {never: engulf}}, {creature: ogre, at: [9, 0]}]]";
    assert_mostly(text, EVENT_damage, .who = "gelatinous-cube");
    assert_never(text, EVENT_damage, .with = "cube-engulf");
}

TEST(a_spell_is_kept_up_while_a_friend_holds_the_foe_away)
{
    const char *text = BLOCKS
        "sides: [[{class: cleric, level: 5, initiative_roll: 20, tactics: {open_with: spiritual-weapon}}, "
        "{creature: caster, spells: [maze], slots: [0, 0, 0, 0, 0, 0, 0, 1], initiative_roll: 10, tactics: "
        "{open_with: maze}}], [{creature: reaver, hp: 200, initiative_roll: 1}]]\nmap: room";
    assert_mostly(text, EVENT_casts, .with = "maze");
    assert_never(text, EVENT_uses, .who = "cleric", .with = "stop-concentrating");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_commanded_foe_is_not_commanded_again_before_its_turn),
        cmocka_unit_test(a_barbarian_who_pounces_goes_on_to_swing),
        cmocka_unit_test(a_fighter_whose_sword_does_nothing_uses_its_fists),
        cmocka_unit_test(one_foe_at_least_is_left_unbanished),
        cmocka_unit_test(a_foe_that_was_talked_into_leaving_is_left_alone),
        cmocka_unit_test(a_possessed_friend_is_struck_down_to_drive_the_ghost_out),
        cmocka_unit_test(spells_are_not_thrown_for_ever_at_a_foe_that_they_slide_off),
        cmocka_unit_test(a_beam_is_not_dragged_over_a_friend),
        cmocka_unit_test(an_intervention_is_not_lost_to_a_lesser_spell),
        cmocka_unit_test(one_who_may_move_or_act_acts),
        cmocka_unit_test(a_hale_creature_does_not_give_up_its_attack_to_slip_away),
        cmocka_unit_test(no_devil_breaks_a_wall_of_its_own_side),
        cmocka_unit_test(a_druid_leaves_a_shape_that_is_weaker_than_its_spells),
        cmocka_unit_test(a_weapon_that_is_sacred_is_not_made_so_again),
        cmocka_unit_test(an_ogre_keeps_to_its_club_against_a_rage),
        cmocka_unit_test(a_ranger_shoots_the_foe_that_it_has_marked),
        cmocka_unit_test(the_enchanter_is_struck_and_not_the_friend_that_it_rules),
        cmocka_unit_test(a_roper_in_reach_is_struck_and_not_its_tentacles),
        cmocka_unit_test(one_who_is_slowed_does_not_spend_its_turn_on_getting_ready),
        cmocka_unit_test(nobody_walks_into_a_cube_to_get_past_it),
        cmocka_unit_test(a_spell_is_kept_up_while_a_friend_holds_the_foe_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

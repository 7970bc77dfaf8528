/* Things that no table would do, however they add up. The first side is the one that is judged. */
#include "watching.h"

TEST(a_sleeper_is_not_woken_by_a_splash_at_the_foe_beside_it)
{
    const char *text =
        BLOCKS "order: [joker, caster, sleeper, other]\n"
               "sides: [[{creature: caster, id: joker, slots: [1], spells: [hideous-laughter], at: [4, 4],"
               " tactics: {open_with: hideous-laughter, focus: other}},"
               " {creature: caster, spells: [acid-splash, ray-of-frost], at: [0, 4]}],"
               " [{creature: reaver, id: sleeper, hp: 200, saves: {wis: -10}, at: [8, 4]},"
               " {creature: reaver, id: other, ac: 18, hp: 200, at: [8, 5]}]]";
    assert_mostly(text, EVENT_test, .who = "sleeper", .with = "hideous-laughter");
    assert_never(text, EVENT_damage, .who = "sleeper", .by_round = 1);
}

TEST(a_zone_is_not_laid_over_a_sleeper)
{
    const char *text =
        BLOCKS "order: [joker, caster, sleeper, other]\n"
               "sides: [[{creature: caster, id: joker, slots: [1], spells: [hideous-laughter], at: [6, 4],"
               " tactics: {open_with: hideous-laughter, focus: other}},"
               " {creature: caster, slots: [0, 0, 0, 1], spells: [guardian-of-faith], at: [6, 5]}],"
               " [{creature: reaver, id: sleeper, hp: 200, saves: {wis: -10}, at: [10, 4]},"
               " {creature: reaver, id: other, hp: 200, at: [10, 5]}]]";
    assert_mostly(text, EVENT_test, .who = "sleeper", .with = "hideous-laughter");
    assert_never(text, EVENT_damage, .who = "sleeper", .by_round = 1);
}

TEST(a_barbarian_does_not_finish_a_foe_with_a_javelin_in_place_of_its_axe)
{
    const char *text = BLOCKS "map: {size: [2, 1]}\nknowledge: stat_blocks\n"
                              "sides: [[{class: barbarian, level: 20, at: [0, 0]}],"
                              " [{creature: reaver, hp: 24, at: [1, 0]}]]";
    assert_never(text, EVENT_attack_roll, .who = "barbarian", .with = "javelin");
}

TEST(a_darkmantle_crushes_the_foe_beside_it)
{
    const char *text = BLOCKS
        "sides: [[{creature: darkmantle, at: [4, 4], initiative_roll: 20, tactics: {never: darkness-aura}}],"
        " [{creature: reaver, at: [9, 4], initiative_roll: 1}]]";
    assert_mostly(text, EVENT_attack_roll, .who = "darkmantle", .with = "crush", .by_round = 1);
}

TEST(one_who_is_held_does_not_dodge)
{
    const char *text = BLOCKS
        "- {id: holder, ac: 25, hp: 300, multiattack: 3, actions: [{id: seize, attack: melee, to_hit: 8,"
        "   damage: 4 bludgeoning}, {id: hold, cost: free, uses: 1, range: 5, do: {grapple: 30}}]}\n"
        "sides: [[{class: cleric, level: 5, precast: [bless], at: [4, 4], initiative_roll: 1},"
        " {creature: champion, count: 3}], [{creature: holder, at: [5, 4], initiative_roll: 20, tactics: "
        "{open_with: hold, focus: cleric}}]]";
    assert_never(text, EVENT_uses, .who = "cleric", .with = "dodge");
}

TEST(fire_is_not_thrown_twice_at_those_that_it_heals)
{
    const char *text = BLOCKS
        "order: [first, second, iron-golem]\n"
        "sides: [[{creature: caster, id: first, spells: [fire-bolt], at: [0, 0], spellcasting: {to_hit: 30}},"
        " {creature: caster, id: second, slots: [0, 0, 0, 0, 0, 0, 0, 0, 1], spells: [meteor-swarm, "
        "ray-of-frost],"
        " at: [0, 2]}], [{creature: iron-golem, at: [25, 2]}]]\nmap: {size: [40, 6]}";
    assert_in_range(play(text, (Sought){.kind = EVENT_casts, .with = "meteor-swarm", .by_round = 1}).found, 0,
                    FIGHTS / 5);
}

TEST(poison_is_not_tried_on_a_green_dragon)
{
    const char *text =
        BLOCKS "sides: [[{creature: caster, hp: 300, spells: [poison-spray, ray-of-frost], at: [4, 4]}],"
               " [{creature: young-green-dragon, at: [8, 4]}]]";
    assert_never(text, EVENT_casts, .with = "poison-spray");
}

TEST(an_archer_with_a_foe_at_its_elbow_draws_a_blade)
{
    const char *text = BLOCKS "map: {size: [2, 1]}\n"
                              "sides: [[{class: ranger, level: 5, spells: [], at: [0, 0]}],"
                              " [{creature: dummy, hp: 100, at: [1, 0]}]]";
    assert_never(text, EVENT_attack_roll, .who = "ranger", .with = "longbow");
}

TEST(rays_are_shared_among_all_the_foes_that_need_but_one)
{
    const char *text =
        BLOCKS "knowledge: stat_blocks\n"
               "sides: [[{creature: caster, slots: [0, 1], spells: [scorching-ray], at: [0, 4], "
               "initiative_roll: 20}],"
               " [{creature: reaver, id: a, hp: 1, at: [8, 0]}, {creature: reaver, id: b, hp: 1, at: [8, 4]},"
               " {creature: reaver, id: c, hp: 1, at: [8, 8]}]]";
    assert_mostly(text, EVENT_attack_roll, .with = "scorching-ray", .other = "a");
    assert_mostly(text, EVENT_attack_roll, .with = "scorching-ray", .other = "b");
    assert_mostly(text, EVENT_attack_roll, .with = "scorching-ray", .other = "c");
}

TEST(slots_are_kept_while_a_host_sleeps)
{
    const char *text =
        BLOCKS "- {id: lullaby, initiative_bonus: 20, ac: 20, hp: 200, actions: [{id: lull, uses: 1, area: "
               "{emanation: 100}, if: "
               "{type: giant},"
               "   do: {condition: unconscious, rounds: 10, ends_on: damaged}}]}\n"

               "sides: [[{creature: lullaby, initiative_roll: 20, at: [7, 4], tactics: {open_with: lull}},"
               " {creature: caster, slots: [0, 0, 0, 0, 2], spells: [chromatic-orb, fire-bolt], at: [0, 4]}],"
               " [{creature: reaver, id: sleeper, count: 6, type: giant, hp: 200},"
               " {creature: reaver, id: other, hp: 200, at: [8, 4]}]]";
    assert_never(text, EVENT_casts, .with = "chromatic-orb", .by_round = 1);
}

#define BANISHER                                                                                             \
    "{creature: caster, id: banisher, slots: [2, 0, 0, 1], spells: [banishment, shield-of-faith, "           \
    "fire-bolt],"                                                                                            \
    " at: [0, 0], initiative_roll: 20, tactics: {open_with: banishment}}"

TEST(the_wounded_are_tended_before_a_banished_foe_is_let_back)
{
    const char *text =
        BLOCKS "order: [banisher, champion, healer, reaver]\n"
               "sides: [[" BANISHER ", {creature: champion, current_hp: 5, at: [0, 2]},"
               " {creature: caster, id: healer, slots: [4], spells: [cure-wounds], at: [0, 3]}],"
               " [{creature: reaver, saves: {cha: -10}, at: [5, 0]}]]";
    assert_mostly(text, EVENT_casts, .who = "healer", .with = "cure-wounds", .by_round = 1);
    assert_never(text, EVENT_uses, .with = "stop-concentrating", .by_round = 2);
    assert_mostly(text, EVENT_uses, .with = "stop-concentrating", .by_round = 6);
}

TEST(a_ranger_steps_aside_to_send_its_pack_on)
{
    const char *text = BLOCKS
        "map: {size: [30, 9]}\n"
        "sides: [[{class: ranger, level: 9, at: [0, 0], initiative_roll: 20,"
        " tactics: {open_with: conjure-animals}}, {creature: champion, hp: 300, speed: 0, at: [2, 8]}],"
        " [{creature: reaver, hp: 300, at: [12, 4], initiative_roll: 1}]]";
    assert_mostly(text, EVENT_uses, .with = "move-pack", .by_round = 2);
}

TEST(one_who_shoots_from_within_a_pack_of_spirits_then_leaves_it)
{
    const char *text = BLOCKS "map: {size: [30, 15]}\n"
                              "sides: [[{creature: stone-golem, at: [14, 7], initiative_roll: 1}],"
                              " [{class: druid, level: 14, at: [3, 7], initiative_roll: 20,"
                              " tactics: {open_with: conjure-animals}}]]";
    assert_mostly(text, EVENT_moves, .who = "stone-golem", .by_round = 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeper_is_not_woken_by_a_splash_at_the_foe_beside_it),
        cmocka_unit_test(a_zone_is_not_laid_over_a_sleeper),
        cmocka_unit_test(a_barbarian_does_not_finish_a_foe_with_a_javelin_in_place_of_its_axe),
        cmocka_unit_test(a_darkmantle_crushes_the_foe_beside_it),
        cmocka_unit_test(one_who_is_held_does_not_dodge),
        cmocka_unit_test(fire_is_not_thrown_twice_at_those_that_it_heals),
        cmocka_unit_test(poison_is_not_tried_on_a_green_dragon),
        cmocka_unit_test(an_archer_with_a_foe_at_its_elbow_draws_a_blade),
        cmocka_unit_test(rays_are_shared_among_all_the_foes_that_need_but_one),
        cmocka_unit_test(slots_are_kept_while_a_host_sleeps),
        cmocka_unit_test(the_wounded_are_tended_before_a_banished_foe_is_let_back),
        cmocka_unit_test(a_ranger_steps_aside_to_send_its_pack_on),
        cmocka_unit_test(one_who_shoots_from_within_a_pack_of_spirits_then_leaves_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

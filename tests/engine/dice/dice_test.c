#include <math.h>

#include "support.h"

static fray_dice *parsed(const char *expression)
{
    fray_error error;
    fray_dice *dice = fray_dice_parse(expression, &error);
    if (!dice)
        fail_msg("%s", error.message);
    return dice;
}

static double chance_of(const char *expression, int total)
{
    double chances[256];
    fray_dice *dice = parsed(expression);
    assert_true(fray_dice_distribution(dice, chances, NULL));
    double chance = chances[total - fray_dice_lowest(dice)];
    fray_dice_free(dice);
    return chance;
}

TEST(any_case_spacing_and_minus_read_alike)
{
    const char *spellings[] = {"2d6-3", " 2 D 6 - 3 ", "2d6\u22123", "2d6 \u2013 3"};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        fray_dice *dice = parsed(spellings[i]);
        assert_string_equal(fray_dice_text(dice), "2d6-3");
        assert_int_equal(fray_dice_lowest(dice), -1);
        assert_int_equal(fray_dice_highest(dice), 9);
        fray_dice_free(dice);
    }
}

TEST(distributions_are_exact)
{
    const struct {
        const char *dice;
        int total;
        double chance;
    } cases[] = {
        {"2d6+3", 10, 6.0 / 36},   {"d%", 100, 0.01},          {"4d6kh3", 18, 21.0 / 1296},
        {"4d6kh3", 3, 1.0 / 1296}, {"2d20kl1", 1, 39.0 / 400}, {"1d4-1d4", 0, 0.25},
        {"1d6ro<3", 2, 2.0 / 36},  {"1d6ro<3", 3, 8.0 / 36},   {"2d6ro<3", 12, 64.0 / 1296},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_true(fabs(chance_of(cases[i].dice, cases[i].total) - cases[i].chance) < 1e-12);
}

TEST(rolls_follow_the_distribution)
{
    enum { ROLLS = 200000 };
    const char *expressions[] = {"4d6kh3", "2d20kl1", "2d6ro<3+1d4"};
    fray_rng rng = {7};
    for (int i = 0; i < COUNT_OF(expressions); i++) {
        fray_dice *dice = parsed(expressions[i]);
        int counts[32] = {0};
        for (int roll = 0; roll < ROLLS; roll++)
            counts[fray_dice_roll(dice, &rng, NULL, NULL)]++;
        for (int total = fray_dice_lowest(dice); total <= fray_dice_highest(dice); total++) {
            double expected = ROLLS * chance_of(expressions[i], total);
            assert_true(fabs(counts[total] - expected) < 4.5 * sqrt(expected));
        }
        fray_dice_free(dice);
    }
}

TEST(the_generator_is_splitmix64)
{
    fray_rng rng = {1234567};
    assert_true(rng_next(&rng) == 6457827717110365317U);
    assert_true(rng_next(&rng) == 3203168211198807973U);
}

TEST(bad_dice_are_refused)
{
    const char *expressions[] = {"",       "d",      "2d0",      "2d6+",
                                 "2d6kh3", "1001d6", "2d6 fire", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(expressions); i++) {
        fray_error error;
        assert_null(fray_dice_parse(expressions[i], &error));
        assert_int_equal(error.status, FRAY_BAD_INPUT);
    }
}

TEST(attack_rolls)
{
    fray_attack_result plain = fray_attack_roll(12, 5, 15, 20);
    assert_true(plain.hit && !plain.critical && plain.total == 17);
    assert_true(fray_attack_roll(10, 5, 15, 20).hit);
    assert_false(fray_attack_roll(9, 5, 15, 20).hit);
    assert_false(fray_attack_roll(1, 30, 15, 20).hit);
    assert_true(fray_attack_roll(19, 0, 30, 19).hit && fray_attack_roll(19, 0, 30, 19).critical);
}

TEST(d20_tests)
{
    assert_true(fray_d20_test(1, 9, 10).success);
    assert_false(fray_d20_test(20, 0, 21).success);
    assert_int_equal(fray_edge_of(true, true), FRAY_STRAIGHT);
    assert_int_equal(fray_d20_kept(FRAY_DISADVANTAGE, 15, 4), 4);
    assert_int_equal(fray_ability_modifier(9), -1);
}

TEST(damage_through_defenses)
{
    assert_int_equal(fray_damage_after_defenses(5, FRAY_RESISTANT), 2);
    assert_int_equal(fray_damage_after_defenses(23, FRAY_RESISTANT | FRAY_VULNERABLE), 22);
    assert_int_equal(fray_damage_after_defenses(5, FRAY_IMMUNE | FRAY_VULNERABLE), 0);
    assert_int_equal(fray_damage_after_defenses(-2, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_case_spacing_and_minus_read_alike),
        cmocka_unit_test(distributions_are_exact),
        cmocka_unit_test(rolls_follow_the_distribution),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(bad_dice_are_refused),
        cmocka_unit_test(attack_rolls),
        cmocka_unit_test(d20_tests),
        cmocka_unit_test(damage_through_defenses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

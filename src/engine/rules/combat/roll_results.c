/* The rules that are functions of finished rolls alone. */
#include "engine/base/util.h"
#include "fray/rules.h"

enum { NATURAL_ONE = 1, NATURAL_TWENTY = 20 };

int fray_ability_modifier(int score)
{
    return score / 2 - 5;
}

fray_edge fray_edge_of(bool advantage, bool disadvantage)
{
    if (advantage == disadvantage)
        return FRAY_STRAIGHT;
    return advantage ? FRAY_ADVANTAGE : FRAY_DISADVANTAGE;
}

int fray_d20_kept(fray_edge edge, int first, int second)
{
    if (edge == FRAY_STRAIGHT)
        return first;
    return edge == FRAY_ADVANTAGE ? max_of(first, second) : min_of(first, second);
}

fray_test_result fray_d20_test(int face, int modifier, int dc)
{
    int total = face + modifier;
    return (fray_test_result){.total = total, .success = total >= dc};
}

fray_attack_result fray_attack_roll(int face, int modifier, int ac, int critical_from)
{
    fray_attack_result result = {.total = face + modifier};
    if (face == NATURAL_ONE)
        return result;
    result.critical = face >= critical_from || face == NATURAL_TWENTY;
    result.hit = result.critical || result.total >= ac;
    return result;
}

/* Resistance comes before Vulnerability, so 13 becomes 12. */
int fray_damage_after_defenses(int amount, int defenses)
{
    if (amount < 0 || (defenses & FRAY_IMMUNE))
        return 0;
    if (defenses & FRAY_RESISTANT)
        amount /= 2;
    if (defenses & FRAY_VULNERABLE)
        amount *= 2;
    return amount;
}

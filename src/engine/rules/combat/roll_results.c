/* The rules that are functions of finished rolls alone. */
#include "fray/rules.h"

int fray_ability_modifier(int score)
{
    return score / 2 - 5;
}

fray_edge fray_edge_of(bool advantage, bool disadvantage)
{
    return advantage == disadvantage ? FRAY_STRAIGHT : advantage ? FRAY_ADVANTAGE : FRAY_DISADVANTAGE;
}

int fray_d20_kept(fray_edge edge, int first, int second)
{
    if (edge == FRAY_STRAIGHT)
        return first;
    return (edge == FRAY_ADVANTAGE) == (first > second) ? first : second;
}

fray_test_result fray_d20_test(int face, int modifier, int dc)
{
    return (fray_test_result){face + modifier, face + modifier >= dc};
}

fray_attack_result fray_attack_roll(int face, int modifier, int ac, int critical_from)
{
    bool critical = face != 1 && (face >= critical_from || face == 20);
    return (fray_attack_result){face + modifier, critical || (face != 1 && face + modifier >= ac), critical};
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

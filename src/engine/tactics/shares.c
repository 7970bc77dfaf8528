/* What conditions and modifiers are worth to their bearer, in hundredths of a turn. */
#include "engine/tactics/estimate.h"

int share_of_conditions(int conditions)
{
    static const int shares[CONDITIONS] = {
        [BLINDED] = -45, [CHARMED] = -20,    [FRIGHTENED] = -30, [GRAPPLED] = -15,    [INCAPACITATED] = -100,
        [DEAFENED] = -1, [INVISIBLE] = 45,   [PARALYZED] = -150, [PETRIFIED] = -200,  [POISONED] = -30,
        [PRONE] = -15,   [RESTRAINED] = -45, [STUNNED] = -125,   [UNCONSCIOUS] = -150};
    int share = 0;
    FOR_BITS (condition, conditions)
        share += shares[condition];
    return max_of(share, -200);
}

/* Of Advantage on those rolls, which is much like 4 more. */
static int share_of_rolls(int rolls)
{
    static const int shares[] = {
        [ROLL_ATTACK] = 30,    [ROLL_ATTACKED] = -20,    [ROLL_SAVE] = 8,    [ROLL_CHECK] = 1,
        [ROLL_DEATH_SAVE] = 1, [ROLL_CONCENTRATION] = 2, [ROLL_DAMAGE] = 30, [ROLL_SAVED_AGAINST] = -25,
        [ROLL_HEALING] = 4,    [ROLL_SPELL_DC] = 25,     [ROLL_REROLLS] = 8};
    int share = 0;
    FOR_BITS (roll, rolls)
        share += shares[roll];
    return share;
}

static int share_of_types(int types)
{
    enum { WEAPONS = BIT(DAMAGE_BLUDGEONING) | BIT(DAMAGE_PIERCING) | BIT(DAMAGE_SLASHING) };
    return 10 * __builtin_popcount((unsigned)(types & WEAPONS)) +
           __builtin_popcount((unsigned)(types & ~WEAPONS));
}

static int share_of_modifier(const Estimate *estimate, const Node *node)
{
    enum { POINT_OF_AC = 6 };
    static const int rule_shares[] = {
#define RULE(name, word, share) share,
#include "engine/content/rules.def"
#undef RULE
    };
    int value = node->modifier.value, rolls = share_of_rolls(node->modifier.rolls & ~estimate->spent_rolls);
    switch ((ModifierKind)node->kind) {
    case MODIFIER_advantage:
    case MODIFIER_critical:
        return rolls;
    case MODIFIER_disadvantage:
        return -rolls;
    case MODIFIER_succeeds:
        return 2 * rolls;
    case MODIFIER_fails:
        return -2 * rolls;
    case MODIFIER_bonus:
        return percent(rolls, mean_of(estimate, value)) / 4;
    case MODIFIER_ac:
        return percent(POINT_OF_AC, mean_of(estimate, value));
    case MODIFIER_base_ac:
    case MODIFIER_least_ac:
        return POINT_OF_AC * max_of(0, mean_of(estimate, value) / 100 - estimate->sighting.ac);
    case MODIFIER_speed:
        return clamp(mean_of(estimate, value) / 500, -10, 10);
    case MODIFIER_resistance:
        return share_of_types(value);
    case MODIFIER_immunity:
        return 2 * share_of_types(value);
    case MODIFIER_vulnerability:
        return -2 * share_of_types(value);
    case MODIFIER_condition_immunity:
        return 1 - share_of_conditions(value & estimate->sighting.conditions);
    case MODIFIER_size:
        return 5 * value;
    case MODIFIER_str_score:
        return mean_of(estimate, value) / 50;
    case MODIFIER_bars:
    case MODIFIER_loses_speed:
        return -2;
    case MODIFIER_weapon_dice:
        return 10;
    case MODIFIER_rule:
        return rule_shares[value];
    default:
        return 1;
    }
}

int share_of_modifiers(const Estimate *estimate, NodeRef modifiers)
{
    int total = 0;
    FOR_NODES (node, view_content(estimate->view), modifiers) {
        int share = share_of_modifier(estimate, node);
        total += node->modifier.test ? share - share / 4 : share;
    }
    return clamp(total, -200, 200);
}

/* From the dice of a damage roll to the Hit Points lost. */
#include "rules/rules.h"

enum { CONCENTRATION_DC = 10, HIGHEST_CONCENTRATION_DC = 30 };

static int roll_part(Fight *fight, const Scene *scene, const Node *part, bool first)
{
    SharedRolls *shared = scene->shared;
    NodeRef ref = (NodeRef)(part - fight->content->nodes);
    for (int i = 0; shared && i < shared->count; i++) {
        if (shared->rolls[i].part == ref)
            return shared->rolls[i].amount;
    }
    Modifiers found = {.bonus = roll_amount(fight, scene, part->part.amount,
                                            scene->hit && scene->now->critical, BIT(part->part.type))};
    if (first && scene->self == scene->source && scene->self != scene->target)
        gather(fight,
               &(Query){scene->self, scene->target, NOBODY, BIT(MODIFIER_bonus), BIT(ROLL_DAMAGE), scene->now,
                        fight},
               &found);
    if (shared) {
        if (shared->count == COUNT_OF(shared->rolls))
            fight_stop(fight, STOP_TOO_DEEP);
        shared->rolls[shared->count].part = ref;
        shared->rolls[shared->count++].amount = found.bonus;
    }
    return found.bonus;
}

void add_damage(Fight *fight, Scene *scene, NodeRef parts)
{
    Harm *harm = scene->pending;
    FOR_NODES (part, fight->content, parts) {
        int type = part->part.type, before = harm->types & BIT(type) ? harm->amounts[type] : 0;
        harm->amounts[type] =
            clamp(before + roll_part(fight, scene, part, !harm->types), -MAX_HP, 2 * MAX_HP);
        harm->types |= BIT(type);
    }
}

void run_damage(Fight *fight, Scene *scene, const Node *step)
{
    add_damage(fight, scene, step->value);
}

void run_reduce_damage(Fight *fight, Scene *scene, const Node *step)
{
    scene->now->reduction += max_of(0, roll_amount(fight, scene, step->value, false, 0));
}

Defenses defenses_of(const Fight *fight, CreatureId who, CreatureId against, Occasion *now)
{
    enum { KINDS = BIT(MODIFIER_resistance) | BIT(MODIFIER_vulnerability) | BIT(MODIFIER_immunity) };
    const Block *block = block_of(fight, who);
    Modifiers found = {0};
    gather(fight, &(Query){.bearer = who, .other = against, .kinds = KINDS, .now = now}, &found);
    bool water_shields = is_underwater(fight, who) && !feature_at(fight, now->feature)->burns_underwater;
    return (Defenses){block->resistances | found.resistant | (water_shields ? BIT(DAMAGE_FIRE) : 0),
                      block->vulnerabilities | found.vulnerable, block->damage_immunities | found.immune};
}

int defense_bits(Defenses defenses, int type)
{
    return (defenses.resistant >> type & 1) * FRAY_RESISTANT |
           (defenses.vulnerable >> type & 1) * FRAY_VULNERABLE | (defenses.immune >> type & 1) * FRAY_IMMUNE;
}

static void test_concentration(Fight *fight, CreatureId who, int damage)
{
    if (!creature(fight, who)->concentrating || is_decided(fight))
        return;
    Test test = {.who = who,
                 .roll = ROLL_CONCENTRATION,
                 .abilities = BIT(CON),
                 .dc = clamp(damage / 2, CONCENTRATION_DC, HIGHEST_CONCENTRATION_DC)};
    if (!roll_test(fight, &test, NULL).success)
        end_concentration(fight, who);
}

/* Leaves in `harm` what was taken after defenses. */
void deal_damage(Fight *fight, const Scene *scene, Harm *harm)
{
    CreatureId id = scene->target;
    const Creature *who = creature(fight, id);
    FOR_BITS (type, harm->types)
        harm->amounts[type] = max_of(0, harm->amounts[type]);
    Occasion now = {.feature = scene->feature, .harm = harm};
    if (scene->hit) {
        now.melee = scene->now->melee;
        now.ranged = scene->now->ranged;
        now.critical = scene->now->critical;
    }
    int rolled = harm_total(harm, 0);
    fire(fight, WHEN_TAKING_DAMAGE, id, scene->source, &now);
    if (!is_present(who))
        return;

    Defenses defenses = defenses_of(fight, id, scene->source, &now);
    int types = harm->types, taken = 0;
    FOR_BITS (type, types) {
        int reduced = min_of(now.reduction, harm->amounts[type]);
        now.reduction -= reduced;
        harm->amounts[type] =
            fray_damage_after_defenses(harm->amounts[type] - reduced, defense_bits(defenses, type));
        taken += harm->amounts[type];
        if (!harm->amounts[type])
            harm->types &= ~BIT(type);
    }
    int hp_before = who->hp, through = max_of(0, taken - who->temp_hp);
    EMIT(fight, damage, .who = id, .other = scene->source, .with = scene->feature,
         .damage = {taken, rolled, types, defenses.resistant & types, defenses.vulnerable & types,
                    defenses.immune & types, max_of(0, hp_before - through),
                    max_of(0, who->temp_hp - taken)});
    if (!taken)
        return;
    if (who->status != STATUS_UP)
        suffer_at_zero(fight, id, taken, now.critical);
    else if (!who->hp)
        drop_to_zero(fight, scene, &now, through - hp_before);
    test_concentration(fight, id, taken);
    fire(fight, WHEN_DAMAGED, id, scene->source, &now);
    fire(fight, WHEN_DEALS_DAMAGE, scene->source, id, &now);
}

#include "rules/scene.h"

int harm_total(const Harm *harm, int types)
{
    int total = 0;
    FOR_BITS (type, harm ? harm->types & (types ? types : ALL_DAMAGE) : 0)
        total += harm->amounts[type];
    return total;
}

static int quantity(const Fight *fight, const Scene *scene, const Amount *amount, int variable)
{
    const Creature *self = creature(fight, scene->self);
    switch (variable) {
    case OF_PROFICIENCY:
        return block_proficiency(block_of(fight, scene->source));
    case OF_LEVEL:
        return block_of(fight, scene->source)->level;
    case OF_EXHAUSTION:
        return self->exhaustion;
    case OF_SPEED:
        return self->stats.speeds[MODE_WALK];
    case OF_DAMAGE:
        return harm_total(scene->now->harm, amount->types);
    case OF_DEALT:
        return harm_total(scene->dealt, amount->types);
    default:
        return block_modifier(block_of(fight, scene->source), variable);
    }
}

int fixed_amount(const Fight *fight, const Scene *scene, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    if (!amount->of)
        return amount->flat;
    int sum = 0;
    FOR_BITS (variable, amount->of)
        sum += quantity(fight, scene, amount, variable);
    return clamp(amount->flat + clamp(sum, -MAX_HP, MAX_HP) * amount->times / amount->over, -MAX_HP, MAX_HP);
}

int mean_amount(const Fight *fight, const Scene *scene, NodeRef ref)
{
    const Amount *amount = &node_at(fight, ref)->amount;
    return amount->mean + 100 * (fixed_amount(fight, scene, ref) - amount->flat);
}

static int draw_for_term(void *fight, int sides)
{
    return roll_die(fight, sides);
}

static int roll_noted(Fight *fight, const Scene *scene, Term term, int bonus, int damage_types)
{
    Faces faces;
    int total = roll_term(term, draw_for_term, fight, &faces);
    NOTE(fight, dice, .who = scene->source, .with = scene->feature, .faces = {faces.faces, faces.count},
         .dice = {term, bonus, total + bonus, damage_types});
    return total;
}

int roll_amount(Fight *fight, const Scene *scene, NodeRef ref, bool twice, int damage_types)
{
    int fixed = fixed_amount(fight, scene, ref), total = fixed;
    FOR_NODES (node, fight->content, node_at(fight, ref)->amount.dice) {
        Term term = node->term;
        if (twice && (term.keep || 2 * term.count > MAX_DICE))
            total += roll_noted(fight, scene, term, 0, damage_types);
        else if (twice)
            term.count *= 2;
        total += roll_noted(fight, scene, term, node->next ? 0 : fixed, damage_types);
    }
    return total;
}

#include "engine/tactics/assess/harm.h"

float worth_of_hurting(const Situation *situation, const Combatant *foe, float damage)
{
    if (foe->seen.lies_at_zero)
        return 0;
    float drops = chance_to_drop(damage, foe->hp);
    float counted = lesser(damage, foe->hp * (foe->profile ? 1 : 1.2F));
    return counted * foe->hp_worth + drops * situation->weights->kill * foe->turn_worth;
}

/* The worth of standing with so many Hit Points, beyond the points themselves. It rises steeply at first, and
 * levels off once they would last a round of the foes' attention. */
static Lanes worth_of_standing(const Frailty *friend, Lanes hp)
{
    return friend->at_stake * hp / (hp + friend->one_round);
}

float price_of_dropping(const Situation *situation, const Combatant *friend)
{
    const Weights *weights = situation->weights;
    float mortal = friend->seen.summoned ? 0 : weights->death * friend->max_hp;
    return weights->drop * friend->turn_worth + mortal + friend->stakes;
}

Frailty frailty_of(const Situation *situation, const Combatant *friend)
{
    Frailty frailty = {.hp = friend->hp,
                       .hp_worth = friend->hp_worth,
                       .at_stake =
                           situation->weights->frailty * friend->turn_worth * lesser(situation->rounds, 3),
                       .one_round = 2 + situation->foes.threat / 2,
                       .dropping = friend->hp > 0 ? price_of_dropping(situation, friend)
                                                  : situation->weights->death * friend->max_hp};
    frailty.standing = worth_of_standing(&frailty, lanes_of(friend->hp))[0];
    return frailty;
}

/* Damage beyond its last Hit Point counts for half. */
Lanes prices_of_wounds(const Frailty *friend, Lanes damage)
{
    if (friend->hp <= 0)
        return only_where(damage > 0, lanes_of(friend->dropping));
    Lanes taken = lanes_lesser(damage, lanes_of(friend->hp));
    return (taken + damage) * (friend->hp_worth / 2) +
           (friend->standing - worth_of_standing(friend, friend->hp - taken)) +
           chances_to_drop(damage, friend->hp) * friend->dropping;
}

float price_of_wounds(const Situation *situation, const Combatant *friend, float damage)
{
    if (damage <= 0)
        return 0;
    Frailty frailty = frailty_of(situation, friend);
    return prices_of_wounds(&frailty, lanes_of(damage))[0];
}

float price_of_a_hit_point(const Situation *situation, const Combatant *friend)
{
    float blow = greater(1, situation->foes.threat / (float)max_of(2, situation->foes.count));
    return price_of_wounds(situation, friend, blow) / blow;
}

/* A friend who is raised among foes that act before it may well be down again by its turn. */
static float chance_to_get_a_turn(const Situation *situation, const Combatant *friend, float hp)
{
    static const float TURNS_ON_IT = 0.4F, SHOOTS_AT_IT = 0.15F;
    static const float IF_STILL_HELD = 0.1F;
    bool is_held = friend->seen.conditions & (BIT(PARALYZED) | BIT(STUNNED) | BIT(PETRIFIED));
    float spared = is_held ? IF_STILL_HELD : 1;
    for (int i = 0; i < situation->foes.count; i++) {
        const Combatant *foe = situation->foes.members[i];
        bool is_near = FEET_PER_SQUARE * squares_between(foe->seen.box, friend->seen.box) <= foe->reach_feet;
        float turns_on_it = is_near ? TURNS_ON_IT : SHOOTS_AT_IT;
        if (foe->seen.legendary) /* It has blows to spare, and strikes between turns. */
            turns_on_it *= 2;
        if ((is_near || foe->ranged > 0) &&
            (foe->seen.legendary || view_acts_before(situation->view, foe->id, friend->id)))
            spared *= 1 - turns_on_it * foe->vigour * chance_to_drop(foe->threat / USUAL_HIT_CHANCE, hp);
    }
    return spared;
}

static bool is_a_foe_expected_back(const Situation *situation)
{
    FOR_LISTED (id, &situation->known) {
        const Sighting *seen = &situation->all[id].seen;
        if (seen->foe && seen->fighting && !seen->touchable)
            return true;
    }
    return false;
}

float worth_of_averting_death(const Situation *situation, const Combatant *friend)
{
    static const float chances_to_die[] = {0.2F, 0.5F, 1};
    int failures = view_ally(situation->view, friend->id)->failures;
    return 2 * situation->weights->death * friend->max_hp * chances_to_die[min_of(2, failures)];
}

/* Hit Points that the fight would never have taken anyway are worth little. */
float worth_of_healing(Situation *situation, const Combatant *friend, float amount)
{
    if (amount <= 0)
        return 0;
    find_contacts(situation);
    /* Whoever is nearest to the foes now may not be a step later. */
    float even_share = situation->foes.threat / (float)max_of(1, situation->friends.count);
    float to_come =
        greater(friend->incoming, friend->seen.bloodied ? even_share : even_share / 2) * situation->rounds;
    float needed = between(to_come / greater(1, friend->hp), 0, 1);
    if (situation->foes.count && is_near_death(friend))
        needed = greater(needed, 0.75F); /* One blow that lands is more than the mean. */
    if (!situation->foes.count && is_much_hurt(friend) && is_a_foe_expected_back(situation))
        needed = 1;
    Frailty frailty = frailty_of(situation, friend);
    float gained = amount * friend->hp_worth + worth_of_standing(&frailty, lanes_of(friend->hp + amount))[0] -
                   frailty.standing;
    float worth = situation->weights->healing * gained * needed * needed;
    if (friend->seen.fighting)
        return worth;
    float off_deaths_door = situation->weights->death * friend->max_hp;
    worth += price_of_dropping(situation, friend) - off_deaths_door + friend->turn_worth;
    float gets_a_turn = chance_to_get_a_turn(situation, friend, amount);
    float lives_on = greater(gets_a_turn, chance_to_live_on(situation));
    return lives_on * greater(off_deaths_door, worth_of_averting_death(situation, friend)) +
           gets_a_turn * worth;
}

/* One who is only kept in place still fights, and is soon seized again. */
static float share_lost_to_a_hold(const Combatant *held)
{
    if (!held->seen.fighting)
        return 0.05F;
    return held->seen.conditions & BIT(RESTRAINED) ? 0.8F - 0.6F * held->by_magic : 0.25F;
}

float worth_of_damage(const Situation *situation, const Combatant *victim, float damage)
{
    if (victim->seen.object) {
        /* An object is worth breaking if it holds a friend. */
        const Combatant *held = &situation->all[victim->seen.binds];
        if (!victim->seen.binds || !view_knows(situation->view, victim->seen.binds))
            return 0;
        float freed =
            lesser(1, damage / greater(1, victim->hp)) * share_lost_to_a_hold(held) * held->turn_worth;
        return held->seen.foe ? -freed : freed;
    }
    if (RARELY(victim->possessor))
        return lesser(1, damage / greater(1, victim->hp)) * situation->all[victim->possessor].turn_worth *
               situation->rounds;
    if (!victim->seen.foe) {
        static const float ON_THE_DYING = 4;
        float price = situation->weights->friendly_fire * price_of_wounds(situation, victim, damage);
        return victim->seen.fighting ? -price : -ON_THE_DYING * price;
    }
    if (!victim->seen.fighting)
        return 0;
    /* A friend is hurt only to bring it to its senses, and one light blow does that as well as a heavy one.
     */
    static const float TO_ROUSE = 0.15F;
    float worth = worth_of_hurting(situation, victim, damage);
    return RARELY(victim->seen.turned) ? lesser(worth, TO_ROUSE * victim->turn_worth) : worth;
}

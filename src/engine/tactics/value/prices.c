#include "engine/tactics/value/prices.h"

#include "engine/tactics/assess/harm.h"

/* In turns of the owner. Nothing is worth keeping in a fight that is being lost, and the longer it has waited
 * for a better moment, the less likely one is. */
static float turns_for(const Situation *situation, float base, int left)
{
    float shortage = between(1 - (float)(left - 1) / situation->rounds, 0, 1);
    float round = (float)max_of(1, view_round(situation->view));
    float may_do_better = lesser(1, (situation->rounds - 1) / 2) / round;
    float patience = between(1.5F - 2 * round / LAST_ROUND_COUNTED, 0.05F, 1);
    return patience * (base * (0.1F + 2.4F * situation->ease * situation->ease) +
                       situation->weights->scarcity * shortage * may_do_better);
}

/* A slot that goes on a Bonus Action or a Reaction, and will be missed before the fight is over, costs a part
 * of what its best spell would have done. One that goes on an action is weighed against that spell directly.
 */
static float price_of_missing(const Thought *thought, int level, int left)
{
    const Situation *situation = &thought->situation;
    const SlotPromises *promises = thought->slot_promises;
    float turns_to_come =
        situation->rounds - (view_whose_turn(thought->view) == thought->view->self ? 1 : 0.5F);
    float missed = between(turns_to_come - (float)(left - 1), 0, 1);
    if (!promises || missed <= 0)
        return 0;
    float foes_left = lesser(1, (float)situation->foes.count / (float)promises->foes);
    return situation->weights->foresight * missed * foes_left * promises->damage[level] * situation->exchange;
}

static float hp_awake(const Force *foes)
{
    float hp = 0;
    for (int i = 0; i < foes->count; i++) {
        if (!lies_asleep(&foes->members[i]->seen))
            hp += foes->members[i]->hp;
    }
    return hp;
}

/* While most of a great host sleeps, a slot is kept for when it wakes. */
static float price_of_spending_early(const Situation *situation, int level, float awake_hp)
{
    static const float DAMAGE_PER_LEVEL = 9, LONG_ROUNDS = 4;
    float asleep = situation->foes.hp - awake_hp;
    return asleep / situation->foes.hp * lesser(1, asleep / (LONG_ROUNDS * situation->friends.threat)) *
           DAMAGE_PER_LEVEL * (float)level * situation->exchange;
}

/* The side would fell what is left awake within a round at no cost, and nobody is in danger meanwhile. */
static bool is_mopping_up(const Situation *situation, float awake_hp)
{
    const Force *friends = &situation->friends, *foes = &situation->foes;

    if (awake_hp <= 0 || 2 * awake_hp > friends->threat || situation->goals.count)
        return false;
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        if (!who->seen.foe && !who->seen.summoned && who->hp < foes->threat / USUAL_HIT_CHANCE)
            return false;
    }
    return true;
}

/* A turn has one slot, and it may be on its way to raise a friend with that. */
static float price_of_the_turns_slot(const Situation *situation)
{
    float price = situation->self->by_magic * situation->self->turn_worth;
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        if (!who->seen.foe && who->seen.status == STATUS_DYING && situation->self->profile->has_healing_spell)
            return price + who->turn_worth + price_of_dropping(situation, who);
    }
    return price;
}

static float price_of_slot(const Thought *thought, const Expense *expense)
{
    int level = expense->slot;
    const Situation *situation = &thought->situation;
    const Creature *self = view_self(situation->view);
    int as_good = 0;
    for (int higher = level; higher <= SLOT_LEVELS; higher++)
        as_good += self->slots[higher - 1];
    float size = (float)level / (float)max_of(level, situation->self->profile->top_slot);
    float price =
        situation->self->turn_worth * size * turns_for(situation, situation->weights->slot, as_good);
    float awake_hp = hp_awake(&situation->foes);
    price += price_of_spending_early(situation, level, awake_hp);
    if (is_mopping_up(situation, awake_hp))
        price += situation->foes.threat * (float)level / 3;
    if (expense->cost == COST_REACTION && view_whose_turn(thought->view) == thought->view->self &&
        view_has_an_action(thought->view))
        price += price_of_the_turns_slot(situation);
    return expense->cost == COST_ACTION ? price : greater(price, price_of_missing(thought, level, as_good));
}

static bool is_desperate(const Situation *situation)
{
    float hp = 0, most = 0;
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        if (who->seen.foe)
            continue;
        if (!who->seen.summoned && who->hp <= 0)
            return true;
        hp += who->hp;
        most += who->max_hp;
    }
    return 2 * hp <= most;
}

/* It may dip below its reserve by the one use that crosses it. */
static bool holds_back(Thought *thought, const Expense *expense)
{
    if (expense->percent_left < 0)
        return false;
    if (thought->style->spending == SPEND_NOTHING)
        return true;
    int kept = expense->back_after_short_rest ? thought->kept_short : thought->kept;
    return 5 * expense->percent_left < 4 * kept && !is_desperate(situation_of(thought));
}

float price_of_expense(Thought *thought, const Expense *expense)
{
    if (!expense->slot && !expense->uses_left && !expense->recharges)
        return 0;
    const Situation *situation = situation_of(thought);
    float turn = situation->self->turn_worth, price = expense->slot ? price_of_slot(thought, expense) : 0;
    if (holds_back(thought, expense))
        return -FORBIDDEN;
    if (expense->recharges)
        price += situation->weights->recharge * turn * lesser(1, situation->rounds - 1);
    else if (expense->uses_left)
        price += turn * turns_for(situation, situation->weights->use, expense->uses_left) / 2;
    return price;
}

/* A slot is worth making once those that it has, of that level or better, would not last the fight. */
float worth_of_new_slots(const Estimate *estimate, int count, int level)
{
    const Situation *situation = estimate->situation;
    const Creature *self = view_self(estimate->view);
    if (count < 0)
        return FORBIDDEN;
    float as_good = 0;
    for (int higher = max_of(1, level); higher <= SLOT_LEVELS; higher++)
        as_good += (float)self->slots[higher - 1];
    float wanted = between(situation->rounds - 1 - as_good, 0, 1);
    return wanted * (float)(2 + 4 * level) * situation->exchange * (float)level /
           (float)max_of(level, situation->self->profile->top_slot);
}

float price_of_a_pact_slot(Thought *thought)
{
    const BlockSpellcasting *casting = &view_own_block(thought->view)->spellcasting;
    int left = view_self(thought->view)->pact_slots;
    Expense expense = {.slot = casting->pact_level,
                       .percent_left = 100 * max_of(0, left - 1) / max_of(1, casting->pact_slots),
                       .back_after_short_rest = true};
    return price_of_expense(thought, &expense);
}

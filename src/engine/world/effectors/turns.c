/* The effectors of time, and what is spent in a turn. */
#include "engine/world/effectors/writing.h"

EFFECTOR(scheduled)
{
    who->initiative = event->scheduled.initiative;
    who->rank = event->scheduled.rank;
    who->due = event->scheduled.due;
    update_roster_turn(world, event->who);
}

EFFECTOR(round)
{
    world->round = event->round.number;
    world->time = event->round.time;
}

EFFECTOR(cooldown)
{
    who->cooldown = event->value;
    world->timed = true;
}

EFFECTOR(tick)
{
    world->time = event->value;
    world->ticking = true;
}

EFFECTOR(tick_ends)
{
    world->ticking = false;
    count_sides(world);
}

EFFECTOR(turn_starts)
{
    who->turns++;
    who->acting = true;
    who->paid = who->swaps = who->spare_actions = 0;
    who->reactions_taken = who->legendary_spent = 0;
    who->feet_moved = who->dashes = who->diagonals = who->run.steps = 0;
    if (!who->controlled) {
        world->turn = event->who;
        world->attacks_made.total = world->attacks_made.kinds = 0;
    }
    if (RARELY(world->paid_for_a_turn)) {
        FOR_CREATURES (id, world)
            world->creatures[id].paid &= ~BIT(COST_SLOT);
        world->paid_for_a_turn = false;
    }
}

EFFECTOR(turn_ends)
{
    who->acting = false;
    who->due = event->value;
    update_roster_turn(world, event->who);
    who->run.steps = 0;
}

EFFECTOR(fight_ends)
{
    world->over = true;
    world->winner = event->value;
}

EFFECTOR(regroups)
{
    world->regrouped = true;
}

/* Each creature rests in its own time, so the clock stands, and what it bears has that much less left. */
EFFECTOR(waits)
{
    Effect *effects = writable_rows(world, SECTION_EFFECTS);
    for (Effect *effect = effects; effect < effects + effect_count(world); effect++) {
        if (bearer_or_source(effect) != event->who)
            continue;
        if (effect->expires)
            effect->expires = max_of(1, effect->expires - max_of(0, event->round.time));
        if (effect->casting.expires)
            effect->casting.expires = max_of(1, effect->casting.expires - max_of(0, event->round.time));
    }
    if (who->status == STATUS_DEAD)
        who->died_in = max_of(-MAX_ROUNDS, who->died_in - clamp(event->round.number, 0, MAX_ROUNDS));
}

EFFECTOR(pays)
{
    if (event->value == COST_ACTION && event->who == world->turn)
        world->attacks_made.total = world->attacks_made.kinds = who->swaps = 0;
    if (event->value == COST_ACTION && who->spare_actions)
        who->spare_actions--;
    else
        who->paid |= BIT(event->value);
    who->legendary_spent += event->value == COST_LEGENDARY;
    who->reactions_taken += event->value == COST_REACTION;
    world->paid_for_a_turn |= event->value == COST_SLOT;
}

EFFECTOR(lair_turn)
{
    who->lair_round = world->round;
    who->lair_action = event->with;
}

EFFECTOR(regains)
{
    if (event->value == COST_ACTION && !(who->paid & BIT(COST_ACTION)))
        add_up(&who->spare_actions, 1);
    who->paid &= ~BIT(event->value);
}

EFFECTOR(holds)
{
    who->hands[0] = event->with;
    who->hands[1] = event->holds.second;
    add_up(&who->swaps, event->holds.swaps);
}

EFFECTOR(strikes)
{
    AttacksMade *attacks = &world->attacks_made;
    int kind = 0;
    while (kind < attacks->kinds && attacks->made[kind].feature != event->with)
        kind++;
    if (kind == MAX_NAMED_ATTACKS)
        return;
    if (kind == attacks->kinds)
        attacks->made[attacks->kinds++] = (Strikes){.feature = event->with};
    attacks->made[kind].count++;
    attacks->total++;
}

EFFECTOR(tally)
{
    SpentUses *tally = (SpentUses *)find_spent_uses(world, event->who, event->with);
    if (!tally)
        tally = add_row(world, SECTION_SPENT_USES, sizeof *tally);
    *tally = (SpentUses){.who = event->who,
                         .feature = event->with,
                         .spent = event->tally.spent,
                         .recharging = event->tally.recharging};
}

#include "engine/rules/actions/handling.h"

#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

/* Each of these three returns 0 or NULL if the command has nothing to work on. */

static FeatureRef weapon_to_draw(const Fight *fight, const Command *command)
{
    const Creature *who = creature(fight, command->actor);
    FOR_WEAPONS(ref, fight, command->actor)
    {
        int in_hand = (who->hands[0] == ref) + (who->hands[1] == ref);
        bool is_meant = command->readied ? command->readied == ref : !in_hand;
        if (is_meant && count_carried(fight, command->actor, ref) > in_hand)
            return ref;
    }
    return 0;
}

static FeatureRef weapon_to_put_away(const Fight *fight, const Command *command)
{
    const Creature *who = creature(fight, command->actor);
    if (command->readied)
        return is_in_hand(fight, command->actor, command->readied) ? command->readied : 0;
    return who->hands[1] ? who->hands[1] : who->hands[0];
}

/* Its own come first. */
static const Thing *thing_to_pick_up(const Fight *fight, const Command *command)
{
    const Thing *own = thing_in_reach(fight, command->actor, command->actor, command->readied);
    return own ? own : thing_in_reach(fight, command->actor, NOBODY, command->readied);
}

Refusal check_handling(const Fight *fight, const Command *command, Handling handling)
{
    if (has_rule(creature(fight, command->actor), RULE_NO_OBJECTS) ||
        !is_able(creature(fight, command->actor)))
        return REFUSED_cannot_act;
    if (handling != HANDLE_PICK_UP && !block_of(fight, command->actor)->character)
        return REFUSED_no_hands;
    if (handling == HANDLE_STOW || handling == HANDLE_DROP)
        return weapon_to_put_away(fight, command) ? ACCEPTED : REFUSED_not_held;
    if (handling == HANDLE_DRAW && !weapon_to_draw(fight, command))
        return REFUSED_nothing_to_draw;
    if (handling == HANDLE_PICK_UP && !thing_to_pick_up(fight, command))
        return REFUSED_nothing_to_pick_up;
    return count_free_hands(fight, command->actor) > 0 ? ACCEPTED : REFUSED_no_free_hand;
}

static void take_in_hand(Fight *fight, CreatureId id, FeatureRef weapon)
{
    FeatureRef first = creature(fight, id)->hands[0];
    if (first)
        EMIT(fight, holds, .who = id, .with = first, .holds.second = weapon);
    else
        EMIT(fight, holds, .who = id, .with = weapon);
}

static void stow(Fight *fight, CreatureId id, FeatureRef weapon)
{
    const FeatureRef *hands = creature(fight, id)->hands;
    EMIT(fight, holds, .who = id, .with = hands[0] == weapon ? hands[1] : hands[0]);
}

/* Another's weapon goes into its pack, from where the owner can take it. */
static void fetch(Fight *fight, CreatureId id, Thing thing)
{
    pick_up(fight, id, thing);
    if (thing.owner == id && block_of(fight, id)->character)
        take_in_hand(fight, id, thing.weapon);
}

void run_handle(Fight *fight, Scope *scope, const Node *step)
{
    const Command *command = scope->command;
    if (!command || check_handling(fight, command, (Handling)step->value) != ACCEPTED)
        return;
    CreatureId id = command->actor;
    const Creature *who = creature(fight, id);
    switch ((Handling)step->value) {
    case HANDLE_DRAW:
        take_in_hand(fight, id, weapon_to_draw(fight, command));
        break;
    case HANDLE_STOW:
        stow(fight, id, weapon_to_put_away(fight, command));
        break;
    case HANDLE_DROP:
        drop_weapon(fight, id, weapon_to_put_away(fight, command), corner_of(who->box));
        break;
    case HANDLE_PICK_UP:
        fetch(fight, id, *thing_to_pick_up(fight, command));
        break;
    }
    if (scope->now->cost == COST_FREE) /* It was done as part of an attack. */
        EMIT(fight, holds, .who = id, .with = who->hands[0], .holds = {.second = who->hands[1], .swaps = 1});
}

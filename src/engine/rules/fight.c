#include "engine/rules/fight.h"

#include "engine/rules/effects/zone_summary.h"

Stop fight_run(Fight *fight, World *world, Rules *rules, void *argument)
{
    jmp_buf way_out;
    fight->world = world;
    fight->writable = (WritableWorld *)world;
    fight->exit = &way_out;
    fight->depth = fight->descents = 0;
    fight->falling = fight->casting = NOBODY;
    fight->backlash = NULL;
    fight->changed.anyone = fight->changed.zones = true;
    memset(fight->changed.who, UINT8_MAX, sizeof fight->changed.who);
    fight->stop = STOP_NONE;
    update_zone_summary(fight);
    if (!setjmp(way_out))
        rules(fight, argument);
    fight->exit = NULL;
    fight->zones.is_current = false;
    return fight->stop;
}

Stop run_with_room(Fight *fight, World **start, World **result, Rules *rules, void *argument)
{
    const fray_rng dice = fight->dice;
    while (world_assign(result, *start)) {
        if (fight_run(fight, *result, rules, argument) != STOP_FULL)
            return fight->stop;
        if (!world_grow(start, fight->full))
            break;
        if (!fight->host.draw) /* a host that draws the dice keeps a tape of them */
            fight->dice = dice;
    }
    fight->stop = STOP_NO_MEMORY;
    return fight->stop;
}

_Noreturn void fight_stop(Fight *fight, Stop stop)
{
    fight->stop = stop;
    longjmp(*fight->exit, 1);
}

bool explain_stop(const Fight *fight, fray_error *error)
{
    switch (fight->stop) {
    case STOP_TOO_DEEP:
        return set_error(error, FRAY_FAILED, "too_deep",
                         "triggers and reactions set each other off more than %d deep, or a million times; "
                         "give one of them an \"if\" "
                         "that ends the chain",
                         MAX_DEPTH);
    case STOP_TOO_MANY:
        return set_error(error, FRAY_FAILED, "too_many_creatures",
                         "a fight holds %d creatures, of which %d may be summoned under one name, the fallen "
                         "included; give the summons \"uses\"",
                         MAX_CREATURES, IDS_FOR_A_SUMMONS);
    case STOP_ENDLESS_TURN:
        return set_error(
            error, FRAY_FAILED, "endless_turn",
            "a turn never ends; a feature that costs nothing needs \"uses\" or \"once_a_round\"");
    case STOP_BAD_ANSWER:
        return set_error(error, FRAY_FAILED, "bad_tactics", "tactics gave a command that was refused: %s",
                         refusal_reason(fight->refusal));
    case STOP_BAD_DIE:
        return set_error(error, FRAY_REFUSED, fight->complaint->code, "%s", fight->complaint->message);
    case STOP_BY_HOST:
        return set_error(error, FRAY_FAILED, fight->complaint ? fight->complaint->code : "bad_statement",
                         "%s",
                         fight->complaint ? fight->complaint->message
                                          : "a producer returned a statement that cannot be applied");
    case STOP_INTERRUPTED:
        return set_error(error, FRAY_FAILED, "cancelled", "it was cancelled");
    default:
        return out_of_memory(error);
    }
}

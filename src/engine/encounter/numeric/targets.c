/* The stages that choose creatures: targets, and those whom an area spares. */
#include "engine/encounter/numeric/chooser.h"

static bool is_aimed_at_creatures(const Feature *feature)
{
    return (feature->aiming.kind == AIM_OTHER || feature->aiming.kind == AIM_ANY) &&
           !feature->aiming.remote_feet;
}

static int most_named(const fray_chooser *chooser)
{
    const FeatureAiming *aiming = &chosen_feature(chooser)->aiming;
    if (chooser->command.point_count || aiming->kind == AIM_CAUSE)
        return 0;
    if (aiming->most_targets || aiming->choose || aiming->passengers)
        return MAX_TARGETS;
    return aiming->kind == AIM_OTHER || aiming->kind == AIM_ANY || aiming->remote_feet ||
           aiming->needs == NEEDS_PLAN;
}

/* The command with one more target, or with NOBODY as its first, none. */
static Command command_naming(const fray_chooser *chooser, CreatureId id)
{
    Command command = chooser->command;
    if (!chooser->chosen) {
        command.target = id;
        command.target_count = 0;
        if (is_aimed_at_creatures(chosen_feature(chooser)))
            command.point = (MaybePoint){0};
        return command;
    }
    if (command.target)
        command.targets[command.target_count++] = (uint16_t)command.target;
    command.target = NOBODY;
    command.targets[command.target_count++] = (uint16_t)id;
    return command;
}

static bool is_a_foe_lost(const fray_chooser *chooser)
{
    for (int i = chooser->layout.allies; i < place_count(&chooser->layout); i++) {
        if (chooser->places[i].is_lost)
            return true;
    }
    return false;
}

/* The command at some square in place of a creature. Any attack could be, but that is of use only against a
 * foe that has hidden. */
static bool find_aim_at_square(const fray_chooser *chooser, Command *command)
{
    const Feature *feature = chosen_feature(chooser);
    if (!is_aimed_at_creatures(feature) || (feature->attack.kind && !is_a_foe_lost(chooser)))
        return false;
    *command = command_naming(chooser, NOBODY);
    command->point = (MaybePoint){corner_of(creature(chooser->fight, chooser->actor)->box), true};
    return is_allowed(chooser, command);
}

static bool could_knock_out(const Feature *feature)
{
    if (feature->attack.kind)
        return feature->attack.kind != ATTACK_RANGED;
    return feature->derived.rolls_attack &&
           (feature->aiming.range_feet <= FEET_PER_SQUARE || feature->aiming.remote_feet);
}

void offer_target(fray_chooser *chooser)
{
    if (chooser->chosen >= most_named(chooser))
        return;
    for (int i = 0; i < place_count(&chooser->layout); i++) {
        const Place *place = &chooser->places[i];
        if (!place->id || place->is_lost)
            continue;
        Command command = command_naming(chooser, place->id);
        if (is_allowed(chooser, &command))
            allow(chooser, ACTION_CREATURE + i);
    }
    if (chooser->chosen) {
        allow(chooser, ACTION_DONE);
        return;
    }
    Command command = command_naming(chooser, NOBODY);
    if (!is_aimed_at_creatures(chosen_feature(chooser)) && is_allowed(chooser, &command))
        allow(chooser, ACTION_DONE);
    if (find_aim_at_square(chooser, &command))
        allow(chooser, ACTION_SQUARE);
    if (chooser->offered && !chooser->command.knock_out && could_knock_out(chosen_feature(chooser)))
        allow(chooser, ACTION_KNOCK_OUT);
}

Stage take_target(fray_chooser *chooser, int action, int meaning)
{
    Command command;
    if (action == ACTION_KNOCK_OUT) {
        chooser->command.knock_out = true;
        return STAGE_target;
    }
    if (action == ACTION_SQUARE && find_aim_at_square(chooser, &command)) {
        chooser->command = command;
        return ask_for_point(chooser, false, STAGE_form);
    }
    if (is_creature_action(chooser, action)) {
        chooser->command = command_naming(chooser, chooser->places[action - ACTION_CREATURE].id);
        chooser->chosen++;
        return STAGE_target;
    }
    if (!chooser->chosen && chooser->mask[ACTION_DONE])
        chooser->command = command_naming(chooser, NOBODY);
    chooser->chosen = 0;
    if (chosen_feature(chooser)->aiming.sends_feet && named_count(&chooser->command))
        return ask_for_point(chooser, true, STAGE_form);
    return STAGE_form;
}

static Command command_sparing(const fray_chooser *chooser, CreatureId id)
{
    Command command = chooser->command;
    command.names_spared = true;
    command.spared[command.spared_count++] = (uint16_t)id;
    return command;
}

static bool is_spared(const Command *command, CreatureId id)
{
    for (int i = 0; i < command->spared_count; i++) {
        if (command->spared[i] == id)
            return true;
    }
    return false;
}

void offer_spare(fray_chooser *chooser)
{
    const Feature *feature = chosen_feature(chooser);
    if (feature->kind != KIND_SPELL || !feature->derived.hostile ||
        !(feature->aiming.area || feature->derived.lays_zone) || chooser->command.spared_count == MAX_SPARED)
        return;
    allow(chooser, ACTION_DONE);
    for (int i = 0; i < place_count(&chooser->layout); i++) {
        CreatureId id = chooser->places[i].id;
        Command command = command_sparing(chooser, id);
        if (id && !is_spared(&chooser->command, id) && is_allowed(chooser, &command))
            allow(chooser, ACTION_CREATURE + i);
    }
}

Stage take_spare(fray_chooser *chooser, int action, int meaning)
{
    if (action == ACTION_DONE)
        return STAGE_WHOLE;
    chooser->command = command_sparing(chooser, chooser->places[action - ACTION_CREATURE].id);
    return STAGE_spare;
}

/* Driving an encounter by callbacks. */
#include <string.h>

#include "engine/base/names.h"
#include "engine/encounter/encounter.h"

bool names_member(const fray_scenario *scenario, const char *who, int member)
{
    CreatureId named = find_member(scenario, who);
    if (named)
        return named == member + 1;
    TextRef side = scenario->sides.items[scenario->members.items[member].side];
    return same_name(text_of(content_of(scenario), side), who);
}

bool fray_encounter_control(fray_encounter *encounter, const char *who, fray_decider *on_turn,
                            fray_decider *on_choice, void *context, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return false;
    const fray_scenario *scenario = encounter->scenario;
    while (encounter->controllers.count < scenario->members.count) {
        if (!list_add(&encounter->controllers, (Controller){0}))
            return out_of_memory(error);
    }
    bool found = false;
    for (int i = 0; i < scenario->members.count; i++) {
        if (!who || names_member(scenario, who, i)) {
            encounter->controllers.items[i] =
                (Controller){.on_turn = on_turn, .on_choice = on_choice, .context = context};
            found = true;
        }
    }
    return found ||
           set_error(error, FRAY_BAD_INPUT, "unknown_creature", "no member or side is named \"%s\"", who);
}

void forget_host(fray_encounter *encounter)
{
    encounter->controllers.count = 0;
    encounter->die_source = NULL;
    encounter->should_stop = NULL;
    encounter->history_limit = 0;
    encounter->skips_events = false;
    memset(encounter->automatic, 0, sizeof encounter->automatic);
}

static Controller controller_now(const fray_encounter *encounter)
{
    const fray_scenario *scenario = encounter->scenario;
    ptrdiff_t member =
        member_behind(scenario, encounter->visible, encounter->question.actor) - scenario->members.items;
    return member < encounter->controllers.count ? encounter->controllers.items[member] : (Controller){0};
}

static void tell(const fray_encounter *encounter, fray_listener *listener, void *context)
{
    if (!listener)
        return;
    for (int i = 0; i < encounter->events.count; i++)
        listener(context, &encounter->events.items[i]);
}

bool fray_encounter_run(fray_encounter *encounter, fray_listener *listener, void *context, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return false;
    if (!encounter->begun) {
        if (!fray_encounter_begin(encounter, error))
            return false;
        tell(encounter, listener, context);
    }
    while (encounter->question.kind != ASK_NOTHING) {
        Controller controller = controller_now(encounter);
        fray_decider *decider =
            encounter->question.kind == ASK_TURN ? controller.on_turn : controller.on_choice;
        if (decider) {
            const fray_command *command = decider(controller.context, encounter);
            if (!command)
                return true;
            if (!fray_encounter_submit(encounter, command, error))
                return false;
        } else if (!fray_encounter_step(encounter, error)) {
            return false;
        }
        tell(encounter, listener, context);
    }
    return is_playable(encounter, error);
}

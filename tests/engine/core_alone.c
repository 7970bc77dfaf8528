/* A whole fight, in a program that is linked against the core and libc alone. */
#include <stdio.h>

#include "fray/encounter.h"

int main(void)
{
    fray_error error = {0};
    fray_scenario *scenario = fray_scenario_new(&error);
    bool made = scenario && fray_scenario_add_side(scenario, "giants", &error) &&
                fray_scenario_add_members(scenario, "ogre", 1, &error) &&
                fray_scenario_add_side(scenario, "pack", &error) &&
                fray_scenario_add_members(scenario, "wolf", 3, &error) &&
                fray_scenario_finish(scenario, &error);
    fray_encounter *encounter = made ? fray_encounter_new(scenario, 1, 0, &error) : NULL;
    bool played = encounter && fray_encounter_begin(encounter, &error);
    while (played && fray_encounter_waiting(encounter))
        played = fray_encounter_step(encounter, &error);
    bool won = played && fray_encounter_winner(encounter);
    puts(won ? fray_encounter_winner(encounter) : error.message);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
    return !won;
}

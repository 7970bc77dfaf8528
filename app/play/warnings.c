/* What the engine does not run, told without giving away a foe or what it can do. */
#include <string.h>

#include "play/play.h"

static bool may_be_read(const fray_world *world, const char *about)
{
    if (!about)
        return true;
    fray_creature who = {.size = sizeof who};
    for (int i = 0; i < fray_world_creature_count(world); i++) {
        if (fray_world_creature(world, i, &who) && who.known && strcmp(who.creature, about) == 0)
            return true;
    }
    return false;
}

void warn_viewer(Table *table, const char *viewer)
{
    const fray_world *world = fray_encounter_view(table->encounter, viewer, NULL);
    for (int i = 0; i < fray_scenario_unmodelled_count(table->scenario); i++) {
        const char *line = fray_scenario_unmodelled(table->scenario, i);
        if (json_object_get(table->warned, line) ||
            (viewer && !may_be_read(world, fray_scenario_unmodelled_creature(table->scenario, i))))
            continue;
        report_problem(EXIT_DONE, "warning", line);
        json_object_set_new(table->warned, line, json_true());
    }
}

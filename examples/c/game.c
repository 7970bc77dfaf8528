/* A playable fight. It knows no rule: it prints the options and sends one back. */
#include <fray/fray.h>
#include <stdio.h>
#include <stdlib.h>
static const fray_command *ask(void *context, fray_encounter *fight)
{
    char line[32];
    for (int i = 0, count = fray_encounter_list_options(fight, NULL); i < count; i++)
        printf("%d: %s\n", i, fray_encounter_option_label(fight, i));
    return fgets(line, sizeof line, stdin) ? fray_encounter_option(fight, atoi(line)) : NULL;
}
static void tell(void *context, const fray_event *event)
{
    char *line = fray_event_narrate(event, NULL);
    printf("%s%s", line ? line : "", line && *line ? "\n" : "");
    fray_free(line);
}
int main(int argc, char **argv)
{
    fray_error error = {.message = "usage: game SCENARIO SIDE"};
    fray_scenario *scenario = argc > 2 ? fray_scenario_load(argv[1], &error) : NULL;
    fray_encounter *fight = scenario ? fray_encounter_new(scenario, 1, 0, &error) : NULL;
    bool ready = fight && fray_encounter_control(fight, argv[2], ask, ask, NULL, &error);
    return ready && fray_encounter_run(fight, tell, NULL, &error) ? 0 : (puts(error.message), 1);
}

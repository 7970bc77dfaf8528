/* libFuzzer's way in to each of fray's readers. FUZZ_READER names the one to feed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fray/fray.h"

typedef void Feed(const char *text, size_t size);

static void feed_dice(const char *text, size_t size)
{
    char *expression = strndup(text, size);
    fray_dice *dice = fray_dice_parse(expression, NULL);
    int total = dice ? fray_dice_roll(dice, &(fray_rng){1}, NULL, NULL) : 0;
    if (dice && (total < fray_dice_lowest(dice) || total > fray_dice_highest(dice)))
        abort();
    fray_dice_free(dice);
    free(expression);
}

/* Saves too. What is accepted is played a little. */
static void feed_scenario(const char *text, size_t size)
{
    enum { STEPS = 8 };
    fray_scenario *scenario = fray_scenario_parse("text", text, size, NULL);
    fray_encounter *fight = scenario ? fray_encounter_start(scenario, 1, NULL) : NULL;
    for (int i = 0; fight && i < STEPS && fray_encounter_step(fight, NULL); i++)
        continue;
    fray_free(fight ? fray_encounter_state_json(fight) : NULL);
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
}

static void feed_pipe(const char *text, size_t size)
{
    static const char duel[] = "{order: [mage, ogre], map: {size: [8, 6]}, sides: [[{creature: mage, at: [0, "
                               "0]}], [{creature: ogre, at: [1, 0]}]]}";
    static fray_scenario *scenario;
    scenario = scenario ? scenario : fray_scenario_parse("duel", duel, strlen(duel), NULL);
    fray_encounter *fight = fray_encounter_start(scenario, 1, NULL);
    fray_encounter_keep_history(fight, 4);
    for (size_t start = 0, end = 0; start < size; start = ++end) {
        while (end < size && text[end] != '\n')
            end++;
        char *reply = fray_pipe_reply(fight, text + start, end - start);
        if (!reply)
            abort();
        fray_free(reply);
    }
    fray_encounter_free(fight);
}

static void feed_log(const char *text, size_t size)
{
    char path[32];
    FILE *file = tmpfile();
    if (!file || fwrite(text, 1, size, file) != size || fflush(file))
        abort();
    snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(file));
    fray_replay *replay = fray_replay_open(path, NULL);
    for (const fray_event *event; replay && fray_replay_next(replay, &event, NULL) && event;)
        fray_free(fray_event_narrate(event, NULL));
    fray_free(replay ? fray_replay_state_json(replay) : NULL);
    fray_replay_free(replay);
    fclose(file);
}

static void feed_import(const char *text, size_t size)
{
    fray_free(fray_import_json("text", text, size, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        Feed *feed;
    } readers[] = {{"dice", feed_dice}, {"scenario", feed_scenario}, {"save", feed_scenario},
                   {"pipe", feed_pipe}, {"log", feed_log},           {"import", feed_import}};
    const char *name = getenv("FUZZ_READER");
    for (size_t i = 0; name && i < sizeof readers / sizeof *readers; i++) {
        if (strcmp(readers[i].name, name) == 0) {
            readers[i].feed((const char *)data, size);
            return 0;
        }
    }
    abort();
}

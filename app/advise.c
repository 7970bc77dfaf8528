/* `fray advise`: the edits that move a fight's risk most, and the moment that decides its defeats. */
#include <string.h>

#include "charts.h"
#include "progress.h"
#include "report_parts.h"
#include "requests.h"

enum { USUAL_TRIALS = 2000, MOST_SHOWN_EACH_WAY = 3, CHANGE_WIDTH = 33 };

static void print_change(const json_t *edit, const char *measure)
{
    const json_t *change = json_object_get(json_object_get(edit, "change"), measure);
    int used = print_percent(number_at(json_object_get(json_object_get(edit, "odds"), measure), "p"));
    used += printf(" %+5.1f (%+.1f to %+.1f)", 100 * number_at(change, "p"), 100 * number_at(change, "low"),
                   100 * number_at(change, "high"));
    printf("%*s", CHANGE_WIDTH > used ? CHANGE_WIDTH - used : 1, "");
}

static void print_edits(const json_t *edits, const char *effect, const char *heading)
{
    int shown = 0;
    for (size_t i = 0; i < json_array_size(edits) && shown < MOST_SHOWN_EACH_WAY; i++) {
        const json_t *edit = json_array_get(edits, i);
        if (strcmp(text_at(edit, "effect"), effect) != 0)
            continue;
        if (shown++ == 0) {
            print_section(heading);
            printf("  %-*s%s\n", CHANGE_WIDTH, "wins, and the change", "a death, and the change");
        }
        fputs("  ", stdout);
        print_change(edit, "win");
        print_change(edit, "any_death");
        print_safely(stdout, text_at(edit, "text"));
        puts("");
    }
}

static void print_line(const char *text)
{
    fputs("  ", stdout);
    print_safely(stdout, text);
    puts("");
}

static void print_moment(const json_t *advice, const char *file)
{
    const json_t *moment = json_object_get(advice, "moment");
    print_section("What decides a loss");
    print_line(text_at(moment, "text"));
    if (!flag_at(moment, "found"))
        return;
    fputs("    ", stdout);
    print_chance(json_object_get(moment, "in_defeats"), CHANCE_WIDTH);
    printf("of %.0f defeats\n    ", number_at(moment, "defeats"));
    print_chance(json_object_get(moment, "in_wins"), CHANCE_WIDTH);
    printf("of %.0f wins\n", number_at(moment, "wins"));
    print_trial_to_watch("watch one", file, text_at(advice, "seed"), number_at(moment, "trial"));
}

static void print_untried(const json_t *untried)
{
    if (json_array_size(untried))
        print_section("Not tried");
    for (size_t i = 0; i < json_array_size(untried); i++) {
        fputs("  ", stdout);
        print_safely(stdout, text_at(json_array_get(untried, i), "text"));
        fputs(": ", stdout);
        print_safely(stdout, text_at(json_array_get(untried, i), "reason"));
        puts("");
    }
}

static int print_advice(char *json, const char *file)
{
    json_t *advice = take_json(json);
    if (!advice)
        return report_no_memory();
    print_heading(*text_at(advice, "name") ? text_at(advice, "name") : file);
    print_sentences(json_object_get(advice, "verdict"));
    print_section("What to change");
    print_line(text_at(advice, "summary"));
    printf("  Each edit plays the same %.0f fights, seed %s. Changes are in points, with 95%% intervals.\n",
           number_at(advice, "trials"), text_at(advice, "seed"));
    print_edits(json_object_get(advice, "edits"), "safer", "Safer");
    print_edits(json_object_get(advice, "edits"), "riskier", "Riskier");
    print_moment(advice, file);
    print_untried(json_object_get(advice, "untried"));
    print_unmodelled(json_object_get(advice, "unmodelled"));
    json_decref(advice);
    return EXIT_DONE;
}

static int advise(const Arguments *arguments)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(arguments->subject, &error);
    if (!scenario)
        return report_file_error(arguments->subject, &error);
    fray_sim_options options = begin_run(arguments);
    if (!arguments->trials_given)
        options.trials = USUAL_TRIALS;
    char *json = fray_advise_json(scenario, &options, &error);
    end_run();
    fray_scenario_free(scenario);
    if (!json)
        return report_error(&error);
    return arguments->json ? print_json(json) : print_advice(json, arguments->subject);
}

const Command command_advise = {.name = "advise",
                                .subject = "FILE",
                                .summary = "say which edits move the risk most, from 2000 fights of each",
                                .run = advise,
                                .options = TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS)};

#include <stdlib.h>
#include <string.h>

#include "charts.h"
#include "files.h"
#include "progress.h"
#include "requests.h"

enum { USUAL_TRIALS = 5000, PROPOSAL_TRIALS = 2000 };

static char *win_text, *death_text, *difficulty, *boss, *proposals_text;
static int force;

static struct poptOption own_options[] = {
    {"win", 0, POPT_ARG_STRING, &win_text, 0, "the first side's chance to win, such as 0.8", "P"},
    {"death", 0, POPT_ARG_STRING, &death_text, 0, "its chance of a death", "P"},
    {"difficulty", 0, POPT_ARG_STRING, &difficulty, 0, "a chance of a death of 1%, 5% or 20%",
     "low|moderate|high"},
    {"propose", 0, POPT_ARG_STRING, &proposals_text, 0,
     "replace the foes: propose so many encounters from the bestiary", "N"},
    {"boss", 0, POPT_ARG_STRING, &boss, 0, "propose encounters around this creature", "NAME"},
    {"force", 0, POPT_ARG_NONE, &force, 0, "replace the --out file if it is there", NULL},
    POPT_TABLEEND};

static int number_in_pair(const json_t *change, const char *key, size_t index)
{
    return (int)json_integer_value(json_array_get(json_object_get(change, key), index));
}

static void print_change(const json_t *change, bool proposed)
{
    int count = number_in_pair(change, "count", 1), was = number_in_pair(change, "count", 0),
        hp = number_in_pair(change, "hp", 1), usual = number_in_pair(change, "hp", 0),
        tougher = (int)number_at(change, "with_one_more");
    printf("  %3d x ", count);
    print_safely(stdout, text_at(change, "creature"));
    if (count != was && !proposed)
        printf(" (there %s %d)", was == 1 ? "was" : "were", was);
    if (count && (hp != usual || tougher))
        printf(tougher ? ", with %d HP in place of %d, and %d of them with one more"
                       : ", with %d HP in place of %d",
               hp, usual, tougher);
    puts("");
}

static void print_result(const json_t *result, bool proposed)
{
    static const char *const rows[][2] = {
        {"wins", "win"}, {"a death", "any_death"}, {"loses everyone", "all_down"}};
    const json_t *target = json_object_get(result, "target"), *report = json_object_get(result, "report"),
                 *changes = json_object_get(result, "changes");
    const json_t *side = json_array_get(json_object_get(report, "sides"), 0);
    printf("%s a %.3g%% chance %s%s\n",
           flag_at(result, "met") ? "For" : "The target cannot be met. Nearest to",
           100 * number_at(target, "p"), strcmp(text_at(target, "of"), "win") == 0 ? "to win" : "of a death",
           ":");
    for (size_t i = 0; i < json_array_size(changes); i++)
        print_change(json_array_get(changes, i), proposed);
    printf("On %.0f fresh fights, the first side:\n", number_at(report, "trials"));
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        printf("  %-16s", rows[i][0]);
        print_chance(json_object_get(side, rows[i][1]), 0);
        puts("");
    }
    print_unmodelled(json_object_get(report, "unmodelled"));
}

static int write_scenario(const json_t *result, const char *path)
{
    fray_error error = {FRAY_FAILED, "", "out of memory"};
    char *json = json_dumps(json_object_get(result, "scenario"), JSON_ENSURE_ASCII);
    char *yaml = json ? fray_text_as_yaml(path, json, strlen(json), &error) : NULL;
    int status = yaml ? write_file(path, yaml, force) : report_error(&error);
    fray_free(yaml);
    free(json);
    return status;
}

/* Of several proposals, the first that meets the target is written. */
static int deliver(const Arguments *arguments, json_t *answer)
{
    json_t *list = json_object_get(answer, "proposals"), *chosen = NULL;
    for (size_t i = 0; i < (list ? json_array_size(list) : 1); i++) {
        json_t *result = list ? json_array_get(list, i) : answer;
        chosen = !chosen && flag_at(result, "met") ? result : chosen;
        if (arguments->json)
            continue;
        fputs(i ? "\n" : "", stdout);
        print_result(result, list != NULL);
    }
    int status =
        arguments->json ? print_json(json_dumps(answer, JSON_COMPACT | JSON_REAL_PRECISION(12))) : EXIT_DONE;
    if (!chosen)
        return report_problem(
            EXIT_FAILED, "fray",
            "the target cannot be met by changing the foes' numbers and Hit Points, so nothing is written");
    if (!status && arguments->out && !(status = write_scenario(chosen, arguments->out)))
        report_problem(EXIT_DONE, "Wrote", arguments->out);
    return status;
}

static bool would_replace_an_include(const char *path, const fray_scenario *scenario)
{
    for (int i = 0; fray_scenario_included_file(scenario, i); i++) {
        if (would_replace(path, fray_scenario_included_file(scenario, i)))
            return true;
    }
    return false;
}

static int balance(const Arguments *arguments)
{
    fray_goal goal = FRAY_GOAL_INIT;
    bool proposes = proposals_text || boss || arguments->type;
    if (!read_share("win", win_text, &goal.win) || !read_share("death", death_text, &goal.death))
        return EXIT_BAD_INPUT;
    uint64_t proposals = (uint64_t)goal.proposals;
    if (proposals_text && !read_count("propose", proposals_text, 1, INT32_MAX, &proposals))
        return EXIT_BAD_INPUT;
    if (arguments->out && !force && fray_write_replaces(arguments->out))
        return report_problem(EXIT_BAD_INPUT, arguments->out,
                              "this file is there already; name another, or add --force");
    goal.difficulty = difficulty;
    goal.type = arguments->type;
    goal.boss = boss;
    goal.proposals = (int)proposals;
    fray_error error;
    fray_sim_options options = begin_run(arguments);
    options.trials = arguments->trials_given ? options.trials : proposes ? PROPOSAL_TRIALS : USUAL_TRIALS;
    fray_scenario *scenario = (proposes ? fray_party_load : fray_scenario_load)(arguments->subject, &error);
    if (scenario && arguments->out && would_replace_an_include(arguments->out, scenario)) {
        end_run();
        fray_scenario_free(scenario);
        return report_problem(
            EXIT_BAD_INPUT, arguments->out,
            "the scenario includes this file, so it is left alone; name another with --out");
    }
    char *json = scenario
                     ? (proposes ? fray_propose_json : fray_balance_json)(scenario, &goal, &options, &error)
                     : NULL;
    end_run();
    fray_scenario_free(scenario);
    if (!json)
        return report_file_error(arguments->subject, &error);
    json_t *answer = take_json(json);
    int status = answer ? deliver(arguments, answer) : report_no_memory();
    json_decref(answer);
    return status;
}

const Command command_balance = {.name = "balance",
                                 .subject = "FILE",
                                 .summary = "change the foes to meet a target, or propose some",
                                 .run = balance,
                                 .options =
                                     TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS) | TAKES(OUT) | TAKES(TYPE),
                                 .own_options = own_options};

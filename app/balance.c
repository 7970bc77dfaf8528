/* `fray balance`: changes the foes to meet a target, or proposes some. */
#include <stdlib.h>
#include <string.h>

#include "charts.h"
#include "day.h"
#include "files.h"
#include "progress.h"
#include "requests.h"

enum { USUAL_TRIALS = 5000, PROPOSAL_TRIALS = 2000, DAY_TRIALS = 2000 };

static char *win_text, *death_text, *difficulty, *boss, *proposals_text;
static const char **kept;
static int force, multiply;

static struct poptOption own_options[] = {
    {"win", 0, POPT_ARG_STRING, &win_text, 0, "the first side's chance to win, such as 0.8", "P"},
    {"death", 0, POPT_ARG_STRING, &death_text, 0, "its chance of a death", "P"},
    {"difficulty", 0, POPT_ARG_STRING, &difficulty, 0, "a chance of a death of 1%, 5% or 20%",
     "low|moderate|high"},
    {"keep", 0, POPT_ARG_ARGV, (void *)&kept, 0, "leave this foe's count as it is; may be repeated", "ID"},
    {"multiply", 0, POPT_ARG_NONE, &multiply, 0, "let a lone foe become several", NULL},
    {"propose", 0, POPT_ARG_STRING, &proposals_text, 0,
     "replace the foes: propose so many encounters from the bestiary", "N"},
    {"boss", 0, POPT_ARG_STRING, &boss, 0, "propose encounters around this creature", "NAME"},
    {"force", 0, POPT_ARG_NONE, &force, 0, "replace the --out file if it is there", NULL},
    POPT_TABLEEND};

static void print_target(const json_t *result)
{
    const json_t *target = json_object_get(result, "target");
    printf("%s a chance %s of %g%%:\n",
           flag_at(result, "met") ? "For" : "The target cannot be met. Nearest to",
           strcmp(text_at(target, "of"), "win") == 0 ? "to win" : "of a death", 100 * number_at(target, "p"));
}

static void print_row(const char *label, const json_t *chance)
{
    printf("  %-16s", label);
    print_chance(chance, 0);
    puts("");
}

/* The usual number of trials gives an interval about as wide as the tolerance either way. */
static void warn_if_rough(const json_t *result)
{
    const json_t *confirmed = json_object_get(result, "confirmed");
    double width = number_at(confirmed, "high") - number_at(confirmed, "low");
    if (width > 3 * number_at(json_object_get(result, "target"), "tolerance") && flag_at(result, "met"))
        puts("So few trials are only a rough check: the true chance may be anywhere in its interval.");
}

static void print_result(const json_t *result)
{
    const json_t *report = json_object_get(result, "report");
    const json_t *side = json_array_get(json_object_get(report, "sides"), 0);
    print_target(result);
    print_sentences(json_object_get(result, "summary"));
    printf("On %.0f fresh fights, the first side:\n", number_at(report, "trials"));
    print_row("wins", json_object_get(side, "win"));
    print_row("a death", json_object_get(side, "any_death"));
    print_row("loses everyone", json_object_get(side, "all_down"));
    warn_if_rough(result);
    print_stalemates("Stalemates", json_object_get(json_object_get(report, "stalemate"), "fights"));
    print_unmodelled(json_object_get(report, "unmodelled"));
}

static void print_balanced_day(const json_t *result)
{
    const json_t *report = json_object_get(result, "report");
    print_target(result);
    print_sentences(json_object_get(result, "summary"));
    printf("On %.0f fresh days, the party:\n", number_at(report, "trials"));
    print_row("wins the day", json_object_get(report, "completed"));
    print_row("a death", json_object_get(report, "any_death"));
    print_row("loses everyone", json_object_get(report, "all_down"));
    warn_if_rough(result);
    print_fights_of_day(report);
}

static void print_proposals(const json_t *proposals)
{
    for (size_t i = 0; i < json_array_size(proposals); i++) {
        if (i > 0)
            puts("");
        print_result(json_array_get(proposals, i));
    }
}

static int write_scenario(const json_t *result, const char *path)
{
    fray_error error = {.status = FRAY_FAILED, .message = "out of memory"};
    const json_t *day = json_object_get(result, "day");
    char *json = json_dumps(day ? day : json_object_get(result, "scenario"), JSON_ENSURE_ASCII);
    char *yaml = json ? fray_text_as_yaml(path, json, strlen(json), &error) : NULL;
    int status = yaml ? write_file(path, yaml, force) : report_error(&error);
    fray_free(yaml);
    free(json);
    return status;
}

/* Proposals that meet the target come first, and the first of all is the one that is written. */
static int deliver(const Arguments *arguments, const json_t *answer)
{
    const json_t *proposals = json_object_get(answer, "proposals");
    const json_t *chosen = proposals ? json_array_get(proposals, 0) : answer;
    if (arguments->json) {
        json_dumpf(answer, stdout, JSON_COMPACT | JSON_REAL_PRECISION(12));
        puts("");
    } else if (proposals) {
        print_proposals(proposals);
    } else if (json_object_get(answer, "day")) {
        print_balanced_day(answer);
    } else {
        print_result(answer);
    }
    if (!flag_at(chosen, "met"))
        return report_problem(
            EXIT_FAILED, "fray",
            "the target cannot be met by believable changes to these foes, so nothing is written");
    if (!arguments->out)
        return EXIT_DONE;
    int status = write_scenario(chosen, arguments->out);
    if (status == EXIT_DONE)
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

static bool proposes(const Arguments *arguments)
{
    return proposals_text || boss || arguments->type;
}

static bool read_goal_options(const Arguments *arguments, fray_goal *goal)
{
    uint64_t proposals = (uint64_t)goal->proposals;
    if (!read_share("win", win_text, &goal->win) || !read_share("death", death_text, &goal->death) ||
        (proposals_text && !read_count("propose", proposals_text, 1, INT32_MAX, &proposals)))
        return false;
    goal->difficulty = difficulty;
    goal->keep = kept;
    goal->multiply = multiply;
    goal->type = arguments->type;
    goal->boss = boss;
    goal->proposals = (int)proposals;
    return true;
}

static int refuse_to_replace_an_include(const char *path)
{
    return report_problem(EXIT_BAD_INPUT, path,
                          "the scenario includes this file, so it is left alone; name another with --out");
}

/* Frees `json`, which is NULL if the library failed. */
static int finish(const Arguments *arguments, char *json, const fray_error *error)
{
    end_run();
    if (!json)
        return report_error(error);
    json_t *answer = take_json(json);
    int status = answer ? deliver(arguments, answer) : report_no_memory();
    json_decref(answer);
    return status;
}

static int balance_scenario(const Arguments *arguments, const fray_scenario *scenario, const fray_goal *goal)
{
    if (arguments->out && would_replace_an_include(arguments->out, scenario))
        return refuse_to_replace_an_include(arguments->out);
    fray_sim_options options = begin_run(arguments);
    if (!arguments->trials_given)
        options.trials = proposes(arguments) ? PROPOSAL_TRIALS : USUAL_TRIALS;
    fray_error error;
    char *json = proposes(arguments) ? fray_propose_json(scenario, goal, &options, &error)
                                     : fray_balance_json(scenario, goal, &options, &error);
    return finish(arguments, json, &error);
}

static int balance_day(const Arguments *arguments, const fray_day *day, const fray_goal *goal)
{
    if (proposes(arguments))
        return report_problem(
            EXIT_BAD_INPUT, arguments->subject,
            "this is a day, and proposals are for one fight; give a scenario with the party");
    for (int i = 0; arguments->out && fray_day_fight(day, i); i++) {
        if (would_replace_an_include(arguments->out, fray_day_fight(day, i)))
            return refuse_to_replace_an_include(arguments->out);
    }
    fray_sim_options options = begin_run(arguments);
    if (!arguments->trials_given)
        options.trials = DAY_TRIALS;
    fray_error error;
    char *json = fray_day_balance_json(day, goal, &options, &error);
    return finish(arguments, json, &error);
}

static int balance(const Arguments *arguments)
{
    fray_goal goal = FRAY_GOAL_INIT;
    if (!read_goal_options(arguments, &goal))
        return EXIT_BAD_INPUT;
    if (arguments->out && !force && fray_write_replaces(arguments->out))
        return report_problem(EXIT_BAD_INPUT, arguments->out,
                              "this file is there already; name another, or add --force");
    fray_error error;
    const char *path = arguments->subject;
    if (is_day_file(path)) {
        fray_day *day = fray_day_load(path, &error);
        int status = day ? balance_day(arguments, day, &goal) : report_file_error(path, &error);
        fray_day_free(day);
        return status;
    }
    fray_scenario *scenario =
        proposes(arguments) ? fray_party_load(path, &error) : fray_scenario_load(path, &error);
    if (!scenario)
        return report_file_error(path, &error);
    int status = balance_scenario(arguments, scenario, &goal);
    fray_scenario_free(scenario);
    return status;
}

const Command command_balance = {.name = "balance",
                                 .subject = "FILE",
                                 .summary = "change the foes to meet a target, or propose some",
                                 .run = balance,
                                 .options =
                                     TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS) | TAKES(OUT) | TAKES(TYPE),
                                 .own_options = own_options};

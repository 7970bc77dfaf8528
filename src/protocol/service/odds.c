#include "protocol/service/odds.h"

#include "fray/fray.h"
#include "protocol/service/work.h"

enum { MOST_TRIALS = 200000, SIM_TRIALS = 10000, BALANCE_TRIALS = 3000, ADVICE_TRIALS = 2000 };

typedef json_t *Study(const Request *request, const fray_scenario *scenario, fray_sim_options options);

static json_t *run_study(const Request *request, Study *study, int usual_trials)
{
    uint64_t trials =
        json_object_get(request->body, "trials") ? request->numbers.trials : (uint64_t)usual_trials;
    if (trials < 1 || trials > MOST_TRIALS)
        return refuse(request, "too_many_trials",
                      "\"trials\" is from 1 to 200,000 here; the command line takes more");
    Work work;
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.seed = request->numbers.seed;
    options.trials = trials;
    options.progress = note_progress;
    options.context = &work;
    if (!begin_work(&work, request, WORK_SIMULATION))
        return NULL;
    fray_scenario *scenario = scenario_in(request);
    json_t *reply = scenario ? study(request, scenario, options) : NULL;
    fray_scenario_free(scenario);
    return end_work(&work, reply);
}

static json_t *simulate(const Request *request, const fray_scenario *scenario, fray_sim_options options)
{
    /* A quick look spends all its time on the fight as it is. */
    if (json_object_get(request->body, "within_ms"))
        options.play = FRAY_PLAY_NONE;
    fray_report *report = fray_simulate(scenario, &options, request->error);
    if (!report)
        return NULL;
    json_t *reply = json_pack("{so}", "report", parse_and_free(fray_report_json(report)));
    fray_report_free(report);
    return reply;
}

/* `keep` is one name or a list of them. `names` is left ending with NULL. */
static bool read_kept(const Request *request, const char *names[MAX_CREATURES + 1])
{
    const json_t *keep = json_object_get(request->body, "keep");
    if (!keep || json_is_string(keep)) {
        names[0] = json_string_value(keep);
        return true;
    }
    bool is_a_list = json_is_array(keep) && json_array_size(keep) <= MAX_CREATURES;
    for (size_t i = 0; is_a_list && i < json_array_size(keep); i++) {
        names[i] = json_string_value(json_array_get(keep, i));
        is_a_list = names[i] != NULL;
    }
    if (!is_a_list)
        refuse(request, "bad_request", "\"keep\" is the id of a foe, or a list of them");
    return is_a_list;
}

static json_t *balance(const Request *request, const fray_scenario *scenario, fray_sim_options options)
{
    const char *kept[MAX_CREATURES + 1] = {0};
    if (!read_kept(request, kept))
        return NULL;
    fray_goal goal = FRAY_GOAL_INIT;
    goal.keep = kept;
    goal.multiply = json_is_true(json_object_get(request->body, "multiply"));
    goal.win = request->numbers.win;
    goal.death = request->numbers.death;
    goal.difficulty = json_string_value(json_object_get(request->body, "difficulty"));
    return parse_and_free(fray_balance_json(scenario, &goal, &options, request->error));
}

static json_t *advise(const Request *request, const fray_scenario *scenario, fray_sim_options options)
{
    return parse_and_free(fray_advise_json(scenario, &options, request->error));
}

json_t *route_advise(const Request *request)
{
    return run_study(request, advise, ADVICE_TRIALS);
}

json_t *route_sim(const Request *request)
{
    return run_study(request, simulate, SIM_TRIALS);
}

json_t *route_balance(const Request *request)
{
    return run_study(request, balance, BALANCE_TRIALS);
}

#include "protocol/service/odds.h"

#include "fray/fray.h"
#include "protocol/service/work.h"

enum {
    MOST_TRIALS = 200000,
    MOST_SHARDS = 1024,
    SIM_TRIALS = 10000,
    BALANCE_TRIALS = 3000,
    ADVICE_TRIALS = 2000,
    DAY_TRIALS = 2000
};

typedef json_t *Study(const Request *request, fray_sim_options options);

static json_t *run_study(const Request *request, Study *study, int usual_trials)
{
    uint64_t trials =
        json_object_get(request->body, "trials") ? request->numbers.trials : (uint64_t)usual_trials;
    if (trials < 1 || trials > MOST_TRIALS)
        return refuse(request, "too_many_trials", "\"trials\" is from 1 to 200,000 here");
    Work work;
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.seed = request->numbers.seed;
    options.trials = trials;
    options.progress = note_progress;
    options.context = &work;
    if (!begin_work(&work, request, WORK_SIMULATION))
        return NULL;
    return end_work(&work, study(request, options));
}

typedef json_t *ReportWriter(const fray_report *report);

static json_t *simulate_and_write(const Request *request, fray_sim_options options, ReportWriter *write)
{
    fray_scenario *scenario = scenario_in(request);
    fray_report *report = scenario ? fray_simulate(scenario, &options, request->error) : NULL;
    json_t *reply = report ? write(report) : NULL;
    fray_report_free(report);
    fray_scenario_free(scenario);
    return reply;
}

static json_t *whole_report(const fray_report *report)
{
    return json_pack("{so}", "report", parse_and_free(fray_report_json(report)));
}

static json_t *simulate(const Request *request, fray_sim_options options)
{
    /* A quick look spends all its time on the fight as it is. */
    if (json_object_get(request->body, "within_ms"))
        options.play = FRAY_PLAY_NONE;
    return simulate_and_write(request, options, whole_report);
}

/* A shard stays text, so that no client rounds its numbers. One that was cut short is of no use. */
static json_t *shard_of_report(const fray_report *report)
{
    char *text = fray_report_cancelled(report) ? NULL : fray_report_shard_json(report, "");
    json_t *reply = text ? json_pack("{ss}", "shard", text) : NULL;
    fray_free(text);
    return reply;
}

static json_t *simulate_shard(const Request *request, fray_sim_options options)
{
    uint64_t shard = 1, shards = 1;
    if (!whole_number_at(request->body, "shards", 1, MOST_SHARDS, &shards, request->error) ||
        !whole_number_at(request->body, "shard", 1, shards, &shard, request->error))
        return NULL;
    options.shard = (int)shard;
    options.shards = (int)shards;
    return simulate_and_write(request, options, shard_of_report);
}

json_t *route_merge(const Request *request)
{
    const json_t *shards = json_object_get(request->body, "shards");
    const char *names[MOST_SHARDS + 1] = {0}, *texts[MOST_SHARDS + 1] = {0};
    bool is_a_list = json_is_array(shards) && json_array_size(shards) <= MOST_SHARDS;
    for (size_t i = 0; is_a_list && i < json_array_size(shards); i++) {
        names[i] = "a shard";
        texts[i] = json_string_value(json_array_get(shards, i));
        is_a_list = texts[i] != NULL;
    }
    if (!is_a_list)
        return refuse(request, "bad_request", "\"shards\" is a list of the texts that the route shard gave");
    return json_pack("{so}", "report",
                     parse_and_free(fray_merge_texts_json(names, texts, NULL, request->error)));
}

static json_t *simulate_day(const Request *request, fray_sim_options options)
{
    if (!json_object_get(request->body, "day"))
        return refuse(request, "bad_request", "the request needs a \"day\"");
    SentDocument day;
    if (!open_sent_document(request, "day", &day))
        return NULL;
    char *report = fray_day_text_json(day.name, day.text, day.size, &options, request->error);
    close_sent_document(request, &day);
    return json_pack("{so}", "report", parse_and_free(report));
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

static char *balance_fight(const Request *request, const fray_goal *goal, fray_sim_options options)
{
    fray_scenario *scenario = scenario_in(request);
    char *answer = scenario ? fray_balance_json(scenario, goal, &options, request->error) : NULL;
    fray_scenario_free(scenario);
    return answer;
}

static char *balance_day(const Request *request, const fray_goal *goal, fray_sim_options options)
{
    SentDocument document;
    if (!open_sent_document(request, "day", &document))
        return NULL;
    fray_day *day = fray_day_parse(document.name, document.text, document.size, request->error);
    close_sent_document(request, &document);
    char *answer = day ? fray_day_balance_json(day, goal, &options, request->error) : NULL;
    fray_day_free(day);
    return answer;
}

static json_t *balance(const Request *request, fray_sim_options options)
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
    if (json_object_get(request->body, "day"))
        return parse_and_free(balance_day(request, &goal, options));
    return parse_and_free(balance_fight(request, &goal, options));
}

static json_t *advise(const Request *request, fray_sim_options options)
{
    fray_scenario *scenario = scenario_in(request);
    char *advice = scenario ? fray_advise_json(scenario, &options, request->error) : NULL;
    fray_scenario_free(scenario);
    return parse_and_free(advice);
}

json_t *route_shard(const Request *request)
{
    return run_study(request, simulate_shard, SIM_TRIALS);
}

json_t *route_day(const Request *request)
{
    return run_study(request, simulate_day, DAY_TRIALS);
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

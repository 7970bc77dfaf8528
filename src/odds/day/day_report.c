#include "odds/day/day_report.h"

#include "fray/answers.h"
#include "odds/sim/simulate.h"
#include "odds/sim/statistics.h"
#include "odds/studies/answer.h"
#include "odds/studies/compare.h"

static json_t *share_json(uint64_t count, uint64_t trials)
{
    return interval_json(wilson(count, trials));
}

static json_t *average_json(uint64_t sum, uint64_t count)
{
    return json_real(count ? (double)sum / (double)count : 0);
}

static json_t *fight_json(const Day *day, const DayCounts *day_counts, int fight)
{
    static const char *const rests[] = {[NO_REST] = NULL, [SHORT_REST] = "short", [LONG_REST] = "long"};
    const fray_scenario *scenario = day->fights[fight];
    const FightCounts *counts = &day_counts->fights[fight];
    json_t *json = json_object();
    put(&json, "name", text_json(content_of(scenario), scenario->name));
    put(&json, "reached", share_json(counts->reached, day_counts->trials));
    put(&json, "win", share_json(counts->wins, counts->reached));
    put(&json, "stalemates", share_json(counts->stalemates, counts->reached));
    put(&json, "any_death", share_json(counts->any_death, counts->reached));
    put(&json, "rounds", average_json(counts->rounds, counts->reached));
    put(&json, "hp_before", average_json(counts->hp_before, counts->reached));
    put(&json, "hp_after", average_json(counts->hp_after, counts->reached));
    put(&json, "slots_after", average_json(counts->slots_after, counts->reached));
    put(&json, "rest", json_pack("s?", rests[day->rests[fight]]));
    put(&json, "unmodelled", unmodelled_json(scenario));
    return json;
}

/* Each line comes once, however many fights it is true of. */
static json_t *unmodelled_in(const Day *day)
{
    json_t *lines = json_array();
    for (int fight = 0; fight < day->fight_count; fight++) {
        const fray_scenario *scenario = day->fights[fight];
        for (int i = 0; i < scenario->unmodelled.count; i++) {
            json_t *line = text_json(content_of(scenario), scenario->unmodelled.items[i].text);
            if (line && lists(lines, json_string_value(line)))
                json_decref(line);
            else
                push(&lines, line);
        }
    }
    return lines;
}

static json_t *stalemate_in(const DayCounts *counts)
{
    if (!counts->stalemates)
        return json_null();
    return json_pack("{ss so}", "cause", counts->walled_off ? "walled_off" : "deadlocked", "fights",
                     share_json(counts->stalemates, counts->trials));
}

json_t *days_json(const Day *day, uint64_t seed, const DayCounts *counts)
{
    json_t *fights = json_array();
    for (int i = 0; i < day->fight_count; i++)
        push(&fights, fight_json(day, counts, i));
    json_t *members = json_array();
    for (CreatureId id = 1; id <= day->party_size; id++) {
        NameTable names = name_table_of(day->fights[0], day->fights[0]->start);
        push(&members, json_pack("{so so so}", "id", creature_json(&names, id), "name", name_json(&names, id),
                                 "death", share_json(counts->deaths[id], counts->trials)));
    }
    json_t *json = json_pack("{ss ss}", "version", fray_version(), "name", day->name);
    put(&json, "seed", seed_json(seed));
    put(&json, "trials", count_json(counts->trials));
    put(&json, "completed", share_json(counts->completed, counts->trials));
    put(&json, "any_death", share_json(counts->any_death, counts->trials));
    put(&json, "all_down", share_json(counts->all_down, counts->trials));
    put(&json, "fights", fights);
    put(&json, "members", members);
    put(&json, "stalemate", stalemate_in(counts));
    put(&json, "unmodelled", unmodelled_in(day));
    return json;
}

static char *report_text(const Day *day, const fray_sim_options *options, fray_error *error)
{
    TrialRange range = {.end = options->trials, .total = options->trials};
    DayCounts counts = {0};
    if (!play_days(day, options, range, &counts, NULL, error))
        return NULL;
    return answer_text(days_json(day, options->seed, &counts), error);
}

static char *answer_for(Source source, const fray_sim_options *given, fray_error *error)
{
    fray_sim_options options;
    if (!read_sim_options(given, &options, error))
        return NULL;
    Day day;
    char *answer = day_read(&day, source, error) ? report_text(&day, &options, error) : NULL;
    day_free(&day);
    return answer;
}

char *fray_day_json(const char *path, const fray_sim_options *options, fray_error *error)
{
    if (IS_MISSING(path, error))
        return NULL;
    return answer_for((Source){.name = path}, options, error);
}

char *fray_day_text_json(const char *name, const char *text, size_t size, const fray_sim_options *options,
                         fray_error *error)
{
    if (IS_MISSING(name, error) || IS_MISSING(text, error))
        return NULL;
    return answer_for(text_source(name, text, size), options, error);
}

static json_t *play_case(const void *days, int index, const fray_sim_options *options, TrialRange range,
                         Result *results, fray_error *error)
{
    const Day *day = ((const Day *const *)days)[index];
    DayCounts counts = {0};
    if (!play_days(day, options, range, &counts, results, error))
        return NULL;
    json_t *notes =
        json_pack("{so so}", "stalemate", stalemate_in(&counts), "unmodelled", unmodelled_in(day));
    if (!notes)
        out_of_memory(error);
    return notes;
}

char *fray_day_compare_json(const fray_day *const *days, const char *const *labels, int count,
                            const fray_sim_options *options, fray_error *error)
{
    for (int i = 0; i < count; i++) {
        const Day *day = days[i];
        if (IS_MISSING(day, error))
            return NULL;
    }
    fray_sim_options checked;
    if (!read_sim_options(options, &checked, error))
        return NULL;
    return comparison_text(play_case, (const void *)days, labels, count, &checked, error);
}

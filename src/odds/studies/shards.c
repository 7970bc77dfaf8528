/* A report's counts as a file, and the sum of such files. Counts are whole numbers, so the sum is exact. */
#include <stdio.h>
#include <string.h>

#include "formats/json/text.h"
#include "formats/save/save.h"
#include "odds/studies/answers.h"

#define SHARD_FORMAT "fray-shard"

/* Counts index the content, so a shard that has been edited or damaged must not be read. */
static json_t *seal_of(const json_t *run, const json_t *part)
{
    json_t *both = json_pack("[OO]", run, part);
    char *text = json_text(both, JSON_COMPACT | JSON_SORT_KEYS);
    uint64_t sum = 0;
    for (const char *at = text; at && *at; at++)
        sum = rng_mix(sum + (unsigned char)*at);
    json_t *seal = text ? seed_json(sum) : NULL;
    json_decref(both);
    free(text);
    return seal;
}

static json_t *extreme_json(Extreme extreme)
{
    return json_pack("[oI]", seed_json((uint64_t)extreme.score), (json_int_t)extreme.trial);
}

static Extreme extreme_from(const json_t *json)
{
    const char *score = json_string_value(json_array_get(json, 0));
    return (Extreme){(int64_t)strtoull(score ? score : "", NULL, 10),
                     (uint64_t)json_integer_value(json_array_get(json, 1))};
}

char *fray_report_shard_json(const fray_report *report, const char *title)
{
    if (!report)
        return NULL;
    json_t *sums = json_array(), *counts = json_array();
    for (int i = 0; i < report->sum_count; i++)
        push(&sums, count_json(report->sums[i]));
    for (const Count *row = report->counter.slots; row && row < report->counter.slots + report->counter.used;
         row++) {
        const int32_t *parts = row->key.parts;
        push(&counts, json_pack("[iiiiiII]", row->key.kind, parts[0], parts[1], parts[2], parts[3],
                                (json_int_t)row->count, (json_int_t)row->first_trial));
    }
    json_t *run =
        json_pack("{s[sii] so so so si si}", "version", fray_version(), builtin_content.feature_count,
                  builtin_content.node_bytes, "scenario", source_json(report->scenario), "seed",
                  seed_json(report->seed), "trials", count_json(report->planned), "play", report->play,
                  "shards", max_of(1, report->shards));
    json_t *part = json_pack("{si sb so so so so}", "shard", max_of(1, report->shard), "cancelled",
                             report->cancelled, "sums", sums, "counts", counts, "worst",
                             extreme_json(report->worst), "best", extreme_json(report->best));
    json_t *seal = seal_of(run, part);
    return dump_line(json_pack("{ss ss so so so}", "format", SHARD_FORMAT, "title", title, "seal", seal,
                               "run", run, "part", part));
}

static json_t *load_shard(const char *path, fray_error *error)
{
    json_error_t problem;
    json_t *shard = json_load_file(path, JSON_REJECT_DUPLICATES, &problem);
    json_t *seal = shard ? seal_of(json_object_get(shard, "run"), json_object_get(shard, "part")) : NULL;
    if (!shard && json_error_code(&problem) == json_error_cannot_open_file)
        bad_input(error, "%s", problem.text);
    else if (strcmp(text_in(shard, "format"), SHARD_FORMAT) != 0)
        bad_input(error, "%s: this is not a whole shard; `fray sim --shard I/N` prints one", path);
    else if (!json_equal(seal, json_object_get(shard, "seal")))
        bad_input(error, "%s: this shard has been changed or damaged; run it again", path);
    else if (json_is_true(json_object_get(json_object_get(shard, "part"), "cancelled")))
        bad_input(error, "%s: this shard was interrupted; run it again", path);
    else {
        json_decref(seal);
        return shard;
    }
    json_decref(seal);
    json_decref(shard);
    return NULL;
}

static bool check_shards(const char *const *paths, const json_t *shards, fray_error *error)
{
    json_t *run = json_object_get(json_array_get(shards, 0), "run"), *value;
    size_t count = json_array_size(shards), wanted = (size_t)number_in(run, "shards"), missing = 1;
    const char *key;
    for (size_t i = 0; i < count; i++) {
        json_object_foreach (run, key, value) {
            if (!json_equal(value, json_object_get(json_object_get(json_array_get(shards, i), "run"), key)))
                return bad_input(error, "%s and %s are not of one run: they differ in their %s", paths[0],
                                 paths[i], key);
        }
        double number = number_in(json_object_get(json_array_get(shards, i), "part"), "shard");
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (number == number_in(json_object_get(json_array_get(shards, earlier), "part"), "shard"))
                return bad_input(error, "shard %.0f is repeated: %s and %s", number, paths[earlier],
                                 paths[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (number_in(json_object_get(json_array_get(shards, i), "part"), "shard") == (double)missing) {
            missing++;
            i = (size_t)-1;
        }
    }
    return missing > wanted || bad_input(error, "shard %zu of %zu is missing", missing, wanted);
}

static void add_part(fray_report *report, const json_t *part)
{
    const json_t *counts = json_object_get(part, "counts");
    for (int i = 0; i < report->sum_count; i++)
        report->sums[i] +=
            (uint64_t)json_integer_value(json_array_get(json_object_get(part, "sums"), (size_t)i));
    for (size_t i = 0; i < json_array_size(counts); i++) {
        CountKey key;
        json_int_t count, first;
        if (json_unpack(json_array_get(counts, i), "[iiiiiII]", &key.kind, &key.parts[0], &key.parts[1],
                        &key.parts[2], &key.parts[3], &count, &first) == 0)
            counter_add(&report->counter, (Count){key, (uint64_t)count, (uint64_t)first});
    }
    keep_extreme(&report->worst, extreme_from(json_object_get(part, "worst")));
    keep_extreme(&report->best, extreme_from(json_object_get(part, "best")));
}

static bool is_this_version(const json_t *run, fray_error *error)
{
    json_t *own =
        json_pack("[sii]", fray_version(), builtin_content.feature_count, builtin_content.node_bytes);
    bool same = json_equal(own, json_object_get(run, "version"));
    json_decref(own);
    return same ||
           bad_input(error, "the shards were made by another version of fray; merge them with that one");
}

char *fray_merge_json(const char *const *paths, char **title, fray_error *error)
{
    json_t *shards = json_array();
    bool sound = paths[0] || bad_input(error, "there are no shards to merge");
    for (int i = 0; sound && paths[i]; i++) {
        json_t *shard = load_shard(paths[i], error);
        sound = shard && (json_array_append_new(shards, shard) == 0 || out_of_memory(error));
    }
    const json_t *run = json_object_get(json_array_get(shards, 0), "run");
    fray_scenario *scenario = sound && check_shards(paths, shards, error)
                                  ? scenario_from_json(paths[0], json_object_get(run, "scenario"), error)
                                  : NULL;
    fray_sim_options options = {.seed = strtoull(text_in(run, "seed"), NULL, 10),
                                .play = (fray_play)number_in(run, "play")};
    sound = scenario && is_this_version(run, error);
    fray_report *report = sound ? report_new(scenario, &options) : NULL;
    for (size_t i = 0; report && i < json_array_size(shards); i++)
        add_part(report, json_object_get(json_array_get(shards, i), "part"));
    char *line =
        finish_answer(report && report_close(report, error) ? report_json(report) : NULL, sound, error);
    if (title)
        *title = line ? strdup(text_in(json_array_get(shards, 0), "title")) : NULL;
    fray_report_free(report);
    fray_scenario_free(scenario);
    json_decref(shards);
    return line;
}

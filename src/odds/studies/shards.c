/* A report's counts as a file, and the sum of such files. Counts are whole numbers, so the sum is exact. */
#include <stdio.h>
#include <string.h>

#include "formats/json/helpers.h"
#include "formats/save/names.h"
#include "formats/save/source.h"
#include "fray/answers.h"
#include "odds/studies/answer.h"
#include "odds/studies/shards.h"
#include "odds/studies/source.h"
#include "platform/input.h"

/* Counts index the scenario, so a shard that has been edited or damaged must not be read. */
static json_t *seal_of(const json_t *run, const json_t *part)
{
    json_t *both = json_pack("[OO]", run, part);
    char *text = json_text(both, JSON_COMPACT | JSON_SORT_KEYS);
    uint64_t sum = 0;
    for (const char *at = text; at && *at; at++)
        sum = rng_mix(sum + (unsigned char)*at);
    json_t *seal = text ? seed_json(sum) : NULL;
    json_decref(both);
    deallocate(text);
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

typedef enum { PART_NUMBER, PART_BLOCK, PART_FEATURE } PartType;

/* A shard leaves out unused definitions, which moves the rest, so it names stat blocks and features. */
static const PartType part_types[COUNT_KINDS][KEY_PARTS] = {
    [COUNT_HARM] = {[HARM_SOURCE_BLOCK] = PART_BLOCK, [HARM_FEATURE] = PART_FEATURE},
    [COUNT_USE] = {[USE_FEATURE] = PART_FEATURE},
};

static json_t *part_json(const Content *content, PartType type, int32_t part)
{
    if (type == PART_NUMBER || !part)
        return json_integer(part);
    return type == PART_BLOCK ? block_name_json(content, part) : feature_name_json(content, part);
}

static int32_t part_from(const Content *content, PartType type, const json_t *json)
{
    const char *name = json_string_value(json);
    if (!name)
        return (int32_t)json_integer_value(json);
    return type == PART_BLOCK ? find_saved_block(content, name)
                              : find_saved_feature(content, name, strlen(name));
}

static json_t *counts_json(const fray_report *report)
{
    json_t *counts = json_array();
    for (int i = 0; i < report->counter.used; i++) {
        const Count *row = &report->counter.slots[i];
        json_t *parts = json_array();
        for (int k = 0; k < KEY_PARTS; k++)
            push(&parts,
                 part_json(content_of(report->scenario), part_types[row->key.kind][k], row->key.parts[k]));
        push(&counts,
             json_pack("[ioII]", row->key.kind, parts, (json_int_t)row->count, (json_int_t)row->first_trial));
    }
    return counts;
}

static void add_counts(fray_report *report, const json_t *counts)
{
    for (size_t i = 0; i < json_array_size(counts); i++) {
        CountKey key;
        json_t *parts;
        json_int_t count, first;
        if (json_unpack(json_array_get(counts, i), "[ioII]", &key.kind, &parts, &count, &first) != 0 ||
            key.kind < 0 || key.kind >= COUNT_KINDS)
            continue;
        for (size_t k = 0; k < KEY_PARTS; k++)
            key.parts[k] =
                part_from(content_of(report->scenario), part_types[key.kind][k], json_array_get(parts, k));
        counter_add(&report->counter,
                    (Count){.key = key, .count = (uint64_t)count, .first_trial = (uint64_t)first});
    }
}

/* Two builds of one version can differ in their content, and then in their fights. */
static json_t *version_json(void)
{
    return json_pack("[sii]", fray_version(), builtin_content.feature_count, builtin_content.node_bytes);
}

/* What all the shards of one run have in common. */
static json_t *run_json(const fray_report *report)
{
    json_t *run = json_object();
    put(&run, "version", version_json());
    put(&run, "scenario", embedded_source_json(report->scenario, NULL));
    put(&run, "seed", seed_json(report->seed));
    put(&run, "trials", count_json(report->planned));
    put(&run, "play", json_integer(report->play));
    put(&run, "shards", json_integer(max_of(1, report->shards)));
    return run;
}

static json_t *own_part_json(const fray_report *report)
{
    json_t *part = json_object(), *sums = json_array();
    for (int i = 0; i < report->sum_count; i++)
        push(&sums, count_json(report->sums[i]));
    put(&part, "shard", json_integer(max_of(1, report->shard)));
    put(&part, "cancelled", json_boolean(report->cancelled));
    put(&part, "sums", sums);
    put(&part, "counts", counts_json(report));
    put(&part, "worst", extreme_json(report->worst));
    put(&part, "best", extreme_json(report->best));
    return part;
}

char *fray_report_shard_json(const fray_report *report, const char *title)
{
    if (!report)
        return NULL;
    json_t *run = run_json(report), *part = own_part_json(report), *seal = seal_of(run, part);
    return dump_line(json_pack("{ss ss so so so}", "format", SHARD_FORMAT, "title", title, "seal", seal,
                               "run", run, "part", part));
}

/* Takes the reference to `shard`, which is NULL if it was not JSON, and returns it if it is sound. */
static json_t *checked_shard(const char *path, json_t *shard, fray_error *error)
{
    json_t *seal = shard ? seal_of(json_object_get(shard, "run"), json_object_get(shard, "part")) : NULL;
    if (strcmp(text_at(shard, "format"), SHARD_FORMAT) != 0)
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

static size_t number_of(const json_t *shard)
{
    return (size_t)real_at(json_object_get(shard, "part"), "shard");
}

/* The place of the first shard with that number, or else the count of shards. */
static size_t place_of(const json_t *shards, size_t number)
{
    size_t place = 0;
    while (place < json_array_size(shards) && number_of(json_array_get(shards, place)) != number)
        place++;
    return place;
}

static json_t *load_shard(const char *path, fray_error *error)
{
    FILE *file = open_input(path, error);
    if (!file)
        return NULL;
    json_t *shard = json_loadf(file, JSON_REJECT_DUPLICATES, NULL);
    fclose(file);
    return checked_shard(path, shard, error);
}

static bool check_shards(const char *const *paths, const json_t *shards, fray_error *error)
{
    json_t *run = json_object_get(json_array_get(shards, 0), "run"), *value;
    size_t count = json_array_size(shards), wanted = (size_t)real_at(run, "shards");
    const char *key;
    for (size_t i = 0; i < count; i++) {
        const json_t *shard = json_array_get(shards, i);
        json_object_foreach (run, key, value) {
            if (!json_equal(value, json_object_get(json_object_get(shard, "run"), key)))
                return bad_input(error, "%s and %s are not of one run: they differ in their %s", paths[0],
                                 paths[i], key);
        }
        size_t first = place_of(shards, number_of(shard));
        if (first != i)
            return bad_input(error, "shard %zu is repeated: %s and %s", number_of(shard), paths[first],
                             paths[i]);
    }
    for (size_t number = 1; number <= wanted; number++) {
        if (place_of(shards, number) == count)
            return bad_input(error, "shard %zu of %zu is missing", number, wanted);
    }
    return true;
}

static void add_part(fray_report *report, const json_t *part)
{
    for (int i = 0; i < report->sum_count; i++)
        report->sums[i] +=
            (uint64_t)json_integer_value(json_array_get(json_object_get(part, "sums"), (size_t)i));
    add_counts(report, json_object_get(part, "counts"));
    keep_extreme(&report->worst, extreme_from(json_object_get(part, "worst")));
    keep_extreme(&report->best, extreme_from(json_object_get(part, "best")));
}

static bool is_this_version(const json_t *run, fray_error *error)
{
    json_t *own = version_json();
    bool same = json_equal(own, json_object_get(run, "version"));
    json_decref(own);
    return same ||
           bad_input(error, "the shards were made by another version of fray; merge them with that one");
}

/* With no `texts`, it reads the files at `paths`. */
static char *merge(const char *const *paths, const char *const *texts, char **title, fray_error *error)
{
    json_t *shards = json_array();
    bool sound = paths[0] || bad_input(error, "there are no shards to merge");
    for (int i = 0; sound && paths[i]; i++) {
        json_t *shard =
            texts ? checked_shard(paths[i], json_loads(texts[i], JSON_REJECT_DUPLICATES, NULL), error)
                  : load_shard(paths[i], error);
        sound = shard && (json_array_append_new(shards, shard) == 0 || out_of_memory(error));
    }
    const json_t *run = json_object_get(json_array_get(shards, 0), "run");
    fray_scenario *scenario = sound && check_shards(paths, shards, error)
                                  ? scenario_from_json(paths[0], json_object_get(run, "scenario"), error)
                                  : NULL;
    fray_sim_options options = {.seed = strtoull(text_at(run, "seed"), NULL, 10),
                                .play = (fray_play)real_at(run, "play")};
    sound = scenario && is_this_version(run, error);
    fray_report *report = sound ? report_new(scenario, &options) : NULL;
    for (size_t i = 0; report && i < json_array_size(shards); i++)
        add_part(report, json_object_get(json_array_get(shards, i), "part"));
    char *line =
        sound ? answer_text(report && report_close(report, error) ? report_json(report) : NULL, error) : NULL;
    if (title)
        *title = line ? copy_text(text_at(json_array_get(shards, 0), "title")) : NULL;
    fray_report_free(report);
    fray_scenario_free(scenario);
    json_decref(shards);
    return line;
}

char *fray_merge_json(const char *const *paths, char **title, fray_error *error)
{
    return merge(paths, NULL, title, error);
}

char *fray_merge_texts_json(const char *const *names, const char *const *texts, char **title,
                            fray_error *error)
{
    if (IS_MISSING(names, error) || IS_MISSING(texts, error))
        return NULL;
    return merge(names, texts, title, error);
}

bool check_shard(Source source, fray_error *error)
{
    json_t *shard =
        source.text ? checked_shard(source.name,
                                    json_loadb(source.text, source.size, JSON_REJECT_DUPLICATES, NULL), error)
                    : load_shard(source.name, error);
    bool is_sound = shard != NULL;
    json_decref(shard);
    return is_sound;
}

#include "odds/sim/spreads.h"

#include <string.h>

#include "odds/sim/report_json.h"
#include "odds/sim/shifts.h"
#include "odds/sim/statistics.h"

json_t *rounds_json(const fray_report *report)
{
    uint64_t fights[MAX_ROUND_LIMIT + 1] = {0};
    Counts endings = counts_of_kind(&report->counter, COUNT_ENDING);
    FOR_COUNTS (row, endings)
        fights[clamp(row->key.parts[ENDING_ROUNDS], 0, MAX_ROUND_LIMIT)] += row->count;
    json_t *histogram = json_array();
    for (int rounds = 0; rounds <= MAX_ROUND_LIMIT; rounds++) {
        if (fights[rounds])
            push(&histogram, json_pack("{si so}", "rounds", rounds, "fights", count_json(fights[rounds])));
    }
    return json_pack("{so si so}", "mean", mean_json(report, total_rounds(report)), "limit",
                     report->scenario->settings.round_limit, "histogram", histogram);
}

json_t *hp_lost_json(const fray_report *report, int side)
{
    const SideCounts *counts = &report->sides[side];
    int hp = starting_hp(report->scenario, side);
    int width = loss_band_width(hp);
    json_t *histogram = json_array();
    for (int band = 0; band < LOSS_BANDS && (band - 1) * width < hp; band++) {
        int from = max_of(0, (band - 1) * width + 1);
        int to = min_of(hp, band * width);
        push(&histogram,
             json_pack("{si si so}", "from", from, "to", to, "fights", count_json(counts->losses[band])));
    }
    return json_pack("{so si so}", "mean", mean_json(report, counts->hp_lost), "of", hp, "histogram",
                     histogram);
}

typedef struct {
    int side;
    const char *creature, *feature; /* ids, or "" for none */
    TextRef creature_name, feature_name;
    uint64_t total;
    int order; /* in which they were found, to break ties */
} HarmSource;

static bool is_same_source(const HarmSource *a, const HarmSource *b)
{
    return a->side == b->side && strcmp(a->creature, b->creature) == 0 && strcmp(a->feature, b->feature) == 0;
}

static int compare_most_harm_first(const void *first, const void *second)
{
    const HarmSource *a = first, *b = second;
    if (a->total == b->total)
        return a->order - b->order;
    return a->total < b->total ? 1 : -1;
}

/* Members that vary one stat block count as one source. Returns how many sources there are. */
static int rank_harm(const Content *content, Counts counts, HarmSource *ranked)
{
    int count = 0;
    FOR_COUNTS (row, counts) {
        const int32_t *parts = row->key.parts;
        HarmSource source = {.side = parts[HARM_SOURCE_SIDE],
                             .creature =
                                 text_of(content, content_block(content, parts[HARM_SOURCE_BLOCK])->id),
                             .feature = feature_id(content, parts[HARM_FEATURE]),
                             .creature_name = content_block(content, parts[HARM_SOURCE_BLOCK])->name,
                             .feature_name = content_feature(content, parts[HARM_FEATURE])->name,
                             .order = count};
        int place = 0;
        while (place < count && !is_same_source(&ranked[place], &source))
            place++;
        if (place == count)
            ranked[count++] = source;
        ranked[place].total += row->count;
    }
    qsort(ranked, (size_t)count, sizeof *ranked, compare_most_harm_first);
    return count;
}

static json_t *id_or_null(const char *id)
{
    return *id ? json_string(id) : json_null();
}

json_t *harm_json(const fray_report *report, int side)
{
    NameTable names = name_table_of(report->scenario, report->scenario->start);
    Counts counts = counts_with(counts_of_kind(&report->counter, COUNT_HARM), HARM_SIDE, side);
    HarmSource *ranked = allocate_zeroed((size_t)(counts.end - counts.first) + 1, sizeof *ranked);
    if (!ranked)
        return NULL;
    int count = rank_harm(names.content, counts, ranked);
    double total = (double)sum_of_counts(counts);
    json_t *list = json_array();
    for (const HarmSource *source = ranked; source < ranked + count; source++) {
        json_t *row = json_object();
        put(&row, "side", side_json(&names, source->side));
        put(&row, "creature", id_or_null(source->creature));
        put(&row, "with", id_or_null(source->feature));
        put(&row, "creature_name", id_or_null(text_of(names.content, source->creature_name)));
        put(&row, "with_name", id_or_null(text_of(names.content, source->feature_name)));
        put(&row, "mean", mean_json(report, source->total));
        put(&row, "share", json_real((double)source->total / total));
        push(&list, row);
    }
    deallocate(ranked);
    return list;
}

json_t *falls_json(const fray_report *report, int side)
{
    Counts counts = counts_with(counts_of_kind(&report->counter, COUNT_FALL), FALL_SIDE, side);
    json_t *falls = json_array();
    FOR_COUNTS (row, counts)
        push(&falls, json_pack("{s[ii] so}", "at", row->key.parts[FALL_X], row->key.parts[FALL_Y], "count",
                               count_json(row->count)));
    return falls;
}

/* The new tactics of the first member whose tactics the shift changes. */
static int tactics_under(const fray_report *report, Shift shift)
{
    int tactics = 0;
    for (int i = 0; i < report->scenario->members.count; i++) {
        const Member *member = &report->scenario->members.items[i];
        tactics = shifted_tactics(member, shift, report->play);
        if (tactics != member->style.tactics)
            break;
    }
    return tactics;
}

static json_t *shift_json(const fray_report *report, Shift shift)
{
    static const char *const names[SHIFTS_OF_PLAY] = {
        [PLAYS_WORSE] = "worse", [PLAYS_BETTER] = "better", [FOES_PLAY_WORSE] = "foes_worse"};
    ShiftCounts counts = report->totals->shifts[shift];
    json_t *json = json_object();
    if (shift != IN_A_ROOM) {
        put(&json, "play", json_string(names[shift]));
        put(&json, "tactics", word_json(&tactics_words, tactics_under(report, shift)));
    }
    put(&json, "trials", count_json(counts.trials));
    put(&json, "win", interval_json(wilson(counts.wins, counts.trials)));
    put(&json, "any_death", interval_json(wilson(counts.any_death, counts.trials)));
    put(&json, "all_down", interval_json(wilson(counts.all_down, counts.trials)));
    put(&json, "change", interval_json(paired_change(counts.gained, counts.lost, counts.trials)));
    return json;
}

json_t *play_json(const fray_report *report)
{
    json_t *shifts = json_array();
    for (Shift shift = 0; shift < (Shift)SHIFTS_OF_PLAY; shift++) {
        if (shift_is_shown(report, shift))
            push(&shifts, shift_json(report, shift));
    }
    return shifts;
}

json_t *room_json(const fray_report *report)
{
    return shift_is_shown(report, IN_A_ROOM) ? shift_json(report, IN_A_ROOM) : json_null();
}

/* The histograms and rankings of a report, as JSON. */
#include <string.h>

#include "odds/sim/report_json.h"

json_t *rounds_json(const fray_report *report)
{
    uint64_t fights[MAX_ROUND_LIMIT + 1] = {0};
    Counts endings = counts_of_kind(&report->counter, COUNT_ENDING);
    FOR_COUNTS (row, endings)
        fights[clamp(row->key.parts[1], 0, MAX_ROUND_LIMIT)] += row->count;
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
    int hp = starting_hp(report->scenario, side), width = loss_band_width(hp);
    json_t *histogram = json_array();
    for (int band = 0; band < LOSS_BANDS && (band - 1) * width < hp; band++)
        push(&histogram,
             json_pack("{si si so}", "from", max_of(0, (band - 1) * width + 1), "to",
                       min_of(hp, band * width), "fights", count_json(report->sides[side].losses[band])));
    return json_pack("{so si so}", "mean", mean_json(report, report->sides[side].hp_lost), "of", hp,
                     "histogram", histogram);
}

typedef struct {
    int side, order;
    const char *creature, *with;
    uint64_t total;
} HarmSource;

static int compare_harm(const void *first, const void *second)
{
    const HarmSource *a = first, *b = second;
    return a->total == b->total ? a->order - b->order : a->total < b->total ? 1 : -1;
}

/* Members that vary one stat block count as one. Returns how many there are. */
static int rank_harm(const Content *content, Counts counts, HarmSource *ranked)
{
    int count = 0;
    FOR_COUNTS (row, counts) {
        HarmSource harm = {row->key.parts[1], count,
                           text_of(content, content_block(content, row->key.parts[2])->id),
                           feature_id(content, row->key.parts[3]), 0};
        HarmSource *same = ranked;
        while (same < ranked + count &&
               (same->side != harm.side || strcmp(same->creature, harm.creature) != 0 ||
                strcmp(same->with, harm.with) != 0))
            same++;
        if (same == ranked + count)
            ranked[count++] = harm;
        same->total += row->count;
    }
    qsort(ranked, (size_t)count, sizeof *ranked, compare_harm);
    return count;
}

json_t *harm_json(const fray_report *report, int side)
{
    NameTable name_table = name_table_of(report->scenario, report->scenario->start);
    Counts counts = counts_with(counts_of_kind(&report->counter, COUNT_HARM), 0, side);
    HarmSource *ranked = calloc((size_t)(counts.end - counts.first) + 1, sizeof *ranked);
    if (!ranked)
        return NULL;
    double total = (double)sum_of_counts(counts);
    json_t *list = json_array();
    for (const HarmSource *harm = ranked, *end = harm + rank_harm(name_table.content, counts, ranked);
         harm < end; harm++)
        push(&list,
             json_pack("{so ss? ss? so sf}", "side", side_json(&name_table, harm->side), "creature",
                       *harm->creature ? harm->creature : NULL, "with", *harm->with ? harm->with : NULL,
                       "mean", mean_json(report, harm->total), "share", (double)harm->total / total));
    free(ranked);
    return list;
}

json_t *falls_json(const fray_report *report, int side)
{
    Counts counts = counts_with(counts_of_kind(&report->counter, COUNT_FALL), 0, side);
    json_t *falls = json_array();
    FOR_COUNTS (row, counts)
        push(&falls, json_pack("{s[ii] so}", "at", row->key.parts[2], row->key.parts[1], "count",
                               count_json(row->count)));
    return falls;
}

/* What the first member that it changes is changed to. */
static int tactics_under(const fray_report *report, Shift shift)
{
    const Member *member = report->scenario->members.items,
                 *last = member + report->scenario->members.count - 1;
    while (member < last && shifted_tactics(member, shift, report->play) == member->style.tactics)
        member++;
    return shifted_tactics(member, shift, report->play);
}

json_t *play_json(const fray_report *report)
{
    static const char *const names[SHIFTS] = {"worse", "better", "foes_worse"};
    json_t *shifts = json_array();
    for (Shift shift = 0; shift < SHIFTS; shift++) {
        ShiftCounts counts = report->totals->shifts[shift];
        if (shift_is_shown(report, shift))
            push(&shifts, json_pack("{ss so so so so so so}", "play", names[shift], "tactics",
                                    word_json(&tactics_words, tactics_under(report, shift)), "trials",
                                    count_json(counts.trials), "win",
                                    interval_json(wilson(counts.wins, counts.trials)), "any_death",
                                    interval_json(wilson(counts.any_death, counts.trials)), "all_down",
                                    interval_json(wilson(counts.all_down, counts.trials)), "change",
                                    interval_json(paired_change(counts.gained, counts.lost, counts.trials))));
    }
    return shifts;
}

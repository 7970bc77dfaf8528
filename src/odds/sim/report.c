#include "odds/sim/report.h"

#include "odds/sim/statistics.h"

fray_report *report_new(const fray_scenario *scenario, const fray_sim_options *options)
{
    size_t bytes = sizeof(Totals) + (size_t)scenario->sides.count * sizeof(SideCounts) +
                   ((size_t)scenario->members.count + 1) * sizeof(CreatureCounts);
    fray_report *report = allocate(sizeof *report);
    void *sums = allocate_zeroed(1, bytes);
    if (!report || !sums) {
        deallocate(report);
        deallocate(sums);
        return NULL;
    }
    *report = (fray_report){.scenario = scenario,
                            .seed = options->seed,
                            .play = options->play,
                            .planned = options->trials,
                            .shard = options->shard,
                            .shards = options->shards,
                            .sums = sums,
                            .sum_count = (int)(bytes / sizeof(uint64_t)),
                            .totals = sums,
                            .worst.score = INT64_MIN,
                            .best.score = INT64_MIN};
    report->sides = (SideCounts *)(report->totals + 1);
    report->creatures = (CreatureCounts *)(report->sides + scenario->sides.count);
    return report;
}

void fray_report_free(fray_report *report)
{
    if (!report)
        return;
    deallocate(report->sums);
    deallocate(report->player_names);
    deallocate(report->counter.slots);
    deallocate(report);
}

void keep_extreme(Extreme *kept, Extreme other)
{
    if (other.score > kept->score || (other.score == kept->score && other.trial < kept->trial))
        *kept = other;
}

void report_merge(fray_report *into, const fray_report *from)
{
    for (int i = 0; i < into->sum_count; i++)
        into->sums[i] += from->sums[i];
    counter_merge(&into->counter, &from->counter);
    keep_extreme(&into->worst, from->worst);
    keep_extreme(&into->best, from->best);
}

bool report_close(fray_report *report, fray_error *error)
{
    counter_sort(&report->counter);
    return !report->counter.failed || out_of_memory(error);
}

int bounded_hp(int64_t hp)
{
    enum { MOST = INT32_MAX / 2 };
    if (hp < 0)
        return 0;
    return hp < MOST ? (int)hp : MOST;
}

int starting_hp(const fray_scenario *scenario, int side)
{
    int64_t hp = 0;
    for (int i = 0; i < scenario->members.count; i++) {
        if (scenario->members.items[i].side == side)
            hp += scenario->start->creatures[i + 1].hp;
    }
    return bounded_hp(hp);
}

int loss_band_width(int starting_hp)
{
    enum { BANDS_WITH_A_LOSS = LOSS_BANDS - 1 };
    return max_of(1, (starting_hp + BANDS_WITH_A_LOSS - 1) / BANDS_WITH_A_LOSS);
}

uint64_t total_rounds(const fray_report *report)
{
    Counts endings = counts_of_kind(&report->counter, COUNT_ENDING);
    uint64_t total = 0;
    FOR_COUNTS (row, endings)
        total += row->count * (uint64_t)row->key.parts[ENDING_ROUNDS];
    return total;
}

/* Those that share one part of their key with the middle fight. */
static Counts median_group(Counts counts, int part)
{
    uint64_t half = (sum_of_counts(counts) + 1) / 2;
    uint64_t passed = 0;
    FOR_COUNTS (row, counts) {
        passed += row->count;
        if (passed >= half)
            return counts_with(counts, part, row->key.parts[part]);
    }
    return counts;
}

/* Of the likeliest ending, the median length; of those, the median loss; and of those, the first. */
uint64_t typical_trial(const fray_report *report)
{
    Counts endings = counts_of_kind(&report->counter, COUNT_ENDING);
    Counts likeliest = {0};
    for (int ending = 0; ending < ENDINGS; ending++) {
        Counts counts = counts_with(endings, ENDING_KIND, ending);
        if (sum_of_counts(counts) > sum_of_counts(likeliest))
            likeliest = counts;
    }
    if (!likeliest.first)
        return 0;
    return median_group(median_group(likeliest, ENDING_ROUNDS), ENDING_LOSS_BAND).first->first_trial;
}

uint64_t fray_report_trials(const fray_report *report)
{
    if (!report)
        return 0;
    return report->totals->trials;
}

bool fray_report_cancelled(const fray_report *report)
{
    if (!report)
        return false;
    return report->cancelled;
}

fray_chance fray_report_win(const fray_report *report, int side)
{
    if (!report)
        return (fray_chance){0};
    bool is_a_side = side >= 0 && side < report->scenario->sides.count;
    return wilson(is_a_side ? report->sides[side].wins : 0, report->totals->trials);
}

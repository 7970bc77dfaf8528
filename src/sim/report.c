#include "sim/report.h"

#include <math.h>

static int round_slots(const fray_report *report)
{
    return report->scenario->settings.round_limit + 1;
}

static Bucket *bucket_at(const fray_report *report, int ending, int rounds, int band)
{
    return &report->buckets[(ending * round_slots(report) + rounds) * HEALTH_BANDS + band];
}

fray_report *report_new(const fray_scenario *scenario, uint64_t seed)
{
    fray_report *report = malloc(sizeof *report);
    if (!report)
        return NULL;
    *report = (fray_report){.scenario = scenario, .seed = seed, .worst_score = INT64_MIN};
    report->sides = calloc((size_t)scenario->sides.count, sizeof *report->sides);
    report->creatures = calloc((size_t)scenario->members.count + 1, sizeof *report->creatures);
    report->buckets = calloc((size_t)round_slots(report) * ENDINGS * HEALTH_BANDS, sizeof *report->buckets);
    for (int i = 0; report->creatures && i < scenario->members.count; i++) {
        report->creatures[i + 1].first_use = report->use_count;
        report->use_count += content_of(scenario)->blocks[scenario->members.items[i].block].feature_count;
    }
    report->uses = calloc((size_t)report->use_count + 1, sizeof *report->uses);
    if (report->sides && report->creatures && report->buckets && report->uses)
        return report;
    fray_report_free(report);
    return NULL;
}

void fray_report_free(fray_report *report)
{
    if (!report)
        return;
    free(report->sides);
    free(report->creatures);
    free(report->buckets);
    free(report->uses);
    free(report);
}

static void add_to_bucket(Bucket *bucket, Bucket more)
{
    if (more.count && (!bucket->count || more.first_trial < bucket->first_trial))
        bucket->first_trial = more.first_trial;
    bucket->count += more.count;
}

static void keep_if_worst(fray_report *report, int64_t score, uint64_t trial)
{
    if (score > report->worst_score || (score == report->worst_score && trial < report->worst_trial)) {
        report->worst_score = score;
        report->worst_trial = trial;
    }
}

typedef struct {
    int down, standing, dead;
    int64_t hp, max_hp;
} Toll;

/* A side's members are next to each other, so this takes them from `*id` on. */
static Toll count_side(fray_report *report, Fight *fight, int side, CreatureId *id)
{
    Toll toll = {0};
    for (; *id <= report->scenario->members.count && creature(fight, *id)->home_side == side; ++*id) {
        const Creature *who = creature(fight, *id);
        bool dropped = who->drops || !is_fighting(who),
             dead = who->status == STATUS_DEAD || dies_afterwards(fight, *id);
        CreatureCounts *counts = &report->creatures[*id];
        counts->dealt += (uint64_t)who->hp_taken_from_others;
        counts->taken += (uint64_t)who->hp_lost;
        for (int level = 0; level < who->slot_levels; level++)
            counts->slots[level] +=
                (uint64_t)max_of(0, report->scenario->start->creatures[*id].slots[level] - who->slots[level]);
        counts->drops += dropped;
        counts->deaths += dead;
        toll.down += dropped;
        toll.standing += is_fighting(who);
        toll.dead += dead;
        toll.hp += who->hp;
        toll.max_hp += who->max_hp;
    }
    SideCounts *counts = &report->sides[side];
    counts->wins += fight->world->winner == side;
    counts->any_down += toll.down > 0;
    counts->all_down += !toll.standing && fight->world->winner != side;
    counts->any_death += toll.dead > 0;
    return toll;
}

static void count_uses(fray_report *report, const Fight *fight)
{
    const Tally *tallies = section_rows(fight->world, SECTION_TALLIES);
    for (const Tally *tally = tallies; tally < tallies + fight->world->sections[SECTION_TALLIES].count;
         tally++) {
        const Block *block = true_block_of(fight, tally->who);
        const Tally *before = find_tally(report->scenario->start, tally->who, tally->feature);
        int index = tally->feature - block->first_feature;
        if (tally->who <= report->scenario->members.count && index >= 0 && index < block->feature_count &&
            feature_at(fight, tally->feature)->uses)
            report->uses[report->creatures[tally->who].first_use + index] +=
                (uint64_t)max_of(0, tally->spent - (before ? before->spent : 0));
    }
}

void report_add(fray_report *report, Fight *fight, uint64_t trial, int rounds)
{
    CreatureId id = 1;
    Toll own = count_side(report, fight, 0, &id);
    int64_t foes_hp = 0;
    for (int side = 1; side < report->scenario->sides.count; side++)
        foes_hp += count_side(report, fight, side, &id).hp;
    for (; id < creature_end(fight->world); id++) /* what the summoned deal counts for their masters */
        report
            ->creatures[member_behind(report->scenario, fight->world, id) - report->scenario->members.items +
                        1]
            .dealt += (uint64_t)creature(fight, id)->hp_taken_from_others;
    int winner = fight->world->winner;
    Ending ending = winner == 0 ? FIRST_SIDE_WINS : winner == NO_SIDE ? NO_ONE_WINS : FIRST_SIDE_LOSES;
    int band = own.max_hp ? (int)(own.hp * (HEALTH_BANDS - 1) / own.max_hp) : 0;
    add_to_bucket(bucket_at(report, (int)ending, rounds, band), (Bucket){1, trial});
    /* Worst for the first side: by its ending, then its dead, then how far behind it is in Hit Points. */
    keep_if_worst(report, ((int64_t)ending << 56) + ((int64_t)own.dead << 40) + foes_hp - own.hp, trial);
    count_uses(report, fight);
    report->draws += winner == NO_SIDE;
    report->trials++;
}

void report_merge(fray_report *into, const fray_report *from)
{
    into->trials += from->trials;
    into->draws += from->draws;
    for (int i = 0; i < into->use_count; i++)
        into->uses[i] += from->uses[i];

    keep_if_worst(into, from->worst_score, from->worst_trial);
    for (int i = 0; i < into->scenario->sides.count; i++) {
        SideCounts *sum = &into->sides[i], more = from->sides[i];
        *sum = (SideCounts){sum->wins + more.wins, sum->any_down + more.any_down,
                            sum->all_down + more.all_down, sum->any_death + more.any_death};
    }
    for (int i = 1; i <= into->scenario->members.count; i++) {
        CreatureCounts *sum = &into->creatures[i], more = from->creatures[i];
        sum->dealt += more.dealt;
        sum->taken += more.taken;
        sum->drops += more.drops;
        sum->deaths += more.deaths;
        for (int level = 0; level < SLOT_LEVELS; level++)
            sum->slots[level] += more.slots[level];
    }
    for (int i = 0; i < round_slots(into) * ENDINGS * HEALTH_BANDS; i++)
        add_to_bucket(&into->buckets[i], from->buckets[i]);
}

static uint64_t sum_of(const Bucket *buckets, int count)
{
    uint64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += buckets[i].count;
    return sum;
}

uint64_t fights_lasting(const fray_report *report, int rounds)
{
    uint64_t count = 0;
    for (int ending = 0; ending < ENDINGS; ending++)
        count += sum_of(bucket_at(report, ending, rounds, 0), HEALTH_BANDS);
    return count;
}

/* The group, of `groups` that are each `width` buckets, that holds the middle fight. */
static const Bucket *median_group(const Bucket *buckets, int groups, int width)
{
    uint64_t half = (sum_of(buckets, groups * width) + 1) / 2, passed = sum_of(buckets, width);
    for (; passed < half; passed += sum_of(buckets, width))
        buckets += width;
    return buckets;
}

/* Of the likeliest ending, the median length; of those, the median health; and of those, the first. */
uint64_t typical_trial(const fray_report *report)
{
    int likeliest = 0, width = round_slots(report) * HEALTH_BANDS;
    for (int ending = 1; ending < ENDINGS; ending++) {
        if (sum_of(bucket_at(report, ending, 0, 0), width) >
            sum_of(bucket_at(report, likeliest, 0, 0), width))
            likeliest = ending;
    }
    const Bucket *of_length =
        median_group(bucket_at(report, likeliest, 0, 0), round_slots(report), HEALTH_BANDS);
    return median_group(of_length, HEALTH_BANDS, 1)->first_trial;
}

fray_chance wilson(uint64_t count, uint64_t trials)
{
    const double z = 1.959963984540054, n = (double)trials, p = (double)count / n;
    double centre = p + z * z / (2 * n), margin = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n)),
           scale = 1 + z * z / n;
    return (fray_chance){p, count ? (centre - margin) / scale : 0,
                         count < trials ? (centre + margin) / scale : 1};
}

fray_chance fray_report_win(const fray_report *report, int side)
{
    return wilson(side >= 0 && side < report->scenario->sides.count ? report->sides[side].wins : 0,
                  report->trials);
}

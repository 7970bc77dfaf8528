/* Plays an adventuring day many times. */
#include "engine/rules/interrupt.h"
#include "fray/answers.h"
#include "odds/day/carry.h"
#include "odds/sim/simulate.h"
#include "odds/sim/statistics.h"
#include "odds/sim/workers.h"
#include "odds/studies/answer.h"

typedef struct {
    uint64_t reached, wins, stalemates, any_death, rounds, hp_before, hp_after, slots_after;
} FightCounts;

/* It holds nothing but counts, so that two can be added number by number. */
typedef struct {
    uint64_t trials, completed, any_death, all_down;
    uint64_t deaths[MAX_CREATURES + 1]; /* by CreatureId */
    FightCounts fights[MAX_FIGHTS];
} DayCounts;

typedef struct {
    const Day *day;
    uint64_t seed;
} Days;

/* One thread's. */
typedef struct {
    int count;
    Runner runners[MAX_FIGHTS];
} DayRunners;

/* What the party holds back in a fight, in hundredths: the share of the fights between two such rests that
 * are still to come. */
static int share_to_keep(const Day *day, int fight, Rest rest)
{
    int first = fight, last = fight;
    while (first > 0 && day->rests[first - 1] < rest)
        first--;
    while (last < day->fight_count - 1 && day->rests[last] < rest)
        last++;
    return 100 * (last - fight) / (last - first + 1);
}

static void free_runners(void *state)
{
    DayRunners *runners = state;
    for (int i = 0; i < runners->count; i++)
        runner_free(&runners->runners[i]);
    free(runners);
}

static void *new_runners(void *context, Interrupt *interrupt)
{
    const Day *day = ((const Days *)context)->day;
    DayRunners *runners = calloc(1, sizeof *runners);
    for (int i = 0; runners && i < day->fight_count; i++) {
        Runner *runner = &runners->runners[runners->count++];
        if (!runner_init(runner, day->fights[i], interrupt)) {
            free_runners(runners);
            return NULL;
        }
        runner->mind.kept = share_to_keep(day, i, LONG_REST);
        runner->mind.kept_short = share_to_keep(day, i, SHORT_REST);
    }
    return runners;
}

static void *new_counts(void *context)
{
    return calloc(1, sizeof(DayCounts));
}

static void add_counts(void *into, const void *from)
{
    uint64_t *sums = into;
    const uint64_t *more = from;
    for (size_t i = 0; i < sizeof(DayCounts) / sizeof(uint64_t); i++)
        sums[i] += more[i];
}

typedef struct {
    uint64_t hp, slots, dead;
    uint64_t left; /* are still fighting, or got away */
} PartyState;

static PartyState party_in(const World *world, int party_size)
{
    PartyState party = {0};
    for (CreatureId id = 1; id <= party_size; id++) {
        const Creature *who = &world->creatures[id];
        party.hp += (uint64_t)who->hp;
        if (who->status == STATUS_DEAD) {
            party.dead++;
            continue;
        }
        party.left += is_fighting(who) || (who->status == STATUS_FLED && who->hp);
        for (int level = 0; level < SLOT_LEVELS; level++)
            party.slots += (uint64_t)who->slots[level];
    }
    return party;
}

/* The first fight has the day's own seed, so that `fray run` can show it. */
static uint64_t seed_of_fight(uint64_t seed, int fight)
{
    return fight == 0 ? seed : rng_mix(rng_mix(seed) + (uint64_t)fight);
}

/* Sets `*after` to the party before it rests, but with those who did not pull through among its dead. */
static bool play_fight_of_day(const Days *days, Runner *runners, int fight, uint64_t trial,
                              FightCounts *counts, PartyState *after, fray_error *error)
{
    const Day *day = days->day;
    Runner *runner = &runners[fight];
    if (fight > 0 && !carry_over(runner, runner - 1, day->party_size, day->rests[fight - 1], error))
        return false;
    if (!play_trial(runner, seed_of_fight(days->seed, fight), trial, error))
        return false;
    PartyState before = party_in(runner->start, day->party_size);
    *after = party_in(runner->world, day->party_size);
    if (!end_fight_of_day(runner, day->party_size, day->rests[fight], error))
        return false;
    after->dead = party_in(runner->world, day->party_size).dead;
    *counts = (FightCounts){.reached = 1,
                            .wins = runner->world->winner == 0,
                            .stalemates = runner->stalemate != STALEMATE_NONE,
                            .any_death = after->dead > before.dead,
                            .rounds = (uint64_t)runner->rounds,
                            .hp_before = before.hp,
                            .hp_after = after->hp,
                            .slots_after = after->slots};
    return true;
}

/* The day is counted apart until it is whole, since it may be interrupted. */
static bool play_day(void *context, void *state, uint64_t trial, void *tally, fray_error *error)
{
    const Days *days = context;
    Runner *runners = ((DayRunners *)state)->runners;
    DayCounts counts = {.trials = 1};
    PartyState after;
    int fight = 0;
    for (;; fight++) {
        if (!play_fight_of_day(days, runners, fight, trial, &counts.fights[fight], &after, error))
            return false;
        if (!counts.fights[fight].wins || fight == days->day->fight_count - 1)
            break;
    }
    counts.completed = counts.fights[fight].wins;
    counts.any_death = after.dead > 0;
    counts.all_down = !counts.completed && !after.left;
    for (CreatureId id = 1; id <= days->day->party_size; id++)
        counts.deaths[id] = runners[fight].world->creatures[id].status == STATUS_DEAD;
    add_counts(tally, &counts);
    return true;
}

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

static json_t *days_json(const Days *days, const DayCounts *counts)
{
    const Day *day = days->day;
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
    put(&json, "seed", seed_json(days->seed));
    put(&json, "trials", count_json(counts->trials));
    put(&json, "completed", share_json(counts->completed, counts->trials));
    put(&json, "any_death", share_json(counts->any_death, counts->trials));
    put(&json, "all_down", share_json(counts->all_down, counts->trials));
    put(&json, "fights", fights);
    put(&json, "members", members);
    return json;
}

static char *play_days(const Day *day, const fray_sim_options *options, fray_error *error)
{
    Days days = {.day = day, .seed = options->seed};
    Job job = {.context = &days,
               .new_state = new_runners,
               .free_state = free_runners,
               .play = play_day,
               .new_tally = new_counts,
               .add_tally = add_counts,
               .free_tally = free};
    TrialRange range = {.end = options->trials, .total = options->trials};
    DayCounts counts = {0};
    bool cancelled;
    if (!share_out(&job, options, range, &counts, &cancelled, error))
        return NULL;
    if (cancelled) {
        fail_as_cancelled(error);
        return NULL;
    }
    return answer_text(days_json(&days, &counts), error);
}

static char *answer_for(Source source, const fray_sim_options *given, fray_error *error)
{
    fray_sim_options options;
    if (!read_sim_options(given, &options, error))
        return NULL;
    Day day;
    char *answer = day_read(&day, source, error) ? play_days(&day, &options, error) : NULL;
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

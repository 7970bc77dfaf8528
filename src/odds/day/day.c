#include "odds/day/day.h"

#include "engine/rules/interrupt.h"
#include "engine/rules/turns/rests.h"
#include "odds/day/carry.h"
#include "odds/studies/answer.h"

typedef struct {
    const Day *day;
    uint64_t seed;
    Result *results; /* may be NULL */
    uint64_t first;
} Days;

/* One thread's. */
typedef struct {
    int count;
    Runner runners[MAX_FIGHTS];
    Command *precasts[MAX_FIGHTS]; /* each fight's, without the rests that the party took before the day */
    Standings standings;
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
    for (int i = 0; i < runners->count; i++) {
        runner_free(&runners->runners[i]);
        deallocate(runners->precasts[i]);
    }
    release_standings(&runners->standings);
    deallocate(runners);
}

static void leave_out_first_rests(Runner *runner, int party_size, Command *precasts)
{
    const Command *cast = runner->precasts;
    for (runner->precasts = precasts; cast && cast->actor; cast++) {
        if (cast->actor > party_size || !is_rest(&runner->fight, cast->with))
            *precasts++ = *cast;
    }
}

static void *new_runners(void *context, Interrupt *interrupt)
{
    const Day *day = ((const Days *)context)->day;
    DayRunners *runners = allocate_zeroed(1, sizeof *runners);
    for (int i = 0; runners && i < day->fight_count; i++) {
        Runner *runner = &runners->runners[runners->count++];
        runners->precasts[i] = allocate_zeroed((size_t)day->fights[i]->precasts.count + 1, sizeof(Command));
        if (!runner_init(runner, day->fights[i], interrupt) || !runners->precasts[i]) {
            free_runners(runners);
            return NULL;
        }
        if (i > 0)
            leave_out_first_rests(runner, day->party_size, runners->precasts[i]);
        runner->mind.kept = share_to_keep(day, i, LONG_REST);
        runner->mind.kept_short = share_to_keep(day, i, SHORT_REST);
    }
    return runners;
}

static void *new_counts(void *context)
{
    return allocate_zeroed(1, sizeof(DayCounts));
}

static void add_counts(void *into, const void *from)
{
    uint64_t *sums = into;
    const uint64_t *more = from;
    for (size_t i = 0; i < sizeof(DayCounts) / sizeof(uint64_t); i++)
        sums[i] += more[i];
}

typedef struct {
    uint64_t hp, slots, dead, drops;
    uint64_t left; /* are still fighting, or got away */
} PartyState;

static PartyState party_in(const World *world, int party_size)
{
    PartyState party = {0};
    for (CreatureId id = 1; id <= party_size; id++) {
        const Creature *who = &world->creatures[id];
        party.hp += (uint64_t)who->hp;
        party.drops += who->drops || !who->hp;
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
static bool play_fight_of_day(const Days *days, DayRunners *runners, int fight, uint64_t trial,
                              FightCounts *counts, PartyState *after, fray_error *error)
{
    const Day *day = days->day;
    Runner *runner = &runners->runners[fight];
    if (fight > 0 &&
        !carry_over(runner, runner - 1, day->party_size, day->rests[fight - 1], &runners->standings, error))
        return false;
    if (!play_trial(runner, seed_of_fight(days->seed, fight), trial, error))
        return false;
    PartyState before = party_in(runner->start, day->party_size);
    *after = party_in(runner->world, day->party_size);
    if (!end_fight_of_day(runner, error))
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

static void add_to_result(Result *result, const FightCounts *counts, PartyState after)
{
    result->any_down = result->any_down || after.drops;
    result->rounds += (int)counts->rounds;
    result->hp_lost =
        bounded_hp((int64_t)result->hp_lost + bounded_hp((int64_t)counts->hp_before - (int64_t)after.hp));
}

/* The day is counted apart until it is whole, since it may be interrupted. */
static bool play_day(void *context, void *state, uint64_t trial, void *tally, fray_error *error)
{
    const Days *days = context;
    DayRunners *runners = state;
    DayCounts counts = {.trials = 1};
    Result result = {0};
    PartyState after;
    int fight = 0;
    for (;; fight++) {
        if (!play_fight_of_day(days, runners, fight, trial, &counts.fights[fight], &after, error))
            return false;
        add_to_result(&result, &counts.fights[fight], after);
        if (!counts.fights[fight].wins || fight == days->day->fight_count - 1)
            break;
    }
    const Runner *last = &runners->runners[fight];
    counts.completed = result.win = counts.fights[fight].wins;
    counts.any_death = result.any_death = after.dead > 0;
    counts.all_down = result.all_down = !result.win && !after.left;
    result.any_down = result.any_down || result.all_down;
    counts.stalemates = last->stalemate != STALEMATE_NONE;
    counts.walled_off = last->stalemate == STALEMATE_WALLED_OFF;
    for (CreatureId id = 1; id <= days->day->party_size; id++)
        counts.deaths[id] = last->world->creatures[id].status == STATUS_DEAD;
    add_counts(tally, &counts);
    if (days->results)
        days->results[trial - days->first] = result;
    return true;
}

bool play_days(const Day *day, const fray_sim_options *options, TrialRange range, DayCounts *counts,
               Result *results, fray_error *error)
{
    Days days = {.day = day, .seed = options->seed, .results = results, .first = range.first};
    Job job = {.context = &days,
               .new_state = new_runners,
               .free_state = free_runners,
               .play = play_day,
               .new_tally = new_counts,
               .add_tally = add_counts,
               .free_tally = deallocate};
    bool cancelled;
    if (!share_out(&job, options, range, counts, &cancelled, error))
        return false;
    return !cancelled || fail_as_cancelled(error);
}

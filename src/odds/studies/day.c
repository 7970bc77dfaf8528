/* Plays an adventuring day many times. */
#include "odds/studies/day.h"

typedef struct {
    uint64_t reached, wins, any_death, rounds, hp_before, hp_after, slots_after;
} FightCounts;

typedef struct {
    uint64_t trials, completed, any_death, all_down, deaths[MAX_CREATURES + 1];
    FightCounts fights[MAX_FIGHTS];
} DayCounts;

typedef struct {
    Day day;
    uint64_t seed;
    DayCounts counts;
} Days;

typedef struct {
    Player players[MAX_FIGHTS];
    DayCounts counts;
} Seat;

/* The hundredths of its resources that are the share of the fights still to come before such a rest. */
static int share_to_keep(const Day *day, int fight, Rest rest)
{
    int first = fight, last = fight;
    while (first && day->rests[first - 1] < rest)
        first--;
    while (last < day->count - 1 && day->rests[last] < rest)
        last++;
    return 100 * (last - fight) / (last - first + 1);
}

static void finish_seat(void *context, void *state)
{
    Days *days = context;
    Seat *seat = state;
    for (size_t i = 0; i < sizeof(DayCounts) / sizeof(uint64_t); i++)
        ((uint64_t *)&days->counts)[i] += ((const uint64_t *)&seat->counts)[i];
    for (int i = 0; i < days->day.count; i++)
        player_free(&seat->players[i]);
    free(seat);
}

static void *start_seat(void *context)
{
    const Day *day = &((Days *)context)->day;
    Seat *seat = calloc(1, sizeof *seat);
    bool ready = seat != NULL;
    for (int i = 0; ready && i < day->count; i++) {
        ready = player_init(&seat->players[i], day->fights[i]);
        seat->players[i].mind.kept = share_to_keep(day, i, LONG_REST);
        seat->players[i].mind.kept_short = share_to_keep(day, i, SHORT_REST);
    }
    if (seat && !ready) {
        for (int i = 0; i < day->count; i++)
            player_free(&seat->players[i]);
        free(seat);
    }
    return ready ? seat : NULL;
}

typedef struct {
    uint64_t hp, slots, dead, fighting;
} Muster;

static Muster muster(const World *world, int party)
{
    Muster found = {0};
    for (const Creature *who = world->creatures + 1; who <= world->creatures + party; who++) {
        found.hp += (uint64_t)who->hp;
        found.dead += who->status == STATUS_DEAD;
        found.fighting += is_fighting(who) || (who->status == STATUS_FLED && who->hp);
        for (int level = 0; who->status != STATUS_DEAD && level < SLOT_LEVELS; level++)
            found.slots += (uint64_t)who->slots[level];
    }
    return found;
}

static bool play_day(void *context, void *state, uint64_t trial, fray_error *error)
{
    const Days *days = context;
    const Day *day = &days->day;
    Seat *seat = state;
    Player *player = seat->players;
    Muster after = {0};
    bool won = true;
    for (int i = 0; won && i < day->count; i++) {
        player = &seat->players[i];
        if ((i && !carry_over(player, player - 1, day->party, day->rests[i - 1] != LONG_REST, error)) ||
            !play_trial(player, i ? rng_mix(rng_mix(days->seed) + (uint64_t)i) : days->seed, trial, error))
            return false;
        Muster before = muster(player->start, day->party);
        FightCounts *counts = &seat->counts.fights[i];
        after = muster(player->world, day->party);
        won = player->world->winner == 0;
        if (!end_fight_of_day(player, day->party, day->rests[i], error))
            return false;
        after.dead = muster(player->world, day->party).dead;
        *counts = (FightCounts){counts->reached + 1,
                                counts->wins + won,
                                counts->any_death + (after.dead > before.dead),
                                counts->rounds + (uint64_t)player->rounds,
                                counts->hp_before + before.hp,
                                counts->hp_after + after.hp,
                                counts->slots_after + after.slots};
    }
    seat->counts.trials++;
    seat->counts.completed += won;
    seat->counts.any_death += after.dead > 0;
    seat->counts.all_down += !won && !after.fighting;
    for (CreatureId id = 1; id <= day->party; id++)
        seat->counts.deaths[id] += player->world->creatures[id].status == STATUS_DEAD;
    return true;
}

static json_t *fight_json(const Days *days, int index)
{
    static const char *const rests[] = {NULL, "short", "long"};
    const fray_scenario *scenario = days->day.fights[index];
    FightCounts counts = days->counts.fights[index];
    double reached = counts.reached ? (double)counts.reached : 1;
    return json_pack(
        "{so so so so sf sf sf sf ss? so}", "name", text_json(content_of(scenario), scenario->name),
        "reached", interval_json(wilson(counts.reached, days->counts.trials)), "win",
        interval_json(wilson(counts.wins, counts.reached)), "any_death",
        interval_json(wilson(counts.any_death, counts.reached)), "rounds", (double)counts.rounds / reached,
        "hp_before", (double)counts.hp_before / reached, "hp_after", (double)counts.hp_after / reached,
        "slots_after", (double)counts.slots_after / reached, "rest", rests[days->day.rests[index]],
        "unmodelled", unmodelled_json(scenario));
}

static json_t *days_json(const Days *days)
{
    const DayCounts *counts = &days->counts;
    const fray_scenario *first = days->day.fights[0];
    json_t *fights = json_array(), *members = json_array();
    for (int i = 0; i < days->day.count; i++)
        push(&fights, fight_json(days, i));
    for (int i = 0; i < days->day.party; i++)
        push(&members, json_pack("{so so}", "id", text_json(content_of(first), first->members.items[i].id),
                                 "death", interval_json(wilson(counts->deaths[i + 1], counts->trials))));
    return json_pack("{ss ss so so so so so so so}", "version", fray_version(), "name", days->day.name,
                     "seed", seed_json(days->seed), "trials", count_json(counts->trials), "completed",
                     interval_json(wilson(counts->completed, counts->trials)), "any_death",
                     interval_json(wilson(counts->any_death, counts->trials)), "all_down",
                     interval_json(wilson(counts->all_down, counts->trials)), "fights", fights, "members",
                     members);
}

char *fray_day_json(const char *path, const fray_sim_options *given, fray_error *error)
{
    if (IS_MISSING(path, error))
        return NULL;
    fray_sim_options options;
    if (!read_sim_options(given, &options, error))
        return NULL;
    Days days = {.seed = options.seed};
    bool cancelled;
    bool sound = day_load(&days.day, path, error) &&
                 share_out(&(Job){&days, start_seat, play_day, finish_seat}, &options,
                           (Stretch){0, options.trials, 0, options.trials}, &cancelled, error) &&
                 (!cancelled || cancel(error));
    char *line = finish_answer(sound ? days_json(&days) : NULL, sound, error);
    day_free(&days.day);
    return line;
}

#include "odds/sim/shifts.h"

#include "odds/sim/room.h"

/* A sample is one trial in SAMPLE_EVERY of the first SAMPLE_WITHIN. One smaller than LEAST_SAMPLE says too
 * little to be shown. */
enum { SAMPLE_EVERY = 20, SAMPLE_WITHIN = 10000, LEAST_SAMPLE = 100 };

/* No table plays as `simple` or `random` do, so no one steps down to them. */
static int step_down(int tactics)
{
    switch (tactics) {
    case TACTICS_SEARCH:
        return TACTICS_SMART;
    case TACTICS_SMART:
        return TACTICS_CASUAL;
    default:
        return tactics;
    }
}

/* `search` is slow, so a sample never steps up to it. */
static int step_up(int tactics, fray_play play)
{
    switch (tactics) {
    case TACTICS_RANDOM:
        return TACTICS_SIMPLE;
    case TACTICS_SMART:
        return play == FRAY_PLAY_FULL ? TACTICS_SEARCH : TACTICS_SMART;
    case TACTICS_SEARCH:
    case TACTICS_COWER:
        return tactics;
    default:
        return TACTICS_SMART;
    }
}

int shifted_tactics(const Member *member, Shift shift, fray_play play)
{
    int own = member->style.tactics;
    bool is_a_foe = member->side != 0;
    if (is_a_foe != (shift == FOES_PLAY_WORSE))
        return own;
    return shift == PLAYS_BETTER ? step_up(own, play) : step_down(own);
}

bool shift_is_shown(const fray_report *report, Shift shift)
{
    uint64_t least = report->play == FRAY_PLAY_FULL ? 1 : LEAST_SAMPLE;
    return report->totals->shifts[shift].trials >= least;
}

static bool would_be_shown(const fray_sim_options *options)
{
    if (options->play == FRAY_PLAY_SAMPLE)
        return options->trials > (uint64_t)SAMPLE_EVERY * (LEAST_SAMPLE - 1);
    return options->play == FRAY_PLAY_FULL;
}

bool shifts_init(Shifts *shifts, const fray_scenario *scenario, const fray_sim_options *options)
{
    *shifts = (Shifts){.play = options->play};
    if (!would_be_shown(options))
        return true;
    for (Shift shift = 0; shift < (Shift)SHIFTS_OF_PLAY; shift++) {
        Member *members = allocate_zeroed((size_t)scenario->members.count, sizeof *members);
        if (!members)
            return false;
        shifts->scenarios[shift] = *scenario;
        shifts->scenarios[shift].members.items = members;
        for (int i = 0; i < scenario->members.count; i++) {
            const Member *member = &scenario->members.items[i];
            members[i] = *member;
            members[i].style.tactics = shifted_tactics(member, shift, options->play);
            if (members[i].style.tactics != member->style.tactics)
                shifts->differs[shift] = true;
        }
    }
    bool made = move_into_a_room(scenario, &shifts->room);
    shifts->differs[IN_A_ROOM] = shifts->room != NULL;
    return made;
}

void shifts_free(Shifts *shifts)
{
    for (int shift = 0; shift < SHIFTS_OF_PLAY; shift++)
        deallocate(shifts->scenarios[shift].members.items);
    fray_scenario_free(shifts->room);
}

bool play_shifts(const Shifts *shifts, Runner *runner, Runner *room_runner, uint64_t seed, uint64_t trial,
                 ShiftedResults *shifted, fray_error *error)
{
    bool is_sampled = shifts->play == FRAY_PLAY_FULL || (trial < SAMPLE_WITHIN && trial % SAMPLE_EVERY == 0);
    for (Shift shift = 0; shift < SHIFTS; shift++) {
        shifted->played[shift] = is_sampled && shifts->differs[shift];
        if (!shifted->played[shift])
            continue;
        Runner *player = shift == IN_A_ROOM ? room_runner : runner;
        if (shift != IN_A_ROOM)
            player->mind.scenario = &shifts->scenarios[shift];
        bool played = play_trial(player, seed, trial, error);
        player->mind.scenario = player->scenario;
        if (!played)
            return false;
        shifted->results[shift] = result_of(player);
    }
    return true;
}

void count_shifts(fray_report *report, const ShiftedResults *shifted, bool won)
{
    for (Shift shift = 0; shift < SHIFTS; shift++) {
        if (!shifted->played[shift])
            continue;
        Result result = shifted->results[shift];
        ShiftCounts *counts = &report->totals->shifts[shift];
        counts->trials++;
        counts->wins += result.win;
        counts->any_death += result.any_death;
        counts->all_down += result.all_down;
        counts->gained += result.win && !won;
        counts->lost += won && !result.win;
    }
}

/* The same trials with one side played a step worse or better. */
#include "odds/sim/trial.h"

/* `random` is for testing, so no one steps down to it. */
static const TacticsKind ladder[] = {TACTICS_RANDOM, TACTICS_SIMPLE, TACTICS_SMART, TACTICS_SEARCH};
enum { SIMPLE_RUNG = 1, SMART_RUNG = 2 };

int shifted_tactics(const Member *member, Shift shift, fray_play play)
{
    int own = member->style.tactics, rung = 0;
    if ((member->side != 0) != (shift == FOES_PLAY_WORSE))
        return own;
    while (rung < COUNT_OF(ladder) - 1 && (int)ladder[rung] != own)
        rung++;
    if (shift == PLAYS_BETTER)
        rung += rung < (play == FRAY_PLAY_FULL ? COUNT_OF(ladder) - 1 : SMART_RUNG);
    else
        rung -= rung > SIMPLE_RUNG;
    return (int)ladder[rung];
}

bool shift_is_shown(const fray_report *report, Shift shift)
{
    return report->totals->shifts[shift].trials >= (report->play == FRAY_PLAY_FULL ? 1 : LEAST_SAMPLE);
}

bool shifts_init(Shifts *shifts, const fray_scenario *scenario, const fray_sim_options *options)
{
    *shifts = (Shifts){.play = options->play};
    if (options->play == FRAY_PLAY_NONE ||
        (options->play == FRAY_PLAY_SAMPLE && options->trials <= (uint64_t)SAMPLE_EVERY * (LEAST_SAMPLE - 1)))
        return true;
    for (int shift = 0; shift < SHIFTS; shift++) {
        Member *members = calloc((size_t)scenario->members.count, sizeof *members);
        if (!members)
            return false;
        shifts->scenarios[shift] = *scenario;
        shifts->scenarios[shift].members.items = members;
        for (int i = 0; i < scenario->members.count; i++) {
            members[i] = scenario->members.items[i];
            members[i].style.tactics = shifted_tactics(&members[i], (Shift)shift, options->play);
            shifts->differs[shift] |= members[i].style.tactics != scenario->members.items[i].style.tactics;
        }
    }
    return true;
}

void shifts_free(Shifts *shifts)
{
    for (int shift = 0; shift < SHIFTS; shift++)
        free(shifts->scenarios[shift].members.items);
}

bool play_shifts(const Shifts *shifts, Player *player, fray_report *report, uint64_t trial, bool won,
                 fray_error *error)
{
    if (shifts->play != FRAY_PLAY_FULL && (trial >= SAMPLE_WITHIN || trial % SAMPLE_EVERY))
        return true;
    for (int shift = 0; shift < SHIFTS; shift++) {
        if (!shifts->differs[shift])
            continue;
        player->mind.scenario = &shifts->scenarios[shift];
        bool played = play_trial(player, report->seed, trial, error);
        player->mind.scenario = player->scenario;
        if (!played)
            return false;
        Result result = result_of(player);
        ShiftCounts *counts = &report->totals->shifts[shift];
        counts->trials++;
        counts->wins += result.win;
        counts->any_death += result.any_death;
        counts->all_down += result.all_down;
        counts->gained += result.win && !won;
        counts->lost += won && !result.win;
    }
    return true;
}

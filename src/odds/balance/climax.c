#include "odds/balance/climax.h"

static double cost_of(const FightCounts *counts)
{
    return counts->hp_before ? 1 - (double)counts->hp_after / (double)counts->hp_before : 0;
}

static int hardest_fight(const Opposition *opposition, const Playtest *playtest)
{
    const FightCounts *fights = playtest->days.fights;
    int hardest = opposition->boss_fight;
    for (int i = 0; i < opposition->fight_count; i++) {
        if (cost_of(&fights[i]) > cost_of(&fights[hardest]))
            hardest = i;
    }
    return hardest;
}

/* Foes that cannot be set up are as far as it can go. */
static bool is_lead_enough(Estimator *estimator, int added)
{
    enum { TRIALS = 32 };
    const Opposition *opposition = estimator->opposition;
    Adjustment adjustment = {.added = added, .hp_percent = USUAL_HP_PERCENT};
    fray_error problem;
    Playtest playtest;
    bool is_enough = true;
    if (playtest_open(&playtest, opposition, adjustment, estimator->options, &problem)) {
        if (play_range(estimator, &playtest, 0, TRIALS))
            is_enough = hardest_fight(opposition, &playtest) == opposition->boss_fight;
    } else if (problem.status == FRAY_FAILED) {
        estimator->error = problem;
    }
    playtest_free(&playtest);
    return is_enough;
}

/* It goes one step past the first that is enough, as a margin for the luck of so few trials. */
void find_boss_lead(Estimator *estimator, bool must_get_harder)
{
    Opposition *opposition = estimator->opposition;
    int *lead = must_get_harder ? &opposition->added_first : &opposition->taken_first;
    if (!opposition->boss || *lead != UNSET || estimator->error.status != FRAY_OK)
        return;
    int most = must_get_harder ? opposition->most_added : -opposition->fewest_added;
    *lead = 0;
    while (*lead < most && !is_lead_enough(estimator, must_get_harder ? *lead : -*lead))
        *lead = min_of(most, *lead + 1 + *lead / 2);
    *lead += 1;
}

void warn_of_anticlimax(json_t **sentences, const Opposition *opposition, const Playtest *playtest)
{
    if (!opposition->boss || hardest_fight(opposition, playtest) == opposition->boss_fight)
        return;
    const Content *content = content_of(opposition->fights[opposition->boss_fight].scenario);
    json_t *warning = json_sprintf("This costs the party more of its Hit Points than the fight with %s does. "
                                   "To change that, take foes out of it and balance again.",
                                   text_of(content, opposition->boss->name));
    push(sentences,
         warning ? sentence_about_fight(opposition, hardest_fight(opposition, playtest), warning) : NULL);
    json_decref(warning);
}

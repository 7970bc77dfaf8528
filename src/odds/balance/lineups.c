/* A few lineups are drawn at random from each band, and the one that fits best is taken. */
#include "odds/balance/lineups.h"

#include <math.h>

enum { DRAWS_FROM_A_BAND = 24, FEWEST_FOLLOWERS = 2, MOST_FOLLOWERS = 8 };

/* A misfit of 1 is as bad as being off the budget by a factor of e. */
static const double NEAR_ENOUGH = 0.3, MISFIT_OF_ONE_STYLE = 0.1, MISFIT_OF_A_REPEATED_BAND = 0.4,
                    MISFIT_OF_A_STRANGE_BAND = 2, MISFIT_BY_LOT = 0.2;

static const Block *block_for(const LineupMaker *maker, BlockRef ref)
{
    return content_block(content_of(maker->scenario), ref);
}

static int strength(const LineupMaker *maker, BlockRef ref)
{
    return ref ? strength_of(block_for(maker, ref)) : 0;
}

static BlockRef draw_creature(LineupMaker *maker, const Band *recruits)
{
    return recruits->creatures[rng_roll(&maker->rng, recruits->count) - 1];
}

/* Returns 0 if the one drawn would outshine the leader. */
static BlockRef draw_follower(LineupMaker *maker, const Band *recruits, BlockRef leader)
{
    BlockRef follower = draw_creature(maker, recruits);
    return follower != leader && strength(maker, follower) <= strength(maker, leader) ? follower : 0;
}

/* What is left of the budget is shared evenly between the kinds. */
static void count_followers(const LineupMaker *maker, Lineup *lineup, int budget)
{
    int kinds = lineup->followers[1] ? 2 : 1;
    int share = max_of(budget / 4, budget - strength(maker, lineup->leader)) / kinds;
    for (int i = 0; i < kinds; i++)
        lineup->counts[i] = clamp(share / strength(maker, lineup->followers[i]), FEWEST_FOLLOWERS / kinds,
                                  MOST_FOLLOWERS / kinds);
}

static bool draw_lineup(LineupMaker *maker, const Band *recruits, int budget, Lineup *lineup)
{
    lineup->leader = maker->boss ? maker->boss : draw_creature(maker, recruits);
    BlockRef one = draw_follower(maker, recruits, lineup->leader);
    BlockRef other = draw_follower(maker, recruits, lineup->leader);

    /* They are put in one order, so that the same two are known for the same. */
    lineup->followers[0] = max_of(one, other);
    lineup->followers[1] = one == other ? 0 : min_of(one, other);
    if (!lineup->followers[0])
        return false;
    count_followers(maker, lineup, budget);
    return true;
}

static bool fights_from_afar(const LineupMaker *maker, BlockRef ref)
{
    return block_for(maker, ref)->derived.has_range;
}

static bool mixes_styles(const LineupMaker *maker, const Lineup *lineup)
{
    for (int i = 0; i < KINDS_OF_FOLLOWER && lineup->followers[i]; i++) {
        if (fights_from_afar(maker, lineup->followers[i]) != fights_from_afar(maker, lineup->leader))
            return true;
    }
    return false;
}

static double misfit_by_ratio(double ratio)
{
    return fmax(0, fabs(log(ratio)) - NEAR_ENOUGH);
}

/* At best it fills the budget, its followers are a good half of it, and it has both brutes and archers. */
static double misfit_of(const LineupMaker *maker, const Lineup *lineup, int budget)
{
    static const double FOLLOWERS_SHARE = 0.55;
    double followers = 0;
    for (int i = 0; i < KINDS_OF_FOLLOWER; i++)
        followers += (double)lineup->counts[i] * strength(maker, lineup->followers[i]);
    double total = followers + strength(maker, lineup->leader);
    double misfit = misfit_by_ratio(total / budget) + misfit_by_ratio(followers / (FOLLOWERS_SHARE * budget));
    if (!mixes_styles(maker, lineup))
        misfit += MISFIT_OF_ONE_STYLE;
    return misfit;
}

static bool is_repeated(const Lineup *lineup, const Lineup *earlier, int count)
{
    for (const Lineup *other = earlier; other < earlier + count; other++) {
        if (other->leader == lineup->leader && other->followers[0] == lineup->followers[0] &&
            other->followers[1] == lineup->followers[1])
            return true;
    }
    return false;
}

/* The lot makes another seed give other bands, among those that fit. */
static double misfit_of_band(LineupMaker *maker, const Band *band, const Lineup *earlier, int count)
{
    enum { LOTS = 1000 };
    double misfit = MISFIT_BY_LOT * rng_roll(&maker->rng, LOTS) / LOTS;
    for (int i = 0; i < count; i++) {
        if (earlier[i].band == band)
            misfit += MISFIT_OF_A_REPEATED_BAND;
    }
    if (maker->boss && !is_in_band(band, maker->boss))
        misfit += MISFIT_OF_A_STRANGE_BAND;
    return misfit;
}

/* From a band that is not the boss's own, only those of its type will do, unless another type is asked for.
 */
static int type_from(const LineupMaker *maker, const Band *band)
{
    if (maker->type == ANY_TYPE && maker->boss && !is_in_band(band, maker->boss))
        return block_for(maker, maker->boss)->type;
    return maker->type;
}

bool make_lineup(LineupMaker *maker, const Lineup *earlier, int earlier_count, Lineup *lineup)
{
    int budget = budget_against(maker->scenario);
    double least_misfit = INFINITY;
    for (int i = 0; i < maker->bands->list.count; i++) {
        const Band *band = &maker->bands->list.items[i];
        Band recruits = recruits_from(band, type_from(maker, band), maker->scenario);
        double band_misfit = misfit_of_band(maker, band, earlier, earlier_count);
        for (int draw = 0; recruits.count && draw < DRAWS_FROM_A_BAND; draw++) {
            Lineup drawn = {.band = band};
            if (!draw_lineup(maker, &recruits, budget, &drawn) || is_repeated(&drawn, earlier, earlier_count))
                continue;
            double misfit = band_misfit + misfit_of(maker, &drawn, budget);
            if (misfit < least_misfit) {
                *lineup = drawn;
                least_misfit = misfit;
            }
        }
    }
    return least_misfit < INFINITY;
}

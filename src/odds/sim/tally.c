#include "odds/sim/tally.h"

#include "engine/rules/combat/aftermath.h"

/* What a fight has cost one side. */
typedef struct {
    int down, dead;
    int left; /* are still fighting, or got away */
    int64_t hp, starting_hp;
} Toll;

static bool got_away(const Creature *who)
{
    return who->status == STATUS_FLED && who->hp;
}

/* Rolled Hit Points are scaled to the average, against which losses are told. */
static int64_t hp_left(const Fight *fight, const Creature *start, const Creature *who)
{
    if (!fight->settings.rolled_hp || who->player)
        return who->hp;
    return (int64_t)who->hp * start->max_hp / max_of(1, who->max_hp + who->drained);
}

static void count_creature(CreatureCounts *counts, const Creature *start, const Creature *who)
{
    counts->dealt += (uint64_t)who->hp_taken_from_others;
    counts->taken += (uint64_t)who->hp_lost;
    for (int level = 0; level < who->slot_levels; level++)
        counts->slots[level] += (uint64_t)max_of(0, start->slots[level] - who->slots[level]);
}

/* A side's members are next to each other, so this takes them from `*next` on, and leaves that at the next
 * side's first. `counts` may be NULL. */
static Toll toll_of(Runner *runner, int side, CreatureId *next, CreatureCounts *counts)
{
    Fight *fight = &runner->fight;
    Toll toll = {0};
    CreatureId id = *next;
    for (; id <= runner->scenario->members.count && creature(fight, id)->home_side == side; id++) {
        const Creature *who = creature(fight, id);
        const Creature *start = &runner->start->creatures[id];
        bool left = is_fighting(who) || got_away(who);
        bool dropped = who->drops || (!left && who->status != STATUS_RESERVE);
        bool dead = who->status == STATUS_DEAD || dies_afterwards(fight, id);
        toll.down += dropped;
        toll.left += left;
        toll.dead += dead;
        toll.hp += hp_left(fight, start, who);
        toll.starting_hp += start->hp;
        if (counts) {
            count_creature(&counts[id], start, who);
            counts[id].drops += dropped;
            counts[id].deaths += dead;
        }
    }
    *next = id;
    return toll;
}

static Result result_for(const Runner *runner, int side, Toll toll)
{
    bool win = runner->world->winner == side;
    return (Result){.win = win,
                    .any_down = toll.down > 0,
                    .all_down = !toll.left && !win,
                    .any_death = toll.dead > 0,
                    .rounds = runner->rounds,
                    .hp_lost = bounded_hp(toll.starting_hp - toll.hp)};
}

Result result_of(Runner *runner)
{
    CreatureId next = 1;
    return result_for(runner, 0, toll_of(runner, 0, &next, NULL));
}

static int loss_band(Result result, Toll toll)
{
    int width = loss_band_width(bounded_hp(toll.starting_hp));
    return (result.hp_lost + width - 1) / width;
}

static void count_side(SideCounts *counts, Result result, Toll toll)
{
    counts->wins += result.win;
    counts->any_down += result.any_down;
    counts->all_down += result.all_down;
    counts->any_death += result.any_death;
    counts->hp_lost += (uint64_t)result.hp_lost;
    counts->losses[loss_band(result, toll)]++;
}

static void add_count(fray_report *report, CountKey key, int count, uint64_t trial)
{
    counter_add(&report->counter, (Count){.key = key, .count = (uint64_t)count, .first_trial = trial});
}

static void count_uses(fray_report *report, const Runner *runner, uint64_t trial)
{
    const Fight *fight = &runner->fight;
    const SpentUses *rows = section_rows(fight->world, SECTION_SPENT_USES);
    for (int i = 0; i < fight->world->sections[SECTION_SPENT_USES].count; i++) {
        const SpentUses *row = &rows[i];
        if (row->who > report->scenario->members.count || !feature_at(fight, row->feature)->limits.uses)
            continue;
        const SpentUses *before = find_spent_uses(runner->start, row->who, row->feature);
        CountKey key = {.kind = COUNT_USE, .parts = {[USE_MEMBER] = row->who, [USE_FEATURE] = row->feature}};
        add_count(report, key, max_of(0, row->spent - (before ? before->spent : 0)), trial);
    }
}

static void count_facts(fray_report *report, const World *world, uint64_t trial)
{
    const fray_facts *named = &report->scenario->story.named;
    fray_facts facts = facts_of(world);
    for (int i = 0; i < named->count; i++) {
        if (find_fact(&facts, &named->items[i], 0) >= 0)
            add_count(report, (CountKey){.kind = COUNT_FACT, .parts[FACT_NUMBER] = i}, 1, trial);
    }
}

/* What the summoned deal counts for the members who called them. */
static void count_summons(fray_report *report, const World *world)
{
    const fray_scenario *scenario = report->scenario;
    for (CreatureId id = scenario->members.count + 1; id < creature_end(world); id++) {
        ptrdiff_t master = member_behind(scenario, world, id) - scenario->members.items + 1;
        report->creatures[master].dealt += (uint64_t)world->creatures[id].hp_taken_from_others;
    }
}

static Ending ending_of(const World *world)
{
    if (world->winner == NO_SIDE)
        return NO_ONE_WINS;
    return world->winner == 0 ? FIRST_SIDE_WINS : FIRST_SIDE_LOSES;
}

/* For the first side: by its ending, then by its dead, then by how far behind it is in Hit Points. */
static int64_t badness_of(Ending ending, Toll own, int64_t foes_hp)
{
    static const int64_t ENDING_WEIGHT = INT64_C(1) << 56, DEATH_WEIGHT = INT64_C(1) << 40;
    return (int64_t)ending * ENDING_WEIGHT + own.dead * DEATH_WEIGHT + foes_hp - own.hp;
}

Result report_add(fray_report *report, Runner *runner, uint64_t trial)
{
    const World *world = runner->world;
    CreatureId next = 1;
    Toll own = toll_of(runner, 0, &next, report->creatures);
    Result result = result_for(runner, 0, own);
    count_side(&report->sides[0], result, own);
    int64_t foes_hp = 0;
    for (int side = 1; side < report->scenario->sides.count; side++) {
        Toll toll = toll_of(runner, side, &next, report->creatures);
        count_side(&report->sides[side], result_for(runner, side, toll), toll);
        foes_hp += toll.hp;
    }
    count_summons(report, world);
    count_uses(report, runner, trial);
    count_facts(report, world, trial);
    for (int i = 0; i < runner->blows.count; i++)
        counter_add(&report->counter, runner->blows.items[i]);

    Ending ending = ending_of(world);
    CountKey key = {.kind = COUNT_ENDING,
                    .parts = {[ENDING_KIND] = (int32_t)ending,
                              [ENDING_ROUNDS] = result.rounds,
                              [ENDING_LOSS_BAND] = loss_band(result, own)}};
    add_count(report, key, 1, trial);
    if (runner->stalemate) {
        key = (CountKey){.kind = COUNT_STALEMATE, .parts[STALEMATE_CAUSE] = (int32_t)runner->stalemate};
        add_count(report, key, 1, trial);
    }
    int64_t badness = badness_of(ending, own, foes_hp);
    keep_extreme(&report->worst, (Extreme){.score = badness, .trial = trial});
    keep_extreme(&report->best, (Extreme){.score = -badness, .trial = trial});
    report->totals->draws += ending == NO_ONE_WINS;
    report->totals->trials++;
    return result;
}

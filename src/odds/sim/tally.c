/* Adds a finished fight to a report. */
#include "odds/sim/trial.h"

typedef struct {
    int down, left, dead; /* `left` are still fighting, or got away */
    int64_t hp, starting_hp;
} Toll;

static bool got_away(const Creature *who)
{
    return who->status == STATUS_FLED && who->hp;
}

/* Rolled Hit Points are scaled to the average, against which losses are told. */
static int64_t hp_left(const Fight *fight, const Creature *start, const Creature *who)
{
    bool rolled = fight->settings.rolled_hp && !who->player;
    return rolled ? (int64_t)who->hp * start->max_hp / max_of(1, who->max_hp + who->drained) : who->hp;
}

static void count_creature(CreatureCounts *counts, const Creature *start, const Creature *who)
{
    counts->dealt += (uint64_t)who->hp_taken_from_others;
    counts->taken += (uint64_t)who->hp_lost;
    for (int level = 0; level < who->slot_levels; level++)
        counts->slots[level] += (uint64_t)max_of(0, start->slots[level] - who->slots[level]);
}

/* A side's members are next to each other, so this takes them from `*id` on. `counts` may be NULL. */
static Toll toll_of(Player *player, int side, CreatureId *id, CreatureCounts *counts)
{
    Fight *fight = &player->fight;
    Toll toll = {0};
    for (; *id <= player->scenario->members.count && creature(fight, *id)->home_side == side; ++*id) {
        const Creature *who = creature(fight, *id), *start = &player->start->creatures[*id];
        bool left = is_fighting(who) || got_away(who),
             dropped = who->drops || (!left && who->status != STATUS_RESERVE),
             dead = who->status == STATUS_DEAD || dies_afterwards(fight, *id);
        toll.down += dropped;
        toll.left += left;
        toll.dead += dead;
        toll.hp += hp_left(fight, start, who);
        toll.starting_hp += start->hp;
        if (counts) {
            count_creature(&counts[*id], start, who);
            counts[*id].drops += dropped;
            counts[*id].deaths += dead;
        }
    }
    return toll;
}

static Result result_for(const Player *player, int side, Toll toll)
{
    bool win = player->world->winner == side;
    int64_t lost = toll.starting_hp - toll.hp;
    return (Result){
        win,           toll.down > 0,  !toll.left && !win,
        toll.dead > 0, player->rounds, lost < 0 ? 0 : (int)(lost < INT32_MAX / 2 ? lost : INT32_MAX / 2)};
}

Result result_of(Player *player)
{
    CreatureId id = 1;
    return result_for(player, 0, toll_of(player, 0, &id, NULL));
}

/* Returns the band of its loss. */
static int count_side(SideCounts *counts, Result result, int64_t starting_hp)
{
    int width = loss_band_width(starting_hp < INT32_MAX / 2 ? (int)starting_hp : INT32_MAX / 2),
        band = (result.hp_lost + width - 1) / width;
    counts->wins += result.win;
    counts->any_down += result.any_down;
    counts->all_down += result.all_down;
    counts->any_death += result.any_death;
    counts->hp_lost += (uint64_t)result.hp_lost;
    counts->losses[band]++;
    return band;
}

static void count_uses(fray_report *report, const Player *player, uint64_t trial)
{
    const Fight *fight = &player->fight;
    const SpentUses *tallies = section_rows(fight->world, SECTION_SPENT_USES);
    for (const SpentUses *tally = tallies; tally < tallies + fight->world->sections[SECTION_SPENT_USES].count;
         tally++) {
        if (tally->who > report->scenario->members.count || !feature_at(fight, tally->feature)->limits.uses)
            continue;
        const SpentUses *before = find_spent_uses(player->start, tally->who, tally->feature);
        uint64_t spent = (uint64_t)max_of(0, tally->spent - (before ? before->spent : 0));
        counter_add(&report->counter, (Count){{COUNT_USE, {tally->who, tally->feature}}, spent, trial});
    }
}

Result report_add(fray_report *report, Player *player, uint64_t trial)
{
    const fray_scenario *scenario = report->scenario;
    const World *world = player->world;
    CreatureId id = 1;
    Toll own = toll_of(player, 0, &id, report->creatures);
    Result result = result_for(player, 0, own);
    int band = count_side(&report->sides[0], result, own.starting_hp);
    int64_t foes_hp = 0;
    for (int side = 1; side < scenario->sides.count; side++) {
        Toll toll = toll_of(player, side, &id, report->creatures);
        count_side(&report->sides[side], result_for(player, side, toll), toll.starting_hp);
        foes_hp += toll.hp;
    }
    for (; id < creature_end(world); id++) /* what the summoned deal counts for their masters */
        report->creatures[member_behind(scenario, world, id) - scenario->members.items + 1].dealt +=
            (uint64_t)world->creatures[id].hp_taken_from_others;
    Ending ending = result.win ? FIRST_SIDE_WINS : world->winner == NO_SIDE ? NO_ONE_WINS : FIRST_SIDE_LOSES;
    counter_add(&report->counter, (Count){{COUNT_ENDING, {(int32_t)ending, result.rounds, band}}, 1, trial});
    for (int i = 0; i < player->blows.count; i++)
        counter_add(&report->counter, player->blows.items[i]);
    count_uses(report, player, trial);
    fray_facts facts = facts_of(world);
    for (int i = 0; i < scenario->story.named.count; i++)
        counter_add(
            &report->counter,
            (Count){{COUNT_FACT, {i}}, find_fact(&facts, &scenario->story.named.items[i], 0) >= 0, trial});

    /* Worst for the first side: by its ending, then its dead, then how far behind it is in Hit Points. */
    int64_t badness = ((int64_t)ending << 56) + ((int64_t)own.dead << 40) + foes_hp - own.hp;
    keep_extreme(&report->worst, (Extreme){badness, trial});
    keep_extreme(&report->best, (Extreme){-badness, trial});
    report->totals->draws += world->winner == NO_SIDE;
    report->totals->trials++;
    return result;
}

/* Kept aside until the fight is over, since one that outgrows its world starts again. */
void note_blow(void *context, Fight *fight, const Event *event)
{
    Player *player = context;
    if (fight->world != player->world) /* tactics are trying something on a copy */
        return;
    const Creature *who = creature(fight, event->who), *source = creature(fight, event->other);
    if (event->who > player->scenario->members.count)
        return;
    Count blow = {{COUNT_FALL, {who->home_side, who->box.y, who->box.x}}, 1, 0};
    if (event->kind == EVENT_damage) {
        int lost = who->hp - event->damage.hp + who->temp_hp - event->damage.temp_hp;
        blow.key = (CountKey){COUNT_HARM,
                              {who->home_side, event->other ? source->home_side : NO_SIDE,
                               event->other ? source->block : 0, event->with}};
        blow.count = (uint64_t)max_of(0, lost);
    } else if (who->status != STATUS_UP || event->value == STATUS_FLED) {
        return;
    }
    if (!list_add(&player->blows, blow))
        fight_stop(fight, STOP_NO_MEMORY);
}

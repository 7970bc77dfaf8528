/* What passes from one fight of a day to the next. docs/answers.md states these rulings. */
#include <string.h>

#include "engine/base/names.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/combat/healing.h"
#include "engine/rules/effects/derived.h"
#include "odds/studies/day.h"

enum { ROUNDS_OF_A_WORKING_DAY = 4800 };

typedef struct {
    const Player *last;
    int party;
    Rest rest;
} Passage;

/* Runs on a copy, so that it can start again when the world is full. */
static bool change_world(Player *player, World **world, Rules *rules, Passage passage, fray_error *error)
{
    World *before = world_clone(*world);
    if (!before)
        return out_of_memory(error);
    Fight fight = player->fight;
    fight.host.harmed = NULL;
    fight.story = NULL;
    Stop stop = run_with_room(&fight, &before, world, rules, &passage);
    free(before);
    player->fight.world = player->world;
    return !stop || explain_stop(&fight, error);
}

static void recover(Fight *fight, void *argument)
{
    const Passage *passage = argument;
    for (CreatureId id = 1; id <= passage->party; id++) {
        if (dies_afterwards(fight, id))
            kill_creature(fight, id, NOBODY);
    }
    for (CreatureId id = 1; fight->world->winner == 0 && id <= passage->party; id++) {
        const Creature *who = creature(fight, id);
        if (is_present(who) && !who->hp)
            gain_hp(fight, id, 1);
        Command rest = {.verb = VERB_USE,
                        .actor = id,
                        .with =
                            find_feature(fight->content, block_of(fight, id),
                                         name_key(passage->rest == LONG_REST ? "long-rest" : "short-rest"))};
        if (passage->rest && is_present(who))
            compel_command(fight, &(Question){.kind = ASK_NOTHING}, &rest);
    }
}

bool end_fight_of_day(Player *player, int party, Rest rest, fray_error *error)
{
    return change_world(player, &player->world, recover, (Passage){.party = party, .rest = rest}, error);
}

static void carry_creature(Fight *fight, const Fight *last, CreatureId id)
{
    const Creature *was = creature(last, id), *who = creature(fight, id);
    const Block *block = true_block_of(fight, id);
    Event slots = {.kind = EVENT_slots, .who = id};
    memcpy(slots.slots, was->slots, sizeof slots.slots);
    emit_event(fight, &slots);
    for (int i = 0; i < block->feature_count; i++) {
        const SpentUses *tally = find_spent_uses(last->world, id, true_block_of(last, id)->first_feature + i);
        FeatureRef ref = block->first_feature + i;
        if (feature_at(fight, ref)->limits.uses && (tally || find_spent_uses(fight->world, id, ref)))
            EMIT(fight, tally, .who = id, .with = ref, .tally = {tally ? tally->spent : 0, false});
    }
    EMIT(fight, max_hp, .who = id, .max_hp = {max_of(1, block->hp - was->drained), was->drained});
    EMIT(fight, hp, .who = id, .value = min_of(was->hp, who->max_hp));
    EMIT(fight, exhaustion, .who = id, .value = was->exhaustion);
    if (was->status == STATUS_DEAD)
        kill_creature(fight, id, NOBODY);
    else if (was->derived.beaten || !was->hp)
        leave_fight(fight, id);
    update_derived(fight, id);
}

static void carry(Fight *fight, void *argument)
{
    const Passage *passage = argument;
    const Fight *last = &passage->last->fight;
    for (CreatureId id = 1; id <= passage->party; id++)
        carry_creature(fight, last, id);
    fray_facts facts = facts_of(last->world);
    for (int i = 0; i < facts.count; i++)
        add_fact(fight, &facts.items[i]);
}

/* A spell that lasts all day is cast again as each fight is set up, so its cost is given back first. */
static void refund_lasting_spells(Fight *fight, void *argument)
{
    const Passage *passage = argument;
    for (const Command *name_table = passage->last->scenario->precasts.items; name_table && name_table->actor;
         name_table++) {
        const Feature *spell = feature_at(fight, name_table->with);
        if (name_table->actor > passage->party || spell->kind != KIND_SPELL ||
            casting_of(fight, name_table->actor, name_table->with, name_table->slot).rounds <
                ROUNDS_OF_A_WORKING_DAY)
            continue;
        if (!spell->spell.slotless)
            change_slots(fight, name_table->actor, max_of(spell->spell.level, name_table->slot), 1);
        expend(fight, name_table->actor, name_table->with - spell->spell.parent_distance, -1);
    }
}

bool carry_over(Player *next, const Player *last, int party, bool same_day, fray_error *error)
{
    return (world_assign(&next->start, next->scenario->start) || out_of_memory(error)) &&
           change_world(next, &next->start, carry, (Passage){.last = last, .party = party}, error) &&
           (!same_day || change_world(next, &next->start, refund_lasting_spells,
                                      (Passage){.last = next, .party = party}, error));
}

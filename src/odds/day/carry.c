#include "odds/day/carry.h"

#include <string.h>

#include "engine/base/names.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/combat/healing.h"
#include "engine/rules/effects/derived.h"
#include "odds/sim/aftermath.h"

enum { ROUNDS_IN_EIGHT_HOURS = 4800 };

/* The time between two fights. */
typedef struct {
    const Runner *last, *next;
    int party_size;
    Rest rest;
} Passage;

/* Runs on a copy, so that it can start again when the world is full. */
static bool change_world(Runner *runner, World **world, Rules *rules, Passage passage, fray_error *error)
{
    World *before = world_clone(*world);
    if (!before)
        return out_of_memory(error);
    Fight fight = runner->fight;
    fight.host.harmed = NULL;
    fight.story = NULL;
    Stop stop = run_with_room(&fight, &before, world, rules, &passage);
    free(before);
    runner->fight.world = runner->world;
    return !stop || explain_stop(&fight, error);
}

static void take_rest(Fight *fight, CreatureId id, Rest rest)
{
    int32_t key = name_key(rest == LONG_REST ? "long-rest" : "short-rest");
    Command command = {
        .verb = VERB_USE, .actor = id, .with = find_feature(fight->content, block_of(fight, id), key)};
    compel_command(fight, &(Question){.kind = ASK_NOTHING}, &command);
}

/* Half of what it shot in this fight is found again. */
static void recover_ammunition(Fight *fight, const World *start, CreatureId id)
{
    FOR_FEATURES (ref, true_block_of(fight, id)) {
        const SpentUses *now = find_spent_uses(fight->world, id, ref),
                        *before = find_spent_uses(start, id, ref);
        if (!now || !feature_at(fight, ref)->gear.ammunition)
            continue;
        int shot = now->spent - (before ? before->spent : 0);
        EMIT(fight, tally, .who = id, .with = ref, .tally = {.spent = now->spent - shot / 2});
    }
}

static void recover(Fight *fight, void *argument)
{
    const Passage *passage = argument;
    for (CreatureId id = 1; id <= passage->party_size; id++) {
        if (dies_afterwards(fight, id))
            kill_creature(fight, id, NOBODY);
    }
    if (fight->world->winner != 0)
        return;
    for (CreatureId id = 1; id <= passage->party_size; id++) {
        if (!is_present(creature(fight, id)))
            continue;
        if (!creature(fight, id)->hp)
            gain_hp(fight, id, 1);
        recover_ammunition(fight, passage->last->start, id);
        if (passage->rest != NO_REST)
            take_rest(fight, id, passage->rest);
    }
}

bool end_fight_of_day(Runner *runner, int party_size, Rest rest, fray_error *error)
{
    return change_world(runner, &runner->world, recover,
                        (Passage){.last = runner, .party_size = party_size, .rest = rest}, error);
}

/* Each fight has content of its own, in which a member's features lie in the same order. */
static void carry_uses(Fight *fight, const Fight *last, CreatureId id)
{
    const Block *block = true_block_of(fight, id);
    for (int i = 0; i < block->feature_count; i++) {
        FeatureRef ref = block->first_feature + i;
        const SpentUses *was = find_spent_uses(last->world, id, true_block_of(last, id)->first_feature + i);
        if (feature_at(fight, ref)->limits.uses && (was || find_spent_uses(fight->world, id, ref)))
            EMIT(fight, tally, .who = id, .with = ref, .tally = {.spent = was ? was->spent : 0});
        else if (feature_at(fight, ref)->gear.ammunition && was)
            EMIT(fight, tally, .who = id, .with = ref, .tally = {.spent = was->spent});
    }
}

static void carry_creature(Fight *fight, const Fight *last, CreatureId id)
{
    const Creature *was = creature(last, id);
    const Creature *who = creature(fight, id);
    const Block *block = true_block_of(fight, id);
    Event slots = {.kind = EVENT_slots, .who = id};
    memcpy(slots.slots, was->slots, sizeof slots.slots);
    emit_event(fight, &slots);
    set_pact_slots(fight, id, pact_slots_left(last, id));
    carry_uses(fight, last, id);
    EMIT(fight, max_hp, .who = id,
         .max_hp = {.max_hp = max_of(1, block->hp - was->drained), .drained = was->drained});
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
    for (CreatureId id = 1; id <= passage->party_size; id++)
        carry_creature(fight, last, id);
    fray_facts facts = facts_of(last->world);
    for (int i = 0; i < facts.count; i++)
        add_fact(fight, &facts.items[i]);
}

static bool is_still_running(const Fight *last, CreatureId caster, const Feature *spell)
{
    FOR_EFFECTS (effect, last->world) {
        if (effect->source == caster && feature_at(last, effect->feature)->key == spell->key)
            return true;
    }
    return false;
}

/* A spell that lasts all day is cast again as each fight is set up, so its cost is given back first, unless
 * it was used up or dispelled. */
static void refund_lasting_spells(Fight *fight, void *argument)
{
    const Passage *passage = argument;
    for (const Command *cast = passage->next->scenario->precasts.items; cast && cast->actor; cast++) {
        const Feature *spell = feature_at(fight, cast->with);
        if (cast->actor > passage->party_size || spell->kind != KIND_SPELL ||
            casting_of(fight, cast->actor, cast->with, cast->slot).rounds < ROUNDS_IN_EIGHT_HOURS ||
            !is_still_running(&passage->last->fight, cast->actor, spell))
            continue;
        if (!spell->spell.slotless)
            change_slots(fight, cast->actor, max_of(spell->spell.level, cast->slot), 1);
        expend(fight, cast->actor, cast->with - spell->spell.parent_distance, -1);
    }
}

bool carry_over(Runner *next, const Runner *last, int party_size, Rest rest, fray_error *error)
{
    if (!world_assign(&next->start, next->scenario->start))
        return out_of_memory(error);
    if (!change_world(next, &next->start, carry, (Passage){.last = last, .party_size = party_size}, error))
        return false;
    return rest == LONG_REST ||
           change_world(next, &next->start, refund_lasting_spells,
                        (Passage){.last = last, .next = next, .party_size = party_size}, error);
}

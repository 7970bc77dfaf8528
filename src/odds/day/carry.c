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
#include "engine/rules/turns/rests.h"
#include "odds/day/lingering.h"
#include "odds/day/mending.h"
#include "odds/sim/aftermath.h"

enum { ROUNDS_IN_TEN_MINUTES = 100, ROUNDS_IN_AN_HOUR = 600, ROUNDS_IN_EIGHT_HOURS = 4800 };

/* The time between two fights. */
typedef struct {
    const Runner *last, *next;
    int party_size;
    Rest rest;
    Command *precasts;
} Passage;

static Gap gap_of(const Passage *passage)
{
    static const int resting[] = {[SHORT_REST] = ROUNDS_IN_AN_HOUR, [LONG_REST] = ROUNDS_IN_EIGHT_HOURS};
    return (Gap){.last = &passage->last->fight,
                 .party_size = passage->party_size,
                 .rounds = ROUNDS_IN_TEN_MINUTES + resting[passage->rest]};
}

/* No one spends a Reaction or a reroll between fights. */
static void pass(void *context, Fight *fight, const Question *question, Command *answer)
{
    *answer = (Command){.verb = VERB_PASS, .actor = question->actor};
}

/* Runs on a copy, so that it can start again when the world is full. The dice go on from the last fight's. */
static bool change_world(Runner *runner, World **world, Rules *rules, Passage passage, fray_error *error)
{
    World *before = world_clone(*world);
    if (!before)
        return out_of_memory(error);
    Fight fight = runner->fight;
    fight.host = (Host){.answer = pass};
    fight.story = NULL;
    fight.dice = passage.last->fight.dice;
    fight.descents = 0;
    Stop stop = run_with_room(&fight, &before, world, rules, &passage);
    deallocate(before);
    runner->fight.world = runner->world;
    runner->fight.dice = fight.dice;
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
    }
}

bool end_fight_of_day(Runner *runner, int party_size, fray_error *error)
{
    return change_world(runner, &runner->world, recover, (Passage){.last = runner, .party_size = party_size},
                        error);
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

static void carry_creature(Fight *fight, Gap gap, CreatureId id)
{
    const Creature *was = creature(gap.last, id);
    Event slots = {.kind = EVENT_slots, .who = id};
    memcpy(slots.slots, was->slots, sizeof slots.slots);
    emit_event(fight, &slots);
    set_pact_slots(fight, id, pact_slots_left(gap.last, id));
    carry_uses(fight, gap.last, id);
    EMIT(fight, max_hp, .who = id,
         .max_hp = {.max_hp = max_of(1, true_block_of(fight, id)->hp - was->drained),
                    .drained = was->drained});
    EMIT(fight, exhaustion, .who = id, .value = was->exhaustion);
    bool is_out = was->status == STATUS_DEAD || !was->hp || stays_beaten(gap, id);
    if (is_out)
        EMIT(fight, hp, .who = id, .value = 0);
    if (was->status == STATUS_DEAD) {
        /* Its body is left behind, or it would seem to have died just now and could be revived. */
        kill_creature(fight, id, NOBODY);
        EMIT(fight, bodiless, .who = id);
    } else if (is_out) {
        leave_fight(fight, id);
    }
    update_derived(fight, id);
}

/* This comes after the effects, which may raise the maximum. Temporary Hit Points that came with a shape go
 * with it. */
static void carry_hit_points(Fight *fight, const Fight *last, CreatureId id)
{
    const Creature *was = creature(last, id);
    const Creature *who = creature(fight, id);
    if (who->status == STATUS_DEAD || who->status == STATUS_FLED)
        return;
    EMIT(fight, hp, .who = id, .value = min_of(was->hp, who->max_hp));
    int temp_hp = was->temp_hp_from > 0 ? 0 : was->temp_hp;
    EMIT(fight, temp_hp, .who = id, .temp_hp = {.amount = temp_hp, .from = FROM_NO_EFFECT});
    update_derived(fight, id);
}

/* What a Short Rest gives back is used before it. Hit Dice come next, and what is dearer comes last. */
static void rest_and_heal(Fight *fight, const Passage *passage)
{
    const Member *party = passage->next->scenario->members.items;
    if (passage->rest == SHORT_REST)
        mend_before_short_rest(fight, party, passage->party_size);
    for (CreatureId id = 1; passage->rest != NO_REST && id <= passage->party_size; id++) {
        if (creature(fight, id)->status == STATUS_UP || creature(fight, id)->status == STATUS_RESERVE)
            take_rest(fight, id, passage->rest);
    }
    mend(fight, party, passage->party_size);
}

/* Returns an effect of the spell that a command casts, or NULL. `fight` need not be the command's own. */
static const Effect *effect_of(const Fight *fight, const Command *cast, const Feature *spell)
{
    FOR_EFFECTS (effect, fight->world) {
        bool is_on_another = effect->kind == EFFECT_PLAIN && cast->target && effect->bearer != cast->target;
        if (effect->source == cast->actor && feature_at(fight, effect->feature)->key == spell->key &&
            !is_on_another)
            return effect;
    }
    return NULL;
}

static void refund(Fight *fight, const Command *cast, const Feature *spell)
{
    if (!spell->spell.slotless && spell->spell.level)
        change_slots(fight, cast->actor, max_of(spell->spell.level, cast->slot), 1);
    expend(fight, cast->actor, cast->with - spell->spell.parent_distance, -1);
}

/* The party does not cast again what has come with it, nor take again a rest that it started the day with.
 * A summons or a zone that lasts all day has to be placed on the new map, so that is cast again for free. */
static void choose_precasts(Fight *fight, const Passage *passage)
{
    Command *next = passage->precasts;
    for (const Command *cast = passage->next->scenario->precasts.items; cast && cast->actor; cast++) {
        const Feature *spell = feature_at(fight, cast->with);
        bool is_the_partys = cast->actor <= passage->party_size;
        if (is_the_partys && (is_rest(fight, cast->with) || effect_of(fight, cast, spell)))
            continue;
        *next++ = *cast;
        if (!is_the_partys || spell->kind != KIND_SPELL || passage->rest == LONG_REST)
            continue;
        const Effect *running = effect_of(&passage->last->fight, cast, spell);
        if (running && outlasts(gap_of(passage), running) &&
            casting_of(fight, cast->actor, cast->with, cast->slot).rounds >= ROUNDS_IN_EIGHT_HOURS)
            refund(fight, cast, spell);
    }
    *next = (Command){0};
}

static void carry(Fight *fight, void *argument)
{
    const Passage *passage = argument;
    Gap gap = gap_of(passage);
    for (CreatureId id = 1; id <= passage->party_size; id++)
        carry_creature(fight, gap, id);
    carry_effects(fight, gap);
    for (CreatureId id = 1; id <= passage->party_size; id++)
        carry_hit_points(fight, gap.last, id);
    fray_facts facts = facts_of(gap.last->world);
    for (int i = 0; i < facts.count; i++)
        add_fact(fight, &facts.items[i]);
    rest_and_heal(fight, passage);
    choose_precasts(fight, passage);
}

bool carry_over(Runner *next, const Runner *last, int party_size, Rest rest, Command *precasts,
                fray_error *error)
{
    if (!world_assign(&next->start, next->scenario->start))
        return out_of_memory(error);
    next->precasts = precasts;
    Passage passage = {
        .last = last, .next = next, .party_size = party_size, .rest = rest, .precasts = precasts};
    return change_world(next, &next->start, carry, passage, error);
}

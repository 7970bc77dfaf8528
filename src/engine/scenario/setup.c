/* Puts a scenario into an empty world, by events, so that a log opens with the whole starting state. */
#include <string.h>

#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/zone_steps.h"
#include "engine/rules/movement/mounts.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/senses/watching.h"
#include "engine/scenario/scenario.h"

static void join(Fight *fight, CreatureId id, const Member *member)
{
    const Block *block = content_block(fight->content, member->block);
    Mode mode = resting_mode(fight, block, box_at(member->at.at, span_of_size(block->size)));
    EMIT(fight, joins, .who = id,
         .joins = {.id = member->id,
                   .block = member->block,
                   .side = member->side,
                   .size = block->size,
                   .mode = (int32_t)mode,
                   .hp = member->current_hp == UNSET ? block->hp : member->current_hp,
                   .max_hp = block->hp,
                   .temp_hp = member->temp_hp,
                   .player = block->player,
                   .hidden = member->reserve ? 1 : member->hidden,
                   .at = member->at.at});
    Event slots = {.kind = EVENT_slots, .who = id};
    memcpy(slots.slots, block->slots, sizeof slots.slots);
    if (memcmp(slots.slots, creature(fight, id)->slots, sizeof slots.slots) != 0)
        emit_event(fight, &slots);
    set_pact_slots(fight, id, block->spellcasting.pact_slots);
    for (int level = 1; level <= SLOT_LEVELS; level++)
        change_slots(fight, id, level, -member->slots_spent[level - 1]);
    if (block->derived.hands[0])
        EMIT(fight, holds, .who = id, .with = block->derived.hands[0],
             .holds.second = block->derived.hands[1]);
    if (member->exhaustion)
        EMIT(fight, exhaustion, .who = id, .value = member->exhaustion);
    if (member->reserve)
        EMIT(fight, status, .who = id, .value = STATUS_RESERVE);
    else if (member->exhaustion == DEADLY_EXHAUSTION || (!member->current_hp && !block->player))
        EMIT(fight, status, .who = id, .value = STATUS_DEAD);
    else if (!member->current_hp)
        EMIT(fight, status, .who = id, .value = STATUS_DYING);
}

static void give_condition(Fight *fight, StartingCondition given)
{
    enum { ESCAPE_DC_WITH_NO_HOLDER = 10, BASE_ESCAPE_DC = 8 };
    const Block *source = block_of(fight, given.source);
    Effect effect = {.bearer = given.who, .source = given.source, .conditions = BIT(given.condition)};
    if (given.condition == GRAPPLED) {
        effect.kind = EFFECT_GRAPPLE;
        effect.dc = ESCAPE_DC_WITH_NO_HOLDER;
        if (given.source)
            effect.dc = BASE_ESCAPE_DC + block_modifier(source, STR) + block_proficiency(source);
        effect.range = source->derived.reach_feet;
    }
    if (is_present(creature(fight, given.who)))
        begin_effect(fight, effect);
}

void set_up(Fight *fight, void *argument)
{
    const fray_scenario *scenario = argument;
    for (int i = 0; i < scenario->members.count; i++)
        join(fight, i + 1, &scenario->members.items[i]);
    FOR_CREATURES (id, fight->world) {
        update_derived(fight, id);
        if (!scenario->members.items[id - 1].reserve)
            begin_auras(fight, id);
        if (scenario->members.items[id - 1].mount)
            begin_riding(fight, id, scenario->members.items[id - 1].mount);
    }
    for (int i = 0; i < scenario->spent.count; i++)
        expend(fight, scenario->spent.items[i].who, scenario->spent.items[i].feature,
               scenario->spent.items[i].spent);
    resume_standings(fight, &scenario->standings);
    for (int i = 0; i < scenario->conditions.count; i++)
        give_condition(fight, scenario->conditions.items[i]);
    for (int i = 0; i < scenario->fixtures.count; i++)
        begin_effect(fight, scenario->fixtures.items[i]);
    take_first_look(fight);
    open_story(fight, &scenario->story);
}

#include "engine/rules/effects/summons.h"

#include <string.h>

#include "engine/base/names.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/forms.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/effects/zone_steps.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/turns/initiative.h"
#include "engine/rules/turns/turns.h"

void schedule_after(Fight *fight, CreatureId who, CreatureId id)
{
    const Creature *master = creature(fight, id);
    int due = master->due;
    if (block_of(fight, who)->object) /* Its turn never comes. */
        due = time_after(fight, 0, MAX_ROUND_LIMIT + 1);
    else if (fight->world->timed)
        due = due_on_joining(fight, who, 0);
    EMIT(fight, scheduled, .who = who,
         .scheduled = {.initiative = master->initiative, .rank = rank_just_after(master->rank), .due = due});
}

static TextRef unused_id(const Fight *fight, NodeRef name)
{
    NameTable name_table = {.content = fight->content, .world = fight->world};
    TextRef id = node_at(fight, name)->name.ids;
    for (int i = 0; i < IDS_FOR_A_SUMMONS; i++, id += (TextRef)strlen(text_of(fight->content, id)) + 1) {
        if (!find_creature(&name_table, text_of(fight->content, id)))
            return id;
    }
    return 0;
}

typedef struct {
    NodeRef name;
    BlockRef block;
    CreatureId master;
    int size, hp;
    Point at;
    int range_feet; /* from its master, of the feature that calls it to a point; or else 0 */
} Arrival;

/* In a crowd, the nearest free space may lie far beyond where it could be called to. */
static bool is_out_of_range(const Fight *fight, const Arrival *arrival, Box wanted)
{
    enum { ELBOW_ROOM_FEET = 15 };
    Box found = box_at(arrival->at, wanted.span);
    return arrival->range_feet && feet_between(fight, found, wanted) > ELBOW_ROOM_FEET &&
           feet_between(fight, found, creature(fight, arrival->master)->box) > arrival->range_feet;
}

/* Returns NOBODY if there is no such creature, or no space for it. */
static CreatureId arrive(Fight *fight, Arrival arrival)
{
    CreatureId id = creature_end(fight->world);
    const Block *block = content_block(fight->content, arrival.block);
    Box box = box_at(arrival.at, span_of_size(arrival.size));
    if (!arrival.block || (!block->object && !find_room(fight, NOBODY, box, &arrival.at)) ||
        is_out_of_range(fight, &arrival, box))
        return NOBODY;
    TextRef name = id <= MAX_CREATURES ? unused_id(fight, arrival.name) : 0;
    if (!name)
        fight_stop(fight, STOP_TOO_MANY);
    EMIT(fight, joins, .who = id, .other = arrival.master,
         .joins = {.id = name,
                   .block = arrival.block,
                   .side = creature(fight, arrival.master)->side,
                   .size = arrival.size,
                   .mode = (int32_t)resting_mode(fight, block, box_at(arrival.at, box.span)),
                   .hp = arrival.hp,
                   .max_hp = arrival.hp,
                   .at = arrival.at});
    Event slots = {.kind = EVENT_slots, .who = id};
    memcpy(slots.slots, block->slots, sizeof slots.slots);
    if (block->derived.has_spells)
        emit_event(fight, &slots);
    schedule_after(fight, id, arrival.master);
    update_derived(fight, id);
    begin_auras(fight, id);
    return id;
}

CreatureId bring_along(Fight *fight, CreatureId master, NodeRef name, BlockRef block, int max_hp)
{
    return arrive(fight, (Arrival){.name = name,
                                   .block = block,
                                   .master = master,
                                   .size = content_block(fight->content, block)->size,
                                   .hp = max_hp,
                                   .at = corner_of(creature(fight, master)->box)});
}

void run_summon(Fight *fight, Scope *scope, const Node *step)
{
    const Lasting *lasting = &step->lasting;
    BlockRef ref = block_named(fight, scope, lasting->summon);
    const Block *block = content_block(fight->content, ref);
    bool at_point = !is_flagged(lasting, LASTING_AT_TARGET) && scope->command && scope->command->point.given;
    Box around = creature(fight, is_flagged(lasting, LASTING_AT_TARGET) ? scope->target : scope->self)->box;
    int hp = lasting->max_hp ? max_of(1, fixed_amount(fight, scope, lasting->max_hp)) : block->hp;
    Arrival arrival = {.name = lasting->summon,
                       .block = ref,
                       .master = scope->source,
                       .size = block->size,
                       .hp = hp,
                       .at = at_point ? scope->command->point.at : corner_of(around),
                       .range_feet = at_point ? feature_at(fight, scope->feature)->aiming.range_feet : 0};
    int number = lasting->number ? roll_amount(fight, scope, lasting->number, false, 0) : 1;
    for (int i = 0; i < number; i++) {
        Scope each = *scope;
        each.target = arrive(fight, arrival);
        if (!each.target) {
            EMIT_NOTE(fight, foiled, .who = scope->source, .with = scope->feature);
            return;
        }
        if (!begin_lasting(fight, &each, step, (Effect){.kind = EFFECT_SUMMONED, .bearer = each.target}))
            leave_fight(fight, each.target);
        if (fight->world->round && is_flagged(lasting, LASTING_OWN_INITIATIVE))
            roll_late_initiative(fight, each.target);
        if (fight->world->round)
            fire_without_details(fight, WHEN_START, each.target, NOBODY);
        run_in_scope(fight, each, lasting->then);
    }
}

/* An object that stands for an effect, or for one piece of a zone. */
void create_object_for(Fight *fight, const Scope *scope, const Effect *effect, Point at, int piece)
{
    NodeRef name = lasting_of(fight, effect)->object;
    BlockRef ref = block_named(fight, scope, name);
    const Block *block = content_block(fight->content, ref);
    Effect tie = {.kind = EFFECT_SUMMONED,
                  .source = scope->source,
                  .choice = effect->serial,
                  .watched = piece ? NOBODY : scope->target,
                  .count = piece};
    Arrival arrival = {.name = name,
                       .block = ref,
                       .master = scope->source,
                       .size = piece ? SIZE_MEDIUM : block->size,
                       .hp = block->hp,
                       .at = at};
    tie.bearer = arrive(fight, arrival);
    if (tie.bearer)
        begin_effect(fight, tie);
    else if (!piece)
        end_effect(fight, tie.choice);
}

/* The creature itself goes on as one of the two. */
void run_split(Fight *fight, Scope *scope, const Node *step)
{
    CreatureId id = scope->self;
    const Creature *who = creature(fight, id);
    int size = max_of(SIZE_TINY, who->true_size - 1), hp = max_of(1, who->hp / 2);
    EMIT(fight, shape, .who = id, .shape = {.block = who->block, .size = size, .lasting = true});
    EMIT(fight, max_hp, .who = id, .max_hp = {.max_hp = hp});
    Arrival twin = {.name = step->value,
                    .block = who->true_block,
                    .master = id,
                    .size = size,
                    .hp = hp,
                    .at = corner_of(who->box)};
    if (!arrive(fight, twin))
        EMIT_NOTE(fight, foiled, .who = id, .with = scope->feature);
}

void bring_in_reserve(Fight *fight, CreatureId id, Point at)
{
    const Creature *who = creature(fight, id);
    Point to;
    if (who->status != STATUS_RESERVE)
        return;
    if (!find_room(fight, id, box_at(at, who->box.span), &to))
        to = at; /* on a full map it crowds in, as a creature that is pushed does */
    Mode mode = resting_mode(fight, block_of(fight, id), box_at(to, who->box.span));
    EMIT(fight, arrives, .who = id, .moves = {.to = to, .mode = (int32_t)mode});
    EMIT(fight, scheduled, .who = id,
         .scheduled = {who->initiative, who->rank, due_on_joining(fight, id, who->rank)});
    update_derived(fight, id);
    begin_auras(fight, id);
    fire(fight, WHEN_START, id, NOBODY, &(MomentDetails){0});
}

static bool is_on_another_plane(const Creature *who)
{
    return is_present(who) && (has_rule(who, RULE_AWAY) || has_rule(who, RULE_ETHEREAL));
}

static void bring_back(Fight *fight, Scope scope, CreatureId id)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        NodeRef modifiers = lasting_of(fight, effect)->modifiers;
        if (effect->bearer == id &&
            (list_has_rule(fight, modifiers, RULE_AWAY) || list_has_rule(fight, modifiers, RULE_ETHEREAL)))
            end_effect(fight, effect->serial);
    }
    scope.target = id;
    run_send(fight, &scope, NULL);
}

/* It calls the first creature with the stat block that the command names, and has no say in whose side that
 * takes. */
void run_call_across(Fight *fight, Scope *scope, const Node *step)
{
    const Command *command = scope->command;
    if (!command || !command->form || !command->point.given)
        return;
    FOR_CREATURES (id, fight->world) {
        const Creature *who = creature(fight, id);
        if (true_block_of(fight, id)->key != content_block(fight->content, command->form)->key)
            continue;
        if (who->status == STATUS_RESERVE) {
            bring_in_reserve(fight, id, command->point.at);
            return;
        }
        if (is_on_another_plane(who) && !has_rule(who, RULE_NO_TELEPORT)) {
            bring_back(fight, *scope, id);
            return;
        }
    }
}

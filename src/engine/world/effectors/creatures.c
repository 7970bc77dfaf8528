/* The effectors of who is in the fight, and what its numbers are. */
#include "engine/world/effectors/writing.h"

EFFECTOR(joins)
{
    world->sections[SECTION_CREATURES].count++;
    *who = (Creature){.box = box_at(event->joins.at, span_of_size(event->joins.size)),
                      .side = event->joins.side,
                      .hp = event->joins.hp,
                      .max_hp = event->joins.max_hp,
                      .temp_hp = event->joins.temp_hp,
                      .block = event->joins.block,
                      .true_block = event->joins.block,
                      .home_side = event->joins.side,
                      .true_size = event->joins.size,
                      .master = event->other,
                      .id = event->joins.id,
                      .size = event->joins.size,
                      .player = event->joins.player,
                      .mode = event->joins.mode,
                      .hidden = event->joins.hidden,
                      .last_known = {-1, -1, 0}};
    world->watchful |= who->box.z > 0 || who->hidden;
    update_roster(world, event->who);
    count_sides(world);
}

EFFECTOR(arrives)
{
    who->status = STATUS_UP;
    who->hidden = 0;
    who->box = box_at(event->moves.to, who->box.span);
    who->mode = event->moves.mode;
    update_roster(world, event->who);
    count_sides(world);
}

EFFECTOR(slots)
{
    memcpy(who->slots, event->slots, sizeof who->slots);
    for (int level = who->slot_levels; level < SLOT_LEVELS; level++) {
        if (who->slots[level])
            who->slot_levels = level + 1;
    }
}

EFFECTOR(pact_slots)
{
    who->pact_level = event->pact.level;
    who->pact_slots = event->pact.left;
}

EFFECTOR(stats)
{
    who->stats = event->stats;
}

EFFECTOR(wiring)
{
    bool beaten = who->derived.beaten;
    who->derived = *event->derived;
    world->hooks |= who->derived.hooks;
    world->watches |= who->derived.watches;
    world->legends |= who->derived.legendary;
    world->watchful |= who->derived.changeable != 0;
    world->ties |= who->derived.tied;
    world->longest_reach = max_of(world->longest_reach, who->derived.reach);
    update_roster(world, event->who);
    if (beaten != who->derived.beaten)
        count_sides(world);
}

EFFECTOR(shape)
{
    who->block = event->shape.block;
    who->size = event->shape.size;
    if (event->shape.lasting)
        who->true_size = who->size;
    if (!who->mount)
        who->box.span = span_of_size(who->size);
    update_roster(world, event->who);
}

EFFECTOR(obeys)
{
    who->side = event->value;
    update_roster(world, event->who);
    count_sides(world);
}

/* The closed set of effectors, which are the only writers of a world. None reads content, rolls a die or
 * decides anything. They are defined in effectors/, and their caller has made room for any new row. */
#ifndef WORLD_EFFECTORS_H
#define WORLD_EFFECTORS_H

#include "engine/world/event.h"

#define EFFECTOR(name) void apply_##name(World *world, Creature *who, const Event *event)
#define EVENT(name, ...) EFFECTOR(name);
#define NOTE(name, ...)
#include "engine/world/events.def"
#undef EVENT
#undef NOTE

void apply_event(World *world, const Event *event);

static inline SectionKind unless_room(const World *world, SectionKind section, int rows)
{
    return rows <= world->sections[section].capacity ? SECTIONS : section;
}

static inline SectionKind unless_a_spare_row(const World *world, SectionKind section)
{
    return unless_room(world, section, world->sections[section].count + 1);
}

/* The section that an event needs a new row in and that has none, or SECTIONS. */
static inline SectionKind full_section(const World *world, EventKind kind, const Event *event)
{
    switch (kind) {
    case EVENT_joins:
        return unless_a_spare_row(world, SECTION_CREATURES);
    case EVENT_effect_begins:
        return unless_a_spare_row(world, SECTION_EFFECTS);
    case EVENT_tally:
        return unless_a_spare_row(world, SECTION_SPENT_USES);
    case EVENT_door:
        return unless_a_spare_row(world, SECTION_DOORS);
    case EVENT_out_of_sight:
        return unless_a_spare_row(world, SECTION_LAST_SEEN);
    case EVENT_lets_go:
        return unless_a_spare_row(world, SECTION_THINGS);
    case EVENT_fact_added:
        return unless_a_spare_row(world, SECTION_FACTS);
    case EVENT_latch:
        return unless_room(world, SECTION_LATCHES, event->latch.trigger + 1);
    case EVENT_game_state:
        return unless_room(world, SECTION_HOST, event->data.offset + event->data.size);
    default:
        return SECTIONS;
    }
}

#endif

/* The effectors of triggers, facts and a game's own state. */
#include "engine/world/effectors/writing.h"

EFFECTOR(latch)
{
    Section *latches = &world->sections[SECTION_LATCHES];
    latches->count = max_of(latches->count, event->latch.trigger + 1);
    ((int32_t *)writable_rows(world, SECTION_LATCHES))[event->latch.trigger] = event->latch.state;
}

EFFECTOR(settles)
{
    world->settled = true;
    world->verdict = event->value;
    count_sides(world);
}

EFFECTOR(fact_added)
{
    *(Fact *)add_row(world, SECTION_FACTS, sizeof(Fact)) = fact_of_text(event->data.bytes, event->data.size);
    index_last_fact(writable_rows(world, SECTION_FACTS), world->sections[SECTION_FACTS].count);
}

EFFECTOR(fact_removed)
{
    fray_facts facts = facts_of(world);
    Fact fact = fact_of_text(event->data.bytes, event->data.size);
    int at = find_fact(&facts, &fact, 0);
    if (at >= 0)
        drop_fact(writable_rows(world, SECTION_FACTS), world->sections[SECTION_FACTS].count--, at);
}

EFFECTOR(game_state)
{
    Section *bytes = &world->sections[SECTION_HOST];
    bytes->count = max_of(bytes->count, event->data.offset + event->data.size);
    memcpy((char *)writable_rows(world, SECTION_HOST) + event->data.offset, event->data.bytes,
           (size_t)event->data.size);
}

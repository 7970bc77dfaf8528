#include "engine/rules/senses/watching.h"

#include "engine/rules/senses/senses.h"

bool side_sees(const Fight *fight, int side, CreatureId who)
{
    const World *world = fight->world;
    if (creature(fight, who)->side == side || !sight_can_fail(fight))
        return true;
    if (creature(fight, who)->hidden)
        return false;
    FOR_CREATURE_SET (watcher, world,
                      creatures_in_group(world, watcher_base, GROUP_PRESENT) &
                          creatures_on_side(world, watcher_base, side)) {
        if (can_see(fight, watcher, who))
            return true;
    }
    return false;
}

void look_before_change(Fight *fight, CreatureId who)
{
    for (int side = 0; side < fight->world->side_count; side++) {
        bool sees = side_sees(fight, side, who);
        bool remembers = find_last_seen(fight->world, who, side) != NULL;
        if (sees && remembers)
            EMIT(fight, seen_again, .who = who, .sight.side = side);
        else if (!sees && !remembers)
            EMIT(fight, out_of_sight, .who = who, .sight.side = side);
    }
}

void take_first_look(Fight *fight)
{
    FOR_CREATURES (id, fight->world) {
        Looks looks = looks_of(creature(fight, id)), usual = usual_looks_of(creature(fight, id));
        bool is_unusual = memcmp(&looks, &usual, sizeof looks) != 0;
        for (int side = 0; side < fight->world->side_count; side++) {
            if (find_last_seen(fight->world, id, side))
                EMIT(fight, seen_again, .who = id, .sight.side = side);
            if (is_unusual && !side_sees(fight, side, id))
                EMIT(fight, out_of_sight, .who = id, .sight = {.side = side, .never_seen = true});
        }
    }
}

static bool is_seen_again(const Fight *fight, const LastSeen *memory, CreatureId actor)
{
    if (memory->who == actor)
        return side_sees(fight, memory->side, actor);
    return memory->side == creature(fight, actor)->side && can_see(fight, actor, memory->who);
}

void look_around(Fight *fight, CreatureId actor)
{
    const LastSeen *rows = section_rows(fight->world, SECTION_LAST_SEEN);
    for (int i = last_seen_count(fight->world) - 1; i >= 0; i--) { /* backward, since rows are removed */
        if (is_seen_again(fight, &rows[i], actor))
            EMIT(fight, seen_again, .who = rows[i].who, .sight.side = rows[i].side);
    }
}

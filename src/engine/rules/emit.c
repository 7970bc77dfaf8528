/* The way from a rule to the effectors. No other file of the rules can write the world. */
#include "engine/rules/fight.h"
#include "engine/rules/senses/watching.h"
#include "engine/world/effectors.h"

/* Does it change more of a creature than where it is and what is left of its turn? */
static inline bool changes_creature(EventKind kind)
{
    return kind != EVENT_moves && kind != EVENT_pays && kind != EVENT_strikes && kind != EVENT_turn_starts &&
           kind != EVENT_turn_ends && kind != EVENT_round && kind != EVENT_dashes && kind != EVENT_halts &&
           kind != EVENT_tally && kind != EVENT_scheduled && kind != EVENT_out_of_sight &&
           kind != EVENT_seen_again;
}

/* Can it change a creature's Looks? */
static inline bool changes_looks(EventKind kind)
{
    return kind == EVENT_damage || kind == EVENT_heals || kind == EVENT_hp || kind == EVENT_max_hp ||
           kind == EVENT_status || kind == EVENT_conditions || kind == EVENT_shape ||
           kind == EVENT_unaffected;
}

/* All that comes before an event is applied. With a constant kind, the compiler drops most of it. */
static ALWAYS_INLINE void announce(Fight *fight, EventKind kind, const Event *event)
{
    SectionKind full = full_section(fight->world, kind, event);
    if (full != SECTIONS) {
        fight->full = full;
        fight_stop(fight, STOP_FULL);
    }
    if (changes_looks(kind) && RARELY(sight_can_fail(fight) || last_seen_count(fight->world)))
        look_before_change(fight, event->who);
    if (RARELY(fight->host.listen))
        fight->host.listen(fight->host.context, fight->world, event);
    if ((kind == EVENT_damage || kind == EVENT_status) && fight->host.harmed)
        fight->host.harmed(fight->host.context, fight, event);
    if (changes_creature(kind)) {
        fight->changed.anyone = true;
        fight->changed.who[(unsigned)event->who / ROSTER_PAGE_SIZE] |= bit_of(event->who);
    }
    if (kind == EVENT_moves)
        fight->changed.moved[(unsigned)event->who / ROSTER_PAGE_SIZE] |= bit_of(event->who);
    if (kind == EVENT_zone_moves || kind == EVENT_counts || kind == EVENT_door || kind == EVENT_rides)
        fight->changed.zones = true;
    fight->emitted++;
}

static ALWAYS_INLINE void follow_up(Fight *fight, EventKind kind, const Event *event)
{
    if ((kind == EVENT_effect_begins || kind == EVENT_effect_ends) && event->effect.kind >= EFFECT_ZONE) {
        update_zone_summary(fight);
        fight->changed.zones = true;
    }
}

void emit_event(Fight *fight, const Event *event)
{
    announce(fight, (EventKind)event->kind, event);
    apply_event((World *)fight->writable, event);
    follow_up(fight, (EventKind)event->kind, event);
}

#define NOTE(name, ...)
#define EVENT(name, ...)                                                                                     \
    void emit_##name(Fight *fight, const Event *event)                                                       \
    {                                                                                                        \
        World *world = (World *)fight->writable;                                                             \
        announce(fight, EVENT_##name, event);                                                                \
        apply_##name(world, &world->creatures[event->who], event);                                           \
        follow_up(fight, EVENT_##name, event);                                                               \
    }
#include "engine/rules/effects/zone_summary.h"
#include "engine/world/events.def"

#include "engine/view/perception.h"

#include "engine/rules/senses/watching.h"
#include "engine/world/event_forms.h"

static Party party_of(const Creature *who)
{
    return (Party){.side = who->side, .hidden = who->hidden};
}

static bool ends_hiding(const Event *event)
{
    return event->kind == EVENT_found || event->kind == EVENT_arrives ||
           (event->kind == EVENT_status && event->value == STATUS_DEAD);
}

static bool is_down(int32_t status)
{
    return status == STATUS_DYING || status == STATUS_STABLE;
}

Circumstances circumstances_of(const World *before, const Event *event)
{
    Circumstances circumstances = {.other = party_of(&before->creatures[event->other]),
                                   .before_the_fight = !before->round};
    if (event->kind == EVENT_joins) {
        circumstances.who = (Party){.side = event->joins.side, .hidden = event->joins.hidden};
        return circumstances;
    }
    circumstances.who = party_of(&before->creatures[event->who]);
    circumstances.was_down = is_down(before->creatures[event->who].status);
    if (ends_hiding(event))
        circumstances.who.hidden = false;
    return circumstances;
}

static const Effect *zone_in(const World *world, const Event *event)
{
    if (event->kind != EVENT_effect_begins && event->kind != EVENT_effect_ends &&
        event->kind != EVENT_zone_moves)
        return NULL;
    const Effect *effect = find_effect(world, event->effect.serial);
    if (!effect && event->kind == EVENT_effect_begins)
        effect = event->effect.whole;
    return effect && effect->kind == EFFECT_ZONE ? effect : NULL;
}

static bool names_several(const Event *event)
{
    return (event->kind == EVENT_casts || event->kind == EVENT_uses) && event->faces.count;
}

void find_who_misses(const Fight *fight, const Event *event, Circumstances *circumstances)
{
    circumstances->who.unseen_by = circumstances->other.unseen_by = 0;
    if (event_forms[event->kind].audience != AUDIENCE_WATCHERS || !sight_can_fail(fight))
        return;
    const Effect *zone = zone_in(fight->world, event);
    for (int side = 0; side < fight->world->side_count; side++) {
        bool sees_subject = true;
        if (zone)
            sees_subject = side_knows_zone(fight, side, zone);
        else if (event->who)
            sees_subject = side_sees(fight, side, event->who);
        else if (event->other) /* it sets off a hazard or a trap */
            sees_subject = side_sees(fight, side, event->other);
        if (!sees_subject)
            circumstances->who.unseen_by |= watcher_bit(side);
        if (event->other && !side_sees(fight, side, event->other))
            circumstances->other.unseen_by |= watcher_bit(side);
        for (int i = 0; names_several(event) && i < event->faces.count; i++) {
            if (!side_sees(fight, side, event->faces.items[i]))
                circumstances->other.unseen_by |= watcher_bit(side);
        }
    }
}

static bool is_felt(const Event *event, Clearance clearance)
{
    return event->kind == EVENT_attack_roll && clearance.theirs;
}

/* No one watches a spell being cast before the fight. Dice other than damage would give away Hit Points, or
 * that a feature has recharged. */
static bool is_private(const Circumstances *circumstances, const Event *event)
{
    return (event->kind == EVENT_casts && circumstances->before_the_fight) ||
           (event->kind == EVENT_dice && !event->dice.types);
}

/* Of a change of status, only a fall, a rise, a death or a flight makes a sound. */
static bool hear_status(const Circumstances *circumstances, Event *event)
{
    if (!is_down(event->value))
        return true;
    event->value = STATUS_DYING;
    return !circumstances->was_down;
}

static void leave_out_unknown_other(Viewer viewer, const Party *other, Clearance clearance, Event *event)
{
    bool unseen = other->unseen_by & watcher_bit(viewer.side);
    if (names_several(event) && (unseen || other->hidden) && !clearance.own)
        event->faces.count = 0;
    if (clearance.theirs)
        return;
    if (other->hidden || (unseen && !clearance.own && event->kind != EVENT_attack_roll))
        event->other = NOBODY;
    if (other->hidden && event->kind == EVENT_attack_roll)
        event->d20.cover = 0;
}

bool perceive(Viewer viewer, const Circumstances *circumstances, Event *event, Clearance *clearance)
{
    *clearance = (Clearance){.own = true, .theirs = true, .master = true};
    if (!viewer.id)
        return true;
    Audience audience = event_forms[event->kind].audience;
    if (audience == AUDIENCE_MASTER)
        return false;
    *clearance = (Clearance){.own = circumstances->who.side == viewer.side || event->who == viewer.id,
                             .theirs = circumstances->other.side == viewer.side || event->other == viewer.id};
    if (!event->who && circumstances->other.hidden && !clearance->theirs && event->kind == EVENT_uses)
        return false; /* a hidden foe sets something off */
    leave_out_unknown_other(viewer, &circumstances->other, *clearance, event);
    if (event->kind == EVENT_effect_begins && event->effect.kind == EFFECT_TRAP)
        return event->effect.known_to & side_bit(viewer.side);
    if (clearance->own)
        return true;
    if (circumstances->who.hidden) {
        event->who = NOBODY;
        return is_felt(event, *clearance);
    }
    if (audience == AUDIENCE_ALLIES || is_private(circumstances, event))
        return false;
    if (!(circumstances->who.unseen_by & watcher_bit(viewer.side)))
        return true;
    return event->kind == EVENT_status ? hear_status(circumstances, event) : is_felt(event, *clearance);
}

/* The effectors of conditions and whatever else lasts. */
#include "engine/world/effectors/writing.h"

EFFECTOR(conditions)
{
    who->conditions = (who->conditions | event->conditions.gained) & ~event->conditions.lost;
    update_roster(world, event->who);
}

EFFECTOR(effect_begins)
{
    Effect *effect = add_row(world, SECTION_EFFECTS, sizeof *effect);
    if (event->effect.whole)
        *effect = *event->effect.whole;
    else /* A log keeps only a part of an effect. */
        *effect =
            (Effect){.serial = event->effect.serial, .kind = event->effect.kind, .at = event->effect.at};
    effect->bearer = event->who;
    effect->source = event->other;
    effect->feature = event->with;
    world->last_serial = effect->serial;
    world->zone_count += is_zone(effect);
    world->effect_kinds |= BIT(effect->kind);
}

EFFECTOR(effect_ends)
{
    const Effect *effect = find_effect(world, event->effect.serial);
    if (!effect)
        return;
    world->zone_count -= is_zone(effect);
    remove_row(world, SECTION_EFFECTS, sizeof *effect, effect);
}

EFFECTOR(endures)
{
    Effect *effect = (Effect *)find_effect(world, event->effect.serial);
    if (!effect)
        return;
    effect->expires = effect->casting.expires = effect->casting.concentration = 0;
    effect->concentrator = NOBODY;
    if (event->effect.count)
        effect->casting.rounds = 0;
}

EFFECTOR(counts)
{
    Effect *effect = (Effect *)find_effect(world, event->effect.serial);
    if (effect)
        effect->count = event->effect.count;
}

EFFECTOR(zone_moves)
{
    Effect *zone = (Effect *)find_effect(world, event->effect.serial);
    if (zone) {
        zone->at = event->effect.at;
        zone->aim = event->effect.aim;
    }
}

EFFECTOR(unaffected)
{
    if (is_watched(world, event->who))
        who->seen_unaffected |= event->value;
}

/* A save that is made says more than one that is failed, since most are expected to fail. */
EFFECTOR(withstands)
{
    if (!is_watched(world, event->who))
        return;
    int32_t *seen = &who->saves_seen[lowest_bit(event->d20.abilities)];
    *seen =
        clamp(*seen + (event->d20.outcome == OUTCOME_SUCCESS ? 2 : -1), WORST_SAVES_SEEN, BEST_SAVES_SEEN);
}

EFFECTOR(concentrates)
{
    who->concentrating = event->with;
    world->watchful = true;
    update_roster(world, event->who);
}

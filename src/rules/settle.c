/* What follows from the state of the fight rather than from any one act. */
#include "rules/movement.h"

static bool grapple_holds(const Fight *fight, const Effect *grapple)
{
    return !grapple->source || (is_able(creature(fight, grapple->source)) &&
                                is_within(fight, grapple->bearer, grapple->source, grapple->range));
}

static bool effect_holds(const Fight *fight, const Effect *effect)
{
    const Lasting *lasting = lasting_of(fight, effect);
    if (effect->kind == EFFECT_GRAPPLE && !grapple_holds(fight, effect))
        return false;
    if ((effect->kind == EFFECT_MARK || effect->kind == EFFECT_SUMMONED) && effect->choice &&
        !find_effect(fight->world, effect->choice))
        return false;
    if ((is_flagged(lasting, LASTING_CARRIED) || is_flagged(lasting, LASTING_CLINGS)) &&
        !is_present(creature(fight, effect->source)))
        return false;
    CreatureId self = effect->bearer ? effect->bearer : effect->source;
    Occasion now = {.feature = effect->feature};
    Scene scene = effect_scene(effect, self, self, &now);
    return holds(fight, &scene, lasting->while_true);
}

static bool still_concentrates(const Fight *fight, CreatureId who)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->concentrator == who)
            return true;
    }
    return false;
}

static void settle_creature(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (who->wiring.changeable)
        refresh(fight, id);
    if (who->concentrating && !still_concentrates(fight, id))
        end_concentration(fight, id);
    if (who->mount && (!is_present(who) || has_condition(who, UNCONSCIOUS) ||
                       who->wiring.plane != creature(fight, who->mount)->wiring.plane ||
                       !is_present(creature(fight, who->mount))))
        unseat(fight, id, true);
    if (who->rider && has_rule(who, RULE_ACTS_IF_RIDER_CANNOT) && !who->acting &&
        who->controlled != is_able(creature(fight, who->rider))) {
        const Creature *rider = creature(fight, who->rider);
        EMIT(fight, scheduled, .who = id,
             .scheduled = {rider->initiative, rider->rank + who->controlled, rider->due});
        EMIT(fight, rides, .who = who->rider, .other = id, .value = !who->controlled);
    }
    if (who->box.z > 0 && is_present(who) && !who->wiring.plane && !block_of(fight, id)->object)
        fall_if_unsupported(fight, id);
}

void settle_all(Fight *fight)
{
    go_deeper(fight);
    unsigned before;
    int passes = 0;
    do {
        if (++passes > MAX_DEPTH)
            fight_stop(fight, STOP_TOO_DEEP);
        before = fight->emitted;
        Effect effect = {0};
        for (int last = fight->world->last_serial; effect_after(fight->world, &effect, last);) {
            if (!effect_holds(fight, &effect))
                end_effect(fight, effect.serial);
        }
        for (CreatureId id = 1; fight->world->watchful && id < creature_end(fight->world); id++)
            settle_creature(fight, id);
        if (fight->world->watchful || fight->world->zone_count)
            notice_hidden(fight);
    } while (fight->emitted != before);
    fight->depth--;
}

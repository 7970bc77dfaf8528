#include "engine/rules/effects/consequences.h"

#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/forced.h"
#include "engine/rules/movement/mounts.h"
#include "engine/rules/senses/hiding.h"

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
    if (!lasting->while_true)
        return true;
    CreatureId self = bearer_or_source(effect);
    MomentDetails now = {.feature = effect->feature};
    Scope scope = effect_scope(effect, self, self, &now);
    return all_hold(fight, &scope, lasting->while_true);
}

static void end_lapsed_effects(Fight *fight)
{
    enum { TIES = BIT(LASTING_CARRIED) | BIT(LASTING_CLINGS) };
    bool by_anything = false;
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        const Lasting *lasting = lasting_of(fight, effect);
        bool restless = effect->kind == EFFECT_GRAPPLE || effect->kind == EFFECT_TRAP ||
                        depends_on(fight, lasting->while_true) == DEPENDS_ON_ANYTHING;
        by_anything |= restless;
        if ((restless || effect->kind != EFFECT_PLAIN || !effect->bearer || (lasting->flags & TIES) ||
             has_changed(fight, effect->bearer)) &&
            !effect_holds(fight, effect))
            end_effect(fight, effect->serial);
    }
    fight->changed.by_anything = by_anything;
}

static bool still_concentrates(const Fight *fight, CreatureId who)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->concentrator == who)
            return true;
    }
    return false;
}

static void resolve_for_creature(Fight *fight, CreatureId id, bool zones_are_still)
{
    const Creature *who = creature(fight, id);
    if (who->derived.changeable && may_be_out_of_date(fight, id, zones_are_still))
        update_derived(fight, id);
    if (who->concentrating && id != fight->casting && !still_concentrates(fight, id))
        end_concentration(fight, id);
    if (who->mount && (!is_present(who) || has_condition(who, UNCONSCIOUS) ||
                       who->derived.plane != creature(fight, who->mount)->derived.plane ||
                       !is_present(creature(fight, who->mount))))
        unseat(fight, id, true);
    if (who->rider && has_rule(who, RULE_ACTS_IF_RIDER_CANNOT) && !who->acting &&
        who->controlled != is_able(creature(fight, who->rider))) {
        const Creature *rider = creature(fight, who->rider);
        EMIT(fight, scheduled, .who = id,
             .scheduled = {
                 .initiative = rider->initiative, .rank = rider->rank + who->controlled, .due = rider->due});
        EMIT(fight, rides, .who = who->rider, .other = id, .value = !who->controlled);
    }
    if (who->box.z > 0 && is_present(who) && !who->derived.plane && !block_of(fight, id)->object)
        fall_if_unsupported(fight, id);
}

/* Goes round until a pass changes nothing. What depends only on one creature's state is looked at again only
 * if an event has changed that creature. */
void resolve_all_consequences(Fight *fight)
{
    const World *world = fight->world;
    go_deeper(fight);
    unsigned before;
    int passes = 0;
    do {
        if (++passes > MAX_DEPTH)
            fight_stop(fight, STOP_TOO_DEEP);
        before = fight->emitted;
        end_lapsed_effects(fight);
        if (world->watchful) {
            bool zones_were_still = world->zone_count && are_zones_still(fight);
            FOR_CREATURE_SET (id, world,
                              creatures_in_group(world, id_base, GROUP_RESTLESS) |
                                  creatures_in_group(world, id_base, GROUP_CHANGEABLE))
                resolve_for_creature(fight, id, zones_were_still && fight->emitted == before);
        }
        if (world->watchful || world->zone_count)
            notice_hidden(fight);
    } while (fight->emitted != before);
    fight->changed.anyone = fight->changed.zones = false;
    fight->changed.emitted_before = fight->emitted;
    memset(fight->changed.who, 0, sizeof fight->changed.who);
    memset(fight->changed.moved, 0, sizeof fight->changed.moved);
    fight->depth--;
}

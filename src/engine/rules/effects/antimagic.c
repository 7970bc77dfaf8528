#include "engine/rules/effects/antimagic.h"

#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"

static bool is_antimagic_zone(const Fight *fight, const Effect *effect)
{
    NodeRef modifiers = is_zone(effect) ? lasting_of(fight, effect)->modifiers : 0;
    return modifiers && list_has_rule(fight, modifiers, RULE_ANTIMAGIC);
}

bool has_antimagic_zone(const Fight *fight)
{
    FOR_EFFECTS (effect, fight->world) {
        if (is_antimagic_zone(fight, effect))
            return true;
    }
    return false;
}

static bool is_ongoing_magic(const Fight *fight, const Effect *zone)
{
    if (zone->casting.spell)
        return zone->casting.rounds && !is_antimagic_zone(fight, zone);
    return feature_at(fight, zone->feature)->magical && !is_antimagic_zone(fight, zone);
}

/* The caller may be holding a kept shape, so the field's is worked out afresh. */
bool is_cut_out(const Fight *fight, const Effect *zone, Box box, CreatureId mover)
{
    FOR_EFFECTS (field, fight->world) {
        if (!is_antimagic_zone(fight, field) || !is_ongoing_magic(fight, zone))
            continue;
        Ground ground = ground_of(fight);
        Region region = zone_region_around(fight, field, creature(fight, field->bearer)->box);
        if ((mover && field->bearer == mover) || region_reaches(&ground, &region, box))
            return true;
    }
    return false;
}

#include "engine/rules/actions/range.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/senses/senses.h"

Box casting_space(const Fight *fight, CreatureId actor, FeatureRef with)
{
    if (has_rule(creature(fight, actor), RULE_SEES_BY_SUMMONS) &&
        feature_at(fight, with)->kind == KIND_SPELL) {
        FOR_CREATURES (id, fight->world) {
            if (has_rule_from(fight, id, RULE_LENDS_SPACE, actor))
                return creature(fight, id)->box;
        }
    }
    return creature(fight, actor)->box;
}

/* The rare cases of origin_of: a feature that acts from a zone, or a spell cast through another creature. */
Box distant_origin_of(const Fight *fight, CreatureId actor, FeatureRef with)
{
    const Effect *zone =
        feature_at(fight, with)->aiming.from_zone ? lending_effect(fight, actor, with) : NULL;
    if (!zone)
        return casting_space(fight, actor, with);
    return zone->bearer ? creature(fight, zone->bearer)->box : box_at(zone->at, 1);
}

/* The point that a remote feature acts from. If the command gives none, it is the first square on the way to
 * the target that is near enough. */
MaybePoint remote_point(const Fight *fight, const Command *command)
{
    if (command->point.given || !command->target)
        return command->point;
    Box origin = origin_of(fight, command->actor, command->with),
        target = creature(fight, command->target)->box;
    Point from = nearest_square(origin, corner_of(target)), way = box_offset(box_at(from, 1), target);
    int steps = longest_axis(way) - feature_at(fight, command->with)->aiming.remote_feet / FEET_PER_SQUARE;
    return (MaybePoint){square_along(from, way, max_of(0, steps)), true};
}

/* A range of `feet`, with whatever lengthens this creature's spells. */
int range_of(const Fight *fight, CreatureId who, FeatureRef with, int feet)
{
    enum { DOUBLED_TOUCH_FEET = 30 };
    if (feature_at(fight, with)->kind != KIND_SPELL)
        return feet;
    feet += spell_bonus(fight, who, with, 0, ROLL_RANGE);
    if (!is_modified(fight, who, MODIFIER_doubles, ROLL_RANGE, with, 0))
        return feet;
    return feet == FEET_PER_SQUARE ? DOUBLED_TOUCH_FEET : 2 * feet;
}

CreatureId deliverer_of(const Fight *fight, CreatureId caster, FeatureRef with, CreatureId target)
{
    enum { BOND_FEET = 100 };
    const Feature *spell = feature_at(fight, with);
    if (spell->kind != KIND_SPELL || spell->aiming.range_feet != FEET_PER_SQUARE || !target ||
        is_within(fight, caster, target, FEET_PER_SQUARE))
        return NOBODY;
    FOR_CREATURES (id, fight->world) {
        const Creature *it = creature(fight, id);
        if (it->master == caster && has_rule(it, RULE_DELIVERS_TOUCH) && can_react(it) &&
            is_within(fight, caster, id, BOND_FEET) && is_within(fight, id, target, FEET_PER_SQUARE))
            return id;
    }
    return NOBODY;
}

bool is_still_in_range(const Fight *fight, const Scope *scope, int feet)
{
    const Feature *feature = feature_at(fight, scope->feature);
    Box target = creature(fight, scope->target)->box;
    int range = range_of(fight, scope->self, scope->feature, farthest_feet(feature));
    if (scope->now->opportunity)
        range = feature->attack.reach_feet;
    else if (feature->aiming.remote_feet)
        range = feature->aiming.remote_feet;
    return feet_between(fight, scope->origin, target) <= max_of(feet, range) &&
           has_line_to(fight, scope->origin, target);
}

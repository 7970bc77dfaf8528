#include "engine/rules/senses/cover.h"
#include "engine/board/lines.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/zone_summary.h"

/* A body is cover if it is upright, in plain view, not Tiny, and at most one size smaller than the target. */
static bool gives_cover(const Creature *between, const Creature *target)
{
    return is_fighting(between) && between->derived.plane == target->derived.plane && !between->hidden &&
           !has_condition(between, PRONE) && between->size > SIZE_TINY && between->size >= target->size - 1;
}

Cover cover_from(const Fight *fight, Box origin, CreatureId target)
{
    const Creature *who = creature(fight, target);
    Ground ground = ground_of(fight);
    bool bare = !(fight->board->kinds & CELL_TERRAIN) && (origin.z | who->box.z) >= 0;
    Cover cover = bare ? COVER_NONE : terrain_cover(&ground, origin, who->box);
    if (any_zone_screens(fight))
        cover = (Cover)max_of((int)cover, (int)zone_cover(fight, origin, target));
    if (cover == COVER_NONE && has_rule(who, RULE_HALF_COVER))
        return COVER_HALF;
    if (cover != COVER_NONE || squares_between(origin, who->box) <= 1)
        return cover;
    FOR_CREATURES_OVER (id, fight->world, extent_between(origin, who->box, 0)) {
        if (id != target && !boxes_overlap(creature(fight, id)->box, origin) &&
            gives_cover(creature(fight, id), who) &&
            box_is_between(origin, who->box, creature(fight, id)->box))
            return COVER_HALF;
    }
    return COVER_NONE;
}

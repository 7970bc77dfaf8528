#include "engine/rules/effects/zone_summary.h"

#include "engine/content/node_lists.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/hindrances.h"

ZoneSummary summarize_zones(const Fight *fight)
{
    ZoneSummary summary = {0};
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone))
            continue;
        const Lasting *lasting = lasting_of(fight, zone);
        summary.moments |= trigger_moments(fight->content, lasting->triggers, false);
        summary.blocks |= lasting->blocks;
        summary.obscures |=
            lasting->obscured || is_flagged(lasting, LASTING_DARKNESS) || (lasting->blocks & BIT(BARS_LIGHT));
        summary.screens |= lasting->blocks || lasting->cover || summary.obscures;
        summary.hinders |= may_hinder(fight, zone);
    }
    return summary;
}

void update_zone_summary(Fight *fight)
{
    fight->zones = summarize_zones(fight);
    fight->zones.is_current = !fight->short_cuts_off;
    if (fight->short_cuts_off)
        fight->zones.moments = ~(MomentSet)0;
}

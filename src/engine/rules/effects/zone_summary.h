/* What the zones of a fight do between them, so that a rule which no zone bears on costs what it would with
 * no zone at all. */
#ifndef RULES_ZONE_SUMMARY_H
#define RULES_ZONE_SUMMARY_H

#include "engine/rules/fight.h"

ZoneSummary summarize_zones(const Fight *fight);

/* Called when a run begins, and whenever a zone begins or ends. */
void update_zone_summary(Fight *fight);

static inline ZoneSummary zone_summary(const Fight *fight)
{
    return fight->zones.is_current ? fight->zones : summarize_zones(fight);
}

/* `what` is a set of Barring. */
static inline bool any_zone_blocks(const Fight *fight, int what)
{
    return RARELY(fight->world->zone_count) && (zone_summary(fight).blocks & what);
}

static inline bool any_zone_screens(const Fight *fight)
{
    return RARELY(fight->world->zone_count) && zone_summary(fight).screens;
}

static inline bool any_zone_obscures(const Fight *fight)
{
    return RARELY(fight->world->zone_count) && zone_summary(fight).obscures;
}

static inline bool any_zone_hinders(const Fight *fight)
{
    return RARELY(fight->world->zone_count) && zone_summary(fight).hinders;
}

#endif

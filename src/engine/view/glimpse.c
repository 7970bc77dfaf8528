#include "engine/view/glimpse.h"

#include "engine/rules/effects/zone_summary.h"
#include "engine/world/last_seen.h"

bool view_glimpse(const View *view, CreatureId foe, Sighting *seen)
{
    const Fight *fight = view->fight;
    const Creature *who = creature(fight, foe);
    if (last_seen_count(fight->world) | fight->settings.knows_stat_blocks | who->seen_resistant |
            who->seen_vulnerable | who->seen_immune | (who->conditions & BIT(UNCONSCIOUS)) ||
        has_rule(who, RULE_DEFENSES_KNOWN) || view_ally(view, foe) || fight->short_cuts_off)
        return false;
    seen->kind = content_block(fight->content, who->block)->base;
    seen->block = 0;
    seen->size = who->size;
    seen->ac = GUESSED_AC;
    seen->conditions = who->conditions;
    seen->damage_seen = who->damage_seen;
    seen->damage_dealt = who->hp_taken_from_others;
    seen->turns = who->turns;
    seen->fighting = is_fighting(who);
    seen->bloodied = is_bloodied(who);
    seen->lies_at_zero = false;
    return true;
}

bool view_is_uneventful(const View *view)
{
    return !view->fight->story && !view->fight->world->zone_count;
}

bool view_is_toe_to_toe(const View *view)
{
    const Fight *fight = view->fight;
    const World *world = fight->world;
    const Creature *self = view_self(view);
    if ((fight->board->kinds & CELL_OPAQUE) | self->box.z | self->derived.plane | fight->short_cuts_off ||
        any_zone_screens(fight))
        return false;
    FOR_ROSTER_PAGES (base, world) {
        if (creatures_over(world, base, extent_around(self->box, 1)) &
            creatures_in_group(world, base, GROUP_ORDINARY) & ~creatures_on_side(world, base, self->side))
            return true;
    }
    return false;
}

/* The part of a view that judges squares, and what its creature has left. */
#include "engine/board/lines.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/senses/senses.h"
#include "engine/view/view.h"

const Board *view_board(const View *view)
{
    return view->fight->board;
}

int view_feet_between(const View *view, Box a, Box b)
{
    return feet_between(view->fight, a, b);
}

bool view_has_line(const View *view, Box a, Box b)
{
    return has_line_to(view->fight, a, b);
}

Cover view_cover(const View *view, Box from, Box target)
{
    Ground ground = ground_of(view->fight);
    return terrain_cover(&ground, from, target);
}

bool view_could_stand(const View *view, Box box)
{
    return on_board(view->fight->board, box) &&
           check_standing_room(view->fight, view->self, box, view->self) == ACCEPTED;
}

bool view_is_hazardous(const View *view, Box box)
{
    const Fight *fight = view->fight;
    for (const Effect *zone = NULL;
         fight->world->zone_count && (zone = view_next_effect(view, NOBODY, zone));) {
        const Lasting *lasting = lasting_of(fight, zone);
        if ((lasting->triggers || lasting->conditions) && zone->bearer != view->self &&
            knows_of(fight, view->self, zone->bearer) &&
            (!zone->source || feature_at(fight, zone->feature)->derived.hostile) &&
            zone_affects(fight, zone, view->self, box))
            return true;
    }
    return false;
}

int view_reach_of(const View *view, CreatureId foe)
{
    const Block *block = view_block(view, foe);
    return block ? block->derived.reach_feet
                 : FEET_PER_SQUARE * (1 + (creature(view->fight, foe)->size > SIZE_LARGE));
}

int view_share_left_after(const View *view, const Command *command, bool *back_after_short_rest)
{
    const Fight *fight = view->fight;
    const Feature *feature = feature_at(fight, command->with);
    const Block *block = true_block_of(fight, view->self);
    if (feature->kind == KIND_SPELL && feature->spell.level && !feature->spell.slotless) {
        int level = max_of(feature->spell.level, command->slot);
        *back_after_short_rest = level == block->spellcasting.pact_level;
        return 100 * max_of(0, view_self(view)->slots[level - 1] - 1) / max_of(1, block->slots[level - 1]);
    }
    FeatureRef own = feature->limits.uses || feature->limits.pool
                         ? command->with
                         : command->with - feature->spell.parent_distance;
    FeatureRef pool = pool_named(fight, view->self, feature_at(fight, own)->limits.pool, own);
    int uses = feature_at(fight, pool)->limits.uses;
    *back_after_short_rest = feature_at(fight, pool)->limits.recovers == RECOVERS_SHORT;
    return uses && !feature_at(fight, pool)->limits.recharge
               ? 100 *
                     max_of(0, uses_left(fight, view->self, pool) -
                                   max_of(1, feature_at(fight, own)->limits.pool_points)) /
                     uses
               : -1;
}

bool view_half_have_fallen(const View *view)
{
    int balance = 0;
    FOR_CREATURES (id, view->fight->world) {
        const Creature *ally = view_ally(view, id);
        if (ally && !ally->master && ally->status != STATUS_RESERVE)
            balance += is_fighting(ally) ? 1 : -1;
    }
    return balance <= 0;
}

bool view_looks_like_a_caster(const View *view, CreatureId id)
{
    return block_of(view->fight, id)->derived.has_spells;
}

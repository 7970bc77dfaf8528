#include "engine/scenario/party/lingering.h"

#include "engine/content/node_lists.h"
#include "engine/content/step_walk.h"
#include "engine/rules/language/modifiers.h"

static bool is_of(const Fight *fight, int side, CreatureId id)
{
    return id != NOBODY && creature(fight, id)->home_side == side;
}

/* What a creature shakes off, gets out of, is woken from or waits out before it walks on. */
static bool soon_passes(const Fight *fight, const Effect *effect, const Lasting *lasting)
{
    static const int HELD_UP = BIT(PRONE) | BIT(GRAPPLED) | BIT(RESTRAINED) | BIT(INCAPACITATED) |
                               BIT(PARALYZED) | BIT(STUNNED) | BIT(UNCONSCIOUS);
    if (effect->until || lasting->repeat_save || lasting->escape)
        return true;
    if (is_flagged(lasting, LASTING_DEFEATS) || (effect->conditions & BIT(PETRIFIED)))
        return has_moment(lasting->ends_on, WHEN_HEALED);
    return (effect->conditions & HELD_UP) || list_has_rule(fight, lasting->modifiers, RULE_AWAY) ||
           list_has_rule(fight, lasting->modifiers, RULE_ETHEREAL);
}

/* What needs the foe that caused it, or hurts every turn and so is tended at once. */
static bool ends_with_its_foe(const Fight *fight, const Effect *effect, const Lasting *lasting)
{
    static const MomentSet EVERY_TURN =
        BIT64(WHEN_TURN_START) | BIT64(WHEN_TURN_END) | BIT64(WHEN_SOURCE_TURN_START);
    return effect->concentrator || lasting->while_true || (effect->conditions & BIT(CHARMED)) ||
           (trigger_moments(fight->content, lasting->triggers, false) & EVERY_TURN);
}

static void note_moving(void *moves, const Node *step)
{
    *(bool *)moves |= step->kind == STEP_move_zone;
}

static bool can_be_moved(const Fight *fight, const Effect *zone)
{
    bool moves = false;
    visit_steps_with_lent(fight->content, feature_at(fight, zone->feature), note_moving, &moves);
    return moves;
}

bool is_an_aura(const Fight *fight, const Effect *effect)
{
    return effect->node && feature_at(fight, effect->feature)->aura == effect->node;
}

bool travels_with(const Fight *fight, int side, const Effect *effect)
{
    const Lasting *lasting = lasting_of(fight, effect);
    bool is_own_work = is_of(fight, side, effect->source);
    if (lasting->object || is_flagged(lasting, LASTING_CARRIED) || is_flagged(lasting, LASTING_CLINGS))
        return false;
    switch (effect->kind) {
    case EFFECT_PLAIN:
        return is_of(fight, side, effect->bearer) && !soon_passes(fight, effect, lasting) &&
               (is_own_work || !ends_with_its_foe(fight, effect, lasting));
    case EFFECT_SUMMONED:
        return is_own_work && effect->node && !effect->until && !block_of(fight, effect->bearer)->object;
    case EFFECT_ZONE:
        if (!is_own_work || effect->until || is_an_aura(fight, effect))
            return false;
        return effect->bearer ? is_of(fight, side, effect->bearer) : can_be_moved(fight, effect);
    default:
        return false;
    }
}

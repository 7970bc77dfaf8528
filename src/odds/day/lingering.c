#include "odds/day/lingering.h"

#include <string.h>

#include "engine/content/node_lists.h"
#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/effects.h"

static int rounds_left(Gap gap, const Effect *effect)
{
    return (effect->expires - gap.last->world->time) / gap.last->settings.ticks_per_round - gap.rounds;
}

bool outlasts(Gap gap, const Effect *effect)
{
    return !effect->expires || rounds_left(gap, effect) > 0;
}

bool stays_beaten(Gap gap, CreatureId who)
{
    if (!creature(gap.last, who)->derived.beaten)
        return false;
    FOR_EFFECTS (effect, gap.last->world) {
        const Lasting *lasting = lasting_of(gap.last, effect);
        if (effect->bearer == who && is_flagged(lasting, LASTING_DEFEATS) &&
            ((lasting->ends_on & BIT64(WHEN_HEALED)) || !outlasts(gap, effect)))
            return false;
    }
    return true;
}

static bool is_in_party(Gap gap, CreatureId id)
{
    return id != NOBODY && id <= gap.party_size;
}

/* What a creature shakes off, gets out of or waits out before it walks on. */
static bool soon_passes(const Effect *effect, const Lasting *lasting)
{
    static const int HELD_UP = BIT(PRONE) | BIT(GRAPPLED) | BIT(RESTRAINED) | BIT(INCAPACITATED) |
                               BIT(PARALYZED) | BIT(STUNNED) | BIT(UNCONSCIOUS) | BIT(PETRIFIED);
    return effect->until || lasting->repeat_save || lasting->escape || (effect->conditions & HELD_UP);
}

/* What needs the foe that caused it, or hurts every turn and so is tended at once. */
static bool ends_with_its_foe(const Fight *fight, const Effect *effect, const Lasting *lasting)
{
    static const MomentSet EVERY_TURN =
        BIT64(WHEN_TURN_START) | BIT64(WHEN_TURN_END) | BIT64(WHEN_SOURCE_TURN_START);
    return effect->concentrator || lasting->while_true || (effect->conditions & BIT(CHARMED)) ||
           (trigger_moments(fight->content, lasting->triggers, false) & EVERY_TURN);
}

static bool is_tied_to_the_map(const Fight *fight, const Effect *effect, const Lasting *lasting)
{
    return effect->form || is_shape(fight, effect) || lasting->object ||
           is_flagged(lasting, LASTING_CARRIED) || is_flagged(lasting, LASTING_CLINGS) ||
           creature(fight, effect->bearer)->derived.plane != PLANE_MATERIAL;
}

static bool lingers(Gap gap, const Effect *effect)
{
    if (effect->kind != EFFECT_PLAIN || !effect->node || !is_in_party(gap, effect->bearer) ||
        !outlasts(gap, effect))
        return false;
    const Lasting *lasting = lasting_of(gap.last, effect);
    if (soon_passes(effect, lasting) || is_flagged(lasting, LASTING_DEFEATS) ||
        is_tied_to_the_map(gap.last, effect, lasting))
        return false;
    return is_in_party(gap, effect->source) || !ends_with_its_foe(gap.last, effect, lasting);
}

/* Each fight has content of its own. What is built in, or is defined for the whole day, lies at the same
 * place in each. */
static bool has_same_step(const Content *next, const Content *last, NodeRef step)
{
    if (step < next->first_own.node)
        return true;
    return step + (int)NODE_BYTES(lasting) <= next->node_bytes &&
           memcmp((const unsigned char *)content_node(next, step),
                  (const unsigned char *)content_node(last, step), NODE_BYTES(lasting)) == 0;
}

/* The next fight's copy of a feature that `owner` had in the last, or 0. */
static FeatureRef same_feature(const Fight *next, Gap gap, CreatureId owner, FeatureRef ref)
{
    if (ref < next->content->first_own.feature)
        return ref;
    if (is_in_party(gap, owner)) {
        const Block *block = true_block_of(gap.last, owner);
        if (ref >= block->first_feature && ref < block->first_feature + block->feature_count)
            return true_block_of(next, owner)->first_feature + ref - block->first_feature;
    }
    const Feature *feature = feature_at(gap.last, ref);
    for (FeatureRef other = next->content->feature_count - 1; other > 0; other--) {
        if (feature_at(next, other)->key == feature->key && feature_at(next, other)->steps == feature->steps)
            return other;
    }
    return 0;
}

static Effect moved_effect(const Fight *next, Gap gap, const Effect *old)
{
    Effect effect = *old;
    effect.source = is_in_party(gap, old->source) ? old->source : NOBODY;
    effect.feature = same_feature(next, gap, old->source, old->feature);
    effect.about = same_feature(next, gap, old->bearer, old->about);
    effect.anchor = effect.watched = NOBODY;
    effect.at = corner_of(creature(next, old->bearer)->box);
    effect.expires_rank = 0;
    if (old->expires)
        effect.expires = time_after(next, next->world->time, rounds_left(gap, old));
    if (old->casting.spell) {
        effect.casting.spell = same_feature(next, gap, old->casting.caster, old->casting.spell);
        effect.casting.caster = is_in_party(gap, old->casting.caster) ? old->casting.caster : NOBODY;
        effect.casting.serial = next->world->last_serial + 1;
        effect.casting.expires = old->casting.expires ? effect.expires : 0;
    }
    return effect;
}

void carry_effects(Fight *next, Gap gap)
{
    FOR_EFFECTS (old, gap.last->world) {
        if (!lingers(gap, old) || !is_present(creature(next, old->bearer)) ||
            !has_same_step(next->content, gap.last->content, old->node))
            continue;
        Effect effect = moved_effect(next, gap, old);
        if (!effect.feature)
            continue;
        if (effect.concentrator) {
            if (!is_in_party(gap, effect.concentrator) || !is_able(creature(next, effect.concentrator)))
                continue;
            concentrate(next, effect.concentrator, effect.feature);
        }
        begin_effect(next, effect);
    }
}

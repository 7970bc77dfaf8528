#include "engine/rules/actions/stored_spells.h"

#include "engine/rules/actions/spells.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

const Effect *stored_spell(const Fight *fight, CreatureId who, FeatureRef spell)
{
    if (!has_had(fight->world, EFFECT_STORED))
        return NULL;
    FeatureRef first_option = spell - feature_at(fight, spell)->options.index;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == EFFECT_STORED && effect->bearer == who && effect->feature == first_option)
            return effect;
    }
    return NULL;
}

void run_store_spell(Fight *fight, Scope *scope, const Node *step)
{
    MomentDetails *now = scope->now;
    if (now->moment != WHEN_CASTING || now->cancelled)
        return;
    now->cancelled = true;
    FOR_EFFECTS_SO_FAR (earlier, fight->world) {
        if (earlier->kind == EFFECT_STORED && earlier->bearer == scope->self)
            end_effect(fight, earlier->serial);
    }
    Casting cast = casting_of(fight, scope->target, now->feature, 0);
    begin_effect(fight, (Effect){.kind = EFFECT_STORED,
                                 .bearer = scope->self,
                                 .source = scope->target,
                                 .feature = now->feature - feature_at(fight, now->feature)->options.index,
                                 .casting = {.spell = now->feature,
                                             .caster = scope->self,
                                             .level = now->level,
                                             .dc = cast.dc,
                                             .to_hit = cast.to_hit,
                                             .modifier = cast.modifier}});
}

#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"

void concentrate(Fight *fight, CreatureId who, FeatureRef feature)
{
    if (creature(fight, who)->concentrating == feature)
        return;
    end_concentration(fight, who);
    EMIT(fight, concentrates, .who = who, .with = feature);
}

void end_concentration(Fight *fight, CreatureId who)
{
    if (!creature(fight, who)->concentrating)
        return;
    EMIT(fight, concentrates, .who = who);
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        if (effect->concentrator == who)
            end_effect(fight, effect->serial);
    }
}

void run_break_concentration(Fight *fight, Scope *scope, const Node *step)
{
    end_concentration(fight, scope->target);
}

void run_stop_concentrating(Fight *fight, Scope *scope, const Node *step)
{
    end_concentration(fight, scope->self);
}

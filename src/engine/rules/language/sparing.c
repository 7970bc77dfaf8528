#include "engine/rules/language/sparing.h"

#include "engine/rules/language/modifiers.h"

bool is_ally_of_source(const Fight *fight, const Scope *scope, CreatureId id)
{
    return id != scope->source && !are_enemies(fight, scope->source, id);
}

int most_spared(const Fight *fight, const Scope *scope, CreatureId target)
{
    const Feature *feature = feature_at(fight, scope->feature);
    if (!scope->casting || target == scope->source ||
        !(feature->derived.hostile || feature->derived.lays_zone))
        return 0;
    MomentDetails now = {.feature = scope->feature, .level = casting_level(scope)};
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = scope->source,
                            .other = target,
                            .kinds = BIT64(MODIFIER_bonus),
                            .rolls = BIT(ROLL_SPARED),
                            .now = &now},
           &found);
    return found.bonus;
}

bool is_named_as_spared(const Command *command, CreatureId id)
{
    for (int i = 0; i < command->spared_count; i++) {
        if (command->spared[i] == id)
            return true;
    }
    return false;
}

int spared_by(const Fight *fight, const Scope *scope, CreatureId target)
{
    return is_ally_of_source(fight, scope, target) ? most_spared(fight, scope, target) : 0;
}

void filter_by_sparing(const Fight *fight, const Scope *scope, CreatureList *list, bool spared)
{
    int kept = 0, allies_spared = 0;
    for (int i = 0; i < list->count; i++) {
        CreatureId id = list->ids[i];
        bool is_spared = false;
        if (scope->command && scope->command->names_spared)
            is_spared = is_named_as_spared(scope->command, id);
        else if (scope->command)
            is_spared = spared_by(fight, scope, id) > allies_spared;
        allies_spared += is_spared;
        if (is_spared == spared)
            list->ids[kept++] = id;
    }
    list->count = kept;
}

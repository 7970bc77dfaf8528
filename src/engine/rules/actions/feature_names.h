/* Whether a list of names in the content stands for a feature. */
#ifndef RULES_FEATURE_NAMES_H
#define RULES_FEATURE_NAMES_H

#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/fight.h"

/* Do the names hold this feature, or the one that casts it? */
static inline bool is_among(const Fight *fight, NodeRef names, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    return names_include(fight->content, names, feature->key) ||
           (feature->spell.parent_distance &&
            names_include(fight->content, names, feature[-feature->spell.parent_distance].key));
}

/* The name "attack" stands for every attack, "melee" for every melee one, and "weapon" for each with a
 * weapon. */
static inline bool is_any_attack(const Fight *fight, NodeRef names, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    return ((feature->attack.kind || feature->attack.unarmed) &&
            names_include(fight->content, names, known_key(NAME_ATTACK))) ||
           (feature->attack.kind && feature->attack.reach_feet &&
            names_include(fight->content, names, known_key(NAME_MELEE))) ||
           (feature->attack.kind && feature->gear.properties &&
            names_include(fight->content, names, known_key(NAME_WEAPON)));
}

#endif

/* How much of a feature the engine runs. Lists, descriptions, reports and the balancer all count from here.
 */
#ifndef CONTENT_SUPPORT_H
#define CONTENT_SUPPORT_H

#include "engine/content/builder.h"

/* A feature counts once: not again for each later option, nor for the spells that it casts. */
static inline bool counts_as_a_feature(const Feature *feature)
{
    return !feature->spell.parent_distance && !feature->options.index;
}

static inline bool falls_short(const Feature *feature)
{
    return feature->support == SUPPORT_PARTIAL || feature->support == SUPPORT_NONE;
}

/* A feature is only as supported as its options, the spells that it casts and the features that it lends.
 * `features` is its options, followed by the spells that it casts. */
void inherit_support(Builder *builder, Feature *features, int count);

#endif

/* What `open_with` tells a creature to use first. */
#ifndef TACTICS_PLAN_OPENERS_H
#define TACTICS_PLAN_OPENERS_H

#include "engine/tactics/plan/choice.h"

static inline bool is_named_to_open_with(const Thought *thought, FeatureRef ref)
{
    NodeRef names = thought->style->open_with;
    return RARELY(names) && view_feature_is_among(thought->view, names, ref);
}

/* How early in the list the choice stands, counting from the end, if it has yet to be used; or else 0. */
int opening_rank(const Thought *thought, const Choice *choice);

static inline bool is_an_opener(const Thought *thought, const Choice *choice)
{
    return RARELY(thought->style->open_with) && opening_rank(thought, choice) > 0;
}

#endif

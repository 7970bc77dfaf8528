/* For the files that define predicates. `it` is the scope's target, and `value` the predicate's key. */
#ifndef RULES_PREDICATE_DEFINITIONS_H
#define RULES_PREDICATE_DEFINITIONS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

#define HOLDS(name) bool holds_##name(const Fight *fight, const Scope *scope, int value, const Creature *it)

/* The commonest predicate is one expression. */
#define HOLDS_IF(name, test)                                                                                 \
    HOLDS(name)                                                                                              \
    {                                                                                                        \
        return test;                                                                                         \
    }

#define PREDICATE(name, ...) HOLDS(name);
#include "engine/content/predicates.def"
#undef PREDICATE

#endif

/* Runs lists of steps, and holds the steps that only choose other steps. */
#ifndef RULES_STEPS_H
#define RULES_STEPS_H

#include "engine/rules/fight.h"
#include "engine/rules/language/scope.h"

#define STEP(name, ...) void run_##name(Fight *fight, Scope *scope, const Node *step);
#include "engine/content/steps.def"
#undef STEP

/* Goes on within a scope. Damage may still be pending afterwards. */
void run_steps(Fight *fight, Scope *scope, NodeRef steps);

/* Runs steps to their end in a scope of their own. */
void run_in_scope(Fight *fight, Scope scope, NodeRef steps);

/* Deals the damage that steps have gathered, as one instance. */
void deal_pending(Fight *fight, Scope *scope);

#endif

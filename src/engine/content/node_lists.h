/* What can be told of a list of steps, triggers, modifiers or predicates without running it. */
#ifndef CONTENT_NODE_LISTS_H
#define CONTENT_NODE_LISTS_H

#include "engine/content/content.h"

/* Visits every step that runs at once, however nested, but not those of what they leave behind. */
void visit_steps(const Content *content, NodeRef steps, void (*visit)(void *, const Node *), void *context);

/* The first of those that is of this kind, or NULL. */
const Node *find_step(const Content *content, NodeRef steps, StepKind kind);

/* Does one of those steps leave an effect with that rule? */
bool lays_rule(const Content *content, NodeRef steps, Rule rule);
bool triggers_deal_damage(const Content *content, NodeRef triggers);

/* The moments that the triggers listen to: their bearer's own, or those of other creatures. */
MomentSet trigger_moments(const Content *content, NodeRef triggers, bool of_others);

ModifierSet modifier_kinds(const Content *content, NodeRef modifiers);

/* The kinds of roll that some modifier adds a bonus to. */
WordSet bonus_rolls(const Content *content, NodeRef modifiers);

/* Whether one of the predicates that must all hold is of that kind. */
bool asks_for(const Content *content, NodeRef predicates, int kind);

/* Whether the predicates read only the body, health and effects of their subject. */
bool is_private(const Content *content, NodeRef predicates);

#endif

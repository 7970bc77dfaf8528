/* All the steps under a feature, found by the tables of keys. */
#ifndef CONTENT_STEP_WALK_H
#define CONTENT_STEP_WALK_H

#include "engine/content/content.h"
#include "engine/content/schema.h"

/* The node that a key of a feature or a step holds. */
NodeRef node_at_key(const void *owner, const Key *key);

/* Visits every step under a feature, those of its triggers and of the effects that it lays too. */
typedef void StepVisitor(void *context, const Node *step);
void visit_steps_of_feature(const Content *content, const Feature *feature, StepVisitor *visit,
                            void *context);

/* And those of the features that its effects lend. */
void visit_steps_with_lent(const Content *content, const Feature *feature, StepVisitor *visit, void *context);

#endif

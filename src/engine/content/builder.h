/* Content that can grow: a user's definitions, as a layer over the built-in ones. */
#ifndef CONTENT_BUILDER_H
#define CONTENT_BUILDER_H

#include "engine/content/content.h"

typedef struct {
    Content content; /* always current; adding to a table may move it */
    LIST_OF(unsigned char) nodes;
    LIST_OF(Feature) features;
    LIST_OF(Block) blocks;
    LIST_OF(char) texts;
    LIST_OF(FeatureRef) shared;
    LIST_OF(NodeRef) block_names; /* the nodes of kind BLOCK_NAME, to check once all blocks are read */
    bool failed;                  /* memory ran out; every add since has returned 0 */
} Builder;

/* `base` is &builtin_content, or NULL for empty content. */
bool builder_init(Builder *builder, const Content *base);
void builder_free(Builder *builder);

TextRef add_text(Builder *builder, const char *text);
NodeRef add_node(Builder *builder, Node node);
NodeRef add_short_node(Builder *builder, size_t bytes, Node node); /* keeps only its NODE_BYTES */
NodeRef add_name(Builder *builder, const char *name);
FeatureRef add_feature(Builder *builder, Feature feature);
void add_shared(Builder *builder, FeatureRef feature);
BlockRef add_block(Builder *builder, Block block);

/* An entry that this builder added, to change. The pointer is good until the next add. */
Node *edit_node(Builder *builder, NodeRef ref);
Feature *edit_feature(Builder *builder, FeatureRef ref);

/* A list being built in order. */
typedef struct {
    NodeRef first, last;
} NodeList;

void append_node(Builder *builder, NodeList *list, NodeRef node);

Block default_block(void);

/* Fills in defaults and derived fields. Returns NULL, or why the keys do not make sense together. */
const char *finish_feature(const Content *content, Feature *feature);
bool is_private(const Content *content, NodeRef predicates);
void finish_block(const Content *content, Block *block);

/* Every step that runs at once, however nested; not those of what they leave behind. */
void visit_steps(const Content *content, NodeRef steps, void (*visit)(void *, const Node *), void *context);

/* The moments that a list of triggers listens to, and the kinds in a list of modifiers. */
MomentSet trigger_moments(const Content *content, NodeRef triggers, bool of_others);
int bonus_rolls(const Content *content, NodeRef modifiers);
void link_features(Feature *features, int count); /* fills `skip` */
ModifierSet modifier_kinds(const Content *content, NodeRef modifiers);

#endif

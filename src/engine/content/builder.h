/* Content that can grow: a user's definitions, as a layer over the built-in ones. */
#ifndef CONTENT_BUILDER_H
#define CONTENT_BUILDER_H

#include "engine/content/content.h"

enum { RECENT_ENTRIES = 512 };

typedef struct {
    Content content; /* always current */
    LIST_OF(unsigned char) nodes;
    LIST_OF(Feature) features;
    LIST_OF(Block) blocks;
    LIST_OF(const Feature *) feature_places; /* of both layers */
    LIST_OF(const Block *) block_places;
    LIST_OF(char) texts;
    LIST_OF(FeatureRef) shared;
    LIST_OF(NodeRef) block_names; /* the nodes of kind BLOCK_NAME, to check once all blocks are read */
    /* Tables that have been outgrown. They are kept while reading goes on, so that a pointer to an entry can
     * still be read after another is added. */
    LIST_OF(void *) outgrown;
    TextRef recent_texts[RECENT_ENTRIES]; /* by their hashes, so that a repeated one is kept once */
    NodeRef recent_amounts[RECENT_ENTRIES];
    bool failed; /* memory ran out; every add since has returned 0 */
} Builder;

/* `base` is &builtin_content, or NULL for empty content. */
bool builder_init(Builder *builder, const Content *base);
void builder_free(Builder *builder);

/* Frees the outgrown tables. No pointer to an entry from before the latest add may be used after this. */
void builder_tidy(Builder *builder);

TextRef add_text(Builder *builder, const char *text);    /* may give an equal text that is there already */
TextRef append_text(Builder *builder, const char *text); /* lies right after the last one added */
NodeRef add_node(Builder *builder, Node node);
NodeRef add_short_node(Builder *builder, size_t bytes, Node node); /* keeps only its NODE_BYTES */

/* May give an equal node that is there already, so it cannot join a list, or be a roll that targets share. */
NodeRef add_fixed_amount(Builder *builder, Amount amount);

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

#endif

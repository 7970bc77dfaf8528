/* Compiled definitions. The tables hold no pointers, so that the build can emit them as numbers. */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "engine/content/block.h"
#include "engine/content/feature.h"

typedef struct {
    FeatureRange standard;             /* what every creature can do */
    FeatureRef conditions[CONDITIONS]; /* what each condition does */
    NodeRef rule_meanings[RULES];      /* the modifiers that a rule word brings with it, if any */
    NodeRef character_rules;           /* names whose texts are the files of content/characters */
} ContentIndex;

/* Each pointer is where entry 0 would lie, whether or not the layer holds it. */
typedef struct {
    const unsigned char *nodes;
    const char *texts;
    const FeatureRef *shared; /* spells, gear, and features that others can be `like` */
} ContentLayer;

/* Two layers that are numbered as one: the built-in tables, which all scenarios share, and after them one
 * scenario's own entries. */
typedef struct {
    /* Rules look these up most of all, so each has its address here, whichever layer it lies in. */
    const Feature *const *features;
    const Block *const *blocks;
    ContentLayer base, own;
    struct {
        int32_t node, feature, block, text, shared;
    } first_own;
    int node_bytes, feature_count, block_count, text_size, shared_count; /* of both layers together */
    ContentIndex index;
} Content;

/* Emitted by the build from content/. */
extern const Content builtin_content;

static inline const Node *content_node(const Content *content, NodeRef ref)
{
    const unsigned char *nodes = ref < content->first_own.node ? content->base.nodes : content->own.nodes;
    return (const Node *)(nodes + ref);
}

static inline const Feature *content_feature(const Content *content, FeatureRef ref)
{
    return content->features[ref];
}

static inline const Block *content_block(const Content *content, BlockRef ref)
{
    return content->blocks[ref];
}

static inline const char *text_of(const Content *content, TextRef ref)
{
    return (ref < content->first_own.text ? content->base.texts : content->own.texts) + ref;
}

static inline FeatureRef shared_feature(const Content *content, int index)
{
    return (index < content->first_own.shared ? content->base.shared : content->own.shared)[index];
}

/* The inverse of content_node. */
static inline NodeRef node_ref(const Content *content, const Node *node)
{
    uintptr_t in_base = (uintptr_t)node - (uintptr_t)content->base.nodes;
    if (in_base < (uintptr_t)content->first_own.node)
        return (NodeRef)in_base;
    return (NodeRef)((uintptr_t)node - (uintptr_t)content->own.nodes);
}

static inline const char *feature_id(const Content *content, FeatureRef feature)
{
    return text_of(content, content_feature(content, feature)->id);
}

/* Visits the list of nodes that starts at `first`, which may be 0. */
#define FOR_NODES(node, content, first)                                                                      \
    for (const Node *node = NULL; node_after(content, &node, node ? node->next : (first));)

static inline bool node_after(const Content *content, const Node **node, NodeRef next)
{
    if (!next)
        return false;
    *node = content_node(content, next);
    return true;
}

bool names_include(const Content *content, NodeRef names, int32_t key);

/* Each returns 0 when there is none. A later definition shadows an earlier one. */
BlockRef find_block(const Content *content, const char *name);
BlockRef find_block_by_key(const Content *content, int32_t key);
FeatureRef find_shared(const Content *content, FeatureKind kind, int32_t key);
FeatureRef find_own_feature(const Content *content, const Block *block, int32_t key);
FeatureRef find_feature(const Content *content, const Block *block, int32_t key); /* or a standard one */

/* A stat block that can be named, as opposed to one member's variation of it. */
bool block_is_listed(const Content *content, BlockRef block);

/* Says that there is no such creature, and which may have been meant. */
void explain_unknown_block(const Content *content, const char *name, char *message, size_t size);

#endif

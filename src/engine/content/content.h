/* Compiled definitions: pointer-free tables of whole numbers, so that the build can emit them as constants.
 */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "engine/content/block.h"
#include "engine/content/feature.h"

typedef struct {
    FeatureRange standard;             /* what every creature can do */
    FeatureRef conditions[CONDITIONS]; /* what each condition does */
    NodeRef character_rules;           /* names whose texts are the files of content/characters */
    int32_t builtin_blocks;            /* later blocks are a user's */
} ContentIndex;

typedef struct {
    const Node *nodes;
    const Feature *features;
    const Block *blocks;
    const char *texts;
    const FeatureRef *shared; /* spells, gear, and features that others can be `like` */
    int node_count, feature_count, block_count, text_size, shared_count;
    ContentIndex index;
} Content;

/* Emitted by the build from content/. */
extern const Content builtin_content;

static inline const Node *content_node(const Content *content, NodeRef ref)
{
    return &content->nodes[ref];
}

static inline NodeRef node_ref(const Content *content, const Node *node)
{
    return (NodeRef)(node - content->nodes);
}

static inline const Feature *content_feature(const Content *content, FeatureRef ref)
{
    return &content->features[ref];
}

static inline const Block *content_block(const Content *content, BlockRef ref)
{
    return &content->blocks[ref];
}

static inline FeatureRef shared_feature(const Content *content, int index)
{
    return content->shared[index];
}

static inline const char *text_of(const Content *content, TextRef text)
{
    return content->texts + text;
}

static inline const char *feature_id(const Content *content, FeatureRef feature)
{
    return text_of(content, content_feature(content, feature)->id);
}

#define FOR_NODES(node, content, first)                                                                      \
    for (const Node *node = &(content)->nodes[first]; node != (content)->nodes;                              \
         node = &(content)->nodes[node->next])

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

/* The mean of an amount in hundredths, from the stat block alone. `feature` may be NULL. */
int block_amount(const Content *content, const Block *block, const Feature *feature, NodeRef amount);

/* The attack that deals the most in one action. `damage` is in hundredths, against a usual AC. */
typedef struct {
    const Feature *attack;
    int times, damage;
} MainAttack;

int times_in_an_action(const Content *content, const Block *block, const Feature *attack);
MainAttack main_attack(const Content *content, const Block *block);

#endif

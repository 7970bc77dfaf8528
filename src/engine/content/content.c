#include "engine/content/content.h"

#include <stdio.h>

#include "engine/base/names.h"

bool names_include(const Content *content, NodeRef names, int32_t key)
{
    FOR_NODES (node, content, names) {
        if (node->name.key == key)
            return true;
    }
    return false;
}

bool block_is_listed(const Content *content, BlockRef block)
{
    const Block *it = content_block(content, block);
    return it->base == block && !(it->character && it->unlisted);
}

static BlockRef find_block_by(const Content *content, const char *name, bool by_id)
{
    for (BlockRef ref = content->block_count - 1; ref > 0; ref--) {
        const Block *block = content_block(content, ref);
        if (block_is_listed(content, ref) &&
            same_name(text_of(content, by_id ? block->id : block->name), name))
            return ref;
    }
    return 0;
}

BlockRef find_block(const Content *content, const char *name)
{
    BlockRef by_id = find_block_by(content, name, true);
    return by_id ? by_id : find_block_by(content, name, false);
}

void explain_unknown_block(const Content *content, const char *name, char *message, size_t size)
{
    Suggestion suggestion;
    suggestion_start(&suggestion, name);
    for (BlockRef ref = 1; ref < content->block_count; ref++) {
        const Block *block = content_block(content, ref);
        if (!block_is_listed(content, ref))
            continue;
        if (names_include(content, block->former_names, name_key(name))) {
            snprintf(message, size, "no creature named \"%s\"; that is a 2014 name, so did you mean \"%s\"?",
                     name, text_of(content, block->id));
            return;
        }
        suggestion_offer(&suggestion, text_of(content, block->id));
    }
    snprintf(message, size, "no creature named \"%s\"%s", name,
             suggestion.best ? suggestion_hint(&suggestion) : "; `fray list creatures` shows them all");
}

BlockRef find_block_by_key(const Content *content, int32_t key)
{
    for (BlockRef ref = content->block_count - 1; ref > 0; ref--) {
        if (content_block(content, ref)->key == key && block_is_listed(content, ref))
            return ref;
    }
    return 0;
}

FeatureRef find_shared(const Content *content, FeatureKind kind, int32_t key)
{
    for (int i = content->shared_count - 1; i >= 0; i--) {
        const Feature *feature = content_feature(content, shared_feature(content, i));
        if (feature->key == key && feature->kind == kind)
            return shared_feature(content, i);
    }
    return 0;
}

static FeatureRef find_in_range(const Content *content, FeatureRange range, int32_t key)
{
    for (FeatureRef ref = range.first; ref < range.first + range.count; ref++) {
        if (content_feature(content, ref)->key == key)
            return ref;
    }
    return 0;
}

FeatureRef find_own_feature(const Content *content, const Block *block, int32_t key)
{
    return find_in_range(content, (FeatureRange){block->first_feature, block->feature_count}, key);
}

FeatureRef find_feature(const Content *content, const Block *block, int32_t key)
{
    FeatureRef own = find_own_feature(content, block, key);
    return own ? own : find_in_range(content, content->index.standard, key);
}

#include "engine/content/builder.h"

#include <string.h>

#include "engine/base/names.h"

/* Points the content at the lists again, and returns `ref`, or 0 if the add failed. */
static int32_t publish(Builder *builder, bool added, int32_t ref)
{
    builder->failed |= !added;
    builder->content = (Content){
        builder->nodes.items,  builder->features.items, builder->blocks.items,   builder->texts.items,
        builder->shared.items, builder->nodes.count,    builder->features.count, builder->blocks.count,
        builder->texts.count,  builder->shared.count,   builder->content.index,
    };
    return added ? ref : 0;
}

#define COPY_INTO(list, source, length)                                                                      \
    (list_reserve(list, (length) + 1) &&                                                                     \
     (memcpy((list)->items, source, (size_t)(length) * sizeof *(list)->items), (list)->count = (length),     \
      true))

bool builder_init(Builder *builder, const Content *base)
{
    static const Node no_node;
    static const Feature no_feature;
    static const FeatureRef no_shared;
    Block nobody = default_block();
    Content empty = {&no_node, &no_feature, &nobody, "", &no_shared, 1, 1, 1, 1, 0, {.builtin_blocks = 0}};
    if (!base)
        base = &empty;
    *builder = (Builder){.content.index = base->index};
    bool copied = COPY_INTO(&builder->nodes, base->nodes, base->node_count) &&
                  COPY_INTO(&builder->features, base->features, base->feature_count) &&
                  COPY_INTO(&builder->blocks, base->blocks, base->block_count) &&
                  COPY_INTO(&builder->texts, base->texts, base->text_size) &&
                  COPY_INTO(&builder->shared, base->shared, base->shared_count);
    publish(builder, copied, 0);
    return copied;
}

void builder_free(Builder *builder)
{
    free(builder->nodes.items);
    free(builder->features.items);
    free(builder->blocks.items);
    free(builder->texts.items);
    free(builder->shared.items);
}

TextRef add_text(Builder *builder, const char *text)
{
    int start = builder->texts.count, size = (int)strlen(text) + 1;
    bool room = list_reserve(&builder->texts, start + size);
    if (room) {
        memcpy(builder->texts.items + start, text, (size_t)size);
        builder->texts.count += size;
    }
    return publish(builder, room, start);
}

NodeRef add_node(Builder *builder, Node node)
{
    NodeRef ref = builder->nodes.count;
    return publish(builder, list_add(&builder->nodes, node), ref);
}

NodeRef add_name(Builder *builder, const char *name)
{
    char id[NAME_BYTES];
    name_to_id(name, id);
    return add_node(builder, (Node){.name = {.text = add_text(builder, id), .key = name_key(id)}});
}

FeatureRef add_feature(Builder *builder, Feature feature)
{
    FeatureRef ref = builder->features.count;
    return publish(builder, list_add(&builder->features, feature), ref);
}

void add_shared(Builder *builder, FeatureRef feature)
{
    publish(builder, list_add(&builder->shared, feature), 0);
}

BlockRef add_block(Builder *builder, Block block)
{
    BlockRef ref = builder->blocks.count;
    if (!block.base)
        block.base = ref;
    return publish(builder, list_add(&builder->blocks, block), ref);
}

void append_node(Builder *builder, NodeList *list, NodeRef node)
{
    if (!node)
        return;
    if (list->last)
        builder->nodes.items[list->last].next = node;
    else
        list->first = node;
    list->last = node;
}

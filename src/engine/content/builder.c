#include "engine/content/builder.h"

#include <string.h>

#include "engine/base/names.h"

/* Where entry 0 would lie, for a list whose first item is entry `first`. */
static const void *origin_of(const void *items, int first, size_t item_size)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): as a pointer, the sum would leave the array */
    return (const void *)((uintptr_t)items - (size_t)first * item_size);
}

/* Points the content at the lists again, since adding to one may have moved it. */
static void publish(Builder *builder)
{
    Content *content = &builder->content;
    content->own = (ContentLayer){
        .nodes = origin_of(builder->nodes.items, content->first_own.node, 1),
        .texts = origin_of(builder->texts.items, content->first_own.text, 1),
        .shared = origin_of(builder->shared.items, content->first_own.shared, sizeof(FeatureRef)),
    };
    content->features = builder->feature_places.items;
    content->blocks = builder->block_places.items;
    content->node_bytes = content->first_own.node + builder->nodes.count;
    content->feature_count = content->first_own.feature + builder->features.count;
    content->block_count = content->first_own.block + builder->blocks.count;
    content->text_size = content->first_own.text + builder->texts.count;
    content->shared_count = content->first_own.shared + builder->shared.count;
}

/* Returns `ref`, or 0 if its entry could not be added. */
static int32_t finish_adding(Builder *builder, bool added, int32_t ref)
{
    builder->failed |= !added;
    publish(builder);
    return added ? ref : 0;
}

/* Like `reserve`, but the old array is kept among the outgrown. */
static bool grow(Builder *builder, void *array_pointer, int *capacity, int wanted, size_t item_size)
{
    if (wanted <= *capacity)
        return true;
    void *old, *larger = NULL;
    int larger_capacity = 0;
    memcpy(&old, array_pointer, sizeof old);
    if (!reserve(&larger, &larger_capacity, wanted, item_size))
        return false;
    if (old && !list_add(&builder->outgrown, old)) {
        deallocate(larger);
        return false;
    }
    if (old)
        memcpy(larger, old, (size_t)*capacity * item_size);
    memcpy(array_pointer, &larger, sizeof larger);
    *capacity = larger_capacity;
    return true;
}

#define MAKE_ROOM(builder, list, more)                                                                       \
    grow(builder, &(list)->items, &(list)->capacity, (list)->count + (more), sizeof *(list)->items)

bool builder_init(Builder *builder, const Content *base)
{
    if (base) {
        *builder = (Builder){.content = *base};
        if (!list_reserve(&builder->feature_places, base->feature_count) ||
            !list_reserve(&builder->block_places, base->block_count)) {
            builder->failed = true;
            return false;
        }
        memcpy(builder->feature_places.items, base->features,
               (size_t)base->feature_count * sizeof(Feature *));
        memcpy(builder->block_places.items, base->blocks, (size_t)base->block_count * sizeof(Block *));
        return true;
    }
    /* Entry 0 of each table stands for "none". */
    *builder = (Builder){0};
    add_node(builder, (Node){0});
    add_feature(builder, (Feature){0});
    add_block(builder, default_block());
    append_text(builder, "");
    return !builder->failed;
}

void builder_tidy(Builder *builder)
{
    for (int i = 0; i < builder->outgrown.count; i++)
        deallocate(builder->outgrown.items[i]);
    builder->outgrown.count = 0;
}

void builder_free(Builder *builder)
{
    builder_tidy(builder);
    deallocate(builder->outgrown.items);
    deallocate(builder->nodes.items);
    deallocate(builder->features.items);
    deallocate(builder->blocks.items);
    deallocate(builder->feature_places.items);
    deallocate(builder->block_places.items);
    deallocate(builder->texts.items);
    deallocate(builder->shared.items);
    deallocate(builder->block_names.items);
}

TextRef append_text(Builder *builder, const char *text)
{
    TextRef ref = builder->content.text_size;
    int size = (int)strlen(text) + 1;
    bool room = MAKE_ROOM(builder, &builder->texts, size);
    if (room) {
        memcpy(builder->texts.items + builder->texts.count, text, (size_t)size);
        builder->texts.count += size;
    }
    return finish_adding(builder, room, ref);
}

TextRef add_text(Builder *builder, const char *text)
{
    TextRef *recent = &builder->recent_texts[id_key(text) % RECENT_ENTRIES];
    if (!*recent || strcmp(text_of(&builder->content, *recent), text) != 0)
        *recent = append_text(builder, text);
    return *recent;
}

NodeRef add_short_node(Builder *builder, size_t bytes, Node node)
{
    NodeRef ref = builder->content.node_bytes;
    /* The whole node is written, so that even the last one can be addressed as a Node. */
    bool room = MAKE_ROOM(builder, &builder->nodes, (int)sizeof node) &&
                (node.kind != BLOCK_NAME || list_add(&builder->block_names, ref));
    if (room) {
        memcpy(builder->nodes.items + builder->nodes.count, &node, sizeof node);
        builder->nodes.count += (int)bytes;
    }
    return finish_adding(builder, room, ref);
}

NodeRef add_node(Builder *builder, Node node)
{
    return add_short_node(builder, sizeof node, node);
}

NodeRef add_fixed_amount(Builder *builder, Amount amount)
{
    enum { SPREAD = 101 }; /* A prime, so that quantities and numbers fall in different places. */
    uint32_t hash = (uint32_t)amount.flat + (uint32_t)amount.of % (RECENT_ENTRIES - 1) * SPREAD;
    NodeRef *recent = &builder->recent_amounts[hash % RECENT_ENTRIES];
    if (!*recent || memcmp(&content_node(&builder->content, *recent)->amount, &amount, sizeof amount) != 0)
        *recent = add_short_node(builder, NODE_BYTES(amount), (Node){.amount = amount});
    return *recent;
}

NodeRef add_name(Builder *builder, const char *name)
{
    char id[NAME_BYTES];
    name_to_id(name, id);
    Node node = {.name = {.text = add_text(builder, id), .key = name_key(id)}};
    return add_short_node(builder, offsetof(Node, name.line), node);
}

FeatureRef add_feature(Builder *builder, Feature feature)
{
    FeatureRef ref = builder->content.feature_count;
    bool moves = builder->features.count == builder->features.capacity;
    bool room = list_reserve(&builder->feature_places, ref + 1) && MAKE_ROOM(builder, &builder->features, 1);
    if (room) {
        builder->features.items[builder->features.count++] = feature;
        for (FeatureRef each = moves ? builder->content.first_own.feature : ref; each <= ref; each++)
            builder->feature_places.items[each] =
                &builder->features.items[each - builder->content.first_own.feature];
    }
    return finish_adding(builder, room, ref);
}

void add_shared(Builder *builder, FeatureRef feature)
{
    finish_adding(builder, list_add(&builder->shared, feature), 0);
}

BlockRef add_block(Builder *builder, Block block)
{
    BlockRef ref = builder->content.block_count;
    if (!block.base)
        block.base = ref;
    bool moves = builder->blocks.count == builder->blocks.capacity;
    bool room = list_reserve(&builder->block_places, ref + 1) && MAKE_ROOM(builder, &builder->blocks, 1);
    if (room) {
        builder->blocks.items[builder->blocks.count++] = block;
        for (BlockRef each = moves ? builder->content.first_own.block : ref; each <= ref; each++)
            builder->block_places.items[each] =
                &builder->blocks.items[each - builder->content.first_own.block];
    }
    return finish_adding(builder, room, ref);
}

Node *edit_node(Builder *builder, NodeRef ref)
{
    return (Node *)(builder->nodes.items + (ref - builder->content.first_own.node));
}

Feature *edit_feature(Builder *builder, FeatureRef ref)
{
    return &builder->features.items[ref - builder->content.first_own.feature];
}

void append_node(Builder *builder, NodeList *list, NodeRef node)
{
    if (!node)
        return;
    if (list->last)
        edit_node(builder, list->last)->next = node;
    else
        list->first = node;
    list->last = node;
}

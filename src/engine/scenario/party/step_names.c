/* Each scenario numbers its content in its own way, so a step is found again by the names around it. */
#include "engine/base/names.h"
#include "engine/content/step_walk.h"
#include "engine/scenario/party/standing.h"

typedef struct {
    const Content *content;
    int kind;
    int32_t label; /* a key, or 0 */
    const Node *wanted;
    int wanted_place, passed;
    const Node *found;
} Search;

static int32_t label_key(const Content *content, const Node *step)
{
    return step->lasting.name ? content_node(content, step->lasting.name)->name.key : 0;
}

static void consider(void *context, const Node *step)
{
    Search *search = context;
    if (search->found || step->kind != search->kind || label_key(search->content, step) != search->label)
        return;
    if (search->wanted ? step == search->wanted : search->passed == search->wanted_place)
        search->found = step;
    else
        search->passed++;
}

static const Block *owner_of(const Content *content, FeatureRef ref)
{
    for (BlockRef owner = content->block_count - 1; owner > 0; owner--) {
        const Block *block = content_block(content, owner);
        if (ref >= block->first_feature && ref < block->first_feature + block->feature_count)
            return block;
    }
    return NULL;
}

bool name_step(const Content *content, FeatureRef ref, NodeRef node, StepName *name)
{
    const Feature *feature = content_feature(content, ref);
    const Node *step = content_node(content, node);
    Search search = {
        .content = content, .kind = step->kind, .label = label_key(content, step), .wanted = step};
    visit_steps_with_lent(content, feature, consider, &search);
    if (!search.found)
        return false;
    const Block *owner = feature->kind == KIND_SPELL ? NULL : owner_of(content, ref);
    *name = (StepName){.feature = feature->id,
                       .owner = owner ? owner->id : 0,
                       .label = search.label ? content_node(content, step->lasting.name)->name.text : 0,
                       .option = feature->options.index,
                       .kind = step->kind,
                       .earlier = search.passed};
    return true;
}

/* The latest of the features from `first` up to `end` that has it. */
static FeatureRef search_features(Search *search, int32_t key, int option, FeatureRef first, FeatureRef end)
{
    for (FeatureRef ref = end - 1; ref >= first; ref--) {
        const Feature *feature = content_feature(search->content, ref);
        if (feature->key != key || feature->options.index != option)
            continue;
        search->passed = 0;
        visit_steps_with_lent(search->content, feature, consider, search);
        if (search->found)
            return ref;
    }
    return 0;
}

static FeatureRef search_block(Search *search, int32_t key, int option, const Block *block)
{
    return search_features(search, key, option, block->first_feature,
                           block->first_feature + block->feature_count);
}

NodeRef find_named_step(const Content *content, const Content *names, const StepName *name,
                        const Block *likeliest, FeatureRef *feature)
{
    int32_t key = name_key(text_of(names, name->feature));
    Search search = {.content = content,
                     .kind = name->kind,
                     .label = name->label ? name_key(text_of(names, name->label)) : 0,
                     .wanted_place = name->earlier};
    *feature = search_block(&search, key, name->option, likeliest);
    if (!*feature && !name->owner)
        *feature = search_features(&search, key, name->option, 1, content->feature_count);
    int32_t owner = name->owner ? name_key(text_of(names, name->owner)) : 0;
    for (BlockRef ref = content->block_count - 1; owner && !*feature && ref > 0; ref--) {
        if (content_block(content, ref)->key == owner)
            *feature = search_block(&search, key, name->option, content_block(content, ref));
    }
    return *feature ? node_ref(content, search.found) : 0;
}

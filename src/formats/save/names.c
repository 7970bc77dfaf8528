/* Names for stat blocks, features and steps that hold however the tables are laid out: "ogre",
 * "own:fighter#1", "ogre/greatclub", "bless@effect". A number tells apart those that would share a name. */
#include <string.h>

#include "engine/base/names.h"
#include "formats/save/save.h"

static void write_ordinal(Writer *out, int earlier)
{
    if (earlier)
        write_text(out, "#%d", earlier);
}

static void write_block(Writer *out, const Content *content, BlockRef ref)
{
    bool own = ref >= builtin_content.block_count;
    int earlier = 0;
    for (BlockRef other = own ? builtin_content.block_count : 1; other < ref; other++)
        earlier += content_block(content, other)->key == content_block(content, ref)->key;
    write_text(out, "%s%s", own ? "own:" : "", text_of(content, content_block(content, ref)->id));
    write_ordinal(out, earlier);
}

static BlockRef owner_of(const Content *content, FeatureRef ref)
{
    for (BlockRef owner = 1; owner < content->block_count; owner++) {
        const Block *block = content_block(content, owner);
        if (ref >= block->first_feature && ref < block->first_feature + block->feature_count)
            return owner;
    }
    return 0;
}

static void write_feature(Writer *out, const Content *content, FeatureRef ref)
{
    BlockRef owner = owner_of(content, ref);
    bool own = ref >= builtin_content.feature_count;
    int earlier = 0;
    for (FeatureRef other = owner ? content_block(content, owner)->first_feature
                            : own ? builtin_content.feature_count
                                  : 1;
         other < ref; other++)
        earlier += content_feature(content, other)->key == content_feature(content, ref)->key &&
                   owner_of(content, other) == owner;
    if (owner)
        write_block(out, content, owner);
    write_text(out, "%s%s", owner ? "/" : own ? "own:" : "", feature_id(content, ref));
    write_ordinal(out, earlier);
}

/* Goes through a feature's steps of one kind, and stops at a given node or at a given place among them. */
typedef struct {
    const Content *content;
    int kind, place, passed;
    NodeRef wanted, found;
} Walk;

static void walk_keys(Walk *walk, const Key *keys, const void *owner);

static void walk_steps(Walk *walk, NodeRef first)
{
    FOR_NODES (step, walk->content, first) {
        NodeRef ref = node_ref(walk->content, step);
        if (!walk->found && step->kind == walk->kind &&
            (walk->wanted ? ref == walk->wanted : walk->passed == walk->place))
            walk->found = ref;
        if (walk->found)
            return;
        walk->passed += step->kind == walk->kind;
        walk_keys(walk, step_family.forms[step->kind].keys, step);
    }
}

static void walk_keys(Walk *walk, const Key *keys, const void *owner)
{
    for (const Key *key = keys; key->name; key++) {
        NodeRef first = (NodeRef)load_number((const char *)owner + key->offset, key->size);
        if (key->type == KEY_STEPS || key->type == KEY_ZONE)
            walk_steps(walk, first);
        FOR_NODES (node, walk->content, key->type == KEY_TRIGGERS || key->type == KEY_STEP_ROWS ? first : 0)
            walk_steps(walk, key->type == KEY_TRIGGERS ? node->trigger.steps : node->row.value);
    }
}

static const char *step_name(int kind)
{
    return step_family.forms[kind].keys[0].name;
}

static void write_step(Writer *out, const fray_scenario *scenario, NodeRef node)
{
    const Content *content = content_of(scenario);
    for (int i = 0; i < scenario->fixtures.count; i++) {
        if (scenario->fixtures.items[i].node == node) {
            write_text(out, "map@%d", i);
            return;
        }
    }
    for (FeatureRef ref = 1; ref < content->feature_count; ref++) {
        Walk walk = {.content = content, .kind = content_node(content, node)->kind, .wanted = node};
        walk_keys(&walk, feature_keys, content_feature(content, ref));
        if (walk.found) {
            write_feature(out, content, ref);
            write_text(out, "@%s", step_name(walk.kind));
            write_ordinal(out, walk.passed);
            return;
        }
    }
    out->failed = true;
}

void write_reference(Writer *out, const fray_scenario *scenario, SaveFieldType type, int32_t ref)
{
    if (type == SAVED_TEXT)
        write_text(out, "%s", text_of(content_of(scenario), ref));
    else if (type == SAVED_STEP)
        write_step(out, scenario, ref);
    else
        (type == SAVED_BLOCK ? write_block : write_feature)(out, content_of(scenario), ref);
}

static int32_t find_named(const fray_scenario *scenario, SaveFieldType type, const char *name, size_t length)
{
    const Content *content = content_of(scenario);
    Writer out = {0};
    int32_t found = 0;
    for (int32_t ref = 1;
         !found && ref < (type == SAVED_BLOCK ? content->block_count : content->feature_count); ref++) {
        if (!strstr(name, text_of(content, type == SAVED_BLOCK ? content_block(content, ref)->id
                                                               : content_feature(content, ref)->id)))
            continue;
        out.length = 0;
        write_reference(&out, scenario, type, ref);
        found = !out.failed && (size_t)out.length == length && memcmp(out.text, name, length) == 0 ? ref : 0;
    }
    free(out.text);
    return found;
}

static NodeRef find_step(const fray_scenario *scenario, const char *name)
{
    static const int lasting_kinds[] = {STEP_condition, STEP_effect, STEP_grapple, STEP_zone, STEP_summon};
    const char *at = strrchr(name, '@'), *number = at ? strchr(at, '#') : NULL;
    if (!at)
        return 0;
    if (at[1] >= '0' && at[1] <= '9') {
        long fixture = strtol(at + 1, NULL, 10);
        return fixture < scenario->fixtures.count ? scenario->fixtures.items[fixture].node : 0;
    }
    FeatureRef feature = find_named(scenario, SAVED_FEATURE, name, (size_t)(at - name));
    Walk walk = {
        .content = content_of(scenario), .kind = -1, .place = number ? (int)strtol(number + 1, NULL, 10) : 0};
    for (int i = 0; i < COUNT_OF(lasting_kinds); i++) {
        const char *kind = step_name(lasting_kinds[i]);
        walk.kind = strncmp(at + 1, kind, strlen(kind)) == 0 ? lasting_kinds[i] : walk.kind;
    }
    walk_keys(&walk, feature_keys, content_feature(walk.content, feature));
    return walk.found;
}

int32_t find_reference(const fray_scenario *scenario, SaveFieldType type, const char *name)
{
    const Content *content = content_of(scenario);
    if (type != SAVED_TEXT)
        return type == SAVED_STEP ? find_step(scenario, name)
                                  : find_named(scenario, type, name, strlen(name));
    for (TextRef text = 0; text < content->text_size; text += (TextRef)strlen(text_of(content, text)) + 1) {
        if (strcmp(text_of(content, text), name) == 0)
            return text;
    }
    /* Release 0.1.0 left capitals such as É in the ids that it made. */
    char id[NAME_BYTES];
    name_to_id(name, id);
    return strcmp(id, name) != 0 ? find_reference(scenario, type, id) : 0;
}

#include "formats/save/names.h"

#include <stdio.h>

#define SHARED_PREFIX "shared:"

void write_ordinal(Writer *out, int earlier)
{
    if (earlier)
        write_text(out, "#%d", earlier);
}

static void write_block_name(Writer *out, const Content *content, BlockRef ref)
{
    const Block *block = content_block(content, ref);
    bool own = ref >= builtin_content.block_count;
    int earlier = 0;
    for (BlockRef other = own ? builtin_content.block_count : 1; other < ref; other++)
        earlier += content_block(content, other)->key == block->key;
    write_text(out, "%s%s", own ? "own:" : "", text_of(content, block->id));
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

static bool is_shared(const Content *content, FeatureRef ref)
{
    FeatureRef first_option = ref - content_feature(content, ref)->options.index;
    for (int i = 0; i < content->shared_count; i++) {
        if (shared_feature(content, i) == first_option)
            return true;
    }
    return false;
}

static bool has_no_owner(const Content *content, FeatureRef ref)
{
    return !owner_of(content, ref);
}

/* It is part of a definition without being listed in it, as an action that an effect lends is. */
static bool is_lent(const Content *content, FeatureRef ref)
{
    return !owner_of(content, ref) && !is_shared(content, ref);
}

/* The id, numbered among the features from `first` on that have it too and pass `counts`, which may be NULL.
 */
static void write_numbered_id(Writer *out, const Content *content, FeatureRef ref, FeatureRef first,
                              bool (*counts)(const Content *content, FeatureRef ref))
{
    int earlier = 0;
    for (FeatureRef other = first; other < ref; other++) {
        if (content_feature(content, other)->key == content_feature(content, ref)->key)
            earlier += !counts || counts(content, other);
    }
    write_text(out, "%s", feature_id(content, ref));
    write_ordinal(out, earlier);
}

/* What a definition lends lies just before the features that it lists. What the map has comes last. */
static void write_lent_name(Writer *out, const Content *content, FeatureRef ref)
{
    FeatureRef first = ref, lender = ref;
    while (first > builtin_content.feature_count && is_lent(content, first - 1))
        first--;
    while (lender < content->feature_count && is_lent(content, lender))
        lender++;
    if (lender == content->feature_count)
        write_text(out, "map");
    else if (owner_of(content, lender))
        write_block_name(out, content, owner_of(content, lender));
    else
        write_feature_name(out, content, lender);
    write_text(out, "+");
    write_numbered_id(out, content, ref, first, NULL);
}

void write_feature_name(Writer *out, const Content *content, FeatureRef ref)
{
    BlockRef owner = owner_of(content, ref);
    if (owner) {
        write_block_name(out, content, owner);
        write_text(out, "/");
        write_numbered_id(out, content, ref, content_block(content, owner)->first_feature, NULL);
    } else if (ref < builtin_content.feature_count) {
        write_numbered_id(out, content, ref, 1, has_no_owner);
    } else if (is_shared(content, ref)) {
        write_text(out, SHARED_PREFIX);
        write_numbered_id(out, content, ref, builtin_content.feature_count, is_shared);
    } else {
        write_lent_name(out, content, ref);
    }
}

/* Version 1 numbered together all the user's features that no stat block lists. Only the scenario, once it is
 * read, can tell which one that is, so no migration can rewrite these names. */
static void write_version_1_name(Writer *out, const Content *content, FeatureRef ref)
{
    if (ref >= builtin_content.feature_count && has_no_owner(content, ref)) {
        write_text(out, "own:");
        write_numbered_id(out, content, ref, builtin_content.feature_count, has_no_owner);
    }
}

json_t *take_written_json(Writer *out)
{
    char *text = writer_finish(out);
    json_t *json = text ? json_string(text) : NULL;
    deallocate(text);
    return json;
}

json_t *block_name_json(const Content *content, BlockRef ref)
{
    Writer out = {0};
    write_block_name(&out, content, ref);
    return take_written_json(&out);
}

json_t *feature_name_json(const Content *content, FeatureRef ref)
{
    Writer out = {0};
    write_feature_name(&out, content, ref);
    return take_written_json(&out);
}

/* Release 0.1.0 left capitals such as É in the ids that it made, so a name that is not found as it is spelt
 * is looked for again as names are matched in a scenario. */
typedef enum { AS_SPELT, HOWEVER_SPELT, SPELLINGS } Spelling;

typedef struct {
    const char *name;
    size_t length;
    Spelling spelling;
} Wanted;

static bool could_hold(Wanted wanted, const char *id)
{
    return wanted.spelling == HOWEVER_SPELT || strstr(wanted.name, id);
}

/* An id can hold any character, so a name is not taken apart: each candidate's name is written and compared.
 */
static bool has_name(void (*write)(Writer *out, const Content *content, int32_t ref), const Content *content,
                     int32_t ref, Wanted wanted)
{
    Writer own = {0}, saved = {0};
    write(&own, content, ref);
    write_text(&saved, "%.*s", (int)wanted.length, wanted.name);
    bool same =
        own.text && saved.text && !own.failed && !saved.failed &&
        (wanted.spelling == AS_SPELT ? strcmp(own.text, saved.text) == 0 : same_name(own.text, saved.text));
    deallocate(own.text);
    deallocate(saved.text);
    return same;
}

BlockRef find_saved_block(const Content *content, const char *name)
{
    for (Wanted wanted = {.name = name, .length = strlen(name)}; wanted.spelling < SPELLINGS;
         wanted.spelling++) {
        BlockRef first = wanted.spelling == AS_SPELT ? 1 : builtin_content.block_count;
        for (BlockRef ref = first; ref < content->block_count; ref++) {
            if (could_hold(wanted, text_of(content, content_block(content, ref)->id)) &&
                has_name(write_block_name, content, ref, wanted))
                return ref;
        }
    }
    return 0;
}

FeatureRef find_saved_feature(const Content *content, const char *name, size_t length)
{
    for (Wanted wanted = {.name = name, .length = length}; wanted.spelling < SPELLINGS; wanted.spelling++) {
        FeatureRef first = wanted.spelling == AS_SPELT ? 1 : builtin_content.feature_count;
        for (FeatureRef ref = first; ref < content->feature_count; ref++) {
            if (could_hold(wanted, feature_id(content, ref)) &&
                (has_name(write_feature_name, content, ref, wanted) ||
                 has_name(write_version_1_name, content, ref, wanted)))
                return ref;
        }
    }
    /* In release 0.1.0 a feature under `gains` came second to the custom feat or item that it was written
     * for. */
    size_t second = strlen("#1");
    if (length > second && strncmp(name + length - second, "#1", second) == 0 && memchr(name, '/', length))
        return find_saved_feature(content, name, length - second);
    return 0;
}

static TextRef find_text(const Content *content, const char *text)
{
    for (TextRef ref = 0; ref < content->text_size; ref += (TextRef)strlen(text_of(content, ref)) + 1) {
        if (strcmp(text_of(content, ref), text) == 0)
            return ref;
    }
    return 0;
}

TextRef find_saved_id(const Content *content, const char *id)
{
    char respelt[NAME_BYTES];
    name_to_id(id, respelt);
    TextRef found = find_text(content, id);
    return found ? found : find_text(content, respelt);
}

FeatureRef limited_namesake(const Content *content, FeatureRef ref)
{
    const Feature *feature = content_feature(content, ref);
    if (is_limited(feature) || feature->limits.pool)
        return ref;
    FOR_FEATURES (other, content_block(content, owner_of(content, ref))) {
        if (content_feature(content, other)->key == feature->key &&
            is_limited(content_feature(content, other)))
            return other;
    }
    return ref;
}

bool shared_id_in(const char *name, char id[NAME_BYTES])
{
    if (strncmp(name, SHARED_PREFIX, strlen(SHARED_PREFIX)) != 0)
        return false;
    name += strlen(SHARED_PREFIX);
    snprintf(id, NAME_BYTES, "%.*s", (int)strcspn(name, "#@+"), name);
    return true;
}

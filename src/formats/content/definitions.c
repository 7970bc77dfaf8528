#include "formats/content/definitions.h"

#include "engine/base/names.h"
#include "formats/character/character.h"

/* Whether a map with no "class" is meant as a character, and not as a stat block. */
static bool lacks_its_class(const Item *map)
{
    if (item_at(map, "hp"))
        return false;
    FOR_ITEMS (item, map) {
        if (find_key(character_keys, item->key->text) && !find_key(block_keys, item->key->text))
            return true;
    }
    return false;
}

static void read_creature(Reader *reader, const Item *map, BlockRef first_in_file)
{
    if (!expect_kind(reader, map, ITEM_MAP, "a stat block such as {id: soldier, ac: 16, hp: 12}"))
        return;
    const Content *content = &reader->builder->content;
    const Item *id = item_at(map, "id"), *name = item_at(map, "name");
    if (!id && !name) {
        check_keys(reader, map, (const Key *[]){block_keys, character_keys, NULL});
        complain(reader, map, "a stat block needs an \"id\" or a \"name\"");
        return;
    }
    Block block = default_block();
    name_both_ways(reader, id, name, &block.id, &block.name);
    for (BlockRef earlier = first_in_file; earlier < content->block_count; earlier++) {
        if (same_name(text_of(content, content_block(content, earlier)->id), text_of(content, block.id)))
            complain(reader, id ? id : name, "\"%s\" is defined twice; give one another id",
                     text_of(content, block.id));
    }
    if (item_at(map, "class"))
        read_character(reader, map, block, NULL);
    else if (!lacks_its_class(map))
        read_block_over(reader, map, block, NULL);
    else if (check_keys(reader, map, (const Key *[]){block_keys, character_keys, NULL}))
        complain(reader, map, "a character needs a \"class\"");
}

static void read_creatures(Reader *reader, const Item *list)
{
    enum { MAX_CREATURES_IN_FILE = 5000 };
    if (!list)
        return;
    if (list->count > MAX_CREATURES_IN_FILE)
        complain(reader, list, "a file holds 5,000 stat blocks at most");
    BlockRef first_in_file = reader->builder->content.block_count;
    Parts parts = begin_parts(reader);
    FOR_MANY (item, list) {
        read_creature(reader, item, first_in_file);
        if (!next_part(&parts))
            note_broken_definition(reader, item);
    }
    end_parts(&parts);
}

static void read_shared(Reader *reader, const Item *list, FeatureKind kind)
{
    if (!list)
        return;
    Parts parts = begin_parts(reader);
    FOR_MANY (item, list) {
        Features features = {0};
        read_feature(reader, item, kind, &features);
        FeatureRange range = add_features(reader, &features);
        if (item_at(item, "casts"))
            complain(reader, item, "a feature that casts spells belongs in a stat block");
        if (range.count)
            add_shared(reader->builder, range.first);
        if (!next_part(&parts))
            note_broken_definition(reader, item);
    }
    end_parts(&parts);
}

void read_definitions(Reader *reader, const Item *root)
{
    Parts parts = begin_parts(reader);
    read_shared(reader, item_at(root, "features"), KIND_TRAIT);
    next_part(&parts);
    read_shared(reader, item_at(root, "spells"), KIND_SPELL);
    next_part(&parts);
    read_creatures(reader, item_at(root, "creatures"));
    end_parts(&parts);
}

void read_core_rules(Reader *reader, const Item *root)
{
    ContentIndex *index = &reader->builder->content.index;
    const Item *conditions = item_at(root, "conditions"), *standard = item_at(root, "standard_actions");
    Features features = {0};
    FOR_MANY (item, conditions) {
        const Item *name = item_at(item, "name");
        read_feature(reader, item, KIND_CONDITION, &features);
        index->conditions[read_word(reader, name ? name : item, &condition_words)] =
            add_features(reader, &features).first;
    }
    FOR_ITEMS (entry, item_at(root, "rule_words")) {
        int rule = read_word(reader, entry->key, &rule_words);
        read_value(reader, entry, &(Key){.type = KEY_MODIFIERS}, &index->rule_meanings[rule]);
    }
    if (standard) {
        FOR_MANY (item, standard)
            read_feature(reader, item, KIND_ACTION, &features);
        index->standard = add_features(reader, &features);
    }
    read_shared(reader, item_at(root, "weapons"), KIND_WEAPON);
    read_shared(reader, item_at(root, "armor"), KIND_ARMOR);
}

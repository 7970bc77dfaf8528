/* Reads features and stat blocks, and lays a member's overrides over a block. */
#include <stdio.h>

#include "base/names.h"
#include "yaml/reader.h"

enum { MAX_FEATURES = 512 };

static const char *const sections[] = {
    [KIND_TRAIT] = "traits",
    [KIND_ACTION] = "actions",
    [KIND_BONUS_ACTION] = "bonus_actions",
    [KIND_REACTION] = "reactions",
    [KIND_LEGENDARY_ACTION] = "legendary_actions",
    [KIND_SPELL] = "spells",
};

FeatureRef read_shared_name(Reader *reader, const Item *item)
{
    const Content *content = &reader->builder->content;
    FeatureRef shared = find_shared(content, name_key(read_name(reader, item)));
    if (shared)
        return shared;
    Suggestion suggestion;
    suggestion_start(&suggestion, item->text);
    for (int i = 0; i < content->shared_count; i++)
        suggestion_offer(&suggestion, feature_id(content, content->shared[i]));
    return complain(reader, item, "no shared feature named \"%s\"%s", item->text,
                    suggestion.best ? suggestion_hint(&suggestion) : "; `fray list features` shows them");
}

/* Either of `id` and `name` gives the other. */
static void name_both_ways(Reader *reader, const Item *id, const Item *name, TextRef *id_text,
                           TextRef *name_text)
{
    char derived[NAME_BYTES];
    name_to_id(read_name(reader, name ? name : id), derived);
    *id_text = add_text(reader->builder, id ? read_name(reader, id) : derived);
    Writer title = {0};
    write_title(&title, derived);
    *name_text = add_text(reader->builder, name ? name->text : title.text ? title.text : "");
    reader->builder->failed |= title.failed;
    free(title.text);
}

static void add_finished(Reader *reader, const Item *place, Feature feature)
{
    const Content *content = &reader->builder->content;
    const char *problem = finish_feature(content, &feature);
    if (problem)
        complain(reader, place, "%s", problem);
    feature.key = name_key(text_of(content, feature.id));
    add_feature(reader->builder, feature);
}

/* A feature is a map of keys, perhaps `like` a shared one, or just a shared one's name. */
static void read_feature(Reader *reader, const Item *item, FeatureKind kind)
{
    const Item *like = item->kind == ITEM_TEXT ? item : item_at(item, "like");
    Feature feature = reader->builder->content.features[like ? read_shared_name(reader, like) : 0];
    if (feature.kind != (int32_t)kind)
        feature.cost = COST_USUAL;
    if (feature.support != SUPPORT_NO_COMBAT_EFFECT)
        feature.support = SUPPORT_FULL;
    feature.kind = (int32_t)kind;
    if (like != item) {
        read_keys(reader, item, feature_keys, NULL, &feature);
        const Item *id = item_at(item, "id"), *name = item_at(item, "name");
        if (id || name)
            name_both_ways(reader, id, name, &feature.id, &feature.name);
        else if (!like)
            complain(reader, item, "a feature needs an \"id\" or a \"name\"");
    }
    add_finished(reader, item, feature);
}

static void read_spell(Reader *reader, const Item *item)
{
    Feature spell = {.kind = KIND_SPELL, .missing = add_text(reader->builder, "spells are not run")};
    name_both_ways(reader, NULL, item, &spell.id, &spell.name);
    add_finished(reader, item, spell);
}

static void read_multiattack(Reader *reader, const Item *item)
{
    Feature feature = {.kind = KIND_ACTION, .plans = read_plans(reader, item)};
    feature.id = add_text(reader->builder, "multiattack");
    feature.name = add_text(reader->builder, "Multiattack");
    if (feature.plans)
        add_finished(reader, item, feature);
}

static bool names_its_attacks(const Content *content, const Feature *multiattack)
{
    return content->nodes[content->nodes[multiattack->plans].value].share.names != 0;
}

/* A Multiattack that names attacks goes when they are replaced; a plain count stays. */
static bool is_replaced(const Content *content, const Item *map, const Feature *feature)
{
    bool section_replaced = item_at(map, sections[feature->kind]) != NULL;
    if (!feature->plans)
        return section_replaced;
    return item_at(map, "multiattack") || (section_replaced && names_its_attacks(content, feature));
}

static void read_section(Reader *reader, const Item *map, const Block *base, FeatureKind kind)
{
    const Content *content = &reader->builder->content;
    const Item *multiattack = item_at(map, "multiattack"), *list = item_at(map, sections[kind]);
    if (kind == KIND_ACTION && multiattack)
        read_multiattack(reader, multiattack);
    FOR_FEATURES (ref, base) {
        if (content->features[ref].kind == (int32_t)kind &&
            !is_replaced(content, map, &content->features[ref]))
            add_feature(reader->builder, content->features[ref]);
    }
    if (list) {
        FOR_MANY (item, list) {
            if (kind == KIND_SPELL)
                read_spell(reader, item);
            else
                read_feature(reader, item, kind);
        }
    }
}

static FeatureRef check_name(Reader *reader, const Item *map, const Block *block, const Node *name)
{
    const Content *content = &reader->builder->content;
    FeatureRef named = find_feature(content, block, name->name.key);
    if (named)
        return named;
    Suggestion suggestion;
    suggestion_start(&suggestion, text_of(content, name->name.text));
    FOR_FEATURES (ref, block)
        suggestion_offer(&suggestion, feature_id(content, ref));
    return complain(reader, map, "\"%s\" has no action named \"%s\"%s", text_of(content, block->id),
                    text_of(content, name->name.text), suggestion_hint(&suggestion));
}

/* What leans on a feature that is not run is itself only partly run. */
static void check_names(Reader *reader, const Item *map, const Block *block, FeatureRef user, NodeRef names)
{
    const Content *content = &reader->builder->content;
    FOR_NODES (name, content, names) {
        const Feature *named = &content->features[check_name(reader, map, block, name)];
        if (named->usable || content->features[user].missing || reader->failed)
            continue;
        char missing[NAME_BYTES + 32];
        snprintf(missing, sizeof missing, "its use of %s", text_of(content, named->name));
        reader->builder->features.items[user].missing = add_text(reader->builder, missing);
        reader->builder->features.items[user].support = SUPPORT_PARTIAL;
    }
}

static void check_steps(Reader *reader, const Item *map, const Block *block, FeatureRef user, NodeRef steps)
{
    FOR_NODES (step, &reader->builder->content, steps) {
        bool branches = step->kind == STEP_if || step->kind == STEP_to || step->kind == STEP_each;
        bool tests = step->kind == STEP_save || step->kind == STEP_check || step->kind == STEP_attack_roll;
        if (step->kind == STEP_use)
            check_names(reader, map, block, user, step->grant.value);
        if (branches || tests) {
            check_steps(reader, map, block, user, tests ? step->test.fail : step->branch.then);
            check_steps(reader, map, block, user, tests ? step->test.success : step->branch.otherwise);
        }
    }
}

static void check_feature(Reader *reader, const Item *map, const Block *block, FeatureRef ref)
{
    const Content *content = &reader->builder->content;
    const Feature *feature = &content->features[ref];
    FeatureRef first = find_own_feature(content, block, feature->key);
    if (first != ref && feature->kind != KIND_SPELL && (feature->usable || content->features[first].usable))
        complain(reader, map, "\"%s\" has two features named \"%s\"; give one another id",
                 text_of(content, block->id), feature_id(content, ref));
    if (feature->plans && ref != block->multiattack)
        complain(reader, map, "a creature has one Multiattack; list its other choices in that one");
    FOR_NODES (plan, content, feature->plans) {
        const Item *place = item_at(map, "multiattack");
        FOR_NODES (share, content, plan->value)
            check_names(reader, place ? place : map, block, ref, share->share.names);
    }
    check_names(reader, map, block, ref, feature->grants);
    check_steps(reader, map, block, ref, feature->steps);
    check_steps(reader, map, block, ref, feature->on_hit);
    check_steps(reader, map, block, ref, feature->on_miss);
    FOR_NODES (trigger, content, feature->triggers)
        check_steps(reader, map, block, ref, trigger->trigger.steps);
    if (feature->kind == KIND_LEGENDARY_ACTION && !block->legendary_uses)
        complain(reader, map, "legendary actions need \"legendary_uses\"");
}

static BlockRef read_block_over(Reader *reader, const Item *map, Block block, const Key *other_keys)
{
    Builder *builder = reader->builder;
    const Block base = block;
    const Item *spellcasting = item_at(map, "spellcasting"), *gains = item_at(map, "gains");
    read_keys(reader, map, block_keys, other_keys, &block);
    if (spellcasting)
        read_keys(reader, spellcasting, spellcasting_keys, NULL, &block);
    if (block.ac == UNSET || block.hp == UNSET)
        complain(reader, map, "a stat block needs \"%s\"", block.ac == UNSET ? "ac" : "hp");
    if (item_at(map, "hp") && !item_at(map, "hit_dice"))
        block.hit_dice = 0;
    if (item_at(map, "cr") && !item_at(map, "xp"))
        block.xp = UNSET;

    block.first_feature = builder->features.count;
    for (int kind = KIND_TRAIT; kind <= KIND_SPELL; kind++)
        read_section(reader, map, &base, (FeatureKind)kind);
    if (gains) {
        FOR_MANY (item, gains)
            read_feature(reader, item, KIND_TRAIT);
    }
    block.feature_count = builder->features.count - block.first_feature;
    if (block.feature_count > MAX_FEATURES)
        return complain(reader, map, "a creature has 512 features at most");
    finish_block(&builder->content, &block);
    FOR_FEATURES (ref, &block)
        check_feature(reader, map, &block, ref);
    return add_block(builder, block);
}

BlockRef read_variation(Reader *reader, const Item *member, BlockRef base, const Key *member_keys)
{
    FOR_ITEMS (item, member) {
        if (!find_key(member_keys, item->key->text))
            return read_block_over(reader, member, reader->builder->content.blocks[base], member_keys);
    }
    return base;
}

static void read_creature(Reader *reader, const Item *map, BlockRef first_in_file)
{
    if (!expect_kind(reader, map, ITEM_MAP, "a stat block such as {id: soldier, ac: 16, hp: 12}"))
        return;
    const Content *content = &reader->builder->content;
    const Item *id = item_at(map, "id"), *name = item_at(map, "name");
    if (!id && !name) {
        read_keys(reader, map, block_keys, NULL, &(Block){0});
        complain(reader, map, "a stat block needs an \"id\" or a \"name\"");
        return;
    }
    Block block = default_block();
    name_both_ways(reader, id, name, &block.id, &block.name);
    for (BlockRef earlier = first_in_file; earlier < content->block_count; earlier++) {
        if (same_name(text_of(content, content->blocks[earlier].id), text_of(content, block.id)))
            complain(reader, id ? id : name, "\"%s\" is defined twice; give one another id",
                     text_of(content, block.id));
    }
    read_block_over(reader, map, block, NULL);
}

void read_definitions(Reader *reader, const Item *root)
{
    enum { MAX_CREATURES_IN_FILE = 5000 };
    Builder *builder = reader->builder;
    const Item *features = item_at(root, "features"), *creatures = item_at(root, "creatures");
    if (features) {
        FOR_MANY (item, features) {
            read_feature(reader, item, KIND_TRAIT);
            add_shared(builder, builder->features.count - 1);
        }
    }
    if (!creatures)
        return;
    if (creatures->count > MAX_CREATURES_IN_FILE)
        complain(reader, creatures, "a file holds 5,000 stat blocks at most");
    BlockRef first_in_file = builder->blocks.count;
    FOR_MANY (item, creatures)
        read_creature(reader, item, first_in_file);
}

void read_core_rules(Reader *reader, const Item *root)
{
    Builder *builder = reader->builder;
    ContentIndex *index = &builder->content.index;
    const Item *conditions = item_at(root, "conditions"), *standard = item_at(root, "standard_actions");
    if (conditions) {
        FOR_MANY (item, conditions) {
            const Item *name = item_at(item, "name");
            read_feature(reader, item, KIND_CONDITION);
            index->conditions[read_word(reader, name ? name : item, &condition_words)] =
                builder->features.count - 1;
        }
    }
    if (standard) {
        index->standard.first = builder->features.count;
        FOR_MANY (item, standard)
            read_feature(reader, item, KIND_ACTION);
        index->standard.count = builder->features.count - index->standard.first;
    }
}

/* Reads stat blocks, and lays a member's overrides over a block. */
#include <stdio.h>

#include "engine/base/names.h"
#include "engine/content/finish.h"
#include "engine/content/known_names.h"
#include "engine/content/node_lists.h"
#include "formats/yaml/reader.h"

enum { MAX_FEATURES = 2048 };

static const char *const sections[] = {
    [KIND_TRAIT] = "traits",
    [KIND_ACTION] = "actions",
    [KIND_BONUS_ACTION] = "bonus_actions",
    [KIND_REACTION] = "reactions",
    [KIND_LEGENDARY_ACTION] = "legendary_actions",
    [KIND_LAIR_ACTION] = "lair_actions",
    [KIND_SPELL] = "spells",
};

static void read_multiattack(Reader *reader, const Item *item, Features *into)
{
    Feature feature = {.kind = KIND_ACTION, .multiattack_plans = read_plans(reader, item)};
    feature.id = add_text(reader->builder, "multiattack");
    feature.name = add_text(reader->builder, "Multiattack");
    if (feature.multiattack_plans)
        keep_feature(reader, item, feature, into);
}

static bool names_its_attacks(const Content *content, const Feature *multiattack)
{
    return content_node(content, content_node(content, multiattack->multiattack_plans)->plan.shares)
               ->share.names != 0;
}

/* A Multiattack that names attacks goes when they are replaced; a plain count stays. */
static bool is_replaced(const Content *content, const Item *map, const Feature *feature)
{
    bool section_replaced = item_at(map, sections[feature->kind]) != NULL;
    if (!feature->multiattack_plans)
        return section_replaced || (feature->gear.properties && item_at(map, "weapons"));
    bool attacks_replaced = section_replaced || item_at(map, "weapons");
    return item_at(map, "multiattack") || (attacks_replaced && names_its_attacks(content, feature));
}

/* The spells that a feature casts stay right behind it. */
static void read_section(Reader *reader, const Item *map, const Block *base, FeatureKind kind, Features *into)
{
    const Content *content = &reader->builder->content;
    const Item *multiattack = item_at(map, "multiattack"), *list = item_at(map, sections[kind]),
               *weapons = item_at(map, "weapons");
    Parts parts = begin_parts(reader);
    if (kind == KIND_ACTION && multiattack)
        read_multiattack(reader, multiattack, into);
    next_part(&parts);
    FOR_FEATURES (ref, base) {
        const Feature *owner =
            content_feature(content, ref - content_feature(content, ref)->spell.parent_distance);
        if (owner->kind == kind && !is_replaced(content, map, owner))
            reader->builder->failed |= !list_add(into, *content_feature(content, ref));
    }
    if (kind == KIND_ACTION && weapons) {
        FOR_MANY (item, weapons) {
            read_weapon(reader, item, into);
            next_part(&parts);
        }
    }
    FOR_MANY (item, list) {
        if (kind == KIND_SPELL)
            read_known_spell(reader, item, -1, into);
        else
            read_feature(reader, item, kind, into);
        next_part(&parts);
    }
    end_parts(&parts);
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
    static const char *const kinds[] = {"attack", "melee", "weapon", "spell", "item"};
    const Content *content = &reader->builder->content;
    FOR_NODES (name, content, names) {
        if (find_word(&(Vocabulary){"", COUNT_OF(kinds), kinds}, text_of(content, name->name.text)) >= 0)
            continue;
        const Feature *named = content_feature(content, check_name(reader, map, block, name));
        if (named->derived.usable || named->spell.child_count || content_feature(content, user)->missing ||
            reader->failed)
            continue;
        char missing[NAME_BYTES + 32];
        snprintf(missing, sizeof missing, "its use of %s", text_of(content, named->name));
        TextRef text = add_text(reader->builder, missing);
        edit_feature(reader->builder, user)->missing = text;
        edit_feature(reader->builder, user)->support = SUPPORT_PARTIAL;
    }
}

typedef struct {
    Reader *reader;
    const Item *map;
    const Block *block;
    FeatureRef user;
} Usage;

static void check_use(void *context, const Node *step)
{
    const Usage *usage = context;
    if (step->kind == STEP_use)
        check_names(usage->reader, usage->map, usage->block, usage->user, step->grant.value);
}

static void check_steps(Reader *reader, const Item *map, const Block *block, FeatureRef user, NodeRef steps)
{
    visit_steps(&reader->builder->content, steps, check_use, &(Usage){reader, map, block, user});
}

static void check_feature(Reader *reader, const Item *map, const Block *block, FeatureRef ref)
{
    const Content *content = &reader->builder->content;
    const Feature *feature = content_feature(content, ref);
    FeatureRef first = find_own_feature(content, block, feature->key);
    if (first != ref - feature->options.index && feature->kind != KIND_SPELL &&
        content_feature(content, first)->kind != KIND_SPELL && feature->derived.usable &&
        content_feature(content, first)->derived.usable)
        complain(reader, map, "\"%s\" has two features named \"%s\"; give one another id",
                 text_of(content, block->id), feature_id(content, ref));
    if (feature->multiattack_plans && ref != block->derived.multiattack)
        complain(reader, map, "a creature has one Multiattack; list its other choices in that one");
    FOR_NODES (plan, content, feature->multiattack_plans) {
        const Item *place = item_at(map, "multiattack");
        FOR_NODES (share, content, plan->plan.shares)
            check_names(reader, place ? place : map, block, ref, share->share.names);
    }
    check_names(reader, map, block, ref, feature->grants);
    if (feature->limits.pool && feature->kind != KIND_SPELL)
        check_name(reader, map, block, content_node(content, feature->limits.pool));
    if (feature->kind != KIND_SPELL)
        check_steps(reader, map, block, ref, feature->steps);
    check_steps(reader, map, block, ref, feature->attack.on_hit);
    check_steps(reader, map, block, ref, feature->attack.on_miss);
    FOR_NODES (trigger, content, feature->triggers)
        check_steps(reader, map, block, ref, trigger->trigger.steps);
    if (feature->kind == KIND_LEGENDARY_ACTION && !block->legendary_uses)
        complain(reader, map, "legendary actions need \"legendary_uses\"");
}

/* Armor sets the AC only where the file does not. */
static void read_armor(Reader *reader, const Item *map, Block *block)
{
    const Item *armor = item_at(map, "armor");
    if (!armor)
        return;
    block->armor = same_name(armor->text, "none") ? 0 : read_shared_name(reader, armor, KIND_ARMOR);
    int dex = block_modifier(block, DEX);
    if (!item_at(map, "ac"))
        block->ac =
            2 * block->shield +
            (block->armor ? armor_class_of(content_feature(&reader->builder->content, block->armor), dex)
                          : 10 + dex);
}

static void move_into_lair(const Item *map, Block *block, Features *features)
{
    if (block->lair.legendary_uses && !item_at(map, "legendary_uses"))
        block->legendary_uses = block->lair.legendary_uses;
    if (block->lair.xp && !item_at(map, "xp"))
        block->xp = block->lair.xp;
    for (int i = 0; i < features->count; i++)
        features->items[i].limits.uses =
            max_of(features->items[i].limits.uses, features->items[i].limits.lair_uses);
}

/* Returns whether the map has no unknown key. */
static bool read_statistics(Reader *reader, const Item *map, Block *block, const Key *other_keys)
{
    const Item *spellcasting = item_at(map, "spellcasting");
    Parts parts = begin_parts(reader);
    bool keys_are_known = read_keys(reader, map, block_keys, other_keys, block);
    next_part(&parts);
    if (spellcasting)
        read_keys(reader, spellcasting, spellcasting_keys, NULL, block);
    if (!reader->failed && block->spellcasting.pact_level && item_at(map, "slots"))
        block->spellcasting.pact_slots = block->slots[block->spellcasting.pact_level - 1];
    next_part(&parts);
    read_armor(reader, map, block);
    next_part(&parts);
    if (keys_are_known && block->ac == UNSET)
        complain(reader, map, "a stat block needs \"ac\"");
    next_part(&parts);
    if (keys_are_known && block->hp == UNSET)
        complain(reader, map, "a stat block needs \"hp\"");
    end_parts(&parts);
    if (item_at(map, "hp") && !item_at(map, "hit_dice"))
        block->hit_dice = 0;
    if (item_at(map, "cr") && !item_at(map, "xp"))
        block->xp = UNSET;
    return keys_are_known;
}

/* A trait that is not run, such as a character's custom feat, gives way to a later feature of its name. */
static void drop_traits_now_written(Features *features, int first_gained)
{
    int kept = 0;
    for (int i = 0; i < features->count; i++) {
        const Feature *feature = &features->items[i];
        bool is_written = false;
        if (i < first_gained && feature->kind == KIND_TRAIT && feature->support == SUPPORT_NONE &&
            !feature->spell.child_count) {
            for (int gained = first_gained; gained < features->count; gained++)
                is_written |= features->items[gained].key == feature->key;
        }
        if (!is_written)
            features->items[kept++] = *feature;
    }
    features->count = kept;
}

static void read_features(Reader *reader, const Item *map, const Block *base, Features *into)
{
    const Item *gains = item_at(map, "gains");
    Parts parts = begin_parts(reader);
    for (int kind = KIND_TRAIT; kind <= KIND_SPELL; kind++) {
        read_section(reader, map, base, (FeatureKind)kind, into);
        next_part(&parts);
    }
    int first_gained = into->count;
    FOR_MANY (item, gains) {
        read_feature(reader, item, KIND_TRAIT, into);
        next_part(&parts);
    }
    drop_traits_now_written(into, first_gained);
    end_parts(&parts);
}

/* What is missing from `built` may hold any pool, so only a near miss of one in `written` is a mistake. */
static void check_pool_spelling(Reader *reader, const Item *map, const Block *built, const Features *written,
                                const Feature *spender)
{
    const Content *content = &reader->builder->content;
    if (!spender->limits.pool || spender->kind == KIND_SPELL)
        return;
    const Node *pool = content_node(content, spender->limits.pool);
    FOR_FEATURES (ref, built) {
        if (content_feature(content, ref)->key == pool->name.key)
            return;
    }
    Suggestion suggestion;
    suggestion_start(&suggestion, text_of(content, pool->name.text));
    for (int i = 0; i < written->count; i++) {
        const Feature *feature = &written->items[i];
        if (feature->key == pool->name.key)
            return;
        if (feature != spender && feature->limits.uses)
            suggestion_offer(&suggestion, text_of(content, feature->id));
    }
    const char *hint = suggestion_hint(&suggestion);
    if (*hint)
        complain(reader, map, "\"%s\" has no action named \"%s\"%s", text_of(content, built->id),
                 text_of(content, pool->name.text), hint);
}

/* The reader's owner, if it has one, is as much of a character as could be built. */
void check_block_keys(Reader *reader, const Item *map, const Key *other_keys)
{
    const Block *built = reader->owner;
    reader->owner = NULL;
    const Block empty = default_block();
    Block block = empty;
    Features features = {0};
    block.ac = block.hp = 1;
    Parts parts = begin_parts(reader);
    read_statistics(reader, map, &block, other_keys);
    next_part(&parts);
    reader->owner = &block;
    read_features(reader, map, &empty, &features);
    reader->owner = NULL;
    bool all_were_read = next_part(&parts);
    for (int i = 0; built && all_were_read && i < features.count; i++) {
        check_pool_spelling(reader, map, built, &features, &features.items[i]);
        next_part(&parts);
    }
    end_parts(&parts);
    deallocate(features.items);
}

BlockRef read_block_over(Reader *reader, const Item *map, Block block, const Key *other_keys)
{
    Builder *builder = reader->builder;
    const Block base = block;
    Parts parts = begin_parts(reader);
    bool keys_are_known = read_statistics(reader, map, &block, other_keys);
    bool uses_are_known = next_part(&parts) || block.legendary_uses || !item_at(map, "legendary_uses");

    Features features = {0};
    reader->owner = &block;
    read_features(reader, map, &base, &features);
    bool is_whole = next_part(&parts) && keys_are_known && uses_are_known;
    reader->owner = NULL;
    /* Lair Actions are given to be used, so they put a creature in its lair unless it says otherwise. */
    if (item_at(map, "lair_actions") && !item_at(map, "in_lair") && !base.derived.has_lair_actions)
        block.lair.is_inside = true;
    if (block.lair.is_inside)
        move_into_lair(map, &block, &features);
    FeatureRange range = add_features(reader, &features);
    block.first_feature = range.first;
    block.feature_count = range.count;
    block.key = name_key(text_of(&builder->content, block.id));
    if (block.feature_count > MAX_FEATURES)
        return complain(reader, map, "a creature has 2,048 features at most");
    finish_block(&builder->content, &block);
    FOR_FEATURES (ref, &block) {
        if (is_whole)
            check_feature(reader, map, &block, ref);
        next_part(&parts);
    }
    end_parts(&parts);
    return add_block(builder, block);
}

BlockRef read_variation(Reader *reader, const Item *member, BlockRef base, const Key *member_keys)
{
    if (content_block(&reader->builder->content, base)->character)
        refuse_key(reader, member, "level", "a character's level is set where its \"class\" is");
    FOR_ITEMS (item, member) {
        if (!find_key(member_keys, item->key->text))
            return read_block_over(reader, member, *content_block(&reader->builder->content, base),
                                   member_keys);
    }
    return base;
}

void check_block_names(Reader *reader, NodeRef first_node)
{
    const Content *content = &reader->builder->content;
    Parts parts = begin_parts(reader);
    for (int i = 0; i < reader->builder->block_names.count; i++) {
        NodeRef ref = reader->builder->block_names.items[i];
        const Node *node = content_node(content, ref);
        if (ref < first_node || node->name.key == known_key(NAME_FORM) ||
            node->name.key == known_key(NAME_TARGET) || find_block_by_key(content, node->name.key))
            continue;
        char problem[sizeof reader->error->message];
        explain_unknown_block(content, text_of(content, node->name.text), problem, sizeof problem);
        if (!fail_if_broken(reader, text_of(content, node->name.text)) && !fail_if_lost(reader))
            complain(reader, &(Item){.kind = ITEM_TEXT, .line = node->name.line, .column = node->name.column},
                     "%s", problem);
        next_part(&parts);
    }
    end_parts(&parts);
}

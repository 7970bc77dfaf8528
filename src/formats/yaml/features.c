/* Reads features, with their options, and the spells and weapons that a creature has by name. */
#include <stdio.h>

#include "engine/base/names.h"
#include "engine/content/finish.h"
#include "engine/content/support.h"
#include "formats/yaml/building_blocks.h"
#include "formats/yaml/loose_names.h"
#include "formats/yaml/reader.h"

/* Returns 0 unless just one fits and it is built in. The user's own go by their exact names, which is how a
 * save knows that they are used. */
static FeatureRef find_loosely(const Content *content, FeatureKind kind, const char *name)
{
    int32_t key = 0;
    for (int i = 0; i < content->shared_count; i++) {
        const Feature *feature = content_feature(content, shared_feature(content, i));
        if (feature->kind != kind || !loosely_same_name(text_of(content, feature->id), name))
            continue;
        if (key && key != feature->key)
            return 0;
        key = feature->key;
    }
    FeatureRef found = key ? find_shared(content, kind, key) : 0;
    return found < content->first_own.feature ? found : 0;
}

static FeatureRef find_as_written(const Content *content, FeatureKind kind, const char *name)
{
    FeatureRef found = find_shared(content, kind, name_key(name));
    if (!found)
        found = find_loosely(content, kind, name);
    if (!found && kind == KIND_SPELL && without_owner(name))
        found = find_loosely(content, kind, without_owner(name));
    return found;
}

FeatureRef read_shared_name(Reader *reader, const Item *item, FeatureKind kind)
{
    const Content *content = &reader->builder->content;
    const char *name = read_chosen_name(reader, item);
    if (reader->failed || fail_if_broken(reader, name))
        return 0;
    FeatureRef shared = find_as_written(content, kind, name);
    bool can_be_defined = kind == KIND_TRAIT || kind == KIND_SPELL;
    if (shared || (can_be_defined && fail_if_lost(reader)))
        return shared;
    Suggestion suggestion;
    suggestion_start(&suggestion, item->text);
    for (int i = 0; i < content->shared_count; i++) {
        if (content_feature(content, shared_feature(content, i))->kind == kind)
            suggestion_offer(&suggestion, feature_id(content, shared_feature(content, i)));
    }
    return complain(reader, item, "no %s named \"%s\"%s",
                    kind == KIND_TRAIT ? "shared feature" : kind_words.words[kind], item->text,
                    suggestion.best ? suggestion_hint(&suggestion) : "; `fray list` shows them");
}

/* Either of `id` and `name` gives the other. */
void name_both_ways(Reader *reader, const Item *id, const Item *name, TextRef *id_text, TextRef *name_text)
{
    char derived[NAME_BYTES];
    name_to_id(read_name(reader, name ? name : id), derived);
    *id_text = add_text(reader->builder, id ? read_name(reader, id) : derived);
    Writer title = {0};
    write_title(&title, derived);
    const char *from_id = title.text ? title.text : "";
    *name_text = add_text(reader->builder, name ? name->text : from_id);
    reader->builder->failed |= title.failed;
    deallocate(title.text);
}

void keep_feature(Reader *reader, const Item *place, Feature feature, Features *into)
{
    const Content *content = &reader->builder->content;
    const char *problem = finish_feature(content, &feature);
    if (problem)
        complain(reader, place, "%s", problem);
    feature.key = name_key(text_of(content, feature.id));
    feature.options.count = (int16_t)max_of(feature.options.count, 1);
    reader->builder->failed |= !list_add(into, feature);
}

FeatureRange add_features(Reader *reader, Features *features)
{
    FeatureRange range = {reader->builder->content.feature_count, 0};
    link_features(features->items, features->count);
    for (int i = 0; i < features->count; i++)
        range.count += add_feature(reader->builder, features->items[i]) != 0;
    deallocate(features->items);
    *features = (Features){0};
    return range;
}

static NodeRef read_form_filter(Reader *reader, const Item *map)
{
    const Item *cr = item_at(map, "cr");
    Node node = {.form = {.size = SIZE_GARGANTUAN, .cr_over = 1}};
    read_keys(reader, map, form_keys, NULL, &node);
    int role = cr ? find_word(&role_words, cr->text) : -1;
    node.form.cr_role = role + 1;
    if (cr && role < 0 && cr->kind == ITEM_TEXT && find_word(&variable_words, cr->text) < 0) {
        node.form.cr = amount_of(reader, read_cr(reader, cr), 0);
        node.form.cr_over = CR_SCALE;
    } else if (cr && role < 0) {
        node.form.cr = read_amount(reader, cr, false);
    }
    return add_node(reader->builder, node);
}

static void lay_keys_over(Reader *reader, const Item *map, Feature *feature)
{
    bool upcasts = reader->upcasts;
    reader->upcasts = false;
    Parts parts = begin_parts(reader);
    read_keys(reader, map, feature_keys, NULL, feature);
    next_part(&parts);
    const Item *id = item_at(map, "id"), *name = item_at(map, "name");
    if (id || name)
        name_both_ways(reader, id, name, &feature->id, &feature->name);
    if (item_at(map, "duration"))
        feature->spell.rounds = amount_of(reader, read_duration(reader, item_at(map, "duration")), 0);
    next_part(&parts);
    if (item_at(map, "form"))
        feature->aiming.form = read_form_filter(reader, item_at(map, "form"));
    end_parts(&parts);
    feature->spell.upcasts |= reader->upcasts || feature->spell.unbound_from;
    reader->upcasts |= upcasts;
}

/* A stat block's attack that bears a weapon's name is that weapon. */
static void note_weapon(const Content *content, Feature *feature)
{
    const Feature *weapon =
        content_feature(content, find_shared(content, KIND_WEAPON, name_key(text_of(content, feature->id))));
    if (feature->attack.kind && !feature->gear.properties)
        feature->gear.properties = weapon->gear.properties;
}

static Feature starting_point(const Content *content, FeatureRef like, FeatureKind kind)
{
    Feature feature = *content_feature(content, like);
    if (feature.kind != kind)
        feature.cost = COST_USUAL;
    if (feature.support != SUPPORT_NO_COMBAT_EFFECT)
        feature.support = SUPPORT_FULL;
    feature.kind = kind;
    return feature;
}

/* The whole feature is read once for each option, with `chosen` standing for it. */
static void read_variant(Reader *reader, const Item *item, const Item *option, Feature *feature)
{
    const char *outer = reader->chosen;
    const Item *name = option && option->kind == ITEM_MAP ? item_at(option, "option") : option;
    if (option && !name)
        complain(reader, option, "an option is a name, or a map with the key \"option\"");
    if (name) {
        char id[NAME_BYTES];
        reader->chosen = read_name(reader, name);
        name_to_id(reader->chosen, id);
        feature->options.name = add_text(reader->builder, id);
    }
    if (item->kind != ITEM_TEXT)
        lay_keys_over(reader, item, feature);
    if (option && option != item_at(item, "options")->first) /* what is always at work is so only once */
        feature->modifiers = feature->triggers = feature->aura = 0;
    if (name != option)
        lay_keys_over(reader, option, feature);
    reader->chosen = outer;
}

/* A feature is a map of keys, perhaps `like` a shared one, or just a shared one's name, or a block. */
void read_feature(Reader *reader, const Item *item, FeatureKind kind, Features *into)
{
    if (item_at(item, "block")) {
        read_building_block(reader, item, kind, into);
        return;
    }
    const Content *content = &reader->builder->content;
    if (item_at(item, "kind"))
        kind = (FeatureKind)min_of(read_word(reader, item_at(item, "kind"), &kind_words), KIND_SPELL);
    const Item *like = item->kind == ITEM_TEXT ? item : item_at(item, "like"),
               *options = item_at(item, "options"), *casts = item_at(item, "casts");
    FeatureKind shared_kind = kind == KIND_SPELL ? KIND_SPELL : KIND_TRAIT;
    FeatureRef base = like ? read_shared_name(reader, like, shared_kind) : 0;
    if (options &&
        (options->kind != ITEM_LIST || options->count < 1 || options->count > MAX_OPTIONS || casts))
        complain(reader, options, "\"options\" lists 1 to %d, and cannot go with \"casts\"", MAX_OPTIONS);
    if (kind == KIND_SPELL && !like && !item_at(item, "level"))
        complain(reader, item, "a spell needs a \"level\", 0 for a cantrip");
    int first = into->count;
    bool was_in_spell = reader->in_spell;
    reader->in_spell |= kind == KIND_SPELL;
    int variants = options ? options->count : max_of(1, content_feature(content, base)->options.count);
    const Item *option = first_child(options);
    for (int i = 0; i < variants && !reader->failed; i++, option = option ? option->next : NULL) {
        Feature feature = starting_point(content, options ? base : base + i, kind);
        if (!base)
            feature.limits.pool_points = 1;
        read_variant(reader, item, option, &feature);
        if (!feature.id)
            complain(reader, item, "a feature needs an \"id\" or a \"name\"");
        feature.options.index = (int16_t)i;
        feature.options.count = (int16_t)variants;
        feature.spell.child_count = 0;
        if (casts)
            feature.spell.child_count =
                (int16_t)clamp(casts->kind == ITEM_LIST ? casts->count : 1, 1, INT16_MAX);
        feature.magical |= was_in_spell && !item_at(item, "magical");
        feature.of_spell = was_in_spell && feature.magical;
        note_weapon(content, &feature);
        keep_feature(reader, item, feature, into);
    }
    reader->in_spell = was_in_spell;
    if (casts && !reader->failed && !reader->builder->failed) {
        int parent = into->count - 1;
        Parts parts = begin_parts(reader);
        FOR_MANY (spell, casts) {
            read_known_spell(reader, spell, parent, into);
            next_part(&parts);
        }
        end_parts(&parts);
    }
    if (into->count > first && !reader->failed && !reader->builder->failed)
        inherit_support(reader->builder, &into->items[first], into->count - first);
}

static void cast_through(Feature *spell, const Feature *parent, int distance)
{
    spell->spell.parent_distance = (int16_t)distance;
    spell->spell.slotless = true;
    if (!spell->spell.dc)
        spell->spell.dc = parent->spell.dc;
    spell->spell.waived_components |= parent->spell.waived_components;
    if (parent->spell.at_once)
        spell->spell.casting_rounds = 0;
    if (parent->kind != KIND_TRAIT && !spell->timing.moments)
        spell->cost = parent->cost;
}

/* The keys may ask which option of the spell this is. */
static void lay_keys_over_option(Reader *reader, const Item *map, Feature *spell)
{
    const char *outer = reader->chosen;
    char option[NAME_BYTES];
    snprintf(option, sizeof option, "%s", text_of(&reader->builder->content, spell->options.name));
    if (spell->options.name)
        reader->chosen = option;
    lay_keys_over(reader, map, spell);
    reader->chosen = outer;
}

void read_known_spell(Reader *reader, const Item *item, int parent, Features *into)
{
    const Content *content = &reader->builder->content;
    const Item *name = item->kind == ITEM_MAP ? item_at(item, "spell") : item;
    if (!name) {
        read_feature(reader, item, KIND_SPELL, into);
        return;
    }
    FeatureRef base = read_shared_name(reader, name, KIND_SPELL);
    bool was_in_spell = reader->in_spell;
    reader->in_spell = true;
    for (int i = 0; i < content_feature(content, base)->options.count && !reader->failed; i++) {
        Feature spell = starting_point(content, base + i, KIND_SPELL);
        if (name != item)
            lay_keys_over_option(reader, item, &spell);
        if (item_at(item, "target") && spell.aiming.kind == AIM_SELF) {
            spell.aiming.range_feet = spell.aiming.long_range_feet = 0;
            spell.aiming.most_targets = spell.aiming.test = 0;
        }
        if (spell.spell.level != content_feature(content, base)->spell.level ||
            (spell.spell.slot && spell.spell.slot < spell.spell.level))
            complain(reader, item, "a spell keeps its level; \"slot\" casts it at a higher one");
        if (parent >= 0)
            cast_through(&spell, &into->items[parent], into->count - parent);
        spell.spell.slotless |= spell.limits.uses || spell.limits.recharge || spell.limits.pool;
        if (spell.spell.at_once)
            spell.spell.casting_rounds = 0;
        spell.spell.components &= ~spell.spell.waived_components;
        keep_feature(reader, item, spell, into);
    }
    reader->in_spell = was_in_spell;
}

void read_weapon(Reader *reader, const Item *item, Features *into)
{
    const Content *content = &reader->builder->content;
    FeatureRef base = read_shared_name(reader, item, KIND_WEAPON);
    for (int i = 0; i < content_feature(content, base)->options.count; i++)
        keep_feature(reader, item, starting_point(content, base + i, KIND_ACTION), into);
}

FeatureRange read_granted(Reader *reader, const Item *items)
{
    Features features = {0};
    Parts parts = begin_parts(reader);
    FOR_MANY (item, items) {
        read_feature(reader, item, KIND_ACTION, &features);
        next_part(&parts);
    }
    end_parts(&parts);
    return add_features(reader, &features);
}

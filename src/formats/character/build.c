/* The order in which a character is built, and its classes, origin and items. */
#include <stdio.h>

#include "formats/character/draft.h"
#include "formats/yaml/loose_names.h"

const Key character_keys[] = {OWN_READER(class),    OWN_READER(level),      OWN_READER(subclass),
                              OWN_READER(species),  OWN_READER(background), OWN_READER(abilities),
                              OWN_READER(feats),    OWN_READER(expertise),  OWN_READER(armor),
                              OWN_READER(shield),   OWN_READER(weapons),    OWN_READER(masteries),
                              OWN_READER(spells),   OWN_READER(items),      OWN_READER(choices),
                              OWN_READER(override), OWN_READER(skills),     OWN_READER(defaults),
                              OWN_READER(precast),  OWN_READER(gear),       OWN_READER(ammunition),
                              END_OF_KEYS};

enum { SUBCLASS_LEVEL = 3 };

static void add_class(Draft *draft, const Item *name, const Item *level)
{
    ClassLevels levels = {.level = 1};
    levels.rules = is_custom_class(name) && !draft->class_count ? read_custom_class(draft, name)
                                                                : read_entry(draft, "classes", name);
    for (int i = 0; i < draft->class_count; i++) {
        if (draft->classes[i].rules == levels.rules)
            complain(draft->reader, name, "this class is named twice");
    }
    if (!end_granting_part(draft)) {
        draft->lacks_class = true;
        levels.rules = draft->class_count ? NULL : stand_in_rules(draft, CUSTOM_CLASS);
    }
    if (level)
        levels.level = read_number(draft->reader, level, 1, MOST_LEVEL);
    draft->lacks_class |= !end_granting_part(draft);
    if (!levels.rules || draft->class_count == CLASSES)
        return;
    draft->classes[draft->class_count++] = levels;
    draft->block.level += levels.level;
}

static void read_classes(Draft *draft)
{
    const Item *classes = item_at(draft->map, "class"), *level = item_at(draft->map, "level");
    if (classes->kind != ITEM_MAP || !classes->first || is_custom_class(classes)) {
        add_class(draft, classes, level);
        return;
    }
    FOR_ITEMS (each, classes)
        add_class(draft, each->key, each);
    if (draft->block.level > MOST_LEVEL)
        complain(draft->reader, classes, "a character has 20 levels at most");
    if (level && read_number(draft->reader, level, 1, MOST_LEVEL) != draft->block.level &&
        !draft->lacks_class)
        complain(draft->reader, level, "its classes add up to level %d", draft->block.level);
    draft->lacks_class |= !end_granting_part(draft);
    draft->block.level = min_of(draft->block.level, MOST_LEVEL);
}

static void collect_levels(Draft *draft, const Item *rules, Origin origin)
{
    FOR_ITEMS (level, item_at(rules, "levels")) {
        if (read_number(draft->reader, level->key, 1, MOST_LEVEL) <= origin.level)
            collect(draft, level, origin);
    }
}

/* Its id with any of the usual words around it will do, as in "Way of the Open Hand". */
static bool names_subclass(const Item *subclass, const char *name)
{
    static const char *const around = "path college domain circle warrior way oath school patron";
    char allowed[2 * NAME_BYTES];
    snprintf(allowed, sizeof allowed, "%s %s", item_at(subclass, "name")->text, around);
    return goes_by(subclass, name) || (has_words_of(name, name_of(subclass)) && has_words_of(allowed, name));
}

/* `subclass` is a map by class, or names the SRD's for any of its classes, or else is about the first. */
static const Item *subclass_given_for(const Draft *draft, int index)
{
    const Item *given = item_at(draft->map, "subclass");
    if (!given)
        return NULL;
    if (given->kind == ITEM_MAP && !is_custom(given))
        return item_at(given, name_of(draft->classes[index].rules));
    int owner = 0;
    for (int i = 0; i < draft->class_count; i++) {
        const Item *usual = item_at(draft->classes[i].rules, "subclass");
        if (usual && given->kind == ITEM_TEXT && names_subclass(usual, given->text))
            owner = i;
    }
    return index == owner ? given : NULL;
}

/* A key that is none of its classes would otherwise be passed over in silence. */
static void check_subclass_keys(Draft *draft)
{
    const Item *given = item_at(draft->map, "subclass");
    if (!given || given->kind != ITEM_MAP || is_custom(given) || draft->lacks_class)
        return;
    FOR_ITEMS (entry, given) {
        bool is_a_class = false;
        for (int i = 0; i < draft->class_count; i++)
            is_a_class |= same_name(entry->key->text, name_of(draft->classes[i].rules));
        if (!is_a_class && !draft->reader->in_save)
            complain(draft->reader, entry->key,
                     "\"%s\" is neither \"custom\" nor one of this character's classes", entry->key->text);
    }
    end_granting_part(draft);
}

static void collect_subclass(Draft *draft, int index, Origin origin)
{
    const Item *rules = draft->classes[index].rules, *usual = item_at(rules, "subclass"),
               *given = subclass_given_for(draft, index);
    if (given && origin.level < SUBCLASS_LEVEL)
        break_rule(draft, given, "a subclass comes at level 3");
    if (given && add_if_custom(draft, given, CUSTOM_SUBCLASS)) {
        end_granting_part(draft);
        return;
    }
    if (given && !usual && !draft->lacks_class)
        complain(draft->reader, given, "the subclass of a custom class is custom too; write {custom: %s}",
                 given->text);
    if (given && usual && !draft->lacks_class && !names_subclass(usual, read_name(draft->reader, given)))
        complain(draft->reader, given, "the SRD's subclass for a %s is %s; write another as {custom: %s}",
                 name_of(rules), name_of(usual), given->text);
    if (!end_granting_part(draft) || !usual)
        return;
    if (origin.level >= SUBCLASS_LEVEL)
        write_text(&draft->sheet, " (%s)", item_at(usual, "name")->text);
    collect_levels(draft, usual, origin);
}

static void collect_class(Draft *draft, int index)
{
    const ClassLevels *levels = &draft->classes[index];
    Origin origin = {.level = levels->level, .ability = -1, .source = -1, .kept = true};
    write_text(&draft->sheet, "%s%s %d", index ? " / " : "", name_of(levels->rules), levels->level);
    add_class_source(draft, levels, &origin);
    collect(draft, item_at(levels->rules, index ? "later" : "first"), origin);
    collect_levels(draft, levels->rules, origin);
    collect_subclass(draft, index, origin);
}

static void collect_items(Draft *draft, Origin origin)
{
    enum { MOST_ATTUNED = 3 };
    const Item *items = item_at(draft->map, "items");
    int attuned = 0;
    FOR_GRANTS (grant, draft)
        attuned -= number_given(draft, grant, "attunements");
    origin.of_item = true;
    FOR_MANY (name, items) {
        if (is_scroll(name))
            continue;
        const Item *item = add_if_custom(draft, name, CUSTOM_ITEM) ? NULL : read_entry(draft, "items", name);
        next_part(&draft->parts);
        for (const Item *earlier = first_of_many(items); item && item_at(item, "attunes") && earlier != name;
             earlier = earlier->next) {
            if (goes_by(item, earlier->text))
                break_rule(draft, name, "a creature attunes to one copy of an item");
        }
        int before = draft->grants.count;
        if (item && item_at(item, "attunes") && ++attuned > MOST_ATTUNED)
            break_rule(draft, name, "a creature attunes to three items at most");
        if (item)
            collect(draft, item_at(item, "with"), origin_of_item(draft, item, origin));
        if (item && draft->grants.count == before && !draft->parts.any_failed)
            break_rule(draft, name, "%s does nothing with the armor and Shield that it has", name_of(item));
    }
}

static bool is_spellcaster(const Draft *draft)
{
    bool casts = draft->source_count || draft->has_custom_grants || draft->lacks_grants;
    FOR_GRANTS (grant, draft)
        casts |= !grant->origin.of_item && (gift_of(grant, "spells") || item_at(grant->item, "casts"));
    return casts;
}

static void check_attunement(Draft *draft, const Item *name, const Item *limit)
{
    if (limit->kind == ITEM_TEXT) {
        if (same_name(limit->text, "spellcaster") && !is_spellcaster(draft))
            break_rule(draft, name, "only a spellcaster can attune to %s", name->text);
        return;
    }
    if (limit->kind == ITEM_MAP) {
        const Item *species = item_at(limit, "species"), *other = item_at(limit, "or_item");
        if (draft->species && !same_name(name_of(draft->species), species->text) &&
            !has_one_of_items(draft, other))
            break_rule(draft, name, "only a %s, or one with a %s, can attune to %s", species->text,
                       other->text, name->text);
        return;
    }
    Writer classes = {0};
    bool member = false;
    FOR_ITEMS (class, limit) {
        if (class != limit->first)
            write_text(&classes, class->next ? ", " : " or ");
        write_text(&classes, "%s", class->text);
        for (int i = 0; i < draft->class_count; i++)
            member |= same_name(name_of(draft->classes[i].rules), class->text);
    }
    if (!member)
        break_rule(draft, name, "only a %s can attune to %s", classes.text ? classes.text : "", name->text);
    end_writing(draft, &classes);
}

/* After the feats, since one can make it a spellcaster. */
static void check_attunements(Draft *draft, const Item *items)
{
    FOR_MANY (name, items) {
        const Item *item = is_custom(name) || is_scroll(name) ? NULL : read_entry(draft, "items", name);
        next_part(&draft->parts);
        if (item && item_at(item, "attunes"))
            check_attunement(draft, name, item_at(item, "attunes"));
    }
}

/* A species or a background. `*name` is what the sheet calls it. NULL only if the reader has failed. */
static const Item *read_origin(Draft *draft, const char *key, const char *list, CustomKind kind,
                               const char **name)
{
    const Item *given = chosen_or_usual(draft, key);
    const Item *rules = add_if_custom(draft, given, kind) ? NULL : read_entry(draft, list, given);
    end_granting_part(draft);
    *name = rules ? name_of(rules) : custom_name(given);
    if (!rules)
        return stand_in_rules(draft, kind);
    write_text(&draft->choices, "%s: ", key);
    write_id(&draft->choices, "", *name);
    write_text(&draft->choices, "\n");
    return rules;
}

/* The class comes before the species, so that its own spells are chosen first. */
static void collect_all(Draft *draft)
{
    Origin origin = {.level = draft->block.level, .ability = -1, .source = -1};
    const char *species_name, *background_name;
    const Item *species = read_origin(draft, "species", "species", CUSTOM_SPECIES, &species_name);
    draft->species = species == stand_in_rules(draft, CUSTOM_SPECIES) ? NULL : species;
    draft->background = read_origin(draft, "background", "backgrounds", CUSTOM_BACKGROUND, &background_name);
    open_typical_gear(draft);
    wear_armor(draft);
    draft->reader->failed |= !species || !draft->background;
    if (draft->reader->failed)
        return;
    check_subclass_keys(draft);
    for (int i = 0; i < draft->class_count; i++)
        collect_class(draft, i);
    write_text(&draft->sheet, ", %s %s\n", species_name, background_name);
    collect(draft, item_at(species, "with"), origin);
    collect(draft, item_at(draft->background, "with"), origin);
    collect_items(draft, origin);
    collect_typical_items(draft, origin);
    take_feats(draft);
    if (item_at(draft->map, "items"))
        check_attunements(draft, item_at(draft->map, "items"));
}

static void add_attack_action(Draft *draft)
{
    Builder *builder = draft->reader->builder;
    NodeRef share =
        add_node(builder, (Node){.share.count = amount_of(draft->reader, max_of(1, draft->attacks), 0)});
    int bonded_attacks = 0;
    FOR_GRANTS (grant, draft)
        bonded_attacks = max_of(bonded_attacks, number_given(draft, grant, "bonded_attacks"));
    NodeRef bonded_plan = 0;
    if (draft->bonded && bonded_attacks > draft->attacks) {
        char id[NAME_BYTES];
        name_to_id(text_of(&builder->content, draft->bonded), id);
        NodeRef bonded = add_node(
            builder, (Node){.share = {add_name(builder, id), amount_of(draft->reader, bonded_attacks, 0)}});
        bonded_plan = add_node(builder, (Node){.plan.shares = bonded});
    }
    Feature attack = {.id = add_text(builder, "multiattack"),
                      .name = add_text(builder, "Attack Action"),
                      .kind = KIND_ACTION,
                      .multiattack_plans =
                          add_node(builder, (Node){.next = bonded_plan, .plan.shares = share})};
    keep_feature(draft->reader, draft->map, attack, &draft->features);
}

static void build(Draft *draft)
{
    collect_all(draft);
    if (draft->reader->failed)
        return;
    settle_abilities(draft);
    settle_skills(draft);
    settle_hit_points(draft);
    settle_armor_class(draft);
    settle_sources(draft);
    take_weapons(draft);
    add_attack_action(draft);
    settle_slots(draft);
    check_feats(draft);
    FOR_ENTRIES (grant, draft->book, "everyone")
        collect(draft, grant, (Origin){.level = draft->block.level, .ability = -1, .source = -1});
    check_choices(draft);
    add_granted_features(draft);
    prepare_spells(draft);
    mark_precasts(draft);
    add_scrolls(draft);
    list_unwritten_customs(draft);
    if (draft->picks.length) {
        write_text(&draft->choices, "choices: {%s}\n", draft->picks.text);
        write_text(&draft->sheet, "Choices: %s\n", draft->picks.text);
    }
}

static TextRef keep_text(Builder *builder, Writer *out)
{
    char *text = writer_finish(out);
    TextRef kept = text ? add_text(builder, text) : 0;
    builder->failed |= !text;
    deallocate(text);
    return kept;
}

static bool has_magic_items(const Draft *draft)
{
    bool has_any = draft->armor_plus || draft->shield_plus || first_of_many(item_at(draft->map, "items")) ||
                   draft->typical_gear;
    for (int i = 0; i < draft->features.count; i++)
        has_any |= (draft->features.items[i].gear.properties & BIT(GEAR_MAGIC)) != 0;
    return has_any;
}

static void finish_draft(Draft *draft)
{
    Builder *builder = draft->reader->builder;
    Block *block = &draft->block;
    block->has_magic_items = has_magic_items(draft);
    FeatureRange range = add_features(draft->reader, &draft->features);
    block->first_feature = range.first;
    block->feature_count = range.count;
    block->sheet = keep_text(builder, &draft->sheet);
    block->choices = keep_text(builder, &draft->choices);
    Writer defaults = {0};
    if (draft->defaults && !draft->reader->failed)
        write_settled_defaults(&defaults, draft);
    block->defaults = keep_text(builder, &defaults);
    if (!block->id && draft->class_count)
        name_both_ways(draft->reader, NULL, item_at(draft->classes[0].rules, "name"), &block->id,
                       &block->name);
    end_writing(draft, &draft->picks);
    document_free(&draft->typical_kits);
    deallocate(draft->grants.items);
    deallocate(draft->hindered.items);
    deallocate(draft->enchantments.items);
    deallocate(draft->taken.items);
    deallocate(draft->defaults_taken.items);
    deallocate(draft->implied.items);
    deallocate(draft->customs.items);
}

BlockRef read_character(Reader *reader, const Item *map, Block block, const Key *other_keys)
{
    Rulebook own = {0};
    Draft draft = {.reader = reader, .map = map, .block = block, .book = reader->book ? reader->book : &own};
    bool anonymous = !block.id;
    draft.is_member = other_keys && find_key(other_keys, "precast");
    draft.block.player = draft.block.character = true;
    draft.block.unlisted = anonymous;
    reader->owner = &draft.block;
    open_rulebook(draft.book, draft_content(&draft));
    draft.parts = begin_parts(reader);
    check_keys(reader, map, (const Key *[]){character_keys, block_keys, other_keys, NULL});
    draft.lacks_class = !end_granting_part(&draft) && !item_at(map, "level"); /* It may be misspelt. */
    read_classes(&draft);
    if (!reader->failed && draft.class_count)
        choose_defaults(&draft);
    if (!reader->failed && draft.class_count)
        build(&draft);
    finish_draft(&draft);
    reader->builder->failed |= draft.book->failed;
    close_rulebook(&own);
    reader->owner = NULL;
    reader->class_level = 0;
    const Item *skills = item_at(map, "skills");
    if (skills && skills->kind == ITEM_MAP)
        read_value(reader, skills, find_key(block_keys, "skills"), draft.block.skills);
    Item entries[MOST_KEYS], overrides = without_keys(map, character_keys, entries);
    next_part(&draft.parts);
    if (draft.parts.any_failed) {
        reader->owner = draft.lacks_class ? NULL : &draft.block;
        check_block_keys(reader, &overrides, other_keys);
    }
    end_parts(&draft.parts);
    return reader->failed ? 0 : read_block_over(reader, &overrides, draft.block, other_keys);
}

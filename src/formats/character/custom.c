/* What the SRD lacks: a class, subclass, species, background, feat, item or spell written as {custom: NAME}.
 */
#include <stdio.h>

#include "formats/character/draft.h"
#include "formats/yaml/loose_names.h"

typedef struct {
    int32_t written, trained, hit_die, saves, attacks, ability, progression;
} CustomKeys;

#define OWNER CustomKeys
const Key custom_keys[] = {
    {.name = "custom", .type = KEY_OWN_READER, .required = true},
    KEY(written, FIELD_FLAG, written),
    WORDS(trained, trained, property),
    END_OF_KEYS,
};

const Key custom_class_keys[] = {
    NUMBER(hit_die, hit_die, 4, 20),
    WORDS(saves, saves, ability),
    NUMBER(attacks, attacks, 1, 10),
    OWN_READER(casting),
    END_OF_KEYS,
};

const Key custom_casting_keys[] = {
    {KEY_AT(ability, FIELD_WORD, ability), .words = &ability_words, .required = true},
    {KEY_AT(progression, FIELD_WORD, progression), .words = &progression_words, .required = true},
    END_OF_KEYS,
};

static const char *const kind_names[] = {
    [CUSTOM_SUBCLASS] = "subclass",
    [CUSTOM_CLASS] = "class",
    [CUSTOM_SPECIES] = "species",
    [CUSTOM_FEAT] = "feat",
    [CUSTOM_ITEM] = "item",
    [CUSTOM_SPELL] = "spell",
    [CUSTOM_BACKGROUND] = "background",
};

bool is_custom(const Item *item)
{
    return item_at(item, "custom") || same_name(item->text, "custom");
}

bool is_custom_class(const Item *item)
{
    FOR_ITEMS (entry, item) {
        if (entry->key && find_key(custom_class_keys, entry->key->text))
            return true;
    }
    return is_custom(item);
}

const char *custom_name(const Item *item)
{
    const Item *name = item_at(item, "custom");
    return name && name->kind == ITEM_TEXT ? name->text : "Custom";
}

static void add_training(Draft *draft, int properties)
{
    int weapons = properties & (BIT(GEAR_SIMPLE) | BIT(GEAR_MARTIAL));
    draft->armor_training |= properties & ~weapons;
    FOR_BITS (kind, weapons) {
        if (draft->weapon_trainings < MOST_TRAININGS)
            draft->weapon_training[draft->weapon_trainings++] = BIT(kind);
    }
}

bool add_if_custom(Draft *draft, const Item *item, CustomKind kind)
{
    if (!is_custom(item))
        return false;
    CustomKeys read = {0};
    if (item->kind == ITEM_MAP) {
        read_keys(draft->reader, item, custom_keys, kind == CUSTOM_CLASS ? custom_class_keys : NULL, &read);
        read_name(draft->reader, item_at(item, "custom"));
    }
    add_training(draft, read.trained);
    draft->has_custom_grants |= kind <= CUSTOM_FEAT;

    /* A background has no feature of its own, only a feat, skills and scores, which are chosen as ever. */
    if (!read.written && kind != CUSTOM_BACKGROUND && !draft->reader->failed) {
        Custom custom = {.item = item, .kind = kind};
        draft->reader->builder->failed |= !list_add(&draft->customs, custom);
    }
    return true;
}

const Item *stand_in_rules(Draft *draft, CustomKind kind)
{
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "custom %s", kind_names[kind]);
    return find_entry(draft->book, "stand_ins", name);
}

/* Puts `value` in front of the keys of the draft's own class, where it hides one of the same name. */
static void lay_over_class(Draft *draft, Item *entry, const Item *value, const Item *key)
{
    if (!value)
        return;
    *entry = *value;
    entry->key = key ? key : value->key;
    entry->next = draft->own_class.rules.first;
    draft->own_class.rules.first = entry;
}

const Item *read_custom_class(Draft *draft, const Item *item)
{
    static const Item name_key = {.kind = ITEM_TEXT, .text = "name"};
    const Item *usual = stand_in_rules(draft, CUSTOM_CLASS), *casting = item_at(item, "casting");
    CustomKeys read = {0};
    Parts parts = begin_parts(draft->reader);
    if (!add_if_custom(draft, item, CUSTOM_CLASS))
        read_keys(draft->reader, item, custom_keys, custom_class_keys, &read);
    next_part(&parts);
    if (item->kind == ITEM_MAP)
        read_keys(draft->reader, item, custom_class_keys, custom_keys, &read);
    next_part(&parts);
    if (casting)
        read_keys(draft->reader, casting, custom_casting_keys, NULL, &read);
    end_parts(&parts);
    if (!usual || draft->reader->failed)
        return NULL;
    draft->saves |= read.saves;
    draft->attacks = read.attacks;
    draft->own_class.rules = *usual;
    lay_over_class(draft, &draft->own_class.name, item_at(item, "custom"), &name_key);
    lay_over_class(draft, &draft->own_class.hit_die, item_at(item, "hit_die"), NULL);
    lay_over_class(draft, &draft->own_class.casting, casting, NULL);
    return &draft->own_class.rules;
}

static bool is_named_for(const Item *feature, const Custom *custom)
{
    const Item *names[] = {feature, item_at(feature, "name"), item_at(feature, "id")};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && names[i]->kind == ITEM_TEXT &&
            loosely_same_name(names[i]->text, custom_name(custom->item)))
            return true;
    }
    return false;
}

/* A feature under `gains` writes the custom thing that it is named for. One that is named for none is taken
 * for a feature of the custom subclass, or failing that of the class, or of the species. */
static void credit_feature(Draft *draft, const Item *feature)
{
    Custom *owner = NULL;
    for (int i = 0; i < draft->customs.count; i++) {
        Custom *custom = &draft->customs.items[i];
        if (is_named_for(feature, custom)) {
            custom->is_written = true;
            return;
        }
        if (custom->kind <= CUSTOM_SPECIES && (!owner || custom->kind < owner->kind))
            owner = custom;
    }
    if (owner)
        owner->is_written = true;
}

static void add_as_not_run(Draft *draft, const Custom *custom)
{
    const char *what = kind_names[custom->kind];
    char name[NAME_BYTES + 32], id[NAME_BYTES];
    if (custom->item->kind == ITEM_MAP)
        snprintf(name, sizeof name, "%s (a custom %s)", custom_name(custom->item), what);
    else
        snprintf(name, sizeof name, "A custom %s", what);
    name_to_id(custom->item->kind == ITEM_MAP ? custom_name(custom->item) : what, id);
    Builder *builder = draft->reader->builder;
    keep_feature(draft->reader, custom->item,
                 (Feature){.id = add_text(builder, id), .name = add_text(builder, name)}, &draft->features);
}

void list_unwritten_customs(Draft *draft)
{
    const Item *gains = item_at(draft->map, "gains");
    FOR_MANY (feature, gains)
        credit_feature(draft, feature);
    for (int i = 0; i < draft->customs.count; i++) {
        if (!draft->customs.items[i].is_written)
            add_as_not_run(draft, &draft->customs.items[i]);
    }
}

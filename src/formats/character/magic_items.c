/* The magic items that are more than their features: named weapons, and Spell Scrolls. */
#include <stdio.h>
#include <string.h>

#include "formats/character/draft.h"

static const Key weapon_keys[] = {
    OWN_READER(from),  OWN_READER(any),     OWN_READER(plus), OWN_READER(properties),
    OWN_READER(range), OWN_READER(endless), END_OF_KEYS};

bool is_enchanted(const Draft *draft, int32_t key)
{
    for (int i = 0; i < draft->enchantments.count; i++) {
        if (draft->enchantments.items[i].key == key)
            return true;
    }
    return false;
}

static bool could_be(Draft *draft, const Item *rules, const Feature *weapon)
{
    const Item *any = item_at(rules, "any");
    bool fits = any && (weapon->gear.properties & read_words(draft->reader, any, &property_words));
    FOR_MANY (name, item_at(rules, "from"))
        fits |= name_key(name->text) == weapon->key;
    return fits;
}

/* The first of `names` that the item could be and that no other item is, or NULL. */
static const Item *first_to_fit(Draft *draft, const Item *rules, const Item *names, FeatureRef *found)
{
    FOR_MANY (name, names) {
        Gear gear = read_gear(draft, name, KIND_WEAPON);
        const Feature *weapon = content_feature(draft_content(draft), gear.ref);
        if (gear.ref && could_be(draft, rules, weapon) && !is_enchanted(draft, weapon->key)) {
            *found = gear.ref;
            return name;
        }
    }
    return NULL;
}

/* A named weapon is the first of the character's that it could be, or else one more. */
static NodeRef choose_weapon(Draft *draft, const Item *item)
{
    const Item *rules = item_at(item, "weapon");
    read_keys(draft->reader, rules, weapon_keys, NULL, NULL);
    Enchantment enchantment = {.rules = rules};
    FeatureRef weapon = 0;
    if (!first_to_fit(draft, rules, gear_item(draft, "weapons"), &weapon))
        enchantment.added = first_to_fit(draft, rules, item_at(rules, "from"), &weapon);
    if (!weapon && rules->count == 1) /* It only makes the weapon magic, which that already is. */
        weapon = read_gear(draft, first_of_many(item_at(rules, "from")), KIND_WEAPON).ref;
    if (!weapon) {
        complain(draft->reader, item_at(draft->map, "items"),
                 "%s would be the same weapon as another of its items; give it another kind of weapon to be",
                 name_of(item));
        next_part(&draft->parts);
        return 0;
    }
    char id[NAME_BYTES];
    snprintf(id, sizeof id, "%s", feature_id(draft_content(draft), weapon));
    enchantment.key = name_key(id);
    draft->reader->builder->failed |= !list_add(&draft->enchantments, enchantment);
    return add_name(draft->reader->builder, id);
}

Origin origin_of_item(Draft *draft, const Item *item, Origin origin)
{
    origin.magical = !item_at(item, "mundane");
    origin.is_staff = item_at(item, "staff") != NULL;
    origin.held = origin.is_staff || item_at(item, "held");
    if (item_at(item, "scroll")) {
        complain(draft->reader, item_at(draft->map, "items"),
                 "name a scroll by its spell, as in scroll-of-fireball");
        next_part(&draft->parts);
    }
    if (item_at(item, "weapon"))
        origin.weapon = choose_weapon(draft, item);
    return origin;
}

static void apply_enchantment(Draft *draft, const Item *rules, Feature *weapon)
{
    Reader *reader = draft->reader;
    weapon->gear.properties |= BIT(GEAR_MAGIC);
    if (item_at(rules, "plus"))
        weapon->gear.magic_bonus = (int16_t)number_at_level(draft, item_at(rules, "plus"), 1);
    if (item_at(rules, "properties"))
        weapon->gear.properties |= read_words(reader, item_at(rules, "properties"), &property_words);
    if (weapon->gear.properties & BIT(GEAR_FINESSE))
        weapon->gear.abilities |= BIT(STR) | BIT(DEX);
    if (item_at(rules, "range")) {
        read_value(reader, item_at(rules, "range"), find_key(feature_keys, "range"),
                   &weapon->aiming.range_feet);
        weapon->attack.kind = ATTACK_EITHER;
    }
    if (item_at(rules, "endless"))
        weapon->gear.ammunition = 0;
}

void enchant(Draft *draft, Feature *weapon)
{
    for (int i = 0; i < draft->enchantments.count; i++) {
        if (draft->enchantments.items[i].key == weapon->key)
            apply_enchantment(draft, draft->enchantments.items[i].rules, weapon);
    }
}

/* One with no spellcasting ability has a modifier of +0 for the spells of an item. */
void fit_item_spell(const Draft *draft, Feature *spell)
{
    enum { BASE_DC = 8 };
    if (draft->source_count || draft->has_custom_grants)
        return;
    int proficiency = block_proficiency(&draft->block);
    if (!spell->spell.dc)
        spell->spell.dc = (int16_t)(BASE_DC + proficiency);
    if (!spell->spell.to_hit)
        spell->spell.to_hit = (int16_t)proficiency;
}

/* "Scroll of Fireball", "Spell Scroll (Fireball)" and the like. Leaves the spell's id in `spell`. */
static bool names_a_scroll(const Item *name, char spell[NAME_BYTES])
{
    static const char *const openings[] = {"spell-scroll-of-", "spell-scroll-", "scroll-of-"};
    if (name->kind != ITEM_TEXT || strlen(name->text) >= NAME_BYTES)
        return false;
    char id[NAME_BYTES];
    name_to_id(name->text, id);
    for (int i = 0; i < COUNT_OF(openings); i++) {
        if (strncmp(id, openings[i], strlen(openings[i])) == 0) {
            snprintf(spell, NAME_BYTES, "%s", id + strlen(openings[i]));
            return true;
        }
    }
    return false;
}

bool is_scroll(const Item *name)
{
    char spell[NAME_BYTES];
    return names_a_scroll(name, spell);
}

/* The key of the feature that makes its reader roll for it, or NULL if it needs no roll. */
static const char *check_for_scroll(Draft *draft, const Item *name, const Feature *spell, int *ability)
{
    bool is_listed = false, reads_any = false;
    for (int i = 0; i < draft->source_count; i++) {
        const SpellSource *source = &draft->sources[i];
        if (strcmp(source->group, "class_spells") != 0 || !(source->lists & spell->spell.classes))
            continue;
        is_listed = true;
        *ability = source->ability;
        if (spell->spell.level <= source->highest)
            return NULL;
    }
    if (is_listed)
        return "difficult";
    FOR_GRANTS (grant, draft)
        reads_any |= gift_of(grant, "any_scroll") != NULL;
    if (reads_any) {
        *ability = INT;
        return spell->spell.level > 1 ? "foreign" : NULL;
    }
    if (!draft->has_custom_grants && !draft->lacks_grants && spell->spell.classes)
        break_rule(draft, name, "it cannot read %s: the spell is on none of its classes' lists", name->text);
    return NULL;
}

static void rename_scroll(Draft *draft, Feature *scroll, const char *spell)
{
    char id[2 * NAME_BYTES];
    snprintf(id, sizeof id, "scroll-of-%s", spell);
    Item name = {.kind = ITEM_TEXT, .text = id};
    name_both_ways(draft->reader, &name, NULL, &scroll->id, &scroll->name);
    scroll->key = name_key(id);
}

static void add_scroll(Draft *draft, const Item *name, FeatureRef ref, int copies)
{
    static const int16_t dcs[SLOT_LEVELS + 1] = {13, 13, 13, 15, 15, 17, 17, 18, 18, 19};
    enum { DC_OVER_ATTACK_BONUS = 8 };
    const Item *rules = find_entry(draft->book, "items", "spell-scroll");
    Feature spell = *content_feature(draft_content(draft), ref);
    char id[NAME_BYTES];
    snprintf(id, sizeof id, "%s", text_of(draft_content(draft), spell.id));
    int ability = -1, first = draft->features.count;
    const char *check = check_for_scroll(draft, name, &spell, &ability);
    if (!rules || draft->reader->failed)
        return;
    draft->reader->chosen = id;
    read_feature(draft->reader, item_at(rules, "scroll"), KIND_TRAIT, &draft->features);
    if (check)
        read_feature(draft->reader, item_at(rules, check), KIND_TRAIT, &draft->features);
    draft->reader->chosen = NULL;
    if (draft->reader->failed || draft->reader->builder->failed)
        return;
    rename_scroll(draft, &draft->features.items[first], id);
    draft->features.items[first].limits.uses = copies;
    for (int i = first; i < draft->features.count; i++) {
        Feature *feature = &draft->features.items[i];
        feature->of_item = feature->magical = true;
        if (feature->kind != KIND_SPELL)
            continue;
        feature->spell.is_on_a_scroll = true;
        feature->spell.dc = dcs[spell.spell.level];
        feature->spell.to_hit = (int16_t)(feature->spell.dc - DC_OVER_ATTACK_BONUS);
        feature->gear.abilities = ability < 0 ? 0 : BIT(ability);
    }
}

static FeatureRef spell_on(Draft *draft, const Item *name)
{
    char id[NAME_BYTES];
    if (!names_a_scroll(name, id))
        return 0;
    Item spell = *name;
    spell.text = id;
    FeatureRef ref = read_shared_name(draft->reader, &spell, KIND_SPELL);
    return next_part(&draft->parts) ? ref : 0;
}

static bool are_alike(const Item *scroll, const Item *other)
{
    char spell[NAME_BYTES], other_spell[NAME_BYTES];
    return names_a_scroll(scroll, spell) && names_a_scroll(other, other_spell) &&
           strcmp(spell, other_spell) == 0;
}

/* They come after its own spells, so that a scroll is the last thing that a cast is taken to mean. */
void add_scrolls(Draft *draft)
{
    const Item *items = item_at(draft->map, "items");
    FOR_MANY (name, items) {
        const Item *first = NULL;
        int copies = 0;
        FOR_MANY (other, items) {
            if (are_alike(name, other) && !copies++)
                first = other;
        }
        FeatureRef spell = first == name ? spell_on(draft, name) : 0;
        if (spell)
            add_scroll(draft, name, spell, copies);
        next_part(&draft->parts);
    }
}

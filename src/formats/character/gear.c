/* A character's armor and weapons. */
#include <stdio.h>
#include <string.h>

#include "engine/content/describe.h"
#include "formats/character/draft.h"

enum { MOST_PLUS = 3, SHIELD_AC = 2, MOST_OF_A_WEAPON = 100, USUAL_AMMUNITION = 20, MOST_AMMUNITION = 1000 };

/* The property of the metal that a weapon's name gives, as in "silvered longsword", or 0. It is cut from
 * `name`. */
static WordSet take_metal(char name[NAME_BYTES])
{
    char id[NAME_BYTES], metal[NAME_BYTES];
    name_to_id(name, id);
    for (Property property = GEAR_SILVERED; property <= GEAR_COLD_IRON; property++) {
        name_to_id(property_words.words[property], metal);
        size_t length = strlen(metal);
        if (strncmp(id, metal, length) == 0 && id[length] == '-') {
            snprintf(name, NAME_BYTES, "%s", id + length + 1);
            return BIT(property);
        }
    }
    return 0;
}

/* Cuts a count such as " x3" off the end of a name. Returns 0 if there is none. */
static int take_count(Draft *draft, const Item *item, char *name)
{
    char *mark = strrchr(name, 'x');
    bool is_count =
        mark && mark > name && strchr(" -", mark[-1]) && mark[1] && !mark[1 + strspn(mark + 1, "0123456789")];
    if (!is_count)
        return 0;
    long count = strtol(mark + 1, NULL, 10);
    mark[-1] = '\0';
    if (count >= 1 && count <= MOST_OF_A_WEAPON)
        return (int)count;
    return complain(draft->reader, item, "a character carries from x1 to x%d of a weapon", MOST_OF_A_WEAPON);
}

/* "longsword", "longsword +1", "+1 longsword" or "javelin x3". Its `ref` is 0 after a mistake. */
Gear read_gear(Draft *draft, const Item *item, FeatureKind kind)
{
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%s", read_name(draft->reader, item));
    Gear gear = {.count = kind == KIND_WEAPON ? take_count(draft, item, name) : 0};
    char *sign = strchr(name, '+'), *rest = sign;
    long plus = sign ? strtol(sign + 1, &rest, 10) : 0;
    if (plus >= 1 && plus <= MOST_PLUS)
        gear.plus = (int)plus;
    else if (sign)
        complain(draft->reader, item, "magic gear is +1, +2 or +3");
    if (sign)
        memmove(sign, rest, strlen(rest) + 1);
    if (kind == KIND_WEAPON)
        gear.metal = take_metal(name);
    Item bare = *item;
    bare.text = name;
    gear.ref = read_shared_name(draft->reader, &bare, kind);
    if (!next_part(&draft->parts))
        gear.ref = 0;
    return gear;
}

const Item *gear_item(const Draft *draft, const char *key)
{
    return item_at(draft->map, key) ? item_at(draft->map, key)
                                    : row_at(item_at(draft->defaults, key), draft->block.level);
}

static int properties_of(Draft *draft, const Item *weapon)
{
    if (!weapon)
        return 0;
    return content_feature(draft_content(draft), read_gear(draft, weapon, KIND_WEAPON).ref)->gear.properties;
}

static bool wields_two_handed(Draft *draft)
{
    const Item *given = item_at(draft->map, "weapons"), *first = first_of_many(given);
    if (!first)
        return false;
    int properties = properties_of(draft, first);
    return (properties & BIT(GEAR_TWO_HANDED)) ||
           (properties & properties_of(draft, next_of_many(given, first)) & BIT(GEAR_LIGHT));
}

int properties_in_hand(Draft *draft)
{
    const Item *weapons = gear_item(draft, "weapons"), *first = first_of_many(weapons);
    int properties = properties_of(draft, first);
    if (!first || draft->block.shield ||
        !(properties_of(draft, next_of_many(weapons, first)) & BIT(GEAR_LIGHT)))
        properties &= ~BIT(GEAR_LIGHT);
    return properties;
}

/* Its class's Shield is left behind if the weapons chosen take both hands. */
void wear_armor(Draft *draft)
{
    const Item *armor = gear_item(draft, "armor"), *shield = gear_item(draft, "shield");
    Block *block = &draft->block;
    if (armor && !same_name(armor->text, "none")) {
        Gear gear = read_gear(draft, armor, KIND_ARMOR);
        block->armor = gear.ref;
        draft->armor_plus = gear.plus;
    }
    if (content_feature(draft_content(draft), block->armor)->gear.properties & BIT(GEAR_SHIELD))
        complain(draft->reader, armor, "a Shield is carried with \"shield: true\"");
    next_part(&draft->parts);
    if (block->armor && !draft->armor_plus)
        draft->armor_plus = typical_bonus(draft, "armor");
    block->magic_armor = draft->armor_plus > 0;
    if (shield && strchr("+123", shield->text[0]) && shield->text[0])
        draft->shield_plus = read_number(draft->reader, shield, 1, MOST_PLUS);
    block->shield = shield && (draft->shield_plus || read_flag(draft->reader, shield)) &&
                    (item_at(draft->map, "shield") || !wields_two_handed(draft));
    next_part(&draft->parts);
    write_text(&draft->choices, "armor: %s\nshield: %s\n",
               block->armor ? feature_id(draft_content(draft), block->armor) : "none",
               block->shield ? "true" : "false");
}

static int sum_of_modifiers(Draft *draft, const Block *block, const Item *abilities)
{
    int sum = 0;
    FOR_BITS (ability, read_words(draft->reader, abilities, &ability_words))
        sum += block_modifier(block, ability);
    return sum;
}

/* With the scores of `block`, before its Shield and other additions. */
int base_armor_class(Draft *draft, const Block *block, int armor_plus, Writer *parts)
{
    const Feature *armor = content_feature(draft_content(draft), draft->block.armor);
    int dex = block_modifier(block, DEX),
        best = draft->block.armor ? armor_class_of(armor, dex) + armor_plus : 10 + dex;
    const Grant *better = NULL;
    FOR_GRANTS (grant, draft) {
        int base =
            gift_of(grant, "base_ac") ? 10 + sum_of_modifiers(draft, block, gift_of(grant, "base_ac")) : 0;
        if (base > best)
            better = grant;
        best = max_of(best, base);
    }
    if (better)
        write_text(parts, "%d from %s", best, name_of(better->item));
    else if (draft->block.armor)
        write_text(parts, "%d from %s + %d from dex", armor->gear.armor_ac + armor_plus,
                   text_of(draft_content(draft), armor->name),
                   armor_class_of(armor, dex) - armor->gear.armor_ac);
    else
        write_text(parts, "10 + %d from dex", dex);
    return best;
}

void settle_armor_class(Draft *draft)
{
    Block *block = &draft->block;
    Writer parts = {0};
    int base = base_armor_class(draft, block, draft->armor_plus, &parts);
    if (block->shield) {
        block->ac_extra = draft->armor_training & BIT(GEAR_SHIELD) ? draft->shield_plus : -SHIELD_AC;
        write_text(&parts, " + %d from a Shield%s", SHIELD_AC + block->ac_extra,
                   block->ac_extra < 0 ? ", with no training" : "");
    }
    FOR_GRANTS (grant, draft) {
        int more = number_given(draft, grant, "ac");
        block->ac_extra += more;
        if (more)
            write_text(&parts, " + %d from %s", more, name_of(grant->item));
    }
    block->ac = base + SHIELD_AC * block->shield + block->ac_extra;
    write_text(&draft->sheet, "AC %d = %s\n", block->ac, parts.text ? parts.text : "");
    end_writing(draft, &parts);
}

static bool is_of_a_kind(Draft *draft, const Item *kinds, const Feature *weapon)
{
    FOR_ITEMS (kind, kinds) {
        int wanted = read_words(draft->reader, kind, &property_words);
        if ((weapon->gear.properties & wanted) == wanted)
            return true;
    }
    return false;
}

static void raise_die(Draft *draft, Feature *weapon, int sides)
{
    Builder *builder = draft->reader->builder;
    const Content *content = &builder->content;
    Term term = {1, 1, sides, 0, 0};
    const Node *usual = content_node(content, weapon->attack.damage);
    Node part = {.next = usual->next, .part = usual->part},
         amount = {
             .amount = {
                 .mean = term_mean(term), .varies = true, .of = BIT(OF_ATTACK_MOD), .times = 1, .over = 1}};
    const Amount *own = &content_node(content, part.part.amount)->amount;
    bool is_fixed = !own->varies; /* as the burn of a flame is */
    if (is_fixed || amount.amount.mean <= own->mean)
        return;
    if (weapon->modifiers &&
        amount.amount.mean >=
            content_node(content, content_node(content, weapon->modifiers)->modifier.value)->amount.mean)
        weapon->modifiers = 0; /* its die for two hands */
    amount.amount.dice = add_node(builder, (Node){.term = term});
    part.part.amount = add_node(builder, amount);
    weapon->attack.damage = add_node(builder, part);
}

static void add_modifier(Draft *draft, Feature *weapon, Node modifier)
{
    modifier.next = weapon->modifiers;
    weapon->modifiers = add_node(draft->reader->builder, modifier);
}

/* While `test` holds, the weapon has the damage and the ability that it had as `usual`. */
static void let_style_lapse(Draft *draft, const Item *test, const Feature *usual, Feature *weapon)
{
    char id[NAME_BYTES];
    snprintf(id, sizeof id, "%s", text_of(draft_content(draft), weapon->id));
    NodeRef lapsed = 0;
    draft->reader->chosen = id;
    read_value(draft->reader, test, &(Key){.type = KEY_PREDICATE}, &lapsed);
    draft->reader->chosen = NULL;
    if (weapon->attack.damage != usual->attack.damage) {
        NodeRef dice = content_node(draft_content(draft), usual->attack.damage)->part.amount;
        add_modifier(draft, weapon,
                     (Node){.kind = MODIFIER_weapon_dice, .modifier = {.value = dice, .test = lapsed}});
    }
    if (weapon->gear.abilities == usual->gear.abilities)
        return;
    FOR_BITS (ability, usual->gear.abilities) {
        Node must_use = {.kind = MODIFIER_attack_ability,
                         .modifier = {.value = ability, .test = lapsed, .feet = true}};
        add_modifier(draft, weapon, must_use);
    }
}

/* Returns whether a grant changes how it attacks with this. */
static bool fit_weapon(Draft *draft, Feature *weapon)
{
    bool trained = weapon->attack.unarmed || is_trained_in(draft, weapon->gear.properties), changed = false;
    FOR_GRANTS (grant, draft) {
        FOR_ITEMS (name, gift_of(grant, "named_weapons"))
            trained |= name_key(name->text) == weapon->key;
        const Item *style = gift_of(grant, "attacks_with");
        if (!style)
            continue;
        const Item *lapses_if = item_at(style, "lapses_if");
        bool fits = weapon->attack.unarmed ? item_at(style, "unarmed") != NULL
                                           : is_of_a_kind(draft, item_at(style, "weapons"), weapon);
        if (!fits && lapses_if && !weapon->attack.unarmed)
            weapon->gear.properties |= BIT(GEAR_OFF_STYLE);
        if (!fits)
            continue;
        Feature usual = *weapon;
        if (item_at(style, "only_first") && (draft->bonded || !weapon->gear.mastery))
            continue;
        weapon->gear.bonded = item_at(style, "only_first") != NULL;
        if (weapon->gear.bonded)
            draft->bonded = weapon->id;
        changed = true;
        trained |= item_at(style, "proficient") != NULL;
        weapon->gear.abilities |= read_words(draft->reader, item_at(style, "ability"), &ability_words);
        if (item_at(style, "die"))
            raise_die(draft, weapon, number_at_level(draft, item_at(style, "die"), grant->origin.level));
        if (lapses_if)
            let_style_lapse(draft, lapses_if, &usual, weapon);
    }
    weapon->attack.to_hit =
        amount_of(draft->reader, 0, BIT(OF_ATTACK_MOD) | (trained ? BIT(OF_PROFICIENCY) : 0));
    return changed;
}

static void keep_weapon(Draft *draft, Feature weapon)
{
    const Content *content = draft_content(draft);
    bool trained = content_node(content, weapon.attack.to_hit)->amount.of & BIT(OF_PROFICIENCY);
    int best = __builtin_ctz((unsigned)weapon.gear.abilities);
    FOR_BITS (ability, weapon.gear.abilities)
        if (block_modifier(&draft->block, ability) > block_modifier(&draft->block, best))
            best = ability;
    write_text(&draft->sheet, "%s: ", text_of(content, weapon.name));
    describe_attack(&draft->sheet, content, &draft->block, &weapon);
    write_text(&draft->sheet, " (%s %+d", ability_words.words[best], block_modifier(&draft->block, best));
    write_text(&draft->sheet, trained ? ", proficiency %+d" : ", no proficiency",
               block_proficiency(&draft->block));
    if (weapon.gear.magic_bonus)
        write_text(&draft->sheet, ", magic %+d", weapon.gear.magic_bonus);
    write_text(&draft->sheet, ")");
    if (weapon.gear.count > 1)
        write_text(&draft->sheet, ", %d carried", weapon.gear.count);
    if (weapon.gear.ammunition)
        write_text(&draft->sheet, ", %d pieces of ammunition", weapon.gear.ammunition);
    if (weapon.gear.mastered)
        write_text(&draft->sheet, ", with %s",
                   text_of(content, content_node(content, weapon.gear.mastery)->name.text));
    write_text(&draft->sheet, "\n");
    weapon.kind = KIND_ACTION;
    keep_feature(draft->reader, draft->map, weapon, &draft->features);
}

static bool is_mastered(Draft *draft, const Feature *weapon, Writer *names)
{
    const Item *given = item_at(draft->map, "masteries");
    if (!weapon->gear.mastery)
        return false;
    if (!given) {
        if ((weapon->gear.properties & BIT(GEAR_RANGED)) && draft->ranged_masteries-- <= 0)
            return false;
        if (draft->masteries > 0)
            write_id(names, names->length ? ", " : "", text_of(draft_content(draft), weapon->id));
        return draft->masteries-- > 0;
    }
    bool named = false;
    FOR_MANY (name, given)
        named |= content_feature(draft_content(draft), read_gear(draft, name, KIND_WEAPON).ref)->key ==
                 weapon->key;
    return named;
}

/* A class's own number goes only with its own weapons. */
static int pieces_of_ammunition(Draft *draft)
{
    const Item *given = item_at(draft->map, "ammunition");
    if (!given && !item_at(draft->map, "weapons"))
        given = gear_item(draft, "ammunition");
    return given ? read_number(draft->reader, given, 1, MOST_AMMUNITION) : USUAL_AMMUNITION;
}

static int number_carried(const Feature *weapon, int given)
{
    enum { SPECIAL = BIT(GEAR_MAGIC) | BIT(GEAR_SILVERED) | BIT(GEAR_ADAMANTINE) | BIT(GEAR_COLD_IRON) };
    if (given)
        return given;
    return weapon->gear.properties & SPECIAL ? 1 : max_of(1, weapon->gear.bundle);
}

/* Two of a kind are one feature. The first weapon is in hand, and the second too if both are Light. */
static void take_weapon(Draft *draft, const Item *item, int first, int place, Writer *masteries)
{
    Gear gear = read_gear(draft, item, KIND_WEAPON);
    Feature weapon = *content_feature(draft_content(draft), gear.ref);
    if (!gear.ref || draft->reader->failed || draft->reader->builder->failed)
        return;
    if (!place && !gear.plus && !is_enchanted(draft, weapon.key))
        gear.plus = typical_bonus(draft, "weapon");
    weapon.gear.magic_bonus = (int16_t)gear.plus;
    weapon.gear.properties |= (gear.plus ? BIT(GEAR_MAGIC) : 0) | gear.metal;
    if (weapon.gear.properties & BIT(GEAR_AMMUNITION))
        weapon.gear.ammunition = (int16_t)pieces_of_ammunition(draft);
    enchant(draft, &weapon);
    weapon.gear.count = (int16_t)number_carried(&weapon, gear.count);
    weapon.gear.paired = gear.count > 1;
    bool is_in_hand =
        !place || (place == 1 && !draft->block.shield && first < draft->features.count &&
                   (weapon.gear.properties & draft->features.items[first].gear.properties & BIT(GEAR_LIGHT)));
    weapon.gear.held_count = is_in_hand;
    for (int i = first; i < draft->features.count; i++) {
        if (draft->features.items[i].key == weapon.key) {
            FeatureGear *earlier = &draft->features.items[i].gear;
            earlier->count = (int16_t)min_of(MOST_OF_A_WEAPON, earlier->count + max_of(1, gear.count));
            earlier->paired = true;
            earlier->held_count = (int16_t)(earlier->held_count + weapon.gear.held_count);
            return;
        }
    }
    if (!place && draft->block.shield && (weapon.gear.properties & BIT(GEAR_TWO_HANDED)) &&
        !(weapon.gear.properties & BIT(GEAR_ONE_HAND_IF_MOUNTED)))
        complain(draft->reader, item, "a Two-Handed weapon cannot be wielded with a Shield");
    next_part(&draft->parts);
    fit_weapon(draft, &weapon);
    weapon.gear.mastered =
        (content_node(draft_content(draft), weapon.attack.to_hit)->amount.of & BIT(OF_PROFICIENCY)) &&
        is_mastered(draft, &weapon, masteries);
    keep_weapon(draft, weapon);
}

static void check_masteries(Draft *draft, const Item *given)
{
    int ranged = 0;
    if (max_of(given->count, given->kind == ITEM_TEXT) > draft->masteries && !draft->has_custom_grants &&
        !draft->lacks_grants)
        break_rule(draft, given,
                   "\"masteries\" lists more than the %d weapons that its classes let it master",
                   draft->masteries);
    FOR_MANY (name, given) {
        FeatureRef weapon = read_gear(draft, name, KIND_WEAPON).ref;
        if ((content_feature(draft_content(draft), weapon)->gear.properties & BIT(GEAR_RANGED)) &&
            ++ranged > draft->ranged_masteries && draft->masteries && !draft->has_custom_grants &&
            !draft->lacks_grants)
            break_rule(draft, name, "%s is a Ranged weapon, and its class masters only Melee ones",
                       name->text);
    }
}

void take_weapons(Draft *draft)
{
    enum { PACKED_PLACE = 2 }; /* after those that could be in hand */
    const Item *weapons = gear_item(draft, "weapons"), *given = item_at(draft->map, "masteries");
    Writer masteries = {0};
    int first = draft->features.count, place = 0;
    if (given)
        check_masteries(draft, given);
    write_text(&draft->choices, "weapons: [");
    FOR_MANY (item, weapons) {
        write_id(&draft->choices, place ? ", " : "", item->text);
        take_weapon(draft, item, first, place++, &masteries);
    }
    for (int i = 0; i < draft->enchantments.count; i++) {
        if (draft->enchantments.items[i].added)
            take_weapon(draft, draft->enchantments.items[i].added, first, place++, &masteries);
    }
    FOR_ENTRIES (entry, draft->book, "packed")
        take_weapon(draft, item_at(entry, "name"), first, max_of(place, PACKED_PLACE), &masteries);
    write_text(&draft->choices, "]\nmasteries: [%s]\n", masteries.text ? masteries.text : "");
    end_writing(draft, &masteries);
    if (!item_at(draft->map, "weapons") && gear_item(draft, "ammunition"))
        write_text(&draft->choices, "ammunition: %d\n", pieces_of_ammunition(draft));
    Feature fist = *content_feature(draft_content(draft),
                                    find_feature(draft_content(draft), content_block(draft_content(draft), 0),
                                                 name_key("unarmed-strike")));
    fist.gear.abilities = BIT(STR);
    if (fit_weapon(draft, &fist))
        keep_weapon(draft, fist);
}

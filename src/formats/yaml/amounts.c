/* Reads the language's quantities: amounts, damage and areas. */
#include <ctype.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/base/numbers.h"
#include "engine/content/offense.h"
#include "formats/yaml/reader.h"

enum { MOST_DICE_TOTAL = 1000000 };

static void store_expression(Reader *reader, const Item *item, const Expression *expression, Amount *amount)
{
    NodeList dice = {0};
    int highest = 0;
    amount->flat = expression->flat;
    amount->mean = 100 * expression->flat;
    for (int i = 0; i < expression->term_count && !reader->failed; i++) {
        Term term = expression->terms[i];
        highest += term.count * term.sides;
        if (highest > MOST_DICE_TOTAL)
            complain(reader, item, "these dice could total more than 1,000,000");
        amount->mean += term_mean(term);
        append_node(reader->builder, &dice,
                    add_short_node(reader->builder, NODE_BYTES(term), (Node){.term = term}));
    }
    amount->dice = dice.first;
}

/* A lone number, and with `rest` perhaps a word such as "slashing", but not the "d6" of dice. */
static bool parse_flat_amount(const char *text, Expression *expression, const char **rest)
{
    int64_t number;
    if (!take_whole_number(&text, &number) || number < -MAX_FLAT || number > MAX_FLAT)
        return false;
    bool word_follows = isalpha((unsigned char)text[0]) && isalpha((unsigned char)text[1]);
    if (*text && !(rest && word_follows))
        return false;
    if (rest)
        *rest = text;
    *expression = (Expression){.flat = (int)number};
    return true;
}

/* With `rest`, a word may follow the dice. */
static void read_dice(Reader *reader, const Item *item, Amount *amount, const char **rest)
{
    Expression expression;
    fray_error error;
    if (!expect_kind(reader, item, ITEM_TEXT, "a number or dice such as 2d6+3"))
        return;
    if (parse_flat_amount(item->text, &expression, rest)) {
        store_expression(reader, item, &expression, amount);
        return;
    }
    if (!parse_expression(item->text, &expression, rest, &error)) {
        complain(reader, item, "%s", error.message);
    } else if (!expression.term_count && !reader->in_save) {
        complain(reader, item, "\"%s\" is neither one number nor dice such as 2d6+3", item->text);
    } else {
        store_expression(reader, item, &expression, amount);
    }
}

static Amount amount_without_dice(const Reader *reader, int flat, int quantities)
{
    return (Amount){.flat = flat,
                    .mean = 100 * flat,
                    .varies = quantities != 0,
                    .of = quantities,
                    .class_level = (int16_t)reader->class_level,
                    .times = 1,
                    .over = 1};
}

NodeRef amount_of(Reader *reader, int flat, int quantities)
{
    return add_fixed_amount(reader->builder, amount_without_dice(reader, flat, quantities));
}

static bool has_dice(const Content *content, NodeRef ref)
{
    const Amount *amount = &content_node(content, ref)->amount;
    bool found = amount->dice || (amount->each && has_dice(content, amount->each));
    FOR_NODES (row, content, amount->rows)
        found |= has_dice(content, row->row.value);
    return found;
}

/* `upcast` and `cantrip` are short for `each` with a `per`. */
static void read_growth(Reader *reader, const Item *map, const char *key, Variable per, Amount *amount)
{
    const Item *each = item_at(map, key);
    if (each && amount->each)
        complain(reader, each, "an amount takes one of \"each\", \"upcast\" and \"cantrip\"");
    if (!each)
        return;
    amount->each = read_amount(reader, each, true);
    amount->per = amount_of(reader, 0, BIT(per));
    reader->upcasts |= per == OF_UPCAST;
}

static bool is_always_negative(const Amount *amount)
{
    bool is_constant = !amount->of && !amount->less && !amount->each && !amount->rows && !amount->at_least;
    return is_constant && amount->flat < 0;
}

static NodeRef read_amount_map(Reader *reader, const Item *map, const Key *other_keys)
{
    Node node = {
        .amount = {.varies = true, .times = 1, .over = 1, .class_level = (int16_t)reader->class_level}};
    const Item *base = item_at(map, "amount") ? item_at(map, "amount") : item_at(map, "plus");
    read_keys(reader, map, amount_form.keys, other_keys, &node);
    read_growth(reader, map, "upcast", OF_UPCAST, &node.amount);
    read_growth(reader, map, "cantrip", OF_TIER, &node.amount);
    if (!node.amount.each != !node.amount.per || !node.amount.by != !node.amount.rows)
        complain(reader, map, "\"each\" goes with \"per\", and \"by\" with \"rows\"");
    const Amount *per = &content_node(&reader->builder->content, node.amount.per)->amount;
    if (item_at(map, "per") && is_always_negative(per))
        complain(reader, item_at(map, "per"),
                 "\"per\" is a count, so it cannot be negative; put the minus sign in \"each\"");
    if (item_at(map, "amount") && item_at(map, "plus"))
        complain(reader, map, "\"amount\" and \"plus\" are the same key; keep one");
    if (base)
        read_dice(reader, base, &node.amount, NULL);
    reader->upcasts |= node.amount.of & (BIT(OF_SLOT) | BIT(OF_UPCAST));
    return add_short_node(reader->builder, NODE_BYTES(amount), node);
}

NodeRef read_amount(Reader *reader, const Item *item, bool dice_allowed)
{
    int quantity = item->kind == ITEM_TEXT ? find_word(&variable_words, item->text) : -1;
    reader->upcasts |= quantity == OF_SLOT || quantity == OF_UPCAST;
    Node node = {.amount = {.times = 1, .over = 1}};
    if (quantity >= 0)
        node.amount = amount_without_dice(reader, 0, BIT(quantity));
    else if (item->kind != ITEM_MAP)
        read_dice(reader, item, &node.amount, NULL);
    NodeRef ref;
    if (item->kind == ITEM_MAP)
        ref = read_amount_map(reader, item, NULL);
    else if (dice_allowed)
        ref = add_short_node(reader->builder, NODE_BYTES(amount), node);
    else
        ref = add_fixed_amount(reader->builder, node.amount);
    if (!dice_allowed && has_dice(&reader->builder->content, ref))
        complain(reader, item, "this is a fixed number, so it cannot have dice");
    return ref;
}

int read_duration(Reader *reader, const Item *item)
{
    static const char *const units[] = {"round", "rounds", "minute", "minutes",
                                        "hour",  "hours",  "day",    "days"};
    static const int rounds[] = {1, 10, 600, 14400};
    const char *rest = read_text(reader, item);
    int64_t count = 0;
    int unit =
        take_whole_number(&rest, &count) ? find_word(&(Vocabulary){"", COUNT_OF(units), units}, rest) : -1;
    if (unit < 0 || count < 1 || count > MAX_ROUNDS / rounds[unit / 2])
        return complain(reader, item,
                        "expected a time such as 1 round, 10 minutes or 8 hours, up to 69 days");
    return (int)count * rounds[unit / 2];
}

static int read_damage_type(Reader *reader, const Item *item)
{
    return same_name(item->text, "same") ? DAMAGE_SAME : read_word(reader, item, &damage_words);
}

static NodeRef read_part(Reader *reader, const Item *item)
{
    if (item->kind == ITEM_MAP) {
        static const Key keys[] = {OWN_READER(type), END_OF_KEYS};
        const Item *amount = item_at(item, "amount"), *type = item_at(item, "type");
        if (!type)
            return complain(reader, item, "the key \"type\" is missing here");
        NodeRef ref = amount && item->count == 2 ? read_amount(reader, amount, true)
                                                 : read_amount_map(reader, item, keys);
        return add_short_node(reader->builder, NODE_BYTES(part),
                              (Node){.part = {ref, read_damage_type(reader, type)}});
    }
    Node amount = {.amount = {.times = 1, .over = 1}};
    Item type = *item;
    read_dice(reader, item, &amount.amount, &type.text);
    if (!*type.text)
        return complain(reader, item, "damage needs a type, as in \"%s slashing\"", item->text);
    if (strpbrk(type.text, "+,"))
        return complain(reader, item, "list each type of damage apart, as in [1d8+3 piercing, 1d4 fire]");
    return add_short_node(reader->builder, NODE_BYTES(part),
                          (Node){.part = {add_short_node(reader->builder, NODE_BYTES(amount), amount),
                                          read_damage_type(reader, &type)}});
}

NodeRef read_damage(Reader *reader, const Item *item)
{
    NodeList list = {0};
    Parts parts = begin_parts(reader);
    FOR_MANY (part, item) {
        append_node(reader->builder, &list, read_part(reader, part));
        next_part(&parts);
    }
    end_parts(&parts);
    return list.first;
}

static int read_extent(Reader *reader, const Item *item)
{
    enum { MOST_AREA_FEET = 2000 };
    int feet = read_feet(reader, item);
    return feet <= MOST_AREA_FEET ? feet : complain(reader, item, "an area extends 2000 feet at most");
}

NodeRef read_area(Reader *reader, const Item *item)
{
    Area area = {.shape = -1};
    if (!expect_kind(reader, item, ITEM_MAP, "a shape and its size, such as {cone: 30}"))
        return 0;
    FOR_ITEMS (entry, item) {
        if (same_name(entry->key->text, "width")) {
            area.width = read_extent(reader, entry);
        } else if (same_name(entry->key->text, "height")) {
            area.height = read_extent(reader, entry);
        } else if (same_name(entry->key->text, "roofed")) {
            area.roofed = (int16_t)read_flag(reader, entry);
        } else if (same_name(entry->key->text, "or_less")) {
            area.or_less = (int16_t)read_flag(reader, entry);
        } else if (same_name(entry->key->text, "margin")) {
            area.margin = read_extent(reader, entry);
        } else if (same_name(entry->key->text, "upcast")) {
            area.upcast = read_extent(reader, entry);
            reader->upcasts = true;
        } else if (area.shape >= 0) {
            complain(reader, entry->key, "an area has one shape, and perhaps a width or a height");
        } else {
            area.shape = read_word(reader, entry->key, &shape_words);
            area.size = read_extent(reader, entry);
        }
    }
    bool stands = area.shape == SHAPE_WALL || area.shape == SHAPE_RING;
    bool has_width = stands || area.shape == SHAPE_LINE || area.shape == SHAPE_PATCH;
    if (area.shape < 0)
        return complain(reader, item, "an area needs a shape, such as {cone: 30}");
    if ((area.width && !has_width) ||
        (area.shape != SHAPE_CUBE && (area.height > 0) != (stands || area.shape == SHAPE_CYLINDER)))
        return complain(
            reader, item,
            "a line, wall, ring or patch can have a width; a cylinder, wall or ring needs a height");
    if (has_width && !area.width)
        area.width = FEET_PER_SQUARE;
    return add_short_node(reader->builder, NODE_BYTES(area), (Node){.area = area});
}

int read_owners_number(Reader *reader, const Item *item, int low, int high)
{
    if (!reader->owner || (item->kind == ITEM_TEXT && find_word(&variable_words, item->text) < 0))
        return read_number(reader, item, low, high);
    NodeRef amount = read_amount(reader, item, false);
    return clamp(block_amount(&reader->builder->content, reader->owner, NULL, amount) / 100, low, high);
}

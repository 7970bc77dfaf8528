/* Reads the language's quantities: amounts, damage and areas. */
#include <string.h>

#include "base/names.h"
#include "yaml/reader.h"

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
        append_node(reader->builder, &dice, add_node(reader->builder, (Node){.term = term}));
    }
    amount->dice = dice.first;
}

/* With `rest`, a word may follow the dice. */
static void read_dice(Reader *reader, const Item *item, Amount *amount, const char **rest)
{
    Expression expression;
    fray_error error;
    if (!expect_kind(reader, item, ITEM_TEXT, "a number or dice such as 2d6+3"))
        return;
    if (parse_expression(item->text, &expression, rest, &error))
        store_expression(reader, item, &expression, amount);
    else
        complain(reader, item, "%s", error.message);
}

NodeRef read_amount(Reader *reader, const Item *item, bool dice_allowed)
{
    Node node = {.amount = {.times = 1, .over = 1}};
    const Item *dice = item;
    if (item->kind == ITEM_MAP) {
        read_keys(reader, item, amount_form.keys, NULL, &node);
        dice = item_at(item, "plus");
    }
    if (dice)
        read_dice(reader, dice, &node.amount, NULL);
    if (node.amount.dice && !dice_allowed)
        complain(reader, item, "this is a fixed number, so it cannot have dice");
    return add_node(reader->builder, node);
}

static NodeRef read_part(Reader *reader, const Item *item)
{
    if (item->kind == ITEM_MAP) {
#define OWNER Node
        static const Key keys[] = {
            REQUIRED(amount, KEY_AMOUNT, part.amount),
            {KEY_AT(type, KEY_WORD, part.type), .words = &damage_words, .required = true},
            END_OF_KEYS,
        };
        Node node = {0};
        read_keys(reader, item, keys, NULL, &node);
        return add_node(reader->builder, node);
    }
    Node amount = {.amount = {.times = 1, .over = 1}};
    Item type = *item;
    read_dice(reader, item, &amount.amount, &type.text);
    if (!*type.text)
        return complain(reader, item, "damage needs a type, as in \"%s slashing\"", item->text);
    if (strpbrk(type.text, "+,"))
        return complain(reader, item, "list each type of damage apart, as in [1d8+3 piercing, 1d4 fire]");
    return add_node(reader->builder, (Node){.part = {add_node(reader->builder, amount),
                                                     read_word(reader, &type, &damage_words)}});
}

NodeRef read_damage(Reader *reader, const Item *item)
{
    NodeList parts = {0};
    FOR_MANY (part, item)
        append_node(reader->builder, &parts, read_part(reader, part));
    return parts.first;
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
        } else if (area.shape >= 0) {
            complain(reader, entry->key, "an area has one shape, and perhaps a width or a height");
        } else {
            area.shape = read_word(reader, entry->key, &shape_words);
            area.size = read_extent(reader, entry);
        }
    }
    bool has_width = area.shape == SHAPE_LINE || area.shape == SHAPE_PATCH;
    if (area.shape < 0)
        return complain(reader, item, "an area needs a shape, such as {cone: 30}");
    if ((area.width && !has_width) || (area.height > 0) != (area.shape == SHAPE_CYLINDER))
        return complain(reader, item,
                        "only a line or a patch has a width, and a cylinder, alone, needs a height");
    if (has_width && !area.width)
        area.width = FEET_PER_SQUARE;
    return add_node(reader->builder, (Node){.area = area});
}

/* The numbers of a stat block that can be written in more than one way. */
#include <stdio.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/base/numbers.h"
#include "formats/yaml/reader.h"

/* "80/320 ft.", as a stat block prints it. */
static void read_printed_range(Reader *reader, const Item *item, int32_t *range)
{
    char first[NAME_BYTES];
    const char *slash = strchr(item->text, '/');
    snprintf(first, sizeof first, "%.*s", (int)(slash - item->text), item->text);
    Item normal = *item, longest = *item;
    normal.text = first;
    longest.text = slash + 1;
    range[0] = read_feet(reader, &normal);
    range[1] = read_feet(reader, &longest);
}

void read_range(Reader *reader, const Item *item, int32_t *range)
{
    if (item->kind == ITEM_LIST && (item->count < 1 || item->count > 2)) {
        complain(reader, item, "a range is feet, or normal and long as in 80/320");
        return;
    }
    if (item->kind == ITEM_LIST) {
        range[0] = read_feet(reader, item->first);
        range[1] = item->count == 2 ? read_feet(reader, item->first->next) : range[0];
    } else if (strchr(item->text, '/')) {
        read_printed_range(reader, item, range);
    } else {
        range[0] = range[1] = read_feet(reader, item);
    }
    if (range[1] < range[0])
        complain(reader, item, "the long range is less than the normal one");
}

int read_recharge(Reader *reader, const Item *item)
{
    enum { LOWEST_FACE = 2, HIGHEST_FACE = 6 };
    int64_t lowest, highest;
    const char *rest = item->text;
    if (take_whole_number(&rest, &lowest) && lowest >= LOWEST_FACE && lowest <= HIGHEST_FACE &&
        take_dash(&rest) && parse_whole_number(rest, HIGHEST_FACE, HIGHEST_FACE, &highest))
        return (int)lowest;
    return read_number(reader, item, LOWEST_FACE, HIGHEST_FACE);
}

void read_number_by_word(Reader *reader, const Item *map, const Key *key, int32_t *numbers)
{
    if (!expect_kind(reader, map, ITEM_MAP, "a map of names and numbers"))
        return;
    Parts parts = begin_parts(reader);
    FOR_ITEMS (item, map) {
        int word = read_word(reader, item->key, key->words);
        int number =
            key->high == MAX_FEET ? read_feet(reader, item) : read_number(reader, item, key->low, key->high);
        if (next_part(&parts))
            numbers[word] = number;
    }
    end_parts(&parts);
}

void read_speeds(Reader *reader, const Item *item, int32_t *speeds)
{
    if (item->kind == ITEM_MAP)
        read_number_by_word(reader, item, &(Key){.words = &mode_words, .high = MAX_FEET}, speeds);
    else
        speeds[MODE_WALK] = read_feet(reader, item);
}

void read_slots(Reader *reader, const Item *list, int32_t *slots)
{
    enum { MOST_SLOTS = 100 };
    if (expect_kind(reader, list, ITEM_LIST, "a list such as [4, 3, 2]") && list->count > SLOT_LEVELS)
        complain(reader, list, "spell slots go up to level 9");
    memset(slots, 0, SLOT_LEVELS * sizeof *slots);
    int level = 0;
    for (const Item *item = list->first; item && level < SLOT_LEVELS; item = item->next)
        slots[level++] = read_number(reader, item, 0, MOST_SLOTS);
}

int read_cr(Reader *reader, const Item *item)
{
    enum { HIGHEST_CR = 30, SPELLINGS = 5 };
    static const char *const fractions[][SPELLINGS] = {{"1/8", "0.125", ".125", "0.1250", "\u215B"},
                                                       {"1/4", "0.25", ".25", "0.250", "\u00BC"},
                                                       {"1/2", "0.5", ".5", "0.50", "\u00BD"}};
    for (int i = 0; i < COUNT_OF(fractions); i++) {
        for (int spelling = 0; spelling < SPELLINGS; spelling++) {
            if (strcmp(item->text, fractions[i][spelling]) == 0)
                return BIT(i);
        }
    }
    return CR_SCALE * read_number(reader, item, 0, HIGHEST_CR);
}

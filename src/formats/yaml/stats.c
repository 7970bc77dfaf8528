/* The numbers of a stat block that can be written in more than one way. */
#include <string.h>

#include "engine/base/names.h"
#include "formats/yaml/reader.h"

void read_range(Reader *reader, const Item *item, int32_t *range)
{
    if (item->kind == ITEM_LIST && (item->count < 1 || item->count > 2)) {
        complain(reader, item, "a range is feet, or [normal, long]");
        return;
    }
    const Item *normal = item->kind == ITEM_LIST ? item->first : item;
    range[0] = read_feet(reader, normal);
    range[1] = item->count == 2 ? read_feet(reader, normal->next) : range[0];
    if (range[1] < range[0])
        complain(reader, item, "the long range is less than the normal one");
}

void read_number_by_word(Reader *reader, const Item *map, const Key *key, int32_t *numbers)
{
    if (!expect_kind(reader, map, ITEM_MAP, "a map of names and numbers"))
        return;
    FOR_ITEMS (item, map)
        numbers[read_word(reader, item->key, key->words)] =
            key->high == MAX_FEET ? read_feet(reader, item) : read_number(reader, item, key->low, key->high);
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
    if (expect_kind(reader, list, ITEM_LIST, "a list such as [4, 3, 2]") && list->count > SLOT_LEVELS)
        complain(reader, list, "spell slots go up to level 9");
    const Item *item = list->first;
    for (int level = 0; level < SLOT_LEVELS; level++, item = item ? item->next : NULL)
        slots[level] = item ? read_number(reader, item, 0, 100) : 0;
}

int read_cr(Reader *reader, const Item *item)
{
    static const char *const fractions[][2] = {{"1/8", "0.125"}, {"1/4", "0.25"}, {"1/2", "0.5"}};
    for (int i = 0; i < COUNT_OF(fractions); i++) {
        if (strcmp(item->text, fractions[i][0]) == 0 || strcmp(item->text, fractions[i][1]) == 0)
            return BIT(i);
    }
    return CR_SCALE * read_number(reader, item, 0, 30);
}

#include "formats/save/rows.h"

#include "formats/json/values.h"
#include "formats/save/names.h"
#include "formats/save/steps.h"

static json_t *rules_json(const RuleSet *rules)
{
    json_t *list = json_array();
    for (int rule = 0; rule < RULES; rule++) {
        if (rule_in(rules, (Rule)rule))
            push(&list, word_json(&rule_words, rule));
    }
    return list;
}

/* A word is always written, since which one comes first in its vocabulary may change. */
static bool is_left_out(const Field *field, const char *place)
{
    for (size_t i = 0; i < field->size; i++) {
        if (place[i])
            return false;
    }
    return field->type != FIELD_WORD;
}

static json_t *field_json(const fray_scenario *scenario, const Field *field, FieldType type, const void *row)
{
    const Content *content = content_of(scenario);
    const void *place = field_place(field, row);
    if (type == FIELD_NUMBERS)
        return numbers_json(place, field->count);
    if (type == FIELD_RULES)
        return rules_json(place);
    int64_t value = field_value(field, row);
    switch (type) {
    case FIELD_WORD:
        return word_json(field->words, (int)value);
    case FIELD_WORDS:
        return words_json(field->words, value);
    case FIELD_ID:
        return text_json(content, (TextRef)value);
    case FIELD_BLOCK:
        return block_name_json(content, (BlockRef)value);
    case FIELD_FEATURE:
        return feature_name_json(content, (FeatureRef)value);
    case FIELD_STEP:
        return step_name_json(scenario, (NodeRef)value, ((const Effect *)row)->feature);
    default:
        return json_integer(value);
    }
}

json_t *row_json(const fray_scenario *scenario, const Field *fields, const void *row)
{
    json_t *json = json_object();
    for (const Field *field = fields; field->name; field++) {
        if (is_left_out(field, field_place(field, row)))
            continue;
        put(&json, field->name, field_json(scenario, field, type_in_row(field, fields, row), row));
        if (field->type == FIELD_STEP)
            put(&json, "label", step_label_json(content_of(scenario), ((const Effect *)row)->node));
    }
    return json;
}

/* The numbers of a fight go far beyond those that a scenario may state. */
static int32_t read_integer(Reader *reader, const Item *item, int low, int high)
{
    char *end;
    long long number = strtoll(item->text, &end, 10);
    bool is_whole = end != item->text && (!*end || strcmp(end, ".0") == 0);
    if (is_whole && number >= low && number <= high)
        return (int32_t)number;
    complain(reader, item, "this save is damaged: \"%s\" needs a whole number from %d to %d, not \"%.40s\"",
             item->key ? item->key->text : "a list", low, high, item->text);
    return low;
}

void read_integers(Reader *reader, const Item *list, int32_t *numbers, int count, int low, int high)
{
    if (list->kind != ITEM_LIST || list->count > count)
        complain(reader, list, "this save is damaged: expected a list of up to %d numbers", count);
    for (const Item *item = list->first; item && numbers && !reader->failed; item = item->next)
        *numbers++ = read_integer(reader, item, low, high);
}

/* These are worked out again from the content as the fight is taken up, so one that is no more is no loss. */
static void read_rules(const Item *list, RuleSet *rules)
{
    enum { RULES_IN_A_WORD = 32 };
    FOR_MANY (word, list) {
        int rule = find_word(&rule_words, word->text);
        if (rule >= 0)
            rules->bits[rule / RULES_IN_A_WORD] |= 1U << rule % RULES_IN_A_WORD;
    }
}

static int32_t find_named(const fray_scenario *scenario, const Item *map, const char *name, FieldType type)
{
    const Content *content = content_of(scenario);
    const Item *label = item_at(map, "label");
    switch (type) {
    case FIELD_ID:
        return find_saved_id(content, name);
    case FIELD_BLOCK:
        return find_saved_block(content, name);
    case FIELD_FEATURE:
        return find_saved_feature(content, name, strlen(name));
    default:
        return find_saved_step(scenario, name, label ? label->text : NULL);
    }
}

static int64_t read_field(SaveFile *file, const Item *map, const Field *field, FieldType type)
{
    Reader *reader = file->reader;
    const Item *item = item_at(map, field->name);
    switch (type) {
    case FIELD_NUMBER:
        return read_integer(reader, item, field->low, field->high);
    case FIELD_CREATURE:
        return read_integer(reader, item, NOBODY, file->creatures);
    case FIELD_SIDE:
        return read_integer(reader, item, NO_SIDE, file->scenario->sides.count - 1);
    case FIELD_WORD:
        return read_word(reader, item, field->words);
    case FIELD_WORDS:
        return read_wide_words(reader, item, field->words);
    default:
        break;
    }
    const char *name = read_text(reader, item);
    int32_t ref = find_named(file->scenario, map, name, type);
    if (!ref)
        complain(reader, item, "the save names \"%s\", which its scenario does not hold", name);
    return ref;
}

void read_row(SaveFile *file, const Item *map, const Field *fields, void *row)
{
    expect_kind(file->reader, map, ITEM_MAP, "a map");
    for (const Field *field = fields; field->name && !file->reader->failed; field++) {
        const Item *item = item_at(map, field->name);
        void *place = writable_field(field, row);
        if (!item)
            continue;
        if (field->type == FIELD_RULES)
            read_rules(item, place);
        else if (field->type == FIELD_NUMBERS)
            read_integers(file->reader, item, place, field->count, field->low, field->high);
        else
            set_field(field, row, read_field(file, map, field, type_in_row(field, fields, row)));
    }
}

#include "formats/yaml/reader.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/base/numbers.h"

int complain(Reader *reader, const Item *item, const char *format, ...)
{
    if (reader->failed)
        return 0;
    char problem[sizeof reader->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    reader->failed = true;
    if (reader->mistakes)
        add_mistake(reader->mistakes, reader->file, item, problem);
    else
        bad_input(reader->error, "%s:%d:%d: %s", reader->file, item->line, item->column, problem);
    return 0;
}

static int complain_expected(Reader *reader, const Item *item, const char *wanted)
{
    static const char *const found[] = {
        [ITEM_NULL] = "nothing", [ITEM_LIST] = "a list", [ITEM_MAP] = "a map"};
    char subject[NAME_BYTES + 16] = "expected";
    const Item *key = item->key;
    if (key && key->key) /* It was written as this parameter of a building block. */
        key = key->key;
    if (key)
        snprintf(subject, sizeof subject, "\"%s\" needs", key->text);
    if (item->kind == ITEM_TEXT)
        return complain(reader, item, "%s %s, not \"%s\"", subject, wanted, item->text);
    return complain(reader, item, "%s %s, not %s", subject, wanted, found[item->kind]);
}

bool expect_kind(Reader *reader, const Item *item, ItemKind kind, const char *example)
{
    if (item->kind != kind)
        complain_expected(reader, item, example);
    return !reader->failed;
}

const char *read_text(Reader *reader, const Item *item)
{
    return expect_kind(reader, item, ITEM_TEXT, "some text") ? item->text : "";
}

const char *read_name(Reader *reader, const Item *item)
{
    if (!expect_kind(reader, item, ITEM_TEXT, "a name"))
        return "";
    if (strlen(item->text) > NAME_BYTES - 16)
        complain(reader, item, "a name may be 240 bytes long at most");
    else if (same_name(item->text, ""))
        complain_expected(reader, item, "a name with a letter or digit in it");
    return reader->failed ? "" : item->text;
}

bool read_flag(Reader *reader, const Item *item)
{
    static const char *const spellings[] = {"false", "true", "no", "yes", "off", "on"};
    int spelling = find_word(&(Vocabulary){"", COUNT_OF(spellings), spellings}, item->text);
    return spelling < 0 ? complain_expected(reader, item, "true or false") : spelling % 2;
}

/* Release 0.1.0 read "10+5" as 15, and its saves may hold such sums. */
static bool take_number(const Reader *reader, const char **text, int64_t *number)
{
    Expression sum;
    const char *rest;
    if (reader->in_save && parse_expression(*text, &sum, &rest, NULL) && !sum.term_count) {
        *text = rest;
        *number = sum.flat;
        return true;
    }
    return take_whole_number(text, number);
}

int read_number(Reader *reader, const Item *item, int low, int high)
{
    int64_t number;
    const char *rest = item->text;
    if (take_number(reader, &rest, &number) && !*rest && number >= low && number <= high)
        return (int)number;
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a whole number from %d to %d", low, high);
    complain_expected(reader, item, wanted);
    return low;
}

int read_feet(Reader *reader, const Item *item)
{
    int64_t feet;
    const char *unit = item->text;
    if (take_number(reader, &unit, &feet) && feet >= 0 && feet <= MAX_FEET) {
        bool is_word = isalpha((unsigned char)*unit);
        if (!*unit || strcmp(unit, "'") == 0 ||
            (is_word && (same_name(unit, "ft") || same_name(unit, "feet"))))
            return (int)feet;
    }
    return complain_expected(reader, item, "a number of feet from 0 to 10000");
}

int read_word(Reader *reader, const Item *item, const Vocabulary *vocabulary)
{
    static const char *const whole_abilities[] = {"strength",     "dexterity", "constitution",
                                                  "intelligence", "wisdom",    "charisma"};
    const char *name = read_chosen_name(reader, item);
    int word = find_word(vocabulary, name);
    if (word < 0 && vocabulary == &ability_words)
        word = find_word(&(Vocabulary){"", COUNT_OF(whole_abilities), whole_abilities}, name);
    if (word >= 0)
        return word;
    char problem[sizeof reader->error->message];
    explain_unknown_word(vocabulary, name, problem, sizeof problem);
    return complain(reader, item, "%s", problem);
}

WideSet read_wide_words(Reader *reader, const Item *item, const Vocabulary *vocabulary)
{
    if (vocabulary == &damage_words && same_name(item->text, "all"))
        return ALL_DAMAGE;
    WideSet set = 0;
    Parts parts = begin_parts(reader);
    FOR_MANY (word, item) {
        set |= BIT64(read_word(reader, word, vocabulary));
        next_part(&parts);
    }
    end_parts(&parts);
    return set;
}

int read_words(Reader *reader, const Item *item, const Vocabulary *vocabulary)
{
    return (WordSet)read_wide_words(reader, item, vocabulary);
}

const Key *find_key(const Key *keys, const char *name)
{
    /* Nearly every key is spelled exactly, which is far quicker to see. */
    for (const Key *key = keys; key && key->name; key++) {
        if (*key->name == *name && strcmp(key->name, name) == 0)
            return key;
    }
    for (const Key *key = keys; key && key->name; key++) {
        if (same_name(key->name, name))
            return key;
    }
    return NULL;
}

static void complain_of_key(Reader *reader, const Item *name, const Key *const *tables)
{
    if (reader->mistakes && has_mistake_at(reader->mistakes, reader->file, name)) {
        reader->failed = true; /* A member's keys are read in several passes, and one complaint is enough. */
        return;
    }
    Suggestion suggestion;
    Writer known = {0};
    suggestion_start(&suggestion, name->text);
    for (; *tables; tables++) {
        for (const Key *key = *tables; key->name; key++) {
            suggestion_offer(&suggestion, key->name);
            write_text(&known, "%s%s", known.length ? ", " : "; the keys here are ", key->name);
        }
    }
    char *list = writer_finish(&known);
    complain(reader, name, "unknown key \"%s\"%s", name->text,
             suggestion.best || !list ? suggestion_hint(&suggestion) : list);
    deallocate(list);
}

bool check_keys(Reader *reader, const Item *map, const Key *const *tables)
{
    Parts parts = begin_parts(reader);
    FOR_ITEMS (item, map) {
        const Key *const *table = tables;
        while (*table && !find_key(*table, item->key->text))
            table++;
        if (!*table && !reader->failed)
            complain_of_key(reader, item->key, tables);
        next_part(&parts);
    }
    end_parts(&parts);
    return !reader->failed;
}

bool read_keys(Reader *reader, const Item *map, const Key *keys, const Key *other_keys, void *owner)
{
    if (!expect_kind(reader, map, ITEM_MAP, "a map of keys and values"))
        return false;
    Parts parts = begin_parts(reader);
    bool all_known = true;
    for (const Item *item = map->first; item && !reader->failed; item = item->next) {
        if (find_key(other_keys, item->key->text))
            continue;
        const Key *key = find_key(keys, item->key->text);
        all_known &= key != NULL;
        if (!key)
            complain_of_key(reader, item->key, (const Key *[]){keys, other_keys, NULL});
        else if (key->type != KEY_OWN_READER)
            read_value(reader, item, key, writable_field(key, owner));
        next_part(&parts);
    }
    for (const Key *key = keys; key->name && all_known; key++) {
        if (key->required && !item_at(map, key->name))
            complain(reader, map, "the key \"%s\" is missing here", key->name);
        next_part(&parts);
    }
    end_parts(&parts);
    return all_known;
}

void refuse_key(Reader *reader, const Item *map, const char *key, const char *why)
{
    const Item *item = item_at(map, key);
    if (item)
        complain(reader, item->key, "%s", why);
}

const char *read_chosen_name(Reader *reader, const Item *item)
{
    const char *name = read_name(reader, item);
    return reader->chosen && same_name(name, "chosen") ? reader->chosen : name;
}

Item without_keys(const Item *map, const Key *keys, Item entries[MOST_KEYS])
{
    Item rest = *map, **link = &rest.first;
    rest.count = 0;
    FOR_ITEMS (item, map) {
        if (rest.count == MOST_KEYS || find_key(keys, item->key->text))
            continue;
        *link = &entries[rest.count++];
        **link = *item;
        link = &(*link)->next;
    }
    *link = NULL;
    return rest;
}

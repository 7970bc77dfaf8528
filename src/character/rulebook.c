/* Looking things up in the rules of characters. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "character/draft.h"

const Key rulebook_keys[] = {OWN_READER(classes), OWN_READER(species), OWN_READER(backgrounds),
                             OWN_READER(feats),   OWN_READER(items),   OWN_READER(everyone),
                             END_OF_KEYS};

bool open_rulebook(Rulebook *book, const Content *content, fray_error *error)
{
    bool open = true;
    book->count = 0;
    FOR_NODES (file, content, content->index.character_rules) {
        const char *text = text_of(content, file->name.text);
        open =
            open && book->count < MOST_RULE_FILES &&
            document_parse(&book->files[book->count++], "the rules of characters", text, strlen(text), error);
    }
    return open;
}

void close_rulebook(Rulebook *book)
{
    for (int i = 0; i < book->count; i++)
        document_free(&book->files[i]);
}

/* The files were kept last first. */
const Item *next_entry(const Rulebook *book, const char *list, const Item *after)
{
    for (int i = book->count - 1; i >= 0; i--) {
        const Item *entries = item_at(book->files[i].root, list);
        for (const Item *entry = entries ? entries->first : NULL; entry; entry = entry->next) {
            if (!after)
                return entry;
            after = entry == after ? NULL : after;
        }
    }
    return NULL;
}

const char *name_of(const Item *entry)
{
    const Item *name = item_at(entry, "id") ? item_at(entry, "id") : item_at(entry, "name");
    return name ? name->text : entry->text;
}

const Item *read_entry(Draft *draft, const char *list, const Item *name)
{
    Suggestion suggestion;
    suggestion_start(&suggestion, read_name(draft->reader, name));
    FOR_ENTRIES(entry, draft->book, list)
    {
        if (same_name(name_of(entry), name->text))
            return entry;
        suggestion_offer(&suggestion, name_of(entry));
    }
    if (suggestion.best)
        complain(draft->reader, name, "\"%s\" is not among the %s%s", name->text, list,
                 suggestion_hint(&suggestion));
    else
        complain(draft->reader, name, "\"%s\" is not among the %s; `fray list %s` shows them", name->text,
                 list, list);
    return NULL;
}

const Item *chosen_or_usual(const Draft *draft, const char *key)
{
    return item_at(draft->map, key) ? item_at(draft->map, key) : item_at(draft->defaults, key);
}

const Item *row_at(const Item *rows, int level)
{
    if (!rows || rows->kind != ITEM_MAP)
        return rows;
    const Item *found = NULL;
    FOR_ITEMS (row, rows)
        found = strtol(row->key->text, NULL, 10) <= level ? row : found;
    return found;
}

int number_at_level(Draft *draft, const Item *rows, int level)
{
    const Item *row = row_at(rows, level);
    return row ? read_number(draft->reader, row, 0, MAX_HP) : 0;
}

void write_id(Writer *out, const char *before, const char *name)
{
    char id[NAME_BYTES];
    name_to_id(name, id);
    write_text(out, "%s%s", before, id);
}

void break_rule(Draft *draft, const Item *place, const char *format, ...)
{
    const Item *override = item_at(draft->map, "override");
    if (override && read_flag(draft->reader, override))
        return;
    char rule[sizeof draft->reader->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rule, sizeof rule, format, arguments);
    va_end(arguments);
    complain(draft->reader, place ? place : draft->map, "%s; \"override: true\" allows it", rule);
}

bool add_if_custom(Draft *draft, const Item *item, const char *what)
{
    static const Key keys[] = {OWN_READER(custom), END_OF_KEYS};
    const Item *name = item_at(item, "custom");
    if (!name && !same_name(item->text, "custom"))
        return false;
    if (name)
        read_keys(draft->reader, item, keys, NULL, NULL);
    char text[NAME_BYTES + 32], id[NAME_BYTES];
    snprintf(text, sizeof text, name ? "%s (a custom %s)" : "%s %s",
             name ? read_name(draft->reader, name) : "A custom", what);
    name_to_id(name && !draft->reader->failed ? name->text : what, id);
    Builder *builder = draft->reader->builder;
    keep_feature(draft->reader, item, (Feature){.id = add_text(builder, id), .name = add_text(builder, text)},
                 &draft->features);
    return true;
}

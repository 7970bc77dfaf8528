/* Looking things up in the rules of characters. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "formats/character/draft.h"

const Key rulebook_keys[] = {OWN_READER(classes), OWN_READER(species), OWN_READER(backgrounds),
                             OWN_READER(feats),   OWN_READER(items),   OWN_READER(everyone),
                             END_OF_KEYS};

void write_index_line(Writer *index, const char *list, const char *name)
{
    write_text(index, " %s", list);
    write_id(index, "/", name);
    write_text(index, "\n");
}

void open_rulebook(Rulebook *book, const Content *content)
{
    book->content = content;
    book->count = 0;
    for (NodeRef file = content->index.character_rules; file; file = content_node(content, file)->next) {
        if (book->count == MOST_RULE_FILES)
            book->failed = true;
        else
            book->texts[book->count++] = file;
    }
}

void close_rulebook(Rulebook *book)
{
    for (int i = 0; i < book->count; i++)
        document_free(&book->files[i]);
}

/* The first entry of a list in one file, if its index has that list, and that id unless it is NULL. */
static const Item *entries_in(Rulebook *book, int file, const char *list, const char *id)
{
    const Node *node = content_node(book->content, book->texts[file]);
    const char *text = text_of(book->content, node->name.text);
    Document *document = &book->files[file];
    char wanted[2 * NAME_BYTES];
    snprintf(wanted, sizeof wanted, id ? " %s/%s\n" : " %s/", list, id);
    if (book->failed || !strstr(text_of(book->content, node->name.ids), wanted))
        return NULL;
    book->failed =
        !document->name && !document_parse(document, "the rules of characters", text, strlen(text), NULL);
    return book->failed ? NULL : item_at(document->root, list)->first;
}

/* The files were kept last first. */
const Item *next_entry(Rulebook *book, const char *list, const Item *after)
{
    if (after && after->next)
        return after->next;
    for (int i = book->count - 1; i >= 0; i--) {
        for (const Item *entry = entries_in(book, i, list, NULL); entry; entry = entry->next) {
            if (!after)
                return entry;
            after = entry == after ? NULL : after;
        }
    }
    return NULL;
}

static const Item *entry_named(Rulebook *book, const char *list, const char *name)
{
    char id[NAME_BYTES];
    name_to_id(name, id);
    for (int i = book->count - 1; i >= 0; i--) {
        for (const Item *entry = entries_in(book, i, list, id); entry; entry = entry->next) {
            if (same_name(name_of(entry), id))
                return entry;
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
    const Item *found = entry_named(draft->book, list, name->text);
    if (found)
        return found;
    FOR_ENTRIES (entry, draft->book, list)
        suggestion_offer(&suggestion, name_of(entry));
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

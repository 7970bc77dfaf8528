/* Looking things up in the rules of characters. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "formats/character/draft.h"
#include "formats/yaml/loose_names.h"

const Key rulebook_keys[] = {OWN_READER(classes),   OWN_READER(species), OWN_READER(backgrounds),
                             OWN_READER(feats),     OWN_READER(items),   OWN_READER(everyone),
                             OWN_READER(stand_ins), OWN_READER(packed),  END_OF_KEYS};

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
            if (entry == after)
                after = NULL;
        }
    }
    return NULL;
}

const Item *find_entry(Rulebook *book, const char *list, const char *name)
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

/* `also` lists other names, such as those of the 2014 rules. */
bool goes_by(const Item *entry, const char *name)
{
    const Item *title = item_at(entry, "name"), *others = item_at(entry, "also");
    if (item_at(entry, "category") && has_words_of(name, "fighting style")) {
        char styled[2 * NAME_BYTES];
        snprintf(styled, sizeof styled, "%s fighting style", name_of(entry));
        return loosely_same_name(styled, name);
    }
    if (loosely_same_name(name_of(entry), name) || (title && loosely_same_name(title->text, name)))
        return true;
    FOR_ITEMS (other, others) {
        if (loosely_same_name(other->text, name))
            return true;
    }
    return false;
}

/* "Red Dragonborn" and "Magic Initiate (Wizard)" name an entry and an option, and "Drow" just the option. */
static bool names_option(const Item *entry, const Item *option, const char *name)
{
    char both[2 * NAME_BYTES];
    snprintf(both, sizeof both, "%s %s", name_of(option), name_of(entry));
    return loosely_same_name(both, name) || (item_at(option, "also") && goes_by(option, name));
}

static bool imply_choice(Draft *draft, const Item *entry, const Item *name)
{
    const Item *grants = item_at(entry, "with");
    if (!grants)
        return false;
    FOR_MANY (pick, grants) {
        const Item *options = item_at(pick, "from");
        FOR_ITEMS (option, options) {
            if (names_option(entry, option, name->text)) {
                ImpliedChoice choice = {.pick = pick, .option = option, .name = name};
                draft->reader->builder->failed |= !list_add(&draft->implied, choice);
                return true;
            }
        }
    }
    return false;
}

/* An option such as Wood Elf is a name for its entry too. */
static void offer_names(Suggestion *suggestion, const Item *entry)
{
    suggestion_offer(suggestion, name_of(entry));
    FOR_MANY (pick, item_at(entry, "with")) {
        FOR_ITEMS (option, item_at(pick, "from")) {
            if (has_words_of(name_of(option), name_of(entry)))
                suggestion_offer(suggestion, name_of(option));
        }
    }
}

const Item *read_entry(Draft *draft, const char *list, const Item *name)
{
    const char *text = read_name(draft->reader, name);
    const Item *found = draft->reader->failed ? NULL : find_entry(draft->book, list, text);
    if (found || draft->reader->failed)
        return found;
    Suggestion suggestion;
    suggestion_start(&suggestion, text);
    FOR_ENTRIES (entry, draft->book, list) {
        if (goes_by(entry, text) || imply_choice(draft, entry, name))
            return entry;
        offer_names(&suggestion, entry);
    }
    if (suggestion.best)
        complain(draft->reader, name, "\"%s\" is not among the %s%s", text, list,
                 suggestion_hint(&suggestion));
    else
        complain(
            draft->reader, name,
            "\"%s\" is not among the %s, which `fray list %s` shows; write one of your own as {custom: %s}",
            text, list, list, text);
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
    FOR_ITEMS (row, rows) {
        if (strtol(row->key->text, NULL, 10) <= level)
            found = row;
    }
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
    if (draft->reader->failed || draft->lacks_class)
        return;
    if (override && (read_flag(draft->reader, override) || !next_part(&draft->parts)))
        return;
    char rule[sizeof draft->reader->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rule, sizeof rule, format, arguments);
    va_end(arguments);
    complain(draft->reader, place ? place : draft->map, "%s; \"override: true\" allows it", rule);
    next_part(&draft->parts);
}

bool end_granting_part(Draft *draft)
{
    bool sound = next_part(&draft->parts);
    draft->lacks_grants |= !sound;
    return sound;
}

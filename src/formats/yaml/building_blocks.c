#include "formats/yaml/building_blocks.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "engine/base/writer.h"

extern const char blocks_attacks[], blocks_reactions[], blocks_defenses[], blocks_support[], blocks_spells[],
    blocks_monsters[];

static const char *const files[] = {blocks_attacks, blocks_reactions, blocks_defenses,
                                    blocks_support, blocks_spells,    blocks_monsters};

/* The keys of a feature that can be laid over any block. */
static const char *const common_keys[] = {
    "id",     "name",        "cost",         "uses",     "recovers",   "recharge",       "spends",
    "points", "once_a_turn", "once_a_round", "requires", "magical",    "legendary_cost", "missing",
    "ruling", "level",       "school",       "classes",  "components", "concentration",  "duration"};
static const Vocabulary common_words = {"key", COUNT_OF(common_keys), common_keys};

static const char *next_line(const char *text)
{
    const char *end = strchr(text, '\n');
    return end ? end + 1 : text + strlen(text);
}

/* A block starts at a line that starts with a letter. */
static const char *next_start(const char *line)
{
    while (*line && !isalpha((unsigned char)*line))
        line = next_line(line);
    return line;
}

bool next_building_block(BlockText *block)
{
    const char *start = next_start(block->text ? block->text + block->size : files[0]);
    while (!*start && block->file + 1 < COUNT_OF(files))
        start = next_start(files[++block->file]);
    if (!*start)
        return false;
    block->text = start;
    block->size = (size_t)(next_start(next_line(start)) - start);
    snprintf(block->id, sizeof block->id, "%.*s", (int)strcspn(start, ":"), start);
    return true;
}

const Item *open_building_block(const BlockText *block, Document *document)
{
    if (!document_parse(document, "building blocks", block->text, block->size, NULL))
        return NULL;
    return document->root->first;
}

static bool find_building_block(Reader *reader, const Item *name, BlockText *block)
{
    Suggestion suggestion;
    char wanted[NAME_BYTES], closest[NAME_BYTES];
    name_to_id(read_name(reader, name), wanted);
    if (reader->failed)
        return false;
    while (next_building_block(block)) {
        if (strcmp(block->id, wanted) == 0)
            return true;
    }
    suggestion_start(&suggestion, wanted);
    for (BlockText other = {0}; next_building_block(&other);) {
        suggestion_offer(&suggestion, other.id);
        if (suggestion.best == other.id)
            suggestion.best = memcpy(closest, other.id, sizeof closest);
    }
    complain(reader, name, "no building block named \"%s\"%s", name->text,
             suggestion.best ? suggestion_hint(&suggestion) : "; `fray list blocks` shows them");
    return false;
}

typedef struct {
    Reader *reader;
    const Item *use, *needs, *takes, *feature;
    const char *id;
    bool is_spell;
    Document document; /* It owns the copies too. */
} Filling;

static const Item *given(const Filling *filling, const char *parameter)
{
    const Item *value = item_at(filling->use, parameter);
    return value && value->kind != ITEM_NULL ? value : NULL;
}

static bool is_parameter(const Filling *filling, const char *name)
{
    return item_at(filling->needs, name) || item_at(filling->takes, name);
}

static void complain_of_parameter(const Filling *filling, const Item *key)
{
    const Item *groups[] = {filling->needs, filling->takes};
    Suggestion suggestion;
    Writer known = {0};
    suggestion_start(&suggestion, key->text);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        FOR_ITEMS (parameter, groups[i]) {
            suggestion_offer(&suggestion, parameter->key->text);
            write_text(&known, "%s%s", known.length ? ", " : "; it has ", parameter->key->text);
        }
    }
    for (int i = 0; i < COUNT_OF(common_keys); i++)
        suggestion_offer(&suggestion, common_keys[i]);
    char *list = writer_finish(&known);
    complain(filling->reader, key, "the block \"%s\" has no parameter \"%s\"%s", filling->id, key->text,
             suggestion.best || !list ? suggestion_hint(&suggestion) : list);
    deallocate(list);
}

static void check_parameters(const Filling *filling)
{
    Parts parts = begin_parts(filling->reader);
    FOR_ITEMS (entry, filling->use) {
        const char *key = entry->key->text;
        if (!same_name(key, "block") && !is_parameter(filling, key) && find_word(&common_words, key) < 0)
            complain_of_parameter(filling, entry->key);
        next_part(&parts);
    }
    bool may_be_misspelt = parts.any_failed;
    FOR_ITEMS (example, filling->needs) {
        const char *name = example->key->text;
        bool has_casters_dc = filling->is_spell && same_name(name, "dc");
        if (!given(filling, name) && !has_casters_dc && !may_be_misspelt)
            complain(filling->reader, filling->use,
                     "the block \"%s\" needs \"%s\"; `fray show block:%s` has an example", filling->id, name,
                     filling->id);
        next_part(&parts);
    }
    end_parts(&parts);
}

/* A copy that is in no list or map yet, and that mistakes are reported at `place` for. NULL without memory.
 */
static Item *copy_at(Filling *filling, const Item *item, const Item *place)
{
    Item *copy = allocate(sizeof *copy);
    if (!copy || !list_add(&filling->document.allocations, copy)) {
        deallocate(copy);
        filling->reader->failed = filling->reader->builder->failed = true;
        return NULL;
    }
    *copy = *item;
    copy->line = place->line;
    copy->column = place->column;
    copy->key = copy->next = NULL;
    return copy;
}

static void append(Item *parent, Item *child, const Item *key)
{
    if (!child)
        return;
    Item **link = &parent->first;
    while (*link)
        link = &(*link)->next;
    child->key = key;
    *link = child;
    parent->count++;
}

static Item *empty_at(Filling *filling, ItemKind kind, const Item *place)
{
    return copy_at(filling, &(Item){.kind = kind, .text = ""}, place);
}

static Item *text_at_place(Filling *filling, const char *text, const Item *place)
{
    return copy_at(filling, &(Item){.kind = ITEM_TEXT, .text = text}, place);
}

/* `dc: str` is the usual DC of that ability, where the language would read the bare modifier. */
static Item *dc_of_ability(Filling *filling, const Item *ability)
{
    Item *dc = empty_at(filling, ITEM_MAP, ability), *terms = empty_at(filling, ITEM_LIST, ability);
    if (!dc || !terms)
        return NULL;
    append(terms, copy_at(filling, ability, ability), NULL);
    append(terms, text_at_place(filling, "proficiency", ability), NULL);
    append(dc, terms, text_at_place(filling, "of", ability));
    append(dc, text_at_place(filling, "8", ability), text_at_place(filling, "plus", ability));
    return dc;
}

static Item *fill(Filling *filling, const Item *pattern);

static const char *parameter_in(const Item *pattern)
{
    return pattern->kind == ITEM_TEXT && pattern->text[0] == '$' ? pattern->text + 1 : NULL;
}

static Item *value_of(Filling *filling, const char *parameter)
{
    const Item *value = given(filling, parameter), *usual = item_at(filling->takes, parameter);
    if (same_name(parameter, "name") && !value)
        value = given(filling, "id") ? given(filling, "id") : given(filling, "block");
    if (!value)
        return usual && usual->kind != ITEM_NULL ? fill(filling, usual) : NULL;
    if (same_name(parameter, "dc") && find_word(&ability_words, value->text) >= 0)
        return dc_of_ability(filling, value);
    return copy_at(filling, value, value);
}

/* A parameter's list is spliced into the list that holds it. */
static void fill_list(Filling *filling, const Item *pattern, Item *list)
{
    Item **link = &list->first;
    FOR_ITEMS (element, pattern) {
        const Item *value = fill(filling, element);
        bool is_spliced = value && value->kind == ITEM_LIST && parameter_in(element);
        for (const Item *part = is_spliced ? value->first : value; part; part = part->next) {
            *link = copy_at(filling, part, part);
            if (!*link)
                return;
            link = &(*link)->next;
            list->count++;
        }
    }
}

static void fill_entry(Filling *filling, const Item *entry, Item *map)
{
    const Item *value = parameter_in(entry) ? given(filling, parameter_in(entry)) : NULL;
    Item *key = copy_at(filling, entry->key, filling->use);
    if (!key)
        return;
    key->key = value ? value->key : NULL; /* A complaint calls it what the user did. */
    append(map, fill(filling, entry), key);
}

/* Returns NULL for what is left out: a parameter with no value, a map whose first key is left out, and a list
 * with nothing left in it. */
static Item *fill(Filling *filling, const Item *pattern)
{
    if (parameter_in(pattern))
        return value_of(filling, parameter_in(pattern));
    if (pattern->kind != ITEM_LIST && pattern->kind != ITEM_MAP)
        return copy_at(filling, pattern, filling->use);
    Item *filled = empty_at(filling, pattern->kind, filling->use);
    if (!filled)
        return NULL;
    if (pattern->kind == ITEM_LIST) {
        fill_list(filling, pattern, filled);
    } else {
        FOR_ITEMS (entry, pattern) {
            fill_entry(filling, entry, filled);
            if (!filled->count)
                break;
        }
    }
    return filled->count ? filled : NULL;
}

/* The user's common keys come first and hide the block's. A section such as `legendary_actions` sets the cost
 * of what is used on a turn. */
static const Item *fill_feature(Filling *filling, FeatureKind kind)
{
    Item *feature = empty_at(filling, ITEM_MAP, filling->use);
    if (!feature)
        return NULL;
    FOR_ITEMS (entry, filling->use) {
        if (find_word(&common_words, entry->key->text) >= 0 && !is_parameter(filling, entry->key->text))
            append(feature, copy_at(filling, entry, entry), entry->key);
    }
    if (!item_at(feature, "name") && !item_at(feature, "id"))
        append(feature, text_at_place(filling, filling->id, filling->use),
               text_at_place(filling, "id", filling->use));
    bool section_sets_cost = kind != KIND_TRAIT && !filling->is_spell && !item_at(filling->feature, "when");
    FOR_ITEMS (entry, filling->feature) {
        const char *key = entry->key->text;
        if (!item_at(feature, key) && !(section_sets_cost && same_name(key, "cost")))
            fill_entry(filling, entry, feature);
    }
    return feature;
}

/* A block's effects go by its name, so two of one name would run together. */
static void check_name_is_free(const Filling *filling, const Features *earlier)
{
    if (given(filling, "name") || given(filling, "id"))
        return;
    int32_t key = name_key(filling->id);
    for (int i = 0; i < earlier->count; i++) {
        if (earlier->items[i].key == key)
            complain(filling->reader, filling->use, "there is a \"%s\" already; give this one a \"name\"",
                     filling->id);
    }
}

void read_building_block(Reader *reader, const Item *use, FeatureKind kind, Features *into)
{
    BlockText text = {0};
    if (!find_building_block(reader, item_at(use, "block"), &text))
        return;
    Filling filling = {.reader = reader, .use = use, .id = text.id};
    const Item *block = open_building_block(&text, &filling.document);
    if (block) {
        filling.needs = item_at(block, "needs");
        filling.takes = item_at(block, "takes");
        filling.feature = item_at(block, "is");
        filling.is_spell = kind == KIND_SPELL || item_at(filling.feature, "level");
        check_parameters(&filling);
        check_name_is_free(&filling, into);
    } else {
        reader->failed = reader->builder->failed = true;
    }
    const Item *feature = reader->failed ? NULL : fill_feature(&filling, kind);
    if (!reader->failed)
        read_feature(reader, feature, filling.is_spell ? KIND_SPELL : kind, into);
    document_free(&filling.document);
}

#include "formats/yaml/document.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "engine/base/names.h"
#include "formats/yaml/encoding.h"
#include "formats/yaml/mistakes.h"
#include "platform/input.h"

enum { MAX_KEYS = 256, MAX_ANCHORS = 1000 };

typedef struct {
    const char *name;
    const Item *item;
    int weight, height; /* the items and levels that one alias to it stands for */
} Anchor;

typedef struct {
    yaml_parser_t yaml;
    yaml_event_t event;
    Document *document;
    const char *text;
    LIST_OF(Anchor) anchors;
    int weight, deepest;
    fray_error *error;
    Mistakes *mistakes; /* or NULL */
} Parser;

/* Line 0 stands for the file as a whole. Returns false. */
PRINTF_LIKE(3) static bool refuse(const Parser *parser, const Item *place, const char *format, ...)
{
    const char *name = parser->document->name;
    char problem[sizeof parser->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    if (parser->mistakes)
        add_mistake(parser->mistakes, name, place, problem);
    if (!place->line)
        return bad_input(parser->error, "%s: %s", name, problem);
    return bad_input(parser->error, "%s:%d:%d: %s", name, place->line, place->column, problem);
}

static const Item whole_file = {.line = 0};

static void *keep(Parser *parser, void *memory)
{
    if (memory && list_add(&parser->document->allocations, memory))
        return memory;
    deallocate(memory);
    out_of_memory(parser->error);
    return NULL;
}

static bool complain(const Parser *parser, yaml_mark_t mark, const char *problem, const char *detail)
{
    Item place = {.line = (int)mark.line + 1, .column = (int)mark.column + 1};
    return refuse(parser, &place, "%s%s", problem, detail);
}

/* libyaml places a bad byte by its offset alone. */
static yaml_mark_t mark_at_offset(const char *text, size_t offset)
{
    int line, column;
    find_place(text, offset, &line, &column);
    return (yaml_mark_t){.line = (size_t)line - 1, .column = (size_t)column - 1};
}

/* What most often breaks a pasted or edited file, if a line has it. libyaml would name only the symptom. */
static const char *usual_cause_on(const char *text, size_t line)
{
    bool is_json = *text == '{'; /* which may be indented with tabs */
    for (; line > 0 && strchr(text, '\n'); line--)
        text = strchr(text, '\n') + 1;
    text += strspn(text, " ");
    const char *wide_space = strstr(text, "\u00A0");
    if (*text == '\t' && !is_json)
        return "this line is indented with a tab; indent with spaces";
    if (strncmp(text, "```", 3) == 0)
        return "this line is a Markdown fence; take it out";
    if (strncmp(text, "//", 2) == 0)
        return "a comment starts with #, not //";
    if (wide_space && wide_space < text + strcspn(text, "\n"))
        return "this line has a no-break space, as text from a web page may; put an ordinary space in its "
               "place";
    return NULL;
}

static bool complain_of_syntax(const Parser *parser)
{
    const yaml_parser_t *yaml = &parser->yaml;
    size_t line = yaml->problem_mark.line;
    if (usual_cause_on(parser->text, line))
        return complain(parser, yaml->problem_mark, usual_cause_on(parser->text, line), "");
    if (line > 0 && !yaml->context && usual_cause_on(parser->text, line - 1))
        return complain(parser, (yaml_mark_t){.line = line - 1}, usual_cause_on(parser->text, line - 1), "");
    char context[200] = "";
    if (yaml->context)
        snprintf(context, sizeof context, " %s from line %zu; check the brackets, quotes and indentation",
                 yaml->context, yaml->context_mark.line + 1);
    return complain(parser, yaml->problem_mark, yaml->problem, context);
}

static bool next_event(Parser *parser)
{
    yaml_parser_t *yaml = &parser->yaml;
    yaml_event_delete(&parser->event);
    if (yaml_parser_parse(yaml, &parser->event))
        return true;
    if (yaml->error == YAML_MEMORY_ERROR)
        return out_of_memory(parser->error);
    if (yaml->error == YAML_READER_ERROR)
        return complain(parser, mark_at_offset(parser->text, yaml->problem_offset), yaml->problem,
                        "; save the file as UTF-8 text");
    return complain_of_syntax(parser);
}

static bool parse_scalar(Parser *parser, Item *item)
{
    const char *text = (const char *)parser->event.data.scalar.value;
    if (strlen(text) != parser->event.data.scalar.length)
        return complain(parser, parser->event.start_mark, "text cannot hold a NUL character", "");
    bool plain = parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    item->kind =
        plain && (!*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0) ? ITEM_NULL : ITEM_TEXT;
    item->text = keep(parser, copy_text(text));
    return item->text != NULL;
}

static bool parse_alias(Parser *parser, Item *item, int depth)
{
    const char *name = (const char *)parser->event.data.alias.anchor;
    for (int i = parser->anchors.count - 1; i >= 0; i--) {
        const Anchor *anchor = &parser->anchors.items[i];
        if (strcmp(anchor->name, name) == 0) {
            *item = *anchor->item;
            item->key = item->next = NULL;
            parser->weight += anchor->weight;
            parser->deepest = max_of(parser->deepest, depth + anchor->height);
            return true;
        }
    }
    return complain(parser, parser->event.start_mark, "no finished anchor named &", name);
}

static yaml_mark_t mark_of(const Item *item)
{
    return (yaml_mark_t){.line = (size_t)item->line - 1, .column = (size_t)item->column - 1};
}

static bool is_merge_key(const Item *key)
{
    return strcmp(key->text, "<<") == 0;
}

static bool check_key(const Parser *parser, const Item *map, const Item *key)
{
    yaml_mark_t mark = mark_of(key);
    if (key->kind != ITEM_TEXT)
        return complain(parser, mark, "a key must be a word", "");
    if (map->count == MAX_KEYS)
        return complain(parser, mark, "more than 256 keys in one map", "");
    return true;
}

static bool is_repeated(const Parser *parser, const Item *map, const Item *key)
{
    const Item *earlier = item_at(map, key->text);
    if (earlier)
        refuse(parser, key, "the key \"%s\" is repeated, first on line %d; keep one", key->text,
               earlier->key->line);
    return earlier != NULL;
}

/* Puts the entries of `source` that `map` lacks at `*link`. Returns the link after them, or NULL. */
static Item **merge_entries(Parser *parser, Item *map, Item **link, const Item *source)
{
    if (source->kind != ITEM_MAP) {
        complain(parser, mark_of(source), "\"<<\" needs a map or a list of maps, as in <<: *soldier", "");
        return NULL;
    }
    FOR_ITEMS (entry, source) {
        if (item_at(map, entry->key->text))
            continue;
        Item *copy = check_key(parser, map, entry->key) ? keep(parser, allocate(sizeof *copy)) : NULL;
        if (!copy)
            return NULL;
        *copy = *entry;
        copy->next = *link;
        *link = copy;
        link = &copy->next;
        map->count++;
    }
    return link;
}

/* YAML's `<<: *other` stands for the keys of the other map, except those that this one has itself. */
static bool expand_merge_key(Parser *parser, Item *map)
{
    Item **link = &map->first;
    while (*link && !is_merge_key((*link)->key))
        link = &(*link)->next;
    const Item *sources = *link;
    if (!sources)
        return true;
    *link = sources->next;
    map->count--;
    if (sources->kind != ITEM_LIST)
        return merge_entries(parser, map, link, sources) != NULL;
    for (const Item *source = sources->first; source && link; source = source->next)
        link = merge_entries(parser, map, link, source);
    return link != NULL;
}

static Item *parse_item(Parser *parser, int depth);

static bool parse_children(Parser *parser, Item *parent, int depth)
{
    Item **link = &parent->first;
    while (next_event(parser)) {
        if (parser->event.type == YAML_SEQUENCE_END_EVENT || parser->event.type == YAML_MAPPING_END_EVENT)
            return parent->kind != ITEM_MAP || expand_merge_key(parser, parent);
        const Item *key = NULL;
        if (parent->kind == ITEM_MAP) {
            key = parse_item(parser, depth + 1);
            if (!key || !check_key(parser, parent, key) || !next_event(parser))
                return false;
        }
        bool repeated = key && is_repeated(parser, parent, key);
        if (repeated && !(parser->mistakes && can_take_more(parser->mistakes)))
            return false;
        Item *child = parse_item(parser, depth + 1);
        if (!child)
            return false;
        if (repeated)
            continue;
        child->key = key;
        *link = child;
        link = &child->next;
        parent->count++;
    }
    return false;
}

static const yaml_char_t *anchor_of(const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.anchor;
    default:
        return NULL;
    }
}

static bool within_limits(const Parser *parser, yaml_mark_t mark)
{
    if (parser->deepest > MAX_NESTING)
        return complain(parser, mark, "nested more than 64 levels deep", "");
    if (parser->anchors.count > MAX_ANCHORS)
        return complain(parser, mark, "more than 1,000 anchors", "");
    return parser->weight <= MAX_ITEMS ||
           complain(parser, mark, "more than 500,000 items, counting each alias", "");
}

static bool parse_body(Parser *parser, Item *item, int depth)
{
    if (parser->event.type == YAML_SCALAR_EVENT)
        return parse_scalar(parser, item);
    if (parser->event.type == YAML_ALIAS_EVENT)
        return parse_alias(parser, item, depth);
    item->kind = parser->event.type == YAML_SEQUENCE_START_EVENT ? ITEM_LIST : ITEM_MAP;
    return parse_children(parser, item, depth);
}

static Item *parse_item(Parser *parser, int depth)
{
    yaml_mark_t mark = parser->event.start_mark;
    int weight_before = parser->weight++, deepest_before = parser->deepest;
    parser->deepest = depth;
    Item *item = within_limits(parser, mark) ? keep(parser, allocate(sizeof *item)) : NULL;
    if (!item)
        return NULL;
    *item = (Item){.line = (int)mark.line + 1, .column = (int)mark.column + 1, .text = ""};
    const char *anchor = (const char *)anchor_of(&parser->event);
    const char *name = anchor ? keep(parser, copy_text(anchor)) : NULL;
    if ((anchor && !name) || !parse_body(parser, item, depth) || !within_limits(parser, mark))
        return NULL;
    Anchor finished = {name, item, parser->weight - weight_before, parser->deepest - depth};
    if (name && !list_add(&parser->anchors, finished)) {
        out_of_memory(parser->error);
        return NULL;
    }
    parser->deepest = max_of(parser->deepest, deepest_before);
    return item;
}

/* An empty document, as after a closing `---`, is no document. */
static bool parse_stream(Parser *parser)
{
    while (next_event(parser)) {
        yaml_mark_t mark = parser->event.start_mark;
        if (parser->event.type == YAML_STREAM_END_EVENT)
            return parser->document->root || complain(parser, (yaml_mark_t){0}, "the file is empty", "");
        if (parser->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const Item *root = next_event(parser) ? parse_item(parser, 0) : NULL;
        if (!root)
            return false;
        if (root->kind != ITEM_NULL && parser->document->root)
            return complain(parser, mark, "a second document starts here; keep one to a file", "");
        if (root->kind != ITEM_NULL)
            parser->document->root = root;
    }
    return false;
}

/* Returns the text as libyaml should see it, or NULL on failure. The document owns it. */
static const char *prepare_text(Parser *parser, const char *bytes, size_t size)
{
    bool whole = false;
    char *decoded = decode_text(bytes, size, &whole), *joined = NULL;
    if (!decoded) {
        out_of_memory(parser->error);
    } else if (!whole) {
        complain(parser, mark_at_offset(decoded, strlen(decoded)), "this is not UTF-8 text",
                 "; save the file as UTF-8");
    } else {
        joined = keep(parser, allocate(strlen(decoded) + 1));
    }
    if (joined)
        joined[join_surrogates(joined, decoded, strlen(decoded))] = '\0';
    deallocate(decoded);
    return joined;
}

static bool parse_text(Parser *parser, const char *text, size_t size)
{
    if (size > MAX_FILE_BYTES)
        return refuse(parser, &whole_file, "larger than the limit of 8 MB");
    parser->document->text = parser->text = prepare_text(parser, text, size);
    if (!parser->text)
        return false;
    if (!yaml_parser_initialize(&parser->yaml))
        return out_of_memory(parser->error);
    yaml_parser_set_input_string(&parser->yaml, (const unsigned char *)parser->text, strlen(parser->text));
    bool parsed = parse_stream(parser);
    yaml_event_delete(&parser->event);
    yaml_parser_delete(&parser->yaml);
    deallocate(parser->anchors.items);
    return parsed;
}

static bool parse_file(Parser *parser, const char *path)
{
    FILE *file = open_input(path, NULL);
    if (!file)
        return refuse(parser, &whole_file, "cannot open: %s", strerror(errno));
    char *text = allocate(MAX_FILE_BYTES + 1);
    size_t size = text ? fread(text, 1, MAX_FILE_BYTES + 1, file) : 0;
    bool parsed = false;
    if (!text)
        out_of_memory(parser->error);
    else if (ferror(file))
        refuse(parser, &whole_file, "cannot read: %s", strerror(errno));
    else
        parsed = parse_text(parser, text, size);
    fclose(file);
    deallocate(text);
    return parsed;
}

bool document_parse(Document *document, const char *name, const char *text, size_t size, fray_error *error)
{
    *document = (Document){.name = name};
    return parse_text(&(Parser){.document = document, .error = error}, text, size);
}

bool document_load(Document *document, const char *path, fray_error *error)
{
    *document = (Document){.name = path};
    return parse_file(&(Parser){.document = document, .error = error}, path);
}

bool document_open(Document *document, Source source, Mistakes *mistakes)
{
    fray_error error = {0};
    *document = (Document){.name = source.name};
    Parser parser = {.document = document, .error = &error, .mistakes = mistakes};
    bool parsed =
        source.text ? parse_text(&parser, source.text, source.size) : parse_file(&parser, source.name);
    mistakes->out_of_memory |= error.status == FRAY_FAILED;
    return parsed;
}

void document_free(Document *document)
{
    for (int i = 0; i < document->allocations.count; i++)
        deallocate(document->allocations.items[i]);
    deallocate(document->allocations.items);
}

const Item *item_at(const Item *map, const char *key)
{
    if (!map || map->kind != ITEM_MAP)
        return NULL;
    FOR_ITEMS (item, map) {
        if (same_name(item->key->text, key))
            return item;
    }
    return NULL;
}

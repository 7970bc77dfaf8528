#include "formats/json/documents.h"

#include <string.h>
#include <yaml.h>

#include "engine/base/names.h"
#include "formats/json/values.h"
#include "fray/files.h"

enum { LINE_WIDTH = 100, DELETE = 0x7F };

static json_t *scalar_json(const char *text)
{
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    if ((json_is_integer(value) || json_is_boolean(value)) && !strpbrk(text, " \t\r\n"))
        return value;
    json_decref(value);
    return json_string(text);
}

json_t *item_json(const Item *item)
{
    if (item->kind == ITEM_NULL || item->kind == ITEM_TEXT)
        return item->kind == ITEM_NULL ? json_null() : scalar_json(item->text);
    json_t *json = item->kind == ITEM_MAP ? json_object() : json_array();
    FOR_ITEMS (child, item) {
        if (item->kind == ITEM_MAP)
            put(&json, child->key->text, item_json(child));
        else
            push(&json, item_json(child));
    }
    return json;
}

/* Jansson leaves U+007F as it is, and YAML takes it only as an escape. */
char *ascii_json(const json_t *value)
{
    char *text = json_text(value, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
    if (!text || !strchr(text, DELETE))
        return text;
    Writer out = {0};
    const char *rest = text;
    for (const char *next; (next = strchr(rest, DELETE)); rest = next + 1)
        write_text(&out, "%.*s\\u007F", (int)(next - rest), rest);
    write_text(&out, "%s", rest);
    deallocate(text);
    return writer_finish(&out);
}

static bool emit_scalar(yaml_emitter_t *emitter, const char *text, bool quoted)
{
    yaml_event_t event;
    return text &&
           yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, true, true,
                                        quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE) &&
           yaml_emitter_emit(emitter, &event);
}

static bool emit_text(yaml_emitter_t *emitter, const char *text)
{
    return emit_scalar(emitter, text, !*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0);
}

static bool emit_value(yaml_emitter_t *emitter, json_t *value, int indent);

static bool emit_map(yaml_emitter_t *emitter, json_t *map, int indent, bool flow)
{
    yaml_event_t event;
    const char *key;
    json_t *value;
    bool emitted = yaml_mapping_start_event_initialize(
                       &event, NULL, NULL, true, flow ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE) &&
                   yaml_emitter_emit(emitter, &event);
    json_object_foreach (map, key, value)
        emitted = emitted && emit_text(emitter, key) && emit_value(emitter, value, indent + 2);
    return emitted && yaml_mapping_end_event_initialize(&event) && yaml_emitter_emit(emitter, &event);
}

/* A map's rows stand one under another, however few they are. */
static bool emit_list(yaml_emitter_t *emitter, json_t *list, int indent, bool flow)
{
    yaml_event_t event;
    const char *first = json_string_value(json_array_get(list, 0));
    flow = flow && !(first && *first && strchr(".#:~+", *first));
    bool emitted =
        yaml_sequence_start_event_initialize(&event, NULL, NULL, true,
                                             flow ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE) &&
        yaml_emitter_emit(emitter, &event);
    for (size_t i = 0; i < json_array_size(list); i++)
        emitted = emitted && emit_value(emitter, json_array_get(list, i), indent + 2);
    return emitted && yaml_sequence_end_event_initialize(&event) && yaml_emitter_emit(emitter, &event);
}

/* About what is left of `room` once the value is written on one line. It stops when there is none, so a large
 * value costs no more than a small one. */
static ptrdiff_t room_after(json_t *value, ptrdiff_t room)
{
    enum { PAIR_OF_SIGNS = 2 }; /* brackets, quotes, or a comma or a colon with its space */
    const char *key;
    json_t *part;
    room -= (ptrdiff_t)json_string_length(value) + PAIR_OF_SIGNS;
    for (size_t i = 0; room >= 0 && i < json_array_size(value); i++)
        room = room_after(json_array_get(value, i), i ? room - PAIR_OF_SIGNS : room);
    json_object_foreach (value, key, part) {
        if (room < 0)
            break;
        room = room_after(part, room - (ptrdiff_t)strlen(key) - PAIR_OF_SIGNS - PAIR_OF_SIGNS);
    }
    return room;
}

static bool emit_value(yaml_emitter_t *emitter, json_t *value, int indent)
{
    if (json_is_string(value))
        return emit_text(emitter, json_string_value(value));
    if (json_is_object(value) || json_is_array(value)) {
        bool flow = indent && !json_object_get(value, "rows") && !json_object_get(value, "members") &&
                    room_after(value, LINE_WIDTH - indent) >= 0;
        return (json_is_object(value) ? emit_map : emit_list)(emitter, value, indent, flow);
    }
    char *text = json_text(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    bool emitted = emit_scalar(emitter, text, false);
    deallocate(text);
    return emitted;
}

static int append(void *out, unsigned char *bytes, size_t size)
{
    write_text(out, "%.*s", (int)size, (const char *)bytes);
    return true;
}

char *yaml_text(json_t *value)
{
    Writer out = {0};
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!value || !yaml_emitter_initialize(&emitter))
        return NULL;
    yaml_emitter_set_output(&emitter, append, &out);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, -1);
    bool emitted = yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING) &&
                   yaml_emitter_emit(&emitter, &event) &&
                   yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true) &&
                   yaml_emitter_emit(&emitter, &event) && emit_value(&emitter, value, 0) &&
                   yaml_document_end_event_initialize(&event, true) && yaml_emitter_emit(&emitter, &event);
    yaml_emitter_delete(&emitter);
    out.failed |= !emitted;
    return writer_finish(&out);
}

static char *convert(const char *name, const char *text, size_t size, bool to_yaml, fray_error *error)
{
    Document document;
    bool parsed = document_parse(&document, name, text, size, error);
    json_t *value = parsed ? item_json(document.root) : NULL;
    if (!parsed && text && size <= MAX_FILE_BYTES && memchr(text, DELETE, size)) /* JSON allows it. */
        value = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    char *converted = to_yaml ? yaml_text(value) : ascii_json(value);
    if (parsed && !converted)
        out_of_memory(error);
    json_decref(value);
    document_free(&document);
    return converted;
}

char *fray_text_as_json(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(text, error))
        return NULL;
    return convert(name, text, size, false, error);
}

char *fray_text_as_yaml(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(text, error))
        return NULL;
    return convert(name, text, size, true, error);
}

json_t *with_plain_keys(json_t *map)
{
    json_t *plain = json_object();
    const char *key;
    json_t *value;
    json_object_foreach (map, key, value) {
        char name[NAME_BYTES];
        name_to_id(key, name);
        for (char *hyphen = strchr(name, '-'); hyphen; hyphen = strchr(hyphen, '-'))
            *hyphen = '_';
        put(&plain, name, json_incref(value));
    }
    return plain;
}

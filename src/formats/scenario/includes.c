/* Reads the files of content that a scenario includes. */
#include <string.h>

#include "formats/content/definitions.h"
#include "formats/json/documents.h"
#include "formats/json/values.h"
#include "formats/scenario/scenario_file.h"
#include "platform/paths.h"

enum { SCENARIO_FORMAT = 1 };

const Key content_file_keys[] = {OWN_READER(format),    OWN_READER(features), OWN_READER(spells),
                                 OWN_READER(creatures), OWN_READER(map),      END_OF_KEYS};

void read_format(Reader *reader, const Item *root)
{
    const Item *format = item_at(root, "format");
    if (format && read_number(reader, format, 1, MAX_FLAT) > SCENARIO_FORMAT)
        complain(reader, format, "this file is format %s, and this fray reads format %d; use a newer fray",
                 format->text, SCENARIO_FORMAT);
}

void read_content_file(Reader *reader, const Item *root)
{
    NodeRef first_node = reader->builder->content.node_bytes;
    read_format(reader, root);
    reader->mistakes->lost_definitions |= reader->failed;
    Parts parts = begin_parts(reader);
    reader->mistakes->lost_definitions |= !read_keys(reader, root, content_file_keys, NULL, NULL);
    next_part(&parts);
    read_definitions(reader, root);
    next_part(&parts);
    check_block_names(reader, first_node);
    end_parts(&parts);
}

/* The map is read after the sides, so its document is kept. The one kept before is handed back. */
static void keep_map(ScenarioFile *file, Document *document, char **path)
{
    Document earlier = file->map_document;
    char *earlier_path = file->map_path;
    file->map_document = *document;
    file->map_path = *path;
    file->map = item_at(document->root, "map");
    file->map_is_included = true;
    *document = earlier;
    *path = earlier_path;
}

static char *path_beside(const char *file, const char *name)
{
    Writer out = {0};
    write_text(&out, "%.*s%s", is_relative_path(name) ? folder_length(file) : 0, file, name);
    return writer_finish(&out);
}

/* A file that is not there is the scenario's mistake, and anything in the file is the file's own. */
static bool open_included_file(Reader *reader, const Item *item, const char *path, Document *document)
{
    fray_error error;
    if (document_load(document, path, &error))
        return true;
    if (!document->text && error.status == FRAY_BAD_INPUT)
        return complain(reader, item, "in the included file: %s", error.message);
    document_free(document);
    reader->failed = !document_open(document, (Source){.name = path}, reader->mistakes);
    return !reader->failed;
}

/* Returns what the file holds. */
static json_t *read_included_file(ScenarioFile *file, const Item *item)
{
    Reader *reader = &file->reader;
    if (reader->reads_no_files)
        complain(
            reader, item,
            "a scenario given as text cannot include a file; put what the file holds in place of its name");
    char *path = path_beside(reader->file, read_text(reader, item));
    reader->builder->failed |= !path;
    reader->failed |= !path;
    Document document = {0};
    json_t *held = NULL;
    if (!reader->failed && open_included_file(reader, item, path, &document)) {
        TextRef kept_path = add_text(reader->builder, path);
        reader->builder->failed |= !list_add(&file->scenario->included_files, kept_path);
        const char *own_name = reader->file;
        reader->file = path;
        read_content_file(reader, document.root);
        reader->file = own_name;
        held = item_json(document.root);
        if (item_at(document.root, "map"))
            keep_map(file, &document, &path);
    } else {
        reader->mistakes->lost_definitions = true;
        file->ground_is_unsure = true;
    }
    locate_mistakes(reader->mistakes, &document);
    document_free(&document);
    deallocate(path);
    return held;
}

void read_includes(ScenarioFile *file, const Item *includes, json_t **source)
{
    Reader *reader = &file->reader;
    json_t *held = json_array();
    Parts parts = begin_parts(reader);
    FOR_MANY (item, includes) {
        if (item_at(item, "map")) {
            file->map = item_at(item, "map");
            file->map_is_included = false;
        }
        if (item->kind == ITEM_MAP)
            read_content_file(reader, item);
        push(&held, item->kind == ITEM_MAP ? item_json(item) : read_included_file(file, item));
        next_part(&parts);
    }
    end_parts(&parts);
    put(source, includes->key->text, held);
}

/* Going on after a mistake, without blaming the file for what follows from it. */
#include "engine/base/names.h"
#include "formats/yaml/reader.h"

Parts begin_parts(Reader *reader)
{
    return (Parts){.reader = reader, .were_skipped = reader->failed};
}

bool next_part(Parts *parts)
{
    Reader *reader = parts->reader;
    if (!reader->failed)
        return true;
    parts->any_failed = true;
    bool has_memory = !reader->builder || !reader->builder->failed;
    if (!parts->were_skipped && has_memory && reader->mistakes && can_take_more(reader->mistakes))
        reader->failed = false;
    return false;
}

void end_parts(Parts *parts)
{
    parts->reader->failed |= parts->any_failed;
}

void note_broken_definition(Reader *reader, const Item *map)
{
    Mistakes *mistakes = reader->mistakes;
    const Item *names[] = {item_at(map, "id"), item_at(map, "name")};
    if (!mistakes)
        return;
    mistakes->lost_definitions |= !names[0] && !names[1];
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && !list_add(&mistakes->broken_names, name_key(names[i]->text)))
            mistakes->out_of_memory = true;
    }
}

bool fail_if_broken(Reader *reader, const char *name)
{
    const Mistakes *mistakes = reader->mistakes;
    if (!mistakes || !mistakes->broken_names.count)
        return false;
    int32_t key = name_key(name);
    for (int i = 0; i < mistakes->broken_names.count; i++) {
        if (mistakes->broken_names.items[i] == key) {
            reader->failed = true;
            return true;
        }
    }
    return false;
}

bool fail_if_lost(Reader *reader)
{
    bool lost = reader->mistakes && reader->mistakes->lost_definitions;
    reader->failed |= lost;
    return lost;
}

bool read_source(Source source, ReadRoot *read, void *result, fray_error *error)
{
    Document document;
    Mistakes mistakes = {0};
    Reader reader = {
        .file = source.name, .error = error, .mistakes = &mistakes, .reads_no_files = source.text != NULL};
    if (document_open(&document, source, &mistakes))
        read(&reader, document.root, result);
    bool sound = report_mistakes(&mistakes, error) && !reader.failed;
    release_mistakes(&mistakes);
    document_free(&document);
    return sound;
}

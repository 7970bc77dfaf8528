#include "formats/import/job.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/copy_to.h"
#include "engine/base/names.h"

enum { LONGEST_ID = 60 };
enum { LARGEST_NUMBER = 100000000 }; /* past every limit of the loader, and safe to add to */

Job start_job(const char *name)
{
    Job job = {.name = name, .pool = json_array()};
    job.notes = new_list(&job);
    job.skipped = new_list(&job);
    job.patterns = new_patterns();
    job.out_of_memory |= !job.patterns;
    return job;
}

void end_job(Job *job)
{
    free_patterns(job->patterns);
    json_decref(job->pool);
}

json_t *pooled(Job *job, json_t *value)
{
    bool kept = json_array_append_new(job->pool, value) == 0;
    job->out_of_memory |= !kept;
    return kept ? value : NULL;
}

size_t pool_mark(const Job *job)
{
    return json_array_size(job->pool);
}

void release_to(Job *job, size_t mark)
{
    while (json_array_size(job->pool) > mark)
        json_array_remove(job->pool, json_array_size(job->pool) - 1);
}

json_t *new_list(Job *job)
{
    return pooled(job, json_array());
}

json_t *new_map(Job *job)
{
    return pooled(job, json_object());
}

json_t *new_text(Job *job, const char *text)
{
    return pooled(job, json_string_nocheck(text));
}

json_t *new_number(Job *job, int number)
{
    return pooled(job, json_integer(number));
}

const char *text_from(Job *job, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *text = json_vsprintf(format, arguments);
    va_end(arguments);
    return text_at(pooled(job, text), "");
}

const char *slice(Job *job, const char *text, size_t length)
{
    return text_at(pooled(job, json_stringn_nocheck(text, length)), "");
}

const char *id_from(Job *job, const char *name)
{
    char id[NAME_BYTES];
    if (strlen(name) > LONGEST_ID)
        name = find(job, name, "(?s)^.{0,60}").group[0];
    name_to_id(name, id);
    return slice(job, id, strlen(id));
}

const char *joined(Job *job, const json_t *texts, const char *between)
{
    size_t size = 1;
    FOR_VALUES (text, texts)
        size += strlen(between) + json_string_length(text);
    char *whole = allocate(size), *end = whole;
    job->out_of_memory |= !whole;
    if (!whole)
        return "";
    FOR_VALUES (text, texts)
        end = copy_to(copy_to(end, text_index ? between : ""), text_at(text, ""));
    const char *kept = slice(job, whole, (size_t)(end - whole));
    deallocate(whole);
    return kept;
}

static int bounded(double number)
{
    if (number > LARGEST_NUMBER)
        return LARGEST_NUMBER;
    return number < -LARGEST_NUMBER ? -LARGEST_NUMBER : (int)number;
}

int number_in(const char *text)
{
    return bounded((double)strtol(text, NULL, 10));
}

int number_at(const json_t *value, const char *path)
{
    const json_t *found = at(value, path);
    return json_is_number(found) ? bounded(json_number_value(found))
                                 : json_is_true(found) + number_in(text_at(found, ""));
}

void set(Job *job, json_t *map, const char *key, json_t *value)
{
    job->out_of_memory |= value && json_object_set_nocheck(map, key, value) != 0;
}

void set_text(Job *job, json_t *map, const char *key, const char *text)
{
    set(job, map, key, *text ? new_text(job, text) : NULL);
}

void set_number(Job *job, json_t *map, const char *key, int number)
{
    set(job, map, key, new_number(job, number));
}

void add(Job *job, json_t *list, json_t *value)
{
    job->out_of_memory |= value && json_array_append(list, value) != 0;
}

void add_text_to(Job *job, json_t *list, const char *text)
{
    add(job, list, *text ? new_text(job, text) : NULL);
}

json_t *list_at(Job *job, json_t *map, const char *key)
{
    if (!json_is_array(json_object_get(map, key)))
        set(job, map, key, new_list(job));
    return json_object_get(map, key);
}

json_t *map_at(Job *job, json_t *map, const char *key)
{
    if (!json_is_object(json_object_get(map, key)))
        set(job, map, key, new_map(job));
    return json_object_get(map, key);
}

/* Whatever is imported goes through the ordinary loader before it is written. */
#include <string.h>

#include "formats/content/definitions.h"
#include "formats/import/import.h"
#include "formats/json/values.h"
#include "formats/yaml/reader.h"

size_t items_in(json_t *value)
{
    const char *key;
    json_t *part;
    size_t count = 1;
    FOR_VALUES (item, value)
        count += items_in(item);
    json_object_foreach (value, key, part)
        count += 1 + items_in(part);
    return count;
}

/* Makes the tree that the loader would read from a file, out of the unused items at `spare`. */
static Item *as_item(Job *job, json_t *value, Item **spare)
{
    const char *key;
    json_t *part;
    Item *item = (*spare)++, **link = &item->first;
    *item = (Item){.kind = ITEM_TEXT, .text = text_at(value, "")};
    if (json_is_integer(value))
        item->text = text_from(job, "%lld", (long long)json_integer_value(value));
    else if (json_is_real(value))
        item->text = text_from(job, "%g", json_real_value(value));
    else if (json_is_boolean(value))
        item->text = json_is_true(value) ? "true" : "false";
    else if (json_is_array(value))
        item->kind = ITEM_LIST;
    else if (json_is_object(value))
        item->kind = ITEM_MAP;
    else if (!json_is_string(value))
        item->kind = ITEM_NULL;
    FOR_VALUES (child, value) {
        *link = as_item(job, child, spare);
        link = &(*link)->next;
        item->count++;
    }
    json_object_foreach (value, key, part) {
        Item *name = (*spare)++;
        *name = (Item){.kind = ITEM_TEXT, .text = key};
        *link = as_item(job, part, spare);
        (*link)->key = name;
        link = &(*link)->next;
        item->count++;
    }
    return item;
}

const char *check_creature(Job *job, json_t *creature, json_t **listing)
{
    json_t *file = pooled(job, json_pack("{s[O]}", "creatures", creature));
    Item *items = allocate_zeroed(items_in(file), sizeof *items), *spare = items;
    fray_error error = {0};
    Builder builder;
    Reader reader = {.file = "", .builder = &builder, .error = &error};
    bool ready = builder_init(&builder, &builtin_content) && file && items;
    reader.failed = !ready;
    if (ready)
        read_definitions(&reader, as_item(job, file, &spare));
    if (!reader.failed && !builder.failed && listing)
        *listing =
            pooled(job, creature_entry(&builder.content,
                                       content_block(&builder.content, builder.content.block_count - 1)));
    job->out_of_memory |= !ready || builder.failed;
    builder_free(&builder);
    deallocate(items);
    if (!reader.failed)
        return NULL;
    /* The place is one in a file that the user never sees. */
    return replaced(job, slice(job, error.message, strlen(error.message)), "^[:\\d]* ", "");
}

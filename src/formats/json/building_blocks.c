#include "formats/json/building_blocks.h"

#include "engine/base/writer.h"
#include "formats/yaml/building_blocks.h"

static void write_as_yaml(Writer *out, const Item *item)
{
    if (item->kind != ITEM_LIST && item->kind != ITEM_MAP) {
        write_text(out, "%s", item->text);
        return;
    }
    write_text(out, "%s", item->kind == ITEM_MAP ? "{" : "[");
    FOR_ITEMS (child, item) {
        if (child->key)
            write_text(out, "%s: ", child->key->text);
        write_as_yaml(out, child);
        write_text(out, "%s", child->next ? ", " : "");
    }
    write_text(out, "%s", item->kind == ITEM_MAP ? "}" : "]");
}

static json_t *take_text(Writer *out)
{
    char *text = writer_finish(out);
    json_t *json = json_string(text);
    deallocate(text);
    return json;
}

static json_t *parameter_json(const Item *parameter, bool required)
{
    json_t *json = json_pack("{ss sb}", "name", parameter->key->text, "required", required);
    if (parameter->kind != ITEM_NULL) {
        Writer value = {0};
        write_as_yaml(&value, parameter);
        put(&json, required ? "example" : "default", take_text(&value));
    }
    return json;
}

static json_t *parameters_json(const Item *block)
{
    json_t *list = json_array();
    FOR_ITEMS (parameter, item_at(block, "needs"))
        push(&list, parameter_json(parameter, true));
    FOR_ITEMS (parameter, item_at(block, "takes"))
        push(&list, parameter_json(parameter, false));
    return list;
}

/* What it does, a line to copy, and the parameters that the line leaves out. */
static json_t *description_json(const Item *block)
{
    Writer out = {0};
    write_text(&out, "%s\n    {block: %s", item_at(block, "about")->text, block->key->text);
    FOR_ITEMS (parameter, item_at(block, "needs")) {
        write_text(&out, ", %s: ", parameter->key->text);
        write_as_yaml(&out, parameter);
    }
    write_text(&out, "}\n");
    const Item *takes = item_at(block, "takes");
    FOR_ITEMS (parameter, takes) {
        write_text(&out, "%s%s", parameter == takes->first ? "    optional: " : "", parameter->key->text);
        if (parameter->kind != ITEM_NULL) {
            write_text(&out, " (");
            write_as_yaml(&out, parameter);
            write_text(&out, ")");
        }
        write_text(&out, "%s", parameter->next ? ", " : "\n");
    }
    return take_text(&out);
}

static json_t *entry_json(const BlockText *text)
{
    Document document;
    const Item *block = open_building_block(text, &document);
    json_t *json = NULL;
    if (block) {
        Writer name = {0};
        write_title(&name, text->id);
        json = json_pack("{ss so ss so so}", "id", text->id, "name", take_text(&name), "about",
                         item_at(block, "about")->text, "parameters", parameters_json(block), "description",
                         description_json(block));
    }
    document_free(&document);
    return json;
}

json_t *building_blocks_json(void)
{
    json_t *list = json_array();
    for (BlockText text = {0}; next_building_block(&text);)
        push(&list, entry_json(&text));
    return list;
}

json_t *building_block_json(const char *name)
{
    for (BlockText text = {0}; next_building_block(&text);) {
        if (same_name(text.id, name))
            return entry_json(&text);
    }
    return NULL;
}

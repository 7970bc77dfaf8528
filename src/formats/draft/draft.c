/* A scenario that is built in code. */
#include "formats/draft/tree.h"
#include "formats/json/documents.h"
#include "formats/scenario/scenario_file.h"

struct fray_draft {
    Tree tree;
    fray_fields *top, *side;
};

fray_draft *fray_draft_new(fray_error *error)
{
    fray_draft *draft = allocate_zeroed(1, sizeof *draft);
    if (draft) {
        draft->tree.root = json_object();
        draft->top = fields_of(&draft->tree, json_incref(draft->tree.root));
    }
    if (draft && draft->top)
        return draft;
    fray_draft_free(draft);
    out_of_memory(error);
    return NULL;
}

void fray_draft_free(fray_draft *draft)
{
    if (draft)
        tree_release(&draft->tree);
    deallocate(draft);
}

fray_fields *fray_draft_fields(fray_draft *draft)
{
    return draft ? draft->top : NULL;
}

fray_fields *fray_draft_add_side(fray_draft *draft, const char *name)
{
    if (!draft)
        return NULL;
    draft->side = fray_fields_add(draft->top, "sides");
    fray_fields_word(draft->side, "name", name);
    return draft->side;
}

static fray_fields *add_entry(fray_draft *draft)
{
    if (draft && !draft->side)
        spoil(&draft->tree, "add a side before its members");
    return draft ? fray_fields_add(draft->side, "members") : NULL;
}

fray_fields *fray_draft_add_creatures(fray_draft *draft, const char *creature, int count)
{
    fray_fields *entry = add_entry(draft);
    fray_fields_word(entry, "creature", creature);
    fray_fields_number(entry, "count", count);
    return entry;
}

static bool copy_member(fray_draft *draft, const fray_member *member, fray_fields *entry)
{
    json_t *copy = json_deep_copy(member->tree.root);
    bool copied = json_object_update(entry->map, json_object_get(copy, "member")) == 0;
    FOR_VALUES (file, json_object_get(copy, "include")) {
        if (!json_is_array(json_object_get(draft->tree.root, "include")))
            set_value(draft->top, "include", json_array());
        copied = copied && include_once(json_object_get(draft->tree.root, "include"), file);
    }
    json_decref(copy);
    return copied;
}

fray_fields *fray_draft_add_member(fray_draft *draft, const fray_member *member, const fray_square *at)
{
    fray_fields *entry = add_entry(draft);
    if (!entry || draft->tree.problem.status)
        return entry;
    fray_error *problem = &draft->tree.problem;
    if (!IS_MISSING(member, problem) && is_sound(&member->tree, problem) &&
        !copy_member(draft, member, entry))
        out_of_memory(problem);
    if (at)
        fray_fields_numbers(entry, "at", (int[]){at->x, at->y, at->z}, 3);
    return entry;
}

fray_fields *fray_draft_set_floor(fray_draft *draft, int width, int height)
{
    if (!draft)
        return NULL;
    fray_fields *map = fray_fields_map(draft->top, "map");
    if (min_of(width, height) < 1 || max_of(width, height) > MAX_BOARD_SIDE) {
        spoil(&draft->tree, "a floor is 1 to %d squares each way", MAX_BOARD_SIDE);
        return map;
    }
    char row[MAX_BOARD_SIDE];
    memset(row, FRAY_FLOOR, sizeof row);
    json_t *rows = json_array();
    for (int y = 0; y < height; y++)
        push(&rows, json_stringn(row, (size_t)width));
    set_value(map, "rows", rows);
    return map;
}

static bool paint_row(json_t *row, int x, int width, char symbol)
{
    char squares[MAX_BOARD_SIDE];
    size_t length = json_string_length(row);
    if (length > sizeof squares || (size_t)x + (size_t)width > length)
        return false;
    memcpy(squares, json_string_value(row), length);
    memset(squares + x, symbol, (size_t)width);
    return json_string_setn(row, squares, length) == 0;
}

void fray_draft_paint(fray_draft *draft, int x, int y, int width, int height, fray_terrain terrain)
{
    if (!draft)
        return;
    const json_t *rows = at(draft->tree.root, "map.rows");
    bool painted = min_of(x, y) >= 0 && min_of(width, height) > 0;
    for (int i = 0; painted && i < height; i++)
        painted = paint_row(json_array_get(rows, (size_t)y + (size_t)i), x, width, (char)terrain);
    if (!painted)
        spoil(&draft->tree,
              "%d by %d squares at [%d, %d] could not be painted; they must lie on the floor that was set",
              width, height, x, y);
}

fray_scenario *fray_draft_finish(const fray_draft *draft, fray_error *error)
{
    if (IS_MISSING(draft, error) || !is_sound(&draft->tree, error))
        return NULL;
    Document document;
    fray_scenario *scenario = NULL;
    if (document_from_json(&document, "draft", draft->tree.root, error)) {
        Mistakes mistakes = {0};
        Reader reader = {
            .file = document.name, .error = error, .mistakes = &mistakes, .reads_no_files = true};
        number_items(&document);
        scenario = read_scenario_within(&reader, document.root, READ_FIGHT);
        report_mistakes_by_path(&mistakes, &document, error);
        release_mistakes(&mistakes);
    }
    document_free(&document);
    return scenario;
}

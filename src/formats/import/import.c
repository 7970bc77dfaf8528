/* Recognises the format, and writes the file. */
#include "fray/import.h"

#include <string.h>

#include "formats/import/prose/grammar.h"
#include "formats/json/documents.h"
#include "formats/json/helpers.h"
#include "formats/yaml/encoding.h"

/* Returns NULL on failure. The job owns the text. */
static const char *read_as_text(Job *job, const char *bytes, size_t size, fray_error *error)
{
    const char *advice = advice_on_bytes(bytes, size);
    if (advice) {
        bad_input(error, "%s: %s", job->name, advice);
        return NULL;
    }
    bool whole = false;
    char *decoded = decode_text(bytes, size, &whole);
    const char *text = whole ? slice(job, decoded, strlen(decoded)) : NULL;
    job->out_of_memory |= !decoded;
    if (decoded && !whole) {
        int line, column;
        find_place(decoded, strlen(decoded), &line, &column);
        bad_input(error, "%s:%d: this is not UTF-8 text; save it as UTF-8, or paste the text out of it",
                  job->name, line);
    }
    deallocate(decoded);
    return text;
}

typedef struct {
    const char *name;
    json_t *(*read)(Job *job, const json_t *monster);
} JsonFormat;

/* NULL for what is no stat block. */
static const JsonFormat *format_of(const json_t *value)
{
    static const JsonFormat foundry = {.name = "foundry", .read = read_foundry_actor},
                            five_e_bits = {.name = "5e-bits", .read = read_5e_bits},
                            open5e = {.name = "open5e", .read = read_open5e};
    static const JsonFormat beyond = {.name = "dndbeyond", .read = read_beyond_character};
    if (at(value, "baseHitPoints") || at(value, "data.baseHitPoints") || at(value, "character.baseHitPoints"))
        return &beyond;
    if (at(value, "system.abilities") || at(value, "data.abilities"))
        return &foundry;
    static const JsonFormat improved_initiative = {.name = "improved-initiative",
                                                   .read = read_improved_initiative},
                            tetra_cube = {.name = "tetra-cube", .read = read_tetra_cube},
                            obsidian = {.name = "obsidian", .read = read_fantasy_statblock};
    if (at(value, "HP.Value") || at(value, "Abilities.Str"))
        return &improved_initiative;
    if (at(value, "strPoints"))
        return &tetra_cube;
    if (at(value, "stats.0") && at(value, "hp"))
        return &obsidian;
    if (!at(value, "armor_class") && !at(value, "hit_points"))
        return NULL;
    return at(value, "index") || json_is_array(at(value, "armor_class")) ? &five_e_bits : &open5e;
}

/* One creature, a list of them, a backup, or a page of an API's results. */
static void read_json_blocks(Job *job, json_t *root, json_t *result, json_t *blocks)
{
    json_t *list = json_is_array(root) ? root : at(root, "results");
    if (!list)
        list = improved_initiative_backup(job, root);
    if (!list)
        list = pooled(job, json_pack("[O]", root));
    FOR_VALUES (item, list) {
        const json_t *monster = at(item, "fields") ? at(item, "fields") : item;
        const JsonFormat *format = format_of(monster);
        if (!format) {
            if (json_array_size(list) > 1 && json_array_size(job->skipped) < MOST_BLOCKS)
                add_text_to(job, job->skipped,
                            text_from(job, "item %zu: it is no stat block", item_index + 1));
            continue;
        }
        size_t mark = pool_mark(job);
        set_text(job, result, "format", format->name);
        add(job, blocks, format->read(job, monster));
        json_object_clear(item); /* Its memory serves the next. */
        release_to(job, mark);
    }
}

/* The file is {items, texts}: its YAML in pieces, and how many items the loader will count in them. Writing
 * each creature at once lets its memory serve the next. */
static void add_to_file(Job *job, json_t *file, json_t *piece)
{
    char *yaml = yaml_text(piece);
    job->out_of_memory |= !yaml;
    if (!yaml)
        return;
    add_text_to(job, list_at(job, file, "texts"), yaml);
    set_number(job, file, "items", number_at(file, "items") + (int)items_in(piece));
    deallocate(yaml);
}

/* The same name twice gets a second id, so that both can be used. */
static void add_creature(Job *job, json_t *creature, json_t *listing, json_t *ids, json_t *file,
                         json_t *result)
{
    const char *name = text_at(creature, "name"), *plain = id_from(job, name);
    int number = number_at(json_object_get(ids, plain), "");
    const char *id = plain;
    while (json_object_get(ids, id))
        id = text_from(job, "%s-%d", plain, ++number);
    set_number(job, ids, id, 1);
    if (id != plain) {
        json_t *renamed = pooled(job, json_pack("{ss}", "id", id));
        json_object_update(renamed, creature);
        creature = renamed;
        set_text(job, listing, "id", id);
        set_number(job, ids, plain, number);
        add_text_to(job, job->notes,
                    text_from(job, "%s: the name is used twice, so this one has the id %s", name, id));
    }
    if (!at(file, "texts"))
        add_text_to(job, list_at(job, file, "texts"), "creatures:\n");
    add_to_file(job, file, pooled(job, json_pack("[O]", creature)));
    add(job, at(result, "creatures"), listing);
}

static bool convert_blocks(Job *job, const json_t *blocks, json_t *file, json_t *result, fray_error *error)
{
    if (json_array_size(blocks) > MOST_BLOCKS)
        return bad_input(error, "%s: more than the limit of 5,000 stat blocks; import it in parts",
                         job->name);
    follow_references(job, blocks);
    Grammar *grammar = load_grammar(job);
    json_t *ids = new_map(job);
    FOR_VALUES (block, blocks) {
        size_t mark = pool_mark(job);
        json_t *listing = NULL;
        json_t *creature = job->out_of_memory ? NULL : convert_block(job, grammar, block, &listing);
        if (creature)
            add_creature(job, creature, listing, ids, file, result);
        json_object_clear(block);
        release_to(job, mark);
    }
    free_grammar(grammar);
    return at(result, "creatures.0") || bad_input(error, "%s: %s", job->name, text_at(job->skipped, "0"));
}

static void read_prose_blocks(Job *job, const char *text, json_t *result, json_t *blocks)
{
    read_obsidian_note(job, text, blocks);
    if (at(blocks, "0"))
        set_text(job, result, "format", "obsidian");
    /* A note may print a stat block as text too, or only refer to the plugin's. */
    json_t *printed = new_list(job), *names = new_map(job);
    if (!at(blocks, "0") || has(job, text, "(?m)^[>*_ -]*Armor Class"))
        read_text_blocks(job, text, printed);
    FOR_VALUES (block, blocks) {
        if (!at(block, "problem"))
            set(job, names, text_at(block, "name"), json_true());
    }
    FOR_VALUES (block, printed) {
        if (!json_object_get(names, text_at(block, "name")))
            add(job, blocks, block);
    }
}

static bool refuse_unknown(Job *job, const char *text, const json_t *root, fray_error *error)
{
    const char *advice = advice_on_text(job, text);
    if (advice)
        return bad_input(error, "%s: %s", job->name, advice);
    if (at(root, "creatures") || at(root, "sides") || (!root && has(job, text, "(?m)^(?:creatures|sides):")))
        return bad_input(error, "%s: this is a fray file already, and needs no import", job->name);
    return bad_input(
        error, "%s: no stat block found; %s", job->name,
        root ? "fray reads the JSON of 5etools, Open5e, 5e-bits, Improved Initiative, Tetra-cube, "
               "Foundry VTT actors, D&D Beyond characters and Universal VTT maps"
             : "one starts with a name, a line such as \"Medium humanoid, neutral\", and its "
               "Armor Class and Hit Points");
}

static bool convert(Job *job, const char *text, size_t size, json_t *file, json_t *result, fray_error *error)
{
    json_t *blocks = new_list(job), *root = NULL;
    if (has(job, text, "^\\s*(?:\\[\\s*[\\]{]|\\{\\s*[\"\u201C}])")) {
        json_error_t problem;
        root = json_loadb(text, size, 0, &problem);
        if (!root)
            return bad_input(error, "%s:%d:%d: this is not whole JSON: %s", job->name, problem.line,
                             problem.column, problem.text);
        root = pooled(job, root);
    }
    if (at(root, "resolution")) {
        set_text(job, result, "format", "uvtt");
        json_t *map = read_uvtt(job, root, map_at(job, result, "map"), error);
        if (map)
            add_to_file(job, file, pooled(job, json_pack("{sO}", "map", map)));
        return map != NULL;
    }
    bool is_compendium = has(
        job, text,
        "(?s)^\\s*+(?><\\?.*?\\?>\\s*|<!--.*?-->\\s*|<!DOCTYPE[^>]*>\\s*)*+<(?:compendium|monsters?)[\\s>/]");
    int most_megabytes = root || is_compendium ? 64 : 8;
    if (size > (size_t)most_megabytes << 20)
        return bad_input(error, "%s: larger than the limit of %d MB; import it in parts", job->name,
                         most_megabytes);
    if (is_compendium) {
        set_text(job, result, "format", "fight-club-5");
        if (!read_fight_club(job, text, blocks, error))
            return false;
    } else if (is_5etools(root)) {
        set_text(job, result, "format", "5etools");
        read_5etools(job, root, blocks);
    } else if (root) {
        read_json_blocks(job, root, result, blocks);
    } else {
        read_prose_blocks(job, text, result, blocks);
    }
    if (at(blocks, "0"))
        return convert_blocks(job, blocks, file, result, error);
    return refuse_unknown(job, text, root, error);
}

static bool write_file_text(Job *job, json_t *file, json_t *result, fray_error *error)
{
    json_t *lines = new_list(job);
    FOR_VALUES (line, job->skipped)
        add_text_to(
            job, lines,
            text_from(job, "# Skipped: %s\n", replaced(job, text_at(line, ""), "[\\p{C}\\p{Z}]+", " ")));
    FOR_VALUES (line, job->notes)
        add_text_to(job, lines,
                    text_from(job, "# %s\n", replaced(job, text_at(line, ""), "[\\p{C}\\p{Z}]+", " ")));
    json_array_extend(lines, at(file, "texts"));
    set_text(job, result, "file", joined(job, lines, ""));
    bool fits = strlen(text_at(result, "file")) <= MAX_FILE_BYTES && number_at(file, "items") < MAX_ITEMS;
    return fits ||
           bad_input(error, "%s: this is more than one fray file can hold; import it in parts", job->name);
}

char *fray_import_json(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(text, error))
        return NULL;
    if (size > FRAY_IMPORT_MAX_BYTES) {
        bad_input(error, "%s: larger than the limit of 256 MB", name);
        return NULL;
    }
    Job job = start_job(name);
    json_t *file = new_map(&job);
    json_t *result = pooled(&job, json_pack("{ss s[] sn sO sO}", "format", "text", "creatures", "map",
                                            "notes", job.notes, "skipped", job.skipped));
    const char *decoded = read_as_text(&job, text, size, error);
    bool done = decoded && convert(&job, decoded, strlen(decoded), file, result, error) &&
                write_file_text(&job, file, result, error);
    if (job.search_failed)
        done = bad_input(error, "%s: some of its text is too long and tangled to search; import it in parts",
                         name);
    char *json = done && !job.out_of_memory ? json_text(result, JSON_COMPACT) : NULL;
    if (job.out_of_memory || (done && !json))
        out_of_memory(error);
    end_job(&job);
    return json;
}

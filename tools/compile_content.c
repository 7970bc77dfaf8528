/* The build step that turns content/ into tables in C. Usage: compile_content OUT.c FILE.yaml... */
#include <stdio.h>
#include <string.h>

#include "engine/content/known_names.h"
#include "engine/content/packed.h"
#include "formats/character/character.h"
#include "formats/content/definitions.h"

/* The rules of characters are read when one is built, since their numbers hang on its choices. */
static void keep_whole(Builder *builder, const Document *document)
{
    ContentIndex *index = &builder->content.index;
    Writer contents = {0};
    FOR_ITEMS (list, document->root) {
        FOR_ITEMS (entry, list)
            write_index_line(&contents, list->key->text, name_of(entry));
    }
    builder->failed |= contents.failed;
    TextRef text = add_text(builder, document->text),
            ids = add_text(builder, contents.text ? contents.text : "");
    index->character_rules =
        add_node(builder, (Node){.next = index->character_rules, .name = {.text = text, .ids = ids}});
    free(contents.text);
}

static bool read_file(Builder *builder, const char *path, fray_error *error)
{
    static const Key keys[] = {OWN_READER(conditions), OWN_READER(standard_actions), OWN_READER(features),
                               OWN_READER(creatures),  OWN_READER(spells),           OWN_READER(weapons),
                               OWN_READER(armor),      OWN_READER(rule_words),       END_OF_KEYS};
    Document document;
    Reader reader = {
        .file = path, .builder = builder, .error = error, .failed = !document_load(&document, path, error)};
    if (!reader.failed) {
        read_keys(&reader, document.root, keys, rulebook_keys, NULL);
        read_core_rules(&reader, document.root);
        read_definitions(&reader, document.root);
        if (document.root->first && find_key(rulebook_keys, document.root->first->key->text))
            keep_whole(builder, &document);
    }
    document_free(&document);
    return builder->failed ? out_of_memory(error) : !reader.failed;
}

/* A table's bytes, taken four at a time. `count` rows of `type` fill it. */
typedef struct {
    const char *name, *type;
    const void *rows;
    int count;
    size_t row_size;
} Table;

static size_t numbers_in(const Table *table)
{
    return ((size_t)table->count * table->row_size + sizeof(int32_t) - 1) / sizeof(int32_t);
}

/* Past the table's end, all is 0. */
static uint32_t number_at(const Table *table, size_t index)
{
    size_t bytes = (size_t)table->count * table->row_size, start = index * sizeof(int32_t);
    uint32_t number = 0;
    if (start < bytes)
        memcpy(&number, (const char *)table->rows + start,
               bytes - start < sizeof number ? bytes - start : sizeof number);
    return number;
}

static void declare_table(FILE *out, const Table *table, const char *qualifier)
{
    fprintf(out, "static %s union { uint32_t numbers[%zu]; %s rows[%d]; } %s", qualifier, numbers_in(table),
            table->type, table->count, table->name);
}

static void write_table(FILE *out, const Table *table)
{
    declare_table(out, table, "const");
    fputs(" = {{\n", out);
    for (size_t i = 0; i < numbers_in(table); i++)
        fprintf(out, "%uu,\n", (unsigned)number_at(table, i));
    fputs("}};\n", out);
}

/* The numbers in a row, or 0 for a table of bytes. */
static size_t stride_of(const Table *table)
{
    return table->row_size / sizeof(int32_t);
}

static uint32_t packed_number_at(const Table *table, size_t index)
{
    size_t stride = stride_of(table);
    if (!stride || index < stride || index >= numbers_in(table))
        return number_at(table, index);
    return number_at(table, index) ^ number_at(table, index - stride);
}

static void write_packed_number(FILE *out, uint32_t number)
{
    for (; number >= MORE_BYTES; number >>= PACKED_BITS)
        fprintf(out, "%u,", (unsigned)(number % MORE_BYTES + MORE_BYTES));
    fprintf(out, "%u,\n", (unsigned)number);
}

/* The priority puts the unpacking before any constructor of the program that holds the library. */
static void write_packed_table(FILE *out, const Table *table)
{
    const char *name = table->name;
    declare_table(out, table, "");
    fprintf(out, ";\nstatic const int32_t %s_masks[] = {\n", name);
    for (size_t first = 0; first < numbers_in(table); first += NUMBERS_IN_A_MASK) {
        int32_t mask = 0;
        for (size_t place = 0; place < NUMBERS_IN_A_MASK; place++) {
            if (packed_number_at(table, first + place))
                mask |= BIT(place);
        }
        fprintf(out, "%d,\n", mask);
    }
    fprintf(out, "};\nstatic const unsigned char %s_bytes[] = {\n", name);
    for (size_t i = 0; i < numbers_in(table); i++) {
        if (packed_number_at(table, i))
            write_packed_number(out, packed_number_at(table, i));
    }
    fprintf(out, "};\n__attribute__((constructor(101))) static void unpack_%s(void)\n", name);
    fprintf(out, "{ unpack_table(%s.numbers, COUNT_OF(%s.numbers),\n", name, name);
    fprintf(out, "  (PackedTable){%s_masks, COUNT_OF(%s_masks), %s_bytes, %d}); }\n", name, name, name,
            (int)stride_of(table));
}

/* The address of each row. They are filled in on loading, which is smaller than a relocation for each. */
static void write_places(FILE *out, const char *name, const char *type, int count)
{
    fprintf(out, "static const %s *%s_places[%d];\n", type, name, count);
    fprintf(out, "__attribute__((constructor(101))) static void place_%s(void)\n", name);
    fprintf(out, "{ for (int i = 0; i < %d; i++) %s_places[i] = &%s.rows[i]; }\n", count, name, name);
}

static void write_list(FILE *out, const char *name, const int32_t *refs, int count)
{
    fprintf(out, "    .index.%s = {", name);
    for (int i = 0; i < count; i++)
        fprintf(out, "%d,", refs[i]);
    fputs("},\n", out);
}

static void write_index(FILE *out, const ContentIndex *index)
{
    fprintf(out, "    .index.standard = {%d, %d},\n", index->standard.first, index->standard.count);
    fprintf(out, "    .index.character_rules = %d,\n", index->character_rules);
    write_list(out, "conditions", index->conditions, CONDITIONS);
    write_list(out, "rule_meanings", index->rule_meanings, RULES);
}

/* What the builder holds as its own layer becomes the base layer of every scenario. */
static void write_content(FILE *out, const Content *content)
{
    const ContentLayer *tables = &content->own;
    fputs("/* Generated from content/. */\n#include \"engine/content/content.h\"\n"
          "#include \"engine/content/packed.h\"\n",
          out);
    write_packed_table(out, &(Table){"nodes", "unsigned char", tables->nodes, content->node_bytes, 1});
    write_packed_table(out, &(Table){"features", "Feature", content_feature(content, 0),
                                     content->feature_count, sizeof(Feature)});
    write_packed_table(
        out, &(Table){"blocks", "Block", content_block(content, 0), content->block_count, sizeof(Block)});
    write_table(out, &(Table){"texts", "char", tables->texts, content->text_size, 1});
    write_table(out,
                &(Table){"shared", "FeatureRef", tables->shared, content->shared_count, sizeof(FeatureRef)});
    write_places(out, "features", "Feature", content->feature_count);
    write_places(out, "blocks", "Block", content->block_count);
    fputs("const Content builtin_content = {\n"
          "    .features = features_places, .blocks = blocks_places,\n"
          "    .base = {nodes.rows, texts.rows, shared.rows},\n",
          out);
    fprintf(out, "    .first_own = {.node = %d, .feature = %d, .block = %d, .text = %d, .shared = %d},\n",
            content->node_bytes, content->feature_count, content->block_count, content->text_size,
            content->shared_count);
    fprintf(out,
            "    .node_bytes = %d, .feature_count = %d, .block_count = %d, .text_size = %d, .shared_count = "
            "%d,\n",
            content->node_bytes, content->feature_count, content->block_count, content->text_size,
            content->shared_count);
    write_index(out, &content->index);
    fputs("};\n", out);
}

static bool write_file(const char *path, const Content *content, fray_error *error)
{
    FILE *out = fopen(path, "w");
    if (out) {
        write_content(out, content);
        bool written = !ferror(out);
        if (fclose(out) == 0 && written)
            return true;
    }
    return set_error(error, FRAY_FAILED, "io", "%s: cannot write", path);
}

static bool check_known_features(const Content *content, fray_error *error)
{
    for (KnownName name = 0; name < KNOWN_FEATURES; name++) {
        int32_t key = known_key(name);
        if (!find_shared(content, KIND_TRAIT, key) && !find_feature(content, content_block(content, 0), key))
            return bad_input(error, "the rules need a feature named \"%s\", and content has none",
                             known_id(name));
    }
    return true;
}

static bool read_files(Builder *builder, char **paths, int count, fray_error *error)
{
    if (!builder_init(builder, NULL))
        return out_of_memory(error);
    for (int i = 0; i < count; i++) {
        if (!read_file(builder, paths[i], error))
            return false;
    }
    Reader reader = {.file = "a file of content", .builder = builder, .error = error};
    check_block_names(&reader, 0);
    /* The table ends in a whole node, so that the short one before it can be addressed as a Node. */
    add_node(builder, (Node){0});
    if (builder->failed)
        return out_of_memory(error);
    return !reader.failed && check_known_features(&builder->content, error);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: compile_content OUT.c FILE.yaml...\n", stderr);
        return 2;
    }
    Builder builder;
    fray_error error;
    bool done =
        read_files(&builder, argv + 2, argc - 2, &error) && write_file(argv[1], &builder.content, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    builder_free(&builder);
    return !done;
}

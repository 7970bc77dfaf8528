/* The build step that turns content/ into constant tables. Usage: compile_content OUT.c FILE.yaml... */
#include <stdio.h>
#include <string.h>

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
    static const Key keys[] = {
        OWN_READER(conditions), OWN_READER(standard_actions), OWN_READER(features), OWN_READER(creatures),
        OWN_READER(spells),     OWN_READER(weapons),          OWN_READER(armor),    END_OF_KEYS};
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

/* Writes a table as 32-bit numbers, in a union with its real type. `count` rows of that type fill it. */
static void write_table(FILE *out, const char *name, const char *type, const void *rows, int count,
                        size_t row_size)
{
    enum { NUMBERS_IN_A_LINE = 32 };
    size_t bytes = (size_t)count * row_size;
    size_t numbers = (bytes + sizeof(int32_t) - 1) / sizeof(int32_t);
    fprintf(out, "static const union { int32_t numbers[%zu]; %s rows[%d]; } %s = {{\n", numbers, type, count,
            name);
    for (size_t i = 0; i < numbers; i++) {
        size_t start = i * sizeof(int32_t);
        int32_t number = 0;
        memcpy(&number, (const char *)rows + start, i + 1 < numbers ? sizeof number : bytes - start);
        fprintf(out, "%d,%s", number, (i + 1) % NUMBERS_IN_A_LINE ? "" : "\n");
    }
    fputs("}};\n", out);
}

static void write_index(FILE *out, const Content *content)
{
    const ContentIndex *index = &content->index;
    fprintf(
        out,
        "    .index = {.standard = {%d, %d}, .character_rules = %d, .builtin_blocks = %d, .conditions = {",
        index->standard.first, index->standard.count, index->character_rules, content->block_count);
    for (int condition = 0; condition < CONDITIONS; condition++)
        fprintf(out, "%d,", index->conditions[condition]);
    fputs("}},\n", out);
}

/* What the builder holds as its own layer becomes the base layer of every scenario. */
static void write_content(FILE *out, const Content *content)
{
    const ContentLayer *tables = &content->own;
    fputs("/* Generated from content/. */\n#include \"engine/content/content.h\"\n", out);
    write_table(out, "nodes", "unsigned char", tables->nodes, content->node_bytes, 1);
    write_table(out, "features", "Feature", tables->features, content->feature_count, sizeof(Feature));
    write_table(out, "blocks", "Block", tables->blocks, content->block_count, sizeof(Block));
    write_table(out, "texts", "char", tables->texts, content->text_size, 1);
    write_table(out, "shared", "FeatureRef", tables->shared, content->shared_count, sizeof(FeatureRef));
    fputs("const Content builtin_content = {\n"
          "    .base = {nodes.rows, features.rows, blocks.rows, texts.rows, shared.rows},\n",
          out);
    fprintf(out, "    .first_own = {.node = %d, .feature = %d, .block = %d, .text = %d, .shared = %d},\n",
            content->node_bytes, content->feature_count, content->block_count, content->text_size,
            content->shared_count);
    fprintf(out,
            "    .node_bytes = %d, .feature_count = %d, .block_count = %d, .text_size = %d, .shared_count = "
            "%d,\n",
            content->node_bytes, content->feature_count, content->block_count, content->text_size,
            content->shared_count);
    write_index(out, content);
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
    return !reader.failed;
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

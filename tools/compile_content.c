/* The build step that turns content/ into constant tables. Usage: compile_content OUT.c FILE.yaml... */
#include <stdio.h>
#include <string.h>

#include "formats/character/character.h"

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

/* Every table is rows of int32_t, so one writer serves them all, through a union with the real type. */
static void write_table(FILE *out, const char *type, const char *name, const void *rows, int count,
                        size_t row_size)
{
    size_t width = row_size / sizeof(int32_t);
    fprintf(out, "static const union { int32_t numbers[%d][%zu]; %s rows[%d]; } %s = {{\n", count, width,
            type, count, name);
    for (size_t row = 0; row < (size_t)count; row++) {
        const int32_t *numbers = (const int32_t *)rows + row * width;
        size_t used = width;
        while (used > 1 && !numbers[used - 1])
            used--;
        for (size_t i = 0; i < used; i++)
            fprintf(out, "%s%d", i ? "," : "{", numbers[i]);
        fputs("},\n", out);
    }
    fputs("}};\n", out);
}

static void write_content(FILE *out, const Content *content)
{
    fputs("/* Generated from content/. */\n#include \"engine/content/content.h\"\n", out);
    write_table(out, "Node", "nodes", content->nodes, content->node_count, sizeof(Node));
    write_table(out, "Feature", "features", content->features, content->feature_count, sizeof(Feature));
    write_table(out, "Block", "blocks", content->blocks, content->block_count, sizeof(Block));
    write_table(out, "FeatureRef", "shared", content->shared, content->shared_count, sizeof(FeatureRef));
    fputs("static const unsigned char texts[] = {", out);
    for (int i = 0; i < content->text_size; i++)
        fprintf(out, "%d,%s", (unsigned char)content->texts[i], content->texts[i] ? "" : "\n");
    fprintf(
        out,
        "};\nconst Content builtin_content = {nodes.rows, features.rows, blocks.rows, (const char *)texts, "
        "shared.rows, %d, %d, %d, %d, %d, {{%d, %d}, {",
        content->node_count, content->feature_count, content->block_count, content->text_size,
        content->shared_count, content->index.standard.first, content->index.standard.count);
    for (int condition = 0; condition < CONDITIONS; condition++)
        fprintf(out, "%d,", content->index.conditions[condition]);
    fprintf(out, "}, %d, %d}};\n", content->index.character_rules, content->block_count);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: compile_content OUT.c FILE.yaml...\n", stderr);
        return 2;
    }
    Builder builder;
    fray_error error;
    bool done = builder_init(&builder, NULL) || out_of_memory(&error);
    for (int i = 2; done && i < argc; i++)
        done = read_file(&builder, argv[i], &error);
    Reader names = {.file = "a file of content", .builder = &builder, .error = &error, .failed = !done};
    if (done)
        check_block_names(&names, 1);
    done = !names.failed;
    if (done) {
        FILE *out = fopen(argv[1], "w");
        if (out)
            write_content(out, &builder.content);
        done = (out && fclose(out) == 0) || set_error(&error, FRAY_FAILED, "io", "%s: cannot write", argv[1]);
    }
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    builder_free(&builder);
    return !done;
}

/* Whatever is imported goes through the ordinary loader before it is written. */
#include <string.h>

#include "formats/content/definitions.h"
#include "formats/import/import.h"
#include "formats/json/documents.h"
#include "formats/json/values.h"
#include "formats/yaml/reader.h"

const char *check_creature(Job *job, json_t *creature, json_t **entry)
{
    char *text = yaml_text(pooled(job, json_pack("{s[O]}", "creatures", creature)));
    fray_error error = {0};
    Document document = {0};
    Builder builder;
    Reader reader = {.file = "", .builder = &builder, .error = &error};
    bool ready = builder_init(&builder, &builtin_content) && text;
    reader.failed = !ready || !document_parse(&document, "", text, strlen(text), &error);
    if (!reader.failed)
        read_definitions(&reader, document.root);
    if (!reader.failed && !builder.failed && entry)
        *entry =
            pooled(job, creature_entry(&builder.content,
                                       content_block(&builder.content, builder.content.block_count - 1)));
    job->out_of_memory |= !ready || builder.failed;
    builder_free(&builder);
    document_free(&document);
    free(text);
    /* The place is one in a file that the user never sees. */
    return reader.failed ? replaced(job, slice(job, error.message, strlen(error.message)), "^[:\\d]* ", "")
                         : NULL;
}

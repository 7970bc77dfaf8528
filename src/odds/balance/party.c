/* A file that holds only a party. */
#include "formats/scenario/scenario_file.h"
#include "fray/answers.h"

static const char *a_tiny_creature(void)
{
    const Content *content = &builtin_content;
    BlockRef ref = 1;
    while (content_block(content, ref)->size != SIZE_TINY || !block_is_listed(content, ref))
        ref++;
    return text_of(content, content_block(content, ref)->id);
}

/* A scenario needs two sides, so a party that is alone is given a foe of no account. */
static fray_scenario *read_party(Document *document, ScenarioOrigin origin, fray_error *error)
{
    Item key = {.kind = ITEM_TEXT, .text = "creature"};
    Item name = {.kind = ITEM_TEXT, .text = a_tiny_creature(), .key = &key};
    Item member = {.kind = ITEM_MAP, .count = 1, .first = &name};
    Item stand_in = {.kind = ITEM_LIST, .count = 1, .first = &member};
    Item *sides = (Item *)item_at(document->root, "sides");
    if (!sides && item_at(document->root, "scenario")) {
        bad_input(error, "%s: this is a fight saved in progress, and proposals need a party", document->name);
        return NULL;
    }
    if (sides && sides->kind == ITEM_LIST && sides->count == 1) {
        sides->first->next = &stand_in;
        sides->count++;
    }
    return read_scenario_root(document->name, document->root, origin, error);
}

fray_scenario *fray_party_load(const char *path, fray_error *error)
{
    if (IS_MISSING(path, error))
        return NULL;
    Document document;
    fray_scenario *party = NULL;
    if (document_load(&document, path, error))
        party = read_party(&document, FROM_A_FILE, error);
    document_free(&document);
    return party;
}

fray_scenario *fray_party_parse(const char *name, const char *text, size_t size, fray_error *error)
{
    if (IS_MISSING(name, error) || IS_MISSING(text, error))
        return NULL;
    Document document;
    fray_scenario *party = NULL;
    if (document_parse(&document, name, text, size, error))
        party = read_party(&document, FROM_TEXT, error);
    document_free(&document);
    return party;
}

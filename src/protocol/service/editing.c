#include "protocol/service/editing.h"

#include <string.h>

#include "engine/base/names.h"
#include "engine/content/words.h"
#include "engine/scenario/style.h"
#include "formats/json/documents.h"
#include "fray/check.h"

/* The files of content/creatures, and then NULL. */
extern const char *const bestiary_texts[];

json_t *route_check(const Request *request)
{
    if (!json_object_get(request->body, "file"))
        return refuse(request, "bad_request", "the request needs a \"file\"");
    SentDocument document;
    if (!open_sent_document(request, "file", &document))
        return NULL;
    fray_mistakes *mistakes = fray_check_text(document.name, document.text, document.size, request->error);
    close_sent_document(request, &document);
    json_t *list = mistakes ? parse_and_free(fray_mistakes_json(mistakes)) : NULL;
    fray_mistakes_free(mistakes);
    return list ? json_pack("{so}", "mistakes", list) : NULL;
}

static const Item *creature_named(const Item *file, const char *id)
{
    FOR_ITEMS (creature, item_at(file, "creatures")) {
        const Item *name = item_at(creature, item_at(creature, "id") ? "id" : "name");
        if (same_name(name->text, id))
            return creature;
    }
    return NULL;
}

json_t *route_definition(const Request *request)
{
    const char *id = text_at(request->body, "id");
    for (const char *const *text = bestiary_texts; *text; text++) {
        Document document;
        bool parsed = document_parse(&document, "the bestiary", *text, strlen(*text), request->error);
        const Item *creature = parsed ? creature_named(document.root, id) : NULL;
        json_t *reply = creature ? json_pack("{so}", "creature", item_json(creature)) : NULL;
        document_free(&document);
        if (creature || !parsed)
            return reply;
    }
    set_error(request->error, FRAY_BAD_INPUT, "unknown_creature", "no built-in creature has the id \"%s\"",
              id);
    return NULL;
}

json_t *route_words(const Request *request)
{
    static const struct {
        const char *key;
        const Vocabulary *vocabulary;
    } kinds[] = {
        {"abilities", &ability_words}, {"sizes", &size_words},   {"types", &type_words},
        {"speeds", &mode_words},       {"senses", &sense_words}, {"damage_types", &damage_words},
        {"plays", &tactics_words},     {"targets", &prey_words}, {"spending", &spending_words},
        {"fleeing", &flight_words},
    };
    json_t *words = json_object();
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        json_t *list = json_array();
        for (int i = 0; i < kinds[kind].vocabulary->count; i++)
            push(&list, json_string(kinds[kind].vocabulary->words[i]));
        put(&words, kinds[kind].key, list);
    }
    return words ? json_pack("{so}", "words", words) : NULL;
}

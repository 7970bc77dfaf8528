/* Facts and a game's bytes as JSON, both ways. */
#include <stdio.h>
#include <string.h>

#include "formats/json/values.h"

/* A number that JSON would round is given as text, which reads back the same. */
static json_t *term_json(const char *term)
{
    enum { EXACT_DIGITS = 12 };
    bool plain = is_numeral(term) && strlen(term) <= EXACT_DIGITS && !strstr(term, "0.0000");
    return plain ? json_loads(term, JSON_DECODE_ANY, NULL) : json_string(term);
}

json_t *fact_json(const char *text, int size)
{
    json_t *terms = json_array();
    FOR_TERMS (term, text, size)
        push(&terms, term_json(term));
    return terms;
}

json_t *facts_json(const World *world)
{
    fray_facts facts = facts_of(world);
    json_t *list = json_array();
    for (int i = 0; i < facts.count; i++)
        push(&list, fact_json(facts.items[i].text, facts.items[i].size));
    return list;
}

static char *term_of(const json_t *term)
{
    return json_is_string(term) ? copy_text(json_string_value(term))
                                : json_text(term, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

void free_terms(char **terms)
{
    for (int i = 0; terms && terms[i]; i++)
        deallocate(terms[i]);
    deallocate((void *)terms);
}

char **terms_from_json(const json_t *list, fray_error *error)
{
    size_t count = json_array_size(list);
    bool sound = json_is_array(list);
    for (size_t i = 0; i < count; i++)
        sound &= json_is_string(json_array_get(list, i)) || json_is_number(json_array_get(list, i)) ||
                 json_is_boolean(json_array_get(list, i));
    if (!sound) {
        set_error(error, FRAY_BAD_INPUT, "bad_request",
                  "expected a list of words and numbers, as in [\"sewer\", \"clogged\"]");
        return NULL;
    }
    char **terms = (char **)allocate_zeroed(count + 1, sizeof *terms);
    for (size_t i = 0; terms && sound && i < count; i++)
        sound = (terms[i] = term_of(json_array_get(list, i))) != NULL;
    if (terms && sound)
        return terms;
    free_terms(terms);
    out_of_memory(error);
    return NULL;
}

bool fact_from_json(const json_t *list, Fact *fact, fray_error *error)
{
    char **terms = terms_from_json(list, error);
    bool made = terms && make_fact((const char *const *)terms, fact, error);
    free_terms(terms);
    return made;
}

static const char hex_digits[] = "0123456789abcdef";

json_t *bytes_json(const void *bytes, int size)
{
    char *hex = allocate(2 * (size_t)size + 1);
    for (size_t i = 0; hex && i < (size_t)size; i++)
        snprintf(hex + 2 * i, 3, "%02x", ((const unsigned char *)bytes)[i]);
    json_t *json = hex ? json_stringn(hex, 2 * (size_t)size) : NULL;
    deallocate(hex);
    return json;
}

char *bytes_from_json(const json_t *json, int *size)
{
    const char *hex = json_string_value(json);
    size_t length = json_string_length(json);
    if (!hex || length % 2 || length / 2 > MAX_HOST_BYTES || strspn(hex, hex_digits) != length)
        return NULL;
    *size = (int)(length / 2);
    char *bytes = allocate(length / 2 + 1);
    for (size_t i = 0; bytes && i < length / 2; i++)
        bytes[i] = (char)strtol((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
    return bytes;
}

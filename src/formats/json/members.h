/* One member of a JSON object. */
#ifndef JSON_MEMBERS_H
#define JSON_MEMBERS_H

#include <jansson.h>

/* They give "" and 0 for a key that is missing or of another kind. */
static inline const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline double number_in(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

#endif

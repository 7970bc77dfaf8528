/* One member of a JSON object. A key that is missing gives "", 0 or false. */
#ifndef APP_MEMBERS_H
#define APP_MEMBERS_H

#include <jansson.h>
#include <stdbool.h>

static inline const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline double number_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static inline bool flag_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

#endif

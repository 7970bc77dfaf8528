#include "formats/json/text.h"

#include <string.h>

char *json_text(const json_t *value, size_t flags)
{
    json_free_t release;
    json_get_alloc_funcs(NULL, &release);
    char *dumped = json_dumps(value, flags);
    if (!dumped)
        return NULL;
    char *text = strdup(dumped);
    release(dumped);
    return text;
}

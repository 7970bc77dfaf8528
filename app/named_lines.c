#include "named_lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static json_t *named_line(const char *line, const json_t *creatures)
{
    size_t id_length = strcspn(line, ": ");
    if (line[id_length] != ':')
        return json_string(line);
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *creature = json_array_get(creatures, i);
        const char *id = text_at(creature, "id");
        if (strlen(id) == id_length && strncmp(id, line, id_length) == 0)
            return json_sprintf("%s%s", text_at(creature, "name"), line + id_length);
    }
    size_t size = strlen(line) + 1;
    char *titled = malloc(size);
    if (!titled)
        return NULL;
    memcpy(titled, line, size);
    for (size_t i = 0; i < id_length; i++) {
        if (line[i] == '-')
            titled[i] = ' ';
        else if (i == 0 || line[i - 1] == '-')
            titled[i] = (char)toupper((unsigned char)line[i]);
    }
    json_t *named = json_string(titled);
    free(titled);
    return named;
}

json_t *named_lines(const json_t *lines, const json_t *creatures)
{
    /* For want of memory a line keeps its id, since it must not be lost. */
    json_t *named = json_deep_copy(lines);
    if (!named)
        return json_incref((json_t *)lines);
    for (size_t i = 0; i < json_array_size(lines); i++)
        json_array_set_new(named, i, named_line(json_string_value(json_array_get(lines, i)), creatures));
    return named;
}

#include "engine/base/names.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/util.h"

static size_t apostrophe_length(const char *at)
{
    return *at == '\'' ? 1 : strncmp(at, "\u2019", 3) == 0 || strncmp(at, "\u2018", 3) == 0 ? 3 : 0;
}

/* A no-break space, or one of the dashes, spaces and quotes of General Punctuation. */
static size_t wide_separator_length(const char *at)
{
    if (strncmp(at, "\u00A0", 2) == 0)
        return 2;
    return strncmp(at, "\xE2\x80", 2) == 0 && at[2] ? 3 : 0;
}

static bool is_word_byte(unsigned char byte)
{
    return byte >= 0x80 || (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

static bool is_small_letter(char byte)
{
    return byte >= 'a' && byte <= 'z';
}

void name_to_id(const char *name, char id[NAME_BYTES])
{
    int length = 0;
    bool gap = false;
    for (const char *at = name; *at && length < NAME_BYTES - 1;) {
        if (!gap && is_small_letter(*at)) {
            id[length++] = *at++;
            continue;
        }
        size_t apostrophe = apostrophe_length(at), separator = wide_separator_length(at);
        if (apostrophe) {
            at += apostrophe;
        } else if (separator || !is_word_byte((unsigned char)*at)) {
            at += separator ? separator : 1;
            gap = length > 0;
        } else if (gap) {
            id[length++] = '-';
            gap = false;
        } else {
            id[length++] = (char)(*at >= 'A' && *at <= 'Z' ? *at + ('a' - 'A') : *at);
            at++;
        }
    }
    id[length] = '\0';
}

bool same_name(const char *a, const char *b)
{
    char first[NAME_BYTES], second[NAME_BYTES];
    if (is_small_letter(*a) && is_small_letter(*b) && *a != *b)
        return false;
    name_to_id(a, first);
    name_to_id(b, second);
    return strcmp(first, second) == 0;
}

int32_t name_key(const char *name)
{
    char id[NAME_BYTES];
    name_to_id(name, id);
    return id_key(id);
}

/* Edits between two ids, where swapping neighbours is one edit. */
static int edit_distance(const char *a, const char *b)
{
    int rows[3][NAME_BYTES] = {{0}};
    int a_length = (int)strlen(a), b_length = (int)strlen(b);
    for (int j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] = min_of(min_of(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_of(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_start(Suggestion *suggestion, const char *typed)
{
    name_to_id(typed, suggestion->typed);
    suggestion->best = NULL;
    suggestion->distance = (int)strlen(suggestion->typed) / 3 + 2;
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    char id[NAME_BYTES];
    name_to_id(candidate, id);
    int distance = edit_distance(suggestion->typed, id);
    if (strlen(suggestion->typed) >= 4 && strstr(id, suggestion->typed))
        distance = min_of(distance, 2);
    if (distance < suggestion->distance && distance < (int)strlen(id)) {
        suggestion->distance = distance;
        suggestion->best = candidate;
    }
}

const char *suggestion_hint(Suggestion *suggestion)
{
    if (!suggestion->best)
        return "";
    snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean \"%s\"?", suggestion->best);
    return suggestion->hint;
}

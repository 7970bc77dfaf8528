#include "engine/base/names.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/letters.h"
#include "engine/base/util.h"
#include "fray/base.h"

static size_t apostrophe_length(const char *at)
{
    if (*at == '\'')
        return 1;
    return strncmp(at, "\u2019", 3) == 0 || strncmp(at, "\u2018", 3) == 0 ? 3 : 0;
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

/* One of a to z, with no accent after it. */
static bool is_plain_letter(const char *at)
{
    return *at >= 'a' && *at <= 'z' && (unsigned char)at[1] < 0x80;
}

void name_to_id(const char *name, char id[NAME_BYTES])
{
    int length = 0;
    bool gap = false;
    for (const char *at = name; *at && length < NAME_BYTES - 1;) {
        if (!gap && is_plain_letter(at)) {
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
            char letter[LETTER_BYTES];
            int size = take_folded_letter(&at, letter);
            if (length + size >= NAME_BYTES)
                break;
            memcpy(id + length, letter, (size_t)size);
            length += size;
        }
    }
    id[length] = '\0';
}

static bool is_plain_byte(const char *at)
{
    return is_word_byte((unsigned char)at[0]) && (unsigned char)at[0] < 0x80 && (unsigned char)at[1] < 0x80;
}

bool same_name(const char *a, const char *b)
{
    enum { LOWER_CASE = 0x20, SHORT_PREFIX = 8 };
    if (a == b)
        return true;

    /* Most names differ in one of their first letters, whatever their case, and need no ids made of them. */
    for (int i = 0; i < SHORT_PREFIX && is_plain_byte(a + i) && is_plain_byte(b + i); i++) {
        if ((a[i] | LOWER_CASE) != (b[i] | LOWER_CASE))
            return false;
    }
    if (strcmp(a, b) == 0)
        return true;
    char first[NAME_BYTES], second[NAME_BYTES];
    name_to_id(a, first);
    name_to_id(b, second);
    return strcmp(first, second) == 0;
}

bool fray_same_name(const char *a, const char *b)
{
    return a && b && same_name(a, b);
}

bool fray_name_contains(const char *name, const char *part)
{
    char whole_id[NAME_BYTES], part_id[NAME_BYTES];
    if (!name || !part)
        return false;
    name_to_id(name, whole_id);
    name_to_id(part, part_id);
    return strstr(whole_id, part_id) != NULL;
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

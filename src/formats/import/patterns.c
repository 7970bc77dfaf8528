/* Regular expressions over a job's text, each compiled once. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "formats/import/job.h"

static pcre2_code *compiled(Job *job, const char *pattern)
{
    const json_t *place = json_object_get(job->pattern_places, pattern);
    if (place)
        return job->patterns.items[json_integer_value(place)];
    int problem;
    PCRE2_SIZE offset;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, PCRE2_UTF | PCRE2_CASELESS,
                                     &problem, &offset, NULL);
    assert(code || problem == PCRE2_ERROR_HEAP_FAILED || job->out_of_memory);
    if (!code || !list_add(&job->patterns, code)) {
        pcre2_code_free(code);
        job->out_of_memory = true;
        return NULL;
    }
    set_number(job, job->pattern_places, pattern, job->patterns.count - 1);
    return code;
}

/* Text is checked as UTF-8 once for each search that starts at its beginning. */
static Match search(Job *job, const char *text, size_t length, size_t from, const char *pattern, int groups)
{
    Match match = {0};
    pcre2_code *code = compiled(job, pattern);
    pcre2_match_data *data = code ? pcre2_match_data_create(MOST_GROUPS, NULL) : NULL;
    int count =
        data ? pcre2_match(code, (PCRE2_SPTR)text, length, from, from ? PCRE2_NO_UTF_CHECK : 0, data, NULL)
             : PCRE2_ERROR_NOMEMORY;
    job->out_of_memory |= count == PCRE2_ERROR_NOMEMORY;
    for (int i = 0; i < MOST_GROUPS; i++)
        match.group[i] = "";
    if (count >= 0) {
        const PCRE2_SIZE *bounds = pcre2_get_ovector_pointer(data);
        match.found = true;
        match.start = bounds[0];
        match.end = bounds[1];
        for (int i = 0; i < min_of(groups, count ? count : MOST_GROUPS); i++) {
            if (bounds[2 * i] != PCRE2_UNSET)
                match.group[i] = slice(job, text + bounds[2 * i], bounds[2 * i + 1] - bounds[2 * i]);
        }
    }
    pcre2_match_data_free(data);
    return match;
}

Match find(Job *job, const char *text, const char *pattern)
{
    return search(job, text, strlen(text), 0, pattern, MOST_GROUPS);
}

bool has(Job *job, const char *text, const char *pattern)
{
    return search(job, text, strlen(text), 0, pattern, 0).found;
}

const char *replaced(Job *job, const char *text, const char *pattern, const char *replacement)
{
    const uint32_t options = PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH |
                             PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_EXTENDED;
    pcre2_code *code = compiled(job, pattern);
    PCRE2_SIZE length = strlen(text), size = length + 64;
    int count = PCRE2_ERROR_NOMEMORY;
    for (int tries = 0; code && count == PCRE2_ERROR_NOMEMORY && tries < 2; tries++) {
        char *out = malloc(size); /* after an overflow, `size` is what it needs */
        if (out)
            count =
                pcre2_substitute(code, (PCRE2_SPTR)text, length, 0, options, NULL, NULL,
                                 (PCRE2_SPTR)replacement, PCRE2_ZERO_TERMINATED, (PCRE2_UCHAR *)out, &size);
        text = count > 0 ? slice(job, out, size) : text;
        free(out);
    }
    job->out_of_memory |= count == PCRE2_ERROR_NOMEMORY;
    return text;
}

static void add_trimmed(Job *job, json_t *pieces, const char *start, const char *end)
{
    while (start < end && strchr(" \n", *start))
        start++;
    while (start < end && strchr(" \n", end[-1]))
        end--;
    if (start < end)
        add(job, pieces, pooled(job, json_stringn_nocheck(start, (size_t)(end - start))));
}

json_t *split(Job *job, const char *text, const char *pattern)
{
    json_t *pieces = new_list(job);
    size_t length = strlen(text), from = 0;
    for (Match gap; (gap = search(job, text, length, from, pattern, 0)).found && gap.end > from;
         from = gap.end)
        add_trimmed(job, pieces, text + from, text + gap.start);
    add_trimmed(job, pieces, text + from, text + length);
    return pieces;
}

const char *first_meaning(Job *job, const char *text, const char *const rows[][2], int count)
{
    for (int i = 0; i < count; i++) {
        if (has(job, text, rows[i][0]))
            return rows[i][1];
    }
    return NULL;
}

/* Regular expressions over a job's text, each compiled once. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "formats/import/job.h"

enum {
    USES_BEFORE_JIT = 100, /* making machine code costs about as much as so many slow matches */
    FIRST_STACK_BYTES = 32 << 10,
    MOST_STACK_BYTES = 8 << 20,
    SPARE_BYTES = 64,
    RECENT_PATTERNS = 1021,
};

struct Patterns {
    json_t *places; /* of each pattern's text in `compiled` */
    LIST_OF(Pattern *) compiled;
    Pattern *recent[RECENT_PATTERNS]; /* by the address of its text, which is quicker than to hash that */
    pcre2_general_context *memory;
    pcre2_compile_context *compiler;
    pcre2_match_data *data;
    pcre2_match_context *context;
    pcre2_jit_stack *stack;
};

static void *allocate_for_pcre2(PCRE2_SIZE size, void *unused)
{
    return allocate(size);
}

static void deallocate_for_pcre2(void *block, void *unused)
{
    deallocate(block);
}

pcre2_general_context *pattern_memory(const Job *job)
{
    return job->patterns ? job->patterns->memory : NULL;
}

pcre2_compile_context *pattern_compiler(const Job *job)
{
    return job->patterns ? job->patterns->compiler : NULL;
}

Patterns *new_patterns(void)
{
    Patterns *patterns = allocate_zeroed(1, sizeof *patterns);
    if (!patterns)
        return NULL;
    patterns->places = json_object();
    patterns->memory = pcre2_general_context_create(allocate_for_pcre2, deallocate_for_pcre2, NULL);
    if (patterns->memory) {
        patterns->compiler = pcre2_compile_context_create(patterns->memory);
        patterns->data = pcre2_match_data_create(MOST_GROUPS, patterns->memory);
        patterns->context = pcre2_match_context_create(patterns->memory);
    }
    if (!patterns->places || !patterns->compiler || !patterns->data || !patterns->context) {
        free_patterns(patterns);
        return NULL;
    }
    patterns->stack = pcre2_jit_stack_create(FIRST_STACK_BYTES, MOST_STACK_BYTES, patterns->memory);
    pcre2_jit_stack_assign(patterns->context, NULL, patterns->stack);
    return patterns;
}

void free_patterns(Patterns *patterns)
{
    if (!patterns)
        return;
    for (int i = 0; i < patterns->compiled.count; i++) {
        pcre2_code_free(patterns->compiled.items[i]->code);
        deallocate(patterns->compiled.items[i]);
    }
    deallocate(patterns->compiled.items);
    json_decref(patterns->places);
    pcre2_match_data_free(patterns->data);
    pcre2_match_context_free(patterns->context);
    pcre2_jit_stack_free(patterns->stack);
    pcre2_compile_context_free(patterns->compiler);
    pcre2_general_context_free(patterns->memory);
    deallocate(patterns);
}

int run_pattern(Pattern *pattern, const char *text, size_t length, size_t from, bool is_valid,
                pcre2_match_data *data, pcre2_match_context *context)
{
    /* Where PCRE2 has no JIT, this fails and the pattern is interpreted as before. */
    if (pattern->uses < USES_BEFORE_JIT && ++pattern->uses == USES_BEFORE_JIT)
        pattern->is_machine_code = pcre2_jit_compile(pattern->code, PCRE2_JIT_COMPLETE) == 0;
    if (pattern->is_machine_code && is_valid)
        return pcre2_jit_match(pattern->code, (PCRE2_SPTR)text, length, from, 0, data, context);
    return pcre2_match(pattern->code, (PCRE2_SPTR)text, length, from, is_valid ? PCRE2_NO_UTF_CHECK : 0, data,
                       context);
}

static Pattern *pattern_with_text(Job *job, const char *text)
{
    Patterns *patterns = job->patterns;
    const json_t *place = json_object_get(patterns->places, text);
    if (place)
        return patterns->compiled.items[json_integer_value(place)];
    int problem;
    PCRE2_SIZE offset;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, PCRE2_UTF | PCRE2_CASELESS,
                                     &problem, &offset, patterns->compiler);
    assert(code || problem == PCRE2_ERROR_HEAP_FAILED || job->out_of_memory);
    Pattern *pattern = code ? allocate_zeroed(1, sizeof *pattern + strlen(text) + 1) : NULL;
    if (!pattern || !list_add(&patterns->compiled, pattern)) {
        pcre2_code_free(code);
        deallocate(pattern);
        job->out_of_memory = true;
        return NULL;
    }
    pattern->code = code;
    pattern->text = memcpy(pattern + 1, text, strlen(text) + 1);
    set_number(job, patterns->places, text, patterns->compiled.count - 1);
    return pattern;
}

Pattern *compiled_pattern(Job *job, const char *text)
{
    if (!job->patterns)
        return NULL;
    Pattern **recent = &job->patterns->recent[(uintptr_t)text % RECENT_PATTERNS];
    if (!*recent || strcmp((*recent)->text, text) != 0)
        *recent = pattern_with_text(job, text);
    return *recent;
}

/* A search that PCRE2 gave up on has no answer, so it must not pass for one that found nothing. */
static void record_failure(Job *job, int result)
{
    if (result == PCRE2_ERROR_NOMEMORY)
        job->out_of_memory = true;
    else if (result < 0 && result != PCRE2_ERROR_NOMATCH)
        job->search_failed = true;
}

static bool is_ascii(const char *text, size_t length)
{
    uint64_t bits = 0, eight;
    size_t done = 0;
    for (; done + sizeof eight <= length; done += sizeof eight) {
        memcpy(&eight, text + done, sizeof eight);
        bits |= eight;
    }
    for (; done < length; done++)
        bits |= (unsigned char)text[done];
    return !(bits & 0x8080808080808080U);
}

/* Text beyond ASCII is checked as UTF-8 by each search that starts at its beginning. */
static bool search(Job *job, Pattern *pattern, const char *text, size_t length, size_t from)
{
    if (!pattern)
        return false;
    const Patterns *patterns = job->patterns;
    int result = run_pattern(pattern, text, length, from, from || is_ascii(text, length), patterns->data,
                             patterns->context);
    record_failure(job, result);
    return result >= 0;
}

static const PCRE2_SIZE *latest_bounds(const Job *job)
{
    return pcre2_get_ovector_pointer(job->patterns->data);
}

static Match find_from(Job *job, Pattern *compiled, const char *text, size_t length, size_t from)
{
    Match match = {.found = search(job, compiled, text, length, from)};
    for (int i = 0; i < MOST_GROUPS; i++)
        match.group[i] = "";
    if (!match.found)
        return match;
    uint32_t groups;
    pcre2_pattern_info(compiled->code, PCRE2_INFO_CAPTURECOUNT, &groups);
    const PCRE2_SIZE *bounds = latest_bounds(job);
    match.start = bounds[0];
    match.end = bounds[1];
    for (size_t i = 0; i <= groups && i < MOST_GROUPS; i++) {
        if (bounds[2 * i] != PCRE2_UNSET)
            match.group[i] = slice(job, text + bounds[2 * i], bounds[2 * i + 1] - bounds[2 * i]);
    }
    return match;
}

Match find(Job *job, const char *text, const char *pattern)
{
    return find_from(job, compiled_pattern(job, pattern), text, strlen(text), 0);
}

const char *replaced_each(Job *job, const char *text, const char *pattern, Replacer *replacer, void *context)
{
    Pattern *compiled = compiled_pattern(job, pattern);
    size_t length = strlen(text), from = 0;
    Match match = find_from(job, compiled, text, length, from);
    if (!match.found)
        return text;
    json_t *pieces = new_list(job);
    for (; match.found && match.end > from; match = find_from(job, compiled, text, length, from)) {
        add_text_to(job, pieces, slice(job, text + from, match.start - from));
        add_text_to(job, pieces, replacer(job, &match, context));
        from = match.end;
    }
    add_text_to(job, pieces, text + from);
    return joined(job, pieces, "");
}

bool has(Job *job, const char *text, const char *pattern)
{
    return search(job, compiled_pattern(job, pattern), text, strlen(text), 0);
}

const char *replaced_by(Job *job, const char *text, Pattern *pattern, const char *replacement)
{
    const uint32_t options = PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH | PCRE2_NO_UTF_CHECK |
                             PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_EXTENDED;
    PCRE2_SIZE length = strlen(text), size = length + SPARE_BYTES;
    if (!search(job, pattern, text, length, 0))
        return text;
    int result = PCRE2_ERROR_NOMEMORY;
    for (int tries = 0; result == PCRE2_ERROR_NOMEMORY && tries < 2; tries++) {
        char *out = allocate(size); /* After an overflow, `size` is what it needs. */
        if (!out)
            break;
        result = pcre2_substitute(pattern->code, (PCRE2_SPTR)text, length, 0,
                                  options | (tries ? 0 : PCRE2_SUBSTITUTE_MATCHED), job->patterns->data,
                                  job->patterns->context, (PCRE2_SPTR)replacement, PCRE2_ZERO_TERMINATED,
                                  (PCRE2_UCHAR *)out, &size);
        if (result > 0)
            text = slice(job, out, size);
        deallocate(out);
    }
    record_failure(job, result);
    return text;
}

const char *replaced(Job *job, const char *text, const char *pattern, const char *replacement)
{
    return replaced_by(job, text, compiled_pattern(job, pattern), replacement);
}

const char *rewritten(Job *job, const char *text, const Rewrite *rewrites, int count)
{
    for (int i = 0; i < count; i++)
        text = replaced(job, text, rewrites[i].pattern, rewrites[i].replacement);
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
    Pattern *gap = compiled_pattern(job, pattern);
    size_t length = strlen(text), from = 0;
    while (search(job, gap, text, length, from) && latest_bounds(job)[1] > from) {
        add_trimmed(job, pieces, text + from, text + latest_bounds(job)[0]);
        from = latest_bounds(job)[1];
    }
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

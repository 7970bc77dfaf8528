/* The mods that search a monster's prose. Their patterns come from the file, so they may be wrong or slow. */
#include <string.h>

#include "formats/import/formats/fivetools/fivetools.h"

enum { LONGEST_TEXT = 32 << 10, MOST_STEPS = 100000 };

typedef struct {
    Copy *copy;
    pcre2_code *code;
    pcre2_match_context *limits;
    const char *replacement;
    bool within_tags;
} Search;

static void end_search(Search *search)
{
    pcre2_code_free(search->code);
    pcre2_match_context_free(search->limits);
}

static Search start_search(const Change *change, const char *pattern, const char *flags)
{
    int problem;
    PCRE2_SIZE offset;
    uint32_t options =
        PCRE2_UTF | PCRE2_ALT_BSUX | PCRE2_NEVER_BACKSLASH_C | (strchr(flags, 'i') ? PCRE2_CASELESS : 0);
    Search search = {.copy = change->copy,
                     .code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, options, &problem,
                                           &offset, pattern_compiler(change->job)),
                     .limits = pcre2_match_context_create(pattern_memory(change->job)),
                     /* JavaScript's $& is PCRE2's $0. */
                     .replacement = replaced(change->job, text_at(change->mod, "with"), "\\$&", "\\$0"),
                     .within_tags = number_at(change->mod, "tagInsensitive")};
    change->job->out_of_memory |= !search.limits || (!search.code && problem == PCRE2_ERROR_HEAP_FAILED);
    if (search.limits)
        pcre2_set_match_limit(search.limits, MOST_STEPS);
    if (!search.code)
        fail_copy(change->copy,
                  text_from(change->job, "\"%s\" in its _copy is no regular expression", pattern));
    return search;
}

/* Leaves the text as it is where nothing matches. */
static const char *substituted(Search *search, const char *text, bool *matched)
{
    char out[LONGEST_TEXT];
    PCRE2_SIZE size = sizeof out;
    if (search->copy->problem)
        return text;
    int count =
        pcre2_substitute(search->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                         PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY, NULL, search->limits,
                         (PCRE2_SPTR)search->replacement, PCRE2_ZERO_TERMINATED, (PCRE2_UCHAR *)out, &size);
    if (count < 0)
        fail_copy(search->copy, "a replacement in its _copy is faulty, too slow or too long");
    *matched = count > 0;
    return *matched && afford(search->copy, size) ? slice(search->copy->job, out, size) : text;
}

static const char *substituted_piece(Job *job, const Match *piece, void *context)
{
    bool matched;
    return *piece->group[1] ? piece->group[0] : substituted(context, piece->group[0], &matched);
}

static const char *substituted_text(Copy *copy, const char *text, void *context)
{
    Search *search = context;
    bool matched;
    if (search->within_tags)
        return substituted(search, text, &matched);
    return replaced_each(copy->job, text, "(\\{@(?:[^{}]++|(?1))*+\\})|(?:[^{]++|\\{(?!@))++",
                         substituted_piece, search);
}

static void replace_within(const Change *change, const json_t *keys, bool bare_texts)
{
    Search search = start_search(change, text_at(change->mod, "replace"), text_at(change->mod, "flags"));
    json_t *targets = new_list(change->job);
    FOR_VALUES (item, at(change->holder, change->key)) {
        if (json_is_string(item) && bare_texts)
            add(change->job, targets, item);
        FOR_VALUES (key, keys)
            add(change->job, targets, json_object_get(item, text_at(key, "")));
    }
    change_texts(change->copy, targets, substituted_text, &search);
    end_search(&search);
}

void replace_text(const Change *change)
{
    const json_t *keys = at(change->mod, "props");
    bool bare_texts = !keys;
    FOR_VALUES (key, keys)
        bare_texts |= json_is_null(key);
    replace_within(change, keys ? keys : split(change->job, "entries headerEntries footerEntries", " "),
                   bare_texts);
}

void replace_names(const Change *change)
{
    replace_within(change, split(change->job, "name", " "), false);
}

size_t index_matching(const Change *change, const json_t *list, const json_t *wanted)
{
    Search search = start_search(change, text_at(wanted, "regex"), text_at(wanted, "flags"));
    size_t index = 0;
    for (; index < json_array_size(list); index++) {
        const json_t *item = json_array_get(list, index);
        bool matched = false;
        substituted(&search, text_at(item, json_is_string(item) ? "" : "name"), &matched);
        if (matched)
            break;
    }
    end_search(&search);
    return index;
}

typedef struct {
    const char *pattern;
    int amount;
} Raise;

static const char *raised_tag(Job *job, const Match *tag, void *context)
{
    const Raise *raise = context;
    return text_from(job, "{@%s %d}", tag->group[1], number_in(tag->group[2]) + raise->amount);
}

static const char *raised_text(Copy *copy, const char *text, void *context)
{
    const Raise *raise = context;
    return replaced_each(copy->job, text, raise->pattern, raised_tag, context);
}

static void raise_tags(const Change *change, const char *pattern)
{
    Raise raise = {.pattern = pattern, .amount = number_at(change->mod, "scalar")};
    change_texts(change->copy, at(change->holder, change->key), raised_text, &raise);
}

void add_to_hits(const Change *change)
{
    raise_tags(change, "\\{@(hit) ([-+]?\\d+)\\}");
}

void add_to_dcs(const Change *change)
{
    raise_tags(change, "\\{@(dc) (\\d+)(?:\\|[^{}]*)?\\}");
}

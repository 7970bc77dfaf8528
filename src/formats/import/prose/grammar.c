/* Each rule is one regular expression, whose last act is to ask whether its slots are phrases of their kinds.
 * If one is not, PCRE2 backs up and tries another way to cut the text. */
#include "formats/import/prose/grammar.h"

#include <assert.h>
#include <string.h>

#include "formats/json/documents.h"

extern const char grammar_text[];

enum { MOST_SLOTS = 9, MOST_DEPTH = 160, MOST_PHRASES = 40000, MOST_BACKTRACKS = 200000 };

typedef struct {
    pcre2_code *code;
    json_t *meaning;
    const char *kinds[MOST_SLOTS + 1]; /* NULL for a slot that keeps its words */
    int slots;
} Rule;

struct Grammar {
    json_t *source, *first_rules;
    LIST_OF(Rule) rules;
    pcre2_match_data *data[MOST_DEPTH];
    pcre2_match_context *contexts[MOST_DEPTH];
    int depth;
};

static const char *with_words(Job *job, const json_t *words, const char *pattern)
{
    for (Match name; (name = find(job, pattern, "\\{([a-z_]+)\\}")).found && !job->out_of_memory;) {
        assert(at(words, name.group[1]));
        pattern = text_from(job, "%.*s(%s)%s", (int)name.start, pattern, text_at(words, name.group[1]),
                            pattern + name.end);
    }
    return pattern;
}

static bool add_rule(Job *job, Grammar *grammar, const json_t *pair)
{
    const json_t *words = at(grammar->source, "words");
    const char *pattern = text_at(pair, "0");
    Rule rule = {.meaning = json_array_get(pair, 1)};
    for (Match slot;
         (slot = find(job, pattern, "(?<!\\(\\?)<([a-z_]+)>")).found && rule.slots < MOST_SLOTS;) {
        const char *kind = slot.group[1];
        assert(at(words, kind) || at(grammar->source, kind) || lookup_for(kind) || job->out_of_memory);
        rule.kinds[++rule.slots] = at(words, kind) ? NULL : kind;
        pattern = text_from(job, "%.*s(?<s%d>%s)%s", (int)slot.start, pattern, rule.slots,
                            at(words, kind) ? text_at(words, kind) : ".+?", pattern + slot.end);
    }
    int problem;
    PCRE2_SIZE offset;
    rule.code =
        pcre2_compile((PCRE2_SPTR)text_from(job, "(%s)$(?C1)", with_words(job, words, pattern)),
                      PCRE2_ZERO_TERMINATED, PCRE2_ANCHORED | PCRE2_NO_AUTO_CAPTURE, &problem, &offset, NULL);
    assert(rule.code || problem == PCRE2_ERROR_HEAP_FAILED || job->out_of_memory);
    if (rule.code && list_add(&grammar->rules, rule))
        return true;
    pcre2_code_free(rule.code);
    return false;
}

Grammar *load_grammar(Job *job)
{
    Document document;
    bool parsed = document_parse(&document, "grammar", grammar_text, strlen(grammar_text), NULL);
    Grammar *grammar = parsed ? calloc(1, sizeof *grammar) : NULL;
    if (grammar) {
        const char *kind;
        json_t *pairs;
        grammar->source = pooled(job, item_json(document.root));
        grammar->first_rules = new_map(job);
        json_object_foreach (grammar->source, kind, pairs) {
            set_number(job, grammar->first_rules, kind, grammar->rules.count);
            FOR_VALUES (pair, pairs)
                job->out_of_memory |= strcmp(kind, "spellings") != 0 && !add_rule(job, grammar, pair);
        }
    }
    document_free(&document);
    job->out_of_memory |= !grammar;
    return grammar;
}

void free_grammar(Grammar *grammar)
{
    if (!grammar)
        return;
    for (int i = 0; i < grammar->rules.count; i++)
        pcre2_code_free(grammar->rules.items[i].code);
    for (int i = 0; i < MOST_DEPTH; i++) {
        pcre2_match_data_free(grammar->data[i]);
        pcre2_match_context_free(grammar->contexts[i]);
    }
    free(grammar->rules.items);
    free(grammar);
}

const json_t *grammar_spellings(const Grammar *grammar)
{
    return at(grammar->source, "spellings");
}

typedef struct {
    Prose *prose;
    const Rule *rule;
    json_t *meaning;
} Attempt;

static json_t *meaning_of_part(Prose *prose, const char *kind, const char *text, size_t length);

static int fill_slots(pcre2_callout_block *match, void *context)
{
    enum { ACCEPT, TRY_ANOTHER_CUT };
    Attempt *attempt = context;
    json_t *slots[MOST_SLOTS + 1] = {0};
    for (int i = 1; i <= attempt->rule->slots && i < (int)match->capture_top; i++) {
        const PCRE2_SIZE *bounds = match->offset_vector + 2 * i;
        if (bounds[0] == PCRE2_UNSET)
            continue;
        const char *text = (const char *)match->subject + bounds[0], *kind = attempt->rule->kinds[i];
        slots[i] = kind ? meaning_of_part(attempt->prose, kind, text, bounds[1] - bounds[0])
                        : pooled(attempt->prose->job, json_stringn_nocheck(text, bounds[1] - bounds[0]));
        if (!slots[i])
            return TRY_ANOTHER_CUT;
    }
    return fill_meaning(attempt->prose, attempt->rule->meaning, slots, &attempt->meaning) ? ACCEPT
                                                                                          : TRY_ANOTHER_CUT;
}

static json_t *apply_rules(Prose *prose, const char *kind, const char *text, size_t length)
{
    Grammar *grammar = prose->grammar;
    int depth = grammar->depth++;
    if (!grammar->data[depth]) {
        grammar->data[depth] = pcre2_match_data_create(MOST_SLOTS + 1, NULL);
        grammar->contexts[depth] = pcre2_match_context_create(NULL);
    }
    prose->job->out_of_memory |= !grammar->data[depth] || !grammar->contexts[depth];
    json_t *meaning = NULL;
    size_t first = (size_t)number_at(grammar->first_rules, kind),
           count = json_array_size(at(grammar->source, kind));
    for (size_t i = 0; i < count && !meaning && !prose->job->out_of_memory; i++) {
        Attempt attempt = {prose, &grammar->rules.items[first + i], NULL};
        pcre2_set_match_limit(grammar->contexts[depth], MOST_BACKTRACKS);
        pcre2_set_callout(grammar->contexts[depth], fill_slots, &attempt);
        if (pcre2_match(attempt.rule->code, (PCRE2_SPTR)text, length, 0, 0, grammar->data[depth],
                        grammar->contexts[depth]) >= 0)
            meaning = attempt.meaning;
    }
    grammar->depth--;
    return meaning;
}

static json_t *meaning_of_part(Prose *prose, const char *kind, const char *text, size_t length)
{
    Job *job = prose->job;
    json_t *known = map_at(job, prose->known, kind), *meaning = json_object_getn(known, text, length);
    if (meaning || prose->grammar->depth == MOST_DEPTH || json_object_size(known) > MOST_PHRASES)
        return json_is_null(meaning) ? NULL : meaning;
    json_object_setn_nocheck(known, text, length,
                             json_null()); /* which also stops a rule that leads to itself */
    Lookup *lookup = lookup_for(kind);
    meaning = lookup ? lookup(prose, slice(job, text, length)) : apply_rules(prose, kind, text, length);
    if (meaning)
        json_object_setn_nocheck(known, text, length, meaning);
    return meaning;
}

json_t *meaning_of(Prose *prose, const char *kind, const char *text)
{
    return meaning_of_part(prose, kind, text, strlen(text));
}

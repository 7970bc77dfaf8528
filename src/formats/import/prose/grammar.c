/* Parses from left to right. For a kind of phrase and a place in a sentence, each rule's regular expression
 * is run there, and calls back to learn where its slots can end and to report each place where it ends
 * itself. */
#include <string.h>

#include "formats/import/prose/rules.h"

enum {
    MOST_DEPTH = 100,
    MOST_BACKTRACKS = 200000,
    STACK_BYTES = 64 << 10,
    PLACE_BITS = 14,
    MOST_PLACES = 12000, /* for one sentence; it leaves their table room to spare */
    MOST_PHRASES = 12000,
    MOST_KNOWN = 3000, /* sentences; more would cost more in cache misses than they spare */
    LONGEST_NAME = 60,
};

/* A phrase that was found. It is one of a chain of those that start at the same place. */
typedef struct Phrase {
    const char *end;
    json_t *meaning;
    struct Phrase *next;
} Phrase;

/* The phrases of one kind that start at one place. */
typedef struct {
    const PhraseKind *kind;
    const char *start, *farthest_end;
    Phrase *phrases;
    uint16_t entry; /* in the table of places */
    bool in_progress, leads_to_itself;
} Place;

/* What PCRE2 needs for one match. Matches nest, so each depth has its own. */
typedef struct {
    pcre2_match_data *data;
    pcre2_match_context *context;
    pcre2_jit_stack *stack;
} Matcher;

struct Grammar {
    Rulebook book;
    Matcher matchers[MOST_DEPTH];
    int depth;
    json_t *known; /* for each kind, what sentences mean, or null */

    /* The sentence at hand. */
    const char *text, *end;
    bool gave_up; /* A limit was reached, so a rule may have won that should not have. */
    /* Bytes are numbered on from one sentence to the next, so that nothing needs clearing between them. */
    size_t first_byte, bytes_so_far;
    size_t last_seen[TRIPLES];
    int place_count, phrase_count;
    uint16_t place_table[1 << PLACE_BITS]; /* An entry is free unless its place points back to it. */
    Place places[MOST_PLACES];
    Phrase phrases[MOST_PHRASES];
};

typedef struct {
    Prose *prose;
    Place *place;
    const GrammarRule *rule;
} Attempt;

Grammar *load_grammar(Job *job)
{
    Grammar *grammar = allocate_zeroed(1, sizeof *grammar);
    if (!grammar || !load_rules(job, &grammar->book))
        job->out_of_memory = true;
    else
        grammar->known = new_map(job);
    return grammar;
}

void free_grammar(Grammar *grammar)
{
    if (!grammar)
        return;
    free_rules(&grammar->book);
    for (int i = 0; i < MOST_DEPTH; i++) {
        pcre2_match_data_free(grammar->matchers[i].data);
        pcre2_match_context_free(grammar->matchers[i].context);
        pcre2_jit_stack_free(grammar->matchers[i].stack);
    }
    deallocate(grammar);
}

Rulebook *rulebook_of(Grammar *grammar)
{
    return &grammar->book;
}

void forget_sentence(Grammar *grammar)
{
    grammar->text = NULL;
}

void start_creature(Grammar *grammar)
{
    forget_sentence(grammar);
    if (json_object_size(grammar->book.respelled) < MOST_KNOWN)
        return;
    json_object_clear(grammar->book.respelled);
    json_object_clear(grammar->known);
}

static void start_sentence(Grammar *grammar, const char *text)
{
    size_t length = strlen(text);
    grammar->text = text;
    grammar->end = text + length;
    grammar->first_byte = grammar->bytes_so_far + 1;
    grammar->bytes_so_far += length + 1;
    for (size_t i = 0; i + 2 < length; i++)
        grammar->last_seen[triple_at(text + i)] = grammar->first_byte + i;
    grammar->place_count = 0;
    grammar->phrase_count = 0;
    grammar->gave_up = false;
}

static const Place nowhere;

/* `nowhere` if it is new, and `entry` is then the free one for it. */
static const Place *look_up(const Grammar *grammar, const PhraseKind *kind, const char *start,
                            uint16_t *entry)
{
    const uint64_t mixer = 0x9E3779B97F4A7C15U;
    uint64_t hash = ((uintptr_t)kind * mixer + (uint64_t)(start - grammar->text)) * mixer;
    for (*entry = (uint16_t)(hash >> (64 - PLACE_BITS));;
         *entry = (uint16_t)((*entry + 1) % (1 << PLACE_BITS))) {
        int index = grammar->place_table[*entry];
        const Place *place = &grammar->places[index];
        if (index >= grammar->place_count || place->entry != *entry)
            return &nowhere;
        if (place->kind == kind && place->start == start)
            return place;
    }
}

static const Place *place_of(const Grammar *grammar, const PhraseKind *kind, const char *start)
{
    uint16_t entry;
    return look_up(grammar, kind, start, &entry);
}

static json_t *meaning_up_to(const Place *place, const char *end)
{
    for (const Phrase *phrase = place->phrases; phrase; phrase = phrase->next) {
        if (phrase->end == end)
            return phrase->meaning;
    }
    return NULL;
}

static void add_phrase(Grammar *grammar, Place *place, const char *end, json_t *meaning)
{
    grammar->gave_up |= grammar->phrase_count == MOST_PHRASES;
    if (!meaning || grammar->gave_up)
        return;
    Phrase *phrase = &grammar->phrases[grammar->phrase_count++];
    *phrase = (Phrase){.end = end, .meaning = meaning, .next = place->phrases};
    place->phrases = phrase;
    if (end > place->farthest_end)
        place->farthest_end = end;
}

static const Place *phrases_at(Prose *prose, PhraseKind *kind, const char *start);

/* Of two ways to read the same words, the first stands. */
static void take_match(const Attempt *attempt, const pcre2_callout_block *match)
{
    Prose *prose = attempt->prose;
    const GrammarRule *rule = attempt->rule;
    const char *subject = (const char *)match->subject, *end = subject + match->current_position;
    if (end == subject || meaning_up_to(attempt->place, end))
        return;
    json_t *slots[MOST_SLOTS + 1] = {0}, *meaning;
    for (size_t i = 1; i <= (size_t)rule->slots && slot_group(i) < match->capture_top; i++) {
        PCRE2_SIZE from = match->offset_vector[2 * slot_group(i)];
        PCRE2_SIZE to = match->offset_vector[2 * slot_group(i) + 1];
        if (from == PCRE2_UNSET)
            continue;
        if (rule->kinds[i])
            slots[i] = meaning_up_to(place_of(prose->grammar, rule->kinds[i], subject + from), subject + to);
        else
            slots[i] = pooled(prose->job, json_stringn_nocheck(subject + from, to - from));
    }
    if (fill_meaning(prose, rule->meaning, slots, &meaning))
        add_phrase(prose->grammar, attempt->place, end, meaning);
}

static int answer_callout(pcre2_callout_block *match, void *context)
{
    enum { GO_ON, BACK_UP };
    Attempt *attempt = context;
    Grammar *grammar = attempt->prose->grammar;
    const char *here = (const char *)match->subject + match->current_position;
    int question = (int)match->callout_number / CALLOUT_STEP,
        slot = (int)match->callout_number % CALLOUT_STEP;
    if (grammar->gave_up)
        return PCRE2_ERROR_CALLOUT;
    if (question == RULE_ENDS) {
        take_match(attempt, match);
        return BACK_UP;
    }
    if (question == WORD_IS_PLAIN)
        return starts_plain_word(&grammar->book, here) ? GO_ON : BACK_UP;
    PhraseKind *kind = attempt->rule->kinds[slot];
    if (question == SLOT_STARTS)
        return phrases_at(attempt->prose, kind, here)->phrases ? GO_ON : BACK_UP;
    PCRE2_SIZE start = match->offset_vector[2 * mark_group((size_t)slot)];
    const Place *place = place_of(grammar, kind, (const char *)match->subject + start);
    if (question == SLOT_GROWS)
        return place->phrases && here < place->farthest_end ? GO_ON : BACK_UP;
    return meaning_up_to(place, here) ? GO_ON : BACK_UP;
}

static bool prepare(Matcher *matcher, pcre2_general_context *memory)
{
    if (!matcher->data)
        matcher->data = pcre2_match_data_create(2 * MOST_SLOTS + 1, memory);
    if (!matcher->context) {
        matcher->context = pcre2_match_context_create(memory);
        if (!matcher->context)
            return false;
        matcher->stack = pcre2_jit_stack_create(STACK_BYTES, STACK_BYTES, memory);
        pcre2_jit_stack_assign(matcher->context, NULL, matcher->stack);
        pcre2_set_match_limit(matcher->context, MOST_BACKTRACKS);
    }
    return matcher->data != NULL;
}

/* Most rules are ruled out here, at far less cost than by PCRE2. */
static bool may_match(Prose *prose, GrammarRule *rule, const char *start)
{
    Grammar *grammar = prose->grammar;
    if (!may_start_with(rule, *start))
        return false;
    size_t here = grammar->first_byte + (size_t)(start - grammar->text);
    for (int i = 0; i < rule->need_count; i++) {
        if (grammar->last_seen[rule->needs[i]] < here)
            return false;
    }
    if (!rule->pattern.code && !compile_rule(prose->job, &grammar->book, rule))
        return false;
    return !rule->first_kind || phrases_at(prose, rule->first_kind, start)->phrases;
}

static void apply_rules(Prose *prose, PhraseKind *kind, Place *place)
{
    Grammar *grammar = prose->grammar;
    Matcher *matcher = &grammar->matchers[grammar->depth - 1];
    if (!prepare(matcher, pattern_memory(prose->job))) {
        prose->job->out_of_memory = true;
        return;
    }
    Attempt attempt = {.prose = prose, .place = place};
    pcre2_set_callout(matcher->context, answer_callout, &attempt);
    for (int i = 0; i < kind->rules.count && !grammar->gave_up; i++) {
        GrammarRule *rule = &kind->rules.items[i];
        if (!may_match(prose, rule, place->start))
            continue;
        attempt.rule = rule;
        int result = run_pattern(&rule->pattern, place->start, (size_t)(grammar->end - place->start), 0, true,
                                 matcher->data, matcher->context);
        prose->job->out_of_memory |= result == PCRE2_ERROR_NOMEMORY;
        grammar->gave_up |= result != PCRE2_ERROR_NOMATCH;
    }
}

/* A name is looked up for each run of whole words from here, up to the first punctuation. */
static void apply_lookup(Prose *prose, const PhraseKind *kind, Place *place)
{
    char name[LONGEST_NAME + 1];
    prose->used_own_names |= !is_built_in_name(kind->lookup);
    for (int length = 1; length <= LONGEST_NAME && !strchr(",.:;", place->start[length - 1]); length++) {
        const char *end = place->start + length;
        name[length - 1] = end[-1];
        name[length] = '\0';
        if (end[-1] == ' ' || !strchr(" ,.:;()", *end))
            continue;
        json_t *meaning = kind->lookup(prose, name);
        const Phrase *shorter = place->phrases;
        /* "Hurl" is short for Hurl Flame, but not where "flame" comes next. */
        if (meaning && shorter && shorter->meaning == meaning && shorter->end[1] >= 'a' &&
            strncmp(shorter->end, " attack", strlen(" attack")) != 0)
            place->phrases = shorter->next;
        add_phrase(prose->grammar, place, end, meaning);
    }
}

static const Place *phrases_at(Prose *prose, PhraseKind *kind, const char *start)
{
    Grammar *grammar = prose->grammar;
    uint16_t entry;
    if (look_up(grammar, kind, start, &entry) != &nowhere) {
        Place *known = &grammar->places[grammar->place_table[entry]];
        known->leads_to_itself |= known->in_progress;
        return known;
    }
    grammar->gave_up |= grammar->depth == MOST_DEPTH || grammar->place_count == MOST_PLACES;
    if (grammar->gave_up || prose->job->out_of_memory)
        return &nowhere;
    grammar->place_table[entry] = (uint16_t)grammar->place_count;
    Place *place = &grammar->places[grammar->place_count++];
    *place =
        (Place){.kind = kind, .start = start, .farthest_end = start, .entry = entry, .in_progress = true};
    grammar->depth++;
    /* A rule that starts with its own kind grows what was found before, until nothing new comes of it. */
    const Phrase *found_before;
    do {
        found_before = place->phrases;
        if (kind->lookup)
            apply_lookup(prose, kind, place);
        else
            apply_rules(prose, kind, place);
    } while (place->leads_to_itself && place->phrases != found_before);
    grammar->depth--;
    place->in_progress = false;
    return place;
}

static json_t *parsed_meaning(Prose *prose, PhraseKind *kind, const char *text)
{
    Grammar *grammar = prose->grammar;
    if (text != grammar->text) {
        start_sentence(grammar, text);
        prose->used_own_names = false;
    }
    const Place *place = phrases_at(prose, kind, text);
    return grammar->gave_up ? NULL : meaning_up_to(place, grammar->end);
}

/* A bestiary says the same things many times over, so what holds for any creature is remembered. */
json_t *meaning_of(Prose *prose, const char *kind_name, const char *text)
{
    Job *job = prose->job;
    Grammar *grammar = prose->grammar;
    PhraseKind *kind = kind_named(job, &grammar->book, kind_name);
    if (!kind)
        return NULL;
    json_t *known = map_at(job, grammar->known, kind_name), *meaning = json_object_get(known, text);
    if (meaning)
        return json_is_null(meaning) ? NULL : meaning;
    meaning = parsed_meaning(prose, kind, text);
    if (!prose->used_own_names)
        set(job, known, text, meaning ? meaning : json_null());
    return meaning;
}

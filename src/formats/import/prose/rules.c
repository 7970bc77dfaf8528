/* Turns the grammar's files into regular expressions. */
#include "formats/import/prose/rules.h"

#include <assert.h>
#include <string.h>

#include "engine/base/copy_to.h"
#include "engine/base/names.h"
#include "engine/content/content.h"
#include "formats/json/documents.h"

extern const char grammar_text[];

/* It is left out of sentences and patterns alike, since terse books drop it at will. */
#define ARTICLE "\\bthe "

/* The last character of the group, class, word, slot or escape that starts here. */
static const char *end_of_part(const char *part)
{
    switch (*part) {
    case '\\':
        return part + 1;
    case '[':
        return strchr(part + 1, ']');
    case '{':
        return strchr(part, '}');
    case '<':
        return strchr(part, '>');
    case '(':
        for (part++; *part != ')'; part++) {
            if (strchr("\\[(", *part))
                part = end_of_part(part);
        }
        return part;
    default:
        return part;
    }
}

static bool may_be_left_out(const char *next)
{
    return *next == '?' || *next == '*' || (next[0] == '{' && next[1] == '0');
}

/* Only the letters that stand outside every group and choice count. Of those, some from all over are kept. */
static void learn_needs(GrammarRule *rule, const char *pattern)
{
    enum { MOST_FOUND = 200 };
    uint16_t found[MOST_FOUND];
    int count = 0, in_a_row = 0;
    for (const char *part = pattern; *part; part = end_of_part(part) + 1) {
        if (*part == '|')
            return;
        bool needed = !strchr("\\[{<(.?*+^$,", *part) && !may_be_left_out(part + 1);
        in_a_row = needed ? in_a_row + 1 : 0;
        if (in_a_row >= 3 && count < MOST_FOUND)
            found[count++] = triple_at(part - 2);
    }
    rule->need_count = min_of(count, MOST_NEEDS);
    for (int i = 0; i < rule->need_count; i++)
        rule->needs[i] = found[(2 * i + 1) * count / (2 * rule->need_count)];
}

PhraseKind *kind_named(Job *job, Rulebook *book, const char *name)
{
    const json_t *place = json_object_get(book->places, name);
    if (place)
        return book->kinds.items[json_integer_value(place)];
    PhraseKind *kind = allocate_zeroed(1, sizeof *kind);
    if (!kind || !list_add(&book->kinds, kind)) {
        deallocate(kind);
        job->out_of_memory = true;
        return NULL;
    }
    set_number(job, book->places, name, book->kinds.count - 1);
    kind->lookup = lookup_for(name);
    assert(kind->lookup || at(book->source, name));
    FOR_VALUES (pair, at(book->source, name)) {
        GrammarRule rule = {.pattern.text = text_at(pair, "0"), .meaning = json_array_get(pair, 1)};
        memset(rule.first_bytes, UINT8_MAX, sizeof rule.first_bytes);
        learn_needs(&rule, replaced(job, rule.pattern.text, ARTICLE, ""));
        job->out_of_memory |= !list_add(&kind->rules, rule);
    }
    return kind;
}

static const char *with_words(Job *job, const json_t *words, const char *pattern)
{
    for (Match name; (name = find(job, pattern, "\\{([a-z_]+)\\}")).found && !job->out_of_memory;) {
        assert(at(words, name.group[1]));
        pattern = text_from(job, "%.*s(%s)%s", (int)name.start, pattern, text_at(words, name.group[1]),
                            pattern + name.end);
    }
    return pattern;
}

/* A slot for a kind of phrase grows by a word or a sign at a time, for as long as such a phrase may end
 * later. */
static const char *slot_pattern(Job *job, int slot, const json_t *word)
{
    if (word)
        return text_from(job, "((?<m%d>)(?<s%d>%s))", slot, slot, text_at(word, ""));
    return text_from(job, "((?C%d)(?<m%d>)(?<s%d>((?C%d)([a-z0-9]++|[^a-z0-9]))+?)(?C%d))",
                     SLOT_STARTS * CALLOUT_STEP + slot, slot, slot, SLOT_GROWS * CALLOUT_STEP + slot,
                     SLOT_ENDS * CALLOUT_STEP + slot);
}

static bool starts_with_slot(const char *pattern)
{
    for (const char *part = pattern; *part; part = end_of_part(part) + 1) {
        if (*part == '|')
            return false;
    }
    return *pattern == '<' && !may_be_left_out(end_of_part(pattern) + 1);
}

static void learn_how_it_starts(GrammarRule *rule)
{
    uint32_t has_first_byte, first_byte;
    const uint8_t *first_bytes;
    pcre2_pattern_info(rule->pattern.code, PCRE2_INFO_FIRSTCODETYPE, &has_first_byte);
    pcre2_pattern_info(rule->pattern.code, PCRE2_INFO_FIRSTCODEUNIT, &first_byte);
    pcre2_pattern_info(rule->pattern.code, PCRE2_INFO_FIRSTBITMAP, (void *)&first_bytes);
    if (first_bytes) {
        memcpy(rule->first_bytes, first_bytes, sizeof rule->first_bytes);
    } else if (has_first_byte == 1 && first_byte < ASCII_BYTES) {
        memset(rule->first_bytes, 0, sizeof rule->first_bytes);
        rule->first_bytes[first_byte / 8] = (uint8_t)(1U << first_byte % 8);
    }
    if (starts_with_slot(rule->pattern.text))
        rule->first_kind = rule->kinds[1];
}

bool compile_rule(Job *job, Rulebook *book, GrammarRule *rule)
{
    const json_t *words = at(book->source, "words");
    const char *pattern = rule->pattern.text;
    for (Match slot; (slot = find(job, pattern, "(?<!\\(\\?)<([a-z_]+)>")).found && !job->out_of_memory;) {
        assert(rule->slots < MOST_SLOTS);
        const json_t *word = at(words, slot.group[1]);
        rule->kinds[++rule->slots] = word ? NULL : kind_named(job, book, slot.group[1]);
        pattern = text_from(job, "%.*s%s%s", (int)slot.start, pattern, slot_pattern(job, rule->slots, word),
                            pattern + slot.end);
    }
    /* A comma between words may be missing, and a phrase does not end within a word. */
    pattern = replaced(job, replaced(job, with_words(job, words, pattern), ARTICLE, ""), ",(?= )", ",?");
    pattern = text_from(job, "(%s)(?!(?<=[a-z0-9])[a-z0-9])(?C%d)", pattern, RULE_ENDS * CALLOUT_STEP);
    if (job->out_of_memory)
        return false;
    int problem;
    PCRE2_SIZE offset;
    rule->pattern.code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED,
                                       PCRE2_ANCHORED | PCRE2_NO_AUTO_CAPTURE | PCRE2_NO_AUTO_POSSESS,
                                       &problem, &offset, pattern_compiler(job));
    assert(rule->pattern.code || problem == PCRE2_ERROR_HEAP_FAILED);
    if (rule->pattern.code)
        learn_how_it_starts(rule);
    else
        job->out_of_memory = true;
    return !job->out_of_memory;
}

/* A word whose synonym is "" goes, and takes the space after it along. */
static const char *with_synonyms(Job *job, const json_t *synonyms, const char *text)
{
    enum { MOST_GROWTH = 8 }; /* No synonym is more than so many times as long as its word. */
    char *copy = allocate(MOST_GROWTH * strlen(text) + 1), *out = copy;
    job->out_of_memory |= !copy;
    while (copy && *text) {
        size_t length = 0;
        while ((text[length] >= 'a' && text[length] <= 'z') || (length && text[length] == '\''))
            length++;
        const char *synonym = length ? json_string_value(json_object_getn(synonyms, text, length)) : NULL;
        length = length ? length : 1;
        if (synonym) {
            assert(strlen(synonym) <= MOST_GROWTH * length);
            out = copy_to(out, synonym);
            text += !*synonym && text[length] == ' ';
        } else {
            memcpy(out, text, length);
            out += length;
        }
        text += length;
    }
    text = copy ? slice(job, copy, (size_t)(out - copy)) : "";
    deallocate(copy);
    return text;
}

const char *respelled(Prose *prose, const char *sentence)
{
    const Rulebook *book = rulebook_of(prose->grammar);
    const json_t *known = json_object_get(book->respelled, sentence);
    if (known)
        return json_string_value(known);
    const char *text = with_synonyms(prose->job, at(book->source, "synonyms"), sentence);
    for (int i = 0; i < book->spellings.count; i++) {
        const Spelling *spelling = &book->spellings.items[i];
        text = replaced_by(prose->job, text, spelling->pattern, spelling->replacement);
    }
    set_text(prose->job, book->respelled, sentence, text);
    return text;
}

static const char *without_hyphens(const char *id, char letters[NAME_BYTES])
{
    int length = 0;
    for (; *id && length < NAME_BYTES - 1; id++) {
        if (strncmp(id, "-the-", strlen("-the-")) == 0)
            id += strlen("-the");
        if (*id != '-')
            letters[length++] = *id;
    }
    letters[length] = '\0';
    return letters;
}

static void list_spells(Job *job, Rulebook *book)
{
    const char *old_id;
    json_t *id;
    char letters[NAME_BYTES];
    book->spells = new_map(job);
    for (int i = 0; i < builtin_content.shared_count; i++) {
        FeatureRef spell = shared_feature(&builtin_content, i);
        if (content_feature(&builtin_content, spell)->kind == KIND_SPELL)
            set_text(job, book->spells, without_hyphens(feature_id(&builtin_content, spell), letters),
                     feature_id(&builtin_content, spell));
    }
    json_object_foreach (at(book->source, "renamed_spells"), old_id, id)
        set(job, book->spells, without_hyphens(old_id, letters), id);
}

json_t *creature_ids(Prose *prose)
{
    return rulebook_of(prose->grammar)->creatures;
}

json_t *spell_with_id(Prose *prose, const char *id)
{
    char letters[NAME_BYTES];
    return json_object_get(rulebook_of(prose->grammar)->spells, without_hyphens(id, letters));
}

bool grammar_has_word(const char *word)
{
    for (const char *place = grammar_text + 1; *word && (place = strstr(place, word)); place++) {
        char before = place[-1], after = place[strlen(word)];
        if ((before < 'a' || before > 'z') && (after < 'a' || after > 'z' || after == 's'))
            return true;
    }
    return false;
}

static bool is_rule_word(const Rulebook *book, const char *word, size_t length)
{
    static const char *const endings[] = {"", "s", "es", "d", "ed", "ing", "'s"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        size_t cut = strlen(endings[i]);
        if (length > cut && memcmp(word + length - cut, endings[i], cut) == 0 &&
            json_object_getn(book->rule_words, word, length - cut))
            return true;
    }
    return false;
}

bool starts_plain_word(const Rulebook *book, const char *text)
{
    do {
        text += strspn(text, "-\"");
        size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz'");
        if (is_rule_word(book, text, length))
            return false;
        text += length;
    } while (*text == '-');
    return true;
}

bool load_rules(Job *job, Rulebook *book)
{
    Document document;
    if (document_parse(&document, "grammar", grammar_text, strlen(grammar_text), NULL))
        book->source = pooled(job, item_json(document.root));
    document_free(&document);
    book->places = new_map(job);
    list_spells(job, book);
    book->creatures = new_map(job);
    book->rule_words = new_map(job);
    book->respelled = new_map(job);
    FOR_VALUES (word, at(book->source, "rule_words")) {
        set(job, book->rule_words, text_at(word, ""), json_true());
        set(job, book->rule_words, replaced(job, text_at(word, ""), "(?<=...)e$", "ing"), json_true());
    }
    FOR_VALUES (pair, at(book->source, "spellings")) {
        Spelling spelling = {.pattern = compiled_pattern(job, text_from(job, "(?-i)%s", text_at(pair, "0"))),
                             .replacement = text_at(json_array_get(pair, 1), "")};
        job->out_of_memory |= !list_add(&book->spellings, spelling);
    }
    return book->source && !job->out_of_memory;
}

void free_rules(Rulebook *book)
{
    for (int i = 0; i < book->kinds.count; i++) {
        PhraseKind *kind = book->kinds.items[i];
        for (int j = 0; j < kind->rules.count; j++)
            pcre2_code_free(kind->rules.items[j].pattern.code);
        deallocate(kind->rules.items);
        deallocate(kind);
    }
    deallocate(book->kinds.items);
    deallocate(book->spellings.items);
}

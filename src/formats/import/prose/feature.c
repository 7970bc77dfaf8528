/* A sentence counts as read only when the grammar matches all of it. Every other is kept under `missing`. */
#include <string.h>

#include "formats/import/prose/prose.h"

enum { MOST_SENTENCES = 60, LONGEST_SENTENCE = 1200, MOST_CUTS = 6 };

/* Words with which a sentence can set terms for those after it. */
#define SETS_TERMS                                                                                           \
    "\\b(?:if|when|whenever|while|until|unless|for|action|reaction|can|may|must|following|once|after|"       \
    "during|"                                                                                                \
    "only|instead|roll|chooses?|transforms?|becomes?)\\b|:"

typedef struct {
    Prose *prose;
    json_t *meanings; /* one for each sentence, and [] for one that is not read */
    json_t *unread;   /* the same; "" for one that is read */
    Draft draft;      /* of those meanings */
    bool any_read;
    bool lost;  /* since a sentence that is not read, which later ones may lean on */
    bool gated; /* and which may set terms for them */
} Reading;

static bool try_as(Reading *reading, const char *kind, const char *text)
{
    Draft draft;
    json_t *meaning = meaning_of(reading->prose, kind, text);
    if (!meaning)
        return false;
    add(reading->prose->job, reading->meanings, meaning);
    if (!make_draft(reading->prose, reading->meanings, &draft)) {
        json_array_remove(reading->meanings, json_array_size(reading->meanings) - 1);
        return false;
    }
    reading->draft = draft;
    reading->any_read = true;
    return true;
}

static bool try_sentence(Reading *reading, const char *text)
{
    const json_t *entry = reading->prose->entry;
    const Draft *draft = &reading->draft;
    if (strlen(text) > LONGEST_SENTENCE || json_array_size(reading->meanings) > MOST_SENTENCES)
        return false;
    if (try_as(reading, "labelled", text)) {
        reading->lost = reading->gated = false;
        return true;
    }
    if (try_as(reading, "anywhere", text))
        return true;
    bool in_trait = is_at(entry, "section", "traits") && !at(draft->feature, "cost");
    if (reading->lost && reading->gated)
        return false;
    if (reading->lost && in_trait)
        return try_as(reading, "passive", text);
    if (reading->lost)
        return !reading->any_read && try_as(reading, "aimed", text);
    if (is_multiattack(entry) && try_as(reading, "multiattack", text))
        return true;
    if (draft->has_target)
        return try_as(reading, "sequel", text) || try_as(reading, "outcome", text) ||
               try_as(reading, "aimed", text) || (in_trait && try_as(reading, "passive", text));
    if (is_multiattack(entry))
        return false;
    if (in_trait && draft->cursor == at(draft->feature, "do"))
        return try_as(reading, "trait", text) || try_as(reading, "passive", text);
    return try_as(reading, "opening", text) || try_as(reading, "sequel", text) ||
           (in_trait && try_as(reading, "passive", text)) ||
           (!reading->any_read && try_as(reading, "scene_setting", text));
}

/* Terse books leave out the subject when it is the creature. */
static bool try_spelled(Reading *reading, const char *text)
{
    Job *job = reading->prose->job;
    if (try_sentence(reading, text))
        return true;
    return has(job, text,
               "^(?:can|communicate|transmit|can't|doesn't|immune|resistant|(?!its |this |as |creatures "
               "|targets )[a-z]+s)\\b") &&
           try_sentence(reading, text_from(job, "@ %s", text));
}

/* The start of a sentence may stand alone: the damage before a rider, an attack before its odd target, or a
 * clause before an "and" that sets no terms. Returns the rest. */
static const char *try_start(Reading *reading, const char *sentence, bool after_self)
{
    Job *job = reading->prose->job;
    const char *cuts =
        "^.*(?:\\b(?:damage|successful one)(?=,? (?:and|plus) )|"
        "[\\w)](?=,? and (?!.*\\b(?:if|unless|until|while|for|from|except|with|on a|dc|turn|only)\\b)))";
    if (has(job, sentence, "^hit ?:"))
        cuts = "^.*(?:\\bdamage\\b|\\d\\)(?: [a-z]+\\b)?(?! damage| or |\\w))";
    else if (has(job, sentence, "^" ATTACK_START))
        cuts = "^.*\\d ?(?:ft\\.?|feet|')";
    const char *start = strlen(sentence) > LONGEST_SENTENCE || reading->gated ? "" : sentence;
    for (int tries = 0; tries < MOST_CUTS; tries++) {
        Match cut = find(job, start, cuts);
        if (!cut.found)
            break;
        /* Further damage that hangs on what follows must not be dealt without it. */
        bool has_terms = has(job, sentence + cut.end,
                             "^(?: damage)?,? (?:if|when|while|unless|against|on|to|per|for|in|at) ") &&
                         has(job, cut.group[0], "(?:\\bplus|\\band|[a-z] \\+) \\d");
        if (sentence[cut.end] && !has_terms &&
            try_spelled(reading, in_grammar_spelling(reading->prose, cut.group[0], after_self)))
            return replaced(job, sentence + cut.end, "^[,; ]+", "");
        start = slice(job, start, cut.end - 1);
        start = replaced(job, start, "\\w+$", "");
    }
    add(job, reading->meanings, new_list(job));
    return sentence;
}

static json_t *finished(Reading *reading, bool cut_short)
{
    Draft draft;
    return make_draft(reading->prose, reading->meanings, &draft) ? finish_draft(&draft, cut_short) : NULL;
}

void add_missing(Job *job, json_t *feature, const char *text)
{
    const json_t *old = at(feature, "missing");
    json_t *parts = new_list(job);
    FOR_VALUES (part, old) {
        if (!lists(parts, text_at(part, "")))
            add(job, parts, part);
    }
    const char *before = json_is_array(old) ? joined(job, parts, "; ") : text_at(old, "");
    set_text(job, feature, "missing", text_from(job, "%s%s%s", before, *before && *text ? "; " : "", text));
}

void add_requirement(Job *job, json_t *feature, json_t *predicate)
{
    json_t *old = at(feature, "requires");
    set(job, feature, "requires", old ? pooled(job, json_pack("[O O]", old, predicate)) : predicate);
}

/* What is left of a feature once its sentence at `index` is given up, or all of that but its start. */
static json_t *without_sentence(Reading *reading, size_t index, json_t *sentence)
{
    Job *job = reading->prose->job;
    json_array_remove(reading->meanings, index);
    json_array_set(reading->unread, index, sentence);
    if (index > MOST_SENTENCES)
        return NULL;
    if (has(job, text_at(sentence, ""), "^(?:hit|failure) ?:")) {
        reading->gated = false;
        const char *rest = try_start(reading, text_at(sentence, ""), false);
        json_t *feature = finished(reading, true);
        json_array_remove(reading->meanings, index);
        if (feature) {
            json_array_set(reading->unread, index, new_text(job, rest));
            return feature;
        }
    }
    return finished(reading, true);
}

/* Gives up the last sentences until what is left stands by itself. */
static json_t *settle(Reading *reading, const json_t *sentences)
{
    Job *job = reading->prose->job;
    json_t *feature = NULL, *unread = new_list(job);
    if (!reading->any_read)
        return new_map(job);
    feature = finish_draft(&reading->draft, *joined(job, reading->unread, "") != '\0');
    for (size_t i = json_array_size(sentences); !feature && i-- > 0;)
        feature = without_sentence(reading, i, json_array_get(sentences, i));
    if (!feature)
        return new_map(job);
    FOR_VALUES (text, reading->unread)
        add_text_to(job, unread, text_at(text, ""));
    add_missing(job, feature, joined(job, unread, " "));
    return feature;
}

static json_t *read_sentences(Prose *prose, const json_t *sentences)
{
    Job *job = prose->job;
    Reading reading = {.prose = prose, .meanings = new_list(job), .unread = new_list(job)};
    bool after_self = true;
    make_draft(prose, reading.meanings, &reading.draft);
    FOR_VALUES (item, sentences) {
        const char *sentence = text_at(item, ""), *text = in_grammar_spelling(prose, sentence, after_self);
        const char *rest = try_spelled(&reading, text) ? "" : try_start(&reading, sentence, after_self);
        add(job, reading.unread, new_text(job, rest));
        if (*rest) {
            reading.lost = true;
            reading.gated |= has(job, rest, SETS_TERMS);
        }
        after_self =
            is_multiattack(prose->entry) ||
            (!reading.draft.has_target && (*text == '@' || !has(job, text, "\\b(?:target|creature)\\b"))) ||
            has(job, text, "^(?:(?:if|when|while|as|at) [^,]*, )?@(?!.*\\b(?:target|creature)\\b)");
    }
    json_t *feature = settle(&reading, sentences);
    if (at(feature, "do") && !at(feature, "attack") && !at(feature, "casts") &&
        has(job, joined(job, sentences, " "), "\\bmagical(?:ly)?\\b|this magic\\b"))
        set(job, feature, "magical", json_true());
    return feature;
}

/* The sentences after the first, as a list of {name, text}. NULL unless they start with a name. */
static json_t *named_parts(Job *job, const json_t *sentences)
{
    json_t *parts = new_list(job), *text = NULL;
    for (size_t i = 1; i < json_array_size(sentences); i++) {
        json_t *sentence = json_array_get(sentences, i);
        if (has(job, text_at(sentence, ""), "^" TITLE "\\.$")) {
            text = new_list(job);
            add(job, parts, pooled(job, json_pack("{sO sO}", "name", sentence, "text", text)));
        } else if (text) {
            add(job, text, sentence);
        } else {
            return NULL;
        }
    }
    return parts;
}

/* "It uses one of the following", and then each with a name of its own. */
static json_t *read_options(Prose *prose, const json_t *sentences)
{
    Job *job = prose->job;
    const char *lead = text_at(sentences, "0");
    if (!has(job, lead, ANNOUNCES_OPTIONS) ||
        !meaning_of(prose, "one_of_these", in_grammar_spelling(prose, lead, true)))
        return NULL;
    json_t *feature = new_map(job), *options = new_list(job), *parts = named_parts(job, sentences);
    FOR_VALUES (part, parts) {
        json_t *option = read_sentences(prose, at(part, "text"));
        bool plain = (at(option, "do") || at(option, "attack")) && !at(option, "triggers") &&
                     !at(option, "options") && !at(option, "casts") && !at(option, "block");
        const char *unread = plain ? text_at(option, "missing") : joined(job, at(part, "text"), " ");
        if (*unread || !plain)
            add_missing(job, feature, text_from(job, "%s %s", text_at(part, "name"), unread));
        json_object_del(option, "missing");
        set_text(job, option, "option", id_from(job, text_at(part, "name")));
        if (plain)
            add(job, options, option);
    }
    if (!at(options, "0"))
        return NULL;
    if (json_array_size(options) == 1) {
        json_object_del(at(options, "0"), "option");
        json_object_update(feature, at(options, "0"));
    } else {
        set(job, feature, "options", options);
    }
    return feature;
}

/* A count of uses holds only for what is used or triggered. */
static bool take_limit(Job *job, json_t *feature, json_t *keys)
{
    if (!json_object_size(keys) || at(feature, "support"))
        return true;
    if (at(keys, "requires")) {
        add_requirement(job, feature, at(keys, "requires"));
        return true;
    }
    bool acts = at(feature, "do") || at(feature, "attack") || at(feature, "options") ||
                at(feature, "casts") || at(feature, "grants") || at(feature, "shapes");
    bool counted = json_is_object(at(feature, "triggers")) && !at(feature, "modifiers") &&
                   (at(keys, "uses") || at(keys, "once_a_turn"));
    return (acts || counted || at(keys, "forms")) && merge_into(job, feature, keys);
}

/* What stands in parentheses after its name. */
static void read_limits(Prose *prose, json_t *feature)
{
    FOR_VALUES (item, at(prose->entry, "limits")) {
        json_t *keys = meaning_of(prose, "limit", in_grammar_spelling(prose, text_at(item, ""), false));
        if (!keys || !take_limit(prose->job, feature, keys))
            add_missing(prose->job, feature, text_at(item, ""));
    }
}

bool is_multiattack(const json_t *entry)
{
    return strncmp(text_at(entry, "id"), "multiattack", strlen("multiattack")) == 0;
}

json_t *read_prose_entry(Prose *prose)
{
    forget_sentence(prose->grammar);
    prose->entry_name = NULL;
    json_t *sentences = sentences_of(prose->job, text_at(prose->entry, "text"));
    json_t *feature = read_options(prose, sentences);
    if (!feature)
        feature = read_sentences(prose, sentences);
    if (json_object_size(feature) == (at(feature, "missing") ? 1 : 0))
        return NULL;
    read_limits(prose, feature);
    return feature;
}

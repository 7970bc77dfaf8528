/* A sentence counts as read only when the grammar matches all of it. Every other is kept under `missing`. */
#include <string.h>

#include "formats/import/prose/prose.h"

enum { MOST_SENTENCES = 60, LONGEST_SENTENCE = 1200 };

typedef struct {
    Prose *prose;
    json_t *meanings; /* one for each sentence, and [] for one that is not read */
    json_t *unread;   /* the same; "" for one that is read */
    bool lost;        /* since a sentence that is not read, which later ones may lean on */
} Reading;

static bool try_as(Reading *reading, const char *kind, const char *text)
{
    Draft draft;
    json_t *meaning = meaning_of(reading->prose, kind, text);
    add(reading->prose->job, reading->meanings, meaning);
    if (!meaning || make_draft(reading->prose, reading->meanings, &draft))
        return meaning != NULL;
    json_array_remove(reading->meanings, json_array_size(reading->meanings) - 1);
    return false;
}

static bool try_sentence(Reading *reading, const char *text)
{
    const json_t *entry = reading->prose->entry;
    Draft draft;
    if (strlen(text) > LONGEST_SENTENCE || json_array_size(reading->meanings) > MOST_SENTENCES ||
        !make_draft(reading->prose, reading->meanings, &draft))
        return false;
    if (try_as(reading, "labelled", text)) {
        reading->lost = false;
        return true;
    }
    if (try_as(reading, "anywhere", text) || reading->lost)
        return json_array_size(reading->meanings) > json_array_size(reading->unread);
    if (strncmp(text_at(entry, "id"), "multiattack", strlen("multiattack")) == 0)
        return try_as(reading, "multiattack", text);
    if (draft.has_target)
        return try_as(reading, "sequel", text) || try_as(reading, "outcome", text) ||
               try_as(reading, "aimed", text);
    if (is_at(entry, "section", "traits") && !at(draft.feature, "cost") &&
        draft.cursor == at(draft.feature, "do"))
        return try_as(reading, "trait", text);
    return try_as(reading, "opening", text) || try_as(reading, "sequel", text);
}

/* The start of a sentence may stand alone: the damage before a rider, or an attack before its odd target.
 * Returns the rest. */
static const char *try_start(Reading *reading, const char *sentence, bool after_self)
{
    Job *job = reading->prose->job;
    const char *cuts = has(job, sentence, "^hit ?:") ? "^.*\\bdamage\\b"
                       : has(job, sentence, "^" ATTACK_START)
                           ? "^.*\\d ?(?:ft\\.?|feet)"
                           : "^.*\\b(?:damage|successful one)(?=,? (?:and|plus) )";
    const char *start = strlen(sentence) > LONGEST_SENTENCE ? "" : sentence;
    for (Match cut; (cut = find(job, start, cuts)).found; start = slice(job, start, cut.end - 1)) {
        if (sentence[cut.end] &&
            try_sentence(reading, in_grammar_spelling(reading->prose, cut.group[0], after_self)))
            return replaced(job, sentence + cut.end, "^[,; ]+", "");
    }
    add(job, reading->meanings, new_list(job));
    return sentence;
}

static json_t *finished(Reading *reading, bool cut_short)
{
    Draft draft;
    return make_draft(reading->prose, reading->meanings, &draft) ? finish_draft(&draft, cut_short) : NULL;
}

static void add_missing(Job *job, json_t *feature, const char *text)
{
    const char *old = json_is_array(at(feature, "missing")) ? joined(job, at(feature, "missing"), "; ")
                                                            : text_at(feature, "missing");
    set_text(job, feature, "missing", text_from(job, "%s%s%s", old, *old && *text ? "; " : "", text));
}

/* Gives up the last sentences until what is left stands by itself. */
static json_t *settle(Reading *reading, const json_t *sentences)
{
    Job *job = reading->prose->job;
    json_t *feature = finished(reading, *joined(job, reading->unread, "") != '\0');
    for (size_t i = json_array_size(sentences); !feature && i-- > 0;) {
        const char *sentence = text_at(json_array_get(sentences, i), "");
        json_array_remove(reading->meanings, i);
        json_array_set(reading->unread, i, json_array_get(sentences, i));
        if (i < MOST_SENTENCES && has(job, sentence, "^(?:hit|failure) ?:")) {
            const char *rest = try_start(reading, sentence, false);
            feature = finished(reading, true);
            json_array_set(reading->unread, i, new_text(job, feature ? rest : sentence));
            json_array_remove(reading->meanings, i);
        }
        feature = feature || i > MOST_SENTENCES ? feature : finished(reading, true);
    }
    feature = feature ? feature : new_map(job);
    add_missing(job, feature, joined(job, split(job, joined(job, reading->unread, "\n"), "\\n"), " "));
    return feature;
}

static json_t *read_sentences(Prose *prose, const json_t *sentences)
{
    Job *job = prose->job;
    Reading reading = {.prose = prose, .meanings = new_list(job), .unread = new_list(job)};
    bool after_self = false;
    FOR_VALUES (item, sentences) {
        const char *sentence = text_at(item, ""), *text = in_grammar_spelling(prose, sentence, after_self);
        const char *rest = try_sentence(&reading, text) ? "" : try_start(&reading, sentence, after_self);
        add(job, reading.unread, new_text(job, rest));
        reading.lost |= *rest != '\0';
        after_self = has(job, text, "^(?:(?:if|when|while|as|at) [^,]*, )?@(?!.*\\b(?:target|creature)\\b)");
    }
    json_t *feature = settle(&reading, sentences);
    const char *text = joined(job, sentences, " ");
    if (at(feature, "do") && !at(feature, "attack") && !at(feature, "casts") &&
        has(job, text, "\\bmagical(?:ly)?\\b|this magic\\b"))
        set(job, feature, "magical", json_true());
    return feature;
}

/* "It uses one of the following", and then each with a name of its own. */
static json_t *read_options(Prose *prose, const json_t *sentences)
{
    Job *job = prose->job;
    json_t *feature = new_map(job), *parts = new_list(job), *options = new_list(job);
    if (!meaning_of(prose, "one_of_these", in_grammar_spelling(prose, text_at(sentences, "0"), false)))
        return NULL;
    FOR_VALUES (sentence, sentences) {
        if (sentence_index && has(job, text_at(sentence, ""), "^" TITLE "\\.$"))
            add(job, parts, pooled(job, json_pack("{sO s[]}", "name", sentence, "text")));
        else if (sentence_index && !at(parts, "0"))
            return NULL;
        else if (sentence_index)
            add(job, at(json_array_get(parts, json_array_size(parts) - 1), "text"), sentence);
    }
    FOR_VALUES (part, parts) {
        json_t *option = read_sentences(prose, at(part, "text"));
        bool plain = (at(option, "do") || at(option, "attack")) && !at(option, "triggers") &&
                     !at(option, "options") && !at(option, "casts") && !at(option, "block");
        if (at(option, "missing") || !plain)
            add_missing(job, feature,
                        text_from(job, "%s %s", text_at(part, "name"),
                                  plain ? text_at(option, "missing") : joined(job, at(part, "text"), " ")));
        json_object_del(option, "missing");
        set_text(job, option, "option", id_from(job, text_at(part, "name")));
        add(job, options, plain ? option : NULL);
    }
    if (json_array_size(options) == 1)
        json_object_del(at(options, "0"), "option");
    if (json_array_size(options) == 1)
        json_object_update(feature, at(options, "0"));
    else
        set(job, feature, "options", options);
    return at(options, "0") ? feature : NULL;
}

/* What stands in parentheses after its name. A limit holds only for what is used or triggered. */
static void read_limits(Prose *prose, json_t *feature)
{
    Job *job = prose->job;
    bool acts = at(feature, "do") || at(feature, "attack") || at(feature, "options") || at(feature, "casts");
    FOR_VALUES (item, at(prose->entry, "limits")) {
        json_t *keys = meaning_of(prose, "limit", in_grammar_spelling(prose, text_at(item, ""), false));
        bool counted = json_is_object(at(feature, "triggers")) && !at(feature, "modifiers") &&
                       (at(keys, "uses") || at(keys, "once_a_turn"));
        bool needless = keys && (!json_object_size(keys) || at(feature, "support"));
        if (!needless && (!keys || !(acts || counted) || !merge_into(job, feature, keys)))
            add_missing(job, feature, text_at(item, ""));
    }
}

json_t *read_prose_entry(Prose *prose)
{
    Job *job = prose->job;
    prose->known = new_map(job);
    json_t *sentences = sentences_of(job, text_at(prose->entry, "text"));
    json_t *feature = read_options(prose, sentences);
    feature = feature ? feature : read_sentences(prose, sentences);
    read_limits(prose, feature);
    return feature;
}

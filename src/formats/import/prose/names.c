/* What a stat block's words name: the creature itself, its actions, and spells. */
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/content.h"
#include "formats/import/prose/grammar.h"

enum { MOST_NAME_WORDS = 8 };

static const char *stem(Job *job, const char *name)
{
    return replaced(job, id_from(job, name), "e?s?(?:-attacks?)?$|-", "");
}

static bool is_action(const json_t *entry)
{
    return (is_at(entry, "section", "actions") || is_at(entry, "section", "bonus_actions")) &&
           strncmp(text_at(entry, "id"), "multiattack", strlen("multiattack")) != 0;
}

/* By its name, singular or plural, or by a last word that only one has. */
static json_t *action_named(Prose *prose, const char *text)
{
    Job *job = prose->job;
    json_t *by_last_word = new_list(job);
    if (strlen(text) > 60)
        return NULL;
    const char *wanted = stem(job, text);
    FOR_VALUES (entry, at(prose->block, "entries")) {
        if (entry == prose->entry || !is_action(entry) || !*wanted)
            continue;
        if (strcmp(stem(job, text_at(entry, "name")), wanted) == 0)
            return at(entry, "id");
        if (strcmp(stem(job, find(job, text_at(entry, "name"), "\\S+$").group[0]), wanted) == 0)
            add(job, by_last_word, at(entry, "id"));
    }
    return json_array_size(by_last_word) == 1 ? at(by_last_word, "0") : NULL;
}

static json_t *this_feature(Prose *prose, const char *text)
{
    bool same = strcmp(stem(prose->job, text), stem(prose->job, text_at(prose->entry, "name"))) == 0;
    return same ? at(prose->entry, "id") : NULL;
}

/* "melee attacks", or just "attacks": the ids of all such. */
static json_t *attacks_of_kind(Prose *prose, const char *text)
{
    Job *job = prose->job;
    Match kind = find(job, text, "^(melee |ranged )?(weapon |spell )?attacks?$");
    json_t *ids = new_list(job);
    FOR_VALUES (entry, at(prose->block, "entries")) {
        const char *start = kind.found ? find(job, text_at(entry, "text"), "^" ATTACK_START).group[0] : "";
        bool other_means = *kind.group[2] && has(job, start, "spell") != (*kind.group[2] == 's');
        if (*start && is_at(entry, "section", "actions") && has(job, start, kind.group[1]) && !other_means)
            add(job, ids, at(entry, "id"));
    }
    return json_array_size(ids) ? ids : NULL;
}

/* A spell may have its maker's name in front, or a hyphen from a line's end within. */
static json_t *spell_named(Prose *prose, const char *text)
{
    Job *job = prose->job;
    if (strlen(text) > 60 || strpbrk(text, "(),"))
        return NULL;
    const char *names[] = {text, replaced(job, text, "^\\w+'s |-", ""), replaced(job, text, "/", " ")};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (find_shared(&builtin_content, KIND_SPELL, name_key(names[i])))
            return new_text(job, id_from(job, names[i]));
    }
    return NULL;
}

static const char *spellcasting_text(const Prose *prose)
{
    FOR_VALUES (entry, at(prose->block, "entries")) {
        if (has(prose->job, text_at(entry, "id"), "^(?:innate-)?spellcasting$"))
            return text_at(entry, "text");
    }
    return "";
}

/* A spell just as the creature's Spellcasting lists it, at the same level. */
static json_t *listed_spell(Prose *prose, const char *text)
{
    Job *job = prose->job;
    const char *listed =
        replaced(job, replaced(job, spellcasting_text(prose), "\\s+", " "), "[^\\w,:()]", "");
    const char *pattern =
        text_from(job, "[,:]%s(?![(])", replaced(job, replaced(job, text, "[^\\w()]", ""), "[()]", "[$0]"));
    return has(job, listed, pattern)
               ? spell_named(prose, replaced(job, text, " \\(level \\d version\\)$", ""))
               : NULL;
}

/* The word "spellcasting": the components that this feature does without. */
static json_t *own_spellcasting(Prose *prose, const char *text)
{
    const char *casting = replaced(prose->job, spellcasting_text(prose), "\\s+", " ");
    Match spared = find(prose->job, casting, "requiring no [\\w ,]*?components");
    if (strcmp(text, "spellcasting") != 0 || !*casting)
        return NULL;
    return spared.found
               ? meaning_of(prose, "components", replaced(prose->job, spared.group[0], ".+", "\\L$0"))
               : new_map(prose->job);
}

Lookup *lookup_for(const char *kind)
{
    static const struct {
        const char *kind;
        Lookup *lookup;
    } lookups[] = {{"action", action_named},       {"this", this_feature},
                   {"attacks", attacks_of_kind},   {"spell", spell_named},
                   {"listed_spell", listed_spell}, {"spellcasting", own_spellcasting}};
    for (int i = 0; i < COUNT_OF(lookups); i++) {
        if (strcmp(kind, lookups[i].kind) == 0)
            return lookups[i].lookup;
    }
    return NULL;
}

static void add_noun(Job *job, json_t *nouns, const char *noun)
{
    if (!has(job, noun,
             "^(?:target|creature|attack(?:er)?|spell|effect|area|damage|save|end|start|of|the|it|an?|each|"
             "one|"
             "grapple|poison|curse|ally|weapon|point|line|cone|ground|if|when|then|and|or)?$"))
        add_text_to(job, nouns, replaced(job, replaced(job, noun, "[^\\p{L}\\d' -]", "."), "[ -]", "[ -]"));
}

/* "The" before any run of the words of its name, or whatever its features start by calling it. */
const char *self_pattern(Job *job, const json_t *block)
{
    json_t *words = split(job, replaced(job, text_at(block, "name"), "\\(.*?\\)", ""), "[ ,-]+");
    json_t *nouns = new_list(job), *proper = new_list(job);
    size_t count = json_array_size(words) < MOST_NAME_WORDS ? json_array_size(words) : MOST_NAME_WORDS;
    for (size_t length = count; length > 0; length--) {
        for (size_t first = 0; first + length <= count; first++) {
            json_t *run = new_list(job);
            for (size_t i = first; i < first + length; i++)
                add(job, run, json_array_get(words, i));
            add_noun(job, nouns, joined(job, run, " "));
        }
    }
    FOR_VALUES (entry, at(block, "entries")) {
        Match subject = find(job, text_at(entry, "text"),
                             "^(the )?([\\p{L}'-]{1,20}(?: [\\p{L}'-]{1,20})?\?) (?:makes "
                             "(?:one|two|three|four|\\d)|casts |can breathe|"
                             "exhales|can use its|has advantage on saving throws against spells)");
        if (json_array_size(nouns) + json_array_size(proper) < 60)
            add_noun(job, *subject.group[1] ? nouns : proper, subject.group[2]);
    }
    add_text_to(job, nouns, "monster");
    if (json_array_size(proper))
        add_noun(job, proper, text_at(words, "0"));
    add_text_to(job, proper, "(*FAIL)");
    return text_from(job, "(?<![\\p{L}-])(?:(?:the|this) (?:%s)|(?:the )?(?:%s))(?![\\p{L}-]| damage\\b)",
                     joined(job, nouns, "|"), joined(job, proper, "|"));
}

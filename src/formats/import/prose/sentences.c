/* Cuts prose into sentences, and spells each one way. */
#include <string.h>

#include "formats/import/prose/prose.h"

#define SPELL_LIST                                                                                           \
    "(?:at.will|constant|\\d+e? ?/ ?(?:day|week|month|year|long rest|(?:short )?rest)(?: each| "             \
    "ea\\.?)?|cantrips?(?: "                                                                                 \
    "?\\(at.will\\))?|"                                                                                      \
    "(?:(?:\\d\\w\\w ?- ?)?\\d\\w\\w(?:.level)?|level \\d) ?\\([^()]*\\)) ?:"
#define ABBREVIATION "\\bft\\.|\\dft\\.|\\blbs\\.|\\blb\\.|\\be\\.g\\.|\\bi\\.e\\.|\\bvs\\.|\\betc\\."

/* Some books leave out the word "Hit:", and some run it into what comes before. */
static const char *with_hit_label(Job *job, const char *text)
{
    if (!has(job, text, "^" ATTACK_START))
        return text;
    text = replaced(job, text, "^(" ATTACK_START ")\\. ", "$1: ");
    text = replaced(job, text, "(?<=[\\w).])[., ]*(?:(?-i)Hit[.:]|hit:) ?(?!\\+| reach)", ". Hit: ");
    if (strstr(text, "Hit:"))
        return text;
    return replaced(job, text,
                    "^(.*?\\d ?(?:ft|feet|')[^()]*?)[,. ]*(?=\\b\\d+ ?\\(\\d+d|(?<![+-] )\\b\\d+(?:d\\d+(?: "
                    "?[+-] ?\\d+)*)? \\w+ damage)",
                    "$1. Hit: ");
}

/* A line's end may leave a hyphen within a word. One that the grammar knows is joined again. */
static const char *whole_word(Job *job, const Match *parts, void *context)
{
    const char *word = text_from(job, "%s%s", parts->group[1], parts->group[2]);
    if (grammar_has_word(id_from(job, word)))
        return word;
    return text_from(job, "%s-%s", parts->group[1], parts->group[2]);
}

json_t *sentences_of(Job *job, const char *text)
{
    static const Rewrite line_ends[] = {
        {"(?<=[^.:,\\s])\\n(?-i)(?=(?:The|It|If|While|When|This|These) [a-z])", ".\n"},
        {"(?<=[^.:,\\s])\\n(?=[^\\n]* before combat\\.?$)", ".\n"},
        {"\\s\\s+|\\n", " "},
        {"(?<=ft)[ .]\\.", "."},
        {"(?<=\\d)\\.(?= ft|')|(?<=plus |or |\\()Hit: ", ""},
        {"(?<=to hit)\\.(?= reach| range)", ","},
        {"(?-i)(?<=[a-z]{2}|\\))\\.(?=[A-Z][a-z])", ". "},
    };
    text = replaced_each(job, text, "\\b([a-z]{2,})-\\s(?!or |and )((?-i)[a-z]{2,})", whole_word, NULL);
    text = with_hit_label(job, rewritten(job, text, line_ends, COUNT_OF(line_ends)));
    if (strchr(text, ':'))
        text = replaced(
            job, text,
            "(?<![\\d(]|\\d\\w\\w-|\\d\\w\\w -|\\d\\w\\w - |at-will\\)|at will\\))[, ]*(?=" SPELL_LIST
            ")((?:\\d|\\w+)?)",
            "\n$1");
    return split(
        job, text,
        "\\n|(?<=[.!?])(?<!" ABBREVIATION ") (?![^()]*\\))|"
        "(?<=ft\\.) (?=(?-i)(?!Cone|Cube|Line|Sphere|Emanation|Radius|One )[A-Z](?:[a-z]| ))(?![^()]*\\))|"
        "(?<!hit or|failure or|first|second) (?=(?:hit|miss|hit or miss|failure|success|response) ?:)|"
        "(?<=:) (?=" TITLE "\\. )");
}

/* "It" after a sentence about the creature is the creature. */
const char *in_grammar_spelling(Prose *prose, const char *sentence, bool after_self)
{
    const char *text = respelled(prose, with_self_marked(prose, sentence));
    if (!after_self)
        return text;
    return replaced(
        prose->job, text,
        "^((?:alternatively|or|then|in addition|additionally|if|when|whenever|while),? )?it(s)?\\b",
        "$1@${2:+'s:}");
}

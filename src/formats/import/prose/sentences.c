/* Cuts prose into sentences, and spells each one way. */
#include "formats/import/prose/prose.h"

#define SPELL_LIST                                                                                           \
    "(?:at.will|constant|\\d+ ?/ ?(?:day|long rest)(?: each)?|cantrips?(?: \\(at.will\\))?|"                 \
    "(?:\\d\\w\\w.level|level \\d) \\([^()]*\\)) ?:"

json_t *sentences_of(Job *job, const char *text)
{
    text = replaced(job, text, "(?<=[^.:,\\s])\\n(?-i)(?=(?:The|It|If|While|When|This|These) [a-z])", ".\n");
    text = replaced(job, text, "(?<=\\w)[.,]?(?=Hit:)|\\s+", " ");
    return split(
        job, text,
        "(?<=[.!?])(?<!\\bft\\.|\\dft\\.|\\blbs\\.|\\blb\\.|\\be\\.g\\.|\\bi\\.e\\.) (?![^()]*\\))|"
        "(?<=ft\\.) (?=(?-i)(?!Cone|Cube|Line|Sphere|Emanation|Radius|One )[A-Z](?:[a-z]| ))(?![^()]*\\))|"
        "(?<!hit or|failure or|first|second) (?=(?:hit|miss|hit or miss|failure|success|response) ?:)|"
        " (?=" SPELL_LIST ")");
}

/* "It" after a sentence about the creature is the creature. */
const char *in_grammar_spelling(Prose *prose, const char *sentence, bool after_self)
{
    Job *job = prose->job;
    const char *text = replaced(job, replaced(job, sentence, "@", "at "), prose->self, "@");
    text = replaced(job, text, ".+", "\\L$0");
    FOR_VALUES (pair, grammar_spellings(prose->grammar))
        text = replaced(job, text, text_at(pair, "0"), text_at(json_array_get(pair, 1), ""));
    return after_self
               ? replaced(job, text, "^((?:alternatively|or|then|in addition|additionally),? )?it(s)?\\b",
                          "$1@${2:+'s:}")
               : text;
}

/* Numbers as other countries and PDFs print them. */
#include <string.h>

#include "formats/import/fields/fields.h"

/* Translations make 5 feet 1.5 metres. */
static const char *metres_as_feet(Job *job, const char *metres)
{
    Match parts = find(job, metres, "^(\\d+)(?:[.,](\\d))?");
    int tenths = 10 * number_in(parts.group[1]) + number_in(parts.group[2]);
    return text_from(job, "%d", (tenths + 1) / 3);
}

const char *in_feet(Job *job, const char *text)
{
    enum { MOST_DISTANCES = 50 };
    for (int i = 0; i < MOST_DISTANCES; i++) {
        Match distance =
            find(job, text,
                 "(?<![\\w.,])(\\d{1,4}(?:[.,]\\d\\d?)?)(?: ?/ ?(\\d{1,4}(?:[.,]\\d\\d?)?))?[ -]?"
                 "(?:(?-i)m|meters?|metres?)(?![\\p{L}'])");
        if (!distance.found)
            break;
        const char *feet = metres_as_feet(job, distance.group[1]);
        if (*distance.group[2])
            feet = text_from(job, "%s/%s", feet, metres_as_feet(job, distance.group[2]));
        text = text_from(job, "%.*s%s feet%s", (int)distance.start, text, feet, text + distance.end);
    }
    return text;
}

const char *with_whole_numbers(Job *job, const char *text)
{
    static const Rewrite mends[] = {
        {"(?<=\\(|\\( )(?:(?-i)[lI] ?)?(?=d\\d)|\\b(?-i)[lI](?=d\\d)", "1"},
        {"(?<=\\d) (?=d\\d)|(?<=\\dd) (?=\\d)", ""},
        {"(?<=\\dd1) (?=[02]\\b)|(?<=\\dd2) (?=0\\b)|(?<=\\(\\d) (?=\\dd\\d)|(?<=[+-]\\d|[+-] \\d) "
         "(?=\\d\\)|\\d to hit)|"
         "(?<=dc [12]) (?=\\d\\b(?![/d]))|(?<=(?:hit:|plus|take|akes|king) \\d) (?=\\d ?\\(\\d)|"
         "(?<=reach \\d|range \\d|within \\d|in a \\d) (?=[05][ -]f(?:t|ee|oo))",
         ""},
    };
    if (!has(job, text, "\\d d?\\d|\\dd \\d|[(lI] ?d\\d"))
        return text;
    return rewritten(job, text, mends, COUNT_OF(mends));
}

const char *without_separators(Job *job, const char *text)
{
    return replaced(job, text, "(?<=\\d)(?<!\\b0)[,.' ](?=\\d{3}\\b)", "");
}

int average_of(Job *job, const char *dice)
{
    enum { MOST_HALVES = 1 << 30 };
    json_t *terms = split(job, replaced(job, dice, "[+-]", " $0"), " ");
    long long halves = 0;
    FOR_VALUES (term, terms) {
        const char *text = text_at(term, ""), *sides = strpbrk(text, "dD");
        halves += (long long)number_in(text) * (sides ? number_in(sides + 1) + 1 : 2);
        if (halves > MOST_HALVES || halves < -MOST_HALVES)
            return MOST_HALVES / 2;
    }
    return (int)(halves / 2);
}

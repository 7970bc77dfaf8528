#include "engine/base/letters.h"

#include <stdbool.h>
#include <stdlib.h>

enum { FIRST_WIDE = 0x80, NOT_UTF8 = -1 };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Moves `*text` past the letter, unless it is not UTF-8. */
static int32_t decode(const char **text)
{
    unsigned char lead = (unsigned char)**text;
    if (lead < FIRST_WIDE)
        return *(*text)++;
    if (lead < 0xC2 || lead > 0xF4)
        return NOT_UTF8;
    int length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    int32_t letter = lead & (0x7F >> length);
    for (int i = 1; i < length; i++) {
        if (!is_continuation((*text)[i]))
            return NOT_UTF8;
        letter = letter << 6 | ((*text)[i] & 0x3F);
    }
    if (letter < FIRST_WIDE)
        return NOT_UTF8;
    *text += length;
    return letter;
}

static int encode(int32_t letter, char bytes[LETTER_BYTES])
{
    static const int leads[LETTER_BYTES + 1] = {0, 0, 0xC0, 0xE0, 0xF0};
    int length = 1 + (letter >= FIRST_WIDE) + (letter >= 0x800) + (letter >= 0x10000);
    for (int i = length - 1; i > 0; i--, letter >>= 6)
        bytes[i] = (char)(0x80 | (letter & 0x3F));
    bytes[0] = (char)(leads[length] | letter);
    return length;
}

static int compare_rules(const void *left, const void *right)
{
    const LetterRule *a = left, *b = right;
    return a->base != b->base ? a->base - b->base : a->letter - b->letter;
}

/* Returns 0 if there is no such rule. */
static int32_t apply_rule(int32_t base, int32_t letter)
{
    LetterRule wanted = {.base = base, .letter = letter};
    const LetterRule *rule = bsearch(&wanted, letter_rules, letter_rule_count, sizeof wanted, compare_rules);
    return rule ? rule->result : 0;
}

static int32_t small_letter(int32_t letter)
{
    if (letter < FIRST_WIDE)
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    int32_t small = apply_rule(0, letter);
    return small ? small : letter;
}

/* The one letter that `base` and `mark` make, or 0. Unicode composes Hangul by arithmetic, not by table. */
static int32_t compose(int32_t base, int32_t mark)
{
    enum { FIRST_SYLLABLE = 0xAC00, FIRST_LEAD = 0x1100, FIRST_VOWEL = 0x1161, NO_TAIL = 0x11A7 };
    enum { LEADS = 19, VOWELS = 21, TAILS = 28 };
    int32_t lead = base - FIRST_LEAD, syllable = base - FIRST_SYLLABLE;
    int32_t vowel = mark - FIRST_VOWEL, tail = mark - NO_TAIL;
    if (lead >= 0 && lead < LEADS && vowel >= 0 && vowel < VOWELS)
        return FIRST_SYLLABLE + (lead * VOWELS + vowel) * TAILS;
    if (syllable >= 0 && syllable < LEADS * VOWELS * TAILS && syllable % TAILS == 0 && tail > 0 &&
        tail < TAILS)
        return base + tail;
    return apply_rule(base, mark);
}

int take_folded_letter(const char **text, char folded[LETTER_BYTES])
{
    int32_t letter = decode(text);
    if (letter == NOT_UTF8) {
        folded[0] = *(*text)++;
        return 1;
    }
    letter = small_letter(letter);
    while ((unsigned char)**text >= FIRST_WIDE) {
        const char *after = *text;
        int32_t whole = compose(letter, decode(&after));
        if (!whole)
            break;
        letter = whole;
        *text = after;
    }
    return encode(letter, folded);
}

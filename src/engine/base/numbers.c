#include "engine/base/numbers.h"

#include <string.h>

static const char digits[] = "0123456789";

enum { GROUP_DIGITS = 3 };

static bool take_one_of(const char **text, const char *const *tokens)
{
    for (; *tokens; tokens++) {
        if (**text == **tokens && strncmp(*text, *tokens, strlen(*tokens)) == 0) {
            *text += strlen(*tokens);
            return true;
        }
    }
    return false;
}

void skip_spaces(const char **text)
{
    static const char *const spaces[] = {" ", "\t", "\r", "\n", "\u00A0", "\u2009", "\u202F", NULL};
    while (take_one_of(text, spaces))
        continue;
}

bool take_dash(const char **text)
{
    static const char *const dashes[] = {"-", "\u2212", "\u2013", NULL};
    return take_one_of(text, dashes);
}

/* Adds the digits at `*text` to the end of `*number`. */
static bool take_digits(const char **text, int64_t *number)
{
    const int64_t most_before_a_digit = 99999999999999999;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        if (*number > most_before_a_digit)
            return false;
        *number = *number * 10 + (**text - '0');
    }
    return true;
}

bool take_whole_number(const char **text, int64_t *number)
{
    const char *at = *text;
    skip_spaces(&at);
    bool negative = take_dash(&at);
    if (!negative && *at == '+')
        at++;
    skip_spaces(&at);
    size_t length = strspn(at, digits);
    bool may_be_grouped = length <= GROUP_DIGITS && *at != '0';
    int64_t value = 0;
    if (!length || !take_digits(&at, &value))
        return false;
    while (may_be_grouped && *at == ',' && strspn(at + 1, digits) == GROUP_DIGITS) {
        at++;
        if (!take_digits(&at, &value))
            return false;
    }
    size_t decimals = *at == '.' ? strspn(at + 1, digits) : 0;
    if (decimals) {
        if (strspn(at + 1, "0") < decimals || (decimals == GROUP_DIGITS && may_be_grouped))
            return false;
        at += 1 + decimals;
    }
    skip_spaces(&at);
    *text = at;
    *number = negative ? -value : value;
    return true;
}

bool parse_whole_number(const char *text, int64_t low, int64_t high, int64_t *number)
{
    return take_whole_number(&text, number) && !*text && *number >= low && *number <= high;
}

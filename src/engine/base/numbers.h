/* Whole numbers as people write them. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

/* Reads a number such as 40, +5, −1, 010, 40.0 or 1,800 from the start of `*text`, and moves past it and any
 * spaces. Fails on a fraction, on 1.000, which may mean a thousand, and past 18 digits. */
bool take_whole_number(const char **text, int64_t *number);

/* The same for a text that holds nothing else, and whose number is from `low` to `high`. */
bool parse_whole_number(const char *text, int64_t low, int64_t high, int64_t *number);

/* Moves past any spaces, those of typeset text too. */
void skip_spaces(const char **text);

/* Moves past a hyphen, a minus sign or an en dash, if there is one. */
bool take_dash(const char **text);

#endif

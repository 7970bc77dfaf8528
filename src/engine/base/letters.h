/* Case and accents in any script, with libc alone and whatever the host's locale. */
#ifndef BASE_LETTERS_H
#define BASE_LETTERS_H

#include <stddef.h>
#include <stdint.h>

/* `letter` becomes `result`: by itself if `base` is 0, and otherwise together with the `base` before it. */
typedef struct {
    int32_t base, letter, result;
} LetterRule;

/* Emitted by the build from utf8proc's tables, in order of base and then of letter. */
extern const LetterRule letter_rules[];
extern const size_t letter_rule_count;

enum { LETTER_BYTES = 4 };

/* Reads one letter with its accents from `*text`, which is not at its end, and moves past them. Writes it to
 * `folded` as a small, composed letter and returns its length. A byte that is not UTF-8 stays as it is. */
int take_folded_letter(const char **text, char folded[LETTER_BYTES]);

#endif

#ifndef DICE_DICE_H
#define DICE_DICE_H

#include "engine/base/writer.h"
#include "fray/dice.h"

enum { MAX_TERMS = 32, MAX_DICE = 1000, MAX_SIDES = 1000, MAX_FLAT = 1000000 };

/* Dice of one size, such as -4d6ro<2kh3. */
typedef struct {
    int32_t sign, count, sides;
    int32_t keep;         /* the highest so many if positive, the lowest if negative, all if 0 */
    int32_t reroll_below; /* a lower face is rolled once more */
} Term;

typedef struct {
    Term terms[MAX_TERMS];
    int term_count;
    int flat;
} Expression;

struct fray_dice {
    Expression expression;
    char *text;
};

/* The dice of one term as they fell. A rerolled die and its replacement are both here. */
typedef struct {
    int count;
    uint16_t faces[2 * MAX_DICE];
    uint8_t fates[2 * MAX_DICE];
} Faces;

typedef int DrawDie(void *context, int sides);

/* Reads an expression at the start of `text`. With `rest` it may stop before a word, and says where. */
bool parse_expression(const char *text, Expression *expression, const char **rest, fray_error *error);

void write_term(Writer *out, Term term, bool first);

int term_kept(Term term);
int roll_term(Term term, DrawDie *draw, void *context, Faces *faces);

/* In hundredths. Exact for plain and rerolled dice, and close for kept ones; only tactics use it. */
int term_mean(Term term);

#endif

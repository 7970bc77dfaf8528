/* Rolls terms, and says what they can come to. */
#include <stdlib.h>

#include "engine/dice/dice.h"
#include "engine/dice/rng.h"

int fray_rng_roll(fray_rng *rng, int sides)
{
    return sides < 1 ? 0 : rng_roll(rng, sides);
}

int term_kept(Term term)
{
    return term.keep ? abs(term.keep) : term.count;
}

static void add_face(Faces *faces, int face, fray_die_fate fate)
{
    faces->faces[faces->count] = (uint16_t)face;
    faces->fates[faces->count++] = (uint8_t)fate;
}

/* Drops the counted die that `keep` wants least, and returns its face. */
static int drop_one(Faces *faces, int keep)
{
    int worst = -1;
    for (int i = 0; i < faces->count; i++) {
        if (faces->fates[i] == FRAY_DIE_COUNTED &&
            (worst < 0 || (faces->faces[i] - faces->faces[worst]) * keep <= 0))
            worst = i;
    }
    if (worst < 0)
        return 0;
    faces->fates[worst] = FRAY_DIE_DROPPED;
    return faces->faces[worst];
}

int roll_term(Term term, DrawDie *draw, void *context, Faces *faces)
{
    int total = 0;
    faces->count = 0;
    for (int i = 0; i < term.count; i++) {
        int face = draw(context, term.sides);
        if (face < term.reroll_below) {
            add_face(faces, face, FRAY_DIE_REROLLED);
            face = draw(context, term.sides);
        }
        add_face(faces, face, FRAY_DIE_COUNTED);
        total += face;
    }
    for (int i = term_kept(term); i < term.count; i++)
        total -= drop_one(faces, term.keep);
    return term.sign * total;
}

int term_mean(Term term)
{
    int64_t die = 50 * (int64_t)(term.sides + 1);
    int64_t low_faces = term.reroll_below ? term.reroll_below - 1 : 0;
    die += low_faces * (die - 50 * (low_faces + 1)) / term.sides;
    int kept = term_kept(term);
    int64_t lift = (int64_t)50 * term.sides * (term.count - kept) / (term.count + 1);
    return (int)(term.sign * (die + (term.keep > 0 ? lift : -lift)) * kept);
}

static int draw_from_rng(void *rng, int sides)
{
    return rng_roll(rng, sides);
}

int fray_dice_roll(const fray_dice *dice, fray_rng *rng, fray_die_listener *listener, void *context)
{
    if (!dice)
        return 0;
    int total = dice->expression.flat;
    Faces faces;
    for (int i = 0; i < dice->expression.term_count; i++) {
        Term term = dice->expression.terms[i];
        total += roll_term(term, draw_from_rng, rng, &faces);
        for (int die = 0; listener && die < faces.count; die++)
            listener(context, term.sides, faces.faces[die], faces.fates[die]);
    }
    return total;
}

static int extreme_total(const Expression *expression, int direction)
{
    int total = expression->flat;
    for (int i = 0; i < expression->term_count; i++) {
        Term term = expression->terms[i];
        total += term.sign * term_kept(term) * (term.sign == direction ? term.sides : 1);
    }
    return total;
}

int fray_dice_lowest(const fray_dice *dice)
{
    if (!dice)
        return 0;
    return extreme_total(&dice->expression, -1);
}

int fray_dice_highest(const fray_dice *dice)
{
    if (!dice)
        return 0;
    return extreme_total(&dice->expression, 1);
}

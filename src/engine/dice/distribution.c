/* Exact chances of each total, by convolution. Tables here start at the lowest total. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/util.h"
#include "engine/dice/dice.h"

static const double MOST_MULTIPLICATIONS = 2e9;

static double face_chance(Term term, int face)
{
    double rerolled = term.reroll_below ? (double)(term.reroll_below - 1) / term.sides : 0;
    return ((face >= term.reroll_below) + rerolled) / term.sides;
}

static int spread_of(Term term)
{
    return term_kept(term) * (term.sides - 1) + 1;
}

/* Adds an independent part to `table`, in place, and returns the new length. */
static int convolve(double *table, int length, const double *part, int part_length, int sign)
{
    for (int total = length + part_length - 2; total >= 0; total--) {
        double chance = 0;
        for (int i = max_of(0, total - length + 1); i <= min_of(total, part_length - 1); i++)
            chance += table[total - i] * part[sign > 0 ? i : part_length - 1 - i];
        table[total] = chance;
    }
    return length + part_length - 1;
}

/* The chance that exactly i of `dice` show a face of chance `share`, for each i. */
static void binomial(double *chances, int dice, double share)
{
    const double one_die[] = {1 - share, share};
    chances[0] = 1;
    for (int i = 0; i < dice; i++)
        convolve(chances, i + 1, one_die, 2, 1);
}

/* Goes through the faces from most wanted to least, tracking how many dice are placed and their sum. Row
 * `kept` of the table gathers the finished sums. */
static void fill_kept_table(Term term, double *table)
{
    int kept = term_kept(term);
    size_t spread = (size_t)spread_of(term);
    double remaining = 1, showing[MAX_DICE + 1];
    table[0] = 1;
    for (int i = 0; i < term.sides; i++) {
        int face = term.keep > 0 ? term.sides - i : i + 1;
        double chance = face_chance(term, face), share = i == term.sides - 1 ? 1 : chance / remaining;
        remaining -= chance;
        for (int placed = kept - 1; placed >= 0; placed--) {
            double *row = table + (size_t)placed * spread;
            binomial(showing, term.count - placed, share);
            for (int sum = 0; sum <= placed * (term.sides - 1); sum++) {
                for (int more = 1; more <= term.count - placed; more++) {
                    int taken = min_of(more, kept - placed);
                    row[(size_t)taken * spread + (size_t)(sum + taken * (face - 1))] +=
                        row[sum] * showing[more];
                }
                row[sum] *= showing[0];
            }
        }
    }
}

static bool add_term(double *chances, int *length, Term term)
{
    if (term.keep) {
        size_t spread = (size_t)spread_of(term), kept = (size_t)term_kept(term);
        double *table = allocate_zeroed((kept + 1) * spread, sizeof *table);
        if (!table)
            return false;
        fill_kept_table(term, table);
        *length = convolve(chances, *length, table + kept * spread, (int)spread, term.sign);
        deallocate(table);
        return true;
    }
    double die[MAX_SIDES];
    for (int face = 1; face <= term.sides; face++)
        die[face - 1] = face_chance(term, face);
    for (int i = 0; i < term.count; i++)
        *length = convolve(chances, *length, die, term.sides, term.sign);
    return true;
}

static double work_for(const Expression *expression)
{
    double work = 0, length = 1;
    for (int i = 0; i < expression->term_count; i++) {
        Term term = expression->terms[i];
        double spread = spread_of(term);
        length += spread;
        work += length * spread;
        if (term.keep)
            work += (double)term.sides * term_kept(term) * term.count * (spread + term.count);
    }
    return work;
}

bool fray_dice_distribution(const fray_dice *dice, double *chances, fray_error *error)
{
    if (IS_MISSING(dice, error))
        return false;
    if (work_for(&dice->expression) > MOST_MULTIPLICATIONS)
        return bad_input(error, "%s has too many outcomes to work out; use fewer or smaller dice",
                         dice->text);
    int length = 1;
    chances[0] = 1;
    for (int i = 0; i < dice->expression.term_count; i++) {
        if (!add_term(chances, &length, dice->expression.terms[i]))
            return out_of_memory(error);
    }
    return true;
}

/* Dice expressions such as "2d6+3", "d%", "4d6kh3" and "2d6ro<3", and the generator that rolls them. */
#ifndef FRAY_DICE_H
#define FRAY_DICE_H

#include "base.h"

/* A SplitMix64 generator. Any state is a valid seed: `fray_rng rng = {42};`. */
typedef struct {
    uint64_t state;
} fray_rng;

/* An unbiased face from 1 to `sides`, or 0 when `sides` is less than 1. */
FRAY_API int fray_rng_roll(fray_rng *rng, int sides);

typedef struct fray_dice fray_dice;

typedef enum { FRAY_DIE_COUNTED, FRAY_DIE_DROPPED, FRAY_DIE_REROLLED } fray_die_fate;

/* Hears of each die of a roll, in the order drawn. */
typedef void fray_die_listener(void *context, int sides, int face, fray_die_fate fate);

/* Returns NULL on failure. */
FRAY_API fray_dice *fray_dice_parse(const char *expression, fray_error *error);
FRAY_API void fray_dice_free(fray_dice *dice);

/* The expression in its plain spelling. It lives as long as `dice`. */
FRAY_API const char *fray_dice_text(const fray_dice *dice);
FRAY_API int fray_dice_lowest(const fray_dice *dice);
FRAY_API int fray_dice_highest(const fray_dice *dice);

/* Returns the total. `listener` may be NULL. */
FRAY_API int fray_dice_roll(const fray_dice *dice, fray_rng *rng, fray_die_listener *listener, void *context);

/* Writes the exact chance of each total, lowest first, into `chances`, which holds highest - lowest + 1
 * values. Fails for an expression too large to work out in a few seconds. */
FRAY_API bool fray_dice_distribution(const fray_dice *dice, double *chances, fray_error *error);

#endif

/* The numbers by which a level of play weighs one thing against another. */
#ifndef TACTICS_ASSESS_WEIGHTS_H
#define TACTICS_ASSESS_WEIGHTS_H

typedef struct Weights {
#define WEIGHT(name, ...) float name;
#include "engine/tactics/assess/weights.def"
#undef WEIGHT
} Weights;

extern const Weights smart_weights;

/* An ordinary table's: those of a practised one, misjudged and loosened. */
Weights casual_weights(const Weights *smart);

/* Worths are floats, made only by the four operations that IEEE 754 fixes to the bit, so that every machine
 * plays the same fight. These stand in for libm, which the engine does without. */
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float between(float value, float low, float high)
{
    return greater(low, lesser(value, high));
}

#endif

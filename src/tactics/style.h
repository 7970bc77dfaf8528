/* How a creature is played: which tactics, and their settings. Zero is the default of each. */
#ifndef TACTICS_STYLE_H
#define TACTICS_STYLE_H

#include "content/words.h"

typedef enum { TACTICS_SMART, TACTICS_SIMPLE, TACTICS_RANDOM } TacticsKind;
extern const Vocabulary tactics_words;

typedef struct {
    int32_t tactics;
} Style;

#endif

/* How a creature is played: which tactics, and their settings. Zero is the default of each. */
#ifndef SCENARIO_STYLE_H
#define SCENARIO_STYLE_H

#include "engine/content/node.h"
#include "engine/content/words.h"

typedef enum {
    TACTICS_SMART,
    TACTICS_SIMPLE,
    TACTICS_RANDOM,
    TACTICS_SEARCH,
    TACTICS_CASUAL,
    TACTICS_COWER
} TacticsKind;
typedef enum { PREY_BEST, PREY_NEAREST, PREY_WEAKEST, PREY_STRONGEST, PREY_CASTERS } Prey;
typedef enum { SPEND_FREELY, SPEND_SPARINGLY, SPEND_NOTHING } Spending;
typedef enum { FLEE_NEVER, FLEE_BLOODIED, FLEE_NEAR_DEATH, FLEE_HALF_FALLEN } Flight;
extern const Vocabulary tactics_words, prey_words, spending_words, flight_words;

enum { DEFAULT_ROLLOUTS = 24, MAX_ROLLOUTS = 100000 };

typedef struct {
    int32_t tactics, prey, finishes_dying, spending, flight, rollouts;
    int32_t marked;  /* the creature that it goes for above all, or 0 */
    int32_t guarded; /* the creature that it protects, or 0 */
    int32_t keep_away_feet;
    NodeRef never, open_with; /* names of features and spells */
} Style;

#endif

/* One creature's thinking about one question. Nothing in it outlasts the decision, so a fight that is copied,
 * saved or undone goes on as it would have. */
#ifndef TACTICS_VALUE_THOUGHT_H
#define TACTICS_VALUE_THOUGHT_H

#include "engine/tactics/map/squares.h"

/* What the rest of its own turn is expected to hold. */
typedef struct {
    float offense; /* the share of a turn's attacks that it has yet to make, and can */
    CreatureId target;
    FeatureRef with;
    bool needs_move;
    bool throws; /* the weapon will leave its hand */
} Outlook;

/* What being in a zone is worth, for one creature. */
typedef struct {
    float at_first; /* to one who is there as it is laid */
    float at_turn_start, at_turn_end, entering, stepping;
    float waking;  /* the price of ending its sleep, which `at_first` allows for */
    float ongoing; /* a round of its conditions and modifiers */
} ZoneWorth;

/* What the best spell for a slot of each level promised as the fight began, beyond what can be done at will.
 */
typedef struct {
    float damage[SLOT_LEVELS + 1]; /* that would be worth as much */
    int foes;                      /* that there were then */
} SlotPromises;

enum { KEPT_ZONE_WORTHS = 64, KEPT_CATCHES = 64 };

typedef struct {
    const View *view;
    const Question *question;
    const Style *style;
    const Weights *weights;
    ProfileTable *profiles;
    const SlotPromises *slot_promises; /* or NULL */
    uint64_t seed;                     /* for the misjudgements of casual play */
    int kept, kept_short; /* the hundredths of each resource that it holds back; of those that a Short Rest
                             restores */
    const char *why;      /* of a choice that was made by habit and not weighed */
    bool is_sized_up, is_mapped, knows_concentration;
    bool is_foreseeing; /* it is making a repertoire, so that distance and payment do not matter */
    Outlook outlook;
    float concentration; /* the worth of what it is concentrating on */
    const Effect *gift;  /* NULL, or the menu of spells whose highest level is `top_of_gift` */
    int top_of_gift;
    uint64_t kept_zones; /* a bit for each of `zone_worths` that is set */
    struct {
        const Lasting *lasting;
        CreatureId who;
        int level;
        ZoneWorth worth;
    } zone_worths[KEPT_ZONE_WORTHS];
    uint64_t kept_catches; /* likewise, for what it is worth to catch a creature in an area */
    struct KeptCatch {
        FeatureRef with;
        CreatureId who;
        int level;
        float worth;
    } catches[KEPT_CATCHES];
    TurnMap map;
    Situation situation;
} Thought;

static inline bool because(Thought *thought, const char *why)
{
    thought->why = why;
    return true;
}

/* Each of these is worked out when it is first asked for. */
Situation *situation_of(Thought *thought);
TurnMap *map_of(Thought *thought);
float worth_of_concentration(Thought *thought);

#endif

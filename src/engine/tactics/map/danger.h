/* The map of danger: what it is worth to one creature to end its turn on a square, and what it costs to get
 * there. */
#ifndef TACTICS_MAP_DANGER_H
#define TACTICS_MAP_DANGER_H

#include "engine/tactics/assess/situation.h"
#include "engine/view/footing.h"

enum { MOST_THREATS = 16, MOST_HAZARDS = 16, MOST_COMPANIONS = 8 };

/* A foe as it bears on the creature. Distances are in squares. */
typedef struct {
    Box box;
    CreatureId id;
    int reach, stride, range;
    int rival;           /* how far it is from the nearest of the creature's friends */
    float melee, ranged; /* the damage that a round of its attention would do */
    float tied_share;    /* the chance that it picks the creature over friends that are as near */
    float melee_relief, ranged_relief; /* the price of the same attention paid to those friends */
    float opportunity;                 /* the price of its Opportunity Attack, or 0 if it has none */
    float aura;                        /* the worth of having it inside the creature's own aura */
    bool flies, is_quarry;
} Threat;

/* A zone, and what it is worth to the creature: negative for a harmful one. */
typedef struct {
    Region region;
    float staying, entering, stepping;
} Hazard;

typedef struct {
    Situation *situation;
    Box from;
    bool provokes;
    int stride, range; /* how far it moves in a turn, and from how far it fights */
    float caution;
    float concentration; /* the worth of what it would lose with its Concentration */
    float huddling;      /* the price of each friend that one area could catch with it */
    int keeps_away;      /* squares that it is told to keep from foes */
    bool has_post;       /* it is to stay near `post` */
    bool has_ranged_danger, lurks;
    Box post;
    int aura_squares;
    int threat_count, hazard_count, companion_count;
    Threat threats[MOST_THREATS]; /* the nearest first */
    Hazard hazards[MOST_HAZARDS];
    Box companions[MOST_COMPANIONS];
} DangerMap;

/* Everything but the hazards, the aura and the Concentration, whose worths the caller adds. */
void draw_danger_map(DangerMap *map, Situation *situation, const Question *question);

/* What the creature can expect on a square before its next turn. */
typedef struct {
    float damage;
    float relief; /* the price of that damage had it gone to friends */
} Exposure;

/* With `traced`, walls and cover are allowed for, which takes longer. */
Exposure exposure_at(const DangerMap *map, Box box, bool traced);
float chance_to_lose_concentration(float damage);
float price_of_exposure(const DangerMap *map, Exposure exposure);
float worth_of_ending_at(const DangerMap *map, Box box, bool traced);

float price_of_opportunities(const DangerMap *map, Box from, Box to);
float price_of_crossing(const DangerMap *map, Box from, Box to);
bool has_a_foe_beside(const DangerMap *map, Box box);

/* How much keeping out of harm's way is worth to a creature that would do nothing else: all of it while its
 * friends do the fighting, and nothing when that would only put the end off. */
float patience_of(const DangerMap *map);

#endif

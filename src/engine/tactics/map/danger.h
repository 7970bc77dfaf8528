/* The map of danger: what it is worth to one creature to end its turn on a square, and what it costs to get
 * there. drawing.c makes the map, and danger.c reads it. */
#ifndef TACTICS_MAP_DANGER_H
#define TACTICS_MAP_DANGER_H

#include "engine/tactics/assess/harm.h"
#include "engine/view/footing.h"

enum { MOST_THREATS = 16, MOST_HAZARDS = 16, MOST_COMPANIONS = 8, FAR_AWAY = 1000 };

/* Up to four squares at one height, which the map is read for at once. Spare lanes may hold any square. */
typedef struct {
    Lanes x, y;
    int z, count;
} Places;

static inline Places place_of(Box box)
{
    return (Places){lanes_of((float)box.x), lanes_of((float)box.y), box.z, 1};
}

/* The edges of a space, each moved out so that its distance from a corner is that from the creature's space.
 * Like the rest of the map's Lanes, each holds one number four times. */
typedef struct {
    Lanes west, east, north, south;
    int bottom, top;
} Space;

/* A foe as it bears on the creature. Distances are in squares. */
typedef struct {
    Space space;
    Lanes reach;
    Lanes lunge;                          /* a move and its reach */
    Lanes closes_from;                    /* from how far it would strike rather than shoot */
    Lanes shoots_from;                    /* a move and its range */
    Lanes per_stride;                     /* one over its move */
    Lanes rival;                          /* how far it is from the nearest of the creature's friends */
    Lanes if_nearer, if_tied, if_farther; /* the chance that it picks the creature, beside that friend */
    Lanes melee, ranged;                  /* the damage that a round of its attention would do */
    Lanes melee_relief, ranged_relief;    /* the price of the same attention paid to friends instead */
    Lanes bulk;                           /* the room that it takes around the creature */
    Lanes quarry; /* what is added to its distance as a foe to go for: FAR_AWAY if it is not one */
    int height;   /* how far above or below itself it can strike */
    bool shoots;
    bool hinders;      /* a shot from beside it */
    float opportunity; /* the damage of its Opportunity Attack, or 0 if it has none */
    float aura;        /* the worth of having it inside the creature's own aura */
} Threat;

/* A zone, and what it is worth to the creature: negative for a harmful one. */
typedef struct {
    Region region;
    Extent extent;
    float staying, entering, stepping;
    bool once_a_turn, halves_speed;
} Hazard;

typedef struct {
    Situation *situation;
    Box from;
    bool provokes;
    int stride, range; /* how far it moves in a turn, and from how far it fights */
    int safe_height;   /* the lowest at which no foe on the ground could reach it, as the ceiling allows */
    Frailty frailty;
    float caution;
    float urgency;       /* a factor on the turns that it loses by staying away */
    float concentration; /* the worth of what it would lose with its Concentration */
    float deserting;     /* the price, beyond the blow, of turning its back on a foe that can strike it */
    float blow_borne; /* the heaviest Opportunity Attack that it would take just to wait somewhere better */
    bool is_driven;   /* it would take any number of them, at their price */
    float huddling;   /* the price of each friend that one area could catch with it */
    float spoiling;   /* the price of each foe beyond the first that it would shield from a friend's area */
    int keeps_away;   /* squares that it is told to keep from foes */
    bool has_post;    /* it is to stay near `post` */
    bool has_ranged_danger, lurks;
    bool has_cover; /* something between it and its foes could give some */
    Box post;
    int aura_squares;
    int threat_count, hazard_count, companion_count;
    const Combatant *foes[MOST_THREATS]; /* the nearest first */
    Threat threats[MOST_THREATS];
    Space companions[MOST_COMPANIONS];
    Hazard hazards[MOST_HAZARDS];
} DangerMap;

/* Everything but the hazards, the aura and the Concentration, whose worths the caller adds. */
void draw_danger_map(DangerMap *map, Situation *situation, const Question *question);

/* It is to fight from no farther off than so many squares. */
void shorten_range(DangerMap *map, int squares);

/* What the creature can expect on a square before its next turn. */
typedef struct {
    float damage;
    float relief; /* the price of that damage had it gone to friends */
} Exposure;

/* With `traced`, walls and cover are allowed for, which takes longer. */
Exposure exposure_at(const DangerMap *map, Box box, bool traced);
bool has_a_hazard_in(const DangerMap *map, Extent extent);
float chance_to_lose_concentration(float damage);
float price_of_exposure(const DangerMap *map, Exposure exposure);
float worth_of_ending_at(const DangerMap *map, Box box, bool traced);
Lanes worths_of_ending_at(const DangerMap *map, const Places *places, bool traced);

static inline Box box_in_lane(const DangerMap *map, const Places *places, int lane)
{
    return (Box){(int)places->x[lane], (int)places->y[lane], places->z, map->from.span};
}

/* Opportunity Attacks, and the damage to be expected of them all. */
typedef struct {
    int count;
    float damage;
} Blows;

float price_of_opportunity(const DangerMap *map, float damage);
float price_of_opportunities(const DangerMap *map, Box from, Box to);
bool would_bear_blows(const DangerMap *map, Blows blows, Box to); /* just to wait there */
bool would_bear_the_way(const DangerMap *map, Box from, Box to);
bool is_in_harms_way(const DangerMap *map, Box box);    /* a zone would hurt it there */
bool would_be_slowed_at(const DangerMap *map, Box box); /* by a zone that it is not in yet */
bool gets_out_of_harms_way(const DangerMap *map, Box to);

enum { LONGEST_WAY = 48 };
float price_of_hazards_on(const DangerMap *map, Box from, const Point *way, int length);
float price_of_crossing(const DangerMap *map, Box from, Box to); /* along the straight line */

bool goes_out_in_front(const DangerMap *map, Box to); /* of one who fights from afar, and comes up to a foe */
bool backs_off(const DangerMap *map, Box to);
bool has_a_foe_beside(const DangerMap *map, Box box);
int lanes_beside_a_foe(const DangerMap *map, const Places *places); /* a bit for each */

enum { LAST_PATIENT_ROUND = 8 };

/* How much keeping out of harm's way is worth to a creature that would do nothing else: all of it while its
 * friends do the fighting, and nothing when that would only put the end off. */
float patience_of(const DangerMap *map);

/* From 1 upward: the longer a fight has gone on, the more a creature with nothing to do will bear to end it.
 */
float urgency_of(const DangerMap *map);

#endif

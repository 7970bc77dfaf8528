/* Searching the map of danger for where to stand and where to end a turn. */
#ifndef TACTICS_MAP_SQUARES_H
#define TACTICS_MAP_SQUARES_H

#include "engine/tactics/map/danger.h"

/* A square, and the worth of going there and ending the turn as well as can be from it. */
typedef struct {
    Box box;
    float worth;
    bool found;
} Spot;

/* How a creature may move: so many feet, perhaps without provoking. */
typedef struct {
    int feet;
    bool safely;
} Mobility;

enum { KEPT_FLOODS = 4, KEPT_STANDS = 16 };

typedef struct {
    DangerMap danger;
    const Question *question;
    Mobility mobility; /* what it has now */
    Spot staying;      /* where it is */
    Spot ending;       /* the best with that mobility, once found */
    int flood_count, stand_count;
    struct KeptFlood {
        int feet, height;
        Reach reach;
    } floods[KEPT_FLOODS];
    struct KeptStand {
        Box target;
        int squares;
        bool shoots;
        Spot spot;
    } stands[KEPT_STANDS];
} TurnMap;

/* `danger` must be drawn. */
void start_turn_map(TurnMap *map, const Question *question);

/* Scales the worth of staying in each zone, and starts the map again. */
void mind_hazards_more(TurnMap *map, float factor);

/* In the move that it has left, by no known hazard and out of no foe's reach. */
bool has_a_safe_way_to(TurnMap *map, Box box);

/* The Opportunity Attacks on the way that it would really take there. */
Blows blows_on_the_path(TurnMap *map, Box box);

/* Of the zones on the way that it would really take there, with so many feet to move. */
float price_of_the_way(TurnMap *map, int feet, Box box);

/* Just to wait there, it walks through no zone, past few blows, and not out in front of its foes. */
bool would_go_to_wait(TurnMap *map, Box to);

Spot best_ending(TurnMap *map);
Spot best_ending_with(TurnMap *map, Mobility mobility);

/* The best square within so many feet of a space, with a line to it. One who `shoots` avoids foes beside it
 * and cover in the way. */
Spot best_stand(TurnMap *map, Box target, int feet, bool shoots);
Spot best_stand_with(TurnMap *map, Mobility mobility, Box target, int feet, bool shoots);

#endif

/* One step: whether a creature can take it, by which speed, and at what cost. */
#ifndef RULES_STRIDE_H
#define RULES_STRIDE_H

#include "engine/rules/fight.h"

enum { UNLIMITED_FEET = 1 << 20 };

/* A creature about to move, with the feet that each of its speeds has left. */
typedef struct {
    const Fight *fight;
    const Creature *self;
    CreatureId id, knower;
    Ground ground;
    int feet_left[MODES]; /* -1 for a speed that it cannot use */
    int most_feet;
    int extra_feet; /* on every step, for crawling and dragging */
    int step_feet;  /* the least that a step can cost it */
    int solid;      /* the cell bits that stop it */
    int barring;    /* the kinds of barrier that it heeds: a set of Barring */
    bool provokes;  /* leaving a foe's reach may draw an attack */
    bool afraid;    /* there may be someone that it cannot move toward */
    bool hindered;  /* by zones, or by water all about */
    bool wary;      /* it keeps out of a foe that would let it in only to seize it */
    bool plain;     /* unhindered on bare floor, so that a level step just costs a square */
} Mover;

typedef struct {
    Point to;
    int feet;
    Mode mode;
    bool can_stop, hazardous;
} Stride;

/* `question` gives the allowance: a turn's movement, or a move that a feature grants. */
void start_mover(Mover *mover, const Fight *fight, const Question *question, CreatureId who);

/* For planning: as if it had Dashed, had no more than so many feet, or could go on for ever. */
void add_dash(Mover *mover);
void limit_feet(Mover *mover, int feet);
void lift_limits(Mover *mover);

Refusal check_stride(const Mover *mover, Point from, Point step, int feet_so_far, int diagonals,
                     Stride *stride);

/* Is a straight run sure to be allowed, with room at its end, because it crosses bare floor with no one on
 * it? False only says that its strides must be checked. */
bool is_clear_run(const Mover *mover, Point offset);

Refusal check_standing_room(const Fight *fight, CreatureId who, Box box, CreatureId knower);
Mode resting_mode(const Fight *fight, const Block *block, Box box);
bool can_cling(const Fight *fight, CreatureId who, Box box);
int solid_cells(const Creature *who);
bool dreads(const Fight *fight, CreatureId who, CreatureId source); /* so that it cannot move toward it */
bool nears_a_fear(const Fight *fight, CreatureId who, Box from, Box to);
bool can_share(const Creature *who, const Creature *other); /* may it stop in the other's space? */

/* On another plane, a mere object, or one of the two carries the other, or a third carries both. */
bool is_out_of_the_way(const Fight *fight, CreatureId who, CreatureId other);

static inline bool can_hover(const Fight *fight, CreatureId who)
{
    return block_of(fight, who)->hover || has_rule(creature(fight, who), RULE_HOVERS);
}

/* What another creature's space is to a mover. */
typedef struct {
    bool blocks, difficult, taken;
} Crowd;

Crowd crowding_by(const Mover *mover, CreatureId other);
Crowd crowd_at(const Mover *mover, Box box); /* all who are there */

/* It may either act or move on this turn, and has acted. */
bool has_acted_instead_of_moving(const Creature *who);

#endif

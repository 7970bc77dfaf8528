/* What a step costs, the cheapest way somewhere, and moving along it. */
#ifndef RULES_MOVEMENT_H
#define RULES_MOVEMENT_H

#include "engine/rules/rules.h"

enum { MAX_PATH = 512, UNLIMITED_FEET = 1 << 20 };

/* A creature about to move, with the feet that each of its speeds has left. */
typedef struct {
    const Fight *fight;
    const Creature *self;
    CreatureId id, knower;
    Ground ground;
    int feet_left[MODES]; /* -1 for a speed that it cannot use */
    int most_feet;
    int extra_feet; /* on every step, for crawling and dragging */
    int solid;      /* the cell bits that stop it */
    bool hindered;  /* by zones, or by water all about */
    bool plain;     /* unhindered on bare floor, so that a level step just costs a square */
} Mover;

typedef struct {
    Point to;
    int feet;
    Mode mode;
    bool can_stop, hazardous;
} Stride;

/* A longer way than MAX_PATH keeps its first strides, and is `cut`. */
typedef struct {
    int length;
    bool cut;
    bool flooded; /* so it is level, and walked */
    Stride strides[MAX_PATH];
} Path;

/* Anywhere that it can stop within `feet` of `box`, with a line to it; or, if `exact`, at that box. */
typedef struct {
    Box box;
    int feet;
    bool exact;
    bool any_foe; /* will do as well. `box` is then that of the nearest */
} Goal;

/* stride.c. `question` gives the allowance: a turn's movement, or a move that a feature grants. */
void start_mover(Mover *mover, const Fight *fight, const Question *question, CreatureId who);
void lift_limits(Mover *mover);
Refusal check_stride(const Mover *mover, Point from, Point step, int feet_so_far, int diagonals,
                     Stride *stride);
Refusal check_standing_room(const Fight *fight, CreatureId who, Box box, CreatureId knower);
Mode resting_mode(const Fight *fight, const Block *block, Box box);
bool can_cling(const Fight *fight, CreatureId who, Box box);
int solid_cells(const Creature *who);
bool nears_a_fear(const Fight *fight, CreatureId who, Box from, Box to);
bool can_share(const Creature *who, const Creature *other); /* may it stop in the other's space? */

/* On another plane, a mere object, or one of the two carries the other. */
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

/* A foe whose reach is worth avoiding. One that the mover starts beside gets its attack whichever way it
 * goes. */
bool is_fresh_threat(const Mover *mover, CreatureId other);

/* flood.c */
/* A way that is RISKY goes on from within a foe's reach. */
typedef enum { FLOOD_FOUND, FLOOD_RISKY, FLOOD_NO_WAY, FLOOD_TOO_FAR, FLOOD_UNSURE } Flooded;

Flooded flood_path(const Mover *mover, const Goal *goal, int least_feet, Path *path);

/* path.c */
PathSearch *path_search_new(void);
void path_search_free(PathSearch *search);
bool path_search_failed(const PathSearch *search); /* for want of memory */
bool is_at_goal(const Mover *mover, const Goal *goal, Point at);
bool find_path(const Mover *mover, const Goal *goal, Path *path);

/* move.c */
Refusal check_move(const Fight *fight, const Question *question, const Command *command, Path *path);
void walk_path(Fight *fight, const Question *question, CreatureId who, const Path *path);

/* Puts a creature on a square, with its rider and whatever it sets off there. False if that stops it. */
bool relocate(Fight *fight, CreatureId who, Stride stride, Motion how);
void reveal_those_in(Fight *fight, CreatureId finder, Box box);

Refusal check_door(const Fight *fight, const Command *command);

/* What standing up, mounting and dismounting cost. */
static inline int half_speed(const Creature *who)
{
    return (who->stats.speeds[MODE_WALK] ? who->stats.speeds[MODE_WALK] : who->stats.speeds[MODE_FLY]) / 2;
}

/* The free space nearest to `wanted` that is within `feet` of `around`. */
bool find_free_space(const Fight *fight, CreatureId who, Box wanted, Box around, int feet, Point *found);

/* forced.c */
void fall_if_unsupported(Fight *fight, CreatureId who);
bool move_to(Fight *fight, CreatureId who, Point to, Motion how);

/* teleport.c */
Refusal check_teleport(const Fight *fight, const Command *command);

/* jump.c. `feet_paid` is 0 for an ordinary jump, which pays by the foot. */
Refusal check_jump(const Fight *fight, const Command *command, int feet_paid);

#endif

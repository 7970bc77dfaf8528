/* One creature's view of a fight. Tactics see nothing else: here a Fight is opaque, and every answer is made
 * from what that creature knows. This header has the creatures; its neighbours have the rest. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "engine/board/lines.h"
#include "engine/rules/command.h"
#include "engine/scenario/style.h"
#include "fray/rules.h"

typedef struct {
    const struct Fight *fight;
    CreatureId self;
} View;

/* Another creature as far as it is known. */
typedef struct {
    Box box;
    BlockRef kind;
    BlockRef block; /* if the viewer may read it, or else 0 */
    int status, conditions, size, type;
    int ac; /* guessed, unless the stat block is known */
    int damage_seen, damage_dealt, turns;
    int speed_percent; /* of its usual speed */
    int reach_feet;    /* once it has been seen to fight, or else 0 */
    CreatureId binds;  /* the creature that this object holds */
    CreatureId host;   /* the creature that it clings to or wraps, and that shares its wounds */
    CreatureId body;   /* the creature that it possesses, and inside which it cannot be struck */
    bool foe, fighting, bloodied, touchable, summoned, object;
    bool turned; /* a friend, but for what has taken its mind */
    bool can_act, concentrates;
    bool can_react; /* of a foe */
    bool flies, shoots, has_bow, casts, legendary;
    bool regenerates, lies_at_zero;
    bool has_turn_trigger; /* something of its own, or on it, waits for its turn to start */
    bool formless;         /* a swarm, a spirit, or something made of air, fire or water */
    WordSet elements;      /* those that show on it, as flames or frost do */
    WordSet resistant, vulnerable, immune, unaffected; /* as in its Looks */
} Sighting;

const Content *view_content(const View *view);
const Creature *view_self(const View *view);
const Block *view_own_block(const View *view);

/* Tactics lose count of the rounds here, so that later rounds which begin alike are played alike. The proof
 * of a deadlock rests on that. */
enum { LAST_ROUND_COUNTED = 16 };
int view_round(const View *view);

CreatureId view_whose_turn(const View *view);

static inline const Feature *view_feature(const View *view, FeatureRef ref)
{
    return content_feature(view_content(view), ref);
}

/* Does the first one's next turn come before the second's? Both must be known to it. */
bool view_acts_before(const View *view, CreatureId first, CreatureId second);

/* NULL for a foe. */
const Creature *view_ally(const View *view, CreatureId id);

/* Is it present, and not a hidden foe? */
bool view_knows(const View *view, CreatureId id);
void view_list_known(const View *view, CreatureList *list);

/* Each gives the next after `id`, or NOBODY. */
CreatureId view_next_foe(const View *view, CreatureId id); /* that is known, in the fight and touchable */
CreatureId view_next_beaten_foe(const View *view, CreatureId id); /* that is dead or has fled */
CreatureId view_next_corpse(const View *view, CreatureId id);
#define FOR_FOES(id, view) for (CreatureId id = view_next_foe(view, NOBODY); id; id = view_next_foe(view, id))

CreatureId view_nearest_foe(const View *view);
void view_list_foes(const View *view, int feet,
                    CreatureList *foes); /* those that near, and maybe some farther */

Box view_box(const View *view, CreatureId id);
void view_sight(const View *view, CreatureId id, Sighting *seen);

/* Its stat block if the viewer may read it, or else 0. */
BlockRef view_known_block(const View *view, CreatureId id);

/* A foe's stat block once it has been seen to heal of itself, which any table would then know how to stop. */
BlockRef view_block_seen_to_regenerate(const View *view, CreatureId id);

/* Of a friend: the share of a weapon's usual damage that gets through to it. */
float view_exposure_of(const View *view, CreatureId id);

int view_own_rank(const View *view); /* its level or Challenge Rating, by which it guesses at its foes */

enum { GUESSED_AC = 14 }; /* of a foe whose stat block is not known */
int view_guess_ac(const View *view, CreatureId id);

int view_feet_to(const View *view, CreatureId id);
bool view_in_reach(const View *view, CreatureId id, int feet); /* that near, and not behind Total Cover */
bool view_has_a_foe_in_reach(const View *view, int feet);
int view_count_beside(const View *view, CreatureId id); /* of those whom it knows of */

/* Is a foe hidden, and not merely gone from this plane? `at` is where one hid, if that is known. */
bool view_has_a_hidden_foe(const View *view, MaybePoint *at);
bool view_half_have_fallen(const View *view);

static inline bool moves_freely(const Creature *who)
{
    return has_rule(who, RULE_NEVER_PROVOKES) ||
           (has_rule(who, RULE_NEVER_PROVOKES_FLYING) && who->stats.speeds[MODE_FLY]);
}

/* Could a foe make an Opportunity Attack if it walked away? */
bool view_is_engaged(const View *view);

/* The next effect on `bearer`, or with NOBODY the next zone, that the viewer knows of. Start from NULL. */
const Effect *view_next_effect(const View *view, CreatureId bearer, const Effect *after);
const Effect *view_next_known_effect(const View *view, const Effect *after);
bool view_effect_is_named(const View *view, const Effect *effect, NodeRef names);

/* Does `target` bear what this step leaves, or has the viewer laid this zone? */
bool view_is_under(const View *view, CreatureId target, const Node *step);
bool view_began_concentrating_now(const View *view); /* at this tick of the clock */
bool view_has_summoned(const View *view, FeatureRef with, const Node *step);

#endif

/* The fight as one creature sizes it up: who threatens what, how long that will go on, and from these what a
 * Hit Point and a turn of each creature are worth.
 *
 * Every worth in the tactics is in one currency: Hit Points that the creature's own side keeps by the end of
 * the fight. Damage to a foe is worth the rounds of threat that it takes away. */
#ifndef TACTICS_ASSESS_SITUATION_H
#define TACTICS_ASSESS_SITUATION_H

#include "engine/tactics/assess/lore.h"
#include "engine/tactics/assess/profile.h"
#include "engine/view/goals.h"

typedef struct {
    CreatureId id;
    Sighting seen;
    const Profile *profile; /* NULL for a foe whose stat block is not known */
    bool in_play;           /* it is up, and could be touched */
    bool is_compelled;      /* an effect will decide its next turn for it */

    /* True of a friend, and guessed of a foe. */
    float hp, max_hp, ac;
    float melee, ranged; /* the damage that it deals in a round, unhindered, from near and from afar */
    float attacks;
    float by_magic; /* the share of its threat that comes of spells */
    int to_hit, reach_feet, range_feet, speed_feet;
    bool has_area;
    Suspicions suspected; /* of a foe whose stat block is not known */

    float threat;     /* the greater of `melee` and `ranged` */
    float vigour;     /* the share of that which its present state leaves it */
    float hp_worth;   /* of one Hit Point; for a friend, of one that is far from its last */
    float turn_worth; /* of one round of its threat */
    float rounds;     /* that it is expected to fight on for */
    float stakes;     /* what its fall would decide beyond the fight itself */

    CreatureId possessor; /* of a friend: the foe that will be driven out if it drops */

    /* Filled by `find_contacts`. */
    CreatureId nearest; /* opponent in play, or NOBODY */
    int nearest_feet;
    float incoming; /* the damage that it can expect in a round */
} Combatant;

typedef struct {
    int count;
    Combatant *members[MAX_CREATURES]; /* those in play; foes in the order in which they are best fought */
    float threat, hp;
    float melee_share, magic_share; /* of the threat */
    float ac;                       /* the mean */
} Force;

typedef struct {
    const View *view;
    const Weights *weights;
    const Style *style;
    ProfileTable *profiles;

    Combatant *self;
    Force friends, foes;
    CreatureList known; /* everyone present that it knows of, the fallen too */
    float rounds;       /* that the fight is expected to last */
    float exchange;     /* the worth of a Hit Point of the foe that is first in line */
    float ease;         /* from 0 for a fight that is being lost to 1 for one as good as won */
    bool has_contacts;
    CreatureId prey; /* the foe that its settings single out, or NOBODY */
    StoryGoals goals;
    Combatant all[MAX_CREATURES + 1]; /* by id. Only those in `known`, and corpses once asked for, are set */
} Situation;

/* The first four fields must be set. */
void size_up(Situation *situation);
const Combatant *combatant(Situation *situation, CreatureId id);
void find_contacts(Situation *situation);

bool has_a_friend_beside(const Situation *situation, const Combatant *foe); /* besides the creature itself */

/* The profile of a foe that is known to heal of itself, or NULL. */
const Profile *regeneration_of(const Situation *situation, const Combatant *foe);

static inline const Force *opponents_of(const Situation *situation, const Combatant *who)
{
    return who->seen.foe ? &situation->friends : &situation->foes;
}

/* A creature knows only its own orders. */
static inline bool is_cowering(const Situation *situation, const Combatant *who)
{
    return who == situation->self && situation->style->tactics == TACTICS_COWER;
}

static inline bool lies_asleep(const Sighting *seen)
{
    return !seen->can_act && (seen->conditions & (BIT(CHARMED) | BIT(UNCONSCIOUS)));
}

static inline bool is_much_hurt(const Combatant *friend)
{
    return 3 * friend->hp < 2 * friend->max_hp;
}

static inline bool is_near_death(const Combatant *friend)
{
    return 4 * friend->hp < friend->max_hp;
}

static inline bool fights_in_melee(const Combatant *who)
{
    return who->melee > who->ranged || who->range_feet < LONG_SHOT_FEET / 2;
}

/* How near it needs to be to do its best. */
static inline int fighting_feet(const Combatant *who)
{
    return fights_in_melee(who) ? who->reach_feet : who->range_feet;
}

#endif

/* What a stat block can do in a round, worked out once from its numbers. */
#ifndef TACTICS_ASSESS_PROFILE_H
#define TACTICS_ASSESS_PROFILE_H

#include "engine/content/content.h"
#include "engine/tactics/assess/weights.h"

/* A round of attacks that never run out. */
typedef struct {
    float damage; /* if all of them hit */
    float attacks;
    int to_hit, feet;
    bool by_spell;
} Routine;

typedef struct {
    bool made;
    Routine melee, ranged;
    float burst; /* the damage a round that its limited features add, saves allowed for */
    int burst_feet;
    bool has_area;
    int top_slot;
    float rider_damage;       /* that it can add to a hit for nothing */
    bool rider_needs_an_edge; /* some of that wants Advantage, or a friend beside the target */
    WordSet damage_types;     /* of its routines */

    float regeneration;
    WordSet stops_regeneration; /* damage types */
    const Node *stopped_by;     /* the effect that such damage leaves */
    WordSet healed_by;          /* damage types that it absorbs */
    float backlash;             /* the damage that it does to one who hits it from beside it */
    bool splits;                /* damage that it ignores may make two of it */
    bool ignores_spells;        /* every spell attack misses it, and it makes every save against one */
    int shrugs;                 /* how many failed saves it can turn into successes */

    FeatureRef only_blow; /* its melee attack, if it has just one */
    float blow_damage;    /* of one hit with that */
    bool brawls; /* it has nothing to choose among but melee attacks, and perhaps something to throw */
    bool strikes_on_the_side; /* a Bonus Action gives it further blows */
    bool has_healing_spell;   /* that it can cast on others */
    bool prefers_melee, hides_cheaply, disengages_cheaply;
} Profile;

/* One for each stat block of a scenario, each made when it is first asked for. */
typedef struct {
    const Content *content;
    Profile *profiles;
    int count;
} ProfileTable;

bool prepare_profiles(ProfileTable *table, const Content *content); /* false if memory ran out */
void free_profiles(ProfileTable *table);
void make_profile(const Content *content, const Block *block, Profile *profile);

static inline const Profile *profile_of(ProfileTable *table, BlockRef block)
{
    if (RARELY(!table->profiles[block].made))
        make_profile(table->content, content_block(table->content, block), &table->profiles[block]);
    return &table->profiles[block];
}

/* The mean damage of one hit or one use, with what rides on it. */
float damage_on_paper(const Content *content, const Block *block, const Feature *feature);

enum { USUAL_AC = 15 };
static const float USUAL_HIT_CHANCE = 0.6F;

/* For sizing up a fight. A choice between attacks uses the rules' own forecast. */
static inline float usual_hit_chance(int to_hit, float ac)
{
    return between((21 + (float)to_hit - ac) / 20, 0.05F, 0.95F);
}

#endif

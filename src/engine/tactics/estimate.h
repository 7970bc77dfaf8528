/* For the files that value steps. */
#ifndef TACTICS_ESTIMATE_H
#define TACTICS_ESTIMATE_H

#include "engine/tactics/tactics.h"

enum { MOST_WORTH = 10000000, RESCUE_WORTH = 2000, DEEPEST = 8 };

typedef struct {
    const View *view;
    Supposition use;
    Sighting sighting; /* of the target */
    const Node *zone;  /* the latest that the steps would lay */
    bool from_here;
    int extra_feet;  /* of a move that comes first */
    int spent_rolls; /* that an effect would end too soon to touch */
    int depth;
} Estimate;

#define WORTH(name) int worth_##name(Estimate *estimate, const Node *step)
#define FIXED_WORTH(name, value)                                                                             \
    WORTH(name)                                                                                              \
    {                                                                                                        \
        return value;                                                                                        \
    }
#define STEP(name, ...) WORTH(name);
#include "engine/content/steps.def"
#undef STEP

static inline const Node *node_of(const Estimate *estimate, NodeRef ref)
{
    return content_node(view_content(estimate->view), ref);
}

static inline int percent(int share, int amount)
{
    int64_t part = (int64_t)share * amount / 100;
    return part > MOST_WORTH ? MOST_WORTH : part < -MOST_WORTH ? -MOST_WORTH : (int)part;
}

static inline int sum(int a, int b)
{
    return clamp(a + b, -MOST_WORTH, MOST_WORTH);
}

static inline int mean_of(const Estimate *estimate, NodeRef amount)
{
    return percent(100, view_mean(estimate->view, &estimate->use, amount));
}

/* What is good for the target is bad for us if it is a foe. A beaten foe is left be. */
static inline int help(const Estimate *estimate, int amount)
{
    return !estimate->sighting.foe ? amount : estimate->sighting.fighting ? -amount : 0;
}

/* A rough price for a turn of a creature with so many Hit Points. */
static inline int turn_of(int hp)
{
    return 100 * min_of(3 + hp / 6, 50);
}

/* So many hundredths of a turn of the target's, gained by it. */
static inline int turns_worth(const Estimate *estimate, int share)
{
    return help(estimate, percent(share, turn_of(estimate->sighting.hp)));
}

/* DamageByType counts double when it would finish the target, which is what focuses fire. */
static inline int harm_against(int hp, int amount)
{
    return percent(100 + min_of(100, amount / max_of(1, hp)), amount);
}

static inline int worth_of_blow(const Blow *blow)
{
    enum { MOST_DAMAGE = MOST_WORTH / 4 };
    return (blow->forecast.hit + blow->forecast.critical / 2) *
           harm_against(blow->hp, clamp(blow->damage, TOKEN_WORTH, MOST_DAMAGE)) / 100;
}

/* An estimate borrows its command, whose target and point may be changed between one worth and the next. */
void start_estimate(Estimate *estimate, const View *view, const Question *question, const Command *command);
int worth_of_use(Estimate *estimate, bool from_here);

int damage_of(const Estimate *estimate, NodeRef parts);
int with_bonus(const Estimate *estimate, NodeRef parts);
int worth_over_area(const Estimate *estimate, NodeRef area, NodeRef test, NodeRef steps, int most);
int harm(const Estimate *estimate, int amount);
Estimate turned_to(const Estimate *estimate, CreatureId target);
int recalled(Estimate *estimate, NodeRef steps, int (*work_out)(Estimate *, NodeRef));
int worth_of_steps(Estimate *estimate, NodeRef steps);

/* The best that one use of a feature could do to a foe within its range and `extra_feet`. */
int worth_of_best_use(const Estimate *estimate, FeatureRef with, int extra_feet);

/* shares.c: in hundredths of its bearer's turn. */
int share_of_conditions(int conditions);
int share_of_modifiers(const Estimate *estimate, NodeRef modifiers);

#endif

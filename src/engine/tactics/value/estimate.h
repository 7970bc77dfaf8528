/* A use of a feature as it is being valued, from its mechanics alone, so that homebrew is played like the
 * rest. */
#ifndef TACTICS_VALUE_ESTIMATE_H
#define TACTICS_VALUE_ESTIMATE_H

#include "engine/tactics/value/thought.h"
#include "engine/view/forecast.h"

enum { DEEPEST_ESTIMATE = 8 };

/* What no gain can make up for, and the least that is better than nothing. */
#define FORBIDDEN (-1e6F)
#define TOKEN_WORTH 0.01F

typedef struct {
    Thought *thought;
    Situation *situation;
    const View *view; /* the thought's, or one from the square that it would move to */
    Supposition use;
    const Combatant *target;
    const Combatant *aimed_at; /* the creature that the use is aimed at, or NULL */
    bool exact;                /* it is used from where the view stands, so that distance and cover count */
    bool by_foe;               /* it is a foe's doing, and harm to friends is no friendly fire */
    bool later;                /* in a trigger, or a feature that is only lent: not at the moment in hand */
    bool zones_are_laid; /* the feature's zones are valued once, and not for each creature in its area */
    int depth;
    float offense;        /* the share of this turn's attacks that would come after it */
    float fails;          /* the chance to fail the latest save, for an effect that repeats it */
    float blow;           /* the damage at hand, for steps that change it */
    float dealt;          /* to the target by the steps so far */
    int extra_feet;       /* of a move that comes first */
    const Node *zone;     /* the latest that the steps lay */
    const Node *supposed; /* an effect that the user is supposed to be under */
} Estimate;

/* An estimate borrows its command, whose target and point may be changed between one worth and the next. */
void start_estimate(Estimate *estimate, Thought *thought, const Question *question, const Command *command);

/* Of what an effect that is running does from now on. */
void start_effect_estimate(Estimate *estimate, Thought *thought, const Effect *effect);

static inline const Content *content_in(const Estimate *estimate)
{
    return view_content(estimate->view);
}

static inline const Node *node_of(const Estimate *estimate, NodeRef ref)
{
    return content_node(content_in(estimate), ref);
}

static inline const Feature *feature_in(const Estimate *estimate)
{
    return content_feature(content_in(estimate), estimate->use.feature);
}

static inline float mean_of(const Estimate *estimate, NodeRef amount)
{
    return view_mean(estimate->view, &estimate->use, amount);
}

static inline void turn_to(Estimate *estimate, CreatureId target)
{
    estimate->use.target = target;
    estimate->target = combatant(estimate->situation, target);
    estimate->dealt = 0;
}

static inline Estimate turned_to(const Estimate *estimate, CreatureId target)
{
    Estimate turned = *estimate;
    turn_to(&turned, target);
    return turned;
}

/* What is good for the target is bad for us if it is a foe. */
static inline float for_us(const Estimate *estimate, float good_for_target)
{
    if (!estimate->target->seen.foe)
        return good_for_target;
    return estimate->target->seen.fighting ? -good_for_target : 0;
}

static inline bool is_inflicted_on_a_friend(const Estimate *estimate)
{
    return !estimate->target->seen.foe && !estimate->by_foe && estimate->target->id != estimate->view->self;
}

/* So many turns of the target's, gained by it. */
static inline float worth_of_turns(const Estimate *estimate, float turns)
{
    return for_us(estimate, turns * estimate->target->turn_worth);
}

/* The conditions that the target is known or thought to be immune to. */
static inline WordSet immunities_in(const Estimate *estimate)
{
    return view_immunities(estimate->view, estimate->target->id) | estimate->target->suspected.unaffected;
}

/* Is the target thought to be immune to all the damage of the attack or the spell at hand? */
bool shrugs_off_the_cause(const Estimate *estimate);

/* The mean of some damage after the defenses that the target is known or thought to have. */
float damage_of(const Estimate *estimate, NodeRef parts);

/* The worth of dealing that to the target, on top of what the steps have dealt so far. */
float worth_of_harm(const Estimate *estimate, float damage, WordSet types);
WordSet types_of(const Estimate *estimate, NodeRef parts);

/* A foe inside another's body is touched only by what is made for its type. */
bool is_sheltered_from(const Estimate *estimate);

/* Frightened, but still able to act. */
bool is_only_cowed(const Combatant *foe);

/* What damage to the target would end: a sleep or a charm that is ours to keep. */
float price_of_waking(const Estimate *estimate);

/* The chance that predicates hold, as far as it can judge. */
float chance_that(const Estimate *estimate, NodeRef predicates);

/* Do the predicates ask, by this kind, about that effect? */
bool asks_about(const Estimate *estimate, NodeRef predicates, PredicateKind kind, const Lasting *effect);

#endif

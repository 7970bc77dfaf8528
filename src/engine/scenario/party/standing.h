/* How members stand after one fight, in a form that can be laid on them in another. It names things, and
 * counts what is lost and spent, so it still fits a member that has gained a level or gear. */
#ifndef PARTY_STANDING_H
#define PARTY_STANDING_H

#include "engine/rules/fight.h"

/* A step that leaves something behind, by where it lies. */
typedef struct {
    TextRef feature; /* 0 for a condition that no step gave */
    TextRef owner;   /* the stat block that has the feature, or 0 for a spell or a shared one */
    TextRef label;   /* the name that the step gives, or 0 */
    int32_t option, kind;
    int32_t earlier; /* how many steps of that kind and label come before it in the feature */
} StepName;

typedef struct {
    int32_t holder; /* the index of a Standing */
    StepName step;
    TextRef source; /* the id of an ally, or 0 */
    TextRef form, about;
    TextRef named_form; /* of its casting */
    int32_t rounds;     /* left, or 0 */
    int32_t conditions, save_abilities, dc, choice, count;
    int32_t concentration, gives_temp_hp, lies_beside;
    Point aim;
    int32_t is_of_a_spell;
    Casting casting; /* only its numbers */
} CarriedEffect;

typedef struct {
    int32_t holder;
    TextRef feature;
    int32_t earlier; /* how many of its features that can be spent have the same id */
    int32_t spent;
} CarriedUses;

/* A member, or a creature that the member before it has summoned. One of the latter's effects is that
 * summons. */
typedef struct {
    CreatureId member;
    TextRef creature; /* of a summons, as is `max_hp`; otherwise 0 */
    int32_t max_hp;
    int32_t status; /* STATUS_FLED is one that was left behind */
    int32_t wounds, drained, temp_hp, exhaustion, successes, failures;
    int32_t slots_spent[SLOT_LEVELS], pact_slots_spent;
} Standing;

typedef struct {
    const Content *names; /* which holds its texts */
    LIST_OF(Standing) creatures;
    LIST_OF(CarriedEffect) effects;
    LIST_OF(CarriedUses) spendings;
} Standings;

/* standing.c. Adds a member and its summons. All that are added must come from one fight. False for want of
 * memory. */
bool take_standing(Standings *standings, const Fight *fight, CreatureId member);
void clear_standings(Standings *standings);
void release_standings(Standings *standings);

/* resuming.c. Lays them on members that have been set up. Whatever those had lost or spent is replaced. */
void resume_standings(Fight *fight, const Standings *standings);

/* Is all that it needs defined in this fight? */
bool can_resume_effect(const Fight *fight, const Standings *standings, const CarriedEffect *carried);

/* step_names.c. Naming fails if the step does not lie under that feature. */
bool name_step(const Content *content, FeatureRef feature, NodeRef step, StepName *name);

/* Looks first in `likeliest`. Returns 0 if there is no such step, and otherwise sets `*feature`. */
NodeRef find_named_step(const Content *content, const Content *names, const StepName *name,
                        const Block *likeliest, FeatureRef *feature);

static inline bool can_be_spent(const Feature *feature)
{
    return !feature->options.index && (feature->limits.uses || feature->gear.ammunition);
}

#endif

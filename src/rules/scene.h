/* The interpreter of the effect language: predicates, amounts, modifiers, steps and triggers. */
#ifndef RULES_SCENE_H
#define RULES_SCENE_H

#include "rules/fight.h"

/* One instance of damage. Only the amounts of `types` are set. */
typedef struct {
    int types;
    int amounts[DAMAGE_TYPES];
} Harm;

/* The roll or the damage at hand. Predicates read it, and reactions change it. */
typedef struct {
    FeatureRef feature;
    bool melee, ranged, advantage, critical, missed, succeeded;
    int abilities, skills;
    int margin; /* the total, less the DC or AC */
    int ac;
    int reduction, survives_with;
    const Harm *harm;
} Occasion;

/* Damage that is rolled once for everyone in an area. */
typedef struct {
    int count;
    struct {
        NodeRef part;
        int amount;
    } rolls[64];
} SharedRolls;

typedef struct {
    bool success;
    int margin, abilities;
} TestResult;

/* Who steps and predicates are about. In an action, `self` and `source` are the actor. In an effect or a
 * zone, `self` is the creature under it and `source` the one who made it. */
typedef struct {
    CreatureId self, target, source;
    CreatureId knower; /* when set, only what this creature knows may be read */
    FeatureRef feature;
    int effect; /* the serial of the effect or zone that is running */
    Occasion *now;

    /* Only while steps run. */
    const Command *command;
    Box origin;             /* cover and pushes are measured from here */
    Harm *pending, *dealt;  /* damage steps gather in `pending`, so that one hit is one instance */
    bool hit;               /* `pending` is an attack's own damage */
    int save_abilities, dc; /* of the latest save, for an effect that repeats it */
    SharedRolls *shared;
    const TestResult *rolled_save; /* the first step's, when a whole area has rolled already */
} Scene;

/* predicates.c. An empty predicate holds. */
bool all_hold(const Fight *fight, const Scene *scene, NodeRef predicates);

static inline bool holds(const Fight *fight, const Scene *scene, NodeRef predicates)
{
    return !predicates || all_hold(fight, scene, predicates);
}

/* A feature's `requires` and `if`, as its owner can judge them. */
bool holds_for(const Fight *fight, CreatureId self, CreatureId target, FeatureRef feature,
               NodeRef predicates);

/* amounts.c */
int harm_total(const Harm *harm, int types); /* of those types, or of all for 0 */
int fixed_amount(const Fight *fight, const Scene *scene, NodeRef amount);
int mean_amount(const Fight *fight, const Scene *scene, NodeRef amount); /* in hundredths */
int roll_amount(Fight *fight, const Scene *scene, NodeRef amount, bool twice, int damage_types);

/* modifiers.c */
typedef struct {
    CreatureId bearer, other, knower;
    int kinds, rolls;
    Occasion *now;
    Fight *roller; /* rolls the dice of bonuses; without it they count as their mean */
} Query;

typedef struct {
    int kinds; /* that applied */
    int bonus, critical_from, ac, speed, long_jump, high_jump;
    int resistant, vulnerable, immune, condition_immunities, rules;
    bool conditional; /* one of the kinds asked for has a predicate */
} Modifiers;

void gather_modifiers(const Fight *fight, const Query *query, Modifiers *found);

/* Adds to `found`, at the cost of one test for a creature that has none of those kinds. */
static inline void gather(const Fight *fight, const Query *query, Modifiers *found)
{
    if (creature(fight, query->bearer)->wiring.modifier_kinds & query->kinds)
        gather_modifiers(fight, query, found);
}

/* Is `rule` laid on `bearer` by something that `source` did? */
bool has_rule_from(const Fight *fight, CreatureId bearer, Rule rule, CreatureId source);

/* steps.c */
#define STEP(name, ...) void run_##name(Fight *fight, Scene *scene, const Node *step);
#include "content/steps.def"
#undef STEP

/* Goes on within a scene. Damage may still be pending afterwards. */
void run_steps(Fight *fight, Scene *scene, NodeRef steps);

/* Runs steps to their end in a scene of their own. */
void run_scene(Fight *fight, Scene scene, NodeRef steps);
void run_on_area(Fight *fight, Scene scene, const Region *region, NodeRef test, NodeRef steps);
void deal_pending(Fight *fight, Scene *scene);

/* Would an area used in this scene take `target` in? */
bool area_takes(const Fight *fight, const Scene *scene, const Region *region, NodeRef test,
                CreatureId target);

/* The region of `area` for the creature and command of a scene. */
Region place_area(const Fight *fight, CreatureId user, NodeRef area, bool at_range, MaybePoint point);

/* triggers.c. The order is: traits, effects from the oldest, zones, then features that are a choice. */
void fire_listeners(Fight *fight, Moment moment, CreatureId self, CreatureId other, Occasion *now);
void run_triggers(Fight *fight, Scene scene, Moment moment, NodeRef triggers);
void run_effect_triggers(Fight *fight, const Effect *effect, Moment moment, CreatureId other, Occasion *now);

static inline void fire(Fight *fight, Moment moment, CreatureId self, CreatureId other, Occasion *now)
{
    if ((creature(fight, self)->wiring.hooks & BIT(moment)) || fight->world->zone_count)
        fire_listeners(fight, moment, self, other, now);
}

#endif

/* The interpreter of the effect language: predicates, amounts, modifiers, steps and triggers. */
#ifndef RULES_SCENE_H
#define RULES_SCENE_H

#include "rules/fight.h"

/* One instance of damage. Only the amounts of `types` are set. */
typedef struct {
    int types, first_type;
    int amounts[DAMAGE_TYPES];
} Harm;

/* The roll or the damage at hand. Predicates read it, and reactions change it. */
typedef struct {
    FeatureRef feature;
    FeatureRef through;                     /* the feature that allowed this attack */
    CreatureId attacker, other, redirected; /* `other` is the other party to the moment */
    uint8_t moment, level;                  /* of the spell at hand */
    bool melee, ranged, advantage, disadvantage, critical, missed, succeeded;
    uint8_t face, critical_from, cost;
    uint16_t rolls;
    bool outright, opportunity, first, absorbed, retargets;
    bool cancelled, countered, expired, doubles, was_bloodied, dropped;
    int abilities, skills, conditions;
    int since;  /* effects from this serial on came of the occasion, and do not hear of it */
    int margin; /* the total, less the DC or AC */
    int ac;
    int reduction, survives_with;
    NodeRef weapon_dice; /* of a hit, and what they came to */
    int weapon_roll;
    int low_face, low_sides; /* the die of a damage roll that is farthest below its average, if any is */
    Harm *harm;
} Occasion;

/* Damage that is rolled once for everyone in an area. */
typedef struct {
    int count, healed; /* from a shared pool */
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
    int effect;          /* the serial of the effect or zone that is running */
    const Effect *ended; /* that effect, once it is gone */
    const Power *power;  /* the casting that this is part of, or NULL */
    Occasion *now;

    /* Only while steps run. */
    const Command *command;
    Box origin;             /* cover and pushes are measured from here */
    Harm *pending, *dealt;  /* damage steps gather in `pending`, so that one hit is one instance */
    bool hit;               /* `pending` is an attack's own damage */
    int save_abilities, dc; /* of the latest save, for an effect that repeats it */
    bool first;             /* the target is the first foe among several, or the only one */
    bool placed_later;      /* a zone is laid once, after everyone in the area */
    SharedRolls *shared;
    const TestResult *rolled_save; /* the first step's, when a whole area has rolled already */
} Scene;

static inline const Effect *running_effect(const Fight *fight, const Scene *scene)
{
    const Effect *effect = scene->effect ? find_effect(fight->world, scene->effect) : NULL;
    return effect ? effect : scene->ended;
}

static inline const Lasting *lasting_of(const Fight *fight, const Effect *effect)
{
    return &node_at(fight, effect->node)->lasting;
}

/* The scene of an effect's own triggers and modifiers. It borrows `effect`. */
static inline Scene effect_scene(const Effect *effect, CreatureId self, CreatureId target, Occasion *now)
{
    return (Scene){.self = self,
                   .target = target,
                   .source = effect->source,
                   .feature = effect->feature,
                   .effect = effect->serial,
                   .ended = effect,
                   .power = effect->power.spell ? &effect->power : NULL,
                   .now = now};
}

/* Ties a scene to the effect that lent its feature, if one did. It borrows from the world. */
static inline void bind_lender(const Fight *fight, Scene *scene)
{
    const Effect *lender = RARELY(creature(fight, scene->source)->wiring.borrows)
                               ? lending_effect(fight, scene->source, scene->feature)
                               : NULL;
    if (lender) {
        scene->effect = lender->serial;
        scene->power = lender->power.spell ? &lender->power : NULL;
    }
}

/* predicates.c. An empty predicate holds. */
bool all_hold(const Fight *fight, const Scene *scene, NodeRef predicates);

static inline bool holds(const Fight *fight, const Scene *scene, NodeRef predicates)
{
    return !predicates || all_hold(fight, scene, predicates);
}

static inline int hangs_on(const Fight *fight, NodeRef predicates)
{
    return !predicates                                        ? 0
           : node_at(fight, predicates)->predicate.is_private ? HANGS_ON_ITSELF
                                                              : HANGS_ON_ANYTHING;
}

/* A feature's `requires` and `if`, as its owner can judge them. */
bool holds_for(const Fight *fight, CreatureId self, CreatureId target, FeatureRef feature,
               NodeRef predicates);

/* amounts.c */
int harm_total(const Harm *harm, int types); /* of those types, or of all for 0 */
int fixed_amount(const Fight *fight, const Scene *scene, NodeRef amount);
int mean_amount(const Fight *fight, const Scene *scene, NodeRef amount); /* in hundredths */
int highest_amount(const Fight *fight, const Scene *scene, NodeRef amount);
int roll_amount(Fight *fight, const Scene *scene, NodeRef amount, bool twice, int damage_types);

/* What a creature's features do to the dice of its damage. */
typedef struct {
    bool twice, highest;
    int least_face, rerolls;
} Handling;

int roll_handled(Fight *fight, const Scene *scene, NodeRef amount, Handling handling, int damage_types);
int roll_shared(Fight *fight, const Scene *scene, NodeRef amount); /* once for all in an area */
int *shared_roll(Fight *fight, const Scene *scene, NodeRef key, bool *fresh);
NodeRef row_for(const Fight *fight, NodeRef rows, int number);

/* modifiers.c */
typedef struct {
    CreatureId bearer, other, knower;
    int kinds, rolls;
    Occasion *now;
    Fight *roller; /* rolls the dice of bonuses; without it they count as their mean */
} Query;

typedef struct {
    RuleSet rules;
    int type; /* plus one */
    int ac, base_ac, least_ac, speed, size, str_change, reactions;
    int gained_speeds[MODES], lost_speeds, speeds_like_walking, senses[SENSES];
} Body;

typedef struct {
    int kinds; /* that applied */
    int bonus, critical_from, long_jump, high_jump;
    int resistant, vulnerable, immune, condition_immunities, least, least_total;
    NodeRef weapon_dice;
    int damage_as; /* a type, plus one */
    Body *body;    /* takes the modifiers that only `derive` asks for */

    int hangs_on; /* through the predicates of the kinds asked for */
} Modifiers;

void gather_modifiers(const Fight *fight, const Query *query, Modifiers *found);

static inline bool has_modifiers(const Fight *fight, CreatureId who, int kinds)
{
    return RARELY(creature(fight, who)->wiring.modifier_kinds & kinds);
}

/* Adds to `found`, at the cost of one test for a creature that has none of those kinds. */
static inline void gather(const Fight *fight, const Query *query, Modifiers *found)
{
    const Wiring *wiring = &creature(fight, query->bearer)->wiring;
    int kinds = wiring->modifier_kinds & query->kinds;
    if (RARELY(kinds) &&
        (kinds != BIT(MODIFIER_bonus) || (wiring->bonus_rolls & (query->rolls ? query->rolls : ~0))))
        gather_modifiers(fight, query, found);
}

static inline int rolled_bonus(Fight *fight, CreatureId bearer, CreatureId other, Roll roll, Occasion *now)
{
    if (!RARELY(creature(fight, bearer)->wiring.bonus_rolls & BIT(roll)))
        return 0;
    Modifiers found = {0};
    gather(fight, &(Query){bearer, other, NOBODY, BIT(MODIFIER_bonus), BIT(roll), now, fight}, &found);
    return found.bonus;
}

/* What its bonuses add to one of the numbers of a spell or another feature. */
int spell_damage_type(const Fight *fight, CreatureId caster, CreatureId target, FeatureRef spell, int type);
int spell_bonus(const Fight *fight, CreatureId who, FeatureRef with, int level, Roll roll);

bool list_has_rule(const Fight *fight, NodeRef modifiers, Rule rule);

/* Is `rule` laid on `bearer` by something that `source` did? */
bool has_rule_from(const Fight *fight, CreatureId bearer, Rule rule, CreatureId source);
const Effect *rule_giver(const Fight *fight, CreatureId bearer, Rule rule); /* the newest */

/* Suppressed by antimagic, or outranked by the same spell from another caster. */
bool is_dormant(const Fight *fight, const Effect *effect, CreatureId who);

/* steps.c */
#define STEP(name, ...) void run_##name(Fight *fight, Scene *scene, const Node *step);
#include "content/steps.def"
#undef STEP

/* Goes on within a scene. Damage may still be pending afterwards. */
void run_steps(Fight *fight, Scene *scene, NodeRef steps);

/* Runs steps to their end in a scene of their own. */
void run_scene(Fight *fight, Scene scene, NodeRef steps);
void deal_pending(Fight *fight, Scene *scene);

/* targets.c: steps for several creatures at once. */
void run_on_each(Fight *fight, Scene scene, const Crew *crew, NodeRef steps);
void run_on_aim(Fight *fight, Scene scene, bool tested); /* a feature, on whom its command aims at */
int most_targets(const Fight *fight, const Scene *scene);

/* Would an area used in this scene, at its command's points, take `target` in? */
bool area_takes(const Fight *fight, const Scene *scene, NodeRef area, NodeRef test, CreatureId target);
void list_area(const Fight *fight, const Scene *scene, NodeRef area, NodeRef test,
               Crew *crew); /* all that it takes */
Region place_area(const Fight *fight, const Scene *scene, NodeRef area, MaybePoint point);
Area area_at_power(const Fight *fight, NodeRef area, const Power *power);

/* triggers.c. The order is: traits, effects from the oldest, zones, then features that are a choice. */
void fire_listeners(Fight *fight, Moment moment, CreatureId self, CreatureId other, Occasion *now);
void run_triggers(Fight *fight, Scene scene, Moment moment, NodeRef triggers, bool of_others);
void run_effect_triggers(Fight *fight, const Effect *effect, Moment moment, CreatureId other, Occasion *now);

static inline bool may_be_heard(const Fight *fight, Moment moment, CreatureId self)
{
    return RARELY(((creature(fight, self)->wiring.hooks | fight->world->watches) & BIT(moment)) |
                  fight->world->zone_count);
}

static inline void fire(Fight *fight, Moment moment, CreatureId self, CreatureId other, Occasion *now)
{
    if (may_be_heard(fight, moment, self))
        fire_listeners(fight, moment, self, other, now);
}

/* For a moment with no roll or damage at hand. */
static inline void fire_bare(Fight *fight, Moment moment, CreatureId self, CreatureId other)
{
    if (may_be_heard(fight, moment, self))
        fire_listeners(fight, moment, self, other, &(Occasion){0});
}

#endif

/* The interpreter of the effect language: predicates, amounts, modifiers, steps and triggers. */
#ifndef RULES_SCENE_H
#define RULES_SCENE_H

#include "engine/rules/fight.h"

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
} MomentDetails;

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
    int effect;             /* the serial of the effect or zone that is running */
    const Effect *ended;    /* that effect, once it is gone */
    const Casting *casting; /* the casting that this is part of, or NULL */
    MomentDetails *now;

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
} Scope;

static inline const Effect *running_effect(const Fight *fight, const Scope *scope)
{
    const Effect *effect = scope->effect ? find_effect(fight->world, scope->effect) : NULL;
    return effect ? effect : scope->ended;
}

static inline const Lasting *lasting_of(const Fight *fight, const Effect *effect)
{
    return &node_at(fight, effect->node)->lasting;
}

/* The scope of an effect's own triggers and modifiers. It borrows `effect`. */
static inline Scope effect_scope(const Effect *effect, CreatureId self, CreatureId target, MomentDetails *now)
{
    return (Scope){.self = self,
                   .target = target,
                   .source = effect->source,
                   .feature = effect->feature,
                   .effect = effect->serial,
                   .ended = effect,
                   .casting = effect->casting.spell ? &effect->casting : NULL,
                   .now = now};
}

/* Ties a scope to the effect that lent its feature, if one did. It borrows from the world. */
static inline void bind_lender(const Fight *fight, Scope *scope)
{
    const Effect *lender = RARELY(creature(fight, scope->source)->derived.borrows)
                               ? lending_effect(fight, scope->source, scope->feature)
                               : NULL;
    if (lender) {
        scope->effect = lender->serial;
        scope->casting = lender->casting.spell ? &lender->casting : NULL;
    }
}

/* predicates.c. An empty predicate holds. */
bool all_hold(const Fight *fight, const Scope *scope, NodeRef predicates);

static inline bool holds(const Fight *fight, const Scope *scope, NodeRef predicates)
{
    return !predicates || all_hold(fight, scope, predicates);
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
int fixed_amount(const Fight *fight, const Scope *scope, NodeRef amount);
int mean_amount(const Fight *fight, const Scope *scope, NodeRef amount); /* in hundredths */
int highest_amount(const Fight *fight, const Scope *scope, NodeRef amount);
int roll_amount(Fight *fight, const Scope *scope, NodeRef amount, bool twice, int damage_types);

/* What a creature's features do to the dice of its damage. */
typedef struct {
    bool twice, highest;
    int least_face, rerolls;
} Handling;

int roll_handled(Fight *fight, const Scope *scope, NodeRef amount, Handling handling, int damage_types);
int roll_shared(Fight *fight, const Scope *scope, NodeRef amount); /* once for all in an area */
int *shared_roll(Fight *fight, const Scope *scope, NodeRef key, bool *fresh);
NodeRef row_for(const Fight *fight, NodeRef rows, int number);

/* modifiers.c */
typedef struct {
    CreatureId bearer, other, knower;
    int kinds, rolls;
    MomentDetails *now;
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
    return RARELY(creature(fight, who)->derived.modifier_kinds & kinds);
}

/* Adds to `found`, at the cost of one test for a creature that has none of those kinds. */
static inline void gather(const Fight *fight, const Query *query, Modifiers *found)
{
    const Derived *derived = &creature(fight, query->bearer)->derived;
    int kinds = derived->modifier_kinds & query->kinds;
    if (RARELY(kinds) &&
        (kinds != BIT(MODIFIER_bonus) || (derived->bonus_rolls & (query->rolls ? query->rolls : ~0))))
        gather_modifiers(fight, query, found);
}

static inline int rolled_bonus(Fight *fight, CreatureId bearer, CreatureId other, Roll roll,
                               MomentDetails *now)
{
    if (!RARELY(creature(fight, bearer)->derived.bonus_rolls & BIT(roll)))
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
#define STEP(name, ...) void run_##name(Fight *fight, Scope *scope, const Node *step);
#include "engine/content/steps.def"
#undef STEP

/* Goes on within a scope. Damage may still be pending afterwards. */
void run_steps(Fight *fight, Scope *scope, NodeRef steps);

/* Runs steps to their end in a scope of their own. */
void run_in_scope(Fight *fight, Scope scope, NodeRef steps);
void deal_pending(Fight *fight, Scope *scope);

/* targets.c: steps for several creatures at once. */
void run_on_each(Fight *fight, Scope scope, const CreatureList *list, NodeRef steps);
void run_on_aim(Fight *fight, Scope scope, bool tested); /* a feature, on whom its command aims at */
int most_targets(const Fight *fight, const Scope *scope);

/* Would an area used in this scope, at its command's points, take `target` in? */
bool area_takes(const Fight *fight, const Scope *scope, NodeRef area, NodeRef test, CreatureId target);
void list_area(const Fight *fight, const Scope *scope, NodeRef area, NodeRef test,
               CreatureList *list); /* all that it takes */
Region place_area(const Fight *fight, const Scope *scope, NodeRef area, MaybePoint point);
Area area_of_casting(const Fight *fight, NodeRef area, const Casting *casting);

/* triggers.c. The order is: traits, effects from the oldest, zones, then features that are a choice. */
void fire_listeners(Fight *fight, Moment moment, CreatureId self, CreatureId other, MomentDetails *now);
void run_triggers(Fight *fight, Scope scope, Moment moment, NodeRef triggers, bool of_others);
void run_effect_triggers(Fight *fight, const Effect *effect, Moment moment, CreatureId other,
                         MomentDetails *now);

static inline bool may_be_heard(const Fight *fight, Moment moment, CreatureId self)
{
    return RARELY(((creature(fight, self)->derived.hooks | fight->world->watches) & BIT(moment)) |
                  fight->world->zone_count);
}

static inline void fire(Fight *fight, Moment moment, CreatureId self, CreatureId other, MomentDetails *now)
{
    if (may_be_heard(fight, moment, self))
        fire_listeners(fight, moment, self, other, now);
}

/* For a moment with no roll or damage at hand. */
static inline void fire_bare(Fight *fight, Moment moment, CreatureId self, CreatureId other)
{
    if (may_be_heard(fight, moment, self))
        fire_listeners(fight, moment, self, other, &(MomentDetails){0});
}

#endif

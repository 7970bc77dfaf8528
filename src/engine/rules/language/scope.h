/* What the effect language is run on: who it is about, and the roll or the damage at hand. */
#ifndef RULES_SCOPE_H
#define RULES_SCOPE_H

#include "engine/rules/actions/lent_features.h"
#include "engine/rules/fight.h"

/* No amount, and no damage of one type, is more than this. */
enum { MAX_AMOUNT = 2 * MAX_HP };

/* One instance of damage. Only the amounts of `types` are set. */
typedef struct {
    int types, first_type;
    int halved; /* what a save or a miss has taken off so far */
    int amounts[DAMAGE_TYPES];
} DamageByType;

/* The margin of an outcome that no bonus or penalty can change. */
enum { SURE_MARGIN = MAX_HP };

/* A D20 Test that has been rolled, with all that is needed to judge it again when a die or the bonus changes.
 */
typedef struct {
    CreatureId who;
    fray_edge edge;
    uint16_t faces[2];
    int bonus, dc; /* an attack is judged against the AC of its moment instead */
    int least_face, least_total, critical_from;
    bool hindered; /* something gave it Disadvantage, even if Advantage cancelled that */
    bool always_critical, never_critical;
} D20Roll;

/* The dice of one roll that are below their average, with the farthest below first. */
enum { MAX_LOW_DICE = 12 };
typedef struct {
    struct {
        uint16_t face, sides;
    } dice[MAX_LOW_DICE], fair; /* `fair` is the poorest of the rest that could be higher, if it has sides */
    int count, least_face;
    int gained; /* by rolling some of them again */
} LowDice;

/* The roll or the damage at hand. Predicates read it, and reactions change it. */
typedef struct {
    FeatureRef feature;
    FeatureRef through;                     /* the feature that allowed this attack */
    CreatureId attacker, other, redirected; /* `other` is the other party to the moment */
    uint8_t moment, level;                  /* of the spell at hand */
    bool melee, ranged, advantage, disadvantage, critical, missed, succeeded;
    uint8_t face, cost;
    uint16_t rolls;
    bool choosing_ability; /* so that a predicate on that choice cannot ask for it again */
    bool outright, opportunity, first, absorbed, retargets;
    bool choices_wait; /* the creature's own choices are offered later, by offer_choices */
    bool alone;        /* the feature is aimed at one creature, and at no area */
    bool cancelled, countered, expired, doubles, was_bloodied, dropped, halves;
    int abilities, skills, conditions;
    int since;  /* effects from this serial on began during this moment, so it does not set them off */
    int margin; /* the total, less the DC or AC */
    int ac;
    int amount;                   /* at `uses`, the command's */
    int reduction, survives_with; /* `reduction` is of any type of damage */
    FeatureRef reducer;           /* the latest feature to reduce the damage */
    NodeRef weapon_dice;          /* of a hit, and what they came to */
    int weapon_roll, weapon_bonus;
    D20Roll *d20;
    LowDice *low;
    DamageByType *damage;
    DamageByType *reductions; /* those that are of one type */
} MomentDetails;

/* Damage that `who` has taken from a hit or a failed save, and may choose to answer once the rest of that
 * outcome has befallen it. */
typedef struct Unanswered {
    CreatureId who;
    bool is_taken;
    MomentDetails now;
    DamageByType damage;
} Unanswered;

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
    bool shrugged_off; /* nothing at all comes of it */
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
    Box origin;                    /* cover and pushes are measured from here */
    DamageByType *pending, *dealt; /* damage steps gather in `pending`, so that one hit is one instance */
    bool hit;                      /* `pending` is an attack's own damage */
    int save_abilities, dc;        /* of the latest save, for an effect that repeats it */
    bool first;                    /* the target is the first foe among several, or the only one */
    bool placed_later;             /* a zone is laid once, after everyone in the area */
    SharedRolls *shared;
    Unanswered *unanswered;
    const TestResult *rolled_save; /* the first step's, when a whole area has rolled already */
} Scope;

/* The level of the spell that is running, or 0. */
static inline uint8_t casting_level(const Scope *scope)
{
    return scope->casting ? (uint8_t)scope->casting->level : 0;
}

static inline bool is_aimed_at_one(const Fight *fight, const Scope *scope)
{
    const Feature *feature = feature_at(fight, scope->feature);
    if (!scope->command || feature->aiming.area || feature->derived.lays_zone || !named_count(scope->command))
        return false;
    for (int i = 0; i < named_count(scope->command); i++) {
        if (named_target(scope->command, i) != scope->target)
            return false;
    }
    return true;
}

/* The effect or zone that is running, or NULL. */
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
    if (!RARELY(creature(fight, scope->source)->derived.borrows))
        return;
    const Effect *lender = lending_effect(fight, scope->source, scope->feature);
    if (lender) {
        scope->effect = lender->serial;
        scope->casting = lender->casting.spell ? &lender->casting : NULL;
    }
}

#endif

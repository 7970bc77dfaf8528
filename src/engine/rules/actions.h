/* From a command to its events: check it, pay for it, carry it out. */
#ifndef RULES_ACTIONS_H
#define RULES_ACTIONS_H

#include "engine/base/names.h"
#include "engine/rules/movement.h"

/* What checking a command found out, so that carrying it out need not look again. */
typedef struct {
    Cost cost;
    FeatureRef paid_through; /* the feature that lets it pay that way, or 0 */
    int slot;                /* the spell slot to spend, or 0 */
    struct {
        bool changes, interacts;
        FeatureRef held[2];
        int swaps;
    } hands;
    Path path;
} Plan;

/* economy.c */
Refusal check_payable(const Fight *fight, CreatureId who, Cost cost);

Refusal choose_turn_cost(const Fight *fight, const Command *command, Plan *plan);
void pay(Fight *fight, const Command *command, const Plan *plan);

/* hands.c: what a character must stow and draw to attack with a weapon. */
Refusal plan_hands(const Fight *fight, const Command *command, Plan *plan);

/* limits.c */
Refusal check_available(const Fight *fight, CreatureId who, FeatureRef feature);
void spend_use(Fight *fight, CreatureId who, FeatureRef feature);
void recharge_features(Fight *fight, CreatureId who);

/* Do the names hold this feature, or the one that casts it? */
static inline bool is_among(const Fight *fight, NodeRef names, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    return names_include(fight->content, names, feature->key) ||
           (feature->via && names_include(fight->content, names, feature[-feature->via].key));
}

/* The name "attack" stands for every attack, and "melee" for every melee one. */
static inline bool is_any_attack(const Fight *fight, NodeRef names, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    return ((feature->attack || feature->unarmed) &&
            names_include(fight->content, names, id_key("attack"))) ||
           (feature->attack && feature->reach && names_include(fight->content, names, id_key("melee")));
}

static inline bool is_rest(const Fight *fight, FeatureRef ref)
{
    return feature_at(fight, ref)->steps && node_at(fight, feature_at(fight, ref)->steps)->kind == STEP_rest;
}

/* spells.c */
void change_slots(Fight *fight, CreatureId who, int level, int change);
Refusal check_spell(const Fight *fight, CreatureId caster, FeatureRef spell, int slot, int *slot_spent);
Casting casting_of(const Fight *fight, CreatureId caster, FeatureRef spell, int slot);
bool cast_spell(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                Casting *casting);
bool release_spell(Fight *fight, const Command *command, Casting *casting);

/* multiattack.c: how many attacks the action would still hold after this one, or -1 if it has no room. */
int attacks_left_after(const Fight *fight, CreatureId who, FeatureRef feature);

/* legal.c. The one judge of commands: options are whatever it accepts. It reads only what the actor knows. */
Refusal check_command(const Fight *fight, const Question *question, const Command *command, Plan *plan);

/* The commonest use of an action, which check_feature has no ground to refuse. */
static inline bool opens_with_plain_attack(const Fight *fight, const Question *question, CreatureId actor,
                                           FeatureRef with)
{
    const Creature *who = creature(fight, actor);
    return feature_at(fight, with)->plain && question->kind == ASK_TURN && actor == fight->world->turn &&
           who->acting &&
           !((who->paid & BIT(COST_ACTION)) | who->status | who->controlled | who->derived.borrows |
             (who->derived.modifier_kinds & (BIT(MODIFIER_rule) | BIT(MODIFIER_bars))) |
             fight->world->attacks_made.total | block_of(fight, actor)->character);
}

/* And for a plain attack, the commonest aim, which check_aim has no ground to refuse. */
static inline bool aims_plainly(const Fight *fight, const Command *command)
{
    return !(command->form | command->point_count | command->target_count) &&
           !has_had(fight->world, EFFECT_IMMUNITY) &&
           is_plain_blow(fight, command->actor, feature_at(fight, command->with), command->target) &&
           is_present(creature(fight, command->target));
}

/* The parts of that check: the feature and its cost, then the target apart from where it stands. */
Refusal check_feature(const Fight *fight, const Question *question, const Command *command, Plan *plan);
Refusal check_target_kind(const Fight *fight, CreatureId actor, FeatureRef with, CreatureId target);

/* aim.c: whom and where a feature is aimed at. */
Refusal check_aim(const Fight *fight, const Question *question, const Command *command);
Box casting_space(const Fight *fight, CreatureId actor, FeatureRef with); /* its own, or one lent to it */
Box distant_origin_of(const Fight *fight, CreatureId actor, FeatureRef with);

static inline Box origin_of(const Fight *fight, CreatureId actor, FeatureRef with)
{
    return feature_at(fight, with)->from_zone || has_rule(creature(fight, actor), RULE_SEES_BY_SUMMONS)
               ? distant_origin_of(fight, actor, with)
               : creature(fight, actor)->box;
}

CreatureId deliverer_of(const Fight *fight, CreatureId caster, FeatureRef with,
                        CreatureId target); /* of a touch that it cannot reach */
int range_of(const Fight *fight, CreatureId who, FeatureRef with, int feet);
MaybePoint remote_point(const Fight *fight, const Command *command);

/* The scope that a command would open, as its actor can judge it. It borrows `now` and `casting`. */
Scope foreseen_scope(const Fight *fight, const Command *command, MomentDetails *now, Casting *casting);

static inline int farthest_feet(const Feature *feature)
{
    return max_of(feature->reach, feature->long_range);
}

/* options.c. The visitor returns false to stop; so does this, if it was stopped. `verbs` is a set. */
typedef bool OptionVisitor(void *context, const Command *option);
bool visit_options(const Fight *fight, const Question *question, int verbs, OptionVisitor *visit,
                   void *context);

/* perform.c */
/* Asks in the middle of a rule, unless there is nothing to choose, and carries the answer out. False if the
 * creature passes. */
bool offer(Fight *fight, const Question *question, MomentDetails *now);

/* Carries out a command that a rule compels, if it is legal. */
Refusal compel_command(Fight *fight, const Question *question, const Command *command);

static inline Refusal precast(Fight *fight, const Command *command)
{
    return compel_command(fight, &(Question){.kind = ASK_PRECAST, .actor = command->actor}, command);
}

static inline Question turn_question(const World *world)
{
    return (Question){.kind = world->over ? ASK_NOTHING : ASK_TURN, .actor = world->turn};
}

/* Checks one command of a turn and plays on to the next decision of a turn. */
void play_command(Fight *fight, const Question *question, const Command *command);

#endif

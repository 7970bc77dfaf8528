#include "engine/scenario/party/mending.h"

#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/targets.h"

/* What a remedy costs the party, from the cheapest. */
typedef enum { PRICE_NONE, PRICE_USE, PRICE_SLOT, PRICE_ITEM, PRICES } Price;

/* A remedy is for those who have no more than this percentage of their Hit Points. */
static const int WORTH_IT_AT[PRICES] = {
    [PRICE_NONE] = 100, [PRICE_USE] = 75, [PRICE_SLOT] = 67, [PRICE_ITEM] = 50};

typedef struct {
    Fight *fight;
    const fray_scenario *scenario;
    const CreatureList *party;
    bool before_short_rest;
} Camp;

typedef struct {
    Command command;
    Price price;
    int gain; /* in hundredths of a Hit Point, for each level of slot that it takes */
} Remedy;

/* Returns NULL unless the feature can be used at leisure, on its user or on creatures that it names. */
static const Node *healing_step(const Fight *fight, const Feature *feature)
{
    const FeatureLimits *limits = &parent_feature(feature)->limits;
    bool is_aimed_simply =
        feature->aiming.kind <= AIM_ANY && !feature->aiming.area && !feature->aiming.corpse;
    bool needs_a_fight = feature->timing.moments || feature->cost == COST_REACTION ||
                         feature->cost == COST_LEGENDARY || feature->cost == COST_LAIR || limits->recharge ||
                         limits->once_a_round || limits->once_a_turn;
    if (!is_aimed_simply || needs_a_fight || feature->derived.hostile || feature->spell.concentration)
        return NULL;
    FOR_NODES (step, fight->content, feature->steps) {
        if (step->kind == STEP_heal)
            return step;
    }
    return NULL;
}

static bool is_forbidden(const Camp *camp, CreatureId healer, const Feature *feature)
{
    NodeRef never = member_behind(camp->scenario, camp->fight->world, healer)->style.never;
    return names_include(camp->fight->content, never, feature->key) ||
           names_include(camp->fight->content, never, parent_feature(feature)->key) ||
           names_include(camp->fight->content, never, (feature - feature->options.index)->key);
}

/* The lowest slot that would do, or 0 if it needs none or has none. */
static int slot_for(const Camp *camp, CreatureId healer, const Feature *feature)
{
    if (feature->kind != KIND_SPELL || feature->spell.slotless || !feature->spell.level)
        return 0;
    SlotKind kind = camp->before_short_rest ? SLOT_PACT : SLOT_PACT_FIRST;
    for (int level = feature->spell.level; level <= SLOT_LEVELS; level++) {
        if (slots_left(camp->fight, healer, level, kind) > 0)
            return level;
    }
    return 0;
}

static Price price_of(const Camp *camp, const Command *command)
{
    const Fight *fight = camp->fight;
    const Feature *feature = feature_at(fight, command->with);
    if (feature->kind == KIND_SPELL && !feature->spell.slotless && feature->spell.level)
        return camp->before_short_rest && command->slot ? PRICE_NONE : PRICE_SLOT;
    FeatureRef own = command->with - feature->options.index;
    if (!feature->limits.uses && !feature->limits.pool)
        own -= feature->spell.parent_distance;
    FeatureRef pool = pool_named(fight, command->actor, feature_at(fight, own)->limits.pool, own);
    const FeatureLimits *limits = &feature_at(fight, pool)->limits;
    if (!limits->uses)
        return PRICE_NONE;
    if (limits->recovers == RECOVERS_NEVER)
        return PRICE_ITEM;
    bool is_full = uses_left(fight, command->actor, pool) == limits->uses;
    bool comes_back = limits->recovers == RECOVERS_SHORT || (limits->recovers == RECOVERS_ONE && is_full);
    return camp->before_short_rest && comes_back ? PRICE_NONE : PRICE_USE;
}

static int missing_hp(const Creature *who)
{
    return who->max_hp - who->hp;
}

static bool needs(const Camp *camp, const Remedy *remedy, CreatureId id)
{
    const Creature *who = creature(camp->fight, id);
    if (!is_fighting(who) || missing_hp(who) <= 0 || has_rule(who, RULE_NO_HEALING) ||
        100 * who->hp > WORTH_IT_AT[remedy->price] * who->max_hp)
        return false;
    if (feature_at(camp->fight, remedy->command.with)->aiming.kind == AIM_SELF)
        return id == remedy->command.actor;
    return check_target_kind(camp->fight, remedy->command.actor, remedy->command.with, id) == ACCEPTED;
}

/* What the step would restore to the scope's target, in hundredths. */
static int gain_from(const Fight *fight, const Scope *scope, const Node *step)
{
    int gain = min_of(mean_amount(fight, scope, step->plain.value),
                      HUNDREDTHS * missing_hp(creature(fight, scope->target)));
    if (step->plain.detail) {
        FeatureRef pool = pool_named(fight, scope->source, step->plain.detail, 0);
        gain = min_of(gain, HUNDREDTHS * uses_left(fight, scope->source, pool));
    }
    return gain;
}

/* The patient comes first, and others who need it share a remedy that takes several. */
static void aim_remedy(const Camp *camp, Remedy *remedy, const Node *step, CreatureId patient)
{
    const Fight *fight = camp->fight;
    Command *command = &remedy->command;
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    scope.target = patient;
    int64_t gain = gain_from(fight, &scope, step);
    if (feature_at(fight, command->with)->aiming.kind != AIM_SELF) {
        int most = min_of(most_targets(fight, &scope), MAX_TARGETS);
        int count = 0;
        command->target = patient;
        command->targets[count++] = (uint16_t)patient;
        FOR_LISTED (id, camp->party) {
            if (count == most || id == patient || !needs(camp, remedy, id))
                continue;
            command->targets[count++] = (uint16_t)id;
            scope.target = id;
            gain += gain_from(fight, &scope, step);
        }
        command->target_count = count > 1 ? count : 0;
    }
    gain /= max_of(1, command->slot);
    remedy->gain = gain < INT32_MAX ? (int)gain : INT32_MAX;
}

/* Keeps the feature in `*best` if it is the cheaper, or as cheap and does more. */
static void consider(const Camp *camp, CreatureId healer, FeatureRef ref, CreatureId patient, Remedy *best)
{
    const Feature *feature = feature_at(camp->fight, ref);
    const Node *step = healing_step(camp->fight, feature);
    if (!step || is_forbidden(camp, healer, feature))
        return;
    Remedy remedy = {.command = {.verb = verb_for(feature),
                                 .actor = healer,
                                 .with = ref,
                                 .slot = slot_for(camp, healer, feature)}};
    remedy.price = price_of(camp, &remedy.command);
    if ((camp->before_short_rest && remedy.price != PRICE_NONE) || !needs(camp, &remedy, patient))
        return;
    aim_remedy(camp, &remedy, step, patient);
    bool is_better = remedy.price < best->price || (remedy.price == best->price && remedy.gain > best->gain);
    Question at_leisure = {.kind = ASK_PRECAST, .actor = healer};
    Plan plan;
    if (remedy.gain > 0 && is_better &&
        check_command(camp->fight, &at_leisure, &remedy.command, &plan) == ACCEPTED)
        *best = remedy;
}

/* Returns whether the patient has gained by it. */
static bool treat(const Camp *camp, CreatureId patient)
{
    Fight *fight = camp->fight;
    Remedy best = {.price = PRICES};
    FOR_LISTED (healer, camp->party) {
        if (!is_able(creature(fight, healer)))
            continue;
        FOR_OWN_IN (ref, fight, healer, FEATURES_USABLE)
            consider(camp, healer, ref, patient, &best);
    }
    if (best.price == PRICES)
        return false;
    int before = creature(fight, patient)->hp;
    fight->descents = 0;
    precast(fight, &best.command);
    return creature(fight, patient)->hp > before;
}

/* Whoever has the smallest share of its Hit Points, or NOBODY if no one is left to treat. */
static CreatureId worst_hurt(const Camp *camp, const bool *is_done_with)
{
    CreatureId worst = NOBODY;
    FOR_LISTED (id, camp->party) {
        const Creature *who = creature(camp->fight, id);
        const Creature *other = creature(camp->fight, worst);
        if (is_done_with[id] || who->status != STATUS_UP || missing_hp(who) <= 0)
            continue;
        if (!worst || (int64_t)who->hp * other->max_hp < (int64_t)other->hp * who->max_hp)
            worst = id;
    }
    return worst;
}

/* Ten minutes hold 100 rounds for each healer, which bounds healing that costs nothing. */
static void treat_all(const Camp *camp)
{
    enum { MOST_TREATMENTS_EACH = 100 };
    bool is_done_with[MAX_CREATURES + 1] = {false};
    for (int i = 0; i < MOST_TREATMENTS_EACH * camp->party->count; i++) {
        CreatureId patient = worst_hurt(camp, is_done_with);
        if (!patient)
            return;
        is_done_with[patient] = !treat(camp, patient);
    }
}

void mend_before_short_rest(Fight *fight, const fray_scenario *scenario, const CreatureList *party)
{
    treat_all(&(Camp){.fight = fight, .scenario = scenario, .party = party, .before_short_rest = true});
}

void mend(Fight *fight, const fray_scenario *scenario, const CreatureList *party)
{
    treat_all(&(Camp){.fight = fight, .scenario = scenario, .party = party});
}

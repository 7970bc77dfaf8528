#include "engine/rules/actions/reactions.h"

#include "engine/rules/actions/costs.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/turns/turns.h"

static bool never_provokes(const Creature *mover, Mode mode)
{
    return has_rule(mover, RULE_NEVER_PROVOKES) ||
           (mode == MODE_FLY && has_rule(mover, RULE_NEVER_PROVOKES_FLYING));
}

static ALWAYS_INLINE bool gets_an_opening(const Fight *fight, CreatureId watcher, CreatureId id, Box from,
                                          Box to)
{
    return are_enemies(fight, watcher, id) && leaves_reach(fight, watcher, from, to) &&
           can_take_opportunity(creature(fight, watcher)) && can_touch(fight, watcher, id) &&
           !block_of(fight, watcher)->object && !is_holding(fight, id, watcher);
}

bool step_could_provoke(const Fight *fight, CreatureId watcher, CreatureId id, Box from, Box to, Mode mode)
{
    return !never_provokes(creature(fight, id), mode) && gets_an_opening(fight, watcher, id, from, to);
}

void provoke(Fight *fight, CreatureId id, Box to, Mode mode)
{
    const Creature *mover = creature(fight, id);
    if (never_provokes(mover, mode))
        return;
    Box from = mover->box;
    FOR_FOES_OVER (watcher, fight->world, mover->side, extent_threatening(fight, from)) {
        if (!gets_an_opening(fight, watcher, id, from, to) || !can_see(fight, watcher, id))
            continue;
        if (mover->status != STATUS_UP || !same_point(corner_of(from), corner_of(mover->box)))
            return;
        offer(fight, &(Question){.kind = ASK_OPPORTUNITY, .actor = watcher, .other = id}, NULL);
    }
}

static bool hold_spell(Fight *fight, const Command *ready, Effect *effect)
{
    Command cast = {.verb = VERB_CAST, .actor = ready->actor, .with = ready->readied};
    Plan plan = {.cost = COST_ACTION};
    if (check_spell(fight, cast.actor, cast.with, ready->slot, &plan.slot) != ACCEPTED ||
        !cast_spell(fight, &(Question){.kind = ASK_TURN}, &cast, &plan, &effect->casting))
        return false;
    effect->casting.rounds = 0;
    effect->concentrator = cast.actor;
    concentrate(fight, cast.actor, cast.with);
    return true;
}

void run_ready(Fight *fight, Scope *scope, const Node *step)
{
    if (!scope->command)
        return;
    Effect effect = {.kind = EFFECT_READIED,
                     .bearer = scope->self,
                     .source = scope->self,
                     .feature = scope->feature,
                     .choice = scope->command->readied,
                     .cue = (int32_t)scope->command->cue,
                     .watched = scope->command->target};
    if (feature_at(fight, effect.choice)->kind == KIND_SPELL && !hold_spell(fight, scope->command, &effect))
        return;
    set_duration(fight, &effect, UNTIL_SOURCE_TURN_START, 0);
    begin_effect(fight, effect);
}

static bool is_cued(const Fight *fight, const Effect *readied, Cue cue, CreatureId actor)
{
    CreatureId who = readied->bearer;
    if (readied->kind != EFFECT_READIED || !can_react(creature(fight, who)) || !knows_of(fight, who, actor))
        return false;
    bool watches_actor = readied->watched ? readied->watched == actor : are_enemies(fight, who, actor);
    if (!watches_actor)
        return false;
    if (readied->cue != CUE_IN_RANGE)
        return readied->cue == (int32_t)cue;
    const Feature *feature = feature_at(fight, readied->choice);
    int feet = max_of(max_of(feature->attack.reach_feet, feature->aiming.range_feet),
                      node_at(fight, feature->aiming.area)->area.size);
    return (cue == CUE_MOVES || cue == CUE_IN_RANGE) &&
           feet_apart(fight, who, actor) <= max_of(feet, FEET_PER_SQUARE) &&
           has_line_to(fight, creature(fight, who)->box, creature(fight, actor)->box);
}

void cue_all_readied(Fight *fight, Cue cue, CreatureId actor)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        Effect readied = *row;
        if (!is_cued(fight, &readied, cue, actor) || !is_present(creature(fight, actor)) || is_decided(fight))
            continue;
        Question question = {
            .kind = ASK_READIED, .actor = readied.bearer, .other = actor, .feature = readied.choice};
        if (!readied.choice)
            question.feet = best_speed(creature(fight, readied.bearer));
        if (offer(fight, &question, NULL))
            end_effect(fight, readied.serial);
    }
}

void offer_legendary_actions(Fight *fight, CreatureId after)
{
    FOR_CREATURES (id, fight->world) {
        const Creature *who = creature(fight, id);
        if (has_rule(who, RULE_REACTS_EVERY_TURN) && (who->paid & BIT(COST_REACTION)))
            EMIT(fight, regains, .who = id, .value = COST_REACTION);
        if (id != after && who->derived.legendary && check_payable(fight, id, COST_LEGENDARY) == ACCEPTED &&
            !is_decided(fight))
            offer(fight, &(Question){.kind = ASK_LEGENDARY, .actor = id, .other = after}, NULL);
    }
}

bool offer_lair_actions(Fight *fight)
{
    bool offered = false;
    FOR_CREATURES (id, fight->world) {
        const Creature *who = creature(fight, id);
        if (!who->derived.legendary || !takes_lair_actions(block_of(fight, id)) ||
            who->lair_round == fight->world->round || who->status != STATUS_UP || is_decided(fight))
            continue;
        if (!offer(fight, &(Question){.kind = ASK_LAIR, .actor = id}, NULL))
            EMIT(fight, lair_turn, .who = id);
        offered = true;
    }
    return offered;
}

void run_move(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->self);
    const Amount *amount = &node_at(fight, step->grant.value)->amount;
    Question question = {.kind = ASK_MOVE,
                         .actor = scope->self,
                         .feature = scope->feature,
                         .feet = fixed_amount(fight, scope, step->grant.value),
                         .modes = step->grant.modes,
                         .safely = step->grant.safely,
                         .other = step->grant.at_target ? scope->target : NOBODY,
                         .toward_enemy = step->grant.toward || step->grant.at_target};
    /* In a move of a stated mode, "its Speed" is its speed in that mode. */
    if (amount->of == BIT(OF_SPEED) && question.modes) {
        int speed = who->stats.speeds[lowest_bit(question.modes)];
        question.feet = amount->flat + speed * amount->times / amount->over;
    }
    if (who->status == STATUS_UP && !is_decided(fight))
        offer(fight, &question, NULL);
    scope->origin = who->box;
}

void run_use(Fight *fight, Scope *scope, const Node *step)
{
    Question question = {.kind = ASK_USE,
                         .actor = scope->self,
                         .other = step->grant.toward ? scope->target : NOBODY,
                         .feature = scope->feature,
                         .names = step->grant.value};
    if (is_able(creature(fight, scope->self)) && !is_decided(fight))
        offer(fight, &question, NULL);
}

#include "engine/rules/turns/turns.h"

#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/turns/initiative.h"

enum { MOST_TURNS_A_ROUND = 10, SECOND_TURN_LATER_BY = 10 };

static int side_left(const Fight *fight)
{
    if (fight->world->settled)
        return fight->world->verdict;
    FOR_CREATURES (id, fight->world) {
        if (is_fighting(creature(fight, id)))
            return creature(fight, id)->side;
    }
    return NO_SIDE;
}

int turn_length(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    int cooldown = creature(fight, who->controlled ? who->rider : id)->cooldown;
    return cooldown ? cooldown : fight->settings.ticks_per_round;
}

int due_on_joining(const Fight *fight, CreatureId who, int rank)
{
    const World *world = fight->world;
    const Creature *latest = creature(fight, world->turn);
    bool passed = (latest->acting || latest->due > world->time) && rank <= latest->rank;
    return world->time + (passed || fight->settings.by_cooldown ? turn_length(fight, who) : 0);
}

static void fire_effects_made_by(Fight *fight, Moment by_source, CreatureId who)
{
    if (fight->world->hooks & BIT64(by_source)) {
        MomentDetails now = {0};
        FOR_EFFECTS_SO_FAR (row, fight->world) {
            if (row->source != who || is_zone(row) || is_decided(fight))
                continue;
            Effect effect = *row;
            run_effect_triggers(fight, &effect, by_source, NOBODY, &now);
        }
    }
    if (fight->world->zone_count)
        run_triggers_of_zone_maker(fight, by_source, who);
}

/* A creature picks the order of what happens at the start of its turn, and would let an ally's magic come
 * before its death save. */
static bool may_be_healed(const Fight *fight, CreatureId who)
{
    FOR_EFFECTS (effect, fight->world) {
        if (lasting_of(fight, effect)->triggers && effect->source &&
            !are_enemies(fight, who, effect->source) && (is_zone(effect) || effect->bearer == who))
            return true;
    }
    return false;
}

void start_turn(Fight *fight, CreatureId id)
{
    EMIT(fight, turn_starts, .who = id);
    if (RARELY(effect_count(fight->world))) {
        expire_at_turn_start(fight, id);
        resolve_consequences(fight);
    }
    bool dying = RARELY(creature(fight, id)->status == STATUS_DYING),
         aided = dying && may_be_healed(fight, id);
    if (dying && !aided)
        roll_death_save(fight, id);
    recharge_features(fight, id);
    fire_without_details(fight, WHEN_TURN_START, id, NOBODY);
    if (aided && creature(fight, id)->status == STATUS_DYING)
        roll_death_save(fight, id);
    if (RARELY(effect_count(fight->world)))
        fire_effects_made_by(fight, WHEN_SOURCE_TURN_START, id);
    TELL_STORY(fight, FRAY_AT_TURN_START, .who = id);
    resolve_consequences(fight);
}

/* A creature that ends its turn in the space of one at least its size falls Prone. */
static bool stumbles(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    FOR_CREATURES_OVER (other_id, fight->world, extent_around(who->box, 0)) {
        const Creature *other = creature(fight, other_id);
        if (other_id != id && boxes_overlap(who->box, other->box) && who->size <= other->size &&
            who->size != SIZE_TINY && !who->mount && !other->mount && !can_share(who, other) &&
            !can_share(other, who) && !is_out_of_the_way(fight, id, other_id))
            return !has_condition(who, PRONE);
    }
    return false;
}

/* A creature with two turns in the first round takes the second at a lower count, and then goes back to its
 * own place. */
static void schedule_in_first_round(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    bool second_is_next = who->turns == 1;
    int count = who->initiative;
    if (second_is_next)
        count -= SECOND_TURN_LATER_BY;
    else if (who->turns == 2)
        count++; /* It goes before others with its own count. */
    EMIT(fight, scheduled, .who = id,
         .scheduled = {.initiative = who->initiative,
                       .rank = rank_for(fight, id, count),
                       .due = second_is_next ? 0 : TICKS_PER_ROUND});
}

static void finish_turn(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    fire_without_details(fight, WHEN_TURN_END, id, NOBODY);
    if (RARELY(effect_count(fight->world)))
        fire_effects_made_by(fight, WHEN_SOURCE_TURN_END, id);
    if (RARELY(fight->board->flooded))
        hold_breath(fight, id);
    /* In a fight with no effect yet, nothing has stopped a move halfway. */
    if (RARELY(fight->world->last_serial | fight->world->watchful) && stumbles(fight, id))
        knock_prone(fight, id);
    if (RARELY(effect_count(fight->world))) {
        cue_readied(fight, CUE_ENDS_TURN, id);
        expire_at_turn_end(fight, id);
        resolve_consequences(fight);
    }
    if (RARELY(who->fate)) {
        apply_deferred_fate(fight, id);
        resolve_consequences(fight);
    }
    TELL_STORY(fight, FRAY_AT_TURN_END, .who = id);
    bool goes_again = has_rule(who, RULE_STOPS_TIME) && who->turns < MOST_TURNS_A_ROUND * fight->world->round;
    EMIT(fight, turn_ends, .who = id, .value = who->due + (goes_again ? 0 : turn_length(fight, id)));
    if (fight->world->round == 1 && has_rule(who, RULE_SECOND_FIRST_TURN) && who->turns <= 2 &&
        !fight->world->timed)
        schedule_in_first_round(fight, id);
}

void end_turn(Fight *fight)
{
    CreatureId leader = fight->world->turn;
    finish_turn(fight, leader);
    if (fight->world->watchful) { /* A mount may have shared the turn. */
        FOR_CREATURES (id, fight->world) {
            if (creature(fight, id)->acting)
                finish_turn(fight, id);
        }
    }
    if (fight->world->legends && !has_rule(creature(fight, leader), RULE_STOPS_TIME))
        offer_legendary_actions(fight, leader);
}

static void end_fight(Fight *fight, int winner)
{
    EMIT(fight, fight_ends, .value = winner);
    TELL_STORY(fight, FRAY_AT_END);
}

static void end_tick(Fight *fight)
{
    EMIT(fight, tick_ends, .value = fight->world->time);
    /* One may never have had its turn, such as a mount whose rider left. */
    FOR_CREATURES (id, fight->world) {
        if (creature(fight, id)->fate)
            apply_deferred_fate(fight, id);
    }
}

enum { LAIR_COUNT = 20 }; /* The lair loses ties. */

/* It may only end a tick, begin a round or let a lair act, since the story may answer a new round by changing
 * who is next. */
static void start_next_turn(Fight *fight)
{
    const World *world = fight->world;
    CreatureId id = next_due(world);
    const Creature *who = creature(fight, id);
    if (world->ticking && (!id || who->due > world->time)) {
        end_tick(fight);
        return;
    }
    int round =
        world->timed ? (who->due - 1) / fight->settings.ticks_per_round + 1 : who->due / TICKS_PER_ROUND + 1;
    /* If every turn of the round came before the lair's count, that comes last. */
    if (RARELY(world->legends) && world->round && round != world->round && offer_lair_actions(fight))
        return;
    if (round > fight->settings.round_limit) {
        end_fight(fight, NO_SIDE);
        return;
    }
    if (round != world->round) {
        EMIT(fight, round, .round = {.number = round, .time = who->due});
        TELL_STORY(fight, FRAY_AT_ROUND, .amount = round);
        if (fight->story)
            return;
    }
    if (RARELY(world->legends) && (world->timed || who->initiative < LAIR_COUNT) && offer_lair_actions(fight))
        return;
    if (world->timed && !world->ticking)
        EMIT(fight, tick, .value = who->due);
    start_turn(fight, id);
    if (creature(fight, who->mount)->controlled)
        start_turn(fight, who->mount);
}

void play_on(Fight *fight)
{
    while (!fight->world->over) {
        const Creature *who = creature(fight, fight->world->turn);
        if (is_decided(fight))
            end_fight(fight, side_left(fight));
        else if (!who->acting)
            start_next_turn(fight);
        else if (!is_present(who))
            end_turn(fight);
        else
            return;
    }
}

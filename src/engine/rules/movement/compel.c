/* What a creature is made to do, where no one is asked. */
#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/reach.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/turns/turns.h"

enum { LEVEL_DIRECTIONS = 8, MOST_STEPS = 400 };

static int64_t squared_distance(Box a, Box b)
{
    int64_t x = 2 * (a.x - b.x) + a.span - b.span, y = 2 * (a.y - b.y) + a.span - b.span;
    return x * x + y * y;
}

static bool stands_in_a_hazard(const Fight *fight, CreatureId who)
{
    FOR_EFFECTS (zone, fight->world) {
        if (is_zone(zone) && !zone->bearer && lasting_of(fight, zone)->triggers &&
            zone_affects(fight, zone, who, creature(fight, who)->box))
            return true;
    }
    return false;
}

/* The legal step that gets farthest from `from`, sparing hazards; or only the `fixed` direction. */
static NEVER_INLINE int next_step(const Fight *fight, const Question *question, Box from, int fixed,
                                  int *feet)
{
    Box own = creature(fight, question->actor)->box;
    int64_t best = fixed ? -1 : squared_distance(own, from);
    bool in_harm = stands_in_a_hazard(fight, question->actor);
    int direction = 0;
    for (int each = 1; each <= LEVEL_DIRECTIONS; each++) {
        Path path;
        Command move = {.verb = VERB_MOVE, .actor = question->actor, .direction = each};
        int64_t distance =
            squared_distance(box_at(point_plus(corner_of(own), direction_steps[each - 1]), own.span), from);
        if ((fixed && each != fixed) || distance <= best ||
            check_move(fight, question, &move, &path) != ACCEPTED ||
            (!fixed && !in_harm && path.strides[0].hazardous))
            continue;
        best = distance;
        direction = each;
        *feet = path.strides[0].feet;
    }
    return direction;
}

static void march(Fight *fight, Question *question, Box from, int fixed)
{
    const Creature *who = creature(fight, question->actor);
    for (int steps = 0; steps < MOST_STEPS && who->status == STATUS_UP && !is_decided(fight); steps++) {
        int feet = 0;
        Command move = {.verb = VERB_MOVE,
                        .actor = question->actor,
                        .direction = next_step(fight, question, from, fixed, &feet)};
        if (!move.direction || compel_command(fight, question, &move) != ACCEPTED)
            return;
        question->feet -= feet;
    }
}

/* The square that it can reach that is farthest from `from`, if that is farther than its own. */
static NEVER_INLINE bool find_way_around(const Fight *fight, const Question *question, Box from,
                                         Command *move)
{
    Box own = creature(fight, question->actor)->box;
    Mover mover;
    start_mover(&mover, fight, question, question->actor);
    if (mover.self->mount || mover.most_feet < mover.step_feet)
        return false;
    mover.provokes = false; /* Only hazards make a way unsafe, since it has no choice but to leave. */
    Reach reach;
    find_reach(&mover, FARTHEST_REACH_FEET, own.z, &reach);
    int64_t best = squared_distance(own, from);
    for (int row = reach.top; row <= reach.bottom; row++) {
        for (uint64_t left = reach.safe[row]; left; left &= left - 1) {
            Box there = box_at(reach_square(&reach, __builtin_ctzll(left), row), own.span);
            if (squared_distance(there, from) <= best ||
                squares_between(there, from) <= squares_between(own, from))
                continue;
            best = squared_distance(there, from);
            move->point = (MaybePoint){.at = corner_of(there), .given = true};
        }
    }
    return move->point.given;
}

/* It goes straight away while it can, and then round whatever has stopped it. */
static void run_from(Fight *fight, Question question, Box from)
{
    march(fight, &question, from, 0);
    Command move = {.verb = VERB_MOVE, .actor = question.actor};
    if (creature(fight, question.actor)->status == STATUS_UP && !is_decided(fight) &&
        find_way_around(fight, &question, from, &move))
        compel_command(fight, &question, &move);
}

static bool is_cornered(const Fight *fight, const Question *question, Box from)
{
    int feet = 0;
    Command move = {.verb = VERB_MOVE, .actor = question->actor};
    return !next_step(fight, question, from, 0, &feet) && !find_way_around(fight, question, from, &move);
}

/* The longest legal move on the way to `goal`. Its Path is off the stack again before that move is made. */
static NEVER_INLINE bool find_move_toward(const Fight *fight, const Question *question, Goal goal,
                                          Command *move)
{
    Mover mover;
    start_mover(&mover, fight, question, question->actor);
    lift_limits(&mover);
    Path path;
    if (!find_path(&mover, &goal, &path))
        return false;
    for (int length = path.length; length > 0; length--) {
        Plan plan;
        *move = (Command){
            .verb = VERB_MOVE, .actor = question->actor, .point = {path.strides[length - 1].to, true}};
        if (check_command(fight, question, move, &plan) == ACCEPTED)
            return true;
    }
    return false;
}

static void close_in(Fight *fight, const Question *question, CreatureId goal, int feet)
{
    Command move;
    if (goal &&
        find_move_toward(fight, question, (Goal){.box = creature(fight, goal)->box, .feet = feet}, &move))
        compel_command(fight, question, &move);
}

static NEVER_INLINE bool is_hazardous(const Fight *fight, const Question *question, const Command *move)
{
    Path path;
    if (check_move(fight, question, move, &path) != ACCEPTED || stands_in_a_hazard(fight, question->actor))
        return false;
    for (int i = 0; i < path.length; i++) {
        if (path.strides[i].hazardous)
            return true;
    }
    return false;
}

/* A hazard on the way gives it a chance to shake off the effect that drives it. */
static bool move_heedlessly(Fight *fight, const Question *question, const Command *move, int effect)
{
    const Effect *found = find_effect(fight->world, effect);
    if (found && is_hazardous(fight, question, move)) {
        Effect driver = *found;
        run_effect_triggers(fight, &driver, WHEN_ENTERS, NOBODY, &(MomentDetails){0});
    }
    if (effect && !find_effect(fight->world, effect))
        return false;
    return compel_command(fight, question, move) == ACCEPTED;
}

/* The level direction straight at a goal that is in the open and not yet beside it, or 0. */
static int direction_straight_at(const Fight *fight, Box own, Box goal)
{
    Point offset = box_offset(own, goal), way = {sign_of(offset.x), sign_of(offset.y), 0};
    if (max_of(abs(offset.x), abs(offset.y)) <= 1 || !has_line_to(fight, own, goal))
        return 0;
    for (int each = 1; each <= LEVEL_DIRECTIONS; each++) {
        if (same_point(direction_steps[each - 1], way))
            return each;
    }
    return 0;
}

/* It goes straight through hazards, and looks for another way only where that one is shut. */
static void make_beeline(Fight *fight, const Question *question, CreatureId goal, int effect)
{
    const Creature *who = creature(fight, question->actor);
    Command move = {.verb = VERB_MOVE, .actor = question->actor};
    for (int steps = 0; steps < MOST_STEPS && who->status == STATUS_UP && !is_decided(fight); steps++) {
        move.direction = direction_straight_at(fight, who->box, creature(fight, goal)->box);
        if (!move.direction || !move_heedlessly(fight, question, &move, effect))
            break;
    }
    Goal beside = {.box = creature(fight, goal)->box, .feet = FEET_PER_SQUARE};
    bool is_driven = who->status == STATUS_UP && (!effect || find_effect(fight->world, effect));
    if (is_driven && !is_decided(fight) && find_move_toward(fight, question, beside, &move))
        move_heedlessly(fight, question, &move, effect);
}

static bool use_by_name(Fight *fight, const Question *question, KnownName name, CreatureId target)
{
    FeatureRef with = find_feature(fight->content, block_of(fight, question->actor), known_key(name));
    return compel_command(
               fight, question,
               &(Command){.verb = VERB_USE, .actor = question->actor, .with = with, .target = target}) ==
           ACCEPTED;
}

/* It Dashes by its action, by any further action that it has, and by a Bonus Action if it can. */
static void dash_by_every_means(Fight *fight, const Question *question)
{
    enum { MOST_DASHES_BY_ACTION = 3 };
    int dashes = 0;
    while (dashes < MOST_DASHES_BY_ACTION && use_by_name(fight, question, NAME_DASH, NOBODY))
        dashes++;
    Command by_bonus = {
        .verb = VERB_USE,
        .actor = question->actor,
        .with = find_feature(fight->content, block_of(fight, question->actor), known_key(NAME_DASH)),
        .cost = COST_BONUS};
    compel_command(fight, question, &by_bonus);
}

/* Crawling is never faster than standing up first. */
static void stand_if_prone(Fight *fight, const Question *question)
{
    if (has_condition(creature(fight, question->actor), PRONE))
        use_by_name(fight, question, NAME_STAND, NOBODY);
}

static bool strike(Fight *fight, const Question *question, CreatureId target)
{
    FOR_OWN (ref, fight, question->actor) {
        Command attack = {.verb = VERB_ATTACK, .actor = question->actor, .with = ref, .target = target};
        if (feature_at(fight, ref)->attack.reach_feet >= feet_apart(fight, question->actor, target) &&
            feature_at(fight, ref)->cost == COST_ACTION &&
            compel_command(fight, question, &attack) == ACCEPTED)
            return true;
    }
    return !(creature(fight, question->actor)->paid & BIT(COST_ACTION)) &&
           use_by_name(fight, question, NAME_UNARMED_STRIKE, target);
}

static void lash_out(Fight *fight, const Question *question)
{
    CreatureList near;
    near.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (id != question->actor && is_present(creature(fight, id)) &&
            knows_of(fight, question->actor, id) &&
            is_within(fight, question->actor, id, block_of(fight, question->actor)->derived.reach_feet))
            near.ids[near.count++] = id;
    }
    if (near.count)
        strike(fight, question, near.ids[near.count > 1 ? roll_die(fight, near.count) - 1 : 0]);
}

static CreatureId nearest_in_sight(const Fight *fight, CreatureId who)
{
    CreatureId nearest = NOBODY;
    FOR_CREATURES (id, fight->world) {
        if (id != who && is_fighting(creature(fight, id)) && can_see(fight, who, id) &&
            (!nearest || feet_apart(fight, who, id) < feet_apart(fight, who, nearest)))
            nearest = id;
    }
    return nearest;
}

static void rampage(Fight *fight, const Question *question)
{
    for (CreatureId victim; !is_decided(fight) && (victim = nearest_in_sight(fight, question->actor));) {
        close_in(fight, question, victim, block_of(fight, question->actor)->derived.reach_feet);
        if (!strike(fight, question, victim))
            return;
    }
}

/* One with nowhere to go keeps its action. Neither has any movement left to come back by. */
static void flee(Fight *fight, Question question, Box from)
{
    if (!is_cornered(fight, &question, from)) {
        dash_by_every_means(fight, &question);
        stand_if_prone(fight, &question);
        run_from(fight, question, from);
    }
    const Creature *who = creature(fight, question.actor);
    if (is_able(who) && !is_decided(fight)) {
        stand_if_prone(fight, &question);
        EMIT(fight, exerts, .who = question.actor, .value = movement_left(who));
    }
}

/* Off its own turn, a creature moves by its Reaction, up to its Speed. */
void run_compel(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    const Effect *zone = zone_of(fight, scope), *running = running_effect(fight, scope);
    Box from = zone && !zone->bearer ? box_at(zone->at, 1) : creature(fight, scope->source)->box;
    Question question = {.kind = ASK_TURN, .actor = scope->target};
    if (step->value == COMPEL_RECOIL ? !can_react(who) : !who->acting || who->status != STATUS_UP)
        return;
    switch ((Compulsion)step->value) {
    case COMPEL_FLEE:
        flee(fight, question, from);
        break;
    case COMPEL_RETREAT:
        stand_if_prone(fight, &question);
        run_from(fight, question, from);
        break;
    case COMPEL_RECOIL:
        EMIT(fight, pays, .who = scope->target, .value = COST_REACTION);
        run_from(
            fight,
            (Question){.kind = ASK_MOVE,
                       .actor = scope->target,
                       .feet = has_condition(who, PRONE) ? who->stats.speeds[MODE_WALK] : best_speed(who)},
            from);
        break;
    case COMPEL_APPROACH:
        stand_if_prone(fight, &question);
        close_in(fight, &question, scope->source, FEET_PER_SQUARE);
        break;
    case COMPEL_BEELINE:
        if (scope->source)
            make_beeline(fight, &question, scope->source, scope->effect);
        break;
    case COMPEL_MARCH:
        stand_if_prone(fight, &question);
        march(fight, &question, from, running ? clamp(running->count, 1, LEVEL_DIRECTIONS) : 1);
        break;
    case COMPEL_WANDER:
        march(fight, &question, from, 2 * roll_die(fight, 4) - 1);
        break;
    case COMPEL_LASH_OUT:
        lash_out(fight, &question);
        break;
    case COMPEL_RAMPAGE:
        stand_if_prone(fight, &question);
        rampage(fight, &question);
        break;
    case COMPEL_DODGE:
        use_by_name(fight, &question, NAME_DODGE, NOBODY);
        break;
    }
}

static const Cost cost_of_resource[] = {COST_ACTION, COST_BONUS, COST_REACTION};

void run_spend(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *who = creature(fight, scope->target);
    FOR_BITS (resource, step->value) {
        if (resource == RESOURCE_MOVEMENT)
            EMIT(fight, exerts, .who = scope->target, .value = movement_left(who));
        else if (!(who->paid & BIT(cost_of_resource[resource])))
            EMIT(fight, pays, .who = scope->target, .value = (int32_t)cost_of_resource[resource]);
    }
}

void run_regain(Fight *fight, Scope *scope, const Node *step)
{
    FOR_BITS (resource, step->value) {
        if (resource == RESOURCE_MOVEMENT)
            EMIT(fight, dashes, .who = scope->target);
        else
            EMIT(fight, regains, .who = scope->target, .value = (int32_t)cost_of_resource[resource]);
    }
}

void run_spend_feet(Fight *fight, Scope *scope, const Node *step)
{
    EMIT(fight, exerts, .who = scope->target, .value = step->value);
}

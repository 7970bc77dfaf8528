#include "engine/rules/actions/options.h"

#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/actions/sifting.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/movement/jump.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"

enum { NO_SKILL = -1 };

typedef struct {
    const Fight *fight;
    const Question *question;
    int verbs;
    OptionVisitor *visit;
    void *context;
    bool stopped;
    bool wants_one_of_each, has_its_one; /* With the second, it is stopped only until the next feature. */
    bool is_quick; /* it may pass over what is sure to be refused, and not check again what is sure to pass */
    Sieve sieve;
    int best_skill; /* of the actor, or NO_SKILL until it is needed */
    Plan plan;
} Lister;

static bool offer_option(Lister *lister, const Command *command)
{
    lister->stopped = !lister->visit(lister->context, command);
    if (lister->wants_one_of_each && command->with && !lister->stopped)
        lister->stopped = lister->has_its_one = true;
    return true;
}

/* A feature is proposed only once check_feature has passed it, and only a weapon's cost hangs on its target.
 */
static bool is_legal(Lister *lister, const Command *command)
{
    const Fight *fight = lister->fight;
    if (lister->is_quick && command->with && !feature_at(fight, command->with)->gear.properties)
        return check_particulars(fight, lister->question, command) == ACCEPTED;
    return check_command(fight, lister->question, command, &lister->plan) == ACCEPTED;
}

static bool propose(Lister *lister, const Command *command)
{
    return !lister->stopped && is_legal(lister, command) && offer_option(lister, command);
}

enum { MOST_POINTS_OFFERED = 64 };

/* The points at which one feature has been offered so far. */
typedef struct {
    int count;
    Point squares[MOST_POINTS_OFFERED];
    const Mover *jumper; /* if it is the ordinary jump */
    int most_squares;    /* across, beyond which every point would be refused */
} Offered;

static bool propose_point(Lister *lister, Command *command, Point own, Point at, Offered *offered)
{
    Point offset = point_minus(at, own);
    if (max_of(abs(offset.x), abs(offset.y)) > offered->most_squares)
        return false;
    for (int i = 0; i < offered->count; i++) {
        if (same_point(offered->squares[i], at))
            return true;
    }
    if (offered->count == COUNT_OF(offered->squares) || lister->stopped)
        return false;
    command->point = (MaybePoint){at, true};
    if (offered->jumper && !longest_axis(offset))
        return false;
    if (offered->jumper && is_clear_run(offered->jumper, offset))
        offer_option(lister, command);
    else if (!propose(lister, command))
        return false;
    offered->squares[offered->count++] = at;
    return true;
}

static bool is_known_foe(const Fight *fight, CreatureId actor, CreatureId other)
{
    return are_enemies(fight, actor, other) && is_present(creature(fight, other)) &&
           knows_of(fight, actor, other);
}

/* Of the many squares, a useful few: at each foe for an area; else beside each foe, and as far as it goes
 * in each direction. */
static void propose_points(Lister *lister, Command command, int feet, bool at_foes)
{
    const Fight *fight = lister->fight;
    Box own = origin_of(fight, command.actor, command.with);
    Offered offered; /* Its squares are not worth clearing. */
    offered.count = 0;
    offered.jumper = NULL;
    offered.most_squares = MAX_BOARD_SIDE;
    Mover jumper;
    if (lister->is_quick && is_ordinary_jump(fight, command.with)) {
        start_mover(&jumper, fight, &(Question){.kind = ASK_TURN}, command.actor);
        offered.jumper = &jumper;
        offered.most_squares = min_of(longest_jump_squares(&jumper), feet / FEET_PER_SQUARE);
        if (offered.most_squares == NO_JUMP)
            return;
    }
    FOR_CREATURES (id, fight->world) {
        Box foe = creature(fight, id)->box;
        if (!is_known_foe(fight, command.actor, id))
            continue;
        Point offset = box_offset(own, foe);
        Point beside = {offset.x - sign_of(offset.x), offset.y - sign_of(offset.y),
                        offset.z - sign_of(offset.z)};
        propose_point(lister, &command, corner_of(own),
                      at_foes ? nearest_square(foe, corner_of(own)) : point_plus(corner_of(own), beside),
                      &offered);
    }
    if (at_foes && offered.count)
        return;
    for (int i = 0; i < COMPASS_DIRECTIONS && !lister->stopped; i++) {
        Point step = direction_steps[i];
        int squares =
            min_of(feet / FEET_PER_SQUARE + own.span - 1, max_of(fight->board->width, fight->board->height));
        squares = min_of(squares, offered.most_squares);
        while (squares > 0 && !propose_point(lister, &command, corner_of(own),
                                             square_along(corner_of(own), step, squares), &offered))
            squares--;
    }
}

static void propose_around(Lister *lister, Command command)
{
    Box own = creature(lister->fight, command.actor)->box;
    for (int y = own.y - 1; y <= own.y + own.span; y++) {
        for (int x = own.x - 1; x <= own.x + own.span; x++) {
            command.point = (MaybePoint){{x, y, max_of(0, own.z)}, true};
            propose(lister, &command);
        }
    }
}

/* Aims at as many foes, or as many allies, as the feature takes. */
static void propose_group(Lister *lister, Command command, bool foes)
{
    const Fight *fight = lister->fight;
    FOR_CREATURES (id, fight->world) {
        if (are_enemies(fight, command.actor, id) != foes || command.target_count == MAX_TARGETS)
            continue;
        command.targets[command.target_count++] = (uint16_t)id;
        if (check_command(fight, lister->question, &command, &lister->plan) != ACCEPTED)
            command.target_count--;
    }
    if (command.target_count > 1)
        propose(lister, &command);
}

/* A hidden foe is aimed at where it was last known to be. */
static void propose_target(Lister *lister, Command *command, CreatureId id)
{
    bool known = knows_of(lister->fight, command->actor, id);
    command->target = known ? id : NOBODY;
    command->point = (MaybePoint){.at = creature(lister->fight, id)->last_known, .given = !known};
    propose(lister, command);
}

static void propose_targets(Lister *lister, Command command)
{
    const Fight *fight = lister->fight;
    const Question *question = lister->question;
    const FeatureAiming *aiming = &feature_at(fight, command.with)->aiming;
    if (aiming->most_targets) {
        propose_group(lister, command, true);
        propose_group(lister, command, false);
    }
    if (question->kind == ASK_OPPORTUNITY && question->other && !creature(fight, question->other)->rider) {
        propose_target(lister, &command, question->other);
    } else {
        FOR_ROSTER_PAGES (base, fight->world) {
            uint64_t left = possible_targets(fight, question, &command, base);
            for (; left && !lister->stopped; left &= left - 1)
                propose_target(lister, &command, base + __builtin_ctzll(left));
        }
    }
    command.target = NOBODY;
    if (aiming->remote_feet)
        propose_points(lister, command, aiming->range_feet, true);
}

/* Readies a move, and then each feature. */
static void propose_plans(Lister *lister, Command command)
{
    propose(lister, &command);
    FOR_OWN (ref, lister->fight, command.actor) {
        command.readied = ref;
        if (!feature_at(lister->fight, ref)->options.index)
            propose(lister, &command);
    }
}

/* Names each weapon that fits. If none does, there may still be another's to pick up. */
static void propose_weapons(Lister *lister, Command command)
{
    bool any = false;
    FOR_WEAPONS(ref, lister->fight, command.actor)
    {
        command.readied = ref;
        any |= propose(lister, &command);
    }
    command.readied = 0;
    if (!any)
        propose(lister, &command);
}

static int best_skill(Lister *lister, CreatureId actor)
{
    if (lister->best_skill != NO_SKILL)
        return lister->best_skill;
    const Block *block = block_of(lister->fight, actor);
    int best_bonus = INT32_MIN;
    for (int skill = 0; skill < SKILLS; skill++) {
        int bonus = block_skill(block, skill);
        if (bonus > best_bonus) {
            best_bonus = bonus;
            lister->best_skill = skill;
        }
    }
    return lister->best_skill;
}

/* As a set, which is empty if it is proficient in no skill. */
static int best_proficiency(const Block *block)
{
    int best = NO_SKILL;
    for (int skill = 0; skill < SKILLS; skill++) {
        if (block->skills[skill] != UNSET && (best == NO_SKILL || block->skills[skill] > block->skills[best]))
            best = skill;
    }
    return best == NO_SKILL ? 0 : BIT(best);
}

/* Returns whether it can pay. */
static bool propose_aims(Lister *lister, const Command *unaimed)
{
    const Feature *feature = feature_at(lister->fight, unaimed->with);
    Refusal refusal = check_feature(lister->fight, lister->question, unaimed, &lister->plan);
    bool may_be_thrown = refusal == REFUSED_not_in_hand && (feature->gear.properties & BIT(GEAR_THROWN));
    if (refusal != ACCEPTED && !may_be_thrown) {
        note_refusal(&lister->sieve, unaimed->with, refusal);
        return false;
    }
    Command command = *unaimed;
    if (feature->aiming.needs == NEEDS_SKILL)
        command.skills = BIT(best_skill(lister, command.actor));
    if (feature->aiming.needs == NEEDS_PROFICIENCY) {
        command.skills = best_proficiency(true_block_of(lister->fight, command.actor));
        if (!command.skills)
            return true;
    }
    command.target = feature->aiming.kind == AIM_CAUSE ? lister->question->other : NOBODY;
    if (feature->aiming.needs == NEEDS_PLAN)
        propose_plans(lister, command);
    else if (feature->aiming.needs == NEEDS_WEAPON)
        propose_weapons(lister, command);
    else if (feature->aiming.kind == AIM_SELF || feature->aiming.kind == AIM_CAUSE)
        propose(lister, &command);
    else if (feature->aiming.kind != AIM_POINT)
        propose_targets(lister, command);
    else if (!feature->aiming.area && feature->aiming.range_feet <= FEET_PER_SQUARE)
        propose_around(lister, command);
    else
        propose_points(lister, command, max_of(feature->aiming.range_feet, FEET_PER_SQUARE),
                       feature->aiming.area || feature->derived.lays_zone);
    return true;
}

/* A Pact slot is spent unless the command says otherwise, so where there are both kinds, the other is listed
 * too. Returns whether it can pay. */
static bool propose_kinds_of_slot(Lister *lister, Command command, int level)
{
    const Fight *fight = lister->fight;
    if (!propose_aims(lister, &command))
        return false;
    if (slots_left(fight, command.actor, level, SLOT_PACT) &&
        slots_left(fight, command.actor, level, SLOT_ORDINARY)) {
        command.slot_kind = SLOT_ORDINARY;
        propose_aims(lister, &command);
    }
    return true;
}

/* Every slot that makes a difference: the lowest that it has, its Pact slots, and any that add to the spell.
 */
static void propose_slots(Lister *lister, const Command *usual)
{
    const Feature *feature = feature_at(lister->fight, usual->with);
    const FeatureSpell *spell = &feature->spell;
    if (feature->kind != KIND_SPELL || spell->slotless || !spell->level) {
        propose_aims(lister, usual);
        return;
    }
    int lowest = max_of(spell->level, spell->slot);
    int pact_level = true_block_of(lister->fight, usual->actor)->spellcasting.pact_level;
    Command command = *usual;
    bool can_pay = propose_kinds_of_slot(lister, command, lowest);
    for (command.slot = lowest + 1; command.slot <= SLOT_LEVELS && !lister->stopped; command.slot++) {
        if (!can_pay || spell->upcasts || command.slot == pact_level)
            can_pay |= propose_kinds_of_slot(lister, command, command.slot);
    }
}

static void propose_feature(Lister *lister, CreatureId actor, FeatureRef ref)
{
    const Feature *feature = feature_at(lister->fight, ref);
    Verb verb = verb_for(feature);
    if (lister->stopped || !(lister->verbs & BIT(verb)) ||
        !(feature->derived.usable || feature->timing.moments))
        return;
    Command command = {.verb = verb, .actor = actor, .with = ref};
    propose_slots(lister, &command);
    command.cost = feature->cost == COST_BONUS ? COST_ACTION : COST_BONUS;
    if (has_grants(lister->fight, actor) && lister->question->kind == ASK_TURN && !lister->stopped)
        propose_slots(lister, &command);
    if (lister->has_its_one)
        lister->stopped = lister->has_its_one = false;
}

/* The same as proposing each direction, with one Mover for them all. */
static void offer_steps(Lister *lister, CreatureId actor)
{
    Mover mover;
    start_mover(&mover, lister->fight, lister->question, actor);
    if (mover.self->mount || mover.most_feet < mover.step_feet)
        return;
    Command command = {.verb = VERB_MOVE, .actor = actor};
    int directions = is_bound_to_the_floor(&mover) ? COMPASS_DIRECTIONS : DIRECTIONS;
    for (command.direction = 1; command.direction <= directions && !lister->stopped; command.direction++) {
        Point step = direction_steps[command.direction - 1];
        Stride stride;
        if (is_clear_run(&mover, step) || check_step(&mover, step, &stride) == ACCEPTED)
            offer_option(lister, &command);
    }
}

static void propose_moves(Lister *lister, CreatureId actor)
{
    const Question *question = lister->question;
    if (lister->is_quick && !question->toward_enemy) {
        offer_steps(lister, actor);
    } else {
        for (int direction = 1; direction <= DIRECTIONS; direction++)
            propose(lister, &(Command){.verb = VERB_MOVE, .actor = actor, .direction = direction});
    }
    /* A granted move is one command, so single steps are not enough. */
    if (question->kind != ASK_TURN && !lister->stopped)
        propose_points(lister, (Command){.verb = VERB_MOVE, .actor = actor}, question->feet, false);
}

static void turn_to(Lister *lister, CreatureId actor)
{
    lister->is_quick = !lister->fight->short_cuts_off && actor == lister->question->actor;
    lister->sieve = (Sieve){.fight = lister->fight, .actor = actor};
    lister->best_skill = NO_SKILL;
}

static void propose_for(Lister *lister, CreatureId actor)
{
    const Fight *fight = lister->fight;
    const Question *question = lister->question;
    turn_to(lister, actor);
    if (question->kind == ASK_FEATURE) {
        FOR_BITS (option, question->options)
            propose_feature(lister, actor, question->feature + option);
        return;
    }
    FeatureGroup group = question->kind == ASK_RETARGET ? FEATURES_ALL : FEATURES_USABLE;
    FOR_OWN_IN (ref, fight, actor, group) {
        propose_feature(lister, actor, ref);
        if (lister->stopped)
            return;
    }
    FeatureRange standard = fight->content->index.standard;
    if (lister->is_quick)
        lister->sieve = sieve_for(fight, question);
    for (FeatureRef ref = standard.first; ref < standard.first + standard.count; ref++) {
        if (lister->stopped)
            return;
        if (lister->is_quick && is_sifted_out(&lister->sieve, feature_at(fight, ref)))
            continue;
        if (!find_own_feature(fight->content, block_of(fight, actor), feature_at(fight, ref)->key))
            propose_feature(lister, actor, ref);
    }
    if ((lister->verbs & BIT(VERB_MOVE)) && (question->kind == ASK_TURN || question->feet))
        propose_moves(lister, actor);
}

/* Its plan is large, and is not worth clearing. */
static void start_lister(Lister *lister, const Fight *fight, const Question *question, OptionVisitor *visit,
                         void *context)
{
    lister->fight = fight;
    lister->question = question;
    lister->verbs = ~0;
    lister->visit = visit;
    lister->context = context;
    lister->stopped = lister->wants_one_of_each = lister->has_its_one = false;
}

static bool propose_all(Lister *lister)
{
    const Fight *fight = lister->fight;
    const Question *question = lister->question;
    if (question->kind == ASK_NOTHING)
        return true;
    propose_for(lister, question->actor);
    CreatureId mount = creature(fight, question->actor)->mount;
    if (question->kind == ASK_TURN && creature(fight, mount)->controlled)
        propose_for(lister, mount);
    Verb closing = question->kind == ASK_TURN ? VERB_END_TURN : VERB_PASS;
    if (lister->verbs & BIT(closing))
        propose(lister, &(Command){.verb = closing, .actor = question->actor});
    return !lister->stopped;
}

bool visit_options(const Fight *fight, const Question *question, int verbs, OptionVisitor *visit,
                   void *context)
{
    Lister lister;
    start_lister(&lister, fight, question, visit, context);
    lister.verbs = verbs;
    return propose_all(&lister);
}

bool visit_one_of_each(const Fight *fight, const Question *question, OptionVisitor *visit, void *context)
{
    Lister lister;
    start_lister(&lister, fight, question, visit, context);
    lister.wants_one_of_each = true;
    return propose_all(&lister);
}

bool visit_uses_of(const Fight *fight, const Question *question, CreatureId actor, FeatureRef with,
                   OptionVisitor *visit, void *context)
{
    Lister lister;
    start_lister(&lister, fight, question, visit, context);
    turn_to(&lister, actor);
    propose_feature(&lister, actor, with);
    return !lister.stopped;
}

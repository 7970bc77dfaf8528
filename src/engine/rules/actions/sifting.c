#include "engine/rules/actions/sifting.h"

#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/stride.h"

static bool is_standard(const Fight *fight, FeatureRef with)
{
    FeatureRange standard = fight->content->index.standard;
    return with >= standard.first && with < standard.first + standard.count;
}

static bool starts_with(const Fight *fight, const Feature *feature, int kind)
{
    return feature->steps && node_at(fight, feature->steps)->kind == kind;
}

Sieve sieve_for(const Fight *fight, const Question *question)
{
    const World *world = fight->world;
    Sieve sieve = {.fight = fight, .actor = question->actor, .has_company = question->kind == ASK_PRECAST};
    Extent beside = extent_around(creature(fight, question->actor)->box, 1);
    FOR_ROSTER_PAGES (base, world) {
        uint64_t near = creatures_over(world, base, beside) | creatures_in_group(world, base, GROUP_HIDDEN);
        sieve.has_company |= (near & ~only_creature(question->actor, base)) != 0;
    }
    FOR_EFFECTS (effect, world) {
        sieve.is_any_held |= effect->kind == EFFECT_GRAPPLE || lasting_of(fight, effect)->escape;
        sieve.holds_any |= (effect->conditions & BIT(GRAPPLED)) && effect->source == sieve.actor;
    }
    return sieve;
}

/* An unarmed attack may still fit into an Attack action that has begun. */
static bool takes_a_whole_action(const Feature *action)
{
    return action->cost == COST_ACTION && !action->attack.unarmed;
}

void note_refusal(Sieve *sieve, FeatureRef with, Refusal refusal)
{
    const Fight *fight = sieve->fight;
    sieve->lacks_action |= refusal == REFUSED_no_action && is_standard(fight, with) &&
                           takes_a_whole_action(feature_at(fight, with)) && !has_grants(fight, sieve->actor);
}

bool is_sifted_out(const Sieve *sieve, const Feature *action)
{
    const Fight *fight = sieve->fight;
    const Creature *who = creature(fight, sieve->actor);
    if (sieve->lacks_action && takes_a_whole_action(action))
        return true;
    if (starts_with(fight, action, STEP_escape))
        return !sieve->is_any_held;
    if (!sieve->has_company && action->aiming.kind == AIM_OTHER && farthest_feet(action) <= FEET_PER_SQUARE)
        return true;
    if (!action->steps)
        return false;
    switch (node_at(fight, action->steps)->kind) {
    case STEP_release:
        return !sieve->holds_any;
    case STEP_work_door:
        return !(fight->board->kinds & CELL_DOOR) && !fight->board->objects.count;
    case STEP_handle:
        return !block_of(fight, sieve->actor)->character && !fight->world->sections[SECTION_THINGS].count;
    case STEP_stand:
        return !has_condition(who, PRONE);
    case STEP_dismount:
        return !who->mount;
    case STEP_stop_concentrating:
        return !who->concentrating;
    case STEP_rest:
        return true; /* No question is asked once the fight is over. */
    default:
        return false;
    }
}

bool is_bound_to_the_floor(const Mover *mover)
{
    return mover->plain && mover->self->box.z == 0 && !mover->ground.board->roofed &&
           mover->feet_left[MODE_FLY] < 0 && mover->feet_left[MODE_BURROW] < 0;
}

bool is_ordinary_jump(const Fight *fight, FeatureRef with)
{
    return is_standard(fight, with) && starts_with(fight, feature_at(fight, with), STEP_jump);
}

static uint64_t everyone_in_page(const World *world, CreatureId base)
{
    int count = min_of(ROSTER_PAGE_SIZE, creature_end(world) - base);
    uint64_t everyone = ~UINT64_C(0) >> (ROSTER_PAGE_SIZE - count);
    return base ? everyone : everyone & ~bit_of(NOBODY);
}

/* Is its range just the distance from its user's space to its target's? */
static bool has_plain_range(const Fight *fight, const Question *question, const Feature *feature)
{
    return feature->kind != KIND_SPELL && question->kind != ASK_PRECAST && !feature->aiming.remote_feet &&
           !feature->aiming.corpse && !starts_with(fight, feature, STEP_escape);
}

uint64_t possible_targets(const Fight *fight, const Question *question, const Command *command,
                          CreatureId base)
{
    const World *world = fight->world;
    const Feature *feature = feature_at(fight, command->with);
    if (fight->short_cuts_off || !has_plain_range(fight, question, feature))
        return everyone_in_page(world, base);
    Extent range = extent_around(origin_of(fight, command->actor, command->with),
                                 farthest_feet(feature) / FEET_PER_SQUARE);
    uint64_t possible = creatures_over(world, base, range) | creatures_in_group(world, base, GROUP_HIDDEN);
    if (feature->aiming.kind == AIM_OTHER)
        possible &= ~only_creature(command->actor, base);
    return possible & everyone_in_page(world, base);
}

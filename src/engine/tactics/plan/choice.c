#include "engine/tactics/plan/choice.h"

#include "engine/dice/rng.h"
#include "engine/tactics/plan/openers.h"

int feet_to_move(const Planner *planner)
{
    const Thought *thought = &planner->thought;
    if (thought->is_foreseeing)
        return MAX_FEET;
    if (thought->question->kind != ASK_TURN || planner->stays_put ||
        would_lose_action_by_moving(thought->view))
        return 0;
    return view_feet_left(thought->view, thought->question);
}

void add_choice(Planner *planner, const Choice *choice)
{
    if (choice->hope <= 0)
        return;
    if (planner->count < MOST_CHOICES) {
        planner->choices[planner->count++] = *choice;
        return;
    }
    Choice *least = NULL;
    for (Choice *other = planner->choices; other < planner->choices + MOST_CHOICES; other++) {
        if (other->state == CHOICE_LISTED && (!least || other->hope < least->hope))
            least = other;
    }
    if (least && least->hope < choice->hope)
        *least = *choice;
}

/* From -1 to 1, and the same throughout one turn, so that it does not change its mind halfway. */
static float whim_about(const Thought *thought, const Command *command)
{
    enum { STEPS = 1024 };
    uint64_t turn = (uint64_t)view_self(thought->view)->turns * MAX_CREATURES + (uint64_t)thought->view->self;
    uint64_t what = (uint64_t)(uint32_t)view_feature(thought->view, command->with)->key * MAX_CREATURES +
                    (uint64_t)named_target(command, 0);
    return (float)(rng_mix(rng_mix(thought->seed + turn) + what) % STEPS) * 2 / STEPS - 1;
}

bool is_in_force(const View *view, const Feature *feature)
{
    for (const Effect *effect = NULL; (effect = view_next_known_effect(view, effect));) {
        if (effect->source == view->self && view_feature(view, effect->feature)->key == feature->key)
            return true;
    }
    return false;
}

bool is_a_rescue(const Thought *thought, const Choice *choice)
{
    CreatureId target = named_target(&choice->command, 0);
    return target && view_knows(thought->view, target) && !thought->situation.all[target].seen.fighting;
}

/* Nobody overlooks a fallen friend. */
static bool is_overlooked(const Thought *thought, const Choice *choice)
{
    if ((choice->expense.cost != COST_BONUS && choice->expense.cost != COST_REACTION) ||
        is_a_rescue(thought, choice))
        return false;
    Command on_anyone = {.with = choice->command.with};
    return whim_about(thought, &on_anyone) < 2 * thought->weights->oversight - 1;
}

/* A round of attacks is a surer thing than what works over time, or only patches a friend up. */
static bool lays_down_its_arms(const Planner *planner, const Choice *choice)
{
    const Feature *feature = feature_of(planner, choice);
    const Profile *profile = planner->thought.situation.self->profile;
    const Routine *routine = profile->prefers_melee ? &profile->melee : &profile->ranged;
    if (feature->cost != COST_ACTION || routine->attacks <= 1 || routine->by_spell ||
        is_a_rescue(&planner->thought, choice))
        return false;
    if (feature->kind != KIND_SPELL && !view_self(planner->thought.view)->player)
        return false;
    return !feature->attack.kind && (!feature->derived.harmful || feature->derived.lays_zone);
}

static bool is_a_hindrance(const Feature *feature)
{
    return feature->derived.hostile && !feature->derived.harmful;
}

float as_judged(Planner *planner, const Choice *choice, float worth)
{
    enum { TURNS_FOR_AN_OPENER = 100 };
    Thought *thought = &planner->thought;
    float judged = worth;
    if (thought->weights->oversight > 0 && is_overlooked(thought, choice))
        judged = 0;
    if (thought->weights->whim > 0 && thought->question->kind == ASK_TURN)
        judged *= 1 + thought->weights->whim * whim_about(thought, &choice->command);
    if (lays_down_its_arms(planner, choice))
        judged *= thought->weights->distraction * (is_a_hindrance(feature_of(planner, choice)) ? 0.7F : 1);
    /* A hold or a shove takes a blow's place, and a table wants a clear reason for that. */
    if (feature_of(planner, choice)->attack.unarmed && !feature_of(planner, choice)->derived.harmful)
        judged *= thought->weights->distraction / 2;
    /* It has come here to strike or to help, and does not lightly change its mind. Nor does it lightly leave
     * a friend down whom it could raise on the side. */
    CreatureId target = named_target(&choice->command, 0);
    bool is_for_another =
        feature_of(planner, choice)->derived.hostile || (target && target != thought->view->self);
    if (choice->group == MAIN_CHOICES ? planner->stays_put && is_for_another : is_a_rescue(thought, choice))
        judged *= thought->weights->resolve;
    judged -= choice->price;
    if (RARELY(thought->style->open_with) && worth >= 0 && choice->price < -FORBIDDEN)
        judged += (float)(TURNS_FOR_AN_OPENER * opening_rank(thought, choice)) *
                  thought->situation.self->turn_worth;
    return judged;
}

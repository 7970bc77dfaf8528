#include "engine/tactics/players/search.h"

#include "engine/dice/rng.h"
#include "engine/tactics/plan/placing.h"

enum { HORIZON_ROUNDS = 1, MOST_PLANS = 4 };

typedef struct {
    Command move, act; /* `move` has no actor if it acts from where it stands */
    float score;       /* as `smart` weighs it */
    float total;       /* of its rollouts */
} Candidate;

/* What each creature's Hit Points and its being up are worth, as the fight was sized up before the rollouts.
 */
typedef struct {
    float hp[MAX_CREATURES + 1], standing[MAX_CREATURES + 1];
    int count;
} Stakes;

typedef struct {
    Lookout *lookout;
    const Candidate *candidate;
    CreatureId self;
    int played; /* of the candidate's two commands */
} Rollout;

static void restart(void *context)
{
    Rollout *rollout = context;
    rollout->played = rollout->candidate->move.actor ? 0 : 1;
}

static bool decide_in_rollout(void *context, const View *view, const Question *question, Command *command)
{
    Rollout *rollout = context;
    while (rollout->played < 2 && question->kind == ASK_TURN) {
        *command = rollout->played++ ? rollout->candidate->act : rollout->candidate->move;
        if (view->self == rollout->self && view_accepts(view, question, command))
            return true;
    }
    return rollout->lookout->decide(rollout->lookout->context, view, question, command);
}

static void note_stakes(const Situation *situation, Stakes *stakes)
{
    *stakes = (Stakes){0};
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        float side = who->seen.foe ? -1 : 1;
        stakes->hp[id] = side * (who->seen.foe ? 0.7F * situation->exchange : 1);
        stakes->standing[id] =
            side * (who->turn_worth * greater(1, situation->rounds - HORIZON_ROUNDS) + who->stakes);
        stakes->count = id + 1;
    }
}

static float outcome_of(const World *world, const Stakes *stakes)
{
    enum { HAMPERED = BIT(BLINDED) | BIT(POISONED) | BIT(FRIGHTENED) | BIT(RESTRAINED) };
    float total = 0;
    for (CreatureId id = 1; id < stakes->count; id++) {
        const Creature *who = &world->creatures[id];
        float vigour = has_condition(who, INCAPACITATED) ? 0.3F : who->conditions & HAMPERED ? 0.8F : 1;
        if (is_fighting(who))
            total += stakes->hp[id] * (float)(who->hp + who->temp_hp) +
                     stakes->standing[id] * vigour * (who->concentrating ? 1.3F : 1);
        else if (who->status == STATUS_DEAD && who->player)
            total -= stakes->standing[id] / 2;
    }
    return total;
}

static Candidate candidate_of(const Planner *planner, const Choice *choice)
{
    Candidate candidate = {.act = choice->command, .score = choice->score};
    if (choice->needs_move)
        candidate.move = (Command){.verb = VERB_MOVE,
                                   .actor = view_legs_id(planner->thought.view, planner->thought.question),
                                   .point = {corner_of(choice->stand), true}};
    return candidate;
}

/* `smart`'s own first, and then the best with other features, as long as they come near it. */
static int list_candidates(Planner *planner, Candidate *candidates)
{
    static const float NEAR_ENOUGH = 0.55F;
    const Choice *chosen = planner->chosen;
    int count = 1;
    candidates[0] = candidate_of(planner, chosen);
    place_runners_up(planner, 2 * MOST_PLANS);
    while (count < MOST_PLANS) {
        const Choice *best = NULL;
        for (const Choice *choice = planner->choices; choice < planner->choices + planner->count; choice++) {
            bool is_new = choice->state == CHOICE_PLACED && choice->expense.cost == COST_ACTION;
            for (int i = 0; i < count; i++)
                is_new &=
                    choice->command.with != candidates[i].act.with ||
                    (count > 1 && named_target(&choice->command, 0) != named_target(&candidates[i].act, 0));
            if (is_new && choice->score > (best ? best->score : NEAR_ENOUGH * chosen->score))
                best = choice;
        }
        if (!best)
            break;
        candidates[count++] = candidate_of(planner, best);
    }
    return count;
}

/* A few rollouts are noisy, so `smart`'s own weighing counts as so many more. */
static float standing_of(const Candidate *candidate, int samples)
{
    enum { ROLLOUTS_THAT_A_SCORE_COUNTS = 8 };
    return (candidate->total + ROLLOUTS_THAT_A_SCORE_COUNTS * candidate->score) /
           (float)(samples + ROLLOUTS_THAT_A_SCORE_COUNTS);
}

static void drop_the_worst(Candidate *candidates, int *count, int samples)
{
    int worst = *count - 1;
    for (int i = *count - 2; i >= 0; i--) {
        if (standing_of(&candidates[i], samples) < standing_of(&candidates[worst], samples))
            worst = i;
    }
    for (--*count; worst < *count; worst++)
        candidates[worst] = candidates[worst + 1];
}

/* The budget is spent in equal stages, after each of which the worst plan is dropped. */
int look_ahead(Planner *planner, Lookout *lookout, fray_rng *rng, Command *command)
{
    const View view = *planner->thought.view;
    Candidate candidates[MOST_PLANS];
    Stakes stakes;
    if (!planner->chosen || planner->chosen->expense.cost != COST_ACTION || view_self(&view)->feet_moved)
        return 0;
    int budget = planner->thought.style->rollouts ? planner->thought.style->rollouts : DEFAULT_ROLLOUTS;
    int count = min_of(budget, list_candidates(planner, candidates)), played = 0, samples = 0;
    const Question question = *planner->thought.question;
    note_stakes(&planner->thought.situation, &stakes);
    for (int each_stage = budget / (MOST_PLANS - 1); count > 1; drop_the_worst(candidates, &count, samples)) {
        for (int left = max_of(1, each_stage / count);
             left > 0 && played + count <= budget && !view_is_interrupted(&view); left--) {
            fray_rng dice = {rng_next(rng)};
            if (!view_sample_world(&view, &dice, &lookout->sample))
                return -1;
            for (int i = 0; i < count; i++) {
                Rollout rollout = {lookout, &candidates[i], view.self, 0};
                if (!view_play_on(&view, &lookout->sample, &lookout->world,
                                  &(Rehearsal){&rollout, decide_in_rollout, restart}, dice.state,
                                  HORIZON_ROUNDS))
                    return -1;
                candidates[i].total += outcome_of(lookout->world, &stakes);
            }
            played += count;
            samples++;
        }
    }
    const Command *first = candidates[0].move.actor ? &candidates[0].move : &candidates[0].act;
    if (played && view_accepts(&view, &question, first))
        *command = *first;
    return played;
}

/* `search`: tries `smart`'s best few choices on copies of the fight, and takes the one that turns out best.
 * What its creature cannot know is drawn afresh for each copy. */
#include <string.h>

#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/turns/turns.h"
#include "engine/tactics/estimate.h"
#include "engine/tactics/mind.h"
#include "engine/world/effectors.h"

enum { HORIZON_ROUNDS = 2, MOST_COMMANDS = 2000, WHOLE_SIDE = 10000, SMARTS_EDGE = 60 };

typedef struct {
    Choice choice;
    int64_t total;
} Candidate;

typedef struct {
    Mind mind;
    const View *view;
    Fight fight;
    const Choice *choice;
    uint64_t seed;
} Rollout;

/* Hit Points that fit what has been seen, with all its slots and uses. */
static void imagine_foe(Creature *foe, const Block *block, fray_rng *rng)
{
    bool bloodied = is_bloodied(foe);
    foe->max_hp = max_of(1, block->hp);
    int guess = foe->max_hp - foe->damage_seen + (foe->damage_seen ? rng_roll(rng, 5) - 3 : 0);
    foe->hp = !foe->hp   ? 0
              : bloodied ? clamp(guess, 1, max_of(1, foe->max_hp / 2))
                         : clamp(guess, foe->max_hp / 2 + 1, foe->max_hp);
    foe->stats.ac = block->ac;
    foe->temp_hp = foe->successes = foe->failures = 0;
    memcpy(foe->slots, block->slots, sizeof foe->slots);
}

/* Near where it hid. One that was never seen is left out. */
static void imagine_hidden(const Fight *fight, World *world, CreatureId id, fray_rng *rng)
{
    enum { SPREAD = 3, TRIES = 8, GUESSED_DC = 18 };
    Creature *foe = &world->creatures[id];
    Ground ground = ground_of(fight);
    foe->hidden = GUESSED_DC;
    for (int i = 0; foe->last_known.x >= 0 && !foe->mount && !foe->rider && i < TRIES; i++) {
        Box box = box_at(foe->last_known, foe->box.span);
        box.x += rng_roll(rng, 2 * SPREAD + 1) - SPREAD - 1;
        box.y += rng_roll(rng, 2 * SPREAD + 1) - SPREAD - 1;
        if (on_board(fight->board, box) && box_fits(&ground, box, CELL_SOLID)) {
            foe->box = box;
            return;
        }
    }
    foe->box = (Box){0, 0, 0, foe->box.span};
    foe->status = STATUS_RESERVE;
}

/* The one place where a world is written other than by events, and it is no fight's own. */
static void imagine(const View *view, World *world, fray_rng *rng)
{
    const Fight *fight = view->fight;
    FOR_CREATURES (id, world) {
        Creature *who = &world->creatures[id];
        if (view_ally(view, id))
            continue;
        imagine_foe(who, content_block(fight->content, true_block_of(fight, id)->base), rng);
        if (who->hidden && is_present(who))
            imagine_hidden(fight, world, id, rng);
    }
    world_index(world);
    SpentUses *tallies = writable_rows(world, SECTION_SPENT_USES);
    for (int i = 0; i < world->sections[SECTION_SPENT_USES].count; i++) {
        if (!view_ally(view, tallies[i].who))
            tallies[i].spent = 0;
    }
    FOR_EFFECTS (effect, fight->world) {
        if (is_zone(effect) && !zone_is_known(fight, effect, view->self))
            apply_event(world, &(Event){.kind = EVENT_effect_ends,
                                        .who = effect->bearer,
                                        .effect = {.serial = effect->serial, .kind = effect->kind}});
    }
}

static void answer_as_smart(void *rollout, Fight *fight, const Question *question, Command *answer)
{
    decide_at_once(&((Rollout *)rollout)->mind, fight, question, answer);
}

static bool first_command(const View *view, const Question *question, const Choice *choice, Command *command)
{
    *command = choice->command;
    return !choice->toward ||
           view_approach(view, question, view_box(view, choice->toward), choice->feet, ALL_THE_WAY, command);
}

/* Each turn's dice start afresh, so that one choice's extra roll does not shift all later luck. */
static void play_out(Fight *fight, void *argument)
{
    Rollout *rollout = argument;
    const World *world = fight->world;
    CreatureId self = rollout->view->self;
    int end = time_after(fight, world->time, HORIZON_ROUNDS), rank = creature(fight, self)->rank;
    Question question = turn_question(world);
    Command command;
    Plan plan;
    if (first_command(&(View){fight, self, rollout->view->intent}, &question, rollout->choice, &command) &&
        check_command(fight, &question, &command, &plan) == ACCEPTED)
        play_command(fight, &question, &command);
    question = turn_question(world);
    if (rollout->choice->toward &&
        check_command(fight, &question, &rollout->choice->command, &plan) == ACCEPTED)
        play_command(fight, &question, &rollout->choice->command);
    for (int i = 0; i < MOST_COMMANDS && !world->over; i++) {
        const Creature *who = creature(fight, world->turn);
        if (who->due > end || (who->due == end && who->rank >= rank))
            return;
        question = turn_question(world);
        answer_as_smart(rollout, fight, &question, &command);
        if (command.verb == VERB_END_TURN)
            fight->dice.state =
                rng_mix(rollout->seed + (uint64_t)who->due * MAX_CREATURES + (uint64_t)world->turn);
        play_command(fight, &question, &command);
    }
}

/* How much of its strength a side has left. A creature that is up counts for much, however hurt. */
static int64_t strength(const World *world, int side, bool own)
{
    int64_t left = 0, whole = 1;
    FOR_CREATURES (id, world) {
        const Creature *who = &world->creatures[id];
        if ((who->home_side == side) != own || who->master || who->status == STATUS_RESERVE)
            continue;
        int64_t weight = 20 + who->max_hp,
                health = 100 * (int64_t)(who->hp + who->temp_hp) / max_of(1, who->max_hp);
        int64_t share = is_fighting(who)
                            ? (45 + health * 55 / 100) * (400 + share_of_conditions(who->conditions)) / 400
                        : who->status < STATUS_DEAD ? 5
                                                    : 0;
        left += weight * share;
        whole += weight * 100;
    }
    return WHOLE_SIDE * left / whole;
}

static bool roll_out(Mind *mind, const View *view, Candidate *candidate, uint64_t seed)
{
    Scratch *scratch = mind->scratch;
    Rollout rollout = {
        .mind = *mind, .view = view, .fight = *view->fight, .choice = &candidate->choice, .seed = seed};
    rollout.fight.host = (Host){.context = &rollout, .answer = answer_as_smart};
    rollout.fight.story = NULL;
    for (Stop stop = STOP_FULL; stop == STOP_FULL;) {
        rollout.fight.dice.state = rollout.mind.rng.state = seed;
        if (!world_assign(&scratch->world, scratch->imagined))
            return false;
        stop = fight_run(&rollout.fight, scratch->world, play_out, &rollout);
        if (stop == STOP_FULL && !world_grow(&scratch->imagined, rollout.fight.full))
            return false;
    }
    if (is_interrupted(view->fight))
        return false;
    int side = view_self(view)->side;
    candidate->total += strength(scratch->world, side, true) - strength(scratch->world, side, false);
    return true;
}

static int list_candidates(const View *view, const Question *question, const Command *smarts,
                           Candidate *candidates)
{
    const Shortlist *list = view->intent->shortlist;
    int count = 1;
    candidates[0] = (Candidate){.choice.command = *smarts};
    for (const Choice *choice = list->choices; choice < list->choices + list->count; choice++) {
        Command first;
        if (first_command(view, question, choice, &first) && 4 * choice->worth >= list->choices[0].worth &&
            (first.with != smarts->with || named_target(&first, 0) != named_target(smarts, 0) ||
             !same_point(first.point.at, smarts->point.at)))
            candidates[count++] = (Candidate){*choice, 0};
    }
    return count;
}

static void sort_by_total(Candidate *candidates, int count)
{
    for (int i = 1; i < count; i++) {
        Candidate moved = candidates[i];
        int at = i;
        for (; at > 0 && candidates[at - 1].total < moved.total; at--)
            candidates[at] = candidates[at - 1];
        candidates[at] = moved;
    }
}

/* The budget is spent in equal stages, after each of which the worse half is dropped. */
int look_ahead(Mind *mind, const View *view, const Question *question, Command *command)
{
    Candidate candidates[SHORTLIST + 1];
    if (!view->intent->shortlist->count || (view_self(view)->paid & BIT(COST_ACTION)))
        return 0;
    int count = list_candidates(view, question, command, candidates), stages = 0, played = 0;
    int budget = view->intent->style->rollouts ? view->intent->style->rollouts : DEFAULT_ROLLOUTS;
    count = min_of(count, budget);
    for (int left = count; left > 1; left = (left + 1) / 2)
        stages++;
    if (!stages)
        return 0;
    const Choice smarts = candidates[0].choice;
    for (int each = budget / 3; count > 1 && played + count <= budget; count = (count + 1) / 2) {
        for (int sample = 0; sample < max_of(1, min_of(each, budget / stages) / count);
             sample++, played += count) {
            fray_rng rng = {rng_next(&mind->rng)};
            if (!world_assign(&mind->scratch->imagined, view->fight->world))
                return 0;
            imagine(view, mind->scratch->imagined, &rng);
            for (int i = 0; i < count; i++) {
                if (!roll_out(mind, view, &candidates[i], rng.state))
                    return 0;
                candidates[i].total += candidates[i].choice.worth == smarts.worth ? SMARTS_EDGE : 0;
            }
        }
        sort_by_total(candidates, count);
    }
    first_command(view, question, &candidates[0].choice, command);
    return played;
}

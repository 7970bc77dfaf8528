#include "engine/tactics/plan/shortlist.h"

#include "engine/tactics/plan/areas.h"
#include "engine/tactics/plan/listing.h"
#include "engine/tactics/plan/openers.h"
#include "engine/tactics/value/uses.h"

/* A monster keeps to its stat block; a character with nothing else to strike with will punch. */
static bool would_punch(const Planner *planner)
{
    const Creature *self = view_self(planner->thought.view);
    return has_rule(self, RULE_NO_WEAPONS) || ((self->player || self->dropped) && !planner->count);
}

/* Which features could be of a group, by what they usually cost. A grant may let a Bonus Action pay for an
 * action, and an attack may give way to something else. */
static Wanted wanted_in(const Thought *thought, ChoiceGroup group)
{
    const View *view = thought->view;
    if (thought->question->kind != ASK_TURN)
        return (Wanted){.actions = true, .others = true};
    if (group == MAIN_CHOICES)
        return (Wanted){.actions = true, .others = view_is_attacking(view)};
    return (Wanted){.actions = !view_has_an_action(view) && view_has_grants(view), .others = true};
}

static bool is_wanted(Wanted wanted, Cost cost)
{
    return cost == COST_ACTION ? wanted.actions : wanted.others;
}

/* One who fights in melee and has a foe in reach does not weigh its bow. */
static bool is_a_needless_shot(const Planner *planner, const Feature *feature)
{
    const Thought *thought = &planner->thought;
    return feature->attack.kind == ATTACK_RANGED && thought->question->kind == ASK_TURN && planner->count &&
           fights_in_melee(thought->situation.self) &&
           view_has_a_foe_in_reach(thought->view, FEET_PER_SQUARE);
}

/* All that it can use, or with a repertoire only what it has been lent. */
static void list_unforeseen(Planner *planner, ChoiceGroup group)
{
    const View *view = planner->thought.view;
    const Block *block = view_own_block(view);
    bool opportunity = planner->thought.question->kind == ASK_OPPORTUNITY;
    FOR_USABLE (ref, view) {
        const Feature *feature = view_feature(view, ref);
        if (planner->repertoire && ref >= block->first_feature &&
            ref < block->first_feature + block->feature_count)
            ref = block->first_feature + block->feature_count - 1;
        else if (is_wanted(planner->wanted[group], feature->cost) &&
                 (!opportunity || feature->attack.reach_feet) && !is_a_needless_shot(planner, feature))
            ref += list_with_options(planner, ref, group) - 1;
    }
}

static void list_promise(Planner *planner, const Promise *promise, ChoiceGroup group)
{
    if (is_a_needless_shot(planner, view_feature(planner->thought.view, promise->with)))
        return;
    planner->realism = promise->realism;
    list_with_options(planner, promise->with, group);
    planner->realism = 1;
}

static void list_timely(Planner *planner, ChoiceGroup group)
{
    const Repertoire *repertoire = planner->repertoire;
    Situation *situation = situation_of(&planner->thought);
    planner->occasions = occasions_now(situation);
    planner->next_promise[group] = 0;
    planner->damage_scale = situation->exchange / repertoire->exchange;
    planner->control_scale = stakes_of(situation) / repertoire->stakes;
    for (const Promise *promise = repertoire->promises; promise < repertoire->promises + repertoire->count;
         promise++) {
        if (is_timely(promise, planner->occasions) && is_wanted(planner->wanted[group], promise->cost))
            list_promise(planner, promise, group);
    }
}

/* No repertoire has them. */
static void list_standard_openers(Planner *planner, ChoiceGroup group)
{
    const View *view = planner->thought.view;
    FeatureRange standard = view_content(view)->index.standard;
    for (FeatureRef ref = standard.first; ref < standard.first + standard.count; ref++) {
        if (is_named_to_open_with(&planner->thought, ref))
            list_feature(planner, ref, group);
    }
}

void list_openers(Planner *planner, ChoiceGroup group)
{
    list_standard_openers(planner, group);
    FOR_USABLE (ref, planner->thought.view) {
        if (is_named_to_open_with(&planner->thought, ref))
            list_feature(planner, ref, group);
    }
}

void list_choices(Planner *planner, ChoiceGroup group)
{
    const Question *question = planner->thought.question;
    const View *view = planner->thought.view;
    if (question->kind == ASK_FEATURE) {
        FOR_BITS (option, question->options)
            list_feature(planner, question->feature + option, group);
        return;
    }
    if (question->kind == ASK_RETARGET || question->kind == ASK_READIED) {
        list_feature(planner, question->feature, group);
        return;
    }
    planner->wanted[group] = wanted_in(&planner->thought, group);
    if (planner->repertoire)
        list_timely(planner, group);
    if (!planner->repertoire || view_self(view)->derived.borrows)
        list_unforeseen(planner, group);
    if (RARELY(planner->thought.style->open_with) && question->kind == ASK_TURN)
        list_standard_openers(planner, group);
    while (!planner->count && group == MAIN_CHOICES && list_next_promising(planner, group, 0))
        continue;
    if (group == MAIN_CHOICES && would_punch(planner))
        list_feature(planner, standard_action(view, "unarmed-strike"), group);
}

bool list_next_promising(Planner *planner, ChoiceGroup group, float to_beat)
{
    const Repertoire *repertoire = planner->repertoire;
    const Thought *thought = &planner->thought;
    int *next = &planner->next_promise[group];
    if (!repertoire || *next >= repertoire->count)
        return false;
    float least = greater(to_beat, thought->weights->restlessness * thought->situation.self->turn_worth) /
                  thought->weights->curiosity;
    float most_scale = greater(planner->damage_scale, planner->control_scale);
    for (; *next < repertoire->count; ++*next) {
        const Promise *promise = &repertoire->promises[*next];
        if (promise->promise * most_scale <= least)
            return false;
        float scale = promise->controls ? planner->control_scale : planner->damage_scale;
        if (is_wanted(planner->wanted[group], promise->cost) && promise->promise * scale > least &&
            !is_timely(promise, planner->occasions)) {
            list_promise(planner, promise, group);
            ++*next;
            return true;
        }
    }
    return false;
}

/* The hope for a zone is a loose bound, so it is set beside what the best place for it would really give. */
static float realism_of(Planner *planner, const Choice *choice)
{
    static const float LEAST = 0.3F, MARGIN = 1.4F;
    const Feature *feature = feature_of(planner, choice);
    if (!feature->derived.lays_zone || feature->aiming.kind != AIM_POINT || !feature->aiming.range_feet)
        return 1;
    Aims aims;
    Command command = choice->command;
    Estimate estimate;
    float most = 0;
    list_aims(planner, choice, &aims);
    start_estimate(&estimate, &planner->thought, planner->thought.question, &command);
    for (const struct Aiming *aim = aims.aims; aim < aims.aims + aims.count; aim++) {
        command.point = aim->point;
        command.direction = aim->direction;
        most = greater(most, worth_of_use(&estimate));
    }
    return aims.count ? between(MARGIN * most / hope_at_a_point(planner, &estimate), LEAST, 1) : 1;
}

/* Returns how many features the promise stands for. */
static int foresee(Planner *planner, FeatureRef ref, Promise *promise)
{
    const View *view = planner->thought.view;
    const Feature *feature = view_feature(view, ref);
    *promise = (Promise){.with = ref,
                         .cost = feature->cost,
                         .occasions = occasions_of(view_content(view), feature),
                         .realism = 1,
                         .controls = feature->derived.hostile && !feature->derived.harmful};
    if (promise->occasions.kinds & FOR_ANY_TIME)
        return 1;
    planner->count = 0;
    int count = list_with_options(planner, ref, MAIN_CHOICES);
    for (int i = 0; i < planner->count; i++)
        promise->promise = greater(promise->promise, planner->choices[i].hope);
    if (planner->count == 1)
        promise->realism = realism_of(planner, &planner->choices[0]);
    promise->promise *= promise->realism;
    return count;
}

static float best_at_will(const View *view, const Repertoire *repertoire)
{
    float best = 0;
    for (const Promise *promise = repertoire->promises; promise < repertoire->promises + repertoire->count;
         promise++) {
        const Feature *feature = view_feature(view, promise->with);
        if (feature->attack.kind || (feature->kind == KIND_SPELL && !feature->spell.level))
            best = greater(best, promise->promise);
    }
    return best;
}

/* What is no spell is weighed every time, unless it is plainly worse than what the creature can do at will.
 */
static void mark_mainstays(const View *view, Repertoire *repertoire, float at_will)
{
    static const float NEARLY = 0.7F;
    for (Promise *promise = repertoire->promises; promise < repertoire->promises + repertoire->count;
         promise++) {
        const Feature *feature = view_feature(view, promise->with);
        if (feature->kind == KIND_SPELL || (promise->occasions.kinds && !feature->derived.hostile))
            continue;
        if (promise->promise <= 0 || promise->promise >= NEARLY * at_will || promise->cost != COST_ACTION)
            promise->occasions.kinds |= FOR_ANY_TIME;
    }
}

static void note_slot_promises(const View *view, Repertoire *repertoire, float at_will)
{
    for (const Promise *promise = repertoire->promises; promise < repertoire->promises + repertoire->count;
         promise++) {
        const Feature *feature = view_feature(view, promise->with);
        if (feature->kind != KIND_SPELL || !feature->spell.level || feature->spell.slotless)
            continue;
        float damage = (promise->promise - at_will) / repertoire->exchange;
        for (int level = feature->spell.level; level <= SLOT_LEVELS; level++)
            repertoire->slots.damage[level] = greater(repertoire->slots.damage[level], damage);
    }
}

static int by_promise(const void *first, const void *second)
{
    const Promise *a = first, *b = second;
    if (a->promise != b->promise)
        return a->promise > b->promise ? -1 : 1;
    return a->with - b->with;
}

bool make_repertoire(Planner *planner, Repertoire *repertoire)
{
    const View *view = planner->thought.view;
    const Block *block = view_own_block(view);
    if (!view_knows(view, view->self) || !view_next_foe(view, NOBODY) || !has_much_to_choose_from(block))
        return true;
    const Situation *situation = situation_of(&planner->thought);
    Promise *promises = allocate((size_t)block->feature_count * sizeof *promises);
    if (!promises)
        return false;
    *repertoire = (Repertoire){.block = view_self(view)->block,
                               .exchange = situation->exchange,
                               .stakes = stakes_of(situation),
                               .slots.foes = max_of(1, situation->foes.count),
                               .promises = promises};
    planner->thought.is_foreseeing = true;
    planner->thought.outlook.offense = 1;
    for (FeatureRef ref = block->first_feature; ref < block->first_feature + block->feature_count;) {
        const Feature *feature = view_feature(view, ref);
        Promise *promise = &promises[repertoire->count];
        if (!feature->derived.usable || feature->cost == COST_LEGENDARY || feature->cost == COST_LAIR) {
            ref++;
            continue;
        }
        ref += foresee(planner, ref, promise);
        if (feature->kind != KIND_SPELL || promise->occasions.kinds || promise->occasions.damage_types ||
            promise->promise > 0)
            repertoire->count++;
    }
    float at_will = best_at_will(view, repertoire);
    mark_mainstays(view, repertoire, at_will);
    note_slot_promises(view, repertoire, at_will);
    qsort(promises, (size_t)repertoire->count, sizeof *promises, by_promise);
    return true;
}

#include "engine/view/goals.h"

#include <string.h>

#include "engine/extension/story.h"

enum { LONGEST_CHAIN = 3 };

static const StoryTrigger *trigger_at(const View *view, int index)
{
    return &story_of(view->fight)->triggers.items[index];
}

static bool is_spent(const View *view, int index)
{
    const int32_t *latches = section_rows(view->fight->world, SECTION_LATCHES);
    return latches[index] & BIT(LATCH_SPENT);
}

/* The side that the trigger makes the winner, or NO_SIDE. */
static int winner_by(const View *view, const StoryTrigger *trigger)
{
    const Story *story = story_of(view->fight);
    for (int i = 0; i < trigger->then.count; i++) {
        if (strcmp(trigger->then.items[i].kind, "win") != 0)
            continue;
        for (int side = 0; side < story->side_count; side++) {
            if (strcmp(text_of(view_content(view), story->side_names[side]), trigger->then.items[i].data) ==
                0)
                return side;
        }
    }
    return NO_SIDE;
}

static bool brings_about(const StoryTrigger *trigger, const FactQuery *query)
{
    for (int i = 0; i < trigger->then.count; i++) {
        const Statement *statement = &trigger->then.items[i];
        if (strcmp(statement->kind, query->negated ? "remove_fact" : "add_fact") != 0 ||
            statement->size > FACT_BYTES)
            continue;
        const Fact said = fact_of_text(statement->data, statement->size);
        if (fact_matches(&query->pattern, &said) || fact_matches(&said, &query->pattern))
            return true;
    }
    return false;
}

/* The first fact that a trigger still waits for, or NULL. */
static const FactQuery *awaited_by(const View *view, const StoryTrigger *trigger)
{
    fray_facts facts = facts_of(view->fight->world);
    for (int i = 0; i < trigger->tests.count; i++) {
        if (!query_holds(&facts, &trigger->tests.items[i]))
            return &trigger->tests.items[i];
    }
    return trigger->kind == ON_FACT ? &trigger->fact : NULL;
}

/* The trigger that has to run next for this one to: itself, or one that brings about a fact that it waits
 * for. */
static int next_step_toward(const View *view, int index)
{
    int count = view->fight->world->sections[SECTION_LATCHES].count;
    for (int link = 0; link < LONGEST_CHAIN; link++) {
        const FactQuery *awaited = awaited_by(view, trigger_at(view, index));
        if (!awaited)
            return index;
        int cause = 0;
        while (cause < count && (is_spent(view, cause) || !brings_about(trigger_at(view, cause), awaited)))
            cause++;
        if (cause == count)
            break;
        index = cause;
    }
    return -1;
}

/* The square of the trigger's place that is nearest to a creature. */
static Box place_for(const StoryTrigger *trigger, Box from)
{
    return (Box){clamp(from.x, trigger->at.x, trigger->at.x + max_of(1, trigger->width) - 1),
                 clamp(from.y, trigger->at.y, trigger->at.y + max_of(1, trigger->height) - 1), 0, 1};
}

static int turns_to_get_there(const View *view, const StoryTrigger *trigger, CreatureId id)
{
    const Creature *who = creature(view->fight, id);
    return 100 * feet_between(view->fight, who->box, place_for(trigger, who->box)) /
           max_of(1, best_speed(who));
}

/* Of the friends who could run an errand, the one who would get there first goes. */
static bool is_the_runner(const View *view, const StoryTrigger *trigger)
{
    CreatureId runner = NOBODY;
    FOR_CREATURES (id, view->fight->world) {
        const Creature *friend = view_ally(view, id);
        if (friend && trigger->subjects[id] && is_able(friend) &&
            (!runner || turns_to_get_there(view, trigger, id) < turns_to_get_there(view, trigger, runner)))
            runner = id;
    }
    return runner == view->self;
}

static void add_goal(const View *view, StoryGoals *goals, int index, bool ours)
{
    const StoryTrigger *trigger = trigger_at(view, index);
    bool is_a_place = trigger->kind == ON_ENTERS || trigger->kind == ON_USES;
    goals->goals[goals->count].trigger = index;
    goals->goals[goals->count++].ours = ours;
    goals->only_to_last |= ours && trigger->kind == ON_ROUND;
    if (is_a_place && ours && !goals->has_errand && is_the_runner(view, trigger)) {
        goals->has_errand = true;
        goals->uses_object = trigger->kind == ON_USES;
        goals->errand = place_for(trigger, view_self(view)->box);
    } else if (is_a_place && !ours) {
        goals->has_post = true;
        goals->post = place_for(trigger, view_self(view)->box);
    }
}

bool view_has_goals(const View *view)
{
    if (!RARELY(view->fight->story))
        return false;
    StoryGoals goals;
    view_list_goals(view, &goals);
    return goals.count;
}

void view_list_goals(const View *view, StoryGoals *goals)
{
    int count = view->fight->story ? view->fight->world->sections[SECTION_LATCHES].count : 0;
    goals->count = 0;
    goals->has_errand = goals->has_post = goals->only_to_last = false;
    goals->post = (Box){0};
    for (int index = 0; index < count && goals->count < MOST_GOALS; index++) {
        int winner = is_spent(view, index) ? NO_SIDE : winner_by(view, trigger_at(view, index));
        int next = winner == NO_SIDE ? -1 : next_step_toward(view, index);
        if (next >= 0)
            add_goal(view, goals, next, winner == view_self(view)->side);
    }
}

static int count_subjects(const View *view, const StoryTrigger *trigger)
{
    int count = 0;
    FOR_CREATURES (id, view->fight->world)
        count += trigger->subjects[id] && is_present(creature(view->fight, id));
    return max_of(1, count);
}

/* All who are named must fall, so each bears a part. Any one who is named may arrive, so each foe bears the
 * more the nearer it is. */
static float share_of_goal(const View *view, const StoryTrigger *trigger, bool ours, CreatureId id)
{
    enum { A_MOVE_FEET = 30 };
    bool foe = !view_ally(view, id);
    if (!trigger->subjects[id] || trigger->kind == ON_ROUND)
        return 0;
    if (trigger->kind != ON_ENTERS && trigger->kind != ON_USES)
        return ours == foe && !trigger->names_a_side ? 1 / (float)count_subjects(view, trigger) : 0;
    Box box = view_box(view, id);
    float moves = (float)feet_between(view->fight, box, place_for(trigger, box)) / A_MOVE_FEET;
    return foe && !ours ? 1 / (1 + moves * moves) : 0;
}

float view_share_of_goals(const View *view, const StoryGoals *goals, CreatureId id)
{
    float most = 0;
    for (int i = 0; i < goals->count; i++) {
        float share =
            share_of_goal(view, trigger_at(view, goals->goals[i].trigger), goals->goals[i].ours, id);
        if (share > most)
            most = share;
    }
    return most;
}

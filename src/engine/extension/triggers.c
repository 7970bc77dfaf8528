/* A scenario's triggers. Most wait for something to become true, so each has a latch that says it already is.
 */
#include "engine/extension/story.h"
#include "engine/rules/effects/consequences.h"

static bool is_in_region(const StoryTrigger *trigger, const Creature *who)
{
    Box box = who->box;
    return is_present(who) && box.x < trigger->at.x + trigger->width && box.x + box.span > trigger->at.x &&
           box.y < trigger->at.y + trigger->height && box.y + box.span > trigger->at.y;
}

static bool has_suffered(const StoryTrigger *trigger, const Creature *who)
{
    if (who->status == STATUS_RESERVE)
        return false;
    if (trigger->kind == ON_DIES)
        return who->status == STATUS_DEAD;
    if (trigger->kind == ON_DOWN)
        return !is_fighting(who);
    return is_bloodied(who);
}

/* One subject that enters is enough, but every subject must be dead, down or Bloodied. A side's reserves do
 * not count. */
static bool subjects_fit(const World *world, const StoryTrigger *trigger)
{
    int counted = 0, fitting = 0;
    FOR_CREATURES (id, world) {
        const Creature *who = &world->creatures[id];
        if (!trigger->subjects[id] || (trigger->names_a_side && who->status == STATUS_RESERVE))
            continue;
        counted++;
        fitting += trigger->kind == ON_ENTERS ? is_in_region(trigger, who) : has_suffered(trigger, who);
    }
    return fitting && (trigger->kind == ON_ENTERS || fitting == counted);
}

static bool cause_holds(const World *world, const StoryTrigger *trigger)
{
    if (trigger->kind == ON_ROUND || trigger->kind == ON_USES)
        return false; /* these happen, but never hold */
    if (trigger->kind != ON_FACT)
        return subjects_fit(world, trigger);
    fray_facts facts = facts_of(world);
    return query_holds(&facts, &trigger->fact);
}

static bool just_happened(const StoryTrigger *trigger, const StoryEvent *story_event)
{
    if (trigger->kind == ON_ROUND)
        return story_event->moment == FRAY_AT_ROUND && story_event->amount >= trigger->round;
    return trigger->kind == ON_USES && story_event->object &&
           same_point(story_event->object->at, trigger->at) && trigger->subjects[story_event->who];
}

static bool tests_hold(const World *world, const StoryTrigger *trigger)
{
    fray_facts facts = facts_of(world);
    for (int i = 0; i < trigger->tests.count; i++) {
        if (!query_holds(&facts, &trigger->tests.items[i]))
            return false;
    }
    return true;
}

static int latches_of(const World *world, int trigger)
{
    const int32_t *latches = section_rows(world, SECTION_LATCHES);
    return latches[trigger];
}

/* If one trigger undoes what another waits for, and a third does it again, it has come about anew. */
static void release_latches(Fight *fight)
{
    for (int i = 0; i < fight->world->sections[SECTION_LATCHES].count; i++) {
        if (latches_of(fight->world, i) == BIT(LATCH_HELD) &&
            !cause_holds(fight->world, &story_of(fight)->triggers.items[i]))
            EMIT(fight, latch, .latch = {.trigger = i, .state = 0});
    }
}

/* Returns whether it did anything. */
static bool run_trigger(Fight *fight, int index, const StoryEvent *story_event)
{
    const StoryTrigger *trigger = &story_of(fight)->triggers.items[index];
    int old_latches = latches_of(fight->world, index);
    if (old_latches & BIT(LATCH_SPENT))
        return false;
    bool holds = cause_holds(fight->world, trigger);
    bool comes_about =
        (holds && !(old_latches & BIT(LATCH_HELD))) || (story_event && just_happened(trigger, story_event));
    bool passes = comes_about && tests_hold(fight->world, trigger);
    int latches = holds ? BIT(LATCH_HELD) : 0;
    if (passes && !trigger->repeats)
        latches |= BIT(LATCH_SPENT);
    if (latches != old_latches)
        EMIT(fight, latch, .latch = {.trigger = index, .state = latches});
    const fray_statements *batch = passes ? &trigger->then : &trigger->otherwise;
    if (!comes_about || !batch->count)
        return false;
    for (int i = 0; i < batch->count; i++)
        do_deed(fight, &batch->items[i]);
    release_latches(fight);
    return true;
}

/* What holds from the start has not come about, unless it is an objective. */
static void set_first_latches(Fight *fight)
{
    const Story *story = story_of(fight);
    for (int i = 0; i < story->triggers.count; i++) {
        const StoryTrigger *trigger = &story->triggers.items[i];
        bool is_held = !trigger->is_objective && cause_holds(fight->world, trigger);
        EMIT(fight, latch, .latch = {.trigger = i, .state = is_held ? BIT(LATCH_HELD) : 0});
    }
}

/* What triggers do can set off others, so they are all tried again until none acts. */
void run_story_triggers(Fight *fight, const StoryEvent *story_event)
{
    if (story_event && story_event->moment == FRAY_AT_START)
        set_first_latches(fight);
    if (fight->world->over)
        return;
    for (int pass = 0; pass <= MAX_DEPTH + story_of(fight)->triggers.count; pass++) {
        bool any_acted = false;
        for (int i = 0; i < fight->world->sections[SECTION_LATCHES].count; i++)
            any_acted |= run_trigger(fight, i, story_event);
        if (!any_acted)
            return;
        resolve_consequences(fight);
        story_event = NULL; /* it happened only once */
    }
    fight_stop(fight, STOP_TOO_DEEP);
}

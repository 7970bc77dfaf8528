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
    return who->status != STATUS_RESERVE && (trigger->kind == ON_DIES   ? who->status == STATUS_DEAD
                                             : trigger->kind == ON_DOWN ? !is_fighting(who)
                                                                        : is_bloodied(who));
}

/* One who enters is enough, and the rest must befall them all. A side's reserves do not count. */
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

static bool is_so(const World *world, const StoryTrigger *trigger)
{
    fray_facts facts = facts_of(world);
    return trigger->kind == ON_FACT
               ? query_holds(&facts, &trigger->fact)
               : trigger->kind != ON_ROUND && trigger->kind != ON_USES && subjects_fit(world, trigger);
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

/* Returns whether it did anything. */
/* So that what is undone, and then done again by the next trigger, counts as coming about. */
static void release_latches(Fight *fight)
{
    for (int i = 0; i < fight->world->sections[SECTION_LATCHES].count; i++) {
        int was = ((const int32_t *)section_rows(fight->world, SECTION_LATCHES))[i];
        if (was == BIT(LATCH_HELD) && !is_so(fight->world, &story_of(fight)->triggers.items[i]))
            EMIT(fight, latch, .latch = {i, 0});
    }
}

static bool run_trigger(Fight *fight, int index, const StoryEvent *story_event)
{
    const StoryTrigger *trigger = &story_of(fight)->triggers.items[index];
    int was = ((const int32_t *)section_rows(fight->world, SECTION_LATCHES))[index];
    if (was & BIT(LATCH_SPENT))
        return false;
    bool so = is_so(fight->world, trigger);
    bool comes = (so && !(was & BIT(LATCH_HELD))) || (story_event && just_happened(trigger, story_event));
    bool passes = comes && tests_hold(fight->world, trigger);
    int now = (so ? BIT(LATCH_HELD) : 0) | (passes && !trigger->repeats ? BIT(LATCH_SPENT) : 0);
    if (now != was)
        EMIT(fight, latch, .latch = {index, now});
    const fray_statements *batch = passes ? &trigger->then : &trigger->otherwise;
    if (!comes || !batch->count)
        return false;
    for (int i = 0; i < batch->count; i++)
        do_deed(fight, &batch->items[i]);
    release_latches(fight);
    return true;
}

void run_story_triggers(Fight *fight, const StoryEvent *story_event)
{
    const Story *story = story_of(fight);
    for (int i = 0; story_event && story_event->moment == FRAY_AT_START && i < story->triggers.count; i++) {
        const StoryTrigger *trigger = &story->triggers.items[i];
        EMIT(fight, latch,
             .latch = {i, !trigger->is_objective && is_so(fight->world, trigger) ? BIT(LATCH_HELD) : 0});
    }
    bool stirred = !fight->world->over;
    for (int passes = 0; stirred; passes++) {
        if (passes > MAX_DEPTH + story->triggers.count)
            fight_stop(fight, STOP_TOO_DEEP);
        stirred = false;
        for (int i = 0; i < fight->world->sections[SECTION_LATCHES].count; i++)
            stirred |= run_trigger(fight, i, passes ? NULL : story_event);
        if (stirred)
            resolve_consequences(fight);
    }
}

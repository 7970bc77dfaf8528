/* Producers return statements, and effectors apply them. What a game's effector changed goes into an event,
 * so a log replays without the game. */
#include "engine/extension/story.h"
#include "engine/rules/effects/consequences.h"

#include <string.h>

/* Any event can stop the fight by a jump. This is the one place where memory is held across one, so it
 * catches the jump, frees the memory and jumps on. */
static void run_then_release(Fight *fight, Rules *rules, void *memory, void (*release)(void *))
{
    jmp_buf here, *outer = fight->exit;
    fight->exit = &here;
    if (!setjmp(here))
        rules(fight, memory);
    fight->exit = outer;
    release(memory);
    if (fight->stop)
        fight_stop(fight, fight->stop);
}

static void emit_changes(Fight *fight, void *changed)
{
    enum { GAP_WORTH_AN_EVENT = 32 };
    const char *old = section_rows(fight->world, SECTION_HOST), *new = changed;
    int size = fight->world->sections[SECTION_HOST].count;
    for (int start = 0; start < size; start++) {
        if (old[start] == new[start])
            continue;
        int end = start + 1;
        for (int at = end; at < size && at < end + GAP_WORTH_AN_EVENT; at++) {
            if (old[at] != new[at])
                end = at + 1;
        }
        EMIT(fight, game_state, .data = {.bytes = new + start, .size = end - start, .offset = start});
    }
}

static void run_effector(Fight *fight, fray_effector *effector, const Statement *statement)
{
    size_t size = (size_t)fight->world->sections[SECTION_HOST].count;
    EMIT_NOTE(fight, statement, .data = {statement->kind, (int)strlen(statement->kind) + 1, 0});
    char *state = allocate(size + 1);
    if (!state)
        fight_stop(fight, STOP_NO_MEMORY);
    effector(memcpy(state, section_rows(fight->world, SECTION_HOST), size), statement->data,
             (size_t)statement->size);
    run_then_release(fight, emit_changes, state, deallocate);
}

bool check_batch(const Fight *fight, const fray_statements *batch, fray_error *error)
{
    for (int i = 0; i < batch->count; i++) {
        if (!effector_for(&story_of(fight)->effectors, batch->items[i].kind) &&
            !check_deed(fight, &batch->items[i], error))
            return false;
    }
    return !batch->failed || out_of_memory(error);
}

void apply_batch(Fight *fight, const fray_statements *batch)
{
    for (int i = 0; i < batch->count; i++) {
        fray_effector *effector = effector_for(&story_of(fight)->effectors, batch->items[i].kind);
        if (effector)
            run_effector(fight, effector, &batch->items[i]);
        else
            do_deed(fight, &batch->items[i]);
    }
    if (!batch->count)
        return;
    resolve_consequences(fight);
    run_story_triggers(fight, NULL);
}

static void apply_produced(Fight *fight, void *batch)
{
    if (!check_batch(fight, batch, fight->complaint))
        fight_stop(fight, STOP_BY_HOST);
    apply_batch(fight, batch);
}

static void release_batch(void *batch)
{
    release_statements(batch);
}

static void run_producers(Fight *fight, const StoryEvent *story_event)
{
    const Story *story = story_of(fight);
    fray_world world = world_handle(story_cast(fight), fight, NOBODY);
    fray_occasion occasion = {.moment = story_event->moment, .amount = story_event->amount};
    if (story_event->who)
        occasion.who = creature_id(&world.name_table, story_event->who);
    if (story_event->by)
        occasion.by = creature_id(&world.name_table, story_event->by);
    if (story_event->object)
        occasion.object = text_of(fight->content, story_event->object->name);
    fray_statements batch = {0};
    for (int i = 0; i < story->producers.count; i++) {
        const Producer *producer = &story->producers.items[i];
        if (producer->moment == story_event->moment)
            producer->produce(producer->context, &world, &occasion, &batch);
    }
    if (batch.items)
        run_then_release(fight, apply_produced, &batch, release_batch);
    else if (batch.failed)
        fight_stop(fight, STOP_NO_MEMORY);
}

void hear_story(Fight *fight, const StoryEvent *story_event)
{
    go_deeper(fight);
    run_story_triggers(fight, story_event);
    if (story_of(fight)->producers.count)
        run_producers(fight, story_event);
    fight->depth--;
}

void open_story(Fight *fight, const Story *story)
{
    for (int i = 0; i < story->facts.count; i++)
        add_fact(fight, &story->facts.items[i]);
    if (story->state.count)
        EMIT(fight, game_state, .data = {story->state.items, story->state.count, 0});
}

static bool name_added(Story *story, const fray_statements *batch)
{
    for (int i = 0; i < batch->count; i++) {
        if (strcmp(batch->items[i].kind, "add_fact") != 0)
            continue;
        const char *terms[MAX_FACT_TERMS + 1] = {0};
        int count = 0;
        FOR_TERMS (term, batch->items[i].data, batch->items[i].size)
            terms[count++] = term;
        Fact fact;
        if (count && !(make_fact(terms, &fact, NULL) && keep_fact(&story->named, &fact)))
            return false;
    }
    return true;
}

bool name_facts(Story *story)
{
    bool room = true;
    for (int i = 0; i < story->facts.count; i++)
        room = room && keep_fact(&story->named, &story->facts.items[i]);
    for (int i = 0; i < story->triggers.count; i++)
        room = room && name_added(story, &story->triggers.items[i].then) &&
               name_added(story, &story->triggers.items[i].otherwise);
    return room;
}

void release_story(Story *story)
{
    for (int i = 0; i < story->triggers.count; i++) {
        deallocate(story->triggers.items[i].tests.items);
        release_statements(&story->triggers.items[i].then);
        release_statements(&story->triggers.items[i].otherwise);
    }
    deallocate(story->triggers.items);
    deallocate(story->facts.storage);
    deallocate(story->named.storage);
    deallocate(story->state.items);
    deallocate(story->producers.items);
    release_effectors(&story->effectors);
}

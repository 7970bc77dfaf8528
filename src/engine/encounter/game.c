/* A game on its own: a world with no creatures, run as a fight's is. */
#include <string.h>

#include "engine/scenario/scenario.h"

struct fray_game {
    Story story;
    World *world;
    Board board;
    Fight fight;
    fray_world handle;
};

/* The rules run on a copy, so that a failure changes nothing. */
static bool run_on_game(fray_game *game, Rules *rules, void *argument, fray_error *error)
{
    fray_error complaint;
    World *changed = NULL;
    game->fight.complaint = &complaint;
    bool done = run_with_room(&game->fight, &game->world, &changed, rules, argument) == STOP_NONE;
    if (done) {
        deallocate(game->world);
        game->world = changed;
    } else {
        deallocate(changed);
        explain_stop(&game->fight, error);
    }
    game->fight.world = game->world;
    game->fight.complaint = NULL;
    return done;
}

static void set_state(Fight *fight, void *event)
{
    emit_event(fight, event);
}

fray_game *fray_game_new(const void *state, size_t size, const fray_effectors *effectors, fray_error *error)
{
    if (size > MAX_HOST_BYTES) {
        bad_input(error, "a game's state is 1 MB at most");
        return NULL;
    }
    fray_game *game = allocate_zeroed(1, sizeof *game);
    if (!game || !(game->world = world_new(0))) {
        deallocate(game);
        out_of_memory(error);
        return NULL;
    }
    game->story.listener.hear = hear_story;
    game->fight = (Fight){.world = game->world,
                          .content = &builtin_content,
                          .board = &game->board,
                          .story = &game->story.listener};
    Event start = {.kind = EVENT_game_state, .data = {state, (int)size, 0}};
    if ((!effectors || fray_effectors_merge(&game->story.effectors, effectors, error)) &&
        (!state || run_on_game(game, set_state, &start, error)))
        return game;
    fray_game_free(game);
    return NULL;
}

void fray_game_free(fray_game *game)
{
    if (!game)
        return;
    release_story(&game->story);
    deallocate(game->world);
    deallocate(game);
}

bool fray_game_on(fray_game *game, fray_moment moment, fray_producer *producer, void *context,
                  fray_error *error)
{
    if (IS_MISSING(game, error))
        return false;
    if (!producer || (unsigned)moment > FRAY_AT_END)
        return bad_input(error, "a producer needs a function and one of the FRAY_AT_ moments");
    return list_add(&game->story.producers, ((Producer){moment, producer, context})) || out_of_memory(error);
}

static void apply(Fight *fight, void *batch)
{
    apply_batch(fight, batch);
}

bool fray_game_apply(fray_game *game, const fray_statements *batch, fray_error *error)
{
    if (IS_MISSING(game, error) || IS_MISSING(batch, error))
        return false;
    return check_batch(&game->fight, batch, error) && run_on_game(game, apply, (void *)batch, error);
}

static void produce(Fight *fight, void *story_event)
{
    hear_story(fight, story_event);
}

bool fray_game_produce(fray_game *game, fray_moment moment, fray_error *error)
{
    if (IS_MISSING(game, error))
        return false;
    return run_on_game(game, produce, &(StoryEvent){.moment = moment}, error);
}

const fray_world *fray_game_world(fray_game *game)
{
    if (!game)
        return NULL;
    game->handle = world_handle(story_cast(&game->fight), &game->fight, NOBODY);
    return &game->handle;
}

static bool copy_game(Story *story, const fray_game *game)
{
    int size = game->world->sections[SECTION_HOST].count;
    if (!list_reserve(&story->state, size + 1))
        return false;
    memcpy(story->state.items, section_rows(game->world, SECTION_HOST), (size_t)size);
    story->state.count = size;
    fray_facts facts = facts_of(game->world);
    for (int i = 0; i < facts.count; i++) {
        if (!keep_fact(&story->facts, &facts.items[i]))
            return false;
    }
    for (int i = 0; i < game->story.producers.count; i++) {
        if (!list_add(&story->producers, game->story.producers.items[i]))
            return false;
    }
    return name_facts(story);
}

bool fray_scenario_extend(fray_scenario *scenario, const fray_game *game, fray_error *error)
{
    if (IS_MISSING(scenario, error) || IS_MISSING(game, error))
        return false;
    Story *story = &scenario->story;
    if (!scenario->start || story->extended)
        return bad_input(error, "a scenario takes one game, once it is finished");
    story->extended = true;
    if (!copy_game(story, game))
        return out_of_memory(error);
    return fray_effectors_merge(&story->effectors, &game->story.effectors, error) &&
           build_start(scenario, error);
}

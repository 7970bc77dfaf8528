/* A game's own statements. First with no encounter: entities with components, and gravity. Then a score that
 * is kept inside a fight. */
#include <fray/fray.h>
#include <stdio.h>
#include <string.h>

enum { MOST_ENTITIES = 8, HAS_POSITION = 1, HAS_VELOCITY = 2, GRAVITY = -10 };

typedef struct {
    int components, height, velocity;
} Entity;

typedef struct {
    int count, score;
    Entity entities[MOST_ENTITIES];
} State;

typedef struct {
    int entity, amount;
} Change;

static void create(void *state, const void *data, size_t size)
{
    State *world = state;
    if (world->count < MOST_ENTITIES)
        world->entities[world->count++] = *(const Entity *)data;
}

static void accelerate(void *state, const void *data, size_t size)
{
    const Change *change = data;
    ((State *)state)->entities[change->entity].velocity += change->amount;
}

static void score(void *state, const void *data, size_t size)
{
    ((State *)state)->score += *(const int *)data;
}

static void gravity(void *context, const fray_world *world, const fray_occasion *occasion,
                    fray_statements *out)
{
    const State *state = fray_world_state(world);
    for (int i = 0; i < state->count; i++) {
        if (state->entities[i].components & HAS_VELOCITY)
            fray_statements_add(out, "accelerate", &(Change){i, GRAVITY}, sizeof(Change));
    }
}

static void reward(void *context, const fray_world *world, const fray_occasion *occasion,
                   fray_statements *out)
{
    if (occasion->by && strcmp(occasion->by, "knight") == 0)
        fray_statements_add(out, "score", &occasion->amount, sizeof occasion->amount);
}

static bool drop_a_ball(fray_game *game, fray_error *error)
{
    fray_statements *batch = fray_statements_new(error);
    if (!batch)
        return false;
    fray_statements_add(batch, "create", &(Entity){HAS_POSITION, 0, 0}, sizeof(Entity));
    fray_statements_add(batch, "create", &(Entity){HAS_POSITION | HAS_VELOCITY, 100, 0}, sizeof(Entity));
    bool done = fray_game_apply(game, batch, error) && fray_game_on(game, FRAY_AT_TICK, gravity, NULL, error);
    fray_statements_free(batch);
    for (int tick = 0; done && tick < 3; tick++)
        done = fray_game_produce(game, FRAY_AT_TICK, error);
    const State *state = fray_world_state(fray_game_world(game));
    printf("After 3 ticks the floor moves at %d and the ball at %d.\n", state->entities[0].velocity,
           state->entities[1].velocity);
    return done;
}

static bool keep_score(fray_game *game, fray_error *error)
{
    static const char text[] = "sides: [[{creature: knight}], [{creature: goblin-warrior, count: 2}]]";
    fray_scenario *scenario = fray_scenario_parse("arena", text, strlen(text), error);
    bool ready = scenario && fray_game_on(game, FRAY_AT_DAMAGE, reward, NULL, error) &&
                 fray_scenario_extend(scenario, game, error);
    fray_encounter *fight = ready ? fray_encounter_new(scenario, 1, 0, error) : NULL;
    bool done = fight && fray_encounter_run(fight, NULL, NULL, error);
    if (done)
        printf("The knight scores %d.\n",
               ((const State *)fray_world_state(fray_encounter_view(fight, NULL, error)))->score);
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
    return done;
}

int main(void)
{
    fray_error error;
    fray_effectors *effectors = fray_effectors_new(&error);
    bool listed = effectors && fray_effectors_add(effectors, "create", create, &error) &&
                  fray_effectors_add(effectors, "accelerate", accelerate, &error) &&
                  fray_effectors_add(effectors, "score", score, &error);
    fray_game *game = listed ? fray_game_new(&(State){0}, sizeof(State), effectors, &error) : NULL;
    bool done = game && drop_a_ball(game, &error) && keep_score(game, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    fray_game_free(game);
    fray_effectors_free(effectors);
    return !done;
}

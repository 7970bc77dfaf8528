#include "odds/advice/usage.h"

#include "odds/sim/trial.h"
#include "odds/studies/answer.h"

typedef struct {
    const fray_scenario *scenario;
    uint64_t seed;
} Survey;

static void note_use(void *context, const World *world, const Event *event)
{
    Runner *runner = context;
    if ((event->kind != EVENT_uses && event->kind != EVENT_casts) || !event->who || !world->round ||
        world->creatures[event->who].home_side == 0)
        return;
    Fight *fight = &runner->fight;
    Count use = {.key.parts = {[USAGE_BLOCK_KEY] = true_block_of(fight, event->who)->key,
                               [USAGE_FEATURE_KEY] = feature_at(fight, event->with)->key},
                 .count = 1};
    if (!list_add(&runner->blows, use))
        fight_stop(fight, STOP_NO_MEMORY);
}

static void free_runner(void *runner)
{
    runner_free(runner);
    deallocate(runner);
}

static void *new_runner(void *context, Interrupt *interrupt)
{
    Runner *runner = allocate_zeroed(1, sizeof *runner);
    if (!runner)
        return NULL;
    if (!runner_init(runner, ((const Survey *)context)->scenario, interrupt)) {
        free_runner(runner);
        return NULL;
    }
    runner->fight.host.listen = note_use;
    runner->fight.host.harmed = NULL;
    return runner;
}

static bool survey_trial(void *context, void *state, uint64_t trial, void *usage, fray_error *error)
{
    Runner *runner = state;
    if (!play_trial(runner, ((const Survey *)context)->seed, trial, error))
        return false;
    for (int i = 0; i < runner->blows.count; i++)
        counter_add(usage, runner->blows.items[i]);
    return true;
}

static void *new_usage(void *context)
{
    return allocate_zeroed(1, sizeof(Counter));
}

static void add_usage(void *into, const void *from)
{
    counter_merge(into, from);
}

static void free_usage(void *usage)
{
    if (usage)
        deallocate(((Counter *)usage)->slots);
    deallocate(usage);
}

bool count_usage(const fray_scenario *scenario, const fray_sim_options *options, TrialRange range,
                 Counter *usage, fray_error *error)
{
    Survey survey = {.scenario = scenario, .seed = options->seed};
    Job job = {.context = &survey,
               .new_state = new_runner,
               .free_state = free_runner,
               .play = survey_trial,
               .new_tally = new_usage,
               .add_tally = add_usage,
               .free_tally = free_usage};
    bool cancelled = false;
    if (!share_out(&job, options, range, usage, &cancelled, error))
        return false;
    if (cancelled)
        return fail_as_cancelled(error);
    if (usage->failed)
        return out_of_memory(error);
    counter_sort(usage);
    return true;
}

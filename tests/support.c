#include "support.h"

static void *or_fail(void *made, const fray_error *error)
{
    if (!made)
        fail_msg("%s", error->message);
    return made;
}

fray_scenario *scenario_of(const char *text)
{
    fray_error error;
    return or_fail(fray_scenario_parse("test.yaml", text, strlen(text), &error), &error);
}

fray_scenario *scenario_at(const char *path)
{
    fray_error error;
    return or_fail(fray_scenario_load(path, &error), &error);
}

fray_encounter *begun(const fray_scenario *scenario, uint64_t seed, uint64_t trial)
{
    fray_error error;
    fray_encounter *encounter = or_fail(fray_encounter_new(scenario, seed, trial, &error), &error);
    return or_fail(fray_encounter_begin(encounter, &error) ? encounter : NULL, &error);
}

void step(fray_encounter *encounter)
{
    fray_error error;
    or_fail(fray_encounter_step(encounter, &error) ? encounter : NULL, &error);
}

fray_report *simulated(const fray_scenario *scenario, uint64_t trials, int threads)
{
    fray_error error;
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = trials;
    options.threads = threads;
    return or_fail(fray_simulate(scenario, &options, &error), &error);
}

void assert_roster_is_current(const World *world)
{
    World *fresh = world_clone(world);
    assert_non_null(fresh);
    world_index(fresh);
    FOR_ROSTER_PAGES (base, world)
        assert_memory_equal(roster_page_of(world, base), roster_page_of(fresh, base), sizeof(RosterPage));
    free(fresh);
}

void assert_same_text(char *a, char *b)
{
    assert_non_null(a);
    assert_non_null(b);
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    size_t from = same > 200 ? same - 200 : 0;
    if (a[same] != b[same])
        fail_msg("the texts differ:\n%.400s\n%.400s", a + from, b + from);
    fray_free(a);
    fray_free(b);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in: %s", part, text);
}

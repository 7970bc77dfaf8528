/* The library on a host's allocator, which counts its blocks and can refuse one. When a request is refused,
 * the work must fail with an error or give just what it gives otherwise, and must hold nothing after. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "support.h"

typedef struct {
    atomic_long requests, blocks;
    long refused; /* which request, counted from 1; 0 for none */
} Counts;

static Counts counts;

/* It comes before each block, so that a block given to the wrong allocator is caught by either. */
typedef union {
    const Counts *owner;
    max_align_t alignment;
} Header;

static Header *header_of(void *block, const Counts *owner)
{
    Header *header = (Header *)block - 1;
    if (header->owner != owner)
        abort();
    return header;
}

static void *resize(Counts *owner, Header *old, size_t size)
{
    if (!size)
        abort();
    if (++owner->requests == owner->refused)
        return NULL;
    Header *header = realloc(old, sizeof *header + size);
    header->owner = owner;
    if (!old)
        owner->blocks++;
    return header + 1;
}

static void *counted_allocate(void *context, size_t size)
{
    return resize(context, NULL, size);
}

static void *counted_reallocate(void *context, void *block, size_t size)
{
    return resize(context, header_of(block, context), size);
}

static void counted_deallocate(void *context, void *block)
{
    Counts *owner = context;
    free(header_of(block, owner));
    owner->blocks--;
}

static int use_counted_allocator(void **state)
{
    return !fray_set_allocator(counted_allocate, counted_reallocate, counted_deallocate, &counts, NULL);
}

/* Returns its result as text, or NULL. */
typedef char *Work(fray_error *error);

static char *run_refusing(Work *work, long request, fray_error *error)
{
    counts.requests = 0;
    counts.refused = request;
    char *result = work(error);
    counts.refused = 0;
    return result;
}

static bool copes(const char *name, Work *work, long request, const char *whole)
{
    long held = counts.blocks;
    fray_error error = {0};
    char *result = run_refusing(work, request, &error);
    const char *fault = NULL;
    if (result && strcmp(result, whole) != 0)
        fault = "another result";
    else if (!result && error.status == FRAY_OK)
        fault = "no error";
    fray_free(result);
    if (counts.blocks != held)
        fault = "a leak";
    if (fault)
        print_error("%s, with request %ld refused: %s. %s\n", name, request, fault, error.message);
    return !fault;
}

/* Refuses up to `most` of the work's requests, one in each run, evenly spread. ALLOCATION_RUNS in the
 * environment sets another limit. */
static void refuse_in_turn(const char *name, Work *work, long most)
{
    const char *runs = getenv("ALLOCATION_RUNS");
    if (runs)
        most = strtol(runs, NULL, 10);
    fray_error error = {0};
    long held = counts.blocks;
    char *whole = run_refusing(work, 0, &error);
    if (!whole) {
        fail_msg("%s: %s", name, error.message);
        return;
    }
    long requests = counts.requests, stride = (requests + most - 1) / most, faults = 0;
    assert_true(requests > 0);
    assert_int_equal(counts.blocks, held + 1);
    print_message("%s: %ld requests, one in %ld refused\n", name, requests, stride);
    for (long request = 1; request <= requests; request += stride)
        faults += !copes(name, work, request, whole);
    fray_free(whole);
    assert_int_equal(faults, 0);
}

/* For the calls that take no fray_error, whose NULL means that memory ran out. */
static char *unless_out_of_memory(char *text, fray_error *error)
{
    if (!text)
        out_of_memory(error);
    return text;
}

static const char text[] = "{facts: [[gate]], triggers: [{when: {round: 1}, then: {add_fact: bell}}], "
                           "sides: [[{creature: priest}], [{creature: wolf, hp: 20}]]}";

static char *report_on_threads(uint64_t trials, int threads, fray_error *error)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = trials;
    options.threads = threads;
    fray_scenario *scenario = fray_scenario_parse("text", text, strlen(text), error);
    fray_report *made = scenario ? fray_simulate(scenario, &options, error) : NULL;
    char *json = made ? unless_out_of_memory(fray_report_json(made), error) : NULL;
    fray_report_free(made);
    fray_scenario_free(scenario);
    return json;
}

static char *report(fray_error *error)
{
    return report_on_threads(3, 1, error);
}

static char *save_after_resuming(fray_error *error)
{
    fray_scenario *scenario = fray_scenario_parse("text", text, strlen(text), error);
    fray_encounter *fight = scenario ? fray_encounter_start(scenario, 1, error) : NULL;
    char *save = fight && fray_encounter_step(fight, error) ? fray_encounter_save(fight, error) : NULL;
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
    scenario = save ? fray_scenario_parse("save", save, strlen(save), error) : NULL;
    fray_free(save);
    fight = scenario ? fray_encounter_start(scenario, 1, error) : NULL;
    save = fight && fray_encounter_list_options(fight, error) >= 0 && fray_encounter_step(fight, error)
               ? fray_encounter_save(fight, error)
               : NULL;
    fray_encounter_free(fight);
    fray_scenario_free(scenario);
    return save;
}

static char *character(fray_error *error)
{
    static const char choices[] = "{class: cleric, level: 3}";
    return fray_character_json("text", choices, strlen(choices), error);
}

enum { EVERY_ONE = 100000 };

TEST(an_allocator_needs_all_three_functions)
{
    fray_error error;
    assert_false(fray_set_allocator(counted_allocate, NULL, counted_deallocate, &counts, &error));
    assert_contains(error.message, "all three");
}

TEST(a_simulation_on_threads_gives_back_all_that_it_took)
{
    counts.requests = 0;
    char *json = report_on_threads(600, 3, NULL);
    assert_contains(json, "\"trials\":600");
    assert_int_equal(counts.blocks, 1);
    fray_free(json);
    assert_int_equal(counts.blocks, 0);
    assert_true(counts.requests > 0);
}

TEST(a_report_is_whole_or_fails)
{
    refuse_in_turn("a report", report, EVERY_ONE);
}

TEST(a_save_is_whole_or_fails)
{
    refuse_in_turn("a save", save_after_resuming, EVERY_ONE);
}

TEST(a_character_is_whole_or_fails)
{
    refuse_in_turn("a character", character, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_allocator_needs_all_three_functions),
        cmocka_unit_test(a_simulation_on_threads_gives_back_all_that_it_took),
        cmocka_unit_test(a_report_is_whole_or_fails),
        cmocka_unit_test(a_save_is_whole_or_fails),
        cmocka_unit_test(a_character_is_whole_or_fails),
    };
    return cmocka_run_group_tests(tests, use_counted_allocator, NULL);
}

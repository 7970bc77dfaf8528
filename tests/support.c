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

int any_allowed(const uint8_t *mask, int actions, fray_rng *rng)
{
    int chosen = -1;
    for (int action = 0, seen = 0; action < actions; action++) {
        if (mask[action] && fray_rng_roll(rng, ++seen) == 1)
            chosen = action;
    }
    assert_int_not_equal(chosen, -1);
    return chosen;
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

static void assert_same_fight(const fray_encounter *a, const fray_encounter *b, const char *save)
{
    char *state_a = fray_encounter_state_json(a), *state_b = fray_encounter_state_json(b);
    if (strcmp(state_a, state_b) != 0 || a->question.kind != b->question.kind ||
        a->question.actor != b->question.actor || a->fight.dice.state != b->fight.dice.state)
        fail_msg("%s\nreopened as\n%s\nfrom\n%s", state_a, state_b, save);
    fray_free(state_a);
    fray_free(state_b);
}

static void print_first_difference(const World *a, const World *b)
{
    for (size_t i = offsetof(World, time); i < offsetof(World, creatures); i++) {
        if (((const char *)a)[i] != ((const char *)b)[i])
            print_error("World differs at offset %zu\n", i);
    }
    for (SectionKind section = 0; section < SECTION_ROSTER; section++) {
        const char *rows_a = section_rows(a, section), *rows_b = section_rows(b, section);
        size_t row = row_sizes[section],
               size = row * (size_t)min_of(a->sections[section].count, b->sections[section].count);
        for (size_t i = 0; i < size; i++) {
            if (rows_a[i] != rows_b[i]) {
                print_error("section %d differs in row %zu at offset %zu: %d became %d\n", section, i / row,
                            i % row, rows_a[i], rows_b[i]);
                return;
            }
        }
    }
}

/* This finds a field that has no row in the tables of a save. It passes over what is no part of the fight:
 * where an id lies in the texts, what is counted against nobody, and a hint that only spares the rules a
 * look. */
static void assert_same_bytes(const World *original, const World *reopened, const char *save)
{
    World *world = world_clone(reopened);
    world->creatures[NOBODY] = original->creatures[NOBODY];
    FOR_CREATURES (id, original) {
        world->creatures[id].id = original->creatures[id].id;
        world->creatures[id].derived.borrows = original->creatures[id].derived.borrows;
        world->creatures[id].derived.lent_groups = original->creatures[id].derived.lent_groups;
    }
    for (int i = original->attacks_made.kinds; i < MAX_NAMED_ATTACKS; i++) /* These are no longer in use. */
        world->attacks_made.made[i] = original->attacks_made.made[i];
    if (!world_equal(original, world)) {
        print_first_difference(original, world);
        fail_msg("a part of the world is missing from\n%s", save);
    }
    free(world);
}

/* Cuts a save short after its scenario. */
static char *scenario_part_of(char *save)
{
    char *end = save ? strstr(save, ",\"seed\":") : NULL;
    assert_non_null(end);
    if (end)
        *end = '\0';
    return save;
}

void assert_reopens_the_same(const fray_encounter *encounter)
{
    enum { STEPS_COMPARED = 8 };
    fray_error error;
    char *save = fray_encounter_save(encounter, &error);
    fray_scenario *scenario = save ? fray_scenario_parse("save", save, strlen(save), &error) : NULL;
    fray_encounter *reopened = scenario ? fray_encounter_start(scenario, 0, &error) : NULL;
    if (!reopened) {
        fail_msg("%s\n%s", error.message, save ? save : "");
        abort(); /* The linter does not know that failing leaves the test. */
    }
    assert_same_fight(encounter, reopened, save);
    assert_same_text(scenario_part_of(fray_encounter_save(reopened, NULL)), scenario_part_of(strdup(save)));
    /* With no definition left out, the tables lie as they did. */
    if (content_of(scenario)->feature_count == content_of(encounter->scenario)->feature_count &&
        content_of(scenario)->block_count == content_of(encounter->scenario)->block_count)
        assert_same_bytes(encounter->visible, reopened->visible, save);
    fray_encounter *original = fray_encounter_copy(encounter, NULL);
    for (int i = 0; i < STEPS_COMPARED && fray_encounter_waiting(original); i++) {
        step(original);
        step(reopened);
    }
    assert_same_fight(original, reopened, save);
    fray_encounter_free(original);
    fray_encounter_free(reopened);
    fray_scenario_free(scenario);
    fray_free(save);
}

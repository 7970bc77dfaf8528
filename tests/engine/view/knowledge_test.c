/* Two worlds that differ only in what a creature cannot know give it the same view, options, forecasts,
 * samples, observations, masks and decision. */
#include "engine/rules/effects/zones.h"
#include "engine/rules/movement/stride.h"
#include "engine/tactics/mind.h"
#include "formats/json/values.h"
#include "protocol/pipe/ground.h"
#include "protocol/pipe/player.h"
#include "support.h"

static int hidden_moved, traps_moved;

static Point any_square(const Fight *fight, fray_rng *rng)
{
    return (Point){rng_roll(rng, fight->board->width) - 1, rng_roll(rng, fight->board->height) - 1, 0};
}

static void change_foe(fray_encounter *encounter, CreatureId id, fray_rng *rng)
{
    const Fight *fight = &encounter->fight;
    Creature *foe = &encounter->visible->creatures[id];
    foe->hp *= 3; /* it stays Bloodied or not */
    foe->max_hp *= 3;
    foe->temp_hp += 4;
    foe->stats.ac += rng_roll(rng, 9) - 5;
    foe->slots[0]++;
    Box elsewhere = box_at(any_square(fight, rng), foe->box.span);
    bool gives_itself_away = foe->mount || foe->rider;
    FOR_EFFECTS (effect, fight->world)
        gives_itself_away |= effect->source == id && (effect->bearer != id || is_zone(effect));
    if (foe->hidden && !gives_itself_away && check_standing_room(fight, id, elsewhere, NOBODY) == ACCEPTED) {
        foe->box = elsewhere;
        foe->hidden++;
        hidden_moved++;
    }
}

static void change_secrets(fray_encounter *encounter, CreatureId viewer, fray_rng *rng)
{
    const Fight *fight = &encounter->fight;
    FOR_CREATURES (id, encounter->visible) {
        if (are_enemies(fight, viewer, id))
            change_foe(encounter, id, rng);
    }
    world_index(encounter->visible);
    FOR_EFFECTS (effect, encounter->visible) {
        if (effect->kind == EFFECT_TRAP && !zone_is_known(fight, effect, viewer)) {
            ((Effect *)effect)->at = any_square(fight, rng);
            traps_moved++;
        }
    }
    encounter->fight.dice.state++;
}

static json_t *digest_json(const void *bytes, size_t size)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < size; i++)
        digest = rng_mix(digest + ((const unsigned char *)bytes)[i] + 1);
    return json_integer((json_int_t)(digest >> 1));
}

/* Every byte of a fair copy's world, and what happens next in it. */
static void push_sample(json_t **known, fray_encounter *encounter)
{
    if (fray_encounter_is_choice(encounter))
        return;
    fray_encounter *sample = fray_encounter_copy(encounter, NULL);
    assert_true(fray_encounter_sample(sample, encounter, fray_encounter_waiting(encounter), 3, NULL));
    push(known, digest_json(sample->visible, (size_t)sample->visible->size));
    step(sample);
    push(known, events_json(sample, NOBODY));
    fray_encounter_free(sample);
}

/* At each stage of a few commands that are put together at random. */
static void push_observations(json_t **known, const fray_encounter *encounter)
{
    enum { COMMANDS = 3, MOST_NUMBERS = 4096 };
    static float observation[MOST_NUMBERS];
    static uint8_t mask[MOST_NUMBERS];
    fray_layout layout = {.size = sizeof layout, .map_side = 15};
    assert_true(fray_layout_finish(&layout, encounter->scenario, NULL));
    assert_in_range(layout.observations, layout.actions, MOST_NUMBERS);
    fray_chooser *chooser = fray_chooser_new(&layout, NULL);
    fray_rng rng = {(uint64_t)encounter->visible->last_serial + (uint64_t)encounter->question.actor};
    for (int i = 0; i < COMMANDS; i++) {
        const fray_command *command = NULL;
        assert_true(fray_chooser_start(chooser, encounter, NULL));
        while (fray_chooser_observe(chooser, observation, mask)) {
            push(known, digest_json(observation, (size_t)layout.observations * sizeof *observation));
            push(known, digest_json(mask, (size_t)layout.actions));
            assert_true(fray_chooser_act(chooser, any_allowed(mask, layout.actions, &rng), &command, NULL));
        }
        push(known, command_json(command));
    }
    fray_chooser_free(chooser);
}

static char *all_it_knows(fray_encounter *encounter, bool with_search)
{
    CreatureId actor = encounter->question.actor;
    const fray_world *world = fray_encounter_view(encounter, fray_encounter_waiting(encounter), NULL);
    fray_question question = {.size = sizeof question};
    assert_true(fray_encounter_question(encounter, &question));
    json_t *known = json_pack("[oooos]", view_json(encounter, actor), sheet_json(world), order_json(world),
                              zones_json(world), question.why);
    for (int i = 0, count = fray_encounter_list_options(encounter, NULL); i < count; i++) {
        push(&known, command_json(fray_encounter_option(encounter, i)));
        json_t *forecast = preview_json(encounter, fray_encounter_option(encounter, i), 0, NULL);
        assert_non_null(forecast);
        push(&known, forecast);
    }
    for (int kind = 0; kind < tactics_words.count; kind++) {
        if (kind == TACTICS_SEARCH && !with_search)
            continue;
        Command command;
        NamedCommand named;
        const fray_scenario *scenario = encounter->scenario;
        Style *style =
                  (Style *)&member_behind(scenario, encounter->visible, encounter->question.actor)->style,
              own = *style;
        Mind mind = {.scenario = scenario, .rng = {5}};
        *style = (Style){.tactics = kind, .rollouts = 6};
        decide(&mind, &encounter->fight, &encounter->question, &command);
        *style = own;
        mind_free(&mind);
        name_command(encounter, &command, &named);
        push(&known, command_json(&named.command));
    }
    push_sample(&known, encounter);
    push_observations(&known, encounter);
    return dump_line(known);
}

TEST(secrets_change_no_view_option_or_decision)
{
    enum { DECISIONS_FOR_EACH_SEARCH = 8 }; /* a search costs many times all the rest */
    fray_rng rng = {1};
    for (uint64_t trial = 0; trial < 24 && (hidden_moved < 50 || traps_moved < 50); trial++) {
        fray_scenario *scenario = scenario_at(trial % 2 ? "fights/dungeon.yaml" : "fights/cave.yaml");
        fray_encounter *encounter = begun(scenario, 1, trial);
        for (; fray_encounter_waiting(encounter); step(encounter)) {
            fray_encounter *other = fray_encounter_copy(encounter, NULL);
            change_secrets(other, encounter->question.actor, &rng);
            bool with_search = rng_roll(&rng, DECISIONS_FOR_EACH_SEARCH) == 1;
            assert_same_text(all_it_knows(encounter, with_search), all_it_knows(other, with_search));
            fray_encounter_free(other);
        }
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
    assert_in_range(hidden_moved, 50, INT32_MAX);
    assert_in_range(traps_moved, 50, INT32_MAX);
}

static char *events_for(fray_encounter *encounter, CreatureId viewer)
{
    return dump_line(events_json(encounter, viewer));
}

TEST(events_tell_a_foe_no_secret)
{
    const char *texts[] = {
        "{order: [scout, guard], map: {rows: ['.#...', '.#...', '.#...'], traps: {at: [4, 2], notice: 30, "
        "do: kill}},"
        " sides: [[{creature: scout, at: [0, 0], hidden: 30}], [{creature: guard, at: [2, 0]}]]}",
        "{order: [scout, guard], map: {rows: ['.#...', '.#...', '.#...'], traps: {at: [4, 1], notice: 30, "
        "do: kill}},"
        " sides: [[{creature: scout, at: [0, 2], hidden: 25, hp: 99, ac: 3}], [{creature: guard, at: [2, "
        "0]}]]}"};
    fray_scenario *scenarios[] = {scenario_of(texts[0]), scenario_of(texts[1])};
    fray_encounter *a = begun(scenarios[0], 1, 0), *b = begun(scenarios[1], 1, 0);
    assert_same_text(events_for(a, 2), events_for(b, 2));
    assert_true(
        submit_command(a, &(Command){.verb = VERB_MOVE, .actor = 1, .point = {{0, 2, 0}, true}}, NULL));
    assert_true(
        submit_command(b, &(Command){.verb = VERB_MOVE, .actor = 1, .point = {{0, 1, 0}, true}}, NULL));
    assert_same_text(events_for(a, 2), events_for(b, 2));
    char *own = events_for(a, 1);
    assert_contains(own, "moves");
    fray_free(own);
    fray_encounter_free(a);
    fray_encounter_free(b);
    fray_scenario_free(scenarios[0]);
    fray_scenario_free(scenarios[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(secrets_change_no_view_option_or_decision),
        cmocka_unit_test(events_tell_a_foe_no_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

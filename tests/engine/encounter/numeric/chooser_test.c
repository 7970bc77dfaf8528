/* Whatever the mask allows ends in a legal command, and the legal commands can be reached. */
#include "engine/encounter/numeric/chooser.h"

#include "formats/json/values.h"
#include "support.h"

enum { MOST_NUMBERS = 8192, NO_ACTION = -1, MOST_ACTIONS_A_COMMAND = 200 };

static const char *const FIGHTS[] = {"fights/brawl.yaml",       "fights/casters.yaml",
                                     "fights/cave.yaml",        "fights/dungeon.yaml",
                                     "fights/sky.yaml",         "engine/encounter/numeric/choices.yaml",
                                     "../examples/charge.yaml", "../bench/party.yaml",
                                     "../bench/lair.yaml",      "../bench/abyss.yaml"};

static fray_chooser *chooser_for(const fray_scenario *scenario, fray_layout layout)
{
    layout.size = sizeof layout;
    assert_true(fray_layout_finish(&layout, scenario, NULL));
    assert_in_range(layout.observations, layout.actions, MOST_NUMBERS);
    return fray_chooser_new(&layout, NULL);
}

static const fray_command *any_command(fray_chooser *chooser, const fray_encounter *encounter, fray_rng *rng)
{
    static float observation[MOST_NUMBERS];
    uint8_t mask[MOST_NUMBERS];
    const fray_command *command = NULL;
    assert_true(fray_chooser_start(chooser, encounter, NULL));
    for (int taken = 0; fray_chooser_observe(chooser, observation, mask); taken++) {
        assert_in_range(taken, 0, MOST_ACTIONS_A_COMMAND);
        assert_true(
            fray_chooser_act(chooser, any_allowed(mask, chooser->layout.actions, rng), &command, NULL));
    }
    return command;
}

static char *text_of_command(const fray_encounter *encounter, const Command *command)
{
    NamedCommand named;
    name_command(encounter, command, &named);
    return dump_line(command_json(&named.command));
}

TEST(random_actions_always_make_a_legal_command)
{
    enum { DECISIONS = 250 };
    fray_rng rng = {1};
    for (int i = 0; i < 2 * COUNT_OF(FIGHTS); i++) {
        fray_scenario *scenario = scenario_at(FIGHTS[i / 2]);
        fray_layout cramped = {.allies = 1, .foes = 1, .features = 2, .map_side = 1};
        fray_chooser *chooser = chooser_for(scenario, i % 2 ? cramped : (fray_layout){0});
        fray_encounter *encounter = begun(scenario, 1, (uint64_t)i);
        for (int decision = 0; decision < DECISIONS && fray_encounter_waiting(encounter); decision++) {
            fray_error error;
            if (!fray_encounter_submit(encounter, any_command(chooser, encounter, &rng), &error))
                fail_msg("%s: %s", text_of_command(encounter, &chooser->command), error.message);
        }
        fray_chooser_free(chooser);
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
}

static int action_for_number(const fray_chooser *chooser, int meaning)
{
    for (int i = 0; i < chooser->numbers.count; i++) {
        Number number = chooser->numbers.items[i];
        if (number.meaning == meaning)
            return ACTION_ZERO + clamp(number.number - chooser->number_base, -LARGEST_NUMBER, LARGEST_NUMBER);
    }
    return NO_ACTION;
}

static int action_for_feature(const fray_chooser *chooser, FeatureRef ref)
{
    for (int action = ACTION_STANDARD; action < chooser->layout.actions; action++) {
        if (chooser->mask[action] && feature_of_action(chooser, action) == ref)
            return action;
    }
    return ACTION_MORE;
}

static int action_for_creature(const fray_chooser *chooser, CreatureId id)
{
    for (int i = 0; i < place_count(&chooser->layout); i++) {
        if (chooser->places[i].id == id)
            return ACTION_CREATURE + i;
    }
    return NO_ACTION;
}

static int first_action_toward(const fray_chooser *chooser, const Command *wanted)
{
    if (wanted->actor != chooser->actor)
        return ACTION_FOR_MOUNT;
    if (wanted->with)
        return action_for_feature(chooser, wanted->with);
    if (wanted->verb != VERB_MOVE)
        return ACTION_DONE;
    return wanted->direction ? ACTION_STEP + wanted->direction - 1 : ACTION_MOVE;
}

static int action_toward_point(const fray_chooser *chooser, const Command *wanted)
{
    if (!wanted->point.given || chooser->chosen > wanted->point_count)
        return ACTION_DONE;
    Point at = point_at(wanted, chooser->chosen);
    if (chooser->stage == STAGE_height)
        return action_for_number(chooser, at.z);
    if (at.z != chooser->height)
        return ACTION_HEIGHT;
    return action_for_number(chooser, chooser->stage == STAGE_x ? at.x : at.y);
}

static int action_toward_target(const fray_chooser *chooser, const Command *wanted)
{
    if (wanted->knock_out && !chooser->command.knock_out)
        return ACTION_KNOCK_OUT;
    if (chooser->chosen < named_count(wanted))
        return action_for_creature(chooser, named_target(wanted, chooser->chosen));
    return !chooser->chosen && wanted->point.given && chooser->mask[ACTION_SQUARE] ? ACTION_SQUARE
                                                                                   : ACTION_DONE;
}

static int action_toward(const fray_chooser *chooser, const Command *wanted)
{
    const Command *so_far = &chooser->command;
    const FeatureSpell *spell =
        &feature_at(chooser->fight, wanted->readied ? wanted->readied : wanted->with)->spell;
    int more_types = wanted->creature_types & ~so_far->creature_types;
    switch (chooser->stage) {
    case STAGE_what:
        return first_action_toward(chooser, wanted);
    case STAGE_cost:
        return action_for_number(chooser, (int)wanted->cost);
    case STAGE_then:
        return wanted->readied ? action_for_feature(chooser, wanted->readied) : ACTION_MOVE;
    case STAGE_slot:
        return action_for_number(chooser, wanted->slot ? wanted->slot : max_of(spell->level, spell->slot));
    case STAGE_pay:
        return action_for_number(chooser, wanted->slot_kind ? wanted->slot_kind : SLOT_PACT);
    case STAGE_cue:
        return action_for_number(chooser, (int)wanted->cue);
    case STAGE_skill:
        return action_for_number(chooser, lowest_bit(wanted->skills));
    case STAGE_named_spell:
        return wanted->readied ? action_for_number(chooser, wanted->readied) : ACTION_DONE;
    case STAGE_target:
        return action_toward_target(chooser, wanted);
    case STAGE_form:
        return action_for_number(chooser, wanted->form);
    case STAGE_size:
        return action_for_number(chooser, wanted->size);
    case STAGE_type:
        return more_types ? action_for_number(chooser, lowest_bit(more_types)) : ACTION_DONE;
    case STAGE_amount:
        return action_for_number(chooser, wanted->amount);
    case STAGE_spare:
        if (so_far->spared_count == wanted->spared_count)
            return ACTION_DONE;
        return action_for_creature(chooser, wanted->spared[so_far->spared_count]);
    default:
        return action_toward_point(chooser, wanted);
    }
}

static char *state_after(const fray_encounter *encounter, const Command *command)
{
    fray_encounter *copy = fray_encounter_copy(encounter, NULL);
    assert_true(submit_command(copy, command, NULL));
    char *state = fray_encounter_state_json(copy);
    fray_encounter_free(copy);
    return state;
}

/* The chooser gives a direction by a nearer square. */
static bool points_far_off(const fray_encounter *encounter, const Command *command)
{
    enum { FARTHEST_SQUARES = 12 };
    const Feature *feature = content_feature(content_of(encounter->scenario), command->with);
    Box own = encounter->visible->creatures[command->actor].box;
    return command->point.given && feature->aiming.area && !feature->aiming.range_feet &&
           squares_between(own, box_at(command->point.at, 1)) > FARTHEST_SQUARES;
}

/* The chooser's command may be spelled another way, if it comes to the same. */
static void assert_reached(fray_chooser *chooser, const fray_encounter *encounter, const Command *wanted)
{
    if (points_far_off(encounter, wanted))
        return;
    const fray_command *command = NULL;
    char *text = text_of_command(encounter, wanted);
    assert_true(fray_chooser_start(chooser, encounter, NULL));
    while (!command) {
        fray_error error;
        if (!fray_chooser_act(chooser, action_toward(chooser, wanted), &command, &error))
            fail_msg("%s, at stage %d: %s", text, chooser->stage, error.message);
    }
    char *made = text_of_command(encounter, &chooser->command);
    if (strcmp(made, text) != 0) {
        char *ours = state_after(encounter, &chooser->command), *theirs = state_after(encounter, wanted);
        if (strcmp(ours, theirs) != 0)
            fail_msg("%s came out as %s", text, made);
        fray_free(ours);
        fray_free(theirs);
    }
    fray_free(made);
    fray_free(text);
}

TEST(the_listed_options_and_the_tactics_commands_can_be_reached)
{
    enum { DECISIONS = 250, OPTIONS_TRIED = 8 };
    fray_rng rng = {1};
    for (int i = 0; i < COUNT_OF(FIGHTS); i++) {
        fray_scenario *scenario = scenario_at(FIGHTS[i]);
        fray_chooser *chooser = chooser_for(scenario, (fray_layout){.allies = 24, .foes = 24, .features = 8});
        fray_encounter *encounter = begun(scenario, 1, 0), *before = fray_encounter_copy(encounter, NULL);
        for (int decision = 0; decision < DECISIONS && fray_encounter_waiting(encounter); decision++) {
            int count = fray_encounter_list_options(encounter, NULL);
            for (int tried = 0; tried < OPTIONS_TRIED; tried++) {
                Command option;
                const fray_command *listed = fray_encounter_option(encounter, rng_roll(&rng, count) - 1);
                assert_true(resolve_command(encounter, listed, &option, NULL));
                assert_reached(chooser, encounter, &option);
            }
            assert_true(fray_encounter_assign(before, encounter, NULL));
            step(encounter);
            assert_reached(chooser, before, &encounter->latest);
        }
        fray_chooser_free(chooser);
        fray_encounter_free(before);
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
}

/* These are parts of a command that no list of options has. */
TEST(every_part_of_a_command_can_be_chosen)
{
    static const struct {
        const char *member, *command;
    } cases[] = {
        {"creature: guard", "do: attack, with: spear, target: near, knock_out: true"},
        {"creature: guard", "do: move, to: [1, 7]"},
        {"creature: guard", "do: use, with: ready, then: spear, cue: ends_turn, target: far"},
        {"creature: guard", "do: use, with: study, skill: history"},
        {"creature: eagle", "do: move, to: [6, 6, 3]"},
        {"class: paladin, level: 9", "do: use, with: lay-on-hands, target: friend, amount: 43"},
        {"class: druid, level: 4", "do: use, with: wild-shape, form: wolf"},
        {"class: rogue, level: 2", "do: use, with: dash, cost: bonus"},
        {"class: {warlock: 1, paladin: 2}, spells: [hex]",
         "do: cast, with: hex, target: far, pay: spell_slot"},
        {"class: wizard, level: 5, spells: [magic-missile]",
         "do: cast, with: magic-missile, slot: 2, targets: [far, near, far, far]"},
        {"class: wizard, level: 6, spells: [fireball]",
         "do: cast, with: fireball, point: [28, 4, 2], spare: [friend]"},
        {"class: wizard, level: 7, spells: [wall-of-fire]",
         "do: cast, with: wall-of-fire, point: [9, 3], size: 15"},
        {"class: wizard, level: 17, spells: [meteor-swarm]",
         "do: cast, with: meteor-swarm, points: [[38, 9], [20, 0], [30, 3]]"},
        {"class: cleric, level: 5, spells: [magic-circle]",
         "do: cast, with: magic-circle, point: [3, 5], types: [fey, undead]"},
        {"class: wizard, level: 7, spells: [dimension-door]",
         "do: cast, with: dimension-door, point: [35, 2], target: friend"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[512];
        snprintf(
            text, sizeof text,
            "{order: [self, friend, near, far], map: {size: [40, 10]}, sides: [[{id: self, at: [4, 4], %s},"
            " {id: friend, creature: guard, at: [3, 4]}], [{id: near, creature: guard, at: [5, 4]},"
            " {id: far, creature: guard, at: [12, 4]}]]}",
            cases[i].member);
        fray_scenario *scenario = scenario_of(text);
        fray_encounter *encounter = begun(scenario, 1, 0);
        while (fray_encounter_is_choice(encounter))
            step(encounter);
        snprintf(text, sizeof text, "{actor: self, %s}", cases[i].command);
        char *json = fray_text_as_json("command", text, strlen(text), NULL);
        fray_command *named = fray_command_parse(json, strlen(json), NULL);
        fray_error error;
        Command wanted;
        if (!resolve_command(encounter, named, &wanted, &error))
            fail_msg("%s: %s", json, error.message);
        fray_chooser *chooser = chooser_for(scenario, (fray_layout){0});
        assert_reached(chooser, encounter, &wanted);
        assert_same_text(text_of_command(encounter, &chooser->command), text_of_command(encounter, &wanted));
        fray_chooser_free(chooser);
        fray_command_free(named);
        fray_free(json);
        fray_encounter_free(encounter);
        fray_scenario_free(scenario);
    }
}

TEST(an_action_outside_the_mask_is_refused_by_name)
{
    fray_scenario *scenario = scenario_at("../bench/melee.yaml");
    fray_encounter *encounter = begun(scenario, 1, 0);
    fray_chooser *chooser = chooser_for(scenario, (fray_layout){0});
    const fray_command *command;
    fray_error error;
    assert_false(fray_chooser_act(chooser, ACTION_DONE, &command, &error));
    assert_contains(error.message, "start it");
    assert_true(fray_chooser_start(chooser, encounter, NULL));
    assert_false(fray_chooser_act(chooser, ACTION_FOR_MOUNT, &command, &error));
    assert_string_equal(error.code, "masked_action");
    assert_contains(error.message, "(for_mount)");
    assert_false(fray_chooser_act(chooser, chooser->layout.actions, &command, &error));
    assert_int_equal(error.status, FRAY_BAD_INPUT);
    assert_true(fray_chooser_act(chooser, ACTION_DONE, &command, NULL));
    assert_string_equal(command->verb, "end_turn");
    fray_chooser_free(chooser);
    fray_encounter_free(encounter);
    fray_scenario_free(scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_actions_always_make_a_legal_command),
        cmocka_unit_test(the_listed_options_and_the_tactics_commands_can_be_reached),
        cmocka_unit_test(every_part_of_a_command_can_be_chosen),
        cmocka_unit_test(an_action_outside_the_mask_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

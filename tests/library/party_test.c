/* A party that lasts from fight to fight, and scenarios that are built in code. */
#include <stdio.h>

#include "support.h"

static fray_error error;

#define MUST(call)                                                                                           \
    do {                                                                                                     \
        if (!(call))                                                                                         \
            fail_msg("%s", error.message);                                                                   \
    } while (0)

typedef struct {
    fray_scenario *scenario;
    fray_encounter *fight;
} Bout;

static void end_bout(Bout bout)
{
    fray_encounter_free(bout.fight);
    fray_scenario_free(bout.scenario);
}

/* No one takes up a choice, such as to swap Initiative. */
static fray_encounter *at_first_turn(const fray_scenario *scenario)
{
    fray_encounter *fight = begun(scenario, 1, 0);
    while (fray_encounter_is_choice(fight)) {
        fray_command pass = FRAY_COMMAND_INIT;
        pass.verb = "pass";
        pass.actor = fray_encounter_waiting(fight);
        MUST(fray_encounter_submit(fight, &pass, &error));
    }
    return fight;
}

/* `party` is a list of members, of which "hero" goes first. They face a post that does nothing. */
static Bout first_bout(const char *party, const char *more)
{
    char text[2048];
    snprintf(text, sizeof text,
             "{%s sides: [[%s], [{id: post, creature: commoner, speed: 0, initiative_roll: -99}]]}", more,
             party);
    Bout bout = {.scenario = scenario_of(text)};
    bout.fight = at_first_turn(bout.scenario);
    return bout;
}

static void tell(fray_encounter *fight, const char *kind, const char *const *words)
{
    fray_statements *batch = fray_statements_new(&error);
    fray_statements_say(batch, kind, words);
    MUST(fray_encounter_apply(fight, batch, &error));
    fray_statements_free(batch);
}

static void win(fray_encounter *fight)
{
    tell(fight, "kill", FRAY_TERMS("post"));
    assert_non_null(fray_encounter_winner(fight));
}

static bool act(fray_encounter *fight, const char *actor, const char *with, const char *target)
{
    fray_command command;
    fray_command_init(&command, sizeof command);
    command.verb = "use";
    command.actor = actor;
    command.with = with;
    command.target = target;
    return fray_encounter_submit(fight, &command, &error);
}

static void send(fray_encounter *fight, const char *request)
{
    char *reply = fray_pipe_reply(fight, request, strlen(request));
    assert_contains(reply, "{\"ok\":true");
    fray_free(reply);
}

/* Each goes by way of its saved text. */
static fray_member *member_of(const fray_encounter *fight, const char *id)
{
    fray_member *member = fray_encounter_member(fight, id, &error);
    MUST(member);
    char *text = fray_member_save(member, &error);
    fray_member_free(member);
    member = fray_member_restore(text, strlen(text), &error);
    fray_free(text);
    MUST(member);
    return member;
}

/* Frees the members. `other` may be NULL. */
static Bout bout_with(fray_member *hero, fray_member *other)
{
    fray_draft *draft = fray_draft_new(&error);
    fray_draft_add_side(draft, "party");
    fray_fields_number(fray_draft_add_member(draft, hero, NULL), "initiative_roll", 99);
    if (other)
        fray_fields_number(fray_draft_add_member(draft, other, NULL), "initiative_roll", 50);
    fray_draft_add_side(draft, "foes");
    fray_fields_word(fray_draft_add_creatures(draft, "commoner", 1), "id", "post");
    Bout bout = {.scenario = fray_draft_finish(draft, &error)};
    MUST(bout.scenario);
    fray_draft_free(draft);
    fray_member_free(hero);
    fray_member_free(other);
    bout.fight = at_first_turn(bout.scenario);
    assert_reopens_the_same(bout.fight);
    return bout;
}

static Bout next_bout(Bout last, const char *other)
{
    Bout next = bout_with(member_of(last.fight, "hero"), other ? member_of(last.fight, other) : NULL);
    end_bout(last);
    return next;
}

static fray_creature look_at(Bout bout, const char *id)
{
    fray_creature who = {.size = sizeof who};
    fray_world_find(fray_encounter_view(bout.fight, NULL, NULL), id, &who);
    return who;
}

static int left_of(Bout bout, const char *id, const char *wanted)
{
    fray_resource resource = {.size = sizeof resource};
    for (int i = 0; fray_world_resource(fray_encounter_view(bout.fight, NULL, NULL), id, i, &resource); i++) {
        if (strcmp(resource.id, wanted) == 0)
            return resource.left;
    }
    return -1;
}

/* -1 if it is not under it. */
static int rounds_of(Bout bout, const char *id, const char *wanted)
{
    fray_effect effect = {.size = sizeof effect};
    for (int i = 0; fray_world_effect(fray_encounter_view(bout.fight, NULL, NULL), id, i, &effect); i++) {
        if (strcmp(effect.id, wanted) == 0)
            return effect.rounds;
    }
    return -1;
}

#define HERO "id: hero, initiative_roll: 99, "

TEST(a_new_level_keeps_wounds_and_brings_its_slots)
{
    Bout bout = first_bout(
        "{" HERO "class: cleric, level: 2, current_hp: 10, current_slots: [1], items: [potion of healing], "
        "spent: {channel-divinity: 1, potion-of-healing: 1}, exhaustion: 1}",
        "");
    int wounds = look_at(bout, "hero").max_hp - 10;
    win(bout.fight);
    fray_member *hero = member_of(bout.fight, "hero");
    fray_member_level_up(hero, NULL);
    fray_member_add_item(hero, "potion of healing");
    assert_int_equal(fray_member_level(hero), 3);
    Bout next = bout_with(hero, NULL);
    assert_true(look_at(next, "hero").max_hp > look_at(bout, "hero").max_hp);
    assert_int_equal(look_at(next, "hero").max_hp - look_at(next, "hero").hp, wounds);
    assert_int_equal(left_of(next, "hero", "slots-1"), 2);
    assert_int_equal(left_of(next, "hero", "slots-2"), 2);
    assert_int_equal(left_of(next, "hero", "channel-divinity"), 1);
    assert_int_equal(left_of(next, "hero", "potion-of-healing"), 1);
    assert_int_equal(next.fight->visible->creatures[1].exhaustion, 1);
    end_bout(bout);

    hero = member_of(next.fight, "hero");
    fray_member_level_up(hero, "fighter");
    fray_member_rest(hero, FRAY_LONG_REST);
    assert_int_equal(fray_member_level(hero), 4);
    bout = bout_with(hero, NULL);
    assert_int_equal(look_at(bout, "hero").hp, look_at(bout, "hero").max_hp);
    assert_int_equal(left_of(bout, "hero", "second-wind"), 2);
    assert_int_equal(left_of(bout, "hero", "potion-of-healing"), 1);
    end_bout(bout);
    end_bout(next);
}

TEST(pact_slots_follow_their_level)
{
    Bout bout = first_bout("{" HERO "class: warlock, level: 2, current_slots: [1]}", "");
    fray_member *hero = member_of(bout.fight, "hero");
    fray_member_level_up(hero, NULL);
    Bout next = bout_with(hero, NULL);
    assert_int_equal(left_of(next, "hero", "pact-slots"), 1);
    assert_int_equal(next.fight->visible->creatures[1].slots[1], 1);
    end_bout(bout);
    end_bout(next);
}

TEST(every_class_comes_back_as_it_was)
{
    for (int class = 0; class < class_words.count; class ++) {
        for (int level = 1; level <= 17; level += 8) {
            char party[256];
            snprintf(party, sizeof party, "{" HERO "class: %s, level: %d, gear: typical}",
                     class_words.words[class], level);
            Bout bout = first_bout(party, ""), next = bout_with(member_of(bout.fight, "hero"), NULL);
            assert_same_text(fray_world_describe(fray_encounter_view(bout.fight, NULL, NULL), "hero"),
                             fray_world_describe(fray_encounter_view(next.fight, NULL, NULL), "hero"));
            assert_memory_equal(bout.fight->visible->creatures[1].slots,
                                next.fight->visible->creatures[1].slots, sizeof(int32_t[SLOT_LEVELS]));
            assert_int_equal(look_at(bout, "hero").ac, look_at(next, "hero").ac);
            end_bout(bout);
            end_bout(next);
        }
    }
}

TEST(the_dead_stay_dead_and_the_dying_go_on_dying)
{
    Bout bout = first_bout("{" HERO "class: fighter, level: 1}, {id: pal, class: fighter, level: 1}", "");
    tell(bout.fight, "damage", FRAY_TERMS("pal", "14", "fire"));
    tell(bout.fight, "damage", FRAY_TERMS("pal", "1", "fire"));
    bout = next_bout(bout, "pal");
    assert_string_equal(look_at(bout, "pal").status, "dying");
    assert_int_equal(bout.fight->visible->creatures[2].failures, 1);
    tell(bout.fight, "kill", FRAY_TERMS("pal"));
    win(bout.fight);
    MUST(fray_encounter_recover(bout.fight, FRAY_LONG_REST, true, &error));
    fray_member *pal = member_of(bout.fight, "pal");
    assert_string_equal(fray_member_status(pal), "dead");
    fray_member_rest(pal, FRAY_LONG_REST);
    Bout next = bout_with(member_of(bout.fight, "hero"), pal);
    assert_string_equal(look_at(next, "pal").status, "dead");
    end_bout(bout);
    end_bout(next);
}

TEST(healing_works_after_a_victory)
{
    Bout bout = first_bout("{" HERO "class: cleric, level: 5, spells: [cure-wounds, revivify, sacred-flame], "
                           "items: potion of healing, current_hp: 1},"
                           "{id: pal, class: fighter, level: 5, at: [20, 20]}",
                           "");
    assert_false(fray_encounter_recover(bout.fight, FRAY_NO_REST, true, &error));
    assert_string_equal(error.code, "no_victory");
    tell(bout.fight, "kill", FRAY_TERMS("pal"));
    win(bout.fight);
    fray_encounter *late = fray_encounter_copy(bout.fight, &error);
    MUST(fray_encounter_recover(late, FRAY_NO_REST, false, &error));
    assert_false(act(late, "hero", "revivify", "pal"));
    assert_reopens_the_same(late);
    fray_encounter_free(late);

    MUST(act(bout.fight, "hero", "revivify", "pal"));
    MUST(act(bout.fight, "hero", "cure-wounds", "pal"));
    MUST(act(bout.fight, "hero", "potion-of-healing", "hero"));
    assert_true(look_at(bout, "pal").hp > 3 && look_at(bout, "hero").hp > 4);
    assert_false(act(bout.fight, "hero", "potion-of-healing", "hero"));
    assert_string_equal(error.code, "no_uses");
    assert_false(act(bout.fight, "hero", "sacred-flame", "pal"));
    assert_string_equal(error.code, "fight_over");
    assert_false(act(bout.fight, "hero", "dodge", NULL));
    assert_string_equal(error.code, "fight_over");
    end_bout(bout);
}

TEST(spells_last_their_time_on_others_too)
{
    Bout bout = first_bout(
        "{" HERO
        "class: cleric, level: 7, spells: [aid, bless], precast: [{spell: aid, targets: [hero, pal]}]},"
        "{id: pal, class: fighter, level: 5}",
        "");
    int max_hp = look_at(bout, "pal").max_hp, slots = left_of(bout, "hero", "slots-2");
    MUST(act(bout.fight, "hero", "bless", "pal"));
    win(bout.fight);
    Bout at_once = bout_with(member_of(bout.fight, "hero"), member_of(bout.fight, "pal"));
    assert_int_equal(rounds_of(at_once, "pal", "bless"), 10);
    assert_true(at_once.fight->visible->creatures[1].concentrating);
    end_bout(at_once);
    MUST(fray_encounter_recover(bout.fight, FRAY_SHORT_REST, true, &error));
    bout = next_bout(bout, "pal");
    assert_int_equal(rounds_of(bout, "pal", "bless"), -1);
    assert_int_equal(rounds_of(bout, "pal", "aid"), 4800 - 700);
    assert_true(look_at(bout, "pal").max_hp == max_hp && left_of(bout, "hero", "slots-2") == slots);
    end_bout(bout);
}

TEST(a_shape_lasts_with_its_temporary_hit_points)
{
    Bout bout = first_bout("{" HERO "class: druid, level: 2}", "");
    send(bout.fight, "{\"do\": \"use\", \"actor\": \"hero\", \"with\": \"wild-shape\", \"form\": \"wolf\"}");
    win(bout.fight);
    MUST(fray_encounter_recover(bout.fight, FRAY_NO_REST, true, &error));
    bout = next_bout(bout, NULL);
    assert_string_equal(look_at(bout, "hero").creature, "wolf");
    assert_int_equal(look_at(bout, "hero").temp_hp, 2);
    win(bout.fight);
    MUST(fray_encounter_recover(bout.fight, FRAY_SHORT_REST, true, &error));
    bout = next_bout(bout, NULL);
    assert_string_equal(look_at(bout, "hero").creature, "druid");
    end_bout(bout);
}

static const char *const KENNEL =
    "features: [{name: Whistle, target: point, do: {summon: hound, rounds: 650}},"
    " {name: Lantern, do: {zone: {emanation: 10}, bright: true, rounds: 650}},"
    " {name: Bonfire, target: point, do: {zone: {sphere: 5}, bright: true, rounds: 650}},"
    " {name: Berries, do: {effect: berries, actions: {name: Berry, uses: 3, recovers: never, do: {heal: "
    "1}}}}],"
    "creatures: [{id: hound, ac: 12, hp: 30}, {id: wolf, ac: 1, hp: 1}],";

TEST(summons_zones_and_gifts_come_along)
{
    Bout bout = first_bout("{" HERO "creature: guard, current_hp: 10}", KENNEL);
    tell(bout.fight, "whistle", FRAY_TERMS("hero", "3", "3"));
    tell(bout.fight, "lantern", FRAY_TERMS("hero", "by", "hero"));
    tell(bout.fight, "bonfire", FRAY_TERMS("hero", "5", "5", "by", "hero"));
    tell(bout.fight, "berries", FRAY_TERMS("hero"));
    const char *hound = creature_id(&bout.fight->name_table, 3);
    tell(bout.fight, "damage", FRAY_TERMS(hound, "7", "cold"));
    MUST(act(bout.fight, "hero", "berry", NULL));
    win(bout.fight);
    MUST(fray_encounter_recover(bout.fight, FRAY_NO_REST, false, &error));
    bout = next_bout(bout, NULL);
    const World *world = bout.fight->visible;
    assert_true(creature_end(world) == 4 && world->creatures[3].master == 1 && world->creatures[3].hp == 23);
    assert_int_equal(world->zone_count, 1);
    assert_int_equal(rounds_of(bout, "hero", "lantern"), 550);
    assert_int_equal(left_of(bout, "hero", "berry"), 2);
    assert_int_equal(fray_scenario_unmodelled_count(bout.scenario), 0);
    assert_null(strstr(fray_scenario_source(bout.scenario), "wolf"));
    fray_report_free(simulated(bout.scenario, 3, 1));
    win(bout.fight);
    MUST(fray_encounter_recover(bout.fight, FRAY_SHORT_REST, false, &error));
    bout = next_bout(bout, NULL);
    assert_true(creature_end(bout.fight->visible) == 3 && !bout.fight->visible->zone_count);
    end_bout(bout);
}

TEST(what_cannot_carry_over_is_said)
{
    fray_scenario *scenario = scenario_of("sides: [[{creature: guard, standing: {effects: [{feature: "
                                          "evil-eye, owner: hag, step: effect}]}}], [{creature: wolf}]]");
    assert_contains(fray_scenario_unmodelled(scenario, 0), "Evil Eye does not carry over");
    fray_scenario_free(scenario);
}

TEST(a_character_that_is_defined_apart_can_gain_a_level)
{
    Bout bout = first_bout("{" HERO "creature: ada}",
                           "creatures: [{name: Ada, class: fighter, level: 4, weapons: [maul]}],");
    fray_member *hero = member_of(bout.fight, "hero");
    fray_member_level_up(hero, NULL);
    Bout next = bout_with(hero, NULL);
    char *sheet = fray_world_describe(fray_encounter_view(next.fight, NULL, NULL), "hero");
    assert_contains(sheet, "Fighter 5");
    assert_contains(sheet, "Maul");
    fray_free(sheet);
    end_bout(bout);
    end_bout(next);
}

TEST(a_draft_has_terrain_stat_blocks_and_gear)
{
    fray_stat_block block = {.size = sizeof block,
                             .name = "Mud Man",
                             .ac = 9,
                             .hp = 21,
                             .attacks = 2,
                             .resistances = FRAY_TERMS("fire")};
    fray_member *mud = fray_member_of_stat_block(&block, &error);
    fray_member_add_attack(mud, &(fray_attack){.size = sizeof(fray_attack),
                                               .name = "Clod",
                                               .to_hit = 30,
                                               .range = 60,
                                               .bonus = 4,
                                               .damage_type = "bludgeoning"});
    fray_character character = {
        .size = sizeof character, .name = "Ada", .class_name = "fighter", .abilities = {18}};
    fray_member *ada = fray_member_of_character(&character, &error);
    fray_member_wear(ada, "plate armor");
    fray_fields *charm = fray_fields_add(fray_member_fields(ada), "gains");
    fray_fields_word(charm, "name", "Lucky Charm");
    fray_fields_number(fray_fields_map(charm, "modifiers"), "ac", 1);
    fray_draft *draft = fray_draft_new(&error);
    fray_fields_words(fray_draft_fields(draft), "order", FRAY_TERMS("mud-man", "ada"));
    fray_draft_set_floor(draft, 6, 4);
    fray_draft_paint(draft, 2, 2, 2, 2, FRAY_WATER);
    fray_draft_add_side(draft, "mud");
    fray_draft_add_member(draft, mud, &(fray_square){0, 0, 0});
    fray_draft_add_side(draft, "us");
    fray_draft_add_member(draft, ada, &(fray_square){5, 0, 0});
    Bout bout = {.scenario = fray_draft_finish(draft, &error)};
    MUST(bout.scenario);
    bout.fight = at_first_turn(bout.scenario);
    const fray_world *world = fray_encounter_view(bout.fight, NULL, NULL);
    assert_true(fray_world_terrain(world, 3, 3) == FRAY_WATER &&
                fray_world_terrain(world, 4, 3) == FRAY_FLOOR);
    assert_int_equal(look_at(bout, "ada").ac, 18 + 2 + 1 + 1);
    MUST(fray_encounter_force(bout.fight, 20, (int[]){10, 10}, 2, &error));
    MUST(act(bout.fight, "mud-man", "clod", "ada") && act(bout.fight, "mud-man", "clod", "ada"));
    assert_int_equal(look_at(bout, "ada").max_hp - look_at(bout, "ada").hp, 8);
    end_bout(bout);

    fray_draft_add_creatures(draft, "orge", 1);
    fray_fields_number(fray_draft_add_creatures(draft, "wolf", 1), "hp", -3);
    assert_null(fray_draft_finish(draft, &error));
    assert_contains(error.message, "draft.sides[1].members[1].creature: no creature named \"orge\"");
    assert_contains(error.message, "draft.sides[1].members[2].hp: ");
    fray_draft_paint(draft, 5, 0, 2, 1, FRAY_WALL);
    assert_null(fray_draft_finish(draft, &error));
    assert_contains(error.message, "could not be painted");
    character.species = "elv";
    assert_null(fray_member_of_character(&character, &error));
    assert_contains(error.message, "character.species: ");
    fray_draft_free(draft);
    fray_member_free(mud);
    fray_member_free(ada);
}

TEST(statements_run_the_effect_language)
{
    Bout bout = first_bout(
        "{" HERO "creature: guard}",
        "features: [{name: Gas, area: {sphere: 5}, range: 5, do: {condition: poisoned, rounds: 2}}],");
    fray_statements *batch = fray_statements_new(&error);
    fray_statements_run(batch, &(fray_deed){.size = sizeof(fray_deed),
                                            .what = "teleport",
                                            .target = "hero",
                                            .has_point = true,
                                            .point = {2, 3, 0}});
    fray_statements_run(batch, &(fray_deed){.size = sizeof(fray_deed),
                                            .what = "condition",
                                            .target = "post",
                                            .option = "frightened",
                                            .by = "hero"});
    fray_statements_run(batch, &(fray_deed){.size = sizeof(fray_deed),
                                            .what = "summon",
                                            .target = "hero",
                                            .creature = "wolf",
                                            .has_point = true,
                                            .point = {8, 8, 0}});
    fray_statements_run(
        batch,
        &(fray_deed){
            .size = sizeof(fray_deed), .what = "temp_hp", .target = "hero", .has_amount = true, .amount = 6});
    MUST(fray_encounter_apply(bout.fight, batch, &error));
    const World *world = bout.fight->visible;
    assert_true(look_at(bout, "hero").at.x == 2 && look_at(bout, "hero").temp_hp == 6);
    assert_true(has_condition(&world->creatures[2], FRIGHTENED) && world->creatures[3].master == 1 &&
                world->creatures[3].box.x == 8);
    assert_reopens_the_same(bout.fight);

    char *save = fray_encounter_save(bout.fight, &error);
    Bout resumed = {.scenario = scenario_of(save)};
    resumed.fight = fray_encounter_start(resumed.scenario, 1, &error);
    tell(resumed.fight, "gas", FRAY_TERMS("hero", "2", "3"));
    tell(resumed.fight, "remove", FRAY_TERMS("post", "frightened"));
    assert_int_equal(rounds_of(resumed, "hero", "gas"), 2);
    assert_int_equal(resumed.fight->visible->creatures[2].conditions, 0);
    fray_free(save);
    end_bout(resumed);

    fray_statements_clear(batch);
    fray_statements_say(batch, "teleport", FRAY_TERMS("hero", "2"));
    assert_false(fray_encounter_apply(bout.fight, batch, &error));
    assert_contains(error.message, "\"teleport\" takes [id, x, y]");
    fray_statements_free(batch);
    end_bout(bout);
}

TEST(a_summary_has_the_report)
{
    fray_scenario *scenario =
        scenario_of("{facts: [[gold, 12]], sides: [[{class: wizard, level: 3}], [{creature: ogre}]]}");
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = 40;
    options.play = FRAY_PLAY_FULL;
    fray_report *report = fray_simulate(scenario, &options, &error);
    fray_summary *summary = fray_report_summary(report, &error);
    fray_overview overview = {.size = sizeof overview};
    fray_side_odds side = {.size = sizeof side};
    fray_creature_odds ogre = {.size = sizeof ogre};
    assert_true(fray_summary_overview(summary, &overview) && overview.trials == 40 && overview.xp == 450);
    assert_true(fray_summary_side(summary, 1, &side) && side.win.p == fray_report_win(report, 1).p &&
                side.hp == 68);
    assert_true(fray_summary_creature(summary, 1, &ogre) && ogre.ac == 11 && ogre.damage_taken > 0);
    assert_false(fray_summary_creature(summary, 2, &ogre));
    fray_bar bar = {.size = sizeof bar};
    uint64_t by_rounds = 0, by_loss = 0;
    for (int i = 0; fray_summary_rounds(summary, i, &bar); i++)
        by_rounds += bar.fights;
    for (int i = 0; fray_summary_hp_lost(summary, 0, i, &bar); i++)
        by_loss += bar.fights;
    assert_true(by_rounds == 40 && by_loss == 40);
    fray_harm harm = {.size = sizeof harm};
    fray_use use = {.size = sizeof use};
    fray_fall fall = {.size = sizeof fall};
    fray_variant variant = {.size = sizeof variant};
    fray_chance holds;
    assert_true(fray_summary_harm(summary, 0, 0, &harm) && strcmp(harm.creature, "ogre") == 0 &&
                harm.share > 0);
    assert_true(fray_summary_use(summary, 0, 1, &use) && use.slot_level == 2 && use.of == 2 && use.mean > 0);
    assert_true(fray_summary_fall(summary, 0, 0, &fall) && fall.count > 0);
    assert_true(fray_summary_variant(summary, 0, &variant) && variant.trials > 0 &&
                variant.change.low < variant.change.high);
    assert_true(fray_summary_fact(summary, 0, &holds) && holds.p == 1);
    assert_string_equal(fray_summary_fact_term(summary, 0, 1), "12");
    assert_string_equal(fray_summary_precast(summary, 0, 0), "Mage Armor");
    assert_non_null(fray_summary_line(summary, FRAY_VERDICT, 0));
    fray_summary_free(summary);
    fray_report_free(report);
    fray_scenario_free(scenario);
}

TEST(each_macro_has_its_function)
{
    fray_sim_options options;
    fray_goal goal;
    fray_sim_options_init(&options, sizeof options);
    fray_goal_init(&goal, sizeof goal);
    assert_true(options.size == sizeof options && options.trials == 10000 && goal.proposals == 3);
    options.threads = 7;
    fray_sim_options_init(&options, offsetof(fray_sim_options, threads));
    assert_true(options.size == offsetof(fray_sim_options, threads) && options.threads == 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_level_keeps_wounds_and_brings_its_slots),
        cmocka_unit_test(pact_slots_follow_their_level),
        cmocka_unit_test(every_class_comes_back_as_it_was),
        cmocka_unit_test(the_dead_stay_dead_and_the_dying_go_on_dying),
        cmocka_unit_test(healing_works_after_a_victory),
        cmocka_unit_test(spells_last_their_time_on_others_too),
        cmocka_unit_test(a_shape_lasts_with_its_temporary_hit_points),
        cmocka_unit_test(summons_zones_and_gifts_come_along),
        cmocka_unit_test(what_cannot_carry_over_is_said),
        cmocka_unit_test(a_character_that_is_defined_apart_can_gain_a_level),
        cmocka_unit_test(a_draft_has_terrain_stat_blocks_and_gear),
        cmocka_unit_test(statements_run_the_effect_language),
        cmocka_unit_test(a_summary_has_the_report),
        cmocka_unit_test(each_macro_has_its_function),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

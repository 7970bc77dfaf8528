/* Three fights with one party, which rests, finds loot and gains a level. It parses nothing and knows no
 * rule. The argument, if there is one, is a seed. */
#include <fray/fray.h>
#include <stdio.h>
#include <stdlib.h>

enum { HEROES = 3, FIGHTS = 3 };

static fray_error error;

static void require(bool succeeded)
{
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static fray_member *recruit(const char *name, const char *class_name)
{
    fray_character character = {.size = sizeof character, .name = name, .class_name = class_name, .level = 3};
    fray_member *hero = fray_member_of_character(&character, &error);
    require(hero);
    return hero;
}

static void stage_the_road(fray_draft *draft)
{
    fray_fields_word(fray_draft_fields(draft), "map", "forest");
    fray_draft_add_creatures(draft, "wolf", 4);
}

static void stage_the_yard(fray_draft *draft)
{
    fray_draft_set_floor(draft, 16, 10);
    fray_draft_paint(draft, 8, 0, 1, 4, FRAY_WALL);
    fray_draft_paint(draft, 6, 6, 3, 2, FRAY_DIFFICULT);
    fray_draft_add_creatures(draft, "bandit", 5);
    fray_draft_add_creatures(draft, "tough", 1);
}

static void stage_the_mill(fray_draft *draft)
{
    fray_fields_word(fray_draft_set_floor(draft, 12, 8), "light", "dim");
    fray_stat_block block = {.size = sizeof block,
                             .name = "Millstone Golem",
                             .creature_size = "large",
                             .type = "construct",
                             .ac = 14,
                             .hp = 75,
                             .attacks = 2,
                             .cr = "3"};
    fray_attack slam = {.size = sizeof slam,
                        .name = "Slam",
                        .to_hit = 5,
                        .dice = 2,
                        .sides = 6,
                        .bonus = 3,
                        .damage_type = "bludgeoning"};
    fray_member *golem = fray_member_of_stat_block(&block, &error);
    require(golem);
    fray_member_add_attack(golem, &slam);
    fray_draft_add_member(draft, golem, &(fray_square){9, 3, 0});
    fray_member_free(golem);
}

static fray_scenario *stage(fray_member *const *party, int fight)
{
    static void (*const stages[FIGHTS])(fray_draft *) = {stage_the_road, stage_the_yard, stage_the_mill};
    fray_draft *draft = fray_draft_new(&error);
    fray_draft_add_side(draft, "heroes");
    for (int i = 0; i < HEROES; i++)
        fray_draft_add_member(draft, party[i], NULL);
    fray_draft_add_side(draft, "foes");
    stages[fight](draft);
    fray_scenario *scenario = fray_draft_finish(draft, &error);
    fray_draft_free(draft);
    require(scenario);
    return scenario;
}

static void tell_the_odds(const fray_scenario *scenario)
{
    fray_sim_options options = FRAY_SIM_OPTIONS_INIT;
    options.trials = 20;
    options.play = FRAY_PLAY_NONE;
    fray_report *report = fray_simulate(scenario, &options, &error);
    fray_summary *summary = report ? fray_report_summary(report, &error) : NULL;
    fray_side_odds odds = {.size = sizeof odds};
    require(fray_summary_side(summary, 0, &odds));
    printf("\nThe seer gives them %.0f%% to %.0f%%.\n", 100 * odds.win.low, 100 * odds.win.high);
    fray_summary_free(summary);
    fray_report_free(report);
}

static void narrate(void *context, const fray_event *event)
{
    (void)context;
    char *line = fray_event_narrate(event, "heroes");
    if (line && *line)
        puts(line);
    fray_free(line);
}

/* What a command is worth, by its forecast: damage to foes, less any to friends. */
static double worth_of(fray_encounter *fight, const fray_command *command)
{
    const fray_forecast *forecast = fray_encounter_forecast(fight, command, &error);
    require(forecast);
    const fray_world *view = fray_encounter_view(fight, command->actor, &error);
    double worth = 0;
    for (int i = 0; i < forecast->target_count; i++) {
        const fray_prospect *prospect = fray_forecast_target(forecast, i);
        fray_creature who = {.size = sizeof who};
        fray_world_find(view, prospect->id, &who);
        worth += who.known ? -prospect->damage : prospect->damage;
    }
    return worth;
}

/* This stands in for a player, who strikes the best blow on offer. With none it pauses the run. */
static const fray_command *choose(void *context, fray_encounter *fight)
{
    (void)context;
    const fray_command *best = NULL;
    double most = 0;
    for (int i = 0, count = fray_encounter_list_options(fight, &error); i < count; i++) {
        double worth = worth_of(fight, fray_encounter_option(fight, i));
        if (worth > most) {
            best = fray_encounter_option(fight, i);
            most = worth;
        }
    }
    return best;
}

static void narrate_latest(const fray_encounter *fight)
{
    for (int i = 0; i < fray_encounter_event_count(fight); i++)
        narrate(NULL, fray_encounter_event(fight, i));
}

/* The player has the first hero, and the tactics do all else. Returns whether the heroes win. */
static bool play(fray_encounter *fight, const char *player)
{
    require(fray_encounter_control(fight, player, choose, NULL, NULL, &error));
    require(fray_encounter_run(fight, narrate, NULL, &error));
    while (fray_encounter_waiting(fight)) {
        require(fray_encounter_step(fight, &error));
        narrate_latest(fight);
        require(fray_encounter_run(fight, narrate, NULL, &error));
    }
    const char *winner = fray_encounter_winner(fight);
    return winner && fray_same_name(winner, "heroes");
}

static void show_sheet(const fray_world *world, const char *id)
{
    fray_creature who = {.size = sizeof who};
    fray_world_find(world, id, &who);
    char *name = fray_world_name(world, id);
    printf("%s is %s with %d of %d HP", name ? name : id, who.status, who.hp, who.max_hp);
    fray_free(name);
    fray_resource resource = {.size = sizeof resource};
    for (int i = 0; fray_world_resource(world, id, i, &resource); i++)
        printf("; %s %d of %d", resource.name, resource.left, resource.most);
    puts("");
}

static void make_camp(fray_encounter *fight, fray_member **party, fray_rest rest)
{
    require(fray_encounter_recover(fight, rest, true, &error));
    narrate_latest(fight);
    for (int i = 0; i < HEROES; i++) {
        fray_member *as_it_stands = fray_encounter_member(fight, fray_member_id(party[i]), &error);
        require(as_it_stands);
        fray_member_free(party[i]);
        party[i] = as_it_stands;
        show_sheet(fray_encounter_view(fight, "heroes", &error), fray_member_id(party[i]));
    }
}

static void reward(fray_member **party, int fight)
{
    if (fight == 0) {
        puts("They find a potion and a fine sword.");
        fray_member_add_item(party[1], "Potion of Healing");
        fray_member_add_weapon(party[0], "longsword +1", true);
    }
    for (int i = 0; fight == 1 && i < HEROES; i++) {
        if (fray_same_name(fray_member_status(party[i]), "dead"))
            continue;
        fray_member_level_up(party[i], NULL);
        printf("%s is now level %d.\n", fray_member_id(party[i]), fray_member_level(party[i]));
    }
}

int main(int argc, char **argv)
{
    static const fray_rest rests[FIGHTS] = {FRAY_NO_REST, FRAY_SHORT_REST, FRAY_LONG_REST};
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    fray_member *party[HEROES] = {recruit("Ada", "fighter"), recruit("Bram", "cleric"),
                                  recruit("Cass", "wizard")};
    bool is_won = true;
    for (int number = 0; number < FIGHTS && is_won; number++) {
        fray_scenario *scenario = stage(party, number);
        tell_the_odds(scenario);
        fray_encounter *fight = fray_encounter_new(scenario, seed, (uint64_t)number, &error);
        require(fight);
        is_won = play(fight, fray_member_id(party[0]));
        if (is_won) {
            make_camp(fight, party, rests[number]);
            reward(party, number);
        }
        fray_encounter_free(fight);
        fray_scenario_free(scenario);
    }
    puts(is_won ? "The mill is safe." : "The mill is lost.");
    for (int i = 0; i < HEROES; i++)
        fray_member_free(party[i]);
    return EXIT_SUCCESS;
}

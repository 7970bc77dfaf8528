#include "play/play.h"
#include "progress.h"
#include "requests.h"

#include <string.h>
#include <strings.h>

static const char first_fight[] = "sides:\n"
                                  "  - {name: party, members: [\n"
                                  "      {class: fighter, level: 1, species: orc, at: [5, 5]},\n"
                                  "      {class: cleric, level: 1, species: dwarf, at: [5, 6]}]}\n"
                                  "  - {name: foes, members: [{creature: goblin-warrior, at: [8, 5]}]}\n"
                                  "map: {size: [16, 12]}\n";

static const char **humans;

static struct poptOption own_options[] = {
    {"human", 0, POPT_ARG_ARGV, (void *)&humans, 0,
     "a side or a member that you play, or all, or none; may be repeated (the first side)", "WHO"},
    POPT_TABLEEND};

static const fray_command *pause_for_player(void *context, fray_encounter *encounter)
{
    return NULL;
}

static void witness(void *context, const fray_event *event)
{
    Table *table = context;
    narrate(&table->narrator, event);
    if (table->narrator.viewer)
        learn_from(table, event);
}

/* `who` is a member or a side. Until a player has been asked, the fight is told as the first perceives it. */
static bool seat_player(Table *table, const char *who, const char *first_side, fray_error *error)
{
    if (strcasecmp(who, "none") == 0)
        return true;
    bool all = strcasecmp(who, "all") == 0;
    if (!fray_encounter_control(table->encounter, all ? NULL : who, pause_for_player, pause_for_player, NULL,
                                error))
        return false;
    const fray_world *view = fray_encounter_view(table->encounter, all ? first_side : who, error);
    if (view && !table->narrator.viewer)
        table->narrator.viewer = fray_world_viewer(view);
    return view != NULL;
}

static bool seat_players(Table *table, fray_error *error)
{
    fray_creature first = {.size = sizeof first};
    fray_world_creature(fray_encounter_view(table->encounter, NULL, error), 0, &first);
    if (!humans)
        return seat_player(table, first.side, first.side, error);
    for (const char **who = humans; *who; who++) {
        if (!seat_player(table, *who, first.side, error))
            return false;
    }
    return true;
}

static void print_question(Table *table, const json_t *waiting)
{
    const char *actor = fray_encounter_waiting(table->encounter);
    if (fray_encounter_is_choice(table->encounter)) {
        puts("");
        draw_creatures(table, actor);
        print_name(table, actor);
        bool is_opportunity = strcmp(text_at(waiting, "question"), "opportunity_attack") == 0;
        fputs(is_opportunity ? " may make an Opportunity Attack" : " may answer", stdout);
        fray_creature cause = {.size = sizeof cause};
        if (fray_world_find(fray_encounter_view(table->encounter, actor, NULL),
                            text_at(waiting, "because_of"), &cause)) {
            fputs(", because of ", stdout);
            print_name(table, cause.id);
        }
        puts(":");
        return;
    }
    draw_map(table, actor, NULL);
    draw_creatures(table, actor);
    json_t *view = ask_about(table->encounter, "view", actor);
    const json_t *own = json_object_get(json_object_get(view, "creatures"), actor);
    puts("");
    print_order(table);
    printf("Round %d: ", (int)number_at(view, "round"));
    print_name(table, actor);
    printf("'s turn, with %d feet to move.\n", (int)number_at(own, "movement"));
    print_means(own, table->features);
    json_decref(view);
}

/* Menus are numbered afresh when a new turn is asked for, but not after a Reaction in the middle of one. */
static void notice_new_turn(Table *table)
{
    if (fray_encounter_is_choice(table->encounter))
        return;
    const char *actor = fray_encounter_waiting(table->encounter);
    const fray_world *world = fray_encounter_view(table->encounter, actor, NULL);
    json_t *turn = json_pack("[sii]", actor, fray_world_round(world), fray_world_time(world));
    if (!json_equal(turn, table->turn))
        json_object_clear(table->menus);
    json_decref(table->turn);
    table->turn = turn;
}

static void ask_player(Table *table)
{
    json_t *progress = take_json(fray_pipe_progress(table->encounter)),
           *waiting = json_object_get(progress, "waiting");
    table->narrator.viewer = fray_encounter_waiting(table->encounter);
    table->undone = false;
    json_t *sheet = ask_about(table->encounter, "sheet", table->narrator.viewer);
    table->features = json_object_get(sheet, "features");
    warn_viewer(table, table->narrator.viewer);
    notice_new_turn(table);
    /* In mid-turn the player is still asked, so that a number typed ahead does not fall to the next creature.
     */
    bool helpless = json_array_size(json_object_get(waiting, "options")) == 1 &&
                    (fray_encounter_is_choice(table->encounter) || !json_object_size(table->menus));
    if (!helpless)
        print_question(table, waiting);
    json_t *command = helpless ? json_incref(json_array_get(json_object_get(waiting, "options"), 0))
                               : choose_command(table, waiting);
    json_t *reply = command ? send_request(table->encounter, command) : NULL;
    for (int i = 0;
         json_is_true(json_object_get(reply, "ok")) && i < fray_encounter_event_count(table->encounter); i++)
        witness(table, fray_encounter_event(table->encounter, i));
    table->narrator.failed |= !progress;
    table->features = NULL;
    json_decref(sheet);
    json_decref(reply);
    json_decref(progress);
}

static int play_at(Table *table)
{
    fray_error error;
    fray_encounter_keep_history(table->encounter, UNDO_DEPTH);
    fray_encounter_stop_when(table->encounter, stop_if_unread, NULL);
    if (!seat_players(table, &error))
        return report_error(&error);
    warn_viewer(table, table->narrator.viewer);
    print_help();
    for (int i = 0; i < fray_encounter_event_count(table->encounter); i++)
        narrate(&table->narrator, fray_encounter_event(table->encounter, i));
    while (!table->quits && !table->narrator.failed) {
        bool played = fray_encounter_run(table->encounter, witness, table, &error);
        release_held(&table->narrator);
        if (!played)
            return report_error(&error);
        if (!fray_encounter_waiting(table->encounter))
            break;
        ask_player(table);
    }
    release_held(&table->narrator);
    if (!fray_encounter_waiting(table->encounter))
        warn_viewer(table, NULL);
    return table->narrator.failed ? report_no_memory() : EXIT_DONE;
}

static int play(const Arguments *arguments)
{
    fray_error error;
    Table table = {.scenario = *arguments->subject
                                   ? fray_scenario_load(arguments->subject, &error)
                                   : fray_scenario_parse("play", first_fight, strlen(first_fight), &error)};
    table.encounter =
        table.scenario ? fray_encounter_start(table.scenario, fresh_seed(arguments), &error) : NULL;
    table.standard_actions = take_json(fray_content_list_json(NULL, "actions", NULL));
    table.menus = json_object();
    table.armor_seen = json_object();
    table.warned = json_object();
    if (table.scenario && fray_scenario_is_saved(table.scenario) && fray_write_replaces(arguments->subject))
        snprintf(table.save_path, sizeof table.save_path, "%s", arguments->subject);
    open_prompt();
    int status = table.encounter ? play_at(&table) : report_file_error(arguments->subject, &error);
    if (status == EXIT_DONE && arguments->json)
        status = print_json(fray_encounter_view_json(table.encounter, table.narrator.viewer, NULL));
    close_prompt();
    json_decref(table.standard_actions);
    json_decref(table.turn);
    json_decref(table.menus);
    json_decref(table.armor_seen);
    json_decref(table.warned);
    fray_encounter_free(table.encounter);
    fray_scenario_free(table.scenario);
    return status;
}

const Command command_play = {.name = "play",
                              .subject = "[FILE]",
                              .summary = "play a scenario or a save at the terminal",
                              .run = play,
                              .options = TAKES(SEED),
                              .own_options = own_options,
                              .needs_no_word = true};

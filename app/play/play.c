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

static void narrate_event(void *narrator, const fray_event *event)
{
    narrate(narrator, event);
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
    const json_t *own = json_object_get(json_object_get(view, "creatures"), actor),
                 *slots = json_object_get(own, "slots");
    printf("\nRound %d: ", (int)number_at(view, "round"));
    print_name(table, actor);
    printf("'s turn, with %d feet to move", (int)number_at(own, "movement"));
    for (size_t i = 0; i < json_array_size(slots); i++)
        printf("%s%d", i ? "/" : " and spell slots ", (int)json_integer_value(json_array_get(slots, i)));
    puts(".");
    json_decref(view);
}

static void ask_player(Table *table)
{
    json_t *progress = take_json(fray_pipe_progress(table->encounter)),
           *waiting = json_object_get(progress, "waiting");
    table->narrator.viewer = fray_encounter_waiting(table->encounter);
    table->undone = false;
    bool helpless = json_array_size(json_object_get(waiting, "options")) == 1;
    if (!helpless)
        print_question(table, waiting);
    json_t *command = helpless ? json_incref(json_array_get(json_object_get(waiting, "options"), 0))
                               : choose_command(table, waiting);
    json_t *reply = command ? send_request(table->encounter, command) : NULL;
    for (int i = 0;
         json_is_true(json_object_get(reply, "ok")) && i < fray_encounter_event_count(table->encounter); i++)
        narrate(&table->narrator, fray_encounter_event(table->encounter, i));
    table->narrator.failed |= !progress;
    json_decref(reply);
    json_decref(progress);
}

static int play_at(Table *table)
{
    fray_error error;
    warn_of_unmodelled(table->scenario);
    fray_encounter_keep_history(table->encounter, UNDO_DEPTH);
    fray_encounter_stop_when(table->encounter, stop_if_unread, NULL);
    if (!seat_players(table, &error))
        return report_error(&error);
    puts("Enter a number to choose. At any prompt: back, map, undo, save [FILE], quit.");
    for (int i = 0; i < fray_encounter_event_count(table->encounter); i++)
        narrate(&table->narrator, fray_encounter_event(table->encounter, i));
    while (!table->quits && !table->narrator.failed) {
        bool played = fray_encounter_run(table->encounter, narrate_event, &table->narrator, &error);
        release_held(&table->narrator);
        if (!played)
            return report_error(&error);
        if (!fray_encounter_waiting(table->encounter))
            break;
        ask_player(table);
    }
    release_held(&table->narrator);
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
    if (table.scenario && fray_scenario_is_saved(table.scenario) && fray_write_replaces(arguments->subject))
        snprintf(table.save_path, sizeof table.save_path, "%s", arguments->subject);
    open_prompt();
    int status = table.encounter ? play_at(&table) : report_file_error(arguments->subject, &error);
    if (status == EXIT_DONE && arguments->json)
        status = print_json(fray_encounter_view_json(table.encounter, table.narrator.viewer, NULL));
    close_prompt();
    json_decref(table.standard_actions);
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

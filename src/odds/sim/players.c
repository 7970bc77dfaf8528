#include "odds/sim/players.h"

#include "engine/base/sized.h"
#include "engine/encounter/encounter.h"

static fray_player read_player(const fray_player *given)
{
    fray_player player = {0};
    read_sized(&player, sizeof player, given);
    return player;
}

static bool too_many_players(fray_error *error)
{
    return bad_input(error, "there are at most %d players, and their list ends with NULL", FRAY_MAX_PLAYERS);
}

static bool check_player(const fray_player *player, fray_error *error)
{
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -_";
    size_t length = player->name ? strlen(player->name) : 0;
    if (!length || length >= sizeof(PlayerName) || strspn(player->name, ALLOWED) != length)
        return bad_input(error, "a player needs its `size`, and a name of up to 31 ASCII letters, digits, "
                                "spaces, \"-\" and \"_\"");
    return player->on_turn || player->on_choice ||
           bad_input(error, "the player \"%s\" has no decider", player->name);
}

bool seat_players(Seating *seating, const fray_scenario *scenario, const fray_player *const *players,
                  fray_error *error)
{
    *seating = (Seating){0};
    for (; players && *players; players++) {
        if (seating->count == FRAY_MAX_PLAYERS)
            return too_many_players(error);
        fray_player *player = &seating->players[seating->count++];
        *player = read_player(*players);
        if (!check_player(player, error))
            return false;
        bool found = false;
        for (int i = 0; i < scenario->members.count; i++) {
            if (player->who ? names_member(scenario, player->who, i) : !scenario->members.items[i].side) {
                seating->seats[i] = (uint8_t)seating->count;
                found = true;
            }
        }
        if (!found)
            return set_error(error, FRAY_BAD_INPUT, "unknown_creature",
                             "the player \"%s\" is to play \"%s\", and no member or side has that name",
                             player->name, player->who);
    }
    return true;
}

bool choose_players(const fray_player *const *players, int index,
                    const fray_player *chosen[FRAY_MAX_PLAYERS + 1], fray_error *error)
{
    int count = 0;
    for (; players && *players; players++) {
        int only_case = read_player(*players).only_case;
        if (only_case && only_case != index + 1)
            continue;
        if (count == FRAY_MAX_PLAYERS)
            return too_many_players(error);
        chosen[count++] = *players;
    }
    chosen[count] = NULL;
    return true;
}

bool check_cases_of_players(const fray_player *const *players, int count, fray_error *error)
{
    for (; players && *players; players++) {
        int only_case = read_player(*players).only_case;
        if (only_case < 0 || only_case > count)
            return bad_input(error, "a player is entered in case %d, and there are %d; they count from 1",
                             only_case, count);
    }
    return true;
}

bool name_players(fray_report *report, const Seating *seating)
{
    int members = report->scenario->members.count;
    if (!seating->count || report->player_names)
        return true;
    report->player_names = allocate_zeroed((size_t)members, sizeof(PlayerName));
    for (int i = 0; report->player_names && i < members; i++) {
        if (!seating->seats[i])
            continue;
        const char *name = seating->players[seating->seats[i] - 1].name;
        memcpy(report->player_names[i], name, strlen(name) + 1);
    }
    return report->player_names;
}

void table_free(Table *table)
{
    fray_encounter_free(table->fight);
    fray_encounter_free(table->copy);
}

/* One fight under way. */
typedef struct {
    const Seating *seating;
    Table *table;
    Runner *runner;
    fray_rng luck; /* for the players' seeds and copies */
    int begun;
    void *contexts[FRAY_MAX_PLAYERS];
} Sitting;

/* Before the first round, creatures are only being set up. */
static void note_event(void *context, const Event *event)
{
    Sitting *sitting = context;
    Fight *fight = &sitting->table->fight->fight;
    if ((event->kind == EVENT_damage || event->kind == EVENT_status) && fight->world->round)
        count_blow(sitting->runner, fight, event);
}

static bool is_called_off(void *runner)
{
    return is_interrupted(&((Runner *)runner)->fight);
}

static bool set_table(const Seating *seating, Table *table, Runner *runner, fray_error *error)
{
    table->fight = fray_encounter_new(runner->scenario, 0, 0, error);
    table->copy = table->fight ? fray_encounter_copy(table->fight, error) : NULL;
    if (!table->copy)
        return false;
    table->fight->observe = note_event;
    table->fight->skips_events = true;
    for (int i = 0; i < seating->count; i++)
        table->fight->skips_events &= !seating->players[i].listener;
    for (int i = 0; i < runner->scenario->members.count; i++)
        table->fight->automatic[i + 1] =
            !seating->seats[i] || !seating->players[seating->seats[i] - 1].on_choice;
    fray_encounter_stop_when(table->fight, is_called_off, runner);
    return true;
}

static bool begin_players(Sitting *sitting, fray_error *error)
{
    for (; sitting->begun < sitting->seating->count; sitting->begun++) {
        const fray_player *player = &sitting->seating->players[sitting->begun];
        void *context =
            player->begin ? player->begin(player->context, rng_next(&sitting->luck)) : player->context;
        if (player->begin && !context)
            return out_of_memory(error);
        sitting->contexts[sitting->begun] = context;
    }
    return true;
}

static void tell_players(const Sitting *sitting)
{
    const EventList *events = &sitting->table->fight->events;
    for (int i = 0; i < sitting->seating->count; i++) {
        fray_listener *listener = sitting->seating->players[i].listener;
        for (int event = 0; listener && event < events->count; event++)
            listener(sitting->contexts[i], &events->items[event]);
    }
}

static bool submit_for(fray_encounter *fight, const fray_player *player, const fray_command *command,
                       fray_error *error)
{
    if (++fight->commands_this_turn > MOST_COMMANDS_A_TURN)
        return set_error(error, FRAY_FAILED, "endless_turn", "the player \"%s\" never ends its turn",
                         player->name);
    fray_error refusal;
    return fray_encounter_submit(fight, command, &refusal) ||
           set_error(error, refusal.status, refusal.code, "the player \"%s\": %s", player->name,
                     refusal.message);
}

static bool play_decision(Sitting *sitting, fray_error *error)
{
    fray_encounter *fight = sitting->table->fight, *copy = sitting->table->copy;
    const fray_scenario *scenario = fight->scenario;
    const Member *member = member_behind(scenario, fight->visible, fight->question.actor);
    int seat = sitting->seating->seats[member - scenario->members.items];
    if (!seat)
        return fray_encounter_step(fight, error);
    const fray_player *player = &sitting->seating->players[seat - 1];
    fray_decider *decider = fight->question.kind == ASK_TURN ? player->on_turn : player->on_choice;
    if (!decider)
        return fray_encounter_step(fight, error);
    if (!fray_encounter_sample(copy, fight, NULL, rng_next(&sitting->luck), error))
        return false;
    forget_host(copy);
    const fray_command *command = decider(sitting->contexts[seat - 1], copy);
    return command ? submit_for(fight, player, command, error) : fray_encounter_step(fight, error);
}

static bool play_to_the_end(Sitting *sitting, uint64_t seed, uint64_t trial, fray_error *error)
{
    fray_encounter *fight = sitting->table->fight;
    fight->observer = sitting;
    if (!fray_encounter_reset(fight, seed, trial, error))
        return false;
    for (tell_players(sitting); fight->question.kind != ASK_NOTHING; tell_players(sitting)) {
        if (is_called_off(sitting->runner))
            return set_error(error, FRAY_FAILED, "cancelled", "it was cancelled");
        if (!play_decision(sitting, error))
            return false;
    }
    return true;
}

bool play_seated_trial(const Seating *seating, Table *table, Runner *runner, uint64_t seed, uint64_t trial,
                       fray_error *error)
{
    if (!table->fight && !set_table(seating, table, runner, error))
        return false;
    runner->blows.count = 0;
    Sitting sitting = {.seating = seating,
                       .table = table,
                       .runner = runner,
                       .luck = rng_for_trial(seed, trial, STREAM_PLAYERS)};
    bool played = begin_players(&sitting, error) && play_to_the_end(&sitting, seed, trial, error);
    for (int i = 0; i < sitting.begun; i++) {
        if (seating->players[i].end)
            seating->players[i].end(sitting.contexts[i]);
    }
    if (!played)
        return false;
    if (!world_assign(&runner->world, table->fight->visible))
        return out_of_memory(error);
    runner->fight.world = runner->world;
    runner->fight.dice = table->fight->fight.dice;
    runner->rounds = runner->world->round;
    runner->stalemate = STALEMATE_NONE;
    return true;
}

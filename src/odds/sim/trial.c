#include "odds/sim/trial.h"

#include "engine/rules/actions/perform.h"
#include "engine/rules/path/path.h"
#include "engine/rules/turns/initiative.h"
#include "engine/rules/turns/turns.h"

static void ask_tactics(void *context, Fight *fight, const Question *question, Command *answer)
{
    Player *player = context;
    if (!decide(&player->mind, fight, question, answer))
        fight_stop(fight, STOP_NO_MEMORY);
}

bool player_init(Player *player, const fray_scenario *scenario)
{
    *player = (Player){.scenario = scenario,
                       .mind.scenario = scenario,
                       .fight = fight_for(scenario),
                       .start = world_clone(scenario->start)};
    player->fight.host = (Host){.context = player, .answer = ask_tactics, .harmed = note_blow};
    player->fight.complaint = &player->complaint;
    player->fight.search = path_search_new();
    player->fight.lines = calloc(1, sizeof(LineMemo));
    return player->start && player->fight.search && player->fight.lines;
}

void player_free(Player *player)
{
    path_search_free(player->fight.search);
    free(player->fight.lines);
    mind_free(&player->mind);
    free(player->blows.items);
    free(player->start);
    free(player->world);
}

/* A digest of all that the next round depends on, or 0 if an effect is running down a clock. */
static uint64_t digest(const Player *player)
{
    const World *world = player->world;
    uint64_t sum = player->fight.dice.state ^ rng_mix(player->mind.rng.state);
    FOR_EFFECTS (effect, world) {
        if (effect->expires && effect->expires < player->fight.settings.round_limit * TICKS_PER_ROUND)
            return 0;
        sum = rng_mix(sum + (uint64_t)effect->node * MAX_CREATURES + (uint64_t)effect->bearer +
                      ((uint64_t)effect->count << 32));
    }
    FOR_CREATURES (id, world) {
        const Creature *who = &world->creatures[id];
        const int parts[] = {who->box.x,       who->box.y,          who->box.z,      who->hp,
                             who->max_hp,      who->temp_hp,        who->exhaustion, who->conditions,
                             who->seen_immune, who->seen_unaffected};
        for (int i = 0; i < COUNT_OF(parts); i++)
            sum = rng_mix(sum + (uint64_t)parts[i]);
    }
    const SpentUses *tallies = section_rows(world, SECTION_SPENT_USES);
    for (int i = 0; i < world->sections[SECTION_SPENT_USES].count; i++)
        sum += (uint64_t)tallies[i].spent;
    return sum + (uint64_t)world->sections[SECTION_DOORS].count;
}

/* A fight in which whole rounds draw no die and change nothing would only repeat them up to the round limit.
 */
static bool is_deadlocked(const Player *player, uint64_t *last_digest, int *idle_rounds)
{
    enum { FIRST_ROUND_CHECKED = 8, IDLE_ROUNDS_NEEDED = 3 };
    uint64_t now = player->world->round < FIRST_ROUND_CHECKED || player->fight.board->flooded ||
                           player->fight.story || player->world->timed
                       ? 0
                       : digest(player);
    *idle_rounds = now && now == *last_digest ? *idle_rounds + 1 : 0;
    *last_digest = now;
    return *idle_rounds == IDLE_ROUNDS_NEEDED;
}

static void play_fight(Fight *fight, void *context)
{
    Player *player = context;
    const World *world = fight->world;
    uint64_t last_digest = 0;
    int idle_rounds = 0, commands = 0;
    begin_fight(fight, player->scenario->initiative_setups, player->scenario->precasts.items);
    while (!world->over) {
        Question question = turn_question(world);
        Command command;
        int round = world->round;
        ask_tactics(player, fight, &question, &command);
        play_command(fight, &question, &command);
        commands = command.verb == VERB_END_TURN ? 0 : commands + 1;
        if (commands > MOST_COMMANDS_A_TURN)
            fight_stop(fight, STOP_ENDLESS_TURN);
        if (world->round != round && !world->over && is_deadlocked(player, &last_digest, &idle_rounds)) {
            player->rounds = fight->settings.round_limit;
            return;
        }
    }
    player->rounds = world->round;
}

typedef struct {
    Player *player;
    fray_rng tactics;
} Trial;

static void play_from_start(Fight *fight, void *context)
{
    const Trial *trial = context;
    trial->player->blows.count = 0;
    trial->player->mind.rng = trial->tactics;
    play_fight(fight, trial->player);
}

bool play_trial(Player *player, uint64_t seed, uint64_t trial, fray_error *error)
{
    seed_fight(&player->fight, seed, trial);
    Trial start = {.player = player, .tactics = rng_for_trial(seed, trial, STREAM_TACTICS)};
    return run_with_room(&player->fight, &player->start, &player->world, play_from_start, &start) ==
               STOP_NONE ||
           explain_stop(&player->fight, error);
}

/* A round is idle if it leaves the fight as some recent round did. Idle rounds that draw nothing at random
 * can only repeat. Those that do draw may just be unlucky, so a copy of the fight then plays on with loaded
 * dice. */
#include "odds/stalemate/deadlock.h"

#include <string.h>

#include "engine/rules/actions/perform.h"
#include "engine/rules/turns/turns.h"
#include "odds/stalemate/powers.h"

enum { FIRST_ROUND_WATCHED = LAST_ROUND_COUNTED, IDLE_ROUNDS_NEEDED = ROUNDS_REMEMBERED };

void deadlock_watch_free(DeadlockWatch *watch)
{
    deallocate(watch->before_probe);
    deallocate(watch->probe);
}

void watch_new_fight(DeadlockWatch *watch)
{
    memset(watch->digests, 0, sizeof watch->digests);
    watch->idle_rounds = 0;
}

static void mix_in(uint64_t *digest, const int32_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        *digest = rng_mix(*digest + (uint32_t)numbers[i] + 1);
}

/* Whether it is hidden is left out: to hide and be found, over and over, changes nothing. */
static void mix_in_creature(uint64_t *digest, const World *world, const Creature *who)
{
    bool awaits_a_tick = world->timed && is_present(who);
    const int32_t numbers[] = {
        who->box.x,    who->box.y,       who->box.z,           who->hp,
        who->max_hp,   who->temp_hp,     who->exhaustion,      who->conditions & ~BIT(INVISIBLE),
        who->status,   who->side,        who->block,           who->successes,
        who->failures, who->seen_immune, who->seen_unaffected, awaits_a_tick ? who->due - world->time : 0};
    mix_in(digest, numbers, COUNT_OF(numbers));
    mix_in(digest, who->slots, SLOT_LEVELS);
    mix_in(digest, who->saves_seen, ABILITIES);
}

/* An effect that will run out before the round limit makes each round differ from the last. */
static void mix_in_effect(uint64_t *digest, const Fight *fight, const Effect *effect)
{
    bool runs_out = effect->expires && effect->expires <= time_after(fight, 0, fight->settings.round_limit);
    const int32_t numbers[] = {effect->node,
                               effect->bearer,
                               effect->source,
                               effect->count,
                               effect->at.x,
                               effect->at.y,
                               runs_out ? effect->expires - fight->world->time : 0};
    mix_in(digest, numbers, COUNT_OF(numbers));
}

static uint64_t digest_of(const Fight *fight)
{
    static const SectionKind plain_sections[] = {SECTION_SPENT_USES, SECTION_DOORS, SECTION_THINGS,
                                                 SECTION_LATCHES};
    const World *world = fight->world;
    uint64_t digest = 0;
    FOR_CREATURES (id, world)
        mix_in_creature(&digest, world, creature(fight, id));
    FOR_EFFECTS (effect, world)
        mix_in_effect(&digest, fight, effect);
    for (int i = 0; i < COUNT_OF(plain_sections); i++) {
        SectionKind section = plain_sections[i];
        int numbers_in_a_row = (int)(row_sizes[section] / sizeof(int32_t));
        mix_in(&digest, section_rows(world, section), world->sections[section].count * numbers_in_a_row);
    }
    fray_facts facts = facts_of(world);
    for (int i = 0; i < facts.count; i++) {
        for (int at = 0; at < facts.items[i].size; at++)
            digest = rng_mix(digest + (unsigned char)facts.items[i].text[at] + 1);
    }
    return digest;
}

static bool was_seen(const DeadlockWatch *watch, uint64_t digest)
{
    for (int i = 0; i < ROUNDS_REMEMBERED; i++) {
        if (watch->digests[i] == digest)
            return true;
    }
    return false;
}

/* One round of the probe is played with each. */
typedef enum {
    LOAD_ALL_HIGH,
    LOAD_ALL_LOW,
    LOAD_FOR_FIRST_SIDE, /* high on its turns and low on the others', so that a search finds one who hides */
    LOAD_AGAINST_FIRST_SIDE,
    LOAD_ONE_D20_HIGH,  /* in each command, so that an attack hits and the save against it fails */
    LOAD_TWO_D20S_HIGH, /* the same for an attack with Disadvantage */
    LOAD_HIGH_AGAIN,    /* to use what the other rounds have brought about */
    LOADINGS
} Loading;

typedef struct {
    const DeadlockWatch *watch;
    Host host; /* of the true fight */
    Mind *mind;
    fray_rng tactics_rng; /* which the true fight must find as it left it */
    Loading loading;
    bool first_side_acts;
    int d20s_drawn; /* in this command */
    bool changed;
} Probe;

static bool rolls_high(Probe *probe, int sides)
{
    enum { D20 = 20 };
    switch (probe->loading) {
    case LOAD_ALL_LOW:
        return false;
    case LOAD_FOR_FIRST_SIDE:
        return probe->first_side_acts;
    case LOAD_AGAINST_FIRST_SIDE:
        return !probe->first_side_acts;
    case LOAD_ONE_D20_HIGH:
        return sides != D20 || ++probe->d20s_drawn <= 1;
    case LOAD_TWO_D20S_HIGH:
        return sides != D20 || ++probe->d20s_drawn <= 2;
    default:
        return true;
    }
}

static int draw_loaded(void *probe, int sides)
{
    return rolls_high(probe, sides) ? sides : 1;
}

static void answer_as_host(void *context, Fight *fight, const Question *question, Command *answer)
{
    const Probe *probe = context;
    probe->host.answer(probe->host.context, fight, question, answer);
}

/* Even a wound that heals before the round ends shows that the sides can hurt each other. */
static void note_harm(void *context, Fight *fight, const Event *event)
{
    Probe *probe = context;
    if (event->kind != EVENT_damage || event->damage.hp != creature(fight, event->who)->hp)
        probe->changed = true;
}

static void play_loaded_round(Fight *fight, Probe *probe)
{
    const World *world = fight->world;
    int round = world->round;
    for (int commands = 0; world->round == round && !world->over && !probe->changed; commands++) {
        if (commands == MOST_COMMANDS_A_TURN)
            fight_stop(fight, STOP_ENDLESS_TURN);
        Question question = turn_question(world);
        Command command;
        probe->first_side_acts = creature(fight, question.actor)->side == 0;
        probe->d20s_drawn = 0;
        answer_as_host(probe, fight, &question, &command);
        play_command(fight, &question, &command);
    }
    if (world->over || !was_seen(probe->watch, digest_of(fight)))
        probe->changed = true;
}

static void play_loaded_rounds(Fight *fight, void *argument)
{
    Probe *probe = argument;
    probe->mind->rng = probe->tactics_rng;
    probe->changed = false;
    for (probe->loading = 0; probe->loading < LOADINGS && !probe->changed; probe->loading++)
        play_loaded_round(fight, probe);
}

static bool luck_could_change_it(DeadlockWatch *watch, Fight *fight, Mind *mind)
{
    if (!world_assign(&watch->before_probe, fight->world))
        fight_stop(fight, STOP_NO_MEMORY);
    Probe probe = {.watch = watch, .host = fight->host, .mind = mind, .tactics_rng = mind->rng};
    Fight copy = *fight;
    copy.host = (Host){.context = &probe, .draw = draw_loaded, .answer = answer_as_host, .harmed = note_harm};
    Stop stop = run_with_room(&copy, &watch->before_probe, &watch->probe, play_loaded_rounds, &probe);
    mind->rng = probe.tactics_rng;
    if (stop == STOP_NO_MEMORY)
        fight_stop(fight, stop);
    return stop != STOP_NONE || probe.changed;
}

/* Breath runs out, a game's producers are unknown, and `random` tactics might do anything next. */
static bool has_unseen_causes(const fray_scenario *scenario)
{
    for (int i = 0; i < scenario->members.count; i++) {
        if (scenario->members.items[i].style.tactics == TACTICS_RANDOM)
            return true;
    }
    return scenario->board.flooded || scenario->story.producers.count;
}

static bool rounds_can_repeat(DeadlockWatch *watch, Fight *fight)
{
    if (watch->repetition == NOT_YET_KNOWN) {
        Powers powers;
        if (!find_powers(watch->scenario, &powers))
            fight_stop(fight, STOP_NO_MEMORY);
        bool differ = powers.reads_the_round || has_unseen_causes(watch->scenario);
        watch->repetition = differ ? ROUNDS_MAY_DIFFER : ROUNDS_CAN_REPEAT;
    }
    return watch->repetition == ROUNDS_CAN_REPEAT;
}

static bool awaits_a_round(const fray_scenario *scenario, int round)
{
    for (int i = 0; i < scenario->story.triggers.count; i++) {
        const StoryTrigger *trigger = &scenario->story.triggers.items[i];
        if (trigger->kind == ON_ROUND && trigger->round >= round &&
            trigger->round <= scenario->settings.round_limit)
            return true;
    }
    return false;
}

bool is_deadlocked(DeadlockWatch *watch, Fight *fight, Mind *mind)
{
    int round = fight->world->round;
    if (round < FIRST_ROUND_WATCHED || awaits_a_round(watch->scenario, round))
        return false;
    uint64_t digest = digest_of(fight);
    uint64_t luck = fight->dice.state ^ rng_mix(mind->rng.state);
    if (was_seen(watch, digest)) {
        watch->idle_rounds++;
    } else {
        watch->idle_rounds = 0;
        watch->luck = luck;
    }
    watch->digests[round % ROUNDS_REMEMBERED] = digest;
    if (watch->idle_rounds != IDLE_ROUNDS_NEEDED || !rounds_can_repeat(watch, fight))
        return false;
    if (luck == watch->luck)
        return true;

    /* Under cooldown timing a creature need not act in every round, so it could miss its loaded dice. */
    return !fight->world->timed && !luck_could_change_it(watch, fight, mind);
}

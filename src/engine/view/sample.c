#include "engine/view/sample.h"

#include <string.h>

#include "engine/rules/actions/perform.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/turns/turns.h"
#include "engine/view/knowledge.h"
#include "engine/world/effectors.h"

/* Hit Points that fit the wounds that have been seen. */
static int draw_hp(int max_hp, Looks looks, fray_rng *rng)
{
    if (looks.status != STATUS_UP)
        return 0;
    int guess = max_hp - looks.damage + (looks.damage ? rng_roll(rng, 5) - 3 : 0);
    return looks.bloodied ? clamp(guess, 1, max_of(1, max_hp / 2)) : clamp(guess, max_hp / 2 + 1, max_hp);
}

/* Near where it hid. One that was never seen is left out. */
static void draw_hiding_place(const Fight *fight, Creature *foe, fray_rng *rng)
{
    enum { SPREAD = 3, TRIES = 8, GUESSED_DC = 18 };
    Ground ground = ground_of(fight);
    foe->hidden = GUESSED_DC;
    for (int i = 0; foe->last_known.x >= 0 && i < TRIES; i++) {
        Box box = box_at(foe->last_known, foe->box.span);
        box.x += rng_roll(rng, 2 * SPREAD + 1) - SPREAD - 1;
        box.y += rng_roll(rng, 2 * SPREAD + 1) - SPREAD - 1;
        if (on_board(fight->board, box) && box_fits(&ground, box, CELL_SOLID)) {
            foe->box = box;
            return;
        }
    }
    foe->status = STATUS_RESERVE;
}

static void keep_turn_so_far(Creature *foe, const Creature *truth)
{
    foe->acting = truth->acting;
    foe->paid = truth->paid;
    foe->feet_moved = truth->feet_moved;
    foe->dashes = truth->dashes;
}

/* Only the fields named here come from the true creature, so a new one is secret until it is added. */
static Creature draw_foe(const View *view, CreatureId id, fray_rng *rng)
{
    const Fight *fight = view->fight;
    const Creature *truth = creature(fight, id);
    Sighting seen;
    view_sight(view, id, &seen);
    Looks looks = known_looks(fight, viewer_in_fight(fight->world, view->self), id);
    BlockRef known = view_known_block(view, id), kind = known ? known : seen.kind;
    BlockRef true_kind = looks.block == truth->true_block ? kind : true_block_of(fight, id)->base;
    const Block *block = content_block(fight->content, true_kind);
    Creature foe = {.id = truth->id,
                    .side = truth->side,
                    .home_side = truth->home_side,
                    .master = truth->master,
                    .player = truth->player,
                    .block = kind,
                    .true_block = true_kind,
                    .size = looks.size,
                    .true_size = truth->true_size,
                    .box = {.span = span_of_size(looks.size)},
                    .status = looks.status,
                    .max_hp = max_of(1, block->hp),
                    .hp = seen.lies_at_zero ? 0 : draw_hp(max_of(1, block->hp), looks, rng),
                    .due = truth->due,
                    .rank = truth->rank,
                    .cooldown = truth->cooldown,
                    .turns = truth->turns,
                    .last_known = truth->last_known,
                    .damage_seen = looks.damage,
                    .seen_resistant = looks.resistant,
                    .seen_vulnerable = looks.vulnerable,
                    .seen_immune = looks.immune,
                    .seen_unaffected = looks.unaffected,
                    .hp_taken_from_others = seen.damage_dealt,
                    .slot_levels = SLOT_LEVELS};
    memcpy(foe.saves_seen, truth->saves_seen, sizeof foe.saves_seen);
    memcpy(foe.slots, block->slots, sizeof foe.slots);
    memcpy(foe.hands, block->derived.hands, sizeof foe.hands);
    if (truth->hidden && is_present(truth)) {
        draw_hiding_place(fight, &foe, rng);
    } else if (truth->status != STATUS_RESERVE) {
        foe.box = truth->box;
        foe.mode = truth->mode;
        foe.paid = seen.can_react ? 0 : BIT(COST_REACTION);
        foe.concentrating = truth->concentrating;
        foe.mount = creature(fight, truth->mount)->hidden ? NOBODY : truth->mount;
        foe.rider = creature(fight, truth->rider)->hidden ? NOBODY : truth->rider;
        foe.controlled = foe.rider && truth->controlled;
        if (truth->acting)
            keep_turn_so_far(&foe, truth);
    }
    return foe;
}

static void add_row(World *world, SectionKind section, const void *row)
{
    char *rows = writable_rows(world, section);
    memcpy(rows + row_sizes[section] * (size_t)world->sections[section].count++, row, row_sizes[section]);
}

static void add_known_rows(const View *view, World *world)
{
    const World *truth = view->fight->world;
    for (const Effect *effect = NULL; (effect = view_next_known_effect(view, effect));)
        add_row(world, SECTION_EFFECTS, effect);
    const SpentUses *spent = section_rows(truth, SECTION_SPENT_USES);
    for (int i = 0; i < truth->sections[SECTION_SPENT_USES].count; i++) {
        if (view_ally(view, spent[i].who))
            add_row(world, SECTION_SPENT_USES, &spent[i]);
    }
    FOR_THINGS(thing, truth)
    {
        if (view_ally(view, thing->owner) && (!thing->carrier || view_knows(view, thing->carrier)))
            add_row(world, SECTION_THINGS, thing);
    }
    const Point *doors = section_rows(truth, SECTION_DOORS);
    for (int i = 0; i < truth->sections[SECTION_DOORS].count; i++)
        add_row(world, SECTION_DOORS, &doors[i]);

    /* The scenario's triggers are the game master's secret, so none is left to fire. */
    for (int i = 0; i < truth->sections[SECTION_LATCHES].count; i++)
        add_row(world, SECTION_LATCHES, &(int32_t){BIT(LATCH_SPENT)});
}

static void pass(void *context, Fight *fight, const Question *question, Command *answer)
{
    *answer = (Command){.verb = VERB_PASS, .actor = question->actor};
}

static void derive_foes(Fight *fight, void *viewer)
{
    FOR_CREATURES (id, fight->world) {
        if (are_enemies(fight, *(CreatureId *)viewer, id))
            update_derived(fight, id);
    }
}

/* The foes' AC, conditions and the like follow from what has been drawn. Deriving them twice does no harm. */
static bool settle_sample(const View *view, fray_rng *rng, World **world)
{
    CreatureId viewer = view->self;
    Fight fight = *view->fight;
    fight.host = (Host){.answer = pass};
    fight.story = NULL;
    fight.interrupt = NULL;
    fight.dice = *rng;
    while (fight_run(&fight, *world, derive_foes, &viewer) == STOP_FULL) {
        if (!world_grow(world, fight.full))
            return false;
    }
    return fight.stop != STOP_NO_MEMORY;
}

bool view_sample_world(const View *view, fray_rng *rng, World **into)
{
    const World *truth = view->fight->world;
    if (!world_assign_empty(into, truth))
        return false;
    World *world = *into;
    world->sections[SECTION_CREATURES].count = creature_end(truth);
    world->creatures[NOBODY] = truth->creatures[NOBODY];
    FOR_CREATURES (id, truth) {
        if (view_ally(view, id))
            world->creatures[id] = *view_ally(view, id);
        else
            world->creatures[id] = draw_foe(view, id, rng);
    }
    add_known_rows(view, world);
    world_index(world);
    return settle_sample(view, rng, into);
}

typedef struct {
    const Rehearsal *players;
    CreatureId viewer;
    uint64_t seed;
    int rounds;
} Playing;

static void ask_players(void *context, Fight *fight, const Question *question, Command *answer)
{
    const Rehearsal *players = ((Playing *)context)->players;
    if (!players->decide(players->context, &(View){fight, question->actor}, question, answer))
        fight_stop(fight, STOP_NO_MEMORY);
}

/* Each turn's dice start afresh, so that one choice's extra roll does not shift all later luck. */
static void play_on_sample(Fight *fight, void *context)
{
    enum { MOST_COMMANDS = 2000 };
    Playing *playing = context;
    const World *world = fight->world;
    int end = time_after(fight, world->time, playing->rounds), rank = creature(fight, playing->viewer)->rank;
    for (int i = 0; i < MOST_COMMANDS && !world->over; i++) {
        const Creature *who = creature(fight, world->turn);
        if (who->due > end || (who->due == end && who->rank >= rank))
            return;
        Question question = turn_question(world);
        Command command;
        ask_players(playing, fight, &question, &command);
        if (command.verb == VERB_END_TURN)
            fight->dice.state =
                rng_mix(playing->seed + (uint64_t)who->due * MAX_CREATURES + (uint64_t)world->turn);
        play_command(fight, &question, &command);
    }
}

bool view_play_on(const View *view, World **sample, World **world, const Rehearsal *players, uint64_t seed,
                  int rounds)
{
    Playing playing = {players, view->self, seed, rounds};
    Fight fight = *view->fight;
    fight.host = (Host){.context = &playing, .answer = ask_players};
    fight.story = NULL;
    fight.complaint = NULL;
    Stop stop = STOP_FULL;
    while (stop == STOP_FULL) {
        fight.dice.state = seed;
        players->restart(players->context);
        if (!world_assign(world, *sample))
            return false;
        stop = fight_run(&fight, *world, play_on_sample, &playing);
        if (stop == STOP_FULL && !world_grow(sample, fight.full))
            return false;
    }
    return stop != STOP_NO_MEMORY;
}

bool view_is_interrupted(const View *view)
{
    return is_interrupted(view->fight);
}

/* Many fights, stepped together. */
#include "engine/base/names.h"
#include "engine/base/sized.h"
#include "engine/encounter/numeric/chooser.h"

enum { NO_SEAT = -1 };

typedef struct {
    fray_encounter *encounter;
    fray_chooser *chooser;
    uint64_t trial;
    int seat;       /* that decides, or that decided last */
    bool has_ended; /* and the caller has been told */
} Bout;

struct fray_arena {
    const fray_scenario *scenario;
    fray_layout layout;
    float harm_weight;
    bool forgives, is_ready;
    uint64_t seed, commands;
    int seat_count, count;
    int sides[MAX_CREATURES]; /* by seat */
    int seats[MAX_CREATURES]; /* by side */
    Bout *bouts;
    float *leads; /* by fight and seat, as of the latest reward */

    /* One fight is played at a time, so they all borrow the same working memory. */
    Mind mind;
    LineMemo *lines;
};

void fray_arena_free(fray_arena *arena)
{
    if (!arena)
        return;
    for (int i = 0; arena->bouts && i < arena->count; i++) {
        fray_encounter_free(arena->bouts[i].encounter);
        fray_chooser_free(arena->bouts[i].chooser);
    }
    mind_free(&arena->mind);
    deallocate(arena->lines);
    deallocate(arena->leads);
    deallocate(arena->bouts);
    deallocate(arena);
}

static void add_seat(fray_arena *arena, int side)
{
    arena->seats[side] = arena->seat_count;
    arena->sides[arena->seat_count++] = side;
}

static bool find_seats(fray_arena *arena, const char *const *names, fray_error *error)
{
    const fray_scenario *scenario = arena->scenario;
    for (int side = 0; side < scenario->sides.count; side++)
        arena->seats[side] = NO_SEAT;
    for (; names && *names; names++) {
        Suggestion suggestion;
        suggestion_start(&suggestion, *names);
        int found = NO_SIDE;
        for (int side = 0; side < scenario->sides.count; side++) {
            const char *name = text_of(content_of(scenario), scenario->sides.items[side]);
            suggestion_offer(&suggestion, name);
            found = same_name(name, *names) ? side : found;
        }
        if (found == NO_SIDE)
            return bad_input(error, "no side is named \"%s\"%s", *names, suggestion_hint(&suggestion));
        if (arena->seats[found] != NO_SEAT)
            return bad_input(error, "the side \"%s\" is named twice", *names);
        add_seat(arena, found);
    }
    if (!arena->seat_count)
        add_seat(arena, 0);
    return true;
}

static bool make_bouts(fray_arena *arena, fray_error *error)
{
    arena->bouts = allocate_zeroed((size_t)arena->count, sizeof *arena->bouts);
    arena->leads = allocate_zeroed((size_t)arena->count * (size_t)arena->seat_count, sizeof *arena->leads);
    arena->lines = allocate_zeroed(1, sizeof *arena->lines);
    if (!arena->bouts || !arena->leads || !arena->lines)
        return out_of_memory(error);
    for (Bout *bout = arena->bouts; bout < arena->bouts + arena->count; bout++) {
        bout->encounter = fray_encounter_new(arena->scenario, 0, 0, error);
        bout->chooser = bout->encounter ? fray_chooser_new(&arena->layout, error) : NULL;
        if (!bout->chooser)
            return false;
        bout->encounter->skips_events = true;
    }
    return true;
}

static bool read_options(fray_arena *arena, const fray_arena_options *given, fray_error *error)
{
    enum { HEAVIEST = 1000 };
    fray_arena_options options = {0};
    read_sized(&options, sizeof options, given);
    if (options.fights < 1 || options.fights > FRAY_MAX_ARENA_FIGHTS)
        return bad_input(error, "an arena holds from 1 to %d fights", FRAY_MAX_ARENA_FIGHTS);
    if (!(options.harm_weight >= 0 && options.harm_weight <= HEAVIEST))
        return bad_input(error, "harm_weight is from 0 to %d", HEAVIEST);
    arena->count = options.fights;
    arena->harm_weight = options.harm_weight;
    arena->forgives = options.forgives;
    if (options.layout)
        read_sized(&arena->layout, sizeof arena->layout, options.layout);
    arena->layout.size = sizeof arena->layout;
    return fray_layout_finish(&arena->layout, arena->scenario, error) &&
           find_seats(arena, options.sides, error);
}

fray_arena *fray_arena_new(const fray_scenario *scenario, const fray_arena_options *options,
                           fray_error *error)
{
    if (IS_MISSING(scenario, error) || IS_MISSING(options, error))
        return NULL;
    fray_arena *arena = allocate_zeroed(1, sizeof *arena);
    if (!arena) {
        out_of_memory(error);
        return NULL;
    }
    arena->scenario = scenario;
    if (read_options(arena, options, error) && make_bouts(arena, error))
        return arena;
    fray_arena_free(arena);
    return NULL;
}

static void lend_memory(fray_arena *arena, fray_encounter *encounter)
{
    encounter->mind.scratch = arena->mind.scratch;
    encounter->fight.lines = arena->lines;
}

static void take_memory_back(fray_arena *arena, fray_encounter *encounter)
{
    arena->mind.scratch = encounter->mind.scratch;
    encounter->mind.scratch = NULL;
    encounter->fight.lines = NULL;
}

static int seat_asked(const fray_arena *arena, const fray_encounter *encounter)
{
    return arena->seats[creature(&encounter->fight, encounter->question.actor)->side];
}

/* A member, since the summoned may be gone. */
static CreatureId first_of_side(const fray_scenario *scenario, int side)
{
    CreatureId id = 1;
    while (id < scenario->members.count && scenario->members.items[id - 1].side != side)
        id++;
    return id;
}

/* The tactics play on until the caller is to decide, or the fight is over. */
static bool play_on_to_caller(fray_arena *arena, Bout *bout, fray_error *error)
{
    fray_encounter *encounter = bout->encounter;
    while (encounter->question.kind != ASK_NOTHING && seat_asked(arena, encounter) == NO_SEAT) {
        if (!fray_encounter_step(encounter, error))
            return false;
    }
    CreatureId viewer = encounter->question.actor;
    if (encounter->question.kind == ASK_NOTHING)
        viewer = first_of_side(arena->scenario, arena->sides[bout->seat]);
    else
        bout->seat = seat_asked(arena, encounter);
    return start_choosing(bout->chooser, encounter, viewer) || out_of_memory(error);
}

/* The share of their Hit Points that the side's members have, less that of all the other members. */
static float lead_of(const fray_scenario *scenario, const World *world, int side)
{
    float hp[2] = {0}, most[2] = {0};
    for (CreatureId id = 1; id <= scenario->members.count; id++) {
        const Creature *who = &world->creatures[id];
        bool is_own = who->home_side == side;
        hp[is_own] += (float)who->hp;
        most[is_own] += (float)max_of(1, who->max_hp + who->drained);
    }
    return (most[1] > 0 ? hp[1] / most[1] : 0) - (most[0] > 0 ? hp[0] / most[0] : 0);
}

static float reward_for(fray_arena *arena, int fight, int seat, bool is_new)
{
    const Bout *bout = &arena->bouts[fight];
    const World *world = bout->encounter->visible;
    float reward = 0;
    if (bout->has_ended && world->winner != NO_SIDE)
        reward = world->winner == arena->sides[seat] ? 1 : -1;
    if (arena->harm_weight > 0) {
        float *before = &arena->leads[fight * arena->seat_count + seat];
        float lead = lead_of(arena->scenario, world, arena->sides[seat]);
        reward += is_new ? 0 : arena->harm_weight * (lead - *before);
        *before = lead;
    }
    return reward;
}

static void write_row(fray_arena *arena, int fight, bool is_new, const fray_arena_arrays *arrays)
{
    const Bout *bout = &arena->bouts[fight];
    const World *world = bout->encounter->visible;
    size_t row = (size_t)fight;
    if (arrays->observations)
        write_observation(bout->chooser, arrays->observations + row * (size_t)arena->layout.observations);
    if (arrays->masks)
        memcpy(arrays->masks + row * (size_t)arena->layout.actions, bout->chooser->mask,
               (size_t)arena->layout.actions);
    for (int seat = 0; seat < arena->seat_count; seat++) {
        float reward = reward_for(arena, fight, seat, is_new);
        if (arrays->rewards)
            arrays->rewards[fight * arena->seat_count + seat] = reward;
    }
    bool ran_out = world->winner == NO_SIDE && world->round >= arena->scenario->settings.round_limit;
    if (arrays->seats)
        arrays->seats[fight] = bout->seat;
    if (arrays->terminated)
        arrays->terminated[fight] = bout->has_ended && !ran_out;
    if (arrays->truncated)
        arrays->truncated[fight] = bout->has_ended && ran_out;
}

/* A fight that is over before the caller's first decision is told of as ended at the next step. */
static bool start_bout(fray_arena *arena, Bout *bout, fray_error *error)
{
    bout->has_ended = false;
    bout->seat = 0;
    return fray_encounter_reset(bout->encounter, arena->seed, bout->trial, error) &&
           play_on_to_caller(arena, bout, error);
}

static bool take_action(fray_arena *arena, Bout *bout, int action, fray_error *error)
{
    fray_encounter *encounter = bout->encounter;
    if (encounter->question.kind != ASK_NOTHING) {
        if (!choose(bout->chooser, action))
            return out_of_memory(error);
        if (bout->chooser->stage != STAGE_WHOLE)
            return true;
        arena->commands++;
        encounter->commands_this_turn++;
        if (!submit_command(encounter, &bout->chooser->command, error) ||
            !play_on_to_caller(arena, bout, error))
            return false;
    }
    bout->has_ended = encounter->question.kind == ASK_NOTHING;
    return true;
}

static bool fail_in(int fight, fray_status status, const fray_error *cause, fray_error *error)
{
    return set_error(error, status, cause->code, "fight %d: %s", fight, cause->message);
}

static fray_arena_arrays read_arrays(const fray_arena_arrays *given)
{
    fray_arena_arrays arrays = {0};
    if (given)
        read_sized(&arrays, sizeof arrays, given);
    return arrays;
}

bool fray_arena_reset(fray_arena *arena, uint64_t seed, const fray_arena_arrays *given, fray_error *error)
{
    if (IS_MISSING(arena, error))
        return false;
    fray_arena_arrays arrays = read_arrays(given);
    fray_error cause;
    arena->seed = seed;
    arena->commands = 0;
    for (int i = 0; i < arena->count; i++) {
        Bout *bout = &arena->bouts[i];
        bout->trial = (uint64_t)i;
        lend_memory(arena, bout->encounter);
        arena->is_ready = start_bout(arena, bout, &cause);
        if (arena->is_ready)
            write_row(arena, i, true, &arrays);
        take_memory_back(arena, bout->encounter);
        if (!arena->is_ready)
            return fail_in(i, FRAY_FAILED, &cause, error);
        if (arrays.forgiven)
            arrays.forgiven[i] = false;
    }
    return true;
}

static bool check_actions(const fray_arena *arena, const int32_t *actions, fray_error *error)
{
    if (!arena->is_ready)
        return bad_input(error, "the arena must be reset before it is stepped");
    for (int i = 0; i < arena->count; i++) {
        fray_error cause;
        const Bout *bout = &arena->bouts[i];
        bool exists = actions[i] >= 0 && actions[i] < arena->layout.actions;
        if (!bout->has_ended && !(exists && arena->forgives) &&
            !check_action(bout->chooser, actions[i], &cause))
            return fail_in(i, cause.status, &cause, error);
    }
    return true;
}

static int first_allowed(const fray_chooser *chooser)
{
    int action = 0;
    while (!chooser->mask[action])
        action++;
    return action;
}

bool fray_arena_step(fray_arena *arena, const int32_t *actions, const fray_arena_arrays *given,
                     fray_error *error)
{
    if (IS_MISSING(arena, error) || IS_MISSING(actions, error) || !check_actions(arena, actions, error))
        return false;
    fray_arena_arrays arrays = read_arrays(given);
    fray_error cause;
    for (int i = 0; i < arena->count; i++) {
        Bout *bout = &arena->bouts[i];
        bool is_new = bout->has_ended, is_forgiven = !is_new && !bout->chooser->mask[actions[i]];
        lend_memory(arena, bout->encounter);
        if (is_new) {
            bout->trial += (uint64_t)arena->count;
            arena->is_ready = start_bout(arena, bout, &cause);
        } else {
            arena->is_ready =
                take_action(arena, bout, is_forgiven ? first_allowed(bout->chooser) : actions[i], &cause);
        }
        if (arena->is_ready)
            write_row(arena, i, is_new, &arrays);
        take_memory_back(arena, bout->encounter);
        if (!arena->is_ready)
            return fail_in(i, FRAY_FAILED, &cause, error);
        if (arrays.forgiven)
            arrays.forgiven[i] = is_forgiven;
    }
    return true;
}

static const Bout *bout_at(const fray_arena *arena, int fight)
{
    return arena && arena->is_ready && fight >= 0 && fight < arena->count ? &arena->bouts[fight] : NULL;
}

const fray_encounter *fray_arena_encounter(const fray_arena *arena, int fight)
{
    const Bout *bout = bout_at(arena, fight);
    return bout ? bout->encounter : NULL;
}

const fray_chooser *fray_arena_chooser(const fray_arena *arena, int fight)
{
    const Bout *bout = bout_at(arena, fight);
    return bout ? bout->chooser : NULL;
}

uint64_t fray_arena_commands(const fray_arena *arena)
{
    return arena ? arena->commands : 0;
}

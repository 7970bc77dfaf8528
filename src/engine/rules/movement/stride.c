#include "engine/rules/movement/stride.h"

#include "engine/rules/effects/antimagic.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/grapples.h"
#include "engine/rules/effects/zone_summary.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/movement/hindrances.h"

int solid_cells(const Creature *who)
{
    if (has_rule(who, RULE_PASSES_THROUGH) || who->derived.plane == PLANE_ETHEREAL)
        return 0;
    return has_rule(who, RULE_FITS_ANY_GAP) ? CELL_WALL | CELL_THIN_WALLS : CELL_SOLID | CELL_THIN_WALLS;
}

static bool drags_a_burden(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    FOR_EFFECTS (effect, fight->world) {
        int size = creature(fight, effect->bearer)->size;
        if (effect->kind == EFFECT_GRAPPLE && effect->source == id && size > SIZE_TINY &&
            size > who->size - 2)
            return !has_rule(who, RULE_DRAGS_FREELY);
    }
    return false;
}

/* A bit for each Mode that it may use now. */
static int usable_modes(const Fight *fight, const Question *question, CreatureId id)
{
    const Creature *who = creature(fight, id);
    int modes = question->kind != ASK_TURN && question->modes ? question->modes : ~0;
    if (has_condition(who, PRONE))
        modes &= BIT(MODE_WALK) | BIT(MODE_SWIM) | BIT(MODE_FLY);
    if ((has_condition(who, PRONE) || has_condition(who, INCAPACITATED)) && !can_hover(fight, id))
        modes &= ~BIT(MODE_FLY);
    return modes;
}

bool has_acted_instead_of_moving(const Creature *who)
{
    if (!has_rule(who, RULE_ACTION_OR_MOVE))
        return false;
    return (who->paid & BIT(COST_ACTION)) ||
           (has_rule(who, RULE_ACTION_OR_BONUS) && (who->paid & BIT(COST_BONUS)));
}

static bool must_keep_still(const Creature *who, const Question *question)
{
    return has_rule(who, RULE_NO_MOVING) || (question->kind == ASK_TURN && has_acted_instead_of_moving(who));
}

static void count_feet_left(Mover *mover, const Question *question)
{
    const Creature *who = mover->self;
    int modes = usable_modes(mover->fight, question, mover->id), most_feet = 0;
    bool keeps_still = must_keep_still(who, question);
    for (int mode = 0; mode < MODES; mode++) {
        int speed = who->stats.speeds[mode];
        mover->feet_left[mode] = -1;
        if (!speed || !(modes & BIT(mode)))
            continue;
        int left = question->kind == ASK_TURN ? speed * (1 + who->dashes) - who->feet_moved : question->feet;
        mover->feet_left[mode] = keeps_still ? 0 : max_of(0, left);
        most_feet = max_of(most_feet, mover->feet_left[mode]);
    }
    mover->most_feet = most_feet;
}

void start_mover(Mover *mover, const Fight *fight, const Question *question, CreatureId id)
{
    const Creature *who = creature(fight, id);
    const Board *board = fight->board;
    bool burdened = has_had(fight->world, EFFECT_GRAPPLE) && drags_a_burden(fight, id);
    mover->fight = fight;
    mover->self = who;
    mover->id = mover->knower = id;
    mover->wary = false;
    mover->barring = BIT(BARS_ENTRY) | BIT(BARS_EXIT);
    mover->ground = ground_of(fight);
    count_feet_left(mover, question);
    mover->extra_feet = FEET_PER_SQUARE * (has_condition(who, PRONE) + burdened);
    mover->step_feet = FEET_PER_SQUARE + mover->extra_feet;
    if (RARELY(board->flooded) && mover->feet_left[MODE_SWIM] < 0 && mover->feet_left[MODE_BURROW] < 0)
        mover->step_feet += FEET_PER_SQUARE;
    mover->solid = solid_cells(who);
    bool flies_freely = has_rule(who, RULE_NEVER_PROVOKES_FLYING) && !board->flooded &&
                        mover->feet_left[MODE_FLY] == mover->most_feet;
    mover->provokes = !question->safely && !has_rule(who, RULE_NEVER_PROVOKES) && !flies_freely;
    mover->afraid =
        has_rule(who, RULE_CANNOT_APPROACH_SOURCE) ||
        (RARELY(who->controlled) && has_rule(creature(fight, who->rider), RULE_CANNOT_APPROACH_SOURCE));
    mover->hindered = board->flooded || any_zone_hinders(fight);
    mover->plain = !(board->kinds & CELL_TERRAIN) && !mover->hindered && !fight->short_cuts_off;
}

void add_dash(Mover *mover)
{
    const Creature *who = mover->self;
    if (must_keep_still(who, &(Question){.kind = ASK_TURN}))
        return;
    for (int mode = 0; mode < MODES; mode++) {
        if (mover->feet_left[mode] < 0)
            continue;
        int speed = who->stats.speeds[mode];
        int overdrawn = mover->feet_left[mode] ? 0 : max_of(0, who->feet_moved - speed * (1 + who->dashes));
        mover->feet_left[mode] += max_of(0, speed - overdrawn);
        mover->most_feet = max_of(mover->most_feet, mover->feet_left[mode]);
    }
}

void limit_feet(Mover *mover, int feet)
{
    if (mover->most_feet <= feet)
        return;
    mover->most_feet = feet;
    for (int mode = 0; mode < MODES; mode++)
        mover->feet_left[mode] = min_of(mover->feet_left[mode], feet);
}

void lift_limits(Mover *mover)
{
    for (int mode = 0; mode < MODES; mode++) {
        if (mover->feet_left[mode] >= 0)
            mover->most_feet = mover->feet_left[mode] = UNLIMITED_FEET;
    }
}

/* A rider and its mount are not in each other's way. */
static bool travels_with(const Fight *fight, CreatureId who, CreatureId other)
{
    const Creature *self = creature(fight, who);
    return other == who || other == self->rider || other == self->mount;
}

static CreatureId carrier_of(const Fight *fight, CreatureId who)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == who && is_flagged(lasting_of(fight, effect), LASTING_CARRIED))
            return effect->source;
    }
    return NOBODY;
}

bool is_out_of_the_way(const Fight *fight, CreatureId who, CreatureId other)
{
    if (creature(fight, who)->derived.plane != creature(fight, other)->derived.plane ||
        block_of(fight, other)->object || block_of(fight, who)->object)
        return true;
    if (!creature(fight, who)->derived.tied && !creature(fight, other)->derived.tied)
        return false;
    CreatureId carrier = carrier_of(fight, who);
    if (carrier && carrier == carrier_of(fight, other))
        return true;
    FOR_EFFECTS (effect, fight->world) {
        if (((effect->bearer == who && effect->source == other) ||
             (effect->bearer == other && effect->source == who)) &&
            (lasting_of(fight, effect)->flags & (BIT(LASTING_CARRIED) | BIT(LASTING_CLINGS))))
            return true;
    }
    return false;
}

bool can_share(const Creature *who, const Creature *other)
{
    return has_rule(who, RULE_SHARES_SPACES) || has_rule(other, RULE_SHARES_SPACES) ||
           has_rule(who, RULE_STOPS_IN_SPACES) ||
           (has_rule(who, RULE_STOPS_IN_FOES_SPACES) && who->side != other->side);
}

static bool can_pass(const Creature *who, const Creature *other)
{
    return who->side == other->side || has_condition(other, INCAPACITATED) || other->size == SIZE_TINY ||
           abs(who->size - other->size) >= 2 || has_rule(who, RULE_PASSES_THROUGH) ||
           has_rule(who, RULE_PASSES_CREATURES) ||
           (other->size != who->size &&
            has_rule(who, other->size > who->size ? RULE_PASSES_LARGER : RULE_PASSES_SMALLER)) ||
           can_share(who, other);
}

static Crowd crowd_of(const Fight *fight, CreatureId id, CreatureId other_id, CreatureId knower)
{
    const Creature *who = creature(fight, id), *other = creature(fight, other_id);
    if (!is_present(other) || travels_with(fight, id, other_id) || !knows_of(fight, knower, other_id) ||
        other->mount || is_out_of_the_way(fight, id, other_id))
        return (Crowd){0};
    if (!id)
        return (Crowd){.taken = true};
    return (Crowd){!can_pass(who, other), other->size != SIZE_TINY && who->side != other->side,
                   !can_share(who, other)};
}

static bool is_a_trap(const Creature *foe)
{
    return has_rule(foe, RULE_SHARES_SPACES) && has_moment(foe->derived.watches, WHEN_STEPS);
}

Crowd crowding_by(const Mover *mover, CreatureId other)
{
    bool dragged =
        has_condition(creature(mover->fight, other), GRAPPLED) && is_holding(mover->fight, mover->id, other);
    if (dragged)
        return (Crowd){0};
    Crowd crowd = crowd_of(mover->fight, mover->id, other, mover->knower);
    if (mover->wary && crowd.difficult && is_a_trap(creature(mover->fight, other)))
        crowd.blocks = crowd.taken = true;
    return crowd;
}

/* `mover` is NULL for a creature that is only being put there. */
static Crowd crowd_in(const Fight *fight, const Mover *mover, CreatureId id, Box box, CreatureId knower)
{
    enum { TINY_TO_A_SQUARE = 4 };
    Crowd crowd = {0};
    int tiny = 0;
    FOR_CREATURES_OVER (other, fight->world, extent_around(box, 0)) {
        if (!boxes_overlap(box, creature(fight, other)->box))
            continue;
        Crowd by_one = mover ? crowding_by(mover, other) : crowd_of(fight, id, other, knower);
        bool both_tiny = creature(fight, id)->size == SIZE_TINY && creature(fight, other)->size == SIZE_TINY;
        crowd.blocks |= by_one.blocks;
        crowd.difficult |= by_one.difficult;
        crowd.taken |= by_one.taken && (!both_tiny || ++tiny == TINY_TO_A_SQUARE);
    }
    return crowd;
}

Crowd crowd_at(const Mover *mover, Box box)
{
    return crowd_in(mover->fight, mover, mover->id, box, mover->knower);
}

bool is_clear_run(const Mover *mover, Point offset)
{
    const Fight *fight = mover->fight;
    Box own = mover->self->box, end = box_at(point_plus(corner_of(own), offset), own.span);
    if (!mover->plain || mover->afraid || fight->settings.long_diagonals || own.z || offset.z ||
        !on_board(fight->board, end) || longest_axis(offset) * mover->step_feet > mover->feet_left[MODE_WALK])
        return false;
    Extent run = extent_between(own, end, 0);
    FOR_ROSTER_PAGES (base, fight->world) {
        if (creatures_over(fight->world, base, run) & ~only_creature(mover->id, base))
            return false;
    }
    return true;
}

Refusal check_standing_room(const Fight *fight, CreatureId who, Box box, CreatureId knower)
{
    Ground ground = ground_of(fight);
    if (!on_board(fight->board, box) || box.z < 0)
        return REFUSED_off_map;
    if (!box_fits(&ground, box, CELL_SOLID | CELL_THIN_WALLS))
        return REFUSED_blocked;
    if (any_zone_blocks(fight, BIT(BARS_ENTRY)) && is_cut_by_barrier(fight, who, box))
        return REFUSED_barred;
    return crowd_in(fight, NULL, who, box, knower).taken ? REFUSED_occupied : ACCEPTED;
}

bool can_cling(const Fight *fight, CreatureId who, Box box)
{
    Ground ground = ground_of(fight);
    bool under_roof = fight->board->roofed && box.z + box.span == fight->board->ceiling;
    return box_touches_wall(&ground, box) ||
           (under_roof && has_rule(creature(fight, who), RULE_CLIMBS_CEILINGS));
}

static bool is_water(const Ground *ground, Box box)
{
    return ground->board->flooded || (box.z == 0 && all_cells_have(ground, box, CELL_WATER));
}

Mode resting_mode(const Fight *fight, const Block *block, Box box)
{
    Ground ground = ground_of(fight);
    if (box.z == UNDERGROUND)
        return MODE_BURROW;
    if (is_water(&ground, box))
        return MODE_SWIM;
    return box.z == 0 ? MODE_WALK : block->speeds[MODE_FLY] ? MODE_FLY : MODE_CLIMB;
}

bool dreads(const Fight *fight, CreatureId who, CreatureId source)
{
    return is_present(creature(fight, source)) && knows_of(fight, who, source) &&
           has_rule_from(fight, who, RULE_CANNOT_APPROACH_SOURCE, source);
}

bool nears_a_fear(const Fight *fight, CreatureId who, Box from, Box to)
{
    if (!has_rule(creature(fight, who), RULE_CANNOT_APPROACH_SOURCE))
        return false;
    FOR_CREATURES (id, fight->world) {
        Box source = creature(fight, id)->box;
        if (feet_between(fight, to, source) < feet_between(fight, from, source) && dreads(fight, who, id))
            return true;
    }
    return false;
}

/* What the squares entered are like. Rough ground does not slow a flier, but a tight fit does. */
typedef struct {
    bool rough, tight, water, hazardous;
    int least_squares; /* that a zone makes each square cost */
} Going;

/* Antimagic counts where the step ends, whether or not the mover is in it now. */
static bool lies_in_the_way(const Mover *mover, const Effect *zone, Box to)
{
    const Fight *fight = mover->fight;
    bool reaches = has_rule(mover->self, RULE_ANTIMAGIC)
                       ? zone_reaches(fight, zone, to) && zone_picks(fight, zone, mover->id)
                       : zone_affects(fight, zone, mover->id, to);
    return reaches && !is_cut_out(fight, zone, to, mover->id);
}

static void read_zones(const Mover *mover, Box from, Box to, Going *going)
{
    const Fight *fight = mover->fight;
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !may_hinder(fight, zone) || !lies_in_the_way(mover, zone, to))
            continue;
        if (is_flagged(lasting_of(fight, zone), LASTING_CLEARS))
            going->rough = false;
        Hindrance hindrance = hindrance_of(mover, zone);
        Box maker = creature(fight, zone->source)->box;
        if (hindrance.headwind && squares_between(to, maker) < squares_between(from, maker))
            hindrance.least_squares = 2;
        going->rough |= hindrance.rough;
        going->tight |= hindrance.tight;
        going->hazardous |= hindrance.hazardous;
        going->least_squares = max_of(going->least_squares, hindrance.least_squares);
    }
}

static bool read_terrain(const Mover *mover, Box from, Point step, Box to, Going *going)
{
    const Ground *ground = &mover->ground;
    bool fits_any_gap = has_rule(mover->self, RULE_FITS_ANY_GAP);
    int solid = to.z == UNDERGROUND && from.z == UNDERGROUND && has_rule(mover->self, RULE_BURROWS_ROCK)
                    ? 0
                    : mover->solid;
    if (!box_can_step(ground, from, step, solid)) {
        if (!box_can_squeeze(ground, from, step, solid, fits_any_gap ? 1 : from.span - 1))
            return false;
        going->tight = !fits_any_gap && !box_fits(ground, to, solid);
    }
    int cells = cells_under(ground, to);
    going->tight |= !mover->solid && !mover->self->derived.plane && (cells & CELL_SOLID);
    going->rough = to.z == 0 && (cells & (CELL_DIFFICULT | CELL_LOW));
    going->tight |= !solid && (cells & CELL_SOLID) && has_rule(mover->self, RULE_SLOW_IN_ROCK);
    going->water =
        is_water(ground, to) && (ground->board->flooded || !has_rule(mover->self, RULE_WALKS_ON_WATER));
    if (mover->hindered)
        read_zones(mover, from, to, going);
    return true;
}

/* Each extra foot for a foot is one more square's worth. Returns 0 for a speed that cannot go there. */
static int squares_by(const Mover *mover, Mode mode, Box from, Box to, Going going)
{
    if ((from.z == UNDERGROUND || to.z == UNDERGROUND) != (mode == MODE_BURROW))
        return 0;
    bool slowed = going.tight || (going.rough && mode != MODE_FLY);
    int squares = max_of(going.least_squares, 1 + (slowed && !has_rule(mover->self, RULE_IGNORES_DIFFICULT)));
    squares += from.z != to.z && has_rule(mover->self, RULE_SLOW_VERTICALLY);
    bool climbing = !going.water && (to.z > 0 || (from.z > 0 && to.z == 0));
    if (mode != MODE_FLY && climbing && !can_cling(mover->fight, mover->id, to.z > 0 ? to : from))
        return 0;
    switch (mode) {
    case MODE_WALK:
        return squares + (going.water || climbing);
    case MODE_FLY:
        return mover->ground.board->flooded ? 0 : squares;
    case MODE_SWIM:
        return going.water || is_water(&mover->ground, from) ? squares : 0;
    case MODE_CLIMB:
        return climbing ? squares : 0;
    default:
        return squares;
    }
}

static Refusal choose_speed(const Mover *mover, Box from, Box to, Going going, int base_feet, int feet_so_far,
                            Stride *stride)
{
    static const Mode usual[MODES] = {MODE_SWIM, MODE_CLIMB, MODE_WALK, MODE_FLY, MODE_BURROW};
    static const Mode on_the_wing[MODES] = {MODE_FLY, MODE_SWIM, MODE_CLIMB, MODE_WALK, MODE_BURROW};
    const Mode *order = has_rule(mover->self, RULE_NEVER_PROVOKES_FLYING) || to.z > 0 ? on_the_wing : usual;
    Refusal refusal = mover->most_feet ? REFUSED_no_way : REFUSED_no_movement;
    for (int i = 0; i < MODES; i++) {
        Mode mode = order[i];
        int squares = mover->feet_left[mode] < 0 ? 0 : squares_by(mover, mode, from, to, going);
        int feet = (squares + mover->extra_feet / FEET_PER_SQUARE) * base_feet;
        if (!squares || (refusal == ACCEPTED && feet >= stride->feet))
            continue;
        if (feet_so_far + feet > mover->feet_left[mode]) {
            refusal = refusal == ACCEPTED ? ACCEPTED : REFUSED_no_movement;
            continue;
        }
        refusal = ACCEPTED;
        stride->feet = feet;
        stride->mode = mode == MODE_WALK
                           ? resting_mode(mover->fight, content_block(mover->fight->content, 0), to)
                           : mode;
    }
    return refusal;
}

Refusal check_stride(const Mover *mover, Point at, Point step, int feet_so_far, int diagonals, Stride *stride)
{
    const Fight *fight = mover->fight;
    Box from = box_at(at, mover->self->box.span), to = box_at(point_plus(at, step), from.span);
    if (!on_board(fight->board, to))
        return REFUSED_off_map;
    Going going = {0};
    if (!mover->plain && !read_terrain(mover, from, step, to, &going))
        return REFUSED_blocked;
    if (is_barred(fight, mover->barring, mover->id, from, to, 0))
        return REFUSED_barred;
    Crowd crowd = crowd_at(mover, to);
    if (crowd.blocks)
        return REFUSED_occupied;
    if (mover->afraid && (nears_a_fear(fight, mover->id, from, to) ||
                          (mover->self->controlled && nears_a_fear(fight, mover->self->rider, from, to))))
        return REFUSED_frightened;
    going.tight |= crowd.difficult;

    bool long_step = fight->settings.long_diagonals && diagonal_steps(step) && diagonals % 2;
    int base_feet = long_step ? 2 * FEET_PER_SQUARE : FEET_PER_SQUARE;
    *stride = (Stride){corner_of(to), base_feet, MODE_WALK, !crowd.taken, going.hazardous};
    bool simple_walk = mover->plain && !(from.z | to.z) && !going.tight && !mover->extra_feet &&
                       mover->feet_left[MODE_FLY] < 0 &&
                       feet_so_far + base_feet <= mover->feet_left[MODE_WALK];
    return simple_walk ? ACCEPTED : choose_speed(mover, from, to, going, base_feet, feet_so_far, stride);
}

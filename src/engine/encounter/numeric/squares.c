/* The squares at which a command could be aimed, or to which it could move. */
#include "engine/encounter/numeric/chooser.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/actions/sifting.h"
#include "engine/rules/movement/jump.h"
#include "engine/rules/path/reach.h"

Command command_aimed_at(const fray_chooser *chooser, Point at)
{
    Command command = chooser->command;
    command.direction = 0;
    if (chooser->chosen) {
        command.more_points[command.point_count].x = (int16_t)at.x;
        command.more_points[command.point_count].y = (int16_t)at.y;
        command.more_points[command.point_count++].z = (int16_t)at.z;
        return command;
    }
    command.point = (MaybePoint){at, true};
    if (chosen_feature(chooser)->aiming.remote_feet)
        command.target = command.target_count = 0;
    return command;
}

/* No legal point is farther than `squares` from `centre`. */
typedef struct {
    Box centre;
    int squares;
} Bounds;

static Bounds bounds_of_feature(const fray_chooser *chooser)
{
    enum { LEAST_FEET_FOR_A_DIRECTION = 60 };
    const Fight *fight = chooser->fight;
    const Command *command = &chooser->command;
    const Feature *feature = chosen_feature(chooser);
    if (feature->aiming.sends_feet && named_count(command))
        return (Bounds){creature(fight, named_target(command, 0))->box,
                        feature->aiming.sends_feet / FEET_PER_SQUARE};
    Box origin = origin_of(fight, command->actor, command->with);
    int feet = max_of(feature->aiming.range_feet, farthest_feet(feature));
    feet = range_of(fight, command->actor, command->with, feet);
    if (feature->aiming.area && !feature->aiming.range_feet)
        feet = max_of(LEAST_FEET_FOR_A_DIRECTION, node_at(fight, feature->aiming.area)->area.size);
    return (Bounds){origin, feet / FEET_PER_SQUARE};
}

static bool try_square(const fray_chooser *chooser, Point at)
{
    Command command = command_aimed_at(chooser, at);
    return is_allowed(chooser, &command);
}

static void try_squares(fray_chooser *chooser, Bounds bounds, int height)
{
    const Board *board = chooser->fight->board;
    Extent extent = extent_around(bounds.centre, bounds.squares);
    for (int y = max_of(0, extent.north); y <= min_of(board->height - 1, extent.south); y++) {
        for (int x = max_of(0, extent.west); x <= min_of(board->width - 1, extent.east); x++) {
            Point at = {x, y, height};
            if (try_square(chooser, at))
                chooser->failed |= !list_add(&chooser->squares, at);
        }
    }
}

/* Returns whether there are any. With `keeps`, they are listed. */
static bool flood_squares(fray_chooser *chooser, const Mover *mover, int height, bool keeps)
{
    Reach reach;
    find_reach(mover, mover->most_feet, height, &reach);
    bool found = false;
    for (int row = reach.top; row <= reach.bottom; row++) {
        for (uint64_t left = reach.stops[row]; left; left &= left - 1) {
            Point at = reach_square(&reach, __builtin_ctzll(left), row);
            if (same_point(at, corner_of(mover->self->box)))
                continue;
            if (!keeps)
                return true;
            found = true;
            chooser->failed |= !list_add(&chooser->squares, at);
        }
    }
    return found;
}

static bool is_a_move(const fray_chooser *chooser)
{
    return chooser->command.verb == VERB_MOVE;
}

static Bounds bounds_of(const fray_chooser *chooser, Mover *mover)
{
    const Fight *fight = chooser->fight;
    if (is_a_move(chooser)) {
        start_mover(mover, fight, &chooser->question, chooser->actor);
        return (Bounds){mover->self->box, mover->most_feet / FEET_PER_SQUARE};
    }
    return bounds_of_feature(chooser);
}

bool list_squares(fray_chooser *chooser, int height)
{
    const Fight *fight = chooser->fight;
    Mover mover;
    Bounds bounds = bounds_of(chooser, &mover);
    chooser->squares.count = 0;
    chooser->height = height;
    if (!is_a_move(chooser) && !fight->short_cuts_off && is_ordinary_jump(fight, chooser->command.with)) {
        start_mover(&mover, fight, &(Question){.kind = ASK_TURN}, chooser->actor);
        bounds.squares = clamp(longest_jump_squares(&mover), 0, bounds.squares);
    }
    if (is_a_move(chooser) && !fight->short_cuts_off && !chooser->question.toward_enemy &&
        mover.most_feet <= FARTHEST_REACH_FEET)
        flood_squares(chooser, &mover, height, true);
    else
        try_squares(chooser, bounds, height);
    return chooser->squares.count;
}

/* `mover` is empty for a feature, whose other heights are looked for over its user, and over the squares that
 * are known to be legal. */
static bool has_square_at(fray_chooser *chooser, Bounds bounds, const Mover *mover, int height)
{
    if (mover->self)
        return flood_squares(chooser, mover, height, false);
    const Point columns[] = {corner_of(bounds.centre), chooser->squares.items[0],
                             chooser->squares.items[chooser->squares.count - 1]};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        if (try_square(chooser, (Point){columns[i].x, columns[i].y, height}))
            return true;
    }
    return false;
}

bool find_heights(fray_chooser *chooser, bool only_one)
{
    Mover mover = {0};
    Bounds bounds = bounds_of(chooser, &mover);
    if (!chooser->squares.count || (is_a_move(chooser) && is_bound_to_the_floor(&mover)))
        return false;
    int highest =
        min_of(chooser->fight->board->ceiling, bounds.centre.z + bounds.centre.span + bounds.squares);
    for (int height = max_of(UNDERGROUND, bounds.centre.z - bounds.squares); height < highest; height++) {
        if (height == chooser->height || !has_square_at(chooser, bounds, &mover, height))
            continue;
        if (only_one)
            return true;
        allow_number(chooser, height, height);
    }
    return chooser->numbers.count && !only_one;
}

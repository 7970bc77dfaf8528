/* The stages that choose a point: by a creature that it should be near, or by its offset from the actor. */
#include "engine/encounter/numeric/chooser.h"

static Box own_box(const fray_chooser *chooser)
{
    return creature(chooser->fight, chooser->actor)->box;
}

/* An area is aimed at a creature's own square. Anything else puts the actor, or something else, beside it. */
static bool covers_ground(const fray_chooser *chooser)
{
    const Feature *feature = chosen_feature(chooser);
    return feature->aiming.area || feature->derived.lays_zone || feature->aiming.remote_feet;
}

static int height_of_command(const fray_chooser *chooser)
{
    const Command *command = &chooser->command;
    if (command->direction)
        return own_box(chooser).z + direction_steps[command->direction - 1].z;
    return command->point.at.z;
}

Stage ask_for_point(fray_chooser *chooser, bool is_optional, Stage afterwards)
{
    chooser->is_point_optional = is_optional;
    chooser->after_points = afterwards;
    chooser->has_height = false;
    int usual = covers_ground(chooser) ? 0 : own_box(chooser).z;
    if (!list_squares(chooser, usual) && height_of_command(chooser) != usual)
        list_squares(chooser, height_of_command(chooser));
    return STAGE_x;
}

void offer_x(fray_chooser *chooser)
{
    if (chooser->is_point_optional)
        allow(chooser, ACTION_DONE);
    if (!chooser->squares.count)
        return;
    bool is_offered[MAX_BOARD_SIDE] = {0};
    for (int i = 0; i < chooser->squares.count; i++) {
        int x = chooser->squares.items[i].x;
        if (!is_offered[x])
            allow_number(chooser, x - own_box(chooser).x, x);
        is_offered[x] = true;
    }
    if (!chooser->has_height && find_heights(chooser, true))
        allow(chooser, ACTION_HEIGHT);
    for (int i = !covers_ground(chooser); chooser->squares.count > 1 && i < place_count(&chooser->layout);
         i++) {
        if (chooser->places[i].id)
            allow(chooser, ACTION_CREATURE + i);
    }
}

static int square_of_length(Point offset)
{
    return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
}

/* Of the legal squares nearest to it, the one nearest to the actor. */
static Point square_nearest(const fray_chooser *chooser, Box target)
{
    enum { FARTHEST = 3 * MAX_BOARD_SIDE * MAX_BOARD_SIDE };
    Box own = own_box(chooser);
    Point best = nearest_square(target, corner_of(own));
    Command at_it = command_aimed_at(chooser, best);
    if (covers_ground(chooser) && !chooser->has_height && is_allowed(chooser, &at_it))
        return best;
    int span = covers_ground(chooser) ? 1 : own.span, least = INT32_MAX;
    for (int i = 0; i < chooser->squares.count; i++) {
        Point at = chooser->squares.items[i];
        int distance = squares_between(box_at(at, span), target) * FARTHEST +
                       square_of_length(point_minus(at, corner_of(own)));
        if (distance < least) {
            least = distance;
            best = at;
        }
    }
    return best;
}

static Stage leave_points(fray_chooser *chooser)
{
    chooser->chosen = 0;
    return chooser->after_points;
}

static Stage take_point(fray_chooser *chooser, Point at)
{
    chooser->command = command_aimed_at(chooser, at);
    if (++chooser->chosen >= chosen_feature(chooser)->aiming.most_areas)
        return leave_points(chooser);
    return ask_for_point(chooser, true, chooser->after_points);
}

Stage take_x(fray_chooser *chooser, int action, int meaning)
{
    if (action == ACTION_DONE)
        return leave_points(chooser);
    if (action == ACTION_HEIGHT)
        return STAGE_height;
    if (is_creature_action(chooser, action))
        return take_point(chooser, square_nearest(chooser, chooser->places[action - ACTION_CREATURE].box));
    chooser->column = meaning;
    return STAGE_y;
}

void offer_y(fray_chooser *chooser)
{
    for (int i = 0; i < chooser->squares.count; i++) {
        Point at = chooser->squares.items[i];
        if (at.x == chooser->column)
            allow_number(chooser, at.y - own_box(chooser).y, at.y);
    }
}

Stage take_y(fray_chooser *chooser, int action, int meaning)
{
    return take_point(chooser, (Point){chooser->column, meaning, chooser->height});
}

void offer_height(fray_chooser *chooser)
{
    find_heights(chooser, false);
}

Stage take_height(fray_chooser *chooser, int action, int meaning)
{
    chooser->has_height = true;
    list_squares(chooser, meaning);
    return STAGE_x;
}

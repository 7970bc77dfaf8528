#include "engine/rules/path/volume.h"

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/scratch.h"
#include "engine/rules/path/way.h"
#include "engine/rules/path/window.h"

int even_going_feet(const Mover *mover)
{
    const int *feet_left = mover->feet_left;
    if (mover->fight->settings.long_diagonals || mover->self->box.z == UNDERGROUND)
        return -1;
    if (is_earthbound(mover))
        return feet_left[MODE_WALK];
    if (mover->afraid || has_rule(mover->self, RULE_SLOW_VERTICALLY))
        return -1;
    if (!mover->ground.board->flooded) {
        int unwinged = max_of(feet_left[MODE_WALK], max_of(feet_left[MODE_SWIM], feet_left[MODE_CLIMB]));
        return feet_left[MODE_FLY] >= unwinged ? feet_left[MODE_FLY] : -1;
    }
    if (feet_left[MODE_SWIM] >= 0)
        return feet_left[MODE_SWIM] >= feet_left[MODE_WALK] ? feet_left[MODE_SWIM] : -1;
    return feet_left[MODE_BURROW] < 0 ? feet_left[MODE_WALK] : -1;
}

static bool add_window(Volume *volume, const Mover *mover, const Goal *goal, int height, int radius)
{
    Window *window = &volume->windows[height];
    if (!open_window(window, mover, goal, height, radius))
        return false;
    volume->lowest = min_of(volume->lowest, height);
    volume->highest = max_of(volume->highest, height);
    volume->has_threats |= window->has_threats;
    volume->has_hazards |= window->has_hazards;
    volume->is_even = volume->lowest == volume->highest && !window->has_rough && !window->has_hazards;
    return true;
}

bool open_volume(Volume *volume, const Mover *mover, const Goal *goal, Heights needed, Heights allowed,
                 int radius)
{
    enum { MOST_HEIGHTS = 48 };
    PathSearch *memory = mover->fight->search;
    if (needed.lowest < allowed.lowest || needed.highest > allowed.highest)
        return false;
    volume->lowest = volume->highest = needed.lowest;
    volume->has_threats = volume->has_hazards = false;
    if (allowed.lowest == 0 && allowed.highest == 0) {
        volume->windows = &volume->ground;
        return add_window(volume, mover, goal, 0, radius);
    }
    if (is_earthbound(mover) || allowed.lowest < 0 || allowed.highest >= MOST_HEIGHTS ||
        !list_reserve(&memory->windows, allowed.highest + 1))
        return false;
    volume->windows = memory->windows.items;
    bool opened = true;
    for (int height = needed.lowest; opened && height <= needed.highest; height++)
        opened = add_window(volume, mover, goal, height, radius);

    /* A way gains nothing by going past a height that has nothing in it. */
    while (opened && volume->highest < allowed.highest && !volume->windows[volume->highest].is_bare)
        opened = add_window(volume, mover, goal, volume->highest + 1, radius);
    while (opened && volume->lowest > allowed.lowest && !volume->windows[volume->lowest].is_bare)
        opened = add_window(volume, mover, goal, volume->lowest - 1, radius);
    return opened;
}

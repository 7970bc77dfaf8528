#include "engine/rules/path/path.h"

#include <string.h>

#include "engine/rules/actions/reactions.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/path/flood.h"
#include "engine/rules/senses/senses.h"

enum { FOOT_SCORE = 64, PROVOKE_SCORE = 16, HAZARD_SCORE = 200 * FOOT_SCORE, HEADROOM_SQUARES = 4 };

typedef struct {
    Stride stride;
    int parent, feet, diagonals, score;
    bool done;
} Place;

typedef struct {
    int place, priority, remaining;
} Entry;

struct PathSearch {
    LIST_OF(Place) places;
    LIST_OF(Entry) heap;
    int *table; /* open addressing: a place's index plus one */
    int table_capacity, table_size;
    bool failed;
};

PathSearch *path_search_new(void)
{
    return calloc(1, sizeof(PathSearch));
}

void path_search_free(PathSearch *search)
{
    if (!search)
        return;
    free(search->places.items);
    free(search->heap.items);
    free(search->table);
    free(search);
}

bool path_search_failed(const PathSearch *search)
{
    return search->failed;
}

static Box box_of(const Mover *mover, Point at)
{
    return box_at(at, mover->self->box.span);
}

static Point offset_to(const Mover *mover, const Goal *goal, Point at)
{
    return goal->exact ? point_minus(corner_of(goal->box), at) : box_offset(box_of(mover, at), goal->box);
}

/* Never more than the truth, as A* needs. */
static int least_feet(const Mover *mover, const Goal *goal, Point at)
{
    int squares = longest_axis(offset_to(mover, goal, at)) - goal->feet / FEET_PER_SQUARE;
    return max_of(0, squares) * (FEET_PER_SQUARE + mover->extra_feet);
}

static bool is_in_range(const Fight *fight, Box from, Box to, int feet)
{
    return feet_between(fight, from, to) <= feet && has_line_to(fight, from, to);
}

bool is_at_goal(const Mover *mover, const Goal *goal, Point at)
{
    const Fight *fight = mover->fight;
    Box box = box_of(mover, at);
    if (!goal->any_foe)
        return goal->exact ? same_point(at, corner_of(goal->box))
                           : is_in_range(fight, box, goal->box, goal->feet);
    FOR_FOES_OVER (id, fight->world, mover->self->side, extent_around(box, goal->feet / FEET_PER_SQUARE)) {
        if (is_open_foe(fight, mover->id, id) &&
            is_in_range(fight, box, creature(fight, id)->box, goal->feet))
            return true;
    }
    return false;
}

static bool is_goal(const Mover *mover, const Goal *goal, const Stride *stride)
{
    return stride->can_stop && is_at_goal(mover, goal, stride->to);
}

static int fresh_provocations(const Mover *mover, Point from, Point to)
{
    const Fight *fight = mover->fight;
    int count = 0;
    FOR_FOES_OVER (id, fight->world, mover->self->side, extent_threatening(fight, box_of(mover, from)))
        count +=
            leaves_reach(fight, id, box_of(mover, from), box_of(mover, to)) && is_fresh_threat(mover, id);
    return count;
}

static bool provokes(const Mover *mover, const Path *path)
{
    for (int i = 1; i < path->length; i++) {
        if (fresh_provocations(mover, path->strides[i - 1].to, path->strides[i].to))
            return true;
    }
    return false;
}

static int *slot_for(const PathSearch *search, Point at, int parity)
{
    uint32_t key = (uint32_t)(at.x | at.y << 8 | (at.z + 1) << 16 | parity << 30);
    for (uint32_t index = key * 0x9E3779B1U >> 8;; index++) {
        int *slot = &search->table[index & (uint32_t)(search->table_size - 1)];
        if (!*slot)
            return slot;
        const Place *place = &search->places.items[*slot - 1];
        if (same_point(place->stride.to, at) && place->diagonals == parity)
            return slot;
    }
}

static bool resize_table(PathSearch *search, int size)
{
    if (!reserve(&search->table, &search->table_capacity, size, sizeof *search->table))
        return false;
    search->table_size = size;
    memset(search->table, 0, (size_t)size * sizeof *search->table);
    for (int i = 0; i < search->places.count; i++)
        *slot_for(search, search->places.items[i].stride.to, search->places.items[i].diagonals) = i + 1;
    return true;
}

static bool comes_first(Entry a, Entry b)
{
    return a.priority != b.priority     ? a.priority < b.priority
           : a.remaining != b.remaining ? a.remaining < b.remaining
                                        : a.place < b.place;
}

static bool push(PathSearch *search, Entry entry)
{
    if (!list_add(&search->heap, entry))
        return false;
    Entry *heap = search->heap.items;
    int at = search->heap.count - 1;
    for (; at > 0 && comes_first(entry, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
    return true;
}

static int pop(PathSearch *search)
{
    Entry *heap = search->heap.items, first = heap[0], last = heap[--search->heap.count];
    int at = 0;
    for (int child = 1; child < search->heap.count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->heap.count && comes_first(heap[child + 1], heap[child]);
        if (!comes_first(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first.place;
}

static bool reach_place(const Mover *mover, const Goal *goal, Place place)
{
    PathSearch *search = mover->fight->search;
    if (2 * search->places.count >= search->table_size && !resize_table(search, 4 * search->table_size))
        return false;
    int *slot = slot_for(search, place.stride.to, place.diagonals);
    if (!*slot) {
        if (!list_add(&search->places, place))
            return false;
        *slot = search->places.count;
    } else if (place.score < search->places.items[*slot - 1].score) {
        search->places.items[*slot - 1] = place;
    } else {
        return true;
    }
    Point offset = offset_to(mover, goal, place.stride.to);
    return push(search,
                (Entry){*slot - 1, place.score + FOOT_SCORE * least_feet(mover, goal, place.stride.to),
                        abs(offset.x) + abs(offset.y) + abs(offset.z)});
}

typedef struct {
    int lowest, highest, hazard_score;
} Bounds;

static bool expand(const Mover *mover, const Goal *goal, Bounds bounds, int index)
{
    const PathSearch *search = mover->fight->search;
    Place from = search->places.items[index];
    for (int i = 0; i < (bounds.lowest == bounds.highest ? 9 : 27); i++) {
        Point step = {(i + 1) % 3 - 1, (i / 3 + 1) % 3 - 1, (i / 9 + 1) % 3 - 1},
              to = point_plus(from.stride.to, step);
        if (!i || to.z < bounds.lowest || to.z > bounds.highest || to.x < 0 || to.y < 0 ||
            from.feet + least_feet(mover, goal, to) >= mover->most_feet)
            continue;
        Place place = {.parent = index};
        place.diagonals =
            mover->fight->settings.long_diagonals ? (from.diagonals + diagonal_steps(step)) % 2 : 0;
        int known = *slot_for(search, to, place.diagonals);
        if ((known && search->places.items[known - 1].score <= from.score + FOOT_SCORE * FEET_PER_SQUARE) ||
            check_stride(mover, from.stride.to, step, from.feet, from.diagonals, &place.stride) != ACCEPTED)
            continue;
        place.feet = from.feet + place.stride.feet;
        place.score = from.score + FOOT_SCORE * place.stride.feet +
                      bounds.hazard_score * place.stride.hazardous +
                      PROVOKE_SCORE * fresh_provocations(mover, from.stride.to, to);
        if (!reach_place(mover, goal, place))
            return false;
    }
    return true;
}

static void trace_back(const PathSearch *search, int end, Path *path)
{
    int length = 0;
    for (int at = end; at; at = search->places.items[at].parent)
        length++;
    path->length = min_of(length, MAX_PATH);
    path->cut = length > MAX_PATH;
    for (int at = end; at; at = search->places.items[at].parent) {
        if (--length < MAX_PATH)
            path->strides[length] = search->places.items[at].stride;
    }
}

static bool search_within(const Mover *mover, const Goal *goal, Bounds bounds, Path *path)
{
    enum { FIRST_TABLE_SIZE = 128 };
    PathSearch *search = mover->fight->search;
    search->places.count = search->heap.count = 0;
    Place start = {.stride.to = corner_of(mover->self->box),
                   .diagonals = mover->fight->settings.long_diagonals ? mover->self->diagonals % 2 : 0};
    bool going = resize_table(search, FIRST_TABLE_SIZE) && reach_place(mover, goal, start);
    while (going && search->heap.count) {
        int index = pop(search);
        Place *place = &search->places.items[index];
        if (place->done)
            continue;
        if (is_goal(mover, goal, &place->stride)) {
            trace_back(search, index, path);
            return true;
        }
        place->done = true;
        going = expand(mover, goal, bounds, index);
    }
    search->failed |= !going;
    return false;
}

/* A level way on which every step costs the least and provokes nothing cannot be bettered. Its diagonal steps
 * come first, last, or spread along it. */
static bool try_direct_way(const Mover *mover, const Goal *goal, int shape, Path *path)
{
    Point from = corner_of(mover->self->box), way = offset_to(mover, goal, from), at = from;
    int spare = goal->feet / FEET_PER_SQUARE, across = max_of(0, abs(way.x) - spare),
        down = max_of(0, abs(way.y) - spare);
    int steps = path->length = max_of(across, down), step_feet = FEET_PER_SQUARE + mover->extra_feet;
    for (int i = 1; i <= steps; i++) {
        int x = shape == 0   ? min_of(i, across)
                : shape == 1 ? max_of(0, across - steps + i)
                             : (2 * across * i + steps) / (2 * steps),
            y = shape == 0   ? min_of(i, down)
                : shape == 1 ? max_of(0, down - steps + i)
                             : (2 * down * i + steps) / (2 * steps);
        Point to = {from.x + sign_of(way.x) * x, from.y + sign_of(way.y) * y, from.z};
        Stride *stride = &path->strides[i - 1];
        if (check_stride(mover, at, point_minus(to, at), (i - 1) * step_feet, 0, stride) != ACCEPTED ||
            stride->feet != step_feet || stride->hazardous || fresh_provocations(mover, at, to))
            return false;
        at = to;
    }
    return steps && is_goal(mover, goal, &path->strides[steps - 1]);
}

static bool is_too_high(const Mover *mover, const Goal *goal)
{
    const Board *board = mover->ground.board;
    return goal->box.z > 0 && mover->feet_left[MODE_FLY] < 0 && !board->flooded &&
           !(board->kinds & (CELL_SOLID | CELL_THIN_WALLS)) && !board->roofed &&
           offset_to(mover, goal, corner_of(mover->self->box)).z * FEET_PER_SQUARE > goal->feet;
}

static bool search_for(const Mover *mover, const Goal *goal, Path *path)
{
    if (least_feet(mover, goal, corner_of(mover->self->box)) > mover->most_feet || is_too_high(mover, goal))
        return false;
    for (int shape = 0; shape < 3 && !mover->fight->settings.long_diagonals; shape++) {
        if (try_direct_way(mover, goal, shape, path))
            return true;
    }
    const Box *from = &mover->self->box;
    int top = max_of(from->z, goal->box.z);
    bool leaves_floor = top > 0 || mover->feet_left[MODE_FLY] >= 0 || mover->ground.board->flooded;
    Bounds bounds = {min_of(0, min_of(from->z, goal->box.z)), leaves_floor ? top + HEADROOM_SQUARES : 0,
                     HAZARD_SCORE};
    if (top > 0 && mover->ground.board->roofed && has_rule(mover->self, RULE_CLIMBS_CEILINGS))
        bounds.highest = mover->ground.board->ceiling;
    if (search_within(mover, goal, bounds, path))
        return true;
    bounds.hazard_score = 0;
    return mover->fight->world->zone_count && mover->most_feet < UNLIMITED_FEET &&
           search_within(mover, goal, bounds, path);
}

/* A search needs one place to head for, so it tries the nearest foe and then a few others. */
static bool search_for_any_foe(const Mover *mover, const Goal *goal, Path *path)
{
    enum { MOST_OTHERS_TRIED = 3, DETOUR_SQUARES = 6 };
    const Fight *fight = mover->fight;
    Box own = mover->self->box;
    Goal one = {.box = goal->box, .feet = goal->feet};
    if (search_for(mover, &one, path))
        return true;
    int tried = 0;
    FOR_FOES_OVER (id, fight->world, mover->self->side,
                   extent_around(own, squares_between(own, goal->box) + DETOUR_SQUARES)) {
        one.box = creature(fight, id)->box;
        if (is_open_foe(fight, mover->id, id) && !same_point(corner_of(one.box), corner_of(goal->box)) &&
            tried++ < MOST_OTHERS_TRIED && search_for(mover, &one, path))
            return true;
    }
    return false;
}

bool find_path(const Mover *mover, const Goal *goal, Path *path)
{
    path->cut = false;
    int least = least_feet(mover, goal, corner_of(mover->self->box));
    if (least > mover->most_feet)
        return false;
    Flooded flooded = flood_path(mover, goal, least, path);
    path->flooded = flooded == FLOOD_FOUND ||
                    (flooded == FLOOD_RISKY && (mover->plain || !goal->exact || !provokes(mover, path)));
    if (path->flooded || flooded == FLOOD_NO_WAY)
        return path->flooded;
    return (goal->any_foe ? search_for_any_foe : search_for)(mover, goal, path);
}

#include "engine/rules/path/search.h"

#include <string.h>

#include "engine/rules/movement/stride.h"
#include "engine/rules/path/path.h"
#include "engine/rules/path/scratch.h"
#include "engine/rules/path/way.h"

/* One way to a square, as its last step. The step is put to the rules only when the way's turn comes, and
 * until then it is taken to cost the least that a step can. */
typedef struct Arrival {
    Stride stride;
    int parent, rank, steps;
    int feet, hazards, diagonals;
    bool checked;
} Arrival;

/* An arrival that waits in the heap. */
typedef struct Lead {
    int64_t score;    /* the least that a way through it can come to: hazards, and then feet */
    uint64_t opening; /* the ranks of its first steps, packed so that most ties are quickly broken */
    int arrival;
} Lead;

/* The fewest feet in which a square has been reached, in a hash table. A key of 0 is an empty slot. */
typedef struct Visit {
    uint32_t key;
    int feet;
} Visit;

enum { RANK_WIDTH = 5, OPENING_STEPS = 12, FIRST_TABLE_SIZE = 256, START = 0, NO_ARRIVAL = -1 };

typedef struct {
    const Mover *mover;
    const Goal *goal; /* or NULL, to go everywhere */
    Heights heights;
    bool careful;        /* it takes no step that provokes */
    int64_t worst_score; /* that is still of use */
    PathSearch *memory;
    int visited;
} Search;

static int64_t score_of(int hazards, int feet)
{
    return (int64_t)hazards << 32 | feet;
}

static uint32_t key_of(const Arrival *arrival)
{
    Point at = arrival->stride.to;
    return (uint32_t)at.x | (uint32_t)at.y << 8 | (uint32_t)(at.z - UNDERGROUND + 1) << 16 |
           (uint32_t)arrival->diagonals << 31;
}

static Visit *slot_for(const PathSearch *memory, uint32_t key)
{
    uint32_t mask = (uint32_t)memory->visits.count - 1;
    for (uint32_t index = key * 0x9E3779B1U >> 8;; index++) {
        Visit *slot = &memory->visits.items[index & mask];
        if (!slot->key || slot->key == key)
            return slot;
    }
}

/* Empties the table at a new size, and puts back what it held. */
static bool resize_table(PathSearch *memory, int size)
{
    int old_size = memory->visits.count;
    if (!list_reserve(&memory->visits, size + old_size))
        return false;
    Visit *table = memory->visits.items, *old = table + size;
    memcpy(old, table, (size_t)old_size * sizeof *table);
    memset(table, 0, (size_t)size * sizeof *table);
    memory->visits.count = size;
    for (int i = 0; i < old_size; i++) {
        if (old[i].key)
            *slot_for(memory, old[i].key) = old[i];
    }
    return true;
}

/* Ways come out of the heap with ever more hazards, so a later way to a square is of use only if it leaves
 * more feet to go on with. */
static bool is_outdone(const PathSearch *memory, const Arrival *arrival)
{
    const Visit *visit = slot_for(memory, key_of(arrival));
    return visit->key && visit->feet <= arrival->feet;
}

static void note_visit(Search *search, const Arrival *arrival)
{
    PathSearch *memory = search->memory;
    *slot_for(memory, key_of(arrival)) = (Visit){.key = key_of(arrival), .feet = arrival->feet};
    if (2 * ++search->visited >= memory->visits.count && !resize_table(memory, 4 * memory->visits.count))
        memory->failed = true;
}

/* Compares the ranks of the steps where two ways part. */
static NEVER_INLINE bool parts_first(const Arrival *arrivals, int first, int second)
{
    const Arrival *a = &arrivals[first], *b = &arrivals[second];
    while (a->parent != b->parent) {
        if (a->steps > b->steps)
            a = &arrivals[a->parent];
        else
            b = &arrivals[b->parent];
    }
    return a->rank < b->rank;
}

static ALWAYS_INLINE bool comes_first(const Search *search, const Lead *a, const Lead *b)
{
    if (a->score != b->score)
        return a->score < b->score;
    if (a->opening != b->opening)
        return a->opening < b->opening;
    return search->goal && parts_first(search->memory->arrivals.items, a->arrival, b->arrival);
}

static void push(const Search *search, Lead lead)
{
    Lead *heap = search->memory->leads.items;
    int at = search->memory->leads.count++;
    for (; at > 0 && comes_first(search, &lead, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = lead;
}

static Lead pop(const Search *search)
{
    int count = --search->memory->leads.count, at = 0;
    Lead *heap = search->memory->leads.items, first = heap[0], last = heap[count];
    for (int child = 1; child < count; child = 2 * at + 1) {
        if (child + 1 < count && comes_first(search, &heap[child + 1], &heap[child]))
            child++;
        if (!comes_first(search, &heap[child], &last))
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return first;
}

static void add_step(const Search *search, const Lead *from, Point step, int rank)
{
    const Mover *mover = search->mover;
    PathSearch *memory = search->memory;
    const Arrival *parent = &memory->arrivals.items[from->arrival];
    Arrival arrival = {.stride.to = point_plus(parent->stride.to, step),
                       .parent = from->arrival,
                       .rank = rank,
                       .steps = parent->steps + 1,
                       .feet = parent->feet + mover->step_feet,
                       .hazards = parent->hazards};
    if (mover->fight->settings.long_diagonals)
        arrival.diagonals = (parent->diagonals + diagonal_steps(step)) % 2;
    if (!on_board(mover->ground.board, body_at(mover, arrival.stride.to)) || is_outdone(memory, &arrival))
        return;
    int least_feet = arrival.feet;
    if (search->goal)
        least_feet += fewest_steps(mover, search->goal, arrival.stride.to) * mover->step_feet;
    Lead lead = {.score = score_of(arrival.hazards, least_feet),
                 .opening = from->opening,
                 .arrival = memory->arrivals.count};
    if (least_feet > mover->most_feet || lead.score > search->worst_score)
        return;
    if (arrival.steps <= OPENING_STEPS)
        lead.opening |= (uint64_t)rank << RANK_WIDTH * (OPENING_STEPS - arrival.steps);
    memory->arrivals.items[memory->arrivals.count++] = arrival;
    push(search, lead);
}

static void add_steps_from(const Search *search, const Lead *from)
{
    PathSearch *memory = search->memory;
    if (!list_reserve(&memory->arrivals, memory->arrivals.count + STEP_RANKS) ||
        !list_reserve(&memory->leads, memory->leads.count + STEP_RANKS)) {
        memory->failed = true;
        return;
    }
    Point at = memory->arrivals.items[from->arrival].stride.to;
    Point to_go = search->goal ? squares_to_go(search->mover, search->goal, at) : (Point){0};
    const int *up = moves_by_rank(to_go.z), *east = moves_by_rank(to_go.x), *south = moves_by_rank(to_go.y);
    int rank = 0;
    for (int k = 0; k < MOVES_ON_AN_AXIS; k++) {
        if (at.z + up[k] < search->heights.lowest || at.z + up[k] > search->heights.highest)
            continue;
        for (int i = 0; i < MOVES_ON_AN_AXIS; i++) {
            for (int j = 0; j < MOVES_ON_AN_AXIS; j++)
                add_step(search, from, (Point){east[i], south[j], up[k]}, rank++);
        }
    }
}

/* Puts an arrival's step to the rules. Returns whether it costs just what it was taken to; if it costs more,
 * it goes back into the heap. */
static bool confirm(const Search *search, Lead lead)
{
    Arrival *arrival = &search->memory->arrivals.items[lead.arrival];
    const Arrival *parent = &search->memory->arrivals.items[arrival->parent];
    Point from = parent->stride.to, to = arrival->stride.to;
    if (check_stride(search->mover, from, point_minus(to, from), parent->feet, parent->diagonals,
                     &arrival->stride) != ACCEPTED ||
        (search->careful && step_provokes(search->mover, search->goal, from, to)))
        return false;
    int extra_feet = arrival->stride.feet - search->mover->step_feet;
    if (!extra_feet && !arrival->stride.hazardous)
        return true;
    arrival->checked = true;
    arrival->feet += extra_feet;
    arrival->hazards += arrival->stride.hazardous;
    lead.score += score_of(arrival->stride.hazardous, extra_feet);
    if (lead.score <= search->worst_score)
        push(search, lead);
    return false;
}

static void begin(Search *search)
{
    const Creature *self = search->mover->self;
    PathSearch *memory = search->memory = search->mover->fight->search;
    Arrival start = {.stride.to = corner_of(self->box), .parent = NO_ARRIVAL, .checked = true};
    if (search->mover->fight->settings.long_diagonals)
        start.diagonals = self->diagonals % 2;
    search->visited = memory->arrivals.count = memory->leads.count = memory->visits.count = 0;
    if (!resize_table(memory, FIRST_TABLE_SIZE) || !list_add(&memory->arrivals, start) ||
        !list_add(&memory->leads, (Lead){.arrival = START}))
        memory->failed = true;
}

/* The next best way that ends where the mover can stop, or NULL. It is good until the next call. */
static const Arrival *next_stop(Search *search)
{
    PathSearch *memory = search->memory;
    while (memory->leads.count && !memory->failed) {
        Lead lead = pop(search);
        const Arrival *arrival = &memory->arrivals.items[lead.arrival];
        if (is_outdone(memory, arrival) || (!arrival->checked && !confirm(search, lead)))
            continue;
        bool can_stop = arrival->stride.can_stop;
        if (can_stop && search->goal && is_at_goal(search->mover, search->goal, arrival->stride.to))
            return arrival;
        note_visit(search, arrival);
        add_steps_from(search, &lead);
        if (can_stop && !search->goal)
            return &memory->arrivals.items[lead.arrival];
    }
    return NULL;
}

/* Writes out the way that ends with `arrival`, and returns whether it provokes. */
static bool trace_back(const Search *search, const Arrival *arrival, Path *path)
{
    bool provokes = false;
    path->length = min_of(arrival->steps, MAX_PATH);
    path->cut = arrival->steps > MAX_PATH;
    path->on_foot = false;
    while (arrival->steps) {
        const Arrival *parent = &search->memory->arrivals.items[arrival->parent];
        if (arrival->steps <= MAX_PATH)
            path->strides[arrival->steps - 1] = arrival->stride;
        provokes |= step_provokes(search->mover, search->goal, parent->stride.to, arrival->stride.to);
        arrival = parent;
    }
    return provokes;
}

bool search_way(const Mover *mover, const Goal *goal, Path *path)
{
    Search search = {
        .mover = mover, .goal = goal, .heights = heights_for(mover, goal), .worst_score = INT64_MAX};
    begin(&search);
    const Arrival *end = next_stop(&search);
    if (!end)
        return false;
    if (!trace_back(&search, end, path))
        return true;

    Mover sparing = *mover;
    sparing.most_feet = end->feet;
    search.mover = &sparing;
    search.careful = true;
    search.worst_score = score_of(end->hazards, end->feet);
    begin(&search);
    end = next_stop(&search);
    if (end)
        trace_back(&search, end, path);
    return true;
}

void search_everywhere(const Mover *mover, Heights heights, bool careful, StopVisitor *visit, void *context)
{
    Search search = {.mover = mover,
                     .heights = heights,
                     .careful = careful,
                     .worst_score = careful ? score_of(0, INT32_MAX) : INT64_MAX};
    begin(&search);
    for (const Arrival *arrival = next_stop(&search); arrival; arrival = next_stop(&search))
        visit(context, arrival->stride.to, arrival->feet);
}

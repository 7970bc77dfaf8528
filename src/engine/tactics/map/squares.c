#include "engine/tactics/map/squares.h"

enum { MOST_HEIGHTS = 3, FINALISTS = 3, MOST_CLIMBS = 2 };

/* One search over the squares at one height. */
typedef struct {
    TurnMap *map;
    Mobility mobility;
    const Reach *reach;
    int height;
    int count;
    Spot finalists[FINALISTS];   /* the best so far by a quick look, best first */
    Places waiting;              /* squares are weighed four at a time */
    uint64_t tried[WINDOW_ROWS]; /* as in a Reach */
} Search;

static void start_search(Search *search, TurnMap *map, Mobility mobility, const Reach *reach)
{
    search->map = map;
    search->mobility = mobility;
    search->reach = reach;
    search->height = reach->corner.z;
    search->count = 0;
    search->waiting = (Places){.z = search->height};
    for (int row = reach->top; row <= reach->bottom; row++)
        search->tried[row] = 0;
}

/* Returns whether that fills the lanes. */
static bool add_place(Places *places, int x, int y)
{
    if (!places->count) {
        places->x = lanes_of((float)x);
        places->y = lanes_of((float)y);
    } else {
        places->x[places->count] = (float)x;
        places->y[places->count] = (float)y;
    }
    return ++places->count == LANES;
}

void start_turn_map(TurnMap *map, const Question *question)
{
    const DangerMap *danger = &map->danger;
    map->question = question;
    map->mobility = (Mobility){view_feet_left(danger->situation->view, question), !danger->provokes};
    map->staying = (Spot){danger->from, worth_of_ending_at(danger, danger->from, true), true};
    if (RARELY(view_is_underfoot(danger->situation->view))) /* It would end its turn Prone. */
        map->staying.worth -= danger->situation->self->turn_worth / 2;
    map->ending.found = false;
    map->flood_count = map->stand_count = 0;
}

void mind_hazards_more(TurnMap *map, float factor)
{
    for (int i = 0; i < map->danger.hazard_count; i++)
        map->danger.hazards[i].staying *= factor;
    start_turn_map(map, map->question);
}

static const Reach *reach_at(TurnMap *map, int feet, int height)
{
    for (int i = 0; i < min_of(map->flood_count, KEPT_FLOODS); i++) {
        if (map->floods[i].feet == feet && map->floods[i].height == height)
            return &map->floods[i].reach;
    }
    struct KeptFlood *flood = &map->floods[map->flood_count++ % KEPT_FLOODS];
    flood->feet = feet;
    flood->height = height;
    view_find_reach(map->danger.situation->view, map->question, feet, height, &flood->reach);
    return &flood->reach;
}

bool has_a_safe_way_to(TurnMap *map, Box box)
{
    const Reach *reach = reach_at(map, map->mobility.feet, box.z);
    return reach_holds(reach, reach->safe, corner_of(box));
}

Blows blows_on_the_path(TurnMap *map, Box box)
{
    Situation *situation = map->danger.situation;
    Blows blows = {0};
    if (map->mobility.safely || has_a_safe_way_to(map, box))
        return blows;
    CreatureList strikers;
    view_list_strikers(situation->view, map->question, box, &strikers);
    FOR_LISTED (id, &strikers) {
        const Combatant *foe = combatant(situation, id);
        blows.damage += foe->melee / foe->attacks;
        blows.count++;
    }
    return blows;
}

/* Any move costs a little, so that a creature does not shuffle about for nothing. */
static float price_of_stirring(const DangerMap *danger)
{
    return danger->situation->weights->restlessness * danger->situation->self->turn_worth;
}

static float price_of_leg(const DangerMap *danger, Mobility mobility, Box from, Box to)
{
    float price = mobility.safely ? 0 : price_of_opportunities(danger, from, to);
    return price + (danger->hazard_count ? price_of_crossing(danger, from, to) : 0);
}

/* Where no way is safe and the straight one shows no cause, the way must pass through some foe's reach. */
static float price_of_getting_to(const Search *search, Box box)
{
    const DangerMap *danger = &search->map->danger;
    float price = price_of_stirring(danger) * (1 + (float)squares_between(danger->from, box) / 50);
    if (reach_holds(search->reach, search->reach->safe, corner_of(box)))
        return price;
    float on_the_way = price_of_leg(danger, search->mobility, danger->from, box);
    if (on_the_way <= 0 && !search->mobility.safely && danger->threat_count)
        on_the_way = price_of_opportunity(danger, danger->threats[0].opportunity);
    return price + on_the_way;
}

float price_of_the_way(TurnMap *map, int feet, Box box)
{
    const DangerMap *danger = &map->danger;
    if (!danger->hazard_count)
        return 0;
    Point way[LONGEST_WAY];
    int length = view_list_way(danger->situation->view, map->question, feet, box, way, LONGEST_WAY);
    return length ? price_of_hazards_on(danger, danger->from, way, length)
                  : price_of_crossing(danger, danger->from, box);
}

bool would_go_to_wait(TurnMap *map, Box to)
{
    const DangerMap *danger = &map->danger;
    if (same_point(corner_of(to), corner_of(danger->from)) || goes_out_in_front(danger, to))
        return false;
    if (danger->hazard_count && !danger->is_driven && !gets_out_of_harms_way(danger, to) &&
        price_of_the_way(map, map->mobility.feet, to) > 0)
        return false;
    return would_bear_blows(danger, blows_on_the_path(map, to), to);
}

/* For a finalist: a way that bends round a wall may lead through a zone that the straight one misses. */
static float traced_price_of_getting_to(const Search *search, Box box)
{
    const DangerMap *danger = &search->map->danger;
    float price = price_of_getting_to(search, box);
    if (!danger->hazard_count || reach_holds(search->reach, search->reach->safe, corner_of(box)))
        return price;
    return price + greater(0, price_of_the_way(search->map, search->mobility.feet, box) -
                                  price_of_crossing(danger, danger->from, box));
}

static bool contends(const Search *search, float worth)
{
    return search->count < FINALISTS || worth > search->finalists[FINALISTS - 1].worth;
}

static void add_finalist(Search *search, Box box, float worth)
{
    if (!contends(search, worth))
        return;
    for (int i = 0; i < search->count; i++) {
        if (same_point(corner_of(search->finalists[i].box), corner_of(box)))
            return;
    }
    search->count = min_of(search->count + 1, FINALISTS);
    int at = search->count - 1;
    for (; at > 0 && search->finalists[at - 1].worth < worth; at--)
        search->finalists[at] = search->finalists[at - 1];
    search->finalists[at] = (Spot){box, worth, true};
}

static bool would_go_to_wait_at(const Search *search, Box box)
{
    const DangerMap *danger = &search->map->danger;
    return search->mobility.safely || reach_holds(search->reach, search->reach->safe, corner_of(box)) ||
           would_bear_the_way(danger, danger->from, box);
}

/* `hope` is added to the worth of each. */
static void weigh_waiting_endings(Search *search, float hope)
{
    const DangerMap *danger = &search->map->danger;
    if (!search->waiting.count)
        return;
    Lanes worths = worths_of_ending_at(danger, &search->waiting, false) + hope;
    for (int lane = 0; lane < search->waiting.count; lane++) {
        Box box = box_in_lane(danger, &search->waiting, lane);
        if (contends(search, worths[lane] - price_of_stirring(danger)) && would_go_to_wait_at(search, box))
            add_finalist(search, box, worths[lane] - price_of_getting_to(search, box));
    }
    search->waiting.count = 0;
}

/* Each square is looked at once, unless there is new `hope` for it. Returns whether it can be reached. */
static bool try_ending(Search *search, int x, int y, float hope)
{
    if (!reach_holds(search->reach, search->reach->stops, (Point){x, y, search->height}))
        return false;
    uint64_t *row = &search->tried[y - search->reach->corner.y];
    uint64_t bit = UINT64_C(1) << (x - search->reach->corner.x);
    if ((!(*row & bit) || hope > 0) && add_place(&search->waiting, x, y))
        weigh_waiting_endings(search, hope);
    *row |= bit;
    return true;
}

static void try_around(Search *search, Box centre)
{
    for (int i = 0; i < 8; i++)
        try_ending(search, centre.x + direction_steps[i].x, centre.y + direction_steps[i].y, 0);
}

/* Behind the nearest obstacles, as seen from the nearest foe. Only tracing lines can judge those squares. */
static void try_sheltered(Search *search, int squares)
{
    enum { MOST_TRIED = 6 };
    const DangerMap *danger = &search->map->danger;
    const Situation *situation = danger->situation;
    Box foe = danger->foes[0]->seen.box;
    Point obstacles[MOST_TRIED];
    if (search->height || !danger->has_cover)
        return;
    float hope = situation->self->turn_worth * (danger->lurks ? situation->weights->lurking : 0.05F);
    int count = view_list_obstacles(situation->view, danger->from, squares, obstacles, MOST_TRIED);
    for (int i = 0; i < count; i++) {
        int east = obstacles[i].x - foe.x, south = obstacles[i].y - foe.y;
        try_ending(search, obstacles[i].x + (2 * abs(east) >= abs(south) ? sign_of(east) : 0),
                   obstacles[i].y + (2 * abs(south) >= abs(east) ? sign_of(south) : 0), hope);
    }
    weigh_waiting_endings(search, hope);
}

/* As far as it can get in a direction, or half as far where that is barred. */
static void try_direction(Search *search, Point step, int squares)
{
    const DangerMap *danger = &search->map->danger;
    const Board *board = view_board(danger->situation->view);
    Box own = danger->from;
    for (; squares > 0; squares = 2 * squares / 3) {
        if (try_ending(search, clamp(own.x + squares * step.x, 0, board->width - own.span),
                       clamp(own.y + squares * step.y, 0, board->height - own.span), 0))
            return;
    }
}

/* Far and near in each direction, and then uphill from the best. */
static void search_endings(Search *search)
{
    const DangerMap *danger = &search->map->danger;
    Box own = danger->from;
    int squares = search->mobility.feet / FEET_PER_SQUARE;
    for (int i = 0; i < 8; i++) {
        try_direction(search, direction_steps[i], squares);
        if (squares > 1)
            try_direction(search, direction_steps[i], i % 2 && squares > 3 ? squares / 2 : 1);
    }
    if (search->height != own.z)
        try_ending(search, own.x, own.y, 0);
    if (danger->has_post)
        try_around(search, danger->post);
    weigh_waiting_endings(search, 0);
    Box best = own;
    for (int climb = 0; climb < MOST_CLIMBS && search->count; climb++) {
        if (same_point(corner_of(best), corner_of(search->finalists[0].box)))
            break;
        best = search->finalists[0].box;
        try_around(search, best);
        weigh_waiting_endings(search, 0);
    }
    if (danger->threat_count && (danger->has_ranged_danger || danger->lurks))
        try_sheltered(search, squares);
}

static void trace_finalists(Search *search)
{
    _Static_assert((int)FINALISTS <= LANES, "the finalists are weighed at once");
    Spot *finalists = search->finalists;
    for (int i = 0; i < search->count; i++)
        add_place(&search->waiting, finalists[i].box.x, finalists[i].box.y);
    Lanes worths = worths_of_ending_at(&search->map->danger, &search->waiting, true);
    for (int i = 0; i < search->count; i++)
        finalists[i].worth = worths[i] - traced_price_of_getting_to(search, finalists[i].box);
}

typedef struct {
    int count;
    int heights[MOST_HEIGHTS];
} Heights;

static void add_height(Heights *list, int height)
{
    for (int i = 0; i < list->count; i++) {
        if (list->heights[i] == height)
            return;
    }
    list->heights[list->count++] = height;
}

Spot best_ending_with(TurnMap *map, Mobility mobility)
{
    const DangerMap *danger = &map->danger;
    Spot best = map->staying;
    int squares = mobility.feet / FEET_PER_SQUARE, own = danger->from.z;
    if (!squares || (best.worth > -price_of_stirring(danger) && !danger->lurks && !danger->aura_squares))
        return best;
    Heights list = {1, {own}};
    add_height(&list, clamp(0, own - squares, own + squares));
    if (danger->situation->self->seen.flies)
        add_height(&list, clamp(danger->safe_height, own - squares, own + squares));
    for (int i = 0; i < list.count; i++) {
        Search search;
        start_search(&search, map, mobility, reach_at(map, mobility.feet, list.heights[i]));
        search_endings(&search);
        if (danger->has_cover && search.count)
            trace_finalists(&search);
        for (const Spot *spot = search.finalists; spot < search.finalists + search.count; spot++) {
            if (spot->worth > best.worth)
                best = *spot;
        }
    }
    return best;
}

Spot best_ending(TurnMap *map)
{
    if (!map->ending.found)
        map->ending = best_ending_with(map, map->mobility);
    return map->ending;
}

/* The better of going there and of `staying`. */
static float worth_of_withdrawing(const Search *search, Box stand, Box to, float staying)
{
    const DangerMap *danger = &search->map->danger;
    if (!search->mobility.safely && !would_bear_the_way(danger, stand, to))
        return staying;
    return greater(staying, worth_of_ending_at(danger, to, true) -
                                price_of_leg(danger, search->mobility, stand, to) -
                                price_of_stirring(danger));
}

/* With what is left of its movement it could stay, go on to its best ending, or back straight away. */
static float worth_after_acting(const Search *search, Box stand, Box target)
{
    TurnMap *map = search->map;
    const DangerMap *danger = &map->danger;
    float worth = worth_of_ending_at(danger, stand, true);
    int left = (search->mobility.feet - reach_feet(search->reach, corner_of(stand))) / FEET_PER_SQUARE;
    if (left <= 0 || worth >= -price_of_stirring(danger))
        return worth;
    Box ending = map->ending.box;
    if (map->ending.found && longest_axis(point_minus(corner_of(ending), corner_of(stand))) <= left)
        return worth_of_withdrawing(search, stand, ending, worth);
    Point away = box_offset(target, stand);
    away.z = 0;
    Box back = box_at(square_along(corner_of(stand), away, left), stand.span);
    if (danger->situation->self->seen.flies)
        back.z = clamp(danger->safe_height, stand.z, stand.z + left);
    if (view_could_stand(danger->situation->view, back))
        return worth_of_withdrawing(search, stand, back, worth);
    return worth;
}

static void weigh_waiting_stands(Search *search, Box target, bool shoots)
{
    const DangerMap *danger = &search->map->danger;
    const Situation *situation = danger->situation;
    if (!search->waiting.count)
        return;
    Lanes worths = worths_of_ending_at(danger, &search->waiting, false);
    FOR_BITS (lane, shoots ? lanes_beside_a_foe(danger, &search->waiting) : 0)
        worths[lane] -= situation->self->turn_worth / 2;
    for (int lane = 0; lane < search->waiting.count; lane++) {
        Box box = box_in_lane(danger, &search->waiting, lane);
        if (!contends(search, worths[lane] - price_of_stirring(danger)))
            continue;
        float worth = worths[lane] - price_of_getting_to(search, box);
        if (contends(search, worth) && view_has_line(situation->view, box, target))
            add_finalist(search, box, worth);
    }
    search->waiting.count = 0;
}

static void search_stands(Search *search, Box target, int squares, bool shoots)
{
    enum { MOST_ACROSS = 4 };
    const DangerMap *danger = &search->map->danger;
    const Situation *situation = danger->situation;
    Box own = danger->from;
    int moves = search->mobility.feet / FEET_PER_SQUARE;
    int west = max_of(max_of(0, own.x - moves), target.x - squares - own.span + 1);
    int north = max_of(max_of(0, own.y - moves), target.y - squares - own.span + 1);
    int east = min_of(min_of(view_board(situation->view)->width - own.span, own.x + moves),
                      target.x + target.span - 1 + squares);
    int south = min_of(min_of(view_board(situation->view)->height - own.span, own.y + moves),
                       target.y + target.span - 1 + squares);
    int step = 1 + min_of(east - west, south - north) / MOST_ACROSS;
    for (; step > 0 && !search->count; step /= 2) {
        for (int y = north; y <= south; y += step) {
            for (int x = west; x <= east; x += step) {
                Box box = {x, y, search->height, own.span};
                if (reach_holds(search->reach, search->reach->stops, corner_of(box)) &&
                    view_feet_between(situation->view, box, target) <= squares * FEET_PER_SQUARE &&
                    add_place(&search->waiting, x, y))
                    weigh_waiting_stands(search, target, shoots);
            }
        }
        weigh_waiting_stands(search, target, shoots);
    }
}

/* No square can be better to act from than the best to end on, if nothing hinders the act there. */
static bool can_act_from_ending(const TurnMap *map, Box target, int feet, bool shoots)
{
    const View *view = map->danger.situation->view;
    Box box = map->ending.box;
    if (!map->ending.found || same_point(corner_of(box), corner_of(map->danger.from)) ||
        view_feet_between(view, box, target) > feet || !view_has_line(view, box, target))
        return false;
    return !shoots || (!has_a_foe_beside(&map->danger, box) && view_cover(view, box, target) == COVER_NONE);
}

/* It looks for a place up a wall only if it is made for climbing. */
static bool leaves_the_ground(const DangerMap *danger)
{
    const View *view = danger->situation->view;
    return danger->situation->self->seen.flies || danger->from.z > 0 || view_board(view)->flooded ||
           view_self(view)->stats.speeds[MODE_CLIMB];
}

Spot best_stand_with(TurnMap *map, Mobility mobility, Box target, int feet, bool shoots)
{
    const int judged = map->danger.has_cover ? 2 : 1;
    const DangerMap *danger = &map->danger;
    const Situation *situation = danger->situation;
    Box own = danger->from;
    Spot best = {0};
    float best_aim = 0;
    int squares = feet / FEET_PER_SQUARE, moves = mobility.feet / FEET_PER_SQUARE;
    if (!moves || squares_between(own, target) > squares + moves)
        return best;
    int lowest = max_of(0, target.z - squares - own.span + 1), highest = target.z + target.span - 1 + squares;
    if (lowest > 0 && !leaves_the_ground(danger))
        return best;
    Heights list = {1, {clamp(own.z, lowest, highest)}};
    add_height(&list, lowest);
    if (situation->self->seen.flies)
        add_height(&list, clamp(danger->safe_height, lowest, highest));
    for (int i = 0; i < list.count; i++) {
        Search search;
        start_search(&search, map, mobility, reach_at(map, mobility.feet, list.heights[i]));
        search_stands(&search, target, squares, shoots);
        for (const Spot *spot = search.finalists; spot < search.finalists + min_of(search.count, judged);
             spot++) {
            float worth = worth_after_acting(&search, spot->box, target) -
                          traced_price_of_getting_to(&search, spot->box);
            float aim = 0;
            if (shoots)
                aim -= situation->self->turn_worth *
                       ((has_a_foe_beside(danger, spot->box) ? 0.5F : 0) +
                        0.15F * (float)view_cover(situation->view, spot->box, target));
            if (!best.found || worth + aim > best.worth + best_aim) {
                best = (Spot){spot->box, worth, true};
                best_aim = aim;
            }
        }
    }
    return best;
}

Spot best_stand(TurnMap *map, Box target, int feet, bool shoots)
{
    int squares = feet / FEET_PER_SQUARE;
    if (can_act_from_ending(map, target, feet, shoots))
        return map->ending;
    for (int i = 0; i < min_of(map->stand_count, KEPT_STANDS); i++) {
        const struct KeptStand *kept = &map->stands[i];
        if (kept->squares == squares && kept->shoots == shoots && kept->target.span == target.span &&
            same_point(corner_of(kept->target), corner_of(target)))
            return kept->spot;
    }
    Spot spot = best_stand_with(map, map->mobility, target, feet, shoots);
    map->stands[map->stand_count++ % KEPT_STANDS] = (struct KeptStand){target, squares, shoots, spot};
    return spot;
}

#include "engine/tactics/plan/areas.h"

#include "engine/tactics/value/uses.h"
#include "engine/tactics/value/zones.h"

enum { MOST_PRIZES = 24, MOST_SEEDS = 4 };

/* What it is worth to catch each creature that the feature could reach. */
typedef struct {
    int count;
    struct Prize {
        Box box;
        float worth;
    } prizes[MOST_PRIZES];
} Prizes;

typedef struct {
    Planner *planner;
    Estimate estimate;
    Command *command; /* the one that the estimate borrows */
    NodeRef area;
    int range_feet; /* with the move that it could make first */
    Prizes prizes;
    Aims *aims;
    int wanted;
} Search;

static const Node *first_step(const Estimate *estimate, StepKind kind)
{
    FOR_NODES (step, content_in(estimate), feature_in(estimate)->steps) {
        if (step->kind == (int32_t)kind)
            return step;
    }
    return NULL;
}

static NodeRef area_of(const Estimate *estimate)
{
    const Node *zone = first_step(estimate, STEP_zone);
    if (feature_in(estimate)->aiming.area || !zone)
        return feature_in(estimate)->aiming.area;
    return zone->lasting.area;
}

static float worth_of_catching(const Estimate *estimate, CreatureId id)
{
    const Feature *feature = feature_in(estimate);
    Supposition use = estimate->use;
    use.target = id;
    bool spared = id == estimate->view->self && !feature->aiming.range_feet && !feature->aiming.choose;
    float worth = feature->aiming.area && !spared && view_area_would_take(estimate->view, &use)
                      ? worth_in_area(estimate, id)
                      : 0;
    FOR_NODES (step, content_in(estimate), feature->steps) {
        if (step->kind == STEP_zone && !is_flagged(&step->lasting, LASTING_ON_TARGET))
            worth += worth_of_being_inside(estimate, &step->lasting, id);
    }
    return worth;
}

static void list_prizes(const Planner *planner, const Estimate *estimate, NodeRef area, bool foes_only,
                        Prizes *list)
{
    const Situation *situation = estimate->situation;
    const Feature *feature = feature_in(estimate);
    int feet = feature->aiming.range_feet + node_of(estimate, area)->area.size + feet_to_move(planner);
    list->count = 0;
    for (int pass = 0; pass < (foes_only ? 1 : 2); pass++) {
        int room = pass ? MOST_PRIZES : 2 * MOST_PRIZES / 3;
        FOR_LISTED (id, &situation->known) {
            const Combatant *who = &situation->all[id];
            if (who->seen.foe != !pass || !who->seen.touchable || list->count == room ||
                (FEET_PER_SQUARE * squares_between(situation->self->seen.box, who->seen.box) > feet &&
                 !feature->aiming.from_zone))
                continue;
            float worth = worth_of_catching(estimate, id);
            if (worth != 0)
                list->prizes[list->count++] = (struct Prize){who->seen.box, worth};
        }
    }
}

/* No area takes two creatures that are farther apart than it is wide. Each is tried as the westmost. */
static float most_in_one_area(const Prizes *list, const Area *area, int areas)
{
    bool is_a_radius = area->shape == SHAPE_SPHERE || area->shape == SHAPE_CYLINDER ||
                       area->shape == SHAPE_EMANATION || area->shape == SHAPE_RING;
    int squares = areas > 1 ? MAX_FEET : (is_a_radius ? 2 : 1) * area->size / FEET_PER_SQUARE;
    float most = 0;
    for (int i = 0; i < list->count; i++) {
        float total = 0;
        for (int other = 0; other < list->count; other++) {
            if (list->prizes[other].worth > 0 && list->prizes[other].box.x >= list->prizes[i].box.x &&
                squares_between(list->prizes[i].box, list->prizes[other].box) <= squares)
                total += list->prizes[other].worth;
        }
        most = greater(most, total);
    }
    return most;
}

static bool teleports(const Estimate *estimate)
{
    return first_step(estimate, STEP_teleport) || first_step(estimate, STEP_leap);
}

/* It teleports only out of trouble, or into a fight that it could not otherwise join. */
static float hope_of_teleporting(const Estimate *estimate)
{
    const Combatant *self = estimate->situation->self;
    find_contacts(estimate->situation);
    bool is_beset =
        self->nearest_feet <= 2 * FEET_PER_SQUARE && (!fights_in_melee(self) || self->seen.bloodied);
    float hope = is_beset ? greater(0, -best_ending(map_of(estimate->thought)).worth) : 0;
    if (self->seen.conditions & BIT(GRAPPLED))
        hope += self->turn_worth;
    return estimate->offense <= 0 && view_has_an_action(estimate->view) &&
                   self->nearest_feet > fighting_feet(self)
               ? hope + self->turn_worth
               : hope;
}

static float hope_with_no_area(Estimate *estimate)
{
    const Feature *feature = feature_in(estimate);
    if (feature->aiming.from_zone || feature->derived.hostile)
        return 2 * estimate->situation->self->turn_worth;
    return worth_of_use(estimate);
}

float hope_at_a_point(Planner *planner, Estimate *estimate)
{
    const Feature *feature = feature_in(estimate);
    const Situation *situation = estimate->situation;
    NodeRef area = area_of(estimate);
    if (!area && teleports(estimate))
        return hope_of_teleporting(estimate) + (feature->derived.hostile ? situation->self->turn_worth : 0);
    if (!area)
        return hope_with_no_area(estimate);
    Prizes prizes;
    list_prizes(planner, estimate, area, feature->derived.harmful, &prizes);
    float most = most_in_one_area(&prizes, &node_of(estimate, area)->area, feature->aiming.most_areas);
    const Node *zone = first_step(estimate, STEP_zone);
    if (!zone)
        return most;
    bool does_more = zone->lasting.action_count || zone->lasting.blocks || zone->lasting.on_end ||
                     first_step(estimate, STEP_each_inside);
    return most * greater(1, lesser(situation->rounds, 4) / 2) +
           (does_more ? situation->self->turn_worth * situation->rounds / 2 : 0);
}

static bool shape_touches(const Region *region, Box box)
{
    if (region_holds(region, nearest_square(box, region->aim)))
        return true;
    return box.span > 1 && region_holds(region, nearest_square(box, corner_of(region->origin)));
}

static void add_aim(Search *search, struct Aiming aim)
{
    Aims *aims = search->aims;
    for (int i = 0; i < aims->count; i++) {
        if (aims->aims[i].worth == aim.worth &&
            (!aim.point.given || aims->aims[i].direction == aim.direction))
            return;
    }
    if (aims->count == search->wanted && aim.worth <= aims->aims[aims->count - 1].worth)
        return;
    aims->count = min_of(aims->count + 1, search->wanted);
    int at = aims->count - 1;
    for (; at > 0 && aims->aims[at - 1].worth < aim.worth; at--)
        aims->aims[at] = aims->aims[at - 1];
    aims->aims[at] = aim;
}

static float worth_of_shape(const Search *search, const Region *region)
{
    const Prizes *list = &search->prizes;
    Extent extent = region_extent(region);
    float total = 0;
    for (const struct Prize *prize = list->prizes; prize < list->prizes + list->count; prize++) {
        if (extents_meet(extent, extent_around(prize->box, 0)) && shape_touches(region, prize->box))
            total += prize->worth;
    }
    return total;
}

static void try_point(Search *search, Point at, int direction, float extra)
{
    const View *view = search->estimate.view;
    const Board *board = view_board(view);
    at = (Point){clamp(at.x, 0, board->width - 1), clamp(at.y, 0, board->height - 1), max_of(0, at.z)};
    if (feature_in(&search->estimate)->aiming.grounded)
        at.z = 0;
    int feet = view_feet_between(view, view_self(view)->box, box_at(at, 1));
    if (feet > search->range_feet || view_is_obstacle(view, at.x, at.y))
        return;
    search->command->point = (MaybePoint){at, true};
    search->command->direction = direction;
    Region region = view_place_area(view, &search->estimate.use, search->area);
    float worth = worth_of_shape(search, &region) + extra;
    if (feet > feature_in(&search->estimate)->aiming.range_feet &&
        !feature_in(&search->estimate)->aiming.from_zone)
        worth *= 0.85F;
    if (worth > 0)
        add_aim(search, (struct Aiming){search->command->point, direction, .worth = worth});
}

/* The best prizes, by which to seed the search. */
static int list_seeds(const Prizes *list, Box *seeds)
{
    int count = 0;
    bool taken[MOST_PRIZES] = {0};
    while (count < MOST_SEEDS) {
        int best = -1;
        for (int i = 0; i < list->count; i++) {
            if (!taken[i] && list->prizes[i].worth > (best < 0 ? 0 : list->prizes[best].worth))
                best = i;
        }
        if (best < 0)
            break;
        taken[best] = true;
        seeds[count++] = list->prizes[best].box;
    }
    return count;
}

/* The middle of the prizes that lie so near to one. */
static Point middle_around(const Prizes *list, Box seed, int squares)
{
    int west = seed.x, east = seed.x, north = seed.y, south = seed.y;
    for (const struct Prize *prize = list->prizes; prize < list->prizes + list->count; prize++) {
        if (prize->worth <= 0 || squares_between(seed, prize->box) > squares)
            continue;
        west = min_of(west, prize->box.x + prize->box.span - 1);
        east = max_of(east, prize->box.x);
        north = min_of(north, prize->box.y + prize->box.span - 1);
        south = max_of(south, prize->box.y);
    }
    return (Point){(west + east + 1) / 2, (north + south + 1) / 2, seed.z};
}

static Point away_from_friends(const Situation *situation, Box seed)
{
    Point way = {0};
    int least = MAX_FEET;
    for (int i = 0; i < situation->friends.count; i++) {
        Box friend = situation->friends.members[i]->seen.box;
        if (squares_between(friend, seed) < least) {
            least = squares_between(friend, seed);
            way = point_minus(corner_of(seed), corner_of(friend));
        }
    }
    way.z = 0;
    return way;
}

/* A wall is tried through each foe both ways, and across the foe's way to the nearest friend. */
static void try_walls(Search *search, Box seed, Point away)
{
    enum { NORTH = 1, EAST = 3, SOUTH = 5, WEST = 7 };
    const Situation *situation = search->estimate.situation;
    try_point(search, corner_of(seed), away.x < 0 ? WEST : EAST, 0);
    try_point(search, corner_of(seed), away.y < 0 ? NORTH : SOUTH, 0);
    if (longest_axis(away) > 1 || situation->foes.count > 1) {
        int across = abs(away.y) > abs(away.x) ? (away.y < 0 ? NORTH : SOUTH) : (away.x < 0 ? WEST : EAST);
        try_point(search, square_along(corner_of(seed), away, longest_axis(away) > 1 ? -1 : seed.span),
                  across, situation->self->turn_worth * (1 + (float)longest_axis(away) / 100));
    }
}

static void search_points(Search *search)
{
    enum { MOST_CLIMBS = 2 };
    const Area *area = &node_of(&search->estimate, search->area)->area;
    bool is_a_side = area->shape == SHAPE_CUBE || area->shape == SHAPE_SQUARE;
    int radius = area->size / FEET_PER_SQUARE / (is_a_side ? 2 : 1);
    Box seeds[MOST_SEEDS];
    int count = list_seeds(&search->prizes, seeds);
    for (int i = 0; i < count; i++) {
        Point away = away_from_friends(search->estimate.situation, seeds[i]);
        if (area->shape == SHAPE_WALL) {
            try_walls(search, seeds[i], away);
            continue;
        }
        try_point(search, middle_around(&search->prizes, seeds[i], 2 * radius - 1), 0, 0);
        try_point(search, square_along(corner_of(seeds[i]), away, radius), 0, 0);
        if (i == 0)
            try_point(search, corner_of(seeds[i]), 0, 0);
    }
    Point best = {-1, -1, 0};
    for (int climb = 0; climb < MOST_CLIMBS && search->aims->count && area->shape != SHAPE_WALL; climb++) {
        if (same_point(best, search->aims->aims[0].point.at))
            break;
        best = search->aims->aims[0].point.at;
        for (int i = 0; i < 8; i++)
            try_point(search, point_plus(best, direction_steps[i]), 0, 0);
    }
}

static void try_from(Search *search, Spot stand, const Box *seeds, int count)
{
    Area area = view_place_area(search->estimate.view, &search->estimate.use, search->area).area;
    if (!stand.found)
        return;
    if (area.shape == SHAPE_EMANATION) {
        Region region = region_from(area, stand.box, corner_of(stand.box));
        add_aim(search,
                (struct Aiming){.stand = stand, .worth = worth_of_shape(search, &region) + stand.worth});
        return;
    }
    for (int i = 0; i <= count; i++) {
        Point at = i < count ? nearest_square(seeds[i], corner_of(stand.box))
                             : middle_around(&search->prizes, seeds[0], area.size / FEET_PER_SQUARE / 2);
        Region region = region_from(area, stand.box, at);
        if (!boxes_overlap(stand.box, box_at(at, 1)))
            add_aim(search, (struct Aiming){{at, true},
                                            .stand = stand,
                                            .worth = worth_of_shape(search, &region) + stand.worth});
    }
}

/* What starts at the creature is tried from where it stands, and from far and near in reach of the best foes.
 */
static void search_stands(Search *search)
{
    enum { FOES_APPROACHED = 2 };
    Thought *thought = &search->planner->thought;
    int feet = node_of(&search->estimate, search->area)->area.size;
    Box seeds[MOST_SEEDS];
    int count = list_seeds(&search->prizes, seeds);
    if (!count)
        return;
    try_from(search, (Spot){view_self(thought->view)->box, 0, true}, seeds, count);
    if (!feet_to_move(search->planner))
        return;
    TurnMap *map = map_of(thought);
    float baseline = best_ending(map).worth;
    for (int i = 0; i < min_of(count, FOES_APPROACHED); i++) {
        Spot stand = best_stand(map, seeds[i], max_of(FEET_PER_SQUARE, i ? feet / 3 : 2 * feet / 3), false);
        stand.worth = lesser(-TOKEN_WORTH, stand.worth - baseline);
        try_from(search, stand, seeds, count);
    }
}

static void try_landing(Search *search, Point at)
{
    const View *view = search->estimate.view;
    Box box = box_at(at, view_self(view)->box.span);
    search->command->point = (MaybePoint){at, true};
    if (view_could_stand(view, box) &&
        view_feet_between(view, view_self(view)->box, box) <= search->range_feet)
        add_aim(search, (struct Aiming){search->command->point, .worth = worth_of_use(&search->estimate)});
}

/* Far off and less far in each direction, and beside the first foes. */
static void search_landings(Search *search)
{
    enum { FARTHEST_SQUARES = 12, FOES_JOINED = 2 };
    const Situation *situation = search->estimate.situation;
    const Board *board = view_board(search->estimate.view);
    Box own = situation->self->seen.box;
    search->range_feet = feature_in(&search->estimate)->aiming.range_feet;
    int squares = min_of(FARTHEST_SQUARES, search->range_feet / FEET_PER_SQUARE);
    for (int i = 0; i < 2 * COMPASS_DIRECTIONS; i++) {
        Point step = direction_steps[i % COMPASS_DIRECTIONS];
        int apart = i < COMPASS_DIRECTIONS ? squares : 2 * squares / 3;
        try_landing(search, (Point){clamp(own.x + apart * step.x, 0, board->width - own.span),
                                    clamp(own.y + apart * step.y, 0, board->height - own.span), 0});
    }
    for (int i = 0; i < min_of(FOES_JOINED, situation->foes.count) && fights_in_melee(situation->self); i++) {
        Point way = box_offset(own, situation->foes.members[i]->seen.box);
        way.z = -own.z;
        try_landing(search,
                    square_along(corner_of(own), way,
                                 min_of(longest_axis(way) - 1, search->range_feet / FEET_PER_SQUARE)));
    }
}

/* Only a great creature is hard to fit in. */
static bool has_room_for_summons(const Estimate *estimate, Point at)
{
    BlockRef block =
        view_block_named(estimate->view, &estimate->use, first_step(estimate, STEP_summon)->lasting.summon);
    int span = span_of_size(content_block(content_in(estimate), block)->size);
    if (span <= 2)
        return true;
    for (int y = at.y - span; y <= at.y + 1; y++) {
        for (int x = at.x - span; x <= at.x + 1; x++) {
            Box box = {x, y, 0, span};
            if (view_could_stand(estimate->view, box) && !boxes_overlap(box, view_self(estimate->view)->box))
                return true;
        }
    }
    return false;
}

/* For a creature that is called, or a zone that is moved: at or beside each of the first foes, and beside
 * itself. */
static void search_near_foes(Search *search)
{
    const View *view = search->estimate.view;
    const Situation *situation = search->estimate.situation;
    const Feature *feature = feature_in(&search->estimate);
    const Effect *zone = feature->aiming.from_zone ? view_zone_in_use(view, &search->estimate.use) : NULL;
    Box from = zone && !zone->bearer ? box_at(zone->at, 1) : situation->self->seen.box;
    bool calls = first_step(&search->estimate, STEP_summon);
    for (int i = 0; i <= min_of(MOST_SEEDS, situation->foes.count); i++) {
        bool at_foe = i < min_of(MOST_SEEDS, situation->foes.count);
        Point way = at_foe ? box_offset(from, situation->foes.members[i]->seen.box) : (Point){1, 0, 0};
        int steps = longest_axis(way) - (at_foe && (calls || feature->aiming.free_space)
                                             ? 1 + (feature->aiming.free_space > SIZE_MEDIUM)
                                             : 0);
        steps = min_of(steps, feature->aiming.range_feet / FEET_PER_SQUARE);
        search->command->point = (MaybePoint){square_along(corner_of(from), way, steps), true};
        if (calls && !search->planner->thought.is_foreseeing &&
            !has_room_for_summons(&search->estimate, search->command->point.at))
            continue;
        if (calls && at_foe && !search->planner->thought.is_foreseeing &&
            has_a_hazard_in(&map_of(&search->planner->thought)->danger,
                            extent_around(box_at(search->command->point.at, 1), 0)))
            continue;
        if (view_can_aim(view, search->planner->thought.question, search->command))
            add_aim(search, (struct Aiming){search->command->point,
                                            .worth = calls ? (float)-i : worth_of_use(&search->estimate)});
    }
}

void list_aims(Planner *planner, const Choice *choice, Aims *aims)
{
    Command command = choice->command;
    Search search = {.planner = planner, .command = &command, .aims = aims};
    start_estimate(&search.estimate, &planner->thought, planner->thought.question, &command);
    const Feature *feature = feature_in(&search.estimate);
    search.area = area_of(&search.estimate);
    search.range_feet =
        feature->aiming.from_zone ? MAX_FEET : feature->aiming.range_feet + feet_to_move(planner);
    search.wanted = first_step(&search.estimate, STEP_zone) ? MOST_AIMS : 2;
    aims->count = 0;
    if (!search.area) {
        if (teleports(&search.estimate))
            search_landings(&search);
        else
            search_near_foes(&search);
        return;
    }
    list_prizes(planner, &search.estimate, search.area, false, &search.prizes);
    if (!feature->aiming.range_feet) {
        search_stands(&search);
        return;
    }
    if (!feature->aiming.free_space)
        search_points(&search);
    if (!aims->count)
        search_near_foes(&search);
}

void add_further_areas(Planner *planner, const View *view, Command *command)
{
    const Situation *situation = &planner->thought.situation;
    Estimate estimate;
    start_estimate(&estimate, &planner->thought, planner->thought.question, command);
    estimate.view = view;
    int most = min_of(MAX_POINTS, feature_in(&estimate)->aiming.most_areas);
    float worth = worth_of_use(&estimate);
    int squares = node_of(&estimate, feature_in(&estimate)->aiming.area)->area.size / FEET_PER_SQUARE;
    /* Each is tried on a foe, and then beyond it, where it keeps clear of friends. */
    for (int i = 0; i < 2 * min_of(situation->foes.count, MOST_PRIZES) && command->point_count + 1 < most;
         i++) {
        Box foe = situation->foes.members[i / 2]->seen.box;
        if (i % 2) {
            Point away = box_offset(situation->self->seen.box, foe);
            foe.x = clamp(foe.x + sign_of(away.x) * squares / 2, 0, view_board(view)->width - 1);
            foe.y = clamp(foe.y + sign_of(away.y) * squares / 2, 0, view_board(view)->height - 1);
        }

        int index = command->point_count++;
        command->more_points[index].x = (int16_t)foe.x;
        command->more_points[index].y = (int16_t)foe.y;
        command->more_points[index].z = (int16_t)foe.z;
        float with_it =
            view_can_aim(view, planner->thought.question, command) ? worth_of_use(&estimate) : worth;
        if (with_it > worth)
            worth = with_it;
        else
            command->point_count--;
    }
}

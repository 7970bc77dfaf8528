#include "engine/tactics/map/danger.h"

enum { DETOUR_SQUARES = 3, TRACED_THREATS = 4 };

/* What lies between the squares and one foe. */
typedef struct {
    Lanes detour;  /* squares that it adds to the way */
    Lanes through; /* the share of shots that still hit */
} Shelter;

/* All that one look at the foes from the squares gives. */
typedef struct {
    Lanes damage, relief; /* as in an Exposure */
    Lanes gap;            /* how far it is from being able to strike at the nearest quarry */
    Lanes huddled, nearest_friend;
    Lanes out_of_sight; /* above 0 where the nearest foe has no line */
} Survey;

static inline int height_from(const Space *space, int z)
{
    return max_of(space->bottom - z, z - space->top);
}

static inline Lanes distances_from(const Space *space, const Places *places)
{
    Lanes across = lanes_greater(space->west - places->x, places->x - space->east);
    Lanes along = lanes_greater(space->north - places->y, places->y - space->south);
    Lanes level = lanes_greater(across, along);
    int height = height_from(space, places->z);
    return RARELY(height > 0) ? lanes_greater(level, lanes_of((float)height)) : level;
}

static Shelter shelter_from(const DangerMap *map, const Combatant *foe, const Places *places)
{
    static const float shares[] = {
        [COVER_NONE] = 1, [COVER_HALF] = 0.85F, [COVER_THREE_QUARTERS] = 0.6F, [COVER_TOTAL] = 0.35F};
    Shelter shelter = {.through = lanes_of(1)};
    for (int lane = 0; lane < places->count; lane++) {
        Cover cover = view_cover(map->situation->view, foe->seen.box, box_in_lane(map, places, lane));
        if (cover != COVER_NONE) {
            shelter.detour[lane] = cover == COVER_TOTAL ? DETOUR_SQUARES : 0;
            shelter.through[lane] = shares[cover];
        }
    }
    return shelter;
}

/* The share of so many attackers that there is room for around each square. */
static Lanes share_that_fits(const DangerMap *map, const Places *places, Lanes attackers,
                             Lanes friends_beside)
{
    Lanes free = (float)(4 * map->from.span + 4) - friends_beside;
    FOR_BITS (lane, bits_of_lanes(attackers > 1) & (BIT(places->count) - 1))
        free[lane] -= (float)view_count_solid_around(map->situation->view, box_in_lane(map, places, lane));
    return lanes_lesser(lanes_of(1),
                        lanes_greater(lanes_of(1), 0.75F * free) / lanes_greater(lanes_of(1), attackers));
}

/* A foe that can get to the square this round strikes, and one that cannot shoots, or comes in the round
 * after. Foes beyond the nearest few are taken to have as much in their way as those do. */
static ALWAYS_INLINE Survey survey_from(const DangerMap *map, const Places *places, bool traced)
{
    enum { HUDDLED_SQUARES = 2 };
    const Situation *situation = map->situation;
    const float even_share = 1 / (float)max_of(1, situation->friends.count);
    const Lanes zero = {0}, one = lanes_of(1), later_danger = lanes_of(situation->weights->later_danger);
    const Lanes if_anyone = lanes_of(even_share), if_nearest = lanes_of(lesser(1, 1.5F * even_share));
    Lanes near_damage = zero, near_relief = zero, attackers = zero, beside = zero;
    Survey survey = {.gap = lanes_of(FAR_AWAY),
                     .nearest_friend = lanes_of(map->companion_count ? FAR_AWAY : 0)};
    Shelter shelters[TRACED_THREATS];
    for (int i = 0; traced && i < min_of(map->threat_count, TRACED_THREATS); i++)
        shelters[i] = shelter_from(map, map->foes[i], places);
    for (int i = 0; i < map->threat_count; i++) {
        const Threat *foe = &map->threats[i];
        const Shelter *shelter = &shelters[i % TRACED_THREATS];
        Lanes apart = distances_from(&foe->space, places), walk = traced ? apart + shelter->detour : apart;
        Lanes gap = lanes_greater(apart + foe->quarry, zero);
        survey.gap = lanes_lesser(survey.gap, traced ? gap + shelter->detour : gap);
        LaneMask strikes = {0};
        Lanes moves_beyond = (walk - foe->lunge) * foe->per_stride;
        if (height_from(&foe->space, places->z) <= foe->height && bits_of_lanes(moves_beyond <= one)) {
            Lanes arrival = lanes_greater(walk, foe->reach);
            Lanes share = either(arrival < foe->rival, foe->if_nearer,
                                 either(arrival == foe->rival, foe->if_tied, foe->if_farther));
            strikes = walk <= foe->closes_from;
            Lanes striking = only_where(strikes, share);
            near_damage += striking * foe->melee;
            near_relief += striking * foe->melee_relief;
            attackers += striking * foe->bulk;
            Lanes coming = only_where((moves_beyond > zero) & (moves_beyond <= one),
                                      later_danger * share * (1.25F - moves_beyond));
            survey.damage += coming * foe->melee;
            survey.relief += coming * foe->melee_relief * 0.5F;
        }
        if (foe->shoots) {
            Lanes aimed = either(apart < foe->rival, if_nearest, if_anyone);
            Lanes shooting =
                only_where(~strikes & (apart <= foe->shoots_from), traced ? aimed * shelter->through : aimed);
            survey.damage += shooting * foe->ranged;
            survey.relief += shooting * foe->ranged_relief;
        }
    }
    for (int i = 0; i < map->companion_count; i++) {
        Lanes apart = distances_from(&map->companions[i], places);
        beside += only_where(apart <= one, one);
        survey.huddled += only_where(apart <= HUDDLED_SQUARES, one);
        survey.nearest_friend = lanes_lesser(survey.nearest_friend, apart);
    }
    Lanes fits = bits_of_lanes(attackers > one) ? share_that_fits(map, places, attackers, beside) : one;
    survey.damage += fits * near_damage;
    survey.relief += fits * near_relief;
    if (traced && map->threat_count)
        survey.out_of_sight = shelters[0].detour;
    return survey;
}

/* It is compiled twice, so that the usual quick look pays nothing for tracing. */
static Survey survey_of(const DangerMap *map, const Places *places, bool traced)
{
    return traced && map->has_cover ? survey_from(map, places, true) : survey_from(map, places, false);
}

Exposure exposure_at(const DangerMap *map, Box box, bool traced)
{
    Places place = place_of(box);
    Survey survey = survey_of(map, &place, traced);
    return (Exposure){survey.damage[0], survey.relief[0]};
}

/* Each hit is a save, which fails about one time in four, and enough of them drop the caster. */
static Lanes chances_to_lose_concentration(Lanes damage)
{
    enum { DAMAGE_FOR_AN_EVEN_CHANCE = 45 };
    return damage / (damage + DAMAGE_FOR_AN_EVEN_CHANCE);
}

bool has_a_hazard_in(const DangerMap *map, Extent extent)
{
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        if (hazard->staying + hazard->entering + hazard->stepping < 0 && extents_meet(hazard->extent, extent))
            return true;
    }
    return false;
}

float chance_to_lose_concentration(float damage)
{
    return chances_to_lose_concentration(lanes_of(damage))[0];
}

static Lanes prices_of_exposure(const DangerMap *map, Lanes damage, Lanes relief)
{
    return map->caution * (prices_of_wounds(&map->frailty, damage) +
                           chances_to_lose_concentration(damage) * map->concentration -
                           map->situation->weights->relief * relief);
}

float price_of_exposure(const DangerMap *map, Exposure exposure)
{
    return prices_of_exposure(map, lanes_of(exposure.damage), lanes_of(exposure.relief))[0];
}

/* In turns of its own: those that it would lose in getting at a foe, and in straying from its friends. */
static Lanes turns_lost_at(const DangerMap *map, const Places *places, const Survey *survey)
{
    enum { USEFUL_SQUARES = 6, GUARDS_LEASH = 1 };
    const Situation *situation = map->situation;
    const Weights *weights = situation->weights;
    const Lanes zero = {0};
    Lanes moves = map->threat_count ? survey->gap * (map->urgency / (float)map->stride) : zero;
    Lanes turns =
        weights->closeness * lanes_lesser(lanes_of(1), moves) +
        weights->progress * lanes_greater(zero, moves - 1) +
        weights->company / USEFUL_SQUARES * lanes_greater(zero, survey->nearest_friend - USEFUL_SQUARES);
    for (int lane = 0; RARELY(map->has_post) && lane < places->count; lane++) {
        int leash = situation->style->guarded ? GUARDS_LEASH : map->stride / 2;
        int astray = max_of(0, squares_between(box_in_lane(map, places, lane), map->post) - leash);
        turns[lane] += 2 * (float)astray / (float)map->stride;
    }
    return turns;
}

static Lanes worths_of_aura_at(const DangerMap *map, const Places *places)
{
    Lanes worth = {0};
    for (const Threat *foe = map->threats; foe < map->threats + map->threat_count; foe++)
        worth +=
            only_where(distances_from(&foe->space, places) <= (float)map->aura_squares, lanes_of(foe->aura));
    return worth;
}

static Lanes prices_of_spoiling_at(const DangerMap *map, const Places *places)
{
    enum { AMONG_THEM_SQUARES = 3 };
    Lanes around = lanes_of(-1);
    for (const Threat *foe = map->threats; foe < map->threats + map->threat_count; foe++)
        around += only_where(distances_from(&foe->space, places) <= AMONG_THEM_SQUARES, lanes_of(1));
    return map->spoiling * lanes_greater(around, lanes_of(0));
}

/* To one who is told to keep its distance, and, as foes will come on, a greater one if it can. */
static Lanes prices_of_nearness_at(const DangerMap *map, const Places *places)
{
    const Combatant *self = map->situation->self;
    Lanes nearest = lanes_of(FAR_AWAY);
    for (const Threat *foe = map->threats; foe < map->threats + map->threat_count; foe++)
        nearest = lanes_lesser(nearest, distances_from(&foe->space, places));
    Lanes short_by = (float)map->keeps_away - nearest;
    Lanes if_clear = lanes_greater(lanes_of(0), 1 + short_by / (float)(2 * map->stride)) / 4;
    return (self->turn_worth + self->max_hp / 4) * either(short_by > 0, 2 + short_by / 2, if_clear);
}

static bool is_in(const DangerMap *map, const Hazard *hazard, Box box)
{
    return extents_meet(hazard->extent, extent_around(box, 0)) &&
           view_region_reaches(map->situation->view, &hazard->region, box);
}

Lanes worths_of_ending_at(const DangerMap *map, const Places *places, bool traced)
{
    const Combatant *self = map->situation->self;
    Survey survey = survey_of(map, places, traced);
    Lanes worth = -survey.huddled * map->huddling - self->turn_worth * turns_lost_at(map, places, &survey) -
                  prices_of_exposure(map, survey.damage, survey.relief);
    if (map->aura_squares)
        worth += worths_of_aura_at(map, places);
    if (map->spoiling > 0)
        worth -= prices_of_spoiling_at(map, places);
    if (map->lurks)
        worth += only_where(survey.out_of_sight > 0,
                            lanes_of(map->situation->weights->lurking * self->turn_worth));
    if (RARELY(map->keeps_away))
        worth -= prices_of_nearness_at(map, places);
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        for (int lane = 0; hazard->staying != 0 && lane < places->count; lane++) {
            if (is_in(map, hazard, box_in_lane(map, places, lane)))
                worth[lane] += hazard->staying;
        }
    }
    return worth;
}

float worth_of_ending_at(const DangerMap *map, Box box, bool traced)
{
    Places place = place_of(box);
    return worths_of_ending_at(map, &place, traced)[0];
}

float price_of_opportunity(const DangerMap *map, float damage)
{
    if (damage <= 0)
        return 0;
    return map->deserting +
           map->situation->weights->opportunity * (prices_of_wounds(&map->frailty, lanes_of(damage))[0] +
                                                   chance_to_lose_concentration(damage) * map->concentration);
}

/* Does the straight way come within so many squares of that space? Every other step is looked at. */
static bool passes_near(Box from, Box to, Box foe, int squares)
{
    Point way = point_minus(corner_of(to), corner_of(from));
    if (!extents_meet(extent_between(from, to, squares), extent_around(foe, 0)))
        return false;
    for (int step = 1; step < longest_axis(way); step += 2) {
        if (squares_between(foe, box_at(square_along(corner_of(from), way, step), from.span)) <= squares)
            return true;
    }
    return false;
}

/* From foes whose reach it starts in or passes through, and does not end in. It may find a way round one. */
static Blows blows_on_the_way(const DangerMap *map, Box from, Box to)
{
    static const float NO_WAY_ROUND = 0.75F;
    Blows blows = {0};
    for (int i = 0; i < map->threat_count; i++) {
        const Threat *threat = &map->threats[i];
        Box foe = map->foes[i]->seen.box;
        int reach = (int)threat->reach[0];
        if (threat->opportunity <= 0 || squares_between(foe, to) <= reach)
            continue;
        bool starts = squares_between(foe, from) <= reach;
        if (!starts && !passes_near(from, to, foe, reach))
            continue;
        blows.damage += starts ? threat->opportunity : NO_WAY_ROUND * threat->opportunity;
        blows.count++;
    }
    return blows;
}

float price_of_opportunities(const DangerMap *map, Box from, Box to)
{
    Blows blows = blows_on_the_way(map, from, to);
    /* One blow is a risk that a table takes. A gauntlet of them is not. */
    int further = max_of(0, blows.count - 1);
    float gauntlet = (float)(further * further) * map->situation->weights->deserting;
    return price_of_opportunity(map, blows.damage) + gauntlet * map->situation->self->turn_worth;
}

bool would_bear_blows(const DangerMap *map, Blows blows, Box to)
{
    if (!blows.count || map->is_driven)
        return true;
    return blows.count == 1 &&
           (gets_out_of_harms_way(map, to) ||
            (!has_a_foe_beside(map, to) && blows.damage / USUAL_HIT_CHANCE < map->blow_borne));
}

bool would_bear_the_way(const DangerMap *map, Box from, Box to)
{
    return would_bear_blows(map, blows_on_the_way(map, from, to), to);
}

bool gets_out_of_harms_way(const DangerMap *map, Box to)
{
    return is_in_harms_way(map, map->from) && !is_in_harms_way(map, to);
}

bool would_be_slowed_at(const DangerMap *map, Box box)
{
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        if (hazard->halves_speed && is_in(map, hazard, box) && !is_in(map, hazard, map->from))
            return true;
    }
    return false;
}

bool is_in_harms_way(const DangerMap *map, Box box)
{
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        if (hazard->staying < 0 && is_in(map, hazard, box))
            return true;
    }
    return false;
}

float price_of_hazards_on(const DangerMap *map, Box from, const Point *way, int length)
{
    float price = 0;
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        if (hazard->entering >= 0 && hazard->stepping >= 0)
            continue;
        bool entered = is_in(map, hazard, from);
        for (int step = 0; step < length; step++) {
            if (!is_in(map, hazard, box_at(way[step], from.span)))
                continue;
            float paid = entered ? 0 : hazard->entering;
            if (hazard->once_a_turn) {
                price -= lesser(hazard->stepping, paid);
                break;
            }
            price -= hazard->stepping + paid;
            entered = true;
        }
    }
    return price;
}

float price_of_crossing(const DangerMap *map, Box from, Box to)
{
    if (!has_a_hazard_in(map, extent_between(from, to, 0)))
        return 0;
    Point offset = point_minus(corner_of(to), corner_of(from)), way[LONGEST_WAY];
    int length = min_of(LONGEST_WAY, longest_axis(offset));
    for (int step = 0; step < length; step++)
        way[step] = square_along(corner_of(from), offset, step + 1);
    return price_of_hazards_on(map, from, way, length);
}

int lanes_beside_a_foe(const DangerMap *map, const Places *places)
{
    LaneMask beside = {0};
    for (const Threat *foe = map->threats; foe < map->threats + map->threat_count; foe++) {
        if (foe->hinders)
            beside |= distances_from(&foe->space, places) <= 1;
    }
    return bits_of_lanes(beside);
}

bool has_a_foe_beside(const DangerMap *map, Box box)
{
    Places place = place_of(box);
    return lanes_beside_a_foe(map, &place);
}

static int squares_to_a_foe(const DangerMap *map, Box box)
{
    int least = FAR_AWAY;
    for (int i = 0; i < map->threat_count; i++)
        least = min_of(least, squares_between(box, map->foes[i]->seen.box));
    return least;
}

bool goes_out_in_front(const DangerMap *map, Box to)
{
    enum { TOO_NEAR_SQUARES = 3 };
    if (fights_in_melee(map->situation->self) || map->has_post || map->aura_squares || to.z > map->from.z)
        return false;
    int then = squares_to_a_foe(map, to);
    return then <= TOO_NEAR_SQUARES && then < squares_to_a_foe(map, map->from) &&
           !gets_out_of_harms_way(map, to);
}

bool backs_off(const DangerMap *map, Box to)
{
    return squares_to_a_foe(map, to) > squares_to_a_foe(map, map->from);
}

static bool is_told_to_hold_back(const DangerMap *map)
{
    const Situation *situation = map->situation;
    return situation->style->tactics == TACTICS_COWER || map->keeps_away || situation->self->stakes > 0 ||
           situation->goals.only_to_last;
}

float patience_of(const DangerMap *map)
{
    enum { PATIENT_ROUNDS = 2 };
    const Situation *situation = map->situation;
    if (is_told_to_hold_back(map))
        return 1;
    float others = greater(0, 1 - situation->self->threat / situation->friends.threat);
    float waited =
        (float)(view_round(situation->view) - PATIENT_ROUNDS) / (LAST_PATIENT_ROUND - PATIENT_ROUNDS);
    return lesser(1, 1.3F * others + (map->concentration > 0 ? 0.4F : 0)) * between(1 - waited, 0, 1);
}

float urgency_of(const DangerMap *map)
{
    enum { UNHURRIED_ROUNDS = 4 };
    float late = (float)max_of(0, view_round(map->situation->view) - UNHURRIED_ROUNDS);
    const Situation *situation = map->situation;
    float under_fire = fights_in_melee(situation->self) ? 1 - situation->foes.melee_share : 0;
    return is_told_to_hold_back(map) ? 1 : 1 + under_fire + late * late / 2;
}

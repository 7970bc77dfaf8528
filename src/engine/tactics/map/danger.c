#include "engine/tactics/map/danger.h"

#include "engine/tactics/assess/harm.h"

enum { DETOUR_SQUARES = 3, TRACED_THREATS = LANES };

/* What lies between a square and each of the nearest foes. */
typedef struct {
    Lanes detour;  /* squares that it adds to the way */
    Lanes through; /* the share of shots that still hit */
} Shelter;

/* All that one look at the foes from a square gives. */
typedef struct {
    Exposure exposure;
    float gap; /* how far it is from being able to strike at the nearest quarry */
    float nearest, aura;
    float huddled, nearest_friend;
} Survey;

static inline Lanes heights_from(const Spaces *spaces, Box box)
{
    return lanes_greater(spaces->bottom - (float)box.z, (float)box.z - spaces->top);
}

static inline Lanes distances_from(const Spaces *spaces, Box box)
{
    Lanes across = lanes_greater(spaces->west - (float)box.x, (float)box.x - spaces->east);
    Lanes along = lanes_greater(spaces->north - (float)box.y, (float)box.y - spaces->south);
    return lanes_greater(lanes_greater(across, along), heights_from(spaces, box));
}

static Shelter shelter_at(const DangerMap *map, Box box)
{
    static const float shares[] = {
        [COVER_NONE] = 1, [COVER_HALF] = 0.85F, [COVER_THREE_QUARTERS] = 0.6F, [COVER_TOTAL] = 0.35F};
    Shelter shelter = {.through = lanes_of(1)};
    for (int i = 0; i < min_of(map->threat_count, TRACED_THREATS); i++) {
        Cover cover = view_cover(map->situation->view, map->foes[i]->seen.box, box);
        shelter.detour[i] = cover == COVER_TOTAL ? DETOUR_SQUARES : 0;
        shelter.through[i] = shares[cover];
    }
    return shelter;
}

/* How many attackers there is room for around a space. */
static float room_around(const DangerMap *map, Box box, float friends_beside)
{
    float free =
        (float)(4 * box.span + 4 - view_count_solid_around(map->situation->view, box)) - friends_beside;
    return greater(1, 0.75F * free);
}

/* A foe that can get to the square this round strikes, and one that cannot shoots, or comes in the round
 * after. Foes beyond the nearest few are taken to have as much in their way as those do. */
static Survey survey_from(const DangerMap *map, Box box, Shelter shelter)
{
    enum { HUDDLED_SQUARES = 2 };
    const Situation *situation = map->situation;
    const float even_share = 1 / (float)max_of(1, situation->friends.count);
    const Lanes zero = {0}, one = lanes_of(1), far_away = lanes_of(FAR_AWAY);
    Lanes near_damage = zero, near_relief = zero, attackers = zero, far_damage = zero, far_relief = zero,
          aura = zero;
    Lanes gap = far_away, nearest = far_away;
    for (int group = 0; group * LANES < map->threat_count; group++) {
        const Threats *foes = &map->threats[group];
        Lanes apart = distances_from(&foes->spaces, box), walk = apart + shelter.detour;
        Lanes arrival = lanes_greater(walk, foes->reach);
        Lanes share = either(arrival < foes->rival, foes->if_nearer,
                             either(arrival == foes->rival, foes->if_tied, foes->if_farther));
        LaneMask is_level = heights_from(&foes->spaces, box) <= foes->height;
        LaneMask strikes = is_level & (walk <= foes->closes_from);
        Lanes striking = only_where(strikes, share);
        near_damage += striking * foes->melee;
        near_relief += striking * foes->melee_relief;
        attackers += striking * foes->bulk;
        Lanes aimed =
            either(apart < foes->rival, lanes_of(lesser(1, 1.5F * even_share)), lanes_of(even_share));
        Lanes shooting = only_where(~strikes & (apart <= foes->shoots_from), aimed * shelter.through);
        Lanes moves_beyond = (walk - foes->lunge) * foes->per_stride;
        Lanes coming = only_where(is_level & (moves_beyond > zero) & (moves_beyond <= one),
                                  situation->weights->later_danger * share * (1.25F - moves_beyond));
        far_damage += shooting * foes->ranged + coming * foes->melee;
        far_relief += shooting * foes->ranged_relief + coming * foes->melee_relief * 0.5F;
        gap = lanes_lesser(gap, lanes_greater(apart + foes->quarry, zero) + shelter.detour);
        nearest = lanes_lesser(nearest, apart);
        aura += only_where(apart <= (float)map->aura_squares, foes->aura);
    }
    Lanes beside = zero, huddled = zero, nearest_friend = map->companion_count ? far_away : zero;
    for (int group = 0; group * LANES < map->companion_count; group++) {
        Lanes apart = distances_from(&map->companions[group], box);
        beside += only_where(apart <= one, one);
        huddled += only_where(apart <= HUDDLED_SQUARES, one);
        nearest_friend = lanes_lesser(nearest_friend, apart);
    }
    float crowd = sum_of_lanes(attackers);
    float fits = crowd > 1 ? lesser(1, room_around(map, box, sum_of_lanes(beside)) / crowd) : 1;
    return (Survey){.exposure = {sum_of_lanes(fits * near_damage + far_damage),
                                 sum_of_lanes(fits * near_relief + far_relief)},
                    .gap = least_of_lanes(gap),
                    .nearest = map->keeps_away ? least_of_lanes(nearest) : FAR_AWAY,
                    .aura = map->aura_squares ? sum_of_lanes(aura) : 0,
                    .huddled = sum_of_lanes(huddled),
                    .nearest_friend = least_of_lanes(nearest_friend)};
}

static Shelter shelter_if(const DangerMap *map, Box box, bool traced)
{
    return traced && map->has_cover ? shelter_at(map, box) : (Shelter){.through = lanes_of(1)};
}

Exposure exposure_at(const DangerMap *map, Box box, bool traced)
{
    return survey_from(map, box, shelter_if(map, box, traced)).exposure;
}

/* Each hit is a save, which fails about one time in four, and enough of them drop the caster. */
float chance_to_lose_concentration(float damage)
{
    enum { DAMAGE_FOR_AN_EVEN_CHANCE = 45 };
    return damage / (damage + DAMAGE_FOR_AN_EVEN_CHANCE);
}

float price_of_exposure(const DangerMap *map, Exposure exposure)
{
    const Situation *situation = map->situation;
    return map->caution * (price_of_wounds(situation, situation->self, exposure.damage) +
                           chance_to_lose_concentration(exposure.damage) * map->concentration -
                           situation->weights->relief * exposure.relief);
}

/* In turns of its own: those that it would lose in getting at a foe, and in straying from its friends. */
static float turns_lost_at(const DangerMap *map, Box box, const Survey *survey)
{
    enum { USEFUL_SQUARES = 6, GUARDS_LEASH = 1 };
    const Situation *situation = map->situation;
    const Weights *weights = situation->weights;
    float moves = map->threat_count ? map->urgency * survey->gap / (float)map->stride : 0;
    float turns = weights->closeness * lesser(1, moves) + weights->progress * greater(0, moves - 1) +
                  weights->company * greater(0, survey->nearest_friend - USEFUL_SQUARES) / USEFUL_SQUARES;
    if (RARELY(map->has_post)) {
        int leash = situation->style->guarded ? GUARDS_LEASH : map->stride / 2;
        turns += 2 * (float)max_of(0, squares_between(box, map->post) - leash) / (float)map->stride;
    }
    return turns;
}

static bool is_in(const DangerMap *map, const Hazard *hazard, Box box)
{
    return extents_meet(hazard->extent, extent_around(box, 0)) &&
           view_region_reaches(map->situation->view, &hazard->region, box);
}

float worth_of_ending_at(const DangerMap *map, Box box, bool traced)
{
    const Combatant *self = map->situation->self;
    Shelter shelter = shelter_if(map, box, traced);
    Survey survey = survey_from(map, box, shelter);
    float worth = survey.aura - survey.huddled * map->huddling -
                  self->turn_worth * turns_lost_at(map, box, &survey) -
                  price_of_exposure(map, survey.exposure);
    if (map->lurks && shelter.detour[0] > 0)
        worth += map->situation->weights->lurking * self->turn_worth;
    if (RARELY(map->keeps_away)) { /* and, as foes will come on, farther if it can */
        float short_by = (float)map->keeps_away - survey.nearest, price = self->turn_worth + self->max_hp / 4;
        worth -= price *
                 (short_by > 0 ? 2 + short_by / 2 : greater(0, 1 + short_by / (float)(2 * map->stride)) / 4);
    }
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        if (hazard->staying != 0 && is_in(map, hazard, box))
            worth += hazard->staying;
    }
    return worth;
}

float price_of_opportunity(const DangerMap *map, float damage)
{
    const Situation *situation = map->situation;
    return situation->weights->opportunity * (price_of_wounds(situation, situation->self, damage) +
                                              chance_to_lose_concentration(damage) * map->concentration);
}

/* From foes whose reach it starts in, or is in halfway, and does not end in. */
float price_of_opportunities(const DangerMap *map, Box from, Box to)
{
    Box halfway = {(from.x + to.x) / 2, (from.y + to.y) / 2, (from.z + to.z) / 2, from.span};
    Lanes damage = {0};
    for (int group = 0; group * LANES < map->threat_count; group++) {
        const Threats *foes = &map->threats[group];
        LaneMask starts = distances_from(&foes->spaces, from) <= foes->reach;
        LaneMask passes = distances_from(&foes->spaces, halfway) <= foes->reach;
        LaneMask leaves = distances_from(&foes->spaces, to) > foes->reach;
        damage += only_where(leaves,
                             either(starts, foes->opportunity, only_where(passes, foes->opportunity * 0.5F)));
    }
    return price_of_opportunity(map, sum_of_lanes(damage));
}

/* Along the straight line. */
float price_of_crossing(const DangerMap *map, Box from, Box to)
{
    Point way = point_minus(corner_of(to), corner_of(from));
    float price = 0;
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        if ((hazard->entering >= 0 && hazard->stepping >= 0) ||
            !extents_meet(hazard->extent, extent_between(from, to, 0)))
            continue;
        bool entered = is_in(map, hazard, from);
        for (int step = 1; step <= longest_axis(way); step++) {
            if (!is_in(map, hazard, box_at(square_along(corner_of(from), way, step), from.span)))
                continue;
            price -= hazard->stepping + (entered ? 0 : hazard->entering);
            entered = true;
        }
    }
    return price;
}

bool has_a_foe_beside(const DangerMap *map, Box box)
{
    Lanes count = {0};
    for (int group = 0; group * LANES < map->threat_count; group++)
        count +=
            only_where(distances_from(&map->threats[group].spaces, box) <= 1, map->threats[group].hinders);
    return sum_of_lanes(count) > 0;
}

static bool is_told_to_hold_back(const DangerMap *map)
{
    const Situation *situation = map->situation;
    return situation->style->tactics == TACTICS_COWER || map->keeps_away || situation->self->stakes > 0 ||
           situation->goals.only_to_last;
}

float patience_of(const DangerMap *map)
{
    enum { PATIENT_ROUNDS = 2, LAST_PATIENT_ROUND = 8 };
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
    enum { UNHURRIED_ROUNDS = 4, MOST_LATE = 12 };
    float late = (float)clamp(view_round(map->situation->view) - UNHURRIED_ROUNDS, 0, MOST_LATE);
    return is_told_to_hold_back(map) ? 1 : 1 + late * late / 2;
}

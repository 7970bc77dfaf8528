#include "engine/tactics/map/danger.h"

#include "engine/tactics/assess/harm.h"

enum { DETOUR_SQUARES = 3, FAR_AWAY = 1000 };

static int in_squares(int feet)
{
    return feet / FEET_PER_SQUARE;
}

/* How much of a foe's damage gets through to a friend, beside the side's average. */
static float share_taken_by(const Situation *situation, const Combatant *friend, const Combatant *foe)
{
    float share =
        usual_hit_chance(foe->to_hit, friend->ac) / usual_hit_chance(foe->to_hit, situation->friends.ac);
    return share * friend->seen.exposure;
}

static void find_rivals(const Situation *situation, const Combatant *foe, const float *hit_point_prices,
                        Threat *threat)
{
    const Force *friends = &situation->friends;
    float tied = 0, tied_price = 0, any_price = 0, others = 0;
    threat->rival = FAR_AWAY;
    for (int i = 0; i < min_of(friends->count, MOST_THREATS); i++) {
        const Combatant *friend = friends->members[i];
        if (friend == situation->self)
            continue;
        float price = hit_point_prices[i] * share_taken_by(situation, friend, foe);
        int apart = max_of(threat->reach, squares_between(foe->seen.box, friend->seen.box));
        any_price += price;
        others++;
        if (apart < threat->rival) {
            threat->rival = apart;
            tied = tied_price = 0;
        }
        if (apart == threat->rival) {
            tied++;
            tied_price += price;
        }
    }
    float vigour = 0.15F + 0.85F * foe->vigour;
    threat->tied_share = 1 / (1 + tied);
    threat->melee_relief = vigour * foe->melee * tied_price / greater(1, tied);
    threat->ranged_relief = vigour * foe->ranged * any_price / greater(1, others);
}

static Threat threat_of(const DangerMap *map, const Combatant *foe, const float *hit_point_prices)
{
    const Situation *situation = map->situation;
    const Combatant *self = situation->self;
    float share = share_taken_by(situation, self, foe) * (0.15F + 0.85F * foe->vigour);
    bool singled_out = situation->prey || situation->foes.members[0]->stakes > 0;
    Threat threat = {.box = foe->seen.box,
                     .id = foe->id,
                     .reach = in_squares(foe->reach_feet),
                     .stride = in_squares(foe->speed_feet),
                     .range = in_squares(foe->range_feet),
                     .melee = share * foe->melee,
                     .ranged = share * foe->ranged,
                     .flies = foe->seen.flies,
                     .is_quarry = !singled_out || foe == situation->foes.members[0]};
    if (foe->seen.conditions & BIT(PRONE))
        threat.stride /= 2;
    if (map->provokes && foe->seen.can_react)
        threat.opportunity =
            situation->weights->opportunity * price_of_wounds(situation, self, threat.melee / foe->attacks);
    find_rivals(situation, foe, hit_point_prices, &threat);
    return threat;
}

/* The nearest foes, and always the one that is first in line. */
static void list_threats(DangerMap *map)
{
    const Situation *situation = map->situation;
    const Combatant *nearest[MOST_THREATS];
    int apart[MOST_THREATS], count = 0;
    for (int i = 0; i < situation->foes.count; i++) {
        const Combatant *foe = situation->foes.members[i];
        int squares = squares_between(map->from, foe->seen.box);
        if (i == 0 && situation->foes.count > MOST_THREATS)
            squares = 0;
        if (count == MOST_THREATS && squares >= apart[count - 1])
            continue;
        count = min_of(count + 1, MOST_THREATS);
        int at = count - 1;
        for (; at > 0 && apart[at - 1] > squares; at--) {
            apart[at] = apart[at - 1];
            nearest[at] = nearest[at - 1];
        }
        apart[at] = squares;
        nearest[at] = foe;
    }
    float hit_point_prices[MOST_THREATS];
    for (int i = 0; i < min_of(situation->friends.count, MOST_THREATS); i++)
        hit_point_prices[i] = price_of_a_hit_point(situation, situation->friends.members[i]);
    float area_threat = 0;
    for (int i = 0; i < count; i++) {
        map->threats[i] = threat_of(map, nearest[i], hit_point_prices);
        map->has_ranged_danger |= map->threats[i].ranged > 0;
        area_threat += nearest[i]->has_area ? map->threats[i].ranged : 0;
    }
    map->threat_count = count;
    map->huddling = situation->weights->huddle * area_threat;
}

static void list_companions(DangerMap *map)
{
    const Force *friends = &map->situation->friends;
    map->companion_count = 0;
    for (int i = 0; i < friends->count && map->companion_count < MOST_COMPANIONS; i++) {
        const Combatant *friend = friends->members[i];
        bool near = friends->count <= MOST_COMPANIONS ||
                    squares_between(map->from, friend->seen.box) <= map->stride / 2;
        if (friend != map->situation->self && near)
            map->companions[map->companion_count++] = friend->seen.box;
    }
}

static void find_post(DangerMap *map)
{
    const Situation *situation = map->situation;
    CreatureId guarded = situation->style->guarded;
    map->has_post = situation->goals.has_post;
    map->post = situation->goals.post;
    if (guarded && guarded != situation->self->id && view_knows(situation->view, guarded)) {
        map->has_post = true;
        map->post = situation->all[guarded].seen.box;
    }
}

void draw_danger_map(DangerMap *map, Situation *situation, const Question *question)
{
    const Combatant *self = situation->self;
    const Creature *legs = view_legs(situation->view, question);
    map->situation = situation;
    map->from = legs->box;
    map->provokes = !moves_freely(legs) && !question->safely;
    map->stride =
        max_of(1, in_squares(max_of(best_speed(legs), view_own_block(situation->view)->speeds[MODE_WALK])));
    map->range = in_squares(min_of(fighting_feet(self), LONG_SHOT_FEET));
    map->caution = situation->weights->caution;
    map->keeps_away = in_squares(situation->style->keep_away_feet);
    map->lurks = self->profile->hides_cheaply && !fights_in_melee(self);
    map->has_ranged_danger = false;
    map->concentration = 0;
    map->hazard_count = map->aura_squares = 0;
    if (situation->style->tactics == TACTICS_COWER) {
        map->caution *= 4;
        map->range = FAR_AWAY;
        map->lurks = true;
        map->keeps_away = max_of(map->keeps_away, 4 * map->stride);
    }
    find_post(map);
    list_threats(map);
    list_companions(map);
}

/* How many attackers there is room for around a space. */
static float room_around(const DangerMap *map, Box box)
{
    int free = 4 * box.span + 4 - view_count_solid_around(map->situation->view, box);
    for (int i = 0; i < map->companion_count; i++)
        free -= squares_between(box, map->companions[i]) == 1;
    return greater(1, 0.75F * (float)free);
}

static float share_of_attention(const Weights *weights, const Threat *threat, int apart)
{
    apart = max_of(apart, threat->reach);
    if (threat->rival > threat->stride + threat->reach)
        return apart <= threat->rival ? 1 : weights->farther;
    if (apart == threat->rival)
        return threat->tied_share;
    if (apart < threat->rival)
        return weights->nearest;
    return threat->rival <= threat->reach ? weights->farther / 3 : weights->farther;
}

static float share_through_cover(Cover cover)
{
    static const float shares[] = {
        [COVER_NONE] = 1, [COVER_HALF] = 0.85F, [COVER_THREE_QUARTERS] = 0.6F, [COVER_TOTAL] = 0.35F};
    return shares[cover];
}

static bool is_overhead(const Threat *threat, Box box)
{
    return RARELY(box.z != threat->box.z) && !threat->flies &&
           abs(axis_offset(threat->box.z, box_height(threat->box), box.z, box_height(box))) > threat->reach;
}

Exposure exposure_at(const DangerMap *map, Box box, bool traced)
{
    const Situation *situation = map->situation;
    const Weights *weights = situation->weights;
    Exposure near = {0}, far = {0};
    float attackers = 0, even_share = 1 / (float)max_of(1, situation->friends.count);
    for (const Threat *threat = map->threats; threat < map->threats + map->threat_count; threat++) {
        int apart = squares_between(box, threat->box), walk = apart;
        Cover cover = traced && apart > 1 ? view_cover(situation->view, threat->box, box) : COVER_NONE;
        if (cover == COVER_TOTAL)
            walk += DETOUR_SQUARES;
        int beyond = is_overhead(threat, box) ? FAR_AWAY : walk - threat->stride - threat->reach;
        float share = share_of_attention(weights, threat, walk);
        if (beyond <= 0 && (threat->melee > threat->ranged || apart <= threat->reach)) {
            bool has_another = threat->rival <= threat->stride + threat->reach;
            near.damage += share * threat->melee;
            near.relief += share * (has_another ? threat->melee_relief : threat->ranged_relief);
            attackers += share * (threat->box.span > 1 ? 1.6F : 1);
            continue;
        }
        if (threat->ranged > 0 && apart <= threat->range + threat->stride) {
            float aimed = lesser(1, even_share * (apart < threat->rival ? 1.5F : 1));
            far.damage += aimed * threat->ranged * share_through_cover(cover);
            far.relief += aimed * threat->ranged_relief * share_through_cover(cover);
        }
        if (beyond > 0 && beyond <= threat->stride) {
            float soon = weights->later_danger * share * (1.25F - (float)beyond / (float)threat->stride);
            far.damage += soon * threat->melee;
            far.relief += soon * threat->melee_relief / 2;
        }
    }
    float fits = attackers > 1 ? lesser(1, room_around(map, box) / attackers) : 1;
    return (Exposure){fits * near.damage + far.damage, fits * near.relief + far.relief};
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

/* A creature that cannot fly has no way nearer to a foe above it. */
static int gap_to(const DangerMap *map, const Threat *threat, Box box)
{
    const Combatant *self = map->situation->self;
    if (RARELY(threat->box.z > box.z) && !self->seen.flies && threat->box.z - box.span >= map->range)
        return squares_across(box, threat->box) + 2 * map->stride;
    return squares_between(box, threat->box) - map->range;
}

/* The turns that it would lose in getting at a foe from there, less what its aura would do. */
static float worth_of_prospects(const DangerMap *map, Box box, bool traced)
{
    const Situation *situation = map->situation;
    const Weights *weights = situation->weights;
    const Threat *quarry = NULL;
    int gap = FAR_AWAY, nearest = FAR_AWAY;
    float worth = 0, turn = situation->self->turn_worth, stride = (float)map->stride;
    for (const Threat *threat = map->threats; threat < map->threats + map->threat_count; threat++) {
        int own_gap = gap_to(map, threat, box), apart = squares_between(box, threat->box);
        if (threat->is_quarry && own_gap < gap) {
            gap = own_gap;
            quarry = threat;
        }
        nearest = min_of(nearest, apart);
        worth += apart <= map->aura_squares ? threat->aura : 0;
    }
    if (nearest < map->keeps_away)
        worth -= (turn + situation->self->max_hp / 4) * (1 + (float)(map->keeps_away - nearest) / 2);
    if (!quarry)
        return worth;
    if (traced && view_cover(situation->view, quarry->box, box) == COVER_TOTAL) {
        gap = max_of(0, gap) + DETOUR_SQUARES;
        worth += map->lurks ? weights->lurking * turn : 0;
    }
    float moves = greater(0, (float)gap / stride);
    return worth - turn * (weights->closeness * lesser(1, moves) + weights->progress * greater(0, moves - 1));
}

static float worth_of_company(const DangerMap *map, Box box)
{
    enum { HUDDLED_SQUARES = 2, USEFUL_SQUARES = 6, LEASH_SQUARES = 1 };
    const Situation *situation = map->situation;
    float worth = 0, turn = situation->self->turn_worth;
    int nearest = map->companion_count ? FAR_AWAY : 0;
    for (int i = 0; i < map->companion_count; i++) {
        int apart = squares_between(box, map->companions[i]);
        nearest = min_of(nearest, apart);
        worth -= apart <= HUDDLED_SQUARES ? map->huddling : 0;
    }
    worth -= situation->weights->company * turn * (float)max_of(0, nearest - USEFUL_SQUARES) / USEFUL_SQUARES;
    if (map->has_post) {
        int leash = situation->style->guarded ? LEASH_SQUARES : map->stride / 2;
        worth -= 2 * turn * (float)max_of(0, squares_between(box, map->post) - leash) / (float)map->stride;
    }
    return worth;
}

float worth_of_ending_at(const DangerMap *map, Box box, bool traced)
{
    float worth = worth_of_prospects(map, box, traced) + worth_of_company(map, box) -
                  price_of_exposure(map, exposure_at(map, box, traced));
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        if (hazard->staying != 0 && view_region_reaches(map->situation->view, &hazard->region, box))
            worth += hazard->staying;
    }
    return worth;
}

float price_of_opportunities(const DangerMap *map, Box from, Box to)
{
    float price = 0;
    for (const Threat *threat = map->threats; threat < map->threats + map->threat_count; threat++) {
        if (squares_between(from, threat->box) <= threat->reach &&
            squares_between(to, threat->box) > threat->reach)
            price += threat->opportunity;
    }
    return price;
}

/* Along the straight line. */
float price_of_crossing(const DangerMap *map, Box from, Box to)
{
    const View *view = map->situation->view;
    Point way = point_minus(corner_of(to), corner_of(from));
    float price = 0;
    for (const Hazard *hazard = map->hazards; hazard < map->hazards + map->hazard_count; hazard++) {
        if (hazard->entering >= 0 && hazard->stepping >= 0)
            continue;
        bool entered = view_region_reaches(view, &hazard->region, from);
        for (int step = 1; step <= longest_axis(way); step++) {
            if (!view_region_reaches(view, &hazard->region,
                                     box_at(square_along(corner_of(from), way, step), from.span)))
                continue;
            price -= hazard->stepping + (entered ? 0 : hazard->entering);
            entered = true;
        }
    }
    return price;
}

bool has_a_foe_beside(const DangerMap *map, Box box)
{
    for (const Threat *threat = map->threats; threat < map->threats + map->threat_count; threat++) {
        if (squares_between(box, threat->box) <= 1 && map->situation->all[threat->id].vigour > 0)
            return true;
    }
    return false;
}

float patience_of(const DangerMap *map)
{
    enum { PATIENT_ROUNDS = 2, LAST_PATIENT_ROUND = 8 };
    const Situation *situation = map->situation;
    const Combatant *self = situation->self;
    if (situation->style->tactics == TACTICS_COWER || map->keeps_away || self->stakes > 0 ||
        situation->goals.only_to_last)
        return 1;
    float others = greater(0, 1 - self->threat / situation->friends.threat);
    float waited =
        (float)(view_round(situation->view) - PATIENT_ROUNDS) / (LAST_PATIENT_ROUND - PATIENT_ROUNDS);
    return lesser(1, 1.3F * others + (map->concentration > 0 ? 0.4F : 0)) * between(1 - waited, 0, 1);
}

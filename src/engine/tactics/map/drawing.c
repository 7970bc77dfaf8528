/* Draws the map of danger from the situation. */
#include "engine/tactics/map/danger.h"

enum { MOST_RIVALS = 8 };

/* The creature's friends, as other targets for its foes. */
typedef struct {
    int count;
    Box boxes[MOST_RIVALS];
    float prices[MOST_RIVALS]; /* of a point of a foe's usual damage that is aimed at each */
    float mean_price;
    float own_share; /* of a foe's usual damage that would get through to the creature itself */
} Rivals;

static int in_squares(int feet)
{
    return feet / FEET_PER_SQUARE;
}

static Lanes in_lanes(int number)
{
    return lanes_of((float)number);
}

static void set_space(Space *space, Box box, Box own)
{
    space->west = in_lanes(box.x - own.span + 1);
    space->east = in_lanes(box.x + box.span - 1);
    space->north = in_lanes(box.y - own.span + 1);
    space->south = in_lanes(box.y + box.span - 1);
    space->bottom = box.z - own.span + 1;
    space->top = box.z + box_height(box) - 1;
}

/* How much of the foes' damage gets through to a friend, beside the side's average. */
static float share_taken_by(const Situation *situation, const Combatant *friend)
{
    int to_hit = situation->foes.count ? situation->foes.members[0]->to_hit : 0;
    return view_exposure_of(situation->view, friend->id) * usual_hit_chance(to_hit, friend->ac) /
           usual_hit_chance(to_hit, situation->friends.ac);
}

/* In a host, only the friends that are near. */
static void list_rivals(DangerMap *map, Rivals *rivals)
{
    const Situation *situation = map->situation;
    const Force *friends = &situation->friends;
    float total = 0;
    rivals->count = 0;
    rivals->own_share = share_taken_by(situation, situation->self);
    for (int i = 0; i < friends->count && rivals->count < MOST_RIVALS; i++) {
        const Combatant *friend = friends->members[i];
        bool near =
            friends->count <= MOST_RIVALS || squares_between(map->from, friend->seen.box) <= map->stride / 2;
        if (friend == situation->self || !near)
            continue;
        int at = rivals->count++;
        rivals->boxes[at] = friend->seen.box;
        rivals->prices[at] = price_of_a_hit_point(situation, friend) * share_taken_by(situation, friend);
        total += rivals->prices[at];
        set_space(&map->companions[at], friend->seen.box, map->from);
    }
    map->companion_count = rivals->count;
    rivals->mean_price = total / (float)max_of(1, rivals->count);
}

static void set_attention(const DangerMap *map, const Rivals *rivals, int index, float vigour, Threat *threat)
{
    const Weights *weights = map->situation->weights;
    const Combatant *foe = map->foes[index];
    int reach = (int)threat->reach[0], rival = FAR_AWAY;
    float tied = 0, tied_price = 0;
    for (int i = 0; i < rivals->count; i++) {
        int apart = max_of(reach, squares_between(foe->seen.box, rivals->boxes[i]));
        if (apart < rival) {
            rival = apart;
            tied = tied_price = 0;
        }
        if (apart == rival) {
            tied++;
            tied_price += rivals->prices[i];
        }
    }
    bool has_another = (float)rival <= threat->lunge[0];
    threat->rival = in_lanes(rival);
    threat->if_nearer = lanes_of(has_another ? weights->nearest : 1);
    threat->if_tied = lanes_of(has_another ? 1 / (1 + tied) : 1);
    threat->if_farther = lanes_of(rival <= reach ? weights->farther / 3 : weights->farther);
    /* One who would drop at the first blow draws no more than that from its friends. */
    float drawn = vigour * lesser(1, 2 * map->situation->self->hp / foe->threat);
    threat->ranged_relief = lanes_of(drawn * foe->ranged * rivals->mean_price);
    threat->melee_relief =
        lanes_of(has_another ? drawn * foe->melee * tied_price / tied : threat->ranged_relief[0]);
}

static float quarry_offset(const DangerMap *map, const Combatant *foe)
{
    const Situation *situation = map->situation;
    bool singled_out = situation->prey || situation->foes.members[0]->stakes > 0;
    if (singled_out && foe != situation->foes.members[0])
        return FAR_AWAY;
    if (RARELY(lies_asleep(&foe->seen)) && !lies_asleep(&situation->foes.members[0]->seen))
        return FAR_AWAY;
    bool is_above_reach =
        !situation->self->seen.flies && foe->seen.box.z - map->from.z - map->from.span >= map->range;
    return (float)(is_above_reach ? 2 * map->stride : -map->range);
}

static void set_threat(DangerMap *map, const Rivals *rivals, int index)
{
    const Situation *situation = map->situation;
    const Combatant *foe = map->foes[index];
    Threat *threat = &map->threats[index];
    int reach = in_squares(foe->reach_feet), stride = in_squares(foe->speed_feet);
    float vigour = 0.15F + 0.85F * foe->vigour;
    if (foe->seen.conditions & BIT(PRONE))
        stride /= 2;
    set_space(&threat->space, foe->seen.box, map->from);
    threat->reach = in_lanes(reach);
    threat->lunge = in_lanes(reach + stride);
    threat->height = foe->seen.flies ? FAR_AWAY : reach;
    threat->shoots = foe->ranged > 0;
    threat->aura = 0;
    threat->closes_from = in_lanes(foe->melee > foe->ranged ? reach + stride : reach);
    threat->shoots_from = in_lanes(in_squares(foe->range_feet) + stride);
    threat->per_stride = lanes_of(stride ? 1 / (float)stride : FAR_AWAY);
    threat->melee = lanes_of(rivals->own_share * vigour * foe->melee);
    threat->ranged = lanes_of(rivals->own_share * vigour * foe->ranged);
    threat->bulk = lanes_of(foe->seen.box.span > 1 ? 1.6F : 1);
    threat->hinders = foe->vigour > 0;
    threat->quarry = lanes_of(quarry_offset(map, foe));
    float blow = rivals->own_share * (foe->is_compelled ? 1 : vigour) * foe->melee / foe->attacks;
    threat->opportunity = map->provokes && foe->seen.can_react ? blow : 0;
    set_attention(map, rivals, index, vigour, threat);
    map->has_ranged_danger |= foe->ranged > 0;
    map->huddling += foe->has_area ? situation->weights->huddle * threat->ranged[0] : 0;
    if (!foe->seen.flies && foe->melee > foe->ranged)
        map->safe_height = max_of(map->safe_height, foe->seen.box.z + foe->seen.box.span + reach);
}

/* The nearest foes, and always the one that is first in line. */
static void list_foes(DangerMap *map)
{
    const Force *foes = &map->situation->foes;
    int apart[MOST_THREATS], count = 0;
    for (int i = 0; i < foes->count; i++) {
        int squares =
            i == 0 && foes->count > MOST_THREATS ? 0 : squares_between(map->from, foes->members[i]->seen.box);
        if (count == MOST_THREATS && squares >= apart[count - 1])
            continue;
        count = min_of(count + 1, MOST_THREATS);
        int at = count - 1;
        for (; at > 0 && apart[at - 1] > squares; at--) {
            apart[at] = apart[at - 1];
            map->foes[at] = map->foes[at - 1];
        }
        apart[at] = squares;
        map->foes[at] = foes->members[i];
    }
    map->threat_count = count;
}

/* A pack that no friend stands in is a target for those with an area who act before it does. */
static float price_of_spoiling(const DangerMap *map)
{
    enum { A_PACK = 3 };
    const Situation *situation = map->situation;
    float waiting = 0;
    if (map->threat_count < A_PACK || !fights_in_melee(situation->self))
        return 0;
    for (int i = 0; i < situation->friends.count; i++) {
        const Combatant *friend = situation->friends.members[i];
        if (friend != situation->self && friend->has_area &&
            view_acts_before(situation->view, friend->id, map->foes[1]->id))
            waiting += friend->vigour * friend->turn_worth;
    }
    return situation->weights->spoiling * waiting / A_PACK;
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

/* A foe that a warrior turns from is free to go for the warrior's friends. */
static bool holds_the_line(const DangerMap *map)
{
    const Situation *situation = map->situation;
    const Combatant *self = situation->self;
    return fights_in_melee(self) && !self->seen.flies && !map->keeps_away && 3 * self->hp > self->max_hp &&
           !situation->prey && !situation->goals.count && !situation->style->guarded;
}

/* A shooter takes a light blow to get clear, and a flier a scratch to get aloft. A warrior stays. */
static float blow_borne_by(const View *view, const Combatant *self)
{
    if (self->seen.concentrates &&
        view_began_concentrating_now(view)) /* It would risk what it has just cast. */
        return self->hp / 10;
    if (!fights_in_melee(self))
        return self->hp / 3;
    return self->seen.flies ? self->hp / 10 : 0;
}

void draw_danger_map(DangerMap *map, Situation *situation, const Question *question)
{
    const View *view = situation->view;
    const Combatant *self = situation->self;
    const Creature *legs = view_legs(view, question);
    map->situation = situation;
    map->from = legs->box;
    map->provokes = !moves_freely(legs) && !question->safely;
    map->stride = max_of(1, in_squares(max_of(best_speed(legs), view_own_block(view)->speeds[MODE_WALK])));
    map->range = in_squares(min_of(fighting_feet(self), LONG_SHOT_FEET));
    map->frailty = frailty_of(situation, self);
    map->caution = situation->weights->caution;
    map->urgency = 1;
    map->keeps_away = in_squares(situation->style->keep_away_feet);
    map->lurks = self->profile->hides_cheaply && !fights_in_melee(self);
    map->has_ranged_danger = false;
    map->has_cover = view_could_have_cover(view);
    map->concentration = map->huddling = 0;
    map->hazard_count = map->aura_squares = map->safe_height = 0;
    if (situation->style->tactics == TACTICS_COWER) {
        map->caution *= 4;
        map->range = FAR_AWAY;
        map->lurks = true;
        map->keeps_away = max_of(map->keeps_away, 4 * map->stride);
    }
    map->range = max_of(map->range, map->keeps_away);
    map->deserting = holds_the_line(map) ? situation->weights->deserting * self->turn_worth : 0;
    Rivals rivals;
    find_post(map);
    map->blow_borne = blow_borne_by(view, self);
    map->is_driven = map->has_post || map->keeps_away || self->stakes > 0;
    list_foes(map);
    list_rivals(map, &rivals);
    map->spoiling = price_of_spoiling(map);
    for (int i = 0; i < map->threat_count; i++)
        set_threat(map, &rivals, i);
    map->safe_height = max_of(0, min_of(map->safe_height, view_board(view)->ceiling - map->from.span));
}

void shorten_range(DangerMap *map, int squares)
{
    map->range = min_of(map->range, squares);
    for (int i = 0; i < map->threat_count; i++)
        map->threats[i].quarry = lanes_of(quarry_offset(map, map->foes[i]));
}

#include "engine/tactics/value/zones.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/assess/harm.h"
#include "engine/tactics/value/barriers.h"
#include "engine/tactics/value/duration.h"
#include "engine/tactics/value/steps.h"
#include "engine/tactics/value/triggers.h"

/* A zone as it would lie. */
typedef struct {
    const Estimate *estimate;
    const Lasting *lasting;
    Region region;
    Extent extent;
    float rounds;
    bool is_new;  /* so that what it does as it is laid is still to come */
    int sought;   /* foes outside it that have been counted on its following them */
    bool follows; /* its maker can take it to the foes at little cost */
} Layout;

static float price_of_waking_inside(const Estimate *inside, const Lasting *lasting)
{
    const Sighting *seen = &inside->target->seen;
    if (!seen->foe || !seen->conditions || !triggers_deal_damage(content_in(inside), lasting->triggers))
        return 0;
    return price_of_waking(inside);
}

/* A foe's zone that spares it only while its maker cannot see it. */
static bool may_come_into_view(const Estimate *inside, const Lasting *lasting)
{
    return inside->by_foe && inside->target == inside->situation->self &&
           !(inside->target->seen.conditions & BIT(INVISIBLE)) &&
           asks_for(content_in(inside), lasting->affects, PREDICATE_seen);
}

static ZoneWorth work_out_zone_worth(const Estimate *estimate, const Lasting *lasting, CreatureId who)
{
    ZoneWorth worth = {0};
    Estimate inside = turned_to(estimate, who);
    if (!inside.target->seen.fighting && inside.target->seen.foe) {
        worth.waking = price_of_waking_inside(&inside, lasting);
        worth.at_first = -worth.waking;
        return worth;
    }
    if (!view_zone_would_take(estimate->view, &inside.use, lasting) && !may_come_into_view(&inside, lasting))
        return worth;
    inside.later = true;
    inside.zone = NULL;
    bool spares_maker =
        who == estimate->use.source && node_of(estimate, lasting->area)->area.shape == SHAPE_EMANATION &&
        !is_flagged(lasting, LASTING_STAYS) && feature_in(estimate)->aiming.choose != CHOOSE_ALLIES;
    const Moment moments[] = {WHEN_START, WHEN_TURN_START, WHEN_TURN_END, WHEN_ENTERS, WHEN_STEPS};
    float *const totals[] = {&worth.at_first, &worth.at_turn_start, &worth.at_turn_end, &worth.entering,
                             &worth.stepping};
    FOR_NODES (trigger, content_in(estimate), lasting->triggers) {
        if (spares_maker)
            break;
        bool known = false;
        float once = 0;
        for (int i = 0; i < COUNT_OF(moments); i++) {
            if (!has_moment(trigger->trigger.moments, moments[i]))
                continue;
            once = known ? once : worth_of_running(&inside, trigger, moments[i]);
            known = true;
            *totals[i] += once;
        }
    }
    if (worth.at_first + worth.at_turn_start + worth.at_turn_end + worth.entering > 0)
        worth.waking = price_of_waking_inside(&inside, lasting);
    if (worth.waking > 0 && !inside.target->seen.can_act) /* Its wounds would not make up for that. */
        return (ZoneWorth){.at_first = -worth.waking, .waking = worth.waking};
    worth.at_first -= worth.waking;

    /* A fallen friend would come round inside it. */
    if (inside.target->seen.status == STATUS_DYING && !estimate->by_foe &&
        feature_in(estimate)->derived.hostile)
        worth.at_first -= inside.target->turn_worth;
    if ((lasting->conditions || lasting->modifiers) && inside.target->seen.fighting) {
        WordSet conditions = lasting->conditions & ~immunities_in(&inside);
        worth.ongoing = worth_of_leverage(&inside, leverage_of(&inside, conditions, lasting->modifiers, true),
                                          (Duration){1, 1});
    }
    return worth;
}

/* It is the same wherever the zone is put, so within a decision it is worked out once. */
static ZoneWorth zone_worth(const Estimate *estimate, const Lasting *lasting, CreatureId who)
{
    Thought *thought = estimate->thought;
    int level = estimate->use.casting.spell ? estimate->use.casting.level : 0;
    unsigned at = ((unsigned)lasting->area * 11 + (unsigned)who) % KEPT_ZONE_WORTHS;
    level = 2 * level + estimate->by_foe;
    if (!(thought->kept_zones >> at & 1) || thought->zone_worths[at].lasting != lasting ||
        thought->zone_worths[at].who != who || thought->zone_worths[at].level != level) {
        ZoneWorth worth = work_out_zone_worth(estimate, lasting, who);
        thought->kept_zones |= UINT64_C(1) << at;
        thought->zone_worths[at].lasting = lasting;
        thought->zone_worths[at].who = who;
        thought->zone_worths[at].level = level;
        thought->zone_worths[at].worth = worth;
    }
    return thought->zone_worths[at].worth;
}

static float each_round(ZoneWorth worth)
{
    return worth.at_turn_start + worth.at_turn_end + worth.ongoing;
}

float worth_of_being_inside(const Estimate *estimate, const Lasting *lasting, CreatureId who)
{
    ZoneWorth worth = zone_worth(estimate, lasting, who);
    const Combatant *creature = combatant(estimate->situation, who);
    bool hinders =
        is_flagged(lasting, LASTING_DIFFICULT) || lasting->slow || lasting->blocks || lasting->obscured;
    float hindered = hinders ? creature->turn_worth * (creature->seen.foe ? 0.1F : -0.1F) : 0;
    return worth.at_first + each_round(worth) + 2 * worth.stepping + worth.entering / 2 + hindered;
}

/* The turns that rough ground costs one who has so many squares of it to cross. */
static float worth_of_slowing(const Layout *layout, const Combatant *who, int squares)
{
    const Lasting *lasting = layout->lasting;
    int extra = lasting->slow ? lasting->slow - 1 : is_flagged(lasting, LASTING_DIFFICULT);
    if (!extra || who->seen.flies || !who->speed_feet || !fights_in_melee(who))
        return 0;
    float turns =
        lesser(layout->rounds, (float)(extra * squares * FEET_PER_SQUARE) / (float)(2 * who->speed_feet));
    float lost = turns * who->turn_worth * (1 - who->ranged / who->threat);
    return who->seen.foe ? lost : -lost * layout->estimate->situation->weights->zone_in_way;
}

/* The way from a creature to the square from which it would strike at an opponent. */
typedef struct {
    int squares_inside;
    bool ends_inside;
} Crossing;

static bool is_inside(const Layout *layout, Box box)
{
    return extents_meet(layout->extent, extent_around(box, 0)) &&
           view_region_reaches(layout->estimate->view, &layout->region, box);
}

static Crossing crossing_of(const Layout *layout, const Combatant *who, const Combatant *opponent)
{
    enum { FARTHEST_FOLLOWED = 16 };
    Box from = who->seen.box;
    Point way = box_offset(from, opponent->seen.box);
    int steps = longest_axis(way) - who->reach_feet / FEET_PER_SQUARE;
    Crossing crossing = {0};
    if (!extents_meet(layout->extent, extent_between(from, opponent->seen.box, from.span)))
        return crossing;
    for (int step = steps > 0 ? 1 : 0; step <= clamp(steps, 0, FARTHEST_FOLLOWED); step++) {
        Box box = box_at(square_along(corner_of(from), way, step), from.span);
        crossing.ends_inside = is_inside(layout, box);
        crossing.squares_inside += crossing.ends_inside && step;
    }
    return crossing;
}

static bool is_easily_skirted(const Region *region)
{
    enum { FEET_ACROSS = 20 };
    bool is_round = region->area.shape == SHAPE_SPHERE || region->area.shape == SHAPE_CYLINDER;
    return region->area.size * (is_round ? 2 : 1) <= FEET_ACROSS;
}

static float chance_to_stay(const Layout *layout, const Combatant *who, bool must_fight_there,
                            float worth_there)
{
    const Weights *weights = layout->estimate->situation->weights;
    bool welcome = who->seen.foe ? worth_there < 0 : worth_there > 0;
    bool is_pinned = !who->seen.foe && !welcome && who->nearest_feet <= FEET_PER_SQUARE;
    if (!who->speed_feet || !who->seen.fighting || !who->seen.can_act || is_pinned)
        return 0.9F;
    if (welcome && !who->seen.foe &&
        layout->region.area.shape != SHAPE_EMANATION) /* Friends go where the fight takes them. */
        return weights->zone_lingers;
    if (welcome || (layout->follows && who->seen.foe))
        return must_fight_there || welcome ? 0.85F : 0.6F;
    if (is_easily_skirted(&layout->region))
        return weights->zone_lingers;
    return must_fight_there ? weights->zone_stays : weights->zone_lingers;
}

/* A friend whose foe stands by the zone must either bear it or give that foe up. */
static float worth_for_brawling_friend(const Layout *layout, const Combatant *friend, ZoneWorth worth)
{
    enum { FOES_LOOKED_AT = 4 };
    const Situation *situation = layout->estimate->situation;
    int count = min_of(situation->foes.count, FOES_LOOKED_AT);
    float total = 0, shares = 0;
    for (int i = 0; i < count; i++) {
        const Combatant *foe = situation->foes.members[i];
        int remoteness = 1 + squares_between(friend->seen.box, foe->seen.box) / 3;
        float share = 1 / (float)remoteness;
        Crossing crossing = crossing_of(layout, friend, foe);
        float harm =
            crossing.squares_inside ? worth.entering + (float)crossing.squares_inside * worth.stepping : 0;
        harm += crossing.ends_inside ? each_round(worth) * layout->rounds : 0;
        float given_up = -friend->turn_worth * layout->rounds * 0.4F;
        total += share * (greater(lesser(0, harm), given_up) * situation->weights->zone_in_way +
                          worth_of_slowing(layout, friend, crossing.squares_inside));
        shares += share;
    }
    return shares > 0 ? total / shares : 0;
}

static float worth_for(Layout *layout, const Combatant *who)
{
    const Estimate *estimate = layout->estimate;
    const Situation *situation = estimate->situation;
    bool inside = is_inside(layout, who->seen.box);
    bool brawls = who->in_play && who->nearest && fights_in_melee(who) && who->speed_feet;
    Crossing crossing =
        brawls && who->seen.foe ? crossing_of(layout, who, &situation->all[who->nearest]) : (Crossing){0};
    bool sought = layout->follows && who->seen.foe &&
                  squares_between(layout->region.origin, who->seen.box) * FEET_PER_SQUARE <=
                      layout->region.area.size + situation->self->speed_feet;
    if (!inside && !crossing.squares_inside && !sought && !(brawls && !who->seen.foe))
        return 0;
    ZoneWorth worth = zone_worth(estimate, layout->lasting, who->id);
    if (RARELY(worth.waking > 0) && !who->seen.can_act)
        return inside ? -worth.waking : 0;
    float rounds = who->seen.foe ? lesser(layout->rounds, who->rounds + 0.5F) : layout->rounds;
    float stays = chance_to_stay(layout, who, crossing.ends_inside, each_round(worth));
    float turns_begun_inside = rounds_kept(stays, rounds);
    float staying = turns_begun_inside * each_round(worth);
    float comes_on = who->ranged > 0.75F * who->melee ? 0.4F : 1; /* It may as well shoot from where it is. */
    float total = 0;
    if (inside) {
        total += (layout->is_new ? worth.at_first : 0) + staying -
                 (1 - stays) * (turns_begun_inside * worth.at_turn_end + worth.ongoing / 2);
        if (crossing.ends_inside || brawls)
            total += comes_on * worth.stepping * (float)(crossing.squares_inside + 1);
        else if (each_round(worth) != 0) /* It has a reason to leave. */
            total += 2 * worth.stepping;
    } else if (crossing.squares_inside) {
        float crossed = comes_on * (worth.entering + (float)crossing.squares_inside * worth.stepping);
        if (is_easily_skirted(&layout->region))
            crossed /= 4;
        total +=
            situation->weights->zone_crossed * (crossing.ends_inside ? greater(crossed, staying) : crossed);
    } else if (sought) {
        total += staying / (float)(2 + layout->sought++); /* It cannot go after them all. */
    }
    if (!who->seen.foe && inside && layout->is_new && !estimate->by_foe && total < 0)
        total *= situation->weights->friendly_fire;
    if (!who->seen.foe)
        return total + (brawls && !layout->follows ? worth_for_brawling_friend(layout, who, worth) : 0);
    /* No zone does more to a foe than to remove it. */
    float all_of_it = who->hp * who->hp_worth + who->turn_worth * rounds;
    return lesser(total + worth_of_slowing(layout, who, crossing.squares_inside), all_of_it);
}

static bool is_cheap_to_move(const Estimate *estimate, const Lasting *lasting)
{
    for (FeatureRef ref = lasting->first_action; ref < lasting->first_action + lasting->action_count; ref++) {
        const Feature *lent = content_feature(content_in(estimate), ref);
        if (lent->steps && node_of(estimate, lent->steps)->kind == STEP_move_zone &&
            lent->cost != COST_ACTION)
            return true;
    }
    return false;
}

static bool bears_on_creatures(const Lasting *lasting)
{
    return lasting->triggers || lasting->conditions || lasting->modifiers || lasting->slow ||
           is_flagged(lasting, LASTING_DIFFICULT);
}

/* What it does on its maker's turns, and what it lets its maker do. */
static float worth_to_maker(const Layout *layout, const Node *step)
{
    const Lasting *lasting = layout->lasting;
    if (!view_knows(layout->estimate->view, layout->estimate->use.source))
        return 0;
    Estimate maker = turned_to(layout->estimate, layout->estimate->use.source);
    float total = 0, later_rounds = greater(0, layout->rounds - 1);
    maker.zone = layout->is_new ? step : NULL;
    maker.offense = 0;
    if (lasting->action_count && !maker.target->seen.foe)
        total += worth_of_lent_features(&maker, lasting, (Duration){later_rounds, later_rounds});
    maker.later = true;
    FOR_NODES (trigger, content_in(&maker), lasting->triggers) {
        if (has_moment(trigger->trigger.moments, WHEN_SOURCE_TURN_END))
            total += rounds_kept(0.5F, layout->rounds) * worth_of_steps(&maker, trigger->trigger.steps);
        else if (has_moment(trigger->trigger.moments, WHEN_SOURCE_TURN_START))
            total += rounds_kept(0.5F, later_rounds) * 0.6F * worth_of_steps(&maker, trigger->trigger.steps);
    }
    return total + 0.3F * worth_of_steps(&maker, lasting->on_end);
}

/* A later step of the spell may set an early end to it. */
static bool may_be_cut_short(const Estimate *estimate, NodeRef steps)
{
    FOR_NODES (step, content_in(estimate), steps) {
        if (step->kind == STEP_effect && step->lasting.until && has_an_end(estimate, step->lasting.on_end))
            return true;
        if (step->kind == STEP_if && may_be_cut_short(estimate, step->branch.then))
            return true;
    }
    return false;
}

static float worth_of_layout(Layout *layout, const Node *step)
{
    const Estimate *estimate = layout->estimate;
    Situation *situation = estimate->situation;
    const Lasting *lasting = layout->lasting;
    float total = 0;
    find_contacts(situation);
    layout->extent = region_extent(&layout->region);
    layout->rounds = rounds_of_upkeep(estimate, lasting);
    layout->follows = (layout->region.area.shape == SHAPE_EMANATION && !is_flagged(lasting, LASTING_STAYS)) ||
                      is_cheap_to_move(estimate, lasting);
    if (bears_on_creatures(lasting)) {
        FOR_LISTED (id, &situation->known) {
            if (situation->all[id].seen.touchable && !situation->all[id].seen.object)
                total += worth_for(layout, &situation->all[id]);
        }
    }
    /* What it gains by following the foes is in both of these. */
    float overlap = total > 0 && is_cheap_to_move(estimate, lasting) ? 0.5F : 0;
    return total + worth_of_barrier(estimate, lasting, &layout->region, layout->rounds) +
           (1 - overlap) * worth_to_maker(layout, step);
}

/* Two of the same spell do not add up. */
static float share_beyond_its_like(const Layout *layout, const Node *step)
{
    const View *view = layout->estimate->view;
    float share = 1;
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        if (node_of(layout->estimate, zone->node) != step)
            continue;
        Region region = view_zone_region(view, zone);
        if (region_holds(&region, layout->region.aim))
            return 0;
        if (extents_meet(region_extent(&region), layout->extent))
            share = 1.0F / 3;
    }
    return share;
}

float worth_of_zone_step(Estimate *estimate, const Node *step)
{
    const Lasting *lasting = &step->lasting;
    bool on_target = is_flagged(lasting, LASTING_ON_TARGET);
    if ((estimate->zones_are_laid && !on_target) || view_is_under(estimate->view, NOBODY, step))
        return 0;
    estimate->zone = step;
    if (estimate->later && !on_target) /* where it would lie cannot be known yet */
        return worth_of_being_inside(estimate, lasting, estimate->use.target) *
               rounds_of_upkeep(estimate, lasting) / 2;
    Layout layout = {.estimate = estimate, .lasting = lasting, .is_new = true};
    layout.region = view_place_zone(estimate->view, &estimate->use, lasting);
    float worth = worth_of_layout(&layout, step);
    if (worth > 0 && may_be_cut_short(estimate, feature_in(estimate)->steps))
        worth /= greater(2, layout.rounds);
    return worth > 0 ? worth * share_beyond_its_like(&layout, step) : worth;
}

float worth_of_zones_of(const Estimate *estimate, const Feature *feature)
{
    float total = 0;
    FOR_NODES (step, content_in(estimate), feature->steps) {
        Estimate once = *estimate;
        if (step->kind == STEP_zone && !is_flagged(&step->lasting, LASTING_ON_TARGET))
            total += worth_of_zone_step(&once, step);
    }
    return total;
}

float worth_of_running_zone(const Estimate *estimate, const Effect *zone)
{
    const Node *step = node_of(estimate, zone->node);
    Layout layout = {
        .estimate = estimate, .lasting = &step->lasting, .region = view_zone_region(estimate->view, zone)};
    return worth_of_layout(&layout, step);
}

/* Would the zone pass over that space on its way to the supposed point? */
static bool is_swept(const Estimate *estimate, const Effect *zone, Box box)
{
    Command partway = *estimate->use.command;
    Supposition use = estimate->use;
    Point way = point_minus(partway.point.at, zone->at);
    int squares = node_of(estimate, node_of(estimate, zone->node)->lasting.area)->area.size / FEET_PER_SQUARE;
    if (zone->bearer || !partway.point.given ||
        !extents_meet(extent_between(box_at(zone->at, 1), box_at(partway.point.at, 1), squares + 1),
                      extent_around(box, 0)))
        return false;
    use.command = &partway;
    for (int step = 1; step < longest_axis(way); step++) {
        partway.point.at = square_along(zone->at, way, step);
        Region region = view_zone_region_moved(estimate->view, zone, &use);
        if (view_region_reaches(estimate->view, &region, box))
            return true;
    }
    return false;
}

/* What the zone would do to those whom it has not reached yet, less what it would stop doing. */
float worth_of_moving_zone(const Estimate *estimate)
{
    const View *view = estimate->view;
    const Effect *zone = view_zone_in_use(view, &estimate->use);
    if (!zone || estimate->later)
        return 0;
    const Lasting *lasting = &node_of(estimate, zone->node)->lasting;
    Region before = view_zone_region(view, zone), after = view_zone_region_moved(view, zone, &estimate->use);
    float total = 0;
    FOR_LISTED (id, &estimate->situation->known) {
        Box box = estimate->situation->all[id].seen.box;
        bool is_in_it = view_region_reaches(view, &before, box);
        int change = view_region_reaches(view, &after, box) - is_in_it;
        if (!change && (is_in_it || !is_swept(estimate, zone, box)))
            continue;
        ZoneWorth worth = zone_worth(estimate, lasting, id);
        float escaped = (1 - estimate->situation->weights->zone_lingers) * worth.at_turn_end;
        total +=
            (float)change * (each_round(worth) - escaped) + (change >= 0 ? worth.entering - worth.waking : 0);
    }
    return total;
}

float worth_of_each_inside(const Estimate *estimate, const Node *step)
{
    const View *view = estimate->view;
    const Effect *zone = estimate->zone ? NULL : view_zone_in_use(view, &estimate->use);
    if (!zone && !estimate->zone)
        return 0;
    Region region = zone ? view_zone_region_moved(view, zone, &estimate->use)
                         : view_place_zone(view, &estimate->use, &estimate->zone->lasting);
    float total = 0;
    int left = step->branch.most ? step->branch.most : MAX_CREATURES;
    FOR_LISTED (id, &estimate->situation->known) {
        Estimate each = turned_to(estimate, id);
        if (left > 0 && view_region_reaches(view, &region, each.target->seen.box) &&
            view_holds(view, &each.use, step->branch.test)) {
            total += worth_of_steps(&each, step->branch.then);
            left--;
        }
    }
    return total;
}

static void add_aura(const Estimate *estimate, const Lasting *lasting, const Region *region, DangerMap *map)
{
    if (region->area.shape != SHAPE_EMANATION || !lasting->triggers)
        return;
    bool draws_it_on = false;
    for (int i = 0; i < map->threat_count; i++) {
        ZoneWorth worth = zone_worth(estimate, lasting, map->foes[i]->id);
        bool within =
            squares_between(map->from, map->foes[i]->seen.box) * FEET_PER_SQUARE <= region->area.size;
        float gain = 0.7F * each_round(worth) + (within ? 0 : worth.entering - worth.waking);
        map->threats[i].aura += gain;
        if (gain > 0 || worth.waking > 0)
            map->aura_squares = region->area.size / FEET_PER_SQUARE;
        draws_it_on |= gain > 0;
    }
    if (draws_it_on && !map->keeps_away)
        shorten_range(map, map->aura_squares);
}

static bool halves_speed(const Estimate *estimate, const Lasting *lasting)
{
    FOR_NODES (modifier, content_in(estimate), lasting->modifiers) {
        if (modifier->kind == MODIFIER_rule && modifier->modifier.value == RULE_SPEED_HALVED)
            return true;
    }
    return false;
}

/* One with little left has little to lose by the numbers, and still does not walk to its death. */
static void shun_if_deadly(const Situation *situation, Hazard *hazard)
{
    enum { LAST_CAREFUL_ROUND = 12, TIMES_AS_DEAR = 8 };
    const Combatant *self = situation->self;
    if (view_round(situation->view) > LAST_CAREFUL_ROUND)
        return;
    float deadly = 0.8F * price_of_wounds(situation, self, self->hp);
    if (-hazard->entering >= deadly)
        hazard->entering = TIMES_AS_DEAR * (hazard->entering - self->turn_worth);
    if (-hazard->staying >= deadly)
        hazard->staying -= 2 * self->turn_worth;
}

void add_zones_to_map(Thought *thought, DangerMap *map)
{
    static const float TURNS_IT_WOULD_STAY = 2.5F;
    const View *view = thought->view;
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        Estimate estimate;
        const Lasting *lasting = &content_node(view_content(view), zone->node)->lasting;
        if (!lasting->triggers && !lasting->conditions && !lasting->modifiers)
            continue;
        Region region = view_zone_region(view, zone);
        if (!extents_meet(region_extent(&region), extent_around(map->from, 2 * map->stride)))
            continue;
        start_effect_estimate(&estimate, thought, zone);
        if (zone->bearer == view->self) {
            add_aura(&estimate, lasting, &region, map);
        } else if (map->hazard_count < MOST_HAZARDS) {
            ZoneWorth worth = zone_worth(&estimate, lasting, view->self);
            Hazard hazard = {region,
                             region_extent(&region),
                             each_round(worth),
                             lesser(0, worth.entering),
                             lesser(0, worth.stepping),
                             is_flagged(lasting, LASTING_ONCE_A_TURN),
                             halves_speed(&estimate, lasting) && worth.entering < 0};
            shun_if_deadly(estimate.situation, &hazard);
            /* What keeps it there this turn will keep it there the next. */
            if ((hazard.staying < 0 || zone->source == view->self) && !zone->bearer &&
                view_region_reaches(view, &region, map->from))
                hazard.staying *= between(estimate.situation->rounds, 1, TURNS_IT_WOULD_STAY);
            if (hazard.staying != 0 || hazard.entering < 0 || hazard.stepping < 0)
                map->hazards[map->hazard_count++] = hazard;
        }
    }
}

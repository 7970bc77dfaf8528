/* The worth of what lasts: effects, zones and summons, and of ending them. */
#include "engine/content/offense.h"
#include "engine/rules/effects/effects.h"
#include "engine/tactics/estimate.h"

enum { USUAL_TURNS = 3 };

static int turns_lasting(const Lasting *lasting, int conditions)
{
    bool brief = lasting->until || conditions == BIT(PRONE) || lasting->ends_on || lasting->rounds == 1;
    return brief ? 1 : lasting->repeat_save || lasting->escape ? USUAL_TURNS - 1 : USUAL_TURNS;
}

/* At most moments the other party is the bearer's opponent. */
static int worth_of_trigger(const Estimate *estimate, const Node *trigger)
{
    static const MomentSet MEETINGS = BIT64(WHEN_HIT) | BIT64(WHEN_HITS) | BIT64(WHEN_ATTACKED) |
                                      BIT64(WHEN_ATTACKS) | BIT64(WHEN_TAKING_DAMAGE) | BIT64(WHEN_DAMAGED) |
                                      BIT64(WHEN_DEALS_DAMAGE) | BIT64(WHEN_TARGETED) | BIT64(WHEN_HITTING) |
                                      BIT64(WHEN_STRUCK);
    static const MomentSet RARE = BIT64(WHEN_DROPPING) | BIT64(WHEN_DIES) | BIT64(WHEN_FALLING) |
                                  BIT64(WHEN_CHECKS) | BIT64(WHEN_SLAIN) | BIT64(WHEN_HEALED);
    MomentSet moments = trigger->trigger.moments;
    CreatureId opponent = estimate->sighting.foe ? estimate->view->self : nearest_foe(estimate->view);
    Estimate then = turned_to(estimate, ((moments & MEETINGS) || trigger->trigger.others) && opponent
                                            ? opponent
                                            : estimate->use.target);
    then.use.self = estimate->use.target;
    then.use.moment = moments ? (Moment)__builtin_ctzll((uint64_t)moments) : WHEN_START;
    then.from_here = false;
    int share = !(moments & ~RARE) ? 5 : moments & MEETINGS ? 60 : 100;
    return percent(trigger->trigger.test ? 2 * share / 3 : share,
                   worth_of_steps(&then, trigger->trigger.steps));
}

static int worth_of_using(Estimate *estimate, FeatureRef lent)
{
    enum { LIKELY_FEET = 30 };
    return worth_of_best_use(estimate, lent, LIKELY_FEET);
}

/* An action that it lends takes the place of another, and a Bonus Action seldom does. */
static int worth_of_lent(const Estimate *estimate, const Lasting *lasting)
{
    enum { ONE_MORE_ATTACK = 50, A_REACTION = 10 };
    Estimate whoever = *estimate;
    int best = 0;
    whoever.use.target = NOBODY;
    for (FeatureRef ref = lasting->first_action; ref < lasting->first_action + lasting->action_count; ref++) {
        const Feature *lent = content_feature(view_content(estimate->view), ref);
        int worth = lent->grants ? turns_worth(estimate, lent->cost == COST_FREE ? ONE_MORE_ATTACK : 3)
                    : lent->timing.moments ? turns_worth(estimate, A_REACTION)
                                           : recalled(&whoever, ref, worth_of_using);
        best = max_of(best, lent->cost == COST_ACTION ? worth / 3 : worth);
    }
    return best;
}

/* Does a feature of the bearer's turn on it, as a bite does on a shape that can bite? */
static bool is_asked_about(const Estimate *estimate, const Lasting *lasting, NodeRef predicates)
{
    const Content *content = view_content(estimate->view);
    FOR_NODES (node, content, predicates) {
        if (node->kind == PREDICATE_under
                ? names_include(content, node->value, node_of(estimate, lasting->name)->name.key)
                : (node->kind == PREDICATE_any || node->kind == PREDICATE_all ||
                   node->kind == PREDICATE_not) &&
                      is_asked_about(estimate, lasting, node->value))
            return true;
    }
    return false;
}

static int worth_of_unlocking(const Estimate *estimate, const Lasting *lasting)
{
    int unlocked = 0, locked = 0;
    for (FeatureRef ref = 0; lasting->name && estimate->use.target == estimate->view->self &&
                             !estimate->use.casting.spell &&
                             (ref = view_next_of_sort(estimate->view, ref, FEATURES_ALL));) {
        const Feature *feature = content_feature(view_content(estimate->view), ref);
        if (feature->key == content_feature(view_content(estimate->view), estimate->use.command->with)->key ||
            !is_asked_about(estimate, lasting, feature->requirement))
            continue;
        bool forbids = node_of(estimate, feature->requirement)->kind == PREDICATE_not,
             holds = view_holds(estimate->view, &estimate->use, feature->requirement);
        unlocked += !forbids && !holds;
        locked += forbids && holds && feature->derived.rolls_attack;
    }
    return unlocked ? turns_worth(estimate, 100) + unlocked
           : locked ? -turns_worth(estimate, 100 * USUAL_TURNS)
                    : 0;
}

/* A foe is priced by its bulk. An ally's form must hit harder than it does, and may cost it its spells. */
static int worth_of_form(const Estimate *estimate, const Lasting *lasting)
{
    enum { A_CANTRIP = 300 };
    const Content *content = view_content(estimate->view);
    const Block *form = view_block_named(estimate->view, &estimate->use, lasting->become);
    const Creature *ally = view_ally(estimate->view, estimate->use.target);
    int padding = is_flagged(lasting, LASTING_FORM_HP) ? 100 * form->hp / 6 : 0;
    if (!form->hp || !ally)
        return form->hp ? help(estimate, turn_of(form->hp) - turn_of(estimate->sighting.hp) + padding) : 0;
    const Block *own = content_block(content, ally->block);
    int slots = 0;
    for (int level = 0; level < SLOT_LEVELS; level++)
        slots += ally->slots[level];
    int lost = own->cr != UNSET                     ? turn_of(own->hp) * (1 + !!own->legendary_uses)
               : slots > (ally->concentrating != 0) ? 4 * turn_of(own->hp)
                                                    : A_CANTRIP * (1 + own->level / 5);
    return percent(100, main_attack(content, form).damage) + padding -
           max_of(lost, percent(100, main_attack(content, own).damage));
}

static bool could_still_attack(const View *view)
{
    CreatureId foe = nearest_foe(view);
    return foe && !(view_self(view)->paid & BIT(COST_ACTION)) &&
           view_in_reach(view, foe, fighting_distance(view, foe));
}

/* So that it does not change from one shape or stance to another for ever. */
static bool has_another_option(const Estimate *estimate, CreatureId bearer)
{
    const Content *content = view_content(estimate->view);
    const Feature *feature = content_feature(content, estimate->use.command->with);
    for (const Effect *effect = NULL; feature->options.count > 1 && !feature->timing.moments &&
                                      (effect = view_next_effect(estimate->view, bearer, effect));) {
        if (content_feature(content, effect->feature)->key == feature->key &&
            effect->source == estimate->view->self)
            return true;
    }
    return false;
}

/* Sending the last foe away only puts the fight off. */
static bool only_delays(const Estimate *estimate, const Lasting *lasting)
{
    FOR_NODES (node, view_content(estimate->view), estimate->sighting.foe ? lasting->modifiers : 0) {
        if (node->kind == MODIFIER_rule && node->modifier.value == RULE_AWAY)
            return !is_flagged(lasting, LASTING_DEFEATS) &&
                   !view_next_foe(estimate->view, view_next_foe(estimate->view, NOBODY));
    }
    return false;
}

static bool cannot_take_the_form(const Estimate *estimate, const Lasting *lasting)
{
    const Creature *ally = lasting->become ? view_ally(estimate->view, estimate->use.target) : NULL;
    return ally && has_rule(ally, RULE_NO_SHAPESHIFT);
}

static int worth_of_lasting(Estimate *estimate, const Node *step, int conditions)
{
    const Lasting *lasting = &step->lasting;
    const View *view = estimate->view;
    int immunities = view_immunities(view, estimate->use.target);
    if ((view_is_under(view, estimate->use.target, step) &&
         !(is_flagged(lasting, LASTING_STACKS) && lasting->count)) ||
        (conditions && !(conditions & ~immunities)) || has_another_option(estimate, estimate->use.target) ||
        only_delays(estimate, lasting) || cannot_take_the_form(estimate, lasting) ||
        (is_flagged(lasting, LASTING_CONCENTRATION) && view_self(view)->concentrating))
        return 0;
    bool ends_first = lasting->until == UNTIL_THIS_TURN_ENDS || lasting->until == UNTIL_SOURCE_TURN_START ||
                      lasting->until == UNTIL_TARGET_TURN_START;
    bool turn_done = ends_first && estimate->use.question->kind == ASK_TURN && !could_still_attack(view);
    estimate->spent_rolls = ends_first && turn_done && estimate->use.target == view->self
                                ? ~(BIT(ROLL_ATTACKED) | BIT(ROLL_SAVE))
                                : 0;
    int share =
        share_of_conditions((conditions | lasting->also) & ~estimate->sighting.conditions & ~immunities) +
        (lasting->become && !estimate->sighting.foe ? 0 : share_of_modifiers(estimate, lasting->modifiers));
    if (estimate->sighting.conditions & BIT(INCAPACITATED))
        share /= 4;
    int each_turn = turns_worth(estimate, share), once = 0;
    FOR_NODES (trigger, view_content(view), lasting->triggers) {
        int *total = trigger->trigger.moments == BIT64(WHEN_START) ? &once : &each_turn;
        if (step->kind != STEP_zone ||
            !(trigger->trigger.moments & (BIT64(WHEN_SOURCE_TURN_START) | BIT64(WHEN_SOURCE_TURN_END))))
            *total = sum(*total, worth_of_trigger(estimate, trigger));
    }
    if (step->kind == STEP_zone)
        return sum(once, percent(50 * turns_lasting(lasting, conditions), each_turn));
    each_turn = sum(each_turn,
                    lasting->action_count && !estimate->sighting.foe ? worth_of_lent(estimate, lasting) : 0);
    each_turn = sum(each_turn, lasting->become ? worth_of_form(estimate, lasting) : 0);
    once += help(estimate, mean_of(estimate, lasting->max_hp) / 2) + worth_of_unlocking(estimate, lasting) +
            worth_of_steps(estimate, lasting->repeat_fail) / 3;
    return sum(once, turns_lasting(lasting, conditions) * each_turn);
}

/* Fog, walls and rough ground hinder a foe a little, and us as much. */
static int share_of_ground(const Lasting *lasting)
{
    return 5 * (is_flagged(lasting, LASTING_DIFFICULT) || lasting->slow) +
           5 * (lasting->obscured == OBSCURED_HEAVILY || is_flagged(lasting, LASTING_DARKNESS)) +
           (lasting->blocks & BIT(BARS_EXIT)                          ? 150
            : lasting->blocks & (BIT(BARS_ENTRY) | BIT(BARS_EFFECTS)) ? 5
                                                                      : 0);
}

static int worth_of_being_inside(Estimate *estimate, NodeRef zone)
{
    return worth_of_lasting(estimate, node_of(estimate, zone), node_of(estimate, zone)->lasting.conditions);
}

WORTH(zone)
{
    const Lasting *lasting = &step->lasting;
    const View *view = estimate->view;
    bool follows = node_of(estimate, lasting->area)->area.shape == SHAPE_EMANATION;
    if (view_is_under(view, NOBODY, step) || estimate->zone == step)
        return 0;
    estimate->zone = step;
    int total = (USUAL_TURNS - 1) * worth_of_lent(estimate, lasting);
    Estimate self = turned_to(estimate, view->self);
    bool own = follows && !lasting->triggers && view_holds(view, &self.use, lasting->affects);
    total = sum(total, own ? worth_of_lasting(&self, step, lasting->conditions) : 0);
    CreatureList list;
    list.count = 1;
    list.ids[0] = estimate->use.target;
    if (!is_flagged(lasting, LASTING_ON_TARGET))
        view_list_area(view, &estimate->use, lasting->area, lasting->affects, &list);
    for (int i = 0; i < list.count; i++) {
        Estimate each = turned_to(estimate, list.ids[i]);
        if (!own || list.ids[i] != view->self)
            total = sum(total, recalled(&each, node_ref(view_content(view), step), worth_of_being_inside) -
                                   turns_worth(&each, share_of_ground(lasting)));
    }
    FOR_NODES (trigger, view_content(view), lasting->triggers) {
        if (trigger->trigger.moments & (BIT64(WHEN_SOURCE_TURN_START) | BIT64(WHEN_SOURCE_TURN_END)))
            total = sum(total, worth_of_steps(estimate, trigger->trigger.steps));
    }
    return sum(total, worth_of_steps(estimate, lasting->on_end) / 2);
}

WORTH(each_inside)
{
    int total = 0, left = step->branch.most ? step->branch.most : MAX_CREATURES;
    FOR_KNOWN (id, estimate->view) {
        Estimate each = turned_to(estimate, id);
        bool inside = estimate->zone ? view_area_takes(each.view, &each.use, estimate->zone->lasting.area, 0)
                                     : view_zone_holds(each.view, &each.use);
        if (inside && view_holds(each.view, &each.use, step->branch.test) && left-- > 0)
            total = sum(total, worth_of_steps(&each, step->branch.then));
    }
    return total;
}

/* What the zone would do to those whom it has not reached yet. */
WORTH(move_zone)
{
    const Effect *zone = NULL;
    while ((zone = view_next_effect(estimate->view, NOBODY, zone)) && zone->serial != estimate->use.lender)
        continue;
    Command still = *estimate->use.command;
    still.point.given = false;
    int total = 0;
    for (CreatureId id = 0; zone && (id = view_next(estimate->view, id));) {
        Estimate each = turned_to(estimate, id);
        bool after = view_zone_holds(each.view, &each.use);
        each.use.command = &still;
        int change = after - view_zone_holds(each.view, &each.use);
        FOR_NODES (trigger, view_content(each.view),
                   change ? node_of(&each, zone->node)->lasting.triggers : 0)
            total = sum(total, change * worth_of_trigger(&each, trigger));
    }
    return total;
}

WORTH(summon)
{
    enum { CANNOT_FIGHT = -50 };
    const Lasting *lasting = &step->lasting;
    const Block *block = view_block_named(estimate->view, &estimate->use, lasting->summon);
    int hp = lasting->max_hp ? mean_of(estimate, lasting->max_hp) / 100 : block->hp;
    int number = lasting->number ? mean_of(estimate, lasting->number) : 100;
    bool renewed = view_is_under(estimate->view, NOBODY, step) && !is_flagged(lasting, LASTING_AT_TARGET);
    FOR_KNOWN (id, estimate->view)
        renewed |= has_another_option(estimate, id);
    if (!hp || renewed || share_of_modifiers(estimate, lasting->modifiers) < CANNOT_FIGHT)
        return 0;
    return percent(number, USUAL_TURNS * turn_of(hp));
}

static int worth_of_ending(const Estimate *estimate, const Effect *effect)
{
    const Lasting *lasting = &node_of(estimate, effect->node)->lasting;
    int share = share_of_conditions(effect->conditions) + share_of_modifiers(estimate, lasting->modifiers);
    if (!share && (lasting->triggers || lasting->become || effect->kind == EFFECT_SUMMONED))
        share = (view_ally(estimate->view, effect->source) == NULL) == estimate->sighting.foe ? 20 : -20;
    return -turns_worth(estimate, (USUAL_TURNS - 1) * share);
}

/* Of the effects of spells, or of those so named. */
static int worth_of_endings(const Estimate *estimate, NodeRef names)
{
    int total = 0;
    for (const Effect *effect = NULL;
         (effect = view_next_effect(estimate->view, estimate->use.target, effect));) {
        if (names ? view_effect_is_named(estimate->view, effect, names) : effect->casting.rounds > 0)
            total = sum(total, worth_of_ending(estimate, effect));
    }
    return total;
}

/* Changing one shape for another ends nothing. */
WORTH(end_effect)
{
    const Node *next = node_of(estimate, step->next);
    bool renewed = step->next && next->kind == STEP_effect && next->lasting.name &&
                   names_include(view_content(estimate->view), step->value,
                                 node_of(estimate, next->lasting.name)->name.key);
    return renewed ? 0 : worth_of_endings(estimate, step->value);
}

WORTH(each_under)
{
    int total = 0;
    FOR_KNOWN (id, estimate->view) {
        const Effect *effect = NULL;
        while ((effect = view_next_effect(estimate->view, id, effect)) &&
               !(effect->source == estimate->view->self &&
                 view_effect_is_named(estimate->view, effect, step->branch.value)))
            continue;
        Estimate each = turned_to(estimate, id);
        total = sum(total, effect ? worth_of_steps(&each, step->branch.then) : 0);
    }
    return total;
}

/* clang-format off */
FIXED_WORTH(condition, worth_of_lasting(estimate, step, step->lasting.conditions))
FIXED_WORTH(effect, worth_of_lasting(estimate, step, step->lasting.conditions))
FIXED_WORTH(grapple, worth_of_lasting(estimate, step, BIT(GRAPPLED)))
FIXED_WORTH(remove, -turns_worth(estimate, (USUAL_TURNS - 1) * share_of_conditions(step->plain.value & estimate->sighting.conditions)))
FIXED_WORTH(dispel, worth_of_endings(estimate, 0))
/* clang-format on */

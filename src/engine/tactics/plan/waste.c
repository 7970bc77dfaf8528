#include "engine/tactics/plan/waste.h"

#include "engine/content/node_lists.h"
#include "engine/tactics/plan/openers.h"
#include "engine/tactics/value/triggers.h"

static bool asks_for_a_weapon(const Content *content, NodeRef predicates)
{
    return asks_for(content, predicates, PREDICATE_wields) ||
           asks_for(content, predicates, PREDICATE_weapon_is);
}

/* What is laid on a weapon in the hand is laid once. It waits for a turn of blows with that weapon, and would
 * fly away with a throw. */
static bool would_be_lost_on_its_weapon(const Thought *thought, const Feature *feature)
{
    const Content *content = view_content(thought->view);
    const Outlook *outlook = &thought->outlook;
    if (thought->is_foreseeing || !feature->derived.lays_effect || !feature->limits.pool)
        return false;
    if (!asks_for_a_weapon(content, feature->requirement) &&
        !asks_for_a_weapon(content, feature->aiming.test))
        return false;
    bool strikes = thought->question->kind != ASK_TURN || view_is_attacking(thought->view) ||
                   view_feature(thought->view, outlook->with)->attack.reach_feet;
    return outlook->throws || !strikes || is_in_force(thought->view, feature);
}

/* It is asked for each spell of the menu, so within a decision it is worked out once. */
static int top_of_a_gift(Thought *thought, const Effect *gift, const Lasting *lasting)
{
    if (thought->gift != gift) {
        Estimate estimate;
        start_effect_estimate(&estimate, thought, gift);
        thought->gift = gift;
        thought->top_of_gift = top_of_a_long_menu(&estimate, lasting);
    }
    return thought->top_of_gift;
}

/* A gift of any one spell from a menu is not spent on a small one, nor lost by casting another first. */
static bool would_squander_a_gift(Thought *thought, FeatureRef ref)
{
    const View *view = thought->view;
    const Content *content = view_content(view);
    for (const Effect *gift = NULL; (gift = view_next_effect(view, view->self, gift));) {
        const Lasting *lasting = &content_node(content, gift->node)->lasting;
        if (!gift->node || gift->until != UNTIL_THIS_TURN_ENDS || !lasting->action_count)
            continue;
        int top = top_of_a_gift(thought, gift, lasting);
        if (ref >= lasting->first_action && ref < lasting->first_action + lasting->action_count)
            return 2 * view_feature(view, ref)->spell.level < top;
        if (top && has_moment(lasting->ends_on, WHEN_CASTING))
            return true;
    }
    return false;
}

/* Its friends would stand idle until the foe came back. */
static bool would_send_the_last_foe_away(Thought *thought, const Feature *feature)
{
    if (!lays_rule(view_content(thought->view), feature->steps, RULE_AWAY))
        return false;
    const Situation *situation = situation_of(thought);
    return situation->foes.count == 1 && situation->friends.count > 1;
}

/* A trait of its own may undo a spell, as things stand. */
static bool would_end_with_the_turn(Thought *thought, FeatureRef spell)
{
    const View *view = thought->view;
    const Content *content = view_content(view);
    FOR_OWN_GROUP (ref, view, FEATURES_WITH_TRIGGERS) {
        FOR_NODES (trigger, content, view_feature(view, ref)->triggers) {
            const Node *step = content_node(content, trigger->trigger.steps);
            if (!has_moment(trigger->trigger.moments, WHEN_TURN_END) || step->kind != STEP_end_effect ||
                !names_include(content, step->value, view_feature(view, spell)->key))
                continue;
            Command command = {.verb = VERB_USE, .actor = view->self, .with = ref};
            Supposition use;
            view_suppose(view, thought->question, &command, &use);
            return !thought->is_foreseeing && view_holds(view, &use, trigger->trigger.test);
        }
    }
    return false;
}

static void look_for_a_solid_wall(void *context, const Node *step)
{
    *(bool *)context |= step->kind == STEP_zone && step->lasting.object;
}

/* With one solid wall of its side's standing, a second shuts out more friends than foes. */
static bool would_add_to_a_maze(const View *view, const Feature *feature)
{
    bool stands = false, is_solid = false;
    for (const Effect *zone = NULL; !stands && (zone = view_next_effect(view, NOBODY, zone));)
        stands = content_node(view_content(view), zone->node)->lasting.object && zone->source &&
                 view_ally(view, zone->source);
    if (stands)
        visit_steps(view_content(view), feature->steps, look_for_a_solid_wall, &is_solid);
    return is_solid;
}

typedef struct {
    const Content *content;
    bool found;
} Belligerence;

static void look_for_belligerence(void *context, const Node *step)
{
    Belligerence *search = context;
    search->found |= step->kind == STEP_use;
    if (step->kind == STEP_effect) {
        const Lasting *lasting = &step->lasting;
        search->found |= lasting->action_count || triggers_deal_damage(search->content, lasting->triggers);
    }
}

/* It does harm, now or by what it leaves, calls or lends. */
static bool is_for_fighting(const Content *content, const Feature *feature)
{
    Belligerence search = {content, feature->derived.hostile || feature->derived.lays_zone};
    visit_steps(content, feature->steps, look_for_belligerence, &search);
    return search.found;
}

/* Such a spell is a preparation, even where a gift would cast it at once. */
static bool is_for_another_day(const Feature *spell)
{
    enum { ROUNDS_A_DAY = 24 * 60 * 10 };
    return spell->spell.rounds > ROUNDS_A_DAY && spell->options.count > 1;
}

bool is_out_of_place(Thought *thought, FeatureRef ref)
{
    const View *view = thought->view;
    const Creature *self = view_self(view);
    const Feature *feature = view_feature(view, ref);
    if (thought->style->tactics == TACTICS_COWER && !is_named_to_open_with(thought, ref) &&
        is_for_fighting(view_content(view), feature))
        return true;
    if (feature->spell.only_one && !thought->is_foreseeing && is_in_force(view, feature))
        return true;
    if (feature->spell.only_one && is_for_another_day(feature) && !is_named_to_open_with(thought, ref))
        return true;
    if (feature->derived.lays_zone && !thought->is_foreseeing && would_add_to_a_maze(view, feature))
        return true;
    if (feature->kind == KIND_SPELL && !self->player && !feature->derived.hostile &&
        would_end_with_the_turn(thought, ref))
        return true;
    /* A fight would be over before such a spell was cast. */
    if (feature->spell.casting_rounds && self->concentrating != ref && !is_named_to_open_with(thought, ref))
        return true;
    bool is_on_the_side = feature->cost == COST_LEGENDARY || thought->question->kind == ASK_FEATURE;
    if (is_on_the_side && feature->derived.hostile && would_send_the_last_foe_away(thought, feature))
        return true;
    if (feature->kind == KIND_SPELL)
        return self->derived.borrows && would_squander_a_gift(thought, ref);
    return would_be_lost_on_its_weapon(thought, feature);
}

/* With every foe sent away there would be nobody to fight until they all came back. */
int most_worth_taking(const Situation *situation, const Feature *feature)
{
    if (!feature->derived.hostile || !lays_rule(view_content(situation->view), feature->steps, RULE_AWAY))
        return MAX_TARGETS;
    return max_of(1, situation->foes.count - 1);
}

static bool keeps_a_friend_aloft(const View *view)
{
    for (const Effect *effect = NULL; (effect = view_next_known_effect(view, effect));) {
        const Creature *friend = effect->concentrator == view->self && effect->bearer && !is_zone(effect)
                                     ? view_ally(view, effect->bearer)
                                     : NULL;
        if (friend && friend->box.z > 1 && friend->mode == MODE_FLY &&
            !content_block(view_content(view), friend->block)->speeds[MODE_FLY])
            return true;
    }
    return false;
}

static int count_foes_held(Thought *thought)
{
    const View *view = thought->view;
    const Situation *situation = situation_of(thought);
    int count = 0;
    for (const Effect *effect = NULL;
         situation->foes.count && (effect = view_next_known_effect(view, effect));) {
        const Sighting *bearer = &situation->all[effect->bearer].seen;
        if (effect->concentrator != view->self || !view_knows(view, effect->bearer))
            continue;
        const Creature *ally = view_ally(view, effect->bearer);
        count += ally ? ally->home_side != ally->side : bearer->fighting && !bearer->can_act;
    }
    return count;
}

static bool has_a_foe_in_its_zone(Thought *thought)
{
    const View *view = thought->view;
    const Force *foes = &situation_of(thought)->foes;
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        if (zone->concentrator != view->self)
            continue;
        for (int i = 0; i < foes->count; i++) {
            if (view_zone_reaches(view, zone, foes->members[i]->seen.box))
                return worth_of_concentration(thought) > 0;
        }
    }
    return false;
}

/* A zone that goes with its maker has yet to meet whomever it is not touching now, and a foe that is held
 * would be let loose beside the others. */
static bool has_more_to_give(Thought *thought)
{
    static const float NEXT_TO_NOTHING = 0.1F;
    const View *view = thought->view;
    for (const Effect *effect = NULL; (effect = view_next_effect(view, view->self, effect));) {
        if (effect->concentrator == view->self && is_zone(effect))
            return true;
    }
    return count_foes_held(thought) || has_a_foe_in_its_zone(thought) ||
           worth_of_concentration(thought) > NEXT_TO_NOTHING * situation_of(thought)->self->turn_worth;
}

/* One held foe may be given up, for an area that could catch it with others. */
static int most_let_loose_for(Thought *thought, const Feature *spell)
{
    bool takes_several = spell->aiming.area || spell->derived.lays_zone;
    return spell->derived.hostile && takes_several && situation_of(thought)->foes.count > 1 ? 1 : 0;
}

bool harms_only_a_friend(Thought *thought)
{
    const View *view = thought->view;
    for (const Effect *zone = NULL; (zone = view_next_effect(view, NOBODY, zone));) {
        if (zone->concentrator != view->self)
            continue;
        const Situation *situation = situation_of(thought);
        FOR_LISTED (id, &situation->known) {
            const Creature *friend = view_ally(view, id);
            bool is_stuck = friend && (!best_speed(friend) || friend->status != STATUS_UP);
            if (is_stuck && view_zone_reaches(view, zone, friend->box) && worth_of_concentration(thought) < 0)
                return true;
        }
    }
    return false;
}

bool would_waste_concentration(Thought *thought, FeatureRef ref)
{
    const View *view = thought->view;
    const Feature *feature = view_feature(view, ref);
    FeatureRef present = view_self(view)->concentrating;
    if (!present)
        return false;
    /* It does not spend a second turn or slot to move a blessing from one friend to another. */
    if (present == ref && !feature->derived.hostile && !feature->spell.casting_rounds &&
        (feature->cost == COST_ACTION || feature->aiming.kind == AIM_ANY))
        return true;
    if (!feature->spell.concentration || (ref != present && is_named_to_open_with(thought, ref)))
        return false;
    if (keeps_a_friend_aloft(view) || count_foes_held(thought) > most_let_loose_for(thought, feature) ||
        (is_named_to_open_with(thought, present) && worth_of_concentration(thought) > 0))
        return true;
    if (view_began_concentrating_now(view) &&
        (worth_of_concentration(thought) > 0 ||
         feature->spell.level < view_feature(view, present)->spell.level))
        return true;
    if (feature->spell.level < view_feature(view, present)->spell.level && has_more_to_give(thought))
        return true;
    /* It is slow to cast again what is still at work. */
    static const float STILL_AT_WORK = 0.25F;
    float turns = present == ref ? STILL_AT_WORK : 1;
    return worth_of_concentration(thought) > turns * situation_of(thought)->self->turn_worth;
}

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

/* A zone that goes with its maker has yet to meet whomever it is not touching now. */
static bool has_more_to_give(Thought *thought)
{
    static const float NEXT_TO_NOTHING = 0.1F;
    const View *view = thought->view;
    for (const Effect *effect = NULL; (effect = view_next_effect(view, view->self, effect));) {
        if (effect->concentrator == view->self && is_zone(effect))
            return true;
    }
    return worth_of_concentration(thought) > NEXT_TO_NOTHING * situation_of(thought)->self->turn_worth;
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
    if (is_named_to_open_with(thought, present) && worth_of_concentration(thought) > 0)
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

#include "engine/tactics/plan/hands.h"

#include "engine/tactics/plan/habits.h"
#include "engine/tactics/plan/listing.h"

typedef struct {
    FeatureRef with;
    float damage;
} Armament;

static void keep_if_stronger(const Thought *thought, FeatureRef ref, Armament *best)
{
    const View *view = thought->view;
    if (thought->style->never && view_feature_is_among(view, thought->style->never, ref))
        return;
    float damage = damage_on_paper(view_content(view), view_own_block(view), view_feature(view, ref));
    if (damage > best->damage)
        *best = (Armament){.with = ref, .damage = damage};
}

static bool is_for_melee(const View *view, FeatureRef ref)
{
    return view_feature(view, ref)->attack.reach_feet;
}

static Armament best_carried(const Thought *thought, bool melee)
{
    Armament best = {0};
    FOR_OWN_WEAPONS(ref, thought->view)
    {
        if (view_carries(thought->view, ref) && is_for_melee(thought->view, ref) == melee)
            keep_if_stronger(thought, ref, &best);
    }
    return best;
}

/* Of the weapons that it carries, its claws and its cantrips. With `melee`, what is no melee attack counts
 * for less, since it will be hindered. */
static float damage_without_fetching(const Thought *thought, bool melee)
{
    static const float OUT_OF_ITS_ELEMENT = 0.6F;
    const View *view = thought->view;
    float most = 0;
    FOR_USABLE (ref, view) {
        const Feature *feature = view_feature(view, ref);
        bool is_cantrip = feature->kind == KIND_SPELL && !feature->spell.level && feature->derived.harmful;
        if (!is_cantrip && (!feature->attack.kind || !view_carries(view, ref)))
            continue;
        Armament one = {0};
        keep_if_stronger(thought, ref, &one);
        bool suits = is_cantrip || is_for_melee(view, ref) == melee;
        most = greater(most, suits ? one.damage : OUT_OF_ITS_ELEMENT * one.damage);
    }
    return most;
}

static bool try_handling(Thought *thought, const char *action, FeatureRef weapon, Command *command)
{
    const View *view = thought->view;
    *command = (Command){
        .verb = VERB_USE, .actor = view->self, .with = standard_action(view, action), .readied = weapon};
    return view_can_handle_for_free(view) && view_accepts(view, thought->question, command);
}

/* Picking a blade up would leave it no hand for its bow. */
static bool would_rather_shoot_first(const Thought *thought)
{
    const View *view = thought->view;
    FeatureRef bow = best_carried(thought, false).with;
    int feet = view_feet_left(view, thought->question) + view_own_block(view)->derived.reach_feet;
    return bow && view_has_an_action(view) && !view_has_a_foe_in_reach(view, feet) &&
           view_refusal(view, thought->question, bow) == ACCEPTED;
}

/* It walks over if that is worth a move, and spends its action too only if it has next to nothing else. */
static bool try_fetching(Thought *thought, bool is_idle, Command *command)
{
    static const float WORTH_A_WALK = 1.1F, WORTH_A_TURN = 2;
    const View *view = thought->view;
    Armament lost = {0};
    Box place;
    FOR_OWN_WEAPONS(ref, view)
    {
        if (!view_carries(view, ref) && view_find_weapon(view, ref, &place))
            keep_if_stronger(thought, ref, &lost);
    }
    if (!lost.with || !view_find_weapon(view, lost.with, &place))
        return false;
    if (is_for_melee(view, lost.with) && !is_idle && would_rather_shoot_first(thought))
        return false;
    float otherwise = damage_without_fetching(thought, is_for_melee(view, lost.with));
    if (lost.damage < WORTH_A_WALK * otherwise)
        return false;
    because(thought, "it wants its weapon back");
    if (try_handling(thought, "pick-up", lost.with, command))
        return true;
    if (view_feet_between(view, view_self(view)->box, place) <= FEET_PER_SQUARE)
        return false;
    bool is_helpless = is_idle || lost.damage >= WORTH_A_TURN * otherwise;
    if (!is_helpless)
        return !view_is_engaged(view) &&
               view_approach(view, thought->question, place, FEET_PER_SQUARE, ALL_THE_WAY, command);
    if (view_approach(view, thought->question, place, FEET_PER_SQUARE, TOWARD_IT, command))
        return true;
    return view_self(view)->feet_moved && view_feet_left(view, thought->question) < FEET_PER_SQUARE &&
           try_standard(thought, view->self, "dash", command);
}

static bool try_releasing(const Thought *thought, CreatureId held, Command *command)
{
    const View *view = thought->view;
    *command = (Command){
        .verb = VERB_USE, .actor = view->self, .with = standard_action(view, "release"), .target = held};
    return view_accepts(view, thought->question, command);
}

static bool try_letting_go(Thought *thought, Command *command)
{
    const View *view = thought->view;
    CreatureId held = view_own_block(view)->character ? view_held_by_hand(view) : NOBODY;
    if (!held)
        return false;
    Armament weapon = best_carried(thought, true), usable = {0};
    if (!weapon.with || view_refusal(view, thought->question, weapon.with) != REFUSED_hands_full)
        return false;
    FOR_USABLE (ref, view) {
        if (is_for_melee(view, ref) && view_refusal(view, thought->question, ref) == ACCEPTED)
            keep_if_stronger(thought, ref, &usable);
    }
    static const float WORTH_THE_HOLD = 0.75F;
    return usable.damage < WORTH_THE_HOLD * weapon.damage && try_releasing(thought, held, command) &&
           because(thought, "it needs that hand for its weapon");
}

bool try_releasing_a_friend(Thought *thought, Command *command)
{
    const View *view = thought->view;
    for (const Effect *hold = NULL; (hold = view_next_known_effect(view, hold));) {
        if (hold->kind == EFFECT_GRAPPLE && hold->source == view->self && view_ally(view, hold->bearer) &&
            try_releasing(thought, hold->bearer, command))
            return because(thought, "that is now a friend");
    }
    return false;
}

bool try_regaining_weapon(Thought *thought, Command *command)
{
    if (thought->style->tactics == TACTICS_COWER)
        return false;
    return (view_self(thought->view)->dropped && try_fetching(thought, false, command)) ||
           try_letting_go(thought, command);
}

bool try_fetching_while_idle(Thought *thought, Command *command)
{
    const View *view = thought->view;
    return view_self(view)->dropped && thought->style->tactics != TACTICS_COWER && view_has_an_action(view) &&
           !view_is_engaged(view) && try_fetching(thought, true, command);
}

bool try_making_room_to_shoot(Thought *thought, Command *command)
{
    const View *view = thought->view;
    if (!view_self(view)->hands[1] || !view_has_an_action(view))
        return false;
    FeatureRef bow = best_carried(thought, false).with;
    return bow && view_refusal(view, thought->question, bow) == REFUSED_not_in_hand &&
           try_handling(thought, "stow", 0, command) && because(thought, "it will want to shoot");
}

bool try_arming(Thought *thought, Command *command)
{
    const View *view = thought->view;
    if (!view_own_block(view)->character || view_self(view)->hands[0] ||
        !view_has_a_foe_in_reach(view, view_own_block(view)->derived.reach_feet))
        return false;
    Armament weapon = best_carried(thought, true);
    const Routine *usual = &profile_of(thought->profiles, view_self(view)->block)->melee;
    return weapon.with && 2 * weapon.damage * usual->attacks > usual->damage &&
           try_handling(thought, "draw", weapon.with, command) && because(thought, "a foe is beside it");
}

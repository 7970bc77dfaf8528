#include "engine/view/means.h"

#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/feature_names.h"
#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/multiattack.h"
#include "engine/rules/actions/options.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/effects/grapples.h"

FeatureRef view_next_own(const View *view, FeatureRef ref, FeatureGroup group)
{
    return next_feature_in(view->fight, view->self, ref, group);
}

FeatureRef view_next_granted(const View *view, FeatureRef grantor, NodeRef names, FeatureRef after)
{
    const Question granted = {.kind = ASK_USE, .actor = view->self, .names = names, .feature = grantor};
    while ((after = view_next_own(view, after, FEATURES_USABLE))) {
        if ((is_among(view->fight, names, after) || is_any_attack(view->fight, names, after)) &&
            view_can_use(view, &granted, &(Command){.verb = VERB_USE, .actor = view->self, .with = after}))
            break;
    }
    return after;
}

FeatureRef view_own_feature(const View *view, int32_t key)
{
    return find_feature(view_content(view), view_own_block(view), key);
}

bool view_feature_is_among(const View *view, NodeRef names, FeatureRef ref)
{
    return is_among(view->fight, names, ref);
}

bool view_has_grants(const View *view)
{
    return has_grants(view->fight, view->self);
}

bool view_has_an_action(const View *view)
{
    const Creature *self = view_self(view);
    if (!self->acting || (self->paid & BIT(COST_ACTION)))
        return false;
    return !(self->paid & BIT(COST_BONUS)) || !has_rule(self, RULE_ACTION_OR_BONUS);
}

bool view_is_attacking(const View *view)
{
    return view->fight->world->attacks_made.total;
}

bool view_is_spent(const View *view)
{
    const Creature *self = view_self(view);
    return (self->paid & BIT(COST_ACTION)) && !view_is_attacking(view) &&
           !view_own_block(view)->derived.has_extras && !self->derived.borrows;
}

bool view_accepts(const View *view, const Question *question, const Command *command)
{
    Plan plan;
    return check_command(view->fight, question, command, &plan) == ACCEPTED;
}

bool view_can_use(const View *view, const Question *question, const Command *command)
{
    Plan plan;
    return check_feature(view->fight, question, command, &plan) == ACCEPTED;
}

bool view_can_aim(const View *view, const Question *question, const Command *command)
{
    return check_aim(view->fight, question, command) == ACCEPTED;
}

bool view_could_target(const View *view, FeatureRef with, CreatureId target)
{
    return check_target_kind(view->fight, view->self, with, target) == ACCEPTED;
}

bool view_has_a_use_of(const View *view, FeatureRef with)
{
    return check_available(view->fight, view->self, with) == ACCEPTED;
}

/* The feature whose uses this one draws on: a pool that it names, the one that casts it, or itself. */
static FeatureRef pool_of(const View *view, FeatureRef with)
{
    const Feature *feature = view_feature(view, with);
    FeatureRef own = with - feature->options.index;
    if (!feature->limits.uses && !feature->limits.pool && !feature->limits.recharge)
        own = with - feature->spell.parent_distance;
    return pool_named(view->fight, view->self, view_feature(view, own)->limits.pool, own);
}

bool view_has_spent_a_use_of(const View *view, FeatureRef with)
{
    const SpentUses *spent = find_spent_uses(view->fight->world, view->self, pool_of(view, with));
    return spent && (spent->spent || spent->recharging);
}

int view_uses_left_in(const View *view, FeatureRef with, NodeRef pool)
{
    return uses_left(view->fight, view->self, pool_named(view->fight, view->self, pool, with));
}

int view_attacks_left_after(const View *view, FeatureRef with)
{
    return attacks_left_after(view->fight, view->self, with);
}

void view_options(const View *view, const Question *question, int verbs,
                  bool (*visit)(void *, const Command *), void *context)
{
    visit_options(view->fight, question, verbs, visit, context);
}

Refusal view_refusal(const View *view, const Question *question, FeatureRef with)
{
    Command command = {.verb = verb_for(view_feature(view, with)), .actor = view->self, .with = with};
    Plan plan;
    return check_feature(view->fight, question, &command, &plan);
}

FeatureRef view_next_weapon(const View *view, FeatureRef ref)
{
    return weapon_after(view->fight, view->self, ref);
}

bool view_carries(const View *view, FeatureRef weapon)
{
    return count_carried(view->fight, view->self, weapon) > 0 &&
           ammunition_left(view->fight, view->self, weapon) > 0;
}

bool view_can_handle_for_free(const View *view)
{
    return !(view_self(view)->paid & BIT(COST_INTERACTION)) || unused_swaps(view->fight, view->self);
}

bool view_find_weapon(const View *view, FeatureRef weapon, Box *place)
{
    int nearest = MAX_FEET;
    FOR_THINGS(thing, view->fight->world)
    {
        if (thing->owner != view->self || thing->weapon != weapon ||
            !is_there_for_the_taking(view->fight, view->self, thing))
            continue;
        int feet = feet_between(view->fight, view_self(view)->box, place_of_thing(view->fight, thing));
        if (feet < nearest) {
            nearest = feet;
            *place = place_of_thing(view->fight, thing);
        }
    }
    return nearest < MAX_FEET;
}

CreatureId view_held_by_hand(const View *view)
{
    if (!count_held_by_hand(view->fight, view->self))
        return NOBODY;
    FOR_CREATURES (id, view->fight->world) {
        if (is_holding(view->fight, view->self, id))
            return id;
    }
    return NOBODY;
}

static void add_uses(const View *view, FeatureRef with, Expense *expense)
{
    FeatureRef ref = pool_of(view, with);
    const Feature *pool = view_feature(view, ref);
    const Feature *feature = view_feature(view, with);
    expense->recharges |= pool->limits.recharge > 0;
    if (!pool->limits.uses || pool->limits.recharge || pool->of_spell ||
        (feature->limits.pool && !feature->limits.pool_points))
        return;
    int points = max_of(1, feature->limits.pool_points), left = uses_left(view->fight, view->self, ref);
    expense->uses_left = max_of(1, left / points);
    expense->percent_left = 100 * max_of(0, left - points) / pool->limits.uses;
    expense->back_after_short_rest = pool->limits.recovers == RECOVERS_SHORT;
}

bool view_find_expense(const View *view, const Question *question, const Command *command, Expense *expense)
{
    Plan plan;
    plan.cost = COST_FREE;
    if (check_feature(view->fight, question, command, &plan) != ACCEPTED)
        return false;
    *expense = (Expense){.cost = plan.cost, .slot = plan.slot, .percent_left = -1};
    if (question->kind == ASK_RETARGET || question->kind == ASK_READIED)
        return true;
    if (plan.paid_through && view_feature(view, plan.paid_through)->limits.pool)
        add_uses(view, plan.paid_through, expense);
    add_uses(view, command->with, expense);
    if (plan.slot) {
        const Block *block = true_block_of(view->fight, view->self);
        expense->back_after_short_rest = plan.slot == block->spellcasting.pact_level;
        expense->percent_left = 100 * max_of(0, view_self(view)->slots[plan.slot - 1] - 1) /
                                max_of(1, block->slots[plan.slot - 1]);
    }
    return true;
}

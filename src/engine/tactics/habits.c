/* What every sensible player does by rule, without weighing it. */
#include "engine/base/names.h"
#include "engine/content/offense.h"
#include "engine/tactics/tactics.h"

static FeatureRef standard_action(const View *view, const char *id)
{
    const Content *content = view_content(view);
    FeatureRef ref = content->index.standard.first;
    for (int32_t key = id_key(id); content_feature(content, ref)->key != key;)
        ref++;
    return ref;
}

bool try_as_bonus(const View *view, const Question *question, const char *action, Command *command)
{
    if (!view_has_grants(view) || (view_self(view)->paid & BIT(COST_BONUS)))
        return false;
    *command = (Command){
        .verb = VERB_USE, .actor = view->self, .with = standard_action(view, action), .cost = COST_BONUS};
    return view_accepts(view, question, command);
}

bool try_standard(const View *view, const Question *question, CreatureId actor, const char *action,
                  Command *command)
{
    if (actor == view->self && try_as_bonus(view, question, action, command))
        return true;
    *command = (Command){.verb = VERB_USE, .actor = actor, .with = standard_action(view, action)};
    return view_accepts(view, question, command);
}

bool try_stabilizing(const View *view, const Question *question, Command *command)
{
    if (!view_has_a_fallen_ally(view))
        return false;
    FOR_KNOWN (id, view) {
        const Creature *ally = view_ally(view, id);
        if (!ally || ally->status != STATUS_DYING)
            continue;
        *command = (Command){
            .verb = VERB_USE, .actor = view->self, .with = standard_action(view, "stabilize"), .target = id};
        if (view_accepts(view, question, command))
            return because(view, "an ally is dying, and it has nothing better to do");
    }
    return false;
}

/* The creature whose legs take it places. */
static CreatureId steed_or_self(const View *view)
{
    CreatureId mount = view_self(view)->mount;
    return mount && view_ally(view, mount)->controlled ? mount : view->self;
}

bool try_standing(const View *view, const Question *question, Command *command)
{
    CreatureId legs = steed_or_self(view);
    return has_condition(view_ally(view, legs), PRONE) &&
           try_standard(view, question, legs, "stand", command) && because(view, "it is Prone");
}

CreatureId nearest_foe(const View *view)
{
    if (!view->intent->nearest)
        view->intent->nearest = view_nearest_foe(view);
    return view->intent->nearest;
}

/* When it cannot get at its prey, any foe will do; and when every square near enough to one is taken or cut
 * off, it gets as near as it can. */
bool try_closing_in(const View *view, const Question *question, CreatureId foe, int feet, Command *command)
{
    enum { SECOND_RANK_FEET = 10 };
    because(view, "it closes in");
    if (!view_feet_left(view, question) || view_in_reach(view, foe, feet))
        return false;
    Box goal = view_box(view, foe);
    if (view->intent->prey && view_approach(view, question, goal, feet, TOWARD_IT, command))
        return true;
    return !(view_feet_to(view, nearest_foe(view)) <= feet && view_has_a_foe_in_reach(view, feet)) &&
           (view_approach(view, question, view_box(view, nearest_foe(view)), feet, TOWARD_ANY_FOE, command) ||
            (!view_in_reach(view, foe, feet + SECOND_RANK_FEET) &&
             view_approach(view, question, goal, feet + SECOND_RANK_FEET, TOWARD_IT, command)));
}

bool try_dashing(const View *view, const Question *question, CreatureId foe, int feet, Command *command)
{
    enum { DEAREST_STEP_FEET = 15 };
    CreatureId legs = steed_or_self(view);
    const Creature *runner = view_ally(view, legs);
    bool tired = runner->feet_moved ? view_feet_left(view, question) < DEAREST_STEP_FEET
                                    : best_speed(runner) < DEAREST_STEP_FEET;
    return tired && best_speed(runner) && !runner->mount && !view_in_reach(view, foe, feet) &&
           try_standard(view, question, legs, "dash", command) && because(view, "no foe is in reach yet");
}

/* With no foe known, it goes to where one was last, and searches. */
bool try_seeking(const View *view, const Question *question, Command *command)
{
    Point at;
    because(view, "it knows of no foe, and looks for one");
    return (view_last_known(view, &at) &&
            view_approach(view, question, box_at(at, 1), FEET_PER_SQUARE, TOWARD_IT, command)) ||
           try_standard(view, question, view->self, "search", command);
}

void give_up(const View *view, const Question *question, Command *command)
{
    because(view, question->kind == ASK_TURN ? NULL : "nothing on offer is worth its cost");
    *command = (Command){.verb = question->kind == ASK_TURN ? VERB_END_TURN : VERB_PASS, .actor = view->self};
}

bool never_runs_out(const Feature *spell)
{
    return spell->kind == KIND_SPELL && !spell->limits.uses && (!spell->spell.level || spell->spell.slotless);
}

int damage_of_cantrip(const View *view, const Supposition *use, const Feature *spell)
{
    const Node *first = content_node(view_content(view), spell->steps);
    return spell->derived.usable && (first->kind == STEP_spell_attack || first->kind == STEP_save)
               ? mean_damage(view, use, first->test.damage)
               : 0;
}

/* An aura of its own that hurts foes is worth carrying to them. */
static int reach_of_aura(const View *view)
{
    const Content *content = view_content(view);
    for (const Effect *zone = NULL;
         view_self(view)->concentrating && (zone = view_next_effect(view, view->self, zone));) {
        const Lasting *lasting = &content_node(content, zone->node)->lasting;
        if (is_zone(zone) && zone->source == view->self && lasting->triggers &&
            content_feature(content, zone->feature)->derived.harmful)
            return clamp(content_node(content, lasting->area)->area.size - FEET_PER_SQUARE, FEET_PER_SQUARE,
                         2 * FEET_PER_SQUARE);
    }
    return 0;
}

/* How near it likes to be: the range of what deals the most and never runs out. Range wins a tie. */
int fighting_distance(const View *view, CreatureId foe)
{
    static const Question turn = {.kind = ASK_TURN};
    int feet = view->intent->distance ? view->intent->distance : reach_of_aura(view), most = 0;
    if (feet)
        return feet;
    const Block *block = view_own_block(view);
    if (block->derived.only_brawls && !block->derived.has_missiles &&
        block->derived.reach_feet == FEET_PER_SQUARE && !view_self(view)->derived.borrows)
        return FEET_PER_SQUARE;
    feet = FEET_PER_SQUARE;
    FOR_USABLE (ref, view) {
        const Feature *feature = content_feature(view_content(view), ref);
        if (!feature->derived.harmful || feature->limits.recharge || feature->cost != COST_ACTION ||
            (!feature->attack.kind && !never_runs_out(feature)))
            continue;
        const FeatureRef *hands = view_self(view)->hands;
        if (hands[1] && feature->gear.properties && ref != hands[0] && ref != hands[1])
            continue; /* with both hands full, changing weapons takes more than a turn */
        Command command = {.actor = view->self, .target = foe, .with = ref};
        Supposition use;
        view_suppose(view, &turn, &command, &use);
        int to_hit = feature->attack.to_hit > 0 ? view_mean(view, &use, feature->attack.to_hit) / 100 : 5;
        int times = feature->attack.kind
                        ? times_in_an_action(view_content(view), view_own_block(view), feature)
                    : feature->aiming.may_repeat ? view_most_targets(view, &use)
                                                 : 1;
        int damage = (feature->attack.kind ? mean_damage(view, &use, feature->attack.damage)
                                           : damage_of_cantrip(view, &use, feature)) /
                     10 * clamp(7 + to_hit, 1, 19) * times;
        int range = feature->attack.reach_feet && feature->aiming.range_feet < LONG_SHOT_FEET
                        ? feature->attack.reach_feet
                        : best_feet(feature);
        if (damage > most || (damage && damage == most && range > feet))
            feet = max_of(FEET_PER_SQUARE, range);
        most = max_of(most, damage);
    }
    return view->intent->distance = feet;
}

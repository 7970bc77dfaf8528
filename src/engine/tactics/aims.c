/* Weighs one use of a feature against everything that it could be aimed at. */
#include "engine/tactics/aims.h"

/* One entry for each feature and target. */
void add_to_shortlist(Shortlist *list, Choice choice)
{
    int at = 0;
    while (at < list->count &&
           (list->choices[at].command.with != choice.command.with ||
            named_target(&list->choices[at].command, 0) != named_target(&choice.command, 0)))
        at++;
    if (at == list->count && list->count < SHORTLIST)
        list->count++;
    else if (list->choices[at = min_of(at, SHORTLIST - 1)].worth >= choice.worth)
        return;
    for (; at > 0 && list->choices[at - 1].worth < choice.worth; at--)
        list->choices[at] = list->choices[at - 1];
    list->choices[at] = choice;
}

static int worth_with_the_rest(Search *search, const Command *command, int worth)
{
    enum { MOST = 1000000000 };
    worth -= command->slot; /* the lower of two slots that do as well */
    if (worth <= 0)
        return 0;
    if (command->verb == VERB_ATTACK)
        search->best_attack = max_of(search->best_attack, worth);
    int64_t total =
        worth + (int64_t)search->attacks_left * (command->verb == VERB_ATTACK ? worth : search->best_attack);
    return total > MOST ? MOST : (int)total;
}

static void offer_here(Search *search, const Command *command, int worth)
{
    const Feature *feature = content_feature(view_content(search->view), command->with);
    worth = worth_with_the_rest(search, command,
                                search->question->kind == ASK_LEGENDARY ? worth / legendary_cost_of(feature)
                                                                        : worth);
    bool prepares = feature->cost != COST_ACTION && feature->derived.lays_effect &&
                    !feature->derived.rolls_attack && worth > search->first.worth;
    bool paid_for =
        feature->attack.kind &&
        !view_own_block(search->view)
             ->character; /* can_pay has said so, and only a character's hands hang on the target */
    Shortlist *shortlist = worth ? search->view->intent->shortlist : NULL;
    if ((worth <= search->best->worth && !prepares && !shortlist) ||
        !(paid_for ? view_can_aim : view_accepts)(search->view, search->question, command))
        return;
    if (shortlist)
        add_to_shortlist(shortlist, (Choice){.command = *command, .worth = worth});
    search->improvements += prepares || worth > search->best->worth;
    if (prepares)
        search->first = (Choice){.command = *command, .worth = worth};
    if (worth > search->best->worth)
        *search->best = (Choice){.command = *command, .worth = worth};
}

static int worth_here(Search *search)
{
    return worth_of_use(&search->estimate, true);
}

/* The nearer of two equal targets wins. */
static void consider_after_move(Search *search, int feet_wanted, int shots)
{
    const View *view = search->view;
    const Command *command = &search->command;
    for (int i = 0; i < view->intent->shunned_count; i++) {
        if (view->intent->shunned[i] == command->target)
            return;
    }
    int feet = view_feet_to(view, command->target), short_by = feet - feet_wanted;
    if (short_by > search->feet_left || (search->engaged && feet_wanted) ||
        (short_by <= 0 && view_in_reach(view, command->target, feet)))
        return;
    int worth = worth_with_the_rest(search, command, shots * worth_of_use(&search->estimate, false)) -
                max_of(0, short_by);
    Shortlist *shortlist = worth > 0 ? view->intent->shortlist : NULL;
    if ((worth <= search->best->worth && !shortlist) ||
        !view_could_target(view, command->with, command->target))
        return;
    Choice choice = {*command, worth, command->target, feet_wanted, false};
    if (shortlist)
        add_to_shortlist(shortlist, choice);
    if (worth > search->best->worth) {
        search->improvements++;
        *search->best = choice;
    }
}

static int farthest_feet(const Feature *feature)
{
    return feature->aiming.from_zone ? 2 * MAX_FEET
                                     : max_of(feature->attack.reach_feet, feature->aiming.long_range_feet) +
                                           feature->aiming.remote_feet;
}

/* Those whom it could be worth aiming at. What holds it may be an object, which is no foe in the fight. */
static void list_targets(const View *view, const Feature *feature, int feet, CreatureList *list)
{
    bool held = view_self(view)->conditions & (BIT(GRAPPLED) | BIT(RESTRAINED));
    if (!feature->derived.for_allies && !feature->aiming.corpse && !held) {
        view_list_foes(view, feet, list);
        return;
    }
    CreatureId (*next)(const View *, CreatureId) = feature->aiming.corpse ? view_next_corpse : view_next;
    list->count = 0;
    for (CreatureId id = NOBODY; (id = next(view, id));) {
        if (feature->derived.for_foes || feature->aiming.corpse || view_ally(view, id))
            list->ids[list->count++] = id;
    }
}

/* The best targets that it can take together, best first. */
static void consider_group(Search *search, const Feature *feature, int most)
{
    Command *command = &search->command;
    int worths[MAX_CREATURES], total = 0;
    CreatureList list;
    list_targets(search->view, feature, 2 * MAX_FEET, &list);
    for (int i = 0; i < list.count; i++) {
        command->target = list.ids[i];
        worths[i] = view_could_target(search->view, command->with, command->target) ? worth_here(search) : 0;
    }
    command->target = NOBODY;
    while (command->target_count < most) {
        int best = -1;
        for (int i = 0; i < list.count; i++)
            best = worths[i] > (best < 0 ? 0 : worths[best]) ? i : best;
        if (best < 0)
            break;
        int at_most = total + worths[best] * (most - command->target_count);
        if (!search->view->intent->shortlist && feature->cost == COST_ACTION && !search->attacks_left &&
            at_most <= search->best->worth)
            return;
        command->targets[command->target_count++] = (uint16_t)list.ids[best];
        if (view_can_aim(search->view, search->question, command))
            total += worths[best];
        else
            command->target_count--;
        worths[best] = 0;
    }
    offer_here(search, command, total);
}

static void consider_targets(Search *search, const Feature *feature)
{
    const View *view = search->view;
    int most = feature->aiming.most_targets && !feature->aiming.leaps
                   ? view_most_targets(view, &search->estimate.use)
                   : 1;
    if (most > 1 && !feature->aiming.may_repeat && !search->feet_left) {
        consider_group(search, feature, most);
        return;
    }
    int shots = feature->aiming.may_repeat ? most : 1,
        wanted = best_feet(feature) + feature->aiming.remote_feet,
        farthest = search->feet_left ? wanted + search->feet_left : farthest_feet(feature);
    CreatureList list;
    list_targets(view, feature, farthest, &list);
    FOR_LISTED (id, &list) {
        search->command.target = id;
        if (search->feet_left)
            consider_after_move(search, wanted, shots);
        else if (view_feet_to(view, id) <= farthest)
            offer_here(search, &search->command, shots * worth_here(search));
    }
}

static void consider_points(Search *search, const Feature *feature)
{
    AimingPoints spots;
    list_aiming_points(search->view, feature, &spots);
    for (int i = 0; i < spots.count; i++) {
        search->command.point = (MaybePoint){spots.points[i], true};
        if (view_can_aim(search->view, search->question, &search->command))
            offer_here(search, &search->command, worth_here(search));
    }
}

/* An area that starts at the creature is worth walking up to a foe for, if no one is in it yet. */
static void consider_bursts(Search *search, const Feature *feature)
{
    int feet = content_node(view_content(search->view), feature->aiming.area)->area.size;
    FOR_FOES (id, search->view) {
        search->command.target = id;
        consider_after_move(search, feet > FEET_PER_SQUARE ? feet * 2 / 3 : feet, 1);
    }
}

/* With its action spent, a grant may let a Bonus Action pay. */
static bool can_pay(const Search *search, const Feature *feature, Command *command)
{
    if (search->view->intent->kept && holds_back(search->view, command))
        return false;
    if (view_can_use(search->view, search->question, command))
        return true;
    command->cost = COST_BONUS;
    return feature->cost == COST_ACTION && search->question->kind == ASK_TURN &&
           !(view_self(search->view)->paid & BIT(COST_BONUS)) && view_has_grants(search->view) &&
           view_can_use(search->view, search->question, command);
}

bool take_up(Search *search, FeatureRef ref, int slot)
{
    const Feature *feature = content_feature(view_content(search->view), ref);
    search->command =
        (Command){.verb = verb_for(feature), .actor = search->view->self, .with = ref, .slot = slot};
    if (!can_pay(search, feature, &search->command))
        return false;
    search->any_usable = true;
    start_estimate(&search->estimate, search->view, search->question, &search->command);
    return true;
}

bool consider_aims(Search *search, FeatureRef ref, int slot)
{
    const Feature *feature = content_feature(view_content(search->view), ref);
    if (!take_up(search, ref, slot))
        return false;
    bool in_action =
        search->question->kind == ASK_TURN && feature->cost == COST_ACTION && !search->command.cost;
    search->attacks_left = in_action && view_own_block(search->view)->derived.multiattack
                               ? max_of(0, view_attacks_left_after(search->view, ref))
                               : 0;
    if (search->feet_left && feature->aiming.area)
        consider_bursts(search, feature);
    else if (feature->aiming.kind == AIM_SELF || feature->aiming.kind == AIM_CAUSE)
        offer_here(search, &search->command, worth_here(search));
    else if (feature->aiming.kind == AIM_POINT)
        consider_points(search, feature);
    else
        consider_targets(search, feature);
    return true;
}

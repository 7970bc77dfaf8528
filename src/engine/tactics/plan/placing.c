#include "engine/tactics/plan/placing.h"

#include "engine/tactics/plan/areas.h"
#include "engine/tactics/plan/listing.h"
#include "engine/tactics/plan/manners.h"
#include "engine/tactics/plan/openers.h"
#include "engine/tactics/plan/shortlist.h"
#include "engine/tactics/value/uses.h"

static bool takes_several(const Planner *planner, const Choice *choice)
{
    const Feature *feature = feature_of(planner, choice);
    return feature->aiming.most_targets && !feature->aiming.may_repeat && !feature->aiming.leaps &&
           !feature->aiming.area && (feature->aiming.kind == AIM_OTHER || feature->aiming.kind == AIM_ANY);
}

static bool is_worth_a_shot(Planner *planner, Command command, CreatureId foe)
{
    Estimate estimate;
    command.target = foe;
    start_estimate(&estimate, &planner->thought, planner->thought.question, &command);
    WordSet types = feature_in(&estimate)->derived.damage_types;
    return (types & ~estimate.target->suspected.immune) && worth_of_attacks(&estimate, 1) > 0;
}

static int shots_to_fell(const Combatant *foe, float damage_of_each)
{
    static const float MARGIN = 1.4F;
    return 1 + (int)lesser(MAX_TARGETS, MARGIN * foe->hp / damage_of_each);
}

/* Shots that the target is not expected to need go to the foes next in line. */
static void share_out_shots(Planner *planner, const View *view, Command *command, int shots,
                            float damage_of_each)
{
    const Situation *situation = &planner->thought.situation;
    const Command alone = *command;
    int given = shots_to_fell(&situation->all[alone.target], damage_of_each);
    if (shots > MAX_TARGETS || !situation->all[alone.target].seen.foe)
        return;
    for (int i = 0; i < situation->foes.count && given < shots; i++) {
        const Combatant *foe = situation->foes.members[i];
        if (foe->id == alone.target || !is_worth_a_shot(planner, alone, foe->id))
            continue;
        Command shared = *command;
        shared.target = NOBODY;
        shared.target_count = shots;
        for (int shot = 0; shot < shots; shot++) {
            if (shot >= given)
                shared.targets[shot] = (uint16_t)foe->id;
            else if (command->target)
                shared.targets[shot] = (uint16_t)alone.target;
        }
        if (view_can_aim(view, planner->thought.question, &shared)) {
            *command = shared;
            given += shots_to_fell(foe, damage_of_each);
        }
    }
}

/* The worth of the choice as its command stands, from where `view` is. FORBIDDEN if the rules would refuse
 * it. */
static float worth_from(Planner *planner, const View *view, Choice *choice)
{
    const Question *question = planner->thought.question;
    const Feature *feature = feature_of(planner, choice);
    Command *command = &choice->command;
    if (takes_several(planner, choice)) {
        float worth = choose_targets(planner, view, choice, true);
        return command->target_count ? worth : FORBIDDEN;
    }
    if (!view_accepts(view, question, command))
        return FORBIDDEN;
    if (choice->is_valued && !choice->needs_move)
        return choice->worth;
    if (feature->aiming.most_areas > 1 && !command->point_count)
        add_further_areas(planner, view, command);
    Estimate estimate;
    start_estimate(&estimate, &planner->thought, question, command);
    estimate.view = view;
    estimate.exact = true;
    if (feature->attack.kind)
        return worth_of_attacks(&estimate, choice->attacks) * liking_for_the_attack(planner, view, choice);
    if (feature->aiming.may_repeat)
        return worth_of_attacks(&estimate, view_most_targets(view, &estimate.use));
    return worth_of_use(&estimate);
}

/* Danger counts for less the less there is to gain by waiting it out. */
static float score_of(Planner *planner, const Choice *choice)
{
    float ground = choice->ground;
    if (ground < 0)
        ground *= 0.5F + 0.5F * patience_of(&map_of(&planner->thought)->danger);
    float judged = as_judged(planner, choice, choice->worth + choice->rest);
    if (planner->thought.question->kind == ASK_LEGENDARY)
        judged /= (float)legendary_cost_of(feature_of(planner, choice));
    return judged + ground;
}

/* The attacks that would follow are only reckoned roughly, so they must not carry a choice that does nothing.
 */
static bool rides_on_the_rest(const Planner *planner, const Choice *choice)
{
    return !feature_of(planner, choice)->attack.kind && 4 * choice->worth < choice->rest &&
           !is_an_opener(&planner->thought, choice);
}

static void keep_if_better(Planner *planner, Choice *best, Choice *tried)
{
    if (rides_on_the_rest(planner, tried))
        return;
    if (tried->worth <= FORBIDDEN / 2 || (tried->worth <= 0 && !is_an_opener(&planner->thought, tried)))
        return;
    tried->score = score_of(planner, tried);
    tried->state = CHOICE_PLACED;
    if (best->state != CHOICE_PLACED || tried->score > best->score)
        *best = *tried;
}

static View view_at(Planner *planner, const Choice *choice)
{
    const View *view = planner->thought.view;
    return choice->needs_move ? view_from(view, choice->stand, &planner->elsewhere) : *view;
}

static void try_here(Planner *planner, Choice *best, Choice tried)
{
    tried.stand = view_self(planner->thought.view)->box;
    tried.needs_move = false;
    tried.ground = 0;
    tried.worth = worth_from(planner, planner->thought.view, &tried);
    keep_if_better(planner, best, &tried);
}

/* `stand.worth` is beside that of the best ending. */
static void try_there(Planner *planner, Choice *best, Choice tried, Spot stand)
{
    if (!stand.found)
        return;
    if (same_point(corner_of(stand.box),
                   corner_of(view_legs(planner->thought.view, planner->thought.question)->box))) {
        try_here(planner, best, tried);
        return;
    }
    tried.stand = stand.box;
    tried.needs_move = true;
    tried.ground = lesser(-TOKEN_WORTH, stand.worth);
    View there = view_at(planner, &tried);
    tried.worth = worth_from(planner, &there, &tried);
    if (tried.worth > 0)
        weigh_the_way_there(planner, &tried);
    keep_if_better(planner, best, &tried);
}

static Spot stand_within(Planner *planner, Box target, int feet, bool shoots)
{
    TurnMap *map = map_of(&planner->thought);
    float baseline = best_ending(map).worth;
    Spot stand = best_stand(map, target, feet, shoots);
    stand.worth -= baseline;
    return stand;
}

static void place_at_a_point(Planner *planner, Choice *best, const Choice *choice)
{
    const Feature *feature = feature_of(planner, choice);
    Aims aims;
    list_aims(planner, choice, &aims);
    for (const struct Aiming *aim = aims.aims; aim < aims.aims + aims.count; aim++) {
        Choice tried = *choice;
        tried.command.point = aim->point;
        tried.command.direction = aim->direction;
        if (aim->stand.found)
            try_there(planner, best, tried, aim->stand);
        else if (view_can_aim(planner->thought.view, planner->thought.question, &tried.command))
            try_here(planner, best, tried);
        else if (feet_to_move(planner) && !feature->aiming.from_zone &&
                 (feature->aiming.area || feature->derived.lays_zone))
            try_there(planner, best, tried,
                      stand_within(planner, box_at(aim->point.at, 1), feature->aiming.range_feet, false));
        if (best->state == CHOICE_PLACED && !feature->derived.lays_zone && best->worth >= 0.95F * aim->worth)
            break;
    }
}

/* From where it stands, if nothing hinders it there, and else from the best square in range. */
static void place_on_creatures(Planner *planner, Choice *best, const Choice *choice)
{
    static const float UNHINDERED = 0.85F;
    const Feature *feature = feature_of(planner, choice);
    Situation *situation = &planner->thought.situation;
    const Combatant *who = combatant(situation, named_target(&choice->command, 0));
    Box target = who->seen.box;
    int reach = feature->attack.reach_feet, range = feature->aiming.range_feet + feature->aiming.remote_feet;
    if (range || FEET_PER_SQUARE * squares_between(situation->self->seen.box, target) <= reach)
        try_here(planner, best, *choice);
    /* A blow at one who is down or helpless is better struck from beside it. */
    enum { LAID_OPEN = BIT(PRONE) | BIT(PARALYZED) | BIT(UNCONSCIOUS) };
    if (reach > FEET_PER_SQUARE && (who->seen.conditions & LAID_OPEN) && feet_to_move(planner) &&
        squares_between(situation->self->seen.box, target) > 1)
        try_there(planner, best, *choice, stand_within(planner, target, FEET_PER_SQUARE, false));
    bool hindered =
        best->state != CHOICE_PLACED || ((feature->derived.rolls_attack || takes_several(planner, choice)) &&
                                         best->score < UNHINDERED * choice->hope);
    if (!hindered || !feet_to_move(planner) || feature->aiming.from_zone)
        return;
    Spot stand = reach ? stand_within(planner, target, reach, false) : (Spot){0};
    if (!stand.found && range)
        stand =
            stand_within(planner, target, range, feature->derived.rolls_attack && range > FEET_PER_SQUARE);
    if (!stand.found && best->state != CHOICE_PLACED && feature->aiming.long_range_feet > range)
        stand = stand_within(planner, target, feature->aiming.long_range_feet, true);
    if (stand.found && (best->state != CHOICE_PLACED || choice->hope + stand.worth > best->score))
        try_there(planner, best, *choice, stand);
}

/* With the aim that it has, the highest slot, and if that does better, one between. */
static void try_higher_slots(Planner *planner, Choice *best)
{
    const Creature *self = view_self(planner->thought.view);
    int lowest = best->expense.slot;
    if (!lowest || !feature_of(planner, best)->spell.upcasts ||
        is_named_to_open_with(&planner->thought, best->command.with))
        return;
    View view = view_at(planner, best);
    for (int slot = min_of(self->slot_levels, highest_slot_for(self, feature_of(planner, best)));
         slot > lowest; slot--) {
        if (!self->slots[slot - 1])
            continue;
        Choice tried = *best;
        tried.command.slot = slot;
        tried.is_valued = false;
        if (!find_price(planner, &tried))
            continue;
        tried.worth = worth_from(planner, &view, &tried);
        bool gains_nothing = tried.worth <= best->worth && best->expense.slot == lowest;
        keep_if_better(planner, best, &tried);
        if (gains_nothing)
            return;
        slot = min_of(slot, (slot + lowest) / 2 + 1);
    }
}

static void place(Planner *planner, Choice *choice)
{
    const Feature *feature = feature_of(planner, choice);
    const Choice listed = *choice;
    choice->state = CHOICE_IMPOSSIBLE;
    if (feature->aiming.area || feature->aiming.kind == AIM_POINT)
        place_at_a_point(planner, choice, &listed);
    else if (feature->aiming.kind == AIM_SELF || feature->aiming.kind == AIM_CAUSE)
        try_here(planner, choice, listed);
    else
        place_on_creatures(planner, choice, &listed);
    if (choice->state != CHOICE_PLACED)
        return;
    try_higher_slots(planner, choice);
    if (feature->aiming.may_repeat) {
        Estimate estimate;
        View view = view_at(planner, choice);
        start_estimate(&estimate, &planner->thought, planner->thought.question, &choice->command);
        int shots = view_most_targets(&view, &estimate.use);
        float each = worth_of_attacks(&estimate, 1) / greater(TOKEN_WORTH, estimate.target->hp_worth);
        share_out_shots(planner, &view, &choice->command, shots, greater(1, each));
    }
}

static bool is_excluded(const Planner *planner, const Choice *choice, Exclusions without)
{
    return choice->state == CHOICE_IMPOSSIBLE || (without.slots && choice->expense.slot) ||
           (without.concentration && feature_of(planner, choice)->spell.concentration) ||
           (without.moves && choice->state == CHOICE_PLACED && choice->needs_move);
}

/* A choice must hope to do a little better than the best to be worth placing. */
const Choice *best_choice(Planner *planner, ChoiceGroup group, Exclusions without)
{
    static const float WORTH_A_LOOK = 1.04F;
    for (;;) {
        Choice *best = NULL, *next = NULL;
        for (Choice *choice = planner->choices; choice < planner->choices + planner->count; choice++) {
            if (choice->group != group || is_excluded(planner, choice, without))
                continue;
            if (choice->state == CHOICE_PLACED && choice->score > (best ? best->score : 0))
                best = choice;
            if (choice->state == CHOICE_LISTED && (!next || choice->hope > next->hope))
                next = choice;
        }
        float to_beat = best ? WORTH_A_LOOK * best->score : 0;
        if (list_next_promising(planner, group, greater(to_beat, next ? next->hope : 0)))
            continue;
        if (!next || next->hope <= to_beat)
            return best;
        place(planner, next);
    }
}

void place_runners_up(Planner *planner, int count)
{
    for (; count > 0; count--) {
        Choice *next = NULL;
        list_next_promising(planner, MAIN_CHOICES, 0);
        for (Choice *choice = planner->choices; choice < planner->choices + planner->count; choice++) {
            if (choice->state == CHOICE_LISTED && (!next || choice->hope > next->hope))
                next = choice;
        }
        if (!next)
            return;
        place(planner, next);
    }
}

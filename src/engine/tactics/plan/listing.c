#include "engine/tactics/plan/listing.h"

#include "engine/base/names.h"
#include "engine/content/offense.h"
#include "engine/tactics/plan/areas.h"
#include "engine/tactics/plan/openers.h"
#include "engine/tactics/plan/waste.h"
#include "engine/tactics/value/prices.h"
#include "engine/tactics/value/uses.h"

enum { MOST_TARGETS_WEIGHED = 12 };

typedef struct {
    int count;
    const Combatant *creatures[MOST_TARGETS_WEIGHED];
} Targets;

FeatureRef standard_action(const View *view, const char *id)
{
    return view_own_feature(view, id_key(id));
}

static void add_target(Targets *targets, const Combatant *who)
{
    for (int i = 0; i < targets->count; i++) {
        if (targets->creatures[i] == who)
            return;
    }
    if (targets->count < MOST_TARGETS_WEIGHED)
        targets->creatures[targets->count++] = who;
}

/* Of the foes that it could get at: the first few in line, the nearest, and the one that threatens most. */
static void list_foes(const Situation *situation, int feet, int wanted, Targets *targets)
{
    const Combatant *nearest = NULL, *mightiest = NULL;
    int least = MAX_FEET, taken = 0;
    for (int i = 0; i < situation->foes.count; i++) {
        const Combatant *foe = situation->foes.members[i];
        int apart = FEET_PER_SQUARE * squares_between(situation->self->seen.box, foe->seen.box);
        if (apart > feet)
            continue;
        if (taken++ < wanted || foe->seen.lies_at_zero)
            add_target(targets, foe);
        if (apart < least) {
            least = apart;
            nearest = foe;
        }
        if (!mightiest || foe->threat * foe->vigour * foe->rounds >
                              mightiest->threat * mightiest->vigour * mightiest->rounds)
            mightiest = foe;
    }
    if (nearest) {
        add_target(targets, nearest);
        add_target(targets, mightiest);
    }
}

static void list_targets(Planner *planner, const Feature *feature, int wanted, Targets *targets)
{
    Thought *thought = &planner->thought;
    Situation *situation = &thought->situation;
    const Question *question = thought->question;
    int moves = feet_to_move(planner);
    if (feature->attack.kind == ATTACK_MELEE && !fights_in_melee(situation->self) &&
        view_has_an_action(thought->view) && situation->self->melee < situation->self->ranged * 1.05F &&
        !view_self(thought->view)->hands[0])
        moves = 0; /* an archer does not walk up to strike a blow that is no better than its shot */
    int feet = moves + max_of(feature->attack.reach_feet, feature->aiming.long_range_feet) +
               feature->aiming.remote_feet;
    targets->count = 0;
    if (question->other && (question->kind == ASK_OPPORTUNITY || question->kind == ASK_USE)) {
        add_target(targets, combatant(situation, question->other));
        return;
    }
    if (feature->aiming.corpse) {
        for (CreatureId id = NOBODY; (id = view_next_corpse(thought->view, id));)
            add_target(targets, combatant(situation, id));
        return;
    }
    if (feature->derived.for_foes && (thought->style->tactics != TACTICS_COWER || thought->style->open_with))
        list_foes(situation, feature->aiming.from_zone ? MAX_FEET : feet, wanted, targets);
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        bool is_wanted = !who->seen.foe && feature->derived.for_allies;
        if (who->seen.object)
            is_wanted = who->seen.binds && feature->derived.harmful && !feature->spell.level;
        else if (who->possessor)
            is_wanted = feature->derived.harmful;
        if (is_wanted && FEET_PER_SQUARE * squares_between(situation->self->seen.box, who->seen.box) <= feet)
            add_target(targets, who);
    }
}

static bool is_forbidden(const Thought *thought, FeatureRef ref)
{
    return RARELY(thought->style->never) && view_feature_is_among(thought->view, thought->style->never, ref);
}

bool find_price(Planner *planner, Choice *choice)
{
    Thought *thought = &planner->thought;
    const Feature *feature = feature_of(planner, choice);
    if (!view_find_expense(thought->view, thought->question, &choice->command, &choice->expense))
        return false;
    choice->price = price_of_expense(thought, &choice->expense);
    FeatureRef concentrating = view_self(thought->view)->concentrating;
    if (concentrating && (feature->spell.concentration || feature->spell.casting_rounds) &&
        !(concentrating == choice->command.with && feature->spell.casting_rounds))
        choice->price += thought->weights->recasting * greater(0, worth_of_concentration(thought));
    return choice->price < -FORBIDDEN;
}

float choose_targets(Planner *planner, const View *view, Choice *choice, bool exact)
{
    const Question *question = planner->thought.question;
    Command *command = &choice->command;
    Estimate estimate;
    Targets targets;
    float worths[MOST_TARGETS_WEIGHED], total = 0;
    command->target_count = 0;
    command->target = NOBODY;
    start_estimate(&estimate, &planner->thought, question, command);
    estimate.view = view;
    estimate.exact = exact;
    int most = min_of(MAX_TARGETS, view_most_targets(view, &estimate.use));
    most = min_of(most, most_worth_taking(estimate.situation, feature_of(planner, choice)));
    list_targets(planner, feature_of(planner, choice), most + 1, &targets);
    for (int i = 0; i < targets.count; i++) {
        command->target = targets.creatures[i]->id;
        worths[i] =
            !exact || view_could_target(view, command->with, command->target) ? worth_of_use(&estimate) : 0;
    }
    command->target = NOBODY;
    while (command->target_count < most) {
        /* What it was told to open with needs a target, even one that gains it nothing. */
        float least = !command->target_count && is_an_opener(&planner->thought, choice) ? -TOKEN_WORTH : 0;
        int best = -1;
        for (int i = 0; i < targets.count; i++) {
            if (worths[i] > (best < 0 ? least : worths[best]))
                best = i;
        }
        if (best < 0)
            break;
        command->targets[command->target_count++] = (uint16_t)targets.creatures[best]->id;
        if (!exact || view_can_aim(view, question, command))
            total += worths[best];
        else
            command->target_count--;
        worths[best] = FORBIDDEN;
    }
    return total;
}

/* A higher slot is tried only when a choice is placed, so its hope allows for one. */
static float hope_of(Planner *planner, const Choice *choice, float worth)
{
    const Feature *feature = feature_of(planner, choice);
    const Creature *self = view_self(planner->thought.view);
    int slot = choice->expense.slot, highest = slot;
    for (int level = slot + 1; slot && feature->spell.upcasts && level <= self->slot_levels; level++)
        highest = self->slots[level - 1] ? level : highest;
    bool gains_targets =
        feature->aiming.most_targets && !feature->aiming.may_repeat && feature->derived.hostile;
    if (highest > slot && gains_targets)
        worth *= 1 + 0.6F * (float)min_of(highest - slot, planner->thought.situation.foes.count - 1);
    else if (highest > slot)
        worth *= 1 + 0.5F * (float)(highest - slot) / (float)(slot + 1);
    /* A hope leaves out much that rides on a hit, so an archer's blade must not be passed over for it. */
    if (feature->attack.reach_feet && (planner->occasions.kinds & FOR_CLOSE_QUARTERS))
        worth *= 2;
    return as_judged(planner, choice, worth + choice->rest);
}

static void add_hope(Planner *planner, Choice *choice, float worth)
{
    if (worth <= 0 && !is_an_opener(&planner->thought, choice))
        return;
    choice->hope = hope_of(planner, choice, worth);
    add_choice(planner, choice);
}

/* Only the odds of an attack roll hang on cover and distance. */
static void add_valued(Planner *planner, Choice *choice, Estimate *estimate)
{
    choice->worth = worth_of_use(estimate);
    choice->is_valued = !feature_of(planner, choice)->derived.rolls_attack;
    add_hope(planner, choice, choice->worth);
}

static void list_on_creatures(Planner *planner, Choice *choice, Estimate *estimate)
{
    enum { FIRST_IN_LINE = 2 };
    const Feature *feature = feature_of(planner, choice);
    const View *view = planner->thought.view;
    int most =
        feature->aiming.most_targets && !feature->aiming.leaps ? view_most_targets(view, &estimate->use) : 1;
    if (most > 1 && !feature->aiming.may_repeat) {
        float worth = choose_targets(planner, view, choice, false);
        if (choice->command.target_count)
            add_hope(planner, choice, worth);
        return;
    }
    Targets targets;
    bool suits_few = feature->aiming.test && !feature->attack.kind && feature->kind != KIND_SPELL;
    list_targets(planner, feature, suits_few ? MOST_TARGETS_WEIGHED : FIRST_IN_LINE, &targets);
    for (int i = 0; i < targets.count; i++) {
        choice->command.target = targets.creatures[i]->id;
        if ((feature->aiming.test || feature->aiming.kind == AIM_OTHER) && !feature->attack.kind &&
            !planner->thought.is_foreseeing &&
            !view_could_target(view, choice->command.with, choice->command.target))
            continue;
        bool is_repeated = feature->attack.kind || feature->aiming.may_repeat;
        if (is_repeated)
            add_hope(planner, choice, worth_of_attacks(estimate, choice->attacks * most));
        else
            add_valued(planner, choice, estimate);
    }
}

float bonus_damage_on_a_hit(const View *view)
{
    float best = 0;
    if (!view_own_block(view)->derived.has_spells || (view_self(view)->paid & BIT(COST_BONUS)))
        return 0;
    FOR_OWN_GROUP (ref, view, FEATURES_WITH_TRIGGERS) {
        const Feature *feature = view_feature(view, ref);
        bool has_slot = false;
        if (feature->cost != COST_BONUS || !has_moment(feature->timing.moments, WHEN_HITTING))
            continue;
        for (int level = max_of(1, feature->spell.level); level <= SLOT_LEVELS; level++)
            has_slot |= view_self(view)->slots[level - 1] > 0;
        if (has_slot || (feature->spell.slotless && view_has_a_use_of(view, ref)))
            best = greater(best, damage_on_paper(view_content(view), view_own_block(view), feature));
    }
    return best;
}

/* How many of its action's attacks it could make with this feature, and what the others are worth. */
static void count_attacks(Planner *planner, Choice *choice)
{
    static const float HIT_AND_PAID_FOR = 0.5F;
    const View *view = planner->thought.view;
    const Feature *feature = feature_of(planner, choice);
    const Combatant *self = planner->thought.situation.self;
    choice->attacks = 1;
    choice->rest = 0;
    if (choice->expense.cost != COST_ACTION && choice->expense.cost != COST_ATTACK)
        return;
    int left = view_own_block(view)->derived.multiattack
                   ? max_of(0, view_attacks_left_after(view, choice->command.with))
                   : 0;
    if (left && feature->attack.kind)
        choice->attacks =
            min_of(1 + left, times_in_an_action(view_content(view), view_own_block(view), feature));
    float others = (float)(1 + left - choice->attacks);
    if ((feature->gear.properties & BIT(GEAR_LIGHT)) && feature->attack.reach_feet &&
        view_self(view)->hands[1])
        others += 0.5F;
    const Routine *routine =
        feature->attack.reach_feet || fights_in_melee(self) ? &self->profile->melee : &self->profile->ranged;
    choice->rest = others * routine->damage / greater(1, routine->attacks) *
                   usual_hit_chance(routine->to_hit, planner->thought.situation.foes.ac) *
                   planner->thought.situation.exchange * (feature->attack.unarmed ? 0.5F : 0.75F);
    if (feature->attack.reach_feet)
        choice->rest += HIT_AND_PAID_FOR * bonus_damage_on_a_hit(view) * planner->thought.situation.exchange;
    if (!feature->attack.kind) {
        find_contacts(&planner->thought.situation);
        if (self->nearest_feet > routine->feet + view_feet_left(view, planner->thought.question))
            choice->rest = 0;
    }
}

static int lowest_slot(const Creature *self, const Feature *feature)
{
    if (feature->kind != KIND_SPELL || !feature->spell.level || feature->spell.slotless)
        return 0;
    int slot = feature->spell.level;
    while (slot < self->slot_levels && !self->slots[slot - 1])
        slot++;
    return slot;
}

static bool is_main(Cost cost)
{
    return cost == COST_ACTION || cost == COST_ATTACK;
}

/* With its action spent, a grant may let a Bonus Action pay. */
static bool take_up(Planner *planner, FeatureRef ref, ChoiceGroup group, Choice *choice)
{
    const Thought *thought = &planner->thought;
    const View *view = thought->view;
    const Creature *self = view_self(view);
    const Feature *feature = view_feature(view, ref);
    bool on_turn = thought->question->kind == ASK_TURN;
    int slot = lowest_slot(self, feature);
    if (feature->aiming.needs || is_passed_over(feature) || is_forbidden(thought, ref) ||
        (slot && !planner->thought.is_foreseeing &&
         (!self->slots[slot - 1] || (self->paid & BIT(COST_SLOT)))))
        return false;
    if (is_out_of_place(&planner->thought, ref))
        return false;
    choice->command = (Command){.verb = verb_for(feature), .actor = view->self, .with = ref, .slot = slot};
    choice->state = CHOICE_LISTED;
    choice->group = group;
    choice->is_valued = false;
    if (planner->thought.is_foreseeing) {
        choice->expense = (Expense){.cost = feature->attack.kind ? COST_ACTION : COST_FREE, .slot = slot};
        choice->price = 0;
        return true;
    }
    if (would_waste_concentration(&planner->thought, ref))
        return false;
    if (find_price(planner, choice))
        return !on_turn || is_main(choice->expense.cost) == (group == MAIN_CHOICES);
    choice->command.cost = COST_BONUS;
    return on_turn && group == EXTRA_CHOICES && feature->cost == COST_ACTION &&
           !(self->paid & BIT(COST_BONUS)) && find_price(planner, choice);
}

void list_feature(Planner *planner, FeatureRef ref, ChoiceGroup group)
{
    Choice choice;
    Estimate estimate;
    if (!take_up(planner, ref, group, &choice))
        return;
    const Feature *feature = feature_of(planner, &choice);
    start_estimate(&estimate, &planner->thought, planner->thought.question, &choice.command);
    count_attacks(planner, &choice);
    if (feature->aiming.area || feature->aiming.kind == AIM_POINT)
        add_hope(planner, &choice, planner->realism * hope_at_a_point(planner, &estimate));
    else if (feature->aiming.kind == AIM_SELF || feature->aiming.kind == AIM_CAUSE)
        add_valued(planner, &choice, &estimate);
    else
        list_on_creatures(planner, &choice, &estimate);
}

static bool options_are_alike(const Feature *first)
{
    if (first->kind != KIND_SPELL || first->options.count < 2 || first->options.index ||
        (first->aiming.kind != AIM_OTHER && first->aiming.kind != AIM_ANY))
        return false;
    for (const Feature *option = first; option < first + first->options.count; option++) {
        if (option->aiming.kind != first->aiming.kind || option->derived.hostile != first->derived.hostile ||
            is_passed_over(option) || option->aiming.test || option->aiming.target_test ||
            (!option->derived.hostile && !option->derived.lays_effect))
            return false;
    }
    return true;
}

/* A spell's like options are tried on one creature, and only the best of them on the rest. */
static FeatureRef best_option(Planner *planner, FeatureRef first, ChoiceGroup group)
{
    const Feature *feature = view_feature(planner->thought.view, first);
    FeatureRef best = first;
    float most = 0;
    Choice choice;
    if (!take_up(planner, first, group, &choice))
        return first;
    const Situation *situation = situation_of(&planner->thought);
    bool on_foes = feature->derived.hostile || feature->aiming.kind == AIM_OTHER;
    choice.command.target =
        on_foes && situation->foes.count ? situation->foes.members[0]->id : situation->self->id;
    for (int i = 0; i < feature->options.count; i++) {
        Estimate estimate;
        choice.command.with = first + i;
        start_estimate(&estimate, &planner->thought, planner->thought.question, &choice.command);
        float worth = worth_of_use(&estimate);
        if (worth > most) {
            most = worth;
            best = first + i;
        }
    }
    return best;
}

int list_with_options(Planner *planner, FeatureRef ref, ChoiceGroup group)
{
    const Feature *feature = view_feature(planner->thought.view, ref);
    bool alike = options_are_alike(feature);
    list_feature(planner, alike ? best_option(planner, ref, group) : ref, group);
    return alike ? feature->options.count : 1;
}

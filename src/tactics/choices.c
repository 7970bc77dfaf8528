/* Weighs every use of a creature's own features against every target. */
#include "tactics/tactics.h"

typedef struct {
    const View *view;
    const Question *question;
    Choice *best;
    int feet_left;    /* above 0 to weigh only what needs a move first */
    int attacks_left; /* in the action, after the feature being weighed */
    int best_attack;  /* the worth of one, for the rest of a Multiattack that something else opens */
    bool any_usable;
    bool engaged; /* so that the only move worth making is into a foe's space */
    Choice first; /* the best that costs no action and is no attack, which would help one that follows */
    int point_count;
    Point points[16]; /* that the feature has been weighed at */
} Search;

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

/* One entry for each feature and target. */
static void add_to_shortlist(Shortlist *list, Choice choice)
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

static void offer_here(Search *search, const Command *command, int worth)
{
    const Feature *feature = &view_content(search->view)->features[command->with];
    worth = worth_with_the_rest(search, command,
                                search->question->kind == ASK_LEGENDARY ? worth / legendary_cost_of(feature)
                                                                        : worth);
    bool prepares = feature->cost != COST_ACTION && feature->lays_effect && !feature->rolls_attack &&
                    worth > search->first.worth;
    bool paid_for =
        feature->attack &&
        !view_own_block(search->view)
             ->character; /* can_pay has said so, and only a character's hands hang on the target */
    Shortlist *shortlist = worth ? search->view->intent->shortlist : NULL;
    if ((worth <= search->best->worth && !prepares && !shortlist) ||
        !(paid_for ? view_can_aim : view_accepts)(search->view, search->question, command))
        return;
    if (shortlist)
        add_to_shortlist(shortlist, (Choice){.command = *command, .worth = worth});
    if (prepares)
        search->first = (Choice){.command = *command, .worth = worth};
    if (worth > search->best->worth)
        *search->best = (Choice){.command = *command, .worth = worth};
}

static int worth_here(const Search *search, const Command *command)
{
    return worth_of_use(search->view, search->question, command, true);
}

/* The nearer of two equal targets wins. */
static void consider_after_move(Search *search, const Command *command, int feet_wanted, int shots)
{
    const View *view = search->view;
    for (int i = 0; i < view->intent->shunned_count; i++) {
        if (view->intent->shunned[i] == command->target)
            return;
    }
    int feet = view_feet_to(view, command->target), short_by = feet - feet_wanted;
    if (short_by > search->feet_left || (search->engaged && feet_wanted) ||
        (short_by <= 0 && view_in_reach(view, command->target, feet)))
        return;
    int worth =
        worth_with_the_rest(search, command, shots * worth_of_use(view, search->question, command, false)) -
        max_of(0, short_by);
    Shortlist *shortlist = worth > 0 ? view->intent->shortlist : NULL;
    if ((worth <= search->best->worth && !shortlist) ||
        !view_could_target(view, command->with, command->target))
        return;
    Choice choice = {*command, worth, command->target, feet_wanted};
    if (shortlist)
        add_to_shortlist(shortlist, choice);
    if (worth > search->best->worth)
        *search->best = choice;
}

static void consider_target(Search *search, const Feature *feature, const Command *command, int shots)
{
    if (search->feet_left)
        consider_after_move(search, command, best_feet(feature) + feature->remote, shots);
    else if (feature->from_zone || view_feet_to(search->view, command->target) <=
                                       max_of(feature->reach, feature->long_range) + feature->remote)
        offer_here(search, command, shots * worth_here(search, command));
}

/* The best targets that it can take together, best first. */
static void consider_group(Search *search, Command command, int most)
{
    int worths[MAX_CREATURES + 1], total = 0;
    bool harmful = view_content(search->view)->features[command.with].harmful &&
                   view_content(search->view)->features[command.with].aim == AIM_OTHER;
    CreatureId best;
    FOR_KNOWN (id, search->view) {
        command.target = id;
        bool wanted = !harmful || !view_ally(search->view, id);
        worths[id] =
            wanted && view_could_target(search->view, command.with, id) ? worth_here(search, &command) : 0;
    }
    command.target = NOBODY;
    do {
        best = NOBODY;
        FOR_KNOWN (id, search->view)
            best = worths[id] > (best ? worths[best] : 0) ? id : best;
        command.targets[command.target_count++] = (uint16_t)best;
        if (best && view_accepts(search->view, search->question, &command))
            total += worths[best];
        else
            command.target_count--;
        worths[best] = 0;
    } while (best && command.target_count < most);
    offer_here(search, &command, total);
}

static void consider_targets(Search *search, const Feature *feature, Command command)
{
    const View *view = search->view;
    int most = 1;
    if (feature->targets && !feature->leaps) {
        Supposition use;
        view_suppose(view, search->question, &command, &use);
        most = view_most_targets(view, &use);
    }
    if (most > 1 && !feature->repeat && !search->feet_left) {
        consider_group(search, command, most);
        return;
    }
    CreatureId (*next)(const View *, CreatureId) =
        feature->corpse ? view_next_corpse
        : feature->harmful && feature->aim == AIM_OTHER &&
                !(view_self(view)->conditions & (BIT(GRAPPLED) | BIT(RESTRAINED)))
            ? view_next_foe
            : view_next;
    while ((command.target = next(view, command.target)))
        consider_target(search, feature, &command, feature->repeat ? most : 1);
}

static Point square_beside(Box own, Box foe)
{
    Point offset = box_offset(own, foe);
    return point_plus(corner_of(own),
                      point_minus(offset, (Point){sign_of(offset.x), sign_of(offset.y), sign_of(offset.z)}));
}

static void consider_point(Search *search, Command *command, Point at)
{
    command->point = (MaybePoint){at, true};
    for (int i = 0; i < search->point_count; i++) {
        if (same_point(search->points[i], at))
            return;
    }
    if (search->point_count < COUNT_OF(search->points))
        search->points[search->point_count++] = at;
    if (view_can_aim(search->view, search->question, command))
        offer_here(search, command, worth_here(search, command));
}

/* How far a burst or a zone of the feature's reaches from its point, in squares. */
static int spread_of(const Content *content, const Feature *feature)
{
    const Node *first = &content->nodes[feature->steps];
    const Area *area =
        &content->nodes[feature->area              ? feature->area
                        : first->kind == STEP_zone ? first->lasting.area
                                                   : 0]
             .area;
    bool round = area->shape == SHAPE_SPHERE || area->shape == SHAPE_CYLINDER;
    return feature->range ? area->size / FEET_PER_SQUARE / (round ? 1 : 2) : 0;
}

/* At each foe, and behind it, so as to spare those who face it. */
static void consider_points(Search *search, const Feature *feature, Command command)
{
    const View *view = search->view;
    Box own = view_self(view)->box;
    int spread = spread_of(view_content(view), feature);
    bool at_foes =
        feature->area || feature->from_zone || spread || (feature->of_spell && !feature->lays_zone);
    search->point_count = 0;
    if (feature->choose == CHOOSE_ALLIES || (spread && !feature->hostile))
        consider_point(search, &command, corner_of(own));
    FOR_FOES (id, view) {
        Box foe = view_sighting(view, id).box;
        Point near = nearest_square(foe, corner_of(own)), way = point_minus(near, corner_of(own)),
              beside = square_beside(own, foe);
        way.z = 0;
        int squares =
            min_of(longest_axis(point_minus(beside, corner_of(own))), feature->range / FEET_PER_SQUARE);
        consider_point(search, &command,
                       at_foes ? near
                               : square_along(corner_of(own), point_minus(beside, corner_of(own)), squares));
        if (feature->lays_zone && !at_foes)
            consider_point(search, &command, square_along(corner_of(own), way, -2));
        for (int beyond = max_of(1, spread - 1); spread && beyond <= spread; beyond++)
            consider_point(search, &command, square_along(near, way, beyond));
    }
}

static bool is_around_self(const Feature *feature)
{
    return feature->area && !feature->range && feature->hostile && !feature->moments;
}

/* An area that starts at the creature is worth walking up to a foe for, if no one is in it yet. */
static void consider_bursts(Search *search, const Feature *feature, Command command)
{
    int feet = view_content(search->view)->nodes[feature->area].area.size;
    FOR_FOES (id, search->view) {
        command.target = id;
        consider_after_move(search, &command, feet > FEET_PER_SQUARE ? feet * 2 / 3 : feet, 1);
    }
}

/* With its action spent, a grant may let a Bonus Action pay. */
static bool can_pay(const Search *search, const Feature *feature, Command *command)
{
    command->cost = COST_USUAL;
    if (search->view->intent->kept && holds_back(search->view, command))
        return false;
    if (view_can_use(search->view, search->question, command))
        return true;
    command->cost = COST_BONUS;
    return feature->cost == COST_ACTION && search->question->kind == ASK_TURN &&
           view_has_grants(search->view) && view_can_use(search->view, search->question, command);
}

static void consider_aims(Search *search, const Feature *feature, Command command)
{
    bool in_action = search->question->kind == ASK_TURN && feature->cost == COST_ACTION && !command.cost;
    search->any_usable = true;
    search->attacks_left = in_action ? max_of(0, view_attacks_left_after(search->view, command.with)) : 0;
    if (search->feet_left && feature->area)
        consider_bursts(search, feature, command);
    else if (feature->aim == AIM_SELF || feature->aim == AIM_CAUSE)
        offer_here(search, &command, worth_here(search, &command));
    else if (feature->aim == AIM_POINT)
        consider_points(search, feature, command);
    else
        consider_targets(search, feature, command);
}

/* A spell is weighed with the lowest slot that it has, and with the highest. */
static void consider_feature(Search *search, FeatureRef ref)
{
    const View *view = search->view;
    const Feature *feature = &view_content(view)->features[ref];
    Command command = {.verb = verb_for(feature), .actor = view->self, .with = ref};
    const Creature *self = view_self(view);
    if (feature->needs || is_passed_over(feature) ||
        (feature->concentration && self->concentrating && !feature->casting_rounds) ||
        (feature->kind == KIND_SPELL && feature->level && !feature->slotless &&
         (self->paid & BIT(COST_SLOT))) ||
        (search->feet_left && feature->aim != AIM_OTHER && feature->aim != AIM_ANY &&
         !is_around_self(feature)))
        return;
    if (feature->kind != KIND_SPELL || feature->slotless || !feature->level) {
        if (can_pay(search, feature, &command))
            consider_aims(search, feature, command);
        return;
    }
    const int32_t *slots = view_self(view)->slots;
    int lowest = feature->level, highest = SLOT_LEVELS;
    while (lowest < SLOT_LEVELS && !slots[lowest - 1])
        lowest++;
    while (highest > lowest && (!slots[highest - 1] || !feature->upcasts))
        highest--;
    for (command.slot = lowest; command.slot <= highest; command.slot += max_of(1, highest - lowest)) {
        if (can_pay(search, feature, &command))
            consider_aims(search, feature, command);
    }
}

bool find_choice(const View *view, const Question *question, int feet_left, bool engaged, Choice *best)
{
    const Content *content = view_content(view);
    Search search = {.view = view, .question = question, .best = best, .feet_left = feet_left};
    bool armed = false;
    search.engaged = engaged;
    best->worth = 0;
    for (int attacks = 1; attacks >= 0; attacks--) {
        FOR_OWN_FEATURES (ref, view) {
            const Feature *feature = &content->features[ref];
            armed |= feature->reach || (feature->kind == KIND_SPELL && feature->harmful && !feature->level);
            if ((feature->attack != NO_ATTACK) == attacks &&
                (feature->usable || ref - feature->variant == question->feature))
                consider_feature(&search, ref);
        }
    }
    /* A monster keeps to its stat block; a character with no melee attack will punch. */
    FeatureRange standard = content->index.standard;
    bool empty_handed = !armed || (view_own_block(view)->character && question->kind == ASK_OPPORTUNITY) ||
                        has_rule(view_self(view), RULE_NO_WEAPONS);
    for (int i = 0; (view_self(view)->player || has_rule(view_self(view), RULE_NO_WEAPONS)) && empty_handed &&
                    !best->worth && !feet_left && i < standard.count;
         i++) {
        if (content->features[standard.first + i].attack)
            consider_feature(&search, standard.first + i);
    }
    if (search.first.worth > TOKEN_WORTH && question->kind == ASK_TURN &&
        !(best->command.slot && search.first.command.slot) &&
        !(content->features[best->command.with].concentration &&
          content->features[search.first.command.with].concentration))
        best->command = search.first.command;
    return search.any_usable;
}

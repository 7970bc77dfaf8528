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
} Search;

static int worth_with_the_rest(Search *search, const Command *command, int worth)
{
    enum { MOST = 1000000000 };
    if (worth <= 0)
        return 0;
    if (command->verb == VERB_ATTACK)
        search->best_attack = max_of(search->best_attack, worth);
    int64_t total =
        worth + (int64_t)search->attacks_left * (command->verb == VERB_ATTACK ? worth : search->best_attack);
    return total > MOST ? MOST : (int)total;
}

static void consider_here(Search *search, const Command *command)
{
    int worth =
        worth_with_the_rest(search, command, worth_of_use(search->view, search->question, command, true));
    if (worth > search->best->worth && view_accepts(search->view, search->question, command))
        *search->best = (Choice){*command, worth};
}

static void consider_target(Search *search, const Feature *feature, const Command *command)
{
    const View *view = search->view;
    int feet = view_feet_to(view, command->target), short_by = feet - best_feet(feature);
    if (!search->feet_left) {
        if (feet <= max_of(feature->reach, feature->long_range))
            consider_here(search, command);
        return;
    }
    if (short_by > search->feet_left || (short_by <= 0 && view_in_reach(view, command->target, feet)))
        return;
    /* The nearer of two equal targets wins. */
    int worth = worth_with_the_rest(search, command, worth_of_use(view, search->question, command, false)) -
                max_of(0, short_by);
    if (worth > search->best->worth && view_could_target(view, command->with, command->target))
        *search->best = (Choice){*command, worth};
}

static Point square_beside(Box own, Box foe)
{
    Point offset = box_offset(own, foe);
    return point_plus(corner_of(own),
                      point_minus(offset, (Point){sign_of(offset.x), sign_of(offset.y), sign_of(offset.z)}));
}

static void consider_feature(Search *search, FeatureRef ref)
{
    const View *view = search->view;
    const Feature *feature = &view_content(view)->features[ref];
    Command command = {.verb = feature->attack ? VERB_ATTACK : VERB_USE, .actor = view->self, .with = ref};
    bool has_target = feature->aim == AIM_OTHER || feature->aim == AIM_ANY;
    if (feature->needs || (search->feet_left && !has_target) ||
        !view_can_use(view, search->question, &command))
        return;
    search->any_usable = true;
    bool in_action = search->question->kind == ASK_TURN && feature->cost == COST_ACTION;
    search->attacks_left = in_action ? max_of(0, view_attacks_left_after(view, ref)) : 0;
    if (feature->aim == AIM_SELF) {
        consider_here(search, &command);
    } else if (feature->aim == AIM_POINT) {
        Box own = view_self(view)->box;
        FOR_FOES (id, view) {
            Box foe = view_sighting(view, id).box;
            command.point = (MaybePoint){
                feature->area ? nearest_square(foe, corner_of(own)) : square_beside(own, foe), true};
            consider_here(search, &command);
        }
    } else if (feature->attack) {
        FOR_FOES (id, view) {
            command.target = id;
            consider_target(search, feature, &command);
        }
    } else {
        for (command.target = view_next(view, NOBODY); command.target;
             command.target = view_next(view, command.target))
            consider_target(search, feature, &command);
    }
}

bool find_choice(const View *view, const Question *question, int feet_left, Choice *best)
{
    const Content *content = view_content(view);
    Search search = {.view = view, .question = question, .best = best, .feet_left = feet_left};
    bool armed = false;
    best->worth = 0;
    for (int attacks = 1; attacks >= 0; attacks--) {
        FOR_FEATURES (ref, view_own_block(view)) {
            const Feature *feature = &content->features[ref];
            armed |= feature->reach;
            if ((feature->attack != NO_ATTACK) == attacks && (feature->usable || ref == question->feature))
                consider_feature(&search, ref);
        }
    }
    /* A monster keeps to its stat block; a character with no melee attack will punch. */
    FeatureRange standard = content->index.standard;
    for (int i = 0; view_self(view)->player && !armed && !best->worth && i < standard.count; i++) {
        if (content->features[standard.first + i].attack)
            consider_feature(&search, standard.first + i);
    }
    return search.any_usable;
}

/* Weighs every use of a creature's own features against every target. */
#include "tactics/tactics.h"

typedef struct {
    const View *view;
    const Question *question;
    Choice *here, *after_move;
    int feet_left;
    int attacks_left; /* in the action, after the feature being weighed */
    int best_attack;  /* the worth of one, for the rest of a Multiattack that something else opens */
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
    if (worth > search->here->worth && view_accepts(search->view, search->question, command))
        *search->here = (Choice){*command, worth};
}

static void consider_target(Search *search, const Feature *feature, const Command *command)
{
    const View *view = search->view;
    int feet = view_feet_to(view, command->target), short_by = feet - best_feet(feature);
    if (feet <= max_of(feature->reach, feature->long_range))
        consider_here(search, command);
    if (!search->feet_left || short_by > search->feet_left ||
        view_in_reach(view, command->target, best_feet(feature)) ||
        !view_could_target(view, command->with, command->target))
        return;
    /* The nearer of two equal targets wins. */
    int worth = worth_with_the_rest(search, command, worth_of_use(view, search->question, command, false)) -
                max_of(0, short_by);
    if (worth > search->after_move->worth)
        *search->after_move = (Choice){*command, worth};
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
    if (feature->needs || !view_can_use(view, search->question, &command))
        return;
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

void find_choices(const View *view, const Question *question, Choice *here, Choice *after_move)
{
    const Content *content = view_content(view);
    Search search = {
        view, question, here, after_move, question->kind == ASK_TURN ? view_feet_left(view, question) : 0,
        0,    0};
    here->worth = after_move->worth = 0;
    for (int attacks = 1; attacks >= 0; attacks--) {
        FOR_FEATURES (ref, view_own_block(view)) {
            const Feature *feature = &content->features[ref];
            if ((feature->attack != NO_ATTACK) == attacks && (feature->usable || ref == question->feature))
                consider_feature(&search, ref);
        }
    }
    /* A monster keeps to its stat block; a character will punch if nothing else is left. */
    if (!view_self(view)->player || here->worth || after_move->worth)
        return;
    FeatureRange standard = content->index.standard;
    for (FeatureRef ref = standard.first; ref < standard.first + standard.count; ref++) {
        if (content->features[ref].attack)
            consider_feature(&search, ref);
    }
}

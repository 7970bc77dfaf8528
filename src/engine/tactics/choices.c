/* Goes through a creature's features, slots and options for the best thing to do. */
#include "engine/tactics/aims.h"

static bool takes_a_slot(const Feature *feature)
{
    return feature->kind == KIND_SPELL && feature->spell.level && !feature->spell.slotless;
}

static int lowest_slot(const Creature *self, const Feature *feature)
{
    int slot = takes_a_slot(feature) ? feature->spell.level : 0;
    while (slot && slot < self->slot_levels && !self->slots[slot - 1])
        slot++;
    return slot;
}

/* A spell is weighed with the highest slot that it has and, if that does well, with the lowest. */
static void consider_slots(Search *search, FeatureRef ref)
{
    const Feature *feature = content_feature(view_content(search->view), ref);
    const Creature *self = view_self(search->view);
    int lowest = lowest_slot(self, feature),
        highest = lowest && feature->spell.upcasts ? self->slot_levels : lowest;
    while (highest > lowest && !self->slots[highest - 1])
        highest--;
    int before = search->improvements;
    if (highest <= lowest || !consider_aims(search, ref, highest) || search->improvements != before)
        consider_aims(search, ref, lowest);
}

static CreatureId mightiest_foe(const View *view)
{
    CreatureId mightiest = NOBODY;
    int most = 0;
    FOR_FOES (id, view) {
        int hp = id == view->intent->prey ? INT32_MAX : view_sighting(view, id).hp;
        mightiest = hp > most ? id : mightiest;
        most = max_of(most, hp);
    }
    return mightiest;
}

/* A spell's options are tried on one creature, and only the best of them on the rest. Returns 0 if none is
 * worth anything there. */
static FeatureRef best_option(Search *search, FeatureRef first)
{
    const View *view = search->view;
    const Feature *feature = content_feature(view_content(view), first);
    CreatureId sample = feature->derived.hostile ? mightiest_foe(view) : view->self;
    FeatureRef best = 0;
    for (int i = 0, most = 0; sample && i < feature->options.count; i++) {
        if (!take_up(search, first + i, lowest_slot(view_self(view), feature)))
            continue;
        search->command.target = sample;
        int worth = worth_of_use(&search->estimate, false);
        best = worth > most ? first + i : best;
        most = max_of(most, worth);
    }
    return best;
}

static bool options_are_alike(const Feature *first)
{
    bool alike = first->kind == KIND_SPELL && first->options.count > 1 &&
                 (first->aiming.kind == AIM_OTHER || first->aiming.kind == AIM_ANY);
    for (const Feature *option = first; alike && option < first + first->options.count; option++)
        alike = option->aiming.kind == first->aiming.kind &&
                option->derived.hostile == first->derived.hostile &&
                (option->derived.hostile || option->derived.lays_effect) && !is_passed_over(option) &&
                !option->aiming.test && !option->aiming.target_test;
    return alike;
}

static bool is_around_self(const Feature *feature)
{
    return feature->aiming.area && !feature->aiming.range_feet && feature->derived.hostile &&
           !feature->timing.moments;
}

static bool is_ruled_out(const Search *search, const Feature *feature)
{
    const Creature *self = view_self(search->view);
    return feature->aiming.needs || is_passed_over(feature) ||
           (feature->spell.concentration && self->concentrating && !feature->spell.casting_rounds) ||
           (takes_a_slot(feature) && (self->paid & BIT(COST_SLOT))) ||
           (feature->kind == KIND_SPELL && search->question->kind == ASK_OPPORTUNITY) ||
           (search->feet_left && feature->aiming.kind != AIM_OTHER && feature->aiming.kind != AIM_ANY &&
            !is_around_self(feature));
}

static void consider_feature(Search *search, FeatureRef ref)
{
    if (!is_ruled_out(search, content_feature(view_content(search->view), ref)))
        consider_slots(search, ref);
}

/* Attacks come first, since one of them may fill up a Multiattack that something else opens. Returns whether
 * it has anything to strike with. */
static bool consider_own_features(Search *search)
{
    const Content *content = view_content(search->view);
    bool armed = false, others = false;
    FOR_USABLE (ref, search->view) {
        const Feature *feature = content_feature(content, ref);
        armed |= feature->attack.reach_feet ||
                 (feature->kind == KIND_SPELL && feature->derived.harmful && !feature->spell.level);
        others |= !feature->attack.kind;
        if (feature->attack.kind)
            consider_feature(search, ref);
    }
    for (FeatureRef ref = 0; others && (ref = view_next_of_sort(search->view, ref, FEATURES_USABLE));) {
        const Feature *feature = content_feature(content, ref);
        if (feature->attack.kind || is_ruled_out(search, feature))
            continue;
        FeatureRef option =
            !feature->options.index && options_are_alike(feature) ? best_option(search, ref) : 0;
        consider_slots(search, option ? option : ref);
        ref += option ? feature->options.count - 1 : 0;
    }
    return armed;
}

/* A monster keeps to its stat block; a character with no melee attack will punch. */
static void consider_punching(Search *search, bool armed)
{
    const View *view = search->view;
    FeatureRange standard = view_content(view)->index.standard;
    bool empty_handed =
        has_rule(view_self(view), RULE_NO_WEAPONS) ||
        (view_self(view)->player &&
         (!armed || (view_own_block(view)->character && search->question->kind == ASK_OPPORTUNITY)));
    for (int i = 0; empty_handed && !search->best->worth && !search->feet_left && i < standard.count; i++) {
        if (content_feature(view_content(view), standard.first + i)->attack.kind)
            consider_feature(search, standard.first + i);
    }
}

bool find_choice(const View *view, const Question *question, int feet_left, bool engaged, Choice *best)
{
    const Content *content = view_content(view);
    Search search;
    search.view = view;
    search.question = question;
    search.best = best;
    search.feet_left = feet_left;
    search.engaged = engaged;
    search.any_usable = false;
    best->prepares = false;
    best->worth = search.first.worth = search.best_attack = search.improvements = 0;
    if (question->kind == ASK_FEATURE) {
        FOR_BITS (option, question->options)
            consider_feature(&search, question->feature + option);
    } else if (question->kind == ASK_RETARGET) {
        consider_feature(&search, question->feature);
    } else {
        consider_punching(&search, consider_own_features(&search));
    }
    if (search.first.worth > TOKEN_WORTH && question->kind == ASK_TURN &&
        !(best->command.slot && search.first.command.slot) &&
        !(content_feature(content, best->command.with)->spell.concentration &&
          content_feature(content, search.first.command.with)->spell.concentration)) {
        best->prepares = best->command.with != search.first.command.with;
        best->command = search.first.command;
    }
    return search.any_usable;
}

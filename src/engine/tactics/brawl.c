/* A creature with only plain attacks goes for the foe that it can hurt most, and once it has a foe in reach
 * it stands and strikes. Nothing else that it could do is so much better as to be worth the look. */
#include "engine/tactics/estimate.h"

enum { MOST_ATTACKS = 100 };

typedef struct {
    FeatureRef with;
    CreatureId target;
    int worth;
} Pick;

static Command attack_of(const View *view, Pick pick)
{
    return (Command){.verb = VERB_ATTACK, .actor = view->self, .with = pick.with, .target = pick.target};
}

/* With `feet_left`, the best that needs a move first. Returns false if something bears on a roll. */
static ALWAYS_INLINE bool pick_blow(const View *view, const Question *question, const CreatureList *foes,
                                    int feet_left, Pick *best)
{
    Shortlist *shortlist = view->intent->shortlist;
    FOR_USABLE (ref, view) {
        const Feature *attack = content_feature(view_content(view), ref);
        if (!view_can_strike(view, question, ref))
            continue;
        int attacks =
            1 +
            (view_own_block(view)->derived.multiattack ? max_of(0, view_attacks_left_after(view, ref)) : 0);
        Swing swing;
        if (!view_suppose_plain(view, attack, !feet_left, &swing))
            return false;
        FOR_LISTED (id, foes) {
            int short_by = feet_left ? view_feet_to(view, id) - attack->attack.reach_feet : 0;
            Blow blow;
            if (short_by > feet_left)
                continue;
            if (RARELY(!view_forecast_plain(view, &swing, id, &blow)))
                return false;
            Pick pick = {ref, id, min_of(attacks, MOST_ATTACKS) * worth_of_blow(&blow) - short_by};
            if (RARELY(shortlist) && pick.worth > 0)
                add_to_shortlist(shortlist,
                                 (Choice){attack_of(view, pick), pick.worth, feet_left ? id : NOBODY,
                                          attack->attack.reach_feet, false});
            if (pick.worth > best->worth)
                *best = pick;
        }
    }
    return true;
}

static bool brawls(const View *view)
{
    const Creature *self = view_self(view);
    const Intent *intent = view->intent;
    return view_own_block(view)->derived.only_brawls &&
           !(self->derived.modifier_kinds | self->derived.borrows | self->mount | self->status |
             self->conditions | intent->prey | intent->style->flight | intent->style->finishes_dying);
}

/* To reach a foe that many stand around, it would have to run past others. Before a whole host, it takes the
 * first that it can get to. */
static NEVER_INLINE bool try_charging(const View *view, const Question *question, Command *command)
{
    enum { A_PRESS = 5, A_HOST = 12 };
    int feet_left = view_feet_left(view, question);
    CreatureList foes;
    Pick best = {0};
    if (!feet_left || view_own_block(view)->derived.has_missiles)
        return false;
    view_list_foes(view, view_own_block(view)->derived.reach_feet + feet_left, &foes);
    view->intent->has_no_choice =
        !foes.count || (foes.count > A_HOST && view_own_block(view)->feature_count == 1);
    if (view->intent->has_no_choice || !pick_blow(view, question, &foes, feet_left, &best))
        return false;
    int reach = content_feature(view_content(view), best.with)->attack.reach_feet;
    view->intent->has_no_choice = !best.worth || view_own_block(view)->feature_count == 1;
    return best.worth && view_count_beside(view, best.target) < A_PRESS &&
           view_approach(view, question, view_box(view, best.target), reach, ALL_THE_WAY, command) &&
           because(view, "its best choice needs a move first");
}

/* It is cheaper to ask about the foe just struck than to look for any. */
static bool is_beside_its_mark(const View *view)
{
    CreatureId mark = view->intent->memo->mark;
    return view_is_open_foe(view, mark) && view_in_reach(view, mark, FEET_PER_SQUARE);
}

bool try_brawling(const View *view, const Question *question, Command *command)
{
    if (!brawls(view))
        return false;
    if (view_is_spent(view)) {
        give_up(view, question, command);
        return is_beside_its_mark(view) || !view_feet_left(view, question) ||
               view_has_a_foe_in_reach(view, FEET_PER_SQUARE);
    }
    CreatureList foes;
    Pick best = {0};
    view_list_foes(view, view_own_block(view)->derived.reach_feet, &foes);
    if (!foes.count)
        return try_charging(view, question, command);
    if (!pick_blow(view, question, &foes, 0, &best) || !best.worth)
        return false;
    view->intent->memo->mark = best.target;
    *command = attack_of(view, best);
    return true;
}

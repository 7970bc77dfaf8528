/* A creature that has only plain attacks, and a foe to use them on, stands and strikes. Nothing else that it
 * could do is so much better as to be worth the look. */
#include "tactics/estimate.h"

bool try_brawling(const View *view, const Question *question, Command *command)
{
    const Creature *self = view_self(view);
    const Block *block = view_own_block(view);
    if (!block->brawls || self->wiring.modifier_kinds || self->wiring.borrows || self->mount ||
        !is_able(self) || view->intent->prey || view->intent->style->flight ||
        view->intent->style->finishes_dying)
        return false;
    *command = (Command){.verb = VERB_END_TURN, .actor = view->self};
    if (view_is_spent(view))
        return !view_feet_left(view, question) || has_a_foe_in_reach(view, FEET_PER_SQUARE);
    Crew foes;
    int most = 0;
    view_list_foes(view, block->reach, &foes);
    FOR_USABLE (ref, view) {
        Command attack = {.verb = VERB_ATTACK, .actor = view->self, .with = ref};
        if (!foes.count || !view_can_use(view, question, &attack))
            continue;
        int attacks = 1 + (block->multiattack ? max_of(0, view_attacks_left_after(view, ref)) : 0);
        FOR_CREW (id, &foes) {
            Blow blow;
            if (!view_forecast_plain(view, &view_content(view)->features[ref], id, true, &blow))
                return false;
            int worth = percent(100 * attacks, worth_of_blow(&blow));
            attack.target = id;
            if (view->intent->shortlist)
                add_to_shortlist(view->intent->shortlist, (Choice){.command = attack, .worth = worth});
            if (worth > most) {
                most = worth;
                command->with = ref;
                command->target = id;
            }
        }
    }
    command->verb = VERB_ATTACK;
    return most;
}

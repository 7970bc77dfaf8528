#include "engine/tactics/plan/openers.h"

/* Nothing is remembered between decisions, so what it has used is told from what it has spent. */
int opening_rank(const Thought *thought, const Choice *choice)
{
    const View *view = thought->view;
    const Feature *feature = view_feature(view, choice->command.with);
    int place = 0, count = 0, slots_before = 0;
    FOR_NODES (name, view_content(view), thought->style->open_with) {
        count++;
        if (name->name.key == feature->key || name->name.key == parent_feature(feature)->key)
            place = count;
        const Feature *earlier = view_feature(view, view_own_feature(view, name->name.key));
        slots_before += !place && earlier->kind == KIND_SPELL && earlier->spell.level == feature->spell.level;
    }
    if (!place || is_in_force(view, feature) || view_has_spent_a_use_of(view, choice->command.with))
        return 0;
    int slot = choice->expense.slot, turns = view_self(view)->turns;
    bool unused = turns <= place;
    if (slot && turns > 1)
        unused = view_own_block(view)->slots[slot - 1] - view_self(view)->slots[slot - 1] <= slots_before;
    else if (choice->expense.uses_left || choice->expense.recharges)
        unused = true;
    return unused ? count + 1 - place : 0;
}

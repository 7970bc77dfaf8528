/* Reads `tactics`: a word, or a map of settings. */
#include "engine/base/names.h"
#include "formats/scenario/scenario_file.h"

#define OWNER Style
const Key style_keys[] = {
    WORD(play, tactics, tactics),
    WORD(target, prey, prey),
    OWN_READER(focus),
    KEY(finish_dying, FIELD_FLAG, finishes_dying),
    WORD(spend, spending, spending),
    WORD(flee, flight, flight),
    NUMBER(rollouts, rollouts, 1, MAX_ROLLOUTS),
    END_OF_KEYS,
};

void read_style(ScenarioFile *file, const Item *owner, Style *style)
{
    const Item *item = item_at(owner, "tactics");
    if (item && item->kind == ITEM_MAP)
        read_keys(&file->reader, item, style_keys, NULL, style);
    else if (item)
        style->tactics = read_word(&file->reader, item, &tactics_words);
}

void read_focus(ScenarioFile *file, const Item *side, CreatureId id)
{
    const Item *own = item_at(item_at(file->members[id], "tactics"), "focus"),
               *focus = own ? own : item_at(item_at(side, "tactics"), "focus");
    Member *members = file->scenario->members.items;
    CreatureId marked = members[id - 1].style.marked = focus ? read_member_id(file, focus) : NOBODY;
    if (marked && members[marked - 1].side == members[id - 1].side)
        complain(&file->reader, focus, "\"%s\" is on the same side; the focus is a foe", focus->text);
}

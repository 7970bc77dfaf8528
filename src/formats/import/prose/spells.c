/* One line of a spell list: {spells, uses} or, for a caster with slots, {spells, level, slots}. */
#include "formats/import/prose/prose.h"

bool add_spells(Job *job, json_t *feature, json_t *list)
{
    int level = number_at(list, "level");
    if (!at(feature, "casts"))
        return false;
    json_t *spells = level ? list_at(job, map_at(job, feature, "block"), "spells") : at(feature, "casts");
    if (level) {
        json_t *slots = list_at(job, at(feature, "block"), "slots");
        for (int i = (int)json_array_size(slots); i < level; i++)
            add(job, slots, new_number(job, 0));
        json_array_set(slots, (size_t)level - 1, at(list, "slots"));
    }
    FOR_VALUES (spell, at(list, "spells")) {
        if (at(spell, "feature") && !merge_into(job, feature, at(spell, "feature")))
            return false;
        json_object_del(spell, "feature");
        set(job, spell, "uses", at(list, "uses"));
        if (at(spell, "spell"))
            add(job, spells, json_object_size(spell) == 1 ? at(spell, "spell") : spell);
    }
    return true;
}

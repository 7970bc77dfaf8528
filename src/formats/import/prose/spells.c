/* A creature's lists of spells. */
#include "formats/import/prose/prose.h"

/* A line is {spells, uses} or, for a caster with slots, {spells, level, slots}. */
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
        if (at(spell, "precast"))
            set(job, feature, "has_precast", json_true());
        if (at(spell, "spell"))
            add(job, spells, json_object_size(spell) == 1 ? at(spell, "spell") : spell);
    }
    return true;
}

/* Slots that a Short Rest restores are Pact slots, which are all of one level. */
static void make_pact_slots(Job *job, json_t *feature)
{
    int levels = 0;
    FOR_VALUES (count, at(feature, "block.slots"))
        levels += number_at(count, "") > 0;
    if (levels == 1)
        set_number(job, map_at(job, feature, "caster"), "pact_level",
                   (int)json_array_size(at(feature, "block.slots")));
    else
        add_missing(job, feature, "its slots come back on a Short Rest");
}

/* Spells that take a slot belong to the stat block, so the terms of their feature must go with them. */
void settle_slot_spells(Job *job, json_t *feature)
{
    if (at(feature, "short_rest_slots"))
        make_pact_slots(job, feature);
    json_object_del(feature, "short_rest_slots");
    json_object_del(feature, "has_precast");
    json_t *spells = at(feature, "block.spells");
    if (!at(spells, "0"))
        return;
    FOR_VALUES (spell, spells) {
        json_t *entry = json_is_object(spell) ? spell : pooled(job, json_pack("{sO}", "spell", spell));
        set(job, entry, "without", at(feature, "without"));
        set(job, entry, "requires", at(feature, "requires"));
        if (json_object_size(entry) > 1)
            json_array_set(spells, spell_index, entry);
    }
    if (at(feature, "uses") || at(feature, "recharge"))
        add_missing(job, feature, "its limit on the spells that take a slot");
    /* With no cantrips, all that is left of the feature is that an action casts a spell. */
    if (!at(feature, "casts")) {
        json_object_del(feature, "without");
        set_text(job, feature, "cost", "action");
        set_text(job, feature, "grants", "spell");
    }
}

/* A monster's spells are items, which the text of a feature usually lists too. Those that none lists are
 * written out as a book would list them. */
#include <string.h>

#include "formats/import/formats/foundry/foundry.h"

enum { HIGHEST_SPELL_LEVEL = 9, HIGHEST_CASTER_LEVEL = 20 };

static int slots_of(const Actor *actor, int level)
{
    /* For each level of spell, the caster levels that bring one more slot. */
    static const int gained_at[HIGHEST_SPELL_LEVEL][4] = {
        {1, 1, 2, 3}, {3, 3, 4}, {5, 5, 6}, {7, 8, 9}, {9, 10, 18}, {11, 19}, {13, 20}, {15}, {17}};
    const json_t *stored = at(actor->system, text_from(actor->job, "spells.spell%d", level));
    int caster = number_at(actor->system, "attributes.spell.level"), slots = 0;
    if (at(stored, "override"))
        return number_at(stored, "override");
    for (int i = 0; i < COUNT_OF(gained_at[0]); i++)
        slots += gained_at[level - 1][i] && gained_at[level - 1][i] <= caster;
    return slots ? slots : max_of(number_at(stored, "max"), number_at(stored, "value"));
}

/* The activity of another item that casts this copy of a spell. */
static const json_t *casting_activity(const Actor *actor, const json_t *spell)
{
    Match owner =
        find(actor->job, text_at(spell, "flags.dnd5e.cachedFor"), "Item\\.(\\w+)\\.Activity\\.(\\w+)");
    FOR_VALUES (activity, at(item_with_id(actor, owner.group[1]), "system.activities")) {
        if (is_at(activity, "_id", owner.group[2]))
            return activity;
    }
    return NULL;
}

/* The start of the spell's line, or NULL if nothing pays for it. */
static const char *heading_of(const Actor *actor, const json_t *spell)
{
    Job *job = actor->job;
    const json_t *activity = casting_activity(actor, spell);
    int level = clamp(number_at(spell, "system.level"), 0, HIGHEST_SPELL_LEVEL);
    int uses = activity ? total_at(actor, activity, "uses.max") : total_at(actor, spell, "system.uses.max");
    if (uses > 0)
        return text_from(job, "%d/day each", uses);
    if (activity && at(activity, "consumption.targets.0"))
        return NULL;
    if (!level || activity || has(job, text_at(spell, "system.method"), "^(?:atwill|innate)$"))
        return "At will";
    return slots_of(actor, level) > 0 ? text_from(job, "Level %d (%d slots)", level, slots_of(actor, level))
                                      : NULL;
}

static void add_spellcasting(const Actor *actor, json_t *block, json_t *lines, const char *name)
{
    Job *job = actor->job;
    const char *ability = ability_name(text_at(actor->system, "attributes.spellcasting")), *heading;
    json_t *text = new_list(job), *spells;
    int level = min_of(number_at(actor->system, "attributes.spell.level"), HIGHEST_CASTER_LEVEL);
    if (level > 0)
        add_text_to(job, text, text_from(job, "It is a %dth-level spellcaster.", level));
    if (ability)
        add_text_to(
            job, text,
            text_from(job,
                      "Its spellcasting ability is %s (spell save DC %d, %+d to hit with spell attacks).",
                      ability, number_at(actor->system, "attributes.spell.dc"),
                      number_at(actor->system, "attributes.spell.attack") +
                          total_at(actor, actor->system, "bonuses.rsak.attack")));
    add_text_to(job, text, "It has the following spells prepared:");
    json_object_foreach (lines, heading, spells)
        add_text_to(job, text, text_from(job, "\n%s: %s", heading, joined(job, spells, ", ")));
    add_entry(job, block, "traits", name, replaced(job, joined(job, text, " "), " \\n", "\n"));
    for (int slot = 1; slot <= HIGHEST_SPELL_LEVEL; slot++) {
        int slots = slots_of(actor, slot);
        if (slots > 0 && strcmp(name, "Spellcasting") == 0 &&
            !json_object_get(lines, text_from(job, "Level %d (%d slots)", slot, slots)))
            note_on(job, block, "its slots of level %d are left out, since it has no spell of that level",
                    slot);
    }
}

void read_unlisted_spells(const Actor *actor, json_t *block)
{
    Job *job = actor->job;
    json_t *texts = new_list(job), *lines = new_map(job), *unpaid = new_list(job);
    bool has_list = false;
    FOR_VALUES (entry, at(block, "entries")) {
        add(job, texts, at(entry, "text"));
        has_list |= is_at(entry, "name", "Spellcasting");
    }
    const char *listed = replaced(job, joined(job, texts, " "), "\\W", "");
    FOR_VALUES (item, actor->items) {
        if (!is_at(item, "type", "spell"))
            continue;
        const char *name = replaced(job, plain_text(job, text_at(item, "name")), " *\\(.*", "");
        if (has(job, listed, replaced(job, name, "\\W", "")))
            continue;
        const char *heading = heading_of(actor, item);
        add_text_to(job, heading ? list_at(job, lines, heading) : unpaid, name);
    }
    if (json_object_size(lines))
        add_spellcasting(actor, block, lines, has_list ? "Other Spellcasting" : "Spellcasting");
    if (at(unpaid, "0"))
        add_entry(job, block, "traits", "Other Spells", joined(job, unpaid, ", "));
    const char *terms = take_unread(actor);
    if (*terms)
        note_on(job, block, "\"%s\" is left out of its spellcasting", terms);
}

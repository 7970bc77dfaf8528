/* The spells that a character has running when a fight starts. */
#include "formats/character/draft.h"

/* A sheet that leaves nothing to fray, as `fray character` writes one, has cast only what it says. */
static bool makes_every_choice(const Item *map)
{
    static const char *const keys[] = {"species", "background", "abilities", "feats",
                                       "skills",  "expertise",  "armor",     "shield",
                                       "weapons", "masteries",  "spells"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (!item_at(map, keys[i]))
            return false;
    }
    return true;
}

/* The way to cast it that is already marked, or else the first, which is a free one if there is one. */
static Feature *find_spell(Draft *draft, const char *name)
{
    Feature *found = NULL;
    for (int i = 0; i < draft->features.count; i++) {
        Feature *spell = &draft->features.items[i];
        if (spell->kind == KIND_SPELL && spell->key == name_key(name) && (!found || spell->spell.precast))
            found = spell;
    }
    return found;
}

static void mark_chosen(Draft *draft, const Item *names)
{
    FOR_MANY (name, names) {
        if (name->kind == ITEM_MAP)
            complain(draft->reader, name,
                     "here \"precast\" takes names of spells; give targets where it is a member of a side");
        Feature *spell = find_spell(draft, read_name(draft->reader, name));
        if (spell)
            spell->spell.precast = true;
        else if (!draft->lacks_grants)
            complain(draft->reader, name, "this character has no spell named \"%s\"; add it under \"spells\"",
                     name->text);
        next_part(&draft->parts);
    }
}

static void mark_usual(Draft *draft)
{
    const Item *usual = row_at(item_at(draft->defaults, "precast"), draft->block.level);
    Writer names = {0};
    FOR_MANY (name, usual) {
        Feature *spell = find_spell(draft, name->text);
        if (!spell)
            continue;
        spell->spell.precast = true;
        write_id(&names, names.length ? ", " : "", name->text);
    }
    if (names.length)
        write_text(&draft->choices, "precast: [%s]\n", names.text);
    end_writing(draft, &names);
}

void mark_precasts(Draft *draft)
{
    const Item *chosen = draft->is_member ? NULL : item_at(draft->map, "precast");
    if (chosen)
        mark_chosen(draft, chosen);
    else if (!makes_every_choice(draft->map))
        mark_usual(draft);
}

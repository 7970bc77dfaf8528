#include <stdio.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/world/event.h"

/* The number that ends an id such as "ogre-2", or else an empty text. */
static const char *number_in(const char *id)
{
    const char *dash = strrchr(id, '-');
    if (!dash || dash == id || strspn(dash + 1, "0123456789") != strlen(dash + 1))
        return "";
    return dash + 1;
}

static const Block *true_block(const NameTable *name_table, CreatureId id)
{
    return content_block(name_table->content, name_table->world->creatures[id].true_block);
}

/* Was its id made from the id or the name of its stat block? */
static bool is_called_after_its_block(const NameTable *name_table, CreatureId id)
{
    const Block *block = true_block(name_table, id);
    const char *own = creature_id(name_table, id), *number = number_in(own);
    char stem[CREATURE_NAME_BYTES];
    snprintf(stem, sizeof stem, "%.*s", (int)(*number ? (size_t)(number - own - 1) : strlen(own)), own);
    return same_name(stem, text_of(name_table->content, block->id)) ||
           same_name(stem, text_of(name_table->content, block->name));
}

/* A member that the scenario gives a name has a stat block of that name, and not of its kind's or its
 * class's. */
static bool has_a_name_of_its_own(const NameTable *name_table, const Block *block)
{
    const char *name = text_of(name_table->content, block->name);
    if (block->character)
        return find_word(&class_words, name) < 0;
    return !same_name(name,
                      text_of(name_table->content, content_block(name_table->content, block->base)->name));
}

/* Writes its stat block's name, with the number of its id. Returns false if its id says more than that would.
 */
static bool name_by_block(const NameTable *name_table, CreatureId id, char name[CREATURE_NAME_BYTES])
{
    const Block *block = true_block(name_table, id);
    const char *own = creature_id(name_table, id), *number = number_in(own);
    const char *kind = text_of(name_table->content, block->name);
    if (same_name(own, kind))
        number = "";
    else if (!*kind ||
             !(is_called_after_its_block(name_table, id) || has_a_name_of_its_own(name_table, block)))
        return false;
    snprintf(name, CREATURE_NAME_BYTES, "%s%s%s", kind, *number ? " " : "", number);
    return true;
}

static bool is_name_of_another(const NameTable *name_table, CreatureId id, const char *name)
{
    char theirs[CREATURE_NAME_BYTES];
    FOR_CREATURES (other, name_table->world) {
        if (other != id && (same_name(creature_id(name_table, other), name) ||
                            (name_by_block(name_table, other, theirs) && same_name(theirs, name))))
            return true;
    }
    return false;
}

void creature_name(const NameTable *name_table, CreatureId id, char name[CREATURE_NAME_BYTES])
{
    const char *own = creature_id(name_table, id);
    if (name_table->logged_names && name_table->logged_names[id]) {
        snprintf(name, CREATURE_NAME_BYTES, "%s", text_of(name_table->content, name_table->logged_names[id]));
        return;
    }

    /* Ids differ, so a name that spells the id needs no search. */
    if (name_by_block(name_table, id, name) &&
        (same_name(name, own) || !is_name_of_another(name_table, id, name)))
        return;
    Writer title = {0};
    write_title(&title, own);
    snprintf(name, CREATURE_NAME_BYTES, "%s", title.length && !title.failed ? title.text : own);
    deallocate(title.text);
}

CreatureId find_creature(const NameTable *name_table, const char *id)
{
    FOR_CREATURES (each, name_table->world) {
        if (strcmp(creature_id(name_table, each), id) == 0)
            return each;
    }
    FOR_CREATURES (each, name_table->world) {
        if (same_name(creature_id(name_table, each), id))
            return each;
    }
    return NOBODY;
}

CreatureId find_viewer(const NameTable *name_table, const char *name)
{
    CreatureId named = find_creature(name_table, name);
    if (named)
        return named;
    FOR_CREATURES (each, name_table->world) {
        int side = name_table->world->creatures[each].home_side;
        if (same_name(text_of(name_table->content, name_table->side_names[side]), name))
            return each;
    }
    return NOBODY;
}

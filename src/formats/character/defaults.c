/* What a character takes where its user made no choice. That is its class's `defaults`, unless it has its
 * own: a save gives it those, so that it stays the same character when the class's change. */
#include "formats/character/draft.h"

static bool is_list_at(const Item *map, const char *key)
{
    return item_at(map, key) && item_at(map, key)->kind == ITEM_LIST;
}

static bool is_complete(const Item *defaults, int level)
{
    return item_at(defaults, "species") && item_at(defaults, "background") &&
           is_list_at(defaults, "skills") && is_list_at(defaults, "feats") &&
           is_list_at(defaults, "abilities") && item_at(defaults, "abilities")->count == ABILITIES &&
           row_at(item_at(defaults, "weapons"), level);
}

/* `compare` can change a saved character's class or level, and what was settled before then does not fit. */
static bool were_settled_for_another(Draft *draft, const Item *defaults)
{
    const Item *class = item_at(defaults, "class"), *level = item_at(defaults, "level");
    return (class && !same_name(class->text, name_of(draft->classes[0].rules))) ||
           (level && read_number(draft->reader, level, 1, MOST_LEVEL) != draft->block.level);
}

void choose_defaults(Draft *draft)
{
    const Item *own = item_at(draft->map, "defaults");
    draft->defaults = item_at(draft->classes[0].rules, "defaults");
    if (!own || were_settled_for_another(draft, own))
        return;
    if (is_complete(own, draft->block.level))
        draft->defaults = own;
    else
        complain(draft->reader, own,
                 "\"defaults\" needs a species, a background, six abilities, skills, feats and weapons");
}

const Item *usual_options(Draft *draft, const char *group, const char *name, const Item *otherwise)
{
    note_default(draft, group, name, NULL);
    const Item *lists = item_at(draft->defaults, group);
    return is_list_at(lists, name) ? item_at(lists, name) : otherwise;
}

void note_default(Draft *draft, const char *group, const char *name, const char *option)
{
    DefaultTaken taken = {.group = group, .name = name, .option = option};
    draft->reader->builder->failed |= !list_add(&draft->defaults_taken, taken);
}

/* Everything that is written here is an id or a number, so it needs no quotes. */
static void write_value(Writer *out, const Item *item)
{
    if (item->kind == ITEM_TEXT || item->kind == ITEM_NULL) {
        bool plain =
            *item->text && !item->text[strspn(item->text, "abcdefghijklmnopqrstuvwxyz0123456789-_+ ")];
        if (plain)
            write_text(out, "%s", item->text);
        else
            write_id(out, "", item->text);
        return;
    }
    write_text(out, item->kind == ITEM_MAP ? "{" : "[");
    FOR_ITEMS (child, item) {
        if (item->kind == ITEM_MAP) {
            write_value(out, child->key);
            write_text(out, ": ");
        }
        write_value(out, child);
        write_text(out, child->next ? ", " : "");
    }
    write_text(out, item->kind == ITEM_MAP ? "}" : "]");
}

static bool is_in_list(const DefaultTaken *taken, const char *group, const char *name)
{
    return strcmp(taken->group, group) == 0 && same_name(taken->name, name);
}

static void write_list_taken(Writer *out, const Draft *draft, const char *group, const char *name)
{
    const char *separator = "";
    write_text(out, "[");
    for (int i = 0; i < draft->defaults_taken.count; i++) {
        const DefaultTaken *taken = &draft->defaults_taken.items[i];
        if (taken->option && is_in_list(taken, group, name)) {
            write_id(out, separator, taken->option);
            separator = ", ";
        }
    }
    write_text(out, "]");
}

static void write_group_taken(Writer *out, const Draft *draft, const char *group)
{
    const DefaultTaken *taken = draft->defaults_taken.items;
    const char *separator = "";
    write_text(out, ", %s: {", group);
    for (int i = 0; i < draft->defaults_taken.count; i++) {
        int first = 0;
        while (first <= i && !is_in_list(&taken[first], group, taken[i].name))
            first++;
        if (first != i || !*taken[i].name)
            continue;
        write_id(out, separator, taken[i].name);
        write_text(out, ": ");
        write_list_taken(out, draft, group, taken[i].name);
        separator = ", ";
    }
    write_text(out, "}");
}

/* A key that is not named here is kept as it is, so a new kind of default is saved without more work. */
void write_settled_defaults(Writer *out, const Draft *draft)
{
    static const Key settled[] = {OWN_READER(class),  OWN_READER(level),  OWN_READER(feats),
                                  OWN_READER(spells), OWN_READER(learns), OWN_READER(class_spells),
                                  OWN_READER(picks),  END_OF_KEYS};
    static const Key by_level[] = {OWN_READER(armor), OWN_READER(shield), OWN_READER(weapons),
                                   OWN_READER(precast), END_OF_KEYS};
    write_id(out, "{class: ", name_of(draft->classes[0].rules));
    write_text(out, ", level: %d", draft->block.level);
    FOR_ITEMS (entry, draft->defaults) {
        const Item *value = find_key(by_level, entry->key->text) ? row_at(entry, draft->block.level) : entry;
        if (!value || find_key(settled, entry->key->text))
            continue;
        write_text(out, ", ");
        write_value(out, entry->key);
        write_text(out, ": ");
        write_value(out, value);
    }
    write_text(out, ", feats: ");
    write_list_taken(out, draft, "feats", "feats");
    write_group_taken(out, draft, "class_spells");
    write_group_taken(out, draft, "learns");
    write_group_taken(out, draft, "picks");
    write_text(out, "}");
}

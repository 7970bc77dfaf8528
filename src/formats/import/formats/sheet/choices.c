/* Who the character is: its classes, origin, feats and spells. */
#include <string.h>

#include "formats/import/formats/sheet/sheet.h"

json_t *listing_of(const Sheet *sheet)
{
    json_t *listing = NULL;
    check_creature(sheet->job, sheet->character, &listing);
    return listing;
}

bool try_key(const Sheet *sheet, json_t *map, const char *key, json_t *value)
{
    Job *job = sheet->job;
    json_t *old = json_object_get(map, key) ? pooled(job, json_incref(json_object_get(map, key))) : NULL;
    if (!value || ++*sheet->tries > MOST_TRIES)
        return false;
    set(job, map, key, value);
    if (!check_creature(job, sheet->character, NULL))
        return true;
    if (old)
        set(job, map, key, old);
    else
        json_object_del(map, key);
    return false;
}

bool try_in_list(const Sheet *sheet, json_t *map, const char *key, json_t *value)
{
    json_t *list = new_list(sheet->job);
    json_array_extend(list, json_object_get(map, key));
    add(sheet->job, list, value);
    return value && try_key(sheet, map, key, list);
}

static json_t *id_of(const Sheet *sheet, const char *name)
{
    return new_text(sheet->job, id_from(sheet->job, name));
}

static const char *without_aside(Job *job, const char *name)
{
    return replaced(job, name, " *[(\\[].*", "");
}

json_t *custom_named(const Sheet *sheet, const char *name)
{
    const char *short_name = find(sheet->job, plain_text(sheet->job, name), ".{0,60}").group[0];
    return pooled(sheet->job, json_pack("{ss}", "custom", short_name));
}

void take_missing(const Sheet *sheet, const char *name, const char *missing)
{
    const char *short_name = text_at(custom_named(sheet, name), "custom");
    json_t *gain = pooled(sheet->job, json_pack("{ss ss}", "name", short_name, "missing", missing));
    if (!try_in_list(sheet, sheet->character, "gains", gain))
        note_on(sheet->job, sheet->character, "\"%s\" is left out: %s", short_name, missing);
}

static json_t *custom_class(const Sheet *sheet, const json_t *class)
{
    static const char *const keys[] = {"hit_die", "saves", "casting"};
    json_t *custom = custom_named(sheet, text_at(class, "name"));
    for (int i = 0; i < COUNT_OF(keys); i++)
        set(sheet->job, custom, keys[i], at(class, keys[i]));
    return custom;
}

static bool is_known_class(Job *job, const char *id)
{
    return !check_creature(job, pooled(job, json_pack("{ss ss si}", "name", "It", "class", id, "level", 1)),
                           NULL);
}

/* A custom class must be a character's only one, so beside others it is left out. */
static void take_classes(const Sheet *sheet, const json_t *classes)
{
    Job *job = sheet->job;
    json_t *known = new_map(job), *unknown = new_list(job);
    FOR_VALUES (class, classes) {
        const char *id = id_from(job, without_aside(job, text_at(class, "name")));
        if (is_known_class(job, id))
            set(job, known, id, at(class, "levels"));
        else
            add(job, unknown, class);
    }
    void *first = json_object_iter(known);
    if (!first) {
        set(job, sheet->character, "class", custom_class(sheet, at(unknown, "0")));
        set(job, sheet->character, "level", at(unknown, "0.levels"));
        json_array_remove(unknown, 0);
    } else if (json_object_size(known) == 1) {
        set_text(job, sheet->character, "class", json_object_iter_key(first));
        set(job, sheet->character, "level", json_object_iter_value(first));
    } else {
        set(job, sheet->character, "class", known);
    }
    set(job, sheet->character, "override", json_true());
    FOR_VALUES (class, unknown)
        take_missing(
            sheet, text_at(class, "name"),
            text_from(job, "its %d levels in this class, with their attacks, spells and Proficiency Bonus",
                      number_at(class, "levels")));
}

bool start_sheet(Sheet *sheet, const char *name, const json_t *classes)
{
    enum { MOST_CLASSES = 20 };
    Job *job = sheet->job;
    sheet->character = pooled(job, json_pack("{ss}", "name", *id_from(job, name) ? name : "Unnamed"));
    if (!at(classes, "0") || json_array_size(classes) > MOST_CLASSES)
        return false;
    take_classes(sheet, classes);
    json_object_update(
        sheet->character,
        pooled(job, json_pack("{ss sb s[] s[] s[] s[] s[] s[] s{}}", "armor", "none", "shield", false,
                              "weapons", "masteries", "spells", "feats", "skills", "expertise", "choices")));
    return !check_creature(job, sheet->character, NULL);
}

json_t *finished_sheet(const Sheet *sheet)
{
    const char *problem = NULL;
    if (!at(sheet->character, "class"))
        problem = "it has no class, or over 20; give it its class and export it again";
    if (*sheet->tries > MOST_TRIES)
        problem = "it has more items, feats and spells than fray reads";
    if (problem)
        return pooled(sheet->job,
                      json_pack("{ss ss}", "name", text_at(sheet->character, "name"), "problem", problem));
    if (!json_object_size(at(sheet->character, "choices")))
        json_object_del(sheet->character, "choices");
    return pooled(sheet->job, json_pack("{sO}", "finished", sheet->character));
}

/* The loader knows "Wood Elf", "Elf (Wood)" and "Drow". It is never given a mere part of a name, since a
 * Half-Elf or a Sea Elf is not its Elf. */
bool take_species(const Sheet *sheet, const char *name)
{
    Job *job = sheet->job;
    name = replaced(job, name, " *[(\\[](?:legacy|20\\d\\d)[)\\]]", "");
    const char *spellings[] = {name, replaced(job, name, "^(.*), (.*)$", "$2 $1"),
                               replaced(job, name, ".*\\b(?:drow|dark elf|elf\\W+dark)\\b.*", "drow")};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (try_key(sheet, sheet->character, "species", id_of(sheet, spellings[i])))
            return true;
    }
    try_key(sheet, sheet->character, "species", custom_named(sheet, name));
    return false;
}

void take_lineage(const Sheet *sheet, const json_t *resistances)
{
    static const struct {
        const char *species, *choice, *by_resistance[5][2];
    } lineages[] = {
        {"dragonborn",
         "draconic-ancestry",
         {{"acid", "black"}, {"cold", "white"}, {"lightning", "blue"}, {"poison", "green"}, {"fire", "red"}}},
        {"tiefling",
         "fiendish-legacy",
         {{"poison", "abyssal"}, {"necrotic", "chthonic"}, {"fire", "infernal"}}},
        {.species = "elf", .choice = "elven-lineage"},
        {.species = "gnome", .choice = "gnomish-lineage"},
        {.species = "goliath", .choice = "giant-ancestry"},
    };
    for (int i = 0; i < COUNT_OF(lineages); i++) {
        if (!is_at(sheet->character, "species", lineages[i].species) ||
            at(at(sheet->character, "choices"), lineages[i].choice))
            continue;
        for (int k = 0; k < COUNT_OF(lineages[i].by_resistance) && lineages[i].by_resistance[k][0]; k++) {
            if (lists(resistances, lineages[i].by_resistance[k][0]) &&
                take_choice(sheet, lineages[i].choice, lineages[i].by_resistance[k][1]))
                return;
        }
        note_on(sheet->job, sheet->character, "the sheet does not say its %s, so it has fray's usual one",
                lineages[i].choice);
    }
}

void take_background(const Sheet *sheet, const char *name)
{
    if (*name && !try_key(sheet, sheet->character, "background", id_of(sheet, name)))
        try_key(sheet, sheet->character, "background", custom_named(sheet, name));
}

bool take_subclass(const Sheet *sheet, const char *class, const char *name)
{
    /* The SRD's subclasses by their names of 2014. */
    static const Rewrite successors[] = {{"^(?:school of )?evocation$", "Evoker"},
                                         {"^draconic bloodline$", "Draconic Sorcery"},
                                         {"^way of the open hand$", "Warrior of the Open Hand"},
                                         {"^(?:the )?fiend$", "Fiend Patron"}};
    Job *job = sheet->job;
    json_t *id = id_of(sheet, rewritten(job, without_aside(job, name), successors, COUNT_OF(successors)));
    json_t *classes = at(sheet->character, "class");
    if (!json_is_object(classes) || at(classes, "custom")) {
        if (try_key(sheet, sheet->character, "subclass", id))
            return true;
        if (!try_key(sheet, sheet->character, "subclass", custom_named(sheet, name)))
            take_missing(sheet, name, "this subclass");
        return false;
    }
    json_t *by_class = map_at(job, sheet->character, "subclass");
    bool runs = try_key(sheet, by_class, id_from(job, class), id);
    if (!runs && !try_key(sheet, by_class, id_from(job, class), custom_named(sheet, name)))
        take_missing(sheet, name, "this subclass");
    return runs;
}

static bool take_listed(const Sheet *sheet, const char *key, const char *name)
{
    if (try_in_list(sheet, sheet->character, key, id_of(sheet, name)) ||
        (strpbrk(name, "([") &&
         try_in_list(sheet, sheet->character, key, id_of(sheet, without_aside(sheet->job, name)))))
        return true;
    if (!try_in_list(sheet, sheet->character, key, custom_named(sheet, name)))
        note_on(sheet->job, sheet->character, "it is left without \"%s\"", name);
    return false;
}

bool take_feat(const Sheet *sheet, const char *name)
{
    Job *job = sheet->job;
    /* These only raise scores, which are given whole. */
    if (has(job, name, "ability score (?:improvement|increase)"))
        return true;
    name = replaced(job, name, "^(?:additional )?fighting style(?: feat)?: ", "");
    return lists(at(sheet->character, "feats"), id_from(job, name)) || take_listed(sheet, "feats", name);
}

void take_spell(const Sheet *sheet, const char *name)
{
    name = without_aside(sheet->job, name);
    FOR_VALUES (spell, at(sheet->character, "spells")) {
        if (is_at(spell, "", id_from(sheet->job, name)) || json_equal(spell, custom_named(sheet, name)))
            return;
    }
    take_listed(sheet, "spells", name);
}

void take_mastery(const Sheet *sheet, const char *weapon)
{
    json_t *id = id_of(
        sheet, replaced(sheet->job, weapon, "(?<=\\w)(crossbow|(?<=light)hammer|(?<=war)pick)$", " $1"));
    if (!lists(at(sheet->character, "masteries"), text_at(id, "")) &&
        !try_in_list(sheet, sheet->character, "masteries", id))
        note_on(sheet->job, sheet->character, "it is left without its mastery of \"%s\"", weapon);
}

bool take_choice(const Sheet *sheet, const char *feature, const char *option)
{
    static const Rewrite keys[] = {{"^eldritch-invocations?.*", "invocations"},
                                   {"^metamagic.*", "metamagic"},
                                   {"^circle-of-the-land.*", "land"}};
    Job *job = sheet->job;
    const char *key = rewritten(job, id_from(job, feature), keys, COUNT_OF(keys));
    json_t *choices = at(sheet->character, "choices");
    option = replaced(job, without_aside(job, option), " (?:lineage|legacy|dragon|land)$", "");
    const char *spellings[] = {option, text_from(job, "%s %s", option, text_at(sheet->character, "species")),
                               replaced(job, option, "'s .*| spell$", "")};
    for (int i = 0; *key && i < COUNT_OF(spellings); i++) {
        if (lists(at(choices, key), id_from(job, spellings[i])) ||
            try_in_list(sheet, choices, key, id_of(sheet, spellings[i])))
            return true;
    }
    return false;
}

/* A Foundry character as a class and its choices. Each choice is tried on the loader, and what that does not
 * know becomes `custom`, which reports name. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/foundry.h"

typedef struct {
    const Actor *actor;
    Job *job;
    json_t *character;
} Sheet;

static void note(const Sheet *sheet, const char *what, const char *name)
{
    add_text_to(sheet->job, sheet->job->notes,
                text_from(sheet->job, "%s: %s \"%s\"", text_at(sheet->character, "name"), what, name));
}

static bool try_key(const Sheet *sheet, json_t *map, const char *key, json_t *value)
{
    json_t *old =
        json_object_get(map, key) ? pooled(sheet->job, json_incref(json_object_get(map, key))) : NULL;
    set(sheet->job, map, key, value);
    if (value && !check_creature(sheet->job, sheet->character, NULL))
        return true;
    json_object_del(map, key);
    set(sheet->job, map, key, old);
    return false;
}

static bool try_in_list(const Sheet *sheet, json_t *map, const char *key, json_t *value)
{
    json_t *list = json_object_get(map, key) ? pooled(sheet->job, json_copy(json_object_get(map, key)))
                                             : new_list(sheet->job);
    add(sheet->job, list, value);
    return try_key(sheet, map, key, list);
}

static json_t *id_of(const Sheet *sheet, const char *name)
{
    return new_text(sheet->job, id_from(sheet->job, replaced(sheet->job, name, " *\\(.*", "")));
}

static json_t *custom(const Sheet *sheet, const char *name)
{
    return pooled(sheet->job, json_pack("{ss}", "custom",
                                        find(sheet->job, plain_text(sheet->job, name), ".{0,60}").group[0]));
}

static void add_or_customize(const Sheet *sheet, const char *key, const char *name)
{
    if (!try_in_list(sheet, sheet->character, key, id_of(sheet, name)) &&
        !try_in_list(sheet, sheet->character, key, custom(sheet, name)))
        note(sheet, "it is left without", name);
}

static void add_unread(const Sheet *sheet, const char *name, const char *missing)
{
    add(sheet->job, list_at(sheet->job, sheet->character, "gains"),
        pooled(sheet->job,
               json_pack("{ss ss}", "name", text_at(custom(sheet, name), "custom"), "missing", missing)));
}

static void read_classes(const Sheet *sheet)
{
    Job *job = sheet->job;
    json_t *classes = new_map(job);
    for (int later = 0; later < 2; later++) {
        FOR_VALUES (item, sheet->actor->items) {
            if (is_at(item, "type", "class") &&
                is_at(sheet->actor->system, "details.originalClass", text_at(item, "_id")) != later)
                set_number(job, classes, id_from(job, text_at(item, "name")),
                           number_at(system_of(item), "levels"));
        }
    }
    void *first = json_object_iter(classes);
    set(job, sheet->character, "class",
        json_object_size(classes) == 1 ? new_text(job, json_object_iter_key(first)) : classes);
    set(job, sheet->character, "level",
        json_object_size(classes) == 1 ? json_object_iter_value(first) : NULL);
}

/* "+1 longsword" is the base item with its bonus. Any other magic in it is named as not run. */
static json_t *gear_of(const Sheet *sheet, const json_t *item, const char *name)
{
    int plus = number_at(system_of(item), "magicalBonus") + number_at(system_of(item), "armor.magicalBonus");
    const char *id = id_from(sheet->job, replaced(sheet->job, name, ",? *\\+\\d", ""));
    plus = plus ? plus : number_in(find(sheet->job, name, "\\+(\\d)").group[1]);
    return new_text(sheet->job, plus ? text_from(sheet->job, "%s +%d", id, plus) : id);
}

static void read_gear(const Sheet *sheet, const json_t *item)
{
    Job *job = sheet->job;
    const json_t *system = system_of(item);
    const char *name = text_at(item, "name"), *kind = text_at(system, "type.value"),
               *base = text_at(system, "type.baseItem");
    bool weapon = is_at(item, "type", "weapon"), worn = number_at(system, "equipped"),
         armor = has(job, kind, "^(?:light|medium|heavy)$");
    if (strcmp(kind, "shield") == 0 && worn) {
        int plus = number_at(system, "armor.magicalBonus");
        try_key(sheet, sheet->character, "shield", plus ? new_number(job, plus) : json_true());
    } else if ((weapon && !has(job, name, "^unarmed")) || (armor && worn)) {
        bool (*take)(const Sheet *, json_t *, const char *, json_t *) = weapon ? try_in_list : try_key;
        const char *key = weapon ? "weapons" : "armor",
                   *plain = replaced(job, replaced(job, base, "(crossbow|mail|shirt|plate|hammer)$", " $1"),
                                     "^studded$", "studded leather");
        if (take(sheet, sheet->character, key, gear_of(sheet, item, name)))
            return;
        bool based =
            take(sheet, sheet->character, key, gear_of(sheet, item, base)) ||
            take(sheet, sheet->character, key, gear_of(sheet, item, plain)) ||
            take(sheet, sheet->character, key, gear_of(sheet, item, text_from(job, "%s armor", plain)));
        add_unread(sheet, name, based ? "whatever it has beyond its plain kind and its bonus" : "this item");
    } else if (at(system, "rarity") && *text_at(system, "rarity") && !armor &&
               (worn || !is_at(item, "type", "equipment"))) {
        for (int i = 0; i < clamp(number_at(system, "quantity"), 1, has(job, name, "^potion") ? 10 : 1); i++)
            add_or_customize(sheet, "items", name);
    }
}

/* "Divine Order: Protector" is a choice, and so is an invocation. The rest of a class's features come with
 * it. */
static void read_feat(const Sheet *sheet, const json_t *item)
{
    static const char *const picks[][2] = {{"eldritchInvocation", "invocations"}, {"metamagic", "metamagic"}};
    Job *job = sheet->job;
    const char *name = text_at(item, "name"), *kind = text_at(system_of(item), "type.value"),
               *subtype = text_at(system_of(item), "type.subtype");
    Match pick = find(job, name, "^(.*?)[:,] (.*)");
    json_t *choices = map_at(job, sheet->character, "choices");
    if (strcmp(kind, "feat") == 0 || strcmp(subtype, "fightingStyle") == 0) {
        add_or_customize(sheet, "feats", replaced(job, name, "^Fighting Style: ", ""));
    } else if (pick.found &&
               !try_in_list(sheet, choices, id_from(job, pick.group[1]), id_of(sheet, pick.group[2]))) {
        try_in_list(
            sheet, choices, id_from(job, pick.group[1]),
            id_of(sheet, text_from(job, "%s %s", pick.group[2], text_at(sheet->character, "species"))));
    } else if (!*kind) {
        add_unread(sheet, name, "this feature");
    }
    for (int i = 0; i < COUNT_OF(picks); i++) {
        if (strcmp(subtype, picks[i][0]) == 0 &&
            !try_in_list(sheet, choices, picks[i][1], id_of(sheet, pick.found ? pick.group[2] : name)))
            add_unread(sheet, name, "this feature");
    }
}

static void read_origin(const Sheet *sheet, const json_t *item)
{
    Job *job = sheet->job;
    const char *name = text_at(item, "name"), *class = text_at(system_of(item), "classIdentifier");
    json_t *character = sheet->character;
    if (is_at(item, "type", "race") &&
        !try_key(sheet, character, "species", id_of(sheet, replaced(job, name, ",.*", ""))) &&
        !try_key(sheet, character, "species", id_of(sheet, find(job, name, "\\w+$").group[0])))
        add_unread(sheet, name, "this species; it has the traits of its class's usual one");
    if (is_at(item, "type", "background") && !try_key(sheet, character, "background", id_of(sheet, name)))
        note(sheet, "it has its class's usual background, whose skills it gains, in place of", name);
    if (!is_at(item, "type", "subclass"))
        return;
    json_t *owner = json_is_object(at(character, "class")) ? map_at(job, character, "subclass") : character;
    if (!try_key(sheet, owner, owner == character ? "subclass" : class, id_of(sheet, name)))
        try_key(sheet, owner, owner == character ? "subclass" : class, custom(sheet, name));
}

static bool is_prepared(Job *job, const json_t *spell)
{
    return !number_at(spell, "level") || number_at(spell, "prepared") ||
           number_at(spell, "preparation.prepared") ||
           has(job, text_from(job, "%s%s", text_at(spell, "method"), text_at(spell, "preparation.mode")),
               "always|pact|innate|atwill");
}

static void read_training(const Sheet *sheet)
{
    Job *job = sheet->job;
    const json_t *system = sheet->actor->system;
    const char *code;
    json_t *skill;
    for (int i = 0; i < ability_words.count; i++)
        set_number(job, map_at(job, sheet->character, "abilities"), ability_words.words[i],
                   number_at(at(at(system, "abilities"), ability_words.words[i]), "value"));
    json_object_foreach (at(system, "skills"), code, skill) {
        for (int rank = 1; skill_of_code(code) && rank <= min_of(2, number_at(skill, "value")); rank++)
            add_text_to(job, list_at(job, sheet->character, rank == 1 ? "skills" : "expertise"),
                        skill_of_code(code));
    }
    FOR_VALUES (weapon, at(system, "traits.weaponProf.mastery.value"))
        try_in_list(sheet, sheet->character, "masteries",
                    id_of(sheet, replaced(job, text_at(weapon, ""), "(crossbow)$", " $1")));
}

json_t *read_foundry_character(const Actor *actor)
{
    enum { MOST_ITEMS = 500 };
    Job *job = actor->job;
    Sheet sheet = {actor, job,
                   pooled(job, json_pack("{ss}", "name", plain_text(job, text_at(actor->root, "name"))))};
    read_classes(&sheet);
    json_object_update(sheet.character,
                       pooled(job, json_pack("{sb ss sb s[] s[] s[] s[] s[] s[]}", "override", true, "armor",
                                             "none", "shield", false, "weapons", "masteries", "spells",
                                             "feats", "skills", "expertise")));
    bool sound = json_array_size(actor->items) <= MOST_ITEMS && !check_creature(job, sheet.character, NULL);
    if (sound)
        read_training(&sheet);
    for (int pass = 0; sound && pass < 3; pass++) { /* who it is, then what is in hand, then the rest */
        FOR_VALUES (item, actor->items) {
            bool gear = has(job, text_at(item, "type"), "^(?:weapon|equipment|consumable)$");
            if (!pass)
                read_origin(&sheet, item);
            else if (gear && number_at(system_of(item), "equipped") == (pass == 1))
                read_gear(&sheet, item);
            else if (pass == 2 && is_at(item, "type", "feat"))
                read_feat(&sheet, item);
            else if (pass == 2 && is_at(item, "type", "spell") && is_prepared(job, system_of(item)) &&
                     !lists(at(sheet.character, "spells"), text_at(id_of(&sheet, text_at(item, "name")), "")))
                add_or_customize(&sheet, "spells", text_at(item, "name"));
        }
    }
    if (number_at(actor->system, "attributes.hp.max"))
        set(job, sheet.character, "hp", at(actor->system, "attributes.hp.max"));
    if (json_array_size(actor->items) > MOST_ITEMS)
        add_unread(&sheet, "Items", "all of them, since it has over 500");
    return pooled(job, json_pack("{sO}", "finished", sheet.character));
}

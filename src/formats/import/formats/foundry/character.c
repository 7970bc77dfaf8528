/* A Foundry character's items as its choices, and its numbers as Foundry shows them. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/foundry/foundry.h"
#include "formats/import/formats/sheet/sheet.h"

static json_t *proficient_saves(const Actor *actor)
{
    json_t *saves = new_list(actor->job);
    for (int i = 0; i < ability_words.count; i++) {
        if (number_at(at(at(actor->system, "abilities"), ability_words.words[i]), "proficient"))
            add_text_to(actor->job, saves, ability_words.words[i]);
    }
    return saves;
}

static json_t *class_of(const Actor *actor, const json_t *item)
{
    Job *job = actor->job;
    const json_t *casting = at(item, "system.spellcasting");
    const char *progression = replaced(job, text_at(casting, "progression"), "^artificer$", "half");
    int die = number_in(find(job, text_at(item, "system.hd.denomination"), "\\d+").group[0]);
    json_t *class =
        pooled(job, json_pack("{ss si sO}", "name", text_at(item, "name"), "levels",
                              number_at(item, "system.levels"), "saves", proficient_saves(actor)));
    set(job, class, "hit_die", die ? new_number(job, die) : NULL);
    if (has(job, progression, "^(?:full|half|pact)$") && ability_name(text_at(casting, "ability")))
        set(job, class, "casting",
            pooled(job,
                   json_pack("{ss ss}", "ability", text_at(casting, "ability"), "progression", progression)));
    return class;
}

static json_t *classes_of(const Actor *actor)
{
    json_t *classes = new_list(actor->job);
    FOR_VALUES (item, actor->items) {
        bool is_first = is_at(actor->system, "details.originalClass", text_at(item, "_id"));
        if (is_at(item, "type", "class"))
            json_array_insert(classes, is_first ? 0 : json_array_size(classes), class_of(actor, item));
    }
    return classes;
}

static void mark(const Actor *actor, json_t *item, const char *key, bool is_so)
{
    set_path(actor->job, item, key, is_so ? json_true() : NULL);
}

/* Before they were items, these were names. */
static void read_origin(const Actor *actor, const Sheet *sheet)
{
    const char *species = text_at(actor->system, "details.race"),
               *background = text_at(actor->system, "details.background");
    FOR_VALUES (item, actor->items) {
        const char *name = text_at(item, "name");
        if (is_at(item, "type", "race"))
            species = name;
        if (is_at(item, "type", "background"))
            background = name;
        if (is_at(item, "type", "subclass"))
            take_subclass(sheet, text_at(item, "system.classIdentifier"), name);
        if (is_at(item, "type", "class") && *text_at(item, "system.subclass"))
            take_subclass(sheet, name, text_at(item, "system.subclass"));
    }
    if (*species)
        take_species(sheet, species);
    else
        try_key(sheet, sheet->character, "species", custom_named(sheet, "Unstated Species"));
    take_background(sheet, background);
}

static bool has_feature(const json_t *listing, const char *id)
{
    FOR_VALUES (feature, at(listing, "features")) {
        if (is_at(feature, "id", id))
            return true;
    }
    return false;
}

/* "Divine Order: Protector" is a choice, and so is an invocation. The rest of a class's or a species'
 * features come with it, or are missing with it. */
static void read_feature(const Actor *actor, const Sheet *sheet, const json_t *listing, json_t *item)
{
    static const char *const picks[][2] = {{"^eldritchInvocation$", "invocations"},
                                           {"^metamagic$", "metamagic"}};
    Job *job = actor->job;
    const char *name = text_at(item, "name"), *kind = text_at(item, "system.type.value"),
               *subtype = text_at(item, "system.type.subtype");
    const char *pick = first_meaning(job, subtype, picks, COUNT_OF(picks));
    Match parts = find(job, name, "^(.*?)(?:[:,] | \\()(.*?)\\)?$");
    bool is_granted = *kind || has(job, text_at(item, "system.requirements"), "\\w \\d") ||
                      has(job, text_at(item, "flags.ddbimporter.type"), "^(?:class|race|background)$");
    bool runs = has_feature(listing, id_from(job, parts.found ? parts.group[1] : name));
    if (strcmp(kind, "feat") == 0 ||
        (strcmp(subtype, "fightingStyle") == 0 && !has(job, name, "fighting style$")) ||
        has(job, name, "^fighting style: ")) {
        runs = take_feat(sheet, name);
    } else if (pick && !has(job, name, "^(?:metamagic|eldritch invocations)(?: options)?$")) {
        runs = take_choice(sheet, pick,
                           parts.found && has(job, parts.group[1], "invocation|metamagic") ? parts.group[2]
                                                                                           : name);
        if (!runs)
            take_missing(sheet, name, "this feature");
    } else if (parts.found && take_choice(sheet, parts.group[1], parts.group[2])) {
        runs = true;
    } else if (strcmp(kind, "race") == 0 && strstr(name, "'s ")) {
        runs = take_choice(sheet, "giant-ancestry", name);
    } else if (!runs && (!is_granted || has(job, kind, "^(?:monster|supernaturalGift)$"))) {
        take_missing(sheet, name, "this feature");
    }
    mark(actor, item, "fray.run", runs);
    mark(actor, item, "fray.in_ac", true);
    /* What is granted is run or reported as a whole. */
    mark(actor, item, "fray.covered", true);
}

static bool is_prepared(Job *job, const json_t *spell)
{
    return !number_at(spell, "level") || number_at(spell, "prepared") ||
           has(job, text_at(spell, "method"), "always|pact|innate|atwill");
}

/* A class that knows its spells has none marked as prepared. An item's own spells come with the item. */
static void read_spells(const Actor *actor, const Sheet *sheet)
{
    bool prepares = false;
    FOR_VALUES (item, actor->items)
        prepares |= is_at(item, "type", "spell") && number_at(item, "system.level") &&
                    number_at(item, "system.prepared") == 1;
    FOR_VALUES (item, actor->items) {
        if (is_at(item, "type", "spell") && !at(item, "flags.dnd5e.cachedFor") &&
            (!prepares || is_prepared(actor->job, at(item, "system"))))
            take_spell(sheet, text_at(item, "name"));
    }
}

static Gear gear_of(const Actor *actor, json_t *item)
{
    const json_t *system = at(item, "system"), *properties = at(system, "properties");
    Gear gear = {.name = text_at(item, "name"),
                 .base = text_at(system, "type.baseItem"),
                 .plus = magic_bonus(&(Use){.actor = actor, .item = item}) +
                         total_at(actor, system, "armor.magicalBonus"),
                 .count = number_at(system, "quantity"),
                 .is_dormant = lacks_attunement(item)};
    gear.is_magic = gear.plus || gear.is_dormant || lists(properties, "mgc") ||
                    has(actor->job, text_at(system, "rarity"), "^(?!common).");
    if (is_at(item, "type", "weapon") && (lists(properties, "sil") || lists(properties, "ada")) &&
        !has(actor->job, gear.name, "^(?:silvered|adamantine) "))
        gear.metal = lists(properties, "sil") ? "silvered" : "adamantine";
    FOR_VALUES (effect, has(actor->job, gear.name, "^\\w+ of resistance") ? at(item, "effects") : NULL) {
        if (!number_at(effect, "disabled") &&
            has(actor->job, text_at(effect, "changes.0.key"), "traits.dr.value$"))
            gear.name = text_from(actor->job, "%s (%s)", replaced(actor->job, gear.name, " *\\(.*", ""),
                                  text_at(effect, "changes.0.value"));
    }
    if (!lists(properties, "thr") && !is_at(item, "type", "consumable"))
        gear.count = 1;
    return gear;
}

static void read_gear(const Actor *actor, const Sheet *sheet, json_t *item)
{
    Job *job = actor->job;
    Gear gear = gear_of(actor, item);
    const char *kind = text_at(item, "system.type.value"), *id = "";
    bool is_worn = number_at(item, "system.equipped"),
         is_armor = has(job, kind, "^(?:light|medium|heavy|shield)$");
    GearTaken taken = GEAR_UNKNOWN;
    if (at(item, "system.quantity") && !number_at(item, "system.quantity"))
        return;
    if (is_at(item, "type", "weapon") && !has(job, gear.name, "^unarmed")) {
        taken = take_weapon(sheet, gear, &id);
        set_path(job, item, "fray.weapon", taken == GEAR_PLAIN ? new_text(job, id) : NULL);
        mark(actor, item, "fray.is_own_attack", taken == GEAR_UNKNOWN);
    } else if (is_armor && is_worn) {
        taken = strcmp(kind, "shield") == 0 ? take_shield(sheet, gear) : take_armor(sheet, gear);
    } else if (!is_armor && !is_at(item, "type", "weapon") &&
               (gear.is_magic || has(job, kind, "^scroll$") || has(job, gear.name, "^potion")) &&
               (is_worn || is_at(item, "type", "consumable"))) {
        taken = take_item(sheet, gear);
        mark(actor, item, "fray.covered", true);
    }
    mark(actor, item, "fray.run", taken >= GEAR_NAMED);
    mark(actor, item, "fray.covered", taken >= GEAR_NAMED);
    mark(actor, item, "fray.in_ac", taken != GEAR_NAMED);
}

/* What is in hand comes first, and armor before the items that may add to it. */
static void read_all_gear(const Actor *actor, const Sheet *sheet)
{
    enum { ARMOR, EQUIPPED, CARRIED, TURNS };
    for (int turn = 0; turn < TURNS; turn++) {
        FOR_VALUES (item, actor->items) {
            int own_turn = number_at(item, "system.equipped") ? EQUIPPED : CARRIED;
            if (has(actor->job, text_at(item, "system.type.value"), "^(?:light|medium|heavy|shield)$"))
                own_turn = ARMOR;
            if (own_turn == turn &&
                has(actor->job, text_at(item, "type"), "^(?:weapon|equipment|consumable)$"))
                read_gear(actor, sheet, item);
        }
    }
}

/* A weapon that is no plain kind, with the numbers that Foundry rolls. The actor's bonuses come on top. */
static void add_own_attack(const Use *use, const Sheet *sheet)
{
    Job *job = sheet->job;
    const char *name = text_at(use->item, "name"), *kind = attack_kind(use);
    json_t *attack =
        pooled(job, json_pack("{ss ss ss si sO}", "name", text_at(custom_named(sheet, name), "custom"),
                              "kind", "action", "attack", strcmp(kind, "Ranged") == 0 ? "ranged" : "melee",
                              "to_hit", attack_bonus(use), "damage", damage_parts(use, false)));
    if (strcmp(kind, "Ranged") == 0)
        set_text(job, attack, "range", attack_range(use));
    else
        set_number(job, attack, "reach", attack_reach(use));
    set_text(job, attack, "missing", "whatever it does beyond its damage");
    if (!use->activity || !try_in_list(sheet, sheet->character, "gains", attack))
        take_missing(sheet, name, "this weapon's attack");
}

/* What the item adds to the plain weapon, apart from the bonus in its name. */
static void add_weapon_extras(const Use *use, const Sheet *sheet)
{
    Job *job = sheet->job;
    const char *name = text_at(use->item, "name");
    json_t *with_it = pooled(job, json_pack("{ss}", "using", text_at(use->item, "fray.weapon"))),
           *parts = damage_parts(use, false);
    int named = magic_bonus(use) ? 0 : number_in(find(job, name, "\\+(\\d)").group[1]);
    int to_hit = total_of(use, formula_at(job, use->activity, "attack.bonus"));
    Sum first = sum_of(use, find(job, text_at(parts, "0"), "^\\S*").group[0]);
    int damage = (int)first.flat - use_modifier(use) - magic_bonus(use) - named;
    if (lacks_attunement(use->item))
        return;
    if (number_at(use->activity, "attack.flat") || (to_hit > named && at(use->item, "flags.ddbimporter")))
        note_on(job, sheet->character, "its %s attacks by fray's rules, though Foundry rolls %+d", name,
                attack_bonus(use));
    else if (to_hit)
        take_bonus(sheet, text_from(job, "%s to Hit", name), text_from(job, "%d", to_hit - named), "attack",
                   with_it);
    if (*first.dice)
        take_weapon_dice(sheet, name, text_at(use->item, "fray.weapon"), first.dice + 1);
    if (*first.dice && damage > 0)
        take_bonus(sheet, text_from(job, "%s Damage", name), text_from(job, "%d", damage), "damage", with_it);
    for (size_t i = 1; i < json_array_size(parts); i++)
        take_extra_damage(sheet, text_from(job, "%s Damage %zu", name, i + 1),
                          text_at(json_array_get(parts, i), ""), with_it);
}

static void read_actor_bonuses(const Actor *actor, const Sheet *sheet)
{
    static const struct {
        const char *code, *name, *reach, *means;
    } kinds[] = {{"mwak", "Melee Weapon", "melee", "weapon"},
                 {"rwak", "Ranged Weapon", "ranged", "weapon"},
                 {"msak", "Melee Spell", "melee", "spell"},
                 {"rsak", "Ranged Spell", "ranged", "spell"}};
    Job *job = actor->job;
    Use use = {.actor = actor};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const json_t *bonuses = at(at(actor->system, "bonuses"), kinds[i].code);
        json_t *when = pooled(job, json_pack("[ss]", kinds[i].reach, kinds[i].means)), *parts = new_list(job);
        take_bonus(sheet, text_from(job, "%s Attack Bonus", kinds[i].name),
                   sum_text(job, sum_of(&use, formula_at(job, bonuses, "attack"))), "attack", when);
        add_damage_parts(&use, formula_at(job, bonuses, "damage"), "same", parts);
        FOR_VALUES (part, parts) {
            if (!is_at(part, "", "0 same"))
                take_extra_damage(sheet,
                                  text_from(job, "%s Damage Bonus%s", kinds[i].name,
                                            part_index ? text_from(job, " %zu", part_index + 1) : ""),
                                  text_at(part, ""), when);
        }
    }
    take_bonus(sheet, "Spell DC Bonus",
               text_from(job, "%d", total_at(actor, actor->system, "bonuses.spell.dc")), "spell_dc", NULL);
}

static json_t *printed_numbers(const Actor *actor)
{
    static const char *const copied[][2] = {{"ac", "attributes.ac.value"},
                                            {"initiative_bonus", "attributes.init.total"},
                                            {"speed", "speeds"},
                                            {"senses", "senses"},
                                            {"resistances", "traits.dr.value"},
                                            {"vulnerabilities", "traits.dv.value"},
                                            {"damage_immunities", "traits.di.value"},
                                            {"condition_immunities", "traits.ci.value"}};
    Job *job = actor->job;
    json_t *printed = new_map(job), *skill;
    const char *code;
    bool states_saves = at(proficient_saves(actor), "0");
    for (int i = 0; i < COUNT_OF(copied); i++)
        set(job, printed, copied[i][0], at(actor->system, copied[i][1]));
    if (number_at(actor->system, "attributes.hp.max"))
        set(job, printed, "hp", at(actor->system, "attributes.hp.max"));
    set_text(job, printed, "size", size_of_actor(actor));
    for (int i = 0; i < ability_words.count; i++) {
        const char *name = ability_words.words[i];
        const json_t *ability = at(at(actor->system, "abilities"), name);
        if (at(ability, "value"))
            set_number(job, map_at(job, printed, "abilities"), name, number_at(ability, "value"));
        if (states_saves || number_at(ability, "save.value") != number_at(ability, "mod"))
            set_number(job, map_at(job, printed, "saves"), name, number_at(ability, "save.value"));
    }
    json_object_foreach (at(actor->system, "skills"), code, skill) {
        if (!skill_of_code(code))
            continue;
        set_number(job, map_at(job, printed, "ranks"), skill_of_code(code), number_at(skill, "value"));
        set_number(job, map_at(job, printed, "skill_extras"), skill_of_code(code), number_at(skill, "bonus"));
    }
    return printed;
}

static void report_the_rest(const Actor *actor, const Sheet *sheet)
{
    static const char *const fields[][2] = {{"traits.dr.custom", "Resistances"},
                                            {"traits.di.custom", "Immunities"},
                                            {"traits.dv.custom", "Vulnerabilities"},
                                            {"traits.ci.custom", "Immunities"},
                                            {"attributes.senses.special", "senses"}};
    Job *job = actor->job;
    const char *terms = take_unread(actor);
    if (*terms)
        note_on(job, sheet->character, "\"%s\" is left out of its attacks", terms);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (*text_at(actor->system, fields[i][0]))
            note_on(job, sheet->character, "\"%s\" is left out of its %s",
                    text_at(actor->system, fields[i][0]), fields[i][1]);
    }
    if (json_object_size(at(actor->system, "traits.dm.amount")))
        note_on(job, sheet->character, "the changes to the damage that it takes are left out");
    FOR_VALUES (effect, at(actor->root, "fray.unread"))
        take_missing(sheet, text_at(effect, "name"), text_at(effect, "text"));
    FOR_VALUES (item, actor->items) {
        FOR_VALUES (effect, at(item, "fray.covered") ? NULL : at(item, "fray.unread"))
            take_missing(sheet, text_at(effect, "name"), text_at(effect, "text"));
    }
}

json_t *read_foundry_character(const Actor *actor)
{
    int tries = 0;
    Sheet sheet = {.job = actor->job, .tries = &tries};
    if (!start_sheet(&sheet, text_at(actor->root, "name"), classes_of(actor)))
        return finished_sheet(&sheet);
    read_origin(actor, &sheet);
    const json_t *listing = listing_of(&sheet);
    FOR_VALUES (item, actor->items) {
        if (is_at(item, "type", "feat"))
            read_feature(actor, &sheet, listing, item);
    }
    read_all_gear(actor, &sheet);
    read_spells(actor, &sheet);
    FOR_VALUES (weapon, at(actor->system, "traits.weaponProf.mastery.value"))
        take_mastery(&sheet, text_at(weapon, ""));
    apply_effects(actor);
    derive_numbers(actor);
    take_printed(&sheet, printed_numbers(actor));
    read_actor_bonuses(actor, &sheet);
    json_object_del(actor->system, "bonuses"); /* They are gains now, which no weapon may count again. */
    FOR_VALUES (item, actor->items) {
        Use use = {.actor = actor, .item = item, .activity = activity_of_type(item, "attack")};
        if (at(item, "fray.is_own_attack"))
            add_own_attack(&use, &sheet);
        else if (at(item, "fray.weapon") && use.activity)
            add_weapon_extras(&use, &sheet);
    }
    report_the_rest(actor, &sheet);
    return finished_sheet(&sheet);
}

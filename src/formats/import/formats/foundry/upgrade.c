/* Actors of older versions of dnd5e, in the shape of version 5. Before 4, an item had one action in its own
 * keys in place of activities. */
#include <string.h>

#include "formats/import/formats/foundry/foundry.h"

enum { NEEDS_ATTUNEMENT = 1, IS_ATTUNED = 2 };

void set_path(Job *job, json_t *map, const char *path, json_t *value)
{
    if (!value)
        return;
    for (const char *dot; (dot = strchr(path, '.')); path = dot + 1)
        map = map_at(job, map, slice(job, path, (size_t)(dot - path)));
    set(job, map, path, value);
}

json_t *item_with_id(const Actor *actor, const char *id)
{
    FOR_VALUES (item, *id ? actor->items : NULL) {
        if (is_at(item, "_id", id))
            return item;
    }
    return NULL;
}

static void move(Job *job, json_t *map, const char *from, const char *to)
{
    if (!at(map, to) && at(map, from) && !json_is_object(at(map, from)))
        set_path(job, map, to, pooled(job, json_incref(at(map, from))));
}

/* The maps among a list's items or a map's values. Those of a map get their keys as `_id`. */
static json_t *maps_in(Job *job, json_t *collection)
{
    const char *key;
    json_t *member, *maps = new_list(job);
    FOR_VALUES (value, collection)
        add(job, maps, json_is_object(value) ? value : NULL);
    json_object_foreach (collection, key, member) {
        if (!json_is_object(member))
            continue;
        set_text(job, member, "_id", key);
        add(job, maps, member);
    }
    return maps;
}

static json_t *system_of(Job *job, json_t *thing)
{
    if (!at(thing, "system"))
        set(job, thing, "system", at(thing, "data"));
    return map_at(job, thing, "system");
}

static const char *old_attack_ability(Job *job, const json_t *system)
{
    const char *action = text_at(system, "actionType");
    if (*text_at(system, "ability"))
        return text_at(system, "ability");
    if (has(job, text_at(system, "type.value"), "(?-i)R$"))
        return "dex";
    if (lists(at(system, "properties"), "fin"))
        return "";
    if (has(job, action, "sak$"))
        return "spellcasting";
    return *action == 'r' ? "dex" : "str";
}

static void upgrade_attack(Job *job, json_t *system, json_t *activity)
{
    const char *action = text_at(system, "actionType");
    move(job, system, "attackBonus", "attack.bonus");
    json_t *attack = map_at(job, system, "attack");
    set_text(job, activity, "type", "attack");
    set(job, activity, "attack", attack);
    set_path(job, attack, "critical.threshold", at(system, "critical.threshold"));
    set_path(job, activity, "damage.critical.bonus", at(system, "critical.damage"));
    set_text(job, attack, "ability", old_attack_ability(job, system));
    set_path(job, attack, "type.value", new_text(job, *action == 'm' ? "melee" : "ranged"));
    set_path(job, attack, "type.classification", new_text(job, action[1] == 's' ? "spell" : "weapon"));
    if (*action == 'm' && !lists(at(system, "properties"), "thr") && !number_at(system, "range.long")) {
        move(job, system, "range.value", "range.reach");
        json_object_del(at(system, "range"), "value");
    }
}

static void upgrade_save(Job *job, const json_t *system, json_t *activity)
{
    const char *scaling = text_at(system, "save.scaling");
    bool is_flat = strcmp(scaling, "flat") == 0 || (!*scaling && at(system, "save.dc"));
    if (!*scaling || strcmp(scaling, "spell") == 0)
        scaling = "spellcasting";
    set_text(job, activity, "type", "save");
    set_path(job, activity, "save.ability", at(system, "save.ability"));
    set_path(job, activity, "save.dc.calculation", new_text(job, is_flat ? "" : scaling));
    set_path(job, activity, "save.dc.formula", at(system, "save.dc"));
}

static void upgrade_target(Job *job, const json_t *system, json_t *activity)
{
    const json_t *target = at(system, "target");
    if (has(job, text_at(target, "type"), "^(?:cone|cube|cylinder|line|radius|sphere|square|wall)$")) {
        set_path(job, activity, "target.template.type", at(target, "type"));
        set_path(job, activity, "target.template.size", at(target, "value"));
        set_path(job, activity, "target.template.width", at(target, "width"));
        set_path(job, activity, "target.template.units", at(target, "units"));
    } else {
        set_path(job, activity, "target.affects.count", at(target, "value"));
    }
    set(job, activity, "range", at(system, "range"));
}

/* An old formula names @mod itself, so its parts are never the `base`, to which that is added. */
static void upgrade_damage(Job *job, const json_t *system, json_t *activity)
{
    json_t *damage = map_at(job, activity, "damage");
    set(job, damage, "includeBase", json_false());
    FOR_VALUES (part, at(system, "damage.parts")) {
        const char *formula = formula_at(job, part, "0");
        if (!part_index && at(system, "magicalBonus"))
            formula = text_from(job, "%s + @magicalBonus", formula);
        add(job, list_at(job, damage, "parts"),
            pooled(job, json_pack("{s{sb ss} s[s]}", "custom", "enabled", true, "formula", formula, "types",
                                  text_at(json_array_get(part, 1), ""))));
    }
}

static void upgrade_action(Job *job, json_t *system, json_t *activities)
{
    json_t *activity = pooled(job, json_pack("{ss}", "type", "utility"));
    bool attacks = has(job, text_at(system, "actionType"), "^[mr][ws]ak$");
    bool forces_save = *text_at(system, "save.ability");
    if (!attacks && !forces_save && !*text_at(system, "activation.type"))
        return;
    move(job, system, "activation.cost", "activation.value");
    set(job, activity, "activation", at(system, "activation"));
    upgrade_damage(job, system, activity);
    if (attacks)
        upgrade_attack(job, system, activity);
    else if (forces_save)
        upgrade_save(job, system, activity);
    else if (at(system, "damage.parts.0"))
        set_text(job, activity, "type", is_at(system, "actionType", "heal") ? "heal" : "damage");
    upgrade_target(job, system, activity);
    if (is_at(system, "consume.type", "charges"))
        set_path(job, activity, "consumption.targets",
                 pooled(job, json_pack("[{ss ss}]", "type", "itemUses", "target",
                                       text_at(system, "consume.target"))));
    add(job, activities, activity);
    if (attacks && forces_save) {
        json_t *rider = new_map(job);
        upgrade_save(job, system, rider);
        add(job, activities, rider);
    }
}

static void upgrade_uses(Job *job, json_t *system)
{
    if (number_at(system, "recharge.value"))
        set(job, system, "uses",
            pooled(job, json_pack("{ss s[{ss si}]}", "max", "1", "recovery", "period", "recharge", "formula",
                                  number_at(system, "recharge.value"))));
    else if (*text_at(system, "uses.per") && !at(system, "uses.recovery.0"))
        set_path(job, system, "uses.recovery",
                 pooled(job, json_pack("[{ss}]", "period", text_at(system, "uses.per"))));
}

static void upgrade_item(Job *job, json_t *item)
{
    static const char *const moves[][2] = {
        {"weaponType", "type.value"},         {"armor.type", "type.value"},
        {"consumableType", "type.value"},     {"baseItem", "type.baseItem"},
        {"hitDice", "hd.denomination"},       {"preparation.mode", "method"},
        {"preparation.prepared", "prepared"}, {"spellcasting", "spellcasting.progression"}};
    json_t *system = system_of(job, item), *flag;
    const char *property;
    for (int i = 0; i < COUNT_OF(moves); i++)
        move(job, system, moves[i][0], moves[i][1]);
    if (json_is_object(at(system, "properties"))) {
        json_t *properties = new_list(job);
        json_object_foreach (at(system, "properties"), property, flag)
            add_text_to(job, properties, json_is_true(flag) ? property : "");
        set(job, system, "properties", properties);
    }
    if (number_at(system, "attunement") == IS_ATTUNED)
        set(job, system, "attuned", json_true());
    if (number_at(system, "attunement") >= NEEDS_ATTUNEMENT)
        set_text(job, system, "attunement", "required");
    upgrade_uses(job, system);
    set(job, system, "advancement", maps_in(job, at(system, "advancement")));
    set(job, system, "activities", maps_in(job, at(system, "activities")));
    if (!at(system, "activities.0"))
        upgrade_action(job, system, at(system, "activities"));
    set(job, item, "effects", maps_in(job, at(item, "effects")));
    json_object_del(item, "fray");
}

static void upgrade_senses(Job *job, json_t *senses)
{
    static const char *const names[] = {"darkvision", "blindsight", "tremorsense", "truesight"};
    for (int i = 0; senses && i < COUNT_OF(names); i++)
        move(job, senses, names[i], text_from(job, "ranges.%s", names[i]));
}

void upgrade_actor(Actor *actor)
{
    Job *job = actor->job;
    actor->system = system_of(job, actor->root);
    actor->items = maps_in(job, at(actor->root, "items"));
    set(job, actor->root, "effects", maps_in(job, at(actor->root, "effects")));
    json_object_del(actor->root, "fray");
    move(job, actor->system, "details.type", "details.type.value");
    move(job, actor->system, "details.spellLevel", "attributes.spell.level");
    move(job, actor->system, "attributes.init.value", "attributes.init.extra");
    move(job, actor->system, "traits.senses", "attributes.senses.special");
    upgrade_senses(job, map_at(job, map_at(job, actor->system, "attributes"), "senses"));
    FOR_VALUES (item, actor->items) {
        upgrade_item(job, item);
        if (json_is_object(at(item, "system.senses")))
            upgrade_senses(job, at(item, "system.senses"));
    }
}

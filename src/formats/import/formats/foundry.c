/* A Foundry monster as a printed block. */
#include "formats/import/formats/foundry.h"

#include <string.h>

#include "engine/content/words.h"

int actor_modifier(const Actor *actor, const char *ability)
{
    const json_t *score = at(json_object_get(at(actor->system, "abilities"), ability), "value");
    return score ? number_at(score, "") / 2 - 5 : 0;
}

int value_of_formula(const Actor *actor, const json_t *formula)
{
    Job *job = actor->job;
    int total = json_is_number(formula) ? number_at(formula, "") : 0;
    json_t *terms = split(job, replaced(job, replaced(job, text_at(formula, ""), " ", ""), "-", "+-"), "\\+");
    FOR_VALUES (term, terms) {
        int product = *text_at(term, "") == '-' ? -1 : 1;
        json_t *factors = split(job, text_at(term, ""), "[*-]");
        FOR_VALUES (factor, factors) {
            const char *text = text_at(factor, "");
            Match ability = find(job, text, "^@abilities\\.(\\w+)\\.mod$");
            int value = ability.found ? actor_modifier(actor, ability.group[1])
                        : has(job, text, "^@(?:attributes\\.)?prof$") ? actor->proficiency
                        : has(job, text, "^\\d+$")                    ? number_in(text)
                                                                      : 0;
            product = clamp(product * clamp(value, -1000, 1000), -100000, 100000);
        }
        total = clamp(total + product, -1000000, 1000000);
    }
    return total;
}

/* The codes are in the order of the skills' names. */
const char *skill_of_code(const char *code)
{
    static const char *const codes[] = {"acr", "ani", "arc", "ath", "dec", "his", "ins", "itm", "inv",
                                        "med", "nat", "prc", "prf", "per", "rel", "slt", "ste", "sur"};
    for (int i = 0; i < COUNT_OF(codes); i++) {
        if (strcmp(codes[i], code) == 0)
            return skill_words.words[i];
    }
    return NULL;
}

static int armor_class(const Actor *actor)
{
    Job *job = actor->job;
    const json_t *ac = at(actor->system, "attributes.ac");
    int dex = actor_modifier(actor, "dex"), base = 10 + dex, shield = 0;
    if (is_at(ac, "calc", "flat") || !at(ac, "calc"))
        return number_at(ac, at(ac, "flat") ? "flat" : "value");
    FOR_VALUES (item, actor->items) {
        const json_t *gear = system_of(item);
        const char *kind = text_at(gear, at(gear, "type.value") ? "type.value" : "armor.type");
        int value = number_at(gear, "armor.value") + number_at(gear, "armor.magicalBonus");
        if (has(job, text_at(gear, "description.value"), "mage armor.{0,12}\\(included in AC\\)"))
            base = max_of(base, 13 + dex);
        if (!is_at(item, "type", "equipment") || !number_at(gear, "equipped"))
            continue;
        shield = strcmp(kind, "shield") == 0 ? value : shield;
        if (has(job, kind, "^(?:light|medium|heavy)$"))
            base = value + (*kind == 'h' ? 0
                            : *kind == 'm'
                                ? min_of(dex, at(gear, "armor.dex") ? number_at(gear, "armor.dex") : 2)
                                : dex);
    }
    const char *way = text_at(ac, "calc");
    return shield + (strcmp(way, "natural") == 0            ? number_at(ac, "flat")
                     : strcmp(way, "custom") == 0           ? value_of_formula(actor, at(ac, "formula"))
                     : has(job, way, "^(?:mage|draconic)$") ? 13 + dex
                     : strcmp(way, "unarmoredMonk") == 0    ? 10 + dex + actor_modifier(actor, "wis")
                     : strcmp(way, "unarmoredBarb") == 0    ? 10 + dex + actor_modifier(actor, "con")
                                                            : base);
}

/* {fly: 60, hover: true} as "fly 60, (hover)", in feet. */
static const char *distances(Job *job, json_t *map, const char *units)
{
    const char *key;
    json_t *value, *parts = new_list(job);
    json_object_foreach (map, key, value) {
        int feet =
            strcmp(units, "m") == 0 ? (int)(json_number_value(value) / 1.5 + 0.5) * 5 : number_at(value, "");
        if (strcmp(key, "hover") == 0 ? feet : feet > 1)
            add_text_to(job, parts,
                        strcmp(key, "hover") == 0 ? "(hover)" : text_from(job, "%s %d", key, feet));
    }
    return joined(job, parts, ", ");
}

/* Physical damage that magic or a metal gets past is worded as in 2014. */
static const char *defenses(Job *job, const json_t *trait)
{
    json_t *always = new_list(job), *sometimes = new_list(job), *groups = new_list(job);
    const json_t *bypasses = at(trait, "bypasses");
    FOR_VALUES (type, at(trait, "value"))
        add(job,
            at(bypasses, "0") && has(job, text_at(type, ""), "^(?:bludgeoning|piercing|slashing)$")
                ? sometimes
                : always,
            type);
    add_text_to(job, groups, joined(job, always, ", "));
    if (at(sometimes, "0"))
        add_text_to(job, groups,
                    text_from(job, "%s from nonmagical attacks%s", joined(job, sometimes, ", "),
                              lists(bypasses, "sil")   ? " that aren't silvered"
                              : lists(bypasses, "ada") ? " that aren't adamantine"
                                                       : ""));
    add_text_to(job, groups, plain_text(job, text_at(trait, "custom")));
    return joined(job, groups, "; ");
}

static void read_bonuses(const Actor *actor, json_t *block)
{
    Job *job = actor->job;
    json_t *saves = new_list(job), *skills = new_list(job), *value;
    const char *key;
    json_object_foreach (at(actor->system, "abilities"), key, value) {
        if (find_word(&ability_words, key) < 0)
            continue;
        set_number(job, map_at(job, block, "abilities"), key, number_at(value, "value"));
        add_text_to(job, saves,
                    text_from(job, "%s %+d", key,
                              actor_modifier(actor, key) +
                                  min_of(2, number_at(value, "proficient")) * actor->proficiency +
                                  value_of_formula(actor, at(value, "bonuses.save"))));
    }
    json_object_foreach (at(actor->system, "skills"), key, value) {
        int extra = clamp(number_at(value, "value"), 0, 2) * actor->proficiency +
                    value_of_formula(actor, at(value, "bonuses.check"));
        if (extra && skill_of_code(key))
            add_text_to(job, skills,
                        text_from(job, "%s %+d", skill_of_code(key),
                                  actor_modifier(actor, text_at(value, "ability")) + extra));
    }
    set_text(job, block, "saves", joined(job, saves, ", "));
    set_text(job, block, "skills", joined(job, skills, ", "));
    set_text(job, block, "initiative",
             text_from(job, "%+d",
                       actor_modifier(actor, "dex") +
                           value_of_formula(actor, at(actor->system, "attributes.init.bonus"))));
}

static const char *limits_of(const Actor *actor, const json_t *item, const json_t *activation)
{
    Job *job = actor->job;
    const json_t *uses = at(system_of(item), "uses"), *recovery = at(uses, "recovery.0");
    const char *period = text_at(recovery ? recovery : uses, recovery ? "period" : "per");
    int most = value_of_formula(actor, at(uses, "max")),
        recharge = strcmp(period, "recharge") == 0 ? number_at(recovery, "formula")
                                                   : number_at(system_of(item), "recharge.value");
    int cost = is_at(activation, "type", "legendary")
                   ? number_at(activation, "value") + number_at(activation, "cost")
                   : 0;
    if (strchr(text_at(item, "name"), '('))
        return "";
    if (has(job, text_at(item, "name"), "^legendary resistance"))
        most = number_at(actor->system, "resources.legres.max");
    return recharge   ? text_from(job, " (Recharge %d)", recharge)
           : cost > 1 ? text_from(job, " (Costs %d Actions)", cost)
           : !most    ? ""
                      : text_from(job, " (%d/%s)", most,
                               strcmp(period, "sr") == 0   ? "Short Rest"
                                  : has(job, period, "^turn") ? "Turn"
                                                              : "Day");
}

static void read_item(const Actor *actor, const json_t *item, json_t *block)
{
    static const char *const sections[][2] = {{"action", "actions"},
                                              {"bonus", "bonus_actions"},
                                              {"reaction", "reactions"},
                                              {"legendary", "legendary_actions"}};
    Job *job = actor->job;
    const json_t *system = system_of(item),
                 *activity = json_object_iter_value(json_object_iter(at(system, "activities")));
    const json_t *activation = at(activity ? activity : system, "activation");
    const char *section = "traits", *text = printed_description(actor, item),
               *name = plain_text(job, text_at(item, "name"));
    for (int i = 0; i < COUNT_OF(sections); i++)
        section = is_at(activation, "type", sections[i][0]) ? sections[i][1] : section;
    if (has(job, text, "^[^.]*(?:as a|use a) bonus action|^[^.]*spellcast(?:er|ing ability is)"))
        section = "traits";
    if (has(job, name, "^legendary actions$"))
        set_text(job, block, "legendary", text);
    else
        add_entry(job, block, section, text_from(job, "%s%s", name, limits_of(actor, item, activation)),
                  text);
}

/* Spells that no feature's text lists would otherwise be lost without a word. */
static void read_items(const Actor *actor, json_t *block)
{
    Job *job = actor->job;
    json_t *unlisted = new_list(job), *texts = new_list(job);
    FOR_VALUES (item, actor->items) {
        if (is_at(item, "type", "weapon") || is_at(item, "type", "feat"))
            read_item(actor, item, block);
    }
    FOR_VALUES (entry, at(block, "entries"))
        add(job, texts, at(entry, "text"));
    const char *all = replaced(job, joined(job, texts, " "), "\\W", "");
    FOR_VALUES (item, actor->items) {
        if (is_at(item, "type", "spell") &&
            !has(job, all, replaced(job, text_at(item, "name"), "\\(.*|\\W", "")))
            add_text_to(job, unlisted, plain_text(job, text_at(item, "name")));
    }
    if (at(unlisted, "0"))
        add_entry(job, block, "traits", "Other Spells", joined(job, unlisted, ", "));
}

json_t *read_foundry_actor(Job *job, const json_t *root)
{
    static const char *const sizes[][2] = {{"tiny", "tiny"}, {"sm", "small"},  {"med", "medium"},
                                           {"lg", "large"},  {"huge", "huge"}, {"grg", "gargantuan"}};
    static const char *const traits[][2] = {{"resistances", "dr"},
                                            {"vulnerabilities", "dv"},
                                            {"immunities", "di"},
                                            {"condition_immunities", "ci"}};
    const json_t *system = system_of(root), *type = at(system, "details.type"),
                 *senses = at(system, "attributes.senses"), *movement = at(system, "attributes.movement");
    Actor actor = {job, root, system, at(root, "items"),
                   2 + (clamp(number_at(system, "details.cr"), 1, 30) - 1) / 4};
    if (is_at(root, "type", "character"))
        return read_foundry_character(&actor);
    json_t *block = new_map(job);
    const char *size = "";
    for (int i = 0; i < COUNT_OF(sizes); i++)
        size = is_at(system, "traits.size", sizes[i][0]) ? sizes[i][1] : size;
    set_text(job, block, "name", plain_text(job, text_at(root, "name")));
    set_text(job, block, "kind",
             text_from(job, "%s %s (%s)", size, text_at(type, json_is_object(type) ? "value" : ""),
                       text_at(type, "subtype")));
    set_text(job, block, "ac", text_from(job, "%d", armor_class(&actor)));
    set_text(job, block, "hp",
             text_from(job, "%d (%s)", number_at(system, "attributes.hp.max"),
                       text_at(system, "attributes.hp.formula")));
    set_text(job, block, "speed", distances(job, (json_t *)movement, text_at(movement, "units")));
    set_text(job, block, "senses",
             distances(job, at(senses, at(senses, "ranges") ? "ranges" : ""), text_at(senses, "units")));
    set_text(job, block, "cr", cr_text(job, at(system, "details.cr")));
    for (int i = 0; i < COUNT_OF(traits); i++)
        set_text(job, block, traits[i][0], defenses(job, at(at(system, "traits"), traits[i][1])));
    read_bonuses(&actor, block);
    read_items(&actor, block);
    if (number_at(system, "resources.legact.max"))
        set_text(job, block, "legendary",
                 text_from(job, "Uses: %d", number_at(system, "resources.legact.max")));
    return block;
}

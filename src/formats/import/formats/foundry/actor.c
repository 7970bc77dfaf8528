/* A Foundry actor, and a monster's as a printed block. */
#include <string.h>

#include "engine/content/block.h"
#include "engine/content/words.h"
#include "formats/import/formats/foundry/foundry.h"

enum { MOST_ITEMS = 1000 };

/* {fly: 60} as "fly 60". */
static json_t *distances(Job *job, json_t *map)
{
    const char *key;
    json_t *feet, *parts = new_list(job);
    json_object_foreach (map, key, feet)
        add_text_to(job, parts, text_from(job, "%s %d", key, number_at(feet, "")));
    return parts;
}

static const char *speed_text(const Actor *actor)
{
    Job *job = actor->job;
    const json_t *movement = at(actor->system, "attributes.movement"),
                 *old = at(actor->system, "attributes.speed");
    json_t *parts = distances(job, at(actor->system, "speeds"));
    if (!movement) {
        add_text_to(job, parts, plain_text(job, formula_at(job, old, at(old, "value") ? "value" : "")));
        add_text_to(job, parts, plain_text(job, text_at(old, "special")));
    } else if (!at(parts, "0")) {
        add_text_to(job, parts, "0");
    }
    add_text_to(job, parts, plain_text(job, text_at(movement, "special")));
    return text_from(job, "%s%s", joined(job, parts, ", "), number_at(movement, "hover") ? " (hover)" : "");
}

static const char *senses_text(const Actor *actor)
{
    Job *job = actor->job;
    const json_t *perception = at(actor->system, "skills.prc");
    json_t *parts = distances(job, at(actor->system, "senses"));
    if (number_at(perception, "passive") != 10 + number_at(perception, "total"))
        add_text_to(job, parts, text_from(job, "passive Perception %d", number_at(perception, "passive")));
    add_text_to(job, parts, plain_text(job, text_at(actor->system, "attributes.senses.special")));
    return joined(job, parts, ", ");
}

/* Physical damage that magic or a metal gets past is worded as in 2014. */
static const char *defenses(Job *job, const json_t *trait)
{
    json_t *always = new_list(job), *sometimes = new_list(job), *groups = new_list(job),
           *metals = new_list(job);
    const json_t *bypasses = at(trait, "bypasses");
    FOR_VALUES (type, at(trait, "value")) {
        if (is_at(type, "", "physical"))
            add_text_to(job, sometimes, "bludgeoning, piercing, slashing");
        else if (at(bypasses, "0") && has(job, text_at(type, ""), "^(?:bludgeoning|piercing|slashing)$"))
            add(job, sometimes, type);
        else if (!is_at(type, "", "diseased"))
            add(job, always, type);
    }
    add_text_to(job, metals, lists(bypasses, "sil") ? "silvered" : "");
    add_text_to(job, metals, lists(bypasses, "ada") ? "adamantine" : "");
    add_text_to(job, groups, joined(job, always, ", "));
    if (at(sometimes, "0"))
        add_text_to(job, groups,
                    text_from(job, "%s from nonmagical attacks%s%s", joined(job, sometimes, ", "),
                              at(metals, "0") ? " that aren't " : "", joined(job, metals, " or ")));
    add_text_to(job, groups, plain_text(job, text_at(trait, "custom")));
    return joined(job, groups, "; ");
}

static void read_defense_fields(const Actor *actor, json_t *block)
{
    static const char *const traits[][2] = {{"resistances", "dr"},
                                            {"vulnerabilities", "dv"},
                                            {"immunities", "di"},
                                            {"condition_immunities", "ci"}};
    Job *job = actor->job;
    const char *type;
    json_t *amount;
    for (int i = 0; i < COUNT_OF(traits); i++)
        set_text(job, block, traits[i][0], defenses(job, at(at(actor->system, "traits"), traits[i][1])));
    json_object_foreach (at(actor->system, "traits.dm.amount"), type, amount) {
        if (*formula_at(job, amount, ""))
            add_entry(job, block, "traits", "Damage Modification",
                      text_from(job, "Foundry changes the %s damage that it takes by %s.", type,
                                formula_at(job, amount, "")));
    }
    if (number_at(actor->system, "attributes.hp.dt"))
        add_entry(
            job, block, "traits", "Damage Threshold",
            text_from(job, "It has a damage threshold of %d.", number_at(actor->system, "attributes.hp.dt")));
}

static void read_bonuses(const Actor *actor, json_t *block)
{
    Job *job = actor->job;
    json_t *saves = new_list(job), *skills = new_list(job), *skill;
    const char *code;
    for (int i = 0; i < ability_words.count; i++) {
        const char *name = ability_words.words[i];
        const json_t *ability = at(at(actor->system, "abilities"), name);
        if (at(ability, "value"))
            set_number(job, map_at(job, block, "abilities"), name, number_at(ability, "value"));
        add_text_to(job, saves, text_from(job, "%s %+d", name, number_at(ability, "save.value")));
    }
    json_object_foreach (at(actor->system, "skills"), code, skill) {
        if (skill_of_code(code) && number_at(skill, "total") != number_at(skill, "mod"))
            add_text_to(job, skills,
                        text_from(job, "%s %+d", skill_of_code(code), number_at(skill, "total")));
    }
    set_text(job, block, "saves", joined(job, saves, ", "));
    set_text(job, block, "skills", joined(job, skills, ", "));
    set_text(job, block, "initiative",
             text_from(job, "%+d", number_at(actor->system, "attributes.init.total")));
}

/* By the rules of 2024, a lair adds one Legendary Action, one Legendary Resistance and one to the CR for XP.
 * In those of 2014 it has an Initiative count, for its Lair Actions. */
static void read_legend(const Actor *actor, json_t *block)
{
    Job *job = actor->job;
    json_t *lair = map_at(job, map_at(job, actor->system, "resources"), "lair");
    const char *rules = text_at(actor->system, "source.rules"),
               *cr = cr_text(job, at(actor->system, "details.cr"));
    int uses = number_at(actor->system, "resources.legact.max"),
        rating = number_at(actor->system, "details.cr");
    bool adds =
        number_at(lair, "value") &&
        (number_at(lair, "inside") || (*rules ? strcmp(rules, "2024") == 0 : !number_at(lair, "initiative")));
    set_number(job, lair, "adds", adds);
    if (adds && rating >= 1 && rating < 30) {
        Block outside = {.cr = rating * CR_SCALE, .xp = UNSET},
              inside = {.cr = (rating + 1) * CR_SCALE, .xp = UNSET};
        cr = text_from(job, "%s (XP %d, or %d in lair)", cr, block_xp(&outside), block_xp(&inside));
    }
    set_text(job, block, "cr", cr);
    if (uses)
        set_text(job, block, "legendary",
                 adds ? text_from(job, "Uses: %d (%d in Lair)", uses, uses + 1)
                      : text_from(job, "Uses: %d", uses));
    if (adds && number_at(lair, "inside"))
        note_on(job, block, "Foundry has it in its lair; a scenario says so with \"in_lair: true\"");
}

static json_t *read_monster(const Actor *actor)
{
    Job *job = actor->job;
    const json_t *type = at(actor->system, "details.type"), *hp = at(actor->system, "attributes.hp");
    json_t *block = new_map(job);
    apply_effects(actor);
    derive_numbers(actor);
    set(job, block, "name", at(actor->root, "name"));
    set_text(job, block, "kind",
             text_from(job, "%s %s (%s)", size_of_actor(actor),
                       text_at(type, is_at(type, "value", "custom") ? "custom" : "value"),
                       text_at(type, "subtype")));
    set_text(job, block, "ac", formula_at(job, actor->system, "attributes.ac.value"));
    const char *dice = sum_text(job, sum_of(&(Use){.actor = actor}, formula_at(job, hp, "formula")));
    if (*take_unread(actor))
        dice = formula_at(job, hp, "formula");
    set_text(job, block, "hp",
             text_from(job, "%d (%s)", number_at(hp, "max"), has(job, dice, "^\\d+$") ? "" : dice));
    set_text(job, block, "speed", speed_text(actor));
    set_text(job, block, "senses", senses_text(actor));
    read_bonuses(actor, block);
    read_legend(actor, block);
    read_item_features(actor, block);
    read_unlisted_spells(actor, block);
    read_defense_fields(actor, block);
    return block;
}

/* Switches on the sheet itself. Where an effect sets one, its item says the same in words. */
static void note_switches(const Actor *actor)
{
    static const char *const switches[][2] = {
        {"flags.dnd5e.initiativeAdv", "Advantage on Initiative"},
        {"flags.dnd5e.weaponCriticalThreshold", "critical range with weapons"},
        {"flags.dnd5e.spellCriticalThreshold", "critical range with spells"},
        {"flags.dnd5e.meleeCriticalDamageDice", "extra critical dice"},
        {"flags.dnd5e.elvenAccuracy", "Elven Accuracy"},
        {"system.attributes.init.roll.mode", "Advantage or Disadvantage on Initiative"},
        {"system.attributes.concentration.roll.mode", "Advantage or Disadvantage on Concentration"},
        {"system.attributes.concentration.bonuses.save", "bonus to Concentration"},
        {"system.attributes.exhaustion", "Exhaustion"}};
    Job *job = actor->job;
    for (int i = 0; i < COUNT_OF(switches); i++) {
        const json_t *value = at(actor->root, switches[i][0]);
        if (json_is_true(value) || has(job, formula_at(job, value, ""), "^(?!2?0$)."))
            note_on(job, actor->root, "the setting of its %s is left out", switches[i][1]);
    }
    for (int i = 0; i < ability_words.count; i++) {
        if (number_at(at(at(actor->system, "abilities"), ability_words.words[i]), "save.roll.mode"))
            note_on(job, actor->root, "the setting of its Advantage or Disadvantage on %s saves is left out",
                    ability_words.words[i]);
    }
}

json_t *read_foundry_actor(Job *job, const json_t *root)
{
    Actor actor = {.job = job, .root = pooled(job, json_deep_copy(root)), .unread = new_list(job)};
    if (!actor.root)
        return NULL;
    set_text(job, actor.root, "name", plain_text(job, text_at(root, "name")));
    if (json_array_size(at(root, "items")) + json_object_size(at(root, "items")) > MOST_ITEMS)
        return pooled(job, json_pack("{sO* ss}", "name", at(actor.root, "name"), "problem",
                                     "it has more than the limit of 1,000 items"));
    upgrade_actor(&actor);
    note_switches(&actor);
    derive_base(&actor);
    apply_enchantments(&actor);
    return is_at(root, "type", "character") ? read_foundry_character(&actor) : read_monster(&actor);
}

/* What Foundry rolls for an activity: its attack, its damage and its DC. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/foundry/foundry.h"

enum { USUAL_REACH = 5, LONG_REACH = 10, LONGEST_REACH = 30 };

json_t *activity_of_type(const json_t *item, const char *type)
{
    FOR_VALUES (activity, at(item, "system.activities")) {
        if (is_at(activity, "type", type))
            return activity;
    }
    return NULL;
}

const char *ability_name(const char *code)
{
    static const char *const names[] = {"Strength",     "Dexterity", "Constitution",
                                        "Intelligence", "Wisdom",    "Charisma"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(code, ability_words.words[i]) == 0)
            return names[i];
    }
    return NULL;
}

static bool has_property(const Use *use, const char *property)
{
    return lists(at(use->item, "system.properties"), property);
}

static bool is_natural(const Use *use)
{
    return is_at(use->item, "system.type.value", "natural");
}

static bool is_spell_attack(const Use *use)
{
    return is_at(use->activity, "attack.type.classification", "spell");
}

static bool is_ranged_weapon(const Use *use)
{
    return has(use->actor->job, text_at(use->item, "system.type.value"), "(?-i)R$|^siege$");
}

static bool is_ranged(const Use *use)
{
    const char *stated = text_at(use->activity, "attack.type.value");
    return *stated ? strcmp(stated, "ranged") == 0 : is_ranged_weapon(use);
}

static int named_modifier(const Actor *actor, const char *ability)
{
    if (strcmp(ability, "spellcasting") == 0)
        ability = text_at(actor->system, "attributes.spellcasting");
    return actor_modifier(actor, ability);
}

static int attack_modifier(const Use *use)
{
    const Actor *actor = use->actor;
    const char *ability = text_at(use->activity, "attack.ability");
    int str = actor_modifier(actor, "str"), dex = actor_modifier(actor, "dex");
    if (*ability)
        return named_modifier(actor, ability);
    if (is_spell_attack(use))
        return named_modifier(actor, "spellcasting");
    if (is_natural(use) || has_property(use, "fin"))
        return max_of(str, dex);
    if (has(actor->job, text_at(use->item, "system.type.value"), "(?-i)M$"))
        return str;
    return is_ranged(use) || is_ranged_weapon(use) ? dex : str;
}

/* Where a save's DC is a formula, @mod is of the ability that the target saves with. */
int use_modifier(const Use *use)
{
    const json_t *save = at(use->activity, "save");
    const char *way = text_at(save, "dc.calculation");
    if (is_at(use->activity, "type", "attack"))
        return attack_modifier(use);
    if (*text_at(use->item, "system.ability"))
        return named_modifier(use->actor, text_at(use->item, "system.ability"));
    if (*way && strcmp(way, "initial") != 0)
        return named_modifier(use->actor, way);
    return actor_modifier(use->actor, text_at(save, at(save, "ability.0") ? "ability.0" : "ability"));
}

int magic_bonus(const Use *use)
{
    bool is_mundane = at(use->item, "system.properties") && !has_property(use, "mgc");
    if (!use->item || is_mundane || lacks_attunement(use->item))
        return 0;
    return total_at(use->actor, use->item, "system.magicalBonus");
}

const char *actor_bonus(const Use *use, const char *to)
{
    Job *job = use->actor->job;
    if (!is_at(use->activity, "type", "attack"))
        return "";
    return formula_at(job, use->actor->system,
                      text_from(job, "bonuses.%c%cak.%s", is_ranged(use) ? 'r' : 'm',
                                is_spell_attack(use) ? 's' : 'w', to));
}

int attack_bonus(const Use *use)
{
    const json_t *proficient = at(use->item, "system.proficient");
    int bonus = total_of(use, formula_at(use->actor->job, use->activity, "attack.bonus"));
    if (number_at(use->activity, "attack.flat"))
        return bonus;
    if (!proficient || number_at(proficient, ""))
        bonus += number_at(use->actor->system, "prof");
    return bonus + attack_modifier(use) + magic_bonus(use) + total_of(use, actor_bonus(use, "attack"));
}

int save_dc(const Use *use)
{
    const Actor *actor = use->actor;
    const json_t *dc = at(use->activity, at(use->activity, "check") ? "check.dc" : "save.dc");
    const char *way = text_at(dc, "calculation");
    if (!*way || strcmp(way, "initial") == 0)
        return total_of(use, formula_at(actor->job, dc, "formula"));
    return 8 + number_at(actor->system, "prof") + named_modifier(actor, way) +
           total_at(actor, actor->system, "bonuses.spell.dc");
}

static const json_t *range_of(const Use *use)
{
    const json_t *of_item = at(use->item, "system.range");
    if (number_at(use->activity, "range.override") || (!at(of_item, "value") && !at(of_item, "reach")))
        return at(use->activity, "range");
    return of_item;
}

static int feet_at(const Use *use, const char *key)
{
    const json_t *range = range_of(use), *distance = at(range, key);
    return feet_of(json_is_number(distance) ? json_number_value(distance)
                                            : total_of(use, text_at(distance, "")),
                   text_at(range, "units"));
}

const char *attack_kind(const Use *use)
{
    int range = feet_at(use, "value"), reach = feet_at(use, "reach");
    if (is_ranged(use))
        return "Ranged";
    bool flies = has_property(use, "thr") || feet_at(use, "long") > range || (reach && range > reach) ||
                 range > LONGEST_REACH;
    return range && flies ? "Melee or Ranged" : "Melee";
}

int attack_reach(const Use *use)
{
    if (feet_at(use, "reach"))
        return feet_at(use, "reach");
    if (feet_at(use, "value") && strcmp(attack_kind(use), "Melee") == 0)
        return feet_at(use, "value");
    return has_property(use, "rch") ? LONG_REACH : USUAL_REACH;
}

const char *attack_range(const Use *use)
{
    Job *job = use->actor->job;
    int near = feet_at(use, "value"), far = feet_at(use, "long");
    return far > near ? text_from(job, "%d/%d", near, far) : text_from(job, "%d", near);
}

/* A term such as 1d6[fire] has a type of its own. */
void add_damage_parts(const Use *use, const char *formula, const char *type, json_t *parts)
{
    Job *job = use->actor->job;
    json_t *own = new_list(job), *others = new_list(job), *terms = split(job, formula, "\\+(?![^()]*\\))");
    FOR_VALUES (term, terms) {
        const char *label = id_from(job, find(job, text_at(term, ""), "\\[(\\w+)\\]$").group[1]);
        bool is_typed = find_word(&damage_words, label) >= 0;
        if (is_typed && !*type)
            type = label;
        if (is_typed && strcmp(label, type) != 0)
            add_text_to(job, others,
                        text_from(job, "%s %s", sum_text(job, sum_of(use, text_at(term, ""))), label));
        else
            add(job, own, term);
    }
    if (at(own, "0"))
        add_text_to(job, parts,
                    text_from(job, "%s%s%s", sum_text(job, sum_of(use, joined(job, own, "+"))),
                              *type ? " " : "", type));
    json_array_extend(parts, others);
}

static const char *formula_of_part(Job *job, const json_t *part)
{
    if (number_at(part, "custom.enabled"))
        return formula_at(job, part, "custom.formula");
    if (!number_at(part, "denomination"))
        return formula_at(job, part, "bonus");
    return text_from(job, "%dd%d+%s", max_of(1, number_at(part, "number")), number_at(part, "denomination"),
                     formula_at(job, part, "bonus"));
}

/* With no dice of its own, a Versatile weapon takes the next larger die. */
static const char *two_handed_formula(const Use *use)
{
    Job *job = use->actor->job;
    const json_t *base = at(use->item, "system.damage.base"),
                 *versatile = at(use->item, "system.damage.versatile");
    if (number_at(versatile, "custom.enabled"))
        return formula_of_part(job, versatile);
    int number = number_at(versatile, "number"), sides = number_at(versatile, "denomination");
    return text_from(job, "%dd%d+%s", number ? number : max_of(1, number_at(base, "number")),
                     sides ? sides : min_of(12, number_at(base, "denomination") + 2),
                     formula_at(job, versatile, "bonus"));
}

/* Neither flat damage nor a natural spell attack adds the ability modifier. */
static const char *base_formula(const Use *use, bool two_handed)
{
    Job *job = use->actor->job;
    const char *formula = formula_of_part(job, at(use->item, "system.damage.base"));
    if (!*formula || !is_at(use->activity, "type", "attack") ||
        json_is_false(at(use->activity, "damage.includeBase")))
        return "";
    if (two_handed)
        formula = two_handed_formula(use);
    bool adds_modifier = is_at(use->item, "type", "weapon") &&
                         has(job, formula, "(?<![a-z.])d[\\d(@]|@scale") && !strstr(formula, "@mod") &&
                         !(is_natural(use) && is_spell_attack(use));
    return text_from(job, "%s%s+@magicalBonus", formula, adds_modifier ? "+@mod" : "");
}

static void add_part(const Use *use, const char *formula, const json_t *part, json_t *parts)
{
    Job *job = use->actor->job;
    if (!*formula)
        return;
    if (!at(parts, "0"))
        formula = text_from(job, "%s+%s+%s", formula, actor_bonus(use, "damage"),
                            formula_at(job, use->item, "system.damageBonus"));
    add_damage_parts(use, formula, joined(job, at(part, "types"), " or "), parts);
}

json_t *damage_parts(const Use *use, bool two_handed)
{
    Job *job = use->actor->job;
    json_t *parts = new_list(job);
    add_part(use, base_formula(use, two_handed), at(use->item, "system.damage.base"), parts);
    FOR_VALUES (part, at(use->activity, "damage.parts"))
        add_part(use, formula_of_part(job, part), part, parts);
    add_part(use, formula_of_part(job, at(use->activity, "healing")), NULL, parts);
    return parts;
}

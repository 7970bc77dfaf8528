/* A description holds marks such as [[/damage average]] that Foundry fills in from the item. One that is not
 * known stays as it is, so its sentence is reported as unread. */
#include <string.h>

#include "formats/import/formats/foundry.h"

typedef struct {
    const Actor *actor;
    const json_t *item, *activity;
} Source;

static const json_t *activity_of(const Source *source, const char *mark, const char *holding)
{
    const char *key, *wanted = find(source->actor->job, mark, "activity=(\\w+)").group[1];
    json_t *activity;
    json_object_foreach (at(source->item, "activities"), key, activity) {
        if (*wanted ? strcmp(key, wanted) == 0 : at(activity, holding) != NULL)
            return activity;
    }
    return NULL;
}

static const char *casting_ability(const Actor *actor)
{
    return text_at(actor->system, "attributes.spellcasting");
}

static int attack_modifier(const Source *source)
{
    const Actor *actor = source->actor;
    const char *ability = text_at(source->activity, "attack.ability");
    int str = actor_modifier(actor, "str"), dex = actor_modifier(actor, "dex");
    if (strcmp(ability, "spellcasting") == 0 ||
        (!*ability && is_at(source->activity, "attack.type.classification", "spell")))
        ability = casting_ability(actor);
    return *ability                                       ? actor_modifier(actor, ability)
           : lists(at(source->item, "properties"), "fin") ? max_of(str, dex)
           : has(actor->job, text_at(source->item, "type.value"), "(?-i)R$") ||
                   (is_at(source->activity, "attack.type.value", "ranged") &&
                    !lists(at(source->item, "properties"), "thr"))
               ? dex
               : str;
}

static const char *attack_text(const Source *source)
{
    const Actor *actor = source->actor;
    const json_t *attack = at(source->activity, "attack"), *range = at(source->item, "range");
    bool thrown = lists(at(source->item, "properties"), "thr"),
         ranged = is_at(attack, "type.value", "ranged") ||
                  has(actor->job, text_at(source->item, "type.value"), "(?-i)R$");
    int bonus = value_of_formula(actor, at(attack, "bonus")), near = number_at(range, "value"),
        far = number_at(range, "long"), reach = number_at(range, "reach");
    bool either = !ranged && (thrown || (reach && near > reach) || near > 30);
    if (!number_at(attack, "flat"))
        bonus +=
            attack_modifier(source) + number_at(source->item, "magicalBonus") +
            (at(source->item, "proficient") && !number_at(source->item, "proficient") ? 0
                                                                                      : actor->proficiency);
    near = near ? near : number_at(source->activity, "range.value");
    reach = reach ? reach : !either && near ? near : lists(at(source->item, "properties"), "rch") ? 10 : 5;
    const char *reaches = text_from(actor->job, "reach %d ft.", reach),
               *flies = far > near ? text_from(actor->job, "range %d/%d ft.", near, far)
                                   : text_from(actor->job, "range %d ft.", near);
    return text_from(actor->job, "%s Attack Roll: %+d, %s%s%s",
                     either   ? "Melee or Ranged"
                     : ranged ? "Ranged"
                              : "Melee",
                     bonus, ranged ? "" : reaches, either ? " or " : "", ranged || either ? flies : "");
}

static const char *with_numbers(const Source *source, const char *formula, int more)
{
    Job *job = source->actor->job;
    formula = replaced(job, formula, "@mod\\b", text_from(job, "%d", attack_modifier(source)));
    const char *dice =
        joined(job, split(job, replaced(job, formula, "(\\d*d\\d+)|.", "${1:+$1:,}"), ","), "+");
    int flat = more + value_of_formula(source->actor, new_text(job, formula));
    return !*dice ? text_from(job, "%d", flat) : flat ? text_from(job, "%s%+d", dice, flat) : dice;
}

static const char *part_text(const Source *source, const json_t *part, int more)
{
    Job *job = source->actor->job;
    const char *bonus = text_at(part, "bonus"),
               *formula = number_at(part, "custom.enabled") ? text_at(part, "custom.formula")
                          : number_at(part, "denomination")
                              ? text_from(job, "%dd%d+%s", max_of(1, number_at(part, "number")),
                                          number_at(part, "denomination"), bonus)
                              : bonus;
    bool has_own = strstr(formula, "@mod") || !has(job, formula, "d\\d");
    return *formula ? text_from(job, "%s %s", with_numbers(source, formula, has_own ? 0 : more),
                                joined(job, at(part, "types"), " or "))
                    : "";
}

static const char *damage_text(const Source *source, const char *mark)
{
    Job *job = source->actor->job;
    const char *given = replaced(
        job, mark, "^/\\w+|\\b(?:average|extended|activity|format)\\b(?:=\\S+)?|\\b(?:formula|type)=|[\"']",
        "");
    Match own = find(job, given, "^ *(.*(?:\\d|@\\S+)) *([a-z]*) *$");
    bool extended = has(job, mark, "\\bextended\\b");
    json_t *parts = new_list(job);
    if (own.found)
        add_text_to(job, parts, text_from(job, "%s %s", with_numbers(source, own.group[1], 0), own.group[2]));
    if (!own.found && at(source->activity, "attack") && number_at(source->activity, "damage.includeBase"))
        add_text_to(job, parts,
                    part_text(source, at(source->item, "damage.base"),
                              attack_modifier(source) + number_at(source->item, "magicalBonus")));
    FOR_VALUES (part, own.found ? NULL : at(source->activity, "damage.parts"))
        add_text_to(job, parts, part_text(source, part, 0));
    return !at(parts, "0")
               ? NULL
               : text_from(job, extended ? "Hit: %s damage" : "%s", joined(job, parts, " damage plus "));
}

static int save_dc(const Source *source)
{
    const Actor *actor = source->actor;
    const char *way = text_at(source->activity, "save.dc.calculation");
    return !*way ? value_of_formula(actor, at(source->activity, "save.dc.formula"))
                 : 8 + actor->proficiency +
                       actor_modifier(actor, strcmp(way, "spellcasting") == 0 ? casting_ability(actor) : way);
}

static const char *looked_up(const Source *source, const char *path)
{
    const Actor *actor = source->actor;
    Job *job = actor->job;
    int casting = actor->proficiency + actor_modifier(actor, casting_ability(actor));
    Match dc = find(job, path, "^abilities\\.(\\w+)\\.dc$");
    if (strcmp(path, "name") == 0)
        return text_at(actor->root, "name");
    if (strcmp(path, "save.dc.value") == 0 || dc.found)
        return text_from(job, "%d",
                         dc.found ? 8 + actor->proficiency + actor_modifier(actor, dc.group[1])
                                  : save_dc(source));
    if (has(job, path, "^attributes\\.spell\\.?(?:dc|attack)$"))
        return strstr(path, "dc") ? text_from(job, "%d", 8 + casting) : text_from(job, "%d", casting);
    const json_t *value = at(source->activity, path) ? at(source->activity, path) : at(actor->system, path);
    return json_is_number(value) ? text_from(job, "%d", number_at(value, "")) : json_string_value(value);
}

static const char *item_named(const Actor *actor, const char *name)
{
    FOR_VALUES (item, *name == '.' ? actor->items : NULL) {
        if (is_at(item, "_id", name + 1))
            return text_at(item, "name");
    }
    return name;
}

static const char *filled_in(Source source, const char *mark, const char *label)
{
    Job *job = source.actor->job;
    Match lookup = find(job, mark, "^lookup @([\\w.]+)"),
          item = find(job, mark, "^/item (.*?)(?: activity=.*)?$"),
          roll = find(job, mark, "^(?:/r(?:oll)? )?([\\dd +-]+)(?:#.*)?$");
    source.activity = activity_of(&source, mark,
                                  has(job, mark, "^/attack")   ? "attack"
                                  : has(job, mark, "^/damage") ? "damage"
                                                               : "type");
    if (lookup.found)
        return looked_up(&source, lookup.group[1]);
    if (*label || item.found || roll.found)
        return *label ? label : item.found ? item_named(source.actor, item.group[1]) : roll.group[1];
    if (has(job, mark, "^/attack"))
        return source.activity ? attack_text(&source) : NULL;
    return has(job, mark, "^/damage") ? damage_text(&source, mark) : NULL;
}

const char *printed_description(const Actor *actor, const json_t *item)
{
    enum { MOST_MARKS = 300 };
    Job *job = actor->job;
    Source source = {actor, system_of(item), NULL};
    const char *rest = text_at(source.item, "description.value");
    Match secret = find(job, rest, "(?s)<section[^>]*secret[^>]*>(.*?)</section>");
    rest = secret.found && !has(job, secret.group[1], "foundry note")
               ? secret.group[1]
               : replaced(job, rest, "(?s)<section[^>]*secret[^>]*>.*?</section>", "");
    if (activity_of(&source, "", "attack") && !has(job, rest, "\\[\\[/attack|to hit|attack roll:"))
        rest = text_from(
            job, "[[/attack]]. [[/damage extended]]. %s",
            is_at(source.item, "type.value", "natural") || !at(source.item, "type.baseItem") ? rest : "");
    rest = replaced(job, rest,
                    "&(?:amp;)?Reference\\[(?:\\w+=)?([^\\] "
                    "]*)[^\\]]*\\](?:\\{([^}]*)\\})?|@\\w+\\[[^\\]]*\\]\\{([^}]*)\\}",
                    "${2:-$1}$3");
    json_t *pieces = new_list(job);
    for (Match mark; json_array_size(pieces) < MOST_MARKS &&
                     (mark = find(job, rest, "\\[\\[(.*?)\\]\\](?:\\{([^}]*)\\})?")).found;
         rest += mark.end) {
        const char *text = filled_in(source, mark.group[1], mark.group[2]);
        add_text_to(job, pieces,
                    text_from(job, "%.*s%s", (int)mark.start, rest, text ? text : mark.group[0]));
    }
    add_text_to(job, pieces, rest);
    const char *text = replaced(job, plain_text(job, joined(job, pieces, "")), "\\.\\.", ".");
    return replaced(job, text, "to hit[, ]+(?:(?=\\d+ ?ft)()|(?=\\d+/))", "to hit, ${1:+reach:range} ");
}

/* Open5e and 5e-bits. Their structured attacks are often wrong, so only numbers and descriptions are read. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/values.h"

static const char *const abilities[] = {"strength",     "dexterity", "constitution",
                                        "intelligence", "wisdom",    "charisma"};

/* Open5e's data files hold a list or a map as JSON text, under a longer key. */
static json_t *nested(Job *job, const json_t *monster, const char *key)
{
    json_t *value = json_loads(text_at(monster, text_from(job, "%s_json", key)), 0, NULL);
    return value ? pooled(job, value) : at(monster, key);
}

const char *cr_text(Job *job, const json_t *cr)
{
    if (!json_is_number(cr))
        return replaced(job, text_at(cr, ""), "\\.0+$|(?<=\\.25|\\.5)0+$", "");
    /* The point is written here, since printf would write the locale's. */
    int whole = number_at(cr, ""), thousandths = whole ? 0 : (int)(json_number_value(cr) * 1000);
    return thousandths > 0 ? text_from(job, "0.%03d", thousandths) : text_from(job, "%d", whole);
}

static const char *limits_of(Job *job, const json_t *entry)
{
    const json_t *usage = at(entry, "usage") ? at(entry, "usage") : at(entry, "usage_limits");
    const char *type = text_at(usage, "type");
    int number = number_at(usage, "times") + number_at(usage, "min_value") + number_at(usage, "param");
    json_t *limits = new_list(job);
    bool needs_long_rest = at(usage, "rest_types") && !lists(at(usage, "rest_types"), "short");
    if (has(job, type, "rest"))
        add_text_to(job, limits, needs_long_rest ? "1/Day" : "Recharges after a Short or Long Rest");
    else if (has(job, type, "recharge"))
        add_text_to(job, limits, text_from(job, "Recharge %d", number));
    else if (has(job, type, "day") && at(usage, "times_in_lair"))
        add_text_to(job, limits,
                    text_from(job, "%d/Day, or %d/Day in Lair", number, number_at(usage, "times_in_lair")));
    else if (has(job, type, "day"))
        add_text_to(job, limits, text_from(job, "%d/Day", number));
    else
        add_text_to(job, limits, plain_text(job, type));
    if (number_at(entry, "legendary_action_cost") > 1)
        add_text_to(job, limits,
                    text_from(job, "Costs %d Actions", number_at(entry, "legendary_action_cost")));
    add_text_to(job, limits, words_at(job, entry, "limited_to_form"));
    return at(limits, "0") ? text_from(job, " (%s)", joined(job, limits, "; ")) : "";
}

/* 5e-bits leaves the spells out of a text that ends with a colon, and lists them beside it. */
static const char *with_listed_spells(Job *job, const json_t *entry, const char *text)
{
    const char *label;
    json_t *names, *lines = new_map(job);
    if (!has(job, text, ":$"))
        return text;
    FOR_VALUES (spell, at(entry, "spellcasting.spells")) {
        const char *name = words_at(job, spell, "name"), *usage = words_at(job, spell, "usage.type");
        int level = number_at(spell, "level");
        if (is_at(spell, "usage.type", "per day"))
            usage = text_from(job, "%d/day each", number_at(spell, "usage.times"));
        add_text_to(job, list_at(job, lines, usage),
                    level ? text_from(job, "%s (level %d version)", name, level) : name);
    }
    json_object_foreach (lines, label, names)
        text = text_from(job, "%s\n%s: %s", text, label, joined(job, names, ", "));
    return text;
}

static void add_described(Job *job, json_t *block, const char *section, const json_t *entry)
{
    const char *name = replaced(job, words_at(job, entry, "name"), "\\.$", ""),
               *text = with_listed_spells(job, entry, words_at(job, entry, "desc"));
    /* Some of Open5e's names have lost their last word to the text. */
    Match rest = find(job, text, "^\\[\\+\\](.*?)\\[/\\+\\] ?");
    if (rest.found)
        name = text_from(job, "%s %s", name, rest.group[1]);
    add_entry(job, block, section, text_from(job, "%s%s", name, limits_of(job, entry)), text + rest.end);
}

typedef struct {
    const char *key, *section;
    const char *action_type; /* Open5e v2 keeps all its actions in one list, and tells them apart by this. */
} EntryList;

static const EntryList entry_lists[] = {
    {.key = "special_abilities", .section = "traits", .action_type = "-"},
    {.key = "traits", .section = "traits", .action_type = "-"},
    {.key = "actions", .section = "actions", .action_type = "ACTION"},
    {.key = "bonus_actions", .section = "bonus_actions", .action_type = "BONUS_ACTION"},
    {.key = "reactions", .section = "reactions", .action_type = "REACTION"},
    {.key = "legendary_actions", .section = "legendary_actions", .action_type = "LEGENDARY_ACTION"},
    {.key = "lair_actions", .section = "lair_actions", .action_type = "LAIR_ACTION"},
};

static const char *section_of(const json_t *entry, const EntryList *list)
{
    for (int i = 0; i < COUNT_OF(entry_lists); i++) {
        if (is_at(entry, "action_type", entry_lists[i].action_type))
            return entry_lists[i].section;
    }
    return at(entry, "action_type") ? "traits" : list->section;
}

static void read_entries(Job *job, const json_t *monster, json_t *block)
{
    enum { LAST_PLACE = 99 };
    for (int i = 0; i < COUNT_OF(entry_lists); i++) {
        const json_t *entries = nested(job, monster, entry_lists[i].key);
        int last_place = 0;
        FOR_VALUES (entry, entries)
            last_place = clamp(number_at(entry, "order_in_statblock"), last_place, LAST_PLACE);
        for (int place = 0; place <= last_place; place++) {
            FOR_VALUES (entry, entries) {
                if (clamp(number_at(entry, "order_in_statblock"), 0, LAST_PLACE) == place)
                    add_described(job, block, section_of(entry, &entry_lists[i]), entry);
            }
        }
        if (json_is_string(entries) && has(job, text_at(entries, ""), "\\w"))
            add_entry(job, block, entry_lists[i].section, "Unnamed", words_of(job, entries, " "));
    }
    const json_t *mythic = nested(job, monster, "mythic_actions");
    FOR_VALUES (entry, mythic)
        add_listed(job, block, "mythic_actions", words_at(job, entry, "name"), text_at(entry, "desc"));
}

static json_t *read_common(Job *job, const json_t *monster, const char *dice, const char *xp)
{
    json_t *block = new_map(job);
    const json_t *scores = at(monster, "ability_scores") ? at(monster, "ability_scores") : monster;
    set_text(job, block, "name", replaced(job, words_at(job, monster, "name"), "\\s+", " "));
    set_text(job, block, "kind",
             text_from(job, "%s %s (%s)", words_at(job, monster, "size"), words_at(job, monster, "type"),
                       words_at(job, monster, "subtype")));
    set_text(job, block, "hp",
             text_from(job, "%s (%s)", words_at(job, monster, "hit_points"), words_at(job, monster, dice)));
    set_text(job, block, "speed", pairs_of(job, nested(job, monster, "speed")));
    set_text(job, block, "initiative", words_at(job, monster, "initiative_bonus"));
    const json_t *cr = at(monster, "challenge_rating");
    if (!cr)
        cr = at(monster, at(monster, "cr") ? "cr" : "challenge_rating_decimal");
    set_text(job, block, "cr",
             text_from(job, "%s (XP %s, or %s in lair)", cr_text(job, cr), words_at(job, monster, xp),
                       words_at(job, monster, "xp_in_lair")));
    for (int i = 0; i < COUNT_OF(abilities); i++) {
        if (at(scores, abilities[i]))
            set_number(job, map_at(job, block, "abilities"), ability_words.words[i],
                       number_at(scores, abilities[i]));
    }
    static const char *const defenses[][2] = {{"resistances", "damage_resistances"},
                                              {"vulnerabilities", "damage_vulnerabilities"},
                                              {"immunities", "damage_immunities"},
                                              {"condition_immunities", "condition_immunities"}};
    const json_t *holder =
        at(monster, "resistances_and_immunities") ? at(monster, "resistances_and_immunities") : monster;
    for (int i = 0; i < COUNT_OF(defenses);
         i++) { /* only the text for display says "from nonmagical attacks" */
        const char *shown = words_at(job, holder, text_from(job, "%s_display", defenses[i][1]));
        set_text(job, block, defenses[i][0], *shown ? shown : words_at(job, holder, defenses[i][1]));
    }
    set_text(job, block, "gear", words_of(job, at(monster, "gear"), ", "));
    set_text(job, block, "legendary", words_at(job, monster, "legendary_desc"));
    read_entries(job, monster, block);
    return block;
}

/* Where no other field gives Perception, this one does: as a passive score in some books, and a bonus in
 * others. */
static void add_perception(Job *job, const json_t *monster, json_t *block)
{
    if (!json_is_number(at(monster, "perception")) || has(job, text_at(block, "senses"), "passive") ||
        has(job, text_at(block, "skills"), "perception"))
        return;
    int number = number_at(monster, "perception"),
        untrained_passive = 5 + number_at(block, "abilities.wis") / 2;
    if (number >= untrained_passive)
        set_text(job, block, "senses",
                 text_from(job, "%s, passive Perception %d", text_at(block, "senses"), number));
    else
        set_text(job, block, "skills",
                 text_from(job, "%s, Perception %+d", text_at(block, "skills"), number));
}

json_t *read_open5e(Job *job, const json_t *monster)
{
    json_t *block = read_common(job, monster, "hit_dice", "experience_points"), *saves = new_map(job),
           *senses = new_map(job);
    set_text(job, block, "ac",
             text_from(job, "%s (%s%s)", words_at(job, monster, "armor_class"),
                       words_at(job, monster, "armor_desc"), words_at(job, monster, "armor_detail")));
    for (int i = 0; i < COUNT_OF(abilities); i++)
        set(job, saves, abilities[i], at(monster, text_from(job, "%s_save", abilities[i])));
    set_text(job, block, "saves",
             pairs_of(job, at(monster, "saving_throws") ? at(monster, "saving_throws") : saves));
    set_text(job, block, "skills",
             pairs_of(job, at(monster, "skill_bonuses") ? at(monster, "skill_bonuses")
                                                        : nested(job, monster, "skills")));
    for (int i = 0; i < sense_words.count; i++)
        set(job, senses, sense_words.words[i], at(monster, text_from(job, "%s_range", sense_words.words[i])));
    set(job, senses, "passive_perception", at(monster, "passive_perception"));
    set_text(job, block, "senses", pairs_of(job, at(monster, "senses") ? at(monster, "senses") : senses));
    add_perception(job, monster, block);
    return block;
}

json_t *read_5e_bits(Job *job, const json_t *monster)
{
    json_t *block = read_common(job, monster, "hit_points_roll", "xp");
    json_t *classes = new_list(job), *saves = new_list(job), *skills = new_list(job);
    FOR_VALUES (armor, at(monster, "armor_class")) {
        const char *source = text_from(job, "%s%s%s", words_of(job, at(armor, "armor"), " and "),
                                       words_at(job, armor, "spell"), words_at(job, armor, "condition"));
        add_text_to(job, classes,
                    text_from(job, "%s with %s", words_at(job, armor, "value"),
                              *source ? source : words_at(job, armor, "type")));
    }
    set_text(job, block, "ac",
             at(classes, "0") ? joined(job, classes, ", ") : words_at(job, monster, "armor_class"));
    FOR_VALUES (bonus, at(monster, "proficiencies")) {
        Match name = find(job, words_at(job, bonus, "proficiency"), "^(?:(saving throw: )|skill: )?(.*)");
        add_text_to(job, *name.group[1] ? saves : skills,
                    text_from(job, "%s %+d", name.group[2], number_at(bonus, "value")));
    }
    set_text(job, block, "saves", joined(job, saves, ", "));
    set_text(job, block, "skills", joined(job, skills, ", "));
    set_text(job, block, "senses", pairs_of(job, at(monster, "senses")));
    return block;
}

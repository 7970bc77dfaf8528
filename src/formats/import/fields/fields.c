/* Size, type, Challenge, Armor Class, gear, Hit Points and Legendary Actions. */
#include "formats/import/fields/fields.h"

#include <string.h>

#include "engine/base/names.h"
#include "engine/content/content.h"
#include "engine/content/words.h"

#define DICE "[1-9]\\d*d[1-9]\\d*(?:[+-]\\d+(?:d\\d+)?)*"

enum { HIGHEST_CR = 30, USUAL_LEGENDARY_USES = 3 };

static const char *type_in(Job *job, const char *kind)
{
    json_t *words = split(job, replaced(job, kind, "\\(.*?\\)", " "), "\\W+");
    FOR_VALUES (word, words) {
        const char *single = replaced(job, id_from(job, text_at(word, "")), "(ies)$|s$", "${1:+y}");
        if (find_word(&type_words, single) >= 0)
            return single;
    }
    return "";
}

static void read_kind(Job *job, const json_t *block, json_t *creature)
{
    const char *kind = text_at(block, "kind"), *type = type_in(job, kind);
    const char *size = id_from(job, find(job, kind, "\\b(?:" SIZES ")\\b").group[0]);
    if (!*size && has(job, kind, "\\b(?:titanic|colossal)\\b")) {
        size = "gargantuan";
        note_on(job, block, "taken as Gargantuan, the largest size that fray has");
    } else if (!*size) {
        note_on(job, block, "taken as Medium, since there is no size in \"%s\"", kind);
    }
    if (!*type)
        note_on(job, block, "taken as a Humanoid, since fray knows no type in \"%s\"", kind);
    set_text(job, creature, "size", size);
    set_text(job, creature, "type", type);
    json_t *tags = split(job, find(job, kind, "^[^,]*?\\((.*?)\\)").group[1], ",");
    FOR_VALUES (tag, tags) {
        if (*id_from(job, text_at(tag, "")))
            add_text_to(job, list_at(job, creature, "tags"), id_from(job, text_at(tag, "")));
    }
}

/* In units of 1 / CR_SCALE, or UNSET for what is no Challenge Rating. */
static int scaled_cr(Job *job, const char *rating)
{
    static const char *const eighths[][2] = {
        {"^(?:1/8|0?[.,]125)$", "1"}, {"^(?:1/4|0?[.,]250?)$", "2"}, {"^(?:1/2|0?[.,]50*)$", "4"}};
    const char *fraction = first_meaning(job, rating, eighths, COUNT_OF(eighths));
    if (fraction)
        return number_in(fraction) * CR_SCALE / 8;
    if (!has(job, rating, "^\\d+(?:\\.0+)?$") || number_in(rating) > HIGHEST_CR)
        return UNSET;
    return number_in(rating) * CR_SCALE;
}

static void read_challenge(Job *job, const json_t *block, json_t *creature)
{
    const char *text = replaced(job, text_at(block, "cr"), " ?/ ?", "/");
    Match rating = find(job, text, "^(?:0?[.,]\\d+|\\d+(?:[/.]\\d+)?)");
    const char *rest = without_separators(job, text + rating.end);
    Match xp = find(job, rest, "(?|(\\d+) ?xp|xp:? (\\d+)|^ ?\\((\\d+)\\))");
    Match lair = find(job, rest, "(\\d+)(?: xp)? (?:when encountered )?in (?:its )?lair");
    Block rated = {.cr = scaled_cr(job, rating.group[0]), .xp = UNSET};
    if (rated.cr != UNSET) {
        char cr[CR_TEXT_BYTES];
        format_cr(rated.cr, cr);
        set(job, creature, "cr", strchr(cr, '/') ? new_text(job, cr) : new_number(job, number_in(cr)));
    } else {
        note_on(job, block, "it has no Challenge Rating that fray knows, so its Proficiency Bonus is +2%s",
                xp.found ? "" : " and it counts as 0 XP");
    }
    if (xp.found)
        set_number(job, creature, "xp", number_in(xp.group[1]));
    if (xp.found && rated.cr > 0 && number_in(xp.group[1]) != block_xp(&rated))
        note_on(job, block,
                "its %d XP are taken as printed, but disagree with its Challenge Rating, which gives %d",
                number_in(xp.group[1]), block_xp(&rated));
    if (lair.found)
        set_number(job, creature, "lair_xp", number_in(lair.group[1]));
    if (rated.cr != UNSET && has(job, replaced(job, rest, "\\b(?:xp|pb|or|in|its|lair)\\b", ""), "\\p{L}"))
        note_on(job, block, "only the first Challenge Rating is taken from \"%s\"", text);
}

/* A PDF may put a space within the number, which the dice can then confirm. */
static void read_hit_points(Job *job, const json_t *block, json_t *creature)
{
    const char *text = text_at(block, "hp");
    Match parts = find(job, text, "^(\\d+(?:[,.' ]\\d+(?![\\dd]))*) ?(?:hp\\b ?)?(?:\\(([^()]*)\\))?(.*)");
    const char *aside = replaced(job, without_separators(job, parts.group[2]), " ", "");
    Match dice = find(job, replaced(job, aside, "D", "d"), "^(" DICE ")(?:;bloodied\\d+)?$");
    const char *printed = without_separators(job, parts.group[1]);
    int hp = number_in(printed), run_together = number_in(replaced(job, printed, " ", ""));
    int average = average_of(job, dice.group[1]);
    bool whole = !has(job, printed, "\\D");
    if (dice.found && !whole && abs(run_together - average) <= 1) {
        hp = run_together;
        whole = true;
    }
    set_number(job, creature, "hp", hp);
    set_text(job, creature, "hit_dice", dice.group[1]);
    if (!whole || (*aside && !dice.found) || has(job, parts.group[3], "^(?![;, ]*bloodied \\d+$).*\\w"))
        note_on(job, block, "it has %d Hit Points, and the rest is left out of \"%s\"", hp, text);
    else if (dice.found && abs(hp - average) > 1)
        note_on(job, block, "its %d Hit Points are taken as printed, but its dice, %s, average %d", hp,
                dice.group[1], average);
}

static const char *armor_named(Job *job, const char *name)
{
    const char *id = replaced(job, id_from(job, name), "^\\d-|-(?:armou?r|\\d)$", "");
    const char *ids[] = {id, text_from(job, "%s-armor", id), replaced(job, id, "^full-plate$", "plate-armor"),
                         replaced(job, id, "^(chain|scale|ring)mail$", "$1-mail")};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        if (*ids[i] && find_shared(&builtin_content, KIND_ARMOR, name_key(ids[i])))
            return ids[i];
    }
    return "";
}

/* Returns whether it is armor or a Shield. The printed AC already counts it. */
static bool wear(Job *job, json_t *creature, const char *name)
{
    const char *armor = armor_named(job, name);
    if (strcmp(armor, "shield") == 0)
        set(job, creature, "shield", json_true());
    else if (!at(creature, "armor"))
        set_text(job, creature, "armor", armor);
    return *armor != '\0';
}

static void read_armor_class(Job *job, const json_t *block, json_t *creature)
{
    const char *text = text_at(block, "ac");
    Match plain =
        find(job, text, "^\\d+\\.?(?| ?\\(((?:[^()\\d]|\\+\\d)*)\\)| with ([^,\\d]*(?:, \\D+)?))?$");
    set_number(job, creature, "ac", number_in(text));
    if (!plain.found || has(job, plain.group[1], "\\b(?:form|while|when|if|against|only|plus|per|see|or)\\b"))
        note_on(job, block, "its Armor Class is %d, and the rest is left out of \"%s\"", number_in(text),
                text);
    json_t *worn = split(job, find(job, text, "^\\d+ ?(?:\\(|with )([^()]*)").group[1], "[,;]| and ");
    FOR_VALUES (name, worn)
        wear(job, creature, text_at(name, ""));
}

static bool is_named_by_an_entry(Job *job, const json_t *block, const char *name)
{
    const char *id = replaced(job, id_from(job, name), "s$", "");
    FOR_VALUES (entry, at(block, "entries")) {
        if (strstr(id_from(job, text_at(entry, "name")), id))
            return true;
    }
    return false;
}

/* A weapon counts through the attack of its name. */
static void read_gear(Job *job, const json_t *block, json_t *creature)
{
    json_t *gear = split(job, replaced(job, text_at(block, "gear"), " ?\\(\\d+\\)", ""), "[,;]");
    json_t *unused = new_list(job);
    FOR_VALUES (item, gear) {
        if (!wear(job, creature, text_at(item, "")) && !is_named_by_an_entry(job, block, text_at(item, "")))
            add(job, unused, item);
    }
    if (at(unused, "0"))
        note_on(job, block, "it makes no use of this gear: %s", joined(job, unused, ", "));
}

static void read_initiative(Job *job, const json_t *block, json_t *creature)
{
    const char *text = replaced(job, text_at(block, "initiative"), "^([+-]) ", "$1");
    if (has(job, text, "^[+-]?\\d"))
        set_number(job, creature, "initiative_bonus", number_in(text));
    if (!has(job, text, "^(?:[+-]?\\d+(?: ?\\(\\d+\\))?)?$"))
        note_on(job, block, "only a first number is taken from its Initiative, \"%s\"", text);
}

static void read_legendary_uses(Job *job, const json_t *block, json_t *creature)
{
    static const char *const numbers[][2] = {
        {"one", "1"}, {"two", "2"}, {"three", "3"}, {"four", "4"}, {"five", "5"}};
    static const char *const usual_sentences =
        "(?:legendary actions? |^)uses:? \\d(?: \\(\\d in lair\\))?|legendary actions? \\(.*?\\)|"
        "[^.]* (?:can take|has) \\w+ legendary actions?(?:,? choosing from [\\w ]*below)?(?:\\.|$)|"
        "[^.]*(?:only one|at a time|after another creature|regains)[^.\\d]*\\.?";
    const char *text = replaced(job, text_at(block, "legendary"), "\\s+", " ");
    Match uses = find(job, text, "(?:uses:? |take |has |actions \\()(\\d+|one|two|three|four|five)\\b");
    Match lair = find(job, text, "(\\d+) in (?:its )?lair");
    bool any = false;
    FOR_VALUES (entry, at(block, "entries"))
        any |= is_at(entry, "section", "legendary_actions");
    const char *rest = *text ? replaced(job, text, usual_sentences, "") : "";
    if (has(job, rest, "\\w"))
        note_on(job, block, "this is left out of its Legendary Actions: \"%s\"",
                replaced(job, rest, "^[. ]+| +$", ""));
    if (!any)
        return;
    int count = USUAL_LEGENDARY_USES;
    const char *in_figures = first_meaning(job, uses.group[1], numbers, COUNT_OF(numbers));
    if (uses.found)
        count = number_in(in_figures ? in_figures : uses.group[1]);
    else
        note_on(job, block, "it does not say how many Legendary Actions it has, and gets %d", count);
    set_number(job, creature, "legendary_uses", count);
    if (lair.found)
        set_number(job, creature, "lair_legendary_uses", number_in(lair.group[1]));
}

const char *read_fields(Job *job, json_t *block, json_t *creature)
{
    if (!has(job, text_at(block, "ac"), "^\\d"))
        return "it has no Armor Class; add a line such as \"Armor Class 15\"";
    if (!has(job, text_at(block, "hp"), "^\\d[\\d,]*+(?!d\\d)"))
        return "it has no number of Hit Points; add a line such as \"Hit Points 22 (5d8)\"";
    if (json_object_size(at(block, "abilities")) != (size_t)ability_words.count)
        return "it does not have all six ability scores; write them as \"STR 15 DEX 12 CON 14 INT 10 WIS 11 "
               "CHA 8\"";
    FOR_VALUES (entry, at(block, "entries"))
        set_text(job, entry, "text", in_feet(job, with_whole_numbers(job, text_at(entry, "text"))));
    read_kind(job, block, creature);
    read_challenge(job, block, creature);
    read_armor_class(job, block, creature);
    read_gear(job, block, creature);
    read_hit_points(job, block, creature);
    read_speed(job, block, creature);
    read_initiative(job, block, creature);
    read_abilities(job, block, creature);
    read_senses(job, block, creature);
    read_defenses(job, block, creature);
    read_legendary_uses(job, block, creature);
    return NULL;
}

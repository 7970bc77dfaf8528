/* A printed block's numbers, as the keys of a stat block. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/import.h"

static void note(Job *job, const json_t *block, const char *what, const char *text)
{
    add_text_to(job, job->notes, text_from(job, "%s: %s \"%s\"", text_at(block, "name"), what, text));
}

static void read_kind(Job *job, const json_t *block, json_t *creature)
{
    const char *kind = text_at(block, "kind");
    const char *size = id_from(job, find(job, kind, "\\b(?:" SIZES ")\\b").group[0]), *type = "";
    json_t *words = split(job, replaced(job, kind, "\\(.*?\\)", " "), "\\W+");
    FOR_VALUES (word, words) {
        const char *single =
            replaced(job, replaced(job, id_from(job, text_at(word, "")), "ies$", "y"), "s$", "");
        type = !*type && find_word(&type_words, single) >= 0 ? single : type;
    }
    if (!*size || !*type)
        note(job, block,
             *size ? "taken as a Humanoid, since fray knows no type in"
                   : "taken as Medium, since there is no size in",
             kind);
    set_text(job, creature, "size", size);
    set_text(job, creature, "type", type);
    json_t *tags = split(job, find(job, kind, "^[^,]*?\\((.*?)\\)").group[1], ",");
    FOR_VALUES (tag, tags) {
        if (*id_from(job, text_at(tag, "")))
            add_text_to(job, list_at(job, creature, "tags"), id_from(job, text_at(tag, "")));
    }
}

static const char *without_commas(Job *job, const char *text)
{
    return replaced(job, text, "(?<=\\d)[, ](?=\\d{3}\\b)", "");
}

static void read_challenge(Job *job, const json_t *block, json_t *creature)
{
    const char *text = text_at(block, "cr");
    Match cr = find(job, text, "^\\d+(?:[/.]\\d+)?");
    const char *rest = without_commas(job, text + cr.end);
    Match xp = find(job, rest, "(\\d+) ?xp|xp:? (\\d+)"),
          lair = find(job, rest, "(\\d+)(?: xp)? in (?:its )?lair");
    const char *rating = replaced(job, cr.group[0], "^0\\.(?:(125)|(25)|5)$", "1/${1:+8:${2:+4:2}}");
    if (strchr(rating, '/'))
        set_text(job, creature, "cr", rating);
    else if (cr.found)
        set_number(job, creature, "cr", number_in(rating));
    if (xp.found)
        set_number(job, creature, "xp", number_in(xp.group[1]) + number_in(xp.group[2]));
    if (lair.found)
        set_number(job, creature, "lair_xp", number_in(lair.group[1]));
}

static void read_hit_points(Job *job, const json_t *block, json_t *creature)
{
    const char *text = without_commas(job, text_at(block, "hp"));
    const char *dice =
        find(job, replaced(job, text, " ", ""), "\\(([1-9]\\d*d[1-9]\\d*(?:[+-]\\d+(?:d\\d+)?)*)\\)")
            .group[1];
    set_number(job, creature, "hp", number_in(text));
    set_text(job, creature, "hit_dice", replaced(job, dice, "D", "d"));
}

/* The first speed of each kind is taken, and any terms on it are noted. */
static void read_speed(Job *job, const json_t *block, json_t *creature)
{
    const char *text = text_at(block, "speed");
    json_t *speed = new_map(job), *parts = split(job, replaced(job, text, "[(\\[]hover[)\\]]", ""),
                                                 "[,;](?![^(]*\\))|(?<=ft\\.) (?=fly|swim|climb|burrow)");
    bool whole = true;
    set_number(job, speed, "walk", 0);
    FOR_VALUES (part, parts) {
        Match pace = find(job, text_at(part, ""),
                          "^(?:(walk|fly|swim|climb|burrow)\\w*(?: speed)?:? ?)?(\\d+) ?(?:ft|feet|')?[. "
                          "]*(\\(.*\\))?(.*)");
        const char *mode = *pace.group[1] ? id_from(job, pace.group[1]) : "walk";
        bool plain = pace.found && !number_at(speed, mode);
        if (plain && (number_in(pace.group[2]) || !*pace.group[1]))
            set_number(job, speed, mode, number_in(pace.group[2]));
        whole = whole && plain && !*pace.group[3] && !*pace.group[4];
    }
    if (!whole || !*text)
        note(job, block,
             *text ? "it always has the first speed of each kind in" : "it has no Speed, and gets",
             *text ? text : "30 ft.");
    if (*text)
        set(job, creature, "speed", json_object_size(speed) == 1 ? at(speed, "walk") : speed);
    set(job, creature, "hover", has(job, text, "\\bhover") ? json_true() : NULL);
}

/* Such as "Dex +5, Wis +3": each word of the vocabulary that has a number after it. */
static void read_by_word(Job *job, const char *text, const Vocabulary *words, json_t *creature,
                         const char *key)
{
    for (int i = 0; i < words->count; i++) {
        const char *pattern = text_from(job, "(?<!passive )\\b%s[a-z]*:? ?([+-]? ?\\d+)",
                                        replaced(job, words->words[i], "[-_]", "."));
        Match number = find(job, text, pattern);
        if (number.found)
            set_number(job, map_at(job, creature, key), words->words[i],
                       number_in(replaced(job, number.group[1], " ", "")));
    }
}

static void read_abilities(Job *job, const json_t *block, json_t *creature)
{
    set(job, creature, "abilities", at(block, "abilities"));
    read_by_word(job, text_at(block, "saves"), &ability_words, creature, "saves");
    for (int i = 0; i < ability_words.count; i++) {
        const char *ability = ability_words.words[i];
        int score = number_at(at(block, "abilities"), ability);
        if (score < 1 && at(at(block, "abilities"), ability)) {
            note(job, block, "a score below 1 is taken as 1 for", ability);
            set_number(job, at(block, "abilities"), ability, 1);
        }
        if (number_at(at(creature, "saves"), ability) == score / 2 - 5)
            json_object_del(at(creature, "saves"), ability);
    }
    if (!json_object_size(at(creature, "saves")))
        json_object_del(creature, "saves");
}

static void add_once(Job *job, json_t *creature, const char *key, const char *word)
{
    if (!lists(at(creature, key), word))
        add_text_to(job, list_at(job, creature, key), word);
}

static bool add_defense(Job *job, const char *words, const char *key, json_t *creature)
{
    const char *word = replaced(job, id_from(job, words), "^(?:and|or)-|-damage$", "");
    word = replaced(job, word, "^exhausted$", "exhaustion");
    if (find_word(&damage_words, word) >= 0 && strcmp(key, "condition_immunities") != 0)
        add_once(job, creature, key, word);
    else if (find_word(&condition_words, word) >= 0 && strstr(key, "immunities"))
        add_once(job, creature, "condition_immunities", word);
    else
        return !*word || strcmp(word, "none") == 0;
    return true;
}

/* In "cold; bludgeoning, piercing, and slashing from nonmagical attacks" the last three hold only sometimes.
 * So they do when a comma stands for the semicolon. */
static void read_defenses(Job *job, json_t *block, const char *field, const char *key, const char *name,
                          json_t *creature)
{
    const char *text = replaced(job, text_at(block, field),
                                ", (?=(?:(?:bludgeoning|piercing|slashing),? (?:and |or )?)+(?:damage "
                                ")?(?:from|that|dealt|with|by)\\b)(*COMMIT)"
                                "(?<!bludgeoning, |piercing, |slashing, )",
                                "; ");
    json_t *groups = split(job, text, ";(?![^(]*\\))"), *sometimes = new_list(job);
    FOR_VALUES (group, groups) {
        const char *words = text_at(group, "");
        bool qualified = has(job, replaced(job, words, "\\(.*?\\)", ""),
                             "\\b(?:from|that|while|when|if|with|by|except|nonmagical|in)\\b");
        json_t *items = qualified ? NULL : split(job, words, "(?:,| and )(?![^(]*\\))");
        if (qualified)
            add_text_to(job, sometimes, words);
        FOR_VALUES (item, items) {
            const char *bare =
                strstr(key, "immunities") ? replaced(job, text_at(item, ""), "^(\\w+) \\(.*\\)$", "$1") : "";
            if (add_defense(job, text_at(item, ""), key, creature))
                continue;
            if (find_word(&condition_words, bare) >= 0) /* it is taken as whole, and its terms are reported */
                add_defense(job, bare, key, creature);
            add(job, sometimes, item);
        }
    }
    FOR_VALUES (words, sometimes)
        add_entry(job, block, "traits", text_from(job, "Conditional %s", name),
                  text_from(job, "%s to %s.", name, text_at(words, "")));
}

static void read_legendary_uses(Job *job, const json_t *block, json_t *creature)
{
    const char *text = replaced(job, text_at(block, "legendary"), "\\s+", " ");
    Match uses = find(job, text, "(?:uses:? |take |has |actions \\()(?:(\\d+)|(one)|(two)|(three)|four)\\b");
    Match lair = find(job, text, "(\\d+) in (?:its )?lair");
    bool any = false;
    FOR_VALUES (entry, at(block, "entries"))
        any |= is_at(entry, "section", "legendary_actions");
    if (!any)
        return;
    if (!uses.found)
        add_text_to(job, job->notes,
                    text_from(job, "%s: it does not say how many Legendary Actions it has, and gets 3",
                              text_at(block, "name")));
    int count = *uses.group[1]                  ? number_in(uses.group[1])
                : *uses.group[2]                ? 1
                : *uses.group[3]                ? 2
                : *uses.group[4] || !uses.found ? 3
                                                : 4;
    set_number(job, creature, "legendary_uses", count);
    if (lair.found)
        set_number(job, creature, "lair_legendary_uses", number_in(lair.group[1]));
}

const char *read_numbers(Job *job, json_t *block, json_t *creature)
{
    const char *ac = text_at(block, "ac"), *senses = without_commas(job, text_at(block, "senses"));
    if (!has(job, ac, "^\\d"))
        return "it has no Armor Class; add a line such as \"Armor Class 15\"";
    if (!has(job, text_at(block, "hp"), "^\\d[\\d,]*+(?!d\\d| ?\\+)"))
        return "it has no number of Hit Points; add a line such as \"Hit Points 22 (5d8)\"";
    if (json_object_size(at(block, "abilities")) != (size_t)ability_words.count)
        return "it does not have all six ability scores; write them as \"STR 15 DEX 12 CON 14 INT 10 WIS 11 "
               "CHA 8\"";
    read_kind(job, block, creature);
    read_challenge(job, block, creature);
    set_number(job, creature, "ac", number_in(ac));
    if (has(job, ac, "^\\d+\\D+\\d+ (?!\\w+ armor\\)|shield\\))|^\\d+.*\\d+ with"))
        note(job, block, "the first Armor Class is taken from", ac);
    read_hit_points(job, block, creature);
    read_speed(job, block, creature);
    if (has(job, text_at(block, "initiative"), "^[+-]?\\d"))
        set_number(job, creature, "initiative_bonus", number_at(block, "initiative"));
    read_abilities(job, block, creature);
    read_by_word(job, text_at(block, "skills"), &skill_words, creature, "skills");
    read_by_word(job, senses, &sense_words, creature, "senses");
    Match passive = find(job, senses, "passive perception:? (\\d+)"),
          aside = find(job, senses, "\\((.*?)\\)");
    if (passive.found)
        set_number(job, creature, "passive_perception", number_in(passive.group[1]));
    if (aside.found)
        add_entry(job, block, "traits", "Senses", aside.group[1]);
    read_defenses(job, block, "resistances", "resistances", "Resistance", creature);
    read_defenses(job, block, "vulnerabilities", "vulnerabilities", "Vulnerability", creature);
    read_defenses(job, block, "immunities", "damage_immunities", "Immunity", creature);
    read_defenses(job, block, "condition_immunities", "condition_immunities", "Immunity", creature);
    read_legendary_uses(job, block, creature);
    return NULL;
}

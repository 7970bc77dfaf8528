/* Resistances, Vulnerabilities and Immunities. Those that hold only sometimes become traits, for the grammar.
 */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/fields/fields.h"

#define PHYSICAL "(?:bludgeoning|piercing|slashing)"

typedef struct {
    const char *field; /* of the printed block */
    const char *key;   /* of the creature */
    const char *name;
} Defense;

static void add_once(Job *job, json_t *creature, const char *key, const char *word)
{
    if (!lists(at(creature, key), word))
        add_text_to(job, list_at(job, creature, key), word);
}

static const char *defense_word(Job *job, const char *words)
{
    static const char *const other_names[][2] = {
        {"^(?:exhausted|fatigued?)$", "exhaustion"},
        {"^paralys(?:is|ed)$", "paralyzed"},
        {"^blind(?:ness)?$", "blinded"},
        {"^deaf(?:ness)?$", "deafened"},
        {"^petrification$", "petrified"},
        {"^charm$", "charmed"},
    };
    const char *word = replaced(job, id_from(job, words), "^(?:and|or)-|-damage$", "");
    if (find_word(&damage_words, word) >= 0 || find_word(&condition_words, word) >= 0)
        return word;
    const char *usual = first_meaning(job, word, other_names, COUNT_OF(other_names));
    return usual ? usual : word;
}

/* Some books list a trait's name here, and the trait says the rest. */
static bool names_a_trait(Job *job, const json_t *block, const char *word)
{
    FOR_VALUES (entry, at(block, "entries")) {
        if (strcmp(id_from(job, text_at(entry, "name")), word) == 0)
            return true;
    }
    return false;
}

static bool add_defense(Job *job, const Defense *defense, const char *word, json_t *creature)
{
    bool of_conditions = strcmp(defense->key, "condition_immunities") == 0;
    if (of_conditions && strcmp(word, "poison") == 0)
        word = "poisoned";
    if (find_word(&damage_words, word) >= 0 && !of_conditions)
        add_once(job, creature, defense->key, word);
    else if (find_word(&condition_words, word) >= 0 && strcmp(defense->name, "Immunity") == 0)
        add_once(job, creature, "condition_immunities", word);
    else
        return !*word || strcmp(word, "none") == 0 || strcmp(word, "false") == 0;
    return true;
}

/* Adds those that always hold to the creature, and the others to `sometimes`. */
static void read_list(Job *job, const json_t *block, const Defense *defense, const char *text,
                      json_t *creature, json_t *sometimes)
{
    json_t *items = split(job, text, "(?:,| and )(?![^(]*\\))"), *conditions = new_list(job);
    FOR_VALUES (item, items) {
        const char *word = defense_word(job, text_at(item, ""));
        if (add_defense(job, defense, word, creature) || names_a_trait(job, block, word))
            continue;
        /* An Immunity to a condition is taken as whole, and its terms are reported. */
        const char *bare = defense_word(job, replaced(job, text_at(item, ""), " \\(.*\\)$", ""));
        if (find_word(&condition_words, bare) >= 0)
            add_defense(job, defense, bare, creature);
        add(job, find_word(&condition_words, word) >= 0 ? conditions : sometimes, item);
    }
    add_text_to(job, sometimes, joined(job, conditions, ", "));
}

/* In "cold; bludgeoning, piercing, and slashing from nonmagical attacks" the last three hold only sometimes.
 * So they do when a comma stands for the semicolon. */
static void read_defense(Job *job, json_t *block, const Defense *defense, json_t *creature)
{
    static const Rewrite groupings[] = {
        {",(?=\\S)", ", "},
        {"\\bB/P/S\\b", "bludgeoning, piercing, and slashing"},
        {"\\bnon-?magic(?:al)?\\b", "nonmagical"},
        {"(?<!bludgeoning|piercing|slashing|nonmagical), (?:and )?(?=nonmagical|damage from|(?:" PHYSICAL
         ",? (?:and |or )?)+(?:damage )?(?:from|that|dealt|with|by)\\b)",
         "; "},
        {"(?<=attacks|weapons), (?!non|and |or |except|unless|but|that|while|if |in )", "; "},
    };
    const char *text = text_at(block, defense->field);
    if (!*text)
        return;
    json_t *groups = split(job, rewritten(job, text, groupings, COUNT_OF(groupings)), ";(?![^(]*\\))");
    json_t *sometimes = new_list(job);
    FOR_VALUES (group, groups) {
        const char *words = text_at(group, "");
        if (has(job, replaced(job, words, "\\(.*?\\)", ""),
                "\\b(?:from|that|while|when|if|unless|only|with|by|except|nonmagical|in|against|during)"
                "\\b") ||
            has(job, words, "^[^()]*,[^()]*\\((?:from|while|when|if|in|non|only)[^()]*\\)$"))
            add_text_to(job, sometimes, words);
        else
            read_list(job, block, defense, words, creature, sometimes);
    }
    FOR_VALUES (words, sometimes)
        add_entry(job, block, "traits", text_from(job, "Conditional %s", defense->name),
                  text_from(job, "%s to %s.", defense->name, text_at(words, "")));
}

void read_defenses(Job *job, json_t *block, json_t *creature)
{
    static const Defense defenses[] = {
        {.field = "resistances", .key = "resistances", .name = "Resistance"},
        {.field = "vulnerabilities", .key = "vulnerabilities", .name = "Vulnerability"},
        {.field = "immunities", .key = "damage_immunities", .name = "Immunity"},
        {.field = "condition_immunities", .key = "condition_immunities", .name = "Immunity"},
    };
    for (int i = 0; i < COUNT_OF(defenses); i++)
        read_defense(job, block, &defenses[i], creature);
}

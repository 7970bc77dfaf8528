/* The labelled fields at the top of a stat block, and its table of abilities. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/import.h"

#define LABELS                                                                                               \
    "Armou?r Class|AC|Initiative|Hit Points|HP|Speed|Saving Throws|Saves|Skills|Senses|Languages?|Gear|"     \
    "(?:Damage |Condition )?(?:Resistances?|Vulnerabilit(?:y|ies)|Immunit(?:y|ies))|Challenge(?: Rating)?|"  \
    "CR|Proficiency(?: Bonus)?|Habitat|Treasure"
/* These are labels only at the start of a line. */
#define SHORT_LABELS "Resist(?:s|ant)?|Vulnerable|Immune|Perception(?= \\d+\\b)|Stealth(?= \\d+\\b)|XP"
#define SCORES "Str(?:ength)?(?=:?\\s+(?:Dex|\\d|[+-]\\d+\\s+[+-]\\d))"

bool starts_with_label(Job *job, const char *line)
{
    return has(job, line, "^(?:" LABELS ")\\b");
}

bool is_label(Job *job, const char *words)
{
    return has(
        job, words,
        "^(?:" LABELS
        "|resist(?:ant)?|vulnerable|immune|perception|stealth|str|dex|con|int|wis|cha|mod|save)[.:]?$");
}

static void check_modifier(Job *job, const json_t *block, const char *ability, int score, int modifier)
{
    if (score / 2 - 5 != modifier)
        note_on(job, block, "its %s score of %d is taken, and not the modifier of %+d beside it", ability,
                score, modifier);
}

/* "STR 18 +4 +6", as in 2024, or "STR 18 (+4)". A score that is missing follows from its modifier. */
static void read_score(Job *job, const char *table, const char *ability, json_t *block, json_t *saves)
{
    Match row = find(job, table,
                     text_from(job,
                               "\\b(?=%s)([a-z]++):? ?+(?=[(+\\d-])(?!\\d+ \\1)(\\d+)?(?: "
                               "?\\(?([+-]\\d+|(?<=[ (])0)\\)?(?: ([+-]?\\d+))?)?",
                               ability));
    if (!*row.group[2] && !*row.group[3])
        return;
    int score = *row.group[2] ? number_in(row.group[2]) : max_of(1, 10 + 2 * number_in(row.group[3]));
    if (!*row.group[2])
        note_on(job, block, "its %s score is missing, so %d is taken from the modifier", ability, score);
    if (*row.group[3])
        check_modifier(job, block, ability, score, number_in(row.group[3]));
    set_number(job, map_at(job, block, "abilities"), ability, score);
    if (*row.group[4])
        add_text_to(job, saves, text_from(job, "%s %+d", ability, number_in(row.group[4])));
}

/* The names stand in a row, or two rows of three, each with its scores below. Some books give only modifiers.
 */
static void read_rows(Job *job, const char *table, json_t *block)
{
    table = replaced(job, table, "([+-]) (?=\\d)", "$1");
    json_t *scores = split(job, replaced(job, table, "\\([^)]*\\)|[+-]\\d+", " "), "\\D+");
    json_t *modifiers = split(job, replaced(job, table, "(?<![\\d(+-])\\d+", " "), "[^\\d+-]+");
    size_t count = (size_t)ability_words.count;
    bool has_scores = json_array_size(scores) == count, has_modifiers = json_array_size(modifiers) == count;
    if (!has_scores && (at(scores, "0") || !has_modifiers))
        return;
    if (!has_scores)
        note_on(job, block, "its ability scores are worked out from their modifiers");
    for (size_t i = 0; i < count; i++) {
        int modifier = number_at(json_array_get(modifiers, i), "");
        int score = has_scores ? number_at(json_array_get(scores, i), "") : max_of(1, 10 + 2 * modifier);
        if (has_modifiers)
            check_modifier(job, block, ability_words.words[i], score, modifier);
        set_number(job, map_at(job, block, "abilities"), ability_words.words[i], score);
    }
}

static void read_abilities(Job *job, const char *table, json_t *block)
{
    json_t *saves = new_list(job);
    if (has(job, table, "^\\w+ dex")) {
        read_rows(job, table, block);
    } else {
        for (int i = 0; i < ability_words.count; i++)
            read_score(job, table, ability_words.words[i], block, saves);
    }
    if (!at(block, "saves"))
        set_text(job, block, "saves", joined(job, saves, ", "));
    const char *rest =
        replaced(job, table, "\\b(?:str|dex|con|int|wis|cha|mod|sav|score|ability)[a-z]*|\\P{L}+", " ");
    if (has(job, rest, "\\S"))
        note_on(job, block, "this is left out of its ability scores: \"%s\"",
                joined(job, split(job, rest, " +"), " "));
}

static const char *key_of(Job *job, const char *label)
{
    static const char *const keys[][2] = {
        {"^a", "ac"},
        {"^init", "initiative"},
        {"^h[ip]", "hp"},
        {"^speed", "speed"},
        {"^sav", "saves"},
        {"^skills", "skills"},
        {"^senses", "senses"},
        {"^gear", "gear"},
        {"resist", "resistances"},
        {"vulner", "vulnerabilities"},
        {"^c[hr]", "cr"},
        {"^condition", "condition_immunities"},
        {"immun", "immunities"},
    };
    return first_meaning(job, label, keys, COUNT_OF(keys));
}

/* Languages and the like have no part in a fight, but a line after one may be a field that fray does not
 * know. */
static void check_ignored(Job *job, const json_t *block, const char *field)
{
    Match unknown = find(job, field, "(?s)(?<![,;-]|and|but|or|the|of)\\n((?-i)\\p{Lu}.*)");
    if (unknown.found)
        note_on(job, block, "this is left out: \"%s\"", replaced(job, unknown.group[1], "\\s+", " "));
}

static void add_to_field(Job *job, json_t *block, const char *key, const char *text)
{
    set_text(job, block, key, at(block, key) ? text_from(job, "%s; %s", text_at(block, key), text) : text);
}

static void read_field(Job *job, json_t *block, const char *field)
{
    enum { PASSIVE_BASE = 10 };
    const char *line = replaced(job, field, "\\s+", " ");
    Match parts = find(job, line, "^(" LABELS "|" SHORT_LABELS ")\\b[.:]? ?(?:to )?(.*)");
    const char *label = parts.group[1], *value = parts.group[2], *key = key_of(job, label);
    if (has(job, line, "^" SCORES))
        read_abilities(job, line, block);
    else if (!parts.found)
        note_on(job, block, "this is left out: \"%s\"", line);
    else if (has(job, label, "^perception"))
        add_to_field(job, block, "senses", text_from(job, "passive Perception %s", value));
    else if (has(job, label, "^stealth"))
        add_to_field(job, block, "skills",
                     text_from(job, "Stealth %+d%s", number_in(value) - PASSIVE_BASE,
                               value + strspn(value, "0123456789")));
    else if (has(job, label, "^xp"))
        add_to_field(job, block, "cr", line);
    else if (key)
        add_to_field(job, block, key, value);
    else
        check_ignored(job, block, field);
}

void read_header(Job *job, const char *header, json_t *block)
{
    header = replaced(job, header, "\\b(?:(?:ability\\s+)?(?:score\\s+)?mod\\s+save\\b\\s*)+", "\n");
    /* Within a line, only a capitalised label starts a field. */
    json_t *fields =
        split(job, header,
              "(?<!,|passive)\\n(?=(?:" SHORT_LABELS ")\\b)|\\n(?=(?:" LABELS ")\\b)|"
              "(?<!throws|throws:|saves|saves:|,)\\s(?=" SCORES ")|(?<!damage|condition|throws|\\(|,) "
              "(?=(?-i:" LABELS ")\\b)|(?<!\\() (?=(?:initiative|hp|speed):? [+-]?\\d+ \\()");
    FOR_VALUES (field, fields)
        read_field(job, block, text_at(field, ""));
}

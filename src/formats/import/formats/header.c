/* The labelled fields at the top of a stat block, and its table of abilities. */
#include "engine/content/words.h"
#include "formats/import/import.h"

#define LABELS                                                                                               \
    "Armou?r Class|AC|Initiative|Hit Points|HP|Speed|Saving Throws|Saves|Skills|Senses|Languages?|Gear|"     \
    "(?:Damage |Condition )?(?:Resistances?|Vulnerabilit(?:y|ies)|Immunit(?:y|ies))|Challenge(?: Rating)?|"  \
    "CR|Proficiency(?: Bonus)?|Habitat|Treasure"
#define SCORES "Str(?:ength)?(?=:?\\s+(?:Dex|\\d|[+-]\\d+\\s+[+-]\\d))"

bool starts_with_label(Job *job, const char *line)
{
    return has(job, line, "^(?:" LABELS ")\\b");
}

bool is_label(Job *job, const char *words)
{
    return has(job, words, "^(?:" LABELS "|str|dex|con|int|wis|cha|mod|save)[.:]?$");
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
        add_text_to(job, job->notes,
                    text_from(job, "%s: its %s score is missing, so %d is taken from the modifier",
                              text_at(block, "name"), ability, score));
    set_number(job, map_at(job, block, "abilities"), ability, score);
    if (*row.group[4])
        add_text_to(job, saves, text_from(job, "%s %+d", ability, number_in(row.group[4])));
}

/* The names stand in a row, or two rows of three, each with its scores below. */
static void read_abilities(Job *job, const char *table, json_t *block)
{
    json_t *saves = new_list(job);
    if (has(job, table, "^\\w+ dex")) {
        json_t *scores = split(job, replaced(job, table, "\\([^)]*\\)|[+-]\\d+", " "), "\\D+");
        for (int i = 0; json_array_size(scores) == 6 && i < 6; i++)
            set_number(job, map_at(job, block, "abilities"), ability_words.words[i],
                       number_at(json_array_get(scores, (size_t)i), ""));
        return;
    }
    for (int i = 0; i < ability_words.count; i++)
        read_score(job, table, ability_words.words[i], block, saves);
    if (!at(block, "saves"))
        set_text(job, block, "saves", joined(job, saves, ", "));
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
        {"resist", "resistances"},
        {"vulner", "vulnerabilities"},
        {"^c[hr]", "cr"},
        {"^condition", "condition_immunities"},
        {"immun", "immunities"},
    };
    return first_meaning(job, label, keys, COUNT_OF(keys));
}

void read_header(Job *job, const char *header, json_t *block)
{
    header = replaced(job, header, "\\b(?:(?:ability\\s+)?(?:score\\s+)?mod\\s+save\\b\\s*)+", "\n");
    /* Within a line, only a capitalised label starts a field. */
    json_t *fields = split(job, header,
                           "\\n(?=(?:" LABELS ")\\b)|\\s(?=" SCORES ")|(?<!damage|condition|throws|\\(|,) "
                           "(?=(?-i:" LABELS ")\\b)|(?<!\\() (?=(?:initiative|hp|speed):? [+-]?\\d+ \\()");
    FOR_VALUES (field, fields) {
        const char *line = replaced(job, text_at(field, ""), "\\s+", " ");
        Match parts = find(job, line, "^(" LABELS ")\\b[.:]? ?(.*)");
        const char *key = parts.found ? key_of(job, parts.group[1]) : NULL;
        if (has(job, line, "^" SCORES))
            read_abilities(job, line, block);
        else if (key && at(block, key))
            set_text(job, block, key, text_from(job, "%s; %s", text_at(block, key), parts.group[2]));
        else if (key)
            set_text(job, block, key, parts.group[2]);
    }
}

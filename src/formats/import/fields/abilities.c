/* Ability scores, saves, skills, senses and speeds. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/fields/fields.h"

enum { LOWEST_SCORE = 1, HIGHEST_SCORE = 30 };

#define FEET "(?: ?(?:ft|feet|foot|'))?\\.?"

/* Such as "Dex +5, Wis +3". A word may be shortened, or go on past the vocabulary's, as "Dexterity" does. */
static json_t *bonuses_in(Job *job, const json_t *block, const char *field, const Vocabulary *words)
{
    json_t *bonuses = new_map(job), *unread = new_list(job);
    json_t *parts =
        split(job, text_at(block, field), "[,;](?![^(]*\\))|(?<=\\d) (?=\\p{L}[\\p{L} ]*[+-]\\d)");
    FOR_VALUES (part, parts) {
        Match bonus = find(job, text_at(part, ""), "^([a-z][a-z _-]*?)[.:]? ?([+-]?) ?(\\d+)\\.?(?: (.+))?$");
        const char *name = id_from(job, bonus.group[1]);
        int found = -1;
        for (int i = 0; i < words->count && strlen(name) >= 3; i++) {
            const char *word = id_from(job, words->words[i]);
            if (strncmp(word, name, strlen(word)) == 0 || strncmp(word, name, strlen(name)) == 0)
                found = i;
        }
        bool taken = found >= 0 && !at(bonuses, words->words[found]);
        if (taken)
            set_number(job, bonuses, words->words[found],
                       number_in(text_from(job, "%s%s", bonus.group[2], bonus.group[3])));
        if (taken)
            add_text_to(job, unread, bonus.group[4]);
        else if (has(job, text_at(part, ""), "^(?!none$).*\\w"))
            add(job, unread, part);
    }
    if (at(unread, "0"))
        note_on(job, block, "\"%s\" is left out of its %s", joined(job, unread, ", "), field);
    return bonuses;
}

static void set_if_any(Job *job, json_t *creature, const char *key, json_t *map)
{
    if (json_object_size(map))
        set(job, creature, key, map);
}

void read_abilities(Job *job, json_t *block, json_t *creature)
{
    json_t *scores = at(block, "abilities"), *saves = bonuses_in(job, block, "saves", &ability_words);
    for (int i = 0; i < ability_words.count; i++) {
        const char *ability = ability_words.words[i];
        int printed = number_at(scores, ability), score = clamp(printed, LOWEST_SCORE, HIGHEST_SCORE);
        if (score != printed)
            note_on(job, block, "its %s score of %d is taken as %d, since scores run from 1 to 30", ability,
                    printed, score);
        set_number(job, scores, ability, score);
        if (number_at(saves, ability) == score / 2 - 5)
            json_object_del(saves, ability);
    }
    set(job, creature, "abilities", scores);
    set_if_any(job, creature, "saves", saves);
    set_if_any(job, creature, "skills", bonuses_in(job, block, "skills", &skill_words));
}

/* Terms on a sense, and senses that fray lacks, become a trait, which the grammar may know. */
void read_senses(Job *job, json_t *block, json_t *creature)
{
    static const Rewrite other_names[] = {{"keensense|blind ?s(?:ense|ight)", "blindsight"},
                                          {"(dark|true|tremor) (?=vision|sight|sense)", "$1"}};
    const char *text = without_separators(job, in_feet(job, text_at(block, "senses")));
    json_t *senses = new_map(job);
    json_t *parts = split(job, rewritten(job, text, other_names, COUNT_OF(other_names)),
                          "[,;](?![^(]*\\))|(?<=ft\\.|ft|feet|'|\\)) (?=passive|darkv|blinds|trues|tremor)");
    FOR_VALUES (part, parts) {
        const char *words = text_at(part, "");
        Match passive =
            find(job, words, "^passive(?: perception| wisdom \\(perception\\))?:? ?(\\d+)\\.?(?: (.*))?$");
        Match sense = find(job, words, "^([a-z]+):? ?(\\d+)" FEET " ?(.*)$");
        const char *name = id_from(job, sense.group[1]);
        if (passive.found) {
            set_number(job, creature, "passive_perception", number_in(passive.group[1]));
            if (*passive.group[2])
                note_on(job, block, "\"%s\" is left out of its passive Perception", passive.group[2]);
            continue;
        }
        if (find_word(&sense_words, name) >= 0 && !at(senses, name)) {
            if (number_in(sense.group[2]))
                set_number(job, senses, name, number_in(sense.group[2]));
            words = replaced(job, sense.group[3], "^\\(([^()]*)\\)$", "$1");
        }
        if (has(job, words, "^(?!none$).*\\w"))
            add_entry(job, block, "traits", "Senses", words);
    }
    set_if_any(job, creature, "senses", senses);
}

/* The first speed of each kind is taken, and any terms on it are noted. */
void read_speed(Job *job, const json_t *block, json_t *creature)
{
    const char *text = in_feet(job, text_at(block, "speed"));
    if (!*text) {
        note_on(job, block, "it has no Speed, and gets 30 ft.");
        return;
    }
    json_t *speed = new_map(job);
    json_t *parts = split(job, replaced(job, text, "[(\\[]hover[)\\]]", ""),
                          "[,;](?![^(]*\\))|(?<=ft\\.|feet) (?=fly|swim|climb|burrow)");
    bool whole = true;
    set_number(job, speed, "walk", 0);
    FOR_VALUES (part, parts) {
        Match pace = find(job, text_at(part, ""),
                          "^(?:(walk|fly|swim|climb|burrow)\\w*(?: speed)?:? ?)?(\\d+)" FEET " *(.*)");
        const char *mode = *pace.group[1] ? id_from(job, pace.group[1]) : "walk";
        bool first_of_kind = pace.found && !number_at(speed, mode);
        if (first_of_kind && number_in(pace.group[2]))
            set_number(job, speed, mode, number_in(pace.group[2]));
        whole = whole && first_of_kind && !*pace.group[3];
    }
    if (!whole)
        note_on(job, block, "it always has the first speed of each kind in \"%s\"", text);
    set(job, creature, "speed", json_object_size(speed) == 1 ? at(speed, "walk") : speed);
    if (has(job, text, "\\bhover"))
        set(job, creature, "hover", json_true());
}

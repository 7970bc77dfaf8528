/* The numbers that a sheet prints win over those that fray derives, and each difference is noted. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/sheet/sheet.h"

static void lay_over(const Sheet *sheet, const char *key, const char *entry, const char *what, int printed,
                     int derived)
{
    Job *job = sheet->job;
    json_t *value = new_number(job, printed);
    if (printed == derived)
        return;
    if (entry) {
        json_t *map = new_map(job);
        json_object_update(map, at(sheet->character, key));
        set(job, map, entry, value);
        value = map;
    }
    if (try_key(sheet, sheet->character, key, value))
        note_on(job, sheet->character, "its %s is %d as on its sheet, where fray's rules give %d", what,
                printed, derived);
    else
        note_on(job, sheet->character, "its %s is %d, since fray cannot take its sheet's %d", what, derived,
                printed);
}

/* fray adds what a magic item raises a score by, which the printed score already has. */
static void take_abilities(const Sheet *sheet, const json_t *scores)
{
    Job *job = sheet->job;
    if (!try_key(sheet, sheet->character, "abilities", pooled(job, json_deep_copy(scores)))) {
        note_on(job, sheet->character,
                "it has its class's usual ability scores, since its own are not all from 1 to 30");
        return;
    }
    const json_t *listing = listing_of(sheet);
    json_t *given = at(sheet->character, "abilities");
    for (int i = 0; i < ability_words.count; i++) {
        const char *ability = ability_words.words[i];
        int printed = number_at(scores, ability), raised = number_at(at(listing, "abilities"), ability);
        if (!printed || raised <= printed)
            continue;
        try_key(sheet, given, ability, new_number(job, printed - (raised - printed)));
        if (number_at(at(listing_of(sheet), "abilities"), ability) == printed)
            continue;
        set_number(job, given, ability, printed);
        note_on(job, sheet->character, "its %s is %d with its magic items, though its sheet says %d", ability,
                raised, printed);
    }
}

static void take_skills(const Sheet *sheet, const json_t *printed)
{
    Job *job = sheet->job;
    json_t *trained = new_list(job), *expert = new_list(job);
    for (int i = 0; i < skill_words.count; i++) {
        int rank = number_at(at(printed, "ranks"), skill_words.words[i]);
        add_text_to(job, trained, rank >= 1 ? skill_words.words[i] : "");
        add_text_to(job, expert, rank >= 2 ? skill_words.words[i] : "");
    }
    if (!try_key(sheet, sheet->character, "skills", trained) ||
        !try_key(sheet, sheet->character, "expertise", expert))
        note_on(job, sheet->character, "its skills are left out");
    for (int i = 0; i < skill_words.count; i++) {
        const char *skill = skill_words.words[i];
        int extra = number_at(at(printed, "skill_extras"), skill);
        if (extra)
            take_bonus(sheet, text_from(job, "Bonus to %s", skill), text_from(job, "%d", extra), "check",
                       pooled(job, json_pack("{ss}", "skill", skill)));
    }
}

static void lay_entries_over(const Sheet *sheet, const json_t *printed, const json_t *listing,
                             const char *key, const char *noun)
{
    const char *entry;
    json_t *number;
    json_object_foreach (at(printed, key), entry, number)
        lay_over(sheet, key, entry, text_from(sheet->job, "%s%s", entry, noun), number_at(number, ""),
                 number_at(at(listing, key), entry));
}

/* Tools leave out what a feature gives only sometimes, so none of fray's own is taken away. */
static void add_defenses(const Sheet *sheet, const json_t *printed, const json_t *listing, const char *key)
{
    Job *job = sheet->job;
    json_t *all = new_list(job);
    json_array_extend(all, at(listing, key));
    FOR_VALUES (given, at(printed, key)) {
        json_t *word =
            is_at(given, "", "poison") && strstr(key, "condition") ? new_text(job, "poisoned") : given;
        if (lists(all, text_at(word, "")))
            continue;
        json_t *more = pooled(job, json_copy(all));
        add(job, more, word);
        bool taken = try_key(sheet, sheet->character, key, more);
        note_on(job, sheet->character,
                taken ? "its sheet adds \"%s\" to its %s" : "\"%s\" is left out of its %s", text_at(word, ""),
                replaced(job, key, "_", " "));
        add(job, all, taken ? word : NULL);
    }
}

void take_printed(const Sheet *sheet, const json_t *printed)
{
    static const char *const numbers[][2] = {
        {"ac", "Armor Class"}, {"hp", "Hit Point maximum"}, {"initiative_bonus", "Initiative"}};
    static const char *const defenses[] = {"resistances", "vulnerabilities", "damage_immunities",
                                           "condition_immunities"};
    take_lineage(sheet, at(printed, "resistances"));
    if (at(printed, "abilities"))
        take_abilities(sheet, at(printed, "abilities"));
    take_skills(sheet, printed);
    const json_t *listing = listing_of(sheet);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        if (at(printed, numbers[i][0]))
            lay_over(sheet, numbers[i][0], NULL, numbers[i][1], number_at(printed, numbers[i][0]),
                     number_at(listing, numbers[i][0]));
    }
    lay_entries_over(sheet, printed, listing, "saves", " save");
    lay_entries_over(sheet, printed, listing, "speed", " speed");
    lay_entries_over(sheet, printed, listing, "senses", "");
    for (int i = 0; i < COUNT_OF(defenses); i++)
        add_defenses(sheet, printed, listing, defenses[i]);
    if (*text_at(printed, "size") && !is_at(listing, "size", text_at(printed, "size")))
        try_key(sheet, sheet->character, "size", at(printed, "size"));
}

void take_gain(const Sheet *sheet, const char *name, const char *key, json_t *rule, const char *what)
{
    Job *job = sheet->job;
    json_t *gain =
        pooled(job, json_pack("{ss sO*}", "name", text_at(custom_named(sheet, name), "custom"), key, rule));
    if (try_in_list(sheet, sheet->character, "gains", gain))
        note_on(job, sheet->character, "its sheet adds %s, as \"%s\"", what, name);
    else
        take_missing(sheet, name, what);
}

void take_bonus(const Sheet *sheet, const char *name, const char *amount, const char *to, json_t *when)
{
    if (*amount && strcmp(amount, "0") != 0)
        take_gain(sheet, name, "modifiers",
                  pooled(sheet->job, json_pack("{ss ss sO*}", "bonus", amount, "to", to, "if", when)),
                  text_from(sheet->job, "%s to %s", amount, replaced(sheet->job, to, "_", " ")));
}

void take_extra_damage(const Sheet *sheet, const char *name, const char *damage, json_t *when)
{
    take_gain(sheet, name, "triggers",
              pooled(sheet->job, json_pack("{ss sO* s{ss}}", "when", "hitting", "if", when, "do",
                                           "extra_damage", damage)),
              text_from(sheet->job, "%s damage", damage));
}

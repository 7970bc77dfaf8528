/* The numbers that D&D Beyond shows on a sheet. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/beyond/beyond.h"

/* The typeId of a `characterValues` entry. */
enum {
    AC_OVERRIDE = 1,
    AC_MAGIC_BONUS = 2,
    AC_OTHER_BONUS = 3,
    AC_BASE_OVERRIDE = 4,
    SKILL_OTHER_BONUS = 24,
    SKILL_MAGIC_BONUS = 25,
    SKILL_TRAINING = 26,
    SAVE_OVERRIDE = 38,
    SAVE_OTHER_BONUS = 39,
    SAVE_MAGIC_BONUS = 40,
    SAVE_TRAINING = 41,
};
enum { PROFICIENT = 3, EXPERT = 4 }; /* a training's value */
enum { ADDS_PROFICIENCY = 1 };       /* among a modifier's bonusTypes */
enum { USUAL_LIMIT = 20, WISDOM_ID = 5, LARGEST_BONUS = 1000 };

static const char *const long_names[] = {"strength",     "dexterity", "constitution",
                                         "intelligence", "wisdom",    "charisma"};

const char *ability_of_id(int id)
{
    return id >= 1 && id <= ability_words.count ? ability_words.words[id - 1] : NULL;
}

const json_t *override_of(const Hero *hero, int type, int subject)
{
    FOR_VALUES (entry, at(hero->data, "characterValues")) {
        if (number_at(entry, "typeId") == type && at(entry, "value") &&
            (!subject || number_at(entry, "valueId") == subject))
            return at(entry, "value");
    }
    return NULL;
}

static int small_at(const json_t *map, const char *path)
{
    return clamp(number_at(map, path), -LARGEST_BONUS, LARGEST_BONUS);
}

static int typed_in(const Hero *hero, int type, int subject)
{
    return small_at(override_of(hero, type, subject), "");
}

/* Those that always hold. */
static json_t *modifiers_of(const Hero *hero, const char *type, const char *subtypes)
{
    Job *job = hero->job;
    json_t *found = new_list(job);
    const char *whole = text_from(job, "^(?:%s)$", subtypes);
    FOR_VALUES (modifier, hero->modifiers) {
        if (is_at(modifier, "type", type) && has(job, text_at(modifier, "subType"), whole) &&
            has(job, text_at(modifier, "restriction"),
                "^\\s*$|maximum|already|you do not have|not (?:wearing|using|wielding)|(?:aren't|isn't) "
                "wearing"))
            add(job, found, modifier);
    }
    return found;
}

static int score_in(const json_t *list, int id)
{
    FOR_VALUES (stat, list) {
        if (number_at(stat, "id") == id)
            return small_at(stat, "value");
    }
    return 0;
}

static int highest(const json_t *modifiers)
{
    int most = 0;
    FOR_VALUES (modifier, modifiers)
        most = max_of(most, small_at(modifier, "value"));
    return most;
}

static int score_of(const Hero *hero, int id)
{
    Job *job = hero->job;
    const char *subtype = text_from(job, "%s-score", long_names[id - 1]);
    int base = score_in(at(hero->data, "stats"), id), score = base, limit = USUAL_LIMIT;
    if (score_in(at(hero->data, "overrideStats"), id))
        return score_in(at(hero->data, "overrideStats"), id);
    const json_t *higher_limits = modifiers_of(hero, "bonus", "ability-score-maximum"),
                 *raises = modifiers_of(hero, "bonus", subtype);
    FOR_VALUES (modifier, higher_limits)
        limit += number_at(modifier, "statId") == id ? small_at(modifier, "value") : 0;
    FOR_VALUES (modifier, raises) {
        score += small_at(modifier, "value");
        limit = max_of(
            limit, number_in(find(job, text_at(modifier, "restriction"), "maximum\\D*(\\d\\d)").group[1]));
    }
    score = min_of(score, max_of(limit, base)) + score_in(at(hero->data, "bonusStats"), id);
    return max_of(score, highest(modifiers_of(hero, "set", subtype)));
}

static int modifier_by_id(const Hero *hero, int id)
{
    return ability_of_id(id) ? max_of(0, score_of(hero, id)) / 2 - 5 : 0;
}

static int value_of(const Hero *hero, const json_t *modifier)
{
    int value = small_at(modifier, "value") + modifier_by_id(hero, number_at(modifier, "statId"));
    FOR_VALUES (kind, at(modifier, "bonusTypes"))
        value += number_at(kind, "") == ADDS_PROFICIENCY ? hero->proficiency : 0;
    return clamp(value, -LARGEST_BONUS, LARGEST_BONUS);
}

static int bonus_of(const Hero *hero, const char *subtypes, const char *unless)
{
    int total = 0;
    const json_t *modifiers = modifiers_of(hero, "bonus", subtypes);
    FOR_VALUES (modifier, modifiers)
        total += unless && at(modifier, unless) ? 0 : value_of(hero, modifier);
    return total;
}

int total_bonus(const Hero *hero, const char *subtypes)
{
    return bonus_of(hero, subtypes, "run");
}

static bool has_modifier(const Hero *hero, const char *type, const char *subtypes)
{
    return at(modifiers_of(hero, type, subtypes), "0");
}

/* The best that it has equipped. */
static const json_t *worn(const Hero *hero, int lightest, int heaviest)
{
    const json_t *best = NULL;
    FOR_VALUES (item, at(hero->data, "inventory")) {
        int kind = number_at(item, "definition.armorTypeId");
        if (number_at(item, "equipped") && kind >= lightest && kind <= heaviest &&
            (!best || number_at(item, "definition.armorClass") > number_at(best, "armorClass")))
            best = at(item, "definition");
    }
    return best;
}

static int unarmored_class(const Hero *hero, int dex, bool has_shield)
{
    const json_t *ways = modifiers_of(hero, "set", "unarmored-armor-class"),
                 *caps = modifiers_of(hero, "set", "ac-max-dex-modifier");
    int best = 10 + dex;
    if (has_modifier(hero, "ignore", "unarmored-dex-ac-bonus"))
        dex = 0;
    if (at(caps, "0"))
        dex = min_of(dex, highest(caps));
    FOR_VALUES (way, ways) {
        if (!has_shield || number_at(way, "statId") != WISDOM_ID) /* A monk's allows no Shield. */
            best = max_of(best, 10 + dex + value_of(hero, way));
    }
    best = max_of(best, highest(modifiers_of(hero, "set", "minimum-base-armor")) + dex);
    return best + (has_shield ? 0 : bonus_of(hero, "unarmored-armor-class", NULL));
}

static int armor_class(const Hero *hero)
{
    const json_t *armor = worn(hero, LIGHT_ARMOR, HEAVY_ARMOR),
                 *shield = worn(hero, SHIELD_ARMOR, SHIELD_ARMOR);
    int dex = modifier_by_id(hero, DEX + 1), base = unarmored_class(hero, dex, shield);
    if (typed_in(hero, AC_OVERRIDE, 0))
        return typed_in(hero, AC_OVERRIDE, 0);
    if (number_at(armor, "armorTypeId") == MEDIUM_ARMOR)
        dex = min_of(dex, max_of(2, highest(modifiers_of(hero, "set", "ac-max-dex-armored-modifier"))));
    if (number_at(armor, "armorTypeId") == HEAVY_ARMOR)
        dex = 0;
    if (armor)
        base = small_at(armor, "armorClass") + dex + bonus_of(hero, "armored-armor-class", NULL);
    if (typed_in(hero, AC_BASE_OVERRIDE, 0))
        base = typed_in(hero, AC_BASE_OVERRIDE, 0);
    return base + small_at(shield, "armorClass") + bonus_of(hero, "armor-class", "outside_ac") +
           typed_in(hero, AC_MAGIC_BONUS, 0) + typed_in(hero, AC_OTHER_BONUS, 0);
}

static int hit_points(const Hero *hero)
{
    const json_t *by_level = modifiers_of(hero, "bonus", "hit-points-per-level");
    int total = number_at(hero->data, "baseHitPoints") + number_at(hero->data, "bonusHitPoints") +
                modifier_by_id(hero, CON + 1) * hero->level + bonus_of(hero, "hit-points", NULL);
    FOR_VALUES (modifier, by_level)
        total += small_at(modifier, "value") *
                 (at(modifier, "levels") ? clamp(number_at(modifier, "levels"), 0, 20) : hero->level);
    return number_at(hero->data, "overrideHitPoints") ? number_at(hero->data, "overrideHitPoints") : total;
}

static void add_scores_and_saves(const Hero *hero, json_t *printed)
{
    Job *job = hero->job;
    bool states_saves = has_modifier(hero, "proficiency", ".*saving-throws");
    for (int id = 1; id <= ability_words.count; id++) {
        const char *saves = text_from(job, "(?:%s-)?saving-throws", long_names[id - 1]);
        bool proficient = override_of(hero, SAVE_TRAINING, id)
                              ? typed_in(hero, SAVE_TRAINING, id) >= PROFICIENT
                              : has_modifier(hero, "proficiency", saves);
        int save = modifier_by_id(hero, id) + (proficient ? hero->proficiency : 0) +
                   total_bonus(hero, saves) + typed_in(hero, SAVE_OTHER_BONUS, id) +
                   typed_in(hero, SAVE_MAGIC_BONUS, id);
        if (override_of(hero, SAVE_OVERRIDE, id))
            save = typed_in(hero, SAVE_OVERRIDE, id);
        set_number(job, map_at(job, printed, "abilities"), ability_of_id(id), score_of(hero, id));
        if (states_saves || save != modifier_by_id(hero, id))
            set_number(job, map_at(job, printed, "saves"), ability_of_id(id), save);
    }
}

static void add_skills(const Hero *hero, json_t *printed)
{
    /* In the order of the skills' names. */
    static const int ids[] = {3, 11, 6, 2, 16, 7, 12, 17, 8, 13, 9, 14, 18, 19, 10, 4, 5, 15};
    Job *job = hero->job;
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const char *skill = skill_words.words[i], *subtype = replaced(job, skill, "_", "-");
        int rank = has_modifier(hero, "expertise", subtype) ? 2 : has_modifier(hero, "proficiency", subtype);
        if (override_of(hero, SKILL_TRAINING, ids[i]))
            rank = (typed_in(hero, SKILL_TRAINING, ids[i]) >= PROFICIENT) +
                   (typed_in(hero, SKILL_TRAINING, ids[i]) >= EXPERT);
        set_number(job, map_at(job, printed, "ranks"), skill, rank);
        set_number(job, map_at(job, printed, "skill_extras"), skill,
                   total_bonus(hero, text_from(job, "%s|ability-checks", subtype)) +
                       typed_in(hero, SKILL_OTHER_BONUS, ids[i]) + typed_in(hero, SKILL_MAGIC_BONUS, ids[i]));
    }
}

static int custom_distance(const Hero *hero, const char *list, const char *key, int id, int otherwise)
{
    FOR_VALUES (entry, at(hero->data, list)) {
        if (number_at(entry, key) == id && at(entry, "distance"))
            return number_at(entry, "distance");
    }
    return otherwise;
}

static void add_speeds(const Hero *hero, json_t *printed)
{
    /* In the order of their ids. */
    static const char *const modes[][2] = {{"walk", "walking"},
                                           {"burrow", "burrowing"},
                                           {"climb", "climbing"},
                                           {"fly", "flying"},
                                           {"swim", "swimming"}};
    Job *job = hero->job;
    int bonus = worn(hero, LIGHT_ARMOR, SHIELD_ARMOR) ? 0 : bonus_of(hero, "unarmored-movement", NULL),
        walk = 0;
    const json_t *faster = modifiers_of(hero, "bonus", "speed");
    FOR_VALUES (modifier, faster) {
        if (!has(job, text_at(modifier, "restriction"), "heavy") || !worn(hero, HEAVY_ARMOR, HEAVY_ARMOR))
            bonus += small_at(modifier, "value");
    }
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const json_t *innate = modifiers_of(hero, "set", text_from(job, "(?:innate-)?speed-%s", modes[i][1]));
        int feet =
            max_of(number_at(at(hero->data, "race.weightSpeeds.normal"), modes[i][0]), highest(innate));
        if (feet)
            feet += bonus + bonus_of(hero, text_from(job, "speed-%s", modes[i][1]), NULL);
        else if (at(innate, "0") && !at(innate, "0.run"))
            feet = walk;
        feet = custom_distance(hero, "customSpeeds", "movementId", i + 1, feet);
        walk = i ? walk : feet;
        if (feet > 0)
            set_number(job, map_at(job, printed, "speed"), modes[i][0], feet);
    }
}

static void add_senses(const Hero *hero, json_t *printed)
{
    /* In the order of their ids. */
    static const char *const senses[] = {"blindsight", "darkvision", "tremorsense", "truesight"};
    for (int i = 0; i < COUNT_OF(senses); i++) {
        int feet = highest(modifiers_of(hero, "set-base", senses[i])) +
                   highest(modifiers_of(hero, "sense", senses[i]));
        feet = custom_distance(hero, "customSenses", "senseId", i + 1, feet);
        if (feet > 0)
            set_number(hero->job, map_at(hero->job, printed, "senses"), senses[i], feet);
    }
}

static void add_defenses(const Hero *hero, json_t *printed)
{
    static const char *const kinds[][2] = {{"resistance", "resistances"},
                                           {"vulnerability", "vulnerabilities"},
                                           {"immunity", "damage_immunities"}};
    Job *job = hero->job;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const json_t *modifiers = modifiers_of(hero, kinds[i][0], ".*");
        FOR_VALUES (modifier, modifiers) {
            const char *word = text_at(modifier, "subType");
            bool is_condition = find_word(&condition_words, word) >= 0 && is_at(modifier, "type", "immunity");
            if (!at(modifier, "run") && (is_condition || find_word(&damage_words, word) >= 0))
                add_text_to(job, list_at(job, printed, is_condition ? "condition_immunities" : kinds[i][1]),
                            word);
        }
    }
}

json_t *printed_numbers_of(const Hero *hero)
{
    Job *job = hero->job;
    json_t *printed = new_map(job);
    int initiative = modifier_by_id(hero, DEX + 1) + bonus_of(hero, "initiative", NULL);
    if (has_modifier(hero, "proficiency", "initiative"))
        initiative += hero->proficiency;
    else if (has_modifier(hero, "half-proficiency", "initiative"))
        initiative += hero->proficiency / 2;
    set_number(job, printed, "ac", armor_class(hero));
    set_number(job, printed, "hp", hit_points(hero));
    set_number(job, printed, "initiative_bonus", initiative);
    set_text(job, printed, "size",
             number_at(hero->data, "race.sizeId") == 3 || has_modifier(hero, "size", "small") ? "small" : "");
    add_scores_and_saves(hero, printed);
    add_skills(hero, printed);
    add_speeds(hero, printed);
    add_senses(hero, printed);
    add_defenses(hero, printed);
    return printed;
}

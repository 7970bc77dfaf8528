/* The .monster files of Tetra-cube's generator. They hold what was typed into its form, from which it works
 * out what it prints, and they keep stale values in the fields that are switched off. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/fields/fields.h"
#include "formats/import/formats/values.h"

typedef struct {
    const json_t *form;
    json_t *block;
    int proficiency;
} Monster;

static int modifier_for(Job *job, const Monster *monster, const char *ability)
{
    return fray_ability_modifier(number_at(at(monster->block, "abilities"), id_from(job, ability)));
}

static const char *armor_class(Job *job, const Monster *monster)
{
    enum { UNARMORED = 10, MAGE_ARMOR = 3, ANY = 99, NONE = -1 };
    static const struct {
        const char *name;
        int ac, most_dex;
    } armors[] = {{"padded armor", 11, ANY}, {"leather armor", 11, ANY}, {"studded leather", 12, ANY},
                  {"hide armor", 12, 2},     {"chain shirt", 13, 2},     {"scale mail", 14, 2},
                  {"breastplate", 14, 2},    {"half plate", 15, 2},      {"ring mail", 14, NONE},
                  {"chain mail", 16, NONE},  {"splint", 17, NONE},       {"plate", 18, NONE}};
    const char *name = text_at(monster->form, "armorName");
    int dex = modifier_for(job, monster, "dex"), shield = number_at(monster->form, "shieldBonus");
    int unarmored = UNARMORED + dex + shield;
    const char *with_shield = shield ? ", shield" : "";
    if (strcmp(name, "none") == 0)
        return text_from(job, "%d%s", unarmored, shield ? " (shield)" : "");
    if (strcmp(name, "mage armor") == 0)
        return text_from(job, "%d (%d with %s%s)", unarmored, unarmored + MAGE_ARMOR, name, with_shield);
    if (strcmp(name, "natural armor") == 0)
        return text_from(job, "%d (%s%s)", unarmored + number_at(monster->form, "natArmorBonus"), name,
                         with_shield);
    for (int i = 0; i < COUNT_OF(armors); i++) {
        if (strcmp(name, armors[i].name) != 0)
            continue;
        int counted = armors[i].most_dex == NONE ? 0 : min_of(dex, armors[i].most_dex);
        return text_from(job, "%d (%s%s)", armors[i].ac + counted + shield, name, with_shield);
    }
    return strcmp(name, "other") == 0 ? words_at(job, monster->form, "otherArmorDesc") : "";
}

/* As a book prints a roll: "7 (2d6)". */
static const char *roll_text(Job *job, int count, int sides, int bonus)
{
    const char *dice = text_from(job, "%dd%d", count, sides);
    int average = max_of(average_of(job, dice) + bonus, 1);
    if (!bonus)
        return text_from(job, "%d (%s)", average, dice);
    return text_from(job, "%d (%s %c %d)", average, dice, bonus < 0 ? '-' : '+', abs(bonus));
}

static const char *hit_points(Job *job, const Monster *monster)
{
    enum { MOST_DICE = 10000, LARGEST_MODIFIER = 100 };
    static const char *const dice[][2] = {{"tiny", "4"},   {"small", "6"}, {"medium", "8"},
                                          {"large", "10"}, {"huge", "12"}, {"gargantuan", "20"}};
    const char *die = first_meaning(job, text_at(monster->form, "size"), dice, COUNT_OF(dice));
    int count = number_at(monster->form, "hitDice");
    if (number_at(monster->form, "customHP"))
        return words_at(job, monster->form, "hpText");
    if (!die || count < 1 || count > MOST_DICE)
        return "";
    int con = clamp(modifier_for(job, monster, "con"), -LARGEST_MODIFIER, LARGEST_MODIFIER);
    return roll_text(job, count, number_in(die), count * con);
}

static const char *speed(Job *job, const json_t *form)
{
    static const char *const modes[] = {"burrow", "climb", "fly", "swim"};
    if (number_at(form, "customSpeed"))
        return words_at(job, form, "speedDesc");
    const char *text = text_from(job, "%d ft.", number_at(form, "speed"));
    for (int i = 0; i < COUNT_OF(modes); i++) {
        int feet = number_at(form, text_from(job, "%sSpeed", modes[i]));
        if (feet > 0)
            text = text_from(job, "%s, %s %d ft.", text, modes[i], feet);
    }
    return number_at(form, "hover") && number_at(form, "flySpeed") ? text_from(job, "%s (hover)", text)
                                                                   : text;
}

static const char *senses(Job *job, const json_t *form)
{
    json_t *parts = new_list(job);
    for (int i = 0; i < sense_words.count; i++) {
        const char *sense = sense_words.words[i];
        bool only = strcmp(sense, "blindsight") == 0 && number_at(form, "blind");
        if (number_at(form, sense) > 0)
            add_text_to(job, parts,
                        text_from(job, "%s %d ft.%s", sense, number_at(form, sense),
                                  only ? " (blind beyond this radius)" : ""));
    }
    return joined(job, parts, ", ");
}

/* A skill names its ability under `stat`, and has a `note` for Expertise. */
static const char *bonuses(Job *job, const Monster *monster, const char *key)
{
    json_t *parts = new_list(job);
    FOR_VALUES (item, at(monster->form, key)) {
        int bonus = modifier_for(job, monster, text_at(item, at(item, "stat") ? "stat" : "name")) +
                    monster->proficiency * (at(item, "note") ? 2 : 1);
        add_text_to(job, parts, text_from(job, "%s %+d", words_at(job, item, "name"), bonus));
    }
    return joined(job, parts, ", ");
}

static const char *defenses(Job *job, const json_t *form, const char *type)
{
    static const char *const lists[] = {"damagetypes", "specialdamage"};
    json_t *parts = new_list(job);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_VALUES (item, at(form, lists[i])) {
            if (is_at(item, "type", type))
                add_text_to(job, parts, words_at(job, item, "name"));
        }
    }
    return joined(job, parts, "; ");
}

static const char *name_for_tag(Job *job, const Match *tag, void *context)
{
    const Monster *monster = context;
    const char *own = text_at(monster->form, *tag->group[1] ? "pluralName" : "shortName");
    return find(job, *own ? own : text_at(monster->form, "name"), "^.{0,100}").group[0];
}

/* [STR], [STR ATK], [WIS SAVE], [STR 2D6] and [2D6], each with an optional "+ 1". */
static const char *number_for_tag(Job *job, const Match *tag, void *context)
{
    enum { SAVE_BASE = 8 };
    const Monster *monster = context;
    const char *ability = tag->group[1], *use = tag->group[2], *count = tag->group[3], *sides = tag->group[4];
    int bonus = number_in(replaced(job, tag->group[5], " ", ""));
    if (*ability)
        bonus += modifier_for(job, monster, ability);
    if (*sides)
        return roll_text(job, *count ? number_in(count) : 1, number_in(sides), bonus);
    if (!*ability)
        return tag->group[0];
    if (has(job, use, "save"))
        return text_from(job, "%d", SAVE_BASE + monster->proficiency + bonus);
    return text_from(job, "%+d", *use ? monster->proficiency + bonus : bonus);
}

static const char *without_tags(Job *job, Monster *monster, const char *text)
{
    text = replaced_each(job, text, "\\[ *mon(s?) *\\]", name_for_tag, monster);
    return replaced_each(
        job, text,
        "\\[ *(str|dex|con|int|wis|cha)? *(?:(atk|save)|(\\d{0,3})d(\\d{1,3}))? *([+-] ?\\d+)? *\\]",
        number_for_tag, monster);
}

static void read_features(Job *job, Monster *monster)
{
    static const struct {
        const char *key, *section, *switch_key;
    } sections[] = {{"abilities", "traits", NULL},
                    {"actions", "actions", NULL},
                    {"bonusActions", "bonus_actions", NULL},
                    {"reactions", "reactions", NULL},
                    {"legendaries", "legendary_actions", "isLegendary"},
                    {"mythics", "mythic_actions", "isMythic"},
                    {"lairs", "lair_actions", "isLair"}};
    const json_t *form = monster->form;
    for (int i = 0; i < COUNT_OF(sections); i++) {
        if (sections[i].switch_key && !number_at(form, sections[i].switch_key))
            continue;
        FOR_VALUES (feature, at(form, sections[i].key))
            add_listed(job, monster->block, sections[i].section, words_at(job, feature, "name"),
                       without_tags(job, monster, text_at(feature, "desc")));
    }
    if (number_at(form, "isLegendary"))
        set_text(job, monster->block, "legendary",
                 plain_text(job, without_tags(job, monster, text_at(form, "legendariesDescription"))));
    if (number_at(form, "isRegional") && at(form, "regionals.0"))
        note_on(job, monster->block, "its regional effects are left out");
}

json_t *read_tetra_cube(Job *job, const json_t *form)
{
    json_t *block = new_map(job);
    bool custom_cr = is_at(form, "cr", "*");
    const char *cr = custom_cr ? words_at(job, form, "customCr") : cr_text(job, at(form, "cr"));
    Monster monster = {.form = form,
                       .block = block,
                       .proficiency = custom_cr ? number_at(form, "customProf") : proficiency_at_cr(job, cr)};
    for (int i = 0; i < ability_words.count; i++)
        set_score(job, block, i, at(form, text_from(job, "%sPoints", ability_words.words[i])));
    set_text(job, block, "name", words_at(job, form, "name"));
    set_text(job, block, "kind",
             text_from(job, "%s %s (%s)", words_at(job, form, "size"), words_at(job, form, "type"),
                       words_at(job, form, "tag")));
    set_text(job, block, "cr", cr);
    set_text(job, block, "ac", armor_class(job, &monster));
    set_text(job, block, "hp", hit_points(job, &monster));
    set_text(job, block, "speed", speed(job, form));
    set_text(job, block, "senses", senses(job, form));
    set_text(job, block, "saves", bonuses(job, &monster, "sthrows"));
    set_text(job, block, "skills", bonuses(job, &monster, "skills"));
    set_text(job, block, "resistances", defenses(job, form, "r"));
    set_text(job, block, "vulnerabilities", defenses(job, form, "v"));
    set_text(job, block, "immunities", defenses(job, form, "i"));
    set_text(job, block, "condition_immunities", words_at(job, form, "conditions"));
    read_features(job, &monster);
    note_other_fields(
        job, block, form,
        "(?:name|points|speed|desc|description(?:end)?|bonus|sight|actions)$|^(?:custom|is)|"
        "^(?:size|type|tag|alignment|hitDice|hover|hpText|blind|darkvision|tremorsense|telepathy|cr|"
        "abilities|legendaries|mythics|lairs|regionals|sthrows|skills|damage(?:types)?|specialdamage|"
        "conditions|languages|understandsBut|doubleColumns|separationPoint)$");
    return block;
}

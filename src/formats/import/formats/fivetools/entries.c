/* The prose of 5etools, as its site shows it. */
#include <string.h>

#include "formats/import/formats/fivetools/fivetools.h"

enum { DEEPEST_TAG = 6 };

/* A tag's parts lie between bars, and some are empty. */
static const char *part_of(Job *job, const char *parts, int index)
{
    for (; index > 0; index--) {
        parts = strchr(parts, '|');
        if (!parts)
            return "";
        parts++;
    }
    return slice(job, parts, strcspn(parts, "|"));
}

/* Most tags show their first part, unless a later one gives other words. */
static const char *shown_part(Job *job, const char *tag, const char *parts)
{
    static const char *const places[][2] = {
        {"^(?:filter|book|adventure|link|5etools\\w*|color|highlight|help|footnote|loader|tip|area|font|"
         "style)$",
         "0"},
        {"^(?:dice|autodice|damage|hit|d20|dc|chance|initiative|skillCheck|savingThrow|ability)$", "1"},
        {"^(?:deity|card)$", "3"},
        {"^(?:quickref|subclass)$", "4"},
        {"^classFeature$", "5"},
        {"^subclassFeature$", "7"}};
    const char *place = first_meaning(job, tag, places, COUNT_OF(places));
    const char *shown = part_of(job, parts, place ? number_in(place) : 2);
    return *shown ? shown : part_of(job, parts, 0);
}

static const char *attack_words(Job *job, const char *letters)
{
    static const char *const reaches[][2] = {{"m.*r|r.*m", "Melee or Ranged "},
                                             {"m", "Melee "},
                                             {"r", "Ranged "},
                                             {"g", "Magical "},
                                             {"a", "Area "}};
    static const char *const means[][2] = {{"w", "Weapon "}, {"s", "Spell "}, {"p", "Power "}};
    const char *reach = first_meaning(job, letters, reaches, COUNT_OF(reaches));
    const char *way = first_meaning(job, letters, means, COUNT_OF(means));
    return text_from(job, "%s%sAttack", reach ? reach : "", way ? way : "");
}

static const char *tag_text(Job *job, const Match *match, void *context)
{
    static const char *const labels[][2] = {{"^h $", "Hit: "},
                                            {"^m $", "Miss: "},
                                            {"^hom $", "Hit or Miss: "},
                                            {"^actSave str", "Strength Saving Throw:"},
                                            {"^actSave dex", "Dexterity Saving Throw:"},
                                            {"^actSave con", "Constitution Saving Throw:"},
                                            {"^actSave int", "Intelligence Saving Throw:"},
                                            {"^actSave wis", "Wisdom Saving Throw:"},
                                            {"^actSave cha", "Charisma Saving Throw:"},
                                            {"^actSaveSuccess $", "Success:"},
                                            {"^actSaveSuccessOrFail $", "Failure or Success:"},
                                            {"^actSaveFail $", "Failure:"},
                                            {"^actSaveFail 1$", "First Failure:"},
                                            {"^actSaveFail 2$", "Second Failure:"},
                                            {"^actSaveFail 3$", "Third Failure:"},
                                            {"^actTrigger $", "Trigger:"},
                                            {"^actResponse d$", "Response\u2014"},
                                            {"^actResponse $", "Response:"},
                                            {"^recharge 6?$", "(Recharge 6)"},
                                            {"^hitYourSpellAttack $", "your spell attack modifier"},
                                            {"^dcYourSpellSave $", "your spell save DC"}};
    static const Rewrite phrases[] = {{"^(?:hit|d20|initiative) (\\d+)$", "=+$1"},
                                      {"^(?:skillCheck|savingThrow) \\w+ (?:(-)|\\+)?(\\d+)$", "=${1:-+}$2"},
                                      {"^dc ", "=DC "},
                                      {"^recharge (\\d)$", "=(Recharge $1-6)"},
                                      {"^chance (\\d+)$", "=$1 percent"},
                                      {"^actSaveFailBy (.*)", "=Failure by $1 or More:"},
                                      {"^=|^\\w+ ", ""}};
    const char *tag = match->group[1], *shown = shown_part(job, tag, match->group[2]);
    if (strcmp(tag, "atk") == 0 || strcmp(tag, "atkr") == 0)
        return text_from(job, "%s%s:", attack_words(job, shown), strcmp(tag, "atkr") == 0 ? " Roll" : "");
    const char *whole = text_from(job, "%s %s", tag, shown);
    const char *label = first_meaning(job, whole, labels, COUNT_OF(labels));
    return label ? label : rewritten(job, whole, phrases, COUNT_OF(phrases));
}

static const char *without_tags(Job *job, const char *text)
{
    for (int depth = 0; depth < DEEPEST_TAG && strstr(text, "{@"); depth++)
        text = replaced_each(job, text, "\\{@(\\w++) ?([^{}]*+)\\}", tag_text, NULL);
    return text;
}

static const char *each_joined(Job *job, const json_t *list, const char *before, const char *between)
{
    json_t *parts = new_list(job);
    FOR_VALUES (item, list)
        add_text_to(job, parts, text_from(job, "%s%s", before, entries_text(job, item)));
    return joined(job, parts, between);
}

static const char *table_text(Job *job, const json_t *table)
{
    json_t *lines = new_list(job);
    add_text_to(job, lines, entries_text(job, at(table, "caption")));
    add_text_to(job, lines, each_joined(job, at(table, "colLabels"), "", ", "));
    FOR_VALUES (row, at(table, "rows"))
        add_text_to(job, lines, each_joined(job, at(row, "row") ? at(row, "row") : row, "", ", "));
    return joined(job, lines, "\n");
}

static const char *body_text(Job *job, const json_t *entry)
{
    if (at(entry, "rows"))
        return table_text(job, entry);
    if (at(entry, "items"))
        return each_joined(job, at(entry, "items"), "* ", "\n");
    if (at(entry, "attackEntries"))
        return text_from(job, "%s: %s Hit: %s", attack_words(job, text_at(entry, "attackType")),
                         each_joined(job, at(entry, "attackEntries"), "", ""),
                         each_joined(job, at(entry, "hitEntries"), "", ""));
    if (at(entry, "entries") || at(entry, "entry"))
        return entries_text(job, at(entry, at(entry, "entry") ? "entry" : "entries"));
    /* These words are no rule that the grammar knows, so the feature will report them. */
    return is_at(entry, "type", "image") ? "" : text_from(job, "An unread %s.", text_at(entry, "type"));
}

const char *entries_text(Job *job, const json_t *entries)
{
    if (json_is_array(entries))
        return each_joined(job, entries, "", "\n\n");
    if (json_is_number(entries))
        return words_of(job, entries, "");
    if (!json_is_object(entries))
        return without_tags(job, text_at(entries, ""));
    const char *name = replaced(job, without_tags(job, text_at(entries, "name")), "[^.:!?]$", "$0. ");
    return text_from(job, "%s%s", replaced(job, name, "\\S$", "$0 "), body_text(job, entries));
}

const char *entries_line(Job *job, const json_t *entries)
{
    return plain_text(job, json_is_array(entries) ? each_joined(job, entries, "", ", ")
                                                  : entries_text(job, entries));
}

const char *line_at(Job *job, const json_t *value, const char *path)
{
    return entries_line(job, at(value, path));
}

/* The named entries of a printed block. */
#include <stdarg.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/content.h"
#include "formats/import/fields/fields.h"

void note_on(Job *job, const json_t *block, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const json_t *note = pooled(job, json_vsprintf(format, arguments));
    va_end(arguments);
    add_text_to(job, job->notes, text_from(job, "%s: %s", text_at(block, "name"), text_at(note, "")));
}

static bool stands_alone(Job *job, const json_t *block, const json_t *entry)
{
    const char *name = text_at(entry, "name");
    if (has(job, text_at(entry, "limits.0"), USES "|^(?:cantrip|\\d\\w\\w.level)$") ||
        has(job, name, "spellcasting|multiattack|regeneration") ||
        find_shared(&builtin_content, KIND_TRAIT, name_key(name)))
        return true;
    FOR_VALUES (other, at(block, "entries")) {
        if (is_at(other, "name", "Multiattack") && strstr(text_at(other, "text"), name))
            return has(job, text_at(entry, "text"), "^" ATTACK_START);
    }
    return false;
}

/* After "uses one of the following", the options may be printed like features, and would then lose their
 * limits. Nothing marks the last of them, so from the third on each must look like those before it. */
static bool is_option_of(Job *job, const json_t *block, const json_t *last, const json_t *entry)
{
    const char *text = text_at(entry, "text");
    if (!at(last, "has_options") || !is_at(last, "section", text_at(entry, "section")) ||
        stands_alone(job, block, entry))
        return false;
    bool is_attack = has(job, text, "^" ATTACK_START);
    if (has(job, text_at(last, "text"), "\\n\\d+\\. [^\\n]*$")) /* A numbered list ends with its numbers. */
        return has(job, text_at(entry, "name"), "^\\d");
    if (number_at(last, "options") < 2)
        return true;
    if (has(job, text_at(last, "name"), "breath"))
        return has(job, text_at(entry, "name"), "breath") ||
               has(job, text, "^[^.]*\\b(?:exhales|breathes)\\b");
    if (is_attack && !has(job, text_at(last, "text"), ATTACK_START))
        return false;
    note_on(job, block, "%s is taken as one more option of %s", text_at(entry, "name"),
            text_at(last, "name"));
    return true;
}

/* An action that has a limit, and no effect of its own, can only be the heading of the next ones. */
static bool announces_options(Job *job, const json_t *entry)
{
    const char *text = text_at(entry, "text");
    bool is_trait = is_at(entry, "section", "traits");
    bool is_heading =
        !is_trait && has(job, text_at(entry, "limits.0"), USES) &&
        (!*text || (has(job, text, ANNOUNCES_OPTIONS) &&
                    !has(job, text, "\\d|\\.\\s|\\b(?:attacks?|action|casts|creature|target)\\b")));
    bool announces = has(job, text,
                         "(?:\\b(?:following|these|below)\\b[^.:]*:|\\b(?:of\\sthe\\sfollowing|of\\sthese|"
                         "(?:options|effects)\\sbelow)\\b[^.:]*\\.)$") ||
                     has(job, text, is_trait ? "^[^\\n]*\\b(?:has|can|gains|uses|roll)\\b[^.\\n]*:$" : ":$");
    return (is_heading || announces) && !has(job, text, "\\bspells\\b|^" ATTACK_START) &&
           !has(job, text_at(entry, "name"), "multiattack");
}

/* Databases sometimes cut a further paragraph of a feature in two, and take its first words for a name. */
static bool is_a_sentence(Job *job, const char *name)
{
    return has(job, name,
               "^[^(]*?(?: (?-i)(?!of |the |and |or |in |to |with |a |from |on |for )[a-z][^ "
               "(]*\\b[^(]*?){4}") ||
           has(job, name, "^(?-i)(?:If|While|When|As a) [a-z][^(]* [a-z]");
}

const char *with_limit_in_parentheses(Job *job, const char *text)
{
    if (!has(job, text, USES))
        return text;
    return replaced(job, text,
                    "^((?-i:\\p{Lu})[\\p{L}' -]{1,40}?)(?|[,:.]? ?[[{](" USES
                    "[^\\]}]*)[\\]}]|(?:[,:.]| -+)? (?=recharge \\d|\\d)(" USES "[^.():]{0,12})(?=\\.|$))",
                    "$1 ($2)");
}

/* Limits stand in parentheses that may never close, after the name or at the start of the text. */
static json_t *entry_from(Job *job, const char *section, const char *name, const char *text)
{
    json_t *entry = new_map(job);
    Match moved = find(job, text, "^(?|\\((" USES "[^()]*|[^()]* only)\\)[.:]?|(recharge \\d(?:-6)?)\\.) ?");
    if (moved.found)
        name = text_from(job, "%s (%s)", name, moved.group[1]);
    name = replaced(job, with_limit_in_parentheses(job, name), "^([^(]*\\S) +(recharge \\d.*|\\d+/day.*)$",
                    "$1 ($2)");
    Match parts = find(job, name, "^ ?([^(]{0,60})[^(]*(?:\\((.*))?");
    const char *bare = replaced(job, parts.group[1], "[.: ]+$", "");
    const char *limits = replaced(job, parts.group[2], "\\)[.: ]*$", "");
    if (strcmp(section, "legendary_actions") == 0)
        limits = replaced(job, limits, "^\\d$", "Costs $0 Actions");
    text =
        replaced(job, text + moved.end, "^(?:(melee|ranged): ?|attack(?: roll)?: ?)?(?=[+-] ?\\d+ to hit\\b)",
                 "${1:-Weapon} Attack: ");
    if (strcmp(section, "traits") == 0 && has(job, text, "^" ATTACK_START "[:.] ?[+-]"))
        section = "actions";
    set_text(job, entry, "section", section);
    set_text(job, entry, "name", *id_from(job, bare) ? bare : "Unnamed");
    set(job, entry, "limits", split(job, limits, ";|\\) ?\\(?|,(?! or| ?\\d\\b(?! ?/))(?![a-z, ]+ form)"));
    set_text(job, entry, "text", text);
    if (announces_options(job, entry))
        set(job, entry, "has_options", json_true());
    return entry;
}

static void add_paragraph(Job *job, json_t *entry, const char *name, const char *text)
{
    const char *before = *text_at(entry, "text") ? text_at(entry, "text") : "It uses one of these.";
    set_text(job, entry, "text",
             text_from(job, "%s\n%s. %s", replaced(job, before, ":$", "."),
                       replaced(job, name, "[.: ]+$", ""), text));
}

void add_entry(Job *job, json_t *block, const char *section, const char *name, const char *text)
{
    json_t *entries = list_at(job, block, "entries");
    json_t *last = json_array_get(entries, json_array_size(entries) - 1);
    name = replaced(job, name, "\\s\\s+|\\n", " ");
    if (strcmp(section, "legendary_actions") == 0 && has(job, name, "can take \\w+ legendary action")) {
        set_text(job, block, "legendary", text_from(job, "%s. %s", name, text));
        return;
    }
    bool is_sentence = is_a_sentence(job, name);
    json_t *entry = entry_from(job, section, is_sentence ? "" : name, text);
    if (is_sentence && is_at(last, "section", section)) {
        add_paragraph(job, last, name, text);
    } else if (is_option_of(job, block, last, entry)) {
        add_paragraph(job, last, name, text);
        set_number(job, last, "options", number_at(last, "options") + 1);
    } else {
        if (is_sentence)
            set_text(job, entry, "text", text_from(job, "%s. %s", name, text));
        add(job, entries, entry);
    }
}

/* The dice are what is run, so an average that disagrees with them may mean a misprint in either. */
static void check_averages(Job *job, const json_t *block, const json_t *entry)
{
    const char *text = text_at(entry, "text");
    for (Match roll; strchr(text, '('); text += roll.end) {
        roll = find(job, text, "\\b(\\d+) ?\\( ?(\\d+d\\d+(?: ?[+-] ?\\d+(?:d\\d+)?)*) ?\\)");
        if (!roll.found)
            return;
        int average = average_of(job, replaced(job, roll.group[2], " ", ""));
        if (abs(number_in(roll.group[1]) - average) > 1)
            note_on(job, block, "%s rolls the dice of \"%s\", whose average is %d", text_at(entry, "name"),
                    roll.group[0], average);
    }
}

void check_entries(Job *job, const json_t *block)
{
    bool has_action = false;
    FOR_VALUES (entry, at(block, "entries")) {
        has_action |= is_at(entry, "section", "actions");
        check_averages(job, block, entry);
    }
    if (!has_action)
        note_on(job, block, "no action was found in its stat block");
}

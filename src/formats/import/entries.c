/* The named entries of a printed block. */
#include <string.h>

#include "formats/import/import.h"

/* After "uses one of the following", the options may be printed like features, and would then lose their
 * limits. */
static bool is_option_of(Job *job, const json_t *last, const char *section, const json_t *entry)
{
    const char *text = text_at(last, "text"), *lead = text_at(last, "lead");
    if (!is_at(last, "section", section) || at(entry, "limits.0") ||
        has(job, text_at(entry, "name"), "spellcasting|multiattack") ||
        has(job, text_at(entry, "text"), "^" ATTACK_START) ||
        !has(job, lead, "(?:\\b(?:following|below|these)\\b[^.]*[.:]|:)$") ||
        has(job, text, "\\bspells\\b.*:"))
        return false;
    return !has(job, text_at(last, "name"), "breath") || has(job, text_at(entry, "name"), "breath");
}

void add_entry(Job *job, json_t *block, const char *section, const char *name, const char *text)
{
    json_t *entries = list_at(job, block, "entries"), *entry = new_map(job);
    json_t *last = json_array_get(entries, json_array_size(entries) - 1);
    name = replaced(job, name, "\\s+", " ");
    const char *bare = find(job, replaced(job, name, " ?\\(.*\\)|^ |[.: ]+$", ""), "^.{0,60}").group[0];
    set_text(job, entry, "section", section);
    set_text(job, entry, "name", *id_from(job, bare) ? bare : "Unnamed");
    set(job, entry, "limits", split(job, find(job, name, "\\((.*)\\)").group[1], ";|\\) ?\\(|,(?! or)"));
    set_text(job, entry, "text", text);
    set_text(job, entry, "lead", text);
    if (is_option_of(job, last, section, entry))
        set_text(job, last, "text",
                 text_from(job, "%s\n%s. %s", replaced(job, text_at(last, "text"), ":$", "."), bare, text));
    else
        add(job, entries, entry);
}

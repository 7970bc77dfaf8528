#include "formats/import/formats/values.h"

#include <string.h>

#include "engine/content/content.h"
#include "engine/content/words.h"

const char *words_of(Job *job, const json_t *value, const char *between)
{
    json_t *parts = new_list(job);
    FOR_VALUES (item, value)
        add_text_to(job, parts, words_of(job, item, between));
    if (json_is_array(value))
        return joined(job, parts, between);
    if (json_is_number(value))
        return text_from(job, "%d", number_at(value, ""));
    return plain_text(job, json_is_string(value) ? text_at(value, "")
                                                 : text_at(value, at(value, "name") ? "name" : "key"));
}

const char *words_at(Job *job, const json_t *monster, const char *path)
{
    return words_of(job, at(monster, path), "; ");
}

const char *pairs_of(Job *job, json_t *map)
{
    const char *key;
    json_t *value, *parts = new_list(job);
    json_object_foreach (map, key, value) {
        if (json_is_true(value) && strcmp(key, "hover") == 0)
            add_text_to(job, parts, "(hover)");
        else if (strcmp(key, "unit") != 0 && *words_of(job, value, " "))
            add_text_to(job, parts,
                        text_from(job, "%s %s", replaced(job, key, "_", " "), words_of(job, value, " ")));
    }
    return json_is_object(map) ? joined(job, parts, ", ") : words_of(job, map, ", ");
}

const char *in_parentheses(Job *job, const char *words)
{
    if (!*words)
        return "";
    return text_from(job, *words == '(' ? " %s" : " (%s)", words);
}

const char *size_named(Job *job, const char *letter)
{
    static const char *const sizes[][2] = {{"^[FDT]$", "Tiny"}, {"^S$", "Small"}, {"^M$", "Medium"},
                                           {"^L$", "Large"},    {"^H$", "Huge"},  {"^G$", "Gargantuan"},
                                           {"^C$", "Colossal"}};
    const char *size = first_meaning(job, letter, sizes, COUNT_OF(sizes));
    return size ? size : letter;
}

int proficiency_at_cr(Job *job, const char *cr)
{
    enum { HIGHEST_CR = 30 };
    int whole = has(job, cr, "^\\d+/") ? 0 : clamp(number_in(cr), 0, HIGHEST_CR);
    return block_proficiency(&(Block){.cr = whole * CR_SCALE});
}

void set_score(Job *job, json_t *block, int ability, const json_t *score)
{
    if (json_is_number(score) || has(job, text_at(score, ""), "^\\s*\\d"))
        set_number(job, map_at(job, block, "abilities"), ability_words.words[ability], number_at(score, ""));
}

static bool is_empty(const json_t *value)
{
    return json_is_null(value) || json_is_false(value) ||
           (json_is_string(value) && !json_string_length(value)) ||
           (json_is_array(value) && !json_array_size(value)) ||
           (json_is_object(value) && !json_object_size(value));
}

void note_other_fields(Job *job, const json_t *block, const json_t *source, const char *known)
{
    const char *key;
    json_t *value, *others = new_list(job);
    json_object_foreach ((json_t *)source, key, value) {
        if (!is_empty(value) && !has(job, key, known))
            add_text_to(job, others, key);
    }
    if (at(others, "0"))
        note_on(job, block, "these fields are not read: %s", joined(job, others, ", "));
}

void add_initiative_roll(Job *job, json_t *block, const char *edge)
{
    add_entry(job, block, "traits", "Initiative", text_from(job, "It has %s on Initiative rolls.", edge));
}

static json_t *last_entry(const json_t *block)
{
    const json_t *entries = at(block, "entries");
    return json_array_get(entries, json_array_size(entries) - 1);
}

static void add_to_text(Job *job, json_t *block, json_t *map, const char *key, const char *more)
{
    enum { LONGEST_TEXT = 16 << 10 };
    const char *text = text_at(map, key);
    if (strlen(text) > LONGEST_TEXT)
        set_text(job, block, "problem", "one of its features is longer than the limit of 16 KB");
    else
        set_text(job, map, key, *text ? text_from(job, "%s\n%s", text, more) : more);
}

/* Lair Actions are mostly a list with no names, after a paragraph that says when they are taken. */
static void add_unnamed_lair_actions(Job *job, json_t *block, const char *markdown)
{
    static const char *const usual_sentences =
        "[^.]*(?:initiative count 20|(?:take|use)s? lair actions)[^.:;]*[.:;]?";
    json_t *lines = split(job, marked_text(job, markdown), "[\\r\\n]+");
    FOR_VALUES (line, lines) {
        const char *text = replaced(job, text_at(line, ""), ANY_MARK, "");
        bool is_item = strstr(text_at(line, ""), BULLET) != NULL;
        json_t *last = last_entry(block);
        if (!is_item &&
            has(job, text,
                "^(?=.*\\b(?:following|below)\\b)(?=.*initiative count 20).*(?:lair action|following:$)")) {
            const char *rest = replaced(job, replaced(job, text, usual_sentences, ""), "^\\W+|[\\s:]+$", "");
            if (*rest)
                note_on(job, block, "this is left out of its Lair Actions: \"%s\"", rest);
        } else if (!is_item && line_index > 0 && is_at(last, "section", "lair_actions")) {
            add_to_text(job, block, last, "text", text);
        } else {
            int number = number_at(block, "unnamed_lair_actions") + 1;
            set_number(job, block, "unnamed_lair_actions", number);
            add_entry(job, block, "lair_actions", text_from(job, "Lair Action %d", number), text);
            json_object_del(last_entry(block), "has_options"); /* The next item is no option of this one. */
        }
    }
}

static void add_named(Job *job, json_t *block, const char *section, const char *name, const char *text)
{
    Match bonus = find(job, name, "^(?|bonus action: (.+)()|(.+?) ?\\(bonus action\\)(.*))$");
    if (strcmp(section, "mythic_actions") == 0)
        add_entry(job, block, "traits", text_from(job, "%s (Mythic Action)", name), text);
    else if (bonus.found && strcmp(section, "legendary_actions") != 0)
        add_entry(job, block, "bonus_actions", text_from(job, "%s%s", bonus.group[1], bonus.group[2]), text);
    else
        add_entry(job, block, section, name, text);
}

/* A paragraph with no name goes where the last one of its list went, which the block's `latest` tells. */
void add_listed(Job *job, json_t *block, const char *section, const char *name, const char *markdown)
{
    const char *text = plain_text(job, markdown), *kind = "feature";
    bool goes_on = !*name && is_at(block, "latest.section", section);
    if ((!*name && !*text) || at(block, "problem"))
        return;
    if (goes_on)
        kind = text_at(block, "latest.kind");
    else if (has(job, name, "^variant:"))
        kind = "variant";
    else if (has(job, *name ? name : section, "^lair.actions$"))
        kind = "lair";
    else if (has(job, *name ? name : section, "^legendary.actions?(?: uses.*| \\(.*)?$"))
        kind = "heading";

    if (strcmp(kind, "variant") == 0) {
        if (!goes_on)
            note_on(job, block, "\"%s\" is left out, since it is optional", name);
    } else if (strcmp(kind, "lair") == 0) {
        add_unnamed_lair_actions(job, block, markdown);
    } else if (strcmp(kind, "heading") == 0) {
        add_to_text(job, block, block, "legendary",
                    has(job, name, "\\d") ? text_from(job, "%s. %s", name, text) : text);
    } else if (goes_on) {
        add_to_text(job, block, last_entry(block), "text", text);
    } else {
        add_named(job, block, section, name, text);
    }
    set(job, block, "latest", pooled(job, json_pack("{ssss}", "section", section, "kind", kind)));
}

json_t *refused_block(Job *job, const char *name, const char *problem)
{
    json_t *block = new_map(job);
    set_text(job, block, "name", name);
    set_text(job, block, "problem", problem);
    return block;
}

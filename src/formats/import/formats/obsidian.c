/* Obsidian notes for the Fantasy Statblocks plugin: YAML in `statblock` fences, or in the front matter. */
#include <md4c.h>
#include <string.h>

#include "engine/base/writer.h"
#include "engine/content/words.h"
#include "formats/import/fields/fields.h"
#include "formats/import/formats/values.h"
#include "formats/json/documents.h"

#define WIKI_LINK "!?\\[\\[(?:[^\\[\\]\\n]*[|#])?([^\\[\\]\\n]+)\\]\\]"
#define ROLLER "`?dice: ?([\\dd]+(?: ?[+-] ?[\\dd]+)*)(?:\\|(?!text\\()\\w+)*"

enum { LARGEST_EXTENDED = 32 << 10 }; /* A short note could otherwise ask for a great deal. */

static const char *const sections[] = {"traits",       "actions",           "bonus_actions", "reactions",
                                       "lair_actions", "legendary_actions", "mythic_actions"};

/* Links and the Dice Roller plugin's marks become the words that they show, or that follow them. */
static const char *without_marks(Job *job, const char *text)
{
    static const Rewrite marks[] = {{WIKI_LINK, "$1"},
                                    /* The plugin allows spaces in a path, which Markdown does not. */
                                    {"\\]\\([^()\\n]*\\.md\\b[^()\\n]*\\)", "]()"},
                                    {ROLLER "\\|text\\(([^()]*)\\)(?:\\|\\w+)*`?", "$2"},
                                    {ROLLER "`? \\(`?([\\dd +-]+)`?\\)", "$2"},
                                    {ROLLER "`?", "$1"}};
    return rewritten(job, text, marks, COUNT_OF(marks));
}

static const char *field(Job *job, const json_t *monster, const char *key)
{
    const json_t *value = at(monster, key);
    if (json_is_string(value))
        return plain_text(job, without_marks(job, text_at(value, "")));
    return json_is_object(value) ? pairs_of(job, at(monster, key)) : words_of(job, value, ", ");
}

/* A map, or a list of maps of one key or of {name, desc}. */
static const char *bonuses(Job *job, json_t *value)
{
    json_t *parts = new_list(job);
    FOR_VALUES (item, value) {
        if (at(item, "name"))
            add_text_to(job, parts,
                        text_from(job, "%s %s", field(job, item, "name"), field(job, item, "desc")));
        else
            add_text_to(job, parts, pairs_of(job, item));
    }
    return json_is_array(value) ? joined(job, parts, ", ") : pairs_of(job, value);
}

/* A feature is {name, desc}, [name, desc...] or bare text. */
static const char *name_of(Job *job, const json_t *feature)
{
    const char *name = field(job, feature, json_is_array(feature) ? "0" : "name");
    return replaced(job, name, "[.,]$", "");
}

/* YAML takes "Hit: 5" for a map unless it is quoted, and the words are the same either way. */
static const char *text_of_value(Job *job, json_t *value, size_t first)
{
    const char *key;
    json_t *item, *parts = new_list(job);
    json_object_foreach (value, key, item)
        add_text_to(job, parts, text_from(job, "%s: %s", key, text_of_value(job, item, 0)));
    for (size_t i = first; i < json_array_size(value); i++)
        add_text_to(job, parts, text_of_value(job, json_array_get(value, i), 0));
    if (json_is_number(value))
        return words_of(job, value, "");
    return json_is_string(value) ? without_marks(job, text_at(value, "")) : joined(job, parts, ", ");
}

static void add_described(Job *job, json_t *block, const char *section, json_t *feature)
{
    const char *text = at(feature, "desc") ? text_of_value(job, at(feature, "desc"), 0) : "";
    if (!at(feature, "name") && !at(feature, "desc"))
        text = text_of_value(job, feature, 1);
    if (!*text && at(feature, "damage_dice"))
        text = text_from(job, "Attack roll and damage: %s", pairs_of(job, feature));
    FOR_VALUES (part, at(feature, "traits"))
        text =
            text_from(job, "%s\n%s. %s", text, name_of(job, part), text_of_value(job, at(part, "desc"), 0));
    add_listed(job, block, section, name_of(job, feature), text);
}

static void add_spellcasting(Job *job, json_t *block, json_t *lines)
{
    if (!at(lines, "0"))
        return;
    bool innate = has(job, text_at(lines, "0"), "innate");
    add_listed(job, block, "traits", innate ? "Innate Spellcasting" : "Spellcasting",
               joined(job, lines, "\n"));
    json_array_clear(lines);
}

/* The list holds a sentence on how the creature casts, then its lines of spells, and may start again. */
static void read_spells(Job *job, const json_t *monster, json_t *block)
{
    json_t *lines = new_list(job), *spells = at(monster, "spells");
    if (json_is_string(spells))
        add(job, lines, spells);
    FOR_VALUES (item, spells) {
        const char *line = text_of_value(job, item, 0);
        if (has(job, line, "spellcaster|spellcasting ability")) {
            add_spellcasting(job, block, lines);
            line = replaced(job, line, "[^.:]$", "$0:");
        }
        add_text_to(job, lines, line);
    }
    add_text_to(job, lines, text_at(monster, "spellsNotes"));
    add_spellcasting(job, block, lines);
}

/* The plugin's own bestiary leaves Constitution out of the dice, which the Hit Points then show. */
static const char *hit_points(Job *job, const json_t *monster)
{
    const char *hp = field(job, monster, "hp"), *dice = field(job, monster, "hit_dice");
    if (has(job, dice, "^\\d{1,3}d\\d+$")) {
        int bonus =
            number_in(dice) *
            fray_ability_modifier(clamp(number_at(json_array_get(at(monster, "stats"), CON), ""), 1, 30));
        if (bonus && average_of(job, dice) + bonus == number_in(hp))
            dice = text_from(job, "%s%+d", dice, bonus);
    }
    return text_from(job, "%s%s", hp, in_parentheses(job, dice));
}

json_t *read_fantasy_statblock(Job *job, const json_t *monster)
{
    static const char *const texts[][2] = {{"name", "name"},
                                           {"speed", "speed"},
                                           {"senses", "senses"},
                                           {"gear", "gear"},
                                           {"legendary_description", "legendary"},
                                           {"damage_resistances", "resistances"},
                                           {"damage_vulnerabilities", "vulnerabilities"},
                                           {"damage_immunities", "immunities"},
                                           {"condition_immunities", "condition_immunities"}};
    json_t *block = new_map(job);
    for (int i = 0; i < COUNT_OF(texts); i++)
        set_text(job, block, texts[i][1], field(job, monster, texts[i][0]));
    for (int i = 0; i < ability_words.count; i++)
        set_score(job, block, i, json_array_get(at(monster, "stats"), (size_t)i));
    set_text(job, block, "kind",
             text_from(job, "%s %s%s", field(job, monster, "size"), field(job, monster, "type"),
                       in_parentheses(job, field(job, monster, "subtype"))));
    set_text(job, block, "ac",
             text_from(job, "%s%s", field(job, monster, "ac"),
                       in_parentheses(job, field(job, monster, "ac_class"))));
    set_text(job, block, "hp", hit_points(job, monster));
    set_text(job, block, "cr", cr_text(job, at(monster, "cr")));
    /* The Initiative Tracker plugin calls it `modifier`. */
    set_text(job, block, "initiative",
             field(job, monster, at(monster, "initiative") ? "initiative" : "modifier"));
    set_text(job, block, "saves", bonuses(job, at(monster, "saves")));
    set_text(job, block, "skills", bonuses(job, at(monster, "skillsaves")));
    read_spells(job, monster, block);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        json_t *features = at(monster, sections[i]);
        if (features && !json_is_array(features))
            add_described(job, block, sections[i], features);
        FOR_VALUES (feature, features)
            add_described(job, block, sections[i], feature);
    }
    note_other_fields(
        job, block, monster,
        "^(?:name|size|(?:sub)?type|alignment|ac(?:_class)?|hp|hit_dice|speed|stats|(?:skill)?saves|"
        "damage_(?:resistances|vulnerabilities|immunities)|condition_immunities|senses|languages|cr|"
        "gear|initiative|modifier|spells(?:Notes)?|traits|(?:bonus_|re|lair_|legendary_|mythic_)?actions|"
        "(?:\\w+_)?description|monster|creature|extends|image|token|source|layout|bestiary|statblock.*|"
        "dice|render|export|\\w*column\\w*|tags|aliases|cssclass(?:es)?|obsidian\\w+|\\w*title|path|mtime)$");
    return block;
}

/* Adds {line, monster} to `found`, or {line, problem}. */
static void parse_yaml(Job *job, const char *yaml, int line, json_t *found)
{
    /* The plugin lets a link stand where YAML would see a list. A Document does not tell "actions+" from
     * "actions", so such keys are spelled out. */
    static const Rewrite before[] = {{WIKI_LINK, "$1"},
                                     {"(?<=: |- )\\[([^\\[\\]\\n]*)\\]\\([^()\\n]+\\)", "$1"},
                                     {"(?m)^\"?(\\w+)\\+\"?:", "added_$1:"},
                                     {"(?m)^\"?(\\w+)-\"?:", "removed_$1:"},
                                     {"(?m)^\"?(\\w+)~\"?:", "changed_$1:"}};
    Document document;
    fray_error error = {0};
    json_t *item = new_map(job);
    yaml = rewritten(job, yaml, before, COUNT_OF(before));
    if (document_parse(&document, "", yaml, strlen(yaml), &error)) {
        set(job, item, "monster", pooled(job, item_json(document.root)));
    } else {
        Match place =
            find(job, error.message, "^:(\\d+):\\d+: (.*?)(?: from line \\d+|, first on line \\d+|$)(.*)");
        job->out_of_memory |= error.status == FRAY_FAILED;
        line += max_of(number_in(place.group[1]) - 1, 0);
        set_text(job, item, "problem",
                 text_from(job, "its YAML cannot be read: %s%s", place.group[2], place.group[3]));
    }
    document_free(&document);
    set_number(job, item, "line", line);
    add(job, found, item);
}

typedef struct {
    Job *job;
    json_t *found;
    const char *counted_to; /* `line` is the line of this place */
    int line;
    bool in_statblock;
    Writer yaml;
} Fences;

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    Fences *fences = context;
    if (type != MD_BLOCK_CODE)
        return 0;
    const MD_ATTRIBUTE *language = &((const MD_BLOCK_CODE_DETAIL *)detail)->lang;
    fences->in_statblock =
        language->size == strlen("statblock") && memcmp(language->text, "statblock", language->size) == 0;
    if (!fences->in_statblock)
        return 0;
    /* md4c gives no places, but a word with no escapes in it is not copied out of the source. */
    for (; *fences->counted_to && fences->counted_to != language->text; fences->counted_to++)
        fences->line += *fences->counted_to == '\n';
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    Fences *fences = context;
    if (fences->in_statblock && fences->yaml.length)
        parse_yaml(fences->job, fences->yaml.text, fences->line + 1, fences->found);
    fences->in_statblock = false;
    fences->yaml.length = 0;
    return 0;
}

static int pass_span(MD_SPANTYPE type, void *detail, void *context)
{
    return 0;
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *context)
{
    Fences *fences = context;
    if (fences->in_statblock)
        write_text(&fences->yaml, "%.*s", (int)size, text);
    return 0;
}

/* Front matter, or what was copied out of a fence. */
static void parse_top(Job *job, const char *text, json_t *found)
{
    Match opening = find(job, text, "^\\s*+--- *\\n");
    const char *yaml = text + opening.end, *end = strstr(yaml, opening.found ? "\n---" : "\n```");
    if (!opening.found && (end || !has(job, text, "^\\s*+\"?\\w+\"?:")))
        return;
    if (end)
        yaml = slice(job, yaml, (size_t)(end - yaml));
    if (has(job, yaml, "(?m-i)^\"?(?:stats\"?:|statblock: *true)") &&
        has(job, yaml, "(?m-i)^\"?(?:hp|extends|monster)\"?:"))
        parse_yaml(job, yaml, opening.found ? 2 : 1, found);
}

static json_t *statblocks_in(Job *job, const char *text)
{
    static const MD_PARSER parser = {.flags = MD_FLAG_NOHTML,
                                     .enter_block = enter_block,
                                     .leave_block = leave_block,
                                     .enter_span = pass_span,
                                     .leave_span = pass_span,
                                     .text = take_text};
    Fences fences = {.job = job, .found = new_list(job), .counted_to = text, .line = 1};
    parse_top(job, text, fences.found);
    if (strstr(text, "statblock"))
        job->out_of_memory |=
            md_parse(text, (MD_SIZE)strlen(text), &parser, &fences) != 0 || fences.yaml.failed;
    deallocate(fences.yaml.text);
    return fences.found;
}

static void remove_named(Job *job, json_t *features, const json_t *unwanted)
{
    const char *name = json_is_string(unwanted) ? text_at(unwanted, "") : name_of(job, unwanted);
    for (size_t i = json_array_size(features); i-- > 0;) {
        if (is_at(json_array_get(features, i), "name", name))
            json_array_remove(features, i);
    }
}

/* A feature replaces its namesake of the base. The keys that end in +, - and ~ add, remove and replace. */
static json_t *extended(Job *job, const json_t *base, json_t *own)
{
    json_t *whole = base ? pooled(job, json_copy((json_t *)base)) : new_map(job);
    json_object_update(whole, own);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        const char *keys[] = {sections[i], text_from(job, "changed_%s", sections[i]),
                              text_from(job, "removed_%s", sections[i]),
                              text_from(job, "added_%s", sections[i])};
        if (at(own, keys[0]) && !json_is_array(at(own, keys[0])))
            continue;
        json_t *features = new_list(job);
        json_array_extend(features, at(base, sections[i]));
        for (int k = 0; base && k < COUNT_OF(keys) - 1; k++) {
            FOR_VALUES (feature, at(own, keys[k]))
                remove_named(job, features, feature);
        }
        for (int k = 0; k < COUNT_OF(keys); k++) {
            if (!has(job, keys[k], "^removed_"))
                json_array_extend(features, at(own, keys[k]));
            json_object_del(whole, keys[k]);
        }
        set(job, whole, sections[i], features);
    }
    return whole;
}

static const char *base_name(Job *job, const json_t *monster)
{
    if (at(monster, "extends"))
        return field(job, monster, "extends");
    return field(job, monster, at(monster, "monster") ? "monster" : "creature");
}

/* `known` holds the note's earlier creatures by name. NULL for a block that only shows one of them again. */
static json_t *read_statblock(Job *job, json_t *own, json_t *known)
{
    const char *name = field(job, own, "name"), *wanted = base_name(job, own);
    const json_t *base = json_object_get(known, wanted);
    if (base && json_object_size(own) == 1)
        return NULL;
    if (*wanted && !base && !(at(own, "stats") && at(own, "actions")))
        return refused_block(
            job, *name ? name : wanted,
            text_from(job,
                      "it is built on \"%s\" of the plugin's bestiary; paste that creature's "
                      "statblock above it, or use one of fray's own creatures",
                      wanted));
    if (json_dumpb(base, NULL, 0, 0) > LARGEST_EXTENDED ||
        (base && json_dumpb(own, NULL, 0, 0) > LARGEST_EXTENDED))
        return refused_block(job, name,
                             "it or its base is past the limit of 32 KB for \"extends\"; write it out whole");
    json_t *monster = extended(job, base, own), *block = read_fantasy_statblock(job, monster);
    if (*wanted && !base)
        note_on(job, block, "whatever it takes from \"%s\" is left out, since that is not in this note",
                wanted);
    if (*name)
        set(job, known, name, monster);
    return block;
}

void read_obsidian_note(Job *job, const char *text, json_t *blocks)
{
    json_t *found = statblocks_in(job, replaced(job, text, "\\r\\n?", "\n")), *known = new_map(job);
    FOR_VALUES (item, found) {
        size_t mark = pool_mark(job);
        json_t *block = at(item, "problem") ? refused_block(job, "", text_at(item, "problem"))
                                            : read_statblock(job, at(item, "monster"), known);
        if (block)
            set(job, block, "line", at(item, "line"));
        add(job, blocks, block);
        release_to(job, mark);
        if (json_array_size(blocks) > MOST_BLOCKS)
            return;
    }
}

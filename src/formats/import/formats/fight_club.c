/* The compendiums of Fight Club 5 and Game Master 5. Of what they hold, only the monsters are read. */
#include <expat.h>
#include <string.h>

#include "engine/base/names.h"
#include "engine/base/writer.h"
#include "engine/content/content.h"
#include "engine/content/words.h"
#include "formats/import/formats/values.h"

/* A monster is gathered as a map from each tag to the list of its texts. The elements that hold features are
 * maps of the same kind, kept in their order under "features". */
typedef struct {
    Job *job;
    XML_Parser parser;
    json_t *blocks, *monster, *feature;
    int depth; /* within the monster */
    size_t mark;
    Writer text;
} Gathering;

static const char *section_of(Job *job, const char *tag)
{
    static const char *const sections[][2] = {{"^trait$", "traits"},
                                              {"^action$", "actions"},
                                              {"^bonus$", "bonus_actions"},
                                              {"^reaction$", "reactions"},
                                              {"^legendary$", "legendary_actions"},
                                              {"^mythic$", "mythic_actions"},
                                              {"^lair$", "lair_actions"}};
    return first_meaning(job, tag, sections, COUNT_OF(sections));
}

static const char *field(Job *job, const json_t *element, const char *tag)
{
    return words_of(job, at(element, tag), ", ");
}

static const char *name_with_limit(Job *job, const json_t *feature)
{
    static const Rewrite limits[] = {{"^D6$", "Recharge 6"},
                                     {"^D([1-5])$", "Recharge $1-6"},
                                     {"^SHORT$", "Recharges after a Short or Long Rest"},
                                     {"^LONG$", "1/Day"}};
    const char *name = field(job, feature, "name");
    if (has(job, name, "recharge|\\d ?/ ?\\w"))
        return name;
    const char *limit = rewritten(job, field(job, feature, "recharge"), limits, COUNT_OF(limits));
    return text_from(job, "%s%s", name, in_parentheses(job, limit));
}

static bool is_cantrip(const char *name)
{
    FeatureRef spell = find_shared(&builtin_content, KIND_SPELL, name_key(name));
    return spell && content_feature(&builtin_content, spell)->spell.level == 0;
}

/* Some compendiums keep a caster's list out of its trait. A spell's own level says which slots can cast it,
 * so each line of slots is given one spell, and the last the rest. */
static const char *spell_list(Job *job, const json_t *monster, const json_t *block)
{
    json_t *spells = split(job, field(job, monster, "spells"), ","), *lines = new_list(job);
    json_t *slots = split(job, replaced(job, field(job, monster, "slots"), "[0, ]*,[0, ]*$", ""), ",");
    json_t *cantrips = new_list(job), *others = new_list(job);
    FOR_VALUES (spell, spells)
        add(job, is_cantrip(text_at(spell, "")) ? cantrips : others, spell);
    if (at(cantrips, "0"))
        add_text_to(job, lines, text_from(job, "Cantrips (at will): %s", joined(job, cantrips, ", ")));
    FOR_VALUES (count, slots) {
        bool is_last = count_index + 1 == json_array_size(slots);
        if (!number_at(count, ""))
            continue;
        if (!at(others, "0")) {
            note_on(job, block, "its spell slots from level %zu up are left out, as it lists too few spells",
                    count_index + 1);
            break;
        }
        add_text_to(job, lines,
                    text_from(job, "Level %zu (%d slots): %s", count_index + 1, number_at(count, ""),
                              is_last ? joined(job, others, ", ") : text_at(others, "0")));
        json_array_remove(others, 0);
    }
    return joined(job, lines, "\n");
}

static void note_unused_spells(Job *job, const json_t *monster, const json_t *block)
{
    json_t *texts = new_list(job), *unused = new_list(job);
    json_t *spells = split(job, field(job, monster, "spells"), ",");
    FOR_VALUES (entry, at(block, "entries"))
        add(job, texts, at(entry, "text"));
    const char *all = replaced(job, joined(job, texts, " "), "(\\w+)|\\W", "\\L$1");
    FOR_VALUES (spell, spells) {
        if (!strstr(all, replaced(job, text_at(spell, ""), "(\\w+)|\\W", "\\L$1")))
            add(job, unused, spell);
    }
    if (at(unused, "0"))
        note_on(job, block, "no feature says how it casts these spells, so they are left out: %s",
                joined(job, unused, ", "));
}

/* Within the Legendary Actions, a heading starts each further section. */
static const char *section_under(Job *job, const char *heading)
{
    static const char *const headings[][2] = {{"^lair actions$", "lair_actions"},
                                              {"^mythic actions$", "mythic_actions"},
                                              {"^regional effects$", "regional"}};
    return first_meaning(job, heading, headings, COUNT_OF(headings));
}

static void read_features(Job *job, const json_t *monster, json_t *block)
{
    const char *heading = NULL;
    bool has_regional = false;
    FOR_VALUES (feature, at(monster, "features")) {
        const char *section = text_at(feature, "section"), *name = name_with_limit(job, feature);
        const char *text = joined(job, at(feature, "text"), "\n");
        if (strcmp(section, "legendary_actions") == 0 || strcmp(section, "lair_actions") == 0) {
            if (section_under(job, name)) {
                heading = section_under(job, name);
                name = "";
            }
            section = heading ? heading : section;
        }
        has_regional |= strcmp(section, "regional") == 0;
        if (strcmp(section, "regional") == 0 ||
            has(job, name, "^(?:source|treasure|habitat|proficiency bonus)$"))
            continue;
        if (has(job, name, "^spellcasting") && has(job, text, "spells[^.:]*:\\s*$") && at(monster, "slots"))
            text = text_from(job, "%s\n%s", text, spell_list(job, monster, block));
        /* The rolls have no reach or type of damage, so they can only be reported. */
        if (!*text && at(feature, "attack"))
            text = text_from(job, "Attack roll and damage: %s", field(job, feature, "attack"));
        add_listed(job, block, section, name, text);
    }
    if (has_regional)
        note_on(job, block, "its regional effects are left out");
    note_unused_spells(job, monster, block);
}

static json_t *read_monster(Job *job, const json_t *monster)
{
    static const char *const texts[][2] = {{"name", "name"},
                                           {"ac", "ac"},
                                           {"hp", "hp"},
                                           {"speed", "speed"},
                                           {"init", "initiative"},
                                           {"cr", "cr"},
                                           {"save", "saves"},
                                           {"skill", "skills"},
                                           {"senses", "senses"},
                                           {"resist", "resistances"},
                                           {"vulnerable", "vulnerabilities"},
                                           {"immune", "immunities"},
                                           {"conditionImmune", "condition_immunities"}};
    json_t *block = new_map(job);
    set(job, block, "line", at(monster, "line"));
    for (int i = 0; i < COUNT_OF(texts); i++)
        set_text(job, block, texts[i][1], field(job, monster, texts[i][0]));
    for (int i = 0; i < ability_words.count; i++)
        set_score(job, block, i, at(at(monster, ability_words.words[i]), "0"));
    set_text(
        job, block, "kind",
        text_from(job, "%s %s", size_named(job, field(job, monster, "size")), field(job, monster, "type")));
    if (number_at(monster, "passive.0") && !has(job, text_at(block, "senses"), "passive"))
        set_text(job, block, "senses",
                 text_from(job, "%s, passive Perception %d", text_at(block, "senses"),
                           number_at(monster, "passive.0")));
    read_features(job, monster, block);
    note_other_fields(
        job, block, monster,
        "^(?:line|features|name|sortname|ancestry|npc|size|type|alignment|ac|hp|speed|init|str|dex|con|"
        "int|wis|cha|save|skill|resist|vulnerable|immune|conditionImmune|senses|passive|languages|cr|"
        "spells|slots|description|environment|source|slug|image|token)$");
    return block;
}

static void start_feature(Gathering *gathering, const char *section, const XML_Char **attributes)
{
    Job *job = gathering->job;
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], "category") == 0 && section_of(job, attributes[1]))
            section = section_of(job, attributes[1]);
    }
    gathering->feature = new_map(job);
    set_text(job, gathering->feature, "section", section);
    add(job, list_at(job, gathering->monster, "features"), gathering->feature);
}

static void XMLCALL start_element(void *context, const XML_Char *tag, const XML_Char **attributes)
{
    Gathering *gathering = context;
    Job *job = gathering->job;
    if (gathering->monster) {
        gathering->depth++;
        if (gathering->depth == 1 && section_of(job, tag))
            start_feature(gathering, section_of(job, tag), attributes);
    } else if (strcmp(tag, "monster") == 0 && json_array_size(gathering->blocks) <= MOST_BLOCKS) {
        gathering->mark = pool_mark(job);
        gathering->monster = new_map(job);
        set_number(job, gathering->monster, "line", (int)XML_GetCurrentLineNumber(gathering->parser));
    }
}

static void XMLCALL take_text(void *context, const XML_Char *text, int length)
{
    Gathering *gathering = context;
    if (gathering->depth > 0)
        write_text(&gathering->text, "%.*s", length, text);
}

/* Markup deeper down, such as <b> within a text, leaves its words to the element around it. */
static void XMLCALL end_element(void *context, const XML_Char *tag)
{
    Gathering *gathering = context;
    Job *job = gathering->job;
    if (!gathering->monster)
        return;
    if (gathering->depth == 0) {
        add(job, gathering->blocks, read_monster(job, gathering->monster));
        release_to(job, gathering->mark);
        gathering->monster = NULL;
        return;
    }
    int depth = gathering->depth--;
    if (depth > (gathering->feature ? 2 : 1))
        return;
    json_t *holder = gathering->feature ? gathering->feature : gathering->monster;
    const char *text = gathering->text.length ? gathering->text.text : "";
    text = replaced(job, text, "^\\s+|(?<!\\s)\\s++$", "");
    if (*text)
        add_text_to(job, list_at(job, holder, gathering->feature && depth == 1 ? "text" : tag), text);
    gathering->text.length = 0;
    if (depth == 1)
        gathering->feature = NULL;
}

bool read_fight_club(Job *job, const char *xml, json_t *blocks, fray_error *error)
{
    static const XML_Memory_Handling_Suite memory = {allocate, reallocate, deallocate};
    /* The text has been decoded, whatever its declaration says. */
    Gathering gathering = {
        .job = job, .parser = XML_ParserCreate_MM("UTF-8", &memory, NULL), .blocks = blocks};
    if (!gathering.parser)
        return out_of_memory(error);
    XML_SetUserData(gathering.parser, &gathering);
    XML_SetElementHandler(gathering.parser, start_element, end_element);
    XML_SetCharacterDataHandler(gathering.parser, take_text);
    xml += strspn(xml, " \t\r\n");
    bool parsed = XML_Parse(gathering.parser, xml, (int)strlen(xml), true) == XML_STATUS_OK;
    enum XML_Error problem = XML_GetErrorCode(gathering.parser);
    job->out_of_memory |= gathering.text.failed || problem == XML_ERROR_NO_MEMORY;
    if (!parsed)
        bad_input(error, "%s:%d:%d: this is not whole XML: %s", job->name,
                  (int)XML_GetCurrentLineNumber(gathering.parser),
                  (int)XML_GetCurrentColumnNumber(gathering.parser) + 1, XML_ErrorString(problem));
    XML_ParserFree(gathering.parser);
    deallocate(gathering.text.text);
    if (parsed && !at(blocks, "0"))
        return bad_input(error, "%s: this Fight Club 5 compendium has no monsters, and fray reads only those",
                         job->name);
    return parsed;
}

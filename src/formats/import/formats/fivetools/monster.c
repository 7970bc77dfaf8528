/* A monster of 5etools as the block that its site prints. */
#include <string.h>

#include "formats/import/formats/fivetools/fivetools.h"

/* A hidden spell, like a hidden list, is one that the sentence before it has named. */
static void add_spell_line(Job *job, json_t *lines, const char *label, const json_t *spells)
{
    json_t *shown = new_list(job);
    FOR_VALUES (spell, spells) {
        if (!number_at(spell, "hidden"))
            add_text_to(job, shown, entries_text(job, spell));
    }
    if (at(shown, "0"))
        add_text_to(job, lines, text_from(job, "%s: %s", label, joined(job, shown, ", ")));
}

static const char *level_label(Job *job, const char *level, const json_t *list)
{
    if (!number_in(level))
        return "Cantrips (at will)";
    /* A warlock's spells of several levels share the slots of the highest. */
    return text_from(job, "Level %d (%d slots)", number_in(level), number_at(list, "slots"));
}

static const char *spellcasting_text(Job *job, const json_t *casting)
{
    /* A list with a count, such as "2" or "2e" for twice each, puts it for the # in its label. */
    static const char *const labels[][2] = {{"constant", "Constant"},
                                            {"will", "At will"},
                                            {"daily", "#/day"},
                                            {"restLong", "#/long rest"},
                                            {"rest", "#/rest"},
                                            {"weekly", "#/week"},
                                            {"monthly", "#/month"},
                                            {"yearly", "#/year"},
                                            {"recharge", "Recharge #"},
                                            {"charges", "# charges"},
                                            {"legendary", "# legendary actions"},
                                            {"ritual", "Rituals"}};
    const char *key;
    json_t *list, *lines = new_list(job);
    add_text_to(job, lines, entries_text(job, at(casting, "headerEntries")));
    for (int i = 0; i < COUNT_OF(labels); i++) {
        json_t *group = lists(at(casting, "hidden"), labels[i][0]) ? NULL : at(casting, labels[i][0]);
        add_spell_line(job, lines, labels[i][1], group);
        json_object_foreach (group, key, list) {
            const char *label = replaced(job, labels[i][1], "#", text_from(job, "%d", number_in(key)));
            add_spell_line(job, lines, text_from(job, "%s%s", label, strchr(key, 'e') ? " each" : ""), list);
        }
    }
    json_t *levels = lists(at(casting, "hidden"), "spells") ? NULL : at(casting, "spells");
    json_object_foreach (levels, key, list)
        add_spell_line(job, lines, level_label(job, key, list), at(list, "spells"));
    add_text_to(job, lines, entries_text(job, at(casting, "footerEntries")));
    return joined(job, lines, "\n");
}

static void read_section(Job *job, const json_t *monster, json_t *block, const char *key, const char *section)
{
    FOR_VALUES (feature, at(monster, key)) {
        const json_t *body = at(feature, "entries") ? at(feature, "entries") : feature;
        add_listed(job, block, section, line_at(job, feature, "name"), entries_text(job, body));
    }
    FOR_VALUES (casting, at(monster, "spellcasting")) {
        const char *place =
            find(job, text_at(casting, "displayAs"), "(?-i)^(?:action|bonus|reaction|legendary|mythic)$")
                .group[0];
        if (strcmp(*place ? place : "trait", key) == 0)
            add_listed(job, block, section, line_at(job, casting, "name"), spellcasting_text(job, casting));
    }
}

static void read_features(Job *job, const json_t *monster, json_t *block)
{
    static const char *const sections[][2] = {{"trait", "traits"},
                                              {"action", "actions"},
                                              {"bonus", "bonus_actions"},
                                              {"reaction", "reactions"},
                                              {"legendary", "legendary_actions"},
                                              {"mythic", "mythic_actions"}};
    /* What stands over a section is a rule too, such as a number of Reactions in a round. */
    static const char *const headers[][2] = {{"actionHeader", "Actions"},      {"actionNote", "Actions"},
                                             {"bonusHeader", "Bonus Actions"}, {"bonusNote", "Bonus Actions"},
                                             {"reactionHeader", "Reactions"},  {"reactionNote", "Reactions"}};
    for (int i = 0; i < COUNT_OF(headers); i++) {
        if (at(monster, headers[i][0]))
            add_listed(job, block, "traits", headers[i][1], entries_text(job, at(monster, headers[i][0])));
    }
    int uses = at(monster, "legendaryActions") ? number_at(monster, "legendaryActions") : 3;
    const char *header = plain_text(job, entries_text(job, at(monster, "legendaryHeader")));
    if (!*header && at(monster, "legendaryActionsLair"))
        header = text_from(job, "Uses: %d (%d in Lair)", uses, number_at(monster, "legendaryActionsLair"));
    set_text(job, block, "legendary", *header ? header : text_from(job, "Uses: %d", uses));
    for (int i = 0; i < COUNT_OF(sections); i++)
        read_section(job, monster, block, sections[i][0], sections[i][1]);
}

static void read_lair(Job *job, Library *library, const json_t *monster, json_t *block)
{
    const json_t *reference = at(monster, "legendaryGroup");
    if (!reference)
        return;
    Copy group = {
        .job = job, .library = library, .monster = look_up(job, library, "legendaryGroup", reference)};
    if (!group.monster || !resolve_copy(&group, "legendaryGroup") ||
        !afford(&group, json_dumpb(group.monster, NULL, 0, 0))) {
        note_on(job, block, "its lair is left out, since the file has no whole legendaryGroup \"%s\"",
                words_at(job, reference, "name"));
        return;
    }
    add_listed(job, block, "lair_actions", "", entries_text(job, at(group.monster, "lairActions")));
    if (at(group.monster, "regionalEffects"))
        note_on(job, block, "its regional effects are left out");
}

static json_t *read_monster(Job *job, Library *library, json_t *original)
{
    const char *name = line_at(job, original, "name");
    Copy copy = {.job = job, .library = library, .monster = original};
    if (!resolve_copy(&copy, "monster"))
        return refused_block(job, name, copy.problem);
    const json_t *monster = copy.monster;
    json_t *block = new_map(job);
    set_text(job, block, "name", name);
    read_5etools_top(job, monster, block);
    read_features(job, monster, block);
    read_lair(job, library, monster, block);
    if (at(monster, "variant") || at(monster, "_versions"))
        note_on(job, block, "its variants are left out");
    note_other_fields(
        job, block, monster,
        "^(?:name|size|type|ac|hp|speed|str|dex|con|int|wis|cha|save|skill|senses|passive|cr|initiative|gear|"
        "resist|"
        "immune|vulnerable|conditionImmune|spellcasting|trait|(?:action|bonus|reaction|legendary|mythic)"
        "(?:Header|Note|Group|Actions|ActionsLair)?|variant|_versions|"
        /* These only describe it, or help the site to find and show it. */
        "languages|environment|treasure|page|alias|group|level|familiar|shortName|reprintedAs|soundClip|"
        "altArt|"
        "attachedItems|pbNote|sizeNote|uniqueId|(?:alignment|srd|basicRules|has|is|token|foundry|fluff|"
        "dragon|summon|"
        "conditionInflict|savingThrowForced)\\w*)$|Tags|Sources?$");
    return block;
}

static bool is_monster(const json_t *value)
{
    return at(value, "_copy") || at(value, "hp.average") || at(value, "hp.special");
}

bool is_5etools(const json_t *root)
{
    const json_t *first = json_is_array(root) ? at(root, "0") : root;
    return json_is_array(at(first, "monster")) || is_monster(first);
}

/* A file, one monster, or a list of either. */
void read_5etools(Job *job, json_t *root, json_t *blocks)
{
    Library library = {.things = new_map(job)};
    json_t *files = as_list(job, root), *monsters = new_list(job);
    FOR_VALUES (file, files) {
        json_array_extend(monsters, is_monster(file) ? as_list(job, file) : at(file, "monster"));
        shelve(job, &library, "monsterTemplate", at(file, "monsterTemplate"));
        shelve(job, &library, "legendaryGroup", at(file, "legendaryGroup"));
    }
    shelve(job, &library, "monster", monsters);
    FOR_VALUES (monster, monsters) {
        size_t mark = pool_mark(job);
        add(job, blocks, read_monster(job, &library, monster));
        release_to(job, mark);
        if (json_array_size(blocks) > MOST_BLOCKS)
            return;
    }
}

/* A monster of 5etools as the block that its site prints. */
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/fivetools/fivetools.h"

static const char *line_at(Job *job, const json_t *value, const char *path)
{
    return entries_line(job, at(value, path));
}

static const char *kind_text(Job *job, const json_t *monster)
{
    json_t *sizes = as_list(job, at(monster, "size")), *names = new_list(job), *tags = new_list(job);
    const json_t *kind = at(monster, "type"), *type = at(kind, "type") ? at(kind, "type") : kind;
    /* Books print the larger first. */
    for (size_t i = json_array_size(sizes); i-- > 0;)
        add_text_to(job, names, size_named(job, text_at(json_array_get(sizes, i), "")));
    FOR_VALUES (tag, at(kind, "tags"))
        add_text_to(job, tags, line_at(job, tag, at(tag, "tag") ? "tag" : ""));
    return text_from(
        job, "%s %s%s (%s)", joined(job, names, " or "), at(kind, "swarmSize") ? "swarm of " : "",
        words_of(job, at(type, "choose") ? at(type, "choose") : type, " or "), joined(job, tags, ", "));
}

static const char *armor_class_text(Job *job, const json_t *monster)
{
    json_t *classes = as_list(job, at(monster, "ac")), *parts = new_list(job);
    FOR_VALUES (armor, classes) {
        if (!at(armor, "ac"))
            add_text_to(job, parts, line_at(job, armor, at(armor, "special") ? "special" : ""));
        else
            add_text_to(job, parts,
                        text_from(job, "%d%s%s%s", number_at(armor, "ac"),
                                  in_parentheses(job, line_at(job, armor, "from")),
                                  at(armor, "condition") ? " " : "", line_at(job, armor, "condition")));
    }
    return joined(job, parts, ", ");
}

static const char *pace_text(Job *job, const char *mode, const json_t *pace)
{
    return text_from(job, "%s %d ft.%s%s", mode, number_at(pace, at(pace, "number") ? "number" : ""),
                     at(pace, "condition") ? " " : "", line_at(job, pace, "condition"));
}

static const char *speed_text(Job *job, const json_t *speed)
{
    static const char *const modes[] = {"walk", "burrow", "climb", "fly", "swim"};
    if (!json_is_object(speed))
        return entries_line(job, speed);
    json_t *parts = new_list(job);
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const json_t *pace = at(speed, modes[i]);
        if (pace && !json_is_false(pace)) /* true is as fast as it walks */
            add_text_to(job, parts, pace_text(job, modes[i], json_is_true(pace) ? at(speed, "walk") : pace));
        FOR_VALUES (other, at(at(speed, "alternate"), modes[i]))
            add_text_to(job, parts, pace_text(job, modes[i], other));
    }
    if (at(speed, "choose"))
        add_text_to(job, parts,
                    text_from(job, "%s %d ft.", words_of(job, at(speed, "choose.from"), " or "),
                              number_at(speed, "choose.amount")));
    return text_from(job, "%s%s", joined(job, parts, ", "), number_at(speed, "canHover") ? " (hover)" : "");
}

static void read_challenge(Job *job, const json_t *monster, json_t *block)
{
    const json_t *cr = at(monster, "cr");
    const char *text = rating_of(job, monster);
    if (at(cr, "xp"))
        text = text_from(job, "%s (XP %d)", text, number_at(cr, "xp"));
    if (at(cr, "xpLair"))
        text = text_from(job, "%s (%d in lair)", text, number_at(cr, "xpLair"));
    if (at(cr, "lair") || at(cr, "coven"))
        text = text_from(job, "%s, or CR %s%s", text, line_at(job, cr, at(cr, "lair") ? "lair" : "coven"),
                         at(cr, "lair") ? " when in its lair" : " in a coven");
    set_text(job, block, "cr", text);
}

static void read_initiative(Job *job, const json_t *monster, json_t *block)
{
    const json_t *initiative = at(monster, "initiative");
    const json_t *bonus = json_is_number(initiative) ? initiative : at(initiative, "initiative");
    int times = clamp(number_at(initiative, "proficiency"), 0, 2);
    if (bonus)
        set_text(job, block, "initiative", words_of(job, bonus, ""));
    else if (times)
        set_text(job, block, "initiative",
                 text_from(job, "%+d",
                           fray_ability_modifier(number_at(monster, "dex")) +
                               times * proficiency_at_cr(job, rating_of(job, monster))));
    if (at(initiative, "advantageMode"))
        add_initiative_roll(job, block,
                            is_at(initiative, "advantageMode", "adv") ? "Advantage" : "Disadvantage");
}

static const char *bonuses_text(Job *job, json_t *bonuses)
{
    const char *key;
    json_t *value, *parts = new_list(job);
    json_object_foreach (bonuses, key, value) {
        if (!json_is_array(value))
            add_text_to(job, parts, text_from(job, "%s %s", key, entries_line(job, value)));
        FOR_VALUES (choice, value)
            add_text_to(job, parts, text_from(job, "one of (%s)", pairs_of(job, at(choice, "oneOf"))));
    }
    return joined(job, parts, ", ");
}

/* A word, or a group of them under `key`, with terms before and after. */
static const char *defense_text(Job *job, const json_t *item, const char *key)
{
    if (!at(item, key))
        return line_at(job, item, at(item, "special") ? "special" : "");
    json_t *words = new_list(job);
    FOR_VALUES (inner, at(item, key))
        add_text_to(job, words, defense_text(job, inner, key));
    const char *list = replaced(job, joined(job, words, ", "), "^(?|(.*,.*,)|([^,]*),)( [^,]*)$", "$1 and$2");
    return plain_text(
        job, text_from(job, "%s %s %s", line_at(job, item, "preNote"), list, line_at(job, item, "note")));
}

static void read_defenses(Job *job, const json_t *monster, json_t *block)
{
    static const struct {
        const char *key, *field, *name;
    } kinds[] = {{"resist", "resistances", "Resistance"},
                 {"vulnerable", "vulnerabilities", "Vulnerability"},
                 {"immune", "immunities", "Immunity"},
                 {"conditionImmune", "condition_immunities", "Immunity"}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        json_t *groups = new_list(job), *items = as_list(job, at(monster, kinds[i].key));
        FOR_VALUES (item, items) {
            const char *text = defense_text(job, item, kinds[i].key);
            /* In a printed line, unusual terms would seem to be about one word of the group. */
            bool is_group = json_array_size(at(item, kinds[i].key)) > 1;
            if (at(item, "preNote") || has(job, text_at(item, "note"),
                                           is_group ? "^(?!from|that|damage from)." : "^(?![(]|from|that)."))
                add_entry(job, block, "traits", text_from(job, "Conditional %s", kinds[i].name),
                          text_from(job, "%s to %s.", kinds[i].name, text));
            else
                add_text_to(job, groups, text);
        }
        set_text(job, block, kinds[i].field, joined(job, groups, "; "));
    }
}

static const char *gear_text(Job *job, const json_t *monster)
{
    json_t *names = new_list(job);
    FOR_VALUES (item, at(monster, "gear"))
        add_text_to(job, names, replaced(job, text_at(item, at(item, "item") ? "item" : ""), "\\|.*", ""));
    return plain_text(job, joined(job, names, ", "));
}

static const char *senses_text(Job *job, const json_t *monster)
{
    const char *senses = line_at(job, monster, "senses");
    if (!at(monster, "passive"))
        return senses;
    return text_from(job, "%s, passive Perception %s", senses, line_at(job, monster, "passive"));
}

static void read_top(Job *job, const json_t *monster, json_t *block)
{
    for (int i = 0; i < ability_words.count; i++)
        set_score(job, block, i, at(monster, ability_words.words[i]));
    set_text(job, block, "kind", kind_text(job, monster));
    set_text(job, block, "ac", armor_class_text(job, monster));
    set_text(job, block, "hp",
             text_from(job, "%s%s%s", line_at(job, monster, "hp.average"),
                       in_parentheses(job, line_at(job, monster, "hp.formula")),
                       line_at(job, monster, "hp.special")));
    set_text(job, block, "speed", speed_text(job, at(monster, "speed")));
    set_text(job, block, "saves", bonuses_text(job, at(monster, "save")));
    set_text(job, block, "skills", bonuses_text(job, at(monster, "skill")));
    set_text(job, block, "senses", senses_text(job, monster));
    set_text(job, block, "gear", gear_text(job, monster));
    read_challenge(job, monster, block);
    read_initiative(job, monster, block);
    read_defenses(job, monster, block);
}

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
        if (strcmp(at(casting, "displayAs") ? text_at(casting, "displayAs") : "trait", key) == 0)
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
    read_top(job, monster, block);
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

/* The fields at the top of a 5etools monster, as its site prints them. */
#include "engine/content/words.h"
#include "formats/import/formats/fivetools/fivetools.h"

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

void read_5etools_top(Job *job, const json_t *monster, json_t *block)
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

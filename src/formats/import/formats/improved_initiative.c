/* Improved Initiative's stat blocks, and the backups that hold them. */
#include "engine/content/words.h"
#include "formats/import/formats/values.h"

static const char *value_with_notes(Job *job, const json_t *field)
{
    return text_from(job, "%s%s", words_at(job, field, "Value"),
                     in_parentheses(job, words_at(job, field, "Notes")));
}

static const char *bonuses_of(Job *job, const json_t *list)
{
    json_t *bonuses = new_list(job);
    FOR_VALUES (bonus, list)
        add_text_to(job, bonuses,
                    text_from(job, "%s %+d", words_at(job, bonus, "Name"), number_at(bonus, "Modifier")));
    return joined(job, bonuses, ", ");
}

static void read_initiative(Job *job, const json_t *monster, json_t *block)
{
    int extra = number_at(monster, "InitiativeModifier");
    if (extra)
        set_text(job, block, "initiative",
                 text_from(job, "%+d", fray_ability_modifier(number_at(block, "abilities.dex")) + extra));
    if (number_at(monster, "InitiativeAdvantage") || is_at(monster, "InitiativeSpecialRoll", "advantage"))
        add_initiative_roll(job, block, "Advantage");
    else if (is_at(monster, "InitiativeSpecialRoll", "disadvantage"))
        add_initiative_roll(job, block, "Disadvantage");
    else if (is_at(monster, "InitiativeSpecialRoll", "take-ten"))
        note_on(job, block, "it rolls Initiative, and does not take 10");
}

static void read_features(Job *job, const json_t *monster, json_t *block)
{
    static const char *const sections[][2] = {{"Traits", "traits"},
                                              {"Actions", "actions"},
                                              {"BonusActions", "bonus_actions"},
                                              {"Reactions", "reactions"},
                                              {"LegendaryActions", "legendary_actions"},
                                              {"MythicActions", "mythic_actions"}};
    for (int i = 0; i < COUNT_OF(sections); i++) {
        FOR_VALUES (feature, at(monster, sections[i][0])) {
            const char *name = text_from(job, "%s%s", words_at(job, feature, "Name"),
                                         in_parentheses(job, words_at(job, feature, "Usage")));
            add_listed(job, block, sections[i][1], name, text_at(feature, "Content"));
        }
    }
}

json_t *read_improved_initiative(Job *job, const json_t *monster)
{
    static const char *const scores[] = {"Str", "Dex", "Con", "Int", "Wis", "Cha"};
    /* A list is often one printed line cut at its commas, as in "piercing", "and slashing from...". */
    static const char *const texts[][2] = {{"Name", "name"},
                                           {"Type", "kind"},
                                           {"Speed", "speed"},
                                           {"Senses", "senses"},
                                           {"DamageResistances", "resistances"},
                                           {"DamageVulnerabilities", "vulnerabilities"},
                                           {"DamageImmunities", "immunities"},
                                           {"ConditionImmunities", "condition_immunities"}};
    json_t *block = new_map(job);
    for (int i = 0; i < COUNT_OF(texts); i++)
        set_text(job, block, texts[i][1], words_of(job, at(monster, texts[i][0]), ", "));
    for (int i = 0; i < COUNT_OF(scores); i++)
        set_score(job, block, i, at(at(monster, "Abilities"), scores[i]));
    set_text(job, block, "ac", value_with_notes(job, at(monster, "AC")));
    set_text(job, block, "hp", value_with_notes(job, at(monster, "HP")));
    set_text(job, block, "saves", bonuses_of(job, at(monster, "Saves")));
    set_text(job, block, "skills", bonuses_of(job, at(monster, "Skills")));
    /* A player's character has its level where a monster has its Challenge Rating. */
    if (is_at(monster, "Player", "player"))
        note_on(job, block, "it is a player's character, and is read as a stat block with no class or level");
    else
        set_text(job, block, "cr", cr_text(job, at(monster, "Challenge")));
    read_initiative(job, monster, block);
    read_features(job, monster, block);
    note_other_fields(
        job, block, monster,
        "^(?:Id|Name|Path|Source|Type|HP|AC|Speed|Abilities|Initiative\\w+|Damage\\w+|Saves|Skills|"
        "ConditionImmunities|Senses|Languages|Challenge|Traits|(?:Bonus|Legendary|Mythic|Re)?Actions|"
        "Description|Player|ImageURL|Version|LastUpdateMs)$");
    return block;
}

/* A backup has a key for each thing that the app stores. Older ones hold each as JSON text. */
json_t *improved_initiative_backup(Job *job, json_t *root)
{
    const char *key;
    json_t *value, *monsters = new_list(job);
    bool has_encounters = false;
    json_object_foreach (root, key, value) {
        has_encounters |= has(job, key, "^(?:ImprovedInitiative\\.)?SavedEncounters\\.");
        if (!has(job, key, "^(?:ImprovedInitiative\\.)?(?:Creatures|P\\w+Characters)\\."))
            continue;
        json_t *stored = json_loads(text_at(value, ""), 0, NULL);
        stored = stored ? pooled(job, stored) : value;
        add(job, monsters, at(stored, "StatBlock") ? at(stored, "StatBlock") : stored);
    }
    if (!at(monsters, "0"))
        return NULL;
    if (has_encounters)
        add_text_to(job, job->notes, "the backup's saved encounters are not read");
    return monsters;
}

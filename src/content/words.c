#include "content/words.h"

#include <stdio.h>

#include "base/names.h"

VOCABULARY(size, "size", "tiny", "small", "medium", "large", "huge", "gargantuan");
VOCABULARY(type, "creature type", "aberration", "beast", "celestial", "construct", "dragon", "elemental",
           "fey", "fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead");
VOCABULARY(damage, "damage type", "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
           "piercing", "poison", "psychic", "radiant", "slashing", "thunder");
VOCABULARY(condition, "condition", "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled",
           "incapacitated", "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained",
           "stunned", "unconscious");
VOCABULARY(ability, "ability", "str", "dex", "con", "int", "wis", "cha");
VOCABULARY(skill, "skill", "acrobatics", "animal-handling", "arcana", "athletics", "deception", "history",
           "insight", "intimidation", "investigation", "medicine", "nature", "perception", "performance",
           "persuasion", "religion", "sleight-of-hand", "stealth", "survival");
VOCABULARY(mode, "kind of speed", "walk", "fly", "swim", "climb", "burrow");
VOCABULARY(sense, "sense", "darkvision", "blindsight", "tremorsense", "truesight");
VOCABULARY(light, "light level", "bright", "dim", "dark", "sunlight");
VOCABULARY(shape, "shape", "cone", "cube", "cylinder", "emanation", "line", "sphere", "patch");
VOCABULARY(cover, "cover", "none", "half", "three_quarters", "total");
VOCABULARY(edge, "edge", "straight", "advantage", "disadvantage");
VOCABULARY(kind, "kind of feature", "trait", "action", "bonus_action", "reaction", "legendary_action",
           "spell", "condition", "terrain");
VOCABULARY(support, "level of support", "full", "partial", "none", "no_combat_effect");
VOCABULARY(cost, "cost", "usual", "action", "bonus", "reaction", "legendary", "interaction", "attack",
           "free");
VOCABULARY(attack, "kind of attack", "none", "melee", "ranged", "melee_or_ranged");
VOCABULARY(aim, "kind of target", "self", "other", "any", "point");
VOCABULARY(needs, "need", "nothing", "skill", "plan");
VOCABULARY(roll, "kind of roll", "attack", "attacked", "save", "check", "initiative", "death_save",
           "concentration", "damage");
VOCABULARY(rule, "rule", "no_actions", "no_bonus_actions", "no_reactions", "action_or_bonus",
           "action_or_move", "speed_zero", "speed_halved", "no_sight", "no_healing", "no_temp_hp",
           "no_teleport", "never_provokes", "never_provokes_flying", "evasion", "shares_spaces",
           "stops_in_spaces", "fits_any_gap", "passes_through", "climbs_ceilings", "burrows_rock",
           "drags_freely", "ignores_difficult_terrain", "jumps_by_dex", "jumps_without_run",
           "sees_in_magical_darkness", "cannot_harm_source", "cannot_approach_source");
VOCABULARY(moment, "moment", "start", "turn_start", "turn_end", "source_turn_start", "source_turn_end",
           "other_turn_start", "other_turn_end", "hit", "hits", "attacked", "attacks", "taking_damage",
           "damaged", "deals_damage", "dropping", "dies", "healed", "fails_save", "checks", "steps",
           "enters");
VOCABULARY(until, "duration", "ended", "this_turn_ends", "source_turn_start", "source_turn_end",
           "target_turn_start", "target_turn_end");
VOCABULARY(variable, "quantity", "str", "dex", "con", "int", "wis", "cha", "proficiency", "level",
           "exhaustion", "speed", "damage", "dealt");
VOCABULARY(role, "role", "target", "self", "source");
VOCABULARY(obscured, "degree of obscurity", "not", "lightly", "heavily");
VOCABULARY(cue, "cue", "in_range", "moves", "attacks", "ends_turn");

Ability ability_of_skill(int skill)
{
    static const Ability abilities[SKILLS] = {DEX, WIS, INT, STR, CHA, INT, WIS, CHA, INT,
                                              WIS, INT, WIS, CHA, CHA, INT, DEX, DEX, WIS};
    return abilities[skill];
}

int find_word(const Vocabulary *vocabulary, const char *word)
{
    for (int i = 0; i < vocabulary->count; i++) {
        if (same_name(vocabulary->words[i], word))
            return i;
    }
    return -1;
}

void explain_unknown_word(const Vocabulary *vocabulary, const char *word, char *message, size_t size)
{
    Suggestion suggestion;
    suggestion_start(&suggestion, word);
    for (int i = 0; i < vocabulary->count; i++)
        suggestion_offer(&suggestion, vocabulary->words[i]);
    size_t length = (size_t)snprintf(message, size, "no %s named \"%s\"%s", vocabulary->what, word,
                                     suggestion_hint(&suggestion));
    for (int i = 0; !suggestion.best && i < vocabulary->count && length < size; i++)
        length += (size_t)snprintf(message + length, size - length, "%s%s",
                                   i ? ", " : "; use one of: ", vocabulary->words[i]);
}

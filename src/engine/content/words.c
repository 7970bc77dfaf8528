#include "engine/content/words.h"

#include <stdio.h>

#include "engine/base/names.h"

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
VOCABULARY(shape, "shape", "cone", "cube", "cylinder", "emanation", "line", "sphere", "square", "wall",
           "ring", "patch");
VOCABULARY(cover, "cover", "none", "half", "three_quarters", "total");
VOCABULARY(edge, "edge", "straight", "advantage", "disadvantage");
VOCABULARY(kind, "kind of feature", "trait", "action", "bonus_action", "reaction", "legendary_action",
           "lair_action", "spell", "condition", "terrain", "weapon", "armor");
VOCABULARY(support, "level of support", "full", "partial", "none", "no_combat_effect");
VOCABULARY(cost, "cost", "usual", "action", "bonus", "reaction", "legendary", "interaction", "attack", "slot",
           "magic", "lair", "free");
VOCABULARY(attack, "kind of attack", "none", "melee", "ranged", "melee_or_ranged");
VOCABULARY(aim, "kind of target", "self", "other", "any", "point", "cause");
VOCABULARY(needs, "need", "nothing", "skill", "plan", "weapon", "proficiency");
VOCABULARY(roll, "kind of roll", "attack", "attacked", "save", "check", "initiative", "death_save",
           "concentration", "damage", "saved_against", "healing", "spell_dc", "spell_level", "range",
           "spared", "rerolls", "healed", "hit_dice", "duration", "jump");
static const char *const rule_list[] = {
#define RULE(name, word, share) #word,
#include "engine/content/rules.def"
};
const Vocabulary rule_words = {"rule", RULES, rule_list};
VOCABULARY_FOR(MomentSet, moment, "moment", "start", "turn_start", "turn_end", "source_turn_start",
               "source_turn_end", "hit", "hits", "attacked", "attacks", "taking_damage", "damaged",
               "deals_damage", "dropping", "dies", "healed", "fails_save", "checks", "steps", "enters",
               "targeted", "hitting", "struck", "fails_roll", "casting", "casts", "falling", "moved", "slain",
               "aiming", "uses", "saves", "rolls_damage", "rolls_dice", "pushed");
VOCABULARY(whose, "owner of a moment", "own", "others", "anyone");
VOCABULARY(until, "duration", "ended", "this_turn_ends", "source_turn_start", "source_turn_end",
           "target_turn_start", "target_turn_end");
VOCABULARY(variable, "quantity", "str", "dex", "con", "int", "wis", "cha", "proficiency", "level",
           "exhaustion", "speed", "damage", "dealt", "spell_mod", "spell_dc", "spell_attack", "slot",
           "upcast", "tier", "count", "hp", "max_hp", "missing_hp", "attack_mod", "round", "str_score",
           "armor_ac", "dex_score", "height", "healing", "left", "class_level", "shunted");
VOCABULARY(role, "role", "target", "self", "source", "other");
VOCABULARY(obscured, "degree of obscurity", "not", "lightly", "heavily");
VOCABULARY(component, "component", "v", "s", "m");
VOCABULARY(school, "school", "abjuration", "conjuration", "divination", "enchantment", "evocation",
           "illusion", "necromancy", "transmutation");
VOCABULARY(class, "class", "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger",
           "rogue", "sorcerer", "warlock", "wizard");
VOCABULARY(choose, "way to choose", "no", "foes", "allies");
VOCABULARY(property, "property", "simple", "martial", "ammunition", "finesse", "heavy", "light", "loading",
           "reach", "thrown", "two_handed", "versatile", "medium", "shield", "metal", "melee", "ranged",
           "one_hand_if_mounted", "magic", "silvered", "adamantine", "cold_iron", "focus", "returning",
           "off_style");
VOCABULARY(handling, "way to handle a weapon", "draw", "stow", "drop", "pick_up");
VOCABULARY(barring, "thing to block", "entry", "exit", "effects", "missiles", "melee", "spells", "sight",
           "teleport", "teleport_unless_saved", "teleport_in", "spells_out", "teleport_in_unless_saved",
           "rays", "doors", "locks", "fog", "light");
VOCABULARY(compulsion, "compulsion", "flee", "retreat", "recoil", "approach", "beeline", "march", "wander",
           "lash_out", "rampage", "dodge");
VOCABULARY(resource, "part of a turn", "action", "bonus", "reaction", "movement");
VOCABULARY(around, "centre", "self", "target", "zone");
VOCABULARY(recovery, "kind of rest", "long", "short", "one", "never");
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
    if (suggestion.best)
        return;
    for (int i = 0; i < vocabulary->count && length < size; i++) {
        const char *before = i ? ", " : "; use one of: ";
        length += (size_t)snprintf(message + length, size - length, "%s%s", before, vocabulary->words[i]);
    }
}

/* The numbers that Foundry shows on an actor's sheet, written where Foundry keeps them. */
#include <math.h>
#include <string.h>

#include "engine/content/words.h"
#include "formats/import/formats/foundry/foundry.h"

enum { HIGHEST_LEVEL = 20, HIGHEST_CR = 30, OLD_ALERT_BONUS = 5, OBSERVANT_BONUS = 5 };

static void put_number(const Actor *actor, json_t *map, const char *path, int number)
{
    set_path(actor->job, map, path, new_number(actor->job, number));
}

static void note_unread(const Actor *actor, const char *field)
{
    const char *terms = take_unread(actor);
    if (*terms)
        note_on(actor->job, actor->root, "\"%s\" is left out of its %s", terms, field);
}

static bool has_flag(const Actor *actor, const char *flag)
{
    return number_at(at(actor->root, "flags.dnd5e"), flag);
}

int actor_modifier(const Actor *actor, const char *ability)
{
    const json_t *score = at(json_object_get(at(actor->system, "abilities"), ability), "value");
    return score ? clamp(number_at(score, ""), 0, 1000) / 2 - 5 : 0;
}

/* In the order of the skills' names. */
static const char *const skill_codes[] = {"acr", "ani", "arc", "ath", "dec", "his", "ins", "itm", "inv",
                                          "med", "nat", "prc", "prf", "per", "rel", "slt", "ste", "sur"};

const char *skill_of_code(const char *code)
{
    for (int i = 0; i < COUNT_OF(skill_codes); i++) {
        if (strcmp(skill_codes[i], code) == 0)
            return skill_words.words[i];
    }
    return NULL;
}

const char *size_of_actor(const Actor *actor)
{
    static const char *const sizes[][2] = {{"^tiny", "tiny"},  {"^sm", "small"},
                                           {"^med", "medium"}, {"^(?:lg|large)", "large"},
                                           {"^huge", "huge"},  {"^g", "gargantuan"}};
    const char *size =
        first_meaning(actor->job, text_at(actor->system, "traits.size"), sizes, COUNT_OF(sizes));
    return size ? size : "";
}

int feet_of(double distance, const char *units)
{
    const double metres_per_square = 1.5, feet_per_mile = 5280, farthest = 1e6;
    if (strcmp(units, "m") == 0 || strcmp(units, "km") == 0)
        distance = round(distance * (*units == 'k' ? 1000 : 1) / metres_per_square) * 5;
    if (strcmp(units, "mi") == 0)
        distance *= feet_per_mile;
    return (int)fmax(0, fmin(farthest, distance));
}

/* A ScaleValue holds a number, a distance or dice for each level at which it changes. */
static void derive_scales(const Actor *actor, const json_t *item, const char *id, int level)
{
    Job *job = actor->job;
    FOR_VALUES (step, at(item, "system.advancement")) {
        const json_t *scale = at(step, "configuration.scale"), *entry = NULL;
        for (int i = 0; scale && i <= level; i++) {
            const json_t *here = json_object_get(scale, text_from(job, "%d", i));
            entry = here ? here : entry;
        }
        if (!entry)
            continue;
        const char *name = text_at(step, "configuration.identifier");
        json_t *value = at(entry, "value");
        if (at(entry, "faces"))
            value = new_text(job, text_from(job, "%dd%d", max_of(1, number_at(entry, "number")),
                                            number_at(entry, "faces")));
        set(job, map_at(job, map_at(job, actor->system, "scale"), id),
            *name ? name : id_from(job, text_at(step, "title")), value);
    }
}

static void take_from_species(const Actor *actor, const json_t *species, const char *path)
{
    Job *job = actor->job;
    const char *key;
    json_t *value;
    json_object_foreach (at(at(species, "system"), path), key, value) {
        const char *own = text_from(job, "attributes.%s.%s", path, key);
        if (!json_is_null(value) && !json_is_object(value) && !number_at(actor->system, own) &&
            !*text_at(actor->system, own))
            set_path(job, actor->system, own, value);
    }
}

static void derive_modifiers(const Actor *actor)
{
    int rank = max_of(number_at(actor->system, "details.cr"), number_at(actor->system, "details.level"));
    int proficiency = 2 + (clamp(rank, 1, HIGHEST_CR) - 1) / 4;
    put_number(actor, actor->system, "prof", proficiency);
    put_number(actor, actor->system, "attributes.prof", proficiency);
    for (int i = 0; i < ability_words.count; i++)
        put_number(actor, actor->system, text_from(actor->job, "abilities.%s.mod", ability_words.words[i]),
                   actor_modifier(actor, ability_words.words[i]));
}

void derive_base(const Actor *actor)
{
    Job *job = actor->job;
    int level = 0;
    json_t *classes = new_map(job);
    set(job, actor->system, "classes", classes);
    FOR_VALUES (item, actor->items) {
        if (!is_at(item, "type", "class"))
            continue;
        const char *id = text_at(item, "system.identifier");
        int levels = clamp(number_at(item, "system.levels"), 0, HIGHEST_LEVEL);
        id = *id ? id : id_from(job, text_at(item, "name"));
        set_number(job, map_at(job, classes, id), "levels", levels);
        derive_scales(actor, item, id, levels);
        level += levels;
    }
    put_number(actor, actor->system, "details.level", level);
    FOR_VALUES (item, actor->items) {
        const char *id = text_at(item, "system.identifier");
        if (is_at(item, "type", "subclass"))
            derive_scales(actor, item, id,
                          number_at(at(classes, text_at(item, "system.classIdentifier")), "levels"));
        if (!is_at(item, "type", "race"))
            continue;
        derive_scales(actor, item, id, min_of(level, HIGHEST_LEVEL));
        take_from_species(actor, item, "movement");
        take_from_species(actor, item, "senses.ranges");
    }
    /* Only effects set these, and Foundry clears what an export holds of them. */
    json_object_del(at(actor->system, "attributes.ac"), "bonus");
    json_object_del(at(actor->system, "attributes.ac"), "min");
    json_object_del(at(actor->system, "attributes.ac"), "cover");
    derive_modifiers(actor);
}

/* `rank` may be a half. */
static int proficiency_times(const Actor *actor, const json_t *rank)
{
    double times = json_is_number(rank) ? json_number_value(rank) : number_at(rank, "");
    return (int)(fmax(0, fmin(2, times)) * number_at(actor->system, "prof"));
}

static void derive_saves_and_dcs(const Actor *actor)
{
    json_t *system = actor->system;
    int proficiency = number_at(system, "prof"), dc_bonus = total_at(actor, system, "bonuses.spell.dc");
    note_unread(actor, "DCs");
    for (int i = 0; i < ability_words.count; i++) {
        json_t *ability = at(at(system, "abilities"), ability_words.words[i]);
        int modifier = number_at(ability, "mod");
        if (has_flag(actor, "diamondSoul"))
            put_number(actor, ability, "proficient", 1);
        put_number(actor, ability, "dc", 8 + proficiency + modifier + dc_bonus);
        put_number(actor, ability, "attack", proficiency + modifier);
        put_number(actor, ability, "save.value",
                   modifier + proficiency_times(actor, at(ability, "proficient")) +
                       total_at(actor, ability, "bonuses.save") +
                       total_at(actor, system, "bonuses.abilities.save"));
    }
    note_unread(actor, "saving throws");
    int casting = actor_modifier(actor, text_at(system, "attributes.spellcasting"));
    put_number(actor, system, "attributes.spell.mod", casting);
    put_number(actor, system, "attributes.spellmod", casting);
    put_number(actor, system, "attributes.spell.attack", proficiency + casting);
    put_number(actor, system, "attributes.spell.dc", 8 + proficiency + casting + dc_bonus);
    put_number(actor, system, "attributes.spelldc", 8 + proficiency + casting + dc_bonus);
}

static int check_bonus(const Actor *actor, const char *ability)
{
    return total_at(actor, json_object_get(at(actor->system, "abilities"), ability), "bonuses.check") +
           total_at(actor, actor->system, "bonuses.abilities.check");
}

static void derive_checks(const Actor *actor)
{
    Job *job = actor->job;
    for (int i = 0; i < COUNT_OF(skill_codes); i++) {
        json_t *skill = map_at(job, map_at(job, actor->system, "skills"), skill_codes[i]);
        const char *usual = ability_words.words[ability_of_skill(i)];
        const char *ability = *text_at(skill, "ability") ? text_at(skill, "ability") : usual;
        int bonus = total_at(actor, skill, "bonuses.check") + check_bonus(actor, ability) +
                    total_at(actor, actor->system, "bonuses.abilities.skill") +
                    actor_modifier(actor, ability) - actor_modifier(actor, usual);
        int total = actor_modifier(actor, usual) + proficiency_times(actor, at(skill, "value")) + bonus;
        bool observes = has_flag(actor, "observantFeat") && has(job, skill_codes[i], "prc|inv");
        put_number(actor, skill, "mod", actor_modifier(actor, usual));
        put_number(actor, skill, "bonus", bonus);
        put_number(actor, skill, "total", total);
        put_number(actor, skill, "passive",
                   10 + total + total_at(actor, skill, "bonuses.passive") + (observes ? OBSERVANT_BONUS : 0));
    }
    note_unread(actor, "skills");
}

static bool has_rules_of_2024(const Actor *actor)
{
    FOR_VALUES (item, actor->items) {
        if (is_at(item, "type", "class"))
            return is_at(item, "system.source.rules", "2024");
    }
    return is_at(actor->system, "source.rules", "2024");
}

static void derive_initiative(const Actor *actor)
{
    json_t *initiative = map_at(actor->job, at(actor->system, "attributes"), "init");
    const char *ability = *text_at(initiative, "ability") ? text_at(initiative, "ability") : "dex";
    int proficiency = number_at(actor->system, "prof");
    int total = actor_modifier(actor, ability) + check_bonus(actor, ability) +
                total_at(actor, initiative, "bonus") + number_at(initiative, "extra");
    if (has_flag(actor, "initiativeAlert"))
        total += has_rules_of_2024(actor) ? proficiency : OLD_ALERT_BONUS;
    if (has_flag(actor, "jackOfAllTrades") && !has_rules_of_2024(actor))
        total += proficiency / 2;
    put_number(actor, initiative, "total", total);
    note_unread(actor, "Initiative");
}

/* The first that is equipped, as in Foundry. */
static const json_t *worn(const Actor *actor, const char *kinds)
{
    FOR_VALUES (item, actor->items) {
        if (is_at(item, "type", "equipment") && number_at(item, "system.equipped") &&
            has(actor->job, text_at(item, "system.type.value"), kinds))
            return item;
    }
    return NULL;
}

static int armor_value(const Actor *actor, const json_t *item)
{
    int magic = lacks_attunement(item) ? 0 : total_at(actor, item, "system.armor.magicalBonus");
    return number_at(item, "system.armor.value") + magic;
}

static bool has_armor_in_its_text(const Actor *actor)
{
    FOR_VALUES (item, actor->items) {
        if (has(actor->job, text_at(item, "system.description.value"), "armor.{0,12}\\(included in AC\\)"))
            return true;
    }
    return false;
}

static void derive_armor_class(const Actor *actor)
{
    static const char *const formulas[][2] = {
        {"^natural$", "@attributes.ac.flat"},
        {"^default$", "@attributes.ac.armor + @attributes.ac.dex"},
        {"^(?:mage|draconic)$", "13 + @abilities.dex.mod"},
        {"^unarmoredMonk$", "10 + @abilities.dex.mod + @abilities.wis.mod"},
        {"^unarmoredBarb$", "10 + @abilities.dex.mod + @abilities.con.mod"},
        {"^unarmoredBard$", "10 + @abilities.dex.mod + @abilities.cha.mod"}};
    Job *job = actor->job;
    json_t *ac = map_at(job, at(actor->system, "attributes"), "ac");
    const json_t *armor = worn(actor, "^(?:light|medium|heavy|natural)$"), *shield = worn(actor, "^shield$");
    const char *way = text_at(ac, "calc");
    if (!*way && !at(ac, "flat") && !at(ac, "value"))
        way = "default";
    if (strcmp(way, "default") == 0 && !armor && is_at(actor->root, "type", "npc") &&
        has_armor_in_its_text(actor))
        way = "mage";
    const char *formula = strcmp(way, "custom") == 0 ? text_at(ac, "formula")
                                                     : first_meaning(job, way, formulas, COUNT_OF(formulas));
    if (!formula) {
        if (*way && strcmp(way, "flat") != 0)
            note_on(job, actor->root,
                    "its Armor Class is the stored one, since fray does not know the way \"%s\"", way);
        set(job, ac, "value", at(ac, "flat"));
        return;
    }
    if ((armor && !at(armor, "system.armor.value")) || (shield && !at(shield, "system.armor.value"))) {
        note_on(job, actor->root, "its armor or its Shield has no AC in Foundry");
        if (is_at(actor->root, "type", "character")) {
            json_object_del(ac, "value");
            return;
        }
    }
    int dex = actor_modifier(actor, "dex");
    if (at(armor, "system.armor.dex"))
        dex = min_of(dex, number_at(armor, "system.armor.dex"));
    put_number(actor, ac, "dex", is_at(armor, "system.type.value", "heavy") ? 0 : dex);
    put_number(actor, ac, "armor", at(armor, "system.armor.value") ? armor_value(actor, armor) : 10);
    set(job, ac, "base", at(ac, "armor"));
    put_number(actor, ac, "shield", armor_value(actor, shield));
    int total = total_of(&(Use){.actor = actor}, formula) + number_at(ac, "shield") + number_at(ac, "cover") +
                total_at(actor, ac, "bonus");
    put_number(actor, ac, "value", max_of(total, total_at(actor, ac, "min")));
    note_unread(actor, "Armor Class");
}

/* What was rolled or taken for each level of a class. */
static int class_hit_points(const Actor *actor, const json_t *class)
{
    int total = 0;
    int die = number_in(find(actor->job, text_at(class, "system.hd.denomination"), "\\d{1,3}").group[0]);
    FOR_VALUES (step, at(class, "system.advancement")) {
        for (int level = 1; is_at(step, "type", "HitPoints") && level <= HIGHEST_LEVEL; level++) {
            const json_t *roll = json_object_get(at(step, "value"), text_from(actor->job, "%d", level));
            int points = clamp(number_at(roll, ""), 0, 1000);
            if (is_at(roll, "", "max"))
                points = die;
            if (is_at(roll, "", "avg"))
                points = die / 2 + 1;
            if (points && level <= number_at(class, "system.levels"))
                total += max_of(1, points + actor_modifier(actor, "con"));
        }
    }
    return total;
}

/* A character's stored maximum overrides all else. A monster's class levels add to its own. */
static void derive_hit_points(const Actor *actor)
{
    json_t *hp = map_at(actor->job, at(actor->system, "attributes"), "hp");
    bool is_character = is_at(actor->root, "type", "character");
    int most = number_at(hp, "max"), from_classes = 0;
    FOR_VALUES (item, actor->items)
        from_classes += is_at(item, "type", "class") ? class_hit_points(actor, item) : 0;
    if (!is_character)
        most += from_classes;
    else if (!most && from_classes)
        most = from_classes + total_at(actor, hp, "bonuses.overall") +
               clamp(total_at(actor, hp, "bonuses.level"), -1000, 1000) *
                   number_at(actor->system, "details.level");
    if (most)
        put_number(actor, hp, "max", most + number_at(hp, "tempmax"));
    note_unread(actor, "Hit Points");
}

/* Into `speeds` and `senses`, in feet and without those that it lacks. */
static void derive_distances(const Actor *actor)
{
    Job *job = actor->job;
    json_t *movement = at(actor->system, "attributes.movement"),
           *senses = at(actor->system, "attributes.senses");
    json_t *speeds = new_map(job), *ranges = new_map(job);
    set(job, actor->system, "speeds", speeds);
    set(job, actor->system, "senses", ranges);
    for (int i = 0; i < mode_words.count; i++) {
        const json_t *stored = at(movement, mode_words.words[i]);
        double speed = json_is_number(stored) ? json_number_value(stored)
                                              : sum_of(&(Use){.actor = actor}, text_at(stored, "")).flat;
        if (speed > 0)
            set_number(job, speeds, mode_words.words[i],
                       feet_of(speed + total_at(actor, movement, "bonus"), text_at(movement, "units")));
    }
    note_unread(actor, "Speed");
    for (int i = 0; i < sense_words.count; i++) {
        const json_t *range = at(at(senses, "ranges"), sense_words.words[i]);
        int feet = feet_of(json_is_number(range) ? json_number_value(range) : number_at(range, ""),
                           text_at(senses, "units"));
        if (feet)
            set_number(job, ranges, sense_words.words[i], feet);
    }
}

void derive_numbers(const Actor *actor)
{
    derive_modifiers(actor);
    derive_saves_and_dcs(actor);
    derive_checks(actor);
    derive_initiative(actor);
    derive_armor_class(actor);
    derive_hit_points(actor);
    derive_distances(actor);
}

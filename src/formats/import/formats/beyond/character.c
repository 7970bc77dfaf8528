/* A D&D Beyond character's choices, and which of its modifiers are at work. */
#include <stdlib.h>
#include <string.h>

#include "formats/import/formats/beyond/beyond.h"

/* The typeId of a `characterValues` entry about an item. */
enum { DAMAGE_BONUS = 10, TO_HIT_BONUS = 12, SILVERED = 20, ADAMANTINE = 21 };
enum { MOST_MODIFIERS = 2000 };

/* Ids are past what number_at holds. */
static bool same_id(const json_t *a, const json_t *b)
{
    if (json_is_string(b))
        return a && json_integer_value(a) == strtoll(json_string_value(b), NULL, 10);
    return a && json_equal(a, b);
}

static json_t *classes_of(const Hero *hero)
{
    Job *job = hero->job;
    json_t *classes = new_list(job);
    FOR_VALUES (class, at(hero->data, "classes")) {
        const char *ability = ability_of_id(number_at(class, "definition.spellCastingAbilityId"));
        bool is_half = number_at(class, "definition.spellRules.multiClassSpellSlotDivisor") == 2;
        json_t *entry =
            pooled(job, json_pack("{ss si sO*}", "name", text_at(class, "definition.name"), "levels",
                                  number_at(class, "level"), "hit_die", at(class, "definition.hitDice")));
        if (ability)
            set(job, entry, "casting",
                pooled(job,
                       json_pack("{ss ss}", "ability", ability, "progression", is_half ? "half" : "full")));
        json_array_insert(classes, number_at(class, "isStartingClass") ? 0 : json_array_size(classes), entry);
    }
    return classes;
}

static json_t *add_modifier(const Hero *hero, const json_t *modifier, bool is_run)
{
    if (!json_is_object(modifier) || json_array_size(hero->modifiers) > MOST_MODIFIERS)
        return NULL;
    json_t *copy = pooled(hero->job, json_deep_copy(modifier));
    set(hero->job, copy, "run", is_run ? json_true() : NULL);
    add(hero->job, hero->modifiers, copy);
    return copy;
}

/* The definition of the class's feature with that id, and the class; or NULL. */
static const json_t *class_feature(const Hero *hero, const json_t *id, const json_t **owner)
{
    FOR_VALUES (class, at(hero->data, "classes")) {
        *owner = class;
        FOR_VALUES (feature, at(class, "classFeatures")) {
            if (same_id(at(feature, "definition.id"), id))
                return at(feature, "definition");
        }
    }
    *owner = NULL;
    return NULL;
}

static const char *trait_name(const Hero *hero, const json_t *id)
{
    const json_t *class, *feature = class_feature(hero, id, &class);
    FOR_VALUES (trait, at(hero->data, "race.racialTraits")) {
        if (!feature && same_id(at(trait, "definition.id"), id))
            feature = at(trait, "definition");
    }
    FOR_VALUES (feat, at(hero->data, "feats")) {
        if (!feature && same_id(at(feat, "definition.id"), id))
            feature = at(feat, "definition");
    }
    return replaced(hero->job, text_at(feature, "name"), "^\\d+: ", "");
}

/* A class's `definition` lists the features that are not its subclass's. */
static bool is_of_subclass(const json_t *class, const json_t *feature)
{
    FOR_VALUES (own, at(class, "definition.classFeatures")) {
        if (same_id(at(own, "id"), at(feature, "id")))
            return false;
    }
    return at(class, "definition.classFeatures.0");
}

static void read_classes(const Hero *hero, const Sheet *sheet)
{
    json_t *custom = new_list(hero->job);
    FOR_VALUES (class, at(hero->data, "classes")) {
        const char *name = text_at(class, "definition.name");
        if (at(class, "subclassDefinition.name") &&
            !take_subclass(sheet, name, text_at(class, "subclassDefinition.name")))
            add_text_to(hero->job, custom, name);
    }
    FOR_VALUES (modifier, at(hero->data, "modifiers.class")) {
        const json_t *class, *feature = class_feature(hero, at(modifier, "componentId"), &class);
        if (feature &&
            (number_at(feature, "requiredLevel") > number_at(class, "level") ||
             (!number_at(class, "isStartingClass") && json_is_false(at(modifier, "availableToMulticlass")))))
            continue;
        bool is_custom = at(sheet->character, "class.custom") ||
                         (lists(custom, text_at(class, "definition.name")) && is_of_subclass(class, feature));
        json_t *copy = add_modifier(hero, modifier, !is_custom);
        if (copy)
            set(hero->job, copy, "levels", at(class, "level"));
    }
}

/* Where a background raises the scores, as in 2024, an older species does not. */
static void read_origin(const Hero *hero, const Sheet *sheet)
{
    Job *job = hero->job;
    const char *species = text_at(hero->data, "race.fullName");
    bool background_raises = false;
    take_species(sheet, *species ? species : "Unstated Species");
    take_background(sheet, text_at(hero->data, at(hero->data, "background.definition")
                                                   ? "background.definition.name"
                                                   : "background.customBackground.name"));
    FOR_VALUES (feat, at(hero->data, "background.definition.grantedFeats"))
        background_raises |= has(job, text_at(feat, "name"), "ability score");
    FOR_VALUES (modifier, at(hero->data, "modifiers.race")) {
        if (!background_raises || !has(job, text_at(modifier, "subType"), "-score$"))
            add_modifier(hero, modifier, false);
    }
    FOR_VALUES (modifier, at(hero->data, "modifiers.background"))
        add_modifier(hero, modifier, false);
}

static void read_feats(const Hero *hero, const Sheet *sheet)
{
    json_t *running = new_list(hero->job);
    FOR_VALUES (feat, at(hero->data, "feats")) {
        const char *name = text_at(feat, "definition.name");
        /* The site keeps a class's Weapon Mastery as a feat. */
        if (has(hero->job, name, "^(?:\\d+: )?weapon mastery$") || take_feat(sheet, name))
            add(hero->job, running, at(feat, "definition.id"));
    }
    FOR_VALUES (modifier, at(hero->data, "modifiers.feat")) {
        bool is_run = false;
        FOR_VALUES (id, running)
            is_run |= same_id(id, at(modifier, "componentId"));
        add_modifier(hero, modifier, is_run);
    }
}

static void read_options(const Hero *hero, const Sheet *sheet, const char *path, bool must_run)
{
    Job *job = hero->job;
    FOR_VALUES (option, at(hero->data, path)) {
        const char *name = text_at(option, "definition.name"),
                   *feature = trait_name(hero, at(option, "componentId"));
        if (has(job, feature, "fighting style"))
            take_feat(sheet, name);
        else if (!has(job, feature, "weapon mastery|ability score") && !take_choice(sheet, feature, name) &&
                 must_run)
            take_missing(sheet, name, text_from(job, "this choice%s%s", *feature ? " of " : "", feature));
    }
}

/* Each is named as "Sap (Longsword)". */
static void read_masteries(const Hero *hero, const Sheet *sheet)
{
    FOR_VALUES (modifier, hero->modifiers) {
        if (is_at(modifier, "type", "weapon-mastery"))
            take_mastery(sheet, replaced(hero->job, text_at(modifier, "subType"), "^\\w+-", ""));
    }
}

static const json_t *typed_for(const Hero *hero, const json_t *item, int type)
{
    FOR_VALUES (entry, at(hero->data, "characterValues")) {
        if (number_at(entry, "typeId") == type && same_id(at(item, "id"), at(entry, "valueId")))
            return at(entry, "value");
    }
    return NULL;
}

static json_t *modifiers_of_item(const Hero *hero, const json_t *definition)
{
    json_t *modifiers = new_list(hero->job);
    json_array_extend(modifiers, at(definition, "grantedModifiers"));
    FOR_VALUES (modifier, at(definition, "grantedModifiers.0") ? NULL : at(hero->data, "modifiers.item")) {
        if (same_id(at(definition, "id"), at(modifier, "componentId")))
            add(hero->job, modifiers, modifier);
    }
    return modifiers;
}

static Gear gear_of(const Hero *hero, const json_t *item, const json_t *modifiers)
{
    const json_t *definition = at(item, "definition");
    bool is_armor = number_at(definition, "armorTypeId"),
         is_counted = has(hero->job, text_at(definition, "filterType"), "potion|scroll");
    Gear gear = {.name = text_at(definition, "name"),
                 .base = text_at(definition, is_armor ? "baseArmorName" : "type"),
                 .is_magic = number_at(definition, "magic"),
                 .is_dormant = number_at(definition, "canAttune") && !number_at(item, "isAttuned")};
    FOR_VALUES (property, at(definition, "properties"))
        is_counted |= is_at(property, "name", "Thrown");
    gear.count = is_counted ? number_at(item, "quantity") : 1;
    FOR_VALUES (modifier, modifiers) {
        if (is_at(modifier, "type", "bonus") &&
            is_at(modifier, "subType", is_armor ? "armor-class" : "magic"))
            gear.plus = number_at(modifier, "value");
    }
    if (number_at(typed_for(hero, item, SILVERED), ""))
        gear.metal = "silvered";
    if (number_at(typed_for(hero, item, ADAMANTINE), ""))
        gear.metal = "adamantine";
    return gear;
}

static GearTaken read_weapon(const Hero *hero, const Sheet *sheet, const json_t *item, Gear gear,
                             const json_t *modifiers)
{
    Job *job = hero->job;
    const char *id;
    GearTaken taken = take_weapon(sheet, gear, &id);
    json_t *with_it = pooled(job, json_pack("{ss}", "using", id));
    if (taken == GEAR_UNKNOWN) {
        take_missing(sheet, gear.name,
                     text_from(job, "this weapon's attack, for %s damage",
                               text_at(item, "definition.damage.diceString")));
        return taken;
    }
    if (taken == GEAR_PLAIN)
        take_weapon_dice(sheet, gear.name, id,
                         find(job, text_at(item, "definition.damage.diceString"), "\\d+d\\d+").group[0]);
    take_bonus(sheet, text_from(job, "%s to Hit", gear.name),
               text_from(job, "%d", number_at(typed_for(hero, item, TO_HIT_BONUS), "")), "attack", with_it);
    take_bonus(sheet, text_from(job, "%s Damage", gear.name),
               text_from(job, "%d", number_at(typed_for(hero, item, DAMAGE_BONUS), "")), "damage", with_it);
    FOR_VALUES (modifier, taken == GEAR_PLAIN && !gear.is_dormant ? modifiers : NULL) {
        const char *dice = replaced(
            job, text_at(modifier, at(modifier, "dice") ? "dice.diceString" : "die.diceString"), " ", "");
        if (is_at(modifier, "type", "damage") && *dice && !*text_at(modifier, "restriction"))
            take_extra_damage(sheet, text_from(job, "%s %s", gear.name, text_at(modifier, "subType")),
                              text_from(job, "%s %s", dice, text_at(modifier, "subType")), with_it);
    }
    return taken;
}

static void read_item(const Hero *hero, const Sheet *sheet, const json_t *item)
{
    Job *job = hero->job;
    const json_t *definition = at(item, "definition"), *modifiers = modifiers_of_item(hero, definition);
    Gear gear = gear_of(hero, item, modifiers);
    int armor = number_at(definition, "armorTypeId");
    bool is_worn = number_at(item, "equipped");
    bool is_spent =
        has(job, text_at(definition, "filterType"), "potion|scroll") || has(job, gear.name, "^potion");
    GearTaken taken = GEAR_UNKNOWN;
    if (is_at(definition, "filterType", "Weapon") && at(definition, "damage"))
        taken = read_weapon(hero, sheet, item, gear, modifiers);
    else if (armor && is_worn)
        taken = armor == SHIELD_ARMOR ? take_shield(sheet, gear) : take_armor(sheet, gear);
    else if (!armor && (is_spent || (gear.is_magic && is_worn)))
        taken = take_item(sheet, gear);
    FOR_VALUES (modifier, is_worn && !is_spent ? modifiers : NULL) {
        if (gear.is_dormant && !json_is_false(at(modifier, "requiresAttunement")))
            continue;
        json_t *copy = add_modifier(hero, modifier, taken >= GEAR_NAMED);
        if (copy && taken == GEAR_NAMED && !armor)
            set(job, copy, "outside_ac", json_true());
    }
}

/* Armor comes before the items that may add to it, and what is in hand before the rest. */
static void read_inventory(const Hero *hero, const Sheet *sheet)
{
    enum { ARMOR, EQUIPPED, CARRIED, TURNS };
    for (int turn = 0; turn < TURNS; turn++) {
        FOR_VALUES (item, at(hero->data, "inventory")) {
            int own_turn = number_at(item, "equipped") ? EQUIPPED : CARRIED;
            if (turn == (number_at(item, "definition.armorTypeId") ? ARMOR : own_turn) &&
                *sheet->tries <= MOST_TRIES)
                read_item(hero, sheet, item);
        }
    }
}

/* A class that knows its spells has none marked as prepared. An item's own spells come with the item. */
static void read_spells(const Hero *hero, const Sheet *sheet)
{
    static const char *const granted[] = {"spells.class", "spells.race", "spells.background", "spells.feat"};
    FOR_VALUES (book, at(hero->data, "classSpells")) {
        bool prepares = false;
        FOR_VALUES (spell, at(book, "spells"))
            prepares |= number_at(spell, "prepared") && number_at(spell, "definition.level");
        FOR_VALUES (spell, at(book, "spells")) {
            if (!prepares || !number_at(spell, "definition.level") || number_at(spell, "prepared") ||
                number_at(spell, "alwaysPrepared"))
                take_spell(sheet, text_at(spell, "definition.name"));
        }
    }
    for (int i = 0; i < COUNT_OF(granted); i++) {
        FOR_VALUES (spell, at(hero->data, granted[i]))
            take_spell(sheet, text_at(spell, "definition.name"));
    }
}

static void read_roll_bonuses(const Hero *hero, const Sheet *sheet)
{
    static const struct {
        const char *name, *subtypes, *to, *means, *reach;
    } kinds[] = {
        {"Melee Attack Bonus", "melee-(?:weapon-)?attacks|weapon-attacks", "attack", "weapon", "melee"},
        {"Ranged Attack Bonus", "ranged-(?:weapon-)?attacks|weapon-attacks", "attack", "weapon", "ranged"},
        {"Spell Attack Bonus", "(?:\\w+-)?spell-attacks", "attack", "spell", NULL},
        {"Spell DC Bonus", "(?:\\w+-)?spell-save-dc", "spell_dc", NULL, NULL}};
    Job *job = hero->job;
    for (int i = 0; i < COUNT_OF(kinds); i++)
        take_bonus(sheet, kinds[i].name, text_from(job, "%d", total_bonus(hero, kinds[i].subtypes)),
                   kinds[i].to,
                   kinds[i].means ? pooled(job, json_pack("[ss*]", kinds[i].means, kinds[i].reach)) : NULL);
}

static void report_the_rest(const Hero *hero, const Sheet *sheet)
{
    static const char *const lists_left_out[][2] = {{"conditions", "conditions"},
                                                    {"customDefenseAdjustments", "custom defenses"},
                                                    {"creatures", "companions, familiars and forms"}};
    /* Overrides of an item's to-hit or DC and of a skill, and weapons of a pact or a hex. */
    static const int unread_values[] = {13, 14, 15, 23, 27, 28, 29};
    for (int i = 0; i < COUNT_OF(lists_left_out); i++) {
        if (at(at(hero->data, lists_left_out[i][0]), "0"))
            note_on(hero->job, sheet->character, "the %s on its sheet are left out", lists_left_out[i][1]);
    }
    FOR_VALUES (action, at(hero->data, "customActions"))
        take_missing(sheet, text_at(action, "name"), "this action or attack, which the player wrote");
    for (int i = 0; i < COUNT_OF(unread_values); i++) {
        const json_t *value = override_of(hero, unread_values[i], 0);
        if (value && !json_is_false(value)) {
            note_on(hero->job, sheet->character,
                    "something that the player customized on a weapon, a spell or a skill is left out");
            return;
        }
    }
}

json_t *read_beyond_character(Job *job, const json_t *root)
{
    int tries = 0;
    const json_t *data = at(root, "data.baseHitPoints") ? at(root, "data") : at(root, "character");
    Hero hero = {.job = job, .data = data ? data : root, .modifiers = new_list(job)};
    Sheet sheet = {.job = job, .tries = &tries};
    if (!start_sheet(&sheet, plain_text(job, text_at(hero.data, "name")), classes_of(&hero)))
        return finished_sheet(&sheet);
    FOR_VALUES (class, at(hero.data, "classes"))
        hero.level += clamp(number_at(class, "level"), 1, 20);
    hero.proficiency = 2 + (hero.level - 1) / 4;
    read_origin(&hero, &sheet);
    read_classes(&hero, &sheet);
    read_feats(&hero, &sheet);
    read_options(&hero, &sheet, "options.race", false);
    read_options(&hero, &sheet, "options.class", true);
    read_options(&hero, &sheet, "options.feat", false);
    read_inventory(&hero, &sheet);
    read_masteries(&hero, &sheet);
    read_spells(&hero, &sheet);
    if (json_array_size(hero.modifiers) > MOST_MODIFIERS)
        tries = MOST_TRIES + 1;
    if (tries > MOST_TRIES)
        return finished_sheet(&sheet);
    take_printed(&sheet, printed_numbers_of(&hero));
    read_roll_bonuses(&hero, &sheet);
    report_the_rest(&hero, &sheet);
    return finished_sheet(&sheet);
}

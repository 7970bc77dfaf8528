/* Another tool's character sheet as a class and its choices. Each choice is tried on the loader, and what
 * that does not know becomes `custom`, which reports name. Each take_ that returns a bool says whether fray
 * runs the thing. */
#ifndef IMPORT_FORMATS_SHEET_SHEET_H
#define IMPORT_FORMATS_SHEET_SHEET_H

#include "formats/import/import.h"

enum { MOST_TRIES = 2000 };

typedef struct {
    Job *job;
    json_t *character;
    int *tries; /* each loads the whole character, so they are limited */
} Sheet;

/* choices.c. `classes` lists {name, levels, hit_die, saves, casting}, the starting one first; the last three
 * serve a class that fray lacks. False if no character can be made of them. */
bool start_sheet(Sheet *sheet, const char *name, const json_t *classes);
json_t *finished_sheet(const Sheet *sheet); /* as a block */

bool take_species(const Sheet *sheet, const char *name);
void take_lineage(const Sheet *sheet, const json_t *resistances); /* where no choice has named it */
void take_background(const Sheet *sheet, const char *name);
bool take_subclass(const Sheet *sheet, const char *class, const char *name);
bool take_feat(const Sheet *sheet, const char *name);
void take_spell(const Sheet *sheet, const char *name);
bool take_choice(const Sheet *sheet, const char *feature, const char *option);
void take_mastery(const Sheet *sheet, const char *weapon);
void take_missing(const Sheet *sheet, const char *name, const char *missing);

/* The loader's view of it so far, as `fray list creatures` gives one. */
json_t *listing_of(const Sheet *sheet);
bool try_key(const Sheet *sheet, json_t *map, const char *key, json_t *value);
bool try_in_list(const Sheet *sheet, json_t *map, const char *key, json_t *value);
json_t *custom_named(const Sheet *sheet, const char *name);

/* gear.c */
typedef struct {
    const char *name;
    const char *base;  /* the plain weapon or armor that it is, or "" */
    const char *metal; /* "silvered" or "adamantine", or NULL */
    int plus, count;
    bool is_magic;
    bool is_dormant; /* it lacks attunement, so it is only the plain kind */
} Gear;

typedef enum {
    GEAR_UNKNOWN,
    GEAR_PLAIN,
    GEAR_NAMED,
    GEAR_IN_AC
} GearTaken; /* NAMED: a magic item that runs */

/* `id` gets the plain weapon's. */
GearTaken take_weapon(const Sheet *sheet, Gear gear, const char **id);
void take_weapon_dice(const Sheet *sheet, const char *name, const char *id, const char *dice);
GearTaken take_armor(const Sheet *sheet, Gear gear);
GearTaken take_shield(const Sheet *sheet, Gear gear);
GearTaken take_item(const Sheet *sheet, Gear gear);

/* numbers.c. `printed` may have the keys abilities, ac, hp, initiative_bonus, saves, speed, senses,
 * resistances, vulnerabilities, damage_immunities and condition_immunities as a stat block has them, and
 * `ranks` and `skill_extras` by skill. Its bonuses to rolls leave out those of items that fray runs. */
void take_printed(const Sheet *sheet, const json_t *printed);

/* A feature whose `key` is `rule`. `what` says what it adds, for the note. */
void take_gain(const Sheet *sheet, const char *name, const char *key, json_t *rule, const char *what);

/* `amount` is such as "2" or "1d4"; `to` is a roll of a `bonus` modifier; `when` is a predicate, or NULL. */
void take_bonus(const Sheet *sheet, const char *name, const char *amount, const char *to, json_t *when);
void take_extra_damage(const Sheet *sheet, const char *name, const char *damage, json_t *when);

#endif

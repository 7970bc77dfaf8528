/* Foundry VTT actors of the dnd5e system. They store inputs, so the reader does as Foundry does on loading
 * one: it brings old data up to date, applies the Active Effects, and writes the derived numbers into the
 * actor, where formulas find them by their paths. */
#ifndef IMPORT_FORMATS_FOUNDRY_FOUNDRY_H
#define IMPORT_FORMATS_FOUNDRY_FOUNDRY_H

#include "formats/import/import.h"

typedef struct {
    Job *job;
    json_t *root, *system, *items;
    json_t *unread; /* the terms of formulas that were left out, until take_unread reports them */
} Actor;

/* One thing that an item can do. */
typedef struct {
    const Actor *actor;
    json_t *item, *activity;
} Use;

/* upgrade.c. Afterwards every item has a `system`, whose `activities` and `advancement` are lists. */
void upgrade_actor(Actor *actor);
void set_path(Job *job, json_t *map, const char *path, json_t *value);
json_t *item_with_id(const Actor *actor, const char *id);

/* formula.c */
typedef struct {
    double flat;
    const char *dice; /* "", or such as "+2d6-1d4" */
} Sum;

Sum sum_of(const Use *use, const char *formula);
int total_of(const Use *use, const char *formula); /* where dice have no place */
int total_at(const Actor *actor, const json_t *map, const char *path);
const char *formula_at(Job *job, const json_t *map, const char *path); /* stored as text or as a number */
const char *sum_text(Job *job, Sum sum);
json_t *roll_data(const Use *use, const char *path);
const char *take_unread(const Actor *actor); /* "" for none */

/* effects.c. What an effect does that is not read joins the list `fray.unread` of its item, or of the actor.
 * An item marked `fray.run` is one that fray runs itself, so its bonuses to rolls are passed over, and so is
 * its bonus to AC unless `fray.in_ac` says that a stat block's AC includes it. */
void apply_enchantments(const Actor *actor);
void apply_effects(const Actor *actor);
bool lacks_attunement(const json_t *item);

/* derived.c */
void derive_base(const Actor *actor); /* what effects may name */
void derive_numbers(const Actor *actor);
int actor_modifier(const Actor *actor, const char *ability);
const char *skill_of_code(const char *code); /* or NULL */
const char *size_of_actor(const Actor *actor);
int feet_of(double distance, const char *units);

/* activities.c */
json_t *activity_of_type(const json_t *item, const char *type);
int use_modifier(const Use *use); /* @mod */
int magic_bonus(const Use *use);
int attack_bonus(const Use *use);
int save_dc(const Use *use);
const char *actor_bonus(const Use *use, const char *to); /* the formula for "attack" or "damage" */
const char *attack_kind(const Use *use);                 /* "Melee", "Ranged" or "Melee or Ranged" */
int attack_reach(const Use *use);
const char *attack_range(const Use *use);              /* such as "80/320" */
json_t *damage_parts(const Use *use, bool two_handed); /* each such as "1d6+2 fire" */
void add_damage_parts(const Use *use, const char *formula, const char *type, json_t *parts);
const char *ability_name(const char *code);

/* marks.c: plain text, with the likes of [[/damage]] filled in. */
const char *filled_text(const Actor *actor, json_t *item, const char *html);

/* description.c: an item as a book would print it. */
const char *printed_description(const Actor *actor, json_t *item);

/* features.c and spells.c add a monster's entries to its printed block. */
void read_item_features(const Actor *actor, json_t *block);
void read_unlisted_spells(const Actor *actor, json_t *block);

/* character.c */
json_t *read_foundry_character(const Actor *actor);

#endif

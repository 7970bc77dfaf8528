/* Characters, stat blocks, gear, terrain and whole scenarios, built in code. docs/games.md is the guide.
 *
 * Text is copied. A call that returns nothing leaves its failure for fray_draft_finish to report, with the
 * rest of the draft's mistakes. Structs start as zero, with `size` set to their sizeof; a field left at zero
 * takes its usual value. Lists of names end with NULL, as FRAY_TERMS makes them. */
#ifndef FRAY_DRAFT_H
#define FRAY_DRAFT_H

#include "scenario.h"
#include "world.h"

/* One who can be put into any number of scenarios. It belongs to none of them. */
typedef struct fray_member fray_member;

typedef struct {
    size_t size;
    const char *name, *class_name;
    int level;
    const char *species, *background;
    int abilities[6]; /* final scores, from Strength to Charisma */
    const char *armor;
    const char *const *weapons, *const *spells, *const *feats, *const *items;
} fray_character;

typedef struct {
    size_t size;
    const char *name; /* required, as are `ac` and `hp` */
    const char *creature_size, *type;
    int ac, hp, speed, fly_speed;
    int abilities[6];
    int attacks; /* in one action */
    const char *cr;
    const char *const *resistances, *const *vulnerabilities, *const *damage_immunities,
                                                                 *const *condition_immunities;
} fray_stat_block;

/* With a `range` it is ranged, and with a `reach` too it is thrown. */
typedef struct {
    size_t size;
    const char *name;
    int to_hit;
    int reach, range, long_range; /* in feet */
    int dice, sides, bonus;       /* of its damage */
    const char *damage_type;
} fray_attack;

/* Each returns NULL on failure. A creature is one of the bestiary's, or one that the draft defines. */
FRAY_API fray_member *fray_member_of_character(const fray_character *character, fray_error *error);
FRAY_API fray_member *fray_member_of_stat_block(const fray_stat_block *block, fray_error *error);
FRAY_API fray_member *fray_member_of_creature(const char *creature, fray_error *error);
FRAY_API void fray_member_free(fray_member *member);

/* A character's gear, by name. A weapon that it `wields` goes in hand, in place of the one that was. */
FRAY_API void fray_member_add_item(fray_member *member, const char *item);
FRAY_API void fray_member_add_weapon(fray_member *member, const char *weapon, bool wields);
FRAY_API void fray_member_wear(fray_member *member, const char *armor);

/* A weapon or a natural attack of your own making, for any member. */
FRAY_API void fray_member_add_attack(fray_member *member, const fray_attack *attack);

/* Any other key of a file can be set through its map's fields, which last as long as their member or draft.
 */
typedef struct fray_fields fray_fields;

FRAY_API void fray_fields_word(fray_fields *fields, const char *key, const char *word);
FRAY_API void fray_fields_words(fray_fields *fields, const char *key, const char *const *words);
FRAY_API void fray_fields_number(fray_fields *fields, const char *key, int number);
FRAY_API void fray_fields_numbers(fray_fields *fields, const char *key, const int *numbers, int count);
FRAY_API void fray_fields_flag(fray_fields *fields, const char *key, bool flag);

/* A `type` makes it damage, and may be NULL. */
FRAY_API void fray_fields_dice(fray_fields *fields, const char *key, int dice, int sides, int bonus,
                               const char *type);

/* The map under a key, and a new map at the end of the list under a key. Each is made if need be. */
FRAY_API fray_fields *fray_fields_map(fray_fields *fields, const char *key);
FRAY_API fray_fields *fray_fields_add(fray_fields *fields, const char *key);

FRAY_API fray_fields *fray_member_fields(fray_member *member);

/* A scenario in the making. */
typedef struct fray_draft fray_draft;

FRAY_API fray_draft *fray_draft_new(fray_error *error);
FRAY_API void fray_draft_free(fray_draft *draft);
FRAY_API fray_fields *fray_draft_fields(fray_draft *draft);

/* Members join the latest side, as they are now. Each call gives the fields of what it has added, for keys
 * such as `tactics`. `at` may be NULL. */
FRAY_API fray_fields *fray_draft_add_side(fray_draft *draft, const char *name);
FRAY_API fray_fields *fray_draft_add_member(fray_draft *draft, const fray_member *member,
                                            const fray_square *at);
FRAY_API fray_fields *fray_draft_add_creatures(fray_draft *draft, const char *creature, int count);

/* These are the symbols that fray_world_terrain gives. */
typedef enum {
    FRAY_FLOOR = '.',
    FRAY_WALL = '#',
    FRAY_DOOR = '+',
    FRAY_DIFFICULT = ':',
    FRAY_WATER = '~',
    FRAY_LOW_COVER = 'o',
    FRAY_ARROW_SLIT = '%'
} fray_terrain;

/* Lays a bare floor of so many squares, and gives the map's fields. Then rectangles of it can be painted. */
FRAY_API fray_fields *fray_draft_set_floor(fray_draft *draft, int width, int height);
FRAY_API void fray_draft_paint(fray_draft *draft, int x, int y, int width, int height, fray_terrain terrain);

/* A finished scenario, which does not need the draft; or NULL, with every mistake and where it lies. */
FRAY_API fray_scenario *fray_draft_finish(const fray_draft *draft, fray_error *error);

#endif

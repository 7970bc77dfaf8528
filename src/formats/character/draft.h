/* A character while it is being built. docs/characters.md has the format of the rules. */
#ifndef CHARACTER_DRAFT_H
#define CHARACTER_DRAFT_H

#include "engine/base/names.h"
#include "formats/character/character.h"

enum { CLASSES = 12, MOST_SOURCES = 32, MOST_TRAININGS = 32, MOST_LEVEL = 20 };

/* Where a grant comes from. */
typedef struct {
    const char *chosen;
    int level;   /* in its class, or the character's */
    int ability; /* that its spells use, or -1 for the best */
    int source;  /* its class's source of spells, or -1 */
    bool of_item;
    bool magical;        /* its item is magic */
    bool held, is_staff; /* its item must be held; and can be a Quarterstaff */
    NodeRef weapon;      /* names the weapon that its item is */
    bool kept;           /* in another form */
} Origin;

/* One entry of a class, species, feat or item: what it `gives`, and perhaps a feature. */
typedef struct {
    const Item *item;
    Origin origin;
} Grant;

/* A class or a feat, as something that spells are chosen through. */
typedef struct {
    const char *name;
    const char *group; /* of a character's `defaults`, where its spells are listed under its name */
    const Item *defaults, *free_use;
    int lists, cantrips, spells, lowest, highest, ability;
    int class; /* a bit for the class whose spells these count as */

} SpellSource;

typedef struct {
    const Item *rules;
    int level;
} ClassLevels;

/* An option that a character took by default from one list. A NULL option only notes that there is the list.
 */
typedef struct {
    const char *group, *name, *option;
} DefaultTaken;

typedef enum { FEAT_ORIGIN, FEAT_STYLE, FEAT_BOON, FEAT_GENERAL, FEAT_KINDS } FeatKind;

/* Those up to a species are bundles of features, and those up to a feat can grant spells. */
typedef enum {
    CUSTOM_SUBCLASS,
    CUSTOM_CLASS,
    CUSTOM_SPECIES,
    CUSTOM_FEAT,
    CUSTOM_ITEM,
    CUSTOM_SPELL,
    CUSTOM_BACKGROUND
} CustomKind;

typedef struct {
    const Item *item;
    CustomKind kind;
    bool is_written; /* under `gains` */
} Custom;

/* An option that a name picks by itself, as "wood elf" does the Wood Elf lineage. */
typedef struct {
    const Item *pick, *option, *name;
} ImpliedChoice;

/* A magic item that is one of the character's weapons. */
typedef struct {
    int32_t key;       /* of the weapon */
    const Item *rules; /* the item's `weapon` */
    const Item *added; /* the weapon's name, if the character did not list it */
} Enchantment;

typedef struct {
    Reader *reader;
    const Item *map; /* the user's choices */
    bool is_member;  /* of a side, so that its `precast` is for the scenario to read */
    Rulebook *book;
    Block block;
    ClassLevels classes[CLASSES];
    int class_count;
    const Item *defaults, *background;
    LIST_OF(Grant) grants;
    LIST_OF(Grant) hindered; /* those that its armor or Shield keeps from it */
    LIST_OF(Enchantment) enchantments;
    LIST_OF(const Item *) taken; /* feats, and the options picked */
    LIST_OF(DefaultTaken) defaults_taken;
    int order[ABILITIES]; /* the abilities, by how much they matter */

    LIST_OF(ImpliedChoice) implied;

    LIST_OF(Custom) customs;
    bool has_custom_grants; /* so it may have spells and skills that the rules do not account for */
    struct {
        Item rules, name, hit_die, casting;
    } own_class;

    /* Each choice is a part. One that cannot be read is left out, or has a stand-in. */
    Parts parts;
    bool lacks_grants; /* so its feats, skills, spells and picks cannot be counted */
    bool lacks_class;  /* or its level, so no rule can be checked */

    /* What its grants add up to. */
    int feats[FEAT_KINDS], skills, expertise, masteries, attacks;
    int expertise_list, free_expertise; /* so many can be of skills outside the list */
    int ranged_masteries;               /* so many can be of Ranged weapons */
    int skill_list, known_skills, saves, armor_training;
    int weapon_training[MOST_TRAININGS], weapon_trainings; /* each a set of properties */
    SpellSource sources[MOST_SOURCES];
    int source_count;

    Document typical_kits;
    const Item *typical_gear; /* its row of those, or NULL */

    int armor_plus, shield_plus;
    const Item *species;               /* its rules, or NULL for a custom one */
    int32_t mundane_scores[ABILITIES]; /* as they would be without its magic items */
    TextRef bonded;                    /* the id of the weapon that an `only_first` took */
    Features features;
    Writer sheet, choices, picks;
} Draft;

static inline const Content *draft_content(const Draft *draft)
{
    return &draft->reader->builder->content;
}

/* rulebook.c */
const Item *find_entry(Rulebook *book, const char *list, const char *name); /* by its id; or NULL */
const Item *read_entry(Draft *draft, const char *list, const Item *name);   /* by any name that fits it */
bool goes_by(const Item *entry, const char *name);
const Item *chosen_or_usual(const Draft *draft, const char *key);
const Item *row_at(const Item *rows, int level); /* of {1: ..., 5: ...}; a plain value serves all levels */
int number_at_level(Draft *draft, const Item *rows, int level);
/* Frees a text that went into the sheet. If memory ran out while it was written, the character fails. */
static inline void end_writing(Draft *draft, Writer *text)
{
    draft->reader->builder->failed |= text->failed;
    deallocate(text->text);
}

void write_id(Writer *out, const char *before, const char *name);

/* Complains, unless the character says `override`, and goes on as if it did. */
void break_rule(Draft *draft, const Item *place, const char *format, ...) PRINTF_LIKE(3);

/* Ends the part that read something which grants other things, and returns whether it was sound. */
bool end_granting_part(Draft *draft);

/* custom.c */
bool is_custom(const Item *item);
bool is_custom_class(const Item *item); /* or meant as one, by its other keys */
const char *custom_name(const Item *item);
bool add_if_custom(Draft *draft, const Item *item, CustomKind kind);
const Item *stand_in_rules(Draft *draft, CustomKind kind); /* of a class, species or background */
const Item *read_custom_class(Draft *draft, const Item *item);
void list_unwritten_customs(Draft *draft); /* each becomes a feature that is not run */

/* defaults.c. Every default comes through `draft->defaults` or `usual_options`, or a save would not keep it.
 */
void choose_defaults(Draft *draft);
const Item *usual_options(Draft *draft, const char *group, const char *name, const Item *otherwise);
void note_default(Draft *draft, const char *group, const char *name, const char *option);
void write_settled_defaults(Writer *out, const Draft *draft);

/* grants.c */
bool has_one_of_items(const Draft *draft, const Item *names);
bool is_trained_in(const Draft *draft, WordSet properties); /* of a weapon */
void collect(Draft *draft, const Item *grants, Origin origin);
const Item *gift_of(const Grant *grant, const char *key);
int number_given(Draft *draft, const Grant *grant, const char *key);
void add_granted_features(Draft *draft);
void check_choices(Draft *draft);

#define FOR_GRANTS(grant, draft)                                                                             \
    for (const Grant *grant = (draft)->grants.items;                                                         \
         grant && grant < (draft)->grants.items + (draft)->grants.count; grant++)

/* gear.c */
typedef struct {
    FeatureRef ref;
    int plus, count; /* each 0 if it is not given */
    WordSet metal;
} Gear;
Gear read_gear(Draft *draft, const Item *item, FeatureKind kind);
const Item *gear_item(const Draft *draft, const char *key); /* its own, or its class's at its level */
int base_armor_class(Draft *draft, const Block *block, int armor_plus, Writer *parts);

/* magic_items.c */
Origin origin_of_item(Draft *draft, const Item *item, Origin origin);
bool is_enchanted(const Draft *draft, int32_t key);
void enchant(Draft *draft, Feature *weapon);
bool is_scroll(const Item *name);
void add_scrolls(Draft *draft);
void fit_item_spell(const Draft *draft, Feature *spell);

/* sources.c */
void settle_sources(Draft *draft);

/* feats.c, scores.c, gear.c and magic.c, in the order of their use. */
extern const Vocabulary progression_words;
void wear_armor(Draft *draft);
int properties_in_hand(Draft *draft); /* of the weapon that it starts with; Light only if it has two */
void add_class_source(Draft *draft, const ClassLevels *levels, Origin *origin);
void add_source(Draft *draft, const Item *learns, const char *name, Origin origin);
void take_feats(Draft *draft);
void settle_abilities(Draft *draft);
void check_feats(Draft *draft);
void settle_skills(Draft *draft);
void settle_hit_points(Draft *draft);
void take_weapons(Draft *draft);
void settle_armor_class(Draft *draft);
void settle_slots(Draft *draft);
void prepare_spells(Draft *draft);

/* typical_gear.c */
void open_typical_gear(Draft *draft);
int typical_bonus(Draft *draft, const char *key); /* of its "weapon" or its "armor", or 0 */
void collect_typical_items(Draft *draft, Origin origin);

/* precast.c */
void mark_precasts(Draft *draft);

#endif

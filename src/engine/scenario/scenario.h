#ifndef SCENARIO_SCENARIO_H
#define SCENARIO_SCENARIO_H

#include "engine/content/builder.h"
#include "engine/extension/story.h"
#include "engine/rules/turns/initiative.h"
#include "engine/scenario/party/standing.h"
#include "engine/scenario/style.h"
#include "fray/scenario.h"

enum { DEFAULT_DISTANCE = 30, DEFAULT_FIELD_SQUARES = 30 };

/* Member i becomes creature i + 1. */
typedef struct {
    TextRef id; /* 0 until one is made up */
    BlockRef block;
    int32_t side;
    int32_t entry; /* the first creature of those that were written together */
    Style style;
    MaybePoint at;
    int32_t current_hp; /* UNSET for unhurt */
    int32_t temp_hp, exhaustion, hidden, reserve, slots_spent[SLOT_LEVELS];
    CreatureId mount;
    bool is_unprepared;       /* a character that has not cast what it usually has before a fight */
    int32_t ac_once_prepared; /* made by finishing, if anyone casts before the fight; or 0 */
    InitiativeSetup initiative_setup;
} Member;

typedef struct {
    CreatureId who, source;
    int condition;
} StartingCondition;

typedef struct {
    int sides, face;
} Die;

/* A fight as a save holds it: the world before the command under way, and what that has drawn and been told.
 */
typedef struct {
    World *world; /* NULL if it is still beginning */
    uint64_t seed, trial;
    fray_rng dice, tactics;
    LIST_OF(Command)
    commands; /* the one under way, unless that is the beginning or a batch; then the answers */
    LIST_OF(Die) rolled;
    fray_statements batch;
    bool present;
} Saved;

typedef struct {
    TextRef text, creature; /* The second is the id of the stat block that it is about, or 0. */
} UnmodelledLine;

struct fray_scenario {
    Builder builder;
    Board board; /* with no cells, finishing makes an open field */
    Settings settings;
    char *source;
    LIST_OF(TextRef) included_files;
    TextRef name;
    LIST_OF(TextRef) sides;
    LIST_OF(Member) members;
    LIST_OF(StartingCondition) conditions;
    LIST_OF(SpentUses) spent;
    Standings standings;
    LIST_OF(Command) precasts; /* once finished, they end at one with no actor */
    LIST_OF(Effect) fixtures;  /* lights, hazards and traps */
    Story story;
    Saved saved;
    TextRef ground; /* the name of the one that the map was made from, or 0 */
    int32_t distance;
    bool distance_stated, map_stated;

    /* Made by finishing. */
    World *start; /* everyone in place, before any die */
    InitiativeSetup *initiative_setups;
    LIST_OF(UnmodelledLine) unmodelled;
    int serious_gaps; /* how many of those are likely to matter */
};

/* What is wrong with a scenario, and with which member. With NOBODY, the fault is in the scenario as a whole.
 */
typedef struct {
    CreatureId member;
    fray_error error;
} ScenarioError;

static inline const Content *content_of(const fray_scenario *scenario)
{
    return &scenario->builder.content;
}

static inline int span_of_member(const fray_scenario *scenario, const Member *member)
{
    return span_of_size(content_block(content_of(scenario), member->block)->size);
}

/* The member that a creature is, or that summoned it. */
static inline const Member *member_behind(const fray_scenario *scenario, const World *world, CreatureId id)
{
    while (RARELY(id > scenario->members.count))
        id = world->creatures[id].master;
    return &scenario->members.items[max_of(id, 1) - 1];
}

Member default_member(const fray_scenario *scenario, BlockRef block);
bool can_add_members(const fray_scenario *scenario, int count, fray_error *error);
bool name_members(fray_scenario *scenario);
CreatureId find_member(const fray_scenario *scenario, const char *id);
bool build_start(fray_scenario *scenario, fray_error *error);
bool finish_scenario(fray_scenario *scenario, ScenarioError *problem);

/* A fight of this scenario, lacking its host, dice and scratch memory. */
Fight fight_for(const fray_scenario *scenario);
NameTable name_table_of(const fray_scenario *scenario, const World *world);

/* The size of the map for a scenario that states none. */
void size_open_field(const fray_scenario *scenario, int *width, int *height);

/* Checks the squares that are stated, and finds one for every other member. */
bool place_members(fray_scenario *scenario, ScenarioError *problem);

/* Rules that put the scenario, which is their argument, into an empty world. */
void set_up(Fight *fight, void *scenario);

/* Lists the spells that are cast before the fight, and tries them once. */
bool finish_precasts(fray_scenario *scenario, ScenarioError *problem);

/* Lists what the engine does not run of this fight. False for want of memory. */
bool list_unmodelled(fray_scenario *scenario);

#endif

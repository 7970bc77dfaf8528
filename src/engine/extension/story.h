/* What a scenario and a game add to the rules: facts, triggers, statements, effectors and producers. */
#ifndef EXTENSION_STORY_H
#define EXTENSION_STORY_H

#include "engine/rules/fight.h"

typedef struct {
    char *kind;
    char *data; /* followed by a zero byte that `size` leaves out */
    int size;
} Statement;

struct fray_statements {
    Statement *items;
    int count, capacity;
    bool failed;
};

typedef struct {
    char *kind;
    fray_effector *apply;
} Effector;

struct fray_effectors {
    Effector *items;
    int count, capacity;
};

typedef struct {
    fray_moment moment;
    fray_producer *produce;
    void *context;
} Producer;

typedef enum { ON_DIES, ON_DOWN, ON_BLOODIED, ON_ROUND, ON_ENTERS, ON_USES, ON_FACT } TriggerKind;

typedef struct {
    TriggerKind kind;
    bool subjects[MAX_CREATURES + 1], names_a_side;
    int round, width, height;
    Point at; /* of a region or an object */
    FactQuery fact;
    LIST_OF(FactQuery) tests;
    fray_statements then, otherwise;
    bool repeats, is_objective;
} StoryTrigger;

typedef struct {
    Listener listener; /* first, so that a fight's listener is its story */
    const TextRef *side_names;
    int side_count;
    fray_facts facts; /* at the start, as is `state` */
    fray_facts named; /* every one that the scenario starts with or could add */
    LIST_OF(char) state;
    LIST_OF(StoryTrigger) triggers;
    fray_effectors effectors;
    LIST_OF(Producer) producers;
    bool extended;
} Story;

/* A fight's world, or a log's, which has no `fight`. */
struct fray_world {
    NameTable name_table;
    const Fight *fight;
    CreatureId viewer;
    fray_facts facts;
};

static inline const Story *story_of(const Fight *fight)
{
    return (const Story *)fight->story;
}

static inline NameTable story_cast(const Fight *fight)
{
    return (NameTable){.content = fight->content,
                       .world = fight->world,
                       .side_names = story_of(fight)->side_names,
                       .side_count = story_of(fight)->side_count};
}

static inline fray_world world_handle(NameTable name_table, const Fight *fight, CreatureId viewer)
{
    fray_world handle = {.name_table = name_table, .fight = fight, .viewer = viewer};
    if (!viewer)
        handle.facts = facts_of(name_table.world);
    return handle;
}

/* lists.c */
void release_statements(fray_statements *list);
void release_effectors(fray_effectors *set);
fray_effector *effector_for(const fray_effectors *set, const char *kind);

/* deeds.c: the engine's own kinds of statement. */
bool check_deed(const Fight *fight, const Statement *statement, fray_error *error);
void do_deed(Fight *fight, const Statement *statement);
void add_fact(Fight *fight, const Fact *fact);
bool read_number_word(const char *word, int *number, fray_error *error);
bool read_creature_word(const Fight *fight, const char *word, CreatureId *who, fray_error *error);

/* told_steps.c: a statement that runs a feature. */
typedef struct {
    Command command;
    CreatureId target, source;
    int number, damage_type;
} ToldSteps;

/* Can a statement name this shared feature? */
static inline bool can_be_told(const Feature *feature)
{
    return feature->kind == KIND_TRAIT && feature->steps && !feature->timing.moments && !feature->attack.kind;
}

FeatureRef feature_told(const Content *content, const char *kind); /* 0 if there is none */
bool read_told_steps(const Fight *fight, const char *kind, const char *const *words, int count,
                     ToldSteps *told, fray_error *error);
void run_told_steps(Fight *fight, const ToldSteps *told);

/* story.c */
void hear_story(Fight *fight, const StoryEvent *story_event);
void open_story(Fight *fight, const Story *story); /* its facts and state, as events */
bool check_batch(const Fight *fight, const fray_statements *batch, fray_error *error);
void apply_batch(Fight *fight, const fray_statements *batch); /* which has been checked */
bool name_facts(Story *story);
void release_story(Story *story);

/* triggers.c */
void run_story_triggers(Fight *fight, const StoryEvent *story_event);

#endif

/* Statements that are made of words. Those about the story are here, since no feature deals in facts,
 * reserves or verdicts. All that befalls a creature is a feature's steps. docs/story.md lists them. */
#include <string.h>

#include "engine/base/names.h"
#include "engine/base/numbers.h"
#include "engine/extension/story.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/effects/summons.h"
#include "engine/rules/effects/zone_steps.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/turns/turns.h"

/* What a statement's words stand for. */
typedef struct {
    const char *words[MAX_FACT_TERMS + 2];
    Fact fact;
    Point at;
    CreatureId who;
    int side;
    ToldSteps steps;
} Deed;

typedef struct {
    const char *kind, *usage;
    int least, most; /* words */
    bool (*read)(const Fight *fight, Deed *deed, fray_error *error);
    void (*run)(Fight *fight, const Deed *deed);
} DeedForm;

bool read_number_word(const char *word, int *number, fray_error *error)
{
    int64_t value;
    if (!parse_whole_number(word, 0, MAX_HP, &value))
        return bad_input(error, "\"%s\" is not a whole number from 0 to %d", word, MAX_HP);
    *number = (int)value;
    return true;
}

static bool read_fact(const Fight *fight, Deed *deed, fray_error *error)
{
    return make_fact(deed->words, &deed->fact, error);
}

static bool read_pattern(const Fight *fight, Deed *deed, fray_error *error)
{
    return make_pattern(deed->words, &deed->fact, error);
}

static bool read_door(const Fight *fight, Deed *deed, fray_error *error)
{
    return read_number_word(deed->words[0], &deed->at.x, error) &&
           read_number_word(deed->words[1], &deed->at.y, error) &&
           ((cell_at(&(Ground){.board = fight->board}, deed->at.x, deed->at.y) & CELL_DOOR) ||
            bad_input(error, "there is no door at [%d, %d]", deed->at.x, deed->at.y));
}

bool read_creature_word(const Fight *fight, const char *word, CreatureId *who, fray_error *error)
{
    NameTable name_table = story_cast(fight);
    Suggestion suggestion;
    *who = find_creature(&name_table, word);
    if (*who)
        return true;
    suggestion_start(&suggestion, word);
    FOR_CREATURES (id, fight->world)
        suggestion_offer(&suggestion, creature_id(&name_table, id));
    return bad_input(error, "no creature in this fight is named \"%s\"%s", word,
                     suggestion_hint(&suggestion));
}

static bool read_who(const Fight *fight, Deed *deed, fray_error *error)
{
    return read_creature_word(fight, deed->words[0], &deed->who, error);
}

static bool read_winner(const Fight *fight, Deed *deed, fray_error *error)
{
    NameTable name_table = story_cast(fight);
    for (deed->side = 0; deed->side < name_table.side_count; deed->side++) {
        if (same_name(text_of(name_table.content, name_table.side_names[deed->side]), deed->words[0]))
            return true;
    }
    return bad_input(error, "no side in this fight is named \"%s\"", deed->words[0]);
}

void add_fact(Fight *fight, const Fact *fact)
{
    fray_facts facts = facts_of(fight->world);
    if (find_fact(&facts, fact, 0) < 0)
        EMIT(fight, fact_added, .data = {fact->text, fact->size, 0});
}

static void run_add_fact(Fight *fight, const Deed *deed)
{
    add_fact(fight, &deed->fact);
}

/* The newest match goes first, so that few rows have to move. */
static void run_remove_fact(Fight *fight, const Deed *deed)
{
    fray_facts facts = facts_of(fight->world);
    int oldest = find_fact(&facts, &deed->fact, 0);
    for (int row = facts.count - 1; oldest != NO_FACT && row >= oldest; row--) {
        if (!fact_matches(&deed->fact, &facts_of(fight->world).items[row]))
            continue;
        Fact gone = facts_of(fight->world).items[row];
        EMIT(fight, fact_removed, .data = {gone.text, gone.size, 0});
    }
}

static void run_open_door(Fight *fight, const Deed *deed)
{
    Ground ground = ground_of(fight);
    if (!door_is_open(&ground, deed->at.x, deed->at.y))
        EMIT(fight, door, .door = {.at = deed->at, .open = true});
}

/* Whoever stands in the doorway is pushed clear. */
static void run_close_door(Fight *fight, const Deed *deed)
{
    Ground ground = ground_of(fight);
    if (!door_is_open(&ground, deed->at.x, deed->at.y))
        return;
    EMIT(fight, door, .door = {.at = deed->at, .open = false});
    FOR_CREATURES (id, fight->world) {
        Box box = creature(fight, id)->box;
        if (boxes_overlap(box, (Box){deed->at.x, deed->at.y, box.z, 1}))
            make_room(fight, id);
    }
}

static void run_arrive(Fight *fight, const Deed *deed)
{
    bring_in_reserve(fight, deed->who, corner_of(creature(fight, deed->who)->box));
}

static void run_settle(Fight *fight, const Deed *deed)
{
    if (!fight->world->settled && !fight->world->over)
        EMIT(fight, settles, .value = deed->side);
}

static void run_say(Fight *fight, const Deed *deed)
{
    EMIT_NOTE(fight, says, .data = {deed->words[0], (int)strlen(deed->words[0]) + 1, 0});
}

static const DeedForm forms[] = {
    {"add_fact", "a fact of up to 16 terms", 1, MAX_FACT_TERMS, read_fact, run_add_fact},
    {"remove_fact", "a pattern of up to 16 terms", 1, MAX_FACT_TERMS, read_pattern, run_remove_fact},
    {"open_door", "a square, [x, y]", 2, 2, read_door, run_open_door},
    {"close_door", "a square, [x, y]", 2, 2, read_door, run_close_door},
    {"arrive", "the id of a member in reserve", 1, 1, read_who, run_arrive},
    {"win", "the name of a side", 1, 1, read_winner, run_settle},
    {"draw", "nothing", 0, 0, NULL, run_settle},
    {"say", "one text", 1, 1, NULL, run_say},
};

static const DeedForm *form_of(const char *kind)
{
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (strcmp(forms[i].kind, kind) == 0)
            return &forms[i];
    }
    return NULL;
}

static bool refuse_kind(const Content *content, const char *kind, fray_error *error)
{
    Suggestion suggestion;
    suggestion_start(&suggestion, kind);
    for (int i = 0; i < COUNT_OF(forms); i++)
        suggestion_offer(&suggestion, forms[i].kind);
    for (int i = 0; i < content->shared_count; i++) {
        const char *id = feature_id(content, shared_feature(content, i));
        size_t prefix = strlen("statement-");
        if (can_be_told(content_feature(content, shared_feature(content, i))))
            suggestion_offer(&suggestion, strncmp(id, "statement-", prefix) == 0 ? id + prefix : id);
    }
    return set_error(error, FRAY_BAD_INPUT, "no_effector", "the statement \"%s\" has no effector%s", kind,
                     suggestion_hint(&suggestion));
}

static bool read_deed(const Fight *fight, const Statement *statement, Deed *deed, fray_error *error)
{
    const DeedForm *form = form_of(statement->kind);
    *deed = (Deed){.side = NO_SIDE};
    if (!form && !feature_told(fight->content, statement->kind))
        return refuse_kind(fight->content, statement->kind, error);
    int count = 0;
    FOR_TERMS (word, statement->data, statement->size) {
        if (count <= MAX_FACT_TERMS)
            deed->words[count++] = word;
    }
    if (!form)
        return read_told_steps(fight, statement->kind, deed->words, count, &deed->steps, error);
    if (count < form->least || count > form->most)
        return bad_input(error, "\"%s\" takes %s", form->kind, form->usage);
    return !form->read || form->read(fight, deed, error);
}

bool check_deed(const Fight *fight, const Statement *statement, fray_error *error)
{
    Deed deed;
    return read_deed(fight, statement, &deed, error);
}

void do_deed(Fight *fight, const Statement *statement)
{
    Deed deed;
    if (!read_deed(fight, statement, &deed, NULL))
        return;
    if (deed.steps.command.with)
        run_told_steps(fight, &deed.steps);
    else
        form_of(statement->kind)->run(fight, &deed);
}

/* Reads a scenario's facts, triggers and objectives. docs/story.md has the format. */
#include <string.h>

#include "engine/base/names.h"
#include "formats/scenario/scenario_file.h"

enum { MAX_TRIGGERS = 1000 };

typedef LIST_OF(const char *) Words;

/* The list ends with NULL, unless the reader has failed. */
static Words read_terms(Reader *reader, const Item *list)
{
    Words words = {0};
    FOR_MANY (item, list)
        reader->builder->failed |= !list_add(&words, read_text(reader, item));
    reader->builder->failed |= !list_add(&words, NULL);
    reader->failed |= reader->builder->failed;
    return words;
}

static FactQuery read_query(Reader *reader, const Item *item)
{
    FactQuery query = {0};
    fray_error error;
    expect_kind(reader, item, ITEM_LIST, "a fact such as [sewer, clogged]");
    Words words = read_terms(reader, item);
    if (!reader->failed && !make_query(words.items, &query, &error))
        complain(reader, item, "%s", error.message);
    deallocate((void *)words.items);
    return query;
}

void read_facts(ScenarioFile *file, const Item *list)
{
    Reader *reader = &file->reader;
    if (list->count > MAX_FACTS)
        complain(reader, list, "a scenario holds 50,000 facts at most");
    Parts parts = begin_parts(reader);
    FOR_MANY (item, list) {
        fray_error error;
        expect_kind(reader, item, ITEM_LIST, "a list of facts, each a list, as in facts: [[sewer, clogged]]");
        Words words = read_terms(reader, item);
        if (!reader->failed && !fray_facts_add(&file->scenario->story.facts, words.items, &error))
            complain(reader, item, "%s", error.message);
        deallocate((void *)words.items);
        next_part(&parts);
    }
    end_parts(&parts);
}

static int side_named(const fray_scenario *scenario, const char *name)
{
    for (int side = 0; side < scenario->sides.count; side++) {
        if (same_name(text_of(content_of(scenario), scenario->sides.items[side]), name))
            return side;
    }
    return NO_SIDE;
}

/* Members and sides, by name. Returns whether a side was named. */
static bool read_subjects(ScenarioFile *file, const Item *names, bool subjects[MAX_CREATURES + 1])
{
    const fray_scenario *scenario = file->scenario;
    bool names_a_side = false;
    if (!first_of_many(names))
        complain(&file->reader, names, "name a member or a side here");
    FOR_MANY (item, names) {
        const char *name = read_name(&file->reader, item);
        int side = find_member(scenario, name) ? NO_SIDE : side_named(scenario, name);
        names_a_side |= side != NO_SIDE;
        if (side == NO_SIDE)
            subjects[read_member_id(file, item)] = true;
        for (int i = 0; i < scenario->members.count; i++)
            subjects[i + 1] |= scenario->members.items[i].side == side;
    }
    return names_a_side;
}

static Point read_object_name(ScenarioFile *file, const Item *item)
{
    const Board *board = &file->scenario->board;
    Suggestion suggestion;
    suggestion_start(&suggestion, read_name(&file->reader, item));
    for (int i = 0; i < board->objects.count && !file->reader.failed; i++) {
        const char *name = text_of(content_of(file->scenario), board->objects.items[i].name);
        if (same_name(name, item->text))
            return board->objects.items[i].at;
        suggestion_offer(&suggestion, name);
    }
    file->reader.failed |=
        fail_if_broken(&file->reader, item->text) || fail_if_lost(&file->reader) || file->ground_is_unsure;
    complain(&file->reader, item, "the map's \"objects\" have none named \"%s\"%s", item->text,
             suggestion_hint(&suggestion));
    return (Point){0};
}

const Key when_keys[] = {OWN_READER(dies),  OWN_READER(down),   OWN_READER(bloodied),
                         OWN_READER(round), OWN_READER(enters), OWN_READER(uses),
                         OWN_READER(fact),  OWN_READER(who),    END_OF_KEYS};

const Key patch_keys[] = {PATCH_KEYS, END_OF_KEYS};

/* `side` is who is meant when `who` is left out, or NO_SIDE for anyone. */
static void read_when(ScenarioFile *file, const Item *map, int side, StoryTrigger *trigger)
{
    Reader *reader = &file->reader;
    read_keys(reader, map, when_keys, NULL, NULL);
    const Item *value = NULL, *who = item_at(map, "who");
    for (int kind = 0; kind <= ON_FACT && !value; kind++) {
        trigger->kind = (TriggerKind)kind;
        value = item_at(map, when_keys[kind].name);
    }
    if (!value || map->count != 1 + (who != NULL))
        complain(reader, map, "say one of: dies, down, bloodied, round, enters, uses, fact");
    if (who && trigger->kind != ON_ENTERS && trigger->kind != ON_USES)
        complain(reader, who, "\"who\" goes with \"enters\" and \"uses\"");
    if (reader->failed || !value)
        return;
    if (trigger->kind <= ON_BLOODIED || who)
        trigger->names_a_side = read_subjects(file, who ? who : value, trigger->subjects);
    for (CreatureId id = 1; trigger->kind > ON_BLOODIED && !who && id <= MAX_CREATURES; id++)
        trigger->subjects[id] = side == NO_SIDE || (id <= file->scenario->members.count &&
                                                    file->scenario->members.items[id - 1].side == side);
    if (trigger->kind == ON_ROUND)
        trigger->round = read_number(reader, value, 1, MAX_ROUND_LIMIT);
    if (trigger->kind == ON_USES)
        trigger->at = read_object_name(file, value);
    if (trigger->kind == ON_FACT)
        trigger->fact = read_query(reader, value);
    if (trigger->kind == ON_ENTERS) {
        read_keys(reader, value, patch_keys, NULL, NULL);
        Patch patch = read_patch(file, value);
        trigger->at = patch.at;
        trigger->width = patch.width;
        trigger->height = patch.height;
    }
}

static void read_arrivals(ScenarioFile *file, const Item *names, fray_statements *batch)
{
    bool named[MAX_CREATURES + 1] = {false};
    bool names_a_side = read_subjects(file, names, named);
    int before = batch->count;
    if (file->ids_are_unsure)
        return;
    for (int i = 0; i < file->scenario->members.count; i++) {
        const Member *member = &file->scenario->members.items[i];
        const char *id = text_of(content_of(file->scenario), member->id);
        if (named[i + 1] && member->reserve)
            fray_statements_say(batch, "arrive", FRAY_TERMS(id));
        else if (named[i + 1] && !names_a_side)
            complain(&file->reader, names, "\"%s\" is there from the start; give it reserve: true", id);
    }
    if (batch->count == before)
        complain(&file->reader, names, "no one of that side has reserve: true");
}

static void read_statement(ScenarioFile *file, const Item *item, fray_statements *batch)
{
    Reader *reader = &file->reader;
    bool bare = item->kind == ITEM_TEXT;
    if (!bare && (item->kind != ITEM_MAP || item->count != 1)) {
        complain(reader, item, "a statement is one key and its value, as in {add_fact: [gate, open]}");
        return;
    }
    char kind[NAME_BYTES];
    name_to_id(bare ? item->text : item->first->key->text, kind);
    for (char *gap = kind; (gap = strchr(gap, '-'));)
        *gap = '_';
    if (!bare && strcmp(kind, "arrive") == 0) {
        read_arrivals(file, item->first, batch);
        return;
    }
    Words words = bare ? (Words){0} : read_terms(reader, item->first);
    if (!reader->failed)
        fray_statements_say(batch, *kind ? kind : "?", words.items);
    deallocate((void *)words.items);
    Fight fight = fight_for(file->scenario);
    fight.world = file->scenario->start;
    fray_error error;
    bool can_check = fight.world && !file->ids_are_unsure;
    if (can_check && !reader->failed && !batch->failed &&
        !check_deed(&fight, &batch->items[batch->count - 1], &error))
        complain(reader, item, "%s", error.message);
}

static void read_batch(ScenarioFile *file, const Item *list, fray_statements *batch)
{
    if (!list || file->reader.failed)
        return;
    Parts parts = begin_parts(&file->reader);
    FOR_MANY (item, list) {
        read_statement(file, item, batch);
        next_part(&parts);
    }
    end_parts(&parts);
    file->reader.builder->failed |= batch->failed;
}

/* The story owns it from here on. NULL if the reader has failed. */
static StoryTrigger *add_trigger(ScenarioFile *file, const Item *place)
{
    Story *story = &file->scenario->story;
    if (story->triggers.count == MAX_TRIGGERS)
        complain(&file->reader, place, "a scenario holds %d triggers at most", MAX_TRIGGERS);
    file->reader.builder->failed |= !file->reader.failed && !list_add(&story->triggers, (StoryTrigger){0});
    file->reader.failed |= file->reader.builder->failed;
    return file->reader.failed ? NULL : &story->triggers.items[story->triggers.count - 1];
}

const Key story_trigger_keys[] = {{.name = "when", .type = KEY_OWN_READER, .required = true},
                                  {.name = "then", .type = KEY_OWN_READER, .required = true},
                                  OWN_READER(if),
                                  OWN_READER(else),
                                  OWN_READER(repeat),
                                  END_OF_KEYS};

static void read_trigger(ScenarioFile *file, const Item *map)
{
    Reader *reader = &file->reader;
    read_keys(reader, map, story_trigger_keys, NULL, NULL);
    StoryTrigger *trigger = add_trigger(file, map);
    if (!trigger)
        return;
    const Item *tests = item_at(map, "if"), *repeat = item_at(map, "repeat");
    bool several = tests && tests->first && tests->first->kind == ITEM_LIST;
    Parts parts = begin_parts(reader);
    trigger->repeats = repeat && read_flag(reader, repeat);
    next_part(&parts);
    read_when(file, item_at(map, "when"), NO_SIDE, trigger);
    next_part(&parts);
    if (several) {
        FOR_ITEMS (test, tests)
            reader->builder->failed |= !list_add(&trigger->tests, read_query(reader, test));
    } else if (tests) {
        reader->builder->failed |= !list_add(&trigger->tests, read_query(reader, tests));
    }
    next_part(&parts);
    read_batch(file, item_at(map, "then"), &trigger->then);
    next_part(&parts);
    read_batch(file, item_at(map, "else"), &trigger->otherwise);
    end_parts(&parts);
}

static void read_objective(ScenarioFile *file, const Item *objective, int side)
{
    StoryTrigger *trigger = add_trigger(file, objective);
    if (!trigger)
        return;
    trigger->is_objective = true;
    read_when(file, objective, side, trigger);
    fray_statements_say(&trigger->then, "win",
                        FRAY_TERMS(text_of(content_of(file->scenario), file->scenario->sides.items[side])));
    file->reader.builder->failed |= trigger->then.failed;
}

void read_triggers(ScenarioFile *file, const Item *root)
{
    const Item *triggers = item_at(root, "triggers"), *sides = item_at(root, "sides");
    Parts parts = begin_parts(&file->reader);
    FOR_MANY (item, triggers) {
        read_trigger(file, item);
        if (!next_part(&parts) && file->scenario->story.triggers.count == MAX_TRIGGERS)
            break;
    }
    const Item *item = first_child(sides);
    for (int side = 0; item && side < file->scenario->sides.count; side++, item = item->next) {
        if (item_at(item, "objective"))
            read_objective(file, item_at(item, "objective"), side);
        next_part(&parts);
    }
    end_parts(&parts);
    if (!file->reader.failed && file->scenario->start && file->scenario->story.triggers.count)
        file->reader.builder->failed |= !list_unmodelled(file->scenario);
}

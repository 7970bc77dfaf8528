/* Reads a scenario's sides, the ties between their members, and the order of turns. */
#include <stdio.h>

#include "engine/base/names.h"
#include "formats/character/character.h"
#include "formats/scenario/scenario_file.h"

#define OWNER Member
const Key side_keys[] = {
    OWN_READER(name),      OWN_READER(members), OWN_READER(tactics),
    OWN_READER(objective), OWN_READER(gear),    KEY(surprised, FIELD_FLAG, initiative_setup.surprised),
    END_OF_KEYS,
};

Point read_square(Reader *reader, const Item *item)
{
    int parts[3] = {0}, count = 0;
    if (expect_kind(reader, item, ITEM_LIST, "a square such as [2, 4]") &&
        (item->count < 2 || item->count > 3))
        complain(reader, item, "a square is [x, y], or [x, y, height]");
    for (const Item *part = item->first; part && count < 3; part = part->next)
        parts[count++] = read_number(reader, part, -MAX_FEET, MAX_FEET);
    return (Point){parts[0], parts[1], parts[2]};
}

int read_side_name(ScenarioFile *file, const Item *item)
{
    const fray_scenario *scenario = file->scenario;
    Suggestion suggestion;
    suggestion_start(&suggestion, read_name(&file->reader, item));
    for (int side = 0; side < scenario->sides.count; side++) {
        if (same_name(text_of(content_of(scenario), scenario->sides.items[side]), item->text))
            return side;
        suggestion_offer(&suggestion, text_of(content_of(scenario), scenario->sides.items[side]));
    }
    file->reader.failed |= file->ids_are_unsure && scenario->sides.count;
    if (!scenario->sides.count)
        return 0;
    return complain(&file->reader, item, "no side named \"%s\"%s", item->text, suggestion_hint(&suggestion));
}

CreatureId read_member_id(ScenarioFile *file, const Item *item)
{
    const fray_scenario *scenario = file->scenario;
    CreatureId found = find_member(scenario, read_name(&file->reader, item));
    if (found)
        return found;
    file->reader.failed |= file->ids_are_unsure;
    Suggestion suggestion;
    suggestion_start(&suggestion, item->text);
    for (int i = 0; i < scenario->members.count; i++)
        suggestion_offer(&suggestion, text_of(content_of(scenario), scenario->members.items[i].id));
    return complain(&file->reader, item, "no member with the id \"%s\"%s", item->text,
                    suggestion_hint(&suggestion));
}

static void read_side(ScenarioFile *file, const Item *map)
{
    Reader *reader = &file->reader;
    const Item *name = item_at(map, "name"),
               *members = map->kind == ITEM_LIST ? map : item_at(map, "members");
    char numbered[32];
    int side = file->scenario->sides.count;
    snprintf(numbered, sizeof numbered, "side-%d", side + 1);
    Parts parts = begin_parts(reader);
    const char *side_name = name ? read_name(reader, name) : numbered;
    fray_error error;
    if (!fray_scenario_add_side(file->scenario, side_name, &error))
        complain(reader, name ? name : map, "%s", error.message);
    if (!next_part(&parts)) {
        file->ids_are_unsure = true;
        reader->failed |=
            file->scenario->sides.count == side && !fray_scenario_add_side(file->scenario, numbered, NULL);
    }
    Member usual = default_member(file->scenario, 0);
    bool keys_are_known = members == map || read_keys(reader, map, side_keys, NULL, &usual);
    file->ids_are_unsure |= !keys_are_known;
    next_part(&parts);
    refuse_keys_that_do_not_apply(file, map, &usual);
    next_part(&parts);
    read_style(file, map, &usual.style);
    next_part(&parts);
    if (item_at(map, "gear"))
        read_word(reader, item_at(map, "gear"), &gear_words); /* Its characters have taken it already. */
    next_part(&parts);
    if (members && first_of_many(members)) {
        FOR_MANY (item, members) {
            read_member(file, item, usual);
            next_part(&parts);
        }
    } else if (keys_are_known) {
        complain(reader, members ? members : map,
                 "the side \"%s\" has no members; add one, as in members: [{creature: ogre}]", side_name);
    }
    end_parts(&parts);
}

const Key starting_condition_keys[] = {
    {.name = "condition", .type = KEY_OWN_READER, .required = true}, OWN_READER(source), END_OF_KEYS};

static void read_conditions(ScenarioFile *file, CreatureId who, const Item *list)
{
    Reader *reader = &file->reader;
    Member *member = &file->scenario->members.items[who - 1];
    Parts parts = begin_parts(reader);
    FOR_MANY (item, list) {
        const Item *name = item_at(item, "condition"), *source = item_at(item, "source");
        if (item->kind == ITEM_MAP)
            read_keys(reader, item, starting_condition_keys, NULL, NULL);
        StartingCondition given = {who, source ? read_member_id(file, source) : NOBODY,
                                   read_word(reader, name ? name : item, &condition_words)};
        if (!next_part(&parts))
            continue;
        if (given.condition == EXHAUSTION)
            member->exhaustion = max_of(member->exhaustion, 1);
        else
            reader->builder->failed |= !list_add(&file->scenario->conditions, given);
    }
    end_parts(&parts);
}

static void read_mount(ScenarioFile *file, CreatureId id, const Item *item)
{
    fray_scenario *scenario = file->scenario;
    Member *members = scenario->members.items, *rider = &members[id - 1];
    CreatureId mount = read_member_id(file, item);
    if (!mount || file->is_stand_in[id] || file->is_stand_in[mount])
        return;
    const Content *content = content_of(scenario);
    bool taken = item_at(file->members[mount], "riding") || members[mount - 1].reserve;
    for (int i = 0; i < scenario->members.count; i++)
        taken |= members[i].mount == mount;
    if (taken || members[mount - 1].side != rider->side ||
        content_block(content, members[mount - 1].block)->size <= content_block(content, rider->block)->size)
        complain(&file->reader, item,
                 "a mount is a larger member of the same side, with no other rider and no mount of its own");
    if (rider->at.given)
        complain(&file->reader, item_at(file->members[id], "at"),
                 "a rider is where its mount is; give \"at\" to the mount");
    if (!file->reader.failed)
        rider->mount = mount;
}

/* What may name other members, and so waits until each has its id. */
static void read_ties(ScenarioFile *file, const Item *side, CreatureId id)
{
    const Item *map = file->members[id];
    Parts parts = begin_parts(&file->reader);
    if (item_at(map, "conditions"))
        read_conditions(file, id, item_at(map, "conditions"));
    next_part(&parts);
    if (item_at(map, "riding"))
        read_mount(file, id, item_at(map, "riding"));
    next_part(&parts);
    read_style_ties(file, side, id);
    next_part(&parts);
    if (!file->is_stand_in[id])
        read_wear(file, id);
    next_part(&parts);
    if (item_at(map, "standing"))
        read_standing(file, id, map);
    next_part(&parts);
    if (!file->is_stand_in[id] && item_at(map, "precast"))
        read_precasts(file, id, item_at(map, "precast"));
    end_parts(&parts);
}

bool read_sides(ScenarioFile *file, const Item *sides)
{
    Reader *reader = &file->reader;
    const fray_scenario *scenario = file->scenario;
    if (!expect_kind(reader, sides, ITEM_LIST, "a list of sides"))
        return false;
    Parts parts = begin_parts(reader);
    if (sides->count < 2)
        complain(reader, sides, "a fight needs two or more sides; add another");
    bool are_full = next_part(&parts);
    for (const Item *side = sides->first; side && !reader->failed; side = side->next) {
        int members_before = scenario->members.count;
        read_side(file, side);
        are_full &= scenario->members.count > members_before;
        next_part(&parts);
    }
    reader->failed |= reader->builder->failed || !name_members(file->scenario);
    for (CreatureId id = 1; id <= scenario->members.count && !reader->failed; id++) {
        const Item *side = sides->first;
        for (int i = 0; side && i < scenario->members.items[id - 1].side; i++)
            side = side->next;
        read_ties(file, side, id);
        next_part(&parts);
    }
    end_parts(&parts);
    return are_full;
}

static bool is_controlled_mount(const fray_scenario *scenario, CreatureId id)
{
    for (int i = 0; i < scenario->members.count; i++) {
        if (scenario->members.items[i].mount == id)
            return content_block(content_of(scenario), scenario->members.items[id - 1].block)->trained;
    }
    return false;
}

void read_order(ScenarioFile *file, const Item *order)
{
    fray_scenario *scenario = file->scenario;
    int place = 0;
    if (!expect_kind(&file->reader, order, ITEM_LIST, "a list of members' ids"))
        return;
    Parts parts = begin_parts(&file->reader);
    FOR_ITEMS (item, order) {
        CreatureId id = read_member_id(file, item);
        if (id && scenario->members.items[id - 1].initiative_setup.place)
            complain(&file->reader, item, "\"%s\" is in the order twice", item->text);
        if (id)
            scenario->members.items[id - 1].initiative_setup.place = ++place;
        next_part(&parts);
    }
    bool can_tell_who_is_left_out = !parts.any_failed && !file->ids_are_unsure;
    for (int i = 0; can_tell_who_is_left_out && i < scenario->members.count; i++) {
        if (!scenario->members.items[i].initiative_setup.place && !is_controlled_mount(scenario, i + 1))
            complain(&file->reader, order, "the order leaves out \"%s\"; list every member",
                     text_of(content_of(scenario), scenario->members.items[i].id));
        next_part(&parts);
    }
    end_parts(&parts);
}

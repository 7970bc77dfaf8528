/* Reads a scenario's sides and their members. */
#include <stdio.h>

#include "engine/base/names.h"
#include "engine/rules/combat/dying.h"
#include "formats/character/character.h"
#include "formats/scenario/scenario_file.h"

enum { MAX_COOLDOWN = 1000000 };

#define OWNER Member
const Key member_keys[] = {
    OWN_READER(creature),
    OWN_READER(id),
    OWN_READER(count),
    OWN_READER(at),
    OWN_READER(conditions),
    OWN_READER(riding),
    OWN_READER(precast),
    OWN_READER(spent),
    OWN_READER(current_slots),
    OWN_READER(rest),
    NUMBER(current_hp, current_hp, 0, MAX_HP),
    NUMBER(temp_hp, temp_hp, 0, MAX_HP),
    NUMBER(exhaustion, exhaustion, 0, DEADLY_EXHAUSTION),
    NUMBER(hidden, hidden, 1, 100),
    NUMBER(initiative_roll, initiative_setup.count, -1000, 1000),
    KEY(surprised, KEY_FLAG, initiative_setup.surprised),
    NUMBER(cooldown, initiative_setup.cooldown, 1, MAX_COOLDOWN),
    KEY(reserve, KEY_FLAG, reserve),
    OWN_READER(tactics),
    END_OF_KEYS,
};

const Key side_keys[] = {
    OWN_READER(name),
    OWN_READER(members),
    OWN_READER(tactics),
    OWN_READER(objective),
    KEY(surprised, KEY_FLAG, initiative_setup.surprised),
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

static BlockRef read_member_block(ScenarioFile *file, const Item *map, bool keys_are_known)
{
    Reader *reader = &file->reader;
    const Item *creature = item_at(map, "creature");
    if (!creature == !item_at(map, "class")) {
        reader->failed |= !creature && !keys_are_known;
        return complain(
            reader, map,
            "a member needs \"creature\" or \"class\", as in {creature: ogre} or {class: cleric, level: 3}");
    }
    if (!creature)
        return read_character(reader, map, default_block(), member_keys);
    Parts parts = begin_parts(reader);
    const char *name = read_name(reader, creature);
    BlockRef base = find_block(content_of(file->scenario), name);
    if (!fail_if_broken(reader, name) && !base && !fail_if_lost(reader)) {
        char problem[sizeof reader->error->message];
        explain_unknown_block(content_of(file->scenario), name, problem, sizeof problem);
        complain(reader, creature, "%s", problem);
    }
    BlockRef block = 0;
    if (next_part(&parts))
        block = read_variation(reader, map, base, member_keys);
    else
        check_block_keys(reader, map, member_keys);
    end_parts(&parts);
    return block;
}

/* A member's own `name` serves as its id. With a count, each gets a number. */
static TextRef read_id(ScenarioFile *file, const Item *map, int number, int count)
{
    const Item *item = item_at(map, "id") ? item_at(map, "id") : item_at(map, "name");
    if (!item)
        return 0;
    char stem[NAME_BYTES], id[NAME_BYTES + 16];
    name_to_id(read_name(&file->reader, item), stem);
    snprintf(id, sizeof id, count > 1 ? "%s-%d" : "%s",
             item_at(map, "id") && !file->reader.failed ? item->text : stem, number);
    CreatureId earlier = find_member(file->scenario, id);
    if (earlier)
        complain(&file->reader, item, "the id \"%s\" is taken by the member on line %d; give one another", id,
                 file->members[earlier]->line);
    return add_text(file->reader.builder, id);
}

static const Item *first_square(Reader *reader, const Item *at, int count)
{
    bool several = at && at->first && at->first->kind == ITEM_LIST;
    if (at && (several ? at->count : 1) != count)
        complain(reader, at, "%d creatures need %d squares, as in [[2, 4], [2, 5]]; or leave \"at\" out",
                 count, count);
    return several ? at->first : at;
}

static void refuse_misfits(ScenarioFile *file, const Item *map, const Member *member)
{
    static const char *const needs_presence[] = {"conditions", "precast", "riding", "hidden"};
    const Settings *settings = &file->scenario->settings;
    refuse_key(&file->reader, map, settings->by_cooldown ? "surprised" : "cooldown", wrong_timing(settings));
    if (settings->by_cooldown)
        refuse_key(&file->reader, map, "initiative_roll", wrong_timing(settings));
    for (int i = 0; member->reserve && i < COUNT_OF(needs_presence); i++)
        refuse_key(&file->reader, map, needs_presence[i],
                   "a member in reserve arrives as it is; leave this out");
    if (member->reserve && (!member->current_hp || member->exhaustion == DEADLY_EXHAUSTION))
        complain(&file->reader, map, "a member in reserve cannot be dead or dying");
}

/* Returns whether it has no unknown key. */
static bool read_member_keys(ScenarioFile *file, const Item *map, Member *member)
{
    Reader *reader = &file->reader;
    bool is_character = item_at(map, "class") || !item_at(map, "creature");
    Parts parts = begin_parts(reader);
    bool keys_are_known = check_keys(
        reader, map, (const Key *[]){member_keys, block_keys, is_character ? character_keys : NULL, NULL});
    next_part(&parts);
    Item entries[MOST_KEYS], own = is_character ? without_keys(map, character_keys, entries) : *map;
    read_keys(reader, &own, member_keys, block_keys, member);
    if (next_part(&parts))
        refuse_misfits(file, map, member);
    next_part(&parts);
    read_style(file, map, &member->style);
    end_parts(&parts);
    return keys_are_known;
}

/* It takes a square and has an id, so that the rest of the file can be checked around it. */
static Member stand_in_for(ScenarioFile *file, const Member *member)
{
    Member stand_in = default_member(file->scenario, find_block(&builtin_content, "commoner"));
    stand_in.reserve = member->reserve;
    return stand_in;
}

static void add_members(ScenarioFile *file, const Item *map, Member member, int count, bool is_stand_in)
{
    Reader *reader = &file->reader;
    fray_scenario *scenario = file->scenario;
    member.entry = scenario->members.count + 1;
    Parts parts = begin_parts(reader);
    bool may_lack_its_count = is_stand_in && !item_at(map, "count");
    const Item *square = may_lack_its_count ? NULL : first_square(reader, item_at(map, "at"), count);
    if (!next_part(&parts))
        square = NULL;
    for (int i = 0; i < count && !reader->failed; i++) {
        member.id = read_id(file, map, i + 1, count);
        if (!next_part(&parts)) {
            member.id = 0;
            file->ids_are_unsure = true;
        }
        if (square) {
            member.at.at = read_square(reader, square);
            member.at.given = next_part(&parts) && !is_stand_in;
            square = square->next;
        }
        reader->builder->failed |= !list_add(&scenario->members, member);
        file->members[scenario->members.count] = map;
        file->is_stand_in[scenario->members.count] = is_stand_in;
    }
    end_parts(&parts);
}

static void read_member(ScenarioFile *file, const Item *map, Member member)
{
    Reader *reader = &file->reader;
    fray_scenario *scenario = file->scenario;
    if (!expect_kind(reader, map, ITEM_MAP, "a member such as {creature: ogre, count: 2}")) {
        file->ids_are_unsure = true;
        return;
    }
    Parts parts = begin_parts(reader);
    bool keys_are_known = read_member_keys(file, map, &member);
    next_part(&parts);
    member.block = read_member_block(file, map, keys_are_known);
    int hp = content_block(content_of(scenario), member.block)->hp;
    if (member.current_hp > hp && keys_are_known)
        complain(reader, item_at(map, "current_hp"),
                 "current_hp is over the maximum of %d; raise \"hp\" too, or use \"temp_hp\"", hp);
    next_part(&parts);
    int count = item_at(map, "count") ? read_number(reader, item_at(map, "count"), 1, MAX_CREATURES) : 1;
    bool has_room = scenario->members.count + count <= MAX_CREATURES;
    if (!has_room)
        complain(reader, map, "a fight holds %d creatures at most", MAX_CREATURES);
    bool is_counted = next_part(&parts), is_named = item_at(map, "id") || item_at(map, "name");
    file->ids_are_unsure |= !is_counted || !keys_are_known || (parts.any_failed && !is_named);
    if (is_counted)
        add_members(file, map, parts.any_failed ? stand_in_for(file, &member) : member, count,
                    parts.any_failed);
    end_parts(&parts);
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
    refuse_misfits(file, map, &usual);
    next_part(&parts);
    read_style(file, map, &usual.style);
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
    read_focus(file, side, id);
    next_part(&parts);
    if (!file->is_stand_in[id])
        read_wear(file, id);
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

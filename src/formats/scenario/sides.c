/* Reads a scenario's sides and their members. */
#include <stdio.h>

#include "engine/base/names.h"
#include "engine/rules/combat/dying.h"
#include "formats/character/character.h"
#include "formats/scenario/scenario_file.h"

enum { MAX_COOLDOWN = 1000000 };

#define OWNER Member
static const Key member_keys[] = {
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

static const Key side_keys[] = {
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
    return complain(&file->reader, item, "no side named \"%s\"%s", item->text, suggestion_hint(&suggestion));
}

CreatureId read_member_id(ScenarioFile *file, const Item *item)
{
    const fray_scenario *scenario = file->scenario;
    CreatureId found = find_member(scenario, read_name(&file->reader, item));
    if (found)
        return found;
    Suggestion suggestion;
    suggestion_start(&suggestion, item->text);
    for (int i = 0; i < scenario->members.count; i++)
        suggestion_offer(&suggestion, text_of(content_of(scenario), scenario->members.items[i].id));
    return complain(&file->reader, item, "no member with the id \"%s\"%s", item->text,
                    suggestion_hint(&suggestion));
}

static BlockRef read_member_block(ScenarioFile *file, const Item *map)
{
    Reader *reader = &file->reader;
    const Item *creature = item_at(map, "creature");
    if (!creature == !item_at(map, "class"))
        return complain(
            reader, map,
            "a member needs \"creature\" or \"class\", as in {creature: ogre} or {class: cleric, level: 3}");
    if (!creature)
        return read_character(reader, map, default_block(), member_keys);
    BlockRef base = find_block(content_of(file->scenario), read_name(reader, creature));
    if (base)
        return read_variation(reader, map, base, member_keys);
    char problem[sizeof reader->error->message];
    explain_unknown_block(content_of(file->scenario), creature->text, problem, sizeof problem);
    return complain(reader, creature, "%s", problem);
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

static void read_member(ScenarioFile *file, const Item *map, Member member)
{
    Reader *reader = &file->reader;
    fray_scenario *scenario = file->scenario;
    if (!expect_kind(reader, map, ITEM_MAP, "a member such as {creature: ogre, count: 2}"))
        return;
    Item entries[MOST_KEYS], own = item_at(map, "class") ? without_keys(map, character_keys, entries) : *map;
    read_keys(reader, &own, member_keys, block_keys, &member);
    refuse_misfits(file, map, &member);
    read_style(file, map, &member.style);
    member.block = read_member_block(file, map);
    int hp = content_block(content_of(scenario), member.block)->hp;
    int count = item_at(map, "count") ? read_number(reader, item_at(map, "count"), 1, MAX_CREATURES) : 1;
    if (member.current_hp > hp)
        complain(reader, item_at(map, "current_hp"),
                 "current_hp is over the maximum of %d; raise \"hp\" too, or use \"temp_hp\"", hp);
    if (scenario->members.count + count > MAX_CREATURES)
        complain(reader, map, "a fight holds %d creatures at most", MAX_CREATURES);
    member.entry = scenario->members.count + 1;
    const Item *square = first_square(reader, item_at(map, "at"), count);
    for (int i = 0; i < count && !reader->failed; i++) {
        member.id = read_id(file, map, i + 1, count);
        if (square) {
            member.at = (MaybePoint){read_square(reader, square), true};
            square = square->next;
        }
        reader->builder->failed |= !list_add(&scenario->members, member);
        file->members[scenario->members.count] = map;
    }
}

static void read_side(ScenarioFile *file, const Item *map)
{
    Reader *reader = &file->reader;
    const Item *name = item_at(map, "name"),
               *members = map->kind == ITEM_LIST ? map : item_at(map, "members");
    char numbered[32];
    snprintf(numbered, sizeof numbered, "side-%d", file->scenario->sides.count + 1);
    const char *side_name = name ? read_name(reader, name) : numbered;
    fray_error error;
    if (!fray_scenario_add_side(file->scenario, side_name, &error))
        complain(reader, name ? name : map, "%s", error.message);
    Member usual = default_member(file->scenario, 0);
    if (members != map)
        read_keys(reader, map, side_keys, NULL, &usual);
    refuse_misfits(file, map, &usual);
    read_style(file, map, &usual.style);
    if (!members || !first_of_many(members))
        complain(reader, members ? members : map,
                 "the side \"%s\" has no members; add one, as in members: [{creature: ogre}]", side_name);
    else
        FOR_MANY (item, members)
            read_member(file, item, usual);
}

static void read_conditions(ScenarioFile *file, CreatureId who, const Item *list)
{
    static const Key keys[] = {
        {.name = "condition", .type = KEY_OWN_READER, .required = true}, OWN_READER(source), END_OF_KEYS};
    Reader *reader = &file->reader;
    Member *member = &file->scenario->members.items[who - 1];
    FOR_MANY (item, list) {
        const Item *name = item_at(item, "condition"), *source = item_at(item, "source");
        if (item->kind == ITEM_MAP)
            read_keys(reader, item, keys, NULL, NULL);
        StartingCondition given = {who, source ? read_member_id(file, source) : NOBODY,
                                   read_word(reader, name ? name : item, &condition_words)};
        if (given.condition == EXHAUSTION)
            member->exhaustion = max_of(member->exhaustion, 1);
        else
            reader->builder->failed |= !list_add(&file->scenario->conditions, given);
    }
}

static void read_mount(ScenarioFile *file, CreatureId id, const Item *item)
{
    fray_scenario *scenario = file->scenario;
    Member *members = scenario->members.items, *rider = &members[id - 1];
    CreatureId mount = read_member_id(file, item);
    if (!mount)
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
    rider->mount = mount;
}

void read_sides(ScenarioFile *file, const Item *sides)
{
    Reader *reader = &file->reader;
    if (expect_kind(reader, sides, ITEM_LIST, "a list of sides") && sides->count < 2)
        complain(reader, sides, "a fight needs two or more sides; add another");
    for (const Item *side = sides->first; side && !reader->failed; side = side->next)
        read_side(file, side);
    reader->failed |= reader->builder->failed || !name_members(file->scenario);
    for (CreatureId id = 1; id <= file->scenario->members.count && !reader->failed; id++) {
        const Item *conditions = item_at(file->members[id], "conditions"),
                   *riding = item_at(file->members[id], "riding");
        if (conditions)
            read_conditions(file, id, conditions);
        if (riding)
            read_mount(file, id, riding);
        const Item *side = sides->first;
        for (int i = 0; side && i < file->scenario->members.items[id - 1].side; i++)
            side = side->next;
        read_focus(file, side, id);
        read_wear(file, id);
        if (item_at(file->members[id], "precast"))
            read_precasts(file, id, item_at(file->members[id], "precast"));
    }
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
    expect_kind(&file->reader, order, ITEM_LIST, "a list of members' ids");
    FOR_ITEMS (item, order) {
        CreatureId id = read_member_id(file, item);
        if (id && scenario->members.items[id - 1].initiative_setup.place)
            complain(&file->reader, item, "\"%s\" is in the order twice", item->text);
        if (id)
            scenario->members.items[id - 1].initiative_setup.place = ++place;
    }
    for (int i = 0; i < scenario->members.count; i++) {
        if (!scenario->members.items[i].initiative_setup.place && !is_controlled_mount(scenario, i + 1))
            complain(&file->reader, order, "the order leaves out \"%s\"; list every member",
                     text_of(content_of(scenario), scenario->members.items[i].id));
    }
}

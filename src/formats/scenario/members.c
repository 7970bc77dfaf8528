/* Reads one entry among a side's members. */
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
    OWN_READER(gear),
    OWN_READER(spent),
    OWN_READER(current_slots),
    OWN_READER(rest),
    OWN_READER(standing),
    NUMBER(current_hp, current_hp, 0, MAX_HP),
    NUMBER(temp_hp, temp_hp, 0, MAX_HP),
    NUMBER(exhaustion, exhaustion, 0, DEADLY_EXHAUSTION),
    NUMBER(hidden, hidden, 1, 100),
    NUMBER(initiative_roll, initiative_setup.count, -1000, 1000),
    KEY(surprised, FIELD_FLAG, initiative_setup.surprised),
    NUMBER(cooldown, initiative_setup.cooldown, 1, MAX_COOLDOWN),
    KEY(reserve, FIELD_FLAG, reserve),
    OWN_READER(tactics),
    END_OF_KEYS,
};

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
    if (base && !content_block(content_of(file->scenario), base)->character)
        refuse_key(reader, map, "gear", "only a character with a class takes gear by its level");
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
    const char *written = item_at(map, "id") && !file->reader.failed ? item->text : stem;
    if (count > 1)
        snprintf(id, sizeof id, "%s-%d", written, number);
    else
        snprintf(id, sizeof id, "%s", written);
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

void refuse_keys_that_do_not_apply(ScenarioFile *file, const Item *map, const Member *member)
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
        refuse_keys_that_do_not_apply(file, map, member);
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

void read_member(ScenarioFile *file, const Item *map, Member member)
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

/* The foes of a scenario, made more or fewer, and tougher or frailer. */
#include "odds/studies/answers.h"

enum { MOST_ADDED = 40 };

/* A boss stays as it is in number, and so does anyone whom the scenario names. */
bool foes_init(Foes *foes, const fray_scenario *scenario)
{
    *foes = (Foes){.source = editable_source(scenario), .scenario = scenario};
    const json_t *sides = json_object_get(foes->source, "sides");
    const Member *member = scenario->members.items;
    bool room = foes->source != NULL;
    for (size_t side = 0; side < json_array_size(sides); side++) {
        const json_t *members = json_object_get(json_array_get(sides, side), "members");
        for (size_t place = 0; place < json_array_size(members); place++) {
            const json_t *entry = json_array_get(members, place);
            const Block *block = content_block(content_of(scenario), member->block);
            int count = 1;
            while (member + count < scenario->members.items + scenario->members.count &&
                   member[count].entry == member->entry)
                count++;
            bool named = json_object_get(entry, "id") || json_object_get(entry, "name");
            Group group = {(int)side,
                           (int)place,
                           count,
                           block->hp,
                           block_xp(block),
                           (named && count == 1) || block->legendary_uses || member->mount ||
                               json_object_get(foes->source, "order"),
                           text_of(content_of(scenario), named && count == 1 ? member->id : block->id)};
            room = room && (!side || list_add(&foes->groups, group));
            member += count;
        }
    }
    return room;
}

void foes_free(Foes *foes)
{
    json_decref(foes->source);
    free(foes->groups.items);
}

void range_of_numbers(const Foes *foes, int *fewest, int *most)
{
    int free_count = 0;
    bool any_fixed = false;
    for (int i = 0; i < foes->groups.count; i++) {
        free_count += foes->groups.items[i].fixed ? 0 : foes->groups.items[i].count;
        any_fixed |= foes->groups.items[i].fixed;
    }
    *fewest = free_count ? !any_fixed - free_count : 0;
    *most = free_count ? min_of(MOST_ADDED, MAX_CREATURES - foes->scenario->members.count) : 0;
}

/* Groups keep their proportions. Among equals the weakest gains first, and loses first too. */
static void count_groups(const Foes *foes, int added, int counts[MAX_CREATURES])
{
    const Group *groups = foes->groups.items;
    for (int i = 0; i < foes->groups.count; i++)
        counts[i] = groups[i].count;
    for (int change = sign_of(added); added; added -= change) {
        int best = -1;
        for (int i = 0; i < foes->groups.count; i++) {
            if (groups[i].fixed || !counts[i])
                continue;
            int lead = best < 0 ? -1
                                : change * ((2 * counts[i] + change) * groups[best].count -
                                            (2 * counts[best] + change) * groups[i].count);
            best = lead < 0 || (!lead && groups[i].xp < groups[best].xp) ? i : best;
        }
        if (best >= 0)
            counts[best] += change;
    }
}

int foes_hp(const Foes *foes, int added)
{
    int counts[MAX_CREATURES];
    int64_t hp = 0;
    count_groups(foes, added, counts);
    for (int i = 0; i < foes->groups.count; i++)
        hp += (int64_t)counts[i] * foes->groups.items[i].hp;
    return hp < INT32_MAX / 16 ? (int)hp : INT32_MAX / 16;
}

/* Those from number `first` of a group. Any beyond its squares are placed by fray. */
static void push_part(json_t **members, const json_t *entry, const Group *group, int first, int count, int hp)
{
    const json_t *at = json_object_get(entry, "at");
    int placed = at ? clamp(group->count - first, 0, count) : 0;
    if (placed && placed < count) {
        push_part(members, entry, group, first, placed, hp);
        push_part(members, entry, group, first + placed, count - placed, hp);
        return;
    }
    if (!count)
        return;
    json_t *part = json_copy((json_t *)entry), *squares = json_array();
    for (int i = 0; i < placed; i++)
        push(&squares,
             json_incref(group->count > 1 ? json_array_get(at, (size_t)first + (size_t)i) : (json_t *)at));
    if (placed && group->count > 1)
        put(&part, "at", json_incref(squares));
    else if (!placed)
        json_object_del(part, "at");
    json_decref(squares);
    if (first) {
        json_object_del(part, "id");
        json_object_del(part, "name");
    }
    if (count > 1 || json_object_get(part, "count"))
        put(&part, "count", json_integer(count));
    if (hp != group->hp)
        put(&part, "hp", json_integer(hp));
    if (json_object_get(part, "current_hp") && hp != group->hp)
        put(&part, "current_hp",
            json_integer(max_of(1, (int)(real_at(part, "current_hp") * hp / group->hp))));
    push(members, part);
}

json_t *changed_source(const Foes *foes, int added, int hp, json_t **changes)
{
    int counts[MAX_CREATURES], usual = max_of(1, foes_hp(foes, added));
    count_groups(foes, added, counts);
    json_t *source = json_deep_copy(foes->source), *sides = json_object_get(source, "sides");
    for (size_t side = 1; side < json_array_size(sides); side++) {
        json_t *members = json_array(), *given = json_object_get(json_array_get(sides, side), "members");
        for (int i = 0; i < foes->groups.count; i++) {
            const Group *group = &foes->groups.items[i];
            if (group->side != (int)side)
                continue;

            /* Some get one more than the rest, for a finer step than whole points for all would give. */
            int64_t share = ((int64_t)counts[i] * group->hp * (hp ? hp : usual) + usual / 2) / usual;
            const json_t *entry = json_array_get(given, (size_t)group->place);
            int each = counts[i] ? clamp((int)(share / counts[i]), 1, MAX_HP - 1) : group->hp;
            int tougher = counts[i] && share > counts[i] && each < 30 && !json_object_get(entry, "id") &&
                                  !json_object_get(entry, "name")
                              ? (int)(share % counts[i])
                              : 0;
            push_part(&members, entry, group, 0, tougher, each + 1);
            push_part(&members, entry, group, tougher, counts[i] - tougher, each);
            if (changes)
                push(changes, json_pack("{ss s[ii] s[ii] si}", "creature", group->id, "count", group->count,
                                        counts[i], "hp", group->hp, each, "with_one_more", tougher));
        }
        if (json_object_set_new(json_array_get(sides, side), "members", members) != 0) {
            json_decref(source);
            return NULL;
        }
    }
    return source;
}

#include "odds/balance/changes.h"

#include "engine/base/names.h"
#include "odds/sim/verdict.h"

/* A copy of the entry, for so many creatures with those Hit Points. */
static json_t *resized_entry(json_t *entry, const Group *group, int count, int hp)
{
    json_t *row = json_copy(entry);
    if (count > 1 || json_object_get(entry, "count"))
        put(&row, "count", json_integer(count));
    if (hp == group->block->hp)
        return row;
    put(&row, "hp", json_integer(hp));
    if (group->first->current_hp != UNSET && group->first->current_hp > 0) {
        int64_t wounded = (int64_t)group->first->current_hp * hp / group->block->hp;
        put(&row, "current_hp", json_integer(max_of(1, (int)wounded)));
    }
    return row;
}

/* A group with squares of its own keeps them. Any beyond those make a second row, which fray places. */
static void push_rows(json_t **members, json_t *entry, const Group *group, int count, int hp)
{
    json_t *squares = json_object_get(entry, "at");
    int with_squares = squares ? min_of(count, group->count) : count;
    json_t *row = resized_entry(entry, group, with_squares, hp);
    if (squares && with_squares < group->count) {
        json_t *kept = json_array();
        for (size_t i = 0; i < (size_t)with_squares; i++)
            push(&kept, json_incref(json_array_get(squares, i)));
        put(&row, "at", kept);
    }
    push(members, row);
    if (with_squares == count)
        return;
    json_t *rest = resized_entry(entry, group, count - with_squares, hp);
    json_object_del(rest, "at");
    json_object_del(rest, "id");
    json_object_del(rest, "name");
    push(members, rest);
}

static json_t *adjusted_side(const Foes *foes, int side, json_t *given, Adjustment adjustment)
{
    int counts[MAX_CREATURES];
    count_groups(foes, adjustment.added, counts);
    json_t *members = json_array();
    for (int i = 0; i < foes->groups.count; i++) {
        const Group *group = &foes->groups.items[i];
        if (group->side != side || !counts[i])
            continue;
        json_t *entry = json_array_get(json_object_get(given, "members"), (size_t)group->place);
        push_rows(&members, entry, group, counts[i], hp_in_group(group, adjustment.hp_percent));
    }
    if (adjustment.minions && side == foes->minion_side)
        push(&members,
             json_pack("{so si}", "creature", text_json(content_of(foes->scenario), foes->minion->id),
                       "count", adjustment.minions));
    json_t *adjusted = json_copy(given);
    put(&adjusted, "members", members);
    return adjusted;
}

json_t *adjusted_source(const Foes *foes, Adjustment adjustment)
{
    json_t *sides = json_array();
    size_t index;
    json_t *side;
    json_array_foreach (json_object_get(foes->source, "sides"), index, side)
        push(&sides, index == 0 ? json_incref(side) : adjusted_side(foes, (int)index, side, adjustment));
    json_t *source = json_copy(foes->source);
    put(&source, "sides", sides);
    return source;
}

typedef struct {
    const char *id, *name;
    int count_before, count, hp_before, hp;
} Change;

static Change change_to(const Foes *foes, int index, Adjustment adjustment)
{
    const Content *content = content_of(foes->scenario);
    if (index == foes->groups.count)
        return (Change){.id = text_of(content, foes->minion->id),
                        .name = text_of(content, foes->minion->name),
                        .count = adjustment.minions,
                        .hp_before = foes->minion->hp,
                        .hp = foes->minion->hp};
    int counts[MAX_CREATURES];
    count_groups(foes, adjustment.added, counts);
    const Group *group = &foes->groups.items[index];
    return (Change){.id = group_id(foes, group),
                    .name = text_of(content, group->block->name),
                    .count_before = group->count,
                    .count = counts[index],
                    .hp_before = group->block->hp,
                    .hp = counts[index] ? hp_in_group(group, adjustment.hp_percent) : group->block->hp};
}

/* The minions, if there are any, come after the groups. */
static int count_changes(const Foes *foes, Adjustment adjustment)
{
    return foes->groups.count + (adjustment.minions > 0);
}

json_t *changes_json(const Foes *foes, Adjustment adjustment)
{
    json_t *changes = json_array();
    for (int i = 0; i < count_changes(foes, adjustment); i++) {
        Change change = change_to(foes, i, adjustment);
        push(&changes, json_pack("{ss s[ii] s[ii] si}", "creature", change.id, "count", change.count_before,
                                 change.count, "hp", change.hp_before, change.hp, "with_one_more", 0));
    }
    return changes;
}

/* With its id as well, where the name alone would not say which entry is meant. */
static void write_name(Writer *out, Change change)
{
    write_text(out, "%s", *change.name ? change.name : change.id);
    if (*change.name && !same_name(change.name, change.id))
        write_text(out, " (%s)", change.id);
}

static void write_count_change(Writer *out, Change change)
{
    int difference = change.count - change.count_before;
    if (difference == 0)
        return;
    write_text(out, "%s %d x ", difference > 0 ? "Add" : "Take out", abs(difference));
    write_name(out, change);
    if (change.count_before == 0)
        write_text(out, change.count == 1 ? " as a minion." : " as minions.");
    else if (change.count == 0)
        write_text(out, ", leaving none.");
    else
        write_text(out, ", %s %d.", difference > 0 ? "making" : "leaving", change.count);
}

static void write_hp_change(Writer *out, Change change)
{
    if (change.hp == change.hp_before)
        return;
    write_text(out, change.count == 1 ? "Give " : "Give each ");
    write_name(out, change);
    write_text(out, " %d Hit Points in place of %d.", change.hp, change.hp_before);
}

json_t *change_sentences(const Foes *foes, Adjustment adjustment)
{
    json_t *sentences = json_array();
    Writer out = {0};
    for (int i = 0; i < count_changes(foes, adjustment); i++) {
        Change change = change_to(foes, i, adjustment);
        write_count_change(&out, change);
        push_sentence(&sentences, &out);
        write_hp_change(&out, change);
        push_sentence(&sentences, &out);
    }
    if (!json_array_size(sentences))
        push(&sentences, json_string("Leave the foes as they are."));
    return sentences;
}

json_t *lineup_sentences(const Foes *foes, Adjustment adjustment)
{
    json_t *sentences = json_array();
    Writer out = {0};
    for (int i = 0; i < count_changes(foes, adjustment); i++) {
        Change change = change_to(foes, i, adjustment);
        write_text(&out, "%d x ", change.count);
        write_name(&out, change);
        if (change.hp != change.hp_before)
            write_text(&out, ", with %d Hit Points in place of %d", change.hp, change.hp_before);
        push_sentence(&sentences, &out);
    }
    return sentences;
}

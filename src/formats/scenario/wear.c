/* Reads what a member has spent before the fight, and the rest that it has taken since. */
#include "engine/base/names.h"
#include "engine/rules/command.h"
#include "formats/scenario/scenario_file.h"

static void read_spent(ScenarioFile *file, CreatureId id, const Item *entry)
{
    const Content *content = content_of(file->scenario);
    Suggestion suggestion;
    suggestion_start(&suggestion, entry->key->text);
    FOR_FEATURES (ref, content_block(content, file->scenario->members.items[id - 1].block)) {
        if (!content_feature(content, ref)->limits.uses)
            continue;
        if (same_name(feature_id(content, ref), entry->key->text)) {
            SpentUses spent = {
                id, ref, read_number(&file->reader, entry, 0, content_feature(content, ref)->limits.uses),
                false};
            file->reader.builder->failed |= !list_add(&file->scenario->spent, spent);
            return;
        }
        suggestion_offer(&suggestion, feature_id(content, ref));
    }
    complain(&file->reader, entry->key, "this member has nothing with uses named \"%s\"%s", entry->key->text,
             suggestion_hint(&suggestion));
}

void read_wear(ScenarioFile *file, CreatureId id)
{
    static const char *const rests[] = {"short", "long"}, *const actions[] = {"short-rest", "long-rest"};
    Reader *reader = &file->reader;
    Member *member = &file->scenario->members.items[id - 1];
    const Block *block = content_block(content_of(file->scenario), member->block);
    const Item *spent = item_at(file->members[id], "spent"),
               *slots = item_at(file->members[id], "current_slots"),
               *rest = item_at(file->members[id], "rest");
    Parts parts = begin_parts(reader);
    if (spent && expect_kind(reader, spent, ITEM_MAP, "a map such as {rage: 1}")) {
        FOR_ITEMS (entry, spent) {
            read_spent(file, id, entry);
            next_part(&parts);
        }
    }
    next_part(&parts);
    if (slots && expect_kind(reader, slots, ITEM_LIST, "a list such as [2, 0, 1]")) {
        const Item *left = slots->first;
        for (int level = 0; level < SLOT_LEVELS; level++) {
            member->slots_spent[level] = block->slots[level];
            if (left) {
                member->slots_spent[level] -= read_number(reader, left, 0, block->slots[level]);
                left = left->next;
            }
        }
    }
    next_part(&parts);
    if (rest) {
        const char *action =
            actions[read_word(reader, rest, &(Vocabulary){"kind of rest", COUNT_OF(rests), rests})];
        Command command = {.verb = VERB_USE,
                           .actor = id,
                           .with = find_feature(content_of(file->scenario), block, name_key(action))};
        if (!member->current_hp)
            complain(reader, rest, "a creature needs 1 Hit Point to start a rest");
        if (!reader->failed)
            reader->builder->failed |= !list_add(&file->scenario->precasts, command);
    }
    end_parts(&parts);
}

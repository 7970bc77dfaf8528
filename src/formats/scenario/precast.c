/* Reads the spells that a member has cast before the fight. */
#include "engine/base/names.h"
#include "formats/scenario/scenario_file.h"

#define OWNER Command
const Key precast_keys[] = {{.name = "spell", .type = KEY_OWN_READER, .required = true},
                            OWN_READER(targets),
                            OWN_READER(point),
                            OWN_READER(form),
                            OWN_READER(option),
                            OWN_READER(types),
                            NUMBER(slot, slot, 1, SLOT_LEVELS),
                            END_OF_KEYS};

static FeatureRef read_own_spell(ScenarioFile *file, CreatureId caster, const Item *name, const Item *option)
{
    const Content *content = content_of(file->scenario);
    Suggestion suggestion;
    suggestion_start(&suggestion, read_name(&file->reader, name));
    FOR_FEATURES (ref, content_block(content, file->scenario->members.items[caster - 1].block)) {
        bool named = same_name(feature_id(content, ref), name->text);
        if (named && (!option ||
                      same_name(text_of(content, content_feature(content, ref)->options.name), option->text)))
            return ref;
        if (!named)
            suggestion_offer(&suggestion, feature_id(content, ref));
        else if (content_feature(content, ref)->options.index + 1 ==
                 content_feature(content, ref)->options.count)
            return complain(&file->reader, option, "\"%s\" has no option \"%s\"; `fray show` lists them",
                            name->text, option->text);
    }
    return complain(&file->reader, name, "this member has no spell named \"%s\"%s", name->text,
                    suggestion.best ? suggestion_hint(&suggestion) : "; add it under \"spells\"");
}

static void read_aim(ScenarioFile *file, const Item *map, Command *cast)
{
    Reader *reader = &file->reader;
    const Item *targets = item_at(map, "targets"), *point = item_at(map, "point"),
               *form = item_at(map, "form");
    if (targets && targets->count > MAX_TARGETS)
        complain(reader, targets, "a spell has %d targets at most", MAX_TARGETS);
    if (targets && !reader->failed) {
        FOR_MANY (target, targets)
            cast->targets[cast->target_count++] = (uint16_t)read_member_id(file, target);
    } else if (content_feature(content_of(file->scenario), cast->with)->aiming.kind == AIM_ANY) {
        cast->target = cast->actor;
    }
    if (item_at(map, "types"))
        cast->creature_types = (int16_t)read_words(reader, item_at(map, "types"), &type_words);
    if (point)
        cast->point = (MaybePoint){read_square(reader, point), true};
    if (form && !(cast->form = find_block(content_of(file->scenario), read_name(reader, form))))
        complain(reader, form, "no creature named \"%s\"", form->text);
}

void read_precasts(ScenarioFile *file, CreatureId caster, const Item *list)
{
    Member *member = &file->scenario->members.items[caster - 1];
    member->is_unprepared =
        !first_of_many(list) && content_block(content_of(file->scenario), member->block)->character;
    Parts parts = begin_parts(&file->reader);
    FOR_MANY (item, list) {
        Command cast = {.verb = VERB_CAST, .actor = caster};
        if (item->kind == ITEM_MAP)
            read_keys(&file->reader, item, precast_keys, NULL, &cast);
        if (!next_part(&parts))
            continue;
        cast.with = read_own_spell(file, caster, item->kind == ITEM_MAP ? item_at(item, "spell") : item,
                                   item_at(item, "option"));
        read_aim(file, item, &cast);
        if (next_part(&parts))
            file->reader.builder->failed |= !list_add(&file->scenario->precasts, cast);
    }
    end_parts(&parts);
}

/* From the engine's command to the public one, made of names. */
#include "engine/encounter/encounter.h"
#include "engine/rules/actions/lent_features.h"

/* A Legendary Action that only casts one spell goes by its own name, not the spell's. */
static const char *name_of_feature(const Content *content, FeatureRef with)
{
    const Feature *feature = content_feature(content, with);
    const Feature *parent = feature - feature->spell.parent_distance;
    bool only_casts =
        parent->kind == KIND_LEGENDARY_ACTION && parent->spell.child_count == 1 && !parent->steps;
    return text_of(content, only_casts ? parent->id : feature->id);
}

static void name_what_is_used(const Content *content, const Command *command, fray_command *named)
{
    const Feature *feature = content_feature(content, command->with);
    if (command->with)
        named->with = name_of_feature(content, command->with);
    if (feature->options.name)
        named->option = text_of(content, feature->options.name);
    if (command->form)
        named->form = text_of(content, content_block(content, command->form)->id);
    if (feature->aiming.needs == NEEDS_WEAPON && command->readied)
        named->then = feature_id(content, command->readied);
    if (feature->aiming.needs == NEEDS_PLAN) {
        named->then = command->readied ? feature_id(content, command->readied) : "move";
        named->cue = cue_words.words[command->cue];
    }
}

static void name_targets(const NameTable *name_table, const Command *command, NamedCommand *out)
{
    fray_command *named = &out->command;
    if (command->target && command->verb == VERB_CAST) { /* a spell's targets are always a list */
        out->targets[named->target_count++] = creature_id(name_table, command->target);
    } else {
        if (command->target)
            named->target = creature_id(name_table, command->target);
        for (int i = 0; i < command->target_count; i++)
            out->targets[named->target_count++] = creature_id(name_table, command->targets[i]);
    }
    if (named->target_count)
        named->targets = out->targets;
}

static fray_square square_of(Point at)
{
    return (fray_square){.x = at.x, .y = at.y, .z = at.z};
}

static void name_points(const Command *command, NamedCommand *out)
{
    fray_command *named = &out->command;
    named->has_point = command->point.given;
    if (named->has_point)
        named->point = square_of(command->point.at);
    named->more_point_count = command->point_count;
    for (int i = 0; i < command->point_count; i++)
        out->points[i] = square_of(point_at(command, i + 1));
    if (command->point_count)
        named->more_points = out->points;
}

bool has_an_earlier_namesake(const Fight *fight, CreatureId actor, FeatureRef with)
{
    const Feature *feature = feature_at(fight, with);
    FOR_OWN (ref, fight, actor) {
        if (ref >= with - feature->options.index)
            return false;
        if (feature_at(fight, ref)->key == feature->key)
            return true;
    }
    return false;
}

/* A spell that can be cast in several ways is told from the first of them by what pays for it. */
static void name_payment(const fray_encounter *encounter, const Command *command, fray_command *named)
{
    const Feature *spell = feature_at(&encounter->fight, command->with);
    if (spell->kind != KIND_SPELL ||
        !has_an_earlier_namesake(&encounter->fight, command->actor, command->with))
        return;
    if (spell->spell.parent_distance)
        named->pay = text_of(encounter->name_table.content, parent_feature(spell)->id);
    else if (!named->slot && spell->spell.level && !spell->spell.slotless)
        named->slot = max_of(spell->spell.level, spell->spell.slot);
}

static void name_choices(const NameTable *name_table, const Command *command, NamedCommand *out)
{
    fray_command *named = &out->command;
    named->feet = command->size;
    if (command->slot_kind)
        named->pay = slot_kind_words.words[command->slot_kind];
    FOR_BITS (type, command->creature_types)
        out->types[named->type_count++] = type_words.words[type];
    if (named->type_count)
        named->types = out->types;
    for (; named->spared_count < command->spared_count; named->spared_count++)
        out->spared[named->spared_count] = creature_id(name_table, command->spared[named->spared_count]);
    if (command->names_spared)
        named->spared = out->spared;
}

void name_command(const fray_encounter *encounter, const Command *command, NamedCommand *out)
{
    fray_command *named = &out->command;
    *named = (fray_command){.size = sizeof *named,
                            .verb = verb_words.words[command->verb],
                            .actor = creature_id(&encounter->name_table, command->actor),
                            .dc = command->dc,
                            .knock_out = command->knock_out,
                            .slot = command->slot,
                            .amount = command->amount};
    if (command->direction)
        named->direction = direction_words.words[command->direction - 1];
    if (command->cost)
        named->cost = cost_words.words[command->cost];
    if (command->skills)
        named->skill = skill_words.words[__builtin_ctz((unsigned)command->skills)];
    name_what_is_used(encounter->name_table.content, command, named);
    name_targets(&encounter->name_table, command, out);
    name_points(command, out);
    name_choices(&encounter->name_table, command, out);
    name_payment(encounter, command, named);
}

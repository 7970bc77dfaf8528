#include "engine/rules/actions/explain.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/describe.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/language/predicates.h"

static const char *name_of(const Fight *fight, const Feature *feature)
{
    return text_of(fight->content, feature->name);
}

/* As in "hybrid form or wolf form". */
static void write_names(Writer *out, const Fight *fight, NodeRef names)
{
    FOR_NODES (name, fight->content, names) {
        for (const char *letter = text_of(fight->content, name->name.text); *letter; letter++)
            write_text(out, "%c", *letter == '-' ? ' ' : *letter);
        if (name->next)
            write_text(out, " or ");
    }
}

/* The requirement that is not met is the feature's own, or else that of the feature that casts it. */
static void write_requirement(Writer *out, const Fight *fight, CreatureId actor, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    if (holds_for(fight, actor, actor, ref, feature->requirement))
        feature = parent_feature(feature);
    if (!feature->requirement)
        return;
    const Node *first = node_at(fight, feature->requirement);
    write_text(out, "%s", name_of(fight, feature));
    if (first->kind == PREDICATE_under && !first->next) {
        write_text(out, " needs ");
        write_names(out, fight, first->value);
    } else if (first->kind == PREDICATE_not && !first->next) {
        describe_part(out, fight->content, " cannot be used while ", KEY_PREDICATE, first->value);
    } else {
        describe_part(out, fight->content, " can be used only if ", KEY_PREDICATE, feature->requirement);
    }
}

static void write_target_test(Writer *out, const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    NodeRef test = feature->aiming.target_test;
    for (int i = 0; i < named_count(command); i++) {
        if (!feature->timing.moments &&
            !holds_for(fight, command->actor, named_target(command, i), command->with, feature->aiming.test))
            test = feature->aiming.test;
    }
    if (!test)
        return;
    write_text(out, "%s", name_of(fight, feature));
    describe_part(out, fight->content, " can be aimed at a creature only if ", KEY_PREDICATE, test);
}

/* Only for the usual case of one target, or one point, that is too far from the feature's user. */
static void write_distance(Writer *out, const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (feature->aiming.remote_feet || feature->aiming.passengers || command->point_count ||
        named_count(command) + command->point.given != 1)
        return;
    Box aimed_at = box_at(command->point.at, 1);
    if (!command->point.given)
        aimed_at = creature(fight, named_target(command, 0))->box;
    int feet = feet_between(fight, origin_of(fight, command->actor, command->with), aimed_at);
    int range = range_of(fight, command->actor, command->with,
                         max_of(farthest_feet(feature), feature->aiming.range_feet));
    if (range && feet > range)
        write_text(out, "that is %d feet away, and %s reaches %d feet", feet, name_of(fight, feature), range);
}

static void write_recharge(Writer *out, const Fight *fight, const Feature *feature)
{
    if (feature->limits.recharge)
        write_text(out, "%s must recharge first, on a d6 of %d or more at the start of its turn",
                   name_of(fight, feature), feature->limits.recharge);
    else if (feature->limits.once_a_turn)
        write_text(out, "%s can be used once a turn", name_of(fight, feature));
    else if (feature->limits.once_a_round)
        write_text(out, "%s cannot be used again until the start of its next turn", name_of(fight, feature));
}

static void write_details(Writer *out, const Fight *fight, const Command *command, Refusal refusal)
{
    FeatureRef ref = command->readied ? command->readied : command->with;
    const Feature *feature = feature_at(fight, ref);
    switch (refusal) {
    case REFUSED_requirement:
        write_requirement(out, fight, command->actor, ref);
        break;
    case REFUSED_bad_target:
        write_target_test(out, fight, command);
        break;
    case REFUSED_out_of_range:
        write_distance(out, fight, command);
        break;
    case REFUSED_recharging:
        write_recharge(out, fight, feature);
        break;
    case REFUSED_through_parent:
        write_text(out, "%s is cast through %s; use that first", name_of(fight, feature),
                   name_of(fight, parent_feature(feature)));
        break;
    case REFUSED_no_slot:
        write_text(out, "it has no spell slot of level %d left",
                   command->slot ? command->slot : max_of(feature->spell.level, feature->spell.slot));
        break;
    default:
        break;
    }
}

void explain_reason(const Fight *fight, const Command *command, Refusal refusal, char reason[REASON_BYTES])
{
    Writer out = {0};
    if (command->with)
        write_details(&out, fight, command, refusal);
    char *details = writer_finish(&out);
    int length = details ? (int)strlen(details) : 0;
    while (length &&
           strchr(". ", details[length - 1])) /* A description ends as a sentence, and a reason does not. */
        length--;
    if (length && length < REASON_BYTES)
        snprintf(reason, REASON_BYTES, "%.*s", length, details);
    else
        snprintf(reason, REASON_BYTES, "%s", refusal_reason(refusal));
    deallocate(details);
}

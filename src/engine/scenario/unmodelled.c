/* What the engine does not run, it says. */
#include <string.h>

#include "engine/content/gaps.h"
#include "engine/rules/effects/forms.h"
#include "engine/scenario/scenario.h"

/* `about` is NULL for a line that is about no creature. */
static bool add_line(fray_scenario *scenario, const Block *about, Writer *line)
{
    TextRef creature = about ? about->id : 0;
    char *text = writer_finish(line);
    bool listed = false;
    for (int i = 0; text && i < scenario->unmodelled.count; i++)
        listed |= strcmp(fray_scenario_unmodelled(scenario, i), text) == 0;
    TextRef kept = text && !listed ? add_text(&scenario->builder, text) : 0;
    deallocate(text);
    return listed || (kept && list_add(&scenario->unmodelled, ((UnmodelledLine){kept, creature})));
}

static bool add_feature_line(fray_scenario *scenario, const Block *block, const Feature *feature)
{
    const Content *content = content_of(scenario);
    Writer line = {0};
    write_text(&line, "%s: %s %s", text_of(content, block->name), text_of(content, feature->name),
               feature->support == SUPPORT_NONE ? "is not run" : "is partly run");
    if (feature->missing)
        write_text(&line, " (missing: %s)", text_of(content, feature->missing));
    if (!gap_matters(content, feature))
        return add_line(scenario, block, &line);
    write_text(&line, "; this is likely to matter");
    int lines_before = scenario->unmodelled.count;
    bool listed = add_line(scenario, block, &line);
    scenario->serious_gaps += scenario->unmodelled.count - lines_before;
    return listed;
}

static bool lair_changes_anything(const Content *content, const Block *block)
{
    bool changes = block->derived.has_lair_actions || block->lair.legendary_uses || block->lair.xp;
    FOR_FEATURES (ref, block)
        changes |= content_feature(content, ref)->limits.lair_uses != 0;
    return changes;
}

static bool add_lair_line(fray_scenario *scenario, const Block *block)
{
    const Content *content = content_of(scenario);
    if (!block->lair.is_inside || lair_changes_anything(content, block))
        return true;
    Writer line = {0};
    write_text(&line,
               "%s: in_lair changes nothing, since it has no lair_actions, lair_uses, lair_legendary_uses or "
               "lair_xp",
               text_of(content, block->name));
    return add_line(scenario, block, &line);
}

static bool add_block_lines(fray_scenario *scenario, const Block *block)
{
    bool listed = true;
    FOR_FEATURES (ref, block) {
        const Feature *feature = content_feature(content_of(scenario), ref);
        if (is_gap(block, feature))
            listed = listed && add_feature_line(scenario, block, feature);
    }
    return listed;
}

/* The forms that it would take or call, if it named none. */
static bool add_form_lines(fray_scenario *scenario, CreatureId id)
{
    Fight fight = fight_for(scenario);
    fight.world = scenario->start;
    bool listed = true;
    FOR_FEATURES (ref, true_block_of(&fight, id)) {
        if (feature_at(&fight, ref)->aiming.form)
            listed = listed &&
                     add_block_lines(scenario,
                                     content_block(fight.content,
                                                   form_for(&fight, &(Command){.actor = id, .with = ref})));
    }
    return listed;
}

static bool add_story_line(fray_scenario *scenario)
{
    for (int i = 0; i < scenario->story.triggers.count; i++) {
        const StoryTrigger *trigger = &scenario->story.triggers.items[i];
        if (trigger->kind == ON_USES || (trigger->kind == ON_ENTERS && trigger->is_objective)) {
            Writer line = {0};
            write_text(&line, "tactics only fight: they do not use objects, or make for a place");
            return add_line(scenario, NULL, &line);
        }
    }
    return true;
}

static bool add_carried_lines(fray_scenario *scenario)
{
    const Standings *standings = &scenario->standings;
    Fight fight = fight_for(scenario);
    fight.world = scenario->start;
    for (int i = 0; i < standings->effects.count; i++) {
        const CarriedEffect *carried = &standings->effects.items[i];
        if (can_resume_effect(&fight, standings, carried))
            continue;
        Writer line = {0};
        const Block *holder = true_block_of(&fight, standings->creatures.items[carried->holder].member);
        write_text(&line, "%s: ", text_of(fight.content, holder->name));
        write_title(&line, text_of(fight.content, carried->step.feature));
        write_text(&line, " does not carry over, since this scenario lacks its definition");
        if (!add_line(scenario, holder, &line))
            return false;
    }
    return true;
}

bool list_unmodelled(fray_scenario *scenario)
{
    const Content *content = content_of(scenario);
    for (int i = 0; i < scenario->members.count; i++) {
        const Block *block = content_block(content, scenario->members.items[i].block);
        if (!add_block_lines(scenario, block) || !add_form_lines(scenario, i + 1) ||
            !add_lair_line(scenario, block))
            return false;
    }
    return add_carried_lines(scenario) && add_story_line(scenario);
}

int fray_scenario_unmodelled_count(const fray_scenario *scenario)
{
    if (!scenario)
        return 0;
    return scenario->unmodelled.count;
}

const char *fray_scenario_unmodelled(const fray_scenario *scenario, int index)
{
    if (!scenario)
        return NULL;
    return index >= 0 && index < scenario->unmodelled.count
               ? text_of(content_of(scenario), scenario->unmodelled.items[index].text)
               : NULL;
}

const char *fray_scenario_unmodelled_creature(const fray_scenario *scenario, int index)
{
    if (!fray_scenario_unmodelled(scenario, index) || !scenario->unmodelled.items[index].creature)
        return NULL;
    return text_of(content_of(scenario), scenario->unmodelled.items[index].creature);
}

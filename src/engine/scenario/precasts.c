/* Spells that are cast before the fight. They are tried once here, so that a bad one is an error in the file.
 */
#include "engine/rules/actions/explain.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/path/path.h"
#include "engine/scenario/scenario.h"

typedef struct {
    fray_scenario *scenario;
    int stated; /* how many of its precasts the scenario lists, before those of the stat blocks */
    const Command *failed;
    char reason[REASON_BYTES];
} Rehearsal;

static void pass(void *context, Fight *fight, const Question *question, Command *answer)
{
    *answer = (Command){.verb = VERB_PASS, .actor = question->actor};
}

/* A character does without one of its own that it cannot cast, as when it is in armor or out of slots. */
static bool can_do_without(const Fight *fight, const Command *cast)
{
    return true_block_of(fight, cast->actor)->character;
}

/* One that comes from another fight may be out of slots, or dead. */
static bool has_a_standing(const fray_scenario *scenario, CreatureId member)
{
    for (int i = 0; i < scenario->standings.creatures.count; i++) {
        if (scenario->standings.creatures.items[i].member == member)
            return true;
    }
    return false;
}

static void forget_precast(fray_scenario *scenario, int index)
{
    Command *casts = scenario->precasts.items;
    scenario->precasts.count--;
    for (int i = index; i < scenario->precasts.count; i++)
        casts[i] = casts[i + 1];
}

static void rehearse(Fight *fight, void *context)
{
    Rehearsal *rehearsal = context;
    fray_scenario *scenario = rehearsal->scenario;
    int index = 0, last_carried = fight->world->last_serial;
    while (scenario->precasts.items[index].actor) {
        const Command *cast = &scenario->precasts.items[index];
        Refusal refusal = is_still_running(fight, cast, last_carried) ? ACCEPTED : precast(fight, cast);
        if (refusal == ACCEPTED) {
            index++;
        } else if (has_a_standing(scenario, cast->actor) ||
                   (index >= rehearsal->stated && can_do_without(fight, cast))) {
            rehearsal->stated -= index < rehearsal->stated;
            forget_precast(scenario, index);
        } else {
            rehearsal->failed = cast;
            explain_reason(fight, cast, refusal, rehearsal->reason);
            return;
        }
    }
    for (int i = 0; i < scenario->members.count; i++)
        scenario->members.items[i].ac_once_prepared = creature(fight, i + 1)->stats.ac;
}

static bool is_listed(const fray_scenario *scenario, CreatureId caster, const Feature *spell)
{
    for (int i = 0; i < scenario->precasts.count; i++) {
        const Command *cast = &scenario->precasts.items[i];
        if (cast->actor == caster && content_feature(content_of(scenario), cast->with)->key == spell->key)
            return true;
    }
    return false;
}

static bool add_stat_block_precasts(fray_scenario *scenario)
{
    const Content *content = content_of(scenario);
    for (CreatureId id = 1; id <= scenario->members.count; id++) {
        const Member *member = &scenario->members.items[id - 1];
        const Block *block = content_block(content, member->block);
        if (member->is_unprepared || !is_able(&scenario->start->creatures[id]))
            continue;
        FOR_FEATURES (ref, block) {
            const Feature *spell = content_feature(content, ref);
            Command cast = {.verb = VERB_CAST,
                            .actor = id,
                            .with = ref,
                            .target = spell->aiming.kind == AIM_ANY ? id : NOBODY};
            if (!spell->spell.precast || spell->options.index ||
                names_include(content, member->style.never, spell->key) ||
                (block->character && is_listed(scenario, id, spell)))
                continue;
            if (!list_add(&scenario->precasts, cast))
                return false;
        }
    }
    return list_add(&scenario->precasts, (Command){0});
}

bool finish_precasts(fray_scenario *scenario, ScenarioError *problem)
{
    Rehearsal rehearsal = {.scenario = scenario, .stated = scenario->precasts.count};
    if (!add_stat_block_precasts(scenario))
        return out_of_memory(&problem->error);
    if (scenario->precasts.count == 1)
        return true;
    for (Command *cast = scenario->precasts.items; cast->actor; cast++) {
        if (content_feature(content_of(scenario), cast->with)->aiming.kind == AIM_POINT && !cast->point.given)
            cast->point = (MaybePoint){corner_of(scenario->start->creatures[cast->actor].box), true};
    }
    Fight fight = fight_for(scenario);
    World *world = NULL;
    fight.host.answer = pass;
    fight.story = NULL;
    fight.search = path_search_new();
    if (!fight.search)
        return out_of_memory(&problem->error);
    Stop stop = run_with_room(&fight, &scenario->start, &world, rehearse, &rehearsal);
    deallocate(world);
    path_search_free(fight.search);
    if (stop != STOP_NONE)
        return explain_stop(&fight, &problem->error);
    if (!rehearsal.failed)
        return true;
    problem->member = rehearsal.failed->actor;
    return bad_input(&problem->error, "%s cannot have cast %s: %s",
                     text_of(fight.content, scenario->members.items[problem->member - 1].id),
                     feature_id(fight.content, rehearsal.failed->with), rehearsal.reason);
}

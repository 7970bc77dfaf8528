/* Spells that are cast before the fight. They are tried once here, so that a bad one is an error in the file.
 */
#include "engine/rules/actions/explain.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/path/path.h"
#include "engine/scenario/scenario.h"

typedef struct {
    const fray_scenario *scenario;
    const Command *failed;
    char reason[REASON_BYTES];
} Rehearsal;

static void pass(void *context, Fight *fight, const Question *question, Command *answer)
{
    *answer = (Command){.verb = VERB_PASS, .actor = question->actor};
}

static void rehearse(Fight *fight, void *context)
{
    Rehearsal *rehearsal = context;
    for (const Command *cast = rehearsal->scenario->precasts.items; cast->actor; cast++) {
        Refusal refusal = precast(fight, cast);
        if (refusal != ACCEPTED) {
            rehearsal->failed = cast;
            explain_reason(fight, cast, refusal, rehearsal->reason);
            return;
        }
    }
}

static bool add_stat_block_precasts(fray_scenario *scenario)
{
    const Content *content = content_of(scenario);
    for (CreatureId id = 1; id <= scenario->members.count; id++) {
        FOR_FEATURES (ref, content_block(content, scenario->members.items[id - 1].block)) {
            const Feature *spell = content_feature(content, ref);
            Command cast = {.verb = VERB_CAST,
                            .actor = id,
                            .with = ref,
                            .target = spell->aiming.kind == AIM_ANY ? id : NOBODY};
            if (spell->spell.precast && !spell->options.index && is_able(&scenario->start->creatures[id]) &&
                !list_add(&scenario->precasts, cast))
                return false;
        }
    }
    return list_add(&scenario->precasts, (Command){0});
}

bool finish_precasts(fray_scenario *scenario, ScenarioError *problem)
{
    if (!add_stat_block_precasts(scenario))
        return out_of_memory(&problem->error);
    if (scenario->precasts.count == 1)
        return true;
    for (Command *cast = scenario->precasts.items; cast->actor; cast++) {
        if (content_feature(content_of(scenario), cast->with)->aiming.kind == AIM_POINT && !cast->point.given)
            cast->point = (MaybePoint){corner_of(scenario->start->creatures[cast->actor].box), true};
    }
    Fight fight = fight_for(scenario);
    Rehearsal rehearsal = {.scenario = scenario};
    World *world = NULL;
    fight.host.answer = pass;
    fight.story = NULL;
    fight.search = path_search_new();
    if (!fight.search)
        return out_of_memory(&problem->error);
    Stop stop = run_with_room(&fight, &scenario->start, &world, rehearse, &rehearsal);
    free(world);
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

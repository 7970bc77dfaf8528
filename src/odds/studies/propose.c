/* Encounters from the bestiary: a rough guess by experience points, which balancing then corrects. */
#include <string.h>

#include "engine/base/names.h"
#include "engine/content/offense.h"
#include "formats/scenario/scenario_file.h"
#include "odds/studies/answers.h"

enum { MOST_PROPOSALS = 20, MOST_OF_A_KIND = 8, XP_A_HIT_POINT = 30 };

static bool runs_in_full_on_land(const Content *content, const Block *block)
{
    FOR_FEATURES (ref, block) {
        if (content_feature(content, ref)->support == SUPPORT_PARTIAL ||
            content_feature(content, ref)->support == SUPPORT_NONE)
            return false;
    }
    return max_of(block->speeds[MODE_WALK], block->speeds[MODE_FLY]) >= 20 &&
           main_attack(content, block).attack;
}

/* Those of which a handful would fill the budget come first; where there are none, the nearest. */
static BlockRef pick_creature(const Content *content, int type, int budget, const BlockRef *taken,
                              fray_rng *rng)
{
    BlockRef best = 0;
    int64_t least = INT64_MAX;
    for (BlockRef ref = 1; ref < content->block_count; ref++) {
        const Block *block = content_block(content, ref);
        int64_t xp = block_xp(block);
        bool fresh = true;
        for (int i = 0; taken[i]; i++)
            fresh &= taken[i] != ref;
        if (!fresh || !xp || block->legendary_uses || !block_is_listed(content, ref) ||
            (type >= 0 && block->type != type) || !runs_in_full_on_land(content, block))
            continue;
        int64_t misfit = (2 * xp > budget                ? 2 * xp * 100 / budget
                          : xp * MOST_OF_A_KIND < budget ? budget * 100 / xp / MOST_OF_A_KIND
                                                         : 0) *
                             1000 +
                         rng_roll(rng, 1000);
        best = misfit < least ? ref : best;
        least = misfit < least ? misfit : least;
    }
    return best;
}

static json_t *proposal_json(const fray_scenario *scenario, const Block *boss, const Block *kind, int budget,
                             Target target, const fray_sim_options *options, fray_error *error)
{
    const Content *content = content_of(scenario);
    json_t *source = editable_source(scenario), *members = json_array();
    if (boss)
        push(&members, json_pack("{so so}", "creature", text_json(content, boss->id), "id",
                                 text_json(content, boss->id)));
    if (kind)
        push(&members, json_pack("{so si}", "creature", text_json(content, kind->id), "count",
                                 clamp(budget / block_xp(kind), 1, MOST_OF_A_KIND)));
    put(&source, "sides",
        json_pack("[O {ss so}]", json_array_get(json_object_get(source, "sides"), 0), "name", "proposed-foes",
                  "members", members));
    json_object_del(source, "order");
    json_object_del(source, "triggers");
    fray_scenario *proposed = scenario_from_json("proposal", source, error);
    json_t *json = proposed ? balanced_json(proposed, target, options, error) : NULL;
    fray_scenario_free(proposed);
    json_decref(source);
    return json;
}

static bool read_wishes(const Content *content, const fray_goal *goal, int *type, BlockRef *boss,
                        fray_error *error)
{
    char problem[sizeof error->message];
    *boss = goal->boss ? find_block(content, goal->boss) : 0;
    *type = goal->type ? find_word(&type_words, goal->type)
            : *boss    ? content_block(content, *boss)->type
                       : -1;
    if (goal->boss && !*boss)
        explain_unknown_block(content, goal->boss, problem, sizeof problem);
    else if (goal->type && *type < 0)
        explain_unknown_word(&type_words, goal->type, problem, sizeof problem);
    else
        return (goal->proposals > 0 && goal->proposals <= MOST_PROPOSALS) ||
               bad_input(error, "it makes 1 to %d proposals", MOST_PROPOSALS);
    return bad_input(error, "%s", problem);
}

char *fray_propose_json(const fray_scenario *scenario, const fray_goal *given,
                        const fray_sim_options *given_options, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return NULL;
    const Content *content = content_of(scenario);
    fray_goal goal;
    Target target;
    fray_sim_options options;
    BlockRef boss, taken[MOST_PROPOSALS + 2] = {0};
    int type;
    if (!can_simulate(scenario, error) || !read_goal(given, &goal, &target, error) ||
        !read_sim_options(given_options, &options, error) ||
        !read_wishes(content, &goal, &type, &boss, error))
        return NULL;
    int whole = min_of(starting_hp(scenario, 0), MAX_HP) * XP_A_HIT_POINT,
        budget = max_of(whole / 4 + 1, whole - (boss ? block_xp(content_block(content, boss)) : 0));
    fray_rng rng = {options.seed};
    json_t *proposals = json_array();
    bool sound = true;
    taken[0] = boss;
    for (int i = boss != 0; sound && i < goal.proposals + (boss != 0) &&
                            (taken[i] = pick_creature(content, type, budget, taken, &rng));
         i++) {
        json_t *proposal = proposal_json(scenario, boss ? content_block(content, boss) : NULL,
                                         content_block(content, taken[i]), budget, target, &options, error);
        sound = proposal != NULL;
        push(&proposals, proposal);
    }
    sound = sound && (json_array_size(proposals) ||
                      bad_input(error, "the bestiary has no creature of that type to propose"));
    return finish_answer(json_pack("{so}", "proposals", proposals), sound, error);
}

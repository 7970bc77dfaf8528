/* Encounters from the bestiary for a party: each is a lineup that has then been balanced. */
#include "odds/balance/balance.h"
#include "odds/balance/lineups.h"
#include "odds/sim/simulate.h"
#include "odds/studies/answer.h"
#include "odds/studies/source.h"

/* A lineup that cannot be balanced gives way to another, up to SPARE_TRIES times in all. */
enum { MOST_PROPOSALS = 20, SPARE_TRIES = 3 };

/* The leader is given an id, which keeps it from being multiplied. */
static json_t *members_json(const Content *content, const Lineup *lineup)
{
    const char *leader = text_of(content, content_block(content, lineup->leader)->id);
    json_t *members = json_pack("[{ss ss}]", "creature", leader, "id", leader);
    for (int i = 0; i < KINDS_OF_FOLLOWER && lineup->followers[i]; i++) {
        const Block *block = content_block(content, lineup->followers[i]);
        push(&members,
             json_pack("{so si}", "creature", text_json(content, block->id), "count", lineup->counts[i]));
    }
    return members;
}

/* What the scenario says of its own foes goes with them. */
static fray_scenario *scenario_with(const fray_scenario *party, const Lineup *lineup, fray_error *error)
{
    json_t *source = editable_source(party);
    json_t *first_side = json_array_get(json_object_get(source, "sides"), 0);
    put(&source, "sides",
        json_pack("[O {ss so}]", first_side, "name", "proposed-foes", "members",
                  members_json(content_of(party), lineup)));
    json_object_del(source, "order");
    json_object_del(source, "triggers");
    fray_scenario *scenario = NULL;
    if (source)
        scenario = scenario_from_json("proposal", source, error);
    else
        out_of_memory(error);
    json_decref(source);
    return scenario;
}

static json_t *proposal_json(const fray_scenario *party, const Lineup *lineup, Target target,
                             const fray_sim_options *options, fray_error *error)
{
    fray_scenario *scenario = scenario_with(party, lineup, error);
    if (!scenario)
        return NULL;
    json_t *json = balanced_json(scenario, target, (FoeLimits){.keeps_the_lineup = true}, options, error);
    fray_scenario_free(scenario);
    return json;
}

static bool read_wishes(const fray_goal *goal, LineupMaker *maker, fray_error *error)
{
    const Content *content = content_of(maker->scenario);
    char problem[sizeof error->message];
    maker->boss = goal->boss ? find_block(content, goal->boss) : 0;
    maker->type = goal->type ? find_word(&type_words, goal->type) : ANY_TYPE;
    if (goal->boss && !maker->boss) {
        explain_unknown_block(content, goal->boss, problem, sizeof problem);
        return bad_input(error, "%s", problem);
    }
    if (goal->type && maker->type < 0) {
        explain_unknown_word(&type_words, goal->type, problem, sizeof problem);
        return bad_input(error, "%s", problem);
    }
    if (goal->keep && *goal->keep)
        return bad_input(error,
                         "proposals replace the foes, so none can be kept; name one as the boss instead");
    if (goal->proposals < 1 || goal->proposals > MOST_PROPOSALS)
        return bad_input(error, "it makes 1 to %d proposals", MOST_PROPOSALS);
    return true;
}

/* Puts each proposal in `met` or in `missed`. */
static bool try_lineups(LineupMaker *maker, int wanted, Target target, const fray_sim_options *options,
                        json_t *met, json_t *missed, fray_error *error)
{
    Lineup lineups[MOST_PROPOSALS + SPARE_TRIES];
    for (int i = 0; i < wanted + SPARE_TRIES && json_array_size(met) < (size_t)wanted; i++) {
        if (!make_lineup(maker, lineups, i, &lineups[i]))
            return i > 0 ||
                   bad_input(error, "the bestiary has no group to propose of that type, or weak enough "
                                    "to follow that boss");
        json_t *proposal = proposal_json(maker->scenario, &lineups[i], target, options, error);
        if (!proposal)
            return false;
        if (json_array_append_new(json_is_true(json_object_get(proposal, "met")) ? met : missed, proposal) !=
            0)
            return out_of_memory(error);
    }
    return true;
}

/* Those that miss the target are shown only where too few meet it. */
static char *proposals_text(LineupMaker *maker, int wanted, Target target, const fray_sim_options *options,
                            fray_error *error)
{
    json_t *proposals = json_array();
    json_t *missed = json_array();
    char *text = NULL;
    if (try_lineups(maker, wanted, target, options, proposals, missed, error)) {
        for (size_t i = 0; i < json_array_size(missed) && json_array_size(proposals) < (size_t)wanted; i++)
            push(&proposals, json_incref(json_array_get(missed, i)));
        text = answer_text(json_pack("{sO}", "proposals", proposals), error);
    }
    json_decref(proposals);
    json_decref(missed);
    return text;
}

char *fray_propose_json(const fray_scenario *scenario, const fray_goal *given,
                        const fray_sim_options *given_options, fray_error *error)
{
    fray_goal goal;
    Target target;
    fray_sim_options options;
    Bands bands;
    LineupMaker maker = {.scenario = scenario, .bands = &bands};
    if (!can_simulate(scenario, error) || !read_goal(given, &goal, &target, error) ||
        !read_sim_options(given_options, &options, error) || !read_wishes(&goal, &maker, error))
        return NULL;
    maker.rng = (fray_rng){.state = options.seed};
    char *text = NULL;
    if (bands_read(&bands, content_of(scenario), error))
        text = proposals_text(&maker, goal.proposals, target, &options, error);
    bands_free(&bands);
    return text;
}

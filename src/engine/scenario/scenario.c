/* Building a scenario, and checking and finishing it. */
#include "engine/scenario/scenario.h"

#include <stdio.h>

#include "engine/base/names.h"
#include "engine/rules/movement/stride.h"

fray_scenario *fray_scenario_new(fray_error *error)
{
    fray_scenario *scenario = allocate_zeroed(1, sizeof *scenario);
    if (!scenario || !builder_init(&scenario->builder, &builtin_content)) {
        fray_scenario_free(scenario);
        out_of_memory(error);
        return NULL;
    }
    scenario->settings.round_limit = DEFAULT_ROUND_LIMIT;
    scenario->settings.ticks_per_round = TICKS_PER_ROUND;
    scenario->story.listener.hear = hear_story;
    scenario->distance = DEFAULT_DISTANCE;
    scenario->standings.names = content_of(scenario);
    return scenario;
}

void fray_scenario_free(fray_scenario *scenario)
{
    if (!scenario)
        return;
    builder_free(&scenario->builder);
    board_free(&scenario->board);

    release_story(&scenario->story);
    deallocate(scenario->sides.items);
    deallocate(scenario->members.items);
    deallocate(scenario->conditions.items);
    deallocate(scenario->fixtures.items);
    deallocate(scenario->precasts.items);
    deallocate(scenario->spent.items);
    release_standings(&scenario->standings);
    deallocate(scenario->saved.world);
    deallocate(scenario->saved.commands.items);
    deallocate(scenario->saved.rolled.items);
    release_statements(&scenario->saved.batch);
    deallocate(scenario->source);
    deallocate(scenario->included_files.items);
    deallocate(scenario->start);
    deallocate(scenario->initiative_setups);
    deallocate(scenario->unmodelled.items);
    deallocate(scenario);
}

const char *fray_scenario_included_file(const fray_scenario *scenario, int index)
{
    if (!scenario || index < 0 || index >= scenario->included_files.count)
        return NULL;
    return text_of(content_of(scenario), scenario->included_files.items[index]);
}

const char *fray_scenario_source(const fray_scenario *scenario)
{
    if (!scenario)
        return NULL;
    return scenario->source;
}

bool fray_scenario_is_saved(const fray_scenario *scenario)
{
    if (!scenario)
        return false;
    return scenario->saved.present;
}

static bool is_open(const fray_scenario *scenario, fray_error *error)
{
    if (scenario->initiative_setups) /* Finishing makes these. */
        return bad_input(error, "the scenario is finished, and cannot be changed");
    return true;
}

bool fray_scenario_add_side(fray_scenario *scenario, const char *name, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return false;
    if (!is_open(scenario, error))
        return false;
    for (int side = 0; side < scenario->sides.count; side++) {
        if (same_name(text_of(content_of(scenario), scenario->sides.items[side]), name))
            return bad_input(error, "two sides are named \"%s\"; give one another name", name);
    }
    TextRef text = add_text(&scenario->builder, name);
    return (text && list_add(&scenario->sides, text)) || out_of_memory(error);
}

Member default_member(const fray_scenario *scenario, BlockRef block)
{
    return (Member){.block = block,
                    .side = scenario->sides.count - 1,
                    .entry = scenario->members.count + 1,
                    .current_hp = UNSET,
                    .initiative_setup.count = UNSET};
}

bool can_add_members(const fray_scenario *scenario, int count, fray_error *error)
{
    if (!is_open(scenario, error))
        return false;
    if (!scenario->sides.count)
        return bad_input(error, "add a side before its members");
    if (count < 1 || count > MAX_CREATURES - scenario->members.count)
        return bad_input(error, "a fight holds 1 to %d creatures", MAX_CREATURES);
    return true;
}

bool fray_scenario_place(fray_scenario *scenario, int x, int y, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return false;
    if (!is_open(scenario, error))
        return false;
    if (!scenario->members.count || min_of(x, y) < 0 || max_of(x, y) >= MAX_BOARD_SIDE)
        return bad_input(error, "placing needs a member, and a square from [0, 0] to [255, 255]");
    scenario->members.items[scenario->members.count - 1].at = (MaybePoint){{x, y, 0}, true};
    return true;
}

bool fray_scenario_set_field(fray_scenario *scenario, int width, int height, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return false;
    if (!is_open(scenario, error))
        return false;
    if (scenario->map_stated || min_of(width, height) < 1 || max_of(width, height) > MAX_BOARD_SIDE)
        return bad_input(error, "a field is set once, with 1 to %d squares a side", MAX_BOARD_SIDE);
    scenario->map_stated = board_init(&scenario->board, width, height, LIGHT_BRIGHT);
    return scenario->map_stated || out_of_memory(error);
}

bool fray_scenario_add_members(fray_scenario *scenario, const char *creature, int count, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return false;
    BlockRef block = find_block(content_of(scenario), creature);
    if (!can_add_members(scenario, count, error))
        return false;
    if (!block) {
        char problem[sizeof error->message];
        explain_unknown_block(content_of(scenario), creature, problem, sizeof problem);
        return bad_input(error, "%s", problem);
    }
    for (int i = 0; i < count; i++) {
        if (!list_add(&scenario->members, default_member(scenario, block)))
            return out_of_memory(error);
    }
    return true;
}

CreatureId find_member(const fray_scenario *scenario, const char *id)
{
    for (int i = 0; i < scenario->members.count; i++) {
        TextRef own = scenario->members.items[i].id;
        if (own && same_name(text_of(content_of(scenario), own), id))
            return i + 1;
    }
    return NOBODY;
}

/* Gives an id to each member of one kind of creature that has none. */
static void name_kind(fray_scenario *scenario, TextRef kind, int32_t key)
{
    const Content *content = content_of(scenario);
    int unnamed = 0, number = 0;
    for (int i = 0; i < scenario->members.count; i++)
        unnamed += !scenario->members.items[i].id &&
                   content_block(content, scenario->members.items[i].block)->key == key;
    for (int i = 0; i < scenario->members.count; i++) {
        Member *member = &scenario->members.items[i];
        if (member->id || content_block(content, member->block)->key != key)
            continue;
        char id[NAME_BYTES];
        snprintf(id, sizeof id, "%s", text_of(content, kind));
        while ((unnamed > 1 && same_name(id, text_of(content, kind))) || find_member(scenario, id))
            snprintf(id, sizeof id, "%s-%d", text_of(content, kind), ++number);
        member->id = add_text(&scenario->builder, id);
    }
}

/* "ogre" when it is the only one, else "ogre-1" and so on, skipping ids that are taken. */
bool name_members(fray_scenario *scenario)
{
    for (int i = 0; i < scenario->members.count && !scenario->builder.failed; i++) {
        const Block *block = content_block(content_of(scenario), scenario->members.items[i].block);
        if (!scenario->members.items[i].id)
            name_kind(scenario, block->id, block->key);
    }
    return !scenario->builder.failed;
}

Fight fight_for(const fray_scenario *scenario)
{
    const Story *story = &scenario->story;
    return (Fight){.content = content_of(scenario),
                   .board = &scenario->board,
                   .settings = scenario->settings,
                   .story = story->triggers.count || story->producers.count ? &story->listener : NULL};
}

NameTable name_table_of(const fray_scenario *scenario, const World *world)
{
    return (NameTable){.content = content_of(scenario),
                       .world = world,
                       .side_names = scenario->sides.items,
                       .side_count = scenario->sides.count};
}

bool build_start(fray_scenario *scenario, fray_error *error)
{
    Fight fight = fight_for(scenario);
    fight.story = NULL;
    World *empty = world_new(scenario->members.count);
    if (!empty)
        return out_of_memory(error);
    Stop stop = run_with_room(&fight, &empty, &scenario->start, set_up, scenario);
    deallocate(empty);
    return stop == STOP_NONE || explain_stop(&fight, error);
}

static bool check_spaces(const fray_scenario *scenario, ScenarioError *problem)
{
    Fight fight = fight_for(scenario);
    fight.world = scenario->start;
    NameTable name_table = name_table_of(scenario, fight.world);
    for (CreatureId id = scenario->members.count; id > 0; id--) {
        const Creature *who = creature(&fight, id);
        if (who->mount || who->box.z < 0 || who->status == STATUS_RESERVE ||
            check_standing_room(&fight, id, who->box, NOBODY) != REFUSED_occupied)
            continue;
        FOR_CREATURES (other, fight.world) {
            const Creature *it = creature(&fight, other);
            problem->member = id;
            if (other != id && !it->mount && boxes_overlap(who->box, it->box) && !can_share(it, who))
                return bad_input(&problem->error, "%s at [%d, %d] overlaps %s; move one of them",
                                 creature_id(&name_table, id), who->box.x, who->box.y,
                                 creature_id(&name_table, other));
        }
    }
    return true;
}

/* Are there two sides or more, each with a member? Members lie in the order of their sides. */
static bool has_full_sides(const fray_scenario *scenario)
{
    int filled = 0;
    for (int i = 0; i < scenario->members.count; i++) {
        if (scenario->members.items[i].side == filled)
            filled++;
    }
    return filled >= 2 && filled == scenario->sides.count;
}

bool finish_scenario(fray_scenario *scenario, ScenarioError *problem)
{
    problem->member = NOBODY;
    if (!has_full_sides(scenario))
        return bad_input(&problem->error, "a fight needs two or more sides, each with a member");
    scenario->story.side_names = scenario->sides.items;
    scenario->story.side_count = scenario->sides.count;
    int width, height;
    size_open_field(scenario, &width, &height);
    deallocate(scenario->initiative_setups); /* of a try that failed */
    scenario->initiative_setups =
        allocate_zeroed((size_t)scenario->members.count + 1, sizeof *scenario->initiative_setups);
    if (!scenario->initiative_setups || !name_members(scenario) ||
        (!scenario->board.cells && !board_init(&scenario->board, width, height, LIGHT_BRIGHT)))
        return out_of_memory(&problem->error);
    for (int i = 0; i < scenario->members.count; i++)
        scenario->initiative_setups[i + 1] = scenario->members.items[i].initiative_setup;
    bool sound = place_members(scenario, problem) && build_start(scenario, &problem->error) &&
                 check_spaces(scenario, problem) && finish_precasts(scenario, problem) &&
                 (list_unmodelled(scenario) || out_of_memory(&problem->error));
    if (!sound) {
        deallocate(scenario->start);
        scenario->start = NULL;
    }
    builder_tidy(&scenario->builder);
    return sound;
}

bool fray_scenario_finish(fray_scenario *scenario, fray_error *error)
{
    if (IS_MISSING(scenario, error))
        return false;
    ScenarioError problem;
    if (!is_open(scenario, error))
        return false;
    if (finish_scenario(scenario, &problem))
        return true;
    if (error)
        *error = problem.error;
    return false;
}

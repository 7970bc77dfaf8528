/* A command as its actor can foresee it. */
#include "engine/content/step_walk.h"
#include "engine/encounter/screen/screen.h"
#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/language/targets.h"
#include "engine/rules/senses/senses.h"
#include "engine/view/knowledge.h"
#include "engine/view/view.h"

void forecast_room_free(ForecastRoom *room)
{
    if (!room)
        return;
    deallocate(room->path.items);
    deallocate(room->area.items);
    deallocate((void *)room->provokes.items);
    deallocate(room->targets.items);
    deallocate(room);
}

/* Whether a foe would see the mover hangs on senses that are secret, so it is taken to. So is a foe that is
 * only heard taken to have its Reaction. */
static bool could_strike(const Fight *fight, CreatureId foe, CreatureId mover, Box from, Stride stride)
{
    Box to = box_at(stride.to, from.span);
    Knowledge known = knowledge_of(fight, viewer_in_fight(fight->world, mover), foe);
    if (known.how == KNOWN_NOT || known.looks.status != STATUS_UP ||
        !has_line_to(fight, creature(fight, foe)->box, from))
        return false;
    if (known.how == KNOWN_HEARD)
        return leaves_reach(fight, foe, from, to) && !moves_freely(creature(fight, mover));
    return step_could_provoke(fight, foe, mover, from, to, stride.mode);
}

static bool foresee_move(const fray_encounter *encounter, CreatureId mover, const Course *course,
                         ForecastRoom *room)
{
    const Fight *fight = &encounter->fight;
    bool is_listed[MAX_CREATURES + 1] = {false};
    Box from = creature(fight, mover)->box;
    for (int i = 0; i < course->length; i++) {
        Stride stride = stride_along(course->legs[i], corner_of(from));
        FOR_CREATURES (foe, fight->world) {
            if (encounter->question.safely || is_listed[foe] ||
                !could_strike(fight, foe, mover, from, stride))
                continue;
            is_listed[foe] = true;
            if (!list_add(&room->provokes, creature_id(&encounter->name_table, foe)))
                return false;
        }
        if (!list_add(&room->path, ((fray_square){stride.to.x, stride.to.y, stride.to.z})))
            return false;
        room->told.feet += stride.feet;
        from = box_at(stride.to, from.span);
    }
    return true;
}

/* Its own area, or that of the zone that it lays. Returns 0 for none. */
static NodeRef area_of(const Fight *fight, const Feature *feature)
{
    if (feature->aiming.area || !feature->steps)
        return feature->aiming.area;
    const Node *first = node_at(fight, feature->steps);
    return first->kind == STEP_zone ? first->lasting.area : 0;
}

static bool add_area(const Fight *fight, const Region *region, ForecastRoom *room)
{
    int before = room->area.count, count = squares_in_region(fight, region, NULL, 0);
    if (!list_reserve(&room->area, before + count + 1))
        return false;
    squares_in_region(fight, region, room->area.items + before, count);
    for (int i = before; i < before + count; i++) {
        fray_square square = room->area.items[i];
        bool is_listed = false;
        for (int k = 0; k < before; k++)
            is_listed |= room->area.items[k].x == square.x && room->area.items[k].y == square.y;
        if (!is_listed)
            room->area.items[room->area.count++] = square;
    }
    return true;
}

bool foresee_area(const Fight *fight, Scope *scope, ForecastRoom *room)
{
    const Command *command = scope->command;
    NodeRef area = area_of(fight, feature_at(fight, command->with));
    room->has_area = area != 0;
    for (int i = 0; area && i <= command->point_count; i++) {
        Region region =
            place_area(fight, scope, area, (MaybePoint){point_at(command, i), command->point.given});
        if (!add_area(fight, &region, room))
            return false;
        if (i == 0)
            scope->origin = region.origin;
    }
    return true;
}

/* How many times the feature's steps run on a creature that the command names. */
static int shots_at(const Fight *fight, const Scope *scope, CreatureId id)
{
    const Command *command = scope->command;
    int named = named_count(command), shots = 0;
    for (int i = 0; i < named; i++)
        shots += named_target(command, i) == id;
    if (!feature_at(fight, command->with)->aiming.may_repeat)
        return min_of(shots, 1);
    return named == 1 ? shots * most_targets(fight, scope) : shots;
}

static int times_taken(const fray_encounter *encounter, const Scope *scope, NodeRef area, CreatureId id)
{
    const Fight *fight = &encounter->fight;
    const Question *question = &encounter->question;
    const Feature *feature = feature_at(fight, scope->feature);
    if (!knows_of(fight, scope->self, id))
        return 0;
    if (area)
        return area_takes(fight, scope, area, 0, id);
    if (named_count(scope->command))
        return shots_at(fight, scope, id);
    if (question->kind == ASK_FEATURE && question->other && feature->derived.hostile)
        return id == question->other;
    return feature->aiming.kind == AIM_SELF && id == scope->self;
}

static bool foresee_use(const fray_encounter *encounter, const Command *command, int supposed_ac,
                        ForecastRoom *room)
{
    const Fight *fight = &encounter->fight;
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    NodeRef area = area_of(fight, feature_at(fight, command->with));
    if (!foresee_area(fight, &scope, room))
        return false;
    FOR_CREATURES (id, fight->world) {
        int times = times_taken(encounter, &scope, area, id);
        if (!times)
            continue;
        scope.target = id;
        scope.first = !room->targets.count;
        Prospect prospect = foresee(fight, scope, supposed_ac);
        prospect.told.id = creature_id(&encounter->name_table, id);
        if (times > 1) {
            scope.first = false;
            prospect.told.damage += (times - 1) * foresee(fight, scope, supposed_ac).told.damage;
        }
        if (!list_add(&room->targets, prospect))
            return false;
    }
    return true;
}

typedef struct {
    bool hurts, lays_zone, mends, bestows;
} Leaning;

static void note_leaning(void *context, const Node *step)
{
    Leaning *leaning = context;
    StepKind kind = (StepKind)step->kind;
    leaning->lays_zone |= kind == STEP_zone;
    leaning->hurts |=
        kind == STEP_damage || (rolls_d20(kind) && kind != STEP_check) ||
        (kind == STEP_zone && (step->lasting.conditions || is_flagged(&step->lasting, LASTING_DIFFICULT)));
    leaning->mends |= kind == STEP_heal || kind == STEP_temp_hp || kind == STEP_stabilize ||
                      kind == STEP_revive || kind == STEP_remove;
    leaning->bestows |= leaves_something(kind) || kind == STEP_raise_ac || kind == STEP_add_to_roll ||
                        kind == STEP_reduce_damage || kind == STEP_halve_damage || kind == STEP_succeed;
}

/* What could go either way, such as Polymorph or a mark, goes by whom it is aimed at. */
static void judge_intent(const Fight *fight, const Command *command, fray_forecast *told)
{
    const Feature *feature = feature_at(fight, command->with);
    Leaning leaning = {0};
    visit_steps_of_feature(fight->content, feature, note_leaning, &leaning);
    CreatureId target = named_target(command, 0);
    if (feature->derived.harmful)
        told->harms = true;
    else if (target && !feature->aiming.area)
        told->harms = are_enemies(fight, command->actor, target) ? !leaning.mends || feature->derived.hostile
                                                                 : !feature->derived.for_allies;
    else
        told->harms = feature->derived.hostile || (leaning.lays_zone && leaning.hurts);
    told->helps = !told->harms && (leaning.mends || leaning.bestows);
}

static void note_cost(const Fight *fight, const Command *command, const Plan *plan, fray_forecast *told)
{
    told->cost = cost_words.words[plan->cost];
    told->slot = plan->slot;
    FeatureRef spender = command->with, resource = resource_behind(fight, command->actor, spender);
    if (!resource && plan->paid_through) {
        spender = plan->paid_through;
        resource = resource_behind(fight, command->actor, spender);
    }
    if (!spender || !resource)
        return;
    const Feature *feature = feature_at(fight, spender);
    told->resource = feature_id(fight->content, resource);
    told->resource_amount = feature->limits.pool ? feature->limits.pool_points : 1;
}

const ForecastRoom *forecast_command(fray_encounter *encounter, const fray_command *named, int supposed_ac,
                                     fray_error *error)
{
    const Fight *fight = &encounter->fight;
    Command command;
    Plan plan;
    if (!is_playable(encounter, error) || !resolve_command(encounter, named, &command, error))
        return NULL;
    Refusal refusal = check_command(fight, &encounter->question, &command, &plan);
    if (refusal != ACCEPTED) {
        explain_refusal(encounter, &command, refusal, error);
        return NULL;
    }
    forecast_room_free(encounter->forecast);
    ForecastRoom *room = encounter->forecast = allocate_zeroed(1, sizeof *room);
    bool had_room = room != NULL;
    if (had_room && command.verb == VERB_MOVE)
        had_room = foresee_move(encounter, command.actor, &plan.course, room);
    else if (had_room && command.with)
        had_room = foresee_use(encounter, &command, supposed_ac, room);
    if (!had_room) {
        out_of_memory(error);
        return NULL;
    }
    fray_forecast *told = &room->told;
    note_cost(fight, &command, &plan, told);
    if (command.with)
        judge_intent(fight, &command, told);
    told->path = room->path.items;
    told->path_length = room->path.count;
    told->provokes = room->provokes.items;
    told->provoke_count = room->provokes.count;
    told->area = room->area.items;
    told->area_size = room->area.count;
    told->target_count = room->targets.count;
    return room;
}

const fray_forecast *fray_encounter_forecast(fray_encounter *encounter, const fray_command *command,
                                             fray_error *error)
{
    if (IS_MISSING(encounter, error) || IS_MISSING(command, error))
        return NULL;
    const ForecastRoom *room = forecast_command(encounter, command, 0, error);
    return room ? &room->told : NULL;
}

const fray_prospect *fray_forecast_target(const fray_forecast *forecast, int index)
{
    if (!forecast || index < 0 || index >= forecast->target_count)
        return NULL;
    return &((const ForecastRoom *)forecast)->targets.items[index].told;
}

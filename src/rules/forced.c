/* Being moved without walking: pushes, pulls, falls and teleports. None provokes. */
#include "rules/movement.h"

enum { FEET_PER_FALL_DIE = 10, MOST_FALL_DICE = 20, DIVE_DC = 15 };

static bool move_to(Fight *fight, CreatureId who, Point to, Motion how)
{
    Mode mode = resting_mode(fight, block_of(fight, who), box_at(to, creature(fight, who)->box.span));
    return relocate(fight, who, (Stride){.to = to, .mode = mode}, how);
}

/* Along the line through both centres, until a wall or a creature is in the way. It leaves the floor only
 * when pulled up or already aloft. */
static void force(Fight *fight, const Scene *scene, int feet, int away)
{
    CreatureId id = scene->target;
    const Creature *who = creature(fight, id);
    Box origin = scene->origin;
    if (who->mount)
        unseat(fight, id, false);
    if (who->rider)
        save_or_fall_off(fight, who->rider);
    Box start = who->box;
    Point line = {away * (2 * (start.x - origin.x) + start.span - origin.span),
                  away * (2 * (start.y - origin.y) + start.span - origin.span),
                  away * 2 * box_offset(origin, start).z};
    if (!longest_axis(line))
        line.x = away > 0; /* out of a shared space, east is as good as any way */
    for (int step = 1; longest_axis(line) && step * FEET_PER_SQUARE <= feet; step++) {
        Point to = square_along(corner_of(start), line, step);
        to.z = max_of(0, to.z);
        Ground ground = ground_of(fight);
        Box box = box_at(to, start.span);
        bool leaving_origin = away > 0 && boxes_overlap(box, origin) && boxes_overlap(start, origin);
        if (start.z < 0 ||
            !box_can_step(&ground, who->box, point_minus(to, corner_of(who->box)), solid_cells(who)) ||
            (!leaving_origin && check_standing_room(fight, id, box, NOBODY) != ACCEPTED) ||
            (!same_point(to, corner_of(who->box)) && !move_to(fight, id, to, MOTION_FORCED)))
            break;
    }
    settle(fight);
}

void run_push(Fight *fight, Scene *scene, const Node *step)
{
    force(fight, scene, step->value, 1);
}

void run_pull(Fight *fight, Scene *scene, const Node *step)
{
    force(fight, scene, step->value, -1);
}

static bool is_held_aloft(const Fight *fight, CreatureId id)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == EFFECT_GRAPPLE && effect->bearer == id &&
            creature(fight, effect->source)->box.z > 0 && !is_holding(fight, id, effect->source))
            return true;
    }
    return false;
}

static bool is_supported(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (fight->board->flooded || who->mount || block_of(fight, id)->hover || is_held_aloft(fight, id))
        return true;
    if (who->conditions & (BIT(INCAPACITATED) | BIT(PRONE)))
        return false;
    return who->stats.speeds[MODE_FLY] > 0 || (who->mode != MODE_FLY && can_cling(fight, id, who->box));
}

static bool dives_well(Fight *fight, CreatureId id)
{
    if (!is_underwater(fight, id) || !can_react(creature(fight, id)))
        return false;
    EMIT(fight, pays, .who = id, .value = COST_REACTION);
    Test test = {.who = id, .roll = ROLL_CHECK, .skills = BIT(ATHLETICS) | BIT(ACROBATICS), .dc = DIVE_DC};
    return roll_test(fight, &test, NULL).success;
}

static void land(Fight *fight, CreatureId id, int dice)
{
    if (!dice || !is_present(creature(fight, id)))
        return;
    uint16_t faces[MOST_FALL_DICE];
    Harm harm = {.types = BIT(DAMAGE_BLUDGEONING)};
    int *total = &harm.amounts[DAMAGE_BLUDGEONING];
    for (int i = 0; i < dice; i++)
        *total += faces[i] = (uint16_t)roll_die(fight, 6);
    NOTE(fight, dice, .who = id, .faces = {faces, dice}, .dice = {{1, dice, 6, 0, 0}, 0, *total, harm.types});
    if (dives_well(fight, id))
        *total /= 2;
    deal_damage(fight, &(Scene){.self = id, .target = id}, &harm);
    if (harm.types)
        knock_prone(fight, id);
}

void fall_if_unsupported(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (is_supported(fight, id) || is_decided(fight))
        return;
    CreatureId rider = who->rider;
    int dice = min_of(who->box.z * FEET_PER_SQUARE / FEET_PER_FALL_DIE, MOST_FALL_DICE);
    move_to(fight, id, (Point){who->box.x, who->box.y, 0}, MOTION_FALL);
    land(fight, id, dice);
    land(fight, rider, dice);
}

Refusal check_teleport(const Fight *fight, const Command *command)
{
    const Creature *who = creature(fight, command->actor);
    Box box = box_at(command->point.at, span_of_size(who->size));
    if (has_rule(who, RULE_NO_TELEPORT))
        return REFUSED_cannot_act;
    if (!command->point.given)
        return REFUSED_needs_point;
    if (same_point(command->point.at, corner_of(who->box)))
        return REFUSED_already_there;
    Refusal no_room = check_standing_room(fight, command->actor, box, command->actor);
    if (no_room != ACCEPTED)
        return no_room;
    if (feet_between(fight, box_at(corner_of(who->box), 1), box_at(command->point.at, 1)) >
        feature_at(fight, command->with)->range)
        return REFUSED_out_of_range;
    return can_see_space(fight, command->actor, box) ? ACCEPTED : REFUSED_unseen;
}

void run_teleport(Fight *fight, Scene *scene, const Node *step)
{
    CreatureId id = scene->self;
    if (!scene->command || !scene->command->point.given)
        return;
    if (creature(fight, id)->mount || creature(fight, id)->rider)
        unseat(fight, creature(fight, id)->mount ? id : creature(fight, id)->rider, false);
    Box box = box_at(scene->command->point.at, creature(fight, id)->box.span);
    Point to = corner_of(box);
    if (check_standing_room(fight, id, box, NOBODY) == ACCEPTED ||
        find_free_space(fight, id, box, box, MAX_FEET, &to))
        move_to(fight, id, to, MOTION_TELEPORT);
    scene->origin = creature(fight, id)->box;
}

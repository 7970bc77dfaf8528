#include "engine/rules/movement/mounts.h"

#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/turns/turns.h"

enum { STAY_MOUNTED_DC = 10 };

Refusal check_mount(const Fight *fight, CreatureId rider_id, CreatureId mount_id)
{
    const Creature *rider = creature(fight, rider_id), *mount = creature(fight, mount_id);
    bool fits = mount->size > rider->size && !are_enemies(fight, rider_id, mount_id) && is_able(mount) &&
                is_able(rider);
    return fits && !mount->rider && !mount->mount && !rider->mount && !rider->rider ? ACCEPTED
                                                                                    : REFUSED_bad_mount;
}

void begin_riding(Fight *fight, CreatureId rider, CreatureId mount)
{
    EMIT(fight, rides, .who = rider, .other = mount, .value = block_of(fight, mount)->trained);
}

void run_mount(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *rider = creature(fight, scope->self), *mount = creature(fight, scope->target);
    if (check_mount(fight, scope->self, scope->target) != ACCEPTED)
        return;
    bool acted_with_it = mount->acting;
    EMIT(fight, exerts, .who = scope->self, .value = half_speed(rider));
    begin_riding(fight, scope->self, scope->target);
    if (!mount->controlled)
        return;
    EMIT(fight, scheduled, .who = scope->target, .scheduled = {rider->initiative, rider->rank, rider->due});
    if (rider->acting && !acted_with_it)
        start_turn(fight, scope->target);
}

static void get_off(Fight *fight, CreatureId id, Point to, Motion how)
{
    const Creature *rider = creature(fight, id);
    CreatureId mount = rider->mount;
    if (creature(fight, mount)->controlled) /* it keeps the count, and acts just after its rider */
        EMIT(fight, scheduled, .who = mount, .scheduled = {rider->initiative, rider->rank + 1, rider->due});
    EMIT(fight, rides, .who = id);
    Mode mode = resting_mode(fight, block_of(fight, id), box_at(to, rider->box.span));
    relocate(fight, id, (Stride){.to = to, .mode = mode}, how);
}

void unseat(Fight *fight, CreatureId id, bool prone)
{
    const Creature *rider = creature(fight, id);
    Point to = corner_of(rider->box);
    find_free_space(fight, id, box_at(to, span_of_size(rider->size)), rider->box, FEET_PER_SQUARE, &to);
    get_off(fight, id, to, MOTION_FORCED);
    if (prone)
        knock_prone(fight, id);
}

void save_or_fall_off(Fight *fight, CreatureId rider)
{
    D20Test test = {.who = rider, .roll = ROLL_SAVE, .abilities = BIT(DEX), .dc = STAY_MOUNTED_DC};
    if (!roll_test(fight, &test, NULL).success && creature(fight, rider)->mount)
        unseat(fight, rider, true);
}

void run_dismount(Fight *fight, Scope *scope, const Node *step)
{
    const Creature *rider = creature(fight, scope->self);
    if (!rider->mount || !scope->command || !scope->command->point.given)
        return;
    EMIT(fight, exerts, .who = scope->self, .value = half_speed(rider));
    Box to = box_at(scope->command->point.at, span_of_size(rider->size));
    if (check_standing_room(fight, scope->self, to, NOBODY) == ACCEPTED)
        get_off(fight, scope->self, corner_of(to), MOTION_STEP);
    else
        reveal_those_in(fight, scope->self, to);
}

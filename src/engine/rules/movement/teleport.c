#include "engine/rules/movement/teleport.h"

#include "engine/rules/combat/dying.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/movement/forced.h"
#include "engine/rules/movement/mounts.h"
#include "engine/rules/movement/stride.h"
#include "engine/rules/senses/senses.h"

Refusal check_teleport(const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    const Creature *who = creature(fight, command->actor);
    Box box = box_at(command->point.at, span_of_size(who->size));
    if (has_rule(who, RULE_NO_TELEPORT))
        return REFUSED_cannot_act;
    if (same_point(command->point.at, corner_of(who->box)))
        return REFUSED_already_there;
    Refusal no_room = check_standing_room(fight, command->actor, box, command->actor);
    if (no_room != ACCEPTED)
        return no_room;
    if (feet_between(fight, box_at(corner_of(who->box), 1), box_at(command->point.at, 1)) >
        feature->aiming.range_feet)
        return REFUSED_out_of_range;
    if (nears_a_fear(fight, command->actor, who->box, box))
        return REFUSED_frightened;
    if (is_barred(fight, BIT(BARS_TELEPORT), command->actor, who->box, box, 0) ||
        is_barred(fight, BIT(BARS_TELEPORT_IN), command->actor, who->box, box, 0))
        return REFUSED_barred;
    return feature->aiming.unseen || can_see_space(fight, command->actor, box) ? ACCEPTED : REFUSED_unseen;
}

static bool breaks_out(Fight *fight, CreatureId id, Box to)
{
    const Effect *cage =
        barrier_between(fight, BIT(BARS_TELEPORT_UNLESS_SAVED) | BIT(BARS_TELEPORT_IN_UNLESS_SAVED), id,
                        creature(fight, id)->box, to, 0);
    if (!cage)
        return true;
    D20Test test = {.who = id,
                    .other = cage->source,
                    .cause = cage->feature,
                    .roll = ROLL_SAVE,
                    .abilities = BIT(CHA),
                    .dc = cage->dc};
    return roll_test(fight, &test, NULL).success;
}

/* Leaving by its own magic is a teleport to far away. */
void run_leave(Fight *fight, Scope *scope, const Node *step)
{
    const Box far = {-MAX_BOARD_SIDE, -MAX_BOARD_SIDE, 0, 1};
    const Creature *who = creature(fight, scope->target);
    bool travels = scope->command && feature_at(fight, scope->feature)->magical &&
                   !are_enemies(fight, scope->source, scope->target);
    if (!travels || (!has_rule(who, RULE_NO_TELEPORT) &&
                     !is_barred(fight, BIT(BARS_TELEPORT), scope->target, who->box, far, 0) &&
                     breaks_out(fight, scope->target, far)))
        leave_fight(fight, scope->target);
}

static bool blink_to(Fight *fight, CreatureId id, Point wanted, bool with_rider)
{
    const Creature *who = creature(fight, id);
    Box box = box_at(wanted, span_of_size(who->size));
    if (has_rule(who, RULE_NO_TELEPORT) || !is_present(who) || !breaks_out(fight, id, box) ||
        !find_room(fight, id, box, &wanted))
        return false;
    if (who->mount || (who->rider && !with_rider))
        unseat(fight, who->mount ? id : who->rider, false);
    move_to(fight, id, wanted, MOTION_TELEPORT);
    return true;
}

void run_teleport(Fight *fight, Scope *scope, const Node *step)
{
    const Command *command = scope->command;
    if (command && step->plain.detail &&
        check_standing_room(fight, scope->self,
                            box_at(command->point.at, creature(fight, scope->self)->box.span),
                            NOBODY) != ACCEPTED) {
        run_each_named(fight, scope, &(Node){.branch.then = step->plain.detail});
        return;
    }
    if (!command || !command->point.given ||
        !blink_to(fight, scope->self, command->point.at,
                  feature_at(fight, scope->feature)->aiming.with_rider))
        return;
    for (int i = 0; feature_at(fight, scope->feature)->aiming.passengers && i < named_count(command); i++)
        blink_to(fight, named_target(command, i), command->point.at, false);
    scope->origin = creature(fight, scope->self)->box;
}

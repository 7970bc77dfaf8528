#include "engine/rules/senses/hiding.h"

#include "engine/board/lines.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/zone_shapes.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/senses/senses.h"

enum { EDGE_ON_PASSIVE = 5, TRAP_NOTICE_FEET = 10, TRAP_SEARCH_FEET = 30 };

static bool is_watching(const Fight *fight, CreatureId watcher, CreatureId who)
{
    const Creature *it = creature(fight, watcher);
    return are_enemies(fight, watcher, who) && is_fighting(it) && can_touch(fight, watcher, who) &&
           !has_condition(it, UNCONSCIOUS);
}

static bool is_behind_a_larger_creature(const Fight *fight, CreatureId watcher, CreatureId who)
{
    FOR_CREATURES (id, fight->world) {
        const Creature *screen = creature(fight, id);
        if (id != watcher && is_fighting(screen) && screen->size > creature(fight, who)->size &&
            box_is_between(creature(fight, watcher)->box, creature(fight, who)->box, screen->box))
            return true;
    }
    return false;
}

static bool sees_plainly(const Fight *fight, CreatureId watcher, CreatureId who)
{
    if (has_rule(creature(fight, who), RULE_HIDES_BEHIND_CREATURES) &&
        is_behind_a_larger_creature(fight, watcher, who))
        return false;
    Ground ground = ground_of(fight);
    return would_see_unhidden(fight, watcher, who) &&
           terrain_cover(&ground, creature(fight, watcher)->box, creature(fight, who)->box) <
               COVER_THREE_QUARTERS;
}

bool is_exposed(const Fight *fight, CreatureId who)
{
    FOR_CREATURES (id, fight->world) {
        if (is_watching(fight, id, who) && knows_of(fight, who, id) && sees_plainly(fight, id, who))
            return true;
    }
    return false;
}

void reveal(Fight *fight, CreatureId who, CreatureId finder)
{
    if (!creature(fight, who)->hidden || creature(fight, who)->status == STATUS_RESERVE)
        return;
    EMIT(fight, found, .who = who, .other = finder);
    update_derived(fight, who);
}

void run_reveal(Fight *fight, Scope *scope, const Node *step)
{
    reveal(fight, scope->target, NOBODY);
}

static D20Test perception_test(CreatureId who, bool disadvantage)
{
    return (D20Test){.who = who, .roll = ROLL_CHECK, .skills = BIT(PERCEPTION), .disadvantage = disadvantage};
}

static int passive_perception(const Fight *fight, CreatureId who, bool poor_view)
{
    D20Test test = perception_test(who, poor_view);
    fray_edge edge = assess_test(fight, &test).edge;
    return block_passive_perception(block_of(fight, who)) + EDGE_ON_PASSIVE * edge_sign(edge);
}

/* A creature out of sight can still be heard, with no penalty for the light. */
static bool can_perceive(const Fight *fight, CreatureId watcher, CreatureId who, bool *poor_view)
{
    bool hears = !has_condition(creature(fight, watcher), DEAFENED);
    *poor_view = has_rule(creature(fight, who), RULE_HARD_TO_PERCEIVE) ||
                 (!hears && sees_poorly(fight, watcher, creature(fight, who)->box));
    return hears || would_see_unhidden(fight, watcher, who);
}

static bool notices(const Fight *fight, CreatureId watcher, CreatureId who)
{
    bool poor_view;
    return sees_plainly(fight, watcher, who) || has_rule_from(fight, who, RULE_KNOWN_TO_SOURCE, watcher) ||
           feels_tremors(fight, watcher, who) ||
           (can_perceive(fight, watcher, who, &poor_view) &&
            passive_perception(fight, watcher, poor_view) >= creature(fight, who)->hidden);
}

static bool could_spot(const Fight *fight, CreatureId who, const Effect *trap, int feet)
{
    Region region = zone_region(fight, trap);
    Box own = creature(fight, who)->box;
    Point far = {trap->at.x + region.area.size / FEET_PER_SQUARE - 1,
                 trap->at.y + region.area.width / FEET_PER_SQUARE - 1, 0};
    Box nearest = {clamp(own.x, trap->at.x, far.x), clamp(own.y, trap->at.y, far.y), 0, 1};
    if (region.area.shape != SHAPE_PATCH) {
        nearest = box_at(trap->at, 1);
        feet += region.area.size;
    }
    return !zone_is_known(fight, trap, who) && is_able(creature(fight, who)) &&
           feet_between(fight, own, nearest) <= feet && can_see_space(fight, who, nearest);
}

static void find_trap(Fight *fight, CreatureId who, const Effect *trap)
{
    EMIT(fight, trap_found, .who = who, .with = trap->feature,
         .effect = {.serial = trap->serial, .at = trap->at});
}

static void notice_traps(Fight *fight)
{
    FOR_EFFECTS (trap, fight->world) { /* Finding one adds and removes no effect. */
        if (trap->kind != EFFECT_TRAP || is_flagged(lasting_of(fight, trap), LASTING_CAMOUFLAGED))
            continue;
        FOR_CREATURES (id, fight->world) {
            if (could_spot(fight, id, trap, TRAP_NOTICE_FEET) &&
                passive_perception(fight, id, sees_poorly(fight, id, box_at(trap->at, 1))) >= trap->dc)
                find_trap(fight, id, trap);
        }
    }
}

void notice_hidden(Fight *fight)
{
    FOR_GROUP (who, fight->world, GROUP_HIDDEN) {
        FOR_CREATURES (id, fight->world) {
            if (!creature(fight, who)->hidden)
                break;
            if (is_present(creature(fight, who)) && is_watching(fight, id, who) && notices(fight, id, who))
                reveal(fight, who, id);
        }
    }
    if (has_had(fight->world, EFFECT_TRAP))
        notice_traps(fight);
}

void run_hide(Fight *fight, Scope *scope, const Node *step)
{
    if (is_exposed(fight, scope->self))
        return;
    D20Test test = {.who = scope->self,
                    .cause = scope->feature,
                    .roll = ROLL_CHECK,
                    .skills = BIT(STEALTH),
                    .dc = step->value};
    TestResult result = roll_test(fight, &test, NULL);
    if (!result.success)
        return;
    EMIT(fight, hides, .who = scope->self, .value = max_of(test.dc, test.dc + result.margin));
    update_derived(fight, scope->self);
}

void run_search(Fight *fight, Scope *scope, const Node *step)
{
    CreatureId seeker = scope->self;
    D20Test test = perception_test(seeker, false);
    test.cause = scope->feature;
    /* Survival reads the ground, so it finds only what is made to look natural. */
    bool by_survival = scope->command && scope->command->skills == BIT(SURVIVAL);
    if (by_survival)
        test.skills = BIT(SURVIVAL);
    int total = roll_test(fight, &test, NULL).margin;
    FOR_CREATURES (id, fight->world) {
        bool poor_view;
        if (!by_survival && !knows_of(fight, seeker, id) && is_present(creature(fight, id)) &&
            can_perceive(fight, seeker, id, &poor_view) &&
            total - EDGE_ON_PASSIVE * poor_view >= creature(fight, id)->hidden)
            reveal(fight, id, seeker);
    }
    FOR_EFFECTS (trap, fight->world) {
        if (by_survival && !is_flagged(lasting_of(fight, trap), LASTING_CAMOUFLAGED))
            continue;
        if (trap->kind == EFFECT_TRAP && could_spot(fight, seeker, trap, TRAP_SEARCH_FEET) &&
            total - EDGE_ON_PASSIVE * sees_poorly(fight, seeker, box_at(trap->at, 1)) >= trap->dc)
            find_trap(fight, seeker, trap);
    }
}

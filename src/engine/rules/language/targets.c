#include "engine/rules/language/targets.h"

#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/breaches.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/sparing.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/senses/senses.h"
#include "engine/rules/turns/turns.h"

static CreatureId first_foe_in(const Fight *fight, const CreatureList *list, CreatureId of)
{
    FOR_LISTED (id, list) {
        if (are_enemies(fight, of, id))
            return id;
    }
    return NOBODY;
}

/* A TestResult in a third of the bytes. Triggers nest many deep, and each level holds one for every creature.
 */
typedef struct {
    int16_t margin;
    uint8_t abilities;
    bool success : 1, shrugged_off : 1;
} HeldSave;

static HeldSave hold_save(TestResult save)
{
    return (HeldSave){.margin = (int16_t)clamp(save.margin, INT16_MIN, INT16_MAX),
                      .abilities = (uint8_t)save.abilities,
                      .success = save.success,
                      .shrugged_off = save.shrugged_off};
}

/* Has a Reaction to one of the saves raised a barrier between the creature and the harm? */
static bool has_found_shelter(const Fight *fight, const Scope *scope, CreatureId who, int last_serial)
{
    const Effect *barrier =
        barrier_between(fight, BIT(BARS_EFFECTS), scope->self, scope->origin, creature(fight, who)->box, 0);
    return barrier && barrier->serial > last_serial;
}

/* Everyone saves first, in the scenario's order, and only then does anyone suffer. */
void run_on_each(Fight *fight, Scope scope, const CreatureList *list, NodeRef steps)
{
    HeldSave saves[MAX_CREATURES];
    SharedRolls shared;
    shared.count = shared.healed = 0;
    scope.shared = &shared;
    scope.dealt = NULL;
    int last_serial = fight->world->last_serial;
    bool saves_first = steps && node_at(fight, steps)->kind == STEP_save;
    if (saves_first) {
        CreatureId first_foe = first_foe_in(fight, list, scope.source);
        for (int i = 0; i < list->count; i++) {
            scope.target = list->ids[i];
            scope.first = scope.target == first_foe;
            saves[i] = hold_save(roll_step_save(fight, &scope, node_at(fight, steps)));
        }
        for (int i = 0; RARELY(fight->world->last_serial != last_serial) && i < list->count; i++)
            saves[i].shrugged_off |= has_found_shelter(fight, &scope, list->ids[i], last_serial);
    }
    for (int i = 0; i < list->count; i++) {
        scope.target = list->ids[i];
        scope.first = i == 0;
        TestResult save = {0};
        if (saves_first)
            save = (TestResult){.success = saves[i].success,
                                .shrugged_off = saves[i].shrugged_off,
                                .margin = saves[i].margin,
                                .abilities = saves[i].abilities};
        scope.rolled_save = saves_first ? &save : NULL;
        if (is_present(creature(fight, scope.target)) || feature_at(fight, scope.feature)->aiming.corpse)
            run_in_scope(fight, scope, steps);
    }
}

Area area_of_casting(const Fight *fight, NodeRef ref, const Casting *casting)
{
    Area area = node_at(fight, ref)->area;
    if (casting && casting->spell)
        area.size += area.upcast * (casting->level - feature_at(fight, casting->spell)->spell.level);
    if (casting && RARELY(casting->shortened_by) && can_be_smaller(&area))
        area.size = max_of(FEET_PER_SQUARE, area.size - casting->shortened_by);
    return area;
}

/* A wall faces the command's direction, or else away from its maker. */
static Point facing_of(const Scope *scope, Box maker, Point aim)
{
    Point way = box_offset(maker, box_at(aim, 1));
    if (scope->command && scope->command->direction)
        way = direction_steps[scope->command->direction - 1];
    if (abs(way.y) > abs(way.x))
        return (Point){.y = sign_of(way.y)};
    return (Point){.x = way.x < 0 ? -1 : 1};
}

Region place_area(const Fight *fight, const Scope *scope, NodeRef ref, MaybePoint point)
{
    Area area = area_of_casting(fight, ref, scope->casting);
    Box box = casting_space(fight, scope->self, scope->effect ? 0 : scope->feature);
    Ground ground = ground_of(fight);
    Point aim = point.given ? point.at : corner_of(box);
    bool from_creature =
        area.shape == SHAPE_CONE || area.shape == SHAPE_LINE || area.shape == SHAPE_EMANATION ||
        (area.shape == SHAPE_CUBE && !feature_at(fight, scope->feature)->aiming.range_feet && point.given);
    if (!point.given && !from_creature)
        aim = point_plus(aim, (Point){box.span / 2, box.span / 2, 0});
    Region region = from_creature ? region_from(area, box, aim) : region_at(&ground, area, aim);
    region.facing = facing_of(scope, box, aim);
    region.long_diagonals = fight->settings.long_diagonals;
    return region;
}

static bool is_named(const Command *command, CreatureId target)
{
    for (int i = 0; i < named_count(command); i++) {
        if (named_target(command, i) == target)
            return true;
    }
    return false;
}

static bool is_chosen(const Fight *fight, const Scope *scope, const Region *region, CreatureId target)
{
    Choosing choose = (Choosing)feature_at(fight, scope->feature)->aiming.choose;
    if (!choose)
        return !region->from_creature ||
               !same_point(corner_of(region->origin), corner_of(creature(fight, target)->box)) ||
               target != scope->self;
    if (scope->command && named_count(scope->command))
        return is_named(scope->command, target);
    return are_enemies(fight, scope->self, target) == (choose == CHOOSE_FOES);
}

/* Antimagic and wards stop magic however it is aimed. */
static bool is_shielded(const Fight *fight, const Scope *scope, CreatureId target)
{
    return feature_at(fight, scope->feature)->magical &&
           (has_rule(creature(fight, target), RULE_ANTIMAGIC) ||
            (scope->casting && is_barred(fight, BIT(BARS_SPELLS) | BIT(BARS_SPELLS_OUT), scope->source,
                                         creature(fight, scope->source)->box, creature(fight, target)->box,
                                         scope->casting->level)));
}

static bool region_takes(const Fight *fight, const Scope *scope, const Region *region, NodeRef test,
                         CreatureId target)
{
    Ground ground = ground_of(fight);
    const Creature *it = creature(fight, target);
    if (!is_present(it) || !region_reaches(&ground, region, it->box))
        return false;
    const Feature *feature = feature_at(fight, scope->feature);
    if (block_of(fight, target)->object && feature->derived.harmful && !feature->aiming.takes_objects)
        return false;
    Scope about = *scope;
    about.target = target;
    /* What the dead set off stays on this plane. */
    bool is_within_touch = is_present(creature(fight, scope->self)) ? can_touch(fight, scope->self, target)
                                                                    : it->derived.plane == PLANE_MATERIAL;
    return is_within_touch && is_chosen(fight, scope, region, target) &&
           (region->area.shape >= SHAPE_WALL ||
            !is_barred(fight, BIT(BARS_EFFECTS), scope->self, region->origin, it->box, 0)) &&
           !is_shielded(fight, scope, target) && holds(fight, &about, test) &&
           !is_immune_to(fight, target, scope->source, scope->feature);
}

static bool lies_in_area(const Fight *fight, const Scope *scope, NodeRef area, NodeRef test,
                         CreatureId target)
{
    const Command *command = scope->command;
    for (int i = 0; i <= command->point_count; i++) {
        Region region =
            place_area(fight, scope, area, (MaybePoint){point_at(command, i), command->point.given});
        if (region_takes(fight, scope, &region, test, target))
            return true;
    }
    return false;
}

/* A caster that can spare some spares those that it names, or else the first of its allies in the area. */
bool area_takes(const Fight *fight, const Scope *scope, NodeRef area, NodeRef test, CreatureId target)
{
    if (!lies_in_area(fight, scope, area, test, target))
        return false;
    if (scope->command->names_spared)
        return !is_named_as_spared(scope->command, target);
    int can_spare = spared_by(fight, scope, target);
    for (CreatureId id = 1; can_spare > 0 && id < target; id++) {
        if (is_ally_of_source(fight, scope, id) && lies_in_area(fight, scope, area, test, id))
            can_spare--;
    }
    return can_spare <= 0;
}

void list_area(const Fight *fight, const Scope *scope, NodeRef area, NodeRef test, CreatureList *list)
{
    Region region = place_area(fight, scope, area, scope->command->point);
    int allies_so_far = 0;
    list->count = 0;
    FOR_CREATURES (id, fight->world) {
        bool inside = scope->command->point_count ? lies_in_area(fight, scope, area, test, id)
                                                  : region_takes(fight, scope, &region, test, id);
        if (!inside)
            continue;
        bool spared = scope->command->names_spared ? is_named_as_spared(scope->command, id)
                                                   : spared_by(fight, scope, id) > allies_so_far;
        if (!spared && knows_of(fight, scope->knower, id))
            list->ids[list->count++] = id;
        if (is_ally_of_source(fight, scope, id))
            allies_so_far++;
    }
}

int most_targets(const Fight *fight, const Scope *scope)
{
    const FeatureAiming *aiming = &feature_at(fight, scope->feature)->aiming;
    if (aiming->most_targets)
        return clamp(fixed_amount(fight, scope, aiming->most_targets), 1, MAX_TARGETS);
    if (aiming->area || aiming->choose)
        return MAX_CREATURES;
    return max_of(1, aiming->passengers);
}

/* Is this step about a place, so that it runs once for each area and not for each creature? */
static bool is_placed(const Node *step)
{
    return step->kind == STEP_end_zones ||
           (step->kind == STEP_zone && !is_flagged(&step->lasting, LASTING_ON_TARGET));
}

static void run_at_each_point(Fight *fight, Scope scope, const Node *step, int first)
{
    const Command *command = scope.command;
    Command at_one_point = *command;
    scope.command = &at_one_point;
    for (int i = first; i <= command->point_count; i++) {
        at_one_point.point.at = point_at(command, i);
        if (step->kind == STEP_zone)
            run_zone(fight, &scope, step);
        else
            run_end_zones(fight, &scope, step);
    }
}

/* The order matters where they share a pool, such as one of healing. */
static void put_in_the_order_named(CreatureList *list, const Command *command)
{
    int placed = 0;
    for (int named = 0; named < command->target_count; named++) {
        for (int i = placed; i < list->count; i++) {
            if (list->ids[i] != command->targets[named])
                continue;
            list->ids[i] = list->ids[placed];
            list->ids[placed++] = command->targets[named];
            break;
        }
    }
}

static bool shares_healing(const Fight *fight, const Feature *feature)
{
    const Node *first = node_at(fight, feature->steps);
    return feature->steps && first->kind == STEP_heal && (first->plain.flag & BIT(HEALS_SHARED));
}

static void put_fewest_hp_first(const Fight *fight, CreatureList *list)
{
    for (int sorted = 1; sorted < list->count; sorted++) {
        CreatureId id = list->ids[sorted];
        int place = sorted;
        for (; place > 0 && creature(fight, list->ids[place - 1])->hp > creature(fight, id)->hp; place--)
            list->ids[place] = list->ids[place - 1];
        list->ids[place] = id;
    }
}

static NEVER_INLINE void run_on_area(Fight *fight, Scope scope, NodeRef test)
{
    const Feature *feature = feature_at(fight, scope.feature);
    int most = most_targets(fight, &scope);
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (list.count < most && area_takes(fight, &scope, feature->aiming.area, test, id))
            list.ids[list.count++] = id;
    }
    if (shares_healing(fight, feature))
        put_fewest_hp_first(fight, &list);
    if (feature->aiming.choose == CHOOSE_ALLIES)
        put_in_the_order_named(&list, scope.command);
    Region region = place_area(fight, &scope, feature->aiming.area, scope.command->point);
    scope.origin = region.origin;
    if (fight->world->zone_count && (feature->derived.damage_types & BIT(DAMAGE_FIRE)))
        burn_zones(fight, &region);
    scope.placed_later = true;
    run_on_each(fight, scope, &list, feature->steps);
    scope.placed_later = false;
    FOR_NODES (step, fight->content, feature->steps) {
        if (is_placed(step))
            run_at_each_point(fight, scope, step, 0);
        else if (step->kind == STEP_move_zone)
            run_move_zone(fight, &scope, step);
    }
    resolve_consequences(fight);
}

/* A spell is lost if a Reaction to it leaves the two out of range. */
static void let_target_answer(Fight *fight, const Scope *scope, CreatureId target, MomentDetails *now)
{
    Scope after = *scope;
    Box caster = creature(fight, scope->self)->box;
    int feet = feet_between(fight, scope->origin, creature(fight, target)->box),
        apart = feet_apart(fight, scope->self, target);
    after.target = target;
    now->alone = is_aimed_at_one(fight, &after);
    fire_listeners(fight, WHEN_TARGETED, target, scope->self, now);
    if (now->cancelled || now->redirected || feet_apart(fight, scope->self, target) == apart)
        return;
    if (same_point(corner_of(caster), corner_of(scope->origin)))
        after.origin = creature(fight, scope->self)->box;
    now->cancelled = !is_still_in_range(fight, &after, feet);
    if (now->cancelled)
        EMIT_NOTE(fight, foiled, .who = scope->self, .with = scope->feature);
}

/* Whom a feature that is aimed at `target` ends up at, or NOBODY. An attack roll fires `targeted` itself. */
static CreatureId final_target(Fight *fight, const Scope *scope, CreatureId target)
{
    MomentDetails now = {.feature = scope->feature, .level = casting_level(scope)};
    if (is_shielded(fight, scope, target) || is_immune_to(fight, target, scope->source, scope->feature))
        return NOBODY;
    if (scope->casting && target != scope->self && !feature_at(fight, scope->feature)->derived.rolls_attack &&
        has_listeners(fight, WHEN_TARGETED, target))
        let_target_answer(fight, scope, target, &now);
    if (now.retargets)
        return ask_for_new_target(fight, scope->self, scope->feature, target);
    if (now.cancelled)
        return NOBODY;
    return now.redirected ? now.redirected : target;
}

/* An earlier shot may have sent it away, or pushed it behind a wall. */
static bool is_still_a_mark(const Fight *fight, const Scope *scope)
{
    if (!can_touch(fight, scope->self, scope->target))
        return false;
    return scope->first || !feature_at(fight, scope->feature)->aiming.may_repeat ||
           has_line_to(fight, scope->origin, creature(fight, scope->target)->box);
}

/* Each shot is rolled by itself. One target named alone takes them all. */
static void run_shots(Fight *fight, Scope scope, const CreatureId *reached)
{
    const Feature *feature = feature_at(fight, scope.feature);
    int named = named_count(scope.command),
        shots = named == 1 && feature->aiming.may_repeat ? most_targets(fight, &scope) : named;
    bool was_able = is_able(creature(fight, scope.self));
    for (int i = 0; i < shots && !is_decided(fight); i++) {
        if (was_able && !is_able(creature(fight, scope.self)) && feature->derived.rolls_attack)
            return; /* A Reaction to one shot has stopped the one who aims them. */
        scope.target = reached[named_target(scope.command, i % named)];
        scope.now->doubles = false;
        scope.first = !i;
        if (scope.target && is_still_a_mark(fight, &scope))
            run_in_scope(fight, scope, feature->steps);
        if (feature->aiming.leaps && !scope.now->doubles)
            return;
        if (feature->aiming.leaps)
            scope.origin = creature(fight, scope.target)->box;
    }
}

static NEVER_INLINE void run_on_named(Fight *fight, Scope scope)
{
    const Feature *feature = feature_at(fight, scope.feature);
    CreatureId reached[MAX_CREATURES + 1] = {NOBODY};
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (!is_named(scope.command, id))
            continue;
        reached[id] = final_target(fight, &scope, id);
        /* One that is named in its own right is not listed twice. */
        if (reached[id] == id || (reached[id] && !is_named(scope.command, reached[id])))
            list.ids[list.count++] = reached[id];
    }
    if (shares_healing(fight, feature))
        put_in_the_order_named(&list, scope.command);
    if (feature->aiming.may_repeat || feature->aiming.leaps)
        run_shots(fight, scope, reached);
    else
        run_on_each(fight, scope, &list, feature->steps);
}

/* A feature that is aimed at several points, and has no area of its own, has done the rest at the first. */
static NEVER_INLINE void lay_further_zones(Fight *fight, Scope scope)
{
    FOR_NODES (step, fight->content, feature_at(fight, scope.feature)->steps) {
        if (is_placed(step))
            run_at_each_point(fight, scope, step, 1);
    }
    resolve_consequences(fight);
}

/* The lists are in functions of their own, so that a feature with one target takes little stack. */
void run_on_aim(Fight *fight, Scope scope, bool tested)
{
    const Feature *feature = feature_at(fight, scope.feature);
    if (feature->aiming.area) {
        run_on_area(fight, scope, tested ? feature->aiming.target_test : feature->aiming.test);
        return;
    }
    if (feature->aiming.most_targets) {
        run_on_named(fight, scope);
        return;
    }
    if (scope.target && scope.target != scope.self) {
        scope.target = final_target(fight, &scope, scope.target);
        if (!scope.target)
            return;
    }
    run_in_scope(fight, scope, feature->steps);
    if (RARELY(feature->aiming.most_areas))
        lay_further_zones(fight, scope);
}

static Region region_for_each(const Fight *fight, const Scope *scope, const Node *step)
{
    Ground ground = ground_of(fight);
    const Effect *zone = step->branch.around == AROUND_ZONE ? zone_of(fight, scope) : NULL;
    Area area = area_of_casting(fight, step->branch.value, scope->casting);
    Box target = creature(fight, scope->target)->box;
    if (zone)
        return region_at(&ground, area,
                         zone->bearer ? corner_of(creature(fight, zone->bearer)->box) : zone->at);
    if (step->branch.around == AROUND_TARGET)
        return area.shape == SHAPE_EMANATION ? (Region){.area = area, .origin = target}
                                             : region_at(&ground, area, corner_of(target));
    if (!scope->source) /* a trap's blast does not spare the one who set it off */
        return region_at(&ground, area, corner_of(creature(fight, scope->self)->box));
    return place_area(fight, scope, step->branch.value,
                      scope->command ? scope->command->point : (MaybePoint){.given = false});
}

void run_each(Fight *fight, Scope *scope, const Node *step)
{
    Region region = region_for_each(fight, scope, step);
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (region_takes(fight, scope, &region, step->branch.test, id))
            list.ids[list.count++] = id;
    }
    if (step->branch.then && node_at(fight, step->branch.then)->kind == STEP_save)
        filter_by_sparing(fight, scope, &list, false);
    Scope inner = *scope;
    inner.origin = region.origin;
    run_on_each(fight, inner, &list, step->branch.then);
}

void run_each_under(Fight *fight, Scope *scope, const Node *step)
{
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        bool under = false;
        FOR_EFFECTS (effect, fight->world)
            under |= effect->bearer == id && effect->source == scope->source &&
                     effect_is_named(fight, effect, step->branch.value);
        if (under)
            list.ids[list.count++] = id;
    }
    run_on_each(fight, *scope, &list, step->branch.then);
}

void run_each_named(Fight *fight, Scope *scope, const Node *step)
{
    CreatureList list;
    list.count = 0;
    FOR_CREATURES (id, fight->world) {
        if (id == scope->self || (scope->command && is_named(scope->command, id)))
            list.ids[list.count++] = id;
    }
    run_on_each(fight, *scope, &list, step->branch.then);
}

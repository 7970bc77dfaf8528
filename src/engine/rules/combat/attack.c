#include "engine/rules/combat/attack.h"

#include "engine/board/lines.h"
#include "engine/rules/actions/hands.h"
#include "engine/rules/actions/perform.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/barriers.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/senses/cover.h"
#include "engine/rules/senses/hiding.h"
#include "engine/rules/senses/senses.h"

static const ModifierSet ATTACK_KINDS = BIT64(MODIFIER_advantage) | BIT64(MODIFIER_disadvantage) |
                                        BIT64(MODIFIER_fails) | BIT64(MODIFIER_critical) |
                                        BIT64(MODIFIER_critical_from) | BIT64(MODIFIER_ignores_cover) |
                                        BIT64(MODIFIER_no_advantage) | BIT64(MODIFIER_no_critical);

/* A ranged attack has Disadvantage beside an able foe who sees the attacker. */
static bool in_close_combat(const Fight *fight, CreatureId attacker, CreatureId knower)
{
    const Creature *who = creature(fight, attacker);
    FOR_FOES_OVER (id, fight->world, who->side, extent_around(who->box, 1)) {
        if (is_within(fight, id, attacker, FEET_PER_SQUARE) && is_able(creature(fight, id)) &&
            knows_of(fight, knower, id) && can_see(fight, id, attacker) && !block_of(fight, id)->object)
            return true;
    }
    return false;
}

/* The house rule: an able ally touches the opposite side or corner of the target's space. */
static bool is_flanking(const Fight *fight, CreatureId attacker, CreatureId target)
{
    Box box = creature(fight, target)->box;
    Point own = box_offset(box, creature(fight, attacker)->box);
    FOR_CREATURES (id, fight->world) {
        if (longest_axis(own) == 1 && !are_enemies(fight, id, attacker) && is_able(creature(fight, id)) &&
            same_point(point_plus(own, box_offset(box, creature(fight, id)->box)), (Point){0}) &&
            can_see(fight, attacker, target) && can_see(fight, id, target))
            return true;
    }
    return false;
}

static bool deals_piercing(const Fight *fight, const Feature *attack)
{
    FOR_NODES (part, fight->content, attack->attack.damage) {
        if (part->part.type == DAMAGE_PIERCING)
            return true;
    }
    return false;
}

static bool is_long_shot(const Fight *fight, const Scope *scope, int feet)
{
    const Feature *attack = feature_at(fight, scope->feature);
    if (!attack->attack.kind || feet <= attack->aiming.range_feet)
        return false;
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = scope->self,
                            .other = scope->target,
                            .kinds = BIT64(MODIFIER_ignores_long_range),
                            .rolls = BIT(ROLL_ATTACK),
                            .now = scope->now},
           &found);
    return !found.kinds;
}

/* What sight, distance, water and wind do to the roll, as a set of the modifiers that would do the same. */
static ModifierSet circumstances(const Fight *fight, const Scope *scope, int feet, bool melee)
{
    static const ModifierSet ADVANTAGE = BIT64(MODIFIER_advantage);
    static const ModifierSet DISADVANTAGE = BIT64(MODIFIER_disadvantage);
    const Feature *attack = feature_at(fight, scope->feature);
    CreatureId attacker = scope->self, target = scope->target;
    ModifierSet kinds = 0;
    if (!target || !can_see(fight, attacker, target))
        kinds |= DISADVANTAGE;
    /* A stomach is no hiding place. */
    if (target && !can_see(fight, target, attacker) && !block_of(fight, target)->object &&
        !has_rule_from(fight, attacker, RULE_INSIDE_SOURCE, target))
        kinds |= ADVANTAGE;
    if (!melee && (is_long_shot(fight, scope, feet) || in_close_combat(fight, attacker, scope->knower)))
        kinds |= DISADVANTAGE;
    if (target && ((attack->attack.advantage_test && holds(fight, scope, attack->attack.advantage_test)) ||
                   (melee && fight->settings.flanking && is_flanking(fight, attacker, target))))
        kinds |= ADVANTAGE;
    if (is_weapon_attack(attack) && is_underwater(fight, attacker)) {
        if (!melee)
            kinds |= feet > attack->aiming.range_feet ? BIT64(MODIFIER_fails) : DISADVANTAGE;
        else if (!block_of(fight, attacker)->speeds[MODE_SWIM] &&
                 !creature(fight, attacker)->stats.speeds[MODE_SWIM] && !deals_piercing(fight, attack))
            kinds |= DISADVANTAGE;
    }
    if (!melee && target && any_zone_blocks(fight, BIT(BARS_MISSILES) | BIT(BARS_RAYS)) &&
        stops_missile(fight, attacker, scope->feature, scope->origin, creature(fight, target)->box))
        kinds |= BIT64(MODIFIER_fails);
    return kinds;
}

static void note_distance(const Fight *fight, const Scope *scope, Box aimed_at, bool melee_spell)
{
    int reach = feature_at(fight, scope->feature)->attack.reach_feet;
    scope->now->melee = melee_spell || (reach && feet_between(fight, scope->origin, aimed_at) <= reach);
    scope->now->ranged = !scope->now->melee;
}

static NEVER_INLINE AttackOdds assess_in_full(const Fight *fight, const Scope *scope, NodeRef to_hit,
                                              Box aimed_at)
{
    CreatureId attacker = scope->self, target = scope->target;
    AttackOdds odds = {.melee = scope->now->melee};
    Modifiers found = {0};
    if (attacker)
        found.kinds = circumstances(fight, scope, feet_between(fight, scope->origin, aimed_at), odds.melee);
    else if (has_rule(creature(fight, target), RULE_NO_SIGHT)) /* The attacker is a trap. */
        found.kinds = BIT64(MODIFIER_advantage);

    gather(fight,
           &(ModifierQuery){.bearer = attacker,
                            .other = target,
                            .knower = scope->knower,
                            .kinds = ATTACK_KINDS,
                            .rolls = BIT(ROLL_ATTACK),
                            .now = scope->now},
           &found);
    odds.critical_from = found.critical_from ? found.critical_from : D20;
    int ignored_cover = min_of(found.ignored_cover, COVER_THREE_QUARTERS);
    gather(fight,
           &(ModifierQuery){.bearer = target,
                            .other = attacker,
                            .knower = scope->knower,
                            .kinds = ATTACK_KINDS,
                            .rolls = BIT(ROLL_ATTACKED),
                            .now = scope->now},
           &found);
    if (was_found(&found, MODIFIER_no_advantage))
        found.kinds &= ~BIT64(MODIFIER_advantage);

    odds.hindered = was_found(&found, MODIFIER_disadvantage);
    odds.edge = fray_edge_of(was_found(&found, MODIFIER_advantage), odds.hindered);
    odds.misses = was_found(&found, MODIFIER_fails);
    odds.never_critical = was_found(&found, MODIFIER_no_critical);
    odds.always_critical = was_found(&found, MODIFIER_critical);
    if (to_hit != ALWAYS_HITS)
        odds.modifier = fixed_amount(fight, scope, to_hit) +
                        weapon_bonus(fight, attacker, scope->feature, target) +
                        ability_correction(fight, attacker, scope->now, to_hit);
    if (target)
        odds.cover = cover_from(fight, scope->origin, target);
    if ((int)odds.cover <= ignored_cover)
        odds.cover = COVER_NONE;
    return odds;
}

static ALWAYS_INLINE AttackOdds assess(const Fight *fight, const Scope *scope, NodeRef to_hit, Box aimed_at)
{
    const Feature *attack = feature_at(fight, scope->feature);
    if (RARELY(!scope->self || !is_simple_melee_attack(fight, scope->self, attack, scope->target)))
        return assess_in_full(fight, scope, to_hit, aimed_at);
    AttackOdds odds = {.critical_from = D20, .melee = true};
    if (to_hit != ALWAYS_HITS)
        odds.modifier = fixed_amount(fight, scope, to_hit) + attack->gear.magic_bonus;
    return odds;
}

AttackOdds assess_attack(const Fight *fight, Scope scope, NodeRef to_hit, bool melee_spell)
{
    MomentDetails now = {.feature = scope.feature, .attacker = scope.self};
    Box aimed_at = creature(fight, scope.target)->box;
    scope.now = &now;
    note_distance(fight, &scope, aimed_at, melee_spell);
    AttackOdds odds = assess(fight, &scope, to_hit, aimed_at);
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = scope.self,
                            .other = scope.target,
                            .knower = scope.knower,
                            .kinds = BIT64(MODIFIER_bonus),
                            .rolls = BIT(ROLL_ATTACK),
                            .now = &now},
           &found);
    odds.modifier += found.bonus;
    return odds;
}

static Outcome outcome_of_attack(const MomentDetails *now)
{
    if (now->missed)
        return OUTCOME_MISS;
    return now->critical ? OUTCOME_CRITICAL : OUTCOME_HIT;
}

/* Rolls to hit, and leaves the outcome in `scope->now`, which borrows `roll`. */
static void roll_to_hit(Fight *fight, const Scope *scope, NodeRef to_hit, Box aimed_at, D20Roll *roll)
{
    MomentDetails *now = scope->now;
    AttackOdds odds = assess(fight, scope, to_hit, aimed_at);
    *roll = (D20Roll){.who = scope->self,
                      .edge = odds.edge,
                      .bonus = odds.modifier,
                      .critical_from = odds.critical_from,
                      .hindered = odds.hindered,
                      .always_critical = odds.always_critical,
                      .never_critical = odds.never_critical};
    bool rolled = to_hit != ALWAYS_HITS && !odds.misses;
    now->ac = creature(fight, scope->target)->stats.ac + cover_bonus(odds.cover);
    fray_attack_result result = {.hit = !odds.misses};
    if (rolled) {
        int face = roll_d20(fight, scope->self, odds.edge, roll->faces);
        now->face = (uint8_t)face;
        now->d20 = roll;
        roll->bonus += rolled_bonus(fight, scope->self, scope->target, ROLL_ATTACK, now);
        roll->bonus += rolled_bonus(fight, scope->target, scope->self, ROLL_ATTACKED, now);
        result = fray_attack_roll(face, roll->bonus, now->ac, odds.critical_from);
    }
    now->missed = !result.hit || !scope->target;
    now->advantage = rolled && odds.edge == FRAY_ADVANTAGE;
    now->disadvantage = rolled && odds.edge == FRAY_DISADVANTAGE;
    now->critical = !now->missed && (result.critical || (rolled && odds.always_critical));
    if (!rolled)
        now->margin = now->missed ? -SURE_MARGIN : SURE_MARGIN;
    else if (result.critical)
        now->margin = SURE_MARGIN;
    else
        now->margin = result.total - now->ac;
    EMIT_NOTE(fight, attack_roll, .who = scope->self, .other = scope->target, .with = scope->feature,
              .faces = {roll->faces, rolled ? d20_count(odds.edge) : 0},
              .d20 = {.edge = (int32_t)odds.edge,
                      .bonus = roll->bonus,
                      .total = result.total,
                      .against = now->ac,
                      .cover = (int32_t)odds.cover,
                      .outcome = (int32_t)outcome_of_attack(now)});
}

typedef struct {
    NodeRef to_hit, damage, on_hit, on_miss;
    bool melee_spell, half;
} AttackParts;

/* The target has turned the attack away, so the attacker may pick another. A second ward loses the attack. */
static void aim_elsewhere(Fight *fight, const Scope *scope)
{
    MomentDetails *now = scope->now;
    CreatureId second = ask_for_new_target(fight, scope->self, scope->feature, scope->target);
    now->redirected = NOBODY;
    if (!second)
        return;
    now->cancelled = false;
    fire(fight, WHEN_TARGETED, second, scope->self, now);
    if (!now->redirected)
        now->redirected = second;
}

/* A Reaction may have moved either creature, or stopped the attacker. Returns whether the attack goes on. */
static NEVER_INLINE bool survives_reactions(Fight *fight, Scope *scope, const AttackParts *parts,
                                            Box *aimed_at)
{
    const Creature *attacker = creature(fight, scope->self);
    Box stood = attacker->box;
    bool was_able = scope->self && is_able(attacker);
    int feet = feet_between(fight, scope->origin, *aimed_at);
    MomentDetails *now = scope->now;
    now->alone = is_aimed_at_one(fight, scope);
    fire_listeners(fight, WHEN_TARGETED, scope->target, scope->self, now);
    if (now->retargets)
        aim_elsewhere(fight, scope);
    if (now->cancelled || (was_able && !is_able(attacker)))
        return false;

    bool attacker_moved = !same_point(corner_of(stood), corner_of(attacker->box));
    if (attacker_moved && same_point(corner_of(stood), corner_of(scope->origin)))
        scope->origin = attacker->box;
    if (now->redirected) {
        scope->target = now->redirected;
        *aimed_at = creature(fight, scope->target)->box;
        now->redirected = NOBODY;
        return true;
    }
    if (!scope->target)
        return true;
    Box target = creature(fight, scope->target)->box;
    if (!attacker_moved && same_point(corner_of(target), corner_of(*aimed_at)))
        return true;
    *aimed_at = target;
    note_distance(fight, scope, target, parts->melee_spell);
    return is_still_in_range(fight, scope, feet);
}

/* Returns false if the attack is lost. It may leave the scope with another target. */
static bool take_aim(Fight *fight, Scope *scope, const AttackParts *parts, Box *aimed_at)
{
    MomentDetails *now = scope->now;
    if (has_listeners(fight, WHEN_TARGETED, scope->target) &&
        !survives_reactions(fight, scope, parts, aimed_at)) {
        EMIT_NOTE(fight, foiled, .who = scope->self, .with = scope->feature);
        return false;
    }
    if (has_listeners(fight, WHEN_AIMING, scope->self)) {
        AttackOdds odds = assess(fight, scope, ALWAYS_HITS, *aimed_at);
        now->advantage = odds.edge == FRAY_ADVANTAGE;
        now->disadvantage = odds.hindered;
        now->since = 0;
        fire(fight, WHEN_AIMING, scope->self, scope->target, now);
    }
    now->since = fight->world->last_serial + 1;
    return true;
}

/* It may mend a miss, or stake a hit on the chance of a Critical Hit. */
static NEVER_INLINE void let_attacker_answer(Fight *fight, const Scope *scope, const D20Roll *roll)
{
    MomentDetails *now = scope->now;
    if (now->missed)
        fire(fight, WHEN_FAILS_ROLL, scope->self, scope->target, now);
    else if (now->d20 && !now->critical)
        fire(fight, WHEN_ROLLS_DICE, scope->self, scope->target, now);
    if (now->succeeded) {
        now->missed = false;
        now->critical |= roll->always_critical;
    }
}

static void land_hit(Fight *fight, Scope *scope, const AttackParts *parts)
{
    MomentDetails *now = scope->now;
    if (!is_present(creature(fight, scope->target)))
        return;
    scope->hit = true;
    if (RARELY(now->critical) && now->d20 && now->d20->never_critical)
        now->critical = false;
    add_attack_damage(fight, scope, parts->damage);
    now->damage = scope->pending;
    fire(fight, WHEN_HITTING, scope->self, scope->target, now);
    fire(fight, WHEN_STRUCK, scope->target, scope->self, now);
    if (parts->on_hit)
        run_rest_of_outcome(fight, scope, parts->on_hit);
}

/* An attacker that its own hit hurts deals that hit's damage before it reacts. */
static NEVER_INLINE void land_hit_before_answering(Fight *fight, Scope *scope, const AttackParts *parts)
{
    Unanswered backlash = {.who = scope->self}, *outer = fight->backlash;
    fight->backlash = &backlash;
    land_hit(fight, scope, parts);
    deal_pending(fight, scope);
    fight->backlash = outer;
    if (backlash.is_taken)
        offer_choices(fight, WHEN_DAMAGED, backlash.who, &backlash.now);
}

/* No caller reads the scope again: NOLINTBEGIN(clang-analyzer-core.StackAddressEscape) */
static void resolve_attack(Fight *fight, Scope *scope, const AttackParts *parts, Box aimed_at)
{
    MomentDetails now = {.feature = scope->feature,
                         .attacker = scope->self,
                         .through = scope->now->through,
                         .opportunity = scope->now->opportunity,
                         .cost = scope->now->cost,
                         .level = casting_level(scope)};
    MomentDetails *outer = scope->now;
    DamageByType pending, dealt;
    pending.types = dealt.types = 0;
    scope->now = &now;
    scope->pending = &pending;
    scope->dealt = &dealt;
    scope->shared = NULL;
    scope->rolled_save = NULL;
    note_distance(fight, scope, aimed_at, parts->melee_spell);
    if (!take_aim(fight, scope, parts, &aimed_at))
        return;

    CreatureId attacker = scope->self, target = scope->target;
    D20Roll roll;
    roll_to_hit(fight, scope, parts->to_hit, aimed_at, &roll);
    if (has_listeners_among(fight, BIT64(WHEN_FAILS_ROLL) | BIT64(WHEN_ROLLS_DICE), attacker) && target)
        let_attacker_answer(fight, scope, &roll);

    /* An attacker with something to add to a hit stays hidden until it has added it. */

    if (RARELY(creature(fight, attacker)->hidden) &&
        !(creature(fight, attacker)->derived.hooks & BIT64(WHEN_HITTING)))
        reveal(fight, attacker, NOBODY);
    if (RARELY(creature(fight, target)->hidden) && !now.missed)
        reveal(fight, target, attacker);
    if (has_listeners(fight, WHEN_HIT, target) && !now.missed)
        fire_listeners(fight, WHEN_HIT, target, attacker, &now);
    now.cancelled = false;
    if (RARELY(parts->half || is_potent_cantrip(fight, scope)) && now.missed && !now.absorbed && target) {
        add_damage(fight, scope, parts->damage);
        halve(&pending);
    }
    if (RARELY(parts->on_miss) && now.missed && !now.absorbed)
        run_steps(fight, scope, parts->on_miss);
    else if (!now.missed && RARELY(has_listeners(fight, WHEN_DAMAGED, attacker)))
        land_hit_before_answering(fight, scope, parts);
    else if (!now.missed)
        land_hit(fight, scope, parts);
    deal_pending(fight, scope);
    if (RARELY(creature(fight, attacker)->hidden) && !has_rule(creature(fight, attacker), RULE_STAYS_HIDDEN))
        reveal(fight, attacker, NOBODY);
    now.damage = &dealt;
    if (has_listeners(fight, WHEN_HITS, attacker) && !now.missed)
        fire_listeners(fight, WHEN_HITS, attacker, target, &now);
    fire(fight, WHEN_ATTACKED, target, attacker, &now);
    fire(fight, WHEN_ATTACKS, attacker, target, &now);
    outer->doubles = now.doubles;
    resolve_consequences(fight);
}
/* NOLINTEND(clang-analyzer-core.StackAddressEscape) */

static CreatureId occupant_of(const Fight *fight, Point square, CreatureId attacker)
{
    FOR_CREATURES (id, fight->world) {
        if (id != attacker && is_present(creature(fight, id)) && can_touch(fight, attacker, id) &&
            boxes_overlap(creature(fight, id)->box, box_at(square, 1)) &&
            !has_rule_from(fight, attacker, RULE_CANNOT_HARM_SOURCE, id))
            return id;
    }
    return NOBODY;
}

static AttackParts parts_of(const Feature *feature)
{
    const FeatureAttack *attack = &feature->attack;
    return (AttackParts){.to_hit = attack->to_hit,
                         .damage = attack->damage,
                         .on_hit = attack->on_hit,
                         .on_miss = attack->on_miss};
}

void make_attack(Fight *fight, Scope *scope)
{
    const Feature *attack = feature_at(fight, scope->feature);
    const Command *command = scope->command;
    AttackParts parts = parts_of(attack);
    scope->target = command->target ? command->target : occupant_of(fight, command->point.at, command->actor);
    Box aimed_at = scope->target ? creature(fight, scope->target)->box : box_at(command->point.at, 1);
    Scope after;
    NodeRef steps = attack->steps;
    if (RARELY(steps))
        after = *scope;
    resolve_attack(fight, scope, &parts, aimed_at);
    if (RARELY(steps))
        run_in_scope(fight, after, steps);
}

void run_attack_roll(Fight *fight, Scope *scope, const Node *step)
{
    Scope attack = *scope;
    attack.self = scope->source;
    AttackParts parts = {.to_hit = step->test.dc,
                         .damage = step->test.damage,
                         .on_hit = step->test.success,
                         .on_miss = step->test.fail,
                         .melee_spell = step->kind == STEP_spell_attack && step->test.with == ATTACK_MELEE,
                         .half = step->test.half};
    resolve_attack(fight, &attack, &parts, creature(fight, scope->target)->box);
}

void run_spell_attack(Fight *fight, Scope *scope, const Node *step)
{
    run_attack_roll(fight, scope, step);
}

/* One more attack with the weapon at hand. */
void run_attack_again(Fight *fight, Scope *scope, const Node *step)
{
    const Feature *weapon = feature_at(fight, scope->now->feature);
    Scope again = *scope;
    again.feature = scope->now->feature;
    again.now = &(MomentDetails){.through = scope->feature};
    AttackParts parts = parts_of(weapon);
    if (weapon->attack.kind && is_able(creature(fight, scope->self)) &&
        take_another_shot(fight, scope->self, again.feature, scope->target))
        resolve_attack(fight, &again, &parts, creature(fight, scope->target)->box);
}

/* From where the feature acts, and with no hand on the weapon. */
void run_weapon_attack(Fight *fight, Scope *scope, const Node *step)
{
    Scope attack = *scope;
    attack.feature = weapon_about(fight, scope);
    attack.effect = 0;
    attack.now = &(MomentDetails){.through = scope->feature};
    AttackParts parts = parts_of(feature_at(fight, attack.feature));
    if (attack.feature)
        resolve_attack(fight, &attack, &parts, creature(fight, scope->target)->box);
}

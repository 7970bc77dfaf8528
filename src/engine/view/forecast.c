/* The part of a view that imagines what a feature would do. */
#include "engine/rules/actions/aim.h"
#include "engine/rules/combat/attack.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/forms.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/targets.h"
#include "engine/view/view.h"

enum {
    GUESSED_SAVE = 2,
    EASY_PREY = BIT(PRONE) | BIT(RESTRAINED) | BIT(PARALYZED) | BIT(STUNNED) | BIT(BLINDED)
};

void view_suppose(const View *view, const Question *question, const Command *command, Supposition *use)
{
    const Feature *feature = feature_at(view->fight, command->with);
    bool about_other = question->kind == ASK_FEATURE && question->other &&
                       (feature->aiming.kind == AIM_CAUSE || feature->kind != KIND_SPELL);
    use->question = question;
    use->command = command;
    use->self = view->self;
    use->target = command->target ? command->target : about_other ? question->other : view->self;
    use->attack = NULL;
    use->moment = question->moment;
    use->lender = use->casting.spell = 0;
    if (feature->kind != KIND_SPELL && !view_self(view)->derived.borrows)
        return;
    MomentDetails now;
    Scope scope = foreseen_scope(view->fight, command, &now, &use->casting);
    use->lender = scope.effect;
    if (scope.casting)
        use->casting = *scope.casting;
}

static Scope imagined_scope(const View *view, const Supposition *use, MomentDetails *now)
{
    FeatureRef with = use->command->with;
    *now = (MomentDetails){.feature = use->question->cause ? use->question->cause : with,
                           .moment = (uint8_t)use->moment,
                           .other = use->question->third};
    if (use->attack) {
        now->advantage = use->attack->advantage;
        now->melee = use->attack->melee;
        now->ranged = !use->attack->melee;
    }
    return (Scope){.self = use->self,
                   .target = use->target,
                   .source = view->self,
                   .knower = view->self,
                   .feature = with,
                   .effect = use->lender,
                   .casting = use->casting.spell ? &use->casting : NULL,
                   .now = now,
                   .command = use->command,
                   .origin = view_self(view)->box};
}

static int chance_with_edge(int faces, fray_edge edge)
{
    int chance = 5 * faces, twice = chance * chance / 100;
    return edge == FRAY_ADVANTAGE ? 2 * chance - twice : edge == FRAY_DISADVANTAGE ? twice : chance;
}

static Forecast forecast_of(AttackOdds odds, int ac)
{
    int critical_faces = 21 - odds.critical_from;
    int faces = clamp(21 - (ac + cover_bonus(odds.cover) - odds.modifier), critical_faces, 19);
    int hit = odds.misses ? 0 : chance_with_edge(faces, odds.edge);
    return (Forecast){hit,
                      odds.always_critical || odds.misses ? hit : chance_with_edge(critical_faces, odds.edge),
                      odds.edge == FRAY_ADVANTAGE, odds.melee};
}

/* The edge that an attack would have after a move, as far as that does not hang on where it stands. */
static NEVER_INLINE fray_edge edge_after_a_move(const View *view, CreatureId target, bool melee)
{
    const Fight *fight = view->fight;
    if (creature(fight, target)->conditions & EASY_PREY)
        return fray_edge_of(melee, false);
    if (!has_modifiers(fight, target, BIT64(MODIFIER_disadvantage)))
        return FRAY_STRAIGHT;
    Modifiers found = {0};
    MomentDetails now = {.attacker = view->self, .melee = melee, .ranged = !melee};
    gather(fight,
           &(ModifierQuery){target, view->self, view->self, BIT64(MODIFIER_disadvantage), BIT(ROLL_ATTACKED),
                            &now, NULL},
           &found);
    return fray_edge_of(false, found.kinds & BIT64(MODIFIER_disadvantage));
}

bool view_suppose_plain(const View *view, const Feature *attack, bool from_here, Swing *swing)
{
    const Fight *fight = view->fight;
    const Derived *derived = &view_self(view)->derived;
    const Node *part = node_at(fight, attack->attack.damage);
    *swing =
        (Swing){attack, node_at(fight, attack->attack.to_hit)->amount.mean / 100 + attack->gear.magic_bonus,
                BIT(part->part.type), node_at(fight, part->part.amount)->amount.mean, from_here};
    return !((derived->modifier_kinds & BIT64(MODIFIER_bonus)) | (derived->hooks & BIT64(WHEN_HITTING))) &&
           (!from_here ||
            (is_simple_attacker(fight, view->self, attack) && !has_had(fight->world, EFFECT_IMMUNITY)));
}

inline bool view_forecast_plain(const View *view, const Swing *swing, CreatureId target, Blow *blow)
{
    const Fight *fight = view->fight;
    const Creature *foe = creature(fight, target);
    const Block *block = block_of(fight, target);
    int defended = block->resistances | block->vulnerabilities | block->damage_immunities |
                   foe->seen_resistant | foe->seen_vulnerable | foe->seen_immune;
    if ((defended & swing->damage_types) || (swing->from_here && !is_simple_target(view_self(view), foe)))
        return false;
    AttackOdds odds = {.modifier = swing->modifier, .critical_from = 20};
    int ac = view_guess_ac(view, target);
    *blow = (Blow){forecast_of(odds, ac), swing->damage, view_guess_hp(view, target)};
    if (RARELY(foe->derived.modifier_kinds | foe->conditions)) {
        odds.edge = edge_after_a_move(view, target, swing->attack->attack.reach_feet);
        blow->forecast = forecast_of(odds, ac);
    }
    return true;
}

Forecast view_forecast_attack(const View *view, const Supposition *use, const Sighting *sighting,
                              const Node *step, bool from_here)
{
    const Feature *attack = feature_at(view->fight, use->command->with);

    NodeRef to_hit = step ? step->test.dc : attack->attack.to_hit;
    bool melee_spell = step && step->kind == STEP_spell_attack && step->test.with == ATTACK_MELEE;
    if (to_hit == ALWAYS_HITS)
        return (Forecast){.hit = 100, .melee = attack->attack.reach_feet};
    AttackOdds odds = {.critical_from = 20, .melee = attack->attack.reach_feet || melee_spell};
    if (from_here && is_simple_melee_attack(view->fight, view->self, attack, use->target)) {
        odds.modifier = view_mean(view, use, to_hit) / 100 + attack->gear.magic_bonus;
    } else if (from_here) {
        MomentDetails now;
        odds = assess_attack(view->fight, imagined_scope(view, use, &now), to_hit, melee_spell);
    } else {
        odds.modifier = view_mean(view, use, to_hit) / 100 + attack->gear.magic_bonus;
        odds.edge = edge_after_a_move(view, use->target, odds.melee);
    }
    return forecast_of(odds, sighting->ac);
}

int view_chance_to_fail(const View *view, CreatureId target, int abilities, int dc)
{
    enum { HELPLESS = BIT(PARALYZED) | BIT(STUNNED) | BIT(UNCONSCIOUS) | BIT(PETRIFIED) };
    const Block *block = view_block(view, target);
    if (!(abilities & ~(BIT(STR) | BIT(DEX))) && (creature(view->fight, target)->conditions & HELPLESS))
        return 100;
    int modifier = block ? -MAX_HP : GUESSED_SAVE;
    FOR_BITS (ability, block ? abilities : 0)
        modifier = max_of(modifier, block_save(block, ability));
    return 5 * clamp(dc - modifier - 1, 0, 20);
}

int view_damage_share(const View *view, CreatureId target, int type)
{
    const Creature *other = creature(view->fight, target);
    const Block *block =
        has_rule(other, RULE_DEFENSES_KNOWN) ? block_of(view->fight, target) : view_block(view, target);
    Defenses known = {other->seen_resistant, other->seen_vulnerable, other->seen_immune};
    if (block)
        known = (Defenses){known.resistant | block->resistances, known.vulnerable | block->vulnerabilities,
                           known.immune | block->damage_immunities};
    return fray_damage_after_defenses(100, defense_bits(known, type));
}

int view_immunities(const View *view, CreatureId target)
{
    const Block *block = view_block(view, target);
    return (block ? block->condition_immunities : 0) | creature(view->fight, target)->seen_unaffected;
}

int view_mean(const View *view, const Supposition *use, NodeRef ref)
{
    const Amount *amount = &node_at(view->fight, ref)->amount;
    if (!amount->varies)
        return amount->mean;
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    DamageByType harm = {.types = 1, .amounts = {use->question->damage}};
    now.damage = &harm;
    return mean_amount(view->fight, &scope, ref);
}

int view_damage_bonus(const View *view, const Supposition *use)
{
    MomentDetails now;
    Modifiers found = {0};
    imagined_scope(view, use, &now);
    now.attacker = feature_at(view->fight, now.feature)->attack.kind ? view->self : NOBODY;
    gather(view->fight,
           &(ModifierQuery){view->self, use->target, view->self, BIT64(MODIFIER_bonus), BIT(ROLL_DAMAGE),
                            &now, NULL},
           &found);
    return clamp(found.bonus, -MAX_FEET, MAX_FEET);
}

bool view_holds(const View *view, const Supposition *use, NodeRef predicates)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return holds(view->fight, &scope, predicates);
}

bool view_area_takes(const View *view, const Supposition *use, NodeRef area, NodeRef test)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return area_takes(view->fight, &scope, area, test, use->target);
}

void view_list_area(const View *view, const Supposition *use, NodeRef area, NodeRef test, CreatureList *list)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    list_area(view->fight, &scope, area, test, list);
}

bool view_zone_holds(const View *view, const Supposition *use)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    const Effect *found = use->lender ? zone_of(view->fight, &scope) : NULL;
    if (!found)
        return false;
    Effect zone = *found;
    if (use->command->point.given)
        zone.at = use->command->point.at;
    if (use->command->point.given && zone.bearer)
        zone.aim = point_minus(zone.at, corner_of(creature(view->fight, zone.bearer)->box));
    return zone_affects(view->fight, &zone, use->target, creature(view->fight, use->target)->box);
}

int view_most_targets(const View *view, const Supposition *use)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return most_targets(view->fight, &scope);
}

const Block *view_block_named(const View *view, const Supposition *use, NodeRef name)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return content_block(view_content(view), block_named(view->fight, &scope, name));
}

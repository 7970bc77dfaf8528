#include "engine/view/forecast.h"

#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/combat/attack.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/forms.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/sparing.h"
#include "engine/rules/language/targets.h"
#include "engine/view/knowledge.h"

static ALWAYS_INLINE Looks looks_to(const View *view, CreatureId id)
{
    const World *world = view->fight->world;
    if (RARELY(last_seen_count(world)))
        return known_looks(view->fight, viewer_in_fight(world, view->self), id);
    return looks_of(&world->creatures[id]);
}

void view_suppose(const View *view, const Question *question, const Command *command, Supposition *use)
{
    const Feature *feature = feature_at(view->fight, command->with);
    bool about_other = question->kind == ASK_FEATURE && question->other &&
                       (feature->aiming.kind == AIM_CAUSE || feature->kind != KIND_SPELL);
    use->question = question;
    use->command = command;
    use->feature = command->with;
    use->self = use->source = use->target = view->self;
    if (command->target || about_other)
        use->target = command->target ? command->target : question->other;
    use->attack = NULL;
    use->moment = question->moment;
    use->effect = use->casting.spell = 0;
    if (feature->kind != KIND_SPELL && !view_self(view)->derived.borrows)
        return;
    MomentDetails now;
    Scope scope = foreseen_scope(view->fight, command, &now, &use->casting);
    use->effect = scope.effect;
    if (scope.casting)
        use->casting = *scope.casting;
}

void view_suppose_effect(const View *view, const Effect *effect, Supposition *use)
{
    static const Question no_question;
    static const Command no_command;
    CreatureId bearer = effect->bearer ? effect->bearer : effect->source;
    *use = (Supposition){.question = &no_question,
                         .command = &no_command,
                         .feature = effect->feature,
                         .self = bearer,
                         .target = bearer,
                         .source = effect->source,
                         .effect = effect->serial,
                         .casting = effect->casting};
}

static Scope imagined_scope(const View *view, const Supposition *use, MomentDetails *now)
{
    *now = (MomentDetails){.feature = use->question->cause ? use->question->cause : use->feature,
                           .moment = (uint8_t)use->moment,
                           .other = use->question->third};
    if (use->attack) {
        now->attacker = use->self;
        now->rolls = BIT(ROLL_ATTACK);
        now->advantage = use->attack->advantage;
        now->disadvantage = use->attack->disadvantage;
        now->melee = use->attack->melee;
        now->ranged = !use->attack->melee;
    }
    return (Scope){.self = use->self,
                   .target = use->target,
                   .source = use->source,
                   .knower = view->self,
                   .feature = use->feature,
                   .effect = use->effect,
                   .casting = use->casting.spell ? &use->casting : NULL,
                   .now = now,
                   .command = use->command,
                   .origin = view_self(view)->box};
}

static float chance_with_edge(int faces, fray_edge edge)
{
    float chance = (float)faces / D20;
    if (edge == FRAY_ADVANTAGE)
        return chance * (2 - chance);
    return edge == FRAY_DISADVANTAGE ? chance * chance : chance;
}

/* The odds as far as they do not hang on where the attacker stands. */
static AttackOdds odds_from_anywhere(const View *view, const Supposition *use, NodeRef to_hit, bool melee)
{
    enum { EASY_PREY = BIT(RESTRAINED) | BIT(PARALYZED) | BIT(STUNNED) | BIT(BLINDED) | BIT(UNCONSCIOUS) };
    int conditions = looks_to(view, use->target).conditions;
    bool prone = conditions & BIT(PRONE);
    return (AttackOdds){
        .edge = fray_edge_of((conditions & EASY_PREY) || (prone && melee) || view_self(view)->hidden,
                             prone && !melee),
        .modifier =
            (int)view_mean(view, use, to_hit) + feature_at(view->fight, use->feature)->gear.magic_bonus,
        .critical_from = D20,
        .melee = melee,
        .always_critical = melee && (conditions & (BIT(PARALYZED) | BIT(UNCONSCIOUS)))};
}

Forecast view_forecast_attack(const View *view, const Supposition *use, const Node *step, bool from_here)
{
    const Feature *attack = feature_at(view->fight, use->feature);
    NodeRef to_hit = step ? step->test.dc : attack->attack.to_hit;
    bool melee_spell = step && step->kind == STEP_spell_attack && step->test.with == ATTACK_MELEE;
    bool melee = attack->attack.reach_feet || melee_spell;
    if (to_hit == ALWAYS_HITS)
        return (Forecast){.hit = 1, .melee = melee};
    MomentDetails now;
    AttackOdds odds = from_here
                          ? assess_attack(view->fight, imagined_scope(view, use, &now), to_hit, melee_spell)
                          : odds_from_anywhere(view, use, to_hit, melee);
    int critical_faces = D20 + 1 - odds.critical_from;
    int needed = view_guess_ac(view, use->target) + cover_bonus(odds.cover) - odds.modifier;
    float hit =
        odds.misses ? 0 : chance_with_edge(clamp(D20 + 1 - needed, critical_faces, D20 - 1), odds.edge);
    return (Forecast){
        .hit = hit,
        .critical = odds.always_critical || odds.misses ? hit : chance_with_edge(critical_faces, odds.edge),
        .advantage = odds.edge == FRAY_ADVANTAGE,
        .disadvantage = odds.edge == FRAY_DISADVANTAGE,
        .melee = odds.melee};
}

/* A stranger's saves are taken to grow with the rank of those who face it, with its bulk, and with a nature
 * that is known to resist magic. Those that it is seen to make or fail correct that. */
static TestOdds guess_save(const View *view, CreatureId target, WordSet abilities)
{
    enum {
        HELPLESS = BIT(PARALYZED) | BIT(STUNNED) | BIT(UNCONSCIOUS) | BIT(PETRIFIED),
        UNEARTHLY = BIT(TYPE_FIEND) | BIT(TYPE_CELESTIAL) | BIT(TYPE_DRAGON),
        RANKS_A_POINT = 4
    };
    Looks looks = looks_to(view, target);
    int bulk = max_of(0, looks.size - SIZE_MEDIUM);
    int modifier = 1 + view_own_rank(view) / RANKS_A_POINT +
                   (UNEARTHLY & BIT(content_block(view_content(view), looks.block)->type) ? 2 : 0);
    if (abilities & (BIT(STR) | BIT(CON)))
        modifier += 1 + 2 * bulk;
    if (abilities)
        modifier += creature(view->fight, target)->saves_seen[lowest_bit(abilities)];
    return (TestOdds){.edge =
                          fray_edge_of(false, abilities == BIT(DEX) && (looks.conditions & BIT(RESTRAINED))),
                      .modifier = modifier,
                      .fails = !(abilities & ~(BIT(STR) | BIT(DEX))) && (looks.conditions & HELPLESS)};
}

float view_chance_to_fail(const View *view, const Supposition *use, WordSet abilities, int dc,
                          WordSet conditions)
{
    const D20Test test = {.who = use->target,
                          .other = use->source,
                          .cause = use->feature,
                          .roll = ROLL_SAVE,
                          .abilities = abilities,
                          .conditions = conditions};
    TestOdds odds = view_known_block(view, use->target) ? assess_test(view->fight, &test)
                                                        : guess_save(view, use->target, abilities);
    if (odds.fails || odds.succeeds)
        return odds.fails ? 1 : 0;
    return 1 - chance_with_edge(clamp(D20 + 1 - dc + odds.modifier, 0, D20), odds.edge);
}

float view_damage_share(const View *view, CreatureId target, int type)
{
    const Fight *fight = view->fight;
    const Creature *other = creature(fight, target);
    Defenses known;
    if (view_ally(view, target)) {
        known = defenses_of(fight, target, NOBODY, &(MomentDetails){0});
    } else {
        Looks looks = looks_to(view, target);
        known = (Defenses){looks.resistant, looks.vulnerable, looks.immune};
        if (fight->settings.knows_stat_blocks || has_rule(other, RULE_DEFENSES_KNOWN)) {
            const Block *block = content_block(fight->content, looks.block);
            known.resistant |= block->resistances;
            known.vulnerable |= block->vulnerabilities;
            known.immune |= block->damage_immunities;
        }
    }
    if (!((known.resistant | known.vulnerable | known.immune) & BIT(type)))
        return 1;
    return (float)fray_damage_after_defenses(100, defense_bits(known, type)) / 100;
}

WordSet view_immunities(const View *view, CreatureId target)
{
    if (view_ally(view, target))
        return creature(view->fight, target)->derived.condition_immunities |
               block_of(view->fight, target)->condition_immunities;
    BlockRef block = view_known_block(view, target);
    return (block ? content_block(view_content(view), block)->condition_immunities : 0) |
           looks_to(view, target).unaffected;
}

float view_mean(const View *view, const Supposition *use, NodeRef ref)
{
    const Amount *amount = &node_at(view->fight, ref)->amount;
    if (!amount->varies)
        return (float)amount->mean / 100;
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    DamageByType damage = {.types = 1, .amounts = {use->question->damage}};
    now.damage = &damage;
    return (float)mean_amount(view->fight, &scope, ref) / 100;
}

float view_damage_bonus(const View *view, const Supposition *use)
{
    if (!(view_self(view)->derived.bonus_rolls & BIT(ROLL_DAMAGE)))
        return 0;
    MomentDetails now;
    Modifiers found = {0};
    imagined_scope(view, use, &now);
    gather(view->fight,
           &(ModifierQuery){.bearer = view->self,
                            .other = use->target,
                            .knower = view->self,
                            .kinds = BIT64(MODIFIER_bonus),
                            .rolls = BIT(ROLL_DAMAGE),
                            .now = &now},
           &found);
    return (float)found.bonus;
}

bool view_holds(const View *view, const Supposition *use, NodeRef predicates)
{
    if (!predicates)
        return true;
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return holds(view->fight, &scope, predicates);
}

bool view_holds_one(const View *view, const Supposition *use, const Node *predicate)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return one_holds(view->fight, &scope, predicate);
}

int view_most_targets(const View *view, const Supposition *use)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return most_targets(view->fight, &scope);
}

BlockRef view_block_named(const View *view, const Supposition *use, NodeRef name)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return block_named(view->fight, &scope, name);
}

void view_list_area(const View *view, const Supposition *use, NodeRef area, NodeRef test, CreatureList *list)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    list_area(view->fight, &scope, area, test, list);
}

Region view_place_area(const View *view, const Supposition *use, NodeRef area)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return place_area(view->fight, &scope, area, use->command->point);
}

Region view_place_zone(const View *view, const Supposition *use, const Lasting *zone)
{
    if (!is_flagged(zone, LASTING_ON_TARGET))
        return view_place_area(view, use, zone->area);
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    scope.self = use->target;
    return place_area(view->fight, &scope, zone->area, (MaybePoint){0});
}

static bool is_of_the_chosen_side(const View *view, const Supposition *use)
{
    Choosing choose = feature_at(view->fight, use->feature)->aiming.choose;
    return !choose || are_enemies(view->fight, use->source, use->target) == (choose == CHOOSE_FOES);
}

bool view_area_would_take(const View *view, const Supposition *use)
{
    const Feature *feature = feature_at(view->fight, use->feature);
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return is_of_the_chosen_side(view, use) && spared_by(view->fight, &scope, use->target) <= 0 &&
           holds(view->fight, &scope,
                 feature->timing.moments ? feature->aiming.target_test : feature->aiming.test);
}

bool view_zone_would_take(const View *view, const Supposition *use, const Lasting *zone)
{
    const Effect *running = use->effect ? find_effect(view->fight->world, use->effect) : NULL;
    if (running && is_zone(running) && lasting_of(view->fight, running) == zone)
        return zone_picks(view->fight, running, use->target);
    Supposition of_maker = *use;
    of_maker.self = use->source;
    return is_of_the_chosen_side(view, use) && view_holds(view, &of_maker, zone->affects);
}

const Effect *view_zone_in_use(const View *view, const Supposition *use)
{
    MomentDetails now;
    Scope scope = imagined_scope(view, use, &now);
    return use->effect ? zone_of(view->fight, &scope) : NULL;
}

Region view_zone_region(const View *view, const Effect *zone)
{
    return zone_region(view->fight, zone);
}

bool view_zone_reaches(const View *view, const Effect *zone, Box box)
{
    return zone_reaches(view->fight, zone, box);
}

Region view_zone_region_moved(const View *view, const Effect *zone, const Supposition *use)
{
    Effect moved = *zone;
    MaybePoint point = use->command->point;
    if (feature_at(view->fight, use->feature)->aiming.remote_feet)
        point = remote_point(view->fight, use->command);
    if (point.given && moved.bearer)
        moved.aim = point_minus(point.at, corner_of(creature(view->fight, moved.bearer)->box));
    else if (point.given)
        moved.at = point.at;
    return zone_region(view->fight, &moved);
}

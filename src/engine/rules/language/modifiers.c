#include "engine/rules/language/modifiers.h"

#include "engine/content/node_lists.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"

static bool is_magical_slowing(const Fight *fight, const Scope *scope)
{
    return has_rule(creature(fight, scope->self), RULE_UNSLOWED_BY_MAGIC) &&
           feature_at(fight, scope->feature)->magical;
}

static void apply_to_body(const Fight *fight, const Scope *scope, const Node *node, BodyModifiers *body)
{
    Scope own = *scope;
    int value = node->modifier.value, feet = fixed_amount(fight, scope, node->modifier.feet);
    switch ((ModifierKind)node->kind) {
    case MODIFIER_ac:
        body->ac += fixed_amount(fight, scope, value);
        break;
    case MODIFIER_base_ac:
        own.source = own.self; /* The Dexterity in it is the bearer's. */
        body->base_ac = max_of(body->base_ac, fixed_amount(fight, &own, value));
        break;
    case MODIFIER_least_ac:
        body->least_ac = max_of(body->least_ac, fixed_amount(fight, scope, value));
        break;
    case MODIFIER_speed:
        value = fixed_amount(fight, scope, value);
        if (value >= 0 || !is_magical_slowing(fight, scope))
            body->speed += value;
        break;
    case MODIFIER_gains_speed:
        if (!node->modifier.feet)
            body->speeds_like_walking |= value;
        FOR_BITS (mode, value)
            body->gained_speeds[mode] = max_of(body->gained_speeds[mode], feet);
        break;
    case MODIFIER_loses_speed:
        body->lost_speeds |= value;
        break;
    case MODIFIER_sense:
        body->senses[value] = max_of(body->senses[value], feet);
        break;
    case MODIFIER_creature_type:
        body->type = value + 1;
        break;
    case MODIFIER_size:
        body->size += value;
        break;
    case MODIFIER_str_score:
        body->str_change += fixed_amount(fight, scope, value);
        break;
    case MODIFIER_reactions:
        body->reactions += fixed_amount(fight, scope, value);
        break;
    case MODIFIER_rule:
        if ((value != RULE_SPEED_ZERO && value != RULE_SPEED_HALVED) || !is_magical_slowing(fight, scope))
            body->rules.bits[value / 32] |= 1U << value % 32;
        break;
    default:
        break;
    }
}

static void add_bonus(const Fight *fight, const ModifierQuery *query, const Scope *scope, NodeRef amount,
                      Modifiers *found)
{
    if (query->bonuses == FIXED_BONUSES && has_dice(fight, amount)) {
        found->left_out_dice = true;
        return;
    }
    if (query->bonuses == ROLLED_BONUSES && !has_dice(fight, amount))
        return;
    if (!query->roller || query->bonuses == FIXED_BONUSES) {
        found->bonus += mean_amount(fight, scope, amount) / HUNDREDTHS;
        return;
    }
    int damage_types = query->rolls == BIT(ROLL_DAMAGE) ? query->now->damage->types : 0;
    DiceHandling handling = {.extra = true, .is_bonus = true};
    found->bonus += roll_handled(query->roller, scope, amount, handling, damage_types);
}

static void apply_modifier(const Fight *fight, const ModifierQuery *query, const Scope *scope,
                           const Node *node, Modifiers *found)
{
    int value = node->modifier.value;
    found->kinds |= BIT64(node->kind);
    switch ((ModifierKind)node->kind) {
    case MODIFIER_bonus:
        add_bonus(fight, query, scope, value, found);
        break;
    case MODIFIER_death_save_from:
    case MODIFIER_critical_from:
        if (!found->critical_from || value < found->critical_from)
            found->critical_from = value;
        break;

    case MODIFIER_least_roll:
        found->least = max_of(found->least, value);
        break;
    case MODIFIER_weapon_dice:
        found->weapon_dice = value;
        break;
    case MODIFIER_attack_ability:
        if (value >= ABILITIES)
            value = casting_ability(fight, scope->source, scope->feature);
        if (node->modifier.feet && !found->must_change_ability)
            found->attack_abilities = 0;
        if (node->modifier.feet || !found->must_change_ability)
            found->attack_abilities |= BIT(value);
        found->must_change_ability |= node->modifier.feet != 0;
        break;
    case MODIFIER_ignores_cover:
        found->ignored_cover = max_of(found->ignored_cover, value);
        break;
    case MODIFIER_damage_as:
        found->damage_as = value + 1;
        break;
    case MODIFIER_long_jump:
        found->long_jump = max_of(found->long_jump, value);
        break;
    case MODIFIER_high_jump:
        found->high_jump = max_of(found->high_jump, value);
        break;
    case MODIFIER_least_total:
        found->least_total = max_of(found->least_total, fixed_amount(fight, scope, value));
        break;
    case MODIFIER_ignores_resistance:
    case MODIFIER_resistance:
        found->resistant |= value;
        break;
    case MODIFIER_vulnerability:
        found->vulnerable |= value;
        break;
    case MODIFIER_immunity:
        found->immune |= value;
        break;
    case MODIFIER_condition_immunity:
    case MODIFIER_wards_off:
        found->condition_immunities |= value;
        break;
    default:
        if (found->body)
            apply_to_body(fight, scope, node, found->body);
    }
}

static void gather_list(const Fight *fight, const ModifierQuery *query, const Scope *scope, NodeRef list,
                        Modifiers *found)
{
    FOR_NODES (node, fight->content, list) {
        if (!(query->kinds & BIT64(node->kind)) ||
            (node->modifier.rolls && !(node->modifier.rolls & query->rolls)))
            continue;
        found->depends_on |=
            node->kind == MODIFIER_reactions ? DEPENDS_ON_ANYTHING : depends_on(fight, node->modifier.test);
        if (holds(fight, scope, node->modifier.test))
            apply_modifier(fight, query, scope, node, found);
    }
}

static void gather_traits(const Fight *fight, const ModifierQuery *query, Scope *scope, Modifiers *found)
{
    const Block *block = block_of(fight, query->bearer);
    bool secret = query->knower && !fight->settings.knows_stat_blocks &&
                  are_enemies(fight, query->knower, query->bearer);
    if (secret || !((block->derived.modifier_kinds & query->kinds) ||
                    may_borrow_from(fight, query->bearer, FEATURES_WITH_MODIFIERS)))
        return;
    FOR_OWN_IN (ref, fight, query->bearer, FEATURES_WITH_MODIFIERS) {
        const Feature *feature = feature_at(fight, ref);
        if (!(feature->derived.modifier_kinds & query->kinds))
            continue;
        found->depends_on |= depends_on(fight, feature->requirement);
        scope->feature = ref;
        if (feature->magical && (has_rule(creature(fight, query->bearer), RULE_ANTIMAGIC) ||
                                 is_foiled_by_antimagic(fight, scope)))
            continue;
        if (holds_for(fight, query->bearer, query->bearer, ref, feature->requirement))
            gather_list(fight, query, scope, feature->modifiers, found);
    }
}

/* A condition is asked once for each creature that gave it, since some turn on their source. */
static void gather_condition(const Fight *fight, const ModifierQuery *query, Scope *scope, int condition,
                             Modifiers *found)
{
    scope->feature = fight->content->index.conditions[condition];
    const Feature *feature = feature_at(fight, scope->feature);
    if (!(feature->derived.modifier_kinds & query->kinds))
        return;
    bool given = false;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == query->bearer && (effect->conditions & BIT(condition)) &&
            !is_suppressed(fight, effect, query->bearer)) {
            given = true;
            scope->source = effect->source;
            gather_list(fight, query, scope, feature->modifiers, found);
        }
    }
    scope->source = NOBODY;
    if (!given)
        gather_list(fight, query, scope, feature->modifiers, found);
}

static bool bears_on(const Fight *fight, const Effect *effect, const ModifierQuery *query)
{
    if (is_zone(effect))
        return zone_is_known(fight, effect, query->knower) &&
               zone_affects(fight, effect, query->bearer, creature(fight, query->bearer)->box);
    return !is_dormant(fight, effect, query->bearer);
}

void gather_modifiers(const Fight *fight, const ModifierQuery *query, Modifiers *found)
{
    const Creature *bearer = creature(fight, query->bearer);
    Scope scope = {.self = query->bearer,
                   .target = query->other,
                   .source = query->bearer,
                   .knower = query->knower,
                   .now = query->now};
    gather_traits(fight, query, &scope, found);
    scope.feature = has_rule(bearer, RULE_NO_ARMOR) ? 0 : block_of(fight, query->bearer)->armor;
    if (scope.feature)
        gather_list(fight, query, &scope, feature_at(fight, scope.feature)->modifiers, found);
    FOR_BITS (condition, bearer->conditions)
        gather_condition(fight, query, &scope, condition, found);
    FOR_EFFECTS (effect, fight->world) {
        NodeRef modifiers = node_at(fight, effect->node)->lasting.modifiers;
        if (!modifiers || (!is_zone(effect) && effect->bearer != query->bearer) ||
            !(modifier_kinds(fight->content, modifiers) & query->kinds) || !bears_on(fight, effect, query))
            continue;
        scope = effect_scope(effect, query->bearer, query->other, query->now);
        scope.knower = query->knower;
        if (!is_foiled_by_antimagic(fight, &scope))
            gather_list(fight, query, &scope, modifiers, found);
    }
}

bool list_has_rule(const Fight *fight, NodeRef modifiers, Rule rule)
{
    FOR_NODES (node, fight->content, modifiers) {
        if (node->kind == MODIFIER_rule && node->modifier.value == (int32_t)rule)
            return true;
    }
    return false;
}

/* What an instantaneous spell leaves behind is no longer magic. An item's aura also fails while the item is
 * in antimagic. */
bool is_suppressed(const Fight *fight, const Effect *effect, CreatureId who)
{
    if (!has_rule(creature(fight, who), RULE_ANTIMAGIC) &&
        !has_rule(creature(fight, effect->bearer), RULE_ANTIMAGIC))
        return false;
    if (list_has_rule(fight, lasting_of(fight, effect)->modifiers, RULE_ANTIMAGIC))
        return false;
    if (effect->casting.spell)
        return effect->casting.rounds && has_rule(creature(fight, who), RULE_ANTIMAGIC);
    return effect->node && feature_at(fight, effect->feature)->magical;
}

/* All of an effect hangs on the conditions that it gives, apart from those under `also`. */
static bool is_idle(const Fight *fight, const Effect *effect, CreatureId who)
{
    int hung_on = is_zone(effect) ? 0 : effect->conditions & ~lasting_of(fight, effect)->also;
    if (hung_on && !(hung_on & ~creature(fight, who)->derived.condition_immunities))
        return true;
    return is_suppressed(fight, effect, who);
}

bool has_rule_from(const Fight *fight, CreatureId bearer, Rule rule, CreatureId source)
{
    if (!has_rule(creature(fight, bearer), rule))
        return false;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer != bearer || effect->source != source || is_idle(fight, effect, bearer))
            continue;
        if (list_has_rule(fight, node_at(fight, effect->node)->lasting.modifiers, rule))
            return true;
        FOR_BITS (condition, effect->conditions) {
            if (list_has_rule(
                    fight, feature_at(fight, fight->content->index.conditions[condition])->modifiers, rule))
                return true;
        }
    }
    return false;
}

const Effect *rule_giver(const Fight *fight, CreatureId bearer, Rule rule)
{
    const Effect *newest = NULL;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == bearer && list_has_rule(fight, lasting_of(fight, effect)->modifiers, rule) &&
            !is_idle(fight, effect, bearer))
            newest = effect;
    }
    return newest;
}

static int strength_of(const Fight *fight, const Effect *aura, CreatureId who)
{
    const Node *first = node_at(fight, lasting_of(fight, aura)->modifiers);
    Scope scope = effect_scope(aura, who, who, &(MomentDetails){0});
    return first->kind == MODIFIER_bonus ? mean_amount(fight, &scope, first->modifier.value) : 0;
}

/* Auras of one name do not add up: the strongest counts, and of equals the oldest. */
static bool has_stronger_aura(const Fight *fight, const Effect *aura, CreatureId who)
{
    FOR_EFFECTS (rival, fight->world) {
        if (!is_zone(rival) || !rival->bearer || rival->bearer == aura->bearer ||
            !lasting_of(fight, rival)->modifiers ||
            feature_at(fight, rival->feature)->key != feature_at(fight, aura->feature)->key)
            continue;
        int lead = strength_of(fight, rival, who) - strength_of(fight, aura, who);
        bool wins = lead > 0 || (lead == 0 && rival->serial < aura->serial);
        if (wins && zone_affects(fight, rival, who, creature(fight, who)->box))
            return true;
    }
    return false;
}

/* Castings of one spell do not add up: the highest level counts, and of equals the newest. */
static bool outranks(const Effect *rival, const Effect *effect)
{
    if (rival->casting.level != effect->casting.level)
        return rival->casting.level > effect->casting.level;
    return rival->serial > effect->serial;
}

bool is_dormant(const Fight *fight, const Effect *effect, CreatureId who)
{
    const Lasting *lasting = lasting_of(fight, effect);
    if (is_idle(fight, effect, who))
        return true;
    if (!effect->casting.spell)
        return is_zone(effect) && lasting->modifiers && has_stronger_aura(fight, effect, who);
    if (is_flagged(lasting, LASTING_STACKS) || (is_zone(effect) && who == effect->source))
        return false;
    FOR_EFFECTS (rival, fight->world) {
        if (rival->node != effect->node || !outranks(rival, effect))
            continue;
        if (is_zone(rival) && zone_affects(fight, rival, who, creature(fight, who)->box))
            return true;
        if (!is_zone(rival) && rival->bearer == who && effect->bearer == who)
            return true;
    }
    return false;
}

int spell_bonus(const Fight *fight, CreatureId who, FeatureRef with, int level, Roll roll)
{
    if (!(creature(fight, who)->derived.bonus_rolls & BIT(roll)))
        return 0;
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = who,
                            .other = who,
                            .kinds = BIT64(MODIFIER_bonus),
                            .rolls = BIT(roll),
                            .now = &(MomentDetails){.feature = with, .level = (uint8_t)level}},
           &found);
    return found.bonus;
}

bool find_modifier_on(const Fight *fight, CreatureId who, ModifierKind kind, Roll roll, FeatureRef with,
                      int level)
{
    Modifiers found = {0};
    gather_modifiers(fight,
                     &(ModifierQuery){.bearer = who,
                                      .other = who,
                                      .kinds = BIT64(kind),
                                      .rolls = BIT(roll),
                                      .now = &(MomentDetails){.feature = with, .level = (uint8_t)level}},
                     &found);
    return found.kinds;
}

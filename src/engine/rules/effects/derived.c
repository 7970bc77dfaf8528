#include "engine/rules/effects/derived.h"

#include <string.h>

#include "engine/content/builder.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/summons.h"
#include "engine/rules/effects/zone_steps.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"

static const ModifierSet BODY_KINDS =
    BIT64(MODIFIER_ac) | BIT64(MODIFIER_base_ac) | BIT64(MODIFIER_least_ac) | BIT64(MODIFIER_speed) |
    BIT64(MODIFIER_gains_speed) | BIT64(MODIFIER_loses_speed) | BIT64(MODIFIER_sense) | BIT64(MODIFIER_size) |
    BIT64(MODIFIER_str_score) | BIT64(MODIFIER_reactions) | BIT64(MODIFIER_creature_type) |
    BIT64(MODIFIER_rule) | BIT64(MODIFIER_condition_immunity);

static int conditions_of(const Fight *fight, CreatureId id, int immunities)
{
    const Creature *who = creature(fight, id);
    if (!is_present(who))
        return 0;
    int given = (who->hidden ? BIT(INVISIBLE) : 0) | (who->exhaustion ? BIT(EXHAUSTION) : 0);
    FOR_EFFECTS (effect, fight->world) {
        if (effect->conditions && (is_zone(effect) ? zone_affects(fight, effect, id, who->box)
                                                   : effect->bearer == id && !is_dormant(fight, effect, id)))
            given |= effect->conditions;
    }
    given = (given & ~immunities) |
            (who->status != STATUS_UP || (!who->hp && has_rule(who, RULE_LINGERS)) ? BIT(UNCONSCIOUS) : 0);
    int included = 0;
    FOR_BITS (condition, given)
        included |= feature_at(fight, fight->content->index.conditions[condition])->included_conditions;
    return given | (included & ~(immunities & BIT(PRONE)));
}

/* Turned to stone or knocked out, with no end before the round limit. */
static bool is_out_for_good(const Fight *fight, const Effect *effect)
{
    const Lasting *lasting = &node_at(fight, effect->node)->lasting;
    bool stone = (effect->conditions & BIT(PETRIFIED)) && !lasting->repeat_save && !lasting->triggers &&
                 !lasting->ends_on && !lasting->while_true && !effect->concentrator && !lasting->escape;
    bool ends = effect->until ||
                (effect->expires && effect->expires < time_after(fight, 0, fight->settings.round_limit));
    return (stone || is_flagged(lasting, LASTING_DEFEATS)) && !ends;
}

static void wire_effect(const Fight *fight, const Effect *effect, CreatureId id, Derived *derived)
{
    const Lasting *lasting = lasting_of(fight, effect);
    if (is_zone(effect) || effect->bearer == id) {
        derived->modifier_kinds |= modifier_kinds(fight->content, lasting->modifiers);
        derived->bonus_rolls |= bonus_rolls(fight->content, lasting->modifiers);
    }
    if (lasting->action_count && (effect->bearer == id || effect->source == id))
        derived->borrows = true;
    if (is_zone(effect) &&
        (lasting->conditions || (modifier_kinds(fight->content, lasting->modifiers) & BODY_KINDS)))
        derived->changeable |= DEPENDS_ON_ANYTHING;
    if (is_zone(effect) || effect->bearer != id)
        return;
    derived->hooks |=
        trigger_moments(fight->content, lasting->triggers, false) | lasting->ends_on | lasting->repeat_save;
    derived->watches |= trigger_moments(fight->content, lasting->triggers, true);
    derived->tied |= is_flagged(lasting, LASTING_CARRIED) || is_flagged(lasting, LASTING_CLINGS);
    derived->beaten |= is_out_for_good(fight, effect);
}

static Derived derived_of(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    const Block *block = block_of(fight, id);
    Derived derived = {.hooks = block->derived.own_moments,
                       .watches = block->derived.others_moments,
                       .modifier_kinds = block->derived.modifier_kinds,
                       .bonus_rolls = block->derived.bonus_rolls,
                       .reach = block->derived.reach_feet,
                       .legendary = block->legendary_uses && who->block == who->true_block,
                       .borrows = who->block != who->true_block,
                       .beaten = block->object};
    FOR_BITS (condition, who->conditions) {
        const Feature *feature = feature_at(fight, fight->content->index.conditions[condition]);
        derived.modifier_kinds |= feature->derived.modifier_kinds;
        derived.bonus_rolls |= feature->derived.bonus_rolls;
    }
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == id || effect->source == id || is_zone(effect))
            wire_effect(fight, effect, id, &derived);
    }
    for (FeatureRef ref = 0; derived.borrows && (ref = lent_feature_after(fight, id, ref, FEATURES_ALL));) {
        derived.bonus_rolls |= feature_at(fight, ref)->derived.bonus_rolls;
        derived.hooks |= feature_at(fight, ref)->derived.own_moments;
        derived.watches |= feature_at(fight, ref)->derived.others_moments;
        derived.modifier_kinds |= feature_at(fight, ref)->derived.modifier_kinds;
    }
    return derived;
}

static Stats stats_of(const Block *block, const BodyModifiers *body)
{
    int own_ac = rule_in(&body->rules, RULE_NO_ARMOR) && block->armor
                     ? 10 + block_modifier(block, DEX) + 2 * block->shield
                     : block->ac;
    int base_ac = max_of(own_ac, body->base_ac ? body->base_ac + 2 * block->shield + block->ac_extra : 0);
    Stats stats = {.ac = max_of(base_ac + body->ac, body->least_ac)};
    int walk = 0;
    for (int mode = 0; mode < MODES; mode++) {
        int speed =
            max_of(body->lost_speeds & BIT(mode) ? 0 : block->speeds[mode], body->gained_speeds[mode]);
        walk = mode == MODE_WALK ? speed : walk;
        speed = max_of(speed, body->speeds_like_walking & BIT(mode) ? walk : 0);
        speed = speed ? clamp(speed + body->speed, 0, MAX_FEET / 2) *
                            (1 + rule_in(&body->rules, RULE_SPEED_DOUBLED))
                      : 0;
        stats.speeds[mode] = rule_in(&body->rules, RULE_SPEED_ZERO)     ? 0
                             : rule_in(&body->rules, RULE_SPEED_HALVED) ? speed / 2
                                                                        : speed;
    }
    return stats;
}

static CreatureId giver_of(const Fight *fight, CreatureId id, const BodyModifiers *body, Rule rule)
{
    const Effect *giver = rule_in(&body->rules, rule) ? rule_giver(fight, id, rule) : NULL;
    return giver ? giver->source : NOBODY;
}

static int plane_of(const Fight *fight, CreatureId id, const BodyModifiers *body)
{
    CreatureId holder = giver_of(fight, id, body, RULE_INSIDE_SOURCE);
    if (rule_in(&body->rules, RULE_AWAY))
        return PLANE_AWAY + id;
    return holder                                 ? PLANE_INSIDE + holder
           : rule_in(&body->rules, RULE_ETHEREAL) ? PLANE_ETHEREAL
                                                  : PLANE_MATERIAL;
}

/* A form brings its own auras. */
static void derive_form(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    BlockRef form = who->true_block;
    FOR_EFFECTS (effect, fight->world)
        form = effect->bearer == id && effect->form && !is_dormant(fight, effect, id) ? effect->form : form;
    if (form == who->block)
        return;
    EMIT(fight, shape, .who = id,
         .shape = {form, form == who->true_block ? who->true_size : content_block(fight->content, form)->size,
                   false});
    FOR_EFFECTS_SO_FAR (aura, fight->world) {
        if (aura->bearer == id && aura->node && aura->node == feature_at(fight, aura->feature)->aura)
            end_effect(fight, aura->serial);
    }
    begin_auras(fight, id);
}

static void derive_body(Fight *fight, CreatureId id, const BodyModifiers *body)
{
    const Creature *who = creature(fight, id);
    const Block *block = block_of(fight, id);
    Stats stats = stats_of(block, body);
    if (memcmp(&stats, &who->stats, sizeof stats) != 0)
        EMIT(fight, stats, .who = id, .stats = stats);
    int size = clamp((who->block == who->true_block ? who->true_size : block->size) + body->size, SIZE_TINY,
                     SIZE_GARGANTUAN);
    if (size != who->size)
        EMIT(fight, shape, .who = id, .shape = {who->block, size, false});
    CreatureId ruler = giver_of(fight, id, body, RULE_OBEYS_SOURCE);
    int side = ruler ? creature(fight, ruler)->side : who->home_side;
    if (side != who->side)
        EMIT(fight, obeys, .who = id, .value = side);
}

static void derive(Fight *fight, CreatureId id)
{
    derive_form(fight, id);
    const Creature *who = creature(fight, id);
    const Block *block = block_of(fight, id);
    int now = conditions_of(fight, id, block->condition_immunities | who->derived.condition_immunities);
    if (now != who->conditions)
        EMIT(fight, conditions, .who = id, .conditions = {now & ~who->conditions, who->conditions & ~now});

    Derived derived = derived_of(fight, id);
    BodyModifiers body = {0};
    Modifiers found = {.body = &body};
    if (derived.modifier_kinds & BODY_KINDS)
        gather_modifiers(
            fight,
            &(ModifierQuery){.bearer = id, .other = id, .kinds = BODY_KINDS, .now = &(MomentDetails){0}},
            &found);
    derived.rules = body.rules;
    derived.legendary |= rule_in(&body.rules, RULE_REACTS_EVERY_TURN);
    derived.condition_immunities = block->condition_immunities | found.condition_immunities;
    derived.changeable |= found.depends_on;
    derived.type =
        body.type ? body.type - 1
                  : (rule_in(&body.rules, RULE_TAKES_FORM_TYPE) ? block : true_block_of(fight, id))->type;
    derived.str_change = body.str_change;
    derived.extra_reactions = body.reactions;
    derived.plane = plane_of(fight, id, &body);
    for (int sense = 0; sense < SENSES; sense++)
        derived.senses[sense] = max_of(block->senses[sense], body.senses[sense]);
    if (memcmp(&derived, &who->derived, sizeof derived) != 0)
        EMIT(fight, wiring, .who = id, .derived = &derived);
    derive_body(fight, id, &body);
}

/* What `derive` itself reads of the wiring. */
static int self_references(const Creature *who)
{
    return has_rule(who, RULE_LINGERS) << 22 | has_rule(who, RULE_NO_ARMOR) << 21 |
           has_rule(who, RULE_KEEPS_FEATURES) << 20 | who->derived.condition_immunities << 4 |
           who->derived.borrows << 3 | has_rule(who, RULE_ANTIMAGIC) << 2 |
           has_rule(who, RULE_UNSLOWED_BY_MAGIC) << 1 | has_rule(who, RULE_KEEPS_SPELLS);
}

void update_derived(Fight *fight, CreatureId id)
{
    if (!id)
        return;
    const Creature *who = creature(fight, id);
    int before = who->conditions, read = self_references(who), span = who->box.span,
        plane = who->derived.plane;
    derive(fight, id);
    if (read != self_references(who))
        derive(fight, id);
    if (who->box.span > span || (plane && !who->derived.plane))
        make_room(fight, id);
    if (who->conditions & ~before & BIT(UNCONSCIOUS))
        knock_prone(fight, id); /* it stays Prone when it wakes */
    if (who->concentrating && !is_able(who))
        end_concentration(fight, id);
}

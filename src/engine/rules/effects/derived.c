#include "engine/rules/effects/derived.h"

#include <string.h>

#include "engine/content/node_lists.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/combat/abilities.h"
#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/effects/forms.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/effects/zone_steps.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"

static const ModifierSet BODY_KINDS =
    BIT64(MODIFIER_ac) | BIT64(MODIFIER_base_ac) | BIT64(MODIFIER_least_ac) | BIT64(MODIFIER_speed) |
    BIT64(MODIFIER_gains_speed) | BIT64(MODIFIER_loses_speed) | BIT64(MODIFIER_sense) | BIT64(MODIFIER_size) |
    BIT64(MODIFIER_str_score) | BIT64(MODIFIER_reactions) | BIT64(MODIFIER_creature_type) |
    BIT64(MODIFIER_rule) | BIT64(MODIFIER_condition_immunity);

static bool gives_conditions_to(const Fight *fight, const Effect *effect, CreatureId id)
{
    if (!effect->conditions)
        return false;
    if (is_zone(effect))
        return zone_affects(fight, effect, id, creature(fight, id)->box);
    return effect->bearer == id && !is_dormant(fight, effect, id);
}

static int conditions_of(const Fight *fight, CreatureId id, int immunities)
{
    const Creature *who = creature(fight, id);
    if (!is_present(who))
        return 0;
    int given = 0;
    if (who->hidden)
        given |= BIT(INVISIBLE);
    if (who->exhaustion)
        given |= BIT(EXHAUSTION);
    FOR_EFFECTS (effect, fight->world) {
        if (gives_conditions_to(fight, effect, id))
            given |= effect->conditions;
    }
    given &= ~immunities;
    if (who->status != STATUS_UP || (!who->hp && has_rule(who, RULE_LINGERS)))
        given |= BIT(UNCONSCIOUS);

    /* Of the conditions that others include, Immunity keeps off only Prone. */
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

static void derive_from_effect(const Fight *fight, const Effect *effect, CreatureId id, Derived *derived)
{
    const Lasting *lasting = lasting_of(fight, effect);
    if (is_zone(effect) || effect->bearer == id) {
        derived->modifier_kinds |= modifier_kinds(fight->content, lasting->modifiers);
        derived->bonus_rolls |= bonus_rolls(fight->content, lasting->modifiers);
    }
    if (lasting->action_count && (effect->bearer == id || effect->source == id))
        derived->lent_groups = (int16_t)(derived->lent_groups |
                                         groups_among(fight, lasting->first_action, lasting->action_count));
    if (effect->kind == EFFECT_STORED && effect->bearer == id)
        derived->lent_groups = EVERY_FEATURE_GROUP;
    if (is_zone(effect) || effect->bearer != id)
        return;
    derived->hooks |=
        trigger_moments(fight->content, lasting->triggers, false) | lasting->ends_on | lasting->repeat_save;
    derived->watches |= trigger_moments(fight->content, lasting->triggers, true);
    derived->tied |= is_flagged(lasting, LASTING_CARRIED) || is_flagged(lasting, LASTING_CLINGS);
    derived->beaten |= is_out_for_good(fight, effect) && !is_dormant(fight, effect, id);
}

static bool can_change_numbers(const Fight *fight, const Effect *effect)
{
    const Lasting *lasting = lasting_of(fight, effect);
    return lasting->conditions || (modifier_kinds(fight->content, lasting->modifiers) & BODY_KINDS);
}

/* Do they read nothing but the sides and the own state of a zone's maker and of the one that it may take? */
static bool is_between_the_two(const Fight *fight, NodeRef predicates)
{
    FOR_NODES (node, fight->content, predicates) {
        if (is_private(fight->content, node_ref(fight->content, node)))
            return true; /* That speaks for the rest of the list too. */
        if (node->kind != PREDICATE_ally && node->kind != PREDICATE_enemy &&
            node->kind != PREDICATE_comrade && node->kind != PREDICATE_is_source &&
            !(node->kind == PREDICATE_self && is_private(fight->content, node->value)))
            return false;
    }
    return true;
}

static bool has_stirred(const Fight *fight, CreatureId id)
{
    return id && (has_changed(fight, id) || has_moved_lately(fight, id));
}

bool are_zones_still(const Fight *fight)
{
    if (fight->changed.zones)
        return false;
    FOR_EFFECTS (zone, fight->world) {
        if (is_zone(zone) && (has_stirred(fight, zone->bearer) || has_stirred(fight, zone->source) ||
                              (!is_between_the_two(fight, lasting_of(fight, zone)->affects) &&
                               can_change_numbers(fight, zone))))
            return false;
    }
    return true;
}

/* Of the zones that can change someone's numbers, those that affect one creature. */
typedef struct {
    int count;           /* of them all */
    uint64_t affecting;  /* as in Derived */
    bool has_new_source; /* the maker of one that affects it has changed */
} ZonesOn;

enum { MOST_ZONES_NOTED = 64 };

static ZonesOn zones_on(const Fight *fight, CreatureId id)
{
    ZonesOn found = {0};
    FOR_EFFECTS (zone, fight->world) {
        if (!is_zone(zone) || !can_change_numbers(fight, zone))
            continue;
        if (zone_affects(fight, zone, id, creature(fight, id)->box)) {
            found.affecting |= UINT64_C(1) << found.count % MOST_ZONES_NOTED;
            found.has_new_source |= has_changed(fight, zone->source);
        }
        found.count++;
    }
    return found;
}

static void note_zones(const Fight *fight, CreatureId id, Derived *derived)
{
    ZonesOn zones = zones_on(fight, id);
    derived->zones = zones.affecting;
    if (zones.count)
        derived->changeable |= DEPENDS_ON_ZONES;
    if (zones.count > MOST_ZONES_NOTED)
        derived->changeable |= DEPENDS_ON_ANYTHING;
}

static bool bears_work_of_the_changed(const Fight *fight, CreatureId id)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == id && has_changed(fight, effect->source) && can_change_numbers(fight, effect))
            return true;
    }
    return false;
}

bool may_be_out_of_date(const Fight *fight, CreatureId id, bool zones_are_still)
{
    const Derived *derived = &creature(fight, id)->derived;
    bool changed = has_changed(fight, id);
    if ((derived->changeable & DEPENDS_ON_ANYTHING) || fight->short_cuts_off ||
        (changed && (derived->changeable & DEPENDS_ON_ITSELF)))
        return true;
    if (!(derived->changeable & DEPENDS_ON_ZONES))
        return false;
    if (fight->changed.anyone && bears_work_of_the_changed(fight, id))
        return true;
    if (zones_are_still && !changed && !has_moved_lately(fight, id))
        return false;
    ZonesOn zones = zones_on(fight, id);
    return zones.affecting != derived->zones || zones.has_new_source;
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
                       .legendary = (block->legendary_uses || takes_lair_actions(block)) &&
                                    who->block == who->true_block,
                       .lent_groups = who->block != who->true_block ? EVERY_FEATURE_GROUP : 0,
                       .beaten = block->object};
    if (who->dropped && !block->character) /* This keeps its attacks off the short cuts. */
        derived.modifier_kinds |= BIT64(MODIFIER_rule);
    FOR_BITS (condition, who->conditions) {
        const Feature *feature = feature_at(fight, fight->content->index.conditions[condition]);
        derived.modifier_kinds |= feature->derived.modifier_kinds;
        derived.bonus_rolls |= feature->derived.bonus_rolls;
    }
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == id || effect->source == id || is_zone(effect))
            derive_from_effect(fight, effect, id, &derived);
    }
    if (fight->world->zone_count)
        note_zones(fight, id, &derived);
    derived.borrows = derived.lent_groups != 0;
    if (!derived.borrows)
        return derived;
    for (FeatureRef ref = 0; (ref = lent_feature_after(fight, id, ref, FEATURES_ALL));) {
        if (ref == block->first_feature && block->feature_count) { /* Its stat block's are in already. */
            ref += block->feature_count - 1;
            continue;
        }
        derived.bonus_rolls |= feature_at(fight, ref)->derived.bonus_rolls;
        derived.hooks |= feature_at(fight, ref)->derived.own_moments;
        derived.watches |= feature_at(fight, ref)->derived.others_moments;
        derived.modifier_kinds |= feature_at(fight, ref)->derived.modifier_kinds;
    }
    return derived;
}

enum { UNARMORED_AC = 10, SHIELD_AC = 2 };

static int armor_class_with(const Block *block, const BodyModifiers *body)
{
    int shield = block->shield ? SHIELD_AC : 0, base = block->ac, extra = block->ac_extra;
    if (rule_in(&body->rules, RULE_ANTIMAGIC)) {
        base -= block->magic.ac;
        extra -= block->magic.ac_extra;
    }
    if (block->armor && rule_in(&body->rules, RULE_NO_ARMOR))
        base = UNARMORED_AC + block_modifier(block, DEX) + shield;
    if (body->base_ac)
        base = max_of(base, body->base_ac + shield + extra);
    return max_of(max_of(0, base) + body->ac, body->least_ac);
}

/* In its true form, what its classes give is already in the numbers of its stat block. */
static void add_kept_features(const Fight *fight, CreatureId id, BodyModifiers *body)
{
    const BlockKept *kept = &true_block_of(fight, id)->kept;
    for (int i = 0; i < MOST_UNARMORED_DEFENSES && kept->unarmored_defenses[i]; i++) {
        int base = UNARMORED_AC;
        FOR_BITS (ability, kept->unarmored_defenses[i])
            base += modifier_of(fight, id, ability);
        body->base_ac = max_of(body->base_ac, base);
    }
    body->speed += kept->speed;
    for (int sense = 0; sense < SENSES; sense++)
        body->senses[sense] = max_of(body->senses[sense], kept->senses[sense]);
}

/* Its armor takes the form's Dexterity, and counts if it is better than the form's own AC. */
static void add_kept_gear(const Fight *fight, CreatureId id, BodyModifiers *body)
{
    const Block *own = true_block_of(fight, id);
    bool has_magic = !rule_in(&body->rules, RULE_ANTIMAGIC);
    if (own->armor && !rule_in(&body->rules, RULE_NO_ARMOR)) {
        int armor = armor_class_of(feature_at(fight, own->armor), modifier_of(fight, id, DEX));
        if (own->magic_armor && has_magic)
            armor += own->magic.ac - own->magic.ac_extra;
        body->base_ac = max_of(body->base_ac, armor);
    }
    if (own->shield && !block_of(fight, id)->shield)
        body->ac += SHIELD_AC + own->ac_extra - own->magic.ac_extra;
    if (!has_magic)
        return;
    body->ac += own->magic.ac_extra;
    for (int sense = 0; sense < SENSES; sense++) {
        if (own->magic.senses[sense])
            body->senses[sense] = max_of(body->senses[sense], own->senses[sense]);
    }
}

static int sense_with(const Block *block, const BodyModifiers *body, int sense)
{
    if (sense == BLINDSIGHT && rule_in(&body->rules, RULE_NO_BLINDSIGHT))
        return 0;
    int feet = block->senses[sense];
    if (rule_in(&body->rules, RULE_ANTIMAGIC))
        feet -= block->magic.senses[sense];
    return max_of(feet, body->senses[sense]);
}

/* A speed before bonuses and penalties. */
static int base_speed(const Block *block, const BodyModifiers *body, int mode)
{
    int own = body->lost_speeds & BIT(mode) ? 0 : block->speeds[mode];
    return max_of(own, body->gained_speeds[mode]);
}

static int speed_with(const Block *block, const BodyModifiers *body, int mode)
{
    int speed = base_speed(block, body, mode);
    if (body->speeds_like_walking & BIT(mode))
        speed = max_of(speed, base_speed(block, body, MODE_WALK));
    if (!speed || rule_in(&body->rules, RULE_SPEED_ZERO))
        return 0;
    speed = clamp(speed + body->speed, 0, MAX_FEET / 2);
    if (rule_in(&body->rules, RULE_SPEED_DOUBLED))
        speed *= 2;
    if (rule_in(&body->rules, RULE_SPEED_HALVED))
        speed /= 2;
    return speed;
}

static Stats stats_of(const Block *block, const BodyModifiers *body)
{
    Stats stats = {.ac = armor_class_with(block, body)};
    for (int mode = 0; mode < MODES; mode++)
        stats.speeds[mode] = speed_with(block, body, mode);
    return stats;
}

static CreatureId giver_of(const Fight *fight, CreatureId id, const BodyModifiers *body, Rule rule)
{
    if (!rule_in(&body->rules, rule))
        return NOBODY;
    const Effect *giver = rule_giver(fight, id, rule);
    return giver ? giver->source : NOBODY;
}

static int plane_of(const Fight *fight, CreatureId id, const BodyModifiers *body)
{
    if (rule_in(&body->rules, RULE_AWAY))
        return rule_in(&body->rules, RULE_IN_HIDEAWAY) ? PLANE_HIDEAWAY : PLANE_AWAY + id;
    CreatureId holder = giver_of(fight, id, body, RULE_INSIDE_SOURCE);
    if (holder)
        return PLANE_INSIDE + holder;
    return rule_in(&body->rules, RULE_ETHEREAL) ? PLANE_ETHEREAL : PLANE_MATERIAL;
}

static int type_of(const Fight *fight, CreatureId id, const BodyModifiers *body)
{
    if (body->type)
        return body->type - 1;
    if (rule_in(&body->rules, RULE_TAKES_FORM_TYPE))
        return (int)block_of(fight, id)->type;
    return (int)true_block_of(fight, id)->type;
}

/* Its size in a form, before any modifier. */
static int size_in_form(const Fight *fight, const Creature *who, BlockRef form)
{
    return form == who->true_block ? who->true_size : (int)content_block(fight->content, form)->size;
}

/* The newest form wins, and brings its own auras. */
static void derive_form(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    BlockRef form = who->true_block;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == id && effect->form && !is_dormant(fight, effect, id))
            form = effect->form;
    }
    if (form == who->block)
        return;
    EMIT(fight, shape, .who = id, .shape = {.block = form, .size = size_in_form(fight, who, form)});
    FOR_EFFECTS_SO_FAR (aura, fight->world) {
        if (aura->bearer == id && aura->node && aura->node == feature_at(fight, aura->feature)->aura)
            end_effect(fight, aura->serial);
    }
    begin_auras(fight, id);
}

static void derive_body(Fight *fight, CreatureId id, const BodyModifiers *body)
{
    const Creature *who = creature(fight, id);
    Stats stats = stats_of(block_of(fight, id), body);
    if (rule_in(&body->rules, RULE_BORROWS_BODY)) {
        for (int mode = 0; mode < MODES; mode++)
            stats.speeds[mode] = speed_with(body_of(fight, id), body, mode);
    }
    if (memcmp(&stats, &who->stats, sizeof stats) != 0)
        EMIT(fight, stats, .who = id, .stats = stats);
    int size = clamp(size_in_form(fight, who, who->block) + body->size, SIZE_TINY, SIZE_GARGANTUAN);
    if (size != who->size)
        EMIT(fight, shape, .who = id, .shape = {.block = who->block, .size = size});
    CreatureId ruler = giver_of(fight, id, body, RULE_OBEYS_SOURCE);
    int side = ruler ? creature(fight, ruler)->side : who->home_side;
    if (side != who->side)
        EMIT(fight, obeys, .who = id, .value = side);
}

/* An object can be moved, held or hidden, but has no mind or life to be touched. */
static WordSet immunities_of(const Block *block)
{
    enum { OF_THINGS = BIT(GRAPPLED) | BIT(INVISIBLE) | BIT(RESTRAINED) };
    return block->object ? (BIT(CONDITIONS) - 1) & ~OF_THINGS : block->condition_immunities;
}

static void derive(Fight *fight, CreatureId id)
{
    derive_form(fight, id);
    const Creature *who = creature(fight, id);
    const Block *block = block_of(fight, id);
    int now = conditions_of(fight, id, immunities_of(block) | who->derived.condition_immunities);
    if (now != who->conditions)
        EMIT(fight, conditions, .who = id,
             .conditions = {.gained = now & ~who->conditions, .lost = who->conditions & ~now});

    Derived derived = derived_of(fight, id);
    BodyModifiers body = {0};
    Modifiers found = {.body = &body};
    if (derived.modifier_kinds & BODY_KINDS)
        gather_modifiers(
            fight,
            &(ModifierQuery){.bearer = id, .other = id, .kinds = BODY_KINDS, .now = &(MomentDetails){0}},
            &found);
    if (rule_in(&body.rules, RULE_KEEPS_FEATURES) && who->block != who->true_block)
        add_kept_features(fight, id, &body);
    if (rule_in(&body.rules, RULE_KEEPS_GEAR) && who->block != who->true_block)
        add_kept_gear(fight, id, &body);
    derived.rules = body.rules;
    derived.legendary |= rule_in(&body.rules, RULE_REACTS_EVERY_TURN);
    derived.condition_immunities = immunities_of(block) | found.condition_immunities;
    derived.changeable = (int16_t)(derived.changeable | found.depends_on);
    derived.type = type_of(fight, id, &body);
    derived.str_change = body.str_change;
    derived.extra_reactions = body.reactions;
    derived.plane = plane_of(fight, id, &body);
    for (int sense = 0; sense < SENSES; sense++)
        derived.senses[sense] = sense_with(block, &body, sense);
    if (memcmp(&derived, &who->derived, sizeof derived) != 0)
        EMIT(fight, wiring, .who = id, .derived = &derived);
    derive_body(fight, id, &body);
}

/* The parts of a creature's Derived that `derive` reads as well as writes. If one changes, it runs again. */
typedef struct {
    int condition_immunities, lent_groups;
    int lingers, no_armor, keeps_features, keeps_spells, keeps_gear, antimagic, unslowed, unslowed_by_armor;
} DeriveInputs;

static DeriveInputs derive_inputs_of(const Creature *who)
{
    return (DeriveInputs){.condition_immunities = who->derived.condition_immunities,
                          .lent_groups = who->derived.lent_groups,
                          .lingers = has_rule(who, RULE_LINGERS),
                          .no_armor = has_rule(who, RULE_NO_ARMOR),
                          .keeps_features = has_rule(who, RULE_KEEPS_FEATURES),
                          .keeps_spells = has_rule(who, RULE_KEEPS_SPELLS),
                          .keeps_gear = has_rule(who, RULE_KEEPS_GEAR),
                          .antimagic = has_rule(who, RULE_ANTIMAGIC),
                          .unslowed = has_rule(who, RULE_UNSLOWED_BY_MAGIC),
                          .unslowed_by_armor = has_rule(who, RULE_UNSLOWED_BY_ARMOR)};
}

/* Antimagic may suppress a form, whose Immunity kept off a condition: each link of such a chain takes a pass.
 */
static void derive_until_settled(Fight *fight, CreatureId id)
{
    enum { MOST_PASSES = 4 };
    DeriveInputs before = derive_inputs_of(creature(fight, id));
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        derive(fight, id);
        DeriveInputs after = derive_inputs_of(creature(fight, id));
        if (memcmp(&before, &after, sizeof before) == 0)
            return;
        before = after;
    }
}

void update_derived(Fight *fight, CreatureId id)
{
    if (!id)
        return;
    const Creature *who = creature(fight, id);
    int old_conditions = who->conditions, old_span = who->box.span, old_plane = who->derived.plane;
    BlockRef old_form = who->block;
    derive_until_settled(fight, id);
    if (has_rule(who, RULE_ANTIMAGIC) || RARELY(who->suppressed_hp))
        update_suppressed_hp(fight, id);

    bool came_back = old_plane != PLANE_MATERIAL && who->derived.plane == PLANE_MATERIAL;
    if (who->box.span > old_span || came_back)
        make_room(fight, id);
    if (who->conditions & ~old_conditions & BIT(UNCONSCIOUS)) {
        knock_prone(fight, id); /* It stays Prone when it wakes. */
        drop_held_weapons(fight, id);
    } else if (has_condition(who, UNCONSCIOUS) && who->block != old_form && block_of(fight, id)->character) {
        drop_held_weapons(fight, id);
    }
    if (who->concentrating && !is_able(who))
        end_concentration(fight, id);
}

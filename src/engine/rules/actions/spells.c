#include "engine/rules/actions/spells.h"

#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/actions/stored_spells.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/effects.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/predicates.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/sparing.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/targets.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/senses/hiding.h"

int components_needed(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const FeatureSpell *spell = &feature_at(fight, ref)->spell;
    if (!has_rule(creature(fight, who), RULE_NO_COMPONENTS))
        return spell->components;
    /* Whoever stored a spell has paid for it already. */
    return spell->costly && !stored_spell(fight, who, ref) ? spell->components & MATERIAL : 0;
}

Refusal check_spell(const Fight *fight, CreatureId id, FeatureRef ref, int slot, int *slot_spent)
{
    const FeatureSpell *spell = &feature_at(fight, ref)->spell;
    const Creature *who = creature(fight, id);
    int usual = max_of(spell->level, spell->slot);
    *slot_spent = 0;
    if (has_rule(who, RULE_NO_SPELLS) || has_rule(who, RULE_ANTIMAGIC))
        return REFUSED_cannot_cast;
    if (has_rule(who, RULE_NO_VERBAL) && (components_needed(fight, id, ref) & VERBAL))
        return REFUSED_silenced;
    if (spell->slotless || !spell->level)
        return !slot || slot == usual ? ACCEPTED : REFUSED_takes_no_slot;
    *slot_spent = slot ? slot : usual;
    if (*slot_spent < spell->level || *slot_spent > SLOT_LEVELS)
        return REFUSED_bad_slot;
    if (who->slots[*slot_spent - 1] <= 0)
        return REFUSED_no_slot;
    return (who->paid & BIT(COST_SLOT)) && !fight->world->over ? REFUSED_slot_spent : ACCEPTED;
}

/* Each of a character's spells has the ability of the class or the feat that gave it. */
static void fit_to_character(const Fight *fight, const Block *block, Casting *casting)
{
    const Feature *feature = feature_at(fight, casting->spell);
    if (feature->gear.abilities && !feature->attack.kind) {
        int change = block_modifier(block, lowest_bit(feature->gear.abilities)) - casting->modifier;
        casting->modifier += change;
        casting->to_hit += change;
        if (!feature->spell.dc)
            casting->dc += change;
    }
    if (feature->spell.to_hit)
        casting->to_hit = feature->spell.to_hit;
    if (feature->kind != KIND_SPELL)
        return;
    if (!feature->spell.dc) /* An item's own DC is not the caster's to raise. */
        casting->dc += spell_bonus(fight, casting->caster, casting->spell, casting->level, ROLL_SPELL_DC);
    casting->level += spell_bonus(fight, casting->caster, casting->spell, casting->level, ROLL_SPELL_LEVEL);
}

static int duration_in_rounds(const Fight *fight, const Casting *casting)
{
    enum { ROUNDS_A_MINUTE = 10, ROUNDS_A_DAY = 14400 };
    CreatureId caster = casting->caster;
    NodeRef duration = feature_at(fight, casting->spell)->spell.rounds;
    int rounds = node_at(fight, duration)->amount.flat;
    if (node_at(fight, duration)->amount.varies) {
        Scope scope = {.self = caster,
                       .target = caster,
                       .source = caster,
                       .casting = casting,
                       .now = &(MomentDetails){0}};
        rounds = fixed_amount(fight, &scope, duration);
    }
    if (rounds >= ROUNDS_A_MINUTE &&
        is_modified(fight, caster, MODIFIER_doubles, ROLL_DURATION, casting->spell, casting->level))
        rounds = max_of(rounds, min_of(2 * rounds, ROUNDS_A_DAY));
    return clamp(rounds, 0, MAX_ROUNDS);
}

Casting casting_of(const Fight *fight, CreatureId caster, FeatureRef ref, int slot)
{
    const FeatureSpell *spell = &feature_at(fight, ref)->spell;
    const Creature *who = creature(fight, caster);
    bool casts_as_itself = has_rule(who, RULE_KEEPS_SPELLS) || has_rule(who, RULE_KEEPS_FEATURES);
    const Block *block = casts_as_itself ? true_block_of(fight, caster) : block_of(fight, caster);
    Casting casting = {.spell = ref,
                       .caster = caster,
                       .serial = fight->world->last_serial + 1,
                       .level = slot ? slot : max_of(spell->level, spell->slot),
                       .dc = spell->dc ? spell->dc : block->derived.casting_dc,
                       .to_hit = block->derived.casting_to_hit,
                       .modifier = block->derived.casting_modifier};
    if (block->character)
        fit_to_character(fight, block, &casting);
    const Effect *stored = stored_spell(fight, caster, ref);
    if (stored) {
        casting = stored->casting;
        casting.spell = ref;
        casting.serial = fight->world->last_serial + 1;
    }
    casting.concentration =
        spell->concentration && !(spell->unbound_from && casting.level >= spell->unbound_from);
    casting.rounds = duration_in_rounds(fight, &casting);
    if (casting.rounds)
        casting.expires = time_after(fight, fight->world->time, casting.rounds);
    return casting;
}

/* The area of a spell whose size is its caster's to choose, at its largest for that level; or one of size 0.
 */
static Area area_to_size(const Fight *fight, FeatureRef spell, int level)
{
    const Feature *feature = feature_at(fight, spell);
    NodeRef ref = feature->aiming.area;
    FOR_NODES (step, fight->content, feature->steps) {
        if (!ref && step->kind == STEP_zone)
            ref = step->lasting.area;
    }
    if (!ref || feature->kind != KIND_SPELL || !can_be_smaller(&node_at(fight, ref)->area))
        return (Area){0};
    return area_of_casting(fight, ref, &(Casting){.spell = spell, .level = level});
}

/* A round shape is measured across, but its own size is a radius. */
static int feet_across_per_foot(Area area)
{
    return area.shape == SHAPE_RING || area.shape == SHAPE_SPHERE || area.shape == SHAPE_CYLINDER ? 2 : 1;
}

Casting casting_by(const Fight *fight, const Command *command, int slot)
{
    Casting casting = casting_of(fight, command->actor, command->with, slot);
    if (RARELY(command->size)) {
        Area area = area_to_size(fight, command->with, casting.level);
        casting.shortened_by = max_of(0, area.size - command->size / feet_across_per_foot(area));
    }
    casting.creature_types = command->creature_types;
    casting.named_form = command->form;
    return casting;
}

static bool can_have_size(const Fight *fight, const Command *command)
{
    const FeatureSpell *spell = &feature_at(fight, command->with)->spell;
    Area area = area_to_size(fight, command->with, max_of(command->slot, max_of(spell->level, spell->slot)));
    int scale = feet_across_per_foot(area);
    return command->size > 0 && command->size <= scale * area.size &&
           command->size % (scale * FEET_PER_SQUARE) == 0;
}

Refusal check_spell_choices(const Fight *fight, const Command *command)
{
    const Feature *feature = feature_at(fight, command->with);
    if (command->size && !can_have_size(fight, command))
        return REFUSED_bad_size;
    if (command->slot_kind) {
        if (feature->kind != KIND_SPELL || feature->spell.slotless || !feature->spell.level)
            return REFUSED_takes_no_slot;
        int level = command->slot ? command->slot : max_of(feature->spell.level, feature->spell.slot);
        if (!slots_left(fight, command->actor, level, (SlotKind)command->slot_kind))
            return REFUSED_no_such_slot;
    }
    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    for (int i = 0; i < command->spared_count; i++) {
        if (!knows_of(fight, command->actor, command->spared[i]) ||
            most_spared(fight, &scope, command->spared[i]) < command->spared_count)
            return REFUSED_too_many_spared;
    }
    return ACCEPTED;
}

/* A creature may spend one slot a turn, so in a fight that is a cost too. */
static void spend_slot(Fight *fight, CreatureId who, int slot, SlotKind kind)
{
    change_slots_of_kind(fight, who, slot, -1, kind);
    if (slot && fight->world->round && !fight->world->over)
        EMIT(fight, pays, .who = who, .value = COST_SLOT);
}

static void refund_slot(Fight *fight, CreatureId who, int slot, SlotKind kind)
{
    change_slots_of_kind(fight, who, slot, 1, kind);
    if (slot && fight->world->round)
        EMIT(fight, regains, .who = who, .value = COST_SLOT);
}

/* A long casting takes the action of turn after turn, and Concentration. Returns whether this one ends it. */
static bool finishes_casting(Fight *fight, CreatureId who, FeatureRef ref)
{
    Effect casting = {.kind = EFFECT_CASTING,
                      .bearer = who,
                      .source = who,
                      .feature = ref,
                      .concentrator = who,
                      .count = 1};
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == EFFECT_CASTING && effect->bearer == who && effect->feature == ref)
            casting.count += effect->count;
    }
    if (casting.count >= feature_at(fight, ref)->spell.casting_rounds) {
        end_concentration(fight, who);
        return true;
    }
    concentrate(fight, who, ref);
    set_duration(fight, &casting, UNTIL_SOURCE_TURN_END, 0);
    begin_effect(fight, casting);
    return false;
}

static void end_earlier_castings(Fight *fight, CreatureId who, const Feature *spell)
{
    FOR_EFFECTS_SO_FAR (effect, fight->world) {
        if (effect->casting.caster == who && effect->casting.spell &&
            feature_at(fight, effect->casting.spell)->key == spell->key)
            end_effect(fight, effect->serial);
    }
}

/* Notes how the caster changes the spell's damage types now, for the damage that it deals later. */
static void fix_damage_types(const Fight *fight, Casting *casting)
{
    if (!has_modifiers(fight, casting->caster, BIT64(MODIFIER_damage_as)))
        return;
    FOR_BITS (type, ALL_DAMAGE) {
        int changed = spell_damage_type(fight, casting->caster, casting->caster, casting->spell, type);
        if (changed != type) {
            casting->changed_types |= BIT(type);
            casting->damage_as = changed;
        }
    }
}

/* Has a Reaction to the casting stopped the caster, or put what it aimed at out of its range? */
static bool is_thwarted(const Fight *fight, const Question *question, const Command *command)
{
    if (!is_able(creature(fight, command->actor)))
        return true;
    return check_aim(fight, question, command) == REFUSED_out_of_range;
}

/* Returns whether the spell takes effect. */
bool cast_spell(Fight *fight, const Question *question, const Command *command, const Plan *plan,
                Casting *casting)
{
    CreatureId who = command->actor;
    const Feature *spell = feature_at(fight, command->with);
    if (spell->spell.casting_rounds && question->kind != ASK_PRECAST &&
        !finishes_casting(fight, who, command->with))
        return false;
    *casting = casting_by(fight, command, plan->slot);
    int upcast_level = casting->level > spell->spell.level ? casting->level : 0;
    EMIT_NOTE(fight, casts, .who = who, .other = named_target(command, 0), .with = command->with,
              .faces = {command->targets, command->target_count},
              .uses = {.point = command->point, .cost = (int32_t)plan->cost, .slot = upcast_level});
    spend_use(fight, who, command->with);
    SlotKind slot_kind = kind_to_spend(fight, who, plan->slot, (SlotKind)command->slot_kind);
    spend_slot(fight, who, plan->slot, slot_kind);
    const Effect *stored = stored_spell(fight, who, command->with);
    if (stored)
        end_effect(fight, stored->serial);
    if (casting->concentration)
        end_concentration(fight, who);
    if (question->kind == ASK_PRECAST)
        return true;
    if (components_needed(fight, who, command->with) & VERBAL)
        reveal(fight, who, NOBODY);
    MomentDetails now = {
        .feature = command->with, .level = (uint8_t)casting->level, .cost = (uint8_t)plan->cost};
    unsigned before = fight->emitted;
    bool was_able = is_able(creature(fight, who));
    fire(fight, WHEN_CASTING, who, NOBODY, &now);
    if (now.cancelled || (fight->emitted != before && was_able && is_thwarted(fight, question, command))) {
        EMIT_NOTE(fight, foiled, .who = who, .with = command->with);
        if (now.countered)
            refund_slot(fight, who, plan->slot, slot_kind);
        if (now.countered && spell->spell.is_on_a_scroll)
            expend(fight, who, command->with - spell->spell.parent_distance, -1);
        resolve_consequences(fight);
        return false;
    }
    if (spell->spell.only_one)
        end_earlier_castings(fight, who, spell);
    fix_damage_types(fight, casting);
    casting->serial = fight->world->last_serial + 1;
    return is_present(creature(fight, who));
}

/* Lets go a spell that was cast when it was readied. Returns false if it has been lost since. */
bool release_spell(Fight *fight, const Command *command, Casting *casting)
{
    FOR_EFFECTS (held, fight->world) {
        if (held->kind != EFFECT_READIED || held->bearer != command->actor ||
            held->casting.spell != command->with)
            continue;
        *casting = casting_by(fight, command, held->casting.level);
        EMIT_NOTE(fight, uses, .who = command->actor, .other = named_target(command, 0),
                  .with = command->with, .faces = {command->targets, command->target_count},
                  .uses = {.point = command->point, .cost = COST_REACTION});
        end_concentration(fight, command->actor);
        return true;
    }
    return false;
}

/* The spell at hand acts on its caster. Its maker is still the caster, unless this creature makes it its own.
 */
void run_turn_back(Fight *fight, Scope *scope, const Node *step)
{
    FeatureRef spell = scope->now->feature;
    CreatureId caster = scope->now->other, maker = step->plain.flag ? scope->self : caster;
    if (feature_at(fight, spell)->kind != KIND_SPELL || !is_present(creature(fight, caster)))
        return;
    Casting casting = casting_of(fight, maker, spell, scope->now->level);
    if (step->plain.flag)
        casting.dc = block_of(fight, maker)->derived.casting_dc;
    if (step->plain.flag && casting.concentration)
        end_concentration(fight, maker);
    Scope back = {.self = maker,
                  .target = caster,
                  .source = maker,
                  .feature = spell,
                  .casting = &casting,
                  .now = &(MomentDetails){.feature = spell, .level = (uint8_t)casting.level},
                  .origin = creature(fight, scope->self)->box,
                  .first = true};
    if (holds_for(fight, maker, caster, spell, feature_at(fight, spell)->aiming.test))
        run_in_scope(fight, back, feature_at(fight, spell)->steps);
}

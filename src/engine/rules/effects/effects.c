#include "engine/rules/effects/effects.h"

#include "engine/base/names.h"
#include "engine/content/known_names.h"
#include "engine/content/node_lists.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/combat/dying.h"
#include "engine/rules/combat/healing.h"
#include "engine/rules/effects/breaches.h"
#include "engine/rules/effects/concentration.h"
#include "engine/rules/effects/derived.h"
#include "engine/rules/effects/forms.h"
#include "engine/rules/effects/free_space.h"
#include "engine/rules/effects/summons.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/movement/mounts.h"
#include "engine/rules/turns/turns.h"

static void update_those_under(Fight *fight, const Effect *effect)
{
    const Lasting *lasting = lasting_of(fight, effect);
    if (!is_zone(effect)) {
        update_derived(fight, effect->bearer);
    } else if (lasting->modifiers || lasting->conditions) {
        FOR_CREATURES (id, fight->world)
            update_derived(fight, id);
    }
    if (lasting->action_count)
        update_derived(fight, effect->source);
}

/* One feature may lay several zones at a place, as flames and the heat beside them. Only one is told of, and
 * so with what an effect lays on its own bearer for a turn. */
static bool is_one_layer_of_several(const Fight *fight, const Effect *effect)
{
    bool is_passing =
        effect->kind == EFFECT_PLAIN && effect->until == UNTIL_THIS_TURN_ENDS && !effect->conditions;
    if (effect->kind != EFFECT_ZONE && !is_passing)
        return false;
    FOR_EFFECTS (other, fight->world) {
        if (other->kind == effect->kind && other->serial != effect->serial &&
            other->feature == effect->feature && other->source == effect->source &&
            other->bearer == effect->bearer && (is_passing || same_point(other->at, effect->at)))
            return true;
    }
    return false;
}

static void emit_end(Fight *fight, const Effect *effect)
{
    EMIT(fight, effect_ends, .who = effect->bearer, .with = effect->feature,
         .effect = {.serial = effect->serial,
                    .kind = effect->kind,
                    .known_to = effect->known_to,
                    .layer = is_one_layer_of_several(fight, effect)});
}

static bool is_same_again(const Fight *fight, const Effect *old, const Effect *effect)
{
    if (old->kind != effect->kind || old->bearer != effect->bearer || old->node != effect->node ||
        old->choice != effect->choice)
        return false;
    if (!effect->node && old->conditions != effect->conditions)
        return false;
    if (is_zone(effect) && !same_point(old->at, effect->at))
        return false;
    /* A count that stacks is one count, whoever adds to it. */
    const Lasting *lasting = lasting_of(fight, effect);
    if (is_flagged(lasting, LASTING_STACKS) && lasting->count)
        return old->about == effect->about;
    return old->source == effect->source && old->feature == effect->feature;
}

/* Effects of one kind do not add up, so the bearer has the most Hit Points that any of them gives. */
static int hp_lent(const Fight *fight, const Effect *like)
{
    int most = 0;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->node == like->node && effect->bearer == like->bearer)
            most = max_of(most, effect->count);
    }
    return most;
}

static void change_max_hp(Fight *fight, CreatureId id, int change)
{
    const Creature *who = creature(fight, id);
    if (change)
        EMIT(fight, max_hp, .who = id, .max_hp = {.max_hp = clamp(who->max_hp + change, 1, MAX_AMOUNT)});
    if (change > 0)
        gain_hp(fight, id, change);
}

static bool lends_hp(const Fight *fight, const Effect *effect)
{
    return effect->kind == EFFECT_PLAIN && lasting_of(fight, effect)->max_hp &&
           is_present(creature(fight, effect->bearer));
}

static int hp_to_suppress(const Fight *fight, CreatureId id)
{
    if (!has_rule(creature(fight, id), RULE_ANTIMAGIC))
        return 0;
    int total = true_block_of(fight, id)->magic.hp;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer != id || !lends_hp(fight, effect) || !is_suppressed(fight, effect, id))
            continue;
        bool is_first_of_its_kind = true;
        FOR_EFFECTS (other, fight->world)
            is_first_of_its_kind &= other >= effect || other->bearer != id || other->node != effect->node;
        if (is_first_of_its_kind)
            total += hp_lent(fight, effect);
    }
    return total;
}

/* The maximum comes back when the magic does, but the Hit Points that were cut off do not. */
void update_suppressed_hp(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    int change = min_of(hp_to_suppress(fight, id) - who->suppressed_hp, max_of(0, who->max_hp - 1));
    if (change)
        EMIT(fight, max_hp, .who = id, .max_hp = {.max_hp = who->max_hp - change, .suppressed = change});
}

/* The same effect from the same source is renewed, not stacked. */
int begin_effect(Fight *fight, Effect effect)
{
    const Lasting *lasting = lasting_of(fight, &effect);
    int lent = lends_hp(fight, &effect) ? hp_lent(fight, &effect) : 0;
    FOR_EFFECTS (old, fight->world) {
        if (is_same_again(fight, old, &effect)) {
            if (is_flagged(lasting, LASTING_STACKS))
                effect.count += old->count;
            emit_end(fight, old);
            break;
        }
    }
    effect.serial = fight->world->last_serial + 1;
    EMIT(fight, effect_begins, .who = effect.bearer, .other = effect.source, .with = effect.feature,
         .effect = {.serial = effect.serial,
                    .kind = effect.kind,
                    .conditions = effect.conditions,
                    .until = effect.until,
                    .expires = effect.expires,
                    .known_to = effect.known_to,
                    .layer = is_one_layer_of_several(fight, &effect),
                    .count = effect.count,
                    .at = is_zone(&effect) ? effect.at : (Point){0},
                    .aim = effect.aim,
                    .whole = &effect});

    /* The features that it lends start with all their uses. */
    for (FeatureRef ref = lasting->first_action; ref < lasting->first_action + lasting->action_count; ref++) {
        CreatureId borrower = is_zone(&effect) ? effect.source : effect.bearer;
        if (find_spent_uses(fight->world, borrower, ref))
            EMIT(fight, tally, .who = borrower, .with = ref);
    }
    if (lends_hp(fight, &effect))
        change_max_hp(fight, effect.bearer, hp_lent(fight, &effect) - lent);
    update_those_under(fight, &effect);
    return effect.serial;
}

/* What an ending brings about is no longer bound to the spell. */
static void run_ending(Fight *fight, Effect *effect, bool expired, Box before)
{
    CreatureId self = bearer_or_source(effect);
    MomentDetails now = {.feature = effect->feature,
                         .expired = expired,
                         .margin = feet_between(fight, box_at(corner_of(before), 1),
                                                box_at(corner_of(creature(fight, effect->bearer)->box), 1))};
    effect->casting.concentration = effect->casting.expires = 0;
    Scope scope = effect_scope(effect, self, self, &now);
    scope.origin = creature(fight, self)->box;
    if (!is_decided(fight))
        run_in_scope(fight, scope, lasting_of(fight, effect)->on_end);
}

void finish_effect(Fight *fight, int serial, bool expired)
{
    const Effect *found = find_effect(fight->world, serial);
    if (!found)
        return;
    Effect effect = *found;
    const Lasting *lasting = lasting_of(fight, &effect);
    Box before = creature(fight, effect.bearer)->box;
    bool was_elsewhere = creature(fight, effect.bearer)->derived.plane != PLANE_MATERIAL;
    emit_end(fight, &effect);
    if (lends_hp(fight, &effect)) {
        update_suppressed_hp(fight, effect.bearer);
        change_max_hp(fight, effect.bearer, min_of(0, hp_lent(fight, &effect) - effect.count));
    }
    if (is_flagged(lasting, LASTING_FORM_HP))
        take_back_temp_hp(fight, effect.bearer, serial);
    update_those_under(fight, &effect);
    bool leaves_body =
        is_flagged(lasting, LASTING_CARRIED) && has_rule(creature(fight, effect.source), RULE_BORROWS_BODY);
    if (is_flagged(lasting, LASTING_CLINGS) || leaves_body)
        make_room(fight, effect.source);
    else if (is_flagged(lasting, LASTING_CARRIED))
        make_room(fight, effect.bearer);
    if (lasting->on_end)
        run_ending(fight, &effect, expired, before);
    if (effect.kind == EFFECT_SUMMONED) {
        leave_fight(fight, effect.bearer);
        lose_object(fight, &effect);
    }
    if (RARELY(was_elsewhere) && creature(fight, effect.bearer)->derived.plane == PLANE_MATERIAL)
        cue_readied(fight, CUE_IN_RANGE, effect.bearer);
}

void move_objects_to(Fight *fight, int old_serial, int serial)
{
    FOR_EFFECTS_SO_FAR (row, fight->world) {
        if (row->kind != EFFECT_SUMMONED || row->choice != old_serial)
            continue;
        Effect tie = *row;
        emit_end(fight, &tie);
        tie.choice = serial;
        begin_effect(fight, tie);
    }
}

void end_effect(Fight *fight, int serial)
{
    finish_effect(fight, serial, false);
}

void set_count(Fight *fight, const Effect *effect, int count)
{
    CreatureId bearer = effect->bearer;
    EMIT(fight, counts, .who = bearer, .with = effect->feature,
         .effect = {.serial = effect->serial, .count = clamp(count, -MAX_HP, MAX_HP)});
    update_derived(fight, bearer);
}

void set_duration(const Fight *fight, Effect *effect, Until until, int rounds)
{
    const World *world = fight->world;
    bool by_source = until == UNTIL_SOURCE_TURN_START || until == UNTIL_SOURCE_TURN_END;
    effect->until = (int32_t)until;
    if (until > UNTIL_THIS_TURN_ENDS) {
        /* If the one whose turn should end it is nobody, the other's turn does. */
        effect->anchor = by_source && effect->source ? effect->source : bearer_or_source(effect);
        effect->anchor_turn = creature(fight, effect->anchor)->turns + 1;
    }
    if (rounds) {
        effect->expires = time_after(fight, world->time, rounds);
        effect->expires_rank = creature(fight, world->turn)->rank;
    }
}

/* Within a spell, an effect lasts no longer than the spell does. */
static void bind_to_spell(const Fight *fight, const Casting *casting, bool outlasts, Effect *effect)
{
    effect->casting = *casting;
    effect->feature = casting->spell;
    if (outlasts) {
        effect->casting.rounds = effect->casting.expires = effect->casting.concentration = 0;
        return;
    }
    if (casting->concentration)
        effect->concentrator = casting->caster;
    if (casting->expires && (!effect->expires || casting->expires < effect->expires)) {
        effect->expires = casting->expires;
        effect->expires_rank = creature(fight, casting->caster)->rank;
    }
}

/* The DC of the latest save, or else of the spell. */
static int dc_at_hand(const Scope *scope)
{
    if (scope->dc)
        return scope->dc;
    return scope->casting ? scope->casting->dc : 0;
}

/* The weapon that the bearer is attacking with, or the spell that is being cast; or 0. */
static FeatureRef feature_at_hand(const MomentDetails *now, CreatureId bearer)
{
    if (now && (now->attacker == bearer || now->moment == WHEN_CASTING || now->moment == WHEN_CASTS))
        return now->feature;
    return 0;
}

int begin_lasting(Fight *fight, const Scope *scope, const Node *step, Effect effect)
{
    const Lasting *lasting = &step->lasting;
    effect.source = scope->source;
    effect.feature = scope->feature;
    effect.node = node_ref(fight->content, step);
    effect.save_abilities = lasting->repeat_with ? lasting->repeat_with : scope->save_abilities;
    if (!effect.dc)
        effect.dc = dc_at_hand(scope);
    if (!effect.choice && scope->command)
        effect.choice = scope->command->skills;
    effect.about = feature_at_hand(scope->now, effect.bearer);
    effect.concentrator = is_flagged(lasting, LASTING_CONCENTRATION) ? scope->source : NOBODY;
    set_duration(fight, &effect, (Until)lasting->until, lasting->rounds);
    if (scope->casting)
        bind_to_spell(fight, scope->casting, is_flagged(lasting, LASTING_OUTLASTS), &effect);

    const Creature *concentrator = creature(fight, effect.concentrator);
    if (effect.concentrator && concentrator->concentrating != effect.feature) {
        /* A spell whose Concentration has ended cannot start it again. */
        if (!is_able(concentrator) || (scope->casting && scope->effect))
            return 0;
        concentrate(fight, effect.concentrator, effect.feature);
    }
    NodeRef count = effect.kind == EFFECT_PLAIN && lasting->max_hp ? lasting->max_hp : lasting->count;
    effect.count = 0;
    if (count)
        effect.count = roll_shared(fight, scope, count);
    return begin_effect(fight, effect);
}

static int conditions_warded_off(const Fight *fight, const Scope *scope)
{
    Modifiers found = {0};
    gather(fight,
           &(ModifierQuery){.bearer = scope->target,
                            .other = scope->source,
                            .kinds = BIT64(MODIFIER_wards_off),
                            .now = &(MomentDetails){.feature = scope->feature}},
           &found);
    return found.condition_immunities;
}

/* What is swallowed goes to its swallower, but a spirit goes to the body that it takes. */
static void bring_together(Fight *fight, const Scope *scope)
{
    bool takes_body = lays_rule(fight->content, feature_at(fight, scope->feature)->steps, RULE_BORROWS_BODY);
    CreatureId mover = takes_body ? scope->source : scope->target;
    Box place = creature(fight, takes_body ? scope->target : scope->source)->box;
    EMIT(fight, moves, .who = mover,
         .moves = {.to = corner_of(place), .how = MOTION_CARRIED, .mode = creature(fight, mover)->mode});
}

/* Immunity to the effect's own conditions stops all of it, riders too. */
static void lay_on_target(Fight *fight, const Scope *scope, const Node *step, Effect effect)
{
    const Lasting *lasting = &step->lasting;
    const Creature *who = creature(fight, scope->target);
    int immunities = who->derived.condition_immunities | conditions_warded_off(fight, scope);
    effect.form = lasting->become ? block_named(fight, scope, lasting->become) : 0;
    if (effect.conditions && !(effect.conditions & ~immunities)) {
        EMIT(fight, unaffected, .who = scope->target, .with = scope->feature, .value = effect.conditions);
        return;
    }
    if ((has_rule(who, RULE_NO_SHAPESHIFT) &&
         is_shape(fight, &(Effect){.node = node_ref(fight->content, step), .feature = scope->feature})) ||
        (lasting->become && (!effect.form || has_rule(who, RULE_NO_SHAPESHIFT))))
        return;
    if (has_rule(who, RULE_NO_PLANAR_TRAVEL) && (list_has_rule(fight, lasting->modifiers, RULE_AWAY) ||
                                                 list_has_rule(fight, lasting->modifiers, RULE_ETHEREAL)))
        return;
    effect.bearer = scope->target;
    effect.at = corner_of(who->box);
    effect.conditions = (effect.conditions | lasting->also) & ~immunities;
    int serial = begin_lasting(fight, scope, step, effect);
    if (serial && is_flagged(lasting, LASTING_FORM_HP))
        gain_temp_hp(fight, effect.bearer, content_block(fight->content, effect.form)->hp, serial);
    if (serial && is_flagged(lasting, LASTING_CARRIED))
        bring_together(fight, scope);
    if (lasting->object && find_effect(fight->world, serial))
        create_object_for(fight, scope, find_effect(fight->world, serial), effect.at, 0);
}

static bool only_knocks_prone(const Node *step)
{
    const Lasting *lasting = &step->lasting;
    return step->kind == STEP_condition && lasting->conditions == BIT(PRONE) && !lasting->until &&
           !lasting->modifiers;
}

void run_condition(Fight *fight, Scope *scope, const Node *step)
{
    bool was_prone = has_condition(creature(fight, scope->target), PRONE);
    if (only_knocks_prone(step))
        knock_prone(fight, scope->target);
    else
        lay_on_target(fight, scope, step, (Effect){.conditions = step->lasting.conditions});
    const Creature *who = creature(fight, scope->target);
    if (!was_prone && has_condition(who, PRONE) && (who->mount || who->rider))
        save_or_fall_off(fight, who->mount ? scope->target : who->rider);
}

void run_effect(Fight *fight, Scope *scope, const Node *step)
{
    run_condition(fight, scope, step);
}

void run_grapple(Fight *fight, Scope *scope, const Node *step)
{
    const Feature *feature = feature_at(fight, scope->feature);
    int range = max_of(max_of(feature->attack.reach_feet, feature->aiming.range_feet),
                       feet_apart(fight, scope->source, scope->target));
    lay_on_target(fight, scope, step,
                  (Effect){.kind = EFFECT_GRAPPLE,
                           .conditions = BIT(GRAPPLED),
                           .range = max_of(range, FEET_PER_SQUARE)});
}

void knock_prone(Fight *fight, CreatureId who)
{
    if (is_present(creature(fight, who)) &&
        !(creature(fight, who)->derived.condition_immunities & BIT(PRONE)))
        begin_effect(fight, (Effect){.bearer = who, .conditions = BIT(PRONE)});
}

void run_grow_immune(Fight *fight, Scope *scope, const Node *step)
{
    begin_effect(fight, (Effect){.kind = EFFECT_IMMUNITY,
                                 .bearer = scope->target,
                                 .source = scope->source,
                                 .feature = scope->feature});
}

void run_ward_named(Fight *fight, Scope *scope, const Node *step)
{
    Effect ward = {.kind = EFFECT_IMMUNITY,
                   .bearer = scope->target,
                   .feature = scope->command ? scope->command->readied : 0};
    set_duration(fight, &ward, UNTIL_ENDED, step->value);
    if (ward.feature)
        begin_effect(fight, ward);
}

bool is_immune_to(const Fight *fight, CreatureId who, CreatureId source, FeatureRef feature)
{
    if (!has_had(fight->world, EFFECT_IMMUNITY))
        return false;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind != EFFECT_IMMUNITY || effect->bearer != who)
            continue;
        if (effect->source && effect->source == source && effect->feature == feature)
            return true;
        /* With no source, it wards off anyone's feature of that name. */
        if (!effect->source && feature_at(fight, effect->feature)->key == feature_at(fight, feature)->key)
            return true;
    }
    return false;
}

/* A shape that keeps the stat block is known by its name, its tag or its feature. */
bool is_shape(const Fight *fight, const Effect *effect)
{
    const Lasting *lasting = lasting_of(fight, effect);
    int32_t key = known_key(NAME_SHAPE_SHIFT);
    return names_include(fight->content, lasting->tags, key) ||
           names_include(fight->content, lasting->name, key) ||
           feature_at(fight, effect->feature)->key == key;
}

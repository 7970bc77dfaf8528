/* Conditions and other effects that last: how they begin, and how and when they end. */
#include "rules/rules.h"

static void refresh_those_under(Fight *fight, const Effect *effect)
{
    if (!is_zone(effect)) {
        refresh(fight, effect->bearer);
    } else if (node_at(fight, effect->node)->lasting.modifiers) {
        FOR_CREATURES (id, fight->world)
            refresh(fight, id);
    }
}

static void emit_end(Fight *fight, const Effect *effect)
{
    EMIT(fight, effect_ends, .who = effect->bearer, .with = effect->feature,
         .effect = {.serial = effect->serial, .kind = effect->kind, .known_to = effect->known_to});
}

static bool is_same_again(const Effect *old, const Effect *effect)
{
    return old->kind == effect->kind && old->bearer == effect->bearer && old->source == effect->source &&
           old->feature == effect->feature && old->node == effect->node && old->choice == effect->choice &&
           (effect->node || old->conditions == effect->conditions) && same_point(old->at, effect->at);
}

/* The same effect from the same source is renewed, not stacked. */
void begin_effect(Fight *fight, Effect effect)
{
    FOR_EFFECTS (old, fight->world) {
        if (is_same_again(old, &effect)) {
            emit_end(fight, old);
            break;
        }
    }
    effect.serial = fight->world->last_serial + 1;
    EMIT(fight, effect_begins, .who = effect.bearer, .other = effect.source, .with = effect.feature,
         .effect = effect);
    refresh_those_under(fight, &effect);
}

void end_effect(Fight *fight, int serial)
{
    const Effect *found = find_effect(fight->world, serial);
    if (!found)
        return;
    Effect effect = *found;
    emit_end(fight, &effect);
    refresh_those_under(fight, &effect);
}

void set_duration(const Fight *fight, Effect *effect, Until until, int rounds)
{
    const World *world = fight->world;
    bool by_source = until == UNTIL_SOURCE_TURN_START || until == UNTIL_SOURCE_TURN_END;
    effect->until = (int32_t)until;
    if (until > UNTIL_THIS_TURN_ENDS) {
        effect->anchor = by_source ? effect->source : effect->bearer;
        effect->anchor = effect->anchor ? effect->anchor : effect->bearer ? effect->bearer : effect->source;
        effect->anchor_turn = creature(fight, effect->anchor)->turns + 1;
    }
    if (rounds) {
        effect->expires = world->time + rounds * TICKS_PER_ROUND;
        effect->expires_rank = creature(fight, world->turn)->rank;
    }
}

void begin_lasting(Fight *fight, const Scene *scene, const Node *step, Effect effect)
{
    const Lasting *lasting = &step->lasting;
    const Creature *source = creature(fight, scene->source);
    effect.source = scene->source;
    effect.feature = scene->feature;
    effect.node = (NodeRef)(step - fight->content->nodes);
    effect.save_abilities = scene->save_abilities;
    effect.dc = scene->dc;
    effect.choice = scene->command ? scene->command->skills : 0;
    set_duration(fight, &effect, (Until)lasting->until, lasting->rounds);
    if (lasting->concentration && source->concentrating != scene->feature) {
        if (!is_able(source))
            return;
        end_concentration(fight, scene->source);
        EMIT(fight, concentrates, .who = scene->source, .with = scene->feature);
    }
    begin_effect(fight, effect);
}

/* Immunity to the effect's own conditions stops all of it, riders too. */
static void afflict(Fight *fight, const Scene *scene, const Node *step, Effect effect)
{
    int immunities = creature(fight, scene->target)->wiring.condition_immunities;
    if (effect.conditions && !(effect.conditions & ~immunities))
        return;
    effect.bearer = scene->target;
    effect.conditions = (effect.conditions | step->lasting.also) & ~immunities;
    begin_lasting(fight, scene, step, effect);
}

void run_condition(Fight *fight, Scene *scene, const Node *step)
{
    bool was_prone = has_condition(creature(fight, scene->target), PRONE);
    afflict(fight, scene, step, (Effect){.conditions = step->lasting.conditions});
    const Creature *who = creature(fight, scene->target);
    if (!was_prone && has_condition(who, PRONE) && (who->mount || who->rider))
        save_or_fall_off(fight, who->mount ? scene->target : who->rider);
}

void run_effect(Fight *fight, Scene *scene, const Node *step)
{
    run_condition(fight, scene, step);
}

void run_grapple(Fight *fight, Scene *scene, const Node *step)
{
    const Feature *feature = feature_at(fight, scene->feature);
    int range =
        max_of(max_of(feature->reach, feature->range), feet_apart(fight, scene->source, scene->target));
    afflict(fight, scene, step,
            (Effect){.kind = EFFECT_GRAPPLE,
                     .conditions = BIT(GRAPPLED),
                     .range = max_of(range, FEET_PER_SQUARE)});
}

void knock_prone(Fight *fight, CreatureId who)
{
    if (is_present(creature(fight, who)) && !(creature(fight, who)->wiring.condition_immunities & BIT(PRONE)))
        begin_effect(fight, (Effect){.bearer = who, .conditions = BIT(PRONE)});
}

void remove_conditions(Fight *fight, CreatureId who, int conditions)
{
    Effect effect = {0};
    for (int last = fight->world->last_serial; effect_after(fight->world, &effect, last);) {
        if (effect.bearer != who || !(effect.conditions & conditions))
            continue;
        Effect rest = effect;
        rest.conditions &= ~conditions;
        emit_end(fight, &effect);
        if (rest.conditions & ~node_at(fight, effect.node)->lasting.also)
            begin_effect(fight, rest);
    }
    refresh(fight, who);
}

void run_remove(Fight *fight, Scene *scene, const Node *step)
{
    remove_conditions(fight, scene->target, step->value);
}

void run_end(Fight *fight, Scene *scene, const Node *step)
{
    end_effect(fight, scene->effect);
}

bool effect_is_named(const Fight *fight, const Effect *effect, NodeRef names)
{
    NodeRef name = node_at(fight, effect->node)->lasting.name;
    return effect->node &&
           names_include(fight->content, names,
                         name ? node_at(fight, name)->name.key : feature_at(fight, effect->feature)->key);
}

void run_end_effect(Fight *fight, Scene *scene, const Node *step)
{
    Effect effect = {0};
    for (int last = fight->world->last_serial; effect_after(fight->world, &effect, last);) {
        if (effect.bearer == scene->target && effect_is_named(fight, &effect, step->value))
            end_effect(fight, effect.serial);
    }
}

void run_grow_immune(Fight *fight, Scene *scene, const Node *step)
{
    begin_effect(fight, (Effect){.kind = EFFECT_IMMUNITY,
                                 .bearer = scene->target,
                                 .source = scene->source,
                                 .feature = scene->feature});
}

bool is_immune_to(const Fight *fight, CreatureId who, CreatureId source, FeatureRef feature)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->kind == EFFECT_IMMUNITY && effect->bearer == who && effect->source == source &&
            effect->feature == feature)
            return true;
    }
    return false;
}

static bool has_come(int time, int rank, const Creature *now)
{
    return time < now->due || (time == now->due && rank <= now->rank);
}

/* What waits for a dead creature's turn ends when that turn would have come. */
static bool is_overdue(const Fight *fight, const Effect *effect, const Creature *now)
{
    const Creature *anchor = creature(fight, effect->anchor);
    return (effect->expires && has_come(effect->expires, effect->expires_rank, now)) ||
           (effect->anchor && !is_present(anchor) && has_come(anchor->due, anchor->rank, now));
}

static bool is_anchors_turn(const Fight *fight, const Effect *effect, CreatureId who)
{
    return effect->anchor == who && creature(fight, who)->turns >= effect->anchor_turn;
}

void expire_at_turn_start(Fight *fight, CreatureId who)
{
    Effect effect = {0};
    for (int last = fight->world->last_serial; effect_after(fight->world, &effect, last);) {
        bool at_start = effect.until == UNTIL_SOURCE_TURN_START || effect.until == UNTIL_TARGET_TURN_START;
        if ((at_start && is_anchors_turn(fight, &effect, who)) ||
            is_overdue(fight, &effect, creature(fight, who)))
            end_effect(fight, effect.serial);
    }
}

void expire_at_turn_end(Fight *fight, CreatureId who)
{
    Effect effect = {0};
    for (int last = fight->world->last_serial; effect_after(fight->world, &effect, last);) {
        bool at_end = effect.until == UNTIL_SOURCE_TURN_END || effect.until == UNTIL_TARGET_TURN_END;
        if (effect.until == UNTIL_THIS_TURN_ENDS || (at_end && is_anchors_turn(fight, &effect, who)))
            end_effect(fight, effect.serial);
    }
}

void end_concentration(Fight *fight, CreatureId who)
{
    if (!creature(fight, who)->concentrating)
        return;
    EMIT(fight, concentrates, .who = who);
    Effect effect = {0};
    for (int last = fight->world->last_serial; effect_after(fight->world, &effect, last);) {
        if (effect.source == who && node_at(fight, effect.node)->lasting.concentration)
            end_effect(fight, effect.serial);
    }
}

void run_break_concentration(Fight *fight, Scene *scene, const Node *step)
{
    end_concentration(fight, scene->target);
}

void run_stop_concentrating(Fight *fight, Scene *scene, const Node *step)
{
    end_concentration(fight, scene->self);
}

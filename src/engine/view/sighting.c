/* The part of a view that says how another creature looks, and what a table would guess of it. */
#include "engine/rules/actions/reactions.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/view/knowledge.h"
#include "engine/view/view.h"

static ALWAYS_INLINE Looks looks_to(const View *view, CreatureId id)
{
    const World *world = view->fight->world;
    if (RARELY(last_seen_count(world)))
        return known_looks(view->fight, viewer_in_fight(world, view->self), id);
    return looks_of(&world->creatures[id]);
}

BlockRef view_known_block(const View *view, CreatureId id)
{
    if (view_ally(view, id))
        return creature(view->fight, id)->block;
    return view->fight->settings.knows_stat_blocks ? looks_to(view, id).block : 0;
}

int view_own_rank(const View *view)
{
    return block_rank(true_block_of(view->fight, view->self)) / CR_SCALE;
}

int view_guess_ac(const View *view, CreatureId id)
{
    if (view_ally(view, id))
        return creature(view->fight, id)->stats.ac;
    BlockRef block = view_known_block(view, id);
    return block ? content_block(view_content(view), block)->ac : GUESSED_AC;
}

static bool lies_at_zero(const Creature *who, Looks looks)
{
    return RARELY(looks.conditions & BIT(UNCONSCIOUS)) && looks.status == STATUS_UP &&
           has_rule(who, RULE_LINGERS) && !who->hp;
}

BlockRef view_block_seen_to_regenerate(const View *view, CreatureId id)
{
    const Creature *foe = creature(view->fight, id);
    Looks looks = looks_to(view, id);
    bool seen_to_heal = looks.damage == foe->damage_seen && foe->hp_lost > foe->damage_seen;
    return seen_to_heal || lies_at_zero(foe, looks) ? looks.block : 0;
}

float view_exposure_of(const View *view, CreatureId id)
{
    const Fight *fight = view->fight;
    static const ModifierSet DEFENSES = BIT64(MODIFIER_resistance) | BIT64(MODIFIER_immunity);
    static const ModifierSet EDGES = BIT64(MODIFIER_advantage) | BIT64(MODIFIER_disadvantage);
    const Block *block = block_of(fight, id);
    MomentDetails now = {.melee = true};
    float share = 1;
    if (has_modifiers(fight, id, DEFENSES) || block->resistances || block->damage_immunities) {
        int defenses = defense_bits(defenses_of(fight, id, NOBODY, &now), DAMAGE_SLASHING);
        share = (float)max_of(30, fray_damage_after_defenses(100, defenses)) / 100;
    }
    if (!has_modifiers(fight, id, EDGES))
        return share;
    Modifiers found = {0};
    gather(
        fight,
        &(ModifierQuery){.bearer = id, .other = id, .kinds = EDGES, .rolls = BIT(ROLL_ATTACKED), .now = &now},
        &found);
    bool easier = found.kinds & BIT64(MODIFIER_advantage);
    bool harder =
        (found.kinds & BIT64(MODIFIER_disadvantage)) || has_condition(creature(fight, id), INVISIBLE);
    if (easier == harder)
        return share;
    return share * (easier ? 1.4F : 0.6F);
}

static int speed_percent_of(const Creature *who, const Block *block)
{
    int usual = max_of(block->speeds[MODE_WALK], block->speeds[MODE_FLY]);
    if (!usual || usual == best_speed(who))
        return best_speed(who) ? 100 : 0;
    return 100 * best_speed(who) / usual;
}

#define WHEN_WOUNDED (BIT64(WHEN_TAKING_DAMAGE) | BIT64(WHEN_DAMAGED))

static CreatureId host_of(const Fight *fight, CreatureId id)
{
    CreatureId held = NOBODY;
    bool passes_wounds_on = false;
    FOR_EFFECTS (effect, fight->world) {
        if (effect->source != id || !effect->node)
            continue;
        const Lasting *lasting = &node_at(fight, effect->node)->lasting;
        if (effect->bearer == id) {
            FOR_NODES (trigger, fight->content, lasting->triggers)
                passes_wounds_on |= (trigger->trigger.moments & WHEN_WOUNDED) != 0;
        } else if (is_flagged(lasting, LASTING_CLINGS) || (effect->conditions & BIT(GRAPPLED))) {
            held = effect->bearer;
        }
    }
    return passes_wounds_on ? held : NOBODY;
}

static CreatureId body_of(const Fight *fight, CreatureId id)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->source == id && effect->node &&
            is_flagged(&node_at(fight, effect->node)->lasting, LASTING_CARRIED))
            return effect->bearer;
    }
    return NOBODY;
}

static CreatureId bound_by(const World *world, CreatureId object)
{
    FOR_EFFECTS (tie, world) {
        if (tie->kind == EFFECT_SUMMONED && tie->bearer == object)
            return tie->watched;
    }
    return NOBODY;
}

static bool is_formless(const Creature *who, const Block *block)
{
    if (!has_rule(who, RULE_FITS_ANY_GAP))
        return has_rule(who, RULE_PASSES_THROUGH);
    bool is_only_supple = block->type == TYPE_BEAST || block->type == TYPE_OOZE;
    return !is_only_supple || has_rule(who, RULE_SHARES_SPACES);
}

void view_sight(const View *view, CreatureId id, Sighting *seen)
{
    const Fight *fight = view->fight;
    const Creature *who = creature(fight, id);
    Looks looks = looks_to(view, id);
    const Block *block = content_block(fight->content, looks.block);
    bool foe = !view_ally(view, id), in_sight = looks.conditions == who->conditions;
    bool is_readable = !foe || fight->settings.knows_stat_blocks;
    int known_ac = is_readable ? block->ac : GUESSED_AC;
    seen->box = who->box;
    seen->block = is_readable ? looks.block : 0;
    seen->kind = block->base;
    seen->status = looks.status;
    seen->conditions = looks.conditions;
    seen->size = looks.size;
    seen->type = block->type;
    seen->damage_seen = looks.damage;
    seen->damage_dealt = who->hp_taken_from_others;
    seen->turns = who->turns;
    seen->speed_percent = in_sight ? speed_percent_of(who, block) : 100;
    seen->binds = RARELY(block->object) ? bound_by(fight->world, id) : NOBODY;
    seen->host = foe && RARELY(who->derived.hooks & WHEN_WOUNDED) ? host_of(fight, id) : NOBODY;
    seen->body = foe && RARELY(has_rule(who, RULE_BORROWS_BODY)) ? body_of(fight, id) : NOBODY;
    seen->ac = foe ? known_ac : who->stats.ac;
    seen->foe = foe;
    seen->fighting = is_fighting(who);
    seen->bloodied = looks.bloodied;
    seen->touchable = can_touch(fight, view->self, id);
    seen->summoned = who->master;
    seen->object = block->object;
    seen->can_act = !(looks.conditions & BIT(INCAPACITATED));
    seen->can_react = foe && (!in_sight || can_take_opportunity(who));
    seen->concentrates = who->concentrating;
    seen->flies = foe ? block->speeds[MODE_FLY] || who->box.z > 0 : who->stats.speeds[MODE_FLY];
    seen->shoots = block->derived.has_missiles;
    seen->has_bow = block->derived.has_bow;
    seen->casts = block->derived.has_spells;
    seen->legendary = RARELY(block->legendary_uses) && (fight->world->round > 1 || looks.size > SIZE_LARGE);
    seen->regenerates = has_moment(block->derived.own_moments, WHEN_TURN_START);
    seen->has_turn_trigger = has_moment(who->derived.hooks, WHEN_TURN_START);
    seen->reach_feet = seen->damage_dealt ? block->derived.reach_feet : 0;
    seen->lies_at_zero = lies_at_zero(who, looks);
    seen->formless = in_sight && is_formless(who, block);
    seen->elements = block->derived.elements;
    seen->resistant = looks.resistant;
    seen->vulnerable = looks.vulnerable;
    seen->immune = looks.immune;
    seen->unaffected = looks.unaffected;
    seen->turned = foe && RARELY(who->side != who->home_side) && who->home_side == view_self(view)->side;
    if (RARELY(has_rule(who, RULE_DEFENSES_KNOWN))) {
        seen->resistant |= block->resistances;
        seen->immune |= block->damage_immunities;
    }
}

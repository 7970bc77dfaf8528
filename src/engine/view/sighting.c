/* The part of a view that says how another creature looks, and what a table would guess of it. */
#include "engine/rules/actions/reactions.h"
#include "engine/rules/combat/damage.h"
#include "engine/rules/language/modifiers.h"
#include "engine/rules/language/scope.h"
#include "engine/view/knowledge.h"
#include "engine/view/view.h"

enum { GUESSED_AC = 14 };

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

static CreatureId bound_by(const World *world, CreatureId object)
{
    FOR_EFFECTS (tie, world) {
        if (tie->kind == EFFECT_SUMMONED && tie->bearer == object)
            return tie->watched;
    }
    return NOBODY;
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
    *seen =
        (Sighting){.box = who->box,
                   .block = is_readable ? looks.block : 0,
                   .kind = block->base,
                   .status = looks.status,
                   .conditions = looks.conditions,
                   .size = looks.size,
                   .type = block->type,
                   .damage_seen = looks.damage,
                   .damage_dealt = who->hp_taken_from_others,
                   .turns = who->turns,
                   .speed_percent = in_sight ? speed_percent_of(who, block) : 100,
                   .binds = RARELY(block->object) ? bound_by(fight->world, id) : NOBODY,
                   .ac = foe ? known_ac : who->stats.ac,
                   .foe = foe,
                   .fighting = is_fighting(who),
                   .bloodied = looks.bloodied,
                   .touchable = can_touch(fight, view->self, id),
                   .summoned = who->master,
                   .object = block->object,
                   .can_act = !(looks.conditions & BIT(INCAPACITATED)),
                   .can_react = !in_sight || can_take_opportunity(who),
                   .concentrates = who->concentrating,
                   .flies = foe ? block->speeds[MODE_FLY] || who->box.z > 0 : who->stats.speeds[MODE_FLY],
                   .shoots = block->derived.has_missiles,
                   .casts = block->derived.has_spells,
                   .legendary = block->legendary_uses && (fight->world->round > 1 || looks.size > SIZE_LARGE),
                   .regenerates = has_moment(block->derived.own_moments, WHEN_TURN_START),
                   .lies_at_zero = lies_at_zero(who, looks)};
    seen->has_weakness = looks.vulnerable || (RARELY(seen->regenerates) &&
                                              (is_readable || view_block_seen_to_regenerate(view, id)));
}

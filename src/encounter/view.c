#include "encounter/view.h"

#include "rules/actions.h"

enum { GUESSED_AC = 14, GUESSED_HP_PER_SQUARE = 25 };

const Content *view_content(const View *view)
{
    return view->fight->content;
}

const Creature *view_self(const View *view)
{
    return creature(view->fight, view->self);
}

const Block *view_own_block(const View *view)
{
    return block_of(view->fight, view->self);
}

const Creature *view_ally(const View *view, CreatureId id)
{
    return are_enemies(view->fight, view->self, id) ? NULL : creature(view->fight, id);
}

CreatureId view_next(const View *view, CreatureId id)
{
    while (++id < creature_end(view->fight->world)) {
        if (is_present(creature(view->fight, id)) && knows_of(view->fight, view->self, id))
            return id;
    }
    return NOBODY;
}

CreatureId view_next_foe(const View *view, CreatureId id)
{
    int side = view_self(view)->side, plane = view_self(view)->wiring.plane;
    while (++id < creature_end(view->fight->world)) {
        const Creature *other = creature(view->fight, id);
        if (other->side != side && is_fighting(other) && !other->hidden &&
            (other->wiring.plane == plane || plane == PLANE_INSIDE + id))
            return id;
    }
    return NOBODY;
}

const Block *view_block(const View *view, CreatureId id)
{
    bool known = view->fight->settings.knows_stat_blocks || !are_enemies(view->fight, view->self, id);
    return known ? block_of(view->fight, id) : NULL;
}

static int estimate_hp(const Creature *foe, const Block *block)
{
    int seen = foe->damage_seen;
    int most = block ? block->hp : GUESSED_HP_PER_SQUARE * foe->box.span * foe->box.span;
    if (!is_bloodied(foe))
        return max_of(most - seen, seen + 1);
    if (!block && seen)
        return 1 + seen / 2;
    return clamp(most - seen, 1, max_of(1, most / 2));
}

Sighting view_sighting(const View *view, CreatureId id)
{
    const Creature *other = creature(view->fight, id);
    Sighting sighting = {other->box,         are_enemies(view->fight, view->self, id),
                         is_fighting(other), NOBODY,
                         other->status,      other->conditions,
                         other->hp,          other->stats.ac};
    if (other->wiring.beaten) {
        FOR_EFFECTS (tie, view->fight->world)
            sighting.binds =
                tie->kind == EFFECT_SUMMONED && tie->bearer == id ? tie->watched : sighting.binds;
    }
    if (sighting.foe) {
        const Block *block = view_block(view, id);
        sighting.hp = estimate_hp(other, block);
        sighting.ac = block ? block->ac : GUESSED_AC;
    }
    return sighting;
}

int view_feet_to(const View *view, CreatureId id)
{
    return feet_apart(view->fight, view->self, id);
}

bool view_in_reach(const View *view, CreatureId id, int feet)
{
    return view_feet_to(view, id) <= feet &&
           has_line_to(view->fight, view_self(view)->box, creature(view->fight, id)->box);
}

bool view_last_known(const View *view, Point *at)
{
    FOR_CREATURES (id, view->fight->world) {
        *at = creature(view->fight, id)->last_known;
        if (!knows_of(view->fight, view->self, id) && at->x >= 0)
            return true;
    }
    return false;
}

bool view_accepts(const View *view, const Question *question, const Command *command)
{
    Plan plan;
    return check_command(view->fight, question, command, &plan) == ACCEPTED;
}

bool view_can_use(const View *view, const Question *question, const Command *command)
{
    Plan plan;
    return check_feature(view->fight, question, command, &plan) == ACCEPTED;
}

bool view_could_target(const View *view, FeatureRef with, CreatureId target)
{
    return check_target_kind(view->fight, view->self, with, target) == ACCEPTED;
}

int view_attacks_left_after(const View *view, FeatureRef with)
{
    return attacks_left_after(view->fight, view->self, with);
}

void view_options(const View *view, const Question *question, int verbs,
                  bool (*visit)(void *, const Command *), void *context)
{
    visit_options(view->fight, question, verbs, visit, context);
}

bool view_is_engaged(const View *view)
{
    FOR_FOES (id, view) {
        if (view_feet_to(view, id) <= view_reach_of(view, id) && can_react(creature(view->fight, id)))
            return !moves_freely(view_self(view));
    }
    return false;
}

CreatureId view_next_corpse(const View *view, CreatureId id)
{
    while (++id < creature_end(view->fight->world)) {
        if (creature(view->fight, id)->status == STATUS_DEAD)
            return id;
    }
    return NOBODY;
}

FeatureRef view_feature_after(const View *view, FeatureRef ref)
{
    return own_feature_after(view->fight, view->self, ref);
}

bool view_has_grants(const View *view)
{
    return has_grants(view->fight, view->self);
}

Box view_origin(const View *view, FeatureRef with)
{
    return origin_of(view->fight, view->self, with);
}

const Effect *view_next_effect(const View *view, CreatureId bearer, const Effect *after)
{
    FOR_EFFECTS (effect, view->fight->world) {
        if ((!after || effect > after) &&
            (bearer ? effect->bearer == bearer
                    : is_zone(effect) && zone_is_known(view->fight, effect, view->self)))
            return effect;
    }
    return NULL;
}

bool view_effect_is_named(const View *view, const Effect *effect, NodeRef names)
{
    return effect_is_named(view->fight, effect, names);
}

bool view_is_under(const View *view, CreatureId target, const Node *step)
{
    FOR_EFFECTS (effect, view->fight->world) {
        if (node_at(view->fight, effect->node) == step &&
            (is_zone(effect) || effect->kind == EFFECT_SUMMONED ? effect->source == view->self
                                                                : effect->bearer == target))
            return true;
    }
    return false;
}

bool view_is_spent(const View *view)
{
    const Creature *self = view_self(view);
    return (self->paid & BIT(COST_ACTION)) && !view->fight->world->flurry.total &&
           !view_own_block(view)->has_extras && !self->wiring.borrows;
}

bool view_can_aim(const View *view, const Question *question, const Command *command)
{
    return check_aim(view->fight, question, command) == ACCEPTED;
}

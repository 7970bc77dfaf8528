#include "rules/rules.h"

#define HOLDS(name)                                                                                          \
    static bool holds_##name(const Fight *fight, const Scene *scene, int value, const Creature *it)

/* Inside `self` or `source`, "it" is that creature, and the other party is the former "it". */
static bool holds_about(const Fight *fight, const Scene *scene, CreatureId subject, NodeRef predicates)
{
    Scene turned = *scene;
    turned.self = scene->target;
    turned.target = subject;
    return holds(fight, &turned, predicates);
}

/* A foe's Hit Points are secret, so a knower goes by what it has watched. */
static bool hp_is_secret(const Fight *fight, const Scene *scene)
{
    return scene->knower && are_enemies(fight, scene->knower, scene->target);
}

HOLDS(all)
{
    return holds(fight, scene, value);
}

HOLDS(any)
{
    FOR_NODES (alternative, fight->content, value) {
        if (holds(fight, scene, alternative->value))
            return true;
    }
    return false;
}

HOLDS(not )
{
    return !holds(fight, scene, value);
}

HOLDS(self)
{
    return holds_about(fight, scene, scene->self, value);
}

HOLDS(source)
{
    return holds_about(fight, scene, scene->source, value);
}

HOLDS(bloodied)
{
    return is_bloodied(it);
}

HOLDS(wounded)
{
    return hp_is_secret(fight, scene) ? it->damage_seen > 0 || is_bloodied(it) : it->hp < it->max_hp;
}

HOLDS(alive)
{
    return is_present(it);
}

HOLDS(dying)
{
    return it->status == STATUS_DYING;
}

HOLDS(hp_at_most)
{
    return hp_is_secret(fight, scene) && it->status == STATUS_UP ? value > 0 && is_bloodied(it)
                                                                 : it->hp <= value;
}

HOLDS(size_at_most)
{
    return it->size <= value;
}

HOLDS(type)
{
    return value & BIT(block_of(fight, scene->target)->type);
}

HOLDS(tag)
{
    FOR_NODES (tag, fight->content, value) {
        if (names_include(fight->content, block_of(fight, scene->target)->tags, tag->name.key))
            return true;
    }
    return false;
}

HOLDS(has)
{
    return it->conditions & value;
}

HOLDS(under)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == scene->target && effect_is_named(fight, effect, value))
            return true;
    }
    return false;
}

HOLDS(can_move)
{
    int speeds = 0;
    for (int mode = 0; mode < MODES; mode++)
        speeds |= it->stats.speeds[mode];
    return speeds;
}

HOLDS(has_speed)
{
    FOR_BITS (mode, value) {
        if (block_of(fight, scene->target)->speeds[mode])
            return true;
    }
    return false;
}

HOLDS(its_turn)
{
    return it->acting;
}

HOLDS(in_light)
{
    bool magical;
    Light light = light_on(fight, it->box, &magical);
    return value & (BIT(light) | (light == LIGHT_SUN ? BIT(LIGHT_BRIGHT) : 0));
}

HOLDS(underwater)
{
    return is_underwater(fight, scene->target);
}

HOLDS(inside_wall)
{
    Ground ground = ground_of(fight);
    return cells_under(&ground, it->box) & CELL_SOLID;
}

HOLDS(within)
{
    return scene->self && scene->target && feet_apart(fight, scene->self, scene->target) <= value;
}

HOLDS(near_size)
{
    return it->size <= creature(fight, scene->self)->size + value;
}

HOLDS(seen)
{
    return can_see(fight, scene->self, scene->target);
}

HOLDS(sees)
{
    return can_see(fight, scene->target, scene->self);
}

HOLDS(ally)
{
    return !are_enemies(fight, scene->self, scene->target);
}

HOLDS(enemy)
{
    return are_enemies(fight, scene->self, scene->target);
}

HOLDS(ally_near)
{
    FOR_CREATURES (id, fight->world) {
        if (id != scene->self && id != scene->target && !are_enemies(fight, id, scene->self) &&
            is_able(creature(fight, id)) && knows_of(fight, scene->knower, id) &&
            feet_apart(fight, id, scene->target) <= value)
            return true;
    }
    return false;
}

HOLDS(held)
{
    return is_holding(fight, scene->self, scene->target);
}

HOLDS(holding)
{
    return is_holding(fight, scene->target, scene->self);
}

HOLDS(given)
{
    FOR_EFFECTS (effect, fight->world) {
        if (effect->bearer == scene->target && effect->source == scene->self && (effect->conditions & value))
            return true;
    }
    return false;
}

HOLDS(is_source)
{
    return scene->target == scene->source;
}

/* A fear with no source stated is taken to be in sight. */
HOLDS(source_in_sight)
{
    const Creature *source = creature(fight, scene->source);
    return !scene->source || (is_present(source) && knows_of(fight, scene->self, scene->source) &&
                              has_line_to(fight, creature(fight, scene->self)->box, source->box));
}

HOLDS(charged)
{
    const Creature *self = creature(fight, scene->self);
    if (!self->run.steps)
        return false;
    int closed = squares_between(box_at(self->run.from, self->box.span), it->box) -
                 squares_between(self->box, it->box);
    return closed * FEET_PER_SQUARE >= value;
}

HOLDS(melee)
{
    return scene->now->melee;
}

HOLDS(ranged)
{
    return scene->now->ranged;
}

HOLDS(had_advantage)
{
    return scene->now->advantage;
}

HOLDS(critical)
{
    return scene->now->critical;
}

HOLDS(missed)
{
    return scene->now->missed;
}

HOLDS(magical)
{
    return feature_at(fight, scene->now->feature)->magical;
}

HOLDS(using)
{
    return names_include(fight->content, value, feature_at(fight, scene->now->feature)->key);
}

HOLDS(ability)
{
    return scene->now->abilities & value;
}

HOLDS(skill)
{
    return scene->now->skills & value;
}

HOLDS(chosen_skill)
{
    const Effect *effect = find_effect(fight->world, scene->effect);
    return effect && (scene->now->skills & effect->choice);
}

HOLDS(damage_type)
{
    return scene->now->harm && (scene->now->harm->types & value);
}

HOLDS(failed_by)
{
    return -scene->now->margin >= value;
}

bool all_hold(const Fight *fight, const Scene *scene, NodeRef predicates)
{
    static bool (*const tests[])(const Fight *, const Scene *, int, const Creature *) = {
#define PREDICATE(name, ...) holds_##name,
#include "content/predicates.def"
    };
    FOR_NODES (node, fight->content, predicates) {
        if (!tests[node->kind](fight, scene, node->value, creature(fight, scene->target)))
            return false;
    }
    return true;
}

bool holds_for(const Fight *fight, CreatureId self, CreatureId target, FeatureRef feature, NodeRef predicates)
{
    if (!predicates)
        return true;
    Occasion now = {.feature = feature};
    Scene scene = {
        .self = self, .target = target, .source = self, .knower = self, .feature = feature, .now = &now};
    return all_hold(fight, &scene, predicates);
}

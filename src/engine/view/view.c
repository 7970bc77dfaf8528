#include "engine/view/view.h"

#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/legal.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/multiattack.h"
#include "engine/rules/actions/options.h"
#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/senses/senses.h"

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

static uint64_t foes_in_sight(const View *view, CreatureId base)
{
    const World *world = view->fight->world;
    return creatures_in_group(world, base, GROUP_FIGHTING) & ~creatures_in_group(world, base, GROUP_HIDDEN) &
           ~creatures_on_side(world, base, view_self(view)->side);
}

bool view_is_open_foe(const View *view, CreatureId id)
{
    return id && id < creature_end(view->fight->world) && is_open_foe(view->fight, view->self, id);
}

bool view_has_a_fallen_ally(const View *view)
{
    const World *world = view->fight->world;
    uint64_t fallen = 0;
    FOR_ROSTER_PAGES (base, world)
        fallen |= creatures_in_group(world, base, GROUP_PRESENT) &
                  ~creatures_in_group(world, base, GROUP_FIGHTING) &
                  creatures_on_side(world, base, view_self(view)->side);
    return fallen;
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
    for (CreatureId base = ++id / ROSTER_PAGE_SIZE * ROSTER_PAGE_SIZE;
         base < creature_end(view->fight->world); id = base += ROSTER_PAGE_SIZE) {
        for (uint64_t left = foes_in_sight(view, base) & -bit_of(id); left; left &= left - 1) {
            if (can_touch(view->fight, view->self, base + __builtin_ctzll(left)))
                return base + __builtin_ctzll(left);
        }
    }
    return NOBODY;
}

void view_list_foes(const View *view, int feet, CreatureList *foes)
{
    const World *world = view->fight->world;
    Extent near = extent_around(view_self(view)->box, feet / FEET_PER_SQUARE);
    int count = 0;
    FOR_CREATURE_SET (id, world, foes_in_sight(view, id_base) & creatures_over(world, id_base, near)) {
        foes->ids[count] = id;
        count += can_touch(view->fight, view->self, id);
    }
    foes->count = count;
}

static CreatureId nearest_among(const View *view, const CreatureList *list, int feet)
{
    CreatureId nearest = NOBODY;
    int least = feet + 1;
    FOR_LISTED (id, list) {
        int apart = view_feet_to(view, id);
        nearest = apart < least ? id : nearest;
        least = min_of(least, apart);
    }
    return nearest;
}

/* Among many, it looks close by first, and then ever farther. */
CreatureId view_nearest_foe(const View *view)
{
    enum { FEW = 16, FIRST_FEET = 15, ANY_FEET = INT32_MAX / 2 };
    CreatureList foes;
    for (int feet = creature_end(view->fight->world) > FEW ? FIRST_FEET : ANY_FEET;;
         feet = feet < MAX_FEET / 4 ? feet + feet / 2 + FEET_PER_SQUARE : ANY_FEET) {
        view_list_foes(view, feet, &foes);
        CreatureId nearest = nearest_among(view, &foes, feet);
        if (nearest || feet == ANY_FEET)
            return nearest;
    }
}

Box view_box(const View *view, CreatureId id)
{
    return creature(view->fight, id)->box;
}

const Block *view_block(const View *view, CreatureId id)
{
    bool known = view->fight->settings.knows_stat_blocks || !are_enemies(view->fight, view->self, id);
    return known ? block_of(view->fight, id) : NULL;
}

int view_guess_ac(const View *view, CreatureId id)
{
    return view->fight->settings.knows_stat_blocks ? block_of(view->fight, id)->ac : GUESSED_AC;
}

int view_guess_hp(const View *view, CreatureId id)
{
    const Creature *foe = creature(view->fight, id);
    const Block *block = view->fight->settings.knows_stat_blocks ? block_of(view->fight, id) : NULL;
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
    if (other->derived.beaten) {
        FOR_EFFECTS (tie, view->fight->world)
            sighting.binds =
                tie->kind == EFFECT_SUMMONED && tie->bearer == id ? tie->watched : sighting.binds;
    }
    if (sighting.foe) {
        sighting.hp = view_guess_hp(view, id);
        sighting.ac = view_guess_ac(view, id);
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

bool view_has_a_foe_in_reach(const View *view, int feet)
{
    const World *world = view->fight->world;
    FOR_CREATURE_SET (
        id, world,
        foes_in_sight(view, id_base) &
            creatures_over(world, id_base, extent_around(view_self(view)->box, feet / FEET_PER_SQUARE))) {
        if (can_touch(view->fight, view->self, id) && view_in_reach(view, id, feet))
            return true;
    }
    return false;
}

int view_count_beside(const View *view, CreatureId id)
{
    const World *world = view->fight->world;
    int count = 0;
    FOR_CREATURE_SET (other, world,
                      creatures_over(world, other_base, extent_around(view_box(view, id), 1)) &
                          ~creatures_in_group(world, other_base, GROUP_HIDDEN))
        count += other != id;
    return count;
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

bool view_can_strike(const View *view, const Question *question, FeatureRef with)
{
    return opens_with_plain_attack(view->fight, question, view->self, with) ||
           view_can_use(view, question, &(Command){.verb = VERB_ATTACK, .actor = view->self, .with = with});
}

bool view_has_a_use_of(const View *view, FeatureRef with)
{
    return check_available(view->fight, view->self, with) == ACCEPTED;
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
    CreatureList foes;
    view_list_foes(view, max_of(2 * FEET_PER_SQUARE, view->fight->world->longest_reach), &foes);
    FOR_LISTED (id, &foes) {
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

FeatureRef view_next_of_sort(const View *view, FeatureRef ref, FeatureGroup sort)
{
    return next_feature_in(view->fight, view->self, ref, sort);
}

bool view_has_grants(const View *view)
{
    return has_grants(view->fight, view->self);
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
    return (self->paid & BIT(COST_ACTION)) && !view->fight->world->attacks_made.total &&
           !view_own_block(view)->derived.has_extras && !self->derived.borrows;
}

bool view_can_aim(const View *view, const Question *question, const Command *command)
{
    return check_aim(view->fight, question, command) == ACCEPTED;
}

#include "engine/view/view.h"

#include "engine/rules/actions/reactions.h"
#include "engine/rules/effects/endings.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/senses/senses.h"
#include "engine/world/last_seen.h"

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

int view_round(const View *view)
{
    return min_of(view->fight->world->round, LAST_ROUND_COUNTED);
}

CreatureId view_whose_turn(const View *view)
{
    return view->fight->world->turn;
}

const Creature *view_ally(const View *view, CreatureId id)
{
    return are_enemies(view->fight, view->self, id) ? NULL : creature(view->fight, id);
}

bool view_knows(const View *view, CreatureId id)
{
    return id && is_present(creature(view->fight, id)) && knows_of(view->fight, view->self, id);
}

void view_list_known(const View *view, CreatureList *list)
{
    list->count = 0;
    FOR_GROUP (id, view->fight->world, GROUP_PRESENT) {
        if (knows_of(view->fight, view->self, id))
            list->ids[list->count++] = id;
    }
}

static uint64_t foes_in_sight(const View *view, CreatureId base)
{
    const World *world = view->fight->world;
    return creatures_in_group(world, base, GROUP_FIGHTING) & ~creatures_in_group(world, base, GROUP_HIDDEN) &
           ~creatures_on_side(world, base, view_self(view)->side);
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

CreatureId view_next_beaten_foe(const View *view, CreatureId id)
{
    while (++id < creature_end(view->fight->world)) {
        int status = creature(view->fight, id)->status;
        if ((status == STATUS_DEAD || status == STATUS_FLED) && !view_ally(view, id))
            return id;
    }
    return NOBODY;
}

CreatureId view_next_corpse(const View *view, CreatureId id)
{
    while (++id < creature_end(view->fight->world)) {
        if (creature(view->fight, id)->status == STATUS_DEAD)
            return id;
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

bool view_has_a_hidden_foe(const View *view, MaybePoint *at)
{
    bool any = false;
    at->given = false;
    FOR_GROUP (id, view->fight->world, GROUP_HIDDEN) {
        const Creature *foe = creature(view->fight, id);
        if (knows_of(view->fight, view->self, id))
            continue;
        any = true;
        if (!at->given && foe->last_known.x >= 0)
            *at = (MaybePoint){foe->last_known, true};
    }
    return any;
}

bool view_half_have_fallen(const View *view)
{
    int balance = 0;
    FOR_CREATURES (id, view->fight->world) {
        const Creature *ally = view_ally(view, id);
        if (ally && !ally->master && ally->status != STATUS_RESERVE)
            balance += is_fighting(ally) ? 1 : -1;
    }
    return balance <= 0;
}

static int guess_reach(const View *view, CreatureId foe)
{
    BlockRef block = view_known_block(view, foe);
    if (block)
        return content_block(view_content(view), block)->derived.reach_feet;
    return FEET_PER_SQUARE * (view_box(view, foe).span > 2 ? 2 : 1);
}

bool view_is_engaged(const View *view)
{
    CreatureList foes;
    view_list_foes(view, max_of(2 * FEET_PER_SQUARE, view->fight->world->longest_reach), &foes);
    FOR_LISTED (id, &foes) {
        if (view_feet_to(view, id) <= guess_reach(view, id) && can_react(creature(view->fight, id)))
            return !moves_freely(view_self(view));
    }
    return false;
}

/* What is on a foe is known if the viewer's side put it there, or if the foe is in sight. */
static bool is_known_effect(const View *view, const Effect *effect)
{
    const Fight *fight = view->fight;
    if (is_zone(effect))
        return zone_is_known(fight, effect, view->self);
    if (view_ally(view, effect->bearer) || (effect->source && view_ally(view, effect->source)))
        return true;
    return knows_of(fight, view->self, effect->bearer) &&
           !(last_seen_count(fight->world) &&
             find_last_seen(fight->world, effect->bearer, view_self(view)->side));
}

static const Effect *effect_after(const View *view, const Effect *after)
{
    const Effect *first = section_rows(view->fight->world, SECTION_EFFECTS);
    const Effect *next = after ? after + 1 : first;
    return next < first + effect_count(view->fight->world) ? next : NULL;
}

const Effect *view_next_effect(const View *view, CreatureId bearer, const Effect *after)
{
    while ((after = effect_after(view, after))) {
        if ((bearer ? after->bearer == bearer : is_zone(after)) && is_known_effect(view, after))
            break;
    }
    return after;
}

const Effect *view_next_known_effect(const View *view, const Effect *after)
{
    while ((after = effect_after(view, after))) {
        if (is_known_effect(view, after))
            break;
    }
    return after;
}

bool view_effect_is_named(const View *view, const Effect *effect, NodeRef names)
{
    return effect_is_named(view->fight, effect, names);
}

bool view_acts_before(const View *view, CreatureId first, CreatureId second)
{
    const Creature *a = creature(view->fight, first), *b = creature(view->fight, second);
    return a->due < b->due || (a->due == b->due && a->rank < b->rank);
}

bool view_is_under(const View *view, CreatureId target, const Node *step)
{
    NodeRef ref = node_ref(view_content(view), step);
    FOR_EFFECTS (effect, view->fight->world) {
        if (effect->node == ref &&
            (is_zone(effect) ? effect->source == view->self : effect->bearer == target))
            return true;
    }
    return false;
}

bool view_began_concentrating_now(const View *view)
{
    const World *world = view->fight->world;
    FOR_EFFECTS (effect, world) {
        if (effect->concentrator == view->self && effect->casting.rounds)
            return effect->casting.expires == time_after(view->fight, world->time, effect->casting.rounds);
    }
    return false;
}

/* A feature that allows only one of its creatures would send that one away, whichever option called it. */
bool view_has_summoned(const View *view, FeatureRef with, const Node *step)
{
    if (is_flagged(&step->lasting, LASTING_AT_TARGET))
        return false;
    FOR_EFFECTS (effect, view->fight->world) {
        if (effect->kind == EFFECT_SUMMONED && effect->source == view->self &&
            feature_at(view->fight, effect->feature)->key == feature_at(view->fight, with)->key)
            return true;
    }
    return false;
}

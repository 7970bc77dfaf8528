#include "engine/world/roster_update.h"

static bool is_ordinary(const Creature *who)
{
    const Derived *derived = &who->derived;
    return (who->size == SIZE_SMALL || who->size == SIZE_MEDIUM) && derived->reach == FEET_PER_SQUARE &&
           !(who->status | who->box.z | who->conditions | who->hidden | who->mount | who->rider |
             derived->plane | derived->tied | derived->beaten |
             (derived->modifier_kinds & BIT64(MODIFIER_rule)));
}

static bool is_unsighted(const Creature *who)
{
    enum { CONDITIONS_OF_SIGHT = BIT(BLINDED) | BIT(INVISIBLE) | BIT(UNCONSCIOUS) };
    return who->hidden ||
           (is_present(who) && ((who->conditions & CONDITIONS_OF_SIGHT) || who->derived.plane ||
                                who->box.z < 0 || has_rule(who, RULE_NO_SIGHT)));
}

static void set_bit(uint64_t *set, CreatureId id, bool member)
{
    *set = (*set & ~bit_of(id)) | (member ? bit_of(id) : 0);
}

void update_roster(World *world, CreatureId id)
{
    const Creature *who = &world->creatures[id];
    RosterPage *page = writable_roster_page(world, id);
    world->sections[SECTION_ROSTER].count = (creature_end(world) + ROSTER_PAGE_SIZE - 1) / ROSTER_PAGE_SIZE;
    set_bit(&page->groups[GROUP_PRESENT], id, is_present(who));
    set_bit(&page->groups[GROUP_FIGHTING], id, is_fighting(who));
    set_bit(&page->groups[GROUP_HIDDEN], id, who->hidden);
    set_bit(&page->groups[GROUP_ORDINARY], id, is_ordinary(who));
    set_bit(&page->groups[GROUP_RESTLESS], id,
            who->mount || who->rider ||
                (is_present(who) && (who->hidden || who->box.z > 0 ||
                                     (who->derived.changeable & (DEPENDS_ON_ANYTHING | DEPENDS_ON_ZONES)))));
    set_bit(&page->groups[GROUP_WATCHING], id, who->derived.watches && is_present(who));
    set_bit(&page->groups[GROUP_CHANGEABLE], id, who->concentrating || who->derived.changeable);
    set_bit(&page->groups[GROUP_UNSIGHTED], id, is_unsighted(who));
    world->side_count = max_of(world->side_count, who->home_side + 1);
    for (int side = 0; side < INDEXED_SIDES; side++)
        set_bit(&page->sides[side], id, who->side == side);
    update_roster_place(world, id);
    update_roster_turn(world, id);
}

uint64_t creatures_on_unindexed_side(const World *world, CreatureId base, int side)
{
    uint64_t those = 0;
    for (CreatureId id = base; id < min_of(base + ROSTER_PAGE_SIZE, creature_end(world)); id++) {
        if (world->creatures[id].side == side)
            those |= bit_of(id);
    }
    return those;
}

#include "engine/rules/turns/initiative.h"

#include "engine/rules/actions/perform.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/effects/consequences.h"
#include "engine/rules/effects/summons.h"
#include "engine/rules/language/amounts.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/language/triggers.h"
#include "engine/rules/turns/turns.h"

typedef struct {
    CreatureId id, leader; /* the leader rolls for its group */
    int count, bonus;
    uint32_t lot;
} Place;

static D20Test initiative_test(CreatureId who, const InitiativeSetup *initiative_setups)
{
    return (D20Test){.who = who,
                     .roll = ROLL_INITIATIVE,
                     .abilities = BIT(DEX),
                     .disadvantage = initiative_setups[who].surprised};
}

static bool rolls_alone(const Fight *fight, CreatureId id, const InitiativeSetup *initiative_setups)
{
    const Creature *who = creature(fight, id);
    return fight->settings.individual_initiative || who->player || who->controlled ||
           initiative_setups[id].count != UNSET;
}

/* Identical creatures: one side, one stat block, and nothing that makes their rolls differ. */
static bool roll_together(const Fight *fight, CreatureId a, CreatureId b,
                          const InitiativeSetup *initiative_setups)
{
    const Creature *first = creature(fight, a), *second = creature(fight, b);
    if (first->side != second->side || block_of(fight, a)->base != block_of(fight, b)->base ||
        rolls_alone(fight, a, initiative_setups) || rolls_alone(fight, b, initiative_setups) ||
        first->exhaustion != second->exhaustion)
        return false;
    if (first->block == second->block && !(first->derived.modifier_kinds | second->derived.modifier_kinds))
        return initiative_setups[a].surprised == initiative_setups[b].surprised;
    D20Test tests[] = {initiative_test(a, initiative_setups), initiative_test(b, initiative_setups)};
    TestOdds odds[] = {assess_test(fight, &tests[0]), assess_test(fight, &tests[1])};
    return odds[0].edge == odds[1].edge && odds[0].modifier == odds[1].modifier;
}

static Place find_place(Fight *fight, CreatureId id, const InitiativeSetup *initiative_setups,
                        const Place *earlier)
{
    if (fight->settings.by_cooldown || initiative_setups[id].place || creature(fight, id)->controlled ||
        (creature(fight, id)->rider && initiative_setups[creature(fight, id)->rider].place))
        return (Place){id, id, 0, -initiative_setups[id].place, 0};
    for (CreatureId tried = 0; tried < id && id > 1; tried++) {
        CreatureId other = tried ? tried : earlier[id - 2].leader; /* the likeliest comes first */
        Place shared = earlier[other - 1];
        shared.id = id;
        if (shared.leader == other && roll_together(fight, other, id, initiative_setups))
            return shared;
    }
    Place place = {id, id, initiative_setups[id].count, block_initiative(block_of(fight, id)), 0};
    if (place.count == UNSET) {
        D20Test test = initiative_test(id, initiative_setups);
        place.count = roll_test(fight, &test, NULL).margin;
        place.lot = (uint32_t)rng_mix(fight->tie_seed + (uint64_t)id);
    }
    return place;
}

/* A tie goes to the higher bonus, then by lot, so that a side gains nothing by being listed first. */
static bool goes_before(Place a, Place b)
{
    if (a.count != b.count)
        return a.count > b.count;
    if (a.bonus != b.bonus)
        return a.bonus > b.bonus;
    return a.lot != b.lot ? a.lot < b.lot : a.leader < b.leader;
}

static void roll_initiative(Fight *fight, const InitiativeSetup *initiative_setups, int count)
{
    Place places[MAX_CREATURES];
    for (int i = 0; i < count; i++)
        places[i] = find_place(fight, i + 1, initiative_setups, places);
    for (int i = 1; i < count; i++) {
        Place place = places[i];
        int at = i;
        for (; at > 0 && goes_before(place, places[at - 1]); at--)
            places[at] = places[at - 1];
        places[at] = place;
    }
    /* Ranks are even, which leaves room for a mount that its rider has left. */
    for (int i = 0; i < count; i++) {
        const Creature *who = creature(fight, places[i].id);
        int due = fight->settings.by_cooldown ? turn_length(fight, places[i].id) : 0;
        if (!who->controlled)
            EMIT(fight, scheduled, .who = places[i].id, .scheduled = {places[i].count, 2 * i, due});
        if (creature(fight, who->mount)->controlled)
            EMIT(fight, scheduled, .who = who->mount, .scheduled = {places[i].count, 2 * i, due});
    }
    for (CreatureId id = count + 1; id < creature_end(fight->world); id++)
        schedule_after(fight, id, creature(fight, id)->master);
}

/* Wounds stated in the scenario stay as they are, within the new maximum. */
static void roll_hit_points(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    NodeRef dice = block_of(fight, id)->hit_dice;
    if (!dice)
        return;
    bool unhurt = who->hp == who->max_hp;
    Scope scope = {.self = id, .target = id, .source = id, .now = &(MomentDetails){0}};
    EMIT(fight, max_hp, .who = id, .max_hp = {max_of(1, roll_amount(fight, &scope, dice, false, 0)), 0});
    if (unhurt && who->hp < who->max_hp)
        EMIT(fight, hp, .who = id, .value = who->max_hp);
}

void begin_fight(Fight *fight, const InitiativeSetup *initiative_setups, const Command *precasts)
{
    int members = creature_end(fight->world) - 1;
    for (CreatureId id = 1; fight->settings.rolled_hp && id < creature_end(fight->world); id++)
        roll_hit_points(fight, id);
    for (CreatureId id = 1; fight->settings.by_cooldown && id <= members; id++)
        EMIT(fight, cooldown, .who = id,
             .value = initiative_setups[id].cooldown ? initiative_setups[id].cooldown
                                                     : fight->settings.ticks_per_round);
    for (const Command *cast = precasts; cast && cast->actor; cast++)
        precast(fight, cast);
    resolve_consequences(fight);
    if (!is_decided(fight))
        roll_initiative(fight, initiative_setups, members);
    for (CreatureId id = 1; ((fight->world->hooks | fight->world->watches) & BIT64(WHEN_START)) &&
                            id < creature_end(fight->world);
         id++)
        fire(fight, WHEN_START, id, NOBODY,
             &(MomentDetails){.succeeded = id <= members && !initiative_setups[id].place &&
                                           !is_decided(fight) && !fight->world->timed});
    TELL_STORY(fight, FRAY_AT_START);
    play_on(fight);
}

/* Just after all who have that count or a higher one. */
int rank_for(const Fight *fight, CreatureId who, int count)
{
    int rank = -1;
    FOR_CREATURES (id, fight->world)
        rank = id != who && creature(fight, id)->initiative >= count
                   ? max_of(rank, creature(fight, id)->rank | 1)
                   : rank;
    return rank;
}

void roll_late_initiative(Fight *fight, CreatureId who)
{
    if (fight->world->timed)
        return;
    int count = roll_test(fight, &(D20Test){.who = who, .roll = ROLL_INITIATIVE, .abilities = BIT(DEX)}, NULL)
                    .margin,
        rank = rank_for(fight, who, count);
    bool passed = rank < creature(fight, fight->world->turn)->rank;
    EMIT(fight, scheduled, .who = who,
         .scheduled = {count, rank, fight->world->time + passed * TICKS_PER_ROUND});
}

void run_swap_initiative(Fight *fight, Scope *scope, const Node *step)
{
    Creature self = *creature(fight, scope->self), other = *creature(fight, scope->target);
    if (fight->world->round || fight->world->timed || self.mount || self.rider || other.mount || other.rider)
        return;
    EMIT(fight, scheduled, .who = scope->self, .scheduled = {other.initiative, other.rank, other.due});
    EMIT(fight, scheduled, .who = scope->target, .scheduled = {self.initiative, self.rank, self.due});
}

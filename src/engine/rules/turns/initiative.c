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

static D20Test initiative_test(CreatureId who, const InitiativeSetup *setups)
{
    return (D20Test){
        .who = who, .roll = ROLL_INITIATIVE, .abilities = BIT(DEX), .disadvantage = setups[who].surprised};
}

static bool rolls_alone(const Fight *fight, CreatureId id, const InitiativeSetup *setups)
{
    const Creature *who = creature(fight, id);
    return fight->settings.individual_initiative || who->player || who->controlled ||
           setups[id].count != UNSET;
}

/* Identical creatures: one side, one stat block, and nothing that makes their rolls differ. */
static bool roll_together(const Fight *fight, CreatureId a, CreatureId b, const InitiativeSetup *setups)
{
    const Creature *first = creature(fight, a), *second = creature(fight, b);
    if (first->side != second->side || block_of(fight, a)->base != block_of(fight, b)->base ||
        rolls_alone(fight, a, setups) || rolls_alone(fight, b, setups) ||
        first->exhaustion != second->exhaustion)
        return false;
    if (first->block == second->block && !(first->derived.modifier_kinds | second->derived.modifier_kinds))
        return setups[a].surprised == setups[b].surprised;
    D20Test tests[] = {initiative_test(a, setups), initiative_test(b, setups)};
    TestOdds odds[] = {assess_test(fight, &tests[0]), assess_test(fight, &tests[1])};
    return odds[0].edge == odds[1].edge && odds[0].modifier == odds[1].modifier;
}

static Place find_place(Fight *fight, CreatureId id, const InitiativeSetup *setups, const Place *earlier)
{
    const Creature *who = creature(fight, id);
    if (fight->settings.by_cooldown || setups[id].place || who->controlled ||
        (who->rider && setups[who->rider].place))
        return (Place){.id = id, .leader = id, .bonus = -setups[id].place};
    if (id > 1) {
        /* The likeliest group to share is that of the creature before, so its leader is tried first. */
        CreatureId likeliest = earlier[id - 2].leader;
        for (CreatureId tried = 0; tried < id; tried++) {
            CreatureId other = tried ? tried : likeliest;
            Place shared = earlier[other - 1];
            shared.id = id;
            if (shared.leader == other && roll_together(fight, other, id, setups))
                return shared;
        }
    }
    Place place = {
        .id = id, .leader = id, .count = setups[id].count, .bonus = block_initiative(block_of(fight, id))};
    if (place.count == UNSET) {
        D20Test test = initiative_test(id, setups);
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

static void roll_initiative(Fight *fight, const InitiativeSetup *setups, int count)
{
    Place places[MAX_CREATURES];
    for (int i = 0; i < count; i++)
        places[i] = find_place(fight, i + 1, setups, places);
    for (int i = 1; i < count; i++) {
        Place place = places[i];
        int at = i;
        for (; at > 0 && goes_before(place, places[at - 1]); at--)
            places[at] = places[at - 1];
        places[at] = place;
    }

    for (int i = 0; i < count; i++) {
        const Creature *who = creature(fight, places[i].id);
        int rank = 2 * i;
        int due = fight->settings.by_cooldown ? turn_length(fight, places[i].id) : 0;
        if (!who->controlled)
            EMIT(fight, scheduled, .who = places[i].id,
                 .scheduled = {.initiative = places[i].count, .rank = rank, .due = due});
        if (creature(fight, who->mount)->controlled)
            EMIT(fight, scheduled, .who = who->mount,
                 .scheduled = {.initiative = places[i].count, .rank = rank, .due = due});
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
    int rolled = max_of(1, roll_amount(fight, &scope, dice, false, 0));
    EMIT(fight, max_hp, .who = id, .max_hp = {.max_hp = rolled});
    if (unhurt && who->hp < who->max_hp)
        EMIT(fight, hp, .who = id, .value = who->max_hp);
}

static void fire_start(Fight *fight, const InitiativeSetup *setups, int members)
{
    if (!((fight->world->hooks | fight->world->watches) & BIT64(WHEN_START)))
        return;
    FOR_CREATURES (id, fight->world) {
        bool rolled_initiative =
            id <= members && !setups[id].place && !is_decided(fight) && !fight->world->timed;
        fire(fight, WHEN_START, id, NOBODY, &(MomentDetails){.succeeded = rolled_initiative});
    }
}

void begin_fight(Fight *fight, const InitiativeSetup *setups, const Command *precasts)
{
    int members = creature_end(fight->world) - 1;
    while (RARELY(creature(fight, members)->master)) /* It came along from an earlier fight. */
        members--;
    if (fight->settings.rolled_hp) {
        for (CreatureId id = 1; id <= members; id++)
            roll_hit_points(fight, id);
    }
    if (fight->settings.by_cooldown) {
        for (CreatureId id = 1; id <= members; id++) {
            int ticks = setups[id].cooldown ? setups[id].cooldown : fight->settings.ticks_per_round;
            EMIT(fight, cooldown, .who = id, .value = ticks);
        }
    }
    int last_carried = fight->world->last_serial;
    for (const Command *cast = precasts; cast && cast->actor; cast++) {
        if (!is_still_running(fight, cast, last_carried))
            precast(fight, cast);
    }
    resolve_consequences(fight);
    if (!is_decided(fight))
        roll_initiative(fight, setups, members);
    fire_start(fight, setups, members);
    TELL_STORY(fight, FRAY_AT_START);
    play_on(fight);
}

/* The rank just after all others who have that Initiative count or a higher one. */
int rank_for(const Fight *fight, CreatureId who, int count)
{
    int rank = -1;
    FOR_CREATURES (id, fight->world) {
        if (id != who && creature(fight, id)->initiative >= count)
            rank = max_of(rank, rank_just_after(creature(fight, id)->rank));
    }
    return rank;
}

void roll_late_initiative(Fight *fight, CreatureId who)
{
    if (fight->world->timed)
        return;
    D20Test test = {.who = who, .roll = ROLL_INITIATIVE, .abilities = BIT(DEX)};
    int count = roll_test(fight, &test, NULL).margin;
    int rank = rank_for(fight, who, count), due = fight->world->time;
    if (rank < creature(fight, fight->world->turn)->rank) /* Its place in this round has passed. */
        due += TICKS_PER_ROUND;
    EMIT(fight, scheduled, .who = who, .scheduled = {.initiative = count, .rank = rank, .due = due});
}

void run_swap_initiative(Fight *fight, Scope *scope, const Node *step)
{
    Creature self = *creature(fight, scope->self), other = *creature(fight, scope->target);
    if (fight->world->round || fight->world->timed || self.mount || self.rider || other.mount || other.rider)
        return;
    EMIT(fight, scheduled, .who = scope->self,
         .scheduled = {.initiative = other.initiative, .rank = other.rank, .due = other.due});
    EMIT(fight, scheduled, .who = scope->target,
         .scheduled = {.initiative = self.initiative, .rank = self.rank, .due = self.due});
}

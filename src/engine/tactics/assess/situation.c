#include "engine/tactics/assess/situation.h"

#include "engine/tactics/assess/compulsion.h"
#include "engine/tactics/assess/guesses.h"

static const float LEAST_THREAT = 0.5F, LONGEST_FIGHT = 7;

static float vigour_of(const Combatant *who)
{
    enum { HAMPERED = BIT(BLINDED) | BIT(POISONED) | BIT(FRIGHTENED) | BIT(RESTRAINED) };
    const Sighting *seen = &who->seen;
    if (!seen->fighting || !seen->can_act)
        return 0;
    if (who->is_compelled)
        return 0.05F;
    return seen->conditions & HAMPERED ? 0.65F : 1;
}

/* One that is held for now will be back, and so still counts for something: nearly in full if it is only
 * Stunned or compelled, which seldom outlasts a round. */
static float present_threat(const Combatant *who)
{
    float least = 0.3F;
    if ((who->seen.conditions & BIT(STUNNED)) || (who->is_compelled && who->seen.can_act))
        least = 0.9F;
    else if (who->seen.conditions & BIT(PARALYZED))
        least = 0.6F;
    return who->threat * (least + (1 - least) * who->vigour);
}

/* The Hit Points that it will take to bring it down. */
static float toughness_of(const Situation *situation, const Combatant *foe)
{
    float regained = foe->profile ? foe->profile->regeneration : 0;
    float outpaced = 1 - lesser(0.5F, regained / greater(1, situation->friends.threat));
    return greater(1, foe->hp) / outpaced * (1 + (foe->ac - situation->foes.ac) / 12);
}

static void enlist(Force *force, Combatant *who)
{
    force->members[force->count++] = who;
    force->threat += present_threat(who);
    force->melee_share += fights_in_melee(who) ? present_threat(who) : 0;
    force->magic_share += who->by_magic * present_threat(who);
    force->hp += who->hp;
}

static void gather_forces(Situation *situation)
{
    Force *forces[] = {&situation->friends, &situation->foes};
    for (int i = 0; i < COUNT_OF(forces); i++) {
        forces[i]->count = 0;
        forces[i]->threat = forces[i]->hp = forces[i]->melee_share = forces[i]->magic_share = 0;
    }
    FOR_LISTED (id, &situation->known) {
        Combatant *who = &situation->all[id];
        who->threat = greater(LEAST_THREAT, greater(who->melee, who->ranged));
        who->is_compelled = RARELY(who->seen.has_turn_trigger) && will_lose_its_turn(situation->view, id);
        who->vigour = vigour_of(who);
        who->in_play = who->seen.fighting && who->seen.touchable;
        who->stakes = 0;
        who->possessor = NOBODY;
        if (who->in_play)
            enlist(forces[who->seen.foe], who);
    }
    for (int i = 0; i < COUNT_OF(forces); i++) {
        forces[i]->threat = greater(LEAST_THREAT, forces[i]->threat);
        forces[i]->hp = greater(1, forces[i]->hp);
        forces[i]->melee_share /= forces[i]->threat;
        forces[i]->magic_share /= forces[i]->threat;
    }
}

/* A table turns on a possessed friend only when there is nobody else to strike. */
static void find_possessed(Situation *situation)
{
    const Force *foes = &situation->foes;
    for (int i = 0; i < foes->count; i++) {
        if (!foes->members[i]->seen.body && foes->members[i]->vigour > 0)
            return;
    }
    for (int i = 0; i < foes->count; i++) {
        if (foes->members[i]->seen.body)
            situation->all[foes->members[i]->seen.body].possessor = foes->members[i]->id;
    }
}

/* The most threat for its toughness goes first, which is the order that lets the least damage through. */
static void order_foes(Situation *situation)
{
    Force *foes = &situation->foes;
    float urgency[MAX_CREATURES];
    for (int i = 0; i < foes->count; i++) {
        Combatant *foe = foes->members[i];
        float own =
            foe->seen.body || foe->seen.turned ? 0 : present_threat(foe) / toughness_of(situation, foe);
        int at = i;
        for (; at > 0 && urgency[at - 1] < own; at--) {
            urgency[at] = urgency[at - 1];
            foes->members[at] = foes->members[at - 1];
        }
        urgency[at] = own;
        foes->members[at] = foe;
    }
}

/* In an even fight the two measures of the exchange agree. In an easy one the first is the smaller, so that a
 * side which will win anyway minds its own wounds more. */
static void weigh_the_fight(Situation *situation)
{
    const Force *friends = &situation->friends, *foes = &situation->foes;
    float by_threat = foes->threat / friends->threat, by_hp = friends->hp / foes->hp;
    float rounds_to_win = foes->hp / friends->threat, rounds_to_lose = friends->hp / foes->threat;
    situation->exchange = situation->weights->aggression * 2 * by_threat * by_hp / (by_threat + by_hp);
    situation->rounds = between(lesser(rounds_to_win + 0.5F, 2 * rounds_to_lose), 1, LONGEST_FIGHT);
    situation->ease = rounds_to_lose / (rounds_to_lose + rounds_to_win);
    situation->exchange *= 1 + situation->weights->desperation * greater(0, 1 - 2 * situation->ease);
}

/* Damage to a foe brings forward its own fall and that of every foe after it in line. */
static void price_foes(Situation *situation)
{
    const Force *foes = &situation->foes;
    float spread = situation->weights->spread, threat_left = foes->threat, hp_before = 0;
    FOR_LISTED (id, &situation->known) {
        Combatant *who = &situation->all[id];
        who->hp_worth = situation->exchange * spread;
        who->turn_worth = who->threat;
        who->rounds = situation->rounds;
    }
    for (int i = 0; i < foes->count; i++) {
        Combatant *foe = foes->members[i];
        float share = lesser(1, 2 * foe->threat * foes->hp / (foes->threat * greater(1, foe->hp)));
        foe->hp_worth = situation->exchange * (spread * share + (1 - spread) * threat_left / foes->threat);
        threat_left = greater(0, threat_left - present_threat(foe));
        hp_before += foe->hp;
        foe->rounds = lesser(situation->rounds, 0.5F + hp_before / situation->friends.threat);
    }
}

static void price_friends(Situation *situation)
{
    FOR_LISTED (id, &situation->known) {
        Combatant *who = &situation->all[id];
        if (who->seen.foe)
            continue;
        who->hp_worth = situation->weights->wound * (who->seen.summoned ? 0.4F : 1);
        who->turn_worth = who->threat * situation->exchange * 0.85F;
    }
}

static bool suits_better(const Situation *situation, const Combatant *foe, const Combatant *best)
{
    Prey prey = (Prey)situation->style->prey;
    if (prey == PREY_CASTERS && !foe->seen.casts)
        return false;
    if (!best)
        return true;
    if (prey == PREY_WEAKEST && foe->hp != best->hp)
        return foe->hp < best->hp;
    if (prey == PREY_STRONGEST && foe->hp != best->hp)
        return foe->hp > best->hp;
    int nearer_by = view_feet_to(situation->view, best->id) - view_feet_to(situation->view, foe->id);
    return nearer_by > 0 || (nearer_by == 0 && foe->id < best->id);
}

static CreatureId pick_prey(const Situation *situation)
{
    const Combatant *best = NULL;
    for (int i = 0; i < situation->foes.count; i++) {
        const Combatant *foe = situation->foes.members[i];
        if (foe->id == situation->style->marked)
            return foe->id;
        if (situation->style->prey && suits_better(situation, foe, best))
            best = foe;
    }
    return best ? best->id : NOBODY;
}

static void single_out(Situation *situation, Combatant *foe, float hp_worth)
{
    Force *foes = &situation->foes;
    foe->hp_worth = greater(foe->hp_worth, hp_worth);
    for (int i = foes->count - 1; i > 0; i--) {
        if (foes->members[i] == foe) {
            foes->members[i] = foes->members[i - 1];
            foes->members[i - 1] = foe;
        }
    }
}

static void single_out_threats_to(Situation *situation, const Combatant *ward)
{
    enum { TIMES_ANOTHER_FOE = 4 };
    FOR_LISTED (id, &situation->known) {
        Combatant *foe = &situation->all[id];
        if (foe->seen.foe && foe->in_play &&
            FEET_PER_SQUARE * squares_between(foe->seen.box, ward->seen.box) <= foe->reach_feet)
            single_out(situation, foe, TIMES_ANOTHER_FOE * situation->exchange);
    }
}

/* A creature whose fall or arrival ends the fight is worth as much as the whole of the other side. */
static void apply_goals(Situation *situation)
{
    enum { PREY_TIMES = 4 };
    const Style *style = situation->style;
    float everything = 2 * situation->friends.hp;
    view_list_goals(situation->view, &situation->goals);
    situation->prey = style->prey || style->marked ? pick_prey(situation) : NOBODY;
    if (!situation->goals.count && !situation->prey && !style->guarded)
        return;
    FOR_LISTED (id, &situation->known) {
        Combatant *who = &situation->all[id];
        float share = view_share_of_goals(situation->view, &situation->goals, id);
        if (id == style->guarded && !who->seen.foe)
            share = greater(share, 0.5F);
        who->stakes = share * everything;
        if (!who->seen.foe)
            who->hp_worth += who->stakes / greater(1, who->max_hp);
        else if (share > 0 && who->in_play)
            single_out(situation, who, situation->exchange + who->stakes / greater(1, who->hp));
    }
    if (style->guarded && view_knows(situation->view, style->guarded))
        single_out_threats_to(situation, &situation->all[style->guarded]);
    if (situation->prey)
        single_out(situation, &situation->all[situation->prey], PREY_TIMES * situation->exchange);
}

void size_up(Situation *situation)
{
    view_list_known(situation->view, &situation->known);
    FOR_LISTED (id, &situation->known) {
        situation->all[id].id = id;
        view_sight(situation->view, id, &situation->all[id].seen);
    }
    situation->self = &situation->all[situation->view->self];
    situation->has_contacts = false;
    find_numbers(situation);
    gather_forces(situation);
    find_possessed(situation);
    order_foes(situation);
    weigh_the_fight(situation);
    price_foes(situation);
    price_friends(situation);
    apply_goals(situation);
}

/* The dead are not sized up, so one that is asked about is taken to be like the creature that asks. */
const Combatant *combatant(Situation *situation, CreatureId id)
{
    Combatant *who = &situation->all[id];
    if (RARELY(!view_knows(situation->view, id))) {
        *who = *situation->self;
        who->id = id;
        who->seen = (Sighting){.box = who->seen.box, .foe = !id || !view_ally(situation->view, id)};
        who->seen.status = STATUS_DEAD;
        who->in_play = false;
        who->possessor = NOBODY;
        who->hp = who->vigour = who->stakes = 0;
    }
    return who;
}

const Profile *regeneration_of(const Situation *situation, const Combatant *foe)
{
    if (!RARELY(foe->seen.regenerates))
        return NULL;
    BlockRef block = view_block_seen_to_regenerate(situation->view, foe->id);
    return block ? profile_of(situation->profiles, block) : foe->profile;
}

bool has_a_friend_beside(const Situation *situation, const Combatant *foe)
{
    for (int i = 0; i < situation->friends.count; i++) {
        const Combatant *friend = situation->friends.members[i];
        if (friend != situation->self && squares_between(friend->seen.box, foe->seen.box) <= 1)
            return true;
    }
    return false;
}

static void find_nearest(const Situation *situation, Combatant *who)
{
    const Force *opponents = opponents_of(situation, who);
    who->nearest = NOBODY;
    who->nearest_feet = MAX_FEET;
    for (int i = 0; i < opponents->count; i++) {
        int feet = FEET_PER_SQUARE * squares_between(who->seen.box, opponents->members[i]->seen.box);
        if (feet < who->nearest_feet) {
            who->nearest = opponents->members[i]->id;
            who->nearest_feet = feet;
        }
    }
}

/* Most of a brawler's threat falls on whoever is nearest to it, and the rest on anyone. */
void find_contacts(Situation *situation)
{
    static const float ON_THE_NEAREST = 0.65F;
    if (situation->has_contacts)
        return;
    situation->has_contacts = true;
    FOR_LISTED (id, &situation->known) {
        Combatant *who = &situation->all[id];
        const Force *opponents = opponents_of(situation, who);
        const Force *own = who->seen.foe ? &situation->foes : &situation->friends;
        find_nearest(situation, who);
        who->incoming =
            opponents->threat * (1 - ON_THE_NEAREST * opponents->melee_share) / (float)max_of(1, own->count);
    }
    FOR_LISTED (id, &situation->known) {
        const Combatant *who = &situation->all[id];
        if (who->in_play && who->nearest && fights_in_melee(who))
            situation->all[who->nearest].incoming += ON_THE_NEAREST * present_threat(who);
    }
}

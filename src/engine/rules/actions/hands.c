#include "engine/rules/actions/hands.h"

#include "engine/rules/actions/plan.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/actions/spells.h"
#include "engine/rules/actions/things.h"
#include "engine/rules/effects/grapples.h"

int hands_for_weapons(const Fight *fight, CreatureId who)
{
    bool holds_a_shield = block_of(fight, who)->shield && !has_rule(creature(fight, who), RULE_SHIELD_HOVERS);
    return HANDS - holds_a_shield - count_held_by_hand(fight, who);
}

static int count_weapons_held(const Creature *who)
{
    return (who->hands[0] != 0) + (who->hands[1] != 0);
}

/* A stat block always has the hands that it needs. */
int count_free_hands(const Fight *fight, CreatureId who)
{
    if (!block_of(fight, who)->character)
        return HANDS;
    return hands_for_weapons(fight, who) - count_weapons_held(creature(fight, who));
}

int unused_swaps(const Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (!who->acting || id != fight->world->turn)
        return 0;
    return max_of(0, fight->world->attacks_made.total - who->swaps);
}

/* How many weapons it can draw or stow without its free interaction. */
static int swaps_allowed(const Fight *fight, const Command *command, const Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    int unused = unused_swaps(fight, command->actor);
    if (!feature->attack.kind && !feature->attack.unarmed)
        return unused;
    if (plan->cost == COST_ACTION)
        return 1;
    /* A weapon's free attack joins the Attack action, but the strikes of a flurry are no part of it. */
    bool adds_to_the_action = plan->cost == COST_ATTACK ||
                              (plan->cost == COST_FREE && plan->paid_through && !feature->attack.unarmed);
    return adds_to_the_action ? unused + 1 : unused;
}

static int shots_fired(const Fight *fight, CreatureId who, FeatureRef weapon)
{
    const SpentUses *used = find_spent_uses(fight->world, who, weapon);
    return used ? used->spent : 0;
}

int ammunition_left(const Fight *fight, CreatureId who, FeatureRef weapon)
{
    int pieces = feature_at(fight, weapon)->gear.ammunition;
    return pieces ? pieces - shots_fired(fight, who, weapon) : 1;
}

/* What a command wants of the hands. */
typedef struct {
    FeatureRef weapon; /* or 0 for an empty hand */
    int hands;
    bool throws;
    WordSet stows; /* Weapons with these properties are put away even if there is room for them. */
} Need;

/* A one-handed weapon takes a second hand to load, but it is loaded as the first fight starts. */
static int hands_needed(const Fight *fight, CreatureId who, FeatureRef weapon)
{
    WordSet properties = feature_at(fight, weapon)->gear.properties;
    if (creature(fight, who)->mount && (properties & BIT(GEAR_ONE_HAND_IF_MOUNTED)))
        return 1;
    if (properties & BIT(GEAR_TWO_HANDED))
        return HANDS;
    return (properties & BIT(GEAR_AMMUNITION)) && shots_fired(fight, who, weapon) ? HANDS : 1;
}

static Box aimed_at(const Fight *fight, const Command *command)
{
    return command->target ? creature(fight, command->target)->box : box_at(command->point.at, 1);
}

static bool is_a_throw(const Fight *fight, const Command *command)
{
    const Feature *weapon = feature_at(fight, command->with);
    if (!(weapon->gear.properties & BIT(GEAR_THROWN)))
        return false;
    if (!weapon->attack.reach_feet)
        return true;
    return (command->target || command->point.given) &&
           feet_between(fight, creature(fight, command->actor)->box, aimed_at(fight, command)) >
               weapon->attack.reach_feet;
}

static bool flies_back(const Fight *fight, const Command *command)
{
    return (feature_at(fight, command->with)->gear.properties & BIT(GEAR_RETURNING)) &&
           !has_rule(creature(fight, command->actor), RULE_ANTIMAGIC) &&
           !has_rule(creature(fight, command->target), RULE_ANTIMAGIC);
}

/* Works out what it holds afterwards: the weapon that it needs, and as many of the others as there is room
 * for. */
static Refusal arrange(const Fight *fight, const Command *command, Need need, Plan *plan)
{
    const Creature *who = creature(fight, command->actor);
    int spare_hands = hands_for_weapons(fight, command->actor) - need.hands;
    if (spare_hands < 0)
        return REFUSED_hands_full;
    HandsPlan hands = {.throws = need.throws && !flies_back(fight, command)};
    int count = 0, swaps = 0;
    if (need.weapon && !hands.throws)
        hands.held[count++] = need.weapon;
    bool held = false;
    for (int i = 0; i < HANDS && who->hands[i]; i++) {
        if (who->hands[i] == need.weapon && !held) {
            held = true;
        } else if (spare_hands && !(feature_at(fight, who->hands[i])->gear.properties & need.stows)) {
            hands.held[count++] = who->hands[i];
            spare_hands--;
        } else {
            swaps++;
        }
    }
    if (need.weapon && !held && count_carried(fight, command->actor, need.weapon) <= 0) {
        const Thing *thing = thing_in_reach(fight, command->actor, command->actor, need.weapon);
        if (!thing)
            return REFUSED_weapon_gone;
        hands.fetched = *thing;
        swaps++;
    } else if (need.weapon && !held && !need.throws) { /* A thrown weapon is drawn as part of the throw. */
        swaps++;
    }

    int allowed = swaps ? swaps_allowed(fight, command, plan) : 0;
    bool can_interact = who->acting && !(who->paid & BIT(COST_INTERACTION));
    if (swaps > allowed + can_interact)
        return need.weapon ? REFUSED_not_in_hand : REFUSED_no_free_hand;
    hands.interacts = swaps > allowed;
    hands.swaps = swaps - hands.interacts;
    hands.changes = swaps || need.throws;
    plan->hands = hands;
    return ACCEPTED;
}

/* An attack that has the benefits of a style puts away the weapons that would spoil them, if it can. */
static Refusal arrange_in_style(const Fight *fight, const Command *command, Need need, Plan *plan)
{
    if (held_weapon(fight, command->actor, BIT(GEAR_OFF_STYLE)) &&
        !(feature_at(fight, command->with)->gear.properties & BIT(GEAR_OFF_STYLE))) {
        Need in_style = need;
        in_style.stows = BIT(GEAR_OFF_STYLE);
        if (arrange(fight, command, in_style, plan) == ACCEPTED)
            return ACCEPTED;
    }
    return need.hands ? arrange(fight, command, need, plan) : ACCEPTED;
}

static Refusal plan_attack(const Fight *fight, const Command *command, Plan *plan)
{
    if (ammunition_left(fight, command->actor, command->with) <= 0)
        return REFUSED_no_ammunition;
    Need need = {.weapon = command->with,
                 .hands = hands_needed(fight, command->actor, command->with),
                 .throws = is_a_throw(fight, command)};
    Refusal refusal = arrange_in_style(fight, command, need, plan);
    if (refusal == ACCEPTED && feature_at(fight, command->with)->gear.ammunition)
        plan->hands.changes = plan->hands.shoots = true;
    return refusal;
}

/* The weapon is drawn when the spell's attack is made. */
static Refusal check_a_weapon_is_ready(const Fight *fight, CreatureId who)
{
    Refusal refusal = REFUSED_weapon_gone;
    FOR_WEAPONS(ref, fight, who)
    {
        if (!(node_at(fight, feature_at(fight, ref)->attack.to_hit)->amount.of & BIT(OF_PROFICIENCY)))
            continue;
        Plan attack;
        attack.cost = COST_FREE;
        attack.paid_through = 0;
        refusal = plan_attack(fight, &(Command){.actor = who, .with = ref}, &attack);
        if (refusal == ACCEPTED)
            break;
    }
    return refusal;
}

/* The hand that holds a focus makes the gestures too. */
static Refusal plan_casting(const Fight *fight, const Command *command, Plan *plan)
{
    CreatureId who = command->actor;
    const Feature *spell = feature_at(fight, command->with);
    if (spell->spell.weapon_is_material)
        return check_a_weapon_is_ready(fight, who);
    if (spell->gear.about && !spell->of_item) {
        FeatureRef weapon = weapon_with_key(fight, who, node_at(fight, spell->gear.about)->name.key);
        return weapon ? arrange(fight, command, (Need){.weapon = weapon, .hands = 1}, plan) : ACCEPTED;
    }
    if (!(spell->spell.components & (SOMATIC | MATERIAL)) || block_of(fight, who)->shield ||
        count_free_hands(fight, who) > 0 || !components_needed(fight, who, command->with) ||
        held_weapon(fight, who, BIT(GEAR_FOCUS)))
        return ACCEPTED;
    return arrange(fight, command, (Need){.hands = 1}, plan);
}

/* A wand or a staff is taken up as it is used, in an empty hand. */
static Refusal plan_holding(const Fight *fight, const Command *command, Plan *plan)
{
    CreatureId who = command->actor;
    if (count_free_hands(fight, who) > 0 ||
        (feature_at(fight, command->with)->is_staff && held_weapon(fight, who, BIT(GEAR_FOCUS))))
        return ACCEPTED;
    return arrange(fight, command, (Need){.hands = 1}, plan);
}

/* A stat block picks up a weapon as it attacks with it, on its own turn. */
static Refusal plan_for_stat_block(const Fight *fight, const Command *command, Plan *plan)
{
    CreatureId who = command->actor;
    if (!is_a_weapon(feature_at(fight, command->with)) || count_carried(fight, who, command->with) > 0)
        return ACCEPTED;
    const Thing *thing = thing_in_reach(fight, who, who, command->with);
    if (!thing || !creature(fight, who)->acting)
        return REFUSED_weapon_gone;
    plan->hands = (HandsPlan){.changes = true, .fetched = *thing};
    return ACCEPTED;
}

Refusal plan_hands(const Fight *fight, const Question *question, const Command *command, Plan *plan)
{
    const Feature *feature = feature_at(fight, command->with);
    if (!block_of(fight, command->actor)->character)
        return plan_for_stat_block(fight, command, plan);
    if (is_a_weapon(feature))
        return plan_attack(fight, command, plan);
    if (RARELY(feature->needs_hand) && question->kind != ASK_PRECAST)
        return plan_holding(fight, command, plan);
    if (feature->kind == KIND_SPELL && question->kind != ASK_PRECAST && question->kind != ASK_READIED)
        return plan_casting(fight, command, plan);
    if (feature->derived.grapples && !feature->magical)
        return arrange_in_style(fight, command, (Need){.hands = 1}, plan);
    if (feature->attack.unarmed)
        return arrange_in_style(fight, command, (Need){.hands = 0}, plan);
    return ACCEPTED;
}

void change_hands(Fight *fight, const Command *command, const HandsPlan *hands)
{
    CreatureId id = command->actor;
    const Creature *who = creature(fight, id);
    if (hands->interacts)
        EMIT(fight, pays, .who = id, .value = COST_INTERACTION);
    if (hands->fetched.owner)
        pick_up(fight, id, hands->fetched);
    if (!block_of(fight, id)->character)
        return;
    if (hands->swaps || hands->held[0] != who->hands[0] || hands->held[1] != who->hands[1])
        EMIT(fight, holds, .who = id, .with = hands->held[0],
             .holds = {.second = hands->held[1], .swaps = hands->swaps});
    if (hands->shoots)
        EMIT(fight, tally, .who = id, .with = command->with,
             .tally.spent = shots_fired(fight, id, command->with) + 1);
    if (hands->throws) {
        Point at = nearest_square(aimed_at(fight, command), corner_of(who->box));
        EMIT(fight, lets_go, .who = id, .with = command->with,
             .thing = {.at = {.x = at.x, .y = at.y}, .thrown = true});
    }
}

bool take_another_shot(Fight *fight, CreatureId who, FeatureRef weapon, CreatureId target)
{
    Command command = {.actor = who, .with = weapon, .target = target};
    if (!block_of(fight, who)->character || !is_a_weapon(feature_at(fight, weapon)))
        return true;
    Plan plan = {.cost = COST_FREE};
    if (feet_apart(fight, who, target) > farthest_feet(feature_at(fight, weapon)))
        return false;
    if (plan_attack(fight, &command, &plan) != ACCEPTED)
        return false;
    if (plan.hands.changes)
        change_hands(fight, &command, &plan.hands);
    return true;
}

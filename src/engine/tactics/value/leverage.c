#include "engine/tactics/value/leverage.h"

#include "engine/tactics/assess/harm.h"

/* What Advantage and Disadvantage do to a roll that succeeds three times in five, critical hits included, and
 * what a point of bonus does. */
static const float WITH_ADVANTAGE = 1.42F, WITH_DISADVANTAGE = 0.58F, A_POINT = 0.083F;
static const float USUALLY_SO = 0.85F;

typedef struct {
    const Estimate *estimate;
    const Combatant *bearer;
    const Force *opponents;
    float by_attacks;    /* the share of its offense that rolls to hit */
    float harm_by_saves; /* the share of the harm to it that it could save against */
    bool running;        /* the bearer has these modifiers already */
    Leverage leverage;
} Sum;

static float share_where(const Sum *sum, NodeRef predicates, bool of_own_rolls);

/* What is only guessed to be usual says little about its opposite. */
static float share_where_not(const Sum *sum, NodeRef predicates, bool of_own_rolls)
{
    int kind = node_of(sum->estimate, predicates)->kind;
    float share = 1 - share_where(sum, predicates, of_own_rolls);
    return kind == PREDICATE_within || kind == PREDICATE_is_source ? share : greater(0.5F, share);
}

static bool names_another_type(const Node *predicate, const Combatant *who)
{
    return (predicate->kind == PREDICATE_type || predicate->kind == PREDICATE_chosen_type) &&
           !(predicate->value & BIT(who->seen.type));
}

static float share_of_type(const Force *force, const Node *predicate)
{
    float all = 0, named = 0;
    for (int i = 0; i < force->count; i++) {
        all += force->members[i]->threat;
        named += names_another_type(predicate, force->members[i]) ? 0 : force->members[i]->threat;
    }
    return all > 0 ? named / all : 1;
}

/* Of the attacks on the bearer. A foe that nobody can get to yet is only shot at. */
static float share_from_beside(const Sum *sum)
{
    enum { A_MOVE_AND_A_REACH = 40 };
    if (!sum->bearer->seen.foe)
        return sum->opponents->melee_share;
    find_contacts(sum->estimate->situation);
    return sum->bearer->nearest_feet > A_MOVE_AND_A_REACH ? 0 : sum->opponents->melee_share;
}

/* The share of the rolls in question of which predicates will hold. Their circumstances lie in the future. */
static float share_where(const Sum *sum, NodeRef predicates, bool of_own_rolls)
{
    const Estimate *estimate = sum->estimate;
    const Combatant *bearer = sum->bearer;
    float melee = of_own_rolls ? (float)fights_in_melee(bearer) : share_from_beside(sum), share = 1;
    FOR_NODES (node, content_in(estimate), predicates) {
        switch (node->kind) {
        case PREDICATE_not:
            share *= share_where_not(sum, node->value, of_own_rolls);
            break;
        case PREDICATE_within:
        case PREDICATE_melee:
            share *= melee;
            break;
        case PREDICATE_ranged:
            share *= 1 - melee;
            break;
        case PREDICATE_ability:
            share *= of_own_rolls && (node->value & BIT(STR)) ? melee : 0.4F;
            break;
        case PREDICATE_weapon:
            share *= of_own_rolls ? 1 - bearer->by_magic : USUALLY_SO;
            break;
        case PREDICATE_spell:
        case PREDICATE_spell_of:
            share *= of_own_rolls ? bearer->by_magic : 0.3F;
            break;
        case PREDICATE_all:
            share *= share_where(sum, node->value, of_own_rolls);
            break;
        case PREDICATE_self:
            share *= names_another_type(node_of(estimate, node->value), bearer) ? 0 : 0.95F;
            break;
        case PREDICATE_type:
        case PREDICATE_chosen_type:
            share *= share_of_type(sum->opponents, node);
            break;
        case PREDICATE_is_source:
            /* A brawler whose blows are hindered against all but the one who holds it strikes at that one. */
            share *= of_own_rolls && melee > 0 ? 0.9F : 1 / (float)max_of(1, sum->opponents->count);
            break;
        case PREDICATE_source:
            if (node_of(estimate, node->value)->kind == PREDICATE_carries &&
                !view_holds_one(estimate->view, &estimate->use, node))
                return 0;
            share *= 0.95F;
            break;
        case PREDICATE_option:
            share *= view_holds_one(estimate->view, &estimate->use, node) ? 1 : 0;
            break;
        case PREDICATE_against:
        case PREDICATE_skill:
        case PREDICATE_using:
            share *= 0.1F;
            break;
        default:
            share *= 0.95F;
        }
    }
    return share;
}

static void scale(float *factor, float by, float share)
{
    *factor *= greater(0, 1 + (by - 1) * share);
}

/* Each is a factor on the chance to succeed: of its attacks, of those against it, and of its other rolls. */
static void change_rolls_apart(Sum *sum, const Node *modifier, float attacks, float attacked, float better)
{
    WordSet rolls = modifier->modifier.rolls;
    NodeRef test = modifier->modifier.test;
    Leverage *leverage = &sum->leverage;
    if (rolls & BIT(ROLL_ATTACK))
        scale(&leverage->offense, attacks, sum->by_attacks * share_where(sum, test, true));
    if (rolls & BIT(ROLL_ATTACKED))
        scale(&leverage->exposure, attacked, (1 - sum->harm_by_saves) * share_where(sum, test, false));
    if (rolls & BIT(ROLL_SAVE))
        scale(&leverage->exposure, 2 - better, sum->harm_by_saves * share_where(sum, test, false));
    if (rolls & BIT(ROLL_SPELL_DC))
        scale(&leverage->offense, better, sum->bearer->by_magic);
    if (rolls & BIT(ROLL_SAVED_AGAINST))
        scale(&leverage->offense, 2 - better, sum->bearer->by_magic);
}

static void change_rolls(Sum *sum, const Node *modifier, float better)
{
    change_rolls_apart(sum, modifier, better, better, better);
}

static float chance_to_hit_bearer(const Sum *sum)
{
    return usual_hit_chance(sum->opponents->count ? sum->opponents->members[0]->to_hit : 0, sum->bearer->ac);
}

/* A second die does little for one who hits anyway. A guessed chance may be wrong, so it counts only in part.
 */
static float with_edge(float chance, bool is_advantage)
{
    float usual = is_advantage ? WITH_ADVANTAGE : WITH_DISADVANTAGE;
    return usual + (is_advantage ? 0.7F : -0.7F) * (USUAL_HIT_CHANCE - chance);
}

/* The share of its threat that it cannot bring to bear on the foe in mind without Advantage. */
static float share_waiting_for_an_edge(const Sum *sum)
{
    const Situation *situation = sum->estimate->situation;
    const Combatant *self = situation->self;
    CreatureId foe = sum->estimate->thought->outlook.target;
    if (sum->bearer != self || !foe || !self->profile->rider_needs_an_edge ||
        has_a_friend_beside(situation, &situation->all[foe]))
        return 0;
    return self->profile->rider_damage / greater(self->profile->melee.damage, self->profile->ranged.damage);
}

static void add_edge(Sum *sum, const Node *modifier, bool is_advantage)
{
    float on_attacks = with_edge(usual_hit_chance(sum->bearer->to_hit, sum->opponents->ac), is_advantage);
    if (is_advantage)
        on_attacks += share_waiting_for_an_edge(sum);
    change_rolls_apart(sum, modifier, on_attacks, with_edge(chance_to_hit_bearer(sum), is_advantage),
                       is_advantage ? WITH_ADVANTAGE : WITH_DISADVANTAGE);
}

static void add_damage_to_hits(Sum *sum, const Node *modifier, float points)
{
    const Combatant *bearer = sum->bearer;
    float hits = bearer->attacks * usual_hit_chance(bearer->to_hit, sum->opponents->ac);
    scale(&sum->leverage.offense, 1 + points * hits / bearer->threat,
          share_where(sum, modifier->modifier.test, true));
}

static void add_bonus(Sum *sum, const Node *modifier)
{
    float points = mean_of(sum->estimate, modifier->modifier.value);
    change_rolls(sum, modifier, between(1 + A_POINT * points, 0.1F, 1.7F));
    if (modifier->modifier.rolls & BIT(ROLL_DAMAGE))
        add_damage_to_hits(sum, modifier, points);
    if (modifier->modifier.rolls & BIT(ROLL_REROLLS))
        sum->leverage.offense *= 1 + 0.03F * points;
}

/* A Bonus Action spent on a weapon is wasted on a turn of spells. */
static bool plans_a_weapon(const Estimate *estimate)
{
    FeatureRef planned = estimate->thought->outlook.with;
    return feature_in(estimate)->cost != COST_BONUS ||
           (planned && content_feature(content_in(estimate), planned)->attack.kind);
}

/* Only a creature's own spells and items change the ability of its attacks. */
static void add_other_ability(Sum *sum, const Node *modifier)
{
    const Block *block = view_own_block(sum->estimate->view);
    int ability = modifier->modifier.value;
    int gained = ability < ABILITIES ? block_modifier(block, ability) : block->derived.casting_modifier;
    float points = (float)max_of(0, gained - max_of(block_modifier(block, STR), block_modifier(block, DEX)));
    if (!plans_a_weapon(sum->estimate))
        return;
    scale(&sum->leverage.offense, 1 + A_POINT * points, share_where(sum, modifier->modifier.test, true));
    add_damage_to_hits(sum, modifier, points);
}

static void add_ac(Sum *sum, const Node *modifier, float points)
{
    const Force *opponents = sum->opponents;
    int to_hit = opponents->count ? opponents->members[0]->to_hit : 0;
    float change =
        usual_hit_chance(to_hit, sum->bearer->ac + points) / usual_hit_chance(to_hit, sum->bearer->ac);
    scale(&sum->leverage.exposure, change,
          (1 - sum->harm_by_saves) * share_where(sum, modifier->modifier.test, false));
}

static float share_among(WordSet types, WordSet all)
{
    return all ? (float)__builtin_popcount((unsigned)(all & types)) / (float)__builtin_popcount((unsigned)all)
               : 0;
}

/* The share of the opponents' damage that is of these types. Of an unknown foe it expects weapons, and as
 * much again of any element that shows on it. */
static float share_of_types(const Sum *sum, WordSet types)
{
    enum { LOOKED_AT = 6 };
    float share = 0, threat = 0;
    for (int i = 0; i < min_of(sum->opponents->count, LOOKED_AT); i++) {
        const Combatant *opponent = sum->opponents->members[i];
        WordSet dealt = opponent->profile ? opponent->profile->damage_types : WEAPON_DAMAGE;
        threat += opponent->threat;
        WordSet elements = opponent->profile ? 0 : opponent->seen.elements;
        share += opponent->threat *
                 (share_among(types, dealt) + share_among(types, elements ? elements : dealt)) / 2;
    }
    return threat > 0 ? share / threat : 0;
}

static void lose_sight(Sum *sum)
{
    scale(&sum->leverage.offense, with_edge(usual_hit_chance(sum->bearer->to_hit, sum->opponents->ac), false),
          1);
    scale(&sum->leverage.exposure, with_edge(chance_to_hit_bearer(sum), true), 1 - sum->harm_by_saves);
}

/* A rule that has no case here is worth the share of a turn that rules.def gives it. */
static void add_rule(Sum *sum, Rule rule, float share)
{
    static const int percents[] = {
#define RULE(name, word, percent) percent,
#include "engine/content/rules.def"
#undef RULE
    };
    const Combatant *bearer = sum->bearer;
    Leverage *leverage = &sum->leverage;
    float weapons = 1 - bearer->by_magic;
    switch (rule) {
    case RULE_NO_ACTIONS:
        scale(&leverage->offense, 0, share);
        break;
    case RULE_NO_ATTACKS:
        scale(&leverage->offense, 0, share * sum->by_attacks);
        break;
    case RULE_ONE_ATTACK:
        scale(&leverage->offense, 1 / bearer->attacks, share * weapons);
        break;
    case RULE_NO_WEAPONS:
        scale(&leverage->offense, 0.3F, share * weapons * (bearer->seen.type == TYPE_HUMANOID ? 1 : 0.3F));
        break;
    case RULE_NO_MISSILES:
        scale(&leverage->offense, 0.4F, fights_in_melee(bearer) ? 0 : share * weapons);
        break;
    case RULE_NO_SPELLS:
    case RULE_NO_VERBAL:
    case RULE_NO_MAGIC:
    case RULE_ANTIMAGIC:
        scale(&leverage->offense, 0.1F, share * bearer->by_magic);
        break;
    case RULE_CANNOT_HARM_SOURCE:
        scale(&leverage->offense, sum->opponents->count > 1 ? 0.97F : 0.3F, share);
        break;
    case RULE_OBEYS_SOURCE:
        leverage->offense = -0.7F;
        break;
    case RULE_AWAY:
    case RULE_ETHEREAL:
        leverage->offense = 0;
        leverage->is_away = true;
        break;
    case RULE_SPEED_ZERO:
    case RULE_NO_MOVING:
        scale(&leverage->mobility, 0, share);
        break;
    case RULE_CANNOT_APPROACH_SOURCE:
    case RULE_ACTION_OR_MOVE:
    case RULE_SPEED_HALVED:
        scale(&leverage->mobility, 0.5F, share);
        break;
    case RULE_SPEED_DOUBLED:
        scale(&leverage->mobility, 2, share);
        break;
    case RULE_NEVER_PROVOKES:
        leverage->never_provokes = true;
        break;
    case RULE_NO_SIGHT:
        lose_sight(sum);
        break;
    case RULE_HALF_COVER:
        scale(&leverage->exposure, 1 - 2 * A_POINT, share);
        break;
    default:
        scale(&leverage->offense, greater(0, 1 + (float)percents[rule] / 100), share);
    }
}

static void add_defense(Sum *sum, const Node *modifier, float factor)
{
    WordSet types = modifier->modifier.value;
    if (modifier->kind == MODIFIER_resistance && !sum->running) {
        FOR_BITS (type, modifier->modifier.value) {
            if (view_damage_share(sum->estimate->view, sum->bearer->id, type) < 1)
                types &= ~BIT(type);
        }
    }
    scale(&sum->leverage.exposure, factor,
          share_of_types(sum, types) * share_where(sum, modifier->modifier.test, false));
}

static void add_modifier(Sum *sum, const Node *modifier)
{
    const Estimate *estimate = sum->estimate;
    int value = modifier->modifier.value;
    switch (modifier->kind) {
    case MODIFIER_advantage:
        add_edge(sum, modifier, true);
        break;
    case MODIFIER_disadvantage:
        add_edge(sum, modifier, false);
        break;
    case MODIFIER_critical:
    case MODIFIER_succeeds:
        change_rolls(sum, modifier, 1.6F);
        break;
    case MODIFIER_fails:
        change_rolls(sum, modifier, 0);
        break;
    case MODIFIER_bonus:
        add_bonus(sum, modifier);
        break;
    case MODIFIER_attack_ability:
        add_other_ability(sum, modifier);
        break;
    case MODIFIER_weapon_dice:
        if (plans_a_weapon(estimate))
            add_damage_to_hits(sum, modifier, 1);
        break;
    case MODIFIER_ac:
        add_ac(sum, modifier, mean_of(estimate, value));
        break;
    case MODIFIER_base_ac:
    case MODIFIER_least_ac:
        add_ac(sum, modifier, greater(0, mean_of(estimate, value) - sum->bearer->ac));
        break;
    case MODIFIER_speed:
        sum->leverage.mobility *= between(
            1 + mean_of(estimate, value) / (float)max_of(FEET_PER_SQUARE, sum->bearer->speed_feet), 0, 2);
        break;
    case MODIFIER_gains_speed:
        sum->leverage.flies |= (value & BIT(MODE_FLY)) && !sum->bearer->seen.flies;
        break;
    case MODIFIER_resistance:
        add_defense(sum, modifier, 0.5F);
        break;
    case MODIFIER_immunity:
        add_defense(sum, modifier, 0);
        break;
    case MODIFIER_vulnerability:
        add_defense(sum, modifier, 2);
        break;
    case MODIFIER_condition_immunity:
        sum->leverage.offense *= value & sum->bearer->seen.conditions ? WITH_ADVANTAGE : 1;
        break;
    case MODIFIER_str_score:
        sum->leverage.offense *= between(1 + A_POINT * mean_of(estimate, value) / 2, 0.5F, 1.5F);
        break;
    case MODIFIER_rule:
        add_rule(sum, (Rule)value, share_where(sum, modifier->modifier.test, true));
        break;
    default:
        break;
    }
}

static void add_modifiers(Sum *sum, NodeRef modifiers)
{
    FOR_NODES (modifier, content_in(sum->estimate), modifiers)
        add_modifier(sum, modifier);
}

/* A condition is worth what its own modifiers do. Two have more to them: being unseen is a matter of the
 * rules of sight, and one who is Prone gets up before it acts. */
static void add_condition(Sum *sum, Condition condition)
{
    const Content *content = content_in(sum->estimate);
    float offense = sum->leverage.offense;
    add_modifiers(sum, content_feature(content, content->index.conditions[condition])->modifiers);
    if (condition == INVISIBLE) {
        float unseen = sum->opponents->count ? chance_to_need_eyes(sum->opponents->members[0]->seen.type) : 1;
        scale(&sum->leverage.offense, WITH_ADVANTAGE, unseen * sum->by_attacks);
        scale(&sum->leverage.exposure, WITH_DISADVANTAGE, unseen * (1 - sum->harm_by_saves));
    } else if (condition == PRONE) {
        sum->leverage.offense = offense;
        sum->leverage.mobility /= 2;
    }
}

Leverage leverage_of(const Estimate *estimate, WordSet conditions, NodeRef modifiers, bool running)
{
    enum { HELD_OPEN = BIT(PARALYZED) | BIT(STUNNED) | BIT(UNCONSCIOUS) | BIT(RESTRAINED) | BIT(BLINDED) };
    const Content *content = content_in(estimate);
    const Combatant *bearer = estimate->target;
    Sum sum = {.estimate = estimate,
               .bearer = bearer,
               .opponents = opponents_of(estimate->situation, bearer),
               .by_attacks = 1 - 0.75F * bearer->by_magic,
               .harm_by_saves = 0.1F + 0.5F * opponents_of(estimate->situation, bearer)->magic_share,
               .running = running,
               .leverage = {.offense = 1, .exposure = 1, .mobility = 1}};
    WordSet all = conditions;
    FOR_BITS (condition, conditions)
        all |= content_feature(content, content->index.conditions[condition])->included_conditions;
    if (!running)
        all &= ~bearer->seen.conditions;
    FOR_BITS (condition, all)
        add_condition(&sum, (Condition)condition);
    add_modifiers(&sum, modifiers);
    /* Advantage does not add up, however many things give it. */
    sum.leverage.exposure = lesser(sum.leverage.exposure, 2.2F);
    if (!running && (bearer->seen.conditions & HELD_OPEN) && sum.leverage.exposure > 1)
        sum.leverage.exposure = 1 + (sum.leverage.exposure - 1) / 4;
    return sum.leverage;
}

/* Whoever walks up to a foe to hinder it is then the nearest to it. */
static int feet_to_opponent(const Estimate *estimate)
{
    const Combatant *bearer = estimate->target;
    find_contacts(estimate->situation);
    if (estimate->later || estimate->aimed_at != bearer || !bearer->seen.foe)
        return bearer->nearest_feet;
    const Feature *feature = feature_in(estimate);
    return min_of(bearer->nearest_feet, max_of(feature->attack.reach_feet, feature->aiming.range_feet));
}

/* Movement matters to one who has a way to go to its opponent. One in melee needs some to follow it. */
static float offense_by_mobility(const Estimate *estimate, Leverage leverage, float turns)
{
    const Combatant *bearer = estimate->target;
    if (leverage.mobility == 1 || turns <= 0 || !bearer->speed_feet)
        return 1;
    float needs_feet = fights_in_melee(bearer) ? 1 - bearer->ranged / bearer->threat : 0.15F;
    float gap = (float)(feet_to_opponent(estimate) - fighting_feet(bearer)) / (float)bearer->speed_feet;
    float lost = 0.05F * (1 - lesser(leverage.mobility, 1.3F));
    if (gap > 0) {
        /* It attacks in the turn in which it arrives, and Dashes in those before. */
        float before = greater(0, (gap - 0.7F) / 2);
        float after = leverage.mobility > 0 ? greater(0, (gap / leverage.mobility - 0.7F) / 2) : turns;
        lost += (lesser(after, turns) - lesser(before, turns)) / greater(1, turns);
    }
    return between(1 - lost * needs_feet, 0, 2);
}

/* We would turn on a foe that is easier to hit, until it falls. */
static float worth_of_foe_exposure(const Estimate *estimate, float exposure, float rounds)
{
    const Situation *situation = estimate->situation;
    const Combatant *foe = estimate->target;
    float incoming = situation->friends.threat * (exposure > 1 ? situation->weights->exposure : 0.4F);
    float left = greater(0, foe->hp - estimate->dealt);
    float dealt = lesser(left, incoming * exposure * rounds);
    return exposure > 0 ? dealt * (1 - 1 / exposure) * foe->hp_worth : -incoming * rounds * foe->hp_worth;
}

static float worth_of_friend_exposure(const Estimate *estimate, float exposure, float rounds)
{
    Situation *situation = estimate->situation;
    const Combatant *friend = estimate->target;
    find_contacts(situation);
    float incoming = lesser(friend->incoming * rounds, 1.5F * friend->hp);
    return situation->weights->protection * (price_of_wounds(situation, friend, incoming) -
                                             price_of_wounds(situation, friend, incoming * exposure));
}

/* Of their threat, what could neither fly nor shoot after one who took to the air. */
static float share_bound_to_the_ground(const Force *force)
{
    float bound = 0, all = 0;
    for (int i = 0; i < force->count; i++) {
        const Combatant *who = force->members[i];
        bound += who->seen.flies ? 0 : who->threat - who->ranged;
        all += who->threat;
    }
    return all > 0 ? bound / all : 0;
}

/* Holding foes back wins nothing by itself, so it turns to damage in a fight that drags on, and in one that a
 * round of damage would end. */
static float weight_of_control(const Estimate *estimate)
{
    enum { LAST_BRISK_ROUND = 4 };
    int late = max_of(0, view_round(estimate->view) - LAST_BRISK_ROUND);
    const Situation *situation = estimate->situation;
    float rounds_to_win = situation->foes.hp / situation->friends.threat;
    return situation->weights->control *
           lesser(greater(0.45F, 1 - 0.15F * (float)late), greater(0.15F, rounds_to_win));
}

float worth_of_leverage(const Estimate *estimate, Leverage leverage, Duration duration)
{
    const Combatant *bearer = estimate->target;
    const Weights *weights = estimate->situation->weights;
    enum { HEADROOM_SQUARES = 4 };
    bool keeps_its_distance =
        !fights_in_melee(bearer) && (bearer->by_magic > 0.5F || 4 * bearer->melee < 3 * bearer->ranged);
    if (leverage.flies && keeps_its_distance && view_board(estimate->view)->ceiling > HEADROOM_SQUARES)
        leverage.exposure *= 1 - 0.8F * share_bound_to_the_ground(opponents_of(estimate->situation, bearer));
    float offense = leverage.offense * offense_by_mobility(estimate, leverage, duration.turns);
    float gained = (offense - 1) * duration.turns * bearer->turn_worth;
    if (leverage.mobility <= 0 && bearer->seen.flies && bearer->seen.box.z > 0 && !estimate->later)
        gained -= bearer->turn_worth / 2; /* It falls. */
    bool exposed = leverage.exposure != 1 && duration.rounds > 0 && !leverage.is_away;
    if (bearer->seen.foe)
        return -gained * weight_of_control(estimate) +
               (exposed ? worth_of_foe_exposure(estimate, leverage.exposure, duration.rounds) : 0);
    if (is_cowering(estimate->situation, bearer))
        gained = 0;
    gained = lesser(gained, estimate->situation->foes.hp * estimate->situation->exchange / 2);
    float worth = gained * weights->boost +
                  (exposed ? worth_of_friend_exposure(estimate, leverage.exposure, duration.rounds) : 0);
    return worth < 0 && is_inflicted_on_a_friend(estimate) ? worth * weights->friendly_fire : worth;
}

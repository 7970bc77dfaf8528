#include "rules/rules.h"

enum {
    ATTACK_KINDS = BIT(MODIFIER_advantage) | BIT(MODIFIER_disadvantage) | BIT(MODIFIER_fails) |
                   BIT(MODIFIER_critical) | BIT(MODIFIER_critical_from)
};

static bool in_close_combat(const Fight *fight, CreatureId attacker, CreatureId knower)
{
    FOR_CREATURES (id, fight->world) {
        if (are_enemies(fight, id, attacker) && feet_apart(fight, id, attacker) <= FEET_PER_SQUARE &&
            is_able(creature(fight, id)) && knows_of(fight, knower, id) && can_see(fight, id, attacker))
            return true;
    }
    return false;
}

/* The house rule: an able ally touches the opposite side or corner of the target's space. */
static bool is_flanking(const Fight *fight, CreatureId attacker, CreatureId target)
{
    Box box = creature(fight, target)->box;
    Point own = box_offset(box, creature(fight, attacker)->box);
    FOR_CREATURES (id, fight->world) {
        if (longest_axis(own) == 1 && !are_enemies(fight, id, attacker) && is_able(creature(fight, id)) &&
            same_point(point_plus(own, box_offset(box, creature(fight, id)->box)), (Point){0}) &&
            can_see(fight, attacker, target) && can_see(fight, id, target))
            return true;
    }
    return false;
}

static bool deals_piercing(const Fight *fight, const Feature *attack)
{
    return attack->damage && node_at(fight, attack->damage)->part.type == DAMAGE_PIERCING;
}

static int circumstances(const Fight *fight, const Scene *scene, int feet, bool melee)
{
    enum { ADVANTAGE = BIT(MODIFIER_advantage), DISADVANTAGE = BIT(MODIFIER_disadvantage) };
    const Feature *attack = feature_at(fight, scene->feature);
    CreatureId attacker = scene->self, target = scene->target;
    int kinds = 0;
    if (!target || !can_see(fight, attacker, target))
        kinds |= DISADVANTAGE;
    if (target && !can_see(fight, target, attacker))
        kinds |= ADVANTAGE;
    if (!melee &&
        ((attack->attack && feet > attack->range) || in_close_combat(fight, attacker, scene->knower)))
        kinds |= DISADVANTAGE;
    if (target && ((attack->advantage && holds(fight, scene, attack->advantage)) ||
                   (melee && fight->settings.flanking && is_flanking(fight, attacker, target))))
        kinds |= ADVANTAGE;
    if (attack->attack && !attack->not_a_weapon && !attack->magical && is_underwater(fight, attacker)) {
        if (!melee)
            kinds |= feet > attack->range ? BIT(MODIFIER_fails) : DISADVANTAGE;
        else if (!block_of(fight, attacker)->speeds[MODE_SWIM] && !deals_piercing(fight, attack))
            kinds |= DISADVANTAGE;
    }
    return kinds;
}

static AttackOdds assess(const Fight *fight, const Scene *scene, NodeRef to_hit, Box aimed_at)
{
    const Feature *attack = feature_at(fight, scene->feature);
    int feet = feet_between(fight, scene->origin, aimed_at);
    bool melee = attack->reach && feet <= attack->reach;
    scene->now->melee = melee;
    scene->now->ranged = !melee;
    Modifiers found = {.kinds = scene->self ? circumstances(fight, scene, feet, melee) : 0};
    gather(
        fight,
        &(Query){scene->self, scene->target, scene->knower, ATTACK_KINDS, BIT(ROLL_ATTACK), scene->now, NULL},
        &found);
    int critical_from = found.critical_from ? found.critical_from : 20;
    gather(fight,
           &(Query){scene->target, scene->self, scene->knower, ATTACK_KINDS, BIT(ROLL_ATTACKED), scene->now,
                    NULL},
           &found);
    return (AttackOdds){
        fray_edge_of(found.kinds & BIT(MODIFIER_advantage), found.kinds & BIT(MODIFIER_disadvantage)),
        to_hit == ALWAYS_HITS ? 0 : fixed_amount(fight, scene, to_hit),
        critical_from,
        scene->target ? cover_from(fight, scene->origin, scene->target) : COVER_NONE,
        melee,
        found.kinds & BIT(MODIFIER_fails),
        found.kinds & BIT(MODIFIER_critical)};
}

static Scene attack_scene(const Fight *fight, CreatureId attacker, FeatureRef with, CreatureId target,
                          Occasion *now)
{
    *now = (Occasion){.feature = with};
    return (Scene){.self = attacker,
                   .target = target,
                   .source = attacker,
                   .feature = with,
                   .now = now,
                   .origin = creature(fight, attacker)->box};
}

AttackOdds assess_attack(const Fight *fight, CreatureId attacker, FeatureRef with, CreatureId target,
                         CreatureId knower)
{
    Occasion now;
    Scene scene = attack_scene(fight, attacker, with, target, &now);
    scene.knower = knower;
    return assess(fight, &scene, feature_at(fight, with)->to_hit, creature(fight, target)->box);
}

/* Rolls to hit, and leaves the outcome in the scene's occasion. */
static void roll_to_hit(Fight *fight, const Scene *scene, NodeRef to_hit, Box aimed_at)
{
    Occasion *now = scene->now;
    AttackOdds odds = assess(fight, scene, to_hit, aimed_at);
    Modifiers found = {.bonus = odds.modifier};
    uint16_t faces[2] = {0};
    bool rolled = to_hit != ALWAYS_HITS && !odds.misses;
    now->ac = creature(fight, scene->target)->stats.ac + cover_bonus(odds.cover);
    fray_attack_result result = {now->ac + MAX_HP, !odds.misses, false};
    if (rolled) {
        int face = roll_d20(fight, odds.edge, faces);
        gather(
            fight,
            &(Query){scene->self, scene->target, NOBODY, BIT(MODIFIER_bonus), BIT(ROLL_ATTACK), now, fight},
            &found);
        gather(
            fight,
            &(Query){scene->target, scene->self, NOBODY, BIT(MODIFIER_bonus), BIT(ROLL_ATTACKED), now, fight},
            &found);
        result = fray_attack_roll(face, found.bonus, now->ac, odds.critical_from);
    }
    now->missed = !result.hit || !scene->target;
    now->advantage = rolled && odds.edge == FRAY_ADVANTAGE;
    now->critical = !now->missed && (result.critical || (rolled && odds.always_critical));
    now->margin = result.critical ? MAX_HP : result.total - now->ac;
    NOTE(fight, attack_roll, .who = scene->self, .other = scene->target, .with = scene->feature,
         .faces = {faces, rolled * (odds.edge == FRAY_STRAIGHT ? 1 : 2)},
         .d20 = {.edge = (int32_t)odds.edge,
                 .bonus = found.bonus,
                 .total = rolled ? result.total : 0,
                 .against = now->ac,
                 .cover = (int32_t)odds.cover,
                 .outcome = now->missed     ? OUTCOME_MISS
                            : now->critical ? OUTCOME_CRITICAL
                                            : OUTCOME_HIT});
}

typedef struct {
    NodeRef to_hit, damage, on_hit, on_miss;
} AttackParts;

static void resolve_attack(Fight *fight, Scene *scene, AttackParts parts, Box aimed_at)
{
    CreatureId attacker = scene->self, target = scene->target;
    Occasion *now = scene->now;
    Harm pending, dealt;
    pending.types = dealt.types = 0;
    scene->pending = &pending;
    scene->dealt = &dealt;

    roll_to_hit(fight, scene, parts.to_hit, aimed_at);
    if (creature(fight, attacker)->hidden)
        reveal(fight, attacker, NOBODY);
    if (!now->missed && creature(fight, target)->hidden)
        reveal(fight, target, attacker);
    if (!now->missed)
        fire(fight, WHEN_HIT, target, attacker, now);
    if (now->missed) {
        run_steps(fight, scene, parts.on_miss);
    } else if (is_present(creature(fight, target))) {
        scene->hit = true;
        add_damage(fight, scene, parts.damage);
        run_steps(fight, scene, parts.on_hit);
    }
    deal_pending(fight, scene);
    if (!now->missed)
        fire(fight, WHEN_HITS, attacker, target, now);
    fire(fight, WHEN_ATTACKED, target, attacker, now);
    fire(fight, WHEN_ATTACKS, attacker, target, now);
    scene->pending = scene->dealt = NULL;
    settle(fight);
}

static CreatureId occupant_of(const Fight *fight, Point square, CreatureId attacker)
{
    FOR_CREATURES (id, fight->world) {
        if (id != attacker && is_present(creature(fight, id)) &&
            boxes_overlap(creature(fight, id)->box, box_at(square, 1)) &&
            !has_rule_from(fight, attacker, RULE_CANNOT_HARM_SOURCE, id))
            return id;
    }
    return NOBODY;
}

void make_attack(Fight *fight, const Command *command)
{
    const Feature *attack = feature_at(fight, command->with);
    CreatureId target =
        command->target ? command->target : occupant_of(fight, command->point.at, command->actor);
    Occasion now;
    Scene scene = attack_scene(fight, command->actor, command->with, target, &now);
    scene.command = command;
    resolve_attack(fight, &scene,
                   (AttackParts){attack->to_hit, attack->damage, attack->on_hit, attack->on_miss},
                   target ? creature(fight, target)->box : box_at(command->point.at, 1));
    if (attack->steps)
        run_scene(fight, scene, attack->steps);
}

void run_attack_roll(Fight *fight, Scene *scene, const Node *step)
{
    Occasion now;
    Scene attack = attack_scene(fight, scene->source, scene->feature, scene->target, &now);
    attack.origin = scene->origin;
    resolve_attack(fight, &attack, (AttackParts){step->test.dc, step->test.damage, step->test.success, 0},
                   creature(fight, scene->target)->box);
}

void run_raise_ac(Fight *fight, Scene *scene, const Node *step)
{
    Occasion *now = scene->now;
    int bonus = roll_amount(fight, scene, step->value, false, 0);
    now->ac += bonus;
    now->margin -= bonus;
    if ((now->melee || now->ranged) && !now->missed && now->margin < 0) {
        now->missed = true;
        now->critical = false;
        NOTE(fight, deflects, .who = scene->self, .with = scene->feature, .value = now->ac);
    }
}

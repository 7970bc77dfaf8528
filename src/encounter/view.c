#include "encounter/view.h"

#include "rules/actions.h"

enum { GUESSED_AC = 14, GUESSED_SAVE = 2, GUESSED_HP_PER_SQUARE = 25 };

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
    int side = view_self(view)->side;
    while (++id < creature_end(view->fight->world)) {
        const Creature *other = creature(view->fight, id);
        if (other->side != side && is_fighting(other) && !other->hidden)
            return id;
    }
    return NOBODY;
}

/* The stat block, if the viewer may read it. */
static const Block *known_block(const View *view, CreatureId id)
{
    bool known = view->fight->settings.knows_stat_blocks || !are_enemies(view->fight, view->self, id);
    return known ? block_of(view->fight, id) : NULL;
}

static int estimate_hp(const Creature *foe, const Block *block)
{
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
                         is_fighting(other), other->status,
                         other->conditions,  other->hp,
                         other->stats.ac};
    if (sighting.foe) {
        const Block *block = known_block(view, id);
        sighting.hp = estimate_hp(other, block);
        sighting.ac = block ? block->ac : GUESSED_AC;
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

static int chance_with_edge(int faces, fray_edge edge)
{
    int chance = 5 * faces, twice = chance * chance / 100;
    return edge == FRAY_ADVANTAGE ? 2 * chance - twice : edge == FRAY_DISADVANTAGE ? twice : chance;
}

Forecast view_forecast_attack(const View *view, FeatureRef with, CreatureId target, bool from_here)
{
    enum { EASY_PREY = BIT(PRONE) | BIT(RESTRAINED) | BIT(PARALYZED) | BIT(STUNNED) | BIT(BLINDED) };
    const Feature *attack = feature_at(view->fight, with);
    Sighting sighting = view_sighting(view, target);
    if (attack->to_hit == ALWAYS_HITS)
        return (Forecast){.hit = 100, .melee = attack->reach};
    AttackOdds odds = {.critical_from = 20, .melee = attack->reach};
    if (from_here) {
        odds = assess_attack(view->fight, view->self, with, target, view->self);
    } else {
        odds.modifier = view_mean(view, attack->to_hit) / 100;
        odds.edge = fray_edge_of(odds.melee && (sighting.conditions & EASY_PREY), false);
    }
    int critical_faces = 21 - odds.critical_from;
    int faces = clamp(21 - (sighting.ac + cover_bonus(odds.cover) - odds.modifier), critical_faces, 19);
    int hit = odds.misses ? 0 : chance_with_edge(faces, odds.edge);
    return (Forecast){hit,
                      odds.always_critical || odds.misses ? hit : chance_with_edge(critical_faces, odds.edge),
                      odds.edge == FRAY_ADVANTAGE, odds.melee};
}

int view_chance_to_fail(const View *view, CreatureId target, int abilities, int dc)
{
    enum { HELPLESS = BIT(PARALYZED) | BIT(STUNNED) | BIT(UNCONSCIOUS) | BIT(PETRIFIED) };
    const Block *block = known_block(view, target);
    if (!(abilities & ~(BIT(STR) | BIT(DEX))) && (creature(view->fight, target)->conditions & HELPLESS))
        return 100;
    int modifier = block ? -MAX_HP : GUESSED_SAVE;
    FOR_BITS (ability, block ? abilities : 0)
        modifier = max_of(modifier, block_save(block, ability));
    return 5 * clamp(dc - modifier - 1, 0, 20);
}

int view_damage_share(const View *view, CreatureId target, int type)
{
    const Creature *other = creature(view->fight, target);
    const Block *block = known_block(view, target);
    Defenses known = {other->seen_resistant, other->seen_vulnerable, other->seen_immune};
    if (block)
        known = (Defenses){known.resistant | block->resistances, known.vulnerable | block->vulnerabilities,
                           known.immune | block->damage_immunities};
    return fray_damage_after_defenses(100, defense_bits(known, type));
}

static Scene imagined_scene(const View *view, FeatureRef with, CreatureId target, Occasion *now)
{
    *now = (Occasion){.feature = with};
    return (Scene){.self = view->self,
                   .target = target,
                   .source = view->self,
                   .knower = view->self,
                   .feature = with,
                   .now = now};
}

int view_mean(const View *view, NodeRef ref)
{
    const Amount *amount = &node_at(view->fight, ref)->amount;
    if (!amount->of)
        return amount->mean;
    Occasion now;
    Scene scene = imagined_scene(view, 0, view->self, &now);
    return mean_amount(view->fight, &scene, ref);
}

bool view_holds(const View *view, FeatureRef with, CreatureId target, const Forecast *attack,
                NodeRef predicates)
{
    Occasion now;
    Scene scene = imagined_scene(view, with, target, &now);
    if (attack) {
        now.advantage = attack->advantage;
        now.melee = attack->melee;
        now.ranged = !attack->melee;
    }
    return holds(view->fight, &scene, predicates);
}

bool view_area_takes(const View *view, const Command *command, NodeRef area, NodeRef test, CreatureId target)
{
    Occasion now;
    Scene scene = imagined_scene(view, command->with, target, &now);
    Region region = place_area(view->fight, view->self, area, feature_at(view->fight, command->with)->range,
                               command->point);
    return area_takes(view->fight, &scene, &region, test, target);
}

bool view_is_under(const View *view, CreatureId target, const Node *step)
{
    FOR_EFFECTS (effect, view->fight->world) {
        if (node_at(view->fight, effect->node) == step &&
            (is_zone(effect) ? effect->source == view->self : effect->bearer == target))
            return true;
    }
    return false;
}

bool view_is_engaged(const View *view)
{
    FOR_FOES (id, view) {
        const Block *block = known_block(view, id);
        if (view_feet_to(view, id) <= (block ? block->reach : FEET_PER_SQUARE) &&
            can_react(creature(view->fight, id)))
            return !has_rule(view_self(view), RULE_NEVER_PROVOKES);
    }
    return false;
}

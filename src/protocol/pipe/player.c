#include "protocol/pipe/player.h"

#include <stdlib.h>

#include "engine/content/describe.h"
#include "engine/content/node_lists.h"
#include "engine/rules/actions/aim.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/combat/attack.h"
#include "engine/rules/combat/saves_and_checks.h"
#include "engine/rules/senses/senses.h"
#include "engine/view/knowledge.h"
#include "engine/view/view.h"

/* The other feature whose uses this one spends, or 0. */
static FeatureRef pool_of(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref), *parent = parent_feature(feature);
    if (feature->limits.pool)
        return pool_named(fight, who, feature->limits.pool, 0);
    if (parent != feature && !parent->steps && is_limited(parent))
        return ref - feature->spell.parent_distance;
    return 0;
}

static json_t *own_feature_json(const fray_encounter *encounter, CreatureId who, FeatureRef ref)
{
    const Fight *fight = &encounter->fight;
    const Feature *feature = feature_at(fight, ref);
    json_t *json = json_pack("{so sb}", "name", text_json(fight->content, feature->name), "for_foes",
                             feature->derived.for_foes && !feature->derived.for_allies);
    if (feature->kind == KIND_SPELL)
        put(&json, "level", json_integer(feature->spell.level));
    if (feature->limits.uses) {
        put(&json, "uses", json_integer(feature->limits.uses));
        put(&json, "left", json_integer(uses_left(fight, who, ref)));
    }
    if (feature->limits.recharge) {
        const SpentUses *spent = find_spent_uses(fight->world, who, ref);
        put(&json, "recharging", json_boolean(spent && spent->recharging));
    }
    FeatureRef pool = pool_of(fight, who, ref);
    if (pool)
        put(&json, "pool", json_string(feature_id(fight->content, pool)));
    return json;
}

json_t *sheet_json(const fray_encounter *encounter, CreatureId actor)
{
    const Fight *fight = &encounter->fight;
    json_t *features = json_object();
    FOR_OWN (ref, fight, actor) {
        const Feature *feature = feature_at(fight, ref);
        const char *id = feature_id(fight->content, ref);
        /* A spell is there once for each way to cast it, and the way that can run out is the one to show. */
        if (feature->options.index == 0 && (!json_object_get(features, id) || is_limited(feature)))
            put(&features, id, own_feature_json(encounter, actor, ref));
    }
    Writer out = {0};
    describe_block(&out, fight->content, block_of(fight, actor));
    char *description = writer_finish(&out);
    json_t *sheet = json_pack("{ss so}", "description", description, "features", features);
    free(description);
    return sheet;
}

/* The place of a foe that is only heard is learned when it first takes a turn. */
static bool has_known_place(const Fight *fight, Viewer viewer, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (!is_present(who) || who->controlled || block_of(fight, id)->object)
        return false;
    Acquaintance how = knowledge_of(fight, viewer, id).how;
    return how >= KNOWN_SEEN || (how == KNOWN_HEARD && who->turns > 0);
}

static bool goes_before(const World *world, CreatureId a, CreatureId b)
{
    const Creature *first = &world->creatures[a], *second = &world->creatures[b];
    if (a == world->turn || b == world->turn)
        return a == world->turn;
    if (first->due != second->due)
        return first->due < second->due;
    return first->rank < second->rank;
}

json_t *order_json(const fray_encounter *encounter, CreatureId actor)
{
    const Fight *fight = &encounter->fight;
    Viewer viewer = viewer_at_table(fight->world, actor);
    CreatureList order = {0};
    FOR_CREATURES (id, fight->world) {
        if (!has_known_place(fight, viewer, id))
            continue;
        int place = order.count++;
        for (; place > 0 && goes_before(fight->world, id, order.ids[place - 1]); place--)
            order.ids[place] = order.ids[place - 1];
        order.ids[place] = id;
    }
    json_t *ids = json_array();
    FOR_LISTED (id, &order)
        push(&ids, creature_json(&encounter->name_table, id));
    return ids;
}

static void keep_first_spell_attack(void *found, const Node *step)
{
    const Node **first = found;
    if (!*first && step->kind == STEP_spell_attack)
        *first = step;
}

/* NOBODY unless all that the command names is one creature. */
static CreatureId only_target(const Command *command)
{
    if (!command->target_count)
        return command->target;
    for (int i = 1; i < command->target_count; i++) {
        if (command->targets[i] != command->targets[0])
            return NOBODY;
    }
    return command->targets[0];
}

static double chance_to_hit(const AttackOdds *odds, int ac)
{
    if (odds->misses)
        return 0;
    int hits = 0;
    for (int first = 1; first <= D20; first++) {
        for (int second = 1; second <= D20; second++) {
            int face = fray_d20_kept(odds->edge, first, second);
            hits += fray_attack_roll(face, odds->modifier, ac + cover_bonus(odds->cover), odds->critical_from)
                        .hit;
        }
    }
    return (double)hits / (D20 * D20);
}

json_t *attack_odds_json(const fray_encounter *encounter, const Command *command, int supposed_ac)
{
    const Fight *fight = &encounter->fight;
    const Feature *feature = feature_at(fight, command->with);
    CreatureId target = only_target(command);
    const Node *step = NULL;
    if (!feature->attack.kind)
        visit_steps(fight->content, feature->steps, keep_first_spell_attack, (void *)&step);
    NodeRef to_hit = step ? step->test.dc : feature->attack.to_hit;
    /* The odds against an unseen foe would tell how it stands now. */
    if ((!feature->attack.kind && !step) || to_hit == ALWAYS_HITS || !target ||
        !can_see(fight, command->actor, target))
        return json_null();

    MomentDetails now;
    Casting casting;
    Scope scope = foreseen_scope(fight, command, &now, &casting);
    scope.target = target;
    AttackOdds odds = assess_attack(fight, scope, to_hit, step && step->test.with == ATTACK_MELEE);

    /* A charmed creature's view has its captors as allies, but its player is not told their AC. */
    View view = {fight, command->actor};
    bool is_ally =
        knowledge_of(fight, viewer_at_table(fight->world, command->actor), target).how == KNOWN_FULLY;
    bool knows_ac = is_ally || fight->settings.knows_stat_blocks;
    if (!is_ally && view_ally(&view, target))
        return json_null();
    int ac = is_ally ? creature(fight, target)->stats.ac : view_guess_ac(&view, target);
    if (!knows_ac && supposed_ac)
        ac = supposed_ac;
    return json_pack("{si so so si sb sf}", "bonus", odds.modifier, "edge",
                     word_json(&edge_words, (int)odds.edge), "cover",
                     word_json(&cover_words, (int)odds.cover), "ac", ac, "guessed", !knows_ac, "chance",
                     chance_to_hit(&odds, ac));
}

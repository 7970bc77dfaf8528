/* Walks the content by the tables of its keys, so that a new key is followed with no change here. */
#include "odds/stalemate/powers.h"

#include <string.h>

#include "engine/content/schema.h"

/* Features wait in a list, since a chain of summons may be longer than the stack is deep. */
typedef struct {
    const Content *content;
    Powers powers;
    bool *features_seen;
    LIST_OF(FeatureRef) waiting;
    bool unprompted; /* what is being walked can happen with no foe at hand */
    bool failed;
} Walk;

static void walk_keys(Walk *walk, const void *owner, const Key *keys);

static void reach_features(Walk *walk, FeatureRef first, int count)
{
    for (FeatureRef ref = first; ref < first + count; ref++) {
        if (walk->features_seen[ref])
            continue;
        walk->features_seen[ref] = true;
        if (!list_add(&walk->waiting, ref))
            walk->failed = true;
    }
}

static void reach_block(Walk *walk, BlockRef ref)
{
    const Block *block = content_block(walk->content, ref);
    if (block->size > SIZE_MEDIUM)
        walk->powers.may_be_large = true;
    reach_features(walk, block->first_feature, block->feature_count);
}

static void reach_forms(Walk *walk, const FormFilter *filter)
{
    for (BlockRef ref = 1; ref < walk->content->block_count; ref++) {
        const Block *block = content_block(walk->content, ref);
        bool type_fits = !filter->types || (filter->types & BIT(block->type));
        if (type_fits && (!filter->names || names_include(walk->content, filter->names, block->key)))
            reach_block(walk, ref);
    }
}

static void walk_amounts(Walk *walk, NodeRef amounts)
{
    FOR_NODES (node, walk->content, amounts) {
        if ((node->amount.of | node->amount.less) & BIT(OF_ROUND))
            walk->powers.reads_the_round = true;
        walk_keys(walk, node, amount_form.keys);
    }
}

/* An effect keeps the round that it began in as its count, to tell later rounds from that one. Neither
 * keeping it nor comparing with it tells one late round from another. */
static bool is_about_a_count(const Walk *walk, const Key *key, NodeRef amounts)
{
    FOR_NODES (node, walk->content, amounts) {
        if (node->amount.of & BIT(OF_COUNT))
            return true;
    }
    return strcmp(key->name, "count") == 0;
}

static bool may_end_a_creature(StepKind kind)
{
    switch (kind) {
    case STEP_lose_hp:
    case STEP_lower_max_hp:
    case STEP_drop:
    case STEP_kill:
    case STEP_destroy:
    case STEP_exhaust:
    case STEP_leave:
    case STEP_condition:
    case STEP_compel:
    case STEP_use:
    case STEP_rise:
    case STEP_summon:
    case STEP_run:
        return true;
    default:
        return false;
    }
}

static void walk_steps(Walk *walk, NodeRef steps)
{
    FOR_NODES (step, walk->content, steps) {
        if (walk->unprompted && may_end_a_creature((StepKind)step->kind))
            walk->powers.harms_unprompted = true;
        walk_keys(walk, step, step_family.forms[step->kind].keys);
    }
}

static bool is_a_way_through_walls(Rule rule)
{
    return rule == RULE_PASSES_THROUGH || rule == RULE_ETHEREAL || rule == RULE_BURROWS_ROCK ||
           rule == RULE_FITS_ANY_GAP;
}

static void walk_modifiers(Walk *walk, NodeRef modifiers)
{
    FOR_NODES (node, walk->content, modifiers) {
        if (node->kind == MODIFIER_rule && is_a_way_through_walls((Rule)node->modifier.value))
            walk->powers.crosses_walls = true;
        if (node->kind == MODIFIER_size)
            walk->powers.may_be_large = true;
        walk_keys(walk, node, modifier_family.forms[node->kind].keys);
    }
}

static bool comes_with_no_foe(MomentSet moments)
{
    static const Moment quiet[] = {
        WHEN_START,           WHEN_TURN_START, WHEN_TURN_END, WHEN_SOURCE_TURN_START,
        WHEN_SOURCE_TURN_END, WHEN_STEPS,      WHEN_ENTERS,   WHEN_MOVED};
    for (int i = 0; i < COUNT_OF(quiet); i++) {
        if (moments & BIT64(quiet[i]))
            return true;
    }
    return false;
}

static void walk_triggers(Walk *walk, NodeRef triggers)
{
    bool unprompted = walk->unprompted;
    FOR_NODES (node, walk->content, triggers) {
        walk->unprompted = unprompted && comes_with_no_foe(node->trigger.moments);
        walk_keys(walk, node, trigger_form.keys);
    }
    walk->unprompted = unprompted;
}

static void walk_key(Walk *walk, const Key *key, const void *field)
{
    const Content *content = walk->content;
    const int32_t *ref = field; /* It is read only for the types of key that hold a reference. */
    switch (key->type) {
    case KEY_STEPS:
    case KEY_ZONE:
        walk_steps(walk, *ref);
        break;
    case KEY_STEP_ROWS:
        FOR_NODES (row, content, *ref)
            walk_steps(walk, row->row.value);
        break;
    case KEY_AMOUNT_ROWS:
        FOR_NODES (row, content, *ref)
            walk_amounts(walk, row->row.value);
        break;
    case KEY_AMOUNT:
    case KEY_FIXED_AMOUNT:
    case KEY_AMOUNT_PAIR:
    case KEY_TO_HIT:
        if (*ref != ALWAYS_HITS && !is_about_a_count(walk, key, *ref))
            walk_amounts(walk, *ref);
        break;
    case KEY_DAMAGE:
        if (*ref && walk->unprompted)
            walk->powers.harms_unprompted = true;
        FOR_NODES (part, content, *ref)
            walk_amounts(walk, part->part.amount);
        break;
    case KEY_PREDICATE:
    case KEY_ALTERNATIVES:
        FOR_NODES (node, content, *ref)
            walk_keys(walk, node, predicate_family.forms[node->kind].keys);
        break;
    case KEY_MODIFIERS:
        walk_modifiers(walk, *ref);
        break;
    case KEY_TRIGGERS:
        walk_triggers(walk, *ref);
        break;
    case KEY_SHARED:
        reach_features(walk, *ref, 1);
        break;
    case KEY_FEATURES:
        reach_features(walk, ((const FeatureRange *)field)->first, ((const FeatureRange *)field)->count);
        break;
    case KEY_BLOCK:
        if (*ref)
            reach_block(walk, find_block_by_key(content, content_node(content, *ref)->name.key));
        break;
    default:
        break;
    }
}

static void walk_keys(Walk *walk, const void *owner, const Key *keys)
{
    for (const Key *key = keys; key->name; key++)
        walk_key(walk, key, (const char *)owner + key->offset);
}

/* What a member's traits, the map and spells cast beforehand do, whether or not anyone chooses it. */
static void walk_what_is_not_chosen(Walk *walk, const fray_scenario *scenario)
{
    const Content *content = walk->content;
    walk->unprompted = true;
    for (int i = 0; i < scenario->members.count; i++) {
        FOR_FEATURES (ref, content_block(content, scenario->members.items[i].block)) {
            walk_triggers(walk, content_feature(content, ref)->triggers);
            walk_steps(walk, content_feature(content, ref)->aura);
        }
    }
    for (int i = 0; i < scenario->fixtures.count; i++) {
        NodeRef zone = scenario->fixtures.items[i].node;
        if (zone)
            walk_keys(walk, content_node(content, zone), step_family.forms[STEP_zone].keys);
    }
    for (const Command *cast = scenario->precasts.items; cast && cast->actor; cast++)
        walk_steps(walk, content_feature(content, cast->with)->steps);
    walk->unprompted = false;
}

bool find_powers(const fray_scenario *scenario, Powers *powers)
{
    const Content *content = content_of(scenario);
    Walk walk = {.content = content,
                 .features_seen = allocate_zeroed((size_t)content->feature_count, sizeof(bool))};
    if (!walk.features_seen)
        return false;
    walk_what_is_not_chosen(&walk, scenario);
    for (int i = 0; i < scenario->members.count; i++)
        reach_block(&walk, scenario->members.items[i].block);
    while (walk.waiting.count) {
        const Feature *feature = content_feature(content, walk.waiting.items[--walk.waiting.count]);
        if (feature->aiming.unseen)
            walk.powers.crosses_walls = true;
        if (feature->aiming.form)
            reach_forms(&walk, &content_node(content, feature->aiming.form)->form);
        walk_keys(&walk, feature, feature_keys);
    }
    *powers = walk.powers;
    deallocate(walk.features_seen);
    deallocate(walk.waiting.items);
    return !walk.failed;
}

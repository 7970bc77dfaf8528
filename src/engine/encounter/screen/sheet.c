/* What a player keeps track of: a sheet with its features, resources and effects. */
#include "engine/base/sized.h"
#include "engine/content/describe.h"
#include "engine/encounter/screen/screen.h"
#include "engine/rules/actions/costs.h"
#include "engine/rules/actions/lent_features.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/combat/abilities.h"
#include "engine/view/knowledge.h"

const char *id_if_known(const fray_world *world, CreatureId id)
{
    const World *whole = world->name_table.world;
    bool is_known = id && (!world->viewer || is_known_to(whole, viewer_at_table(whole, world->viewer), id));
    return is_known ? creature_id(&world->name_table, id) : NULL;
}

/* NOBODY unless the viewer may read its sheet. A log's world has no stat blocks. */
static CreatureId owner_of_sheet(const fray_world *world, const char *id)
{
    if (!world || !id || !world->fight)
        return NOBODY;
    CreatureId who = find_creature(&world->name_table, id);
    if (!who || !world->viewer)
        return who;
    Viewer viewer = viewer_at_table(world->fight->world, world->viewer);
    return knowledge_of(world->fight, viewer, who).how == KNOWN_FULLY ? who : NOBODY;
}

static const char *name_of(const Fight *fight, FeatureRef ref)
{
    return ref ? text_of(fight->content, feature_at(fight, ref)->name) : NULL;
}

bool fray_world_sheet(const fray_world *world, const char *id, fray_sheet *sheet)
{
    CreatureId owner = owner_of_sheet(world, id);
    if (!owner || !sheet)
        return false;
    const Fight *fight = world->fight;
    const Creature *who = creature(fight, owner);
    fray_sheet told = {.creature_size = size_words.words[who->size],
                       .type = type_words.words[who->derived.type],
                       .level = max_of(0, true_block_of(fight, owner)->level),
                       .xp = max_of(0, block_xp(true_block_of(fight, owner))),
                       .exhaustion = who->exhaustion,
                       .successes = who->successes,
                       .failures = who->failures,
                       .concentrating = name_of(fight, who->concentrating),
                       .has_action = check_payable(fight, owner, COST_ACTION) == ACCEPTED,
                       .has_bonus_action = check_payable(fight, owner, COST_BONUS) == ACCEPTED,
                       .has_reaction = check_payable(fight, owner, COST_REACTION) == ACCEPTED};
    for (int ability = 0; ability < ABILITIES; ability++) {
        told.abilities[ability] = score_of(fight, owner, ability);
        told.saves[ability] = save_of(fight, owner, ability);
    }
    return fill_sized(sheet, &told, sizeof told);
}

char *fray_world_describe(const fray_world *world, const char *id)
{
    CreatureId owner = owner_of_sheet(world, id);
    if (!owner)
        return NULL;
    Writer out = {0};
    describe_block(&out, world->fight->content, block_of(world->fight, owner));
    return writer_finish(&out);
}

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

FeatureRef resource_behind(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    if (feature->limits.uses || feature->gear.ammunition)
        return ref - feature->options.index;
    FeatureRef pool = pool_of(fight, who, ref);
    return pool && feature_at(fight, pool)->limits.uses ? pool : 0;
}

/* A spell is there once for each way to cast it, and the way that can run out is the one to show. */
static bool stands_for_its_name(const Fight *fight, CreatureId who, FeatureRef ref)
{
    FeatureRef shown = 0;
    FOR_OWN (other, fight, who) {
        const Feature *feature = feature_at(fight, other);
        if (feature->key == feature_at(fight, ref)->key && !feature->options.index &&
            (!shown || is_limited(feature)))
            shown = other;
    }
    return shown == ref;
}

static fray_feature feature_as_told(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    const SpentUses *spent = find_spent_uses(fight->world, who, ref);
    FeatureRef pool = pool_of(fight, who, ref);
    return (fray_feature){.id = feature_id(fight->content, ref),
                          .name = name_of(fight, ref),
                          .kind = kind_words.words[feature->kind],
                          .cost = cost_words.words[feature->cost],
                          .pool = pool ? feature_id(fight->content, pool) : NULL,
                          .level = feature->kind == KIND_SPELL ? feature->spell.level : -1,
                          .uses = feature->limits.uses,
                          .left = feature->limits.uses ? uses_left(fight, who, ref) : 0,
                          .recharges = feature->limits.recharge,
                          .recharging = feature->limits.recharge && spent && spent->recharging,
                          .for_foes = feature->derived.for_foes && !feature->derived.for_allies};
}

bool fray_world_feature(const fray_world *world, const char *id, int index, fray_feature *feature)
{
    CreatureId owner = owner_of_sheet(world, id);
    if (!owner || !feature)
        return false;
    FOR_OWN (ref, world->fight, owner) {
        if (stands_for_its_name(world->fight, owner, ref) && index-- == 0) {
            fray_feature told = feature_as_told(world->fight, owner, ref);
            return fill_sized(feature, &told, sizeof told);
        }
    }
    return false;
}

/* Slots of each level, Pact slots and Legendary Actions. Those that it lacks have a `most` of 0. */
enum { PACT_SLOTS = SLOT_LEVELS, LEGENDARY_ACTIONS, COMMON_RESOURCES };

static fray_resource common_resource(const Fight *fight, CreatureId id, int which)
{
    static const char ids[SLOT_LEVELS][sizeof "slots-1"] = {
        "slots-1", "slots-2", "slots-3", "slots-4", "slots-5", "slots-6", "slots-7", "slots-8", "slots-9"};
    static const char names[SLOT_LEVELS][sizeof "Level 1 slots"] = {
        "Level 1 slots", "Level 2 slots", "Level 3 slots", "Level 4 slots", "Level 5 slots",
        "Level 6 slots", "Level 7 slots", "Level 8 slots", "Level 9 slots"};
    const Block *block = true_block_of(fight, id);
    const BlockSpellcasting *casting = &block->spellcasting;
    if (which == PACT_SLOTS)
        return (fray_resource){.id = "pact-slots",
                               .name = "Pact slots",
                               .left = pact_slots_left(fight, id),
                               .most = casting->pact_slots,
                               .recovers = "short"};
    if (which == LEGENDARY_ACTIONS) {
        int most = block_of(fight, id)->legendary_uses;
        return (fray_resource){.id = "legendary-actions",
                               .name = "Legendary Actions",
                               .left = max_of(0, most - creature(fight, id)->legendary_spent),
                               .most = most,
                               .recovers = "turn"};
    }
    int left = slots_left(fight, id, which + 1, SLOT_ORDINARY);
    int most = block->slots[which] - (casting->pact_level == which + 1 ? casting->pact_slots : 0);
    return (fray_resource){
        .id = ids[which], .name = names[which], .left = left, .most = max_of(left, most), .recovers = "long"};
}

static fray_resource resource_of_feature(const Fight *fight, CreatureId who, FeatureRef ref)
{
    const Feature *feature = feature_at(fight, ref);
    const SpentUses *used = find_spent_uses(fight->world, who, ref);
    int most = feature->limits.uses ? feature->limits.uses : feature->gear.ammunition;
    return (fray_resource){.id = feature_id(fight->content, ref),
                           .name = name_of(fight, ref),
                           .left = max_of(0, most - (used ? used->spent : 0)),
                           .most = feature->options.index ? 0 : most,
                           .recovers = recovery_words.words[feature->limits.recovers]};
}

bool fray_world_resource(const fray_world *world, const char *id, int index, fray_resource *resource)
{
    CreatureId owner = owner_of_sheet(world, id);
    if (!owner || !resource)
        return false;
    for (int which = 0; which < COMMON_RESOURCES; which++) {
        fray_resource told = common_resource(world->fight, owner, which);
        if (told.most > 0 && index-- == 0)
            return fill_sized(resource, &told, sizeof told);
    }
    FOR_OWN (ref, world->fight, owner) {
        fray_resource told = resource_of_feature(world->fight, owner, ref);
        if (told.most > 0 && index-- == 0)
            return fill_sized(resource, &told, sizeof told);
    }
    return false;
}

static bool is_shown(const Effect *effect, CreatureId bearer)
{
    return effect->bearer == bearer && effect->feature &&
           (effect->kind <= EFFECT_STORED || effect->kind == EFFECT_ZONE);
}

bool fray_world_effect(const fray_world *world, const char *id, int index, fray_effect *effect)
{
    CreatureId owner = owner_of_sheet(world, id);
    if (!owner || !effect)
        return false;
    const Fight *fight = world->fight;
    int ticks = fight->settings.ticks_per_round;
    FOR_EFFECTS (row, fight->world) {
        if (!is_shown(row, owner) || index-- != 0)
            continue;
        fray_effect told = {
            .id = feature_id(fight->content, row->feature),
            .name = name_of(fight, row->feature),
            .source = id_if_known(world, row->source),
            .rounds = row->expires ? max_of(1, (row->expires - fight->world->time + ticks - 1) / ticks) : 0};
        return fill_sized(effect, &told, sizeof told);
    }
    return false;
}

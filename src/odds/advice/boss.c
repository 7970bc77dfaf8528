/* The edits that take a feature from the strongest foe: its most damaging, and those that deal no damage. */
#include "engine/base/names.h"
#include "formats/save/source.h"
#include "odds/advice/drafts.h"
#include "odds/advice/usage.h"

enum { MOST_WITHOUT_DAMAGE = MOST_FEATURE_EDITS - 1 };

static bool outranks(const Block *a, const Block *b)
{
    if (block_xp(a) != block_xp(b))
        return block_xp(a) > block_xp(b);
    return a->hp > b->hp;
}

static const Block *strongest_foe(const fray_scenario *scenario)
{
    const Member *members = scenario->members.items;
    const Block *boss = content_block(content_of(scenario), members[scenario->members.count - 1].block);
    for (int i = 0; i < scenario->members.count; i++) {
        const Block *block = content_block(content_of(scenario), members[i].block);
        if (members[i].side != 0 && outranks(block, boss))
            boss = block;
    }
    return boss;
}

static bool has_another_attack(const Content *content, const Block *boss, const Feature *attack)
{
    FOR_FEATURES (ref, boss) {
        const Feature *feature = content_feature(content, ref);
        if (feature->attack.kind && feature->key != attack->key)
            return true;
    }
    return false;
}

/* An everyday attack is chosen only if nothing else does harm, and never if it is the only one. A trait works
 * by itself, so tactics cannot leave it out. NULL if there is none. */
static const Feature *most_harmful_feature(const Content *content, const Block *boss, const json_t *harm)
{
    const Feature *everyday = NULL;
    FOR_VALUES (row, harm) {
        if (!is_at(row, "creature", text_of(content, boss->id)) || !at(row, "with"))
            continue;
        FeatureRef ref = find_own_feature(content, boss, name_key(text_at(row, "with")));
        const Feature *feature = content_feature(content, ref);
        if (!ref || feature->kind == KIND_TRAIT)
            continue;
        if (!feature->attack.kind || feature->kind == KIND_SPELL || is_limited(feature))
            return feature;
        if (!everyday && has_another_attack(content, boss, feature))
            everyday = feature;
    }
    return everyday;
}

/* A member's own `never` replaces its side's, so it starts from whichever holds. */
static void forbid(Edits *edits, const json_t *side, json_t *row, const char *feature)
{
    json_t *given = json_object_get(row, "tactics");
    const json_t *forbidden = value_at(given, "never");
    if (!forbidden)
        forbidden = value_at(json_object_get(side, "tactics"), "never");
    json_t *never = copy_as_list(forbidden);
    append_item(edits, never, json_string(feature));
    json_t *tactics = json_object();
    const char *key;
    json_t *value;
    json_object_foreach (given, key, value) {
        if (!same_name(key, "never"))
            put(&tactics, key, json_incref(value));
    }
    if (json_is_string(given))
        put(&tactics, "play", json_incref(given));
    put(&tactics, "never", never);
    set_key(edits, row, "tactics", tactics);
}

static void list_feature(Edits *edits, const Block *boss, const Feature *feature)
{
    const fray_scenario *scenario = edits->scenario;
    const Content *content = content_of(scenario);
    json_t *sides = copy_sides(edits);
    for (SideEntry entry = first_side_entry(scenario); entry.first;
         entry = next_side_entry(scenario, entry)) {
        bool is_alike = entry.block->key == boss->key && find_own_feature(content, entry.block, feature->key);
        if (entry.first->side != 0 && is_alike)
            forbid(edits, side_of_entry(sides, entry), row_of_entry(sides, entry),
                   text_of(content, feature->id));
    }
    Writer text = {0};
    write_text(&text, "Have %s never use %s", text_of(content, boss->name), text_of(content, feature->name));
    json_t *edit = add_edit(edits, "feature", &text, "sides", sides);
    set_key(edits, edit, "creature", text_json(content, boss->id));
    set_key(edits, edit, "feature", text_json(content, feature->id));
}

static bool deals_damage(const Content *content, const Block *boss, const Feature *feature,
                         const json_t *harm)
{
    FOR_VALUES (row, harm) {
        if (is_at(row, "creature", text_of(content, boss->id)) &&
            is_at(row, "with", text_of(content, feature->id)))
            return true;
    }
    return false;
}

/* The most used of those that are not yet `listed`, or NULL. An attack that merely never hit is not one. */
static const Feature *next_without_damage(const Content *content, const Block *boss, const json_t *harm,
                                          const Counter *usage, const Feature *const *listed)
{
    const Feature *best = NULL;
    uint64_t most = 0;
    Counts uses = counts_with(counts_of_kind(usage, 0), USAGE_BLOCK_KEY, boss->key);
    FOR_FEATURES (ref, boss) {
        const Feature *feature = content_feature(content, ref);
        uint64_t count = sum_of_counts(counts_with(uses, USAGE_FEATURE_KEY, feature->key));
        bool is_out = feature->multiattack_plans || (!feature->derived.usable && !feature->timing.moments) ||
                      feature->attack.damage || deals_damage(content, boss, feature, harm);
        for (int i = 0; i < MOST_WITHOUT_DAMAGE && listed[i]; i++)
            is_out |= listed[i]->key == feature->key;
        if (!is_out && count > most) {
            best = feature;
            most = count;
        }
    }
    return best;
}

void list_boss_edits(Edits *edits, const json_t *harm, const Counter *usage)
{
    const Content *content = content_of(edits->scenario);
    const Block *boss = strongest_foe(edits->scenario);
    const Feature *damaging = most_harmful_feature(content, boss, harm);
    if (damaging)
        list_feature(edits, boss, damaging);
    const Feature *others[MOST_WITHOUT_DAMAGE] = {0};
    for (int i = 0; i < MOST_WITHOUT_DAMAGE; i++) {
        others[i] = next_without_damage(content, boss, harm, usage, others);
        if (others[i])
            list_feature(edits, boss, others[i]);
    }
    if (!damaging && !others[0])
        note_untried(edits, "Take a feature from the strongest foe",
                     "it does no harm but by its traits or its only attack");
}

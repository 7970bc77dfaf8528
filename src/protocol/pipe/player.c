#include "protocol/pipe/player.h"

#include "fray/screen.h"

static json_t *feature_json(const fray_feature *feature)
{
    json_t *json = json_pack("{ss ss ss sb ss*}", "name", feature->name, "kind", feature->kind, "cost",
                             feature->cost, "for_foes", feature->for_foes, "pool", feature->pool);
    if (feature->level >= 0)
        put(&json, "level", json_integer(feature->level));
    if (feature->uses) {
        put(&json, "uses", json_integer(feature->uses));
        put(&json, "left", json_integer(feature->left));
    }
    if (feature->recharges)
        put(&json, "recharging", json_boolean(feature->recharging));
    return json;
}

static json_t *by_ability_json(const int *numbers)
{
    json_t *json = json_object();
    for (int ability = 0; ability < ABILITIES; ability++)
        put(&json, ability_words.words[ability], json_integer(numbers[ability]));
    return json;
}

static void put_parts(json_t **json, const fray_world *world, const char *id)
{
    json_t *features = json_object(), *resources = json_array(), *effects = json_array();
    fray_feature feature = {.size = sizeof feature};
    for (int i = 0; fray_world_feature(world, id, i, &feature); i++)
        put(&features, feature.id, feature_json(&feature));
    fray_resource resource = {.size = sizeof resource};
    for (int i = 0; fray_world_resource(world, id, i, &resource); i++)
        push(&resources, json_pack("{ss ss si si ss}", "id", resource.id, "name", resource.name, "left",
                                   resource.left, "most", resource.most, "recovers", resource.recovers));
    fray_effect effect = {.size = sizeof effect};
    for (int i = 0; fray_world_effect(world, id, i, &effect); i++)
        push(&effects, json_pack("{ss ss ss? si}", "id", effect.id, "name", effect.name, "source",
                                 effect.source, "rounds", effect.rounds));
    put(json, "features", features);
    put(json, "resources", resources);
    put(json, "effects", effects);
}

json_t *sheet_json(const fray_world *world)
{
    const char *id = fray_world_viewer(world);
    fray_sheet sheet = {.size = sizeof sheet};
    if (!fray_world_sheet(world, id, &sheet))
        return json_null();
    char *description = fray_world_describe(world, id);
    json_t *json =
        json_pack("{ss ss ss si si so so}", "description", description, "size", sheet.creature_size, "type",
                  sheet.type, "level", sheet.level, "xp", sheet.xp, "abilities",
                  by_ability_json(sheet.abilities), "saves", by_ability_json(sheet.saves));
    fray_free(description);
    put(&json, "has",
        json_pack("{sb sb sb}", "action", sheet.has_action, "bonus", sheet.has_bonus_action, "reaction",
                  sheet.has_reaction));
    put_parts(&json, world, id);
    return json;
}

json_t *order_json(const fray_world *world)
{
    const char *ids[MAX_CREATURES];
    json_t *order = json_array();
    for (int i = 0, count = fray_world_order(world, ids, MAX_CREATURES); i < count; i++)
        push(&order, json_string(ids[i]));
    return order;
}

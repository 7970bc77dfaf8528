/* The whole state, for the game master, and one creature's view of it. The state reads only the world and its
 * names, so a replay prints the same. */
#include "engine/rules/senses/senses.h"
#include "formats/json/values.h"
#include "fray/json.h"

static json_t *feature_json(const NameTable *name_table, FeatureRef feature)
{
    return feature ? json_string(feature_id(name_table->content, feature)) : json_null();
}

/* A hidden creature is not given away as another's mount or master. */
static CreatureId if_known(const World *world, Viewer viewer, CreatureId id)
{
    return is_known_to(world, viewer, id) ? id : NOBODY;
}

static json_t *public_creature_json(const NameTable *name_table, Viewer viewer, CreatureId id, Looks looks)
{
    const World *world = name_table->world;
    const Creature *who = &world->creatures[id];
    json_t *json = json_pack(
        "{so so so so so so sb so}", "side", side_json(name_table, who->home_side), "creature",
        text_json(name_table->content, content_block(name_table->content, looks.block)->id), "size",
        word_json(&size_words, looks.size), "at", point_json(corner_of(who->box)), "status",
        word_json(&status_words, looks.status), "conditions", words_json(&condition_words, looks.conditions),
        "bloodied", looks.bloodied, "mount", creature_json(name_table, if_known(world, viewer, who->mount)));
    put(&json, "name", name_json(name_table, id));
    if (who->side != who->home_side)
        put(&json, "fights_for", side_json(name_table, who->side));
    if (if_known(world, viewer, who->master))
        put(&json, "master", creature_json(name_table, who->master));
    return json;
}

static json_t *limits_json(const NameTable *name_table, CreatureId id)
{
    const SpentUses *tallies = section_rows(name_table->world, SECTION_SPENT_USES);
    json_t *limits = json_object();
    for (int i = 0; i < name_table->world->sections[SECTION_SPENT_USES].count; i++) {
        if (tallies[i].who == id)
            put(&limits, feature_id(name_table->content, tallies[i].feature),
                json_pack("{si sb}", "spent", tallies[i].spent, "recharging", tallies[i].recharging));
    }
    return limits;
}

static json_t *holding_json(const NameTable *name_table, const Creature *who)
{
    json_t *weapons = json_array();
    for (int i = 0; i < COUNT_OF(who->hands) && who->hands[i] && who->block == who->true_block; i++)
        push(&weapons, feature_json(name_table, who->hands[i]));
    return weapons;
}

static json_t *dropped_json(const NameTable *name_table, CreatureId id)
{
    json_t *weapons = json_array();
    FOR_THINGS(thing, name_table->world)
    {
        if (thing->owner == id)
            push(&weapons,
                 json_pack("{so so so}", "weapon", feature_json(name_table, thing->weapon), "at",
                           point_json(thing->at), "taken_by", creature_json(name_table, thing->carrier)));
    }
    return weapons;
}

static json_t *whole_creature_json(const NameTable *name_table, Viewer viewer, CreatureId id)
{
    const Creature *who = &name_table->world->creatures[id];
    json_t *json = public_creature_json(name_table, viewer, id, looks_of(who)), *slots = json_array(),
           *effects = json_array();
    const struct {
        const char *key;
        int value;
    } numbers[] = {{"hp", who->hp},
                   {"max_hp", who->max_hp},
                   {"temp_hp", who->temp_hp},
                   {"ac", who->stats.ac},
                   {"speed", who->stats.speeds[MODE_WALK]},
                   {"movement", movement_left(who)},
                   {"exhaustion", who->exhaustion},
                   {"successes", who->successes},
                   {"failures", who->failures},
                   {"initiative", who->initiative}};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        put(&json, numbers[i].key, json_integer(numbers[i].value));
    for (int level = 0; level < who->slot_levels; level++)
        push(&slots, json_integer(who->slots[level]));
    FOR_EFFECTS (effect, name_table->world) {
        if (effect->bearer == id && effect->feature &&
            (effect->kind <= EFFECT_STORED || effect->kind == EFFECT_ZONE))
            push(&effects, feature_json(name_table, effect->feature));
    }
    if (name_table->world->timed)
        put(&json, "cooldown_remaining", json_integer(max_of(0, who->due - name_table->world->time)));
    put(&json, "hidden", json_boolean(who->hidden));
    put(&json, "concentrating", feature_json(name_table, who->concentrating));
    put(&json, "holding", holding_json(name_table, who));
    put(&json, "dropped", dropped_json(name_table, id));
    put(&json, "slots", slots);
    if (who->pact_level)
        put(&json, "pact_slots", json_pack("{si si}", "level", who->pact_level, "left", who->pact_slots));
    put(&json, "effects", effects);
    put(&json, "paid", words_json(&cost_words, who->paid));
    put(&json, "limited", limits_json(name_table, id));
    return json;
}

static json_t *zone_json(const NameTable *name_table, const Effect *zone)
{
    return json_pack(
        "{so so so so}", "id", feature_json(name_table, zone->feature), "kind",
        word_json(&effect_words, zone->kind), "at",
        point_json(zone->bearer ? corner_of(name_table->world->creatures[zone->bearer].box) : zone->at),
        "around", creature_json(name_table, zone->bearer));
}

static json_t *common_json(const NameTable *name_table, CreatureId turn, json_t *creatures, json_t *zones)
{
    const World *world = name_table->world;
    const Point *open_doors = section_rows(world, SECTION_DOORS);
    json_t *doors = json_array();
    for (int i = 0; i < world->sections[SECTION_DOORS].count; i++)
        push(&doors, point_json(open_doors[i]));
    json_t *json = json_pack("{si so sb so s[] so so so}", "round", world->round, "turn",
                             creature_json(name_table, turn), "over", world->over, "winner",
                             side_json(name_table, world->winner), "facts", "creatures", creatures, "zones",
                             zones, "open_doors", doors);
    if (world->timed)
        put(&json, "time", json_integer(world->time));
    return json;
}

json_t *state_json(const NameTable *name_table)
{
    json_t *creatures = json_object(), *zones = json_array();
    FOR_CREATURES (id, name_table->world)
        put(&creatures, creature_id(name_table, id),
            whole_creature_json(name_table, (Viewer){.id = NOBODY}, id));
    FOR_EFFECTS (effect, name_table->world) {
        if (is_zone(effect))
            push(&zones, zone_json(name_table, effect));
    }
    json_t *state = common_json(name_table, name_table->world->turn, creatures, zones);
    int host_bytes = name_table->world->sections[SECTION_HOST].count;
    put(&state, "facts", facts_json(name_table->world));
    if (host_bytes)
        put(&state, "game_state", bytes_json(section_rows(name_table->world, SECTION_HOST), host_bytes));
    return state;
}

json_t *view_json(const fray_encounter *encounter, CreatureId actor)
{
    const Fight *fight = &encounter->fight;
    const NameTable *name_table = &encounter->name_table;
    Viewer viewer = viewer_at_table(fight->world, actor);
    json_t *creatures = json_object(), *zones = json_array(), *last_known = json_object();
    FOR_CREATURES (id, fight->world) {
        Knowledge known = knowledge_of(fight, viewer, id);
        if (known.how == KNOWN_NOT) {
            if (creature(fight, id)->last_known.x >= 0)
                put(&last_known, creature_id(name_table, id), point_json(creature(fight, id)->last_known));
            continue;
        }
        json_t *json = known.how == KNOWN_FULLY ? whole_creature_json(name_table, viewer, id)
                                                : public_creature_json(name_table, viewer, id, known.looks);
        put(&json, "seen", json_boolean(can_see(fight, actor, id)));
        put(&json, "damage_seen", json_integer(known.looks.damage));
        put(&creatures, creature_id(name_table, id), json);
    }
    FOR_EFFECTS (effect, fight->world) {
        if (is_zone(effect) && side_knows_zone(fight, viewer.side, effect))
            push(&zones, zone_json(name_table, effect));
    }
    json_t *view =
        common_json(name_table, if_known(fight->world, viewer, fight->world->turn), creatures, zones);
    put(&view, "last_known", last_known);
    return view;
}

char *fray_encounter_view_json(const fray_encounter *encounter, const char *viewer, fray_error *error)
{
    if (IS_MISSING(encounter, error))
        return NULL;
    CreatureId id;
    if (!resolve_viewer(encounter, viewer, &id, error))
        return NULL;
    char *line = dump_line(id ? view_json(encounter, id) : state_json(&encounter->name_table));
    if (!line)
        out_of_memory(error);
    return line;
}

char *fray_encounter_state_json(const fray_encounter *encounter)
{
    if (!encounter)
        return NULL;
    return dump_line(state_json(&encounter->name_table));
}

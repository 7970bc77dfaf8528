/* The public view of a world. */
#include <string.h>

#include "engine/extension/story.h"
#include "engine/rules/senses/senses.h"

fray_world world_handle(NameTable name_table, const Fight *fight, CreatureId viewer)
{
    return (fray_world){name_table, fight, viewer, viewer ? (fray_facts){0} : facts_of(name_table.world)};
}

static bool is_known(const fray_world *world, CreatureId id)
{
    return id > 0 && id < creature_end(world->name_table.world) &&
           (!world->viewer || knows_of(world->fight, world->viewer, id));
}

int fray_world_creature_count(const fray_world *world)
{
    return creature_end(world->name_table.world) - 1;
}

bool fray_world_creature(const fray_world *world, int number, fray_creature *creature)
{
    const NameTable *name_table = &world->name_table;
    CreatureId id = clamp(number, -1, MAX_CREATURES) + 1;
    if (!is_known(world, id))
        return false;
    const Creature *who = &name_table->world->creatures[id];
    fray_creature told = {
        .size = creature->size,
        .id = creature_id(name_table, id),
        .side = text_of(name_table->content, name_table->side_names[who->home_side]),
        .creature = text_of(name_table->content, content_block(name_table->content, who->block)->id),
        .status = status_words.words[who->status],
        .at = {who->box.x, who->box.y, who->box.z},
        .span = who->box.span,
        .seen = !world->viewer || can_see(world->fight, world->viewer, id),
        .bloodied = is_bloodied(who),
        .known = !world->viewer || !are_enemies(world->fight, world->viewer, id)};
    if (told.known) {
        told.hp = who->hp;
        told.max_hp = who->max_hp;
        told.temp_hp = who->temp_hp;
        told.ac = who->stats.ac;
        told.speed = who->stats.speeds[MODE_WALK];
        told.movement = movement_left(who);
    }
    memcpy(creature, &told, told.size < sizeof told ? told.size : sizeof told);
    return true;
}

bool fray_world_find(const fray_world *world, const char *id, fray_creature *creature)
{
    return id && fray_world_creature(world, find_creature(&world->name_table, id) - 1, creature);
}

const char *fray_world_condition(const fray_world *world, const char *id, int index)
{
    CreatureId who = find_creature(&world->name_table, id);
    FOR_BITS (condition, is_known(world, who) ? world->name_table.world->creatures[who].conditions : 0) {
        if (index-- == 0)
            return condition_words.words[condition];
    }
    return NULL;
}

int fray_world_round(const fray_world *world)
{
    return world->name_table.world->round;
}

int fray_world_time(const fray_world *world)
{
    return world->name_table.world->timed ? world->name_table.world->time : 0;
}

int fray_world_width(const fray_world *world)
{
    return world->fight ? world->fight->board->width : 0;
}

int fray_world_height(const fray_world *world)
{
    return world->fight ? world->fight->board->height : 0;
}

char fray_world_terrain(const fray_world *world, int x, int y)
{
    if (x < 0 || y < 0 || x >= fray_world_width(world) || y >= fray_world_height(world))
        return 0;
    Ground ground = ground_of(world->fight);
    if (door_is_open(&ground, x, y))
        return '/';
    return symbol_of_cell(cell_at(&ground, x, y));
}

const fray_facts *fray_world_facts(const fray_world *world)
{
    return &world->facts;
}

const void *fray_world_state(const fray_world *world)
{
    const World *whole = world->name_table.world;
    return world->viewer || !whole->sections[SECTION_HOST].count ? NULL : section_rows(whole, SECTION_HOST);
}

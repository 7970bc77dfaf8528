/* The public view of a world. */
#include <string.h>

#include "engine/extension/story.h"
#include "engine/rules/senses/senses.h"
#include "engine/view/knowledge.h"

static Knowledge knowledge_in(const fray_world *world, CreatureId id)
{
    const World *whole = world->name_table.world;
    if (id <= NOBODY || id >= creature_end(whole))
        return (Knowledge){.how = KNOWN_NOT};
    if (!world->viewer) /* a log's world has no fight to ask */
        return (Knowledge){KNOWN_FULLY, looks_of(&whole->creatures[id])};
    return knowledge_of(world->fight, viewer_at_table(whole, world->viewer), id);
}

const char *fray_world_viewer(const fray_world *world)
{
    if (!world)
        return NULL;
    return world->viewer ? creature_id(&world->name_table, world->viewer) : NULL;
}

int fray_world_creature_count(const fray_world *world)
{
    if (!world)
        return 0;
    return creature_end(world->name_table.world) - 1;
}

bool fray_world_creature(const fray_world *world, int number, fray_creature *creature)
{
    if (!world)
        return false;
    CreatureId id = clamp(number, -1, MAX_CREATURES) + 1;
    Knowledge known = knowledge_in(world, id);
    if (known.how == KNOWN_NOT)
        return false;
    const NameTable *name_table = &world->name_table;
    const Content *content = name_table->content;
    const Creature *who = &name_table->world->creatures[id];
    fray_creature told = {.size = creature->size,
                          .id = creature_id(name_table, id),
                          .side = text_of(content, name_table->side_names[who->home_side]),
                          .creature = text_of(content, content_block(content, known.looks.block)->id),
                          .status = status_words.words[known.looks.status],
                          .at = {who->box.x, who->box.y, who->box.z},
                          .span =
                              known.looks.size == who->size ? who->box.span : span_of_size(known.looks.size),
                          .seen = !world->viewer || can_see(world->fight, world->viewer, id),
                          .bloodied = known.looks.bloodied,
                          .known = known.how == KNOWN_FULLY};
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
    if (!world || !id)
        return false;
    return id && fray_world_creature(world, find_creature(&world->name_table, id) - 1, creature);
}

const char *fray_world_condition(const fray_world *world, const char *id, int index)
{
    if (!world || !id)
        return NULL;
    Knowledge known = knowledge_in(world, find_creature(&world->name_table, id));
    if (known.how == KNOWN_NOT)
        return NULL;
    FOR_BITS (condition, known.looks.conditions) {
        if (index-- == 0)
            return condition_words.words[condition];
    }
    return NULL;
}

int fray_world_round(const fray_world *world)
{
    if (!world)
        return 0;
    return world->name_table.world->round;
}

int fray_world_time(const fray_world *world)
{
    if (!world)
        return 0;
    return world->name_table.world->timed ? world->name_table.world->time : 0;
}

int fray_world_width(const fray_world *world)
{
    if (!world)
        return 0;
    return world->fight ? world->fight->board->width : 0;
}

int fray_world_height(const fray_world *world)
{
    if (!world)
        return 0;
    return world->fight ? world->fight->board->height : 0;
}

char fray_world_terrain(const fray_world *world, int x, int y)
{
    if (!world)
        return 0;
    if (x < 0 || y < 0 || x >= fray_world_width(world) || y >= fray_world_height(world))
        return 0;
    Ground ground = ground_of(world->fight);
    if (door_is_open(&ground, x, y))
        return '/';
    return symbol_of_cell(cell_at(&ground, x, y));
}

const fray_facts *fray_world_facts(const fray_world *world)
{
    if (!world)
        return NULL;
    return &world->facts;
}

const void *fray_world_state(const fray_world *world)
{
    if (!world)
        return NULL;
    const World *whole = world->name_table.world;
    return world->viewer || !whole->sections[SECTION_HOST].count ? NULL : section_rows(whole, SECTION_HOST);
}

char *fray_world_name(const fray_world *world, const char *id)
{
    CreatureId found = world && id ? find_creature(&world->name_table, id) : NOBODY;
    if (!found)
        return NULL;
    char name[CREATURE_NAME_BYTES];
    creature_name(&world->name_table, found, name);
    Writer out = {0};
    write_text(&out, "%s", name);
    return writer_finish(&out);
}

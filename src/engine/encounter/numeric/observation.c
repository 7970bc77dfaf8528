/* Of a foe, only what view/knowledge.h allows is read here. */
#include "engine/encounter/numeric/observation.h"

#include <string.h>

#include "engine/encounter/screen/screen.h"
#include "engine/rules/actions/limited_uses.h"
#include "engine/rules/actions/range.h"
#include "engine/rules/actions/reactions.h"
#include "engine/rules/actions/slots.h"
#include "engine/rules/effects/zones.h"
#include "engine/rules/senses/watching.h"
#include "engine/view/knowledge.h"

/* What counts as 1. */
enum { SQUARES = 10, FEET = SQUARES * FEET_PER_SQUARE, POINTS = 100, ARMOR = 20, COUNT = 10 };

static inline float scaled(int value, int unit)
{
    enum { LARGEST = 100 };
    return (float)clamp(value, -LARGEST * unit, LARGEST * unit) * (1.0F / (float)unit);
}

static inline float flag(bool holds)
{
    return holds ? 1 : 0;
}

int observation_count(const fray_layout *layout)
{
    return NUMBERS_IN(SceneRow) + place_count(layout) * NUMBERS_IN(CreatureRow) +
           layout->features * NUMBERS_IN(FeatureRow) +
           layout->map_side * layout->map_side * NUMBERS_IN(SquareRow);
}

static void write_point(const fray_chooser *chooser, Box own, SceneRow *row)
{
    Point at = {own.x, own.y, chooser->height};
    if (chooser->stage == STAGE_y)
        at.x = chooser->column;
    else if (chooser->stage > STAGE_height && chooser->command.point.given)
        at = chooser->command.point.at;
    else if (chooser->stage != STAGE_x && chooser->stage != STAGE_height)
        return;
    row->point_dx = scaled(at.x - own.x, SQUARES);
    row->point_dy = scaled(at.y - own.y, SQUARES);
    row->point_z = scaled(at.z, SQUARES);
}

static void write_command_so_far(const fray_chooser *chooser, Box own, SceneRow *row)
{
    const Command *command = &chooser->command;
    FeatureRange standard = chooser->fight->content->index.standard;
    int place = command->with - standard.first;
    if (place >= 0 && place < min_of(standard.count, STANDARD_PLACES))
        row->standard[place] = 1;
    row->moving = flag(command->verb == VERB_MOVE);
    row->slot = chooser->stage > STAGE_slot ? scaled(command->slot, COUNT) : 0;
    row->knock_out = command->knock_out;
    row->listed = scaled(chooser->chosen + command->spared_count, COUNT);
    row->number_base = scaled(chooser->number_base, SQUARES);
    write_point(chooser, own, row);
}

static void write_scene(const fray_chooser *chooser, SceneRow *row)
{
    const Fight *fight = chooser->fight;
    const Question *question = &chooser->question;
    const Creature *who = creature(fight, chooser->actor);
    row->stage[chooser->stage] = 1;
    row->question[question->kind] = 1;
    for (int level = 0; level < min_of(who->slot_levels, SLOT_LEVELS); level++)
        row->slots[level] = scaled(who->slots[level], COUNT);
    row->round = scaled(fight->world->round, COUNT);
    row->x = scaled(who->box.x, SQUARES);
    row->y = scaled(who->box.y, SQUARES);
    row->z = scaled(who->box.z, SQUARES);
    row->action = flag(who->acting && (!(who->paid & BIT(COST_ACTION)) || who->spare_actions));
    row->bonus_action = flag(who->acting && !(who->paid & BIT(COST_BONUS)));
    row->reaction = can_react(who);
    row->movement = scaled(movement_left(who), FEET);
    row->attacks_made = who->acting ? scaled(fight->world->attacks_made.total, COUNT) : 0;
    row->legendary_actions =
        scaled(block_of(fight, chooser->actor)->legendary_uses - who->legendary_spent, COUNT);
    row->pact_slots = scaled(pact_slots_left(fight, chooser->actor), COUNT);
    row->asked_damage = scaled(question->damage, POINTS);
    row->asked_feet = scaled(question->feet, FEET);
    row->asked_by_spell = flag(question->cause && feature_at(fight, question->cause)->kind == KIND_SPELL);
    row->for_mount = flag(chooser->actor != chooser->viewer);
    row->page = scaled(chooser->first_feature / chooser->layout.features, COUNT);
    if (chooser->stage != STAGE_what)
        write_command_so_far(chooser, who->box, row);
}

static int times_named(const fray_chooser *chooser, CreatureId id)
{
    const Command *command = &chooser->command;
    if (chooser->stage < STAGE_target || (chooser->stage == STAGE_target && !chooser->chosen))
        return 0;
    int times = 0;
    for (int i = 0; i < named_count(command); i++)
        times += named_target(command, i) == id;
    for (int i = 0; i < command->spared_count; i++)
        times += command->spared[i] == id;
    return times;
}

static void write_ally(const Creature *who, CreatureRow *row)
{
    row->hidden = flag(who->hidden != 0);
    row->health = (float)who->hp / (float)max_of(1, max_of(who->hp, who->max_hp));
    row->hp = scaled(who->hp, POINTS);
    row->temp_hp = scaled(who->temp_hp, POINTS);
    row->ac = scaled(who->stats.ac, ARMOR);
    row->speed = scaled(best_speed(who), FEET);
}

static void write_creature(const fray_chooser *chooser, const Place *place, bool all_see, CreatureRow *row)
{
    const Fight *fight = chooser->fight;
    const Creature *self = creature(fight, chooser->viewer), *who = creature(fight, place->id);
    int squares = squares_between(self->box, place->box);
    row->present = 1;
    row->dx = scaled(place->box.x - self->box.x, SQUARES);
    row->dy = scaled(place->box.y - self->box.y, SQUARES);
    row->dz = scaled(place->box.z - self->box.z, SQUARES);
    row->distance = scaled(squares, SQUARES);
    row->adjacent = flag(squares <= 1);
    if (place->is_lost) {
        row->hidden = 1;
        return;
    }
    bool is_ally = who->side == self->side;
    Looks looks = is_ally || all_see
                      ? looks_of(who)
                      : known_looks(fight, viewer_in_fight(fight->world, chooser->viewer), place->id);
    bool is_seen = is_ally || all_see || side_sees(fight, self->side, place->id);
    row->seen = is_seen;
    row->span = scaled(span_of_size(looks.size), SQUARES);
    row->up = flag(looks.status == STATUS_UP);
    row->down = flag(looks.status == STATUS_DYING || looks.status == STATUS_STABLE);
    row->bloodied = flag(looks.bloodied != 0);
    row->damage = scaled(looks.damage, POINTS);
    row->summoned = flag(who->master != NOBODY);
    row->concentrating = flag(is_seen && who->concentrating);
    row->can_react = flag(is_seen && can_react(who));
    row->acts_later = flag(is_present(who) && who->due <= fight->world->time && !who->acting);
    row->is_cause = flag(place->id == chooser->question.other);
    row->named = scaled(times_named(chooser, place->id), 1);
    FOR_BITS (condition, looks.conditions)
        row->conditions[condition] = 1;
    if (is_ally)
        write_ally(who, row);
}

static void write_feature(const fray_chooser *chooser, FeatureRef ref, FeatureRow *row)
{
    const Fight *fight = chooser->fight;
    const Feature *feature = feature_at(fight, ref);
    const Command *command = &chooser->command;
    row->present = 1;
    row->chosen = flag((chooser->stage > STAGE_what && command->with == ref) ||
                       (chooser->stage > STAGE_then && command->readied == ref));
    row->attack = feature->derived.rolls_attack;
    row->spell = flag(feature->kind == KIND_SPELL);
    row->level = scaled(feature->spell.level, COUNT);
    row->bonus_action = flag(feature->cost == COST_BONUS);
    row->reaction = flag(feature->cost == COST_REACTION);
    row->range = scaled(max_of(feature->attack.reach_feet, feature->aiming.range_feet), FEET);
    row->area = feature->aiming.area ? scaled(node_at(fight, feature->aiming.area)->area.size, FEET) : 0;
    row->for_foes = feature->derived.for_foes;
    row->for_allies = feature->derived.for_allies;
    row->concentration = feature->spell.concentration;
    FeatureRef resource = feature->derived.plain ? 0 : resource_behind(fight, chooser->actor, ref);
    row->uses_left = resource ? scaled(uses_left(fight, chooser->actor, resource), COUNT) : 0;
}

/* `corner` is the north-west square of the patch. */
static void write_ground(const Fight *fight, Point corner, int side, SquareRow *rows)
{
    const Board *board = fight->board;
    if (!(board->kinds & CELL_TERRAIN) && on_board(board, (Box){corner.x, corner.y, 0, side}))
        return;
    Ground ground = ground_of(fight);
    for (int y = corner.y; y < corner.y + side; y++) {
        for (int x = corner.x; x < corner.x + side; x++, rows++) {
            if (x < 0 || y < 0 || x >= board->width || y >= board->height) {
                rows->blocked = 1;
            } else if (board->kinds & CELL_TERRAIN) {
                int cell = cell_at(&ground, x, y);
                rows->blocked = cell & CELL_SOLID ? 1 : cell & CELL_THIN_WALLS ? 0.5F : 0;
                rows->rough = flag((cell & (CELL_DIFFICULT | CELL_WATER | CELL_LOW)) != 0);
            }
        }
    }
}

/* A zone of the viewer's own side counts for less, and never hides another. */
static void write_zone(const fray_chooser *chooser, const Effect *zone, Point corner, SquareRow *rows)
{
    const Fight *fight = chooser->fight;
    int side = chooser->layout.map_side;
    Extent patch = extent_around((Box){corner.x, corner.y, 0, side}, 0);
    if (!extents_meet(patch, zone_extent(fight, zone)) ||
        !side_knows_zone(fight, creature(fight, chooser->viewer)->side, zone))
        return;
    float mark = are_enemies(fight, chooser->viewer, zone->source) ? 1 : 0.5F;
    for (int y = corner.y; y < corner.y + side; y++) {
        for (int x = corner.x; x < corner.x + side; x++, rows++) {
            Box square = {x, y, corner.z, 1};
            if (rows->zone < mark && on_board(fight->board, square) && zone_reaches(fight, zone, square))
                rows->zone = mark;
        }
    }
}

static void write_map(const fray_chooser *chooser, SquareRow *rows)
{
    const Fight *fight = chooser->fight;
    int side = chooser->layout.map_side;
    Point corner =
        point_minus(corner_of(creature(fight, chooser->viewer)->box), (Point){side / 2, side / 2, 0});
    write_ground(fight, corner, side, rows);
    FOR_EFFECTS (zone, fight->world) {
        if (is_zone(zone))
            write_zone(chooser, zone, corner, rows);
    }
}

void write_observation(const fray_chooser *chooser, float *observation)
{
    const fray_layout *layout = &chooser->layout;
    memset(observation, 0, (size_t)layout->observations * sizeof *observation);
    SceneRow *scene = (SceneRow *)observation;
    CreatureRow *creatures = (CreatureRow *)(scene + 1);
    FeatureRow *features = (FeatureRow *)(creatures + place_count(layout));
    write_scene(chooser, scene);
    bool all_see = !sight_can_fail(chooser->fight) && !last_seen_count(chooser->fight->world);
    for (int i = 0; i < place_count(layout); i++) {
        if (chooser->places[i].id)
            write_creature(chooser, &chooser->places[i], all_see, &creatures[i]);
    }
    for (int i = 0; i < min_of(layout->features, chooser->features.count - chooser->first_feature); i++)
        write_feature(chooser, chooser->features.items[chooser->first_feature + i], &features[i]);
    write_map(chooser, (SquareRow *)(features + layout->features));
}

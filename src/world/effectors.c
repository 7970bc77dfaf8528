/* The closed set of effectors. None reads content, rolls a die or decides anything. */
#include <string.h>

#include "world/event.h"

static void *add_row(World *world, SectionKind section, size_t row_size)
{
    return (char *)section_rows(world, section) + (size_t)world->sections[section].count++ * row_size;
}

static void remove_row(World *world, SectionKind section, size_t row_size, const void *row)
{
    char *rows = section_rows(world, section), *start = rows + ((const char *)row - rows);
    char *last = rows + (size_t)--world->sections[section].count * row_size;
    memmove(start, start + row_size, (size_t)(last - start));
}

/* Running totals stop short of overflow, which only an absurd fight reaches. */
static void add_up(int32_t *total, int amount)
{
    enum { MOST = 1000000000 };
    *total = clamp(*total + amount, 0, MOST);
}

static void count_sides(World *world)
{
    int side = NO_SIDE;
    world->contested = false;
    for (const Creature *who = world->creatures + 1;
         who < world->creatures + creature_end(world) && !world->contested; who++) {
        world->contested = is_fighting(who) && side != NO_SIDE && who->home_side != side;
        side = is_fighting(who) ? who->home_side : side;
    }
    world->contested = world->ticking || (world->contested && !world->settled);
}

static void apply_joins(World *world, Creature *who, const Event *event)
{
    world->sections[SECTION_CREATURES].count++;
    *who = (Creature){.box = box_at(event->joins.at, span_of_size(event->joins.size)),
                      .side = event->joins.side,
                      .hp = event->joins.hp,
                      .max_hp = event->joins.max_hp,
                      .temp_hp = event->joins.temp_hp,
                      .block = event->joins.block,
                      .true_block = event->joins.block,
                      .home_side = event->joins.side,
                      .true_size = event->joins.size,
                      .master = event->other,
                      .id = event->joins.id,
                      .size = event->joins.size,
                      .player = event->joins.player,
                      .mode = event->joins.mode,
                      .hidden = event->joins.hidden,
                      .last_known = {-1, -1, 0}};
    world->watchful |= who->box.z > 0 || who->hidden;
    count_sides(world);
}

static void apply_slots(World *world, Creature *who, const Event *event)
{
    memcpy(who->slots, event->slots, sizeof who->slots);
    for (int level = who->slot_levels; level < SLOT_LEVELS; level++)
        who->slot_levels = who->slots[level] ? level + 1 : who->slot_levels;
}

static void apply_stats(World *world, Creature *who, const Event *event)
{
    who->stats = event->stats;
}

static void apply_wiring(World *world, Creature *who, const Event *event)
{
    bool beaten = who->wiring.beaten;
    who->wiring = *event->wiring;
    if (beaten != who->wiring.beaten)
        count_sides(world);
    world->hooks |= who->wiring.hooks;
    world->watches |= who->wiring.watches;
    world->legends |= who->wiring.legendary;
    world->watchful |= who->wiring.changeable;
}

static void apply_shape(World *world, Creature *who, const Event *event)
{
    who->block = event->shape.block;
    who->size = event->shape.size;
    who->true_size = event->shape.lasting ? who->size : who->true_size;
    if (!who->mount)
        who->box.span = span_of_size(who->size);
}

static void apply_obeys(World *world, Creature *who, const Event *event)
{
    who->side = event->value;
}

static void apply_scheduled(World *world, Creature *who, const Event *event)
{
    who->initiative = event->scheduled.initiative;
    who->rank = event->scheduled.rank;
    who->due = event->scheduled.due;
}

static void apply_round(World *world, Creature *who, const Event *event)
{
    world->round = event->round.number;
    world->time = event->round.time;
}

static void apply_cooldown(World *world, Creature *who, const Event *event)
{
    who->cooldown = event->value;
    world->timed = true;
}

static void apply_tick(World *world, Creature *who, const Event *event)
{
    world->time = event->value;
    world->ticking = true;
}

static void apply_tick_ends(World *world, Creature *who, const Event *event)
{
    world->ticking = false;
    count_sides(world);
}

static void apply_doomed(World *world, Creature *who, const Event *event)
{
    who->fate = event->value;
    who->fate_by = event->other;
}

static void apply_turn_starts(World *world, Creature *who, const Event *event)
{
    who->turns++;
    who->acting = true;
    who->swaps = who->spare_actions = who->reactions_taken = who->paid = who->legendary_spent =
        who->feet_moved = who->dashes = who->diagonals = who->run.steps = 0;
    if (!who->controlled) {
        world->turn = event->who;
        world->flurry.total = world->flurry.kinds = 0;
    }
    for (CreatureId id = 1; world->paid_for_a_turn && id < creature_end(world); id++)
        world->creatures[id].paid &= ~BIT(COST_SLOT);
    world->paid_for_a_turn = false;
}

static void apply_turn_ends(World *world, Creature *who, const Event *event)
{
    who->acting = false;
    who->due = event->value;
    who->run.steps = 0;
}

static void apply_fight_ends(World *world, Creature *who, const Event *event)
{
    world->over = true;
    world->winner = event->value;
}

static void apply_pays(World *world, Creature *who, const Event *event)
{
    if (event->value == COST_ACTION && event->who == world->turn)
        world->flurry.total = world->flurry.kinds = who->swaps = 0;
    if (event->value == COST_ACTION && who->spare_actions)
        who->spare_actions--;
    else
        who->paid |= BIT(event->value);
    who->legendary_spent += event->value == COST_LEGENDARY;
    who->reactions_taken += event->value == COST_REACTION;
    world->paid_for_a_turn |= event->value == COST_SLOT;
}

static void apply_regains(World *world, Creature *who, const Event *event)
{
    add_up(&who->spare_actions, event->value == COST_ACTION && !(who->paid & BIT(COST_ACTION)));
    who->paid &= ~BIT(event->value);
}

static void apply_holds(World *world, Creature *who, const Event *event)
{
    who->hands[0] = event->with;
    who->hands[1] = event->holds.second;
    add_up(&who->swaps, event->holds.swaps);
}

static void apply_strikes(World *world, Creature *who, const Event *event)
{
    Flurry *flurry = &world->flurry;
    int kind = 0;
    while (kind < flurry->kinds && flurry->made[kind].feature != event->with)
        kind++;
    if (kind == MAX_NAMED_ATTACKS)
        return;
    flurry->made[kind].count = kind < flurry->kinds ? flurry->made[kind].count + 1 : 1;
    flurry->made[kind].feature = event->with;
    flurry->kinds = max_of(flurry->kinds, kind + 1);
    flurry->total++;
}

static void apply_tally(World *world, Creature *who, const Event *event)
{
    Tally *tally = (Tally *)find_tally(world, event->who, event->with);
    if (!tally)
        tally = add_row(world, SECTION_TALLIES, sizeof *tally);
    *tally = (Tally){event->who, event->with, event->tally.spent, event->tally.recharging};
}

static void apply_damage(World *world, Creature *who, const Event *event)
{
    int lost = who->hp - event->damage.hp + who->temp_hp - event->damage.temp_hp;
    who->hp = event->damage.hp;
    who->temp_hp = event->damage.temp_hp;
    add_up(&who->hp_lost, lost);
    if (event->other != event->who)
        add_up(&world->creatures[event->other].hp_taken_from_others, lost);
    if (who->hidden)
        return;
    add_up(&who->damage_seen, event->damage.amount);
    who->seen_resistant |= event->damage.resistant;
    who->seen_vulnerable |= event->damage.vulnerable;
    who->seen_immune |= event->damage.immune;
}

static void apply_heals(World *world, Creature *who, const Event *event)
{
    who->hp = event->heals.hp;
    if (!who->hidden)
        add_up(&who->damage_seen, -event->heals.amount);
}

static void apply_hp(World *world, Creature *who, const Event *event)
{
    who->hp = event->value;
}

static void apply_temp_hp(World *world, Creature *who, const Event *event)
{
    who->temp_hp = event->value;
}

static void apply_max_hp(World *world, Creature *who, const Event *event)
{
    who->max_hp = event->max_hp.max_hp;
    add_up(&who->drained, event->max_hp.drained);
    who->hp = min_of(who->hp, who->max_hp);
}

static void apply_status(World *world, Creature *who, const Event *event)
{
    who->drops += who->status == STATUS_UP && event->value < STATUS_FLED;
    who->status = event->value;
    who->died_in = world->round;
    count_sides(world);
    if (who->status == STATUS_DEAD)
        who->hp = who->temp_hp = who->hidden = 0;
    else if (who->status != STATUS_DYING)
        who->successes = who->failures = 0;
}

static void apply_bodiless(World *world, Creature *who, const Event *event)
{
    who->bodiless = true;
}

static void apply_death_saves(World *world, Creature *who, const Event *event)
{
    who->successes = event->death_saves.successes;
    who->failures = event->death_saves.failures;
}

static void apply_exhaustion(World *world, Creature *who, const Event *event)
{
    who->exhaustion = event->value;
}

static void apply_conditions(World *world, Creature *who, const Event *event)
{
    who->conditions = (who->conditions | event->conditions.gained) & ~event->conditions.lost;
}

static void apply_effect_begins(World *world, Creature *who, const Event *event)
{
    Effect *effect = add_row(world, SECTION_EFFECTS, sizeof *effect);
    *effect =
        event->effect.whole
            ? *event->effect.whole
            : (Effect){.serial = event->effect.serial, .kind = event->effect.kind, .at = event->effect.at};
    effect->bearer = event->who;
    effect->source = event->other;
    effect->feature = event->with;
    world->last_serial = effect->serial;
    world->zone_count += is_zone(effect);
}

static void apply_effect_ends(World *world, Creature *who, const Event *event)
{
    const Effect *effect = find_effect(world, event->effect.serial);
    if (!effect)
        return;
    world->zone_count -= is_zone(effect);
    remove_row(world, SECTION_EFFECTS, sizeof *effect, effect);
}

static void apply_counts(World *world, Creature *who, const Event *event)
{
    Effect *effect = (Effect *)find_effect(world, event->effect.serial);
    if (effect)
        effect->count = event->effect.count;
}

static void apply_zone_moves(World *world, Creature *who, const Event *event)
{
    Effect *zone = (Effect *)find_effect(world, event->effect.serial);
    if (zone) {
        zone->at = event->effect.at;
        zone->aim = event->effect.aim;
    }
}

static void apply_unaffected(World *world, Creature *who, const Event *event)
{
    who->seen_unaffected |= who->hidden ? 0 : event->value;
}

static void apply_concentrates(World *world, Creature *who, const Event *event)
{
    who->concentrating = event->with;
    world->watchful = true;
}

static void extend_run(Run *run, Point from, Point to)
{
    Point step = point_minus(to, from);
    bool turned_back =
        step.x * run->heading.x < 0 || step.y * run->heading.y < 0 || step.z * run->heading.z < 0;
    if (!run->steps || turned_back || longest_axis(point_minus(to, run->from)) <= run->steps)
        *run = (Run){.from = from};
    run->heading = point_plus(run->heading, step);
    run->steps += longest_axis(step);
}

static void apply_moves(World *world, Creature *who, const Event *event)
{
    if (event->moves.how == MOTION_CARRIED && who->mount) {
        who->run = world->creatures[who->mount].run;
    } else if (event->moves.how == MOTION_STEP || event->moves.how == MOTION_JUMP) {
        extend_run(&who->run, corner_of(who->box), event->moves.to);
        who->diagonals += diagonal_steps(point_minus(event->moves.to, corner_of(who->box)));
    } else {
        who->run.steps = 0;
    }
    who->box = box_at(event->moves.to, who->box.span);
    who->mode = event->moves.mode;
    add_up(&who->feet_moved, event->moves.feet);
    world->watchful |= who->box.z > 0;
}

static void apply_exerts(World *world, Creature *who, const Event *event)
{
    add_up(&who->feet_moved, event->value);
}

static void apply_dashes(World *world, Creature *who, const Event *event)
{
    enum { MOST_DASHES = 100 };
    who->dashes = min_of(who->dashes + 1, MOST_DASHES);
}

static void apply_halts(World *world, Creature *who, const Event *event)
{
    who->run.steps = 0;
}

/* A rider takes the space of its mount. */
static void apply_rides(World *world, Creature *who, const Event *event)
{
    Creature *left = &world->creatures[who->mount], *mount = &world->creatures[event->other];
    left->rider = left->controlled = 0;
    who->mount = event->other;
    who->box.span = span_of_size(who->size);
    if (event->other) {
        mount->rider = event->who;
        mount->controlled = event->value;
        who->box = mount->box;
        world->watchful = true;
    }
}

static void apply_door(World *world, Creature *who, const Event *event)
{
    Point *doors = section_rows(world, SECTION_DOORS);
    if (event->door.open) {
        *(Point *)add_row(world, SECTION_DOORS, sizeof *doors) = event->door.at;
        return;
    }
    for (int i = 0; i < world->sections[SECTION_DOORS].count; i++) {
        if (same_point(doors[i], event->door.at))
            remove_row(world, SECTION_DOORS, sizeof *doors, &doors[i]);
    }
}

static void apply_hides(World *world, Creature *who, const Event *event)
{
    if (!who->hidden)
        who->last_known = corner_of(who->box);
    who->hidden = event->value;
    world->watchful = true;
}

static void apply_found(World *world, Creature *who, const Event *event)
{
    who->hidden = 0;
}

static void apply_trap_found(World *world, Creature *who, const Event *event)
{
    Effect *trap = (Effect *)find_effect(world, event->effect.serial);
    if (trap && event->who)
        trap->known_to |= side_bit(who->side);
}

static void apply_arrives(World *world, Creature *who, const Event *event)
{
    who->status = STATUS_UP;
    who->hidden = 0;
    who->box = box_at(event->moves.to, who->box.span);
    who->mode = event->moves.mode;
    count_sides(world);
}

static void apply_latch(World *world, Creature *who, const Event *event)
{
    Section *latches = &world->sections[SECTION_LATCHES];
    latches->count = max_of(latches->count, event->latch.trigger + 1);
    ((int32_t *)section_rows(world, SECTION_LATCHES))[event->latch.trigger] = event->latch.state;
}

static void apply_settles(World *world, Creature *who, const Event *event)
{
    world->settled = true;
    world->verdict = event->value;
    count_sides(world);
}

static void apply_fact_added(World *world, Creature *who, const Event *event)
{
    *(Fact *)add_row(world, SECTION_FACTS, sizeof(Fact)) = fact_of_text(event->data.bytes, event->data.size);
}

static void apply_fact_removed(World *world, Creature *who, const Event *event)
{
    fray_facts facts = facts_of(world);
    Fact fact = fact_of_text(event->data.bytes, event->data.size);
    int at = find_fact(&facts, &fact, 0);
    if (at >= 0)
        remove_row(world, SECTION_FACTS, sizeof fact, &facts.items[at]);
}

static void apply_game_state(World *world, Creature *who, const Event *event)
{
    Section *bytes = &world->sections[SECTION_HOST];
    bytes->count = max_of(bytes->count, event->data.offset + event->data.size);
    memcpy((char *)section_rows(world, SECTION_HOST) + event->data.offset, event->data.bytes,
           (size_t)event->data.size);
}

void apply_event(World *world, const Event *event)
{
    switch ((EventKind)event->kind) {
#define EVENT(name, ...)                                                                                     \
    case EVENT_##name:                                                                                       \
        apply_##name(world, &world->creatures[event->who], event);                                           \
        break;
#define NOTE(name, ...)
#include "world/events.def"
    default:
        break;
    }
}

static SectionKind unless_room(const World *world, SectionKind section, int rows)
{
    return rows <= world->sections[section].capacity ? SECTIONS : section;
}

static SectionKind unless_a_spare_row(const World *world, SectionKind section)
{
    return unless_room(world, section, world->sections[section].count + 1);
}

SectionKind full_section(const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_joins:
        return unless_a_spare_row(world, SECTION_CREATURES);
    case EVENT_effect_begins:
        return unless_a_spare_row(world, SECTION_EFFECTS);
    case EVENT_tally:
        return unless_a_spare_row(world, SECTION_TALLIES);
    case EVENT_door:
        return unless_a_spare_row(world, SECTION_DOORS);
    case EVENT_fact_added:
        return unless_a_spare_row(world, SECTION_FACTS);
    case EVENT_latch:
        return unless_room(world, SECTION_LATCHES, event->latch.trigger + 1);
    case EVENT_game_state:
        return unless_room(world, SECTION_HOST, event->data.offset + event->data.size);
    default:
        return SECTIONS;
    }
}

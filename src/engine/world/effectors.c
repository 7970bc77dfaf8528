/* The closed set of effectors. None reads content, rolls a die or decides anything. */
#include <string.h>

#include "engine/world/effectors.h"
#include "engine/world/roster.h"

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

static bool two_sides_fight(const World *world)
{
    int side = NO_SIDE;
    FOR_GROUP (id, world, GROUP_FIGHTING) {
        if (side != NO_SIDE && world->creatures[id].home_side != side)
            return true;
        side = world->creatures[id].home_side;
    }
    return false;
}

/* After the roster has been brought up to date. */
static void count_sides(World *world)
{
    world->contested = world->ticking || (!world->settled && two_sides_fight(world));
}

EFFECTOR(joins)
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
    enrol(world, event->who);
    count_sides(world);
}

EFFECTOR(slots)
{
    memcpy(who->slots, event->slots, sizeof who->slots);
    for (int level = who->slot_levels; level < SLOT_LEVELS; level++)
        who->slot_levels = who->slots[level] ? level + 1 : who->slot_levels;
}

EFFECTOR(stats)
{
    who->stats = event->stats;
}

EFFECTOR(wiring)
{
    bool beaten = who->derived.beaten;
    who->derived = *event->derived;
    world->hooks |= who->derived.hooks;
    world->watches |= who->derived.watches;
    world->legends |= who->derived.legendary;
    world->watchful |= who->derived.changeable != 0;
    world->ties |= who->derived.tied;
    world->longest_reach = max_of(world->longest_reach, who->derived.reach);
    enrol(world, event->who);
    if (beaten != who->derived.beaten)
        count_sides(world);
}

EFFECTOR(shape)
{
    who->block = event->shape.block;
    who->size = event->shape.size;
    who->true_size = event->shape.lasting ? who->size : who->true_size;
    if (!who->mount)
        who->box.span = span_of_size(who->size);
    enrol(world, event->who);
}

EFFECTOR(obeys)
{
    who->side = event->value;
    enrol(world, event->who);
}

EFFECTOR(scheduled)
{
    who->initiative = event->scheduled.initiative;
    who->rank = event->scheduled.rank;
    who->due = event->scheduled.due;
    enrol_turn(world, event->who);
}

EFFECTOR(round)
{
    world->round = event->round.number;
    world->time = event->round.time;
}

EFFECTOR(cooldown)
{
    who->cooldown = event->value;
    world->timed = true;
}

EFFECTOR(tick)
{
    world->time = event->value;
    world->ticking = true;
}

EFFECTOR(tick_ends)
{
    world->ticking = false;
    count_sides(world);
}

EFFECTOR(doomed)
{
    who->fate = event->value;
    who->fate_by = event->other;
}

EFFECTOR(turn_starts)
{
    who->turns++;
    who->acting = true;
    who->swaps = who->spare_actions = who->reactions_taken = who->paid = who->legendary_spent =
        who->feet_moved = who->dashes = who->diagonals = who->run.steps = 0;
    if (!who->controlled) {
        world->turn = event->who;
        world->attacks_made.total = world->attacks_made.kinds = 0;
    }
    for (CreatureId id = 1; RARELY(world->paid_for_a_turn) && id < creature_end(world); id++)
        world->creatures[id].paid &= ~BIT(COST_SLOT);
    world->paid_for_a_turn = false;
}

EFFECTOR(turn_ends)
{
    who->acting = false;
    who->due = event->value;
    enrol_turn(world, event->who);
    who->run.steps = 0;
}

EFFECTOR(fight_ends)
{
    world->over = true;
    world->winner = event->value;
}

EFFECTOR(pays)
{
    if (event->value == COST_ACTION && event->who == world->turn)
        world->attacks_made.total = world->attacks_made.kinds = who->swaps = 0;
    if (event->value == COST_ACTION && who->spare_actions)
        who->spare_actions--;
    else
        who->paid |= BIT(event->value);
    who->legendary_spent += event->value == COST_LEGENDARY;
    who->reactions_taken += event->value == COST_REACTION;
    world->paid_for_a_turn |= event->value == COST_SLOT;
}

EFFECTOR(regains)
{
    add_up(&who->spare_actions, event->value == COST_ACTION && !(who->paid & BIT(COST_ACTION)));
    who->paid &= ~BIT(event->value);
}

EFFECTOR(holds)
{
    who->hands[0] = event->with;
    who->hands[1] = event->holds.second;
    add_up(&who->swaps, event->holds.swaps);
}

EFFECTOR(strikes)
{
    AttacksMade *attacks_made = &world->attacks_made;
    int kind = 0;
    while (kind < attacks_made->kinds && attacks_made->made[kind].feature != event->with)
        kind++;
    if (kind == MAX_NAMED_ATTACKS)
        return;
    attacks_made->made[kind].count = kind < attacks_made->kinds ? attacks_made->made[kind].count + 1 : 1;
    attacks_made->made[kind].feature = event->with;
    attacks_made->kinds = max_of(attacks_made->kinds, kind + 1);
    attacks_made->total++;
}

EFFECTOR(tally)
{
    Tally *tally = (Tally *)find_tally(world, event->who, event->with);
    if (!tally)
        tally = add_row(world, SECTION_TALLIES, sizeof *tally);
    *tally = (Tally){event->who, event->with, event->tally.spent, event->tally.recharging};
}

EFFECTOR(damage)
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

EFFECTOR(heals)
{
    who->hp = event->heals.hp;
    if (!who->hidden)
        add_up(&who->damage_seen, -event->heals.amount);
}

EFFECTOR(hp)
{
    who->hp = event->value;
}

EFFECTOR(temp_hp)
{
    who->temp_hp = event->value;
}

EFFECTOR(max_hp)
{
    who->max_hp = event->max_hp.max_hp;
    add_up(&who->drained, event->max_hp.drained);
    who->hp = min_of(who->hp, who->max_hp);
}

EFFECTOR(status)
{
    who->drops += who->status == STATUS_UP && event->value < STATUS_FLED;
    who->status = event->value;
    who->died_in = world->round;
    if (who->status == STATUS_DEAD)
        who->hp = who->temp_hp = who->hidden = 0;
    else if (who->status != STATUS_DYING)
        who->successes = who->failures = 0;
    enrol(world, event->who);
    count_sides(world);
}

EFFECTOR(bodiless)
{
    who->bodiless = true;
}

EFFECTOR(death_saves)
{
    who->successes = event->death_saves.successes;
    who->failures = event->death_saves.failures;
}

EFFECTOR(exhaustion)
{
    who->exhaustion = event->value;
}

EFFECTOR(conditions)
{
    who->conditions = (who->conditions | event->conditions.gained) & ~event->conditions.lost;
    enrol(world, event->who);
}

EFFECTOR(effect_begins)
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
    world->effect_kinds |= BIT(effect->kind);
}

EFFECTOR(effect_ends)
{
    const Effect *effect = find_effect(world, event->effect.serial);
    if (!effect)
        return;
    world->zone_count -= is_zone(effect);
    remove_row(world, SECTION_EFFECTS, sizeof *effect, effect);
}

EFFECTOR(counts)
{
    Effect *effect = (Effect *)find_effect(world, event->effect.serial);
    if (effect)
        effect->count = event->effect.count;
}

EFFECTOR(zone_moves)
{
    Effect *zone = (Effect *)find_effect(world, event->effect.serial);
    if (zone) {
        zone->at = event->effect.at;
        zone->aim = event->effect.aim;
    }
}

EFFECTOR(unaffected)
{
    who->seen_unaffected |= who->hidden ? 0 : event->value;
}

EFFECTOR(concentrates)
{
    who->concentrating = event->with;
    world->watchful = true;
    enrol(world, event->who);
}

static ALWAYS_INLINE void extend_run(Run *run, Point from, Point to)
{
    Point step = point_minus(to, from);
    bool turned_back =
        step.x * run->heading.x < 0 || step.y * run->heading.y < 0 || step.z * run->heading.z < 0;
    if (!run->steps || turned_back || longest_axis(point_minus(to, run->from)) <= run->steps)
        *run = (Run){.from = from};
    run->heading = point_plus(run->heading, step);
    run->steps += longest_axis(step);
}

static ALWAYS_INLINE void note_step(Creature *who, Point from, Point to)
{
    extend_run(&who->run, from, to);
    who->diagonals += diagonal_steps(point_minus(to, from));
}

EFFECTOR(moves)
{
    if (RARELY(event->moves.how == MOTION_CARRIED && who->mount)) {
        who->run = world->creatures[who->mount].run;
    } else if (event->moves.how == MOTION_STEP || event->moves.how == MOTION_JUMP) {
        if (RARELY(who->box.z | event->moves.to.z | who->run.from.z))
            note_step(who, corner_of(who->box), event->moves.to);
        else /* the same, with less to work out */
            note_step(who, (Point){who->box.x, who->box.y, 0},
                      (Point){event->moves.to.x, event->moves.to.y, 0});
    } else {
        who->run.steps = 0;
    }
    bool on_the_level = !(who->box.z | event->moves.to.z);
    who->box = box_at(event->moves.to, who->box.span);
    who->mode = event->moves.mode;
    add_up(&who->feet_moved, event->moves.feet);
    world->watchful |= who->box.z > 0;
    if (RARELY(!on_the_level))
        enrol(world, event->who);
    else
        enrol_place(world, event->who);
}

EFFECTOR(exerts)
{
    add_up(&who->feet_moved, event->value);
}

EFFECTOR(dashes)
{
    enum { MOST_DASHES = 100 };
    who->dashes = min_of(who->dashes + 1, MOST_DASHES);
}

EFFECTOR(halts)
{
    who->run.steps = 0;
}

/* A rider takes the space of its mount. */
EFFECTOR(rides)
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
    enrol(world, event->who);
    enrol(world, event->other);
    enrol(world, (CreatureId)(left - world->creatures));
}

EFFECTOR(door)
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

EFFECTOR(hides)
{
    if (!who->hidden)
        who->last_known = corner_of(who->box);
    who->hidden = event->value;
    world->watchful = true;
    enrol(world, event->who);
}

EFFECTOR(found)
{
    who->hidden = 0;
    enrol(world, event->who);
}

EFFECTOR(trap_found)
{
    Effect *trap = (Effect *)find_effect(world, event->effect.serial);
    if (trap && event->who)
        trap->known_to |= side_bit(who->side);
}

EFFECTOR(arrives)
{
    who->status = STATUS_UP;
    who->hidden = 0;
    who->box = box_at(event->moves.to, who->box.span);
    who->mode = event->moves.mode;
    enrol(world, event->who);
    count_sides(world);
}

EFFECTOR(latch)
{
    Section *latches = &world->sections[SECTION_LATCHES];
    latches->count = max_of(latches->count, event->latch.trigger + 1);
    ((int32_t *)section_rows(world, SECTION_LATCHES))[event->latch.trigger] = event->latch.state;
}

EFFECTOR(settles)
{
    world->settled = true;
    world->verdict = event->value;
    count_sides(world);
}

EFFECTOR(fact_added)
{
    *(Fact *)add_row(world, SECTION_FACTS, sizeof(Fact)) = fact_of_text(event->data.bytes, event->data.size);
}

EFFECTOR(fact_removed)
{
    fray_facts facts = facts_of(world);
    Fact fact = fact_of_text(event->data.bytes, event->data.size);
    int at = find_fact(&facts, &fact, 0);
    if (at >= 0)
        remove_row(world, SECTION_FACTS, sizeof fact, &facts.items[at]);
}

EFFECTOR(game_state)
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
#include "engine/world/events.def"
    default:
        break;
    }
}

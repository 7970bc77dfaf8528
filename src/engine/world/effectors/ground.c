/* The effectors of moving, riding, doors and hiding. */
#include "engine/world/effectors/writing.h"

static ALWAYS_INLINE void extend_run(StraightRun *run, Point from, Point to)
{
    Point step = point_minus(to, from);
    bool turned_back =
        step.x * run->heading.x < 0 || step.y * run->heading.y < 0 || step.z * run->heading.z < 0;
    if (!run->steps || turned_back || longest_axis(point_minus(to, run->from)) <= run->steps)
        *run = (StraightRun){.from = from};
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
        else /* A height known to be 0 leaves less to work out. */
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
        update_roster(world, event->who);
    else
        update_roster_place(world, event->who);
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
    update_roster(world, event->who);
    update_roster(world, event->other);
    update_roster(world, (CreatureId)(left - world->creatures));
}

EFFECTOR(door)
{
    Point *doors = writable_rows(world, SECTION_DOORS);
    if (event->door.open) {
        *(Point *)add_row(world, SECTION_DOORS, sizeof *doors) = event->door.at;
        return;
    }
    for (int i = 0; i < world->sections[SECTION_DOORS].count; i++) {
        if (same_point(doors[i], event->door.at))
            remove_row(world, SECTION_DOORS, sizeof *doors, &doors[i]);
    }
}

EFFECTOR(lets_go)
{
    Thing *thing = add_row(world, SECTION_THINGS, sizeof *thing);
    *thing = (Thing){.owner = event->who, .weapon = event->with, .at = event->thing.at};
    who->dropped++;
}

EFFECTOR(picks_up)
{
    Thing *things = writable_rows(world, SECTION_THINGS);
    for (int i = 0; i < world->sections[SECTION_THINGS].count; i++) {
        Thing *thing = &things[i];
        if (thing->owner != event->other || thing->weapon != event->with ||
            !same_point(thing->at, event->thing.at) || thing->carrier == event->who)
            continue;
        if (event->who == thing->owner) {
            remove_row(world, SECTION_THINGS, sizeof *thing, thing);
            who->dropped--;
        } else {
            thing->carrier = event->who;
        }
        return;
    }
}

EFFECTOR(hides)
{
    if (!who->hidden)
        who->last_known = corner_of(who->box);
    who->hidden = event->value;
    world->watchful = true;
    update_roster(world, event->who);
}

EFFECTOR(found)
{
    who->hidden = 0;
    update_roster(world, event->who);
}

EFFECTOR(trap_found)
{
    Effect *trap = (Effect *)find_effect(world, event->effect.serial);
    if (trap && event->who)
        trap->known_to |= side_bit(who->side);
}

EFFECTOR(out_of_sight)
{
    LastSeen *rows = writable_rows(world, SECTION_LAST_SEEN);
    int place = last_seen_place(world, event->who, event->sight.side);
    memmove(&rows[place + 1], &rows[place], (size_t)(last_seen_count(world) - place) * sizeof *rows);
    world->sections[SECTION_LAST_SEEN].count++;
    rows[place] = (LastSeen){.who = event->who,
                             .side = event->sight.side,
                             .looks = event->sight.never_seen ? usual_looks_of(who) : looks_of(who)};
}

EFFECTOR(seen_again)
{
    const LastSeen *memory = find_last_seen(world, event->who, event->sight.side);
    if (memory)
        remove_row(world, SECTION_LAST_SEEN, sizeof *memory, memory);
}

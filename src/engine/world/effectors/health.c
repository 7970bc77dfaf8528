/* The effectors of Hit Points, dying and death. */
#include "engine/world/effectors/writing.h"

EFFECTOR(damage)
{
    int lost = who->hp - event->damage.hp + who->temp_hp - event->damage.temp_hp;
    who->hp = event->damage.hp;
    who->temp_hp = event->damage.temp_hp;
    add_up(&who->hp_lost, lost);
    if (event->other != event->who)
        add_up(&world->creatures[event->other].hp_taken_from_others, lost);
    if (!is_watched(world, event->who))
        return;
    add_up(&who->damage_seen, event->damage.amount);
    who->seen_resistant |= event->damage.resistant;
    who->seen_vulnerable |= event->damage.vulnerable;
    who->seen_immune |= event->damage.immune;
}

EFFECTOR(heals)
{
    who->hp = event->heals.hp;
    if (is_watched(world, event->who))
        add_up(&who->damage_seen, -event->heals.amount);
}

EFFECTOR(hp)
{
    who->hp = event->value;
}

EFFECTOR(temp_hp)
{
    who->temp_hp = event->temp_hp.amount;
    who->temp_hp_from = event->temp_hp.from;
}

EFFECTOR(max_hp)
{
    who->max_hp = event->max_hp.max_hp;
    add_up(&who->drained, event->max_hp.drained);
    add_up(&who->suppressed_hp, event->max_hp.suppressed);
    who->hp = min_of(who->hp, who->max_hp);
}

EFFECTOR(doomed)
{
    who->fate = event->value;
    who->fate_by = event->other;
}

EFFECTOR(status)
{
    if (who->status == STATUS_UP && event->value < STATUS_FLED)
        who->drops++;
    who->status = event->value;
    who->died_in = world->round;
    if (who->status == STATUS_DEAD)
        who->hp = who->temp_hp = who->hidden = 0;
    else if (who->status != STATUS_DYING)
        who->successes = who->failures = 0;
    update_roster(world, event->who);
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

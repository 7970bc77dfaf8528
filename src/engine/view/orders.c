#include "engine/view/orders.h"

#include "engine/scenario/scenario.h"

Orders view_orders(const View *view, const fray_scenario *scenario)
{
    const Member *member = member_behind(scenario, view->fight->world, view->self);
    return (Orders){&member->style, member->side};
}

View view_at_start(const View *view, const fray_scenario *scenario, Elsewhere *room)
{
    if (!room->fight)
        room->fight = allocate(sizeof *room->fight);
    room->is_current = false;
    room->failed |= !room->fight;
    if (room->failed)
        return *view;
    *room->fight = fight_for(scenario);
    room->fight->world = scenario->start;
    return (View){room->fight, view->self};
}

const World *start_of(const fray_scenario *scenario)
{
    return scenario->start;
}

void view_write_name(Writer *out, const View *view, CreatureId id)
{
    char name[CREATURE_NAME_BYTES];
    creature_name(&(NameTable){.content = view_content(view), .world = view->fight->world}, id, name);
    write_text(out, "%s", name);
}

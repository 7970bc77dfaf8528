#include "engine/view/orders.h"

#include "engine/scenario/scenario.h"

Orders view_orders(const View *view, const fray_scenario *scenario)
{
    const Member *member = member_behind(scenario, view->fight->world, view->self);
    return (Orders){&member->style, member->side};
}

void view_write_name(Writer *out, const View *view, CreatureId id)
{
    write_text(out, "%s", text_of(view_content(view), creature(view->fight, id)->id));
}

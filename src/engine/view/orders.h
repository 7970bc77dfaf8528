/* The part of a view that the scenario gives: how its creature is to be played, and what everyone is called.
 */
#ifndef VIEW_ORDERS_H
#define VIEW_ORDERS_H

#include "engine/base/writer.h"
#include "engine/view/view.h"
#include "fray/scenario.h"

typedef struct {
    const Style *style;
    int side; /* that it, or its summoner, was written on */
} Orders;

Orders view_orders(const View *view, const fray_scenario *scenario);
void view_write_name(Writer *out, const View *view, CreatureId id);

#endif

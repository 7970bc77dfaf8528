/* The part of a view that the scenario gives: how its creature is to be played, and what everyone is called.
 */
#ifndef VIEW_ORDERS_H
#define VIEW_ORDERS_H

#include "engine/base/writer.h"
#include "engine/view/footing.h"
#include "fray/scenario.h"

typedef struct {
    const Style *style;
    int side; /* that it, or its summoner, was written on */
} Orders;

Orders view_orders(const View *view, const fray_scenario *scenario);

/* Its view of the scenario before any die was rolled, good until `room` is next used. It is the same in every
 * trial. */
View view_at_start(const View *view, const fray_scenario *scenario, Elsewhere *room);
const World *start_of(const fray_scenario *scenario);

void view_write_name(Writer *out, const View *view, CreatureId id);

#endif

#include "engine/rules/effects/free_space.h"
#include "engine/rules/language/scope.h"
#include "engine/rules/language/steps.h"
#include "engine/rules/movement/move.h"
#include "engine/rules/movement/stride.h"

bool find_room(const Fight *fight, CreatureId who, Box wanted, Point *found)
{
    int most = max_of(fight->board->width, fight->board->height);
    for (int ring = 0; ring <= most; ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            /* Between its top and bottom rows, a ring has only a square at each end. */
            int stride = abs(dy) == ring ? 1 : 2 * ring;
            for (int dx = -ring; dx <= ring; dx += stride) {
                *found = (Point){wanted.x + dx, wanted.y + dy,
                                 clamp(wanted.z, 0, max_of(0, fight->board->ceiling - wanted.span))};
                if (check_standing_room(fight, who, box_at(*found, wanted.span), NOBODY) == ACCEPTED)
                    return true;
            }
        }
    }
    return false;
}

/* Moves a creature that no longer fits where it is to the nearest space where it does. */
void make_room(Fight *fight, CreatureId id)
{
    const Creature *who = creature(fight, id);
    if (!is_present(who) || block_of(fight, id)->object || who->mount || who->box.z < 0 ||
        who->derived.plane >= PLANE_AWAY)
        return;
    Point to;
    if (!find_room(fight, id, who->box, &to) || same_point(to, corner_of(who->box)))
        return;
    Mode mode = resting_mode(fight, block_of(fight, id), box_at(to, who->box.span));
    relocate(fight, id, (Stride){.to = to, .mode = mode}, MOTION_FORCED);
}

void run_make_room(Fight *fight, Scope *scope, const Node *step)
{
    make_room(fight, scope->target);
}

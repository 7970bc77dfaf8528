/* Of the many squares that a feature could be aimed at, the few that are worth weighing. */
#include "engine/tactics/tactics.h"

static void add_point(AimingPoints *list, Point at)
{
    enum { MOST_COMPARED = 16 };
    for (int i = max_of(0, list->count - MOST_COMPARED); i < list->count; i++) {
        if (same_point(list->points[i], at))
            return;
    }
    list->points[list->count++] = at;
}

static Point square_beside(Box own, Box foe)
{
    Point offset = box_offset(own, foe);
    return point_plus(corner_of(own),
                      point_minus(offset, (Point){sign_of(offset.x), sign_of(offset.y), sign_of(offset.z)}));
}

/* How far a burst or a zone of the feature's reaches from its point, in squares. */
static int spread_of(const Content *content, const Feature *feature)
{
    const Node *first = content_node(content, feature->steps);
    const Area *area = &content_node(content, feature->aiming.area       ? feature->aiming.area
                                              : first->kind == STEP_zone ? first->lasting.area
                                                                         : 0)
                            ->area;
    bool round = area->shape == SHAPE_SPHERE || area->shape == SHAPE_CYLINDER;
    return feature->aiming.range_feet ? area->size / FEET_PER_SQUARE / (round ? 1 : 2) : 0;
}

/* At each foe, and behind it, so as to spare those who face it. */
void list_aiming_points(const View *view, const Feature *feature, AimingPoints *list)
{
    Box own = view_self(view)->box;
    Point from = corner_of(own);
    int spread = spread_of(view_content(view), feature);
    bool at_foes = feature->aiming.area || feature->aiming.from_zone || spread ||
                   (feature->of_spell && !feature->derived.lays_zone);
    list->count = 0;
    if (feature->aiming.choose == CHOOSE_ALLIES || (spread && !feature->derived.hostile))
        add_point(list, from);
    FOR_FOES (id, view) {
        Box foe = view_box(view, id);
        Point near = nearest_square(foe, from), way = point_minus(near, from),
              beside = point_minus(square_beside(own, foe), from);
        way.z = 0;
        add_point(list, at_foes ? near
                                : square_along(from, beside,
                                               min_of(longest_axis(beside),
                                                      feature->aiming.range_feet / FEET_PER_SQUARE)));
        if (feature->derived.lays_zone && !at_foes)
            add_point(list, square_along(from, way, -2));
        for (int beyond = max_of(1, spread - 1); spread && beyond <= spread; beyond++)
            add_point(list, square_along(near, way, beyond));
    }
}

#include "engine/board/area.h"

#include "engine/board/lines.h"

Region region_from(Area area, Box creature, Point aim)
{
    return (Region){.area = area, .origin = creature, .aim = aim, .from_creature = true};
}

/* A shape that is centred on a corner spreads from all four squares there, unless a wall parts them. */
Region region_at(const Ground *ground, Area area, Point centre)
{
    Box around = {centre.x - 1, centre.y - 1, centre.z, 2};
    bool on_corner =
        area.shape == SHAPE_SPHERE || area.shape == SHAPE_CYLINDER || area.shape == SHAPE_RING ||
        ((area.shape == SHAPE_CUBE || area.shape == SHAPE_SQUARE) && area.size / FEET_PER_SQUARE % 2 == 0);
    bool open = on_corner && around.x >= 0 && around.y >= 0 && box_fits(ground, around, CELL_OPAQUE);
    return (Region){
        .area = area, .origin = open ? around : box_at(centre, 1), .aim = centre, .facing = {1, 0, 0}};
}

/* Geometry is in half squares, so that both centres and corners are whole numbers. */
static Point centre_of(Point square)
{
    return (Point){2 * square.x + 1, 2 * square.y + 1, 2 * square.z + 1};
}

static Point north_west_of(Point square)
{
    return (Point){2 * square.x, 2 * square.y, 2 * square.z + 1};
}

static int64_t half_squares(int feet)
{
    return 2 * feet / FEET_PER_SQUARE;
}

static int64_t dot(Point a, Point b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

static bool is_even_squares(int feet)
{
    return feet / FEET_PER_SQUARE % 2 == 0;
}

/* A line of even width runs along grid lines; any other ray runs from centre to centre. */
static void find_ray(const Region *region, Point *start, Point *direction)
{
    Box origin = region->origin;
    Point through = centre_of(region->aim);
    *start = centre_of(nearest_square(origin, region->aim));
    if (region->area.shape == SHAPE_LINE && is_even_squares(region->area.width)) {
        Point corner = north_west_of(region->aim);
        Point edge = {clamp(corner.x, 2 * origin.x, 2 * (origin.x + origin.span)),
                      clamp(corner.y, 2 * origin.y, 2 * (origin.y + origin.span)), start->z};
        if (!same_point(edge, corner)) {
            through = corner;
            *start = edge;
        }
    }
    *direction = point_minus(through, *start);
}

/* A cone or a line. Squared distances are all scaled by the direction's squared length. */
typedef struct {
    Point start, direction;
    int64_t scale, most_along, most_across;
    bool widens;
} Ray;

static Ray ray_of(const Region *region)
{
    Ray ray = {.widens = region->area.shape == SHAPE_CONE};
    int64_t length = half_squares(region->area.size), width = half_squares(region->area.width);
    find_ray(region, &ray.start, &ray.direction);
    ray.scale = dot(ray.direction, ray.direction);
    ray.most_along = length * length * ray.scale;
    ray.most_across = width * width * ray.scale;
    return ray;
}

static ALWAYS_INLINE bool ray_holds(const Ray *ray, Point square)
{
    Point offset = point_minus(centre_of(square), ray->start);
    int64_t forward = dot(offset, ray->direction), along = forward * forward;
    if (forward <= 0 || along > ray->most_along)
        return false;
    return 4 * (dot(offset, offset) * ray->scale - along) <= (ray->widens ? along : ray->most_across);
}

/* Where a cube from a creature starts on one axis: past the creature on the axis that it faces, and
 * elsewhere centred on the aim as far as it can be while still touching. */
static int cube_start(int from, int span, int aim, int side, bool faces)
{
    if (faces)
        return aim > from ? from + span : from - side;
    int spare_before = 2 * aim + 1 < 2 * from + span ? side / 2 : (side - 1) / 2;
    return clamp(aim - spare_before, from - side + 1, from + span - 1);
}

static Box cube_of(const Region *region)
{
    int side = region->area.size / FEET_PER_SQUARE;
    Box from = region->origin;
    Point aim = region->aim;
    if (!region->from_creature)
        return (Box){aim.x - side / 2, aim.y - side / 2, max_of(0, aim.z - side / 2), side};
    Point offset = box_offset(from, box_at(aim, 1));
    int longest = longest_axis(offset);
    return (Box){cube_start(from.x, from.span, aim.x, side, longest && abs(offset.x) == longest),
                 cube_start(from.y, from.span, aim.y, side, longest && abs(offset.y) == longest),
                 max_of(0, cube_start(from.z, from.span, aim.z, side, longest && abs(offset.z) == longest)),
                 side};
}

static bool round_shape_holds(const Region *region, Point square)
{
    Point offset = point_minus(centre_of(square), north_west_of(region->aim));
    if (region->area.shape == SHAPE_CYLINDER) {
        if (offset.z < 0 || offset.z >= half_squares(region->area.height))
            return false;
        offset.z = 0;
    }
    int64_t radius = half_squares(region->area.size);
    return dot(offset, offset) <= radius * radius;
}

static bool patch_holds(const Region *region, Point square)
{
    Point offset = point_minus(square, region->aim);
    return offset.x >= 0 && offset.x * FEET_PER_SQUARE < region->area.size && offset.y >= 0 &&
           offset.y * FEET_PER_SQUARE < region->area.width && offset.z == 0;
}

static bool wall_holds(const Region *region, Point square)
{
    Point offset = point_minus(square, region->aim), facing = region->facing;
    int length = region->area.size / FEET_PER_SQUARE, along = (facing.x ? offset.y : offset.x) + length / 2;
    int depth = offset.x * facing.x + offset.y * facing.y;
    if (region->area.shape == SHAPE_RING) { /* it stands just outside its radius, and its width runs inward */
        along = 0;
        depth = length - max_of(abs(2 * offset.x + 1), abs(2 * offset.y + 1)) / 2;
    }
    if (region->area.roofed && square.z == roof_level(region) && depth >= 0)
        return true;
    int margin = region->area.margin / FEET_PER_SQUARE;
    return along >= -margin && along < length + margin && depth >= -margin &&
           (depth - margin) * FEET_PER_SQUARE < region->area.width && offset.z >= 0 &&
           (offset.z - margin) * FEET_PER_SQUARE < region->area.height;
}

int piece_at(const Region *region, Point square)
{
    Point offset = point_minus(square, region->aim);
    Box cube = cube_of(region);
    int piece = -1;
    if (region->area.shape == SHAPE_WALL)
        piece = ((region->facing.x ? offset.y : offset.x) + region->area.size / FEET_PER_SQUARE / 2) / 2;
    else if (region->area.roofed && square.z == roof_level(region))
        piece = ROOF_PIECE;
    else if (region->area.shape == SHAPE_RING)
        piece = 4 * (abs(2 * offset.x + 1) >= abs(2 * offset.y + 1)) + 2 * (offset.x < 0) + (offset.y < 0);
    else if ((region->area.shape == SHAPE_CUBE || region->area.shape == SHAPE_SQUARE) && square.x >= cube.x &&
             square.x < cube.x + cube.span)
        piece = (square.y - cube.y) * cube.span + square.x - cube.x;
    return piece >= 0 && piece < MAX_PIECES ? piece : -1;
}

bool region_holds(const Region *region, Point square)
{
    if (region->gaps && piece_at(region, square) >= 0 && (region->gaps & BIT(piece_at(region, square))))
        return false;
    switch (region->area.shape) {
    case SHAPE_CONE:
    case SHAPE_LINE: {
        Ray ray = ray_of(region);
        return ray_holds(&ray, square);
    }
    case SHAPE_CUBE:
        return boxes_overlap(cube_of(region), box_at(square, 1)) &&
               (!region->area.height ||
                (square.z - cube_of(region).z) * FEET_PER_SQUARE < region->area.height);
    case SHAPE_SQUARE:
        return square.z == 0 && boxes_overlap(cube_of(region), box_at(square, 1));
    case SHAPE_WALL:
    case SHAPE_RING:
        return wall_holds(region, square);
    case SHAPE_EMANATION:
        return feet_on_grid(region->origin, box_at(square, 1), region->long_diagonals) <= region->area.size;
    case SHAPE_PATCH:
        return patch_holds(region, square);
    default:
        return round_shape_holds(region, square);
    }
}

static bool is_ray(const Region *region)
{
    return region->area.shape == SHAPE_CONE || region->area.shape == SHAPE_LINE;
}

/* Most shapes only fall away from their heart along each axis, so they hold a square of a box just when they
 * hold the one nearest to that heart. */
static bool has_a_heart(const Region *region)
{
    return !is_ray(region) && region->area.shape != SHAPE_RING && !region->gaps;
}

static Point heart_of(const Region *region)
{
    switch (region->area.shape) {
    case SHAPE_EMANATION:
        return corner_of(region->origin);
    case SHAPE_CUBE:
        return corner_of(cube_of(region));
    case SHAPE_SQUARE:
        return (Point){cube_of(region).x, cube_of(region).y, 0};
    default:
        return region->aim;
    }
}

bool region_overlaps(const Region *region, Box box)
{
    if (box.span > 1 && has_a_heart(region)) {
        Point nearest = nearest_square(box, heart_of(region));
        return region_holds(region, (Point){nearest.x, nearest.y, box.z});
    }
    for (int y = box.y; y < box.y + box.span; y++) {
        for (int x = box.x; x < box.x + box.span; x++) {
            if (region_holds(region, (Point){x, y, box.z}))
                return true;
        }
    }
    return false;
}

bool region_encloses(const Region *region, Box box)
{
    for (int y = box.y; y < box.y + box.span; y++) {
        for (int x = box.x; x < box.x + box.span; x++) {
            if (!region_holds(region, (Point){x, y, box.z}))
                return false;
        }
    }
    return true;
}

static int squares_to_cover(int feet)
{
    return (feet + FEET_PER_SQUARE - 1) / FEET_PER_SQUARE;
}

static Extent extent_of_wall(const Region *region)
{
    int margin = region->area.margin / FEET_PER_SQUARE;
    int along = squares_to_cover(region->area.size) / 2 + margin;
    int depth = squares_to_cover(region->area.width) + margin;
    int across = region->facing.x ? depth : along, down = region->facing.y ? depth : along;
    if (abs(region->facing.x) + abs(region->facing.y) != 1)
        across = down = MAX_BOARD_SIDE;
    Point aim = region->aim;
    return (Extent){
        .west = aim.x - across, .north = aim.y - down, .east = aim.x + across, .south = aim.y + down};
}

Extent region_extent(const Region *region)
{
    const Area *area = &region->area;
    Box aim = box_at(region->aim, 1);
    int squares = squares_to_cover(area->size);
    switch (area->shape) {
    case SHAPE_CONE: /* its corners lie less than an eighth farther off than its length */
        return extent_around(region->origin, squares + squares / 8 + 1);
    case SHAPE_LINE:
        return extent_around(region->origin, squares + squares_to_cover(area->width) + 1);
    case SHAPE_EMANATION:
        return extent_around(region->origin, squares);
    case SHAPE_CUBE:
    case SHAPE_SQUARE:
        return extent_around(cube_of(region), 0);
    case SHAPE_WALL:
        return extent_of_wall(region);
    case SHAPE_RING:
        return extent_around(aim, squares + area->margin / FEET_PER_SQUARE + 1);
    case SHAPE_PATCH:
        return (Extent){.west = aim.x,
                        .north = aim.y,
                        .east = aim.x + squares - 1,
                        .south = aim.y + squares_to_cover(area->width) - 1};
    default:
        return extent_around(aim, squares);
    }
}

/* A wall, a ring and a patch lie where they are put. Anything else spreads from its origin. */
static bool spreads_to(const Ground *ground, const Region *region, Point square)
{
    return region->area.shape >= SHAPE_WALL || line_between(ground, region->origin, box_at(square, 1), NULL);
}

static NEVER_INLINE bool reaches_any_square(const Ground *ground, const Region *region, Box box)
{
    bool is_whole_ray = is_ray(region) && !region->gaps;
    Ray ray = is_whole_ray ? ray_of(region) : (Ray){0};
    for (int z = box.z; z < box.z + box_height(box); z++) {
        for (int y = box.y; y < box.y + box.span; y++) {
            for (int x = box.x; x < box.x + box.span; x++) {
                Point square = {x, y, z};
                bool holds = is_whole_ray ? ray_holds(&ray, square) : region_holds(region, square);
                if (holds && spreads_to(ground, region, square))
                    return true;
            }
        }
    }
    return false;
}

bool region_reaches(const Ground *ground, const Region *region, Box box)
{
    if (has_a_heart(region)) {
        Point nearest = box.span == 1 ? corner_of(box) : nearest_square(box, heart_of(region));
        if (!region_holds(region, nearest))
            return false;
        if (spreads_to(ground, region, nearest))
            return true;
    } else if (!extents_meet(region_extent(region), extent_around(box, 0))) {
        return false;
    }
    return reaches_any_square(ground, region, box);
}

bool region_squares(const Board *board, const Region *region, int height, Squares *squares)
{
    Extent extent = on_the_board(board, region_extent(region));
    if (!start_squares(squares, extent))
        return false;
    bool is_whole_ray = is_ray(region) && !region->gaps;
    Ray ray = is_whole_ray ? ray_of(region) : (Ray){0};
    for (int y = extent.north; y <= extent.south; y++) {
        uint64_t row = 0;
        for (int x = extent.east; x >= extent.west; x--) {
            Point square = {x, y, height};
            row = row << 1 | (is_whole_ray ? ray_holds(&ray, square) : region_holds(region, square));
        }
        squares->rows[y - extent.north] = row;
    }
    return true;
}

bool region_squares_reached(const Ground *ground, const Region *region, int height, Squares *squares)
{
    if (!region_squares(ground->board, region, height, squares))
        return false;
    Extent extent = squares->extent;
    if (!(ground->board->kinds & CELL_OPAQUE) && height != UNDERGROUND && region->origin.z != UNDERGROUND)
        return true;
    for (int y = extent.north; y <= extent.south; y++) {
        uint64_t *row = &squares->rows[y - extent.north];
        for (uint64_t left = *row; left; left &= left - 1) {
            if (!spreads_to(ground, region, (Point){extent.west + __builtin_ctzll(left), y, height}))
                *row &= ~(left & -left);
        }
    }
    return true;
}

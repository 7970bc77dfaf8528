/* Reads a scenario's map: its terrain, and the lights, hazards and traps on it. */
#include <string.h>

#include "engine/base/names.h"
#include "formats/scenario/grounds.h"
#include "formats/scenario/scenario_file.h"

typedef struct {
    int32_t ground, light, ceiling, underwater, obscured, bright, dim, notice, once_a_turn;
    MomentSet moments;
    NodeRef test, steps;
    TextRef picture;
} MapKeys;

#define OWNER MapKeys

static void read_extent(Reader *reader, const Item *size, int *width, int *height)
{
    if (expect_kind(reader, size, ITEM_LIST, "[width, height] in squares") && size->count != 2)
        complain(reader, size, "a size is [width, height] in squares");
    if (reader->failed)
        return;
    *width = read_number(reader, size->first, 1, MAX_BOARD_SIDE);
    *height = read_number(reader, size->first->next, 1, MAX_BOARD_SIDE);
}

static void paint_row(Reader *reader, const Item *row, int y, Board *board)
{
    if (row->kind != ITEM_TEXT) {
        complain(reader, row,
                 "a row is text in quotes, such as \"..#..\"; without them a # starts a comment");
        return;
    }
    int length = (int)strlen(row->text);
    for (int x = 0; x < length && !reader->failed; x++) {
        int cell = cell_of_symbol(row->text[x]);
        if (cell < 0)
            complain(
                reader, row,
                "square %d of this row is no map symbol; use . floor, # wall, : Difficult Terrain, ~ water, "
                "o low obstacle, %% arrow slit or + door",
                x + 1);
        else if (x < board->width)
            board_paint(board, x, y, 0, cell);
    }
    if (length != board->width)
        complain(reader, row, "this row has %d squares, and the map is %d wide; make them the same", length,
                 board->width);
}

/* That of most rows, so that one short row is the only one blamed. */
static int usual_width(const Item *rows)
{
    int width = 1, most_alike = 0;
    if (rows->count > MAX_BOARD_SIDE)
        return width;
    FOR_ITEMS (row, rows) {
        int length = (int)strlen(row->text), alike = 0;
        FOR_ITEMS (other, rows)
            alike += (int)strlen(other->text) == length;
        if (length && alike > most_alike) {
            width = length;
            most_alike = alike;
        }
    }
    return width;
}

/* `named` has no size if the map names no ground. */
static void read_terrain(ScenarioFile *file, const Item *map, Light light, const NamedGround *named)
{
    Reader *reader = &file->reader;
    const Item *size = item_at(map, "size"), *rows = item_at(map, "rows");
    int width = named->width, height = named->height, y = 0;
    if (!width)
        size_open_field(file->scenario, &width, &height);
    if (rows && expect_kind(reader, rows, ITEM_LIST, "a list of rows such as [\"..#..\", \".....\"]")) {
        height = rows->count;
        width = usual_width(rows);
        if (height < 1 || height > MAX_BOARD_SIDE || width > MAX_BOARD_SIDE)
            complain(reader, rows, "a map is 1 to %d squares each way", MAX_BOARD_SIDE);
    }
    if (size)
        read_extent(reader, size, &width, &height);
    if (rows && rows->count != height)
        complain(reader, rows, "there are %d rows, and \"size\" says %d; leave \"size\" out", rows->count,
                 height);
    file->scenario->map_stated = size || rows || named->width;
    reader->builder->failed |= !reader->failed && !board_init(&file->scenario->board, width, height, light);
    reader->failed |= reader->builder->failed;
    if (!rows && !reader->failed)
        paint_ground(named, file->scenario);
    Parts parts = begin_parts(reader);
    for (const Item *row = first_child(rows); row && !reader->failed; row = row->next) {
        paint_row(reader, row, y++, &file->scenario->board);
        next_part(&parts);
    }
    end_parts(&parts);
}

/* From one corner of the grid to another, where corner [x, y] is the north-west one of square [x, y]. */
static void read_thin_wall(ScenarioFile *file, const Item *item)
{
    Reader *reader = &file->reader;
    Board *board = &file->scenario->board;
    if (item->kind != ITEM_LIST || item->count != 2) {
        complain(reader, item, "a wall is two corners of the grid, as in [[3, 0], [3, 4]]");
        return;
    }
    Point a = read_square(reader, item->first), b = read_square(reader, item->first->next);
    if (file->ground_is_unsure)
        return;
    Point low = {min_of(a.x, b.x), min_of(a.y, b.y), 0}, high = {max_of(a.x, b.x), max_of(a.y, b.y), 0};
    if ((a.x == b.x) == (a.y == b.y) || low.x < 0 || low.y < 0 || high.x > board->width ||
        high.y > board->height)
        complain(reader, item, "a wall runs along one grid line, within the map");
    for (int i = 0; !reader->failed && i < high.x - low.x + high.y - low.y; i++) {
        Box square = {low.x + (a.x == b.x ? 0 : i), low.y + (a.x == b.x ? i : 0), 0, 1};
        if (on_board(board, square))
            board_paint(board, square.x, square.y, 0, a.x == b.x ? CELL_WALL_WEST : CELL_WALL_NORTH);
    }
}

Patch read_patch(ScenarioFile *file, const Item *map)
{
    Patch patch = {.width = 1, .height = 1};
    const Board *board = &file->scenario->board;
    if (file->reader.failed)
        return patch;
    patch.at = read_square(&file->reader, item_at(map, "at"));
    if (item_at(map, "size"))
        read_extent(&file->reader, item_at(map, "size"), &patch.width, &patch.height);
    if (file->ground_is_unsure || !board->cells)
        return patch;
    if (!on_board(board, box_at(patch.at, 1)) || patch.at.x + patch.width > board->width ||
        patch.at.y + patch.height > board->height)
        complain(&file->reader, item_at(map, "at"), "this runs off the map, which is %d by %d squares",
                 board->width, board->height);
    return patch;
}

const Key region_keys[] = {PATCH_KEYS, WORD(light, light, light), WORD(obscured, obscured, obscured),
                           END_OF_KEYS};

static void read_region(ScenarioFile *file, const Item *map)
{
    static const int obscuring[] = {[OBSCURED_LIGHTLY] = CELL_HAZE, [OBSCURED_HEAVILY] = CELL_FOG};
    MapKeys read = {0};
    read_keys(&file->reader, map, region_keys, NULL, &read);
    Patch patch = read_patch(file, map);
    int cleared =
        (item_at(map, "light") ? CELL_LIGHT : 0) | (item_at(map, "obscured") ? CELL_HAZE | CELL_FOG : 0);
    for (int i = 0; !file->reader.failed && !file->ground_is_unsure && i < patch.width * patch.height; i++)
        board_paint(&file->scenario->board, patch.at.x + i % patch.width, patch.at.y + i / patch.width,
                    cleared, read.light << CELL_LIGHT_SHIFT | obscuring[read.obscured]);
}

static void add_fixture(ScenarioFile *file, const Item *map, const char *usual_name, Effect fixture,
                        Lasting zone)
{
    Builder *builder = file->reader.builder;
    const char *name = item_at(map, "name") ? read_name(&file->reader, item_at(map, "name")) : usual_name;
    if (file->reader.failed)
        return;
    char id[NAME_BYTES];
    name_to_id(name, id);
    fixture.feature = add_feature(builder, (Feature){.id = add_text(builder, id),
                                                     .name = add_text(builder, name),
                                                     .key = name_key(id),
                                                     .kind = KIND_TERRAIN});
    fixture.node = add_node(builder, (Node){.kind = STEP_zone, .lasting = zone});
    builder->failed |= !list_add(&file->scenario->fixtures, fixture);
}

const Key light_keys[] = {OWN_READER(name),
                          {.name = "at", .type = KEY_OWN_READER, .required = true},
                          FEET(bright, bright),
                          FEET(dim, dim),
                          END_OF_KEYS};

static void read_light(ScenarioFile *file, const Item *map)
{
    MapKeys read = {0};
    read_keys(&file->reader, map, light_keys, NULL, &read);
    if (!read.bright && !read.dim)
        complain(&file->reader, map, "a light needs \"bright\" or \"dim\", in feet");
    Node area = {.area = {.shape = SHAPE_EMANATION, .size = read.bright}};
    add_fixture(file, map, "light", (Effect){.kind = EFFECT_ZONE, .at = read_patch(file, map).at},
                (Lasting){.area = add_node(file->reader.builder, area),
                          .flags = read.bright ? BIT(LASTING_BRIGHT) : 0,
                          .dim = (int16_t)read.dim});
}

static void add_danger(ScenarioFile *file, const Item *map, const MapKeys *read, Effect fixture)
{
    Builder *builder = file->reader.builder;
    Patch patch = read_patch(file, map);
    Node area = {.area = {.shape = SHAPE_PATCH,
                          .size = patch.width * FEET_PER_SQUARE,
                          .width = patch.height * FEET_PER_SQUARE}};
    Node trigger = {.trigger = {read->moments, 0, read->steps, false}};
    fixture.at = patch.at;
    add_fixture(file, map, fixture.kind == EFFECT_TRAP ? "trap" : "hazard", fixture,
                (Lasting){.area = add_node(builder, area),
                          .triggers = add_node(builder, trigger),
                          .affects = read->test,
                          .flags = read->once_a_turn ? BIT(LASTING_ONCE_A_TURN) : 0});
}

#define DANGER_KEYS OWN_READER(name), PATCH_KEYS, KEY(if, KEY_PREDICATE, test), REQUIRED(do, KEY_STEPS, steps)

const Key hazard_keys[] = {DANGER_KEYS, WORDS(when, moments, moment),
                           KEY(once_a_turn, FIELD_FLAG, once_a_turn), END_OF_KEYS};

static void read_hazard(ScenarioFile *file, const Item *map)
{
    MapKeys read = {.moments = BIT64(WHEN_ENTERS) | BIT64(WHEN_TURN_START)};
    read_keys(&file->reader, map, hazard_keys, NULL, &read);
    add_danger(file, map, &read, (Effect){.kind = EFFECT_ZONE});
}

const Key trap_keys[] = {DANGER_KEYS, NUMBER(notice, notice, 1, 100), OWN_READER(known_to), END_OF_KEYS};

static void read_trap(ScenarioFile *file, const Item *map)
{
    enum { USUAL_NOTICE_DC = 15 };
    MapKeys read = {.moments = BIT64(WHEN_ENTERS), .notice = USUAL_NOTICE_DC};
    read_keys(&file->reader, map, trap_keys, NULL, &read);
    Effect trap = {.kind = EFFECT_TRAP, .dc = read.notice};
    const Item *known_to = item_at(map, "known_to");
    FOR_MANY (side, known_to)
        trap.known_to |= side_bit(read_side_name(file, side));
    add_danger(file, map, &read, trap);
}

const Key object_keys[] = {{.name = "name", .type = KEY_OWN_READER, .required = true},
                           {.name = "at", .type = KEY_OWN_READER, .required = true},
                           END_OF_KEYS};

static void read_object(ScenarioFile *file, const Item *map)
{
    Reader *reader = &file->reader;
    Board *board = &file->scenario->board;
    read_keys(reader, map, object_keys, NULL, NULL);
    Point at = read_patch(file, map).at;
    const char *name = reader->failed ? "" : read_name(reader, item_at(map, "name"));
    for (int i = 0; i < board->objects.count; i++) {
        if (same_name(text_of(content_of(file->scenario), board->objects.items[i].name), name))
            complain(reader, map, "two objects are named \"%s\"; give one another name", name);
    }
    if (!reader->failed && !file->ground_is_unsure &&
        (object_at(board, at.x, at.y) || (cell_at(&(Ground){.board = board}, at.x, at.y) & CELL_DOOR)))
        complain(reader, map, "a door or another object is on that square");
    if (reader->failed)
        note_broken_definition(reader, map);
    else
        reader->builder->failed |=
            !list_add(&board->objects, ((MapObject){at, add_text(reader->builder, name)}));
}

static void read_each(ScenarioFile *file, const Item *list, void (*read_one)(ScenarioFile *, const Item *))
{
    if (!list)
        return;
    Parts parts = begin_parts(&file->reader);
    FOR_MANY (item, list) {
        if (!file->reader.failed)
            read_one(file, item);
        next_part(&parts);
    }
    end_parts(&parts);
}

const Key map_keys[] = {
    WORD(ground, ground, ground),
    OWN_READER(size),
    OWN_READER(rows),
    WORD(light, light, light),
    FEET(ceiling, ceiling),
    KEY(underwater, FIELD_FLAG, underwater),
    OWN_READER(walls),
    OWN_READER(regions),
    OWN_READER(lights),
    OWN_READER(hazards),
    OWN_READER(traps),
    OWN_READER(objects),
    KEY(picture, KEY_TEXT, picture), /* Only the page uses it. */
    END_OF_KEYS,
};

static void read_ground(ScenarioFile *file, const Item *map, const MapKeys *read)
{
    fray_scenario *scenario = file->scenario;
    Board *board = &scenario->board;
    NamedGround named = {0};
    if (map->kind == ITEM_TEXT || item_at(map, "ground")) {
        const char *name = ground_words.words[read->ground];
        scenario->ground = add_text(file->reader.builder, name);
        file->reader.builder->failed |= !open_ground(&named, name, scenario);
    }
    read_terrain(file, map, (Light)read->light, &named);
    board->flooded = read->underwater;
    board->roofed = item_at(map, "ceiling") || named.ceiling;
    if (board->roofed) {
        int squares = item_at(map, "ceiling") ? read->ceiling / FEET_PER_SQUARE : named.ceiling;
        board->ceiling = clamp(squares, 1, OPEN_SKY_SQUARES);
    }
    close_ground(&named);
}

void read_map(ScenarioFile *file, const Item *map)
{
    static const struct {
        const char *key;
        void (*read_one)(ScenarioFile *, const Item *);
    } lists[] = {{"walls", read_thin_wall}, {"regions", read_region}, {"lights", read_light},
                 {"hazards", read_hazard},  {"traps", read_trap},     {"objects", read_object}};
    MapKeys read = {0};
    Parts parts = begin_parts(&file->reader);
    if (map->kind == ITEM_TEXT)
        read.ground = read_word(&file->reader, map, &ground_words);
    else
        file->ground_is_unsure |= !read_keys(&file->reader, map, map_keys, NULL, &read);
    bool names_a_ground = map->kind == ITEM_TEXT || item_at(map, "ground");
    file->ground_is_unsure |= !next_part(&parts) && names_a_ground;
    read_ground(file, map, &read);
    file->ground_is_unsure |= !next_part(&parts);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        read_each(file, item_at(map, lists[i].key), lists[i].read_one);
        next_part(&parts);
    }
    end_parts(&parts);
}

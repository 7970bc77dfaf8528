/* The map and the creatures, as one of them knows them. */
#include <ctype.h>
#include <string.h>

#include "play/play.h"
#include "requests.h"

enum { MOST_COLUMNS = 36, MOST_ROWS = 22, MARGIN = 7, BAR = 10 };

static void paint(const char *colour)
{
    if (uses_colour())
        printf("\033[%sm", colour);
}

void write_title_of(FILE *stream, const char *id)
{
    char title[256];
    snprintf(title, sizeof title, "%s", id);
    for (char *at = title; *at; at++) {
        if (*at == '-' || *at == '_')
            *at = ' ';
        else if (at == title || at[-1] == ' ')
            *at = (char)toupper((unsigned char)*at);
    }
    print_safely(stream, title);
}

void print_title(const char *id)
{
    write_title_of(stdout, id);
}

void find_name(const Table *table, const char *id, char name[NAME_ROOM])
{
    char *found = fray_world_name(
        fray_encounter_view(table->encounter, fray_encounter_waiting(table->encounter), NULL), id);
    snprintf(name, NAME_ROOM, "%s", found ? found : id);
    fray_free(found);
}

void print_name(const Table *table, const char *id)
{
    char name[NAME_ROOM];
    find_name(table, id, name);
    print_safely(stdout, name);
}

static bool is_gone(const fray_creature *who)
{
    return strcmp(who->status, "dead") == 0 || strcmp(who->status, "fled") == 0 ||
           strcmp(who->status, "reserve") == 0;
}

/* Its initial, and a digit or letter where others share that. Allies are in capitals. */
static void print_token(const fray_world *world, int number, const char *viewer)
{
    fray_creature who = {.size = sizeof who}, other = {.size = sizeof other};
    fray_world_creature(world, number, &who);
    int alike = 0, place = 0;
    for (int i = 0; i < fray_world_creature_count(world); i++) {
        if (fray_world_creature(world, i, &other) && other.known == who.known && other.id[0] == who.id[0])
            place = i == number ? ++alike : (alike++, place);
    }
    int initial = isalnum((unsigned char)who.id[0]) ? who.id[0] : 'x';
    paint(strcmp(who.id, viewer) == 0     ? "1;30;42"
          : strcmp(who.status, "up") != 0 ? "2;33"
          : who.known                     ? "1;32"
          : who.seen                      ? "1;31"
                                          : "35");
    printf("%c%c", who.known ? toupper(initial) : tolower(initial),
           alike > 1 ? "0123456789abcdefghijklmnopqrstuvwxyz"[place % 36] : ' ');
    paint("0");
}

static bool holds_square(const json_t *squares, int x, int y)
{
    for (size_t i = 0; i < json_array_size(squares); i++) {
        const json_t *square = json_array_get(squares, i);
        if (json_integer_value(json_array_get(square, 0)) == x &&
            json_integer_value(json_array_get(square, 1)) == y)
            return true;
    }
    return false;
}

typedef struct {
    const fray_world *world;
    const char *viewer;
    const json_t *marked, *sight, *zones;
} Picture;

static void print_square(const Picture *picture, int x, int y)
{
    fray_creature who = {.size = sizeof who};
    for (int i = 0; i < fray_world_creature_count(picture->world); i++) {
        if (fray_world_creature(picture->world, i, &who) && !is_gone(&who) && x >= who.at.x &&
            x < who.at.x + who.span && y >= who.at.y && y < who.at.y + who.span) {
            print_token(picture->world, i, picture->viewer);
            return;
        }
    }
    char symbol = fray_world_terrain(picture->world, x, y);
    const char *row = json_string_value(json_array_get(picture->sight, (size_t)y));
    bool marked = holds_square(picture->marked, x, y), zoned = false, seen = row && row[x] == '1';
    for (size_t i = 0; i < json_array_size(picture->zones); i++)
        zoned |= holds_square(json_object_get(json_array_get(picture->zones, i), "squares"), x, y);
    paint(marked          ? "1;36"
          : zoned         ? "35"
          : symbol == '~' ? "34"
          : symbol == '.' ? "2"
          : symbol == '#' ? "37"
                          : "33");
    printf("%c%c",
           marked          ? '*'
           : symbol != '.' ? symbol
           : zoned         ? '^'
           : seen          ? '.'
                           : ' ',
           symbol == '#' ? '#' : ' ');
    paint("0");
}

/* One axis of the part that is drawn: around the creatures, and around the viewer if they do not all fit. */
static void frame(int *low, int *high, int own, int most, int size)
{
    *low = *low > MARGIN ? *low - MARGIN : 0;
    *high = *high + MARGIN < size ? *high + MARGIN + 1 : size;
    while (*high - *low > most)
        own - *low > *high - own ? ++*low : --*high;
}

void draw_map(Table *table, const char *viewer, const json_t *marked)
{
    json_t *sight = ask_about(table->encounter, "sight", viewer),
           *zones = ask_about(table->encounter, "zones", viewer);
    Picture picture = {fray_encounter_view(table->encounter, viewer, NULL), viewer, marked, sight, zones};
    fray_creature own = {.size = sizeof own}, who = own;
    fray_world_find(picture.world, viewer, &own);
    fray_square low = own.at, high = own.at;
    for (int i = 0; i < fray_world_creature_count(picture.world); i++) {
        if (!fray_world_creature(picture.world, i, &who) || is_gone(&who))
            continue;
        low = (fray_square){who.at.x < low.x ? who.at.x : low.x, who.at.y < low.y ? who.at.y : low.y, 0};
        high = (fray_square){who.at.x > high.x ? who.at.x : high.x, who.at.y > high.y ? who.at.y : high.y, 0};
    }
    frame(&low.x, &high.x, own.at.x, MOST_COLUMNS, fray_world_width(picture.world));
    frame(&low.y, &high.y, own.at.y, MOST_ROWS, fray_world_height(picture.world));
    fputs("\n y\\x ", stdout);
    for (int x = low.x; x < high.x; x += 2)
        printf("%-4d", x);
    for (int y = low.y; y < high.y; y++) {
        printf("\n%4d ", y);
        for (int x = low.x; x < high.x; x++)
            print_square(&picture, x, y);
    }
    puts("");
    json_decref(sight);
    json_decref(zones);
}

void draw_creatures(Table *table, const char *viewer)
{
    const fray_world *world = fray_encounter_view(table->encounter, viewer, NULL);
    fray_creature who = {.size = sizeof who};
    for (int i = 0; i < fray_world_creature_count(world); i++) {
        if (!fray_world_creature(world, i, &who) || is_gone(&who))
            continue;
        fputs("  ", stdout);
        print_token(world, i, viewer);
        fputs(" ", stdout);
        char name[NAME_ROOM];
        find_name(table, who.id, name);
        print_cell(name, 20);
        printf(" %3d %-3d ", who.at.x, who.at.y);
        if (who.known) {
            paint(who.bloodied ? "31" : "32");
            print_bar(stdout, who.max_hp ? (double)who.hp / who.max_hp : 0, BAR);
            paint("0");
            printf(" %d/%d HP, AC %d", who.hp, who.max_hp, who.ac);
        } else {
            printf("%s%s", who.bloodied ? "bloodied" : "standing", who.seen ? "" : ", only heard");
        }
        if (who.temp_hp)
            printf(", %d temporary", who.temp_hp);
        if (who.at.z)
            printf(", %d feet up", 5 * who.at.z);
        if (strcmp(who.status, "up") != 0)
            printf(", %s", who.status);
        for (int n = 0; fray_world_condition(world, who.id, n); n++)
            printf(", %s", fray_world_condition(world, who.id, n));
        puts("");
    }
}

/* `fray day`: several fights, with rests between them. */
#include "day.h"

#include <sys/stat.h>

#include "charts.h"
#include "progress.h"
#include "requests.h"

enum { RISK_LABEL_WIDTH = 28, FIGHT_NAME_BYTES = 32, LEAST_NAME_WIDTH = 8 };

bool is_day_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && fray_file_is_day(path);
}

static void print_risk(const char *label, const json_t *chance)
{
    fputs("  ", stdout);
    print_cell(label, RISK_LABEL_WIDTH);
    print_bar(stdout, number_at(chance, "p"), BAR_WIDTH);
    print_chance(chance, 0);
    puts("");
}

/* A fight with no name goes by its number, which is written into `room`. */
static const char *name_of(const json_t *fight, size_t index, char room[FIGHT_NAME_BYTES])
{
    if (*text_at(fight, "name"))
        return text_at(fight, "name");
    snprintf(room, FIGHT_NAME_BYTES, "fight %zu", index + 1);
    return room;
}

static void print_fight(const json_t *fight, const char *name, int name_width)
{
    fputs("  ", stdout);
    print_cell(name, name_width + COLUMN_GAP);
    putchar(' ');
    print_percent(number_at(json_object_get(fight, "reached"), "p"));
    fputs("  ", stdout);
    print_chance(json_object_get(fight, "win"), CHANCE_WIDTH);
    print_chance(json_object_get(fight, "any_death"), CHANCE_WIDTH);
    printf("%10.0f %6.0f %11.1f\n", number_at(fight, "hp_before"), number_at(fight, "hp_after"),
           number_at(fight, "slots_after"));
    if (*text_at(fight, "rest"))
        printf("    a %s rest\n", text_at(fight, "rest"));
}

void print_fights_of_day(const json_t *report)
{
    const json_t *fights = json_object_get(report, "fights");
    int width = column_width(fights, "name", LEAST_NAME_WIDTH);
    char room[FIGHT_NAME_BYTES];
    size_t index;
    json_t *fight;
    print_section("Each fight, on the days that reach it");
    printf("  %*s  reached  %-*s%-*s HP before  after  slots left\n", width, "", CHANCE_WIDTH, "   win",
           CHANCE_WIDTH, "a death");
    json_array_foreach (fights, index, fight)
        print_fight(fight, name_of(fight, index, room), width);
    json_array_foreach (fights, index, fight)
        print_stalemates(name_of(fight, index, room), json_object_get(fight, "stalemates"));
    print_unmodelled(json_object_get(report, "unmodelled"));
}

static void print_day(const json_t *day, const char *file)
{
    print_heading(*text_at(day, "name") ? text_at(day, "name") : file);
    printf("  %.0f simulated days, seed %s.\n\n", number_at(day, "trials"), text_at(day, "seed"));
    print_risk("the party wins every fight", json_object_get(day, "completed"));
    print_risk("someone dies", json_object_get(day, "any_death"));
    print_risk("all go down", json_object_get(day, "all_down"));
    print_fights_of_day(day);
    print_section("Chance to die");
    size_t index;
    json_t *member;
    json_array_foreach (json_object_get(day, "members"), index, member)
        print_risk(text_at(member, "name"), json_object_get(member, "death"));
}

static int simulate_day(const Arguments *arguments)
{
    fray_error error;
    fray_sim_options options = begin_run(arguments);
    char *json = fray_day_json(arguments->subject, &options, &error);
    end_run();
    if (!json)
        return report_file_error(arguments->subject, &error);
    if (arguments->json)
        return print_json(json);
    json_t *day = take_json(json);
    if (!day)
        return report_no_memory();
    print_day(day, arguments->subject);
    json_decref(day);
    return EXIT_DONE;
}

const Command command_day = {.name = "day",
                             .subject = "FILE",
                             .summary = "simulate several fights with rests between them",
                             .run = simulate_day,
                             .options = TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS)};

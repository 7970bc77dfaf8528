#include "answers.h"

static void print_risk(const char *label, const json_t *chance)
{
    fputs("  ", stdout);
    print_cell(label, 28);
    print_bar(stdout, number_at(chance, "p"), BAR_WIDTH);
    print_chance(chance, 0);
    puts("");
}

static void print_fights(const json_t *fights)
{
    int width = column_width(fights, "name", 8);
    print_section("Each fight, on the days that reach it");
    printf("  %*s  reached  %-*s%-*s HP before  after  slots left\n", width, "", CHANCE_WIDTH, "   win",
           CHANCE_WIDTH, "a death");
    for (size_t i = 0; i < json_array_size(fights); i++) {
        const json_t *fight = json_array_get(fights, i);
        char numbered[32];
        snprintf(numbered, sizeof numbered, "fight %zu", i + 1);
        fputs("  ", stdout);
        print_cell(*text_at(fight, "name") ? text_at(fight, "name") : numbered, width + 3);
        print_percent(number_at(json_object_get(fight, "reached"), "p"));
        fputs("  ", stdout);
        print_chance(json_object_get(fight, "win"), CHANCE_WIDTH);
        print_chance(json_object_get(fight, "any_death"), CHANCE_WIDTH);
        printf("%10.0f %6.0f %11.1f\n", number_at(fight, "hp_before"), number_at(fight, "hp_after"),
               number_at(fight, "slots_after"));
        if (*text_at(fight, "rest"))
            printf("    a %s rest\n", text_at(fight, "rest"));
    }
    for (size_t i = 0; i < json_array_size(fights); i++)
        print_unmodelled(json_object_get(json_array_get(fights, i), "unmodelled"));
}

static int simulate_day(const Arguments *arguments)
{
    fray_error error;
    fray_sim_options options = begin_run(arguments);
    char *json = fray_day_json(arguments->subject, &options, &error);
    end_run();
    if (!json || arguments->json)
        return json ? print_json(json) : report_file_error(arguments->subject, &error);
    json_t *day = take_json(json), *members = json_object_get(day, "members");
    print_heading(*text_at(day, "name") ? text_at(day, "name") : arguments->subject);
    printf("  %.0f simulated days, seed %s.\n\n", number_at(day, "trials"), text_at(day, "seed"));
    print_risk("the party wins every fight", json_object_get(day, "completed"));
    print_risk("someone dies", json_object_get(day, "any_death"));
    print_risk("all go down", json_object_get(day, "all_down"));
    print_fights(json_object_get(day, "fights"));
    print_section("Chance to die");
    for (size_t i = 0; i < json_array_size(members); i++)
        print_risk(text_at(json_array_get(members, i), "id"),
                   json_object_get(json_array_get(members, i), "death"));
    json_decref(day);
    return day ? EXIT_DONE : report_no_memory();
}

const Command command_day = {.name = "day",
                             .subject = "FILE",
                             .summary = "simulate several fights with rests between them",
                             .run = simulate_day,
                             .options = TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS)};

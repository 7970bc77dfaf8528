#include "report_parts.h"

#include <string.h>

static void print_ground(const json_t *ground)
{
    const json_t *size = json_object_get(ground, "size");
    fputs(flag_at(ground, "assumed") ? "Ground (assumed): " : "Ground: ", stdout);
    if (*text_at(ground, "name"))
        printf("a %s", text_at(ground, "name"));
    else
        fputs(flag_at(ground, "open") ? "an open field" : "a map", stdout);
    printf(" of %.0f by %.0f squares", json_number_value(json_array_get(size, 0)),
           json_number_value(json_array_get(size, 1)));
    if (flag_at(ground, "underwater"))
        fputs(" underwater", stdout);
    printf(", light %s", text_at(ground, "light"));
    if (number_at(ground, "ceiling") > 0)
        printf(", ceiling %.0f ft", number_at(ground, "ceiling"));
    printf("; foes start %.0f ft apart.\n", number_at(ground, "distance"));
}

static void print_house_rules(const json_t *rules, const Styling *styling)
{
    if (!json_array_size(rules))
        return;
    printf("%sHouse rules: ", styling->bullet);
    for (size_t i = 0; i < json_array_size(rules); i++)
        printf("%s%s", i ? ", " : "", json_string_value(json_array_get(rules, i)));
    puts(".");
}

static void print_precasts(const json_t *creatures, const Styling *styling)
{
    bool any = false;
    size_t index, place;
    json_t *member, *spell;
    json_array_foreach (creatures, index, member) {
        json_array_foreach (json_object_get(member, "precast"), place, spell) {
            if (any)
                fputs(", ", stdout);
            else
                printf("%sAlready cast: ", styling->bullet);
            styling->print_text(json_string_value(spell));
            fputs(" by ", stdout);
            styling->print_text(text_at(member, "name"));
            any = true;
        }
    }
    if (any)
        puts(".");
}

void print_setting(const json_t *report, const Styling *styling)
{
    printf("%s%.0f fights, seed %s\n", styling->bullet, number_at(report, "trials"), text_at(report, "seed"));
    fputs(styling->bullet, stdout);
    print_ground(json_object_get(report, "ground"));
    fputs(styling->bullet, stdout);
    if (strcmp(text_at(report, "knowledge"), "observed") == 0)
        puts("Creatures know of their foes only what they observe.");
    else
        puts("Creatures know each other's stat blocks.");
    print_house_rules(json_object_get(report, "house_rules"), styling);
    print_precasts(json_object_get(report, "creatures"), styling);
    const json_t *xp = json_object_get(report, "xp");
    if (xp)
        printf("%sBy the SRD's XP budget, %.0f XP rates as: %s.\n", styling->bullet, number_at(xp, "total"),
               text_at(xp, "rating"));
}

/* As one word of a shell command, whatever is in it. */
static void print_quoted(const char *file)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    if (strspn(file, plain) == strlen(file)) {
        fputs(file, stdout);
        return;
    }
    putchar('\'');
    while (*file) {
        char piece[FILENAME_MAX];
        int length = (int)strcspn(file, "'");
        snprintf(piece, sizeof piece, "%.*s", length, file);
        print_safely(stdout, piece);
        file += length;
        if (*file == '\'') {
            fputs("'\\''", stdout);
            file++;
        }
    }
    putchar('\'');
}

void print_trial_to_watch(const char *label, const char *file, const char *seed, double trial)
{
    printf("    %-17sfray run ", label);
    print_quoted(file);
    printf(" --seed %s --trial %.0f\n", seed, trial);
}

void print_trials_to_watch(const json_t *report, const char *file)
{
    const char *seed = text_at(report, "seed");
    print_trial_to_watch("a typical fight", file, seed, number_at(report, "typical_trial"));
    print_trial_to_watch("the best", file, seed, number_at(report, "best_trial"));
    print_trial_to_watch("the worst", file, seed, number_at(report, "worst_trial"));
}

bool is_walled_off(const json_t *report)
{
    return strcmp(text_at(json_object_get(report, "stalemate"), "cause"), "walled_off") == 0;
}

#include <stdlib.h>
#include <string.h>

#include "answers.h"

enum { MOST_CASES = 200, LABEL_BYTES = 256 };

static char *vary;
static int csv;

static struct poptOption own_options[] = {{"vary", 0, POPT_ARG_STRING, &vary, 0,
                                           "sweep one value, as in ogre.count=1..4 or map.light=bright,dark",
                                           "PATH=VALUES"},
                                          {"csv", 0, POPT_ARG_NONE, &csv, 0, "print CSV", NULL},
                                          POPT_TABLEEND};

static const struct {
    const char *key, *heading;
} measures[] = {{"win", "Chance to win"},
                {"any_death", "Chance of a death"},
                {"all_down", "Chance of losing everyone"},
                {"rounds", "Rounds"},
                {"hp_lost", "Hit Points lost"},
                {"swing", "Swing: how far the loss usually is from its mean"}};
enum { MEASURES = sizeof measures / sizeof *measures };

typedef struct {
    int count;
    fray_scenario *scenarios[MOST_CASES];
    char texts[MOST_CASES][LABEL_BYTES];
    const char *labels[MOST_CASES];
    fray_error error;
} Cases;

static bool add_case(Cases *cases, const fray_scenario *base, const char *text)
{
    if (cases->count == MOST_CASES) {
        cases->error = (fray_error){FRAY_BAD_INPUT, "", "a comparison holds 200 cases at most"};
        return false;
    }
    snprintf(cases->texts[cases->count], LABEL_BYTES, "%s%s%s", base ? vary : "", base ? "=" : "", text);
    cases->labels[cases->count] = cases->texts[cases->count];
    cases->scenarios[cases->count] =
        base ? fray_scenario_vary(base, vary, text, &cases->error) : fray_scenario_load(text, &cases->error);
    return cases->scenarios[cases->count++] != NULL;
}

/* "3", "1..4" or "10..60..10". */
static bool add_values(Cases *cases, const fray_scenario *base, const char *values)
{
    char *end;
    long first = strtol(values, &end, 10);
    if (end == values || strncmp(end, "..", 2) != 0)
        return add_case(cases, base, values);
    long last = strtol(end + 2, &end, 10), step = strncmp(end, "..", 2) == 0 ? strtol(end + 2, &end, 10) : 1;
    if (*end || step < 1 || last < first || first < -INT32_MAX || last > INT32_MAX || step > INT32_MAX)
        return add_case(cases, base, values);
    for (char text[32]; first <= last; first += step) {
        snprintf(text, sizeof text, "%ld", first);
        if (!add_case(cases, base, text))
            return false;
    }
    return true;
}

/* Commas inside brackets belong to a value. */
static bool add_sweep(Cases *cases, const char *path, char *values)
{
    fray_scenario *base = fray_scenario_load(path, &cases->error);
    bool added = base != NULL;
    for (char *at = values, *start = values; added && start; at++) {
        for (int depth = 0; *at && (depth || *at != ','); at++)
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        char *next = *at ? at + 1 : NULL;
        *at = '\0';
        added = add_values(cases, base, start);
        start = next;
    }
    fray_scenario_free(base);
    return added;
}

static double middle_of(const json_t *interval)
{
    return number_at(interval, json_object_get(interval, "p") ? "p" : "mean");
}

static void print_table(const json_t *cases, int measure)
{
    int width = column_width(cases, "label", 0) + 2;
    print_section(measures[measure].heading);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *row = json_array_get(cases, i), *own = json_object_get(row, measures[measure].key),
                     *change = json_object_get(json_object_get(row, "change"), measures[measure].key);
        double scale = json_object_get(own, "p") ? 100 : 1, low = scale * number_at(change, "low"),
               high = scale * number_at(change, "high");
        fputs("  ", stdout);
        print_cell(text_at(row, "label"), width);
        if (scale > 1)
            print_chance(own, change ? CHANCE_WIDTH : 0);
        else
            printf("%7.2f", middle_of(own));
        if (change)
            printf("  %+.2f (%+.2f to %+.2f)%s", scale * middle_of(change), low, high,
                   low > 0 || high < 0 ? "" : ", no clear change");
        puts("");
    }
}

/* A spreadsheet must take a label for text, whatever it starts with. */
static void print_csv_text(const char *text)
{
    fputs(*text && strchr("=+-@\t\r", *text) ? "\"'" : "\"", stdout);
    for (; *text; text++)
        printf(*text == '"' ? "\"\"" : "%c", (unsigned char)*text < ' ' ? ' ' : *text);
    fputs("\"", stdout);
}

static void print_csv(const json_t *cases)
{
    fputs("label", stdout);
    for (int i = 0; i < MEASURES; i++) {
        for (const char *const *end =
                 (const char *[]){"", "_low", "_high", "_change", "_change_low", "_change_high", NULL};
             *end; end++)
            printf(",%s%s", measures[i].key, *end);
    }
    puts(",unmodelled");
    for (size_t index = 0; index < json_array_size(cases); index++) {
        const json_t *row = json_array_get(cases, index);
        print_csv_text(text_at(row, "label"));
        for (int i = 0; i < 2 * MEASURES; i++) {
            const json_t *interval =
                json_object_get(i % 2 ? json_object_get(row, "change") : row, measures[i / 2].key);
            printf(interval ? ",%.6g,%.6g,%.6g" : ",,,", middle_of(interval), number_at(interval, "low"),
                   number_at(interval, "high"));
        }
        printf(",%zu\n", json_array_size(json_object_get(row, "unmodelled")));
    }
}

static int print_comparison(json_t *comparison)
{
    const json_t *cases = json_object_get(comparison, "cases");
    if (!comparison)
        return report_no_memory();
    if (csv)
        print_csv(cases);
    else
        printf("For the first side, over the same %.0f trials. Changes are from the first case, with 95%% "
               "intervals.\n",
               number_at(comparison, "trials"));
    for (int i = 0; !csv && i < MEASURES; i++)
        print_table(cases, i);
    for (size_t i = 0; !csv && i < json_array_size(cases); i++) {
        const json_t *lines = json_object_get(json_array_get(cases, i), "unmodelled");
        if (!i || !json_equal(lines, json_object_get(json_array_get(cases, i - 1), "unmodelled")))
            print_unmodelled(lines);
    }
    json_decref(comparison);
    return EXIT_DONE;
}

static int compare(const Arguments *arguments)
{
    static Cases cases;
    char *values = vary ? strchr(vary, '=') : NULL;
    if (vary ? !values || arguments->words[1] : !arguments->words[1])
        return report_problem(EXIT_BAD_INPUT, "fray",
                              "compare takes two or more files, or one with --vary PATH=VALUES");
    if (values)
        *values++ = '\0';
    bool read = !values || add_sweep(&cases, arguments->words[0], values);
    for (int i = 0; !values && read && arguments->words[i]; i++)
        read = add_case(&cases, NULL, arguments->words[i]);
    fray_sim_options options = begin_run(arguments);
    char *json = read ? fray_compare_json((const fray_scenario *const *)cases.scenarios, cases.labels,
                                          cases.count, &options, &cases.error)
                      : NULL;
    end_run();
    for (int i = 0; i < cases.count; i++)
        fray_scenario_free(cases.scenarios[i]);
    return !json             ? report_error(&cases.error)
           : arguments->json ? print_json(json)
                             : print_comparison(take_json(json));
}

const Command command_compare = {.name = "compare",
                                 .subject = "FILE...",
                                 .summary = "set scenarios side by side, or sweep one value",
                                 .run = compare,
                                 .options = TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS),
                                 .own_options = own_options,
                                 .many_words = true};

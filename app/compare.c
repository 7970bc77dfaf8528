/* `fray compare`: several scenarios, or one with a value swept, side by side. */
#include <stdlib.h>
#include <string.h>

#include "charts.h"
#include "day.h"
#include "progress.h"
#include "requests.h"

enum { MOST_CASES = 200, LABEL_BYTES = 256 };

static char *vary; /* PATH=VALUES, until it is cut down to the path */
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
    bool are_days;
    fray_scenario *scenarios[MOST_CASES];
    fray_day *days[MOST_CASES];
    fray_scenario *base_scenario; /* One of these two is what --vary changes. */
    fray_day *base_day;
    char label_texts[MOST_CASES][LABEL_BYTES];
    const char *labels[MOST_CASES];
    fray_error error;
} Cases;

/* Under --vary the text is a value. Otherwise it is the path of a file. */
static bool add_case(Cases *cases, const char *text)
{
    if (cases->count == MOST_CASES) {
        cases->error =
            (fray_error){.status = FRAY_BAD_INPUT, .message = "a comparison holds 200 cases at most"};
        return false;
    }
    int index = cases->count++;
    char *label = cases->label_texts[index];
    cases->labels[index] = label;
    if (vary)
        snprintf(label, LABEL_BYTES, "%s=%s", vary, text);
    else
        snprintf(label, LABEL_BYTES, "%s", text);
    if (cases->base_day)
        cases->days[index] = fray_day_vary(cases->base_day, vary, text, &cases->error);
    else if (cases->base_scenario)
        cases->scenarios[index] = fray_scenario_vary(cases->base_scenario, vary, text, &cases->error);
    else if (cases->are_days)
        cases->days[index] = fray_day_load(text, &cases->error);
    else
        cases->scenarios[index] = fray_scenario_load(text, &cases->error);
    return cases->days[index] || cases->scenarios[index];
}

typedef struct {
    long first, last, step;
} Range;

/* "1..4" or "10..60..10". Returns false for anything else. */
static bool read_range(const char *text, Range *range)
{
    static const char DOTS[] = "..";
    char *end;
    *range = (Range){.first = strtol(text, &end, 10), .step = 1};
    if (end == text || strncmp(end, DOTS, strlen(DOTS)) != 0)
        return false;
    range->last = strtol(end + strlen(DOTS), &end, 10);
    if (strncmp(end, DOTS, strlen(DOTS)) == 0)
        range->step = strtol(end + strlen(DOTS), &end, 10);
    return !*end && range->first >= -INT32_MAX && range->first <= range->last && range->last <= INT32_MAX &&
           range->step >= 1 && range->step <= INT32_MAX;
}

static bool add_values(Cases *cases, const char *values)
{
    Range range;
    if (!read_range(values, &range))
        return add_case(cases, values);
    for (long long value = range.first; value <= range.last; value += range.step) {
        char text[32];
        snprintf(text, sizeof text, "%lld", value);
        if (!add_case(cases, text))
            return false;
    }
    return true;
}

/* The next comma, or the end. Commas inside brackets belong to a value. */
static char *end_of_value(char *at)
{
    for (int depth = 0; *at && (depth || *at != ','); at++) {
        if (*at == '[' || *at == '{')
            depth++;
        else if (*at == ']' || *at == '}')
            depth--;
    }
    return at;
}

static bool add_sweep(Cases *cases, const char *path, char *values)
{
    if (cases->are_days)
        cases->base_day = fray_day_load(path, &cases->error);
    else
        cases->base_scenario = fray_scenario_load(path, &cases->error);
    bool added = cases->base_day || cases->base_scenario;
    while (added && values) {
        char *end = end_of_value(values);
        char *next = *end ? end + 1 : NULL;
        *end = '\0';
        added = add_values(cases, values);
        values = next;
    }
    fray_scenario_free(cases->base_scenario);
    fray_day_free(cases->base_day);
    return added;
}

static bool add_files(Cases *cases, const char *const *paths)
{
    for (; *paths; paths++) {
        if (!add_case(cases, *paths))
            return false;
    }
    return true;
}

static bool is_a_chance(const json_t *interval)
{
    return json_object_get(interval, "p") != NULL;
}

static double middle_of(const json_t *interval)
{
    return number_at(interval, is_a_chance(interval) ? "p" : "mean");
}

/* A chance changes by so many points. */
static void print_change(const json_t *change)
{
    double scale = is_a_chance(change) ? 100 : 1;
    double low = scale * number_at(change, "low");
    double high = scale * number_at(change, "high");
    printf("  %+.2f (%+.2f to %+.2f)", scale * middle_of(change), low, high);
    if (low <= 0 && high >= 0)
        fputs(", no clear change", stdout);
}

static void print_table(const json_t *cases, const char *heading, const char *key)
{
    int width = column_width(cases, "label", 0) + COLUMN_GAP;
    print_section(heading);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *row = json_array_get(cases, i);
        const json_t *own = json_object_get(row, key);
        const json_t *change = json_object_get(json_object_get(row, "change"), key);
        fputs("  ", stdout);
        print_cell(text_at(row, "label"), width);
        if (is_a_chance(own))
            print_chance(own, change ? CHANCE_WIDTH : 0);
        else
            printf("%7.2f", middle_of(own));
        if (change)
            print_change(change);
        puts("");
    }
}

/* Each line comes once, however many cases it is true of. */
static void print_all_unmodelled(const json_t *cases)
{
    json_t *seen = json_object();
    json_t *lines = json_array();
    for (size_t i = 0; i < json_array_size(cases); i++) {
        size_t index;
        json_t *line;
        json_array_foreach (json_object_get(json_array_get(cases, i), "unmodelled"), index, line) {
            if (!json_object_get(seen, json_string_value(line)))
                json_array_append(lines, line);
            json_object_set(seen, json_string_value(line), line);
        }
    }
    print_unmodelled(lines);
    json_decref(lines);
    json_decref(seen);
}

static void print_tables(const json_t *comparison, bool are_days)
{
    const json_t *cases = json_object_get(comparison, "cases");
    printf("For the first side, over the same %.0f %s. Changes are from the first case, with 95%% "
           "intervals.\n",
           number_at(comparison, "trials"), are_days ? "days" : "trials");
    for (int i = 0; i < MEASURES; i++)
        print_table(cases, measures[i].heading, measures[i].key);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *row = json_array_get(cases, i);
        print_stalemates(text_at(row, "label"), json_object_get(json_object_get(row, "stalemate"), "fights"));
    }
    print_all_unmodelled(cases);
}

/* A spreadsheet must take a label for text, whatever it starts with. */
static void print_csv_text(const char *text)
{
    putchar('"');
    if (*text && strchr("=+-@\t\r", *text))
        putchar('\'');
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar((unsigned char)*text < ' ' ? ' ' : *text);
    }
    putchar('"');
}

static void print_csv_interval(const json_t *interval)
{
    if (interval)
        printf(",%.6g,%.6g,%.6g", middle_of(interval), number_at(interval, "low"),
               number_at(interval, "high"));
    else
        fputs(",,,", stdout);
}

static void print_csv(const json_t *cases)
{
    static const char *const columns[] = {"", "_low", "_high", "_change", "_change_low", "_change_high"};
    fputs("label", stdout);
    for (int i = 0; i < MEASURES; i++) {
        for (size_t column = 0; column < sizeof columns / sizeof *columns; column++)
            printf(",%s%s", measures[i].key, columns[column]);
    }
    puts(",unmodelled");
    for (size_t index = 0; index < json_array_size(cases); index++) {
        const json_t *row = json_array_get(cases, index);
        print_csv_text(text_at(row, "label"));
        for (int i = 0; i < MEASURES; i++) {
            print_csv_interval(json_object_get(row, measures[i].key));
            print_csv_interval(json_object_get(json_object_get(row, "change"), measures[i].key));
        }
        printf(",%zu\n", json_array_size(json_object_get(row, "unmodelled")));
    }
}

static int compare_cases(const Arguments *arguments, Cases *cases)
{
    fray_sim_options options = begin_run(arguments);
    char *json;
    if (cases->are_days)
        json = fray_day_compare_json((const fray_day *const *)cases->days, cases->labels, cases->count,
                                     &options, &cases->error);
    else
        json = fray_compare_json((const fray_scenario *const *)cases->scenarios, cases->labels, cases->count,
                                 &options, &cases->error);
    end_run();
    if (!json)
        return report_error(&cases->error);
    if (arguments->json)
        return print_json(json);
    json_t *comparison = take_json(json);
    if (!comparison)
        return report_no_memory();
    if (csv)
        print_csv(json_object_get(comparison, "cases"));
    else
        print_tables(comparison, cases->are_days);
    json_decref(comparison);
    return EXIT_DONE;
}

static int compare(const Arguments *arguments)
{
    static Cases cases;
    bool has_several_files = arguments->words[1] != NULL;
    char *equals = vary ? strchr(vary, '=') : NULL;
    cases.are_days = is_day_file(arguments->words[0]);
    bool read;
    if (!vary && has_several_files) {
        read = add_files(&cases, arguments->words);
    } else if (equals && !has_several_files) {
        *equals = '\0';
        read = add_sweep(&cases, arguments->words[0], equals + 1);
    } else {
        return report_problem(EXIT_BAD_INPUT, "fray",
                              "compare takes two or more files, or one with --vary PATH=VALUES");
    }
    int status = read ? compare_cases(arguments, &cases) : report_error(&cases.error);
    for (int i = 0; i < cases.count; i++) {
        fray_scenario_free(cases.scenarios[i]);
        fray_day_free(cases.days[i]);
    }
    return status;
}

const Command command_compare = {.name = "compare",
                                 .subject = "FILE...",
                                 .summary = "set scenarios or days side by side, or sweep one value",
                                 .run = compare,
                                 .options = TAKES(SEED) | TAKES(TRIALS) | TAKES(THREADS),
                                 .own_options = own_options,
                                 .many_words = true};

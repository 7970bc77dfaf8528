#include "charts.h"

#include <limits.h>

enum { MOST_HISTOGRAM_ROWS = 16, MOST_HARM_ROWS = 6, HEAT_COLUMNS = 36, HEAT_ROWS = 16, NAME_ROOM = 600 };

/* A chance that rounds to 0 or 100 but is neither says so. */
int print_percent(double share)
{
    if (share > 0 && share < 0.0005)
        return printf(" <0.1%%");
    return share < 1 && share >= 0.9995 ? printf(">99.9%%") : printf("%5.1f%%", 100 * share);
}

void print_chance(const json_t *chance, int width)
{
    int used = print_percent(number_at(chance, "p"));
    used += printf(" (%.1f-%.1f)", 100 * number_at(chance, "low"), 100 * number_at(chance, "high"));
    printf("%*s", width > used ? width - used : 0, "");
}

void print_section(const char *heading)
{
    puts("");
    print_heading(heading);
}

void print_sentences(const json_t *sentences)
{
    for (size_t i = 0; i < json_array_size(sentences); i++) {
        fputs("  ", stdout);
        print_safely(stdout, json_string_value(json_array_get(sentences, i)));
        puts("");
    }
}

void print_unmodelled(const json_t *lines)
{
    if (json_array_size(lines))
        print_section("Not fully run, so these odds leave out");
    print_sentences(lines);
}

void print_stalemates(const char *label, const json_t *chance)
{
    if (number_at(chance, "p") == 0)
        return;
    puts("");
    print_safely(stdout, label);
    printf(": in %.3g%% of the fights the sides cannot reach or hurt each other. Those count as draws.\n",
           100 * number_at(chance, "p"));
}

static void print_histogram_row(int from, int to, double height, double share)
{
    char text[32];
    snprintf(text, sizeof text, from < to ? "%d-%d" : "%d", from, to);
    printf("  %9s  ", text);
    print_bar(stdout, height, BAR_WIDTH);
    fputs(" ", stdout);
    print_percent(share);
    puts("");
}

void print_rounds(const json_t *report)
{
    const json_t *rounds = json_object_get(report, "rounds"),
                 *histogram = json_object_get(rounds, "histogram");
    int first = (int)number_at(json_array_get(histogram, 0), "rounds");
    int last = (int)number_at(json_array_get(histogram, json_array_size(histogram) - 1), "rounds");
    int step = (last - first) / MOST_HISTOGRAM_ROWS + 1;
    double fights[MOST_HISTOGRAM_ROWS] = {0}, most = 1;
    for (size_t i = 0; i < json_array_size(histogram); i++) {
        double *row = &fights[((int)number_at(json_array_get(histogram, i), "rounds") - first) / step];
        *row += number_at(json_array_get(histogram, i), "fights");
        most = *row > most ? *row : most;
    }
    char text[64];
    snprintf(text, sizeof text, "Rounds (%.1f on average)", number_at(rounds, "mean"));
    print_section(text);
    for (int row = 0, from = first; from <= last; row++, from += step)
        print_histogram_row(from, from + step - 1 < last ? from + step - 1 : last, fights[row] / most,
                            fights[row] / number_at(report, "trials"));
}

/* Bands at either end that no fight fell in are left out. */
static void print_loss(const json_t *side, double trials)
{
    const json_t *lost = json_object_get(side, "hp_lost"), *histogram = json_object_get(lost, "histogram");
    char text[NAME_ROOM];
    snprintf(text, sizeof text, "Hit Points lost by %s (%.0f of %.0f on average)", text_at(side, "name"),
             number_at(lost, "mean"), number_at(lost, "of"));
    print_section(text);
    double most = 1, passed = 0;
    for (size_t i = 0; i < json_array_size(histogram); i++) {
        double fights = number_at(json_array_get(histogram, i), "fights");
        most = fights > most ? fights : most;
    }
    for (size_t i = 0; i < json_array_size(histogram) && passed < trials; i++) {
        const json_t *band = json_array_get(histogram, i);
        double fights = number_at(band, "fights");
        if ((passed += fights) > 0)
            print_histogram_row((int)number_at(band, "from"), (int)number_at(band, "to"), fights / most,
                                fights / trials);
    }
}

void print_losses(const json_t *report)
{
    const json_t *sides = json_object_get(report, "sides");
    for (size_t i = 0; i < json_array_size(sides); i++)
        print_loss(json_array_get(sides, i), number_at(report, "trials"));
}

void print_harm(const json_t *side)
{
    const json_t *harm = json_object_get(side, "harm");
    char text[NAME_ROOM];
    snprintf(text, sizeof text, "What harms %s (Hit Points in an average fight)", text_at(side, "name"));
    if (json_array_size(harm))
        print_section(text);
    for (size_t i = 0; i < json_array_size(harm) && i < MOST_HARM_ROWS; i++) {
        const json_t *source = json_array_get(harm, i);
        printf("  %7.1f ", number_at(source, "mean"));
        print_percent(number_at(source, "share"));
        snprintf(text, sizeof text, "  %s%s%s",
                 *text_at(source, "creature") ? text_at(source, "creature_name") : "no one",
                 *text_at(source, "with") ? ": " : "", text_at(source, "with_name"));
        print_safely(stdout, text);
        puts(json_equal(json_object_get(source, "side"), json_object_get(side, "name")) ? " (its own side)"
                                                                                        : "");
    }
}

static int coordinate(const json_t *fall, size_t axis)
{
    return (int)json_integer_value(json_array_get(json_object_get(fall, "at"), axis));
}

/* Only the part of the map where anyone fell, shrunk to fit if need be. */
void print_falls(const json_t *side)
{
    static const char *const shades[] = {" .", "░░", "▒▒", "▓▓", "██"};
    const json_t *falls = json_object_get(side, "falls");
    if (!json_array_size(falls))
        return;
    int low[2] = {INT_MAX, INT_MAX}, high[2] = {0};
    for (size_t i = 0; i < 2 * json_array_size(falls); i++) {
        int at = coordinate(json_array_get(falls, i / 2), i % 2);
        low[i % 2] = at < low[i % 2] ? at : low[i % 2];
        high[i % 2] = at > high[i % 2] ? at : high[i % 2];
    }
    int across = (high[0] - low[0]) / HEAT_COLUMNS, down = (high[1] - low[1]) / HEAT_ROWS,
        scale = 1 + (across > down ? across : down);
    double heat[HEAT_ROWS][HEAT_COLUMNS] = {0}, most = 1;
    for (size_t i = 0; i < json_array_size(falls); i++) {
        const json_t *fall = json_array_get(falls, i);
        double *cell = &heat[(coordinate(fall, 1) - low[1]) / scale][(coordinate(fall, 0) - low[0]) / scale];
        *cell += number_at(fall, "count");
        most = *cell > most ? *cell : most;
    }
    char text[NAME_ROOM];
    snprintf(text, sizeof text, "Where members of %s fall (from [%d, %d] to [%d, %d]; solid is most)",
             text_at(side, "name"), low[0], low[1], high[0], high[1]);
    print_section(text);
    for (int row = 0; row <= (high[1] - low[1]) / scale; row++) {
        printf("  %4d  ", low[1] + row * scale);
        for (int column = 0; column <= (high[0] - low[0]) / scale; column++) {
            double share = heat[row][column] / most;
            fputs(shades[(share >= 0.01) + (share >= 0.1) + (share >= 0.3) + (share >= 0.6)], stdout);
        }
        puts("");
    }
}

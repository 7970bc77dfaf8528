#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"

enum { BAR_WIDTH = 40, MOST_ROWS = 100 };

static int print_value(json_t *value)
{
    char *json = value ? json_dumps(value, JSON_COMPACT) : NULL;
    json_decref(value);
    return print_json(json);
}

static void note_die(void *dice, int sides, int face, fray_die_fate fate)
{
    static const char *const fates[] = {"counted", "dropped", "rerolled"};
    json_array_append_new(dice, json_pack("{si si ss}", "sides", sides, "face", face, "fate", fates[fate]));
}

static int roll_once(const Arguments *arguments, const fray_dice *dice)
{
    uint64_t seed = fresh_seed(arguments);
    json_t *rolled = json_array();
    int total = fray_dice_roll(dice, &(fray_rng){seed}, note_die, rolled);
    if (arguments->json)
        return print_value(json_pack("{ss si so so}", "expression", fray_dice_text(dice), "total", total,
                                     "dice", rolled, "seed", json_sprintf("%" PRIu64, seed)));
    printf("%s:", fray_dice_text(dice));
    for (size_t i = 0; i < json_array_size(rolled); i++) {
        const json_t *die = json_array_get(rolled, i);
        bool counted = strcmp(text_at(die, "fate"), "counted") == 0;
        printf(counted ? "%s%.0f" : "%s%.0f %s", i ? ", " : " [", number_at(die, "face"),
               text_at(die, "fate"));
    }
    printf("%s = %d\n", json_array_size(rolled) ? "]" : "", total);
    json_decref(rolled);
    return EXIT_DONE;
}

typedef struct {
    const double *chances;
    int lowest, count;
    double mean, deviation;
} Spread;

static void draw_spread(const fray_dice *dice, Spread spread)
{
    int step = (spread.count - 1) / MOST_ROWS + 1, highest = spread.lowest + spread.count - 1;
    double rows[MOST_ROWS] = {0}, most = 0, at_least = 1;
    for (int i = 0; i < spread.count; i++)
        most = fmax(most, rows[i / step] += spread.chances[i]);
    printf("%s: from %d to %d, mean %.2f, standard deviation %.2f\n\n", fray_dice_text(dice), spread.lowest,
           highest, spread.mean, spread.deviation);
    printf("%*s%9s%10s\n", step > 1 ? 16 : 6, "total", "chance", "at least");
    for (int row = 0, from = spread.lowest; from <= highest; at_least -= rows[row++], from += step) {
        char label[32];
        snprintf(label, sizeof label, step > 1 ? "%d to %d" : "%d", from,
                 from + step - 1 < highest ? from + step - 1 : highest);
        printf("%*s%8.2f%%%9.2f%%  ", step > 1 ? 16 : 6, label, 100 * rows[row], 100 * fmax(at_least, 0));
        print_bar(stdout, rows[row] / most, BAR_WIDTH);
        puts("");
    }
}

static int print_spread(const Arguments *arguments, const fray_dice *dice, Spread spread)
{
    for (int i = 0; i < spread.count; i++)
        spread.mean += spread.chances[i] * (spread.lowest + i);
    for (int i = 0; i < spread.count; i++)
        spread.deviation += spread.chances[i] * pow(spread.lowest + i - spread.mean, 2);
    spread.deviation = sqrt(spread.deviation);
    if (!arguments->json) {
        draw_spread(dice, spread);
        return EXIT_DONE;
    }
    json_t *totals = json_array();
    for (int i = 0; i < spread.count; i++)
        json_array_append_new(totals,
                              json_pack("{si sf}", "total", spread.lowest + i, "p", spread.chances[i]));
    return print_value(json_pack("{ss si si sf sf so}", "expression", fray_dice_text(dice), "min",
                                 spread.lowest, "max", spread.lowest + spread.count - 1, "mean", spread.mean,
                                 "sd", spread.deviation, "distribution", totals));
}

static int show_stats(const Arguments *arguments, const fray_dice *dice)
{
    fray_error error;
    int lowest = fray_dice_lowest(dice), count = fray_dice_highest(dice) - lowest + 1;
    double *chances = calloc((size_t)count, sizeof *chances);
    if (!chances)
        return report_no_memory();
    int status = fray_dice_distribution(dice, chances, &error)
                     ? print_spread(arguments, dice, (Spread){chances, lowest, count, 0, 0})
                     : report_error(&error);
    free(chances);
    return status;
}

static int roll_dice(const Arguments *arguments)
{
    fray_error error;
    fray_dice *dice = fray_dice_parse(arguments->subject, &error);
    if (!dice)
        return report_error(&error);
    int status = arguments->stats ? show_stats(arguments, dice) : roll_once(arguments, dice);
    fray_dice_free(dice);
    return status;
}

const Command command_roll = {.name = "roll",
                              .subject = "DICE",
                              .summary = "roll dice such as 2d6+3 or 4d6kh3",
                              .run = roll_dice,
                              .options = TAKES(SEED) | TAKES(STATS),
                              .many_words = true};

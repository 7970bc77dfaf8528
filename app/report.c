/* The report of `fray sim` for a terminal, drawn from its JSON so that the two cannot disagree. */
#include <stdlib.h>
#include <string.h>

#include "answers.h"

static void print_setting(const json_t *report)
{
    const json_t *ground = json_object_get(report, "ground"), *size = json_object_get(ground, "size");
    const json_t *rules = json_object_get(report, "house_rules"), *xp = json_object_get(report, "xp");
    printf("%.0f fights, seed %s\n", number_at(report, "trials"), text_at(report, "seed"));
    printf("Ground%s: %s of %.0f by %.0f squares%s, light %s", flag_at(ground, "assumed") ? " (assumed)" : "",
           flag_at(ground, "open") ? "an open field" : "a map", json_number_value(json_array_get(size, 0)),
           json_number_value(json_array_get(size, 1)), flag_at(ground, "underwater") ? " underwater" : "",
           text_at(ground, "light"));
    if (number_at(ground, "ceiling") > 0)
        printf(", ceiling %.0f ft", number_at(ground, "ceiling"));
    printf("; foes start %.0f ft apart.\n", number_at(ground, "distance"));
    printf("Creatures know %s.\n", strcmp(text_at(report, "knowledge"), "observed") == 0
                                       ? "of their foes only what they observe"
                                       : "each other's stat blocks");
    for (size_t i = 0; i < json_array_size(rules); i++)
        printf("%s%s%s", i ? ", " : "House rules: ", json_string_value(json_array_get(rules, i)),
               i + 1 == json_array_size(rules) ? ".\n" : "");
    if (xp)
        printf("By the SRD's XP budget, %.0f XP rates as: %s.\n", number_at(xp, "total"),
               text_at(xp, "rating"));
}

static const char *fate_at_zero(const char *fate)
{
    static const char *const phrases[][2] = {
        {"death_saves", "death saves"}, {"lingers", "lingers at 0"}, {"may_survive", "may survive 0"}};
    for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++) {
        if (strcmp(fate, phrases[i][0]) == 0)
            return phrases[i][1];
    }
    return "dies at 0";
}

static void print_members(const json_t *creatures)
{
    int width = column_width(creatures, "id", 0) + 2;
    const char *side = NULL;
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *member = json_array_get(creatures, i);
        if (!side || strcmp(side, text_at(member, "side")) != 0) {
            side = text_at(member, "side");
            print_section(side);
        }
        char hp[32];
        snprintf(hp, sizeof hp, number_at(member, "hp") < number_at(member, "max_hp") ? "%.0f/%.0f" : "%.0f",
                 number_at(member, "hp"), number_at(member, "max_hp"));
        fputs("  ", stdout);
        print_cell(text_at(member, "id"), width);
        printf("AC %-3.0f HP %-5s %-6s  %-13s  ", number_at(member, "ac"), hp, text_at(member, "tactics"),
               fate_at_zero(text_at(member, "at_zero")));
        print_safely(stdout, *text_at(member, "main_attack") ? text_at(member, "main_attack") : "no attack");
        puts("");
    }
}

static void print_win(const char *name, const json_t *chance, int width)
{
    fputs("  ", stdout);
    print_cell(name, width);
    print_bar(stdout, number_at(chance, "p"), BAR_WIDTH);
    fputs(" ", stdout);
    print_chance(chance, 0);
    puts("");
}

static void print_odds(const json_t *report)
{
    const json_t *sides = json_object_get(report, "sides"), *draw = json_object_get(report, "draw");
    int width = column_width(sides, "name", 4) + 2;
    print_section("Chance to win (with its 95% interval)");
    for (size_t i = 0; i < json_array_size(sides); i++)
        print_win(text_at(json_array_get(sides, i), "name"), json_object_get(json_array_get(sides, i), "win"),
                  width);
    print_win("draw", draw, width);
    printf("  A draw is a fight that leaves no one up, or that is not over after %.0f rounds.\n\n",
           number_at(json_object_get(report, "rounds"), "limit"));
    print_heading("Risks");
    printf("  %*s %-*s%-*s%s\n", width, "", CHANCE_WIDTH, "anyone down", CHANCE_WIDTH, "all down",
           "any death");
    for (size_t i = 0; i < json_array_size(sides); i++) {
        const json_t *side = json_array_get(sides, i);
        fputs("  ", stdout);
        print_cell(text_at(side, "name"), width);
        print_chance(json_object_get(side, "any_down"), CHANCE_WIDTH);
        print_chance(json_object_get(side, "all_down"), CHANCE_WIDTH);
        print_chance(json_object_get(side, "any_death"), 0);
        puts("");
    }
}

static void print_play(const json_t *shifts)
{
    if (!json_array_size(shifts))
        return;
    char text[96];
    snprintf(text, sizeof text, "The first side under other play (%.0f of those fights again)",
             number_at(json_array_get(shifts, 0), "trials"));
    print_section(text);
    printf("  %-27s%-*s%-*s%s\n", "", CHANCE_WIDTH, "win", CHANCE_WIDTH, "all down", "any death");
    for (size_t i = 0; i < json_array_size(shifts); i++) {
        const json_t *shift = json_array_get(shifts, i);
        bool foes = strcmp(text_at(shift, "play"), "foes_worse") == 0;
        snprintf(text, sizeof text, "%s %s (%s)", foes ? "foes play" : "it plays",
                 foes ? "worse" : text_at(shift, "play"), text_at(shift, "tactics"));
        printf("  %-26s", text);
        print_chance(json_object_get(shift, "win"), CHANCE_WIDTH);
        print_chance(json_object_get(shift, "all_down"), CHANCE_WIDTH);
        print_chance(json_object_get(shift, "any_death"), 0);
        puts("");
    }
}

static void print_creatures(const json_t *creatures)
{
    int width = column_width(creatures, "id", 0) + 2;
    print_section("Each creature (Hit Points in an average fight)");
    printf("  %*s%7s%8s%8s%8s\n", width, "", "dealt", "taken", "drops", "dies");
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *member = json_array_get(creatures, i);
        fputs("  ", stdout);
        print_cell(text_at(member, "id"), width);
        printf("%7.1f%8.1f  ", number_at(member, "damage_dealt"), number_at(member, "damage_taken"));
        print_percent(number_at(json_object_get(member, "drop"), "p"));
        fputs("  ", stdout);
        print_percent(number_at(json_object_get(member, "death"), "p"));
        puts("");
    }
}

static void print_spending(const char *before, const char *what, const json_t *spent, int *printed)
{
    if (number_at(spent, "mean") < 0.05)
        return;
    printf("%s%s", (*printed)++ ? ", " : "", before);
    print_safely(stdout, what);
    printf(" %.1f of %.0f", number_at(spent, "mean"), number_at(spent, "of"));
}

static void print_resources(const json_t *creatures)
{
    int width = column_width(creatures, "id", 0) + 2;
    print_section("What an average fight uses");
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *member = json_array_get(creatures, i), *used = json_object_get(member, "used"),
                     *slots = json_object_get(used, "slots"), *uses = json_object_get(used, "uses");
        if (!json_is_true(json_object_get(member, "death_saves")))
            continue;
        fputs("  ", stdout);
        print_cell(text_at(member, "id"), width);
        int printed = printf("HP %.1f of %.0f", number_at(member, "damage_taken"), number_at(member, "hp"));
        for (size_t level = 0; level < json_array_size(slots); level++)
            print_spending("slots of level ", (char[]){(char)('1' + level), ':', '\0'},
                           json_array_get(slots, level), &printed);
        for (size_t use = 0; use < json_array_size(uses); use++)
            print_spending("", text_at(json_array_get(uses, use), "id"), json_array_get(uses, use), &printed);
        puts("");
    }
}

/* As one word of a shell command, whatever is in it. */
static void print_quoted(const char *file)
{
    bool plain =
        strspn(file, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-") == strlen(file);
    fputs(plain ? "" : "'", stdout);
    for (const char *at = file; *at;) {
        char piece[FILENAME_MAX];
        int length = (int)strcspn(at, "'");
        snprintf(piece, sizeof piece, "%.*s%s", length, at, at[length] ? "'\\''" : "");
        print_safely(stdout, piece);
        at += length + (at[length] != '\0');
    }
    fputs(plain ? "" : "'", stdout);
}

static void print_trial(const json_t *report, const char *label, const char *key, const char *file)
{
    printf("  %-17sfray run ", label);
    print_quoted(file);
    printf(" --seed %s --trial %.0f\n", text_at(report, "seed"), number_at(report, key));
}

static void print_facts(const json_t *facts)
{
    if (json_array_size(facts))
        print_section("Facts that end up true");
    for (size_t i = 0; i < json_array_size(facts); i++) {
        char *fact = json_dumps(json_object_get(json_array_get(facts, i), "fact"), 0);
        fputs("  ", stdout);
        print_chance(json_object_get(json_array_get(facts, i), "holds"), CHANCE_WIDTH);
        print_safely(stdout, fact ? fact : "");
        puts("");
        free(fact);
    }
}

static void print_report(const json_t *report, const char *file)
{
    print_heading(*text_at(report, "name") ? text_at(report, "name") : file);
    print_sentences(json_object_get(report, "verdict"));
    puts("");
    print_setting(report);
    print_members(json_object_get(report, "creatures"));
    print_unmodelled(json_object_get(report, "unmodelled"));
    print_odds(report);
    print_facts(json_object_get(report, "facts"));
    print_play(json_object_get(report, "play"));
    print_harm(json_array_get(json_object_get(report, "sides"), 0));
    print_losses(report);
    print_rounds(report);
    print_falls(json_array_get(json_object_get(report, "sides"), 0));
    print_creatures(json_object_get(report, "creatures"));
    if (json_object_get(report, "xp"))
        print_resources(json_object_get(report, "creatures"));
    print_section("Watch one");
    print_trial(report, "a typical fight", "typical_trial", file);
    print_trial(report, "the best", "best_trial", file);
    print_trial(report, "the worst", "worst_trial", file);
}

int print_report_json(char *json, const Arguments *arguments, const char *file)
{
    if (arguments->json)
        return print_json(json);
    json_t *report = take_json(json);
    if (!report)
        return report_no_memory();
    print_report(report, file);
    json_decref(report);
    return EXIT_DONE;
}

#include "report.h"

#include <stdlib.h>
#include <string.h>

#include "charts.h"
#include "report_markdown.h"
#include "report_parts.h"
#include "requests.h"

static void print_plainly(const char *text)
{
    print_safely(stdout, text);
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
    int width = column_width(creatures, "name", 0) + COLUMN_GAP;
    const char *side = NULL;
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *member = json_array_get(creatures, i);
        if (!side || strcmp(side, text_at(member, "side")) != 0) {
            side = text_at(member, "side");
            print_section(side);
        }
        char hp[32];
        if (number_at(member, "hp") < number_at(member, "max_hp"))
            snprintf(hp, sizeof hp, "%.0f/%.0f", number_at(member, "hp"), number_at(member, "max_hp"));
        else
            snprintf(hp, sizeof hp, "%.0f", number_at(member, "hp"));
        fputs("  ", stdout);
        print_cell(text_at(member, "name"), width);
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
    const json_t *sides = json_object_get(report, "sides");
    int width = column_width(sides, "name", width_of("draw")) + COLUMN_GAP;
    print_section("Chance to win (with its 95% interval)");
    for (size_t i = 0; i < json_array_size(sides); i++)
        print_win(text_at(json_array_get(sides, i), "name"), json_object_get(json_array_get(sides, i), "win"),
                  width);
    print_win("draw", json_object_get(report, "draw"), width);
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

static void print_shift(const char *label, const json_t *shift)
{
    printf("  %-26s", label);
    print_chance(json_object_get(shift, "win"), CHANCE_WIDTH);
    print_chance(json_object_get(shift, "all_down"), CHANCE_WIDTH);
    print_chance(json_object_get(shift, "any_death"), 0);
    puts("");
}

static void print_play(const json_t *report)
{
    const json_t *shifts = json_object_get(report, "play"), *room = json_object_get(report, "room");
    const json_t *first = json_array_size(shifts) ? json_array_get(shifts, 0) : room;
    if (!json_is_object(first))
        return;
    char text[96];
    snprintf(text, sizeof text, "The first side under other play%s (%.0f of those fights again)",
             json_is_object(room) ? " or on other ground" : "", number_at(first, "trials"));
    print_section(text);
    printf("  %-27s%-*s%-*s%s\n", "", CHANCE_WIDTH, "win", CHANCE_WIDTH, "all down", "any death");
    for (size_t i = 0; i < json_array_size(shifts); i++) {
        const json_t *shift = json_array_get(shifts, i);
        if (strcmp(text_at(shift, "play"), "foes_worse") == 0)
            snprintf(text, sizeof text, "foes play worse (%s)", text_at(shift, "tactics"));
        else
            snprintf(text, sizeof text, "it plays %s (%s)", text_at(shift, "play"),
                     text_at(shift, "tactics"));
        print_shift(text, shift);
    }
    if (json_is_object(room))
        print_shift("in a room", room);
}

/* The first side's members, which come first. */
static void print_fates(const json_t *creatures)
{
    int width = column_width(creatures, "name", 0) + COLUMN_GAP;
    const char *side = text_at(json_array_get(creatures, 0), "side");
    print_section("Who drops and who dies");
    printf("  %*s%6s%8s\n", width, "", "drops", "dies");
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *member = json_array_get(creatures, i);
        if (strcmp(text_at(member, "side"), side) != 0)
            break;
        fputs("  ", stdout);
        print_cell(text_at(member, "name"), width);
        print_percent(number_at(json_object_get(member, "drop"), "p"));
        fputs("  ", stdout);
        print_percent(number_at(json_object_get(member, "death"), "p"));
        fputs("  ", stdout);
        print_bar(stdout, number_at(json_object_get(member, "drop"), "p"), BAR_WIDTH);
        puts("");
    }
}

static void print_creatures(const json_t *creatures)
{
    int width = column_width(creatures, "name", 0) + COLUMN_GAP;
    print_section("Each creature (Hit Points in an average fight)");
    printf("  %*s%7s%8s%8s%8s\n", width, "", "dealt", "taken", "drops", "dies");
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *member = json_array_get(creatures, i);
        fputs("  ", stdout);
        print_cell(text_at(member, "name"), width);
        printf("%7.1f%8.1f  ", number_at(member, "damage_dealt"), number_at(member, "damage_taken"));
        print_percent(number_at(json_object_get(member, "drop"), "p"));
        fputs("  ", stdout);
        print_percent(number_at(json_object_get(member, "death"), "p"));
        puts("");
    }
}

static void print_spending(const char *what, const json_t *spent)
{
    static const double LEAST_WORTH_SHOWING = 0.05;
    if (number_at(spent, "mean") < LEAST_WORTH_SHOWING)
        return;
    fputs(", ", stdout);
    print_safely(stdout, what);
    printf(" %.1f of %.0f", number_at(spent, "mean"), number_at(spent, "of"));
}

static void print_used(const json_t *used)
{
    size_t index;
    json_t *spent;
    json_array_foreach (json_object_get(used, "slots"), index, spent) {
        char what[32];
        snprintf(what, sizeof what, "slots of level %.0f:", number_at(spent, "level"));
        print_spending(what, spent);
    }
    json_array_foreach (json_object_get(used, "uses"), index, spent)
        print_spending(text_at(spent, "name"), spent);
}

/* Only of those who are played as characters. */
static void print_resources(const json_t *creatures)
{
    int width = column_width(creatures, "name", 0) + COLUMN_GAP;
    print_section("What an average fight uses");
    for (size_t i = 0; i < json_array_size(creatures); i++) {
        const json_t *member = json_array_get(creatures, i);
        if (!flag_at(member, "death_saves"))
            continue;
        fputs("  ", stdout);
        print_cell(text_at(member, "name"), width);
        printf("HP %.1f of %.0f", number_at(member, "damage_taken"), number_at(member, "hp"));
        print_used(json_object_get(member, "used"));
        puts("");
    }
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
    if (!is_walled_off(report))
        print_fates(json_object_get(report, "creatures"));
    puts("");
    print_setting(report, &(Styling){.bullet = "", .print_text = print_plainly});
    print_members(json_object_get(report, "creatures"));
    print_unmodelled(json_object_get(report, "unmodelled"));
    if (is_walled_off(report))
        return;
    print_odds(report);
    print_facts(json_object_get(report, "facts"));
    print_play(report);
    print_harm(json_array_get(json_object_get(report, "sides"), 0));
    print_losses(report);
    print_rounds(report);
    print_falls(json_array_get(json_object_get(report, "sides"), 0));
    print_creatures(json_object_get(report, "creatures"));
    if (json_object_get(report, "xp"))
        print_resources(json_object_get(report, "creatures"));
    print_section("Watch one");
    print_trials_to_watch(report, file);
}

int print_report_json(char *json, const Arguments *arguments, const char *file)
{
    if (arguments->json)
        return print_json(json);
    json_t *report = take_json(json);
    if (!report)
        return report_no_memory();
    if (arguments->markdown)
        print_markdown_report(report, file);
    else
        print_report(report, file);
    json_decref(report);
    return EXIT_DONE;
}

#include "report_markdown.h"

#include <math.h>
#include <string.h>

#include "report_parts.h"

enum { MOST_HARM_ROWS = 5, PIECE_BYTES = 1024 };

/* A name stays text: it cannot open a link, a tag, an emphasis or another cell. */
static void print_escaped(const char *text)
{
    static const char marks[] = "\\`*_[]<>|#&~$@:";
    while (*text) {
        char piece[PIECE_BYTES];
        size_t length = strcspn(text, marks);
        if (length >= sizeof piece)
            length = sizeof piece - 1;
        snprintf(piece, sizeof piece, "%.*s", (int)length, text);
        print_safely(stdout, piece);
        text += length;
        if (!*text || !strchr(marks, *text))
            continue;
        if (*text != ':' || text[1] == '/') /* A colon is a mark only in an address. */
            putchar('\\');
        putchar(*text++);
    }
}

static void print_list(const json_t *lines)
{
    for (size_t i = 0; i < json_array_size(lines); i++) {
        fputs("- ", stdout);
        print_escaped(json_string_value(json_array_get(lines, i)));
        puts("");
    }
}

static void print_text_cell(const char *text)
{
    fputs("| ", stdout);
    print_escaped(text);
    fputs(" ", stdout);
}

static void print_share_cell(double share)
{
    static const double ONE_PERCENT = 0.01;
    if (share > 0 && share < ONE_PERCENT)
        fputs("| under 1% ", stdout);
    else if (share < 1 && share > 1 - ONE_PERCENT)
        fputs("| over 99% ", stdout);
    else
        printf("| %ld%% ", lround(100 * share));
}

static void print_chance_cell(const json_t *owner, const char *key)
{
    print_share_cell(number_at(json_object_get(owner, key), "p"));
}

static void print_members(const json_t *report, const char *side)
{
    puts("| who | AC | HP | deals | drops | dies |\n|---|--:|--:|--:|--:|--:|");
    size_t index;
    json_t *member;
    json_array_foreach (json_object_get(report, "creatures"), index, member) {
        if (strcmp(text_at(member, "side"), side) != 0)
            continue;
        print_text_cell(text_at(member, "name"));
        printf("| %.0f | %.0f | %.0f ", number_at(member, "ac"), number_at(member, "hp"),
               number_at(member, "damage_dealt"));
        print_chance_cell(member, "drop");
        print_chance_cell(member, "death");
        puts("|");
    }
}

static void print_odds_row(const char *label, const char *tactics, const json_t *odds)
{
    printf("| %s%s ", label, tactics);
    print_chance_cell(odds, "win");
    print_chance_cell(odds, "any_death");
    print_chance_cell(odds, "all_down");
    puts("|");
}

static void print_odds(const json_t *report, const json_t *first_side)
{
    puts("\n## The odds\n\n| case | win | any death | all down |\n|---|--:|--:|--:|");
    print_odds_row("as written", "", first_side);
    size_t index;
    json_t *shift;
    json_array_foreach (json_object_get(report, "play"), index, shift) {
        bool is_of_foes = strcmp(text_at(shift, "play"), "foes_worse") == 0;
        print_odds_row(is_of_foes ? "their foes' play is " : "their play is ", text_at(shift, "tactics"),
                       shift);
    }
    if (json_is_object(json_object_get(report, "room")))
        print_odds_row("in a room", "", json_object_get(report, "room"));
}

static void print_harm(const json_t *harm)
{
    if (json_array_size(harm))
        puts("\n## What hurts them\n\n| from | with | Hit Points | share |\n|---|---|--:|--:|");
    for (size_t i = 0; i < json_array_size(harm) && i < MOST_HARM_ROWS; i++) {
        const json_t *source = json_array_get(harm, i);
        print_text_cell(*text_at(source, "creature") ? text_at(source, "creature_name") : "no one");
        print_text_cell(text_at(source, "with_name"));
        printf("| %.0f ", number_at(source, "mean"));
        print_share_cell(number_at(source, "share"));
        puts("|");
    }
}

static void print_results(const json_t *report)
{
    const json_t *sides = json_object_get(report, "sides"), *first_side = json_array_get(sides, 0);
    puts("\n## Who drops and who dies\n");
    print_members(report, text_at(first_side, "name"));
    print_odds(report, first_side);
    print_harm(json_object_get(first_side, "harm"));
    for (size_t i = 1; i < json_array_size(sides); i++) {
        fputs("\n## Against them: ", stdout);
        print_escaped(text_at(json_array_get(sides, i), "name"));
        puts("\n");
        print_members(report, text_at(json_array_get(sides, i), "name"));
    }
}

void print_markdown_report(const json_t *report, const char *file)
{
    fputs("# ", stdout);
    print_escaped(*text_at(report, "name") ? text_at(report, "name") : file);
    puts("\n");
    print_list(json_object_get(report, "verdict"));
    if (!is_walled_off(report))
        print_results(report);
    puts("\n## The setting\n");
    print_setting(report, &(Styling){.bullet = "- ", .print_text = print_escaped});
    if (json_array_size(json_object_get(report, "unmodelled"))) {
        puts("\n## Not fully run, so these odds leave out\n");
        print_list(json_object_get(report, "unmodelled"));
    }
    if (!is_walled_off(report)) {
        puts("\n## Watch one\n");
        print_trials_to_watch(report, file);
    }
}

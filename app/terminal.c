#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "app.h"

/* Controls, and the marks that reorder the text around them. */
static bool can_steer(utf8proc_int32_t character)
{
    return character < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

/* Returns the columns that the text takes. With no stream it only measures. */
static int write_safely(FILE *stream, const char *text, bool keep_lines)
{
    int width = 0;
    while (*text) {
        utf8proc_int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        bool replaced = can_steer(character) && !(keep_lines && character == '\n');
        length = length < 1 ? 1 : length;
        if (stream)
            fprintf(stream, "%.*s", replaced ? 3 : (int)length, replaced ? "\uFFFD" : text);
        width += replaced ? 1 : utf8proc_charwidth(character);
        text += length;
    }
    return width;
}

void print_safely(FILE *stream, const char *text)
{
    write_safely(stream, text, false);
}

void print_lines_safely(const char *text)
{
    write_safely(stdout, text, true);
}

int width_of(const char *text)
{
    return write_safely(NULL, text, false);
}

void print_cell(const char *text, int width)
{
    int used = write_safely(stdout, text, false);
    printf("%*s", width > used ? width - used : 0, "");
}

int column_width(const json_t *rows, const char *key, int least)
{
    for (size_t i = 0; i < json_array_size(rows); i++) {
        int width = width_of(text_at(json_array_get(rows, i), key));
        least = width > least ? width : least;
    }
    return least;
}

bool uses_colour(void)
{
    const char *no_color = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(no_color && *no_color);
}

void print_heading(const char *text)
{
    bool bold = uses_colour();
    fputs(bold ? "\033[1m" : "", stdout);
    print_safely(stdout, text);
    fputs(bold ? "\033[0m\n" : "\n", stdout);
}

void print_bar(FILE *stream, double share, int width)
{
    static const char *const eighths[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    int left = (int)(share * width * 8 + 0.5);
    for (int i = 0; i < width; i++, left -= 8)
        fputs(eighths[left < 0 ? 0 : left > 8 ? 8 : left], stream);
}

int report_problem(int status, const char *subject, const char *problem)
{
    fflush(stdout);
    print_safely(stderr, subject);
    fputs(*subject ? ": " : "", stderr);
    print_safely(stderr, problem);
    fputs("\n", stderr);
    return status;
}

/* The library puts each of a file's mistakes on a line of its own. */
int report_error(const fray_error *error)
{
    if (error->status != FRAY_BAD_INPUT)
        return report_problem(EXIT_FAILED, "", error->message);
    fflush(stdout);
    write_safely(stderr, error->message, true);
    fputs("\n", stderr);
    return EXIT_BAD_INPUT;
}

int report_no_memory(void)
{
    return report_problem(EXIT_FAILED, "fray", "out of memory");
}

int print_json(char *json)
{
    if (!json)
        return report_no_memory();
    puts(json);
    fray_free(json);
    return EXIT_DONE;
}

void warn_of_unmodelled(const fray_scenario *scenario)
{
    for (int i = 0; i < fray_scenario_unmodelled_count(scenario); i++)
        report_problem(EXIT_DONE, "warning", fray_scenario_unmodelled(scenario, i));
}

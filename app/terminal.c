#include "terminal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "members.h"

static const char REPLACEMENT_CHARACTER[] = "\uFFFD";

/* Bytes that are not text, controls, and the marks that break a line or reorder the text around them. */
static bool can_steer(utf8proc_int32_t character)
{
    enum {
        LINE_SEPARATOR = 0x2028,
        RIGHT_TO_LEFT_OVERRIDE = 0x202E,
        LEFT_TO_RIGHT_ISOLATE = 0x2066,
        POP_DIRECTIONAL_ISOLATE = 0x2069
    };
    return character < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC ||
           (character >= LINE_SEPARATOR && character <= RIGHT_TO_LEFT_OVERRIDE) ||
           (character >= LEFT_TO_RIGHT_ISOLATE && character <= POP_DIRECTIONAL_ISOLATE);
}

/* Returns the columns that the text takes. With no stream it only measures. */
static int write_safely(FILE *stream, const char *text, bool keep_lines)
{
    int width = 0;
    while (*text) {
        utf8proc_int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        if (length < 1)
            length = 1;
        bool replaced = can_steer(character) && !(keep_lines && character == '\n');
        if (stream && replaced)
            fputs(REPLACEMENT_CHARACTER, stream);
        else if (stream)
            fwrite(text, 1, (size_t)length, stream);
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
        if (width > least)
            least = width;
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
    if (uses_colour())
        fputs("\033[1m", stdout);
    print_safely(stdout, text);
    if (uses_colour())
        fputs("\033[0m", stdout);
    puts("");
}

void print_bar(FILE *stream, double share, int width)
{
    static const char *const eighths[] = {" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    enum { FULL = 8 };
    long left = lround(share * width * FULL);
    for (int i = 0; i < width; i++) {
        long filled = left < FULL ? left : FULL;
        fputs(eighths[filled > 0 ? filled : 0], stream);
        left -= FULL;
    }
}

int report_problem(int status, const char *subject, const char *problem)
{
    fflush(stdout);
    print_safely(stderr, subject);
    if (*subject)
        fputs(": ", stderr);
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

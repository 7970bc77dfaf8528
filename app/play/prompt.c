/* Lines from the player, with the words that work at any prompt. */
#include <editline/readline.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "play/play.h"

static const char blanks[] = " \t\r";

/* libedit drops what is no character in the locale. With none set, that is all but ASCII. */
void open_prompt(void)
{
    const char *locale = setlocale(LC_CTYPE, "");
    if (!locale || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
}

void print_help(void)
{
    puts("Enter a number to choose, or end to end the turn.\n"
         "At any prompt: back, map, sheet [NAME], undo, save [FILE], help, quit.");
}

/* The map with all that explains it. */
static void show_fight(Table *table)
{
    draw_map(table, fray_encounter_waiting(table->encounter), NULL);
    draw_creatures(table, fray_encounter_waiting(table->encounter));
    print_order(table);
}

static void undo(Table *table)
{
    fray_error error;
    table->undone = fray_encounter_undo(table->encounter, &error);
    puts(table->undone ? "Undone." : "There is nothing to undo.");
}

/* Whether the line starts with that word, or with its first letter alone. */
static bool is_word(const char *line, const char *word)
{
    size_t length = strcspn(line, blanks);
    return (length == 1 || length == strlen(word)) && strncasecmp(line, word, length) == 0;
}

static char *trimmed(char *line)
{
    size_t start = strspn(line, blanks), end = strlen(line);
    while (end > start && strchr(blanks, line[end - 1]))
        end--;
    line[end] = '\0';
    return memmove(line, line + start, end - start + 1);
}

char *prompt(Table *table, const char *question)
{
    bool back = false;
    while (!table->quits && !table->undone && !back) {
        fflush(stdout);
        char *line = readline(question);
        if (!line || !isatty(STDIN_FILENO))
            puts("");
        if (line && *trimmed(line))
            add_history(line);
        if (!line || is_word(line, "quit"))
            table->quits = true;
        else if (is_word(line, "undo"))
            undo(table);
        else if (is_word(line, "back"))
            back = true;
        else if (is_word(line, "save"))
            save_fight(table, trimmed(line + strcspn(line, blanks)));
        else if (is_word(line, "sheet"))
            print_sheet(table, trimmed(line + strcspn(line, blanks)));
        else if (is_word(line, "map"))
            show_fight(table);
        else if (is_word(line, "help") || *line == '?')
            print_help();
        else
            return line;
        free(line);
    }
    return NULL;
}

void close_prompt(void)
{
    clear_history();
}

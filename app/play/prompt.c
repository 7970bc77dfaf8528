/* Lines from the player, with the words that work at any prompt. */
#include <editline/readline.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "play/play.h"

static void save_to(Table *table, const char *path)
{
    fray_error error;
    if (!is_safe_to_replace(path, "{\"format\":\"fray-save\"")) {
        report_problem(0, path, "this file is not a fray save, so it is left alone; name another");
        return;
    }
    char *save = fray_encounter_save(table->encounter, &error);
    if (save && fray_write_file(path, save, true, &error)) {
        fputs("Saved. To go on later: fray play ", stdout);
        print_safely(stdout, path);
        puts("");
    } else {
        report_error(&error);
    }
    fray_free(save);
}

static void undo(Table *table)
{
    fray_error error;
    table->undone = fray_encounter_undo(table->encounter, &error);
    puts(table->undone ? "Undone." : "There is nothing to undo.");
}

static bool is_word(const char *line, const char *word)
{
    size_t length = strcspn(line, " ");
    return (length == 1 || length == strlen(word)) && strncasecmp(line, word, length) == 0;
}

static char *trimmed(char *line)
{
    size_t start = strspn(line, " \t"), end = strlen(line);
    while (end > start && strchr(" \t\r", line[end - 1]))
        end--;
    line[end] = '\0';
    return memmove(line, line + start, end - start + 1);
}

char *prompt(Table *table, const char *question)
{
    for (bool back = false; !table->quits && !table->undone && !back;) {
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
            save_to(table, strchr(line, ' ') ? trimmed(strchr(line, ' ')) : "fight.save");
        else if (is_word(line, "map"))
            draw_map(table, fray_encounter_waiting(table->encounter), NULL);
        else if (is_word(line, "help") || *line == '?')
            puts("Enter a number from the menu, or a square as x y. At any prompt: back, map, undo, save "
                 "[FILE], quit.");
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

/* `save` at the prompt. */
#include <editline/readline.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "play/play.h"

/* A terminal puts quotes or backslashes in the path of a file that is dropped on it. An apostrophe inside a
 * word, as in Ada's.save, is a letter. */
static bool is_quoted(const char *typed)
{
    return typed[0] == '"' || typed[0] == '\'' || strstr(typed, "/\"") || strstr(typed, "/'") ||
           strstr(typed, "\\ ");
}

/* As in a shell, HOME stands for ~, and libedit looks up ~NAME. */
static char *with_home_folder(char *typed)
{
    const char *home = getenv("HOME");
    if (!home || strncmp(typed, "~/", 2) != 0)
        return typed[0] == '~' ? tilde_expand(typed) : strdup(typed);
    size_t size = strlen(home) + strlen(typed);
    char *path = malloc(size);
    if (path)
        snprintf(path, size, "%s%s", home, typed + 1);
    return path;
}

/* The path that was meant, for the caller to free, or NULL if memory ran out. */
static char *path_from(char *typed)
{
    int count = 0;
    const char **words = NULL;
    if (is_quoted(typed) && poptParseArgvString(typed, &count, &words) == 0 && count == 1)
        typed = (char *)words[0];
    char *path = with_home_folder(typed);
    free((void *)words);
    return path;
}

/* The path is written so that a shell takes it as one word. */
static void say_how_to_go_on(const char *path)
{
    bool quoted = strpbrk(path, " \t'\"\\$`&|;<>()*?[]{}!#~");
    fputs("Saved. To go on later: fray play ", stdout);
    fputs(quoted ? "'" : "", stdout);
    fputs(path[0] == '-' ? "./" : "", stdout);
    for (const char *rest = path; *rest;) {
        char piece[FILENAME_MAX];
        size_t length = strcspn(rest, "'");
        snprintf(piece, sizeof piece, "%.*s", (int)length, rest);
        print_safely(stdout, piece);
        rest += length;
        if (*rest == '\'') {
            fputs("'\\''", stdout);
            rest++;
        }
    }
    puts(quoted ? "'" : "");
}

static void save_to(Table *table, const char *path, bool replace)
{
    if (!is_safe_to_replace(path, "{\"format\":\"fray-save\"")) {
        report_problem(EXIT_DONE, path, "this file is not a fray save, so it is left alone; name another");
        return;
    }
    fray_error error;
    char *save = fray_encounter_save(table->encounter, &error);
    if (save && fray_write_file(path, save, replace, &error)) {
        say_how_to_go_on(path);
        snprintf(table->save_path, sizeof table->save_path, "%s", path);
    } else {
        report_error(&error);
    }
    fray_free(save);
}

/* With no name given, the only file that may be replaced is this fight's own. */
static void save_in_usual_place(Table *table)
{
    char path[FILENAME_MAX];
    bool has_own = table->save_path[0] != '\0';
    if (has_own)
        memcpy(path, table->save_path, sizeof path);
    else
        choose_unused_name(path, "fight", "save");
    save_to(table, path, has_own);
}

void save_fight(Table *table, char *typed)
{
    if (!*typed) {
        save_in_usual_place(table);
        return;
    }
    char *path = path_from(typed);
    if (path)
        save_to(table, path, true);
    else
        report_no_memory();
    free(path);
}

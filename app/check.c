/* `fray check`, and the list of mistakes that other commands print for a file that they cannot read. */
#include <string.h>
#include <sys/stat.h>

#include "app.h"

static void print_mistakes(FILE *stream, const fray_mistakes *mistakes)
{
    for (int i = 0; i < fray_mistakes_count(mistakes); i++) {
        const fray_mistake *mistake = fray_mistakes_at(mistakes, i);
        print_safely(stream, mistake->file);
        if (mistake->line)
            fprintf(stream, ":%d:%d", mistake->line, mistake->column);
        fputs(": ", stream);
        print_safely(stream, mistake->message);
        fputs("\n", stream);
    }
    if (fray_mistakes_count(mistakes) == FRAY_MAX_MISTAKES)
        fprintf(stderr, "fray: reading stopped after %d mistakes\n", FRAY_MAX_MISTAKES);
}

int report_file_error(const char *path, const fray_error *error)
{
    struct stat status;
    bool is_cut_short = error->status == FRAY_BAD_INPUT && strstr(error->message, "\nand ");
    bool can_read_again = is_cut_short && path && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    fray_mistakes *mistakes = can_read_again ? fray_check_file(path, NULL) : NULL;
    bool is_listed = fray_mistakes_count(mistakes) > 1;
    if (is_listed)
        print_mistakes(stderr, mistakes);
    fray_mistakes_free(mistakes);
    return is_listed ? EXIT_BAD_INPUT : report_error(error);
}

static int check_file(const Arguments *arguments)
{
    fray_error error;
    fray_mistakes *mistakes = fray_check_file(arguments->subject, &error);
    if (!mistakes)
        return report_error(&error);
    int status = fray_mistakes_count(mistakes) ? EXIT_BAD_INPUT : EXIT_DONE;
    if (!arguments->json)
        print_mistakes(stdout, mistakes);
    else if (print_json(fray_mistakes_json(mistakes)) != EXIT_DONE)
        status = EXIT_FAILED;
    if (status == EXIT_DONE && !arguments->json)
        report_problem(EXIT_DONE, arguments->subject, "no mistakes");
    fray_mistakes_free(mistakes);
    return status;
}

const Command command_check = {
    .name = "check", .subject = "FILE", .summary = "list every mistake in a fray file", .run = check_file};

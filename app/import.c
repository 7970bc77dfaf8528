/* `fray import`. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"

static int force;
static struct poptOption own_options[] = {
    {"force", 0, POPT_ARG_NONE, &force, 0, "replace the file at --out if there is one", NULL}, POPT_TABLEEND};

/* Reads one byte past the limit at most, for the library to refuse. Returns an errno. */
static int read_all(FILE *file, char **text, size_t *size)
{
    char piece[1 << 16];
    FILE *copy = open_memstream(text, size);
    if (!copy)
        return ENOMEM;
    for (size_t total = 0, count;
         total <= FRAY_IMPORT_MAX_BYTES && (count = fread(piece, 1, sizeof piece, file)); total += count)
        fwrite(piece, 1, count, copy);
    int problem = ferror(file) ? errno : ferror(copy) ? ENOMEM : 0;
    return fclose(copy) == 0 || problem ? problem : ENOMEM;
}

static void print_lines(const json_t *lines, const char *label)
{
    for (size_t i = 0; i < json_array_size(lines); i++)
        report_problem(EXIT_DONE, label, json_string_value(json_array_get(lines, i)));
}

static const char *verdict_on(const json_t *creature)
{
    static const char *const verdicts[][2] = {
        {"no_attack", "it has no working attack"},
        {"serious", "what is marked ! is not run, and is likely to matter"},
        {"minor", "what is not run looks minor"}};
    for (size_t i = 0; i < sizeof verdicts / sizeof *verdicts; i++) {
        if (strcmp(text_at(creature, "gaps"), verdicts[i][0]) == 0)
            return verdicts[i][1];
    }
    return "all that a fight needs is run";
}

static void print_creature(FILE *stream, const json_t *creature)
{
    const json_t *features = json_object_get(creature, "features");
    print_safely(stream, text_at(creature, "id"));
    fprintf(stream, ": AC %.0f, HP %.0f, %zu features; %s\n", number_at(creature, "ac"),
            number_at(creature, "hp"), json_array_size(features), verdict_on(creature));
    for (size_t i = 0; i < json_array_size(features); i++) {
        const json_t *feature = json_array_get(features, i);
        const char *support = text_at(feature, "support");
        if (strcmp(support, "partial") != 0 && strcmp(support, "none") != 0)
            continue;
        fprintf(stream, "%c %-8s ", json_is_true(json_object_get(feature, "matters")) ? '!' : ' ', support);
        print_safely(stream, text_at(feature, "name"));
        fputs(*text_at(feature, "missing") ? ": " : "", stream);
        print_safely(stream, text_at(feature, "missing"));
        fputs("\n", stream);
    }
}

static void print_summary(FILE *stream, const json_t *result)
{
    const json_t *creatures = json_object_get(result, "creatures"), *map = json_object_get(result, "map");
    for (size_t i = 0; i < json_array_size(creatures); i++)
        print_creature(stream, json_array_get(creatures, i));
    if (json_is_object(map))
        fprintf(stream, "a map of %.0f by %.0f squares; walls: %.0f, door squares: %.0f, lights: %.0f\n",
                number_at(map, "width"), number_at(map, "height"), number_at(map, "walls"),
                number_at(map, "doors"), number_at(map, "lights"));
}

static bool reads_standard_input(const Arguments *arguments)
{
    return !*arguments->subject || strcmp(arguments->subject, "-") == 0;
}

static int write_result(const Arguments *arguments, const json_t *result)
{
    fray_error error;
    if (would_replace(arguments->out, reads_standard_input(arguments) ? "/dev/stdin" : arguments->subject))
        return report_problem(EXIT_BAD_INPUT, arguments->out,
                              "that is the file being imported; name another with --out");
    if (fray_write_file(arguments->out, text_at(result, "file"), force, &error))
        return EXIT_DONE;
    if (strcmp(error.code, "file_exists") == 0)
        return report_problem(EXIT_BAD_INPUT, arguments->out,
                              "it exists already; name another file, or add --force to replace it");
    return report_error(&error);
}

static int deliver(const Arguments *arguments, json_t *result, const char *as_json)
{
    int status = arguments->out ? write_result(arguments, result) : EXIT_DONE;
    if (status != EXIT_DONE)
        return status;
    if (arguments->json && arguments->out) {
        json_object_del(result, "file");
        status = print_json(json_dumps(result, JSON_COMPACT));
    } else if (arguments->json) {
        puts(as_json);
    } else if (!arguments->out) {
        fputs(text_at(result, "file"), stdout);
    }
    if (!arguments->json)
        print_summary(arguments->out ? stdout : stderr, result);
    print_lines(json_object_get(result, "notes"), "note");
    print_lines(json_object_get(result, "skipped"), "warning: skipped");
    if (arguments->out && !arguments->json) {
        fputs("Wrote ", stdout);
        print_safely(stdout, arguments->out);
        puts("; name it under a scenario's \"include\".");
    }
    return status;
}

static int import(const Arguments *arguments)
{
    bool piped = reads_standard_input(arguments);
    const char *name = piped ? "standard input" : arguments->subject;
    FILE *file = piped ? stdin : fopen(name, "rb");
    char *text = NULL;
    size_t size = 0;
    int problem = file ? read_all(file, &text, &size) : errno;
    if (file && !piped)
        fclose(file);
    fray_error error;
    char *json = problem ? NULL : fray_import_json(name, text, size, &error);
    free(text);
    if (problem)
        return report_problem(problem == ENOMEM ? EXIT_FAILED : EXIT_BAD_INPUT, name, strerror(problem));
    if (!json)
        return report_error(&error);
    json_t *result = json_loads(json, 0, NULL);
    int status = result ? deliver(arguments, result, json) : report_no_memory();
    fray_free(json);
    json_decref(result);
    return status;
}

const Command command_import = {.name = "import",
                                .subject = "FILE",
                                .summary = "turn another tool's creatures, character or map into a fray file",
                                .run = import,
                                .options = TAKES(OUT),
                                .own_options = own_options,
                                .needs_no_word = true};

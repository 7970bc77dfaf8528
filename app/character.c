/* `fray character`: from options, or from questions at a terminal, to a sheet and a file. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"

enum {
    NAME = FIRST_CHOICE,
    CLASS,
    LEVEL,
    SUBCLASS,
    SPECIES,
    BACKGROUND,
    ARMOR,
    SHIELD,
    OVERRIDE,
    ABILITIES,
    CHOICE,
    FIRST_LIST
};

struct poptOption character_options[] = {
    {"name", 0, POPT_ARG_STRING, NULL, NAME, NULL, "TEXT"},
    {"class", 0, POPT_ARG_STRING, NULL, CLASS, "one, or several as fighter=2,wizard=3", "CLASS"},
    {"level", 0, POPT_ARG_STRING, NULL, LEVEL, "1 to 20", "N"},
    {"subclass", 0, POPT_ARG_STRING, NULL, SUBCLASS, "the SRD's, or custom=NAME", "NAME"},
    {"species", 0, POPT_ARG_STRING, NULL, SPECIES, "the SRD's, or custom=NAME", "NAME"},
    {"background", 0, POPT_ARG_STRING, NULL, BACKGROUND, "the SRD's, or custom=NAME", "NAME"},
    {"armor", 0, POPT_ARG_STRING, NULL, ARMOR, "or none", "ID"},
    {"shield", 0, POPT_ARG_STRING, NULL, SHIELD, "true or false", "FLAG"},
    {"override", 0, POPT_ARG_NONE, NULL, OVERRIDE, "allow what the rules forbid", NULL},
    {"abilities", 0, POPT_ARG_STRING, NULL, ABILITIES, "final scores, as str=16,dex=14", "SCORES"},
    {"choice", 0, POPT_ARG_STRING, NULL, CHOICE, "as divine-order=protector; it can repeat", "NAME=LIST"},
    {"feats", 0, POPT_ARG_STRING, NULL, FIRST_LIST, NULL, "LIST"},
    {"skills", 0, POPT_ARG_STRING, NULL, FIRST_LIST + 1, NULL, "LIST"},
    {"expertise", 0, POPT_ARG_STRING, NULL, FIRST_LIST + 2, NULL, "LIST"},
    {"weapons", 0, POPT_ARG_STRING, NULL, FIRST_LIST + 3, NULL, "LIST"},
    {"masteries", 0, POPT_ARG_STRING, NULL, FIRST_LIST + 4, NULL, "LIST"},
    {"spells", 0, POPT_ARG_STRING, NULL, FIRST_LIST + 5, NULL, "LIST"},
    {"items", 0, POPT_ARG_STRING, NULL, FIRST_LIST + 6, NULL, "LIST"},
    POPT_TABLEEND};

/* "a,b" is a list, and "a=1,b=2" a map. */
static json_t *split(char *text, bool as_map)
{
    json_t *parts = as_map ? json_object() : json_array();
    char *rest;
    for (char *part = strtok_r(text, ",", &rest); part; part = strtok_r(NULL, ",", &rest)) {
        part += strspn(part, " ");
        char *value = part + strcspn(part, "=");
        if (as_map && *value)
            *value++ = '\0';
        if (as_map ? json_object_set_new(parts, part, json_string(value))
                   : json_array_append_new(parts, json_string(part))) {
            json_decref(parts);
            return NULL;
        }
    }
    return parts;
}

bool read_choice(int option, char *value, Arguments *arguments)
{
    const char *key = character_options[option - FIRST_CHOICE].longName;
    json_t *owner = arguments->choices = arguments->choices ? arguments->choices : json_object();
    char *list = value ? strchr(value, '=') : NULL;
    if (option == CHOICE && list) {
        if (!json_object_get(owner, "choices"))
            json_object_set_new(owner, "choices", json_object());
        owner = json_object_get(owner, "choices");
        *list = '\0';
        key = value;
        value = list + 1;
    }
    bool as_map = option == ABILITIES || (option >= CLASS && option <= BACKGROUND && list);
    json_t *json = !value                       ? json_true()
                   : as_map || option >= CHOICE ? split(value, as_map)
                                                : json_string(value);
    if (json_object_set_new(owner, key, json) == 0 && (option != CHOICE || list))
        return true;
    report_problem(EXIT_BAD_INPUT, character_options[option - FIRST_CHOICE].longName,
                   "this cannot be read; see fray character --help");
    return false;
}

static void print_ids(const char *kind)
{
    char *text = fray_content_list_json(NULL, kind, NULL);
    json_t *entries = text ? json_loads(text, 0, NULL) : NULL;
    for (size_t i = 0; i < json_array_size(entries); i++)
        fprintf(stderr, "%s%s", text_at(json_array_get(entries, i), "id"),
                i + 1 < json_array_size(entries) ? ", " : "\n");
    json_decref(entries);
    fray_free(text);
}

static char *build(const json_t *choices, fray_error *error)
{
    char *text = json_dumps(choices, JSON_COMPACT),
         *made = fray_character_json("", text ? text : "", text ? strlen(text) : 0, error);
    free(text);
    return made;
}

/* The place in a text that the user never saw would only mislead. */
static int report_choice(const fray_error *error)
{
    return report_problem(error->status == FRAY_BAD_INPUT ? EXIT_BAD_INPUT : EXIT_FAILED, "fray character",
                          error->message + strspn(error->message, ":0123456789 "));
}

/* Asks until the answer makes a legal character. False at the end of the input. */
static bool ask(Arguments *arguments, int option, const char *kind)
{
    const char *key = character_options[option - FIRST_CHOICE].longName;
    char line[1024];
    while (!json_object_get(arguments->choices, key)) {
        if (kind)
            print_ids(kind);
        fprintf(stderr, option == CLASS ? "%s: " : "%s (Enter for the usual): ", key);
        if (!fgets(line, sizeof line, stdin))
            return false;
        line[strcspn(line, "\r\n")] = '\0';
        if (!*line && option != CLASS)
            break;
        fray_error error;
        char *made = read_choice(option, line, arguments) ? build(arguments->choices, &error) : NULL;
        if (!made && json_object_del(arguments->choices, key) == 0)
            report_choice(&error);
        fray_free(made);
    }
    return true;
}

static int finish(const Arguments *arguments)
{
    fray_error error;
    char *text = build(arguments->choices, &error), usual[FILENAME_MAX];
    if (!text)
        return report_choice(&error);
    json_t *made = json_loads(text, 0, NULL);
    choose_unused_name(usual, text_at(json_object_get(made, "creature"), "id"), "yaml");
    const char *path = arguments->out ? arguments->out : arguments->subject ? NULL : usual;
    int status = !made  ? report_no_memory()
                 : path ? write_file(path, text_at(made, "file"), false)
                        : EXIT_DONE;
    if (status == EXIT_DONE && arguments->json)
        puts(text);
    else if (status == EXIT_DONE)
        print_lines_safely(text_at(made, "sheet"));
    if (status == EXIT_DONE && path)
        report_problem(EXIT_DONE, path, "written");
    json_decref(made);
    fray_free(text);
    return status;
}

/* One that is made by answering is always written, so that the answers are not lost. */
static int make_character(const Arguments *given)
{
    Arguments arguments = *given;
    arguments.choices = given->choices ? json_incref(given->choices) : json_object();
    bool asks = !json_object_get(arguments.choices, "class") && isatty(STDIN_FILENO);
    if (asks && arguments.out && fray_write_replaces(arguments.out)) {
        json_decref(arguments.choices);
        return report_problem(EXIT_BAD_INPUT, arguments.out,
                              "it is there already; remove it, or name another");
    }
    bool answered =
        !asks || (ask(&arguments, CLASS, "classes") && ask(&arguments, LEVEL, NULL) &&
                  ask(&arguments, NAME, NULL) && ask(&arguments, SPECIES, "species") &&
                  ask(&arguments, BACKGROUND, "backgrounds") && ask(&arguments, ABILITIES, NULL) &&
                  ask(&arguments, ARMOR, "armor") && ask(&arguments, FIRST_LIST + 3, "weapons"));
    arguments.subject = asks ? NULL : arguments.subject;
    int status =
        answered ? finish(&arguments) : report_problem(EXIT_BAD_INPUT, "fray character", "the input ended");
    json_decref(arguments.choices);
    return status;
}

const Command command_character = {.name = "character",
                                   .subject = "",
                                   .summary = "build a character, print its sheet and write its file",
                                   .run = make_character,
                                   .options = TAKES(OUT) | TAKES(CHOICES),
                                   .needs_no_word = true};

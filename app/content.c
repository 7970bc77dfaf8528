/* `fray list` and `fray show`. */
#include <string.h>

#include "app.h"

typedef char *Lookup(const fray_scenario *scenario, const char *what, fray_error *error);

static char *look_up(const Arguments *arguments, Lookup *lookup, fray_error *error)
{
    fray_scenario *scenario = arguments->scenario ? fray_content_load(arguments->scenario, error) : NULL;
    char *text = scenario || !arguments->scenario ? lookup(scenario, arguments->subject, error) : NULL;
    fray_scenario_free(scenario);
    return text;
}

static void print_creature_row(const json_t *entry)
{
    const json_t *features = json_object_get(entry, "features");
    size_t lacking = 0;
    for (size_t i = 0; i < json_array_size(features); i++) {
        const char *support = text_at(json_array_get(features, i), "support");
        lacking += strcmp(support, "partial") == 0 || strcmp(support, "none") == 0;
    }
    printf("CR %-4s %-11s %-12s AC %-3.0f HP %-4.0f ", text_at(entry, "cr"), text_at(entry, "size"),
           text_at(entry, "type"), number_at(entry, "ac"), number_at(entry, "hp"));
    if (lacking)
        printf("%zu of %zu features not fully run", lacking, json_array_size(features));
    else
        fputs("runs in full", stdout);
}

static int list_content(const Arguments *arguments)
{
    fray_error error;
    char *json = look_up(arguments, fray_content_list_json, &error);
    if (!json)
        return report_file_error(arguments->scenario, &error);
    json_t *entries = json_loads(json, 0, NULL);
    fray_free(json);
    int status = entries ? filter_entries(arguments, entries) : report_no_memory();
    if (status != EXIT_DONE || arguments->json) {
        status = status != EXIT_DONE ? status : print_json(json_dumps(entries, JSON_COMPACT));
        json_decref(entries);
        return status;
    }
    int width = column_width(entries, "id", 0) + 2;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        if (json_object_get(entry, "parameters")) {
            printf("%s: %s\n", text_at(entry, "id"), text_at(entry, "description"));
            continue;
        }
        print_cell(text_at(entry, "id"), width);
        if (json_object_get(entry, "cr"))
            print_creature_row(entry);
        else if (json_object_get(entry, "choices"))
            fputs(text_at(entry, "name"), stdout);
        else if (json_object_get(entry, "level"))
            printf("level %.0f  %-14s %s", number_at(entry, "level"), text_at(entry, "school"),
                   text_at(entry, "support"));
        else
            fputs(text_at(entry, json_object_get(entry, "ability") ? "ability" : "support"), stdout);
        puts("");
    }

    json_decref(entries);
    return status;
}

static int show_content(const Arguments *arguments)
{
    fray_error error;
    char *text =
        look_up(arguments, arguments->json ? fray_content_describe_json : fray_content_describe, &error);
    if (!text || arguments->json)
        return text ? print_json(text) : report_file_error(arguments->scenario, &error);
    print_lines_safely(text);
    fray_free(text);
    return EXIT_DONE;
}

const Command command_list = {.name = "list",
                              .subject = "KIND",
                              .summary = "list creatures, spells, classes, weapons, armor, blocks and more",
                              .run = list_content,
                              .options = TAKES(SCENARIO) | TAKES(CR) | TAKES(TYPE) | TAKES(NAME)};

const Command command_show = {.name = "show",
                              .subject = "NAME",
                              .summary = "describe one thing as the engine runs it",
                              .run = show_content,
                              .options = TAKES(SCENARIO),
                              .many_words = true};

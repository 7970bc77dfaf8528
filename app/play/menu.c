/* From the legal options to one command, a short question at a time: what, then how, then at whom or where.
 */
#include <stdlib.h>
#include <string.h>

#include "play/play.h"
#include "requests.h"

typedef enum { BY_KIND, BY_ACTION, BY_WAY, BY_AIM } Level;

static bool is_standard(const Table *table, const char *id)
{
    for (size_t i = 0; i < json_array_size(table->standard_actions); i++) {
        if (strcmp(text_at(json_array_get(table->standard_actions, i), "id"), id) == 0)
            return strcmp(id, "stand") != 0 && strcmp(id, "escape") != 0;
    }
    return false;
}

static bool attacks_an_ally(const Table *table, const json_t *option)
{
    fray_creature target = {.size = sizeof target};
    return strcmp(text_at(option, "do"), "attack") == 0 &&
           fray_world_find(fray_encounter_view(table->encounter, text_at(option, "actor"), NULL),
                           text_at(option, "target"), &target) &&
           target.known;
}

static void write_name(FILE *label, const Table *table, const char *before, const char *id)
{
    char name[NAME_ROOM];
    find_name(table, id, name);
    fprintf(label, "%s%s", before, name);
}

static void write_aim(FILE *label, const Table *table, const json_t *option)
{
    const json_t *targets = json_object_get(option, "targets"),
                 *point = json_object_get(option, json_object_get(option, "to") ? "to" : "point");
    if (*text_at(option, "target"))
        write_name(label, table, "", text_at(option, "target"));
    for (size_t i = 0; i < json_array_size(targets); i++)
        write_name(label, table, i ? ", " : "", json_string_value(json_array_get(targets, i)));
    if (point)
        fprintf(label, "square %d %d", (int)json_integer_value(json_array_get(point, 0)),
                (int)json_integer_value(json_array_get(point, 1)));
    fprintf(label, "%s%s", text_at(option, "direction"), text_at(option, "then"));
}

static void write_label(FILE *label, const Table *table, const json_t *option, Level level)
{
    const char *verb = text_at(option, "do"), *with = text_at(option, "with");
    bool on_turn = !fray_encounter_is_choice(table->encounter);
    if (level == BY_KIND && on_turn && strcmp(verb, "cast") == 0)
        fputs("cast-a-spell...", label);
    else if (level == BY_KIND && on_turn && is_standard(table, with))
        fputs("other-actions...", label);
    else if (level <= BY_ACTION)
        fputs(*with ? with : strcmp(verb, "end_turn") == 0 ? "end-turn" : verb, label);
    if (level <= BY_ACTION && strcmp(text_at(option, "actor"), fray_encounter_waiting(table->encounter)) != 0)
        fputs(" (mount)", label);
    if (level == BY_WAY) {
        fputs(*text_at(option, "option") ? text_at(option, "option") : "as usual", label);
        if (json_object_get(option, "slot"))
            fprintf(label, ", with a level %d slot", (int)number_at(option, "slot"));
        if (strcmp(text_at(option, "pay"), "spell_slot") == 0)
            fputs(", keeping its Pact slots", label);
        else if (*text_at(option, "pay"))
            fprintf(label, ", through %s", text_at(option, "pay"));
        if (*text_at(option, "cost"))
            fprintf(label, ", paid by its %s", *text_at(option, "cost") == 'b' ? "Bonus Action" : "action");
    }
    if (level == BY_AIM)
        write_aim(label, table, option);
    if (level == BY_AIM && attacks_an_ally(table, option))
        fputs(" (an ally!)", label);
}

/* A list of options for each label, in the order met. */
static json_t *grouped(const Table *table, const json_t *options, Level level)
{
    json_t *groups = json_object();
    for (size_t i = 0; i < json_array_size(options); i++) {
        char *text = NULL;
        size_t size;
        FILE *label = open_memstream(&text, &size);
        if (!label)
            continue;
        write_label(label, table, json_array_get(options, i), level);
        fclose(label);
        if (!json_object_get(groups, text))
            json_object_set_new(groups, text, json_array());
        json_array_append(json_object_get(groups, text), json_array_get(options, i));
        free(text);
    }
    return groups;
}

static json_t *at_square(const json_t *model, const char *line)
{
    json_t *square = json_array(), *command = json_copy((json_t *)model);
    for (char *end; *(line += strspn(line, " ,[]")); line = end) {
        long number = strtol(line, &end, 10);
        if (end == line) {
            json_array_clear(square);
            break;
        }
        json_array_append_new(square, json_integer(number));
    }
    bool whole = json_array_size(square) >= 2;
    json_object_del(command, "direction");
    json_object_set_new(command, strcmp(text_at(model, "do"), "move") == 0 ? "to" : "point", square);
    if (!whole)
        json_decref(command);
    return whole ? command : NULL;
}

/* Shows what an area would cover before it is spent. */
static bool is_confirmed(Table *table, json_t *command)
{
    json_t *reply =
        send_request(table->encounter, json_pack("{ss sO}", "ask", "preview", "command", command));
    const json_t *preview = json_object_get(reply, "preview"),
                 *caught = json_object_get(preview, "creatures");
    bool confirmed = preview != NULL;
    if (!preview)
        report_problem(0, "", text_at(json_object_get(reply, "error"), "message"));
    if (json_array_size(json_object_get(preview, "squares"))) {
        draw_map(table, text_at(command, "actor"), json_object_get(preview, "squares"));
        fputs(json_array_size(caught) ? "It catches" : "It catches no one", stdout);
        for (size_t i = 0; i < json_array_size(caught); i++) {
            fputs(i ? ", " : " ", stdout);
            print_name(table, json_string_value(json_array_get(caught, i)));
        }
        puts(".");
        char *line = prompt(table, "Go ahead? (y/n) ");
        confirmed = line && (*line == 'y' || *line == 'Y');
        free(line);
    }
    json_decref(reply);
    return confirmed;
}

static void print_menu(json_t *groups, Level level)
{
    const char *label;
    json_t *group;
    int number = 0;
    json_object_foreach (groups, label, group) {
        printf("  %2d  ", ++number);
        if (level <= BY_ACTION)
            print_title(label);
        else
            print_safely(stdout, label);
        puts("");
    }
}

static json_t *group_numbered(json_t *groups, const char *line)
{
    char *end;
    long number = strtol(line, &end, 10);
    const char *label;
    json_t *group;
    json_object_foreach (groups, label, group) {
        if (!*end && --number == 0)
            return group;
    }
    return NULL;
}

static json_t *choose(Table *table, const json_t *options, Level level);

static json_t *go_on_with(Table *table, const json_t *group, Level level)
{
    if (level < BY_AIM)
        return choose(table, group, level + 1);
    return is_confirmed(table, json_array_get(group, 0)) ? json_incref(json_array_get(group, 0)) : NULL;
}

static json_t *choose_square_to_move(Table *table, const json_t *model)
{
    json_t *reach = ask_about(table->encounter, "reach", text_at(model, "actor")), *command = NULL;
    draw_map(table, text_at(model, "actor"), reach);
    json_decref(reach);
    for (char *line; !command && (line = prompt(table, "To which square (x y), or back? ")); free(line)) {
        command = at_square(model, line);
        if (!command)
            puts("A square is two numbers, such as 4 7, with a third for its height.");
        if (command && !is_confirmed(table, command)) {
            json_decref(command);
            command = NULL;
        }
    }
    return command;
}

static json_t *choose(Table *table, const json_t *options, Level level)
{
    const json_t *first = json_array_get(options, 0);
    if (level == BY_AIM && strcmp(text_at(first, "do"), "move") == 0)
        return choose_square_to_move(table, first);
    bool takes_square =
        level == BY_AIM && json_object_get(first, "point") && !json_object_get(first, "target");
    json_t *groups = grouped(table, options, level), *command = NULL;
    bool settled = level != BY_KIND && json_object_size(groups) == 1 && !takes_square &&
                   !(level == BY_AIM && attacks_an_ally(table, first)) &&
                   !(level == BY_ACTION && strcmp(text_at(first, "do"), "cast") == 0);
    if (settled)
        command = go_on_with(table, group_numbered(groups, "1"), level);
    for (char *line; !settled && !command && !table->quits && !table->undone; free(line)) {
        print_menu(groups, level);
        if (!(line = prompt(table, level == BY_KIND ? "> "
                                   : takes_square   ? "Which, or a square (x y), or back? "
                                                    : "Which, or back? ")))
            break;
        const json_t *group = group_numbered(groups, line);
        json_t *placed = !group && takes_square ? at_square(first, line) : NULL;
        if (group)
            command = go_on_with(table, group, level);
        else if (!placed)
            printf("Enter a number from 1 to %zu, or help.\n", json_object_size(groups));
        else if (is_confirmed(table, placed))
            command = json_incref(placed);
        json_decref(placed);
    }
    json_decref(groups);
    return command;
}

static bool comes_last(const Table *table, const json_t *option)
{
    return attacks_an_ally(table, option) || !*text_at(option, "with") ||
           is_standard(table, text_at(option, "with"));
}

json_t *choose_command(Table *table, const json_t *waiting)
{
    const json_t *options = json_object_get(waiting, "options");
    json_t *sorted = json_array();
    for (int last = 0; last < 2; last++) {
        for (size_t i = 0; i < json_array_size(options); i++) {
            if (comes_last(table, json_array_get(options, i)) == last)
                json_array_append(sorted, json_array_get(options, i));
        }
    }
    json_t *command = choose(table, sorted, BY_KIND);
    json_decref(sorted);
    return command;
}

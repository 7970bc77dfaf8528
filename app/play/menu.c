/* From the legal options to one command, a short question at a time: what, then how, then at whom or where.
 */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "play/play.h"
#include "requests.h"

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

/* The option of a group that aims at its one foe, or NULL if there are more foes or none. */
static const json_t *only_aim(const Table *table, const json_t *group)
{
    const json_t *only = NULL;
    for (size_t i = 0; i < json_array_size(group); i++) {
        const json_t *option = json_array_get(group, i);
        if (!*first_target(option) || (json_array_size(group) > 1 && attacks_an_ally(table, option)))
            continue;
        if (!only)
            only = option;
        else if (strcmp(first_target(only), first_target(option)) != 0)
            return NULL;
    }
    return only;
}

static void print_notes(const Table *table, const json_t *group, Level level)
{
    const json_t *first = json_array_get(group, 0), *aim = only_aim(table, group);
    const char *with = text_at(first, "with");
    bool gathers = level == BY_KIND && !fray_encounter_is_choice(table->encounter) &&
                   (strcmp(text_at(first, "do"), "cast") == 0 || is_standard(table, with));
    if (gathers)
        return;
    if (level <= BY_ACTION) {
        int spell_level = (int)number_at(json_object_get(table->features, with), "level");
        if (spell_level)
            printf("  level %d", spell_level);
        print_uses(table->features, with);
    }
    if (aim && (level == BY_AIM || !attacks_an_ally(table, aim)))
        print_odds(table, aim, level != BY_AIM);
}

/* A menu is an object whose keys are the labels that it has had, in the order of their numbers. The value of
 * each is the menu that it leads to. `groups` has the options of those that can be chosen now. */
static void print_menu(const Table *table, json_t *menu, const json_t *groups, Level level)
{
    const char *label;
    json_t *next;
    int number = 0;
    json_object_foreach (menu, label, next) {
        const json_t *group = json_object_get(groups, label);
        number++;
        if (!group)
            continue;
        printf("  %2d  ", number);
        print_safely(stdout, label);
        print_notes(table, group, level);
        puts("");
    }
}

static void number_new_labels(json_t *menu, json_t *groups)
{
    const char *label;
    json_t *group;
    json_object_foreach (groups, label, group)
        object_within(menu, label);
}

/* NULL unless the line is a number that the menu has had, or `end` where that is on it. */
static const char *label_chosen(json_t *menu, const char *line)
{
    static const char end_turn[] = "End Turn";
    if (strcasecmp(line, "end") == 0 && json_object_get(menu, end_turn))
        return end_turn;
    char *end;
    long number = strtol(line, &end, 10), place = 0;
    const char *label;
    json_t *next;
    json_object_foreach (menu, label, next) {
        if (!*end && ++place == number)
            return label;
    }
    return NULL;
}

static json_t *choose(Table *table, json_t *menu, const json_t *options, Level level);

static json_t *go_on_with(Table *table, json_t *menu, const json_t *groups, const char *label, Level level)
{
    const json_t *group = json_object_get(groups, label);
    if (!group) {
        print_safely(stdout, label);
        puts(" cannot be chosen now.");
        return NULL;
    }
    if (level < BY_AIM)
        return choose(table, json_object_get(menu, label), group, level + 1);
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

static json_t *choose(Table *table, json_t *menu, const json_t *options, Level level)
{
    const json_t *first = json_array_get(options, 0);
    if (level == BY_AIM && strcmp(text_at(first, "do"), "move") == 0)
        return choose_square_to_move(table, first);
    bool takes_square =
        level == BY_AIM && json_object_get(first, "point") && !json_object_get(first, "target");
    json_t *groups = grouped(table, options, level), *command = NULL;
    number_new_labels(menu, groups);
    /* A question that has been asked in this turn is asked again, even if only one answer is left. */
    bool settled = level != BY_KIND && json_object_size(menu) == 1 && !takes_square &&
                   !(level == BY_AIM && attacks_an_ally(table, first)) &&
                   !(level == BY_ACTION && strcmp(text_at(first, "do"), "cast") == 0);
    if (settled)
        command = go_on_with(table, menu, groups, label_chosen(menu, "1"), level);
    for (char *line; !settled && !command && !table->quits && !table->undone; free(line)) {
        print_menu(table, menu, groups, level);
        if (!(line = prompt(table, level == BY_KIND ? "> "
                                   : takes_square   ? "Which, or a square (x y), or back? "
                                                    : "Which, or back? ")))
            break;
        const char *label = label_chosen(menu, line);
        json_t *placed = !label && takes_square ? at_square(first, line) : NULL;
        if (label)
            command = go_on_with(table, menu, groups, label, level);
        else if (!placed)
            printf("Enter a number from 1 to %zu, or help.\n", json_object_size(menu));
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
    /* A choice in the middle of a turn leaves that turn's numbers alone. */
    json_t *menu = fray_encounter_is_choice(table->encounter) ? json_object() : json_incref(table->menus);
    json_t *command = choose(table, menu, sorted, BY_KIND);
    json_decref(menu);
    json_decref(sorted);
    return command;
}

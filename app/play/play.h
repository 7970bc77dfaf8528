/* `fray play`: a fight at the terminal. It knows no rule, and asks the library as the pipe does. */
#ifndef APP_PLAY_PLAY_H
#define APP_PLAY_PLAY_H

#include "app.h"

typedef struct {
    fray_scenario *scenario;
    fray_encounter *encounter;
    Narrator narrator;
    json_t *standard_actions;
    json_t *features;   /* of the creature that is being asked, by id, as its sheet has them */
    json_t *turn;       /* what tells this turn from others */
    json_t *menus;      /* the labels that each menu has had in this turn, in the order of their numbers */
    json_t *armor_seen; /* by side and then by foe, what the rolls have shown of its AC */
    json_t *warned;     /* its keys are the warnings that have been printed */
    bool quits, undone;
    char save_path[FILENAME_MAX]; /* where this fight was opened from or last saved, or "" */
} Table;

/* The object at that key, which is added if there is none. NULL if memory ran out. */
static inline json_t *object_within(json_t *object, const char *key)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

/* The id of the first creature that a command names, or "". */
static inline const char *first_target(const json_t *command)
{
    const char *first = json_string_value(json_array_get(json_object_get(command, "targets"), 0));
    return first ? first : text_at(command, "target");
}

/* prompt.c. Returns a line for the caller to free, or NULL to go back, as after quitting or undoing. */
char *prompt(Table *table, const char *question);
void print_help(void);
void open_prompt(void);
void close_prompt(void);

/* saving.c. `typed` is what followed the word `save`. */
void save_fight(Table *table, char *typed);

/* screen.c. `marked` is a list of squares, or NULL. */
void draw_map(Table *table, const char *viewer, const json_t *marked);
void draw_creatures(Table *table, const char *viewer);
void write_title_of(FILE *stream, const char *id);
void print_title(const char *id);

/* What a person calls the creature with this id. */
enum { NAME_ROOM = 288 };
void find_name(const Table *table, const char *id, char name[NAME_ROOM]);
void print_name(const Table *table, const char *id);

/* sheet.c. `own` is a creature of a view, and `typed` is a name, or "" for the creature that is being asked.
 */
void print_order(Table *table);
void print_means(const json_t *own, const json_t *features);
void print_uses(const json_t *features, const char *id);
void print_sheet(Table *table, const char *typed);

/* odds.c. Nothing is printed for an option that has no chance to show. */
void learn_from(Table *table, const fray_event *event);
void print_odds(const Table *table, const json_t *option, bool names_target);

/* warnings.c. Prints those not yet printed that `viewer` may read, which for NULL is all of them. */
void warn_viewer(Table *table, const char *viewer);

/* labels.c. Options are told apart a level at a time. */
typedef enum { BY_KIND, BY_ACTION, BY_WAY, BY_AIM } Level;
bool is_standard(const Table *table, const char *id);
bool attacks_an_ally(const Table *table, const json_t *option);
json_t *grouped(const Table *table, const json_t *options,
                Level level); /* a list of options for each label */

/* menu.c. Returns a command, or NULL if none was chosen. */
json_t *choose_command(Table *table, const json_t *waiting);

#endif

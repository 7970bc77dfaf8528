/* `fray play`: a fight at the terminal. It knows no rule, and asks the library as the pipe does. */
#ifndef APP_PLAY_PLAY_H
#define APP_PLAY_PLAY_H

#include "app.h"

typedef struct {
    fray_scenario *scenario;
    fray_encounter *encounter;
    Narrator narrator;
    json_t *standard_actions;
    bool quits, undone;
    char save_path[FILENAME_MAX]; /* where this fight was opened from or last saved, or "" */
} Table;

/* prompt.c. Returns a line for the caller to free, or NULL to go back, as after quitting or undoing. */
char *prompt(Table *table, const char *question);
void open_prompt(void);
void close_prompt(void);

/* saving.c. `typed` is what followed the word `save`. */
void save_fight(Table *table, char *typed);

/* screen.c. `marked` is a list of squares, or NULL. */
void draw_map(Table *table, const char *viewer, const json_t *marked);
void draw_creatures(Table *table, const char *viewer);
void print_title(const char *id);

/* What a person calls the creature with this id. */
enum { NAME_ROOM = 288 };
void find_name(const Table *table, const char *id, char name[NAME_ROOM]);
void print_name(const Table *table, const char *id);

/* menu.c. Returns a command, or NULL if none was chosen. */
json_t *choose_command(Table *table, const json_t *waiting);

#endif

/* The fray program. It uses the library only through include/fray/. */
#ifndef APP_APP_H
#define APP_APP_H

#include <jansson.h>
#include <popt.h>
#include <stdio.h>

#include "fray/fray.h"

enum { UNDO_DEPTH = 100 };
enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

typedef struct {
    char *subject;            /* the words that are not options, joined by spaces */
    const char *const *words; /* the same, one by one, up to a NULL */
    int json, stats;
    uint64_t seed, trials, trial, threads;
    bool seed_given, trials_given;
    char *log, *view, *scenario, *cr, *type, *name, *out;
    json_t *choices; /* of a character */
} Arguments;

/* The options that several commands share. */
enum {
    OPTION_HELP = 1,
    OPTION_JSON,
    OPTION_STATS,
    OPTION_SEED,
    OPTION_TRIALS,
    OPTION_TRIAL,
    OPTION_THREADS,
    OPTION_LOG,
    OPTION_VIEW,
    OPTION_SCENARIO,
    OPTION_CR,
    OPTION_TYPE,
    OPTION_NAME,
    OPTION_OUT,
    OPTION_CHOICES,
    OPTION_END
};
#define TAKES(option) (1 << OPTION_##option)

typedef struct {
    const char *name, *subject, *summary;
    int (*run)(const Arguments *arguments);
    int options;
    struct poptOption *own_options; /* popt stores these itself, through their `arg` */
    bool many_words, needs_no_word;
} Command;

extern const Command command_sim, command_run, command_replay, command_pipe, command_play, command_balance,
    command_compare, command_day, command_merge, command_import, command_serve, command_character,
    command_list, command_show, command_roll, command_test, command_check;

/* main.c. Says what is wrong if `text`, the value of --`option`, is no whole number in that range. */
bool read_count(const char *option, const char *text, uint64_t low, uint64_t high, uint64_t *count);

/* Reads a number such as 0.75 from the start of `text`: no sign, exponent, hexadecimal or "nan". */
bool take_decimal(const char *text, double *number, char **rest);

uint64_t fresh_seed(const Arguments *arguments); /* unless one is given */

/* character.c: its options count from FIRST_CHOICE. */
enum { FIRST_CHOICE = 100 };
extern struct poptOption character_options[];
bool read_choice(int option, char *value, Arguments *arguments);

/* filter.c. Takes out the entries that --cr, --type and --name leave out, and returns the exit status. */
int filter_entries(const Arguments *arguments, json_t *entries);

/* narrator.c. Releasing prints what it still holds. */
typedef struct {
    const char *viewer;
    bool silent, failed;
    char *held; /* the latest step of a move, kept back in case the move goes on */
} Narrator;

void narrate(Narrator *narrator, const fray_event *event);
void release_held(Narrator *narrator);

/* requests.c. Taking parses and frees a line of JSON from the library, and sending takes over `request`. */
json_t *take_json(char *json);
json_t *send_request(fray_encounter *encounter, json_t *request);
json_t *ask_about(fray_encounter *encounter, const char *topic, const char *actor); /* the answer alone */

/* progress.c. Ends the program, or else returns true, if its output is a pipe whose reader has gone. */
fray_stop_check stop_if_unread;

bool uses_colour(void);

/* terminal.c. Text from a user's file goes through these, so that it cannot steer the terminal. */
void print_safely(FILE *stream, const char *text);
void print_lines_safely(const char *text);
void print_cell(const char *text, int width);
int width_of(const char *text);
void print_heading(const char *text);
void print_bar(FILE *stream, double share, int width);

/* Each prints a message and returns the exit status. */
int report_error(const fray_error *error);
int report_file_error(const char *path, const fray_error *error); /* with all of that file's mistakes */
int report_no_memory(void);
int report_problem(int status, const char *subject, const char *problem);

void warn_of_unmodelled(const fray_scenario *scenario);

/* Prints a line of JSON from the library, and frees it. */
int print_json(char *json);

static inline const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static inline double number_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

/* The widest of one key's texts in an array of objects, and no less than `least`. */
int column_width(const json_t *rows, const char *key, int least);

#endif

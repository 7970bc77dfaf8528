/* The fray program. It uses the library only through include/fray/. */
#ifndef APP_APP_H
#define APP_APP_H

#include <jansson.h>
#include <popt.h>
#include <stdio.h>

#include "fray/fray.h"
#include "members.h"
#include "terminal.h"

enum { UNDO_DEPTH = 100 };

typedef struct {
    char *subject;            /* the words that are not options, joined by spaces */
    const char *const *words; /* the same, one by one, up to a NULL */
    int json, stats, markdown;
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
    OPTION_MARKDOWN,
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
    command_list, command_show, command_roll, command_test, command_check, command_advise;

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

#endif

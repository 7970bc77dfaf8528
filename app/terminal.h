/* Writing to the terminal, and ending with a message. */
#ifndef APP_TERMINAL_H
#define APP_TERMINAL_H

#include <jansson.h>
#include <stdio.h>

#include "fray/fray.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

bool uses_colour(void);

/* Text from a user's file goes through these, so that it cannot steer the terminal. */
void print_safely(FILE *stream, const char *text);
void print_lines_safely(const char *text);
void print_cell(const char *text, int width);
void print_heading(const char *text);

/* In the terminal's columns. */
int width_of(const char *text);

/* The widest of one key's texts in an array of objects, and no less than `least`. */
int column_width(const json_t *rows, const char *key, int least);

void print_bar(FILE *stream, double share, int width);

/* Each prints a message and returns the exit status. */
int report_error(const fray_error *error);
int report_file_error(const char *path, const fray_error *error); /* with all of that file's mistakes */
int report_no_memory(void);
int report_problem(int status, const char *subject, const char *problem);

void warn_of_unmodelled(const fray_scenario *scenario);

/* Prints a line of JSON from the library, frees it, and returns the exit status. */
int print_json(char *json);

#endif

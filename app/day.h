/* What the commands that take a day share. */
#ifndef APP_DAY_H
#define APP_DAY_H

#include <jansson.h>
#include <stdbool.h>

/* A pipe is never taken for a day, since looking would use it up. */
bool is_day_file(const char *path);

/* The table of a day's fights, and what is not run in them. */
void print_fights_of_day(const json_t *report);

#endif

/* What a report for the terminal and one in Markdown both print. */
#ifndef APP_REPORT_PARTS_H
#define APP_REPORT_PARTS_H

#include "app.h"

typedef struct {
    const char *bullet;                   /* goes before each line */
    void (*print_text)(const char *text); /* for text from the user's file */
} Styling;

void print_setting(const json_t *report, const Styling *styling);

/* Indented so that Markdown takes them for code. */
void print_trial_to_watch(const char *label, const char *file, const char *seed, double trial);
void print_trials_to_watch(const json_t *report, const char *file);

/* Then no round was played, and there is nothing to chart. */
bool is_walled_off(const json_t *report);

#endif

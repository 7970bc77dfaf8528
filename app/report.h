/* A simulation's report for a terminal. It is drawn from the JSON, so that the two cannot disagree. */
#ifndef APP_REPORT_H
#define APP_REPORT_H

#include "app.h"

/* Frees `json`, and returns the exit status. `file` is the scenario's. */
int print_report_json(char *json, const Arguments *arguments, const char *file);

#endif

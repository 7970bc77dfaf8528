/* A simulation's report as a page for a game master's notes. */
#ifndef APP_REPORT_MARKDOWN_H
#define APP_REPORT_MARKDOWN_H

#include "app.h"

void print_markdown_report(const json_t *report, const char *file);

#endif

/* What sim, merge, balance and compare share. */
#ifndef APP_ANSWERS_H
#define APP_ANSWERS_H

#include "app.h"

/* progress.c. The options of a long run. Until it is ended, it draws a bar on a terminal, and Ctrl-C or
 * SIGTERM cancels it. */
fray_sim_options begin_run(const Arguments *arguments);
void end_run(void);

/* Says what is wrong if `text`, the value of --`option`, is no share such as 0.8 or 80%. NULL leaves it be.
 */
bool read_share(const char *option, const char *text, double *share);

/* report.c */
int print_report_json(char *json, const Arguments *arguments, const char *file);

/* charts.c */
enum { BAR_WIDTH = 30, CHANCE_WIDTH = 22 };
int print_percent(double share);
void print_chance(const json_t *chance, int width);
void print_section(const char *heading);
void print_sentences(const json_t *sentences);
void print_unmodelled(const json_t *lines);
void print_rounds(const json_t *report);
void print_losses(const json_t *report);
void print_harm(const json_t *side);
void print_falls(const json_t *side);

static inline bool flag_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

#endif

/* Long runs: their options, their progress bar, and what stops them. */
#ifndef APP_PROGRESS_H
#define APP_PROGRESS_H

#include "app.h"

/* Until the run is ended, it draws a bar on a terminal, and Ctrl-C or SIGTERM cancels it. */
fray_sim_options begin_run(const Arguments *arguments);
void end_run(void);

/* If the output is a pipe whose reader has gone, it ends the program as a write would, or else returns true.
 */
fray_stop_check stop_if_unread;

/* Says what is wrong if `text`, the value of --`option`, is no share such as 0.8 or 80%. NULL leaves it be.
 */
bool read_share(const char *option, const char *text, double *share);

#endif

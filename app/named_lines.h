/* The lines about what is not run, as a person reads them. */
#ifndef APP_NAMED_LINES_H
#define APP_NAMED_LINES_H

#include "app.h"

/* A copy of `lines` with a name for the id that starts each. The name is that of the one of `creatures` with
 * that id, or else the id's words with capitals. `creatures` may be NULL. The caller releases the copy. */
json_t *named_lines(const json_t *lines, const json_t *creatures);

#endif

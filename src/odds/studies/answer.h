/* How a study ends. */
#ifndef STUDIES_ANSWER_H
#define STUDIES_ANSWER_H

#include "odds/sim/report_json.h"

/* Returns false. A study that is stopped has no answer, since part of one would mislead. */
static inline bool fail_as_cancelled(fray_error *error)
{
    set_error(error, FRAY_FAILED, "cancelled", "it was cancelled");
    return false;
}

/* Takes the reference, and returns its text for the caller. Only lack of memory leaves no value. */
static inline char *answer_text(json_t *value, fray_error *error)
{
    char *line = dump_line(value);
    if (!line)
        out_of_memory(error);
    return line;
}

#endif

/* Writing files without losing any. */
#ifndef APP_FILES_H
#define APP_FILES_H

#include "app.h"

/* Writes a whole file or nothing, and returns the exit status. */
int write_file(const char *path, const char *text, bool replace);

/* Whether nothing is there to lose, or else a file that starts with `opening`. A slip such as
 * `--log ambush.yaml` must not cost the user that file. */
bool is_safe_to_replace(const char *path, const char *opening);

/* Whether writing to `path` would replace `input`, under any name. */
bool would_replace(const char *path, const char *input);

/* The first of STEM.EXTENSION, STEM-2.EXTENSION and so on that names nothing yet. */
void choose_unused_name(char name[FILENAME_MAX], const char *stem, const char *extension);

#endif

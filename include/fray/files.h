/* Reading and writing the text of fray's files. Every `char *` is for the caller to fray_free, or NULL on
 * failure. */
#ifndef FRAY_FILES_H
#define FRAY_FILES_H

#include "base.h"

/* YAML or JSON as one line of JSON, or as tidy YAML. Comments are dropped. `name` stands for the text in
 * messages. */
FRAY_API char *fray_text_as_json(const char *name, const char *text, size_t size, fray_error *error);
FRAY_API char *fray_text_as_yaml(const char *name, const char *text, size_t size, fray_error *error);

/* Writes all of `text` or nothing: a failure leaves what was at `path` as it was. Without `replace`, a file
 * that is there already is an error. A link is followed. A pipe, a device, or a file that the program's own
 * output goes to, such as /dev/stdout, is added to and never replaced, except on Windows. */
FRAY_API bool fray_write_file(const char *path, const char *text, bool replace, fray_error *error);

/* Whether writing to `path` would replace a file. */
FRAY_API bool fray_write_replaces(const char *path);

#endif

/* Every mistake in a file at once, each with its place. */
#ifndef FRAY_CHECK_H
#define FRAY_CHECK_H

#include "base.h"

/* One step from the top of a file towards a value: a key of a map, or an item of a list. */
typedef struct {
    const char *key; /* as it is written; NULL for an item of a list */
    int index;       /* of that item, from 0 */
} fray_path_step;

typedef struct {
    const char *file;    /* the one checked, or one that it includes */
    int line, column;    /* from 1; both 0 for a mistake of the file as a whole */
    const char *message; /* what is wrong and how to mend it, on one line */

    /* The way to the value that is wrong, or to the map that lacks a key. It is empty for the file as a
     * whole, and for text that is not YAML. */
    const fray_path_step *path;
    int path_length;
} fray_mistake;

typedef struct fray_mistakes fray_mistakes;

enum { FRAY_MAX_MISTAKES = 200 }; /* reading stops at so many */

/* Reads a scenario, content, a character, a day, a test file, a save, a log or a shard.
 * A sound file has no mistakes. Checking text reads no file, and `name` stands for the text. Each returns
 * NULL only if the check itself fails, as for want of memory. */
FRAY_API fray_mistakes *fray_check_file(const char *path, fray_error *error);
FRAY_API fray_mistakes *fray_check_text(const char *name, const char *text, size_t size, fray_error *error);
FRAY_API void fray_mistakes_free(fray_mistakes *mistakes);

/* In order of file and line. A mistake lasts as long as its list does, and is NULL past the end. */
FRAY_API int fray_mistakes_count(const fray_mistakes *mistakes);
FRAY_API const fray_mistake *fray_mistakes_at(const fray_mistakes *mistakes, int index);

/* An array of {file, line, column, message, path}, where a path is like ["sides", 0, "members", 2, "hp"].
 * For the caller to fray_free, or NULL on failure. */
FRAY_API char *fray_mistakes_json(const fray_mistakes *mistakes);

#endif

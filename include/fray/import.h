/* Other tools' creatures, characters and maps as fray files. docs/import.md lists the formats. */
#ifndef FRAY_IMPORT_H
#define FRAY_IMPORT_H

#include "base.h"

/* Maps hold their picture, so they can be far larger than other input, which has lower limits. */
#define FRAY_IMPORT_MAX_BYTES (256 << 20)

/* Recognises the format of `text` and converts it. It reads and writes no file; `name` stands for the text in
 * messages. Returns one line of JSON for the caller to fray_free, or NULL if nothing could be imported:
 *   "format"     "text", "open5e", "5e-bits", "5etools", "obsidian", "improved-initiative", "tetra-cube",
 *                "fight-club-5", "foundry", "dndbeyond" or "uvtt"
 *   "file"       YAML for a scenario to include
 *   "creatures"  each as fray_content_list_json shows one, with the `support` of its features. One that is
 * not fully run says whether that `matters`, and the creature's `gaps` are "none", "minor", "serious" or
 * "no_attack" "map"        {"width", "height", "walls", "doors", "lights"}, or null "notes"      a line for
 * each thing that was assumed or left out "skipped"    a line for each stat block that could not be read,
 * with the cause */
FRAY_API char *fray_import_json(const char *name, const char *text, size_t size, fray_error *error);

#endif

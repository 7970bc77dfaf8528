/* The library's JSON, as docs/ describes it, and its logs. Every `char *` is one line for the caller to
 * fray_free, or NULL on failure. */
#ifndef FRAY_JSON_H
#define FRAY_JSON_H

#include "encounter.h"
#include "sim.h"

FRAY_API char *fray_encounter_state_json(const fray_encounter *encounter);

/* The fight as `viewer` knows it. For NULL it is the state. */
FRAY_API char *fray_encounter_view_json(const fray_encounter *encounter, const char *viewer,
                                        fray_error *error);

/* The event as `viewer` perceived it, which may be "null". A NULL viewer is the game master. */
FRAY_API char *fray_event_json(const fray_event *event, const char *viewer);

/* A command with the pipe's keys, and one read from them, which is for the caller to fray_command_free. */
FRAY_API char *fray_command_json(const fray_command *command);
FRAY_API fray_command *fray_command_parse(const char *text, size_t size, fray_error *error);
FRAY_API void fray_command_free(fray_command *command);

/* A save of any decision, holding the scenario too. fray_scenario_load and fray_scenario_parse open it,
 * fray_encounter_start resumes it, and fray_write_file stores it safely. */
FRAY_API char *fray_encounter_save(const fray_encounter *encounter, fray_error *error);

/* The pipe protocol: what the latest command brought about, and the reply to one request. */
enum { FRAY_MAX_REQUEST_BYTES = 1 << 20 };
FRAY_API char *fray_pipe_progress(fray_encounter *encounter);
FRAY_API char *fray_pipe_reply(fray_encounter *encounter, const char *request, size_t size);

/* Runs a file of scripted tests: an array of {name, passed, problem}. NULL for a file that is badly written.
 */
FRAY_API char *fray_test_file_json(const char *path, fray_error *error);
FRAY_API char *fray_test_text_json(const char *name, const char *text, size_t size, fray_error *error);

/* A log is its header, then one entry after each begin, submit or step that succeeds. */
FRAY_API char *fray_log_header(const fray_encounter *encounter);
FRAY_API char *fray_log_entry(const fray_encounter *encounter);

/* A log being folded into a state, with no rules, content or dice. */
typedef struct fray_replay fray_replay;

/* From a file, or from text, which it copies. `name` stands for the text in messages. */
FRAY_API fray_replay *fray_replay_open(const char *path, fray_error *error);
FRAY_API fray_replay *fray_replay_parse(const char *name, const char *text, size_t size, fray_error *error);
FRAY_API void fray_replay_free(fray_replay *replay);

/* Applies the next event and sets `*event`, which lasts until the next call and is NULL at the end. */
FRAY_API bool fray_replay_next(fray_replay *replay, const fray_event **event, fray_error *error);
FRAY_API bool fray_replay_is_over(const fray_replay *replay);
FRAY_API const fray_world *fray_replay_world(fray_replay *replay); /* which has no map */
FRAY_API char *fray_replay_state_json(const fray_replay *replay);

#endif

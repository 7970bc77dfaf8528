/* A party that lasts from one fight to the next. docs/games.md is the guide. */
#ifndef FRAY_PARTY_H
#define FRAY_PARTY_H

#include "draft.h"
#include "encounter.h"

typedef enum { FRAY_NO_REST, FRAY_SHORT_REST, FRAY_LONG_REST } fray_rest;

/* After a victory, the winners see to their dying, gather their weapons and spend ten minutes, and then the
 * rest. With `mends` they heal as the party of a day does; a player who would choose can submit healing
 * commands instead, before or after. It leaves events as a command does, and may be called again. */
FRAY_API bool fray_encounter_recover(fray_encounter *encounter, fray_rest rest, bool mends,
                                     fray_error *error);

/* A member as it stands now: its wounds, what it has spent, what lasts on it, its summons, and whether it is
 * dying or dead. Add it to a draft to go on with it. Free it with fray_member_free. Returns NULL on failure.
 */
FRAY_API fray_member *fray_encounter_member(const fray_encounter *encounter, const char *id,
                                            fray_error *error);

/* Its id is NULL if it has no name and has not fought. Its status is "up", "dying", "stable" or "dead". The
 * texts last until the member changes. */
FRAY_API const char *fray_member_id(const fray_member *member);
FRAY_API const char *fray_member_status(const fray_member *member);

/* Of a character, in all its classes; otherwise 0. */
FRAY_API int fray_member_level(const fray_member *member);

/* One more level in a class, or for NULL in its first. Its wounds and what it has spent stay, so the Hit
 * Points, slots and uses that the level adds are ready. */
FRAY_API void fray_member_level_up(fray_member *member, const char *class_name);

/* It takes this rest by itself before its next fight, if it has 1 Hit Point. */
FRAY_API void fray_member_rest(fray_member *member, fray_rest rest);

/* One line of JSON for a game's own save, for the caller to fray_free, and the member that such a line holds.
 * Each returns NULL on failure. */
FRAY_API char *fray_member_save(const fray_member *member, fray_error *error);
FRAY_API fray_member *fray_member_restore(const char *text, size_t size, fray_error *error);

#endif

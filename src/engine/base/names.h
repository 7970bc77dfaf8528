/* Names and ids. "Hunter's Mark", "hunters_mark" and "hunters-mark" are one name, and the last is its id.
 * So are "Élan" and "élan", however the accent is encoded. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { NAME_BYTES = 256 }; /* the longest name, with its terminator */

void name_to_id(const char *name, char id[NAME_BYTES]);
bool same_name(const char *a, const char *b);

/* A hash that is equal for equal names, so that rules compare integers. Never 0. */
int32_t name_key(const char *name);

/* The same for what is an id already. Of a literal, the compiler works it out. */
static inline int32_t id_key(const char *id)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0, length = strlen(id); i < length; i++)
        hash = (hash ^ (unsigned char)id[i]) * 16777619U;
    return (int32_t)(hash % INT32_MAX) + 1;
}

/* Finds the closest of some candidates to a mistyped name. */
typedef struct {
    char typed[NAME_BYTES];
    const char *best;
    int distance;
    char hint[NAME_BYTES + 32];
} Suggestion;

void suggestion_start(Suggestion *suggestion, const char *typed);
void suggestion_offer(Suggestion *suggestion, const char *candidate);

/* `; did you mean "x"?`, or "" when nothing was close. */
const char *suggestion_hint(Suggestion *suggestion);

#endif

/* An adventuring day: one party, and a scenario for each of its fights. */
#ifndef ANSWERS_DAY_H
#define ANSWERS_DAY_H

#include "odds/studies/answers.h"

enum { MAX_FIGHTS = 32 };
typedef enum { NO_REST, SHORT_REST, LONG_REST } Rest;

typedef struct {
    int count, party; /* of fights, and of the party's members */
    fray_scenario *fights[MAX_FIGHTS];
    Rest rests[MAX_FIGHTS]; /* after each */
    char *name;
} Day;

/* day_file.c. Free it whether or not it loads. */
bool day_load(Day *day, const char *path, fray_error *error);
void day_free(Day *day);

/* carry.c. Settles the dying and takes the rest, in the player's finished world. */
bool end_fight_of_day(Player *player, int party, Rest rest, fray_error *error);

/* Starts `next` as `last` left the party. */
bool carry_over(Player *next, const Player *last, int party, bool same_day, fray_error *error);

#endif

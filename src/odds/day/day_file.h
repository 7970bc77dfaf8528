/* An adventuring day: one party, and a scenario for each of its fights. */
#ifndef DAY_DAY_FILE_H
#define DAY_DAY_FILE_H

#include "engine/scenario/party/recovery.h"
#include "formats/scenario/scenario_file.h"

enum { MAX_FIGHTS = 32 };

typedef struct fray_day {
    char *name;
    char *source; /* the file as JSON, without what it includes */
    int party_size, fight_count;
    fray_scenario *fights[MAX_FIGHTS];
    Rest rests[MAX_FIGHTS]; /* after each */
} Day;

/* Whether a file's keys are those of a day. */
bool looks_like_a_day(const Item *root);

/* Free the day whether or not it is read. */
bool day_read(Day *day, Source source, fray_error *error);
void read_day(Reader *reader, const Item *root, Day *day); /* into an empty day */
void day_free(Day *day);

#endif

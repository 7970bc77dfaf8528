/* What many days came to. docs/answers.md has the keys. */
#ifndef DAY_DAY_REPORT_H
#define DAY_DAY_REPORT_H

#include "formats/json/helpers.h"
#include "odds/day/day.h"

/* Returns NULL if memory ran out. */
json_t *days_json(const Day *day, uint64_t seed, const DayCounts *counts);

#endif

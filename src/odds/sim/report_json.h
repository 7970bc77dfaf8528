/* The parts of a report's JSON. docs/reports.md explains each key. */
#ifndef SIM_REPORT_JSON_H
#define SIM_REPORT_JSON_H

#include "formats/json/members.h"
#include "formats/json/values.h"
#include "odds/sim/report.h"

/* json/report.c */
json_t *report_json(const fray_report *report);
json_t *unmodelled_json(const fray_scenario *scenario);
json_t *interval_json(fray_chance chance);
json_t *chance_json(const fray_report *report, uint64_t count);
json_t *mean_json(const fray_report *report, uint64_t total);

/* spreads.c */
json_t *rounds_json(const fray_report *report);
json_t *hp_lost_json(const fray_report *report, int side);
json_t *harm_json(const fray_report *report, int side);
json_t *falls_json(const fray_report *report, int side);
json_t *play_json(const fray_report *report);

/* verdict.c: sentences drawn from the rest of the report, so that they cannot disagree with it. */
json_t *verdict_json(const json_t *report);
void write_percent(Writer *out, double share);

/* Adds the text to the array, if there is any, and empties the writer. */
void push_written(json_t **array, Writer *out);

static inline double chance_in(const json_t *object, const char *key)
{
    return number_in(json_object_get(object, key), "p");
}

#endif

/* A simulation's report as JSON. docs/reports.md explains each key. */
#ifndef SIM_REPORT_JSON_H
#define SIM_REPORT_JSON_H

#include "formats/json/values.h"
#include "odds/sim/report.h"

/* The report must be closed. */
json_t *report_json(const fray_report *report);

json_t *unmodelled_json(const fray_scenario *scenario);

/* Which kind of stalemate cut fights short, and how often, or null if none did. */
json_t *stalemate_json(const fray_report *report);

json_t *interval_json(fray_chance chance);

/* Both are over the report's trials. */
json_t *chance_json(const fray_report *report, uint64_t count);
json_t *mean_json(const fray_report *report, uint64_t total);

static inline double chance_in(const json_t *object, const char *key)
{
    return real_at(json_object_get(object, key), "p");
}

#endif

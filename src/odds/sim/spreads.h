/* The histograms and rankings of a closed report, as JSON. */
#ifndef SIM_SPREADS_H
#define SIM_SPREADS_H

#include "formats/json/values.h"
#include "odds/sim/report.h"

json_t *rounds_json(const fray_report *report);
json_t *hp_lost_json(const fray_report *report, int side);
json_t *harm_json(const fray_report *report, int side);
json_t *falls_json(const fray_report *report, int side);
json_t *play_json(const fray_report *report);
json_t *room_json(const fray_report *report);

#endif

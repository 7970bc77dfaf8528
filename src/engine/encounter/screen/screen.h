/* What the files of this folder share with each other and with the pipe. */
#ifndef SCREEN_SCREEN_H
#define SCREEN_SCREEN_H

#include "engine/board/area.h"
#include "engine/encounter/encounter.h"
#include "engine/encounter/screen/prospects.h"

typedef struct ForecastRoom {
    fray_forecast told; /* first, so that the one gives the other */
    LIST_OF(fray_square) path, area;
    LIST_OF(const char *) provokes;
    LIST_OF(Prospect) targets;
    bool has_area;
} ForecastRoom;

/* forecast.c. As fray_encounter_forecast, with `supposed_ac` as for `foresee`. */
const ForecastRoom *forecast_command(fray_encounter *encounter, const fray_command *named, int supposed_ac,
                                     fray_error *error);
void forecast_room_free(ForecastRoom *room);

/* Fills in only the area of the scope's command, and moves the scope's origin to that area's. */
bool foresee_area(const Fight *fight, Scope *scope, ForecastRoom *room);

/* ground.c. The squares of the floor that it reaches. Returns how many, which may be more than `room`. */
int squares_in_region(const Fight *fight, const Region *region, fray_square *squares, int room);

/* sheet.c. The feature whose uses this one spends, which may be itself, or 0. */
FeatureRef resource_behind(const Fight *fight, CreatureId who, FeatureRef ref);

/* sheet.c. NULL for nobody, and for a creature that is hidden from the viewer. */
const char *id_if_known(const fray_world *world, CreatureId id);

#endif

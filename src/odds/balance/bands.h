/* Which creatures belong together. bands.yaml says so, and the build puts it into the library. */
#ifndef BALANCE_BANDS_H
#define BALANCE_BANDS_H

#include "engine/scenario/scenario.h"
#include "formats/yaml/document.h"

enum { MOST_IN_A_BAND = 16, ANY_TYPE = -1 };

typedef struct {
    const char *name;
    BlockRef creatures[MOST_IN_A_BAND];
    int count;
} Band;

typedef struct {
    Document document;
    LIST_OF(Band) list;
} Bands;

/* Free them whether or not they are read. Their creatures are those of `content`. */
bool bands_read(Bands *bands, const Content *content, fray_error *error);
void bands_free(Bands *bands);

bool is_in_band(const Band *band, BlockRef creature);
bool is_in_any_band(const Bands *bands, BlockRef creature);

/* Those of a band and of a type whom fray may put into this scenario: it runs them in full, they can fight on
 * its ground, and they are not legendary. */
Band recruits_from(const Band *band, int type, const fray_scenario *scenario);

/* Rough measures in experience points, for a first guess that simulation then corrects. */
int strength_of(const Block *block);
int budget_against(const fray_scenario *scenario);

#endif

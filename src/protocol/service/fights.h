/* Fights that stay open between requests, so that a person can play one side. */
#ifndef SERVICE_FIGHTS_H
#define SERVICE_FIGHTS_H

#include "protocol/service/request.h"

/* Returns NULL if memory ran out. */
OpenFights *open_fights_new(void);
void open_fights_free(OpenFights *fights);

Route route_open, route_play, route_close;

#endif

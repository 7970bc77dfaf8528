/* The route that plays one whole fight, as frames for a timeline. */
#ifndef SERVICE_WATCH_H
#define SERVICE_WATCH_H

#include "protocol/service/request.h"

Route route_watch;

#endif

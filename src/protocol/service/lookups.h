/* The routes that play no fight: content, layouts and conversions of text. */
#ifndef SERVICE_LOOKUPS_H
#define SERVICE_LOOKUPS_H

#include "protocol/service/request.h"

Route route_list, route_show, route_layout, route_read, route_write, route_character, route_import;

#endif

/* The routes that simulate. */
#ifndef SERVICE_ODDS_H
#define SERVICE_ODDS_H

#include "protocol/service/request.h"

Route route_sim, route_shard, route_merge, route_day, route_advise, route_balance;

#endif

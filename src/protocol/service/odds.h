/* The routes that simulate. */
#ifndef SERVICE_ODDS_H
#define SERVICE_ODDS_H

#include "protocol/service/request.h"

Route route_sim, route_advise, route_balance;

#endif

/* What every question that simulates has to check first. */
#ifndef SIM_SIMULATE_H
#define SIM_SIMULATE_H

#include "fray/sim.h"

bool can_simulate(const fray_scenario *scenario, fray_error *error);

/* Fills in what an older caller's options lack, and checks them. `given` may be NULL. */
bool read_sim_options(const fray_sim_options *given, fray_sim_options *options, fray_error *error);

/* The same where a host's players can be entered. */
bool read_options_with_players(const fray_sim_options *given, fray_sim_options *options, fray_error *error);

#endif

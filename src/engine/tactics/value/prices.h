/* What a slot or a limited use is worth if it is kept. */
#ifndef TACTICS_VALUE_PRICES_H
#define TACTICS_VALUE_PRICES_H

#include "engine/tactics/value/estimate.h"

/* FORBIDDEN's opposite, if its settings or a day's later fights have it hold that back. */
float price_of_expense(Thought *thought, const Expense *expense);

/* Of gaining so many slots of a level, or if negative of losing them. */
float worth_of_new_slots(const Estimate *estimate, int count, int level);

float price_of_a_pact_slot(Thought *thought);

#endif

/* An adjustment of the foes, written out. Each returns NULL if memory ran out. */
#ifndef BALANCE_CHANGES_H
#define BALANCE_CHANGES_H

#include "odds/balance/foes.h"

/* The source of the new scenario. */
json_t *adjusted_source(const Foes *foes, Adjustment adjustment);

/* Each group's count and Hit Points, before and after. */
json_t *changes_json(const Foes *foes, Adjustment adjustment);

/* The same in sentences: what to change, or what the foes then are. */
json_t *change_sentences(const Foes *foes, Adjustment adjustment);
json_t *lineup_sentences(const Foes *foes, Adjustment adjustment);

#endif
